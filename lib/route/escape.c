#include "route/escape.h"

#include "base/heap.h"
#include "route/approach.h"
#include "route/sight.h"

/* A floor's corners and then its landings are its nodes. Each lists the nodes that it sees. */
typedef struct gw_web {
    uint32_t first_landing, first_landing_gate;
    uint32_t *first; /* for each node, and one more */
    uint32_t *neighbours;
    gw_way_out (*straight)[2]; /* for each node: its best straight way to an exit, and the best to another */
} web;

typedef struct {
    gw_escape *escape;
    const gw_landmark *lost;
    web *webs;
    gw_heap open; /* item: a node; note: its floor */
    gw_view view;
} spreading;

static const gw_way_out NO_WAY = {INFINITY, GW_NONE, GW_NONE};

static void spreading_free(spreading *job) {
    free(job->open.items);
    gw_view_free(&job->view);
}

static const gw_graph *graph_of(const gw_escape *escape, uint32_t floor) {
    return &escape->building->floors->items[floor];
}

static gw_gate *gate_of(const spreading *job, uint32_t landing) {
    const uint32_t floor = job->escape->building->landings.items[landing].floor;
    return &job->escape->floors[floor]
                .gates.items[job->webs[floor].first_landing_gate + landing - job->webs[floor].first_landing];
}

static uint32_t landing_of(const spreading *job, uint32_t floor, uint32_t node) {
    const size_t corners = graph_of(job->escape, floor)->space.corners.count;
    return node < corners ? GW_NONE : job->webs[floor].first_landing + node - (uint32_t)corners;
}

/* Has the landing a clear point to stand on? */
static bool is_usable(const gw_gate *gate) {
    return gate->a.x >= 0;
}

static bool add_gates(const spreading *job, uint32_t floor, uint32_t *landing, gw_error *error) {
    const gw_building *const building = job->escape->building;
    const gw_grid *const grid = &graph_of(job->escape, floor)->grid;
    gw_gates *const gates = &job->escape->floors[floor].gates;
    for (size_t i = 0; i < grid->landmarks.count; i++) {
        const gw_landmark *const mark = &grid->landmarks.items[i];
        if (mark->kind == GW_EXIT && mark != job->lost && !gw_add_exit_gates(gates, grid, floor, mark, error))
            return false;
    }
    job->webs[floor] = (web){.first_landing = *landing, .first_landing_gate = (uint32_t)gates->count};
    for (; *landing < building->landings.count && building->landings.items[*landing].floor == floor;
         ++*landing) {
        gw_gate gate = {
            .distance = INFINITY, .landing = *landing, .joined = building->landings.items[*landing].point};
        if (gw_approach(grid, gate.joined, &gate.a) != GW_OK)
            gate.a = (gw_point){-1, -1};
        gate.b = gate.a;
        job->escape->walks[*landing] = NO_WAY;
        job->escape->onward[*landing] = GW_NONE;
        job->escape->distances[*landing] = INFINITY;
        if (!GW_PUSH(*gates, error, gate))
            return false;
    }
    return true;
}

static bool list_landing_edges(const gw_graph *graph, const gw_gate *gates, uint32_t count, gw_edges *edges,
                               gw_error *error) {
    const uint32_t corners = (uint32_t)graph->space.corners.count;
    GW_DEFER(gw_view_free) gw_view view = {0};
    for (uint32_t i = 0; i < count; i++) {
        if (!is_usable(&gates[i]))
            continue;
        if (!gw_look_around(&view, &graph->space, gates[i].a, error) ||
            !GW_RESERVE(*edges, edges->count + view.corners.count + i, error))
            return false;
        for (size_t seen = 0; seen < view.corners.count; seen++)
            edges->items[edges->count++] = (gw_edge){view.corners.items[seen], corners + i};
        for (uint32_t other = 0; other < i; other++)
            if (is_usable(&gates[other]) && gw_sees(&graph->grid.cells, gates[i].a, gates[other].a))
                edges->items[edges->count++] = (gw_edge){corners + other, corners + i};
    }
    return true;
}

static bool spin_web(const spreading *job, uint32_t floor, gw_error *error) {
    const gw_graph *const graph = graph_of(job->escape, floor);
    const gw_gates gates = job->escape->floors[floor].gates;
    web *const net = &job->webs[floor];
    const uint32_t landings = (uint32_t)gates.count - net->first_landing_gate;
    const size_t nodes = graph->space.corners.count + landings;
    GW_SCOPED gw_edges extra = {0};
    if ((landings &&
         !list_landing_edges(graph, gates.items + net->first_landing_gate, landings, &extra, error)) ||
        !GW_NEW(net->first, nodes + 1, error) ||
        !GW_NEW(net->neighbours, 2 * (graph->edges.count + extra.count), error))
        return false;
    const size_t count = graph->edges.count + extra.count;
    for (size_t i = 0; i < count; i++) {
        const gw_edge edge = i < extra.count ? extra.items[i] : graph->edges.items[i - extra.count];
        net->first[edge.a]++;
        net->first[edge.b]++;
    }
    for (size_t node = 0; node < nodes; node++)
        net->first[node + 1] += net->first[node];
    for (size_t i = 0; i < count; i++) {
        const gw_edge edge = i < extra.count ? extra.items[i] : graph->edges.items[i - extra.count];
        net->neighbours[--net->first[edge.a]] = edge.b;
        net->neighbours[--net->first[edge.b]] = edge.a;
    }
    return true;
}

static gw_point point_of(const spreading *job, uint32_t floor, uint32_t node) {
    const uint32_t landing = landing_of(job, floor, node);
    return landing == GW_NONE ? gw_corner_point(graph_of(job->escape, floor)->space.corners.items[node])
                              : gate_of(job, landing)->a;
}

static double join_of(const spreading *job, uint32_t floor, uint32_t landing) {
    return gw_distance_on(&graph_of(job->escape, floor)->grid, gate_of(job, landing)->a,
                          gate_of(job, landing)->joined);
}

static bool offer_walk(spreading *job, uint32_t floor, uint32_t node, gw_way_out way, gw_error *error) {
    const uint32_t landing = landing_of(job, floor, node);
    const double distance = way.distance + (landing == GW_NONE ? 0 : join_of(job, floor, landing));
    if (distance >= (landing == GW_NONE ? job->escape->floors[floor].corners[node].distance
                                        : job->escape->distances[landing]))
        return true;
    if (landing == GW_NONE) {
        job->escape->floors[floor].corners[node] = way;
    } else {
        job->escape->distances[landing] = distance;
        job->escape->walks[landing] = way;
        job->escape->onward[landing] = GW_NONE;
    }
    return gw_heap_push(&job->open, (gw_heap_entry){gw_heap_key(distance), node, floor}, error);
}

/* Whether the ranges meet, or nearly. */
static bool meet(int32_t a, int32_t b, int32_t low, int32_t high) {
    return GW_MIN(a, b) - GW_FINE <= high && GW_MAX(a, b) + GW_FINE >= low;
}

static bool may_see(const gw_gate *gate, gw_point from, const gw_point box[2]) {
    return (meet(gate->a.x, gate->b.x, box[0].x, box[1].x) &&
            meet(gate->a.y, gate->b.y, box[0].y, box[1].y)) ||
           meet(gate->a.x, gate->b.x, from.x, from.x) || meet(gate->a.y, gate->b.y, from.y, from.y);
}

/* Where exits are many, one sweep rules out most of them. */
static bool look_for_exits(spreading *job, uint32_t floor, gw_point point, gw_way_out ways[2],
                           gw_error *error) {
    enum { MANY_GATES = 8 };
    const uint32_t count = point.x >= 0 ? job->webs[floor].first_landing_gate : 0;
    gw_point box[2] = {{0, 0}, {INT32_MAX, INT32_MAX}};
    if (count > MANY_GATES &&
        !gw_bound_sight(&job->view, &graph_of(job->escape, floor)->space, point, box, error))
        return false;
    const gw_gate *const gates = job->escape->floors[floor].gates.items;
    ways[0] = ways[1] = NO_WAY;
    for (uint32_t gate = 0; gate < count; gate++) {
        if (!may_see(&gates[gate], point, box))
            continue;
        const bool is_other = ways[0].gate == GW_NONE || gates[gate].exit != gates[ways[0].gate].exit;
        const gw_way_out way = {gw_distance_by_gate(&graph_of(job->escape, floor)->grid, &gates[gate], point,
                                                    ways[is_other].distance),
                                GW_NONE, gate};
        if (is_other && way.distance < ways[1].distance)
            ways[1] = way.distance < ways[0].distance ? ways[0] : way;
        if (way.distance < ways[0].distance)
            ways[0] = way;
    }
    return true;
}

static uint32_t node_count(const spreading *job, uint32_t floor) {
    return (uint32_t)(graph_of(job->escape, floor)->space.corners.count +
                      job->escape->floors[floor].gates.count) -
           job->webs[floor].first_landing_gate;
}

/* Offers every node its best straight way to an exit. */
static bool seed_floor(spreading *job, uint32_t floor, gw_error *error) {
    const size_t corners = graph_of(job->escape, floor)->space.corners.count;
    gw_floor_escape *const own = &job->escape->floors[floor];
    web *const net = &job->webs[floor];
    if (!GW_NEW(own->corners, corners, error) || !GW_NEW(net->straight, node_count(job, floor), error))
        return false;
    for (uint32_t node = 0; node < node_count(job, floor); node++) {
        if (node < corners)
            own->corners[node] = NO_WAY;
        if (!look_for_exits(job, floor, point_of(job, floor, node), net->straight[node], error) ||
            !offer_walk(job, floor, node, net->straight[node][0], error))
            return false;
    }
    return true;
}

/* `via` is the way out by this node, as from the node itself. */
static bool offer_neighbours(spreading *job, uint32_t floor, uint32_t node, gw_way_out via, gw_error *error) {
    const web *const net = &job->webs[floor];
    const gw_point point = point_of(job, floor, node);
    for (uint32_t i = net->first[node]; i < net->first[node + 1]; i++) {
        gw_way_out way = via;
        way.distance += gw_distance_on(&graph_of(job->escape, floor)->grid, point,
                                       point_of(job, floor, net->neighbours[i]));
        if (!offer_walk(job, floor, net->neighbours[i], way, error))
            return false;
    }
    return true;
}

static bool offer_flights(spreading *job, uint32_t landing, gw_error *error) {
    const gw_building *const building = job->escape->building;
    for (uint32_t i = 0; i < building->flights.count; i++) {
        const gw_flight flight = building->flights.items[i];
        const double distance = job->escape->distances[landing] + flight.length;
        if (flight.to != landing || distance >= job->escape->distances[flight.from] ||
            !is_usable(gate_of(job, flight.from)))
            continue;
        const uint32_t floor = building->landings.items[flight.from].floor;
        const uint32_t node = (uint32_t)graph_of(job->escape, floor)->space.corners.count + flight.from -
                              job->webs[floor].first_landing;
        job->escape->distances[flight.from] = distance;
        job->escape->onward[flight.from] = i;
        if (!gw_heap_push(&job->open, (gw_heap_entry){gw_heap_key(distance), node, floor}, error))
            return false;
    }
    return true;
}

/* A landing from which the way goes on by a flight becomes a gate of its floor. */
static bool settle_landing(spreading *job, uint32_t floor, uint32_t node, gw_error *error) {
    const gw_escape *const escape = job->escape;
    const uint32_t landing = landing_of(job, floor, node);
    const gw_gate *const gates = escape->floors[floor].gates.items;
    gw_gate *const gate = gate_of(job, landing);
    const bool flies = escape->onward[landing] != GW_NONE;
    const gw_gate *const next =
        flies ? gate_of(job, escape->building->flights.items[escape->onward[landing]].to)
              : &gates[escape->walks[landing].gate];
    gate->exit = next->exit;
    gate->exit_floor = next->exit_floor;
    if (flies)
        gate->distance = job->escape->distances[landing] + join_of(job, floor, landing);
    return offer_flights(job, landing, error) &&
           (!flies ||
            offer_neighbours(job, floor, node,
                             (gw_way_out){gate->distance, GW_NONE, (uint32_t)(gate - gates)}, error));
}

/* Dijkstra's algorithm, backwards from all exits at once. */
static bool spread(spreading *job, gw_error *error) {
    while (job->open.count) {
        const gw_heap_entry top = gw_heap_pop(&job->open);
        const uint32_t landing = landing_of(job, top.note, top.item);
        if (landing != GW_NONE) {
            if (top.key == gw_heap_key(job->escape->distances[landing]) &&
                !settle_landing(job, top.note, top.item, error))
                return false;
            continue;
        }
        const gw_way_out way = job->escape->floors[top.note].corners[top.item];
        if (top.key == gw_heap_key(way.distance) &&
            !offer_neighbours(job, top.note, top.item, (gw_way_out){way.distance, top.item, way.gate}, error))
            return false;
    }
    return true;
}

static bool open_escape(gw_escape *escape, const gw_building *building, gw_error *error) {
    const size_t landings = building->landings.count;
    *escape = (gw_escape){.building = building};
    return GW_NEW(escape->floors, building->floors->count, error) &&
           GW_NEW(escape->onward, landings, error) && GW_NEW(escape->walks, landings, error) &&
           GW_NEW(escape->distances, landings, error);
}

bool gw_escape_build(gw_escape *escape, const gw_building *building, const gw_landmark *lost,
                     gw_error *error) {
    if (!open_escape(escape, building, error) || !GW_NEW(escape->webs, building->floors->count, error))
        return false;
    GW_DEFER(spreading_free) spreading job = {.escape = escape, .lost = lost, .webs = escape->webs};
    for (uint32_t floor = 0, landing = 0; floor < building->floors->count; floor++)
        if (!add_gates(&job, floor, &landing, error) || !spin_web(&job, floor, error) ||
            !seed_floor(&job, floor, error))
            return false;
    return spread(&job, error);
}

static bool leads_to_lost(const spreading *job, const gw_floor_escape *before, gw_way_out way) {
    return way.distance < INFINITY && before->gates.items[way.gate].exit == job->lost;
}

/* Copies a floor's gates and ways, less those that ended at the lost exit. */
static bool keep_ways(const spreading *job, const gw_escape *whole, uint32_t floor, gw_error *error) {
    const gw_floor_escape *const before = &whole->floors[floor];
    const size_t corners = graph_of(whole, floor)->space.corners.count;
    gw_escape *const escape = job->escape;
    if (!GW_NEW(escape->floors[floor].corners, corners, error))
        return false;
    for (size_t i = 0; i < corners; i++)
        escape->floors[floor].corners[i] =
            leads_to_lost(job, before, before->corners[i]) ? NO_WAY : before->corners[i];
    for (size_t i = 0; i < before->gates.count; i++) {
        gw_gate gate = before->gates.items[i];
        const bool is_lost = gate.exit == job->lost;
        gate.distance = is_lost ? INFINITY : gate.distance;
        if (gate.landing != GW_NONE) {
            escape->onward[gate.landing] = is_lost ? GW_NONE : whole->onward[gate.landing];
            escape->walks[gate.landing] = is_lost ? NO_WAY : whole->walks[gate.landing];
            escape->distances[gate.landing] = is_lost ? INFINITY : whole->distances[gate.landing];
        }
        if (!GW_PUSH(escape->floors[floor].gates, error, gate))
            return false;
    }
    return true;
}

/* Offers a node that lost its way out its straight way to another exit, and those by the corners that kept
 * theirs. */
static bool reseed_node(spreading *job, const gw_floor_escape *before, uint32_t floor, uint32_t node,
                        gw_error *error) {
    const web *const net = &job->webs[floor];
    gw_way_out best = net->straight[node][leads_to_lost(job, before, net->straight[node][0])];
    for (uint32_t i = net->first[node]; i < net->first[node + 1]; i++) {
        const uint32_t next = net->neighbours[i];
        if (landing_of(job, floor, next) != GW_NONE || leads_to_lost(job, before, before->corners[next]))
            continue;
        const double distance = before->corners[next].distance +
                                gw_distance_on(&graph_of(job->escape, floor)->grid,
                                               point_of(job, floor, next), point_of(job, floor, node));
        if (distance < best.distance)
            best = (gw_way_out){distance, next, before->corners[next].gate};
    }
    return offer_walk(job, floor, node, best, error);
}

/* The landings that kept their ways are few, and are simply settled again. */
static bool reseed_floor(spreading *job, const gw_floor_escape *before, uint32_t floor, gw_error *error) {
    for (uint32_t node = 0, count = node_count(job, floor); node < count; node++) {
        const uint32_t landing = landing_of(job, floor, node);
        const bool is_lost = landing == GW_NONE ? leads_to_lost(job, before, before->corners[node])
                                                : gate_of(job, landing)->exit == job->lost;
        if (is_lost && !reseed_node(job, before, floor, node, error))
            return false;
        if (!is_lost && landing != GW_NONE && job->escape->distances[landing] < INFINITY &&
            !gw_heap_push(&job->open,
                          (gw_heap_entry){gw_heap_key(job->escape->distances[landing]), node, floor}, error))
            return false;
    }
    return true;
}

bool gw_escape_rebuild(gw_escape *escape, const gw_escape *whole, const gw_landmark *lost, gw_error *error) {
    GW_DEFER(spreading_free) spreading job = {.escape = escape, .lost = lost, .webs = whole->webs};
    if (!open_escape(escape, whole->building, error))
        return false;
    for (uint32_t floor = 0; floor < whole->building->floors->count; floor++)
        if (!keep_ways(&job, whole, floor, error) || !reseed_floor(&job, &whole->floors[floor], floor, error))
            return false;
    return spread(&job, error);
}

void gw_escape_free(gw_escape *escape) {
    for (size_t floor = 0; escape->floors && floor < escape->building->floors->count; floor++) {
        free(escape->floors[floor].gates.items);
        free(escape->floors[floor].corners);
    }
    for (size_t floor = 0; escape->webs && floor < escape->building->floors->count; floor++) {
        free(escape->webs[floor].first);
        free(escape->webs[floor].neighbours);
        free(escape->webs[floor].straight);
    }
    free(escape->webs);
    free(escape->distances);
    free(escape->floors);
    free(escape->onward);
    free(escape->walks);
    *escape = (gw_escape){0};
}
