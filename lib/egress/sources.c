#include "egress/sources.h"

#include "base/heap.h"
#include "egress/fan.h"
#include "egress/strip.h"

/* In the queue, `note` tells which kind `item` is. */
enum { GATE, CORNER };

typedef struct {
    const gw_floor_escape *ways;
    const uint32_t *exits; /* for each gate */
    double pixel;
    gw_claim *claim;
    gw_view *view;
} filling;

/* Square to a doorway exactly, so that no cell falls between the corner's wedge and the doorway's strip. */
static gw_point towards_gate(const gw_gate *gate, gw_point from) {
    const gw_point foot = gw_gate_foot(gate, from);
    if (gw_same_point(foot, gate->a) || gw_same_point(foot, gate->b))
        return gw_minus(foot, from);
    const gw_point along = gw_minus(gate->b, gate->a);
    const int64_t side = gw_cross(along, gw_minus(from, gate->a));
    const int sign = gw_same_point(foot, from) ? 0 : (side > 0) - (side < 0);
    return (gw_point){sign * along.y, -sign * along.x};
}

static bool open_claim(const filling *job, gw_point a, gw_point b, double distance, uint32_t gate,
                       gw_error *error) {
    job->claim->has_won = false;
    return GW_PUSH(job->claim->field->sources, error,
                   (gw_source){gw_pixel_of(a), gw_pixel_of(b), distance / job->pixel, job->exits[gate],
                               !gw_same_point(a, b)});
}

/* A source that won no cell is dropped. */
static bool close_claim(const filling *job) {
    job->claim->field->sources.count -= !job->claim->has_won;
    return true;
}

/* A doorway claims its strips, and each of its ends the half plane beyond. */
static bool claim_for_gate(const filling *job, uint32_t number, gw_error *error) {
    const gw_gate *const gate = &job->ways->gates.items[number];
    const bool is_doorway = !gw_same_point(gate->a, gate->b);
    if (is_doorway && !(open_claim(job, gate->a, gate->b, gate->distance, number, error) &&
                        gw_claim_strips(job->claim, gate->a, gate->b, error) && close_claim(job)))
        return false;
    for (int end = 0; end <= is_doorway; end++) {
        const gw_point point = end ? gate->b : gate->a;
        const gw_point outwards = gw_minus(point, end ? gate->a : gate->b);
        if (!(open_claim(job, point, point, gate->distance, number, error) &&
              gw_claim_ahead(job->claim, point, outwards, job->view, error) && close_claim(job)))
            return false;
    }
    return true;
}

static bool claim_for_corner(const filling *job, uint32_t number, gw_error *error) {
    const gw_corner *const corners = job->claim->space->corners.items;
    const gw_way_out way = job->ways->corners[number];
    const gw_point point = gw_corner_point(corners[number]);
    const gw_point onward = way.corner == GW_NONE ? towards_gate(&job->ways->gates.items[way.gate], point)
                                                  : gw_minus(gw_corner_point(corners[way.corner]), point);
    return open_claim(job, point, point, way.distance, way.gate, error) &&
           gw_claim_behind(job->claim, corners[number], onward, job->view, error) && close_claim(job);
}

/* The least distance that a source from `a` to `b` can give a cell within the bounds. */
static double least_offer(const filling *job, gw_point a, gw_point b, double distance) {
    const gw_cell_box box = job->claim->bounds;
    const gw_xy low = gw_pixel_of((gw_point){GW_MIN(a.x, b.x), GW_MIN(a.y, b.y)});
    const gw_xy high = gw_pixel_of((gw_point){GW_MAX(a.x, b.x), GW_MAX(a.y, b.y)});
    const double across = GW_MAX(GW_MAX(box.x0 - high.x, low.x - box.x1), 0);
    const double down = GW_MAX(GW_MAX(box.y0 - high.y, low.y - box.y1), 0);
    return distance + sqrt(across * across + down * down) * job->pixel;
}

static double offer_of(const filling *job, uint32_t item, uint32_t kind) {
    if (kind == GATE) {
        const gw_gate *const gate = &job->ways->gates.items[item];
        return least_offer(job, gate->a, gate->b, gate->distance);
    }
    const gw_point point = gw_corner_point(job->claim->space->corners.items[item]);
    return least_offer(job, point, point, job->ways->corners[item].distance);
}

static bool enqueue(const filling *job, gw_heap *queue, uint32_t item, uint32_t kind, gw_error *error) {
    const double offer = offer_of(job, item, kind);
    return isinf(offer) || gw_heap_push(queue, (gw_heap_entry){gw_heap_key(offer), item, kind}, error);
}

bool gw_fill_field(const gw_egress *egress, const gw_escape *escape, uint32_t floor, gw_claim *claim,
                   gw_error *error) {
    const gw_floor_escape *const ways = &escape->floors[floor];
    GW_SCOPED gw_heap queue = {0};
    GW_SCOPED uint32_t *exits = NULL;
    GW_DEFER(gw_view_free) gw_view view = {0};
    claim->space = &egress->graphs->items[floor].space;
    if (!GW_NEW(exits, ways->gates.count, error) ||
        !GW_PUSH(claim->field->sources, error, (gw_source){.distance = INFINITY, .exit = GW_NONE}))
        return false;
    const filling job = {ways, exits, gw_pixel_length(gw_egress_grid(egress, floor)), claim, &view};
    for (uint32_t i = 0; i < ways->gates.count; i++) {
        exits[i] = gw_exit_number(egress, ways->gates.items[i].exit);
        if (!enqueue(&job, &queue, i, GATE, error))
            return false;
    }
    for (uint32_t i = 0; i < claim->space->corners.count; i++)
        if (!enqueue(&job, &queue, i, CORNER, error))
            return false;
    while (queue.count) {
        const gw_heap_entry next = gw_heap_pop(&queue);
        if (claim->before && gw_claim_is_settled(claim, offer_of(&job, next.item, next.note) / job.pixel))
            break;
        if (!(next.note == GATE ? claim_for_gate : claim_for_corner)(&job, next.item, error))
            return false;
    }
    return true;
}
