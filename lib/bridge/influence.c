#include "bridge/influence.h"

#include "base/threads.h"

#include <string.h>

/* Stations closer than this share of the deck are one. */
static const double SAME_STATION = 1e-12;

typedef struct {
    const gw_influence *influence;
    const gw_load *loads;
} solving;

static bool respond_to_some(void *context, size_t task, int worker, gw_error *error) {
    (void)worker;
    const solving *const job = context;
    const int count = (int)GW_MIN(job->influence->load_count - task * GW_LANES, GW_LANES);
    gw_load loads[GW_LANES];
    gw_load_case cases[GW_LANES];
    for (int lane = 0; lane < count; lane++) {
        loads[lane] = job->loads[task * GW_LANES + (size_t)lane];
        cases[lane] = (gw_load_case){.loads = {&loads[lane], 1, 1}};
    }
    gw_response *const response = &job->influence->responses[task];
    const bool is_solved = gw_respond(job->influence->analysis, cases, count, response, error);
    free(response->unbalanced);
    response->unbalanced = NULL;
    return is_solved;
}

static bool is_on_beam(const gw_influence *influence, const gw_post *post) {
    return post->beam != GW_NO_BEAM && !influence->analysis->structure->members.items[post->beam].is_removed;
}

/* Where a beam's flexible length starts or ends, as the analysis has it. */
static double face_of(const gw_analysis *analysis, uint32_t beam, bool is_last) {
    const gw_element *const element = &analysis->elements[analysis->first_element[beam + is_last] - is_last];
    return element->start + (is_last ? element->length : 0);
}

static double station_on_beam(const gw_structure *structure, const gw_post *post, double position) {
    const double part = position / gw_member_length(structure, &structure->members.items[post->beam]);
    return post[0].station + (post[1].station - post[0].station) * (post->is_reversed ? 1 - part : part);
}

static double place_of_third(const gw_influence *influence, const gw_track_reach *reach, int third) {
    return gw_place_on_beam(influence->analysis->structure, reach->post,
                            reach->from + (reach->to - reach->from) * third / 3);
}

static bool add_beam_load(gw_loads *loads, const gw_post *post, double at, gw_error *error) {
    return GW_PUSH(*loads, error,
                   (gw_load){.kind = GW_POINT_LOAD, .target = post->beam, .value.z = -1, .from = at});
}

/* The load at a face stands just on the rigid end, so that like one on a node it is outside any gauge. */
static bool add_rigid_end(gw_influence *influence, gw_track_reach reach, bool is_last, gw_loads *loads,
                          gw_error *error) {
    const double face = face_of(influence->analysis, reach.post->beam, is_last);
    return GW_PUSH(influence->reaches, error, reach) &&
           add_beam_load(loads, reach.post, nextafter(face, is_last ? INFINITY : 0), error);
}

/* The reaches from a post to the next, and the loads between the two. */
static bool list_bay(gw_influence *influence, const gw_post *post, gw_loads *loads, gw_error *error) {
    const gw_structure *const structure = influence->analysis->structure;
    gw_track_reach middle = {post, post[0].station, post[1].station, is_on_beam(influence, post)};
    if (!middle.bends)
        return GW_PUSH(influence->reaches, error, middle);
    double *const ends[] = {&middle.from, &middle.to};
    for (int end = 0; end < 2; end++) {
        const bool is_last = end != post->is_reversed;
        if (structure->members.items[post->beam].offsets[is_last] >
            1e3 * SAME_STATION * influence->deck->length)
            *ends[end] = station_on_beam(structure, post, face_of(influence->analysis, post->beam, is_last));
    }
    const gw_track_reach before = {post, post[0].station, middle.from, false};
    const gw_track_reach after = {post, middle.to, post[1].station, false};
    return (before.to == before.from || add_rigid_end(influence, before, post->is_reversed, loads, error)) &&
           GW_PUSH(influence->reaches, error, middle) &&
           add_beam_load(loads, post, place_of_third(influence, &middle, 1), error) &&
           add_beam_load(loads, post, place_of_third(influence, &middle, 2), error) &&
           (after.to == after.from || add_rigid_end(influence, after, !post->is_reversed, loads, error));
}

static bool list_loads(gw_influence *influence, size_t number, gw_loads *loads, gw_error *error) {
    const gw_track *const track = &influence->deck->tracks.items[number];
    const gw_post *const last = track->posts.items + track->posts.count - 1;
    influence->first_load[number] = loads->count;
    for (const gw_post *post = track->posts.items; post <= last; post++)
        if (!GW_PUSH(*loads, error, (gw_load){.target = post->node, .value.z = -1}) ||
            (post < last && !list_bay(influence, post, loads, error)))
            return false;
    influence->first_reach[number + 1] = influence->reaches.count;
    for (size_t i = influence->first_reach[number]; i < influence->reaches.count; i++)
        if (!GW_PUSH(influence->stations, error, influence->reaches.items[i].from))
            return false;
    return GW_PUSH(influence->stations, error, last->station);
}

static int rising(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Sorts stations, and returns how many differ. */
static size_t sort_stations(double *stations, size_t count, const gw_deck *deck) {
    size_t kept = 0;
    qsort(stations, count, sizeof *stations, rising);
    for (size_t i = 0; i < count; i++)
        if (!kept || stations[i] - stations[kept - 1] > SAME_STATION * deck->length)
            stations[kept++] = stations[i];
    return kept;
}

bool gw_influence_build(gw_influence *influence, const gw_analysis *analysis, const gw_deck *deck,
                        int threads, gw_error *error) {
    const double memory_limit = 4e9;
    *influence = (gw_influence){.analysis = analysis, .deck = deck};
    GW_SCOPED gw_loads loads = {0};
    if (deck->tracks.count == 0)
        return GW_FAIL(error, "a moving load needs a deck, and this model has none");
    for (size_t track = 0; track < deck->tracks.count; track++)
        if (!list_loads(influence, track, &loads, error))
            return false;
    if ((double)loads.count * (double)analysis->mesh.node_count * GW_FREEDOMS * sizeof(double) > memory_limit)
        return GW_FAIL(error, "the influence lines of this deck would take over 4 GB; give it fewer nodes");
    influence->stations.count = sort_stations(influence->stations.items, influence->stations.count, deck);
    for (uint32_t node = 0; node < analysis->structure->nodes.count; node++)
        if (gw_is_support(&analysis->structure->nodes.items[node]) &&
            !GW_PUSH(influence->supports, error, node))
            return false;
    const size_t blocks = (loads.count + GW_LANES - 1) / GW_LANES;
    if (!GW_NEW(influence->responses, blocks, error))
        return false;
    influence->load_count = loads.count;
    return gw_run_tasks(threads, blocks, respond_to_some, &(solving){influence, loads.items}, error);
}

void gw_influence_free(gw_influence *influence) {
    for (size_t i = 0; i * GW_LANES < influence->load_count; i++)
        gw_response_free(&influence->responses[i]);
    free(influence->responses);
    free(influence->reaches.items);
    free(influence->stations.items);
    free(influence->supports.items);
    *influence = (gw_influence){0};
}

void gw_lines_free(gw_lines *lines) {
    free(lines->breaks.items);
    free(lines->cubics.items);
    free(lines->samples.items);
    *lines = (gw_lines){0};
}

/* What the supports before a cut give it: shear, and moment about the deck's level. */
static void read_cut(const gw_influence *influence, const gw_response *response, const gw_gauge *gauge,
                     gw_lanes readings[GW_EFFECTS]) {
    const gw_deck *const deck = influence->deck;
    readings[GW_SHEAR_Z] = readings[GW_MOMENT_Y] = (gw_lanes){0};
    for (size_t i = 0; i < influence->supports.count; i++) {
        const gw_vec3 at = influence->analysis->structure->nodes.items[influence->supports.items[i]].at;
        const gw_lanes *const reaction =
            response->reactions + (size_t)influence->supports.items[i] * GW_FREEDOMS;
        const double arm = gauge->position - gw_station_of(deck, at);
        if (arm < (gauge->is_after ? -SAME_STATION : SAME_STATION) * deck->length)
            continue;
        readings[GW_SHEAR_Z] += reaction[GW_UZ];
        readings[GW_MOMENT_Y] += reaction[GW_UZ] * arm +
                                 (reaction[GW_UX] * deck->forwards.x + reaction[GW_UY] * deck->forwards.y) *
                                     (at.z - deck->origin.z) +
                                 (reaction[GW_RY] * deck->forwards.x - reaction[GW_RX] * deck->forwards.y);
    }
}

/* At the far side of a rigid end it is the node that is wanted, and not the face. */
static void read_shift(const gw_analysis *analysis, const gw_response *response, const gw_gauge *gauge,
                       gw_lanes readings[GW_EFFECTS]) {
    const gw_member *const member = &analysis->structure->members.items[gauge->target];
    const int end = gauge->position > 0;
    if (member->offsets[end] > 0 && gauge->position == end * gw_member_length(analysis->structure, member))
        memcpy(readings, response->displacements + (size_t)member->ends[end] * GW_FREEDOMS,
               3 * sizeof *readings);
    else
        gw_shift_at(analysis, response, gauge->target, gauge->position, readings);
}

static void read_point(const gw_influence *influence, const gw_response *response, const gw_gauge *gauge,
                       gw_lanes readings[GW_EFFECTS]) {
    if (gauge->kind == GW_FORCE_GAUGE)
        gw_forces_at(influence->analysis, response, gauge->target, gauge->position, true, readings);
    else if (gauge->kind == GW_SHIFT_GAUGE)
        read_shift(influence->analysis, response, gauge, readings);
    else if (gauge->kind == GW_CUT_GAUGE)
        read_cut(influence, response, gauge, readings);
    for (size_t freedom = 0; gauge->kind == GW_REACTION_GAUGE && freedom < GW_FREEDOMS; freedom++)
        readings[freedom] = response->reactions[(size_t)gauge->target * GW_FREEDOMS + freedom];
}

static bool is_same_point(const gw_gauge *a, const gw_gauge *b) {
    return a->kind == b->kind && a->target == b->target && a->position == b->position &&
           a->is_after == b->is_after;
}

/* Turns the lanes from loads to gauges. */
static void take_samples(const gw_lines *lines, const gw_influence *influence, const gw_gauge *gauges,
                         int count) {
    for (size_t block = 0; block * GW_LANES < influence->load_count; block++) {
        gw_lanes readings[GW_EFFECTS];
        for (int lane = 0; lane < GW_LANES; lane++) {
            if (lane < count && (!lane || !is_same_point(&gauges[lane], &gauges[lane - 1])))
                read_point(influence, &influence->responses[block], &gauges[lane], readings);
            gw_lanes values = {0};
            if (lane < count)
                values = readings[gauges[lane].what] * gauges[lane].sign;
            for (size_t load = 0; load < GW_LANES; load++)
                lines->samples.items[block * GW_LANES + load][lane] = values[load];
        }
    }
}

/* What a load adds by standing on one hand of a gauge: a cubic in its station less the gauge's. */
typedef struct {
    double station;
    double terms[4];
    double hand; /* -1: before the gauge; 1: after it; 0: it adds nothing on this stretch of track */
} step;

static step step_on_beam(const gw_influence *influence, const gw_post *post, const gw_gauge *gauge) {
    const gw_element *const element =
        &influence->analysis->elements[influence->analysis->first_element[post->beam]];
    const gw_member *const member = &influence->analysis->structure->members.items[post->beam];
    /* A gauge on a rigid end reads its face. */
    const double last = gw_member_length(influence->analysis->structure, member) - member->offsets[1];
    const double position = GW_MIN(GW_MAX(gauge->position, member->offsets[0]), last);
    const double run = post[1].station - post[0].station;
    step jump = {.station = station_on_beam(influence->analysis->structure, post, position),
                 .hand = post->is_reversed ? 1 : -1};
    /* The load's distance before the gauge, along the beam, for each unit of station. */
    const double arm = jump.hand * gw_member_length(influence->analysis->structure, member) / run;
    for (int axis = 0; axis < 3; axis++) {
        const double force = -element->axes[axis][2] * gauge->sign;
        const gw_profile *const profile = &member->profile;
        if (gauge->kind == GW_FORCE_GAUGE) {
            jump.terms[0] += gauge->what == axis ? (axis ? force : -force) : 0;
            jump.terms[1] += axis && gauge->what == GW_MOMENT_Z + 1 - axis ? force * arm : 0;
        } else if (axis == 0) {
            jump.terms[1] -=
                element->axes[0][gauge->what] * force * arm / (profile->elasticity * profile->area);
        } else {
            const double bend = element->axes[axis][gauge->what] * force /
                                (profile->elasticity * (axis == 2 ? profile->inertia_y : profile->inertia_z));
            jump.terms[1] -=
                bend * arm * element->planes[axis - 1].shear_ratio * element->length * element->length / 12;
            jump.terms[3] += bend * arm * arm * arm / 6;
        }
    }
    return jump;
}

static inline bool is_stepped(const gw_track_reach *reach, const gw_gauge *gauge) {
    return gauge->kind == GW_CUT_GAUGE ||
           (gauge->kind != GW_REACTION_GAUGE && reach->bends && gauge->target == reach->post->beam);
}

static step step_of(const gw_influence *influence, const gw_post *post, const gw_gauge *gauge) {
    if (gauge->kind != GW_CUT_GAUGE)
        return step_on_beam(influence, post, gauge);
    return (step){
        gauge->position,
        {gauge->what == GW_SHEAR_Z ? -gauge->sign : 0, gauge->what == GW_MOMENT_Y ? gauge->sign : 0},
        -1};
}

static double step_at(const step *jump, double station) {
    const double along = station - jump->station;
    return jump->terms[0] + along * (jump->terms[1] + along * along * jump->terms[3]);
}

/* The cubic through the samples of a reach, less any step, which a cut's samples never hold. */
static inline void fit(const gw_influence *influence, const gw_track_reach *reach, const gw_lanes *samples,
                       const gw_gauge *gauges, int count, gw_cubic *cubic) {
    const gw_post *const post = reach->post;
    const double run = reach->to - reach->from;
    *cubic = (gw_cubic){{samples[0], (samples[1] - samples[0]) / run}};
    if (!reach->bends)
        return;
    gw_lanes values[4] = {samples[0], samples[1], samples[2], samples[3]};
    for (int lane = 0; lane < count; lane++) {
        if (gauges[lane].kind == GW_CUT_GAUGE || !is_stepped(reach, &gauges[lane]))
            continue;
        const step jump = step_on_beam(influence, post, &gauges[lane]);
        for (int third = 0; third < 4; third++) {
            const double station = reach->from + run * third / 3;
            const int from_start = post->is_reversed ? 3 - third : third;
            if (from_start == 0 ||
                (from_start < 3 && place_of_third(influence, reach, third) <= gauges[lane].position))
                values[third][lane] -= step_at(&jump, station);
        }
    }
    cubic->terms[0] = values[0];
    cubic->terms[1] = (values[3] - 4.5 * values[2] + 9 * values[1] - 5.5 * values[0]) / run;
    cubic->terms[2] = (9 * values[0] - 22.5 * values[1] + 18 * values[2] - 4.5 * values[3]) / (run * run);
    cubic->terms[3] = (4.5 * (values[3] - values[0]) + 13.5 * (values[1] - values[2])) / (run * run * run);
}

static inline void move_start(const gw_cubic *cubic, double by, gw_cubic *moved) {
    const gw_lanes *const terms = cubic->terms;
    *moved = (gw_cubic){{terms[0] + by * (terms[1] + by * (terms[2] + by * terms[3])),
                         terms[1] + by * (2 * terms[2] + 3 * by * terms[3]), terms[2] + 3 * by * terms[3],
                         terms[3]}};
}

static void add_steps(const gw_influence *influence, const gw_track_reach *reach, const gw_gauge *gauges,
                      int count, const double ends[2], gw_cubic *cubic) {
    for (int lane = 0; lane < count; lane++) {
        if (!is_stepped(reach, &gauges[lane]))
            continue;
        const step jump = step_of(influence, reach->post, &gauges[lane]);
        const double by = ends[0] - jump.station;
        if (((ends[0] + ends[1]) / 2 - jump.station) * jump.hand <= 0)
            continue;
        cubic->terms[0][lane] += step_at(&jump, ends[0]);
        cubic->terms[1][lane] += jump.terms[1] + 3 * by * by * jump.terms[3];
        cubic->terms[2][lane] += 3 * by * jump.terms[3];
        cubic->terms[3][lane] += jump.terms[3];
    }
}

GW_FOR_EACH_WIDTH static void trace_track(const gw_lines *lines, const gw_influence *influence, size_t number,
                                          const gw_gauge *gauges, int count) {
    const gw_track_reach *reach = influence->reaches.items + influence->first_reach[number];
    const size_t stretches = lines->breaks.count - 1;
    const double *const breaks = lines->breaks.items;
    const gw_lanes *samples = lines->samples.items + influence->first_load[number];
    gw_cubic *const cubics = lines->cubics.items + number * stretches;
    size_t stretch = 0;
    for (; (breaks[stretch] + breaks[stretch + 1]) / 2 < reach->from; stretch++)
        cubics[stretch] = (gw_cubic){0};
    for (; reach < influence->reaches.items + influence->first_reach[number + 1]; reach++) {
        gw_cubic whole;
        fit(influence, reach, samples, gauges, count, &whole);
        for (; stretch < stretches && (breaks[stretch] + breaks[stretch + 1]) / 2 < reach->to; stretch++) {
            move_start(&whole, breaks[stretch] - reach->from, &cubics[stretch]);
            add_steps(influence, reach, gauges, count, breaks + stretch, &cubics[stretch]);
        }
        samples += reach->bends ? 3 : 1;
    }
    for (; stretch < stretches; stretch++)
        cubics[stretch] = (gw_cubic){0};
}

static bool list_breaks(gw_lines *lines, const gw_influence *influence, const gw_gauge *gauges, int count,
                        gw_error *error) {
    const gw_deck *const deck = influence->deck;
    if (!GW_RESERVE(lines->breaks, influence->stations.count + GW_LANES, error))
        return false;
    for (lines->breaks.count = 0; lines->breaks.count < influence->stations.count; lines->breaks.count++)
        lines->breaks.items[lines->breaks.count] = influence->stations.items[lines->breaks.count];
    for (const gw_gauge *gauge = gauges; gauge < gauges + count; gauge++) {
        double station = gauge->kind == GW_CUT_GAUGE ? gauge->position : 0;
        for (size_t i = 0; gauge->kind < GW_REACTION_GAUGE && i < influence->reaches.count; i++)
            if (is_stepped(&influence->reaches.items[i], gauge))
                station = step_on_beam(influence, influence->reaches.items[i].post, gauge).station;
        if (station > 0 && station < deck->length)
            lines->breaks.items[lines->breaks.count++] = station;
    }
    if (lines->breaks.count > influence->stations.count)
        lines->breaks.count = sort_stations(lines->breaks.items, lines->breaks.count, deck);
    return true;
}

/* Pin-ended stringers leave only rounding in the higher terms, and straight lines are far quicker to search.
   Each lane is judged by itself. */
GW_FOR_EACH_WIDTH static void straighten(gw_lines *lines) {
    const size_t stretches = lines->breaks.count - 1;
    gw_lanes sizes[2][2] = {0};
    for (size_t i = 0; stretches && i < lines->cubics.count; i++) {
        const gw_lanes *const terms = lines->cubics.items[i].terms;
        const double run = lines->breaks.items[i % stretches + 1] - lines->breaks.items[i % stretches];
        const gw_lanes parts[] = {terms[0], terms[1] * run, terms[2] * (run * run),
                                  terms[3] * (run * run * run)};
        for (int power = 0; power < 4; power++)
            gw_lanes_widen(&sizes[power / 2][0], &sizes[power / 2][1], &parts[power]);
    }
    gw_lanes keeps;
    lines->is_curved = false;
    for (int lane = 0; lane < GW_LANES; lane++) {
        const bool is_curved =
            sizes[1][1][lane] - sizes[1][0][lane] > 1e-10 * (sizes[0][1][lane] - sizes[0][0][lane]);
        keeps[lane] = is_curved;
        lines->is_curved |= is_curved;
    }
    for (size_t i = 0; i < lines->cubics.count; i++) {
        lines->cubics.items[i].terms[2] *= keeps;
        lines->cubics.items[i].terms[3] *= keeps;
    }
}

bool gw_trace_lines(gw_lines *lines, const gw_influence *influence, const gw_gauge *gauges, int count,
                    gw_error *error) {
    if (!list_breaks(lines, influence, gauges, count, error))
        return false;
    lines->cubics.count = (lines->breaks.count - 1) * influence->deck->tracks.count;
    if (!GW_RESERVE(lines->cubics, lines->cubics.count, error) ||
        !GW_RESERVE(lines->samples, influence->load_count + GW_LANES, error))
        return false;
    take_samples(lines, influence, gauges, count);
    for (size_t track = 0; track < influence->deck->tracks.count; track++)
        trace_track(lines, influence, track, gauges, count);
    straighten(lines);
    return true;
}

GW_FOR_EACH_WIDTH void gw_mix_lines(const gw_lines *lines, const gw_deck *deck, const double *shares,
                                    gw_cubic *mixed) {
    const size_t stretches = lines->breaks.count - 1;
    for (size_t stretch = 0; stretch < stretches; stretch++) {
        gw_cubic sum = {0};
        for (size_t track = 0; track < deck->tracks.count; track++)
#pragma GCC unroll 4
            for (int power = 0; power < 4; power++)
                sum.terms[power] +=
                    shares[track] * lines->cubics.items[track * stretches + stretch].terms[power];
        mixed[stretch] = sum;
    }
}
