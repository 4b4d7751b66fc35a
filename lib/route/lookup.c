#include "route/lookup.h"

#include "base/cpu.h"
#include "route/sight.h"
#include "route/trail.h"

enum { STRIDE = 4, MANY_LEGS = 40, SCOUTS = 3, CACHED_ASCENTS = 512 };

/* From an end, by a leg and one of its corner's labels, to a hub. */
typedef struct gw_ascent {
    uint64_t leg_cost; /* shifted like a label's */
    const uint64_t *label;
} ascent;

typedef struct {
    gw_point point;
    const gw_page *page;
    uint32_t square, other_cluster;
    gw_range legs, ascents;
    const uint32_t *trail; /* of the label that won */
} end;

static inline uint32_t size_of(gw_range range) {
    return range.end - range.first;
}

void gw_lookup_free(gw_lookup *lookup) {
    free(lookup->by_hub);
    free(lookup->legs.items);
    free(lookup->bounds.items);
    free(lookup->ascents.items);
    *lookup = (gw_lookup){0};
}

static inline void find_page(const gw_index *index, end *at, gw_point point) {
    const gw_point cell = gw_cell_of(&index->network->space->cells, point);
    at->point = point;
    at->square = gw_square_of(cell);
    at->page = &index->pages[gw_rectangle_at(&index->cover, cell)];
    __builtin_prefetch(at->page);
}

/* Finds the ends' pages, two for each trip, and settles the trips that need no corner. Returns how many
 * remain. */
GW_FOR_EACH_CPU static size_t begin(const gw_index *index, gw_trip *trips, size_t count, gw_trip **pending,
                                    end *ends) {
    size_t located = 0;
    for (gw_trip *trip = trips; trip < trips + count; trip++)
        if (trip->outcome == GW_OK && !gw_same_point(trip->from, trip->to)) {
            find_page(index, &ends[2 * located], trip->from);
            find_page(index, &ends[2 * located + 1], trip->to);
            pending[located++] = trip;
        }
    size_t left = 0;
    for (size_t i = 0; i < located; i++) {
        gw_trip *const trip = pending[i];
        const gw_page *const pages[2] = {ends[2 * i].page, ends[2 * i + 1].page};
        const bool may_see =
            (pages[0]->in_sight >> pages[1]->cluster & pages[1]->in_sight >> pages[0]->cluster & 1) ||
            trip->from.x == trip->to.x || trip->from.y == trip->to.y;
        if (pages[0]->area != pages[1]->area)
            trip->outcome = GW_UNREACHABLE;
        if (trip->outcome != GW_OK ||
            (may_see && gw_sees(&index->network->space->cells, trip->from, trip->to)))
            continue;
        for (size_t side = 0; side < 2; side++) {
            end *const at = &ends[2 * left + side];
            at->point = side ? trip->to : trip->from;
            at->page = pages[side];
            at->square = ends[2 * i + side].square;
            __builtin_prefetch(gw_flag_row(index->entry_squares, at->square) + at->page->entries.first / 8);
            at->other_cluster = pages[1 - side]->cluster;
            __builtin_prefetch(gw_flag_row(index->entry_flags, at->other_cluster) +
                               at->page->entries.first / 8);
        }
        pending[left++] = trip;
    }
    return left;
}

/* Makes a leg of each entry near the end that can lead to the other end's cluster. */
GW_FOR_EACH_CPU static bool list_legs(gw_lookup *lookup, const gw_index *index, end *at, gw_error *error) {
    const gw_range all = at->page->entries;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    if (!GW_RESERVE(lookup->legs, lookup->legs.count + all.end - all.first + 1, error))
        return false;
    const uint8_t *const row = gw_flag_row(index->entry_flags, at->other_cluster);
    const uint8_t *const near = gw_flag_row(index->entry_squares, at->square);
    const gw_entry **next = lookup->legs.items + lookup->legs.count;
    for (size_t first = all.first; first < all.end; first += GW_FLAGS_A_READ) {
        const gw_entry *const entries = index->entries + first;
        for (uint64_t bits =
                 gw_read_flags(row, first, all.end - first) & gw_read_flags(near, first, all.end - first);
             bits; bits &= bits - 1) {
            *next = entries + (unsigned)__builtin_ctzll(bits);
            __builtin_prefetch(*next++);
        }
    }
    at->legs = (gw_range){(uint32_t)lookup->legs.count, (uint32_t)(next - lookup->legs.items)};
    lookup->legs.count = at->legs.end;
    return true;
}

/* For an offset that lies on the limit's line. */
static bool within_reach(gw_point limit, gw_point offset) {
    const int64_t along = gw_dot(limit, offset);
    return along > 0 && along <= gw_dot(limit, limit) * GW_FINE;
}

static inline bool window_holds(gw_window window, gw_point offset) {
    const gw_point first = {window.first.x, window.first.y};
    const gw_point last = {window.last.x, window.last.y};
    const int64_t past_first = gw_cross(first, offset);
    const int64_t before_last = gw_cross(offset, last);
    const int64_t margin = GW_MIN(past_first, before_last);
    if (__builtin_expect(margin == 0, false))
        return (past_first || within_reach(first, offset)) && (before_last || within_reach(last, offset));
    return margin > 0;
}

/* Keeps the legs whose corners the end really sees. */
GW_FOR_EACH_CPU static void test_legs(const gw_lookup *lookup, const gw_index *index, end *at) {
    const gw_entry **const legs = lookup->legs.items;
    const gw_point point = at->point;
    const gw_range range = at->legs;
    const gw_labels labels = index->labels;
    const uint8_t *const row = gw_flag_row(index->label_flags, at->other_cluster);
    size_t kept = range.first;
    for (size_t i = range.first; i < range.end; i++) {
        const gw_entry *const entry = legs[i];
        __builtin_prefetch(row + gw_unpack_labels(&labels, entry->labels).first / 8);
        legs[kept] = entry;
        kept += window_holds(entry->window, gw_minus(point, gw_turn_point(entry->corner)));
    }
    at->legs.end = (uint32_t)kept;
}

/* One for each bit. It writes a stride at a time, past the last, since a loop that stops at the right one is
   a mispredicted branch, and that costs more. */
static inline ascent *add_ascents(ascent *next, uint64_t leg_cost, const uint64_t *labels, uint64_t bits) {
    ascent *const stop = next + __builtin_popcountll(bits);
    do {
#pragma GCC unroll 4
        for (int i = 0; i < STRIDE; i++, bits &= bits - 1) {
            *next = (ascent){leg_cost, labels + gw_lowest_flag(bits)};
            __builtin_prefetch(next++->label);
        }
    } while (bits);
    return stop;
}

/* Makes an ascent of each of the legs' labels that can lead to the other end's cluster. */
GW_FOR_EACH_CPU static bool list_ascents(gw_lookup *lookup, const gw_index *index, end *at, gw_error *error) {
    const size_t most = ((size_t)(at->legs.end - at->legs.first) << index->labels.count_bits) + STRIDE;
    if (!GW_RESERVE(lookup->ascents, lookup->ascents.count + most, error))
        return false;
    const gw_network network = *index->network;
    const gw_labels labels = index->labels;
    const gw_point point = at->point;
    const uint8_t *const row = gw_flag_row(index->label_flags, at->other_cluster);
    ascent *next = lookup->ascents.items + lookup->ascents.count;
    const gw_entry *const *const last = lookup->legs.items + at->legs.end;
    for (const gw_entry *const *leg = lookup->legs.items + at->legs.first; leg < last; leg++) {
        const int64_t cost = gw_line_cost(&network, gw_minus(point, gw_turn_point((*leg)->corner)));
        const gw_range taut = gw_unpack_labels(&labels, (*leg)->labels);
        size_t first = taut.first;
        do {
            next = add_ascents(next, (uint64_t)cost << network.corner_bits, labels.words + first,
                               gw_read_flags(row, first, taut.end - first));
            first += GW_FLAGS_A_READ;
        } while (first < taut.end);
    }
    at->ascents = (gw_range){(uint32_t)lookup->ascents.count, (uint32_t)(next - lookup->ascents.items)};
    lookup->ascents.count = at->ascents.end;
    return true;
}

static inline uint64_t cost_of(ascent way, uint64_t mask) {
    return way.leg_cost + (*way.label & ~mask);
}

/* Notes the cheapest ascent to each hub, with the low bits of its position where a label has its hub. */
static inline void scatter(uint64_t *by_hub, const ascent *ways, size_t count, uint64_t mask) {
    for (size_t i = 0; i < count; i++) {
        uint64_t *const best = &by_hub[*ways[i].label & mask];
        const uint64_t cost = cost_of(ways[i], mask) | (i & mask);
        *best = GW_MIN(*best, cost);
    }
}

/* The other end's ascent that makes the cheapest whole path; NULL if no hub is shared. */
static inline const ascent *gather(const uint64_t *by_hub, const ascent *ways, size_t count, uint64_t mask) {
    uint64_t best = GW_NO_LABEL;
    const ascent *winner = NULL;
    for (const ascent *way = ways; way < ways + count; way++) {
        const uint64_t cost = by_hub[*way->label & mask] + cost_of(*way, mask);
        winner = cost < best ? way : winner;
        best = GW_MIN(best, cost);
    }
    return winner;
}

/* Returns the cost of the cheapest path by the ends' ascents, and notes its trails; GW_NO_LABEL for none. */
GW_FOR_EACH_CPU static uint64_t meet_at_hub(const gw_lookup *lookup, const gw_index *index, end ends[2]) {
    const uint64_t mask = (UINT64_C(1) << index->network->corner_bits) - 1;
    const size_t lesser = size_of(ends[1].ascents) < size_of(ends[0].ascents);
    const gw_range other = ends[1 - lesser].ascents;
    const ascent *const ways = lookup->ascents.items + ends[lesser].ascents.first;
    const size_t count = size_of(ends[lesser].ascents);
    uint64_t *const by_hub = lookup->by_hub;
    scatter(by_hub, ways, count, mask);
    const ascent *const winner = gather(by_hub, lookup->ascents.items + other.first, size_of(other), mask);
    const uint64_t noted = winner ? by_hub[*winner->label & mask] : 0;
    for (size_t i = 0; i < count; i++)
        by_hub[*ways[i].label & mask] = GW_NO_LABEL;
    if (!winner)
        return GW_NO_LABEL;
    const ascent *match = ways + (noted & mask);
    while ((*match->label ^ *winner->label) & mask || cost_of(*match, mask) != (noted & ~mask))
        match += mask + 1;
    ends[lesser].trail = index->labels.trails + (match->label - index->labels.words);
    ends[1 - lesser].trail = index->labels.trails + (winner->label - index->labels.words);
    __builtin_prefetch(ends[0].trail);
    __builtin_prefetch(ends[1].trail);
    return (noted + cost_of(*winner, mask)) >> index->network->corner_bits;
}

/* The least that any path can cost if it turns at that leg's corner. */
static int64_t least_cost(const gw_index *index, const end ends[2], const gw_entry *leg) {
    const gw_point corner = gw_turn_point(leg->corner);
    return gw_line_cost(index->network, gw_minus(ends[0].point, corner)) +
           gw_line_cost(index->network, gw_minus(ends[1].point, corner));
}

/* Puts an end's most direct legs first, and leaves each leg's least cost in lookup->bounds. */
static void lead_with_best(const gw_lookup *lookup, const gw_index *index, const end ends[2],
                           gw_range range) {
    const gw_entry **const legs = lookup->legs.items;
    int64_t *const bounds = lookup->bounds.items;
    for (uint32_t i = range.first; i < range.end; i++) {
        const gw_entry *const leg = legs[i];
        const int64_t bound = least_cost(index, ends, leg);
        uint32_t hole = i;
        for (uint32_t before = GW_MIN(i, range.first + SCOUTS);
             before > range.first && bounds[before - 1] > bound; hole = --before) {
            legs[hole] = legs[before - 1];
            bounds[hole] = bounds[before - 1];
        }
        legs[hole] = leg;
        bounds[hole] = bound;
    }
}

/* Down a long aisle an end sees very many corners. A trial with the most direct few gives a path, and that
   rules out every leg that strays further than the path is long. */
static bool thin_legs(gw_lookup *lookup, const gw_index *index, end ends[2], gw_error *error) {
    if (!GW_RESERVE(lookup->bounds, lookup->legs.count, error))
        return false;
    end trial[2] = {ends[0], ends[1]};
    const size_t ascents = lookup->ascents.count;
    for (int side = 0; side < 2; side++) {
        lead_with_best(lookup, index, ends, ends[side].legs);
        trial[side].legs.end = GW_MIN(trial[side].legs.end, trial[side].legs.first + SCOUTS);
        if (!list_ascents(lookup, index, &trial[side], error))
            return false;
    }
    const uint64_t found = meet_at_hub(lookup, index, trial);
    lookup->ascents.count = ascents;
    for (int side = 0; side < 2; side++) {
        uint32_t kept = ends[side].legs.first;
        for (uint32_t i = kept; i < ends[side].legs.end; i++) {
            lookup->legs.items[kept] = lookup->legs.items[i];
            kept += (uint64_t)lookup->bounds.items[i] <= found;
        }
        ends[side].legs.end = kept;
    }
    return true;
}

static bool find_hub(const gw_lookup *lookup, const gw_index *index, gw_trip *trip, end ends[2],
                     gw_error *error) {
    trip->expanded = size_of(ends[0].legs) + size_of(ends[1].legs);
    trip->scanned = size_of(ends[0].ascents) + size_of(ends[1].ascents);
    return meet_at_hub(lookup, index, ends) != GW_NO_LABEL ||
           GW_FAIL(error, "the graph lacks edges that its cells call for; make it again with grid2graph");
}

static bool answer_group(gw_lookup *lookup, const gw_index *index, gw_trip *trips, size_t size,
                         gw_turns *turns, gw_error *error) {
    gw_trip *pending[GW_TRAIL_GROUP];
    end ends[2 * GW_TRAIL_GROUP];
    const size_t count = begin(index, trips, size, pending, ends);
    lookup->legs.count = lookup->ascents.count = 0;
    for (size_t i = 0; i < 2 * count; i++)
        if (!list_legs(lookup, index, &ends[i], error))
            return false;
    for (size_t i = 0; i < 2 * count; i++)
        test_legs(lookup, index, &ends[i]);
    size_t met = 0;
    for (size_t i = 0; i < count; i++) {
        end *const pair = &ends[2 * i];
        if ((size_of(pair[0].legs) + size_of(pair[1].legs) > MANY_LEGS &&
             !thin_legs(lookup, index, pair, error)) ||
            !list_ascents(lookup, index, &pair[0], error) || !list_ascents(lookup, index, &pair[1], error))
            return false;
        if (i + 1 < count && lookup->ascents.count < CACHED_ASCENTS)
            continue;
        for (; met <= i; met++)
            if (!find_hub(lookup, index, pending[met], &ends[2 * met], error))
                return false;
        lookup->ascents.count = 0;
    }
    uint32_t trails[2 * GW_TRAIL_GROUP];
    for (size_t i = 0; i < 2 * count; i++)
        trails[i] = *ends[i].trail;
    return gw_trace_paths(&index->labels, pending, trails, count, turns, error);
}

bool gw_look_up(gw_lookup *lookup, const gw_index *index, gw_trip *trips, size_t count, gw_turns *turns,
                gw_error *error) {
    if (!lookup->by_hub) {
        const size_t hubs = index->network->space->corners.count;
        if (!GW_NEW_TABLE(lookup->by_hub, hubs, error))
            return false;
        for (size_t hub = 0; hub < hubs; hub++)
            lookup->by_hub[hub] = GW_NO_LABEL;
    }
    for (size_t done = 0; done < count; done += GW_TRAIL_GROUP)
        if (!answer_group(lookup, index, trips + done, GW_MIN(count - done, GW_TRAIL_GROUP), turns, error))
            return false;
    return true;
}
