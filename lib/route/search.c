#include "route/search.h"

#include <string.h>

/* One search in progress. */
typedef struct {
    gw_search *search;
    const gw_network *network;
    const gw_corner *corners;
    gw_point goal;
    int64_t best;  /* the cheapest whole path so far */
    uint32_t last; /* its last corner */
} pursuit;

void gw_search_free(gw_search *search) {
    free(search->visits);
    free(search->open.items);
    gw_view_free(&search->view);
    *search = (gw_search){0};
}

static inline gw_visit *visit_of(const gw_search *search, uint32_t corner) {
    gw_visit *const visit = &search->visits[corner];
    if (visit->search != search->number)
        *visit = (gw_visit){.cost = INT64_MAX, .search = search->number};
    return visit;
}

/* Offers a path to the corner of half `step.next`. */
__attribute__((always_inline)) static inline bool reach(pursuit *run, uint32_t parent, int64_t cost,
                                                        gw_arc step, gw_error *error) {
    const gw_network *const network = run->network;
    const uint32_t corner = step.next / 2;
    gw_visit *const visit = visit_of(run->search, corner);
    if (cost >= visit->cost)
        return true;
    visit->cost = cost;
    visit->parent = parent;
    if (visit->finish) {
        /* Nothing beats going straight there. */
        if (cost + visit->finish < run->best) {
            run->best = cost + visit->finish;
            run->last = corner;
        }
        return true;
    }
    const uint32_t onward = network->first_arc[step.next];
    if (onward == network->first_arc[step.next + 1] || network->angles[onward] > step.limit)
        return true;
    const int64_t bound =
        cost + gw_line_cost(network, gw_minus(run->goal, gw_corner_point(run->corners[corner])));
    return bound >= run->best ||
           gw_heap_push(&run->search->open, (gw_heap_entry){bound, step.next, step.limit}, error);
}

/* The leg between an end and a corner that it sees, as an arc to that corner. */
static gw_arc leg_to(const pursuit *run, gw_point end, uint32_t corner) {
    const gw_point away = gw_minus(end, gw_corner_point(run->corners[corner]));
    const uint32_t side = gw_side(run->corners[corner], away);
    return (gw_arc){.cost = gw_line_cost(run->network, away) + gw_half_toll(run->network, corner),
                    .next = gw_half(corner, 1 - side),
                    .limit = gw_widest_taut_angle(gw_angle(side, away))};
}

static bool connect_ends(pursuit *run, gw_point start, gw_error *error) {
    gw_view *const view = &run->search->view;
    if (!gw_look_around(view, run->network->space, run->goal, error))
        return false;
    for (size_t i = 0; i < view->corners.count; i++)
        visit_of(run->search, view->corners.items[i])->finish =
            leg_to(run, run->goal, view->corners.items[i]).cost;
    if (!gw_look_around(view, run->network->space, start, error))
        return false;
    for (size_t i = 0; i < view->corners.count; i++) {
        const gw_arc leg = leg_to(run, start, view->corners.items[i]);
        if (!reach(run, GW_NONE, leg.cost, leg, error))
            return false;
    }
    return true;
}

static bool expand_all(pursuit *run, gw_trip *trip, gw_error *error) {
    const gw_network *const network = run->network;
    gw_heap *const open = &run->search->open;
    while (open->count && open->items[0].key < run->best) {
        const gw_heap_entry top = gw_heap_pop(open);
        const uint32_t corner = top.item / 2;
        const int64_t cost = run->search->visits[corner].cost;
        if (top.key !=
            cost + gw_line_cost(network, gw_minus(run->goal, gw_corner_point(run->corners[corner]))))
            continue;
        trip->expanded++;
        const uint32_t end = network->first_arc[top.item + 1];
        uint32_t arc = network->first_arc[top.item];
        for (; arc < end && network->angles[arc] <= top.note; arc++)
            if (!reach(run, corner, cost + network->arcs[arc].cost, network->arcs[arc], error))
                return false;
        trip->scanned += arc - network->first_arc[top.item];
    }
    return true;
}

bool gw_search_graph(gw_search *search, const gw_network *network, gw_trip *trip, gw_turns *turns,
                     gw_error *error) {
    const size_t corner_count = network->space->corners.count;
    if (!search->visits && !GW_NEW(search->visits, corner_count, error))
        return false;
    if (++search->number == 0) {
        memset(search->visits, 0, corner_count * sizeof *search->visits);
        search->number = 1;
    }
    search->open.count = 0;
    pursuit run = {search, network, network->space->corners.items, trip->to, INT64_MAX, GW_NONE};
    if (!connect_ends(&run, trip->from, error) || !expand_all(&run, trip, error))
        return false;
    if (run.last == GW_NONE)
        return GW_FAIL(error, "the graph lacks edges that its cells call for; make it again with grid2graph");
    trip->turns.first = (uint32_t)turns->count;
    for (uint32_t corner = run.last; corner != GW_NONE; corner = search->visits[corner].parent)
        if (!GW_PUSH(*turns, error, gw_corner_turn(run.corners[corner])))
            return false;
    gw_trip_finish_backwards(trip, turns);
    return true;
}
