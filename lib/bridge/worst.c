#include "bridge/worst.h"

/* AASHTO LRFD 3.6.1.3.1. */
static const double PIER_SHARE = 0.9;

/* What one course can do to each gauge: by a vehicle, by the pair over a pier, and by a unit spread load. */
typedef struct gw_course_effect {
    gw_peak vehicle, pair;
    gw_lanes area;
    gw_stand vehicles[GW_LANES], pairs[GW_LANES];
} course_effect;

/* One gauge's choices. */
typedef struct {
    const gw_live_load *live;
    const course_effect *effects;
    int lane;
    bool takes_pair;
} choosing;

static bool find_hogging(gw_live_load *live, gw_error *error) {
    enum { STEPS = 8 };
    const gw_influence *const influence = live->influence;
    const gw_deck *const deck = influence->deck;
    GW_DEFER(gw_worst_scratch_free) gw_worst_scratch scratch = {0};
    double shares[GW_TRACK_LIMIT] = {0};
    gw_share_across(deck, deck->roadway, 1, shares);
    for (size_t stretch = 0; stretch + 1 < influence->stations.count; stretch++) {
        const double step =
            (influence->stations.items[stretch + 1] - influence->stations.items[stretch]) / STEPS;
        gw_gauge gauges[STEPS];
        gw_line line;
        for (int i = 0; i < STEPS; i++)
            gauges[i] = (gw_gauge){GW_CUT_GAUGE, 0,
                                   GW_MOMENT_Y,  influence->stations.items[stretch] + (i + 0.5) * step,
                                   false,        1};
        if (!gw_trace_lines(&scratch.lines, influence, gauges, STEPS, error) ||
            !gw_course_line(live, shares, &scratch, &line, error))
            return false;
        for (int i = 0; i < STEPS; i++) {
            double moment = 0;
            for (size_t k = 0; k < line.stretches; k++)
                moment += gw_area_to(&line.cubics[k], i, line.breaks[k + 1] - line.breaks[k]);
            if (moment < 0 && !GW_PUSH(live->hogging, error,
                                       (gw_strip){gauges[i].position - step, gauges[i].position + step}))
                return false;
        }
    }
    return true;
}

static bool is_pier(const gw_live_load *live, uint32_t node) {
    const gw_deck *const deck = live->influence->deck;
    const gw_node *const nodes = live->influence->analysis->structure->nodes.items;
    /* A skew abutment's bearings stand at different stations too, by up to about the deck's width. */
    const double margin = GW_MAX(deck->roadway.left - deck->roadway.right, 1e-6 * deck->length) / 2;
    const double station = gw_station_of(deck, nodes[node].at);
    return gw_is_held(&nodes[node], GW_UZ) && station > margin && station < deck->length - margin;
}

bool gw_live_load_open(gw_live_load *live, const gw_influence *influence, const gw_traffic *traffic,
                       gw_traffic_options options, gw_error *error) {
    *live = (gw_live_load){.influence = influence, .traffic = *traffic, .options = options};
    bool has_pier = false;
    for (size_t i = 0; i < influence->supports.count; i++)
        has_pier |= is_pier(live, influence->supports.items[i]);
    const gw_train *const truck = &traffic->trains[0];
    if (has_pier && traffic->pier_pair_gap > 0) {
        live->pair = (gw_train){.count = 2 * truck->count, .stretch_from = truck->count, .stretch = INFINITY};
        for (int axle = 0; axle < live->pair.count; axle++) {
            live->pair.loads[axle] = truck->loads[axle % truck->count];
            live->pair.behind[axle] =
                truck->behind[axle % truck->count] +
                (axle < truck->count ? 0 : truck->behind[truck->count - 1] + traffic->pier_pair_gap);
        }
    }
    return gw_lay_lanes(&live->road, influence->deck, traffic, error) &&
           (!live->pair.count || find_hogging(live, error));
}

void gw_live_load_close(gw_live_load *live) {
    free(live->road.courses.items);
    free(live->hogging.items);
    *live = (gw_live_load){0};
}

void gw_worst_scratch_free(gw_worst_scratch *scratch) {
    gw_lines_free(&scratch->lines);
    free(scratch->mixed.items);
    free(scratch->effects.items);
    free(scratch->peaks.items);
    *scratch = (gw_worst_scratch){0};
}

/* The pair counts for piers' reactions and for hogging moments, which in a truss are the axial forces there.
 */
static bool takes_pair(const gw_live_load *live, const gw_gauge *gauge) {
    const gw_structure *const structure = live->influence->analysis->structure;
    if (!live->pair.count || gauge->kind == GW_SHIFT_GAUGE)
        return false;
    if (gauge->kind == GW_REACTION_GAUGE)
        return gauge->what == GW_UZ && gauge->sign > 0 && is_pier(live, gauge->target);
    double station = gauge->position;
    double upwards = 1;
    if (gauge->kind == GW_FORCE_GAUGE) {
        const gw_member *const member = &structure->members.items[gauge->target];
        const gw_mat3 axes = gw_member_axes(structure, member);
        station = gw_station_of(live->influence->deck, gw_vec3_add(structure->nodes.items[member->ends[0]].at,
                                                                   gw_vec3_scale(axes.x, gauge->position)));
        upwards = gauge->what == GW_MOMENT_Z ? axes.y.z : axes.z.z;
    }
    bool is_hogging = false;
    for (size_t i = 0; i < live->hogging.count; i++)
        is_hogging |= station >= live->hogging.items[i].right && station <= live->hogging.items[i].left;
    return is_hogging &&
           (gauge->what == GW_AXIAL || (gauge->what >= GW_MOMENT_Y && gauge->sign * upwards < 0));
}

const gw_train *gw_train_of(const gw_live_load *live, const gw_stand *stand) {
    return stand->train == GW_PIER_PAIR ? &live->pair : &live->traffic.trains[stand->train];
}

bool gw_course_line(const gw_live_load *live, const double *shares, gw_worst_scratch *scratch, gw_line *line,
                    gw_error *error) {
    const gw_lines *const lines = &scratch->lines;
    if (!GW_RESERVE(scratch->mixed, lines->breaks.count, error))
        return false;
    gw_mix_lines(lines, live->influence->deck, shares, scratch->mixed.items);
    *line = (gw_line){lines->breaks.items, scratch->mixed.items, lines->breaks.count - 1, lines->is_curved};
    return true;
}

static bool is_symmetric(const gw_train *train) {
    bool is_same = !train->stretch_from;
    for (int axle = 0, other = train->count - 1; axle < train->count; axle++, other--)
        is_same &= train->loads[axle] == train->loads[other] &&
                   train->behind[axle] + train->behind[other] == train->behind[train->count - 1];
    return is_same;
}

/* Keeps the better of `best` and a train, driven each way that is allowed. */
static bool try_train(const gw_live_load *live, gw_line line, gw_stand stand, gw_worst_scratch *scratch,
                      gw_peak *best, gw_stand *stands, gw_error *error) {
    const gw_train *const train = gw_train_of(live, &stand);
    const bool goes[] = {live->options.headings != GW_BACKWARDS,
                         live->options.headings == GW_BACKWARDS ||
                             (live->options.headings == GW_BOTH_HEADINGS && !is_symmetric(train))};
    for (int way = 0; way < 2; way++) {
        gw_peak peak = {0};
        stand.heading = way ? -1 : 1;
        if (goes[way] && train->count &&
            !gw_drive(line, train, stand.heading, live->traffic.drops_relief, &scratch->peaks, &peak, error))
            return false;
        /* Mirror images tie but for rounding, which should not be what chooses. */
        for (int lane = 0; lane < GW_LANES; lane++)
            if (peak.value[lane] > best->value[lane] * (1 + 1e-11)) {
                best->value[lane] = peak.value[lane];
                stands[lane] =
                    (gw_stand){stand.course, stand.train, stand.heading, peak.front[lane], peak.gap[lane]};
            }
    }
    return true;
}

static bool try_course(const gw_live_load *live, uint16_t number, bool needs_pair, gw_worst_scratch *scratch,
                       gw_error *error) {
    const gw_lane_course *const course = &live->road.courses.items[number];
    course_effect *const effect = &scratch->effects.items[number];
    gw_line line;
    effect->vehicle.value = effect->pair.value = effect->area = (gw_lanes){0};
    for (int lane = 0; lane < GW_LANES; lane++)
        effect->vehicles[lane] = effect->pairs[lane] = (gw_stand){.course = number};
    if (course->is_verge || live->traffic.lane_loads[0] > 0) {
        if (!gw_course_line(live, course->spread, scratch, &line, error))
            return false;
        gw_adverse_area(line, &effect->area);
    }
    if (course->is_verge)
        return true;
    if (!gw_course_line(live, course->wheels, scratch, &line, error))
        return false;
    for (int train = 0; train < live->traffic.train_count; train++)
        if (!try_train(live, line, (gw_stand){.course = number, .train = (uint8_t)train}, scratch,
                       &effect->vehicle, effect->vehicles, error))
            return false;
    return !needs_pair || try_train(live, line, (gw_stand){.course = number, .train = GW_PIER_PAIR}, scratch,
                                    &effect->pair, effect->pairs, error);
}

static double presence_of(const gw_live_load *live, const gw_stand *stand, int count) {
    return (live->options.is_one_lane ? 1 : live->traffic.presence[GW_MIN(count, GW_RANKS) - 1]) *
           (stand->train == GW_PIER_PAIR ? PIER_SHARE : 1);
}

double gw_axle_factor(const gw_live_load *live, const gw_stand *stand, int rank, int count) {
    return presence_of(live, stand, count) * live->traffic.axle_shares[GW_MIN(rank, GW_RANKS - 1)] *
           (1 + live->traffic.allowance);
}

double gw_spread_load(const gw_live_load *live, const gw_stand *stand, int rank, int count) {
    return presence_of(live, stand, count) * live->traffic.lane_loads[GW_MIN(rank, GW_RANKS - 1)];
}

static inline double value_of(const choosing *job, const gw_stand *stand, int rank, int count) {
    const course_effect *const effect = &job->effects[stand->course];
    return gw_axle_factor(job->live, stand, rank, count) *
               (stand->train == GW_PIER_PAIR ? effect->pair : effect->vehicle).value[job->lane] +
           gw_spread_load(job->live, stand, rank, count) * effect->area[job->lane];
}

/* The best stand in a lane at that rank. */
static double choose_stand(const choosing *job, const uint32_t courses[GW_SHIFTS], int rank,
                           const gw_stand **stand) {
    double best = -1;
    *stand = &job->effects[courses[0]].vehicles[job->lane];
    for (int i = 0; i < GW_SHIFTS * (1 + job->takes_pair); i++) {
        const course_effect *const effect = &job->effects[courses[i % GW_SHIFTS]];
        const gw_stand *const one = i < GW_SHIFTS ? &effect->vehicles[job->lane] : &effect->pairs[job->lane];
        const double value = value_of(job, one, rank, 1);
        if (value > best * (1 + 1e-11)) {
            best = value;
            *stand = one;
        }
    }
    return best;
}

/* With one lane ranked first, the others follow by what they can add; then any number of them may be loaded.
 */
static void rank_lanes(const choosing *job, int number, int first, double verges, gw_worst *worst) {
    const gw_lane_layout *const layout = &job->live->road.layouts[number];
    const int most = job->live->options.is_one_lane || job->live->traffic.is_alone ? 1 : layout->lane_count;
    const gw_stand *ranked[GW_LANE_LIMIT] = {NULL};
    unsigned taken = 1U << first;
    (void)choose_stand(job, layout->lanes[first], 0, &ranked[0]);
    for (int count = 1;; count++) {
        double value = verges;
        for (int rank = 0; rank < count; rank++)
            value += value_of(job, ranked[rank], rank, count);
        if (value > worst->value * (1 + 1e-11)) {
            worst->value = value;
            worst->layout = number;
            for (worst->lane_count = 0; worst->lane_count < count; worst->lane_count++)
                worst->lanes[worst->lane_count] = *ranked[worst->lane_count];
        }
        if (count == most)
            return;
        double best = -1;
        int next = 0;
        ranked[count] = ranked[0];
        for (int lane = 0; lane < layout->lane_count; lane++) {
            const gw_stand *stand = NULL;
            const double gain =
                taken >> lane & 1 ? -1 : choose_stand(job, layout->lanes[lane], count, &stand);
            next = gain > best ? lane : next;
            ranked[count] = gain > best ? stand : ranked[count];
            best = GW_MAX(best, gain);
        }
        taken |= 1U << next;
    }
}

bool gw_loads_verges(const gw_live_load *live) {
    return !live->options.is_one_lane || live->traffic.lane_width == 0;
}

static void choose(const choosing *job, gw_worst *worst) {
    worst->value = 0;
    worst->layout = worst->lane_count = 0;
    for (int number = 0; number < job->live->road.layout_count; number++) {
        const gw_lane_layout *const layout = &job->live->road.layouts[number];
        double verges = 0;
        for (int i = 0; i < layout->verge_count && gw_loads_verges(job->live); i++)
            verges += job->live->traffic.other_area_load * job->effects[layout->verges[i]].area[job->lane];
        if (layout->lane_count == 0)
            worst->value = verges;
        for (int first = 0; first < layout->lane_count; first++)
            rank_lanes(job, number, first, verges, worst);
    }
}

bool gw_find_worst(const gw_live_load *live, const gw_gauge *gauges, size_t count, gw_worst_scratch *scratch,
                   gw_worst *worst, gw_error *error) {
    if (!GW_RESERVE(scratch->effects, live->road.courses.count, error))
        return false;
    for (size_t first = 0; first < count; first += GW_LANES) {
        const int lanes = (int)GW_MIN(count - first, GW_LANES);
        unsigned pairs = 0;
        for (int lane = 0; lane < lanes; lane++)
            pairs |= (unsigned)takes_pair(live, &gauges[first + (size_t)lane]) << lane;
        if (!gw_trace_lines(&scratch->lines, live->influence, gauges + first, lanes, error))
            return false;
        for (size_t course = 0; course < live->road.courses.count; course++)
            if (!try_course(live, (uint16_t)course, pairs, scratch, error))
                return false;
        for (int lane = 0; lane < lanes; lane++)
            choose(&(choosing){live, scratch->effects.items, lane, pairs >> lane & 1},
                   &worst[first + (size_t)lane]);
    }
    return true;
}
