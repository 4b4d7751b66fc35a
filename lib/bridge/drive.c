#include "bridge/drive.h"

enum { SHORT_LINE = 16 };

/* Axles in order of falling station, as distances behind the first of them. */
typedef struct {
    int count;
    double loads[GW_AXLE_LIMIT], behind[GW_AXLE_LIMIT];
    bool drops_relief;
} group;

/* A group's candidates for a peak: the start, any crest and the end of each leg between two breaks. */
typedef struct {
    gw_peak *items;
    size_t count;
} candidates;

/* A group on one such leg. */
typedef struct {
    int count;
    const gw_cubic *cubics[GW_AXLE_LIMIT];
    double loads[GW_AXLE_LIMIT], starts[GW_AXLE_LIMIT]; /* on their stretches */
} footing;

static inline void keep_better(gw_peak *best, const gw_lanes *value, const gw_lanes *front,
                               const gw_lanes *gap) {
    gw_peak kept = *best;
    const gw_peak offered = {*value, *front, *gap};
    for (int lane = 0; lane < GW_LANES; lane++) {
        const bool is_better = offered.value[lane] > kept.value[lane];
        kept.front[lane] = is_better ? offered.front[lane] : kept.front[lane];
        kept.gap[lane] = is_better ? offered.gap[lane] : kept.gap[lane];
        kept.value[lane] = is_better ? offered.value[lane] : kept.value[lane];
    }
    *best = kept;
}

static inline void effect_at(const footing *axles, bool is_curved, double floor, const gw_lanes *travelled,
                             gw_lanes *effect) {
    gw_lanes sum = {0};
    for (int i = 0; i < axles->count; i++) {
        const gw_lanes *const terms = axles->cubics[i]->terms;
        const gw_lanes along = *travelled + axles->starts[i];
        gw_lanes rise = terms[1];
        if (is_curved)
            rise += along * (terms[2] + along * terms[3]);
        gw_lanes value = terms[0] + along * rise;
        for (int lane = 0; lane < GW_LANES; lane++)
            value[lane] = value[lane] > floor ? value[lane] : floor;
        sum += axles->loads[i] * value;
    }
    *effect = sum;
}

/* How far along a leg the effect stops rising, of the axles that count half way; 0 if it does not. */
static inline void find_crest(const footing *axles, double floor, double length, gw_lanes *travelled) {
    gw_lanes slope[3] = {0};
    for (int i = 0; i < axles->count; i++) {
        const gw_lanes *const terms = axles->cubics[i]->terms;
        const double start = axles->starts[i];
        const double middle = start + length / 2;
        const double weight = axles->loads[i];
        gw_lanes load = terms[0] + middle * (terms[1] + middle * (terms[2] + middle * terms[3]));
        for (int lane = 0; lane < GW_LANES; lane++)
            load[lane] = load[lane] > floor ? weight : 0;
        slope[0] += load * (terms[1] + start * (2 * terms[2] + 3 * start * terms[3]));
        slope[1] += load * (terms[2] + 3 * start * terms[3]);
        slope[2] += load * 3 * terms[3];
    }
    /* The slope is s0 + 2 s1 t + s2 t t. Of the two forms of its falling root, the one that does not cancel.
     */
    gw_lanes root = slope[1] * slope[1] - slope[0] * slope[2];
    for (int lane = 0; lane < GW_LANES; lane++)
        root[lane] = sqrt(root[lane] > 0 ? root[lane] : 0);
    gw_lanes above = -slope[1] - root;
    gw_lanes below = root - slope[1];
    for (int lane = 0; lane < GW_LANES; lane++) {
        above[lane] = slope[1][lane] < 0 ? slope[0][lane] : above[lane];
        below[lane] = slope[1][lane] < 0 ? below[lane] : slope[2][lane];
    }
    gw_lanes crest = above / below;
    for (int lane = 0; lane < GW_LANES; lane++)
        crest[lane] = crest[lane] > 0 && crest[lane] < length ? crest[lane] : 0;
    *travelled = crest;
}

/* `next` holds, for each axle, the first break that it has not passed. Returns where the leg ends. */
static inline double find_footing(gw_line line, const group *axles, size_t *next, double front,
                                  footing *standing) {
    double end = INFINITY;
    standing->count = 0;
    for (int i = 0; i < axles->count; i++) {
        while (next[i] <= line.stretches && line.breaks[next[i]] + axles->behind[i] <= front)
            next[i]++;
        if (next[i] > line.stretches)
            continue;
        end = GW_MIN(end, line.breaks[next[i]] + axles->behind[i]);
        if (next[i] == 0)
            continue;
        standing->cubics[standing->count] = &line.cubics[next[i] - 1];
        standing->loads[standing->count] = axles->loads[i];
        standing->starts[standing->count++] = front - axles->behind[i] - line.breaks[next[i] - 1];
    }
    return end;
}

/* Raises `best`, and lists the candidates if there is a list. */
GW_FOR_EACH_WIDTH static void run(gw_line line, const group *axles, double gap, gw_peak *best,
                                  candidates *list) {
    const double floor = axles->drops_relief ? 0 : -INFINITY;
    const gw_lanes gaps = (gw_lanes){0} + gap;
    size_t next[GW_AXLE_LIMIT] = {0};
    footing standing;
    gw_peak peak = *best;
    double end = line.breaks[0];
    for (;;) {
        const double front = end;
        end = find_footing(line, axles, next, front, &standing);
        if (isinf(end))
            break;
        gw_lanes stops[3] = {{0}, {0}, (gw_lanes){0} + (end - front)};
        if (line.is_curved)
            find_crest(&standing, floor, end - front, &stops[1]);
#pragma GCC unroll 3
        for (int stop = 0; stop < 3; stop++) {
            if (stop == 1 && !line.is_curved)
                continue;
            gw_peak here = {.front = stops[stop] + front, .gap = gaps};
            effect_at(&standing, line.is_curved, floor, &stops[stop], &here.value);
            keep_better(&peak, &here.value, &here.front, &here.gap);
            if (list)
                list->items[list->count++] = here;
        }
    }
    *best = peak;
}

static inline void try_pair(const gw_peak *ahead, const gw_peak *after, double least, double stretch,
                            gw_peak *best) {
    const gw_lanes gap = ahead->front - after->front - least;
    gw_lanes value = ahead->value + after->value;
    for (int lane = 0; lane < GW_LANES; lane++)
        value[lane] = gap[lane] >= 0 && gap[lane] <= stretch ? value[lane] : 0;
    keep_better(best, &value, &ahead->front, &gap);
}

static inline bool may_beat(const gw_lanes *one, const gw_lanes *other, const gw_lanes *best) {
    const gw_lanes gain = *one + *other - *best;
    double most = 0;
#pragma omp simd reduction(max : most)
    for (int lane = 0; lane < GW_LANES; lane++)
        most = gain[lane] > most ? gain[lane] : most;
    return most > 0;
}

/* With the gap at neither limit, both parts of the train stand at peaks of their own. Their fronts are
   `least` apart, and up to `stretch` more. Candidates of one leg share its start and end, which bound the
   window. */
GW_FOR_EACH_WIDTH static void pair_up(candidates ahead, candidates after, size_t per_leg, double least,
                                      double stretch, const gw_lanes *most_after, gw_peak *best) {
    gw_peak passed = {.front = (gw_lanes){0} - INFINITY};
    gw_peak peak = *best;
    size_t first = 0;
    for (size_t i = 0; i < ahead.count; i++) {
        if (!may_beat(&ahead.items[i].value, most_after, &peak.value))
            continue;
        const double earliest = ahead.items[i - i % per_leg].front[0] - least;
        const double latest = ahead.items[i - i % per_leg + per_leg - 1].front[0] - least;
        for (; first < after.count &&
               after.items[first + per_leg - 1].front[0] < earliest - (isinf(stretch) ? 0 : stretch);
             first += per_leg)
            for (size_t k = first; isinf(stretch) && k < first + per_leg; k++)
                keep_better(&passed, &after.items[k].value, &after.items[k].front, &after.items[k].gap);
        if (isinf(stretch))
            try_pair(&ahead.items[i], &passed, least, 1e300, &peak);
        for (size_t k = first; k < after.count && after.items[k - k % per_leg].front[0] <= latest; k++)
            try_pair(&ahead.items[i], &after.items[k], least, stretch, &peak);
    }
    *best = peak;
}

/* Axles `first` up to `end` of the train as it lies along the stations, with `gap` added at its stretch. */
static void set_group(group *axles, const gw_train *train, double heading, int first, int end, double gap,
                      bool drops_relief) {
    axles->count = end - first;
    axles->drops_relief = drops_relief;
    double lead = 0;
    for (int i = first; i < end; i++) {
        const int axle = heading > 0 ? i : train->count - 1 - i;
        const double behind =
            heading * (train->behind[axle] + (train->stretch_from && axle >= train->stretch_from ? gap : 0));
        lead = i == first ? behind : lead;
        axles->loads[i - first] = train->loads[axle];
        axles->behind[i - first] = behind - lead;
    }
}

static bool is_same_group(const group *a, const group *b) {
    bool is_same = a->count == b->count;
    for (int i = 0; is_same && i < a->count; i++)
        is_same = a->loads[i] == b->loads[i] && a->behind[i] == b->behind[i];
    return is_same;
}

/* `core` is the part of the line that matters while the axles keep together. */
static bool drive_stretched(gw_line line, gw_line core, const gw_train *train, double heading,
                            const group *closed, gw_peaks *scratch, gw_peak *peak, gw_error *error) {
    const int split = heading > 0 ? train->stretch_from : train->count - train->stretch_from;
    const size_t most = 3 * (line.stretches + 1);
    if (!GW_RESERVE(*scratch, most * (size_t)train->count, error))
        return false;
    candidates lists[] = {{scratch->items, 0}, {scratch->items + most * (size_t)split, 0}};
    group axles;
    group rear;
    gw_peak alone = {0};
    set_group(&axles, train, heading, 0, split, 0, closed->drops_relief);
    set_group(&rear, train, heading, split, train->count, 0, closed->drops_relief);
    run(line, &rear, 0, &alone, &lists[1]);
    if (is_same_group(&axles, &rear))
        lists[0] = lists[1];
    else
        run(line, &axles, 0, &(gw_peak){0}, &lists[0]);
    /* An endless gap leaves each part on the deck by itself. */
    const double widest = GW_MIN(train->stretch, line.breaks[line.stretches] - line.breaks[0] +
                                                     closed->behind[train->count - 1]);
    set_group(&axles, train, heading, 0, train->count, widest, closed->drops_relief);
    run(core, &axles, widest, peak, NULL);
    pair_up(lists[0], lists[1], line.is_curved ? 3 : 2, closed->behind[split], train->stretch, &alone.value,
            peak);
    return true;
}

static inline void find_bezier_points(const gw_cubic *cubic, double length, gw_lanes points[4]) {
    const gw_lanes first = cubic->terms[1] * (length / 3);
    const gw_lanes second = cubic->terms[2] * (length * length / 3);
    points[0] = cubic->terms[0];
    points[1] = cubic->terms[0] + first;
    points[2] = cubic->terms[0] + 2 * first + second;
    points[3] = cubic->terms[0] + 3 * (first + second) + cubic->terms[3] * (length * length * length);
}

/* A line's shape so far. */
typedef struct {
    gw_lanes highest, last;
    gw_lanes dip;     /* the furthest that it has been below its highest */
    gw_lanes relapse; /* the most that it has risen after a dip, or been negative where that counts */
} outline;

static inline void extend_outline(outline *shape, const gw_lanes *point, double negative_counts) {
    for (int lane = 0; lane < GW_LANES; lane++) {
        const double raw = (*point)[lane];
        const double value = GW_MAX(raw, 0);
        const double fault =
            GW_MIN(value - shape->last[lane], shape->dip[lane]) + negative_counts * (value - raw);
        shape->relapse[lane] = GW_MAX(fault, shape->relapse[lane]);
        shape->highest[lane] = GW_MAX(value, shape->highest[lane]);
        shape->dip[lane] = GW_MAX(shape->highest[lane] - value, shape->dip[lane]);
        shape->last[lane] = value;
    }
}

/* On a line that is nowhere negative and rises to one top, opening a gap only takes axles further from the
   top. The Bezier points of its stretches show that shape. Where relief is dropped, what is negative counts
   as 0. */
GW_FOR_EACH_WIDTH static bool has_one_top(gw_line line, bool drops_relief) {
    outline shape = {0};
    for (size_t i = 0; i < line.stretches; i++) {
        gw_lanes points[4];
        find_bezier_points(&line.cubics[i], line.breaks[i + 1] - line.breaks[i], points);
        for (int point = 0; point < 4; point++)
            extend_outline(&shape, &points[point], !drops_relief);
    }
    shape.highest *= 1e-12;
    return !may_beat(&shape.relapse, &(gw_lanes){0}, &shape.highest);
}

static inline bool may_exceed(gw_line line, size_t stretch, const gw_lanes *level) {
    gw_lanes points[4];
    find_bezier_points(&line.cubics[stretch], line.breaks[stretch + 1] - line.breaks[stretch], points);
    for (int point = 1; point < 4; point++)
        gw_lanes_widen(&(gw_lanes){0}, &points[0], &points[point]);
    return may_beat(&points[0], &(gw_lanes){0}, level);
}

/* The part of a line on which a train can do its worst, when relief is dropped. Its heaviest axle alone gives
   some effect, and to give more it needs an axle where the line exceeds that effect over its whole weight. */
GW_FOR_EACH_WIDTH static gw_line part_that_matters(gw_line line, const gw_train *train) {
    double heaviest = 0;
    double weight = 0;
    for (int axle = 0; axle < train->count; axle++) {
        heaviest = GW_MAX(heaviest, train->loads[axle]);
        weight += train->loads[axle];
    }
    gw_lanes level = {0};
    for (size_t i = 0; i < line.stretches; i++)
        gw_lanes_widen(&(gw_lanes){0}, &level, &line.cubics[i].terms[0]);
    level *= 0.999 * heaviest / weight;
    size_t first = 0;
    size_t end = line.stretches;
    while (first + 1 < end && !may_exceed(line, first, &level))
        first++;
    while (first + 1 < end && !may_exceed(line, end - 1, &level))
        end--;
    const double length = train->behind[train->count - 1] + (isinf(train->stretch) ? 0 : train->stretch);
    for (const double from = line.breaks[first] - length; first && line.breaks[first] >= from;)
        first--;
    for (const double to = line.breaks[end] + length; end < line.stretches && line.breaks[end] <= to;)
        end++;
    return (gw_line){line.breaks + first, line.cubics + first, end - first, line.is_curved};
}

bool gw_drive(gw_line line, const gw_train *train, double heading, bool drops_relief, gw_peaks *scratch,
              gw_peak *peak, gw_error *error) {
    *peak = (gw_peak){0};
    const gw_line core = drops_relief && line.stretches > SHORT_LINE ? part_that_matters(line, train) : line;
    /* Beyond an endless gap, the second vehicle may stand anywhere. */
    line = isinf(train->stretch) ? line : core;
    group closed = {0};
    set_group(&closed, train, heading, 0, train->count, 0, drops_relief);
    run(core, &closed, 0, peak, NULL);
    if (train->stretch_from && train->stretch > 0 && !has_one_top(line, drops_relief) &&
        !drive_stretched(line, core, train, heading, &closed, scratch, peak, error))
        return false;
    /* So far `front` is the axle of highest station. */
    if (heading < 0)
        peak->front -= peak->gap + closed.behind[train->count - 1];
    return true;
}

/* Where a line that changes sign once between two points is 0: by false position, halving a stuck end
 * (Illinois). */
static double root_between(const gw_cubic *cubic, int lane, double low, double high) {
    enum { ROUNDS = 8 };
    double at[] = {low, high};
    double values[] = {gw_cubic_at(cubic, lane, low), gw_cubic_at(cubic, lane, high)};
    const double negligible = 1e-7 * fabs(values[1] - values[0]);
    for (int round = 0; round < ROUNDS && fabs(values[1]) > negligible; round++) {
        const double guess = at[1] - values[1] * (at[1] - at[0]) / (values[1] - values[0]);
        const double value = gw_cubic_at(cubic, lane, guess);
        const bool has_crossed = (value > 0) != (values[1] > 0);
        at[0] = has_crossed ? at[1] : at[0];
        values[0] = has_crossed ? values[1] : values[0] / 2;
        at[1] = guess;
        values[1] = value;
    }
    return at[1];
}

int gw_adverse_parts(const gw_cubic *cubic, int lane, double length, double parts[4]) {
    const double slope[] = {cubic->terms[1][lane], cubic->terms[2][lane], 3 * cubic->terms[3][lane]};
    const double squared = slope[1] * slope[1] - slope[0] * slope[2];
    double cuts[] = {0, 0, length, length};
    if (squared > 0) {
        const double pivot = -(slope[1] + copysign(sqrt(squared), slope[1]));
        const double roots[] = {slope[0] / pivot, slope[2] != 0 ? pivot / slope[2] : length};
        cuts[1] = GW_MIN(GW_MAX(GW_MIN(roots[0], roots[1]), 0), length);
        cuts[2] = GW_MIN(GW_MAX(GW_MAX(roots[0], roots[1]), 0), length);
    }
    int count = 0;
    bool is_open = gw_cubic_at(cubic, lane, 0) > 0;
    parts[0] = 0;
    count += is_open;
    for (int i = 0; i < 3; i++)
        if ((gw_cubic_at(cubic, lane, cuts[i + 1]) > 0) != is_open) {
            parts[count++] = root_between(cubic, lane, cuts[i], cuts[i + 1]);
            is_open = !is_open;
        }
    if (is_open)
        parts[count++] = length;
    return count / 2;
}

/* A cubic lies within the range of its Bezier points, so most stretches are seen to be of one sign. */
GW_FOR_EACH_WIDTH void gw_adverse_area(gw_line line, gw_lanes *area) {
    gw_lanes sum = {0};
    for (size_t i = 0; i < line.stretches; i++) {
        const double length = line.breaks[i + 1] - line.breaks[i];
        gw_lanes points[4];
        find_bezier_points(&line.cubics[i], length, points);
        gw_lanes least = points[0];
        gw_lanes most = points[0];
        for (int point = 1; point < 4; point++)
            gw_lanes_widen(&least, &most, &points[point]);
        gw_lanes whole = (points[0] + points[1] + points[2] + points[3]) * (length / 4);
        for (int lane = 0; lane < GW_LANES; lane++) {
            double parts[4];
            if (least[lane] >= -1e-9 * most[lane])
                continue;
            whole[lane] = 0;
            for (int part = most[lane] > -1e-9 * least[lane]
                                ? gw_adverse_parts(&line.cubics[i], lane, length, parts)
                                : 0;
                 part--;)
                whole[lane] += gw_area_to(&line.cubics[i], lane, parts[2 * part + 1]) -
                               gw_area_to(&line.cubics[i], lane, parts[2 * (ptrdiff_t)part]);
        }
        sum += whole;
    }
    *area = sum;
}
