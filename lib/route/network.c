#include "route/network.h"

#include "base/cpu.h"
#include "base/sort.h"

#include <string.h>

enum { FEW_ARCS = 128, AT_ONCE = 8 };

/* The index packs a cost and a corner's number into one word and adds two such words. The unit is the finest
   that leaves room for paths of some eight times round the floor. */
static void choose_units(gw_network *network) {
    enum { LEAST_CORNER_BITS = 10, COARSEST = 28, TOLL_BELOW_PIXEL = 25 };
    const gw_space *const space = network->space;
    network->corner_bits = GW_MAX(gw_bits_for(space->corners.count), LEAST_CORNER_BITS);
    const int length_bits = gw_bits_for(8 * (uint64_t)(space->cells.width + space->cells.height));
    const int fraction_bits = GW_MAX(61 - network->corner_bits - length_bits, COARSEST);
    network->cost_per_fine = (double)(INT64_C(1) << fraction_bits) / GW_FINE;
    network->toll_mask = (UINT32_C(1) << (fraction_bits - TOLL_BELOW_PIXEL)) - 1;
}

static gw_point way_between(const gw_space *space, uint32_t from, uint32_t to) {
    return gw_minus(gw_corner_point(space->corners.items[to]), gw_corner_point(space->corners.items[from]));
}

static inline uint32_t half_towards(const gw_space *space, uint32_t from, gw_point way) {
    return gw_half(from, gw_side(space->corners.items[from], way));
}

/* Leaves each half's end in `first_arc`. Returns the most arcs that a half has. */
static uint32_t count_arcs(const gw_network *network, const gw_graph *graph) {
    const gw_space *const space = network->space;
    uint32_t *const first = network->first_arc;
    for (size_t i = 0; i < graph->edges.count; i++) {
        const gw_edge edge = graph->edges.items[i];
        const gw_point way = way_between(space, edge.a, edge.b);
        first[half_towards(space, edge.a, way)]++;
        first[half_towards(space, edge.b, (gw_point){-way.x, -way.y})]++;
    }
    uint32_t most = 0;
    for (size_t half = 0; half < 2 * space->corners.count; half++) {
        most = GW_MAX(most, first[half] - (half ? first[half - 1] : 0));
        first[half + 1] += first[half];
    }
    return most;
}

/* An edge's two arcs share their cost and their angles. */
static void add_arcs(const gw_network *network, gw_edge edge) {
    const gw_point way = way_between(network->space, edge.a, edge.b);
    const uint32_t halves[] = {half_towards(network->space, edge.a, way),
                               half_towards(network->space, edge.b, (gw_point){-way.x, -way.y})};
    const uint32_t angles[] = {gw_angle(halves[0] % 2, way), gw_angle(halves[1] % 2, way)};
    const int64_t cost =
        gw_line_cost(network, way) + gw_half_toll(network, edge.a) + gw_half_toll(network, edge.b);
    for (int end = 0; end < 2; end++) {
        const uint32_t arc = --network->first_arc[halves[end]];
        network->angles[arc] = angles[end];
        network->arcs[arc] = (gw_arc){cost, halves[1 - end] ^ 1, gw_widest_taut_angle(angles[1 - end])};
    }
}

/* Counts the angles that go before each: more steps than a sort, but in vectors and with no branch to miss.
 */
GW_FOR_EACH_CPU static void order_few(uint64_t *order, const uint32_t *angles, uint32_t count) {
    for (int first = 0; first < (int)count; first += AT_ONCE) {
        int32_t own[AT_ONCE];
        int32_t ranks[AT_ONCE] = {0};
        memcpy(own, angles + first, sizeof own);
        for (int other = 0; other < (int)count; other++) {
            const int32_t angle = (int32_t)angles[other];
#pragma omp simd
            for (int i = 0; i < AT_ONCE; i++)
                ranks[i] += angle - (other - first < i) < own[i];
        }
        for (int i = 0; i < GW_MIN(AT_ONCE, (int)count - first); i++)
            order[ranks[i]] = gw_keyed((uint32_t)own[i], (uint32_t)(first + i));
    }
}

/* `order` has room for twice the half's arcs, and `spare` for them once. */
static void sort_half(const gw_network *network, uint32_t half, uint64_t *order, gw_arc *spare) {
    uint32_t *const angles = network->angles + network->first_arc[half];
    gw_arc *const arcs = network->arcs + network->first_arc[half];
    const uint32_t count = network->first_arc[half + 1] - network->first_arc[half];
    if (count < 2)
        return;
    if (count <= FEW_ARCS) {
        order_few(order, angles, count);
    } else {
        for (uint32_t i = 0; i < count; i++)
            order[i] = gw_keyed(angles[i], i);
        gw_sort_keyed(order, order + count, count);
    }
    memcpy(spare, arcs, count * sizeof *arcs);
    for (uint32_t i = 0; i < count; i++) {
        angles[i] = (uint32_t)(order[i] >> 32);
        arcs[i] = spare[(uint32_t)order[i]];
    }
}

bool gw_network_build(gw_network *network, const gw_graph *graph, gw_error *error) {
    *network = (gw_network){.space = &graph->space};
    choose_units(network);
    const size_t halves = 2 * graph->space.corners.count;
    if (!GW_NEW(network->first_arc, halves + 1, error) ||
        !GW_NEW_TABLE(network->arcs, 2 * graph->edges.count, error) ||
        !GW_NEW(network->angles, 2 * graph->edges.count + AT_ONCE, error))
        return false;
    const size_t most = count_arcs(network, graph);
    GW_SCOPED uint64_t *order = NULL;
    GW_SCOPED gw_arc *spare = NULL;
    if (!GW_NEW(order, 2 * most, error) || !GW_NEW(spare, most, error))
        return false;
    for (size_t i = 0; i < graph->edges.count; i++)
        add_arcs(network, graph->edges.items[i]);
    for (uint32_t half = 0; half < halves; half++)
        sort_half(network, half, order, spare);
    return true;
}

void gw_network_free(gw_network *network) {
    free(network->first_arc);
    free(network->arcs);
    free(network->angles);
    *network = (gw_network){0};
}
