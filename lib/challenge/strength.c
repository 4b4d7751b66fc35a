#include "challenge/run.h"

/* A beam is checked at the ends of so many parts, or of its elements, and beside each point load. */
enum { LEAST_PARTS = 2, LOADED_PARTS = 4 };

/* Overloaded members break together if they come this near to the worst; the rest may yet be relieved. */
static const double NEAR_WORST = 0.95;

/* Of a member's length: far enough beside a load to lie clearly on one side. */
static const double BESIDE = 1e-9;

static bool add_checkpoint(gw_transit *trial, uint32_t member, double position, gw_error *error) {
    gw_checkpoint point = {.position = position};
    gw_lanes held[GW_EFFECTS];
    gw_forces_at(&trial->analysis, &trial->dynamics.held[GW_STANDING_LOADS], member, position, false, held);
    for (int effect = 0; effect < GW_EFFECTS; effect++)
        point.standing[effect] = held[effect][0];
    return GW_PUSH(trial->checkpoints, error, point);
}

static double beside(double position, int side, double length) {
    return fmin(fmax(position + side * BESIDE * length, BESIDE * length), (1 - BESIDE) * length);
}

static bool add_checkpoints(gw_transit *trial, uint32_t number, gw_error *error) {
    const gw_member *const member = &trial->structure.members.items[number];
    const gw_loads *const loads = &trial->standing.loads;
    const double length = gw_member_length(&trial->structure, member);
    const uint32_t elements =
        trial->analysis.first_element[number + 1] - trial->analysis.first_element[number];
    uint32_t parts = member->kind == GW_BEAM ? LEAST_PARTS : 1;
    for (size_t i = 0; trial->watched[number].is_loaded && i < loads->count; i++) {
        const gw_load *const load = &loads->items[i];
        parts = LOADED_PARTS;
        if (load->kind == GW_POINT_LOAD && load->target == number &&
            !(add_checkpoint(trial, number, beside(load->from, -1, length), error) &&
              add_checkpoint(trial, number, beside(load->from, 1, length), error)))
            return false;
    }
    parts = GW_MAX(parts, elements);
    for (uint32_t i = 0; i <= parts; i++)
        if (!add_checkpoint(trial, number, beside(length * i / parts, 0, length), error))
            return false;
    return true;
}

static void mark_loaded(const gw_transit *trial, const gw_loads *loads) {
    for (size_t i = 0; i < loads->count; i++)
        if (loads->items[i].kind == GW_POINT_LOAD || loads->items[i].kind == GW_SPREAD_LOAD)
            trial->watched[loads->items[i].target].is_loaded = true;
}

static void set_capacity(gw_watched_member *member, gw_capacity capacity) {
    const double limits[] = {
        fmin(capacity.tension, capacity.compression > 0 ? capacity.compression : INFINITY),
        capacity.shear[0],
        capacity.shear[1],
        capacity.torque,
        capacity.moment[0],
        capacity.moment[1]};
    member->capacity = capacity;
    for (int effect = 0; capacity.is_rated && effect < GW_EFFECTS; effect++)
        member->inverse[effect] = 1 / limits[effect];
    member->inverse_euler = capacity.is_rated ? 1 / fmin(capacity.euler[0], capacity.euler[1]) : 0;
}

bool gw_watch_members(gw_transit *trial, gw_error *error) {
    const size_t count = trial->structure.members.count;
    const bool bows = gw_follows_bowing(gw_static_options(trial->bridge));
    if (!GW_NEW(trial->watched, count, error))
        return false;
    mark_loaded(trial, &trial->standing.loads);
    for (uint32_t i = 0; i < count; i++) {
        gw_watched_member *const member = &trial->watched[i];
        set_capacity(member, gw_capacity_of(trial->bridge, i, NULL, trial->settings->curve, bows));
        member->first = trial->checkpoints.count;
        if (!add_checkpoints(trial, i, error))
            return false;
        member->end = trial->checkpoints.count;
        member->is_loaded = false;
        for (int effect = 0; effect < GW_EFFECTS; effect++) {
            trial->result->envelope[i].at[effect][0] = INFINITY;
            trial->result->envelope[i].at[effect][1] = -INFINITY;
        }
    }
    return true;
}

/* The plain sum of the forces' shares, magnified, is never below the utilisation, and spares most checks. */
static inline void check_forces(gw_transit *trial, uint32_t number, const double forces[GW_EFFECTS]) {
    gw_watched_member *const member = &trial->watched[number];
    double sum = 0;
    for (int effect = 0; effect < GW_EFFECTS; effect++)
        sum += fabs(forces[effect]) * member->inverse[effect];
    for (int effect = 0; !trial->failure_count && effect < GW_EFFECTS; effect++) {
        double *const range = trial->result->envelope[number].at[effect];
        range[0] = GW_MIN(range[0], forces[effect]);
        range[1] = GW_MAX(range[1], forces[effect]);
    }
    if (sum <= GW_MIN(trial->use, 1) * (1 + GW_MIN(forces[GW_AXIAL], 0) * member->inverse_euler))
        return;
    const gw_utilisation use = gw_use_of_forces(&member->capacity, forces);
    if (use.most > member->use) {
        member->use = use.most;
        member->check = use.check;
    }
    if (use.most > trial->use) {
        trial->use = use.most;
        trial->most_used = number;
    }
}

static void check_loaded_point(gw_transit *trial, uint32_t number, double position) {
    double forces[GW_EFFECTS];
    gw_dynamic_forces(&trial->dynamics, number, position, false, forces);
    check_forces(trial, number, forces);
}

static void check_member(gw_transit *trial, uint32_t number) {
    gw_watched_member *const member = &trial->watched[number];
    const gw_checkpoint *const points = trial->checkpoints.items;
    member->use = 0;
    if (trial->structure.members.items[number].is_removed)
        return;
    for (const gw_checkpoint *point = points + member->first; point < points + member->end; point++) {
        if (member->is_loaded) {
            check_loaded_point(trial, number, point->position);
            continue;
        }
        double forces[GW_EFFECTS];
        gw_moving_forces(&trial->dynamics, number, point->position, forces);
        for (int effect = 0; effect < GW_EFFECTS; effect++)
            forces[effect] += point->standing[effect];
        check_forces(trial, number, forces);
    }
    member->is_loaded = false;
}

static void find_uses(gw_transit *trial) {
    const uint32_t count = (uint32_t)trial->structure.members.count;
    const uint32_t first = trial->most_used;
    const gw_loads *const loads = &trial->moving.loads;
    trial->use = 0;
    mark_loaded(trial, loads);
    for (uint32_t i = first; i < first + count; i++)
        check_member(trial, i < count ? i : i - count);
    for (const gw_load *load = loads->items; load && load < loads->items + loads->count; load++)
        for (int side = -1; load->kind == GW_POINT_LOAD && side <= 1; side += 2) {
            const double length =
                gw_member_length(&trial->structure, &trial->structure.members.items[load->target]);
            check_loaded_point(trial, load->target, beside(load->from, side, length));
        }
}

static bool break_member(gw_transit *trial, uint32_t member, gw_error *error) {
    trial->failure_count++;
    trial->last_failure = trial->time;
    return gw_release_member(trial, member, GW_MEMBER_FAILED, error);
}

bool gw_check_members(gw_transit *trial, gw_error *error) {
    gw_crossing *const result = trial->result;
    find_uses(trial);
    if (!trial->failure_count && trial->use > result->peak_utilisation) {
        result->peak_utilisation = trial->use;
        result->peak_member = trial->most_used;
        result->peak_check = trial->watched[trial->most_used].check;
        result->peak_time = trial->time;
    }
    if (trial->use <= 1 || trial->settings->is_unbreakable)
        return true;
    if (!break_member(trial, trial->most_used, error))
        return false;
    for (uint32_t i = 0; i < trial->structure.members.count; i++)
        if (i != trial->most_used && trial->watched[i].use > fmax(1, NEAR_WORST * trial->use) &&
            !break_member(trial, i, error))
            return false;
    return true;
}
