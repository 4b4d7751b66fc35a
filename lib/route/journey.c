#include "route/journey.h"

#include "route/approach.h"
#include "route/sight.h"

#include <pthread.h>
#include <stdatomic.h>

/* The best way found from the start to a landing. */
typedef struct gw_arrival {
    double distance;
    uint32_t before; /* the landing before; GW_NONE when it is walked to from the start */
    uint32_t flight; /* from there; GW_NONE when it is walked */
    uint32_t next;   /* on the way that was chosen */
} arrival;

/* One journey being planned. */
typedef struct {
    const gw_planner *planner;
    gw_method method;
    gw_journey *journey;
} plan;

static const gw_grid *grid_of(const gw_planner *planner, uint32_t floor) {
    return &planner->building.floors->items[floor].grid;
}

void gw_journey_free(gw_journey *journey) {
    for (size_t i = 0; journey->scratches && i < journey->floor_count; i++)
        gw_scratch_free(&journey->scratches[i]);
    free(journey->scratches);
    free(journey->stops.items);
    free(journey->turns.items);
    free(journey->arrivals.items);
    free(journey->open.items);
    gw_view_free(&journey->view);
    *journey = (gw_journey){0};
}

bool gw_journey_prepare(gw_journey *journey, const gw_planner *planner, gw_error *error) {
    journey->floor_count = planner->building.floors->count;
    return (journey->scratches || GW_NEW(journey->scratches, journey->floor_count, error)) &&
           GW_RESERVE(journey->turns, 1, error);
}

/* On one floor. The length is INFINITY if there is no way. */
static bool walk(const plan *job, uint32_t floor, gw_trip *trip, double *length, gw_error *error) {
    gw_journey *const journey = job->journey;
    journey->turns.count = 0;
    if (!gw_route(&job->planner->routers[floor], &journey->scratches[floor], job->method, trip, 1,
                  &journey->turns, error))
        return false;
    journey->expanded += trip->expanded;
    journey->scanned += trip->scanned;
    *length = trip->outcome == GW_OK
                  ? gw_trip_length(trip, journey->turns.items) * gw_pixel_length(grid_of(job->planner, floor))
                  : INFINITY;
    return true;
}

static bool measure(const plan *job, uint32_t floor, gw_point from, gw_point to, double *length,
                    gw_error *error) {
    gw_trip trip = {.start = from, .goal = to};
    return walk(job, floor, &trip, length, error);
}

/* Adds the trip that was last walked to the journey. */
static bool add_trip(gw_journey *journey, uint32_t floor, const gw_trip *trip, double length,
                     gw_error *error) {
    gw_stops *const stops = &journey->stops;
    bool added = gw_add_stop(stops, (gw_stop){floor, trip->start, NULL}, error) &&
                 gw_add_stop(stops, (gw_stop){floor, trip->from, NULL}, error);
    for (uint32_t i = trip->turns.first; added && i < trip->turns.end; i++)
        added = gw_add_stop(stops, (gw_stop){floor, gw_turn_point(journey->turns.items[i]), NULL}, error);
    journey->length += length;
    return added && gw_add_stop(stops, (gw_stop){floor, trip->to, NULL}, error) &&
           gw_add_stop(stops, (gw_stop){floor, trip->goal, NULL}, error);
}

static bool add_walk(const plan *job, uint32_t floor, gw_point from, gw_point to, gw_error *error) {
    gw_trip trip = {.start = from, .goal = to};
    double length = 0;
    return walk(job, floor, &trip, &length, error) && add_trip(job->journey, floor, &trip, length, error);
}

static double *walk_between(const gw_planner *planner, uint32_t from, uint32_t to) {
    const gw_range floor = planner->landings[planner->building.landings.items[from].floor];
    return &planner->walks[from * planner->most_landings + to - floor.first];
}

static bool measure_walks(gw_planner *planner, gw_error *error) {
    const gw_building *const building = &planner->building;
    for (uint32_t i = 0; i < building->landings.count; i++) {
        gw_range *const floor = &planner->landings[building->landings.items[i].floor];
        *floor = (gw_range){floor->end ? floor->first : i, i + 1};
        planner->most_landings = GW_MAX(planner->most_landings, floor->end - floor->first);
    }
    GW_DEFER(gw_journey_free) gw_journey scratch = {0};
    const plan job = {planner, GW_BY_GRAPH, &scratch};
    if (!GW_NEW(planner->walks, building->landings.count * planner->most_landings, error) ||
        !gw_journey_prepare(&scratch, planner, error))
        return false;
    for (uint32_t to = 0; to < building->landings.count; to++) {
        const gw_landing goal = building->landings.items[to];
        for (uint32_t from = planner->landings[goal.floor].first; from <= to; from++) {
            if (!measure(&job, goal.floor, building->landings.items[from].point, goal.point,
                         walk_between(planner, from, to), error))
                return false;
            *walk_between(planner, to, from) = *walk_between(planner, from, to);
        }
    }
    return true;
}

bool gw_has_exits(const gw_graphs *floors) {
    for (const gw_graph *floor = floors->items; floor < floors->items + floors->count; floor++)
        for (size_t i = 0; i < floor->grid.landmarks.count; i++)
            if (floor->grid.landmarks.items[i].kind == GW_EXIT)
                return true;
    return false;
}

struct gw_ways_out {
    pthread_mutex_t lock;
    atomic_bool are_found;
    gw_escape escape;
};

static bool find_ways_out(const gw_planner *planner, gw_error *error) {
    struct gw_ways_out *const ways = planner->ways_out;
    if (ways->are_found)
        return true;
    pthread_mutex_lock(&ways->lock);
    if (!ways->are_found) {
        gw_escape_free(&ways->escape);
        ways->are_found = gw_escape_build(&ways->escape, &planner->way_out_building, NULL, error);
    }
    pthread_mutex_unlock(&ways->lock);
    return ways->are_found;
}

bool gw_planner_open(gw_planner *planner, const gw_graphs *floors, gw_link_choice links, gw_error *error) {
    *planner = (gw_planner){0};
    const bool by_stairs = links != GW_ONLY_LIFTS && links != GW_NO_LINKS;
    const bool out_by_lift = links == GW_ONLY_LIFTS || links == GW_BOTH_LINKS;
    if (!gw_building_open(&planner->building, floors, by_stairs, out_by_lift || links == GW_USUAL_LINKS,
                          error) ||
        !gw_building_open(&planner->way_out_building, floors, by_stairs, out_by_lift, error) ||
        !GW_NEW(planner->routers, floors->count, error) || !GW_NEW(planner->landings, floors->count, error))
        return false;
    for (size_t i = 0; i < floors->count; i++)
        if (!gw_router_build(&planner->routers[i], &floors->items[i], error))
            return false;
    if (!GW_NEW(planner->ways_out, 1, error))
        return false;
    *planner->ways_out = (struct gw_ways_out){.lock = PTHREAD_MUTEX_INITIALIZER};
    return measure_walks(planner, error);
}

void gw_planner_close(gw_planner *planner) {
    for (size_t i = 0; planner->routers && i < planner->building.floors->count; i++)
        gw_router_free(&planner->routers[i]);
    free(planner->routers);
    free(planner->landings);
    free(planner->walks);
    if (planner->ways_out)
        gw_escape_free(&planner->ways_out->escape);
    free(planner->ways_out);
    gw_building_free(&planner->building);
    gw_building_free(&planner->way_out_building);
    *planner = (gw_planner){0};
}

static bool offer(gw_journey *journey, uint32_t landing, arrival way, gw_error *error) {
    if (way.distance >= journey->arrivals.items[landing].distance)
        return true;
    journey->arrivals.items[landing] = way;
    return gw_heap_push(&journey->open, (gw_heap_entry){gw_heap_key(way.distance), landing, 0}, error);
}

static bool leave_landing(const plan *job, uint32_t landing, gw_error *error) {
    const gw_planner *const planner = job->planner;
    const arrival here = job->journey->arrivals.items[landing];
    for (uint32_t i = 0; i < planner->building.flights.count; i++) {
        const gw_flight flight = planner->building.flights.items[i];
        /* A landing under a hazard cannot even be walked to from itself. */
        if (flight.from == landing && *walk_between(planner, flight.to, flight.to) == 0 &&
            !offer(job->journey, flight.to, (arrival){here.distance + flight.length, landing, i, GW_NONE},
                   error))
            return false;
    }
    const gw_range floor = planner->landings[planner->building.landings.items[landing].floor];
    for (uint32_t to = floor.first; here.flight != GW_NONE && to < floor.end; to++)
        if (!offer(job->journey, to,
                   (arrival){here.distance + *walk_between(planner, landing, to), landing, GW_NONE, GW_NONE},
                   error))
            return false;
    return true;
}

/* Dijkstra's algorithm over the landings. `*last` stays GW_NONE unless a way by them is shorter than `best`.
 */
static bool find_flights(const plan *job, const gw_spot *from, const gw_spot *to, double best, uint32_t *last,
                         gw_error *error) {
    const gw_landing *const landings = job->planner->building.landings.items;
    gw_journey *const journey = job->journey;
    journey->open.count = 0;
    if (!GW_RESERVE(journey->arrivals, job->planner->building.landings.count, error))
        return false;
    for (uint32_t i = 0; i < job->planner->building.landings.count; i++) {
        arrival first = {INFINITY, GW_NONE, GW_NONE, GW_NONE};
        journey->arrivals.items[i] = first;
        if ((landings[i].floor == from->floor &&
             !measure(job, from->floor, from->point, landings[i].point, &first.distance, error)) ||
            !offer(journey, i, first, error))
            return false;
    }
    while (journey->open.count && journey->open.items[0].key < gw_heap_key(best)) {
        const gw_heap_entry top = gw_heap_pop(&journey->open);
        const arrival here = journey->arrivals.items[top.item];
        if (top.key != gw_heap_key(here.distance))
            continue;
        double rest = INFINITY;
        const bool may_end = landings[top.item].floor == to->floor && here.flight != GW_NONE;
        if ((may_end && !measure(job, to->floor, landings[top.item].point, to->point, &rest, error)) ||
            !leave_landing(job, top.item, error))
            return false;
        *last = here.distance + rest < best ? top.item : *last;
        best = GW_MIN(best, here.distance + rest);
    }
    return true;
}

static bool add_flights(const plan *job, const gw_spot *from, const gw_spot *to, uint32_t last,
                        gw_error *error) {
    const gw_building *const building = &job->planner->building;
    gw_journey *const journey = job->journey;
    arrival *const arrivals = journey->arrivals.items;
    uint32_t landing = last;
    for (; arrivals[landing].before != GW_NONE; landing = arrivals[landing].before)
        arrivals[arrivals[landing].before].next = landing;
    gw_point point = from->point;
    for (; landing != GW_NONE; landing = arrivals[landing].next) {
        const gw_landing here = building->landings.items[landing];
        const bool is_walked = arrivals[landing].flight == GW_NONE;
        journey->length += is_walked ? 0 : building->flights.items[arrivals[landing].flight].length;
        if (is_walked ? !add_walk(job, here.floor, point, here.point, error)
                      : !gw_add_stop(&journey->stops, (gw_stop){here.floor, here.point, here.mark}, error))
            return false;
        point = here.point;
    }
    return add_walk(job, to->floor, point, to->point, error);
}

static bool plan_to_spot(const plan *job, const gw_spot *from, const gw_spot *to, gw_error *error) {
    gw_journey *const journey = job->journey;
    gw_trip trip = {.start = from->point, .goal = to->point};
    double direct = INFINITY;
    if (from->floor == to->floor && !walk(job, from->floor, &trip, &direct, error))
        return false;
    if (direct < INFINITY && !add_trip(journey, from->floor, &trip, direct, error))
        return false;
    uint32_t last = GW_NONE;
    if (!find_flights(job, from, to, direct, &last, error))
        return false;
    if (last == GW_NONE) {
        journey->outcome = direct < INFINITY ? GW_OK : GW_UNREACHABLE;
        return true;
    }
    journey->length = 0;
    journey->stops.count = 0;
    return add_flights(job, from, to, last, error);
}

static bool plan_to_exit(const plan *job, const gw_spot *from, gw_error *error) {
    const gw_escape *const escape = &job->planner->ways_out->escape;
    const gw_grid *const grid = grid_of(job->planner, from->floor);
    gw_journey *const journey = job->journey;
    gw_point clear = {0};
    gw_way_out way = {.distance = INFINITY};
    if (gw_approach(grid, from->point, &clear) == GW_OK &&
        !(find_ways_out(job->planner, error) &&
          gw_escape_from(escape, from->floor, clear, &journey->view, &way, error)))
        return false;
    if (way.distance == INFINITY) {
        journey->outcome = GW_UNREACHABLE;
        return true;
    }
    journey->length = way.distance + gw_distance_on(grid, from->point, clear);
    journey->exit = escape->floors[from->floor].gates.items[way.gate].exit;
    return gw_add_stop(&journey->stops, (gw_stop){from->floor, from->point, NULL}, error) &&
           gw_escape_path(escape, from->floor, clear, &journey->view, &journey->stops, error);
}

static bool is_in_wall(const gw_planner *planner, const gw_spot *spot) {
    gw_point cell = {0};
    return !spot->is_any_exit &&
           !gw_owner_cell(gw_grid_walls(grid_of(planner, spot->floor)), spot->point, &cell);
}

bool gw_check_ends(const gw_graphs *floors, const gw_spot *from, const gw_spot *to, gw_error *error) {
    if (from->is_any_exit)
        return GW_FAIL(error, "'exit' can only be the goal; name the exit to start from");
    return !to->is_any_exit || gw_has_exits(floors) ||
           GW_FAIL(error, "no exits are marked; add 'exit NAME X Y' to the marks that plan2grid -m reads");
}

bool gw_plan_journey(const gw_planner *planner, gw_method method, const gw_spot *from, const gw_spot *to,
                     gw_journey *journey, gw_error *error) {
    const plan job = {planner, method, journey};
    journey->outcome = is_in_wall(planner, from) || is_in_wall(planner, to) ? GW_BLOCKED : GW_OK;
    journey->length = 0;
    journey->stops.count = journey->expanded = journey->scanned = 0;
    journey->exit = NULL;
    if (!gw_check_ends(planner->building.floors, from, to, error) ||
        !gw_journey_prepare(journey, planner, error) ||
        (journey->outcome == GW_OK &&
         !(to->is_any_exit ? plan_to_exit(&job, from, error) : plan_to_spot(&job, from, to, error))))
        return false;
    /* Both ends are always there, even when they are the same. */
    const gw_stop only = journey->stops.count == 1 ? journey->stops.items[0] : (gw_stop){0};
    return journey->stops.count != 1 || GW_PUSH(journey->stops, error, only);
}
