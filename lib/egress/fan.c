#include "egress/fan.h"

#include "route/sight.h"

enum { ROWS_BETWEEN_TRIMS = 8 };

typedef struct {
    gw_claim *claim;
    gw_point from;
    gw_way way;
} fan;

/* Where a limit crosses the line at that depth, within a slab: in fine units, rounded down and up. */
typedef struct {
    int32_t low, high;
} crossing;

static inline crossing cross_at(const fan *job, const gw_slab *slab, gw_point limit, int32_t depth) {
    const int64_t reach = (int64_t)limit.x * depth;
    const int32_t left = slab->left * GW_FINE;
    const int32_t right = slab->right * GW_FINE;
    if (!limit.y)
        return limit.x < 0 ? (crossing){left, left} : (crossing){right, right};
    if (reach <= (int64_t)(left - job->from.x) * limit.y)
        return (crossing){left, left};
    if (reach >= (int64_t)(right - job->from.x) * limit.y)
        return (crossing){right, right};
    const int32_t x = job->from.x + (int32_t)(reach / limit.y);
    return (crossing){x - (reach % limit.y < 0), x + (reach % limit.y > 0)};
}

/* Narrows the wedge past the beaten cells at both ends of a row. False if they are all beaten. */
static bool trim(const fan *job, gw_wedge *wedge, gw_cell_run touched, int y, int32_t depth) {
    gw_cell_run kept = touched;
    while (kept.first < kept.end && gw_claim_is_beaten(job->claim, (gw_point){kept.first, y}))
        kept.first++;
    if (kept.first == kept.end)
        return false;
    while (gw_claim_is_beaten(job->claim, (gw_point){kept.end - 1, y}))
        kept.end--;
    if (kept.first > touched.first)
        gw_wedge_limit_left(wedge, (gw_point){kept.first * GW_FINE - GW_FINE / 2 - job->from.x, depth});
    if (kept.end < touched.end)
        gw_wedge_limit_right(wedge, (gw_point){kept.end * GW_FINE + GW_FINE / 2 - job->from.x, depth});
    return true;
}

/* Claims the rows of a slab that lie beyond the point. False if nothing of the wedge is left. */
static bool cross_slab(const fan *job, const gw_slab *slab, gw_wedge *wedge) {
    const gw_cell_box bounds = job->claim->bounds;
    const int step = job->way == GW_DOWN ? 1 : -1;
    const int first_below = gw_cell_before(job->from.y + GW_FINE / 2);
    const int start =
        step > 0 ? GW_MAX(slab->edge[GW_UP], first_below) : GW_MIN(slab->edge[GW_DOWN], first_below) - 1;
    for (int y = start; y >= slab->edge[GW_UP] && y < slab->edge[GW_DOWN]; y += step) {
        if (step > 0 ? y >= bounds.y1 : y < bounds.y0)
            return false;
        const int32_t depth = abs(y * GW_FINE + GW_FINE / 2 - job->from.y);
        const bool trims = y % ROWS_BETWEEN_TRIMS == 0 && depth > 0;
        if (!trims && (y < bounds.y0 || y >= bounds.y1))
            continue;
        const crossing left = cross_at(job, slab, wedge->left, depth);
        const crossing right = cross_at(job, slab, wedge->right, depth);
        const gw_cell_run touched = {gw_cell_after(left.low), gw_cell_before(right.high) + 1};
        if (trims && touched.first < touched.end && !trim(job, wedge, touched, y, depth))
            return false;
        gw_claim_cells(job->claim, y, gw_cell_before(left.high + GW_FINE / 2),
                       gw_cell_after(right.low + GW_FINE / 2));
    }
    return true;
}

static bool pass_doors(const fan *job, const gw_slab *slab, gw_wedge wedge, gw_view *view, gw_error *error) {
    const int32_t depth = abs(slab->edge[job->way] * GW_FINE - job->from.y);
    for (uint32_t i = slab->doors[job->way].first; i < slab->doors[job->way].end; i++) {
        const gw_door *const door = &job->claim->space->doors.items[i];
        const gw_point left = {door->end[0] * GW_FINE - job->from.x, depth};
        const gw_point right = {door->end[1] * GW_FINE - job->from.x, depth};
        if (!gw_is_left_of(left, wedge.right))
            break;
        if (!gw_is_left_of(wedge.left, right))
            continue;
        gw_beam beam = {wedge, door->slab[job->way]};
        gw_wedge_limit_left(&beam.wedge, left);
        gw_wedge_limit_right(&beam.wedge, right);
        if (!GW_PUSH(view->beams, error, beam))
            return false;
    }
    return true;
}

static bool spread(const fan *job, gw_beam first, gw_view *view, gw_error *error) {
    view->beams.count = 0;
    if (!GW_PUSH(view->beams, error, first))
        return false;
    while (view->beams.count) {
        gw_beam beam = view->beams.items[--view->beams.count];
        const gw_slab *const slab = &job->claim->space->slabs.items[beam.slab];
        if (cross_slab(job, slab, &beam.wedge) && !pass_doors(job, slab, beam.wedge, view, error))
            return false;
    }
    return true;
}

/* Narrows half a plane to the directions with no part against `ahead`. False if none is left. */
static bool face(gw_wedge *wedge, gw_point ahead, gw_way way) {
    const int32_t onwards = way == GW_DOWN ? ahead.y : -ahead.y;
    if (ahead.x > 0)
        gw_wedge_limit_left(wedge, (gw_point){-onwards, ahead.x});
    if (ahead.x < 0)
        gw_wedge_limit_right(wedge, (gw_point){onwards, -ahead.x});
    return ahead.x || onwards >= 0;
}

bool gw_claim_ahead(gw_claim *claim, gw_point from, gw_point ahead, gw_view *view, gw_error *error) {
    /* A point's own row of centres counts as below it, and all of that row may lie square to `ahead`. */
    const gw_point facing = from.y % GW_FINE == GW_FINE / 2 ? (gw_point){0, 0} : ahead;
    for (int way = GW_UP; way <= GW_DOWN; way++) {
        gw_beam first = {0};
        if (gw_first_beam(claim->space, from, (gw_way)way, &first) &&
            face(&first.wedge, facing, (gw_way)way) &&
            !spread(&(fan){claim, from, (gw_way)way}, first, view, error))
            return false;
    }
    return true;
}

bool gw_claim_behind(gw_claim *claim, gw_corner corner, gw_point onward, gw_view *view, gw_error *error) {
    if (gw_same_point(onward, (gw_point){0, 0}))
        return gw_claim_ahead(claim, gw_corner_point(corner), onward, view, error);
    if (!gw_is_tangent(corner, onward))
        return true;
    const gw_way way = (gw_side(corner, onward) == 0) == (corner.wall_y > 0) ? GW_DOWN : GW_UP;
    gw_beam first = gw_corner_beam(claim->space, corner, way);
    const gw_point continuation = {-onward.x, abs(onward.y)};
    if (corner.wall_x > 0)
        gw_wedge_limit_left(&first.wedge, continuation);
    else
        gw_wedge_limit_right(&first.wedge, continuation);
    return !gw_is_left_of(first.wedge.left, first.wedge.right) ||
           spread(&(fan){claim, gw_corner_point(corner), way}, first, view, error);
}
