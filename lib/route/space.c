#include "route/space.h"

#include "base/sets.h"

#include <string.h>

static bool too_many(const char *what, int limit, gw_error *error) {
    return GW_FAIL(error, "the floor has more than %d %s; remove the speckle from the image, or reduce it",
                   limit, what);
}

static void extend(gw_range *range, uint32_t item) {
    if (range->first == range->end)
        range->first = item;
    range->end = item + 1;
}

/* `outwards` is -1 at a door's left end and 1 at its right. The wall is on the side of the narrower slab. */
static bool add_door_end(gw_space *space, gw_door *door, int outwards, int y, gw_error *error) {
    const gw_slab *const above = &space->slabs.items[door->slab[GW_UP]];
    const gw_slab *const below = &space->slabs.items[door->slab[GW_DOWN]];
    const int end = outwards > 0;
    const int32_t upper = end ? above->right : above->left;
    const int32_t lower = end ? below->right : below->left;
    const bool wall_below = lower * outwards < upper * outwards;
    door->end[end] = wall_below ? lower : upper;
    door->corner[end] = upper == lower ? GW_NONE : (uint32_t)space->corners.count;
    if (upper == lower)
        return true;
    if (space->corners.count == GW_CORNER_LIMIT)
        return too_many("corners", GW_CORNER_LIMIT, error);
    return GW_PUSH(space->corners, error,
                   (gw_corner){(int16_t)door->end[end], (int16_t)y, (int16_t)outwards, wall_below ? 1 : -1});
}

static bool add_door(gw_space *space, uint32_t above, uint32_t below, int y, gw_error *error) {
    gw_slab *const slabs = space->slabs.items;
    gw_door door = {.slab = {above, below}};
    extend(&slabs[above].doors[GW_DOWN], (uint32_t)space->doors.count);
    extend(&slabs[below].doors[GW_UP], (uint32_t)space->doors.count);
    const uint32_t one = GW_ROOT_OF(slabs, area, above);
    const uint32_t other = GW_ROOT_OF(slabs, area, below);
    slabs[GW_MAX(one, other)].area = GW_MIN(one, other);
    return add_door_end(space, &door, -1, y, error) && add_door_end(space, &door, 1, y, error) &&
           GW_PUSH(space->doors, error, door);
}

/* `above` is what is left of the previous row's runs. */
static bool add_run(gw_space *space, int left, int right, int y, gw_range *above, gw_error *error) {
    while (above->first < above->end && space->slabs.items[space->runs.items[above->first]].right <= left)
        above->first++;
    if (above->first < above->end) {
        const uint32_t old = space->runs.items[above->first];
        if (space->slabs.items[old].left == left && space->slabs.items[old].right == right)
            return GW_PUSH(space->runs, error, old);
    }
    const uint32_t slab = (uint32_t)space->slabs.count;
    if (slab == GW_SLAB_LIMIT)
        return too_many("separate runs of free cells", GW_SLAB_LIMIT, error);
    if (!GW_PUSH(space->slabs, error, (gw_slab){.left = left, .right = right, .edge = {y}, .area = slab}) ||
        !GW_PUSH(space->runs, error, slab))
        return false;
    for (uint32_t run = above->first; run < above->end; run++) {
        if (space->slabs.items[space->runs.items[run]].left >= right)
            break;
        if (!add_door(space, space->runs.items[run], slab, y, error))
            return false;
    }
    return true;
}

/* Adds the equal rows from `top` up to `bottom`. */
static bool add_rows(gw_space *space, int top, int bottom, gw_error *error) {
    const uint64_t *const row = gw_bitmap_row(&space->cells, top);
    const int width = space->cells.width;
    gw_range above = top ? space->row_runs[top - 1] : (gw_range){0};
    const uint32_t first = (uint32_t)space->runs.count;
    for (int left = gw_row_next(row, width, 0, false); left < width;) {
        const int right = gw_row_next(row, width, left, true);
        if (!add_run(space, left, right, top, &above, error))
            return false;
        space->slabs.items[space->runs.items[space->runs.count - 1]].edge[GW_DOWN] = bottom;
        left = gw_row_next(row, width, right, false);
    }
    for (int y = top; y < bottom; y++)
        space->row_runs[y] = (gw_range){first, (uint32_t)space->runs.count};
    return true;
}

bool gw_space_build(gw_space *space, const gw_bitmap *cells, gw_error *error) {
    *space = (gw_space){.cells = *cells};
    if (!GW_NEW(space->row_runs, (size_t)cells->height, error))
        return false;
    for (int top = 0, bottom = 0; top < cells->height; top = bottom) {
        bottom = top + gw_bitmap_equal_rows(cells, top);
        if (!add_rows(space, top, bottom, error))
            return false;
    }
    for (uint32_t slab = 0; slab < space->slabs.count; slab++)
        space->slabs.items[slab].area = GW_ROOT_OF(space->slabs.items, area, slab);
    return true;
}

void gw_space_free(gw_space *space) {
    free(space->corners.items);
    free(space->slabs.items);
    free(space->doors.items);
    free(space->runs.items);
    free(space->row_runs);
    *space = (gw_space){0};
}

uint32_t gw_slab_at(const gw_space *space, gw_point cell) {
    const gw_range row = space->row_runs[cell.y];
    const uint32_t *run = space->runs.items + row.first;
    for (uint32_t count = row.end - row.first; count > 1; count -= count / 2)
        run += space->slabs.items[run[count / 2]].left <= cell.x ? count / 2 : 0;
    return *run;
}
