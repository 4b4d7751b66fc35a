#include "frame/modes.h"

enum { LEAST_BLOCKS = 14, USUAL_BLOCKS = 25, SPARE_BLOCKS = 100, SHIFT_LIMIT = 3, SHORT_ROUNDS = 16 };

static const double FREQUENCY_TOLERANCE = 1e-12;

/* The bytes of Lanczos vectors at which a shift is tried instead of more of them. */
static const size_t BASIS_BYTES = 200000000;

/* The largest shift becomes +1; where there is none, as in a pure twist, the largest turn does. */
static void normalise(const gw_analysis *analysis, const gw_modes *modes) {
    const size_t length = analysis->mesh.node_count * GW_FREEDOMS;
    const double turn_weight = 1e-6 * gw_structure_size(analysis->structure);
    for (double *shape = modes->vectors; shape < modes->vectors + modes->count * length; shape += length) {
        double most = 0;
        double divisor = 1;
        for (size_t i = 0; i < length; i++) {
            const double size = fabs(shape[i]) * (i % GW_FREEDOMS < GW_RX ? 1 : turn_weight);
            if (size > most * (1 + 1e-6)) {
                most = size;
                divisor = shape[i];
            }
        }
        for (size_t i = 0; i < length; i++)
            shape[i] /= divisor;
    }
}

static bool assemble_mass(gw_sparse *mass, const gw_analysis *analysis, gw_error *error) {
    const gw_structure *const structure = analysis->structure;
    if (!gw_sparse_reset(mass, &analysis->mesh, error))
        return false;
    for (size_t i = 0; i < analysis->mesh.link_count; i++) {
        gw_element_matrix part;
        gw_element_mass(&analysis->elements[i], &structure->members.items[analysis->elements[i].member],
                        analysis->options.mass, &part);
        gw_sparse_add(mass, i, &part, 1);
    }
    for (size_t node = 0; node < structure->nodes.count; node++)
        for (int freedom = 0; freedom < GW_FREEDOMS; freedom++)
            mass->nodes[node].at[freedom][freedom] += structure->nodes.items[node].mass[freedom];
    return true;
}

static double shift_trace(const gw_sparse *matrix) {
    double sum = 0;
    for (size_t node = 0; node < matrix->shape->node_count; node++)
        for (int axis = 0; axis < 3; axis++)
            sum += matrix->nodes[node].at[axis][axis];
    return sum;
}

/* Factorises the stiffness plus a multiple of another matrix. */
static bool factor_sum(gw_cholesky *factor, const gw_analysis *analysis, const gw_sparse *other,
                       double multiple, gw_error *error) {
    return gw_cholesky_factor_sum(factor, &analysis->plan, &analysis->stiffness, other, multiple, error);
}

/* Moves the shift most of the way to an estimate of the least value, but stays below the true one. */
static bool approach(gw_cholesky *factor, const gw_analysis *analysis, const gw_sparse *other,
                     double estimate, double *shift, gw_error *error) {
    static const double steps[] = {0.98, 0.8, 0};
    const double from = *shift;
    factor->weakest = 0;
    for (size_t i = 0; i < GW_COUNT(steps) && factor->weakest == 0; i++) {
        *shift = from + steps[i] * (estimate - from);
        if (!factor_sum(factor, analysis, other, -*shift, error))
            return false;
    }
    return true;
}

static bool start_shifted(gw_cholesky *factor, const gw_analysis *analysis, const gw_sparse *other,
                          double shift, gw_error *error) {
    return factor_sum(factor, analysis, other, -shift, error) &&
           (factor->weakest > 0 || GW_FAIL(error, "part of the structure has neither stiffness nor mass"));
}

/* They need spare lanes, no value at 0, and a factor that is cheap to make again. A small mesh is quick
 * anyway. */
static bool suits_short_rounds(const gw_analysis *analysis, size_t wanted) {
    enum { SMALL_MESH = 1000, THIN_FACTOR = 100 };
    return wanted + 2 <= GW_LANES && !analysis->is_floating && analysis->mesh.node_count > SMALL_MESH &&
           analysis->plan.value_count < THIN_FACTOR * analysis->plan.unknown_count;
}

/* The short rounds are those below 0. The first is the longest, since it often suffices. */
static size_t blocks_for(int round, size_t wanted, size_t fitting) {
    if (round < 0)
        return GW_MIN(GW_MAX(fitting / 2, 3), round == -SHORT_ROUNDS ? 10 : 5);
    return wanted / 2 +
           (round == SHIFT_LIMIT ? SPARE_BLOCKS : GW_MIN(GW_MAX(fitting, LEAST_BLOCKS), USUAL_BLOCKS));
}

/* The least multiples of `other` that leave no stiffness, all above `shift`. Many like spans have values that
   lie close together; a shift just below them spreads them out, and so bounds the memory. A few values of a
   large mesh are first sought in short rounds, each of which starts from the vectors of the last. */
static bool find_least(gw_modes *modes, const gw_analysis *analysis, const gw_sparse *other, double shift,
                       size_t wanted, double tolerance, gw_error *error) {
    const double near_enough = 5e-5;
    GW_DEFER(gw_cholesky_free) gw_cholesky shifted = {0};
    GW_SCOPED gw_lanes *carried = NULL;
    const size_t fitting = BASIS_BYTES / (analysis->mesh.node_count * GW_FREEDOMS * sizeof(gw_lanes));
    const bool is_sparing = suits_short_rounds(analysis, wanted);
    if (shift != 0 && !start_shifted(&shifted, analysis, other, shift, error))
        return false;
    for (int round = is_sparing ? -SHORT_ROUNDS : 0;; round++) {
        if (!gw_find_eigenpairs(modes, shifted.values ? &shifted : &analysis->factor, other, wanted,
                                tolerance, blocks_for(round, wanted, fitting), round < 0 ? &carried : NULL,
                                error))
            return false;
        for (size_t i = 0; i < modes->count; i++)
            modes->values[i] = shift + 1 / modes->values[i];
        if (!modes->is_rough)
            break;
        const double estimate = modes->count ? modes->values[0] : shift;
        gw_eigenpairs_free(modes);
        if (round == SHIFT_LIMIT)
            return GW_FAIL(
                error,
                "the modes did not converge; ask for fewer, or check for members of very unlike stiffness");
        if ((!is_sparing || estimate - shift > near_enough * fabs(estimate)) &&
            !approach(&shifted, analysis, other, estimate, &shift, error))
            return false;
    }
    normalise(analysis, modes);
    return true;
}

bool gw_find_frequencies(gw_modes *modes, const gw_analysis *analysis, size_t wanted, gw_error *error) {
    GW_DEFER(gw_sparse_free) gw_sparse mass = {0};
    if (!assemble_mass(&mass, analysis, error))
        return false;
    if (shift_trace(&mass) == 0)
        return GW_FAIL(error, "the structure has no mass, and so no modes; give its materials a density");
    /* A floating structure's stiffness is singular until some of its mass is added. */
    const double shift =
        analysis->is_floating ? 1e-5 * shift_trace(&analysis->stiffness) / shift_trace(&mass) : 0;
    if (!find_least(modes, analysis, &mass, -shift, wanted, FREQUENCY_TOLERANCE, error))
        return false;
    for (size_t i = 0; i < modes->count; i++)
        modes->values[i] = modes->values[i] > 1e-7 * shift ? sqrt(modes->values[i]) / (2 * GW_PI) : 0;
    return true;
}

/* The stiffness that the tensions take away. Says whether any is compression beyond rounding. */
static bool assemble_softening(gw_sparse *softening, const gw_analysis *analysis, const double *tensions,
                               bool *is_compressed, gw_error *error) {
    if (!gw_sparse_reset(softening, &analysis->mesh, error))
        return false;
    double least = 0;
    double most = 0;
    for (size_t i = 0; i < analysis->mesh.link_count; i++) {
        const gw_member *const member = &analysis->structure->members.items[analysis->elements[i].member];
        if (member->kind == GW_CABLE || member->is_removed)
            continue;
        gw_element_matrix part;
        gw_element_geometric(&analysis->elements[i], member, &part);
        gw_sparse_add(softening, i, &part, -tensions[i]);
        least = GW_MIN(least, tensions[i] / (member->profile.elasticity * member->profile.area));
        most = GW_MAX(most, tensions[i] / (member->profile.elasticity * member->profile.area));
    }
    *is_compressed = least < -1e-14 - 1e-9 * most;
    return true;
}

bool gw_find_buckling(gw_modes *modes, const gw_analysis *analysis, const double *tensions, size_t wanted,
                      double tolerance, gw_error *error) {
    GW_DEFER(gw_sparse_free) gw_sparse softening = {0};
    bool is_compressed = false;
    *modes = (gw_modes){0};
    return assemble_softening(&softening, analysis, tensions, &is_compressed, error) &&
           (!is_compressed || find_least(modes, analysis, &softening, 0, wanted, tolerance, error));
}

bool gw_is_stable(const gw_analysis *analysis, const double *tensions, double factor, bool *is_stable,
                  gw_error *error) {
    GW_DEFER(gw_sparse_free) gw_sparse softening = {0};
    GW_DEFER(gw_cholesky_free) gw_cholesky loaded = {0};
    bool is_compressed = false;
    if (!assemble_softening(&softening, analysis, tensions, &is_compressed, error) ||
        (is_compressed && !factor_sum(&loaded, analysis, &softening, -factor, error)))
        return false;
    *is_stable = !is_compressed || loaded.weakest > 0;
    return true;
}

bool gw_show_mode(const gw_analysis *analysis, const gw_modes *modes, size_t which, gw_response *response,
                  gw_error *error) {
    const size_t length = analysis->mesh.node_count * GW_FREEDOMS;
    if (!gw_response_reset(response, analysis, NULL, 0, error))
        return false;
    for (size_t i = 0; i < length; i++)
        response->displacements[i][0] = modes->vectors[which * length + i];
    return true;
}
