#include "frame/forces.h"

#include "frame/ends.h"

/* An element, ready to be read at any point. */
typedef struct {
    gw_member_piece piece;
    double bends, pulls; /* 0 for what is not reported: a bar's shear, and a slack cable's stand-in force */
    unsigned patched;    /* the lanes with uneven loads, which are read again, one at a time */
} reading;

/* A load integrated along the element once (a force), twice (a moment), and four times. */
typedef struct {
    double once[3], twice[3], four_times[3];
} integrals;

/* What a point is read from, in one lane. */
typedef struct {
    gw_ends ends;
    integrals whole, sums; /* over all of the element, and up to the point */
} survey;

static inline reading reading_of(const gw_analysis *analysis, const gw_response *response, uint32_t number) {
    const gw_element *const element = &analysis->elements[number];
    reading view = {gw_piece_of(analysis, response, number), element->is_beam, !element->is_slack, 0};
    for (uint32_t i = view.piece.burden->last_patch; i; i = response->loading.patches.items[i - 1].earlier)
        view.patched |= 1U << response->loading.patches.items[i - 1].lane;
    return view;
}

static void integrate_patch(const gw_patch *patch, double at, bool is_after, integrals *sums) {
    const double past = at - patch->from;
    if (past < 0 || (past == 0 && !is_after))
        return;
    const double width = GW_MIN(at, patch->to) - patch->from;
    const double gap = past - width;
    for (int axis = 0; axis < 3; axis++) {
        /* The moments of the covered part about its far end, of orders 0 to 3, each over its factorial. */
        double about_end[4] = {patch->values[0][axis]};
        if (patch->to > patch->from) {
            const double rise =
                (patch->values[1][axis] - patch->values[0][axis]) * width / (patch->to - patch->from);
            double power = 1;
            for (int order = 0; order < 4; order++) {
                power *= width / (order + 1);
                about_end[order] = power * (patch->values[0][axis] + rise / (order + 2));
            }
        }
        sums->once[axis] += about_end[0];
        sums->twice[axis] += about_end[1] + gap * about_end[0];
        sums->four_times[axis] +=
            about_end[3] + gap * (about_end[2] + gap * (about_end[1] / 2 + gap * about_end[0] / 6));
    }
}

static inline void integrate_even(const gw_ends *ends, double at, integrals *sums) {
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        sums->once[axis] = ends->even[axis] * at;
        sums->twice[axis] = ends->even[axis] * (at * at / 2);
        sums->four_times[axis] = ends->even[axis] * (at * at * at * at / 24);
    }
}

static void integrate_patches(const gw_member_piece *piece, int lane, double at, bool is_after,
                              survey *found) {
    const gw_patch *const patches = piece->loading->patches.items;
    for (uint32_t i = piece->burden->last_patch; i; i = patches[i - 1].earlier)
        if (patches[i - 1].lane == lane) {
            integrate_patch(&patches[i - 1], piece->element->length, true, &found->whole);
            integrate_patch(&patches[i - 1], at, is_after, &found->sums);
        }
}

static inline void take_survey(const reading *view, int lane, bool has_patches, double at, bool is_after,
                               survey *found) {
    const double length = view->piece.length;
    gw_find_ends(&view->piece, lane, true, &found->ends);
    integrate_even(&found->ends, length, &found->whole);
    integrate_even(&found->ends, at, &found->sums);
    if (has_patches)
        integrate_patches(&view->piece, lane, at, is_after, found);
}

static inline void read_forces(const reading *view, int lane, bool has_patches, double at, bool is_after,
                               gw_lanes forces[GW_EFFECTS]) {
    const double part = at / view->piece.length;
    survey found;
    take_survey(view, lane, has_patches, at, is_after, &found);
    const double *const first = found.ends.at[0];
    forces[GW_AXIAL][lane] = (first[GW_AXIAL] - found.sums.once[0]) * view->pulls;
    forces[GW_TORQUE][lane] = first[GW_TORQUE];
#pragma GCC unroll 2
    for (int plane = 0; plane < 2; plane++) {
        const int moment = GW_MOMENT_Z - plane;
        const double last = found.ends.at[1][moment] - found.whole.twice[plane + 1];
        forces[GW_SHEAR_Y + plane][lane] =
            (first[GW_SHEAR_Y + plane] + found.sums.once[plane + 1]) * view->bends;
        forces[moment][lane] =
            (first[moment] * (1 - part) + last * part + found.sums.twice[plane + 1]) * view->bends;
    }
}

static double place_on(const gw_element *element, double position) {
    return GW_MIN(GW_MAX(position - element->start, 0), element->length);
}

GW_FOR_EACH_WIDTH void gw_forces_at(const gw_analysis *analysis, const gw_response *response, uint32_t member,
                                    double position, bool is_after, gw_lanes forces[GW_EFFECTS]) {
    const reading view = reading_of(analysis, response, gw_element_at(analysis, member, position, is_after));
    const double at = place_on(view.piece.element, position);
    GW_EACH_LANE(lane, read_forces(&view, lane, false, at, is_after, forces));
    for (unsigned lanes = view.patched; lanes; lanes &= lanes - 1)
        read_forces(&view, __builtin_ctz(lanes), true, at, is_after, forces);
}

/* A point leaves the chord as on a simple beam with the same loads and end moments. `yields` holds the
   reciprocals of the axial stiffness and of each plane's flexural one. */
static inline void read_shift(const reading *view, const double yields[3], int lane, bool has_patches,
                              double at, gw_lanes shift[3]) {
    const gw_element *const element = view->piece.element;
    const double length = view->piece.length;
    const double part = at / view->piece.length;
    survey found;
    take_survey(view, lane, has_patches, at, true, &found);
    double local[3];
    double sags[3];
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        local[axis] =
            found.ends.motion.shifts[0][axis] * (1 - part) + found.ends.motion.shifts[1][axis] * part;
        sags[axis] = found.sums.twice[axis] - found.whole.twice[axis] * part;
    }
    local[0] -= sags[0] * yields[0];
#pragma GCC unroll 2
    for (int plane = 0; plane < 2; plane++) {
        const int axis = plane + 1;
        const double heat = view->piece.burden->curving[plane][lane];
        const double first = found.ends.at[0][GW_MOMENT_Z - plane] + heat;
        const double last = found.ends.at[1][GW_MOMENT_Z - plane] + heat - found.whole.twice[axis];
        const double bending = found.sums.four_times[axis] - found.whole.four_times[axis] * part -
                               (first * (2 - part) + last * (1 + part)) * (at * (length - at) / 6);
        local[axis] += (bending - sags[axis] * (element->planes[plane].shear_ratio * length * length / 12)) *
                       yields[axis];
    }
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++)
        shift[axis][lane] = element->axes[0][axis] * local[0] + element->axes[1][axis] * local[1] +
                            element->axes[2][axis] * local[2];
}

GW_FOR_EACH_WIDTH void gw_shift_at(const gw_analysis *analysis, const gw_response *response, uint32_t member,
                                   double position, gw_lanes shift[3]) {
    const reading view = reading_of(analysis, response, gw_element_at(analysis, member, position, true));
    const gw_profile *const profile = &analysis->structure->members.items[member].profile;
    const bool bends = view.piece.element->is_beam;
    const double at = place_on(view.piece.element, position);
    const double yields[] = {1 / (profile->elasticity * profile->area),
                             bends ? 1 / (profile->elasticity * profile->inertia_z) : 0,
                             bends ? 1 / (profile->elasticity * profile->inertia_y) : 0};
    GW_EACH_LANE(lane, read_shift(&view, yields, lane, false, at, shift));
    for (unsigned lanes = view.patched; lanes; lanes &= lanes - 1)
        read_shift(&view, yields, __builtin_ctz(lanes), true, at, shift);
}

static void widen_at(const reading *view, int lane, double at, bool is_after, double values[GW_EFFECTS],
                     gw_extremes *extremes) {
    gw_lanes forces[GW_EFFECTS];
    read_forces(view, lane, true, at, is_after, forces);
    for (int effect = 0; effect < GW_EFFECTS; effect++) {
        values[effect] = forces[effect][lane];
        extremes->least[effect][lane] = GW_MIN(extremes->least[effect][lane], values[effect]);
        extremes->most[effect][lane] = GW_MAX(extremes->most[effect][lane], values[effect]);
    }
}

/* Between two edges of patches, a force is a parabola through these values at the start, middle and end.
   Returns how far along it peaks and where it is 0 (there its moment peaks), for those inside. */
static int find_turning_points(double start, double middle, double end, double parts[3]) {
    const double bow = 2 * (start - 2 * middle + end);
    const double slope = end - start - bow;
    const double root = sqrt(GW_MAX(slope * slope - 4 * bow * start, 0));
    const double pivot = -(slope + copysign(root, slope)) / 2;
    const double ratios[3][2] = {{-slope, 2 * bow}, {pivot, bow}, {start, pivot}};
    int count = 0;
    for (int i = 0; i < 3; i++)
        if (ratios[i][0] * ratios[i][1] > 0 && fabs(ratios[i][0]) < fabs(ratios[i][1]))
            parts[count++] = ratios[i][0] / ratios[i][1];
    return count;
}

static void widen_by_patches(const reading *view, int lane, gw_extremes *extremes) {
    const gw_patch *const patches = view->piece.loading->patches.items;
    double forces[4][GW_EFFECTS];
    double to = 0;
    while (to < view->piece.length) {
        const double from = to;
        to = view->piece.length;
        for (uint32_t i = view->piece.burden->last_patch; i; i = patches[i - 1].earlier) {
            const gw_patch *const patch = &patches[i - 1];
            const double edge = patch->from > from ? patch->from : patch->to;
            to = patch->lane == lane && edge > from ? GW_MIN(to, edge) : to;
        }
        widen_at(view, lane, from, true, forces[0], extremes);
        widen_at(view, lane, (from + to) / 2, true, forces[1], extremes);
        widen_at(view, lane, to, false, forces[2], extremes);
        for (int axis = 0; axis < 3; axis++) {
            double parts[3];
            for (int i = find_turning_points(forces[0][axis], forces[1][axis], forces[2][axis], parts); i--;)
                widen_at(view, lane, from + (to - from) * parts[i], true, forces[3], extremes);
        }
    }
}

/* Under an even load the moment is a parabola, whose peak counts if it lies on the element. */
static inline double peak_of(const reading *view, const gw_ends *ends, int plane) {
    const double first = ends->at[0][GW_MOMENT_Z - plane];
    const double bow = ends->even[plane + 1] * (view->piece.length * view->piece.half * view->bends);
    const double slope = ends->at[1][GW_MOMENT_Z - plane] - first - bow;
    const double part = slope / (-2 * bow);
    return first + (fabs(part - 0.5) < 0.5 ? part : 0) * slope / 2;
}

static inline void span_ends(const reading *view, int lane, bool takes_peaks, gw_extremes *extremes) {
    gw_ends ends;
    gw_find_ends(&view->piece, lane, true, &ends);
#pragma GCC unroll 6
    for (int effect = 0; effect < GW_EFFECTS; effect++) {
        const double share = effect == GW_AXIAL ? view->pulls : effect < GW_TORQUE ? view->bends : 1;
        const double first = ends.at[0][effect] * share;
        const double last = ends.at[1][effect] * share;
        double least = first < last ? first : last;
        double most = last < first ? first : last;
        if (takes_peaks && effect >= GW_MOMENT_Y) {
            const double peak = peak_of(view, &ends, GW_MOMENT_Z - effect);
            least = GW_MIN(least, peak);
            most = GW_MAX(most, peak);
        }
        extremes->least[effect][lane] = least;
        extremes->most[effect][lane] = most;
    }
}

static inline void span_element(const gw_analysis *analysis, const gw_response *response, uint32_t number,
                                gw_extremes *extremes) {
    const reading view = reading_of(analysis, response, number);
    if (response->loading.has_gravity || response->loading.burden_of[number])
        GW_EACH_LANE(lane, span_ends(&view, lane, true, extremes));
    else
        GW_EACH_LANE(lane, span_ends(&view, lane, false, extremes));
    for (unsigned lanes = view.patched; lanes; lanes &= lanes - 1) {
        span_ends(&view, __builtin_ctz(lanes), false, extremes);
        widen_by_patches(&view, __builtin_ctz(lanes), extremes);
    }
}

GW_FOR_EACH_WIDTH void gw_find_extremes(const gw_analysis *analysis, const gw_response *response,
                                        uint32_t first, uint32_t count, gw_extremes *extremes) {
    for (uint32_t member = first; member < first + count; member++, extremes++)
        for (uint32_t i = analysis->first_element[member]; i < analysis->first_element[member + 1]; i++) {
            const bool is_first = i == analysis->first_element[member];
            gw_extremes later;
            span_element(analysis, response, i, is_first ? extremes : &later);
            if (!is_first)
                gw_widen_extremes(extremes, &later);
        }
}
