#include "figures/routeset.h"

#include <math.h>

static void empty_traces(gw_traces *list) {
    for (size_t i = 0; i < list->traces.count; i++) {
        free(list->traces.items[i].from);
        free(list->traces.items[i].to);
    }
    list->traces.count = list->points.count = 0;
}

static void free_traces(gw_traces *list) {
    empty_traces(list);
    free(list->traces.items);
    free(list->points.items);
}

void gw_route_set_free(gw_route_set *set) {
    free_traces(&set->found);
    free_traces(&set->failed);
    gw_tally_free(&set->traffic);
    *set = (gw_route_set){0};
}

bool gw_traces_add(gw_traces *list, gw_trace trace, gw_error *error) {
    const bool has_names = trace.from != NULL;
    if (!GW_RESERVE(list->traces, list->traces.count + 1, error))
        return false;
    trace.count = list->points.count - trace.first;
    trace.from = has_names ? gw_copy_text(trace.from, error) : NULL;
    trace.to = has_names ? gw_copy_text(trace.to, error) : NULL;
    list->traces.items[list->traces.count++] = trace;
    return !has_names || (trace.from && trace.to);
}

bool gw_route_set_settle(gw_route_set *set, const gw_plan_view *view, gw_error *error) {
    if (set->rows[GW_ROW_OK] <= GW_MOST_ROUTE_SHAPES)
        return true;
    if (!set->traffic.counts && !gw_tally_create(&set->traffic, view->width, view->height, error))
        return false;
    for (size_t i = 0; i < set->found.traces.count; i++) {
        const gw_trace *const trace = &set->found.traces.items[i];
        const gw_xy *const points = set->found.points.items + trace->first;
        gw_site last = gw_view_spot(view, points[0]);
        for (size_t k = 1; k < trace->count; k++) {
            const gw_site next = gw_view_spot(view, points[k]);
            gw_tally_line(&set->traffic, last, next);
            last = next;
        }
        gw_tally_spot(&set->traffic, last);
    }
    empty_traces(&set->found);
    return true;
}

gw_box gw_route_set_bounds(const gw_route_set *set) {
    const gw_traces *const lists[] = {&set->found, &set->failed};
    gw_xy low = {GW_SIDE_LIMIT, GW_SIDE_LIMIT};
    gw_xy high = {0, 0};
    for (size_t list = 0; list < GW_COUNT(lists); list++)
        for (size_t i = 0; i < lists[list]->points.count; i++) {
            const gw_xy at = lists[list]->points.items[i];
            low = (gw_xy){fmin(low.x, fmax(at.x, 0)), fmin(low.y, fmax(at.y, 0))};
            high = (gw_xy){fmax(high.x, fmin(at.x, GW_SIDE_LIMIT)), fmax(high.y, fmin(at.y, GW_SIDE_LIMIT))};
        }
    const gw_box box = {low.x, low.y, fmax(0, high.x - low.x), fmax(0, high.y - low.y)};
    return gw_box_grow(box, 1 + fmax(box.width, box.height) / 12);
}
