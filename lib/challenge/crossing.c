#include "challenge/run.h"

#include <string.h>

/* The least elements in a span of a girder bridge, and of any other; the least steps in a crossing, and in a
 * bounce. */
enum { GIRDER_ELEMENTS = 20, OTHER_ELEMENTS = 4, CROSSING_STEPS = 600, BOUNCE_STEPS = 40 };

/* Seconds. A damaged bridge must stand for WATCH after its last failure; a convoy may stall for as long. */
static const double LONGEST_STEP = 0.004, WATCH = 3, AFTERMATH = 6;

/* A pilot may wait longer, and take the vehicles over one by one at a crawl, in metres a second. */
static const double PILOT_WAIT = 30, CRAWL = 0.5;

/* The most element steps of one crossing, which take some minutes. */
static const double WORK_LIMIT = 2e10;

gw_crossing_settings gw_default_crossing(const gw_traffic *traffic) {
    return (gw_crossing_settings){.traffic = *traffic,
                                  .weight_factor = 1,
                                  .vehicle_count = 1,
                                  .gap = 15,
                                  .speed = 20,
                                  .damping = 0.02,
                                  .water = -INFINITY};
}

void gw_crossing_free(gw_crossing *crossing) {
    free(crossing->envelope);
    free(crossing->cues.items);
    free(crossing->history.columns.items);
    free(crossing->history.values.items);
    gw_scene_free(&crossing->scene);
    *crossing = (gw_crossing){0};
}

static void trial_free(gw_transit *trial) {
    void *const blocks[] = {trial->standing.loads.items,
                            trial->moving.loads.items,
                            trial->rest.nodes,
                            trial->ground.items,
                            trial->drivers,
                            trial->fragments.items,
                            trial->is_wet.items,
                            trial->watched,
                            trial->checkpoints.items,
                            trial->probes.items};
    for (size_t i = 0; i < GW_COUNT(blocks); i++)
        free(blocks[i]);
    gw_response_free(&trial->influence);
    gw_dynamics_close(&trial->dynamics);
    gw_analysis_close(&trial->analysis);
    gw_structure_free(&trial->structure);
    gw_world_free(&trial->world);
}

static void settle(gw_transit *trial, gw_crossing_outcome outcome) {
    trial->is_settled = true;
    trial->result->outcome = outcome;
    trial->result->time = trial->time;
    trial->result->failure_count = trial->failure_count;
    /* Damping stands for losses inside the structure, and would only slow its fall. */
    trial->dynamics.damping *= outcome != GW_COLLAPSED;
}

/* Mass is lumped at the nodes, so a span needs enough of them to vibrate as it should. */
static int count_pieces(const gw_bridge *bridge) {
    const gw_deck *const deck = &bridge->deck;
    size_t posts = 0;
    size_t fewest = SIZE_MAX;
    for (const gw_track *track = deck->tracks.items; track < deck->tracks.items + deck->tracks.count;
         track++) {
        size_t supports = 0;
        for (size_t i = 0; i < track->posts.count; i++)
            supports += gw_is_held(&bridge->structure.nodes.items[track->posts.items[i].node], GW_UZ);
        posts += track->posts.count;
        fewest = GW_MIN(fewest, (track->posts.count - 1) / (GW_MAX(supports, 2) - 1));
    }
    const bool is_girder = posts >= bridge->structure.nodes.count;
    const size_t wanted = is_girder && deck->tracks.count == 1 ? GIRDER_ELEMENTS
                          : is_girder                          ? GIRDER_ELEMENTS / 3
                                                               : OTHER_ELEMENTS;
    const size_t pieces = (wanted - 1) / GW_MAX(fewest, 1) + 1;
    return (int)(pieces > 1 ? pieces + pieces % 2 : 1);
}

static bool sags_further(const gw_transit *trial, const gw_dynamics *state, double share) {
    const double limit = share * gw_structure_size(&trial->structure);
    for (size_t i = 0; i < trial->analysis.mesh.node_count; i++)
        if (!(gw_vec3_length(state->nodes[i].shift) < limit))
            return true;
    return false;
}

static bool stand_bridge(gw_transit *trial, gw_error *error) {
    gw_analysis_options options = gw_static_options(trial->bridge);
    options.pieces = options.pieces ? options.pieces : count_pieces(trial->bridge);
    if (!gw_analysis_open(&trial->analysis, &trial->structure, options, error) ||
        !gw_equilibrate(&trial->analysis, &trial->standing, &trial->influence, error))
        return false;
    if (!gw_find_gauge(trial, error)) {
        trial->analysis.fault = trial->influence.is_mechanism ? GW_MECHANISM : GW_NO_FAULT;
        return false;
    }
    if (!gw_dynamics_open(&trial->dynamics, &trial->structure, &trial->analysis, &trial->standing, error))
        return false;
    if (sags_further(trial, &trial->dynamics, 0.1)) {
        trial->analysis.fault = GW_UNSTABLE;
        return GW_FAIL(error, "it sags by more than a tenth of its size under its own weight");
    }
    trial->rest = trial->dynamics;
    if (!GW_NEW(trial->rest.nodes, trial->analysis.mesh.node_count, error))
        return false;
    memcpy(trial->rest.nodes, trial->dynamics.nodes,
           trial->analysis.mesh.node_count * sizeof *trial->rest.nodes);
    return GW_NEW(trial->result->envelope, trial->structure.members.count, error) &&
           gw_watch_members(trial, error);
}

/* A wheel's spring is held for a step, which feeds the vibration of a light deck unless the step is short. */
static double step_for_springs(const gw_transit *trial) {
    const gw_deck *const deck = &trial->bridge->deck;
    const gw_vehicle *const vehicle = &trial->drivers[0].vehicle;
    double stiffest = 0;
    double lightest = INFINITY;
    for (int i = 0; i < vehicle->wheel_count; i++)
        stiffest = fmax(stiffest, vehicle->wheels[i].stiffness);
    for (const gw_track *track = deck->tracks.items; track < deck->tracks.items + deck->tracks.count; track++)
        for (size_t i = 0; i < track->posts.count; i++)
            lightest = fmin(lightest, trial->dynamics.nodes[track->posts.items[i].node].mass);
    const double squared = lightest * trial->newtons / trial->metres / stiffest;
    return fmin(fmax(4 * squared, 0.999 * trial->dynamics.longest_step), sqrt(squared) / 4);
}

static bool choose_step(gw_transit *trial, gw_error *error) {
    const gw_crossing_settings *const settings = trial->settings;
    double rate = 0;
    if (!gw_find_bounce(trial, &rate, error))
        return false;
    trial->dynamics.damping = 2 * settings->damping * rate;
    trial->result->frequency = rate > 0 ? rate / (2 * GW_PI) : NAN;
    trial->step = fmin(trial->step, trial->duration / CROSSING_STEPS);
    trial->step = rate > 0 ? fmin(trial->step, 2 * GW_PI / rate / BOUNCE_STEPS) : trial->step;
    trial->step = settings->is_massless ? trial->step : fmin(trial->step, step_for_springs(trial));
    trial->result->step = trial->step / (floor(trial->step / trial->dynamics.longest_step) + 1);
    const double longest = WORK_LIMIT * trial->result->step / (double)(trial->analysis.mesh.link_count + 10);
    trial->time_limit = settings->time_limit > 0 ? settings->time_limit : 10 * trial->duration + 60;
    if (settings->pilot && settings->time_limit <= 0)
        trial->time_limit =
            fmin(trial->time_limit + settings->vehicle_count * (trial->goal - trial->start) / CRAWL, longest);
    return trial->duration < longest ||
           GW_FAIL(error,
                   "%.3g s in steps of %.2g s would take too long; drive faster, or lengthen the shortest "
                   "members",
                   trial->duration, trial->result->step);
}

static bool set_up(gw_transit *trial, gw_error *error) {
    const gw_crossing_settings *const settings = trial->settings;
    trial->world.gravity.z = -GW_STANDARD_GRAVITY;
    if (!gw_structure_copy(&trial->structure, &trial->bridge->structure, error) ||
        !gw_add_permanent(&trial->standing, trial->bridge, error) || !gw_start_history(trial, error) ||
        !gw_lay_ground(trial, error) || !gw_line_up(trial, error) || !gw_list_fragments(trial, error))
        return false;
    const double distance = trial->goal - trial->start + gw_convoy_length(trial);
    trial->duration = settings->speed > 0 ? distance / settings->speed : sqrt(distance);
    if (stand_bridge(trial, error))
        return choose_step(trial, error);
    if (trial->analysis.fault == GW_NO_FAULT)
        return false;
    trial->has_fallen = true;
    trial->result->cause = *error;
    settle(trial, GW_COLLAPSED);
    return true;
}

static bool is_deck_down(const gw_transit *trial) {
    const double length = trial->bridge->deck.length * trial->metres;
    const double limit = trial->failure_count ? fmin(length / 20, 2) : length / 10;
    for (size_t i = trial->structure.members.count; i < trial->fragments.count; i++) {
        const gw_post *const post = trial->fragments.items[i].post;
        if (gw_is_stretch_lost(trial, post) || !(fabs(gw_node_moved(trial, post[0].node).z) < limit) ||
            !(fabs(gw_node_moved(trial, post[1].node).z) < limit))
            return true;
    }
    return false;
}

static const char *first_failure(const gw_transit *trial) {
    return trial->structure.members.items[trial->result->peak_member].name;
}

typedef struct {
    double furthest, since; /* that the convoy has come, and when */
    double arrival;         /* at the goal; 0 until then */
    double account, most_energy, most_error;
} progress;

static double tail_of(const gw_driver *driver) {
    return driver->front - driver->treads[driver->tread_count - 1].behind;
}

/* Under a pilot, the last vehicle may wait while others cross. */
static double headway(const gw_transit *trial) {
    const int count = trial->settings->vehicle_count;
    double sum = tail_of(&trial->drivers[count - 1]);
    for (int i = 0; trial->settings->pilot && i < count - 1; i++)
        sum += fmin(tail_of(&trial->drivers[i]), trial->goal);
    return sum;
}

/* The number, from 1, of a vehicle that its pilot has run into the one ahead; or 0. */
static int find_crash(const gw_transit *trial) {
    for (int i = 1; trial->settings->pilot && i < trial->settings->vehicle_count; i++)
        if (trial->drivers[i].front > tail_of(&trial->drivers[i - 1]))
            return i + 1;
    return 0;
}

static void judge(gw_transit *trial, progress *so_far) {
    const gw_crossing_settings *const settings = trial->settings;
    const double tail = tail_of(&trial->drivers[settings->vehicle_count - 1]);
    const double limit = trial->time_limit;
    gw_error *const cause = &trial->result->cause;
    bool is_sunk = false;
    for (int i = 0; i < settings->vehicle_count; i++)
        is_sunk |= trial->is_wet.items[trial->drivers[i].vehicle.body];
    if (headway(trial) > so_far->furthest + 1e-3) {
        so_far->furthest = headway(trial);
        so_far->since = trial->time;
    }
    if (so_far->arrival == 0 && tail >= trial->goal)
        so_far->arrival = trial->time;
    if (is_deck_down(trial)) {
        settle(trial, GW_COLLAPSED);
        if (trial->failure_count)
            GW_FAIL(cause, "member %s failed in %s %s", first_failure(trial),
                    gw_check_name(trial->result->peak_check),
                    trial->result->peak_time > 0 ? "under the traffic" : "under the bridge's own weight");
        else
            GW_FAIL(cause, "the deck gave way, though no member failed");
    } else if (so_far->arrival > 0 && !is_sunk) {
        if (!trial->failure_count || trial->time > trial->last_failure + WATCH) {
            settle(trial, GW_CROSSED);
            trial->result->time = so_far->arrival;
        }
    } else if (find_crash(trial)) {
        settle(trial, GW_STUCK);
        GW_FAIL(cause, "vehicle %d ran into the one ahead", find_crash(trial));
    } else if (is_sunk || trial->time > fmin(limit, so_far->since + (settings->pilot ? PILOT_WAIT : WATCH))) {
        settle(trial, GW_STUCK);
        GW_FAIL(cause, "%s",
                is_sunk               ? "the vehicle fell into the water"
                : trial->time > limit ? "the time ran out"
                                      : "the vehicle came no further");
    }
}

/* The error is set against the most that the wheels store in the bridge, or the work of its fall. */
static void measure(gw_transit *trial, progress *so_far) {
    gw_crossing *const result = trial->result;
    const double joules = trial->newtons * trial->metres;
    double stored = 0;
    for (int number = 0; number < trial->settings->vehicle_count; number++)
        for (int i = 0; i < trial->drivers[number].tread_count; i++)
            stored += trial->drivers[number].treads[i].load * fabs(trial->drivers[number].treads[i].drop) / 2;
    so_far->most_energy =
        fmax(so_far->most_energy, trial->failure_count ? fabs(trial->dynamics.work) * joules : stored);
    so_far->most_error =
        fmax(so_far->most_error, fabs(gw_energy_account(&trial->dynamics) - so_far->account) * joules);
    if (!trial->is_settled)
        result->energy_error = so_far->most_energy > 0 ? so_far->most_error / so_far->most_energy : 0;
    trial->deflection =
        gw_is_stretch_lost(trial, trial->gauge.post) ? NAN : gw_deck_drop(trial, trial->gauge);
    trial->static_deflection = trial->failure_count ? NAN : gw_static_deflection(trial);
    if (!trial->failure_count) {
        result->deflection = fmax(result->deflection, trial->deflection);
        result->static_deflection = fmax(result->static_deflection, trial->static_deflection);
    }
}

static bool record(gw_transit *trial, bool is_last, gw_error *error) {
    const gw_crossing_settings *const settings = trial->settings;
    const bool is_news = is_last || (trial->failure_count && trial->last_failure == trial->time);
    return (!settings->wants_history || (trial->time < trial->next_row && !is_news) ||
            gw_add_history_row(trial, error)) &&
           (!settings->wants_scene || (trial->time < trial->next_frame && !is_last) ||
            gw_add_frame(trial, error));
}

static bool is_over(const gw_transit *trial) {
    return trial->is_settled && (!trial->settings->wants_aftermath || trial->result->outcome == GW_CROSSED ||
                                 trial->time > trial->result->time + AFTERMATH);
}

static bool advance(gw_transit *trial, gw_error *error) {
    /* Once the outcome is known, debris needs no fine steps. */
    trial->step = trial->is_settled ? fmax(trial->step, LONGEST_STEP / 4) : trial->step;
    if (!gw_consult_pilot(trial, error) || !gw_drive_convoy(trial, error))
        return false;
    trial->world.time = trial->time += trial->step;
    return trial->has_fallen ||
           (gw_load_deck(trial, error) && gw_dynamics_advance(&trial->dynamics, trial->step, error));
}

static bool run(gw_transit *trial, gw_error *error) {
    progress so_far = {
        .furthest = -INFINITY,
    };
    if (!trial->has_fallen) {
        so_far.account = gw_energy_account(&trial->dynamics);
        /* Under a very light load, the error is only the rounding of the dead load's energy. */
        so_far.most_energy = 1e-6 * so_far.account * trial->newtons * trial->metres;
    }
    for (;;) {
        if (!trial->has_fallen)
            measure(trial, &so_far);
        if ((!trial->has_fallen && !gw_check_members(trial, error)) || !gw_follow_debris(trial, error))
            return false;
        if (!trial->is_settled)
            judge(trial, &so_far);
        if (!record(trial, is_over(trial), error))
            return false;
        if (is_over(trial))
            return true;
        if (!advance(trial, error))
            return false;
    }
}

static bool check_settings(const gw_bridge *bridge, const gw_crossing_settings *settings, gw_error *error) {
    const gw_train *const train = settings->traffic.trains;
    if (bridge->deck.tracks.count == 0)
        return GW_FAIL(error, "this model has no deck to drive on; %s",
                       bridge->is_frame3dd ? "write it as a bridge file, with a track"
                                           : "add a line such as 'track A B C'");
    if (settings->traffic.train_count == 0 || train->count == 0)
        return GW_FAIL(error, "%s has no axles; choose a vehicle, such as hl93-truck",
                       settings->traffic.name);
    for (int axle = 0; axle < train->count; axle++)
        if (!(train->loads[axle] * settings->weight_factor > 0))
            return GW_FAIL(error, "every axle of %s needs a weight", settings->traffic.name);
    if (settings->vehicle_count < 1 || settings->vehicle_count > GW_CONVOY_LIMIT)
        return GW_FAIL(error, "a convoy has from 1 to %d vehicles", GW_CONVOY_LIMIT);
    if (settings->is_massless && settings->pilot)
        return GW_FAIL(error, "massless forces keep their speed, so they cannot have a driver");
    return !settings->is_massless || settings->speed > 0 ||
           GW_FAIL(error, "a massless force needs a speed above 0");
}

bool gw_run_crossing(gw_crossing *crossing, const gw_bridge *bridge, const gw_crossing_settings *settings,
                     gw_error *error) {
    GW_DEFER(trial_free)
    gw_transit trial = {.result = crossing,
                        .bridge = bridge,
                        .settings = settings,
                        .metres = bridge->units.metres,
                        .newtons = 1000 * bridge->units.kilonewtons,
                        .step = LONGEST_STEP,
                        .world = gw_new_world(),
                        .deflection = NAN,
                        .static_deflection = NAN};
    *crossing = (gw_crossing){.bridge = bridge,
                              .peak_member = UINT32_MAX,
                              .deflection = NAN,
                              .static_deflection = NAN,
                              .amplification = NAN,
                              .frequency = NAN,
                              .energy_error = NAN,
                              .step = NAN};
    if (!check_settings(bridge, settings, error) || !set_up(&trial, error) ||
        (settings->wants_scene && !gw_start_film(&trial, error)) || !run(&trial, error))
        return false;
    if (crossing->outcome == GW_CROSSED && !crossing->failure_count && crossing->static_deflection > 0)
        crossing->amplification = crossing->deflection / crossing->static_deflection;
    return true;
}
