#include "route/sweep.h"

#include "route/sight.h"

enum { FAR = 2 * GW_SIDE_LIMIT * GW_FINE };

void gw_view_free(gw_view *view) {
    free(view->beams.items);
    free(view->corners.items);
    *view = (gw_view){0};
}

/* The line that a beam has reached, as seen from the sweep's origin. */
typedef struct {
    int32_t origin_x, depth;
    gw_way way;
} front;

static inline gw_point end_offset(const gw_door *door, int end, front line) {
    return (gw_point){door->end[end] * GW_FINE - line.origin_x, line.depth};
}

/* Or the last, if the limit passes them all. */
static inline const gw_door *first_door_reached(const gw_door *door, uint32_t count, gw_point left,
                                                front line) {
    for (; count > 1; count -= count / 2)
        door += gw_is_left_of(end_offset(door + count / 2 - 1, 1, line), left) ? count / 2 : 0;
    return door;
}

/* Where a sweep writes next. There is room for one beam and two corners for each door. */
typedef struct {
    gw_beam *beam;
    uint32_t *corner;
} findings;

static inline void pass_door(findings *next, const gw_space *space, const gw_door *door, gw_wedge wedge,
                             front line) {
    const gw_point ends[2] = {end_offset(door, 0, line), end_offset(door, 1, line)};
    const int64_t past_left[2] = {gw_cross(wedge.left, ends[0]), gw_cross(wedge.left, ends[1])};
    const int64_t short_of_right[2] = {gw_cross(ends[0], wedge.right), gw_cross(ends[1], wedge.right)};
    /* Most doors are wider than the beam. */
    if (past_left[0] > 0 && short_of_right[1] > 0 && past_left[1] < 0 && short_of_right[0] < 0) {
        *next->beam++ = (gw_beam){wedge, door->slab[line.way]};
        return;
    }
    for (int end = 0; end < 2; end++) {
        const gw_point seen = {ends[end].x, line.way == GW_DOWN ? line.depth : -line.depth};
        if ((door->corner[end] != GW_NONE) & (past_left[end] < (line.depth <= wedge.left.y)) &
            (short_of_right[end] < (line.depth <= wedge.right.y))) {
            *next->corner = door->corner[end];
            next->corner += gw_is_tangent(space->corners.items[door->corner[end]], seen);
        }
    }
    /* A wall that runs straight past casts no shadow of its own: the doors beyond lie within it. */
    if (door->corner[0] != GW_NONE)
        wedge.left = gw_tighter(wedge.left, ends[0], past_left[0]);
    if (door->corner[1] != GW_NONE)
        wedge.right = gw_tighter(wedge.right, ends[1], short_of_right[1]);
    *next->beam = (gw_beam){wedge, door->slab[line.way]};
    next->beam += (past_left[1] < 0) & (short_of_right[0] < 0);
}

bool gw_sweep(gw_view *view, const gw_space *space, gw_point from, gw_way way, gw_beam first,
              gw_error *error) {
    view->beams.count = 0;
    if (!GW_PUSH(view->beams, error, first))
        return false;
    for (size_t i = 0; i < view->beams.count; i++) {
        const gw_wedge wedge = view->beams.items[i].wedge;
        const gw_slab *const slab = &space->slabs.items[view->beams.items[i].slab];
        const uint32_t count = slab->doors[way].end - slab->doors[way].first;
        if (count == 0)
            continue;
        if (!GW_RESERVE(view->beams, view->beams.count + count, error) ||
            !GW_RESERVE(view->corners, view->corners.count + 2 * (size_t)count, error))
            return false;
        const front line = {from.x, abs(slab->edge[way] * GW_FINE - from.y), way};
        const gw_door *const doors = space->doors.items + slab->doors[way].first;
        findings next = {view->beams.items + view->beams.count, view->corners.items + view->corners.count};
        for (const gw_door *door = first_door_reached(doors, count, wedge.left, line);
             door < doors + count && !gw_is_left_of(wedge.right, end_offset(door, 0, line)); door++)
            pass_door(&next, space, door, wedge, line);
        view->beams.count = (size_t)(next.beam - view->beams.items);
        view->corners.count = (size_t)(next.corner - view->corners.items);
    }
    return true;
}

gw_beam gw_half_plane(const gw_space *space, gw_point cell) {
    return (gw_beam){{{-FAR, 0}, {FAR, 0}}, gw_slab_at(space, cell)};
}

gw_beam gw_corner_beam(const gw_space *space, gw_corner corner, gw_way way) {
    const bool rightwards = (corner.wall_x == corner.wall_y) == (way == GW_UP);
    const gw_point cell = {corner.x - !rightwards, corner.y - (way == GW_UP)};
    const gw_wedge quadrant = rightwards ? (gw_wedge){{0, FAR}, {FAR, 0}} : (gw_wedge){{-FAR, 0}, {0, FAR}};
    return (gw_beam){quadrant, gw_slab_at(space, cell)};
}

static uint32_t corner_at(const gw_space *space, gw_point point) {
    size_t low = 0;
    for (size_t high = space->corners.count; low < high;) {
        const size_t middle = (low + high) / 2;
        const gw_point there = gw_corner_point(space->corners.items[middle]);
        if (gw_same_point(there, point))
            return (uint32_t)middle;
        if (there.y < point.y || (there.y == point.y && there.x < point.x))
            low = middle + 1;
        else
            high = middle;
    }
    return GW_NONE;
}

bool gw_sweep_row(gw_view *view, const gw_space *space, gw_point from, int step, gw_error *error) {
    if (from.y % GW_FINE)
        return true;
    const gw_point reach = gw_axis_reach(&space->cells, from, (gw_point){step, 0});
    const uint32_t corner = reach.x == from.x ? GW_NONE : corner_at(space, reach);
    return corner == GW_NONE || GW_PUSH(view->corners, error, corner);
}

bool gw_first_beam(const gw_space *space, gw_point from, gw_way way, gw_beam *first) {
    gw_point cell = {gw_cell_after(from.x), way == GW_UP ? gw_cell_before(from.y) : gw_cell_after(from.y)};
    if (gw_bitmap_get(&space->cells, cell.x, cell.y))
        cell.x = gw_cell_before(from.x);
    if (gw_bitmap_get(&space->cells, cell.x, cell.y) || (way == GW_UP && gw_is_pinch(&space->cells, from)))
        return false;
    *first = gw_half_plane(space, cell);
    return true;
}

static bool sweep_half_plane(gw_view *view, const gw_space *space, gw_point from, gw_way way,
                             gw_error *error) {
    gw_beam first = {0};
    return !gw_first_beam(space, from, way, &first) || gw_sweep(view, space, from, way, first, error);
}

bool gw_look_around(gw_view *view, const gw_space *space, gw_point from, gw_error *error) {
    view->corners.count = 0;
    return sweep_half_plane(view, space, from, GW_UP, error) && gw_sweep_row(view, space, from, -1, error) &&
           gw_sweep_row(view, space, from, 1, error) && sweep_half_plane(view, space, from, GW_DOWN, error);
}

bool gw_bound_sight(gw_view *view, const gw_space *space, gw_point from, gw_point box[2], gw_error *error) {
    box[0] = box[1] = from;
    for (int way = GW_UP; way <= GW_DOWN; way++) {
        view->beams.count = view->corners.count = 0;
        if (!sweep_half_plane(view, space, from, (gw_way)way, error))
            return false;
        for (size_t i = 0; i < view->beams.count; i++) {
            const gw_slab *const slab = &space->slabs.items[view->beams.items[i].slab];
            box[0] = (gw_point){GW_MIN(box[0].x, slab->left * GW_FINE),
                                GW_MIN(box[0].y, slab->edge[GW_UP] * GW_FINE)};
            box[1] = (gw_point){GW_MAX(box[1].x, slab->right * GW_FINE),
                                GW_MAX(box[1].y, slab->edge[GW_DOWN] * GW_FINE)};
        }
    }
    return true;
}
