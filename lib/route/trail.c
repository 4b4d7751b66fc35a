#include "route/trail.h"

#include <string.h>

/* A trail being followed. The start's is written forwards, and the goal's backwards. */
typedef struct {
    gw_turn *out;
    uint32_t step;
    int32_t stride;
} walker;

static inline void drop_if_straight(gw_trip *trip, gw_turn *turns, uint32_t at) {
    const gw_range range = trip->turns;
    if (at >= range.end || !gw_is_straight(at > range.first ? gw_turn_point(turns[at - 1]) : trip->from,
                                           gw_turn_point(turns[at]),
                                           at + 1 < range.end ? gw_turn_point(turns[at + 1]) : trip->to))
        return;
    memmove(turns + at, turns + at + 1, (range.end - at - 1) * sizeof *turns);
    trip->turns.end--;
}

/* All trails advance together, so that the wait for one step is spent on the others. */
static void follow_trails(const gw_trail_step *steps, walker *walkers, size_t count) {
    walker *walking[2 * GW_TRAIL_GROUP];
    for (size_t i = 0; i < count; i++)
        walking[i] = &walkers[i];
    while (count) {
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            walker *const one = walking[i];
            const gw_trail_step step = steps[one->step];
            *one->out = step.turn;
            one->out += one->stride;
            one->step = step.next;
            walking[kept] = one;
            kept += step.next != GW_NONE;
        }
        count = kept;
    }
}

/* Each trip has room for two of the longest trail, filled from both ends; the gap between is then closed. */
bool gw_trace_paths(const gw_labels *labels, gw_trip *const *trips, const uint32_t *trails, size_t count,
                    gw_turns *turns, gw_error *error) {
    const size_t room = 2 * (size_t)labels->longest_trail;
    if (!GW_RESERVE(*turns, turns->count + count * room, error))
        return false;
    walker walkers[2 * GW_TRAIL_GROUP];
    for (size_t i = 0; i < count; i++) {
        gw_turn *const first = turns->items + turns->count + i * room;
        walkers[2 * i] = (walker){first, trails[2 * i], 1};
        walkers[2 * i + 1] = (walker){first + room - 1, trails[2 * i + 1], -1};
    }
    follow_trails(labels->steps.items, walkers, 2 * count);
    for (size_t i = 0; i < count; i++, turns->count += room) {
        const gw_turn *const rest = walkers[2 * i + 1].out + 2;
        const uint32_t rest_count = (uint32_t)(turns->items + turns->count + room - rest);
        const uint32_t hub = (uint32_t)(walkers[2 * i].out - 1 - turns->items);
        memmove(walkers[2 * i].out, rest, rest_count * sizeof *rest);
        trips[i]->turns = (gw_range){(uint32_t)turns->count, hub + 1 + rest_count};
        /* A trail holds true turns, so only its ends can be straight. */
        drop_if_straight(trips[i], turns->items, hub + rest_count);
        drop_if_straight(trips[i], turns->items, hub);
        drop_if_straight(trips[i], turns->items, (uint32_t)turns->count);
    }
    return true;
}
