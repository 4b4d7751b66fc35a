#include "bridge/spectrum.h"

enum { USUAL_MODES = 6, USUAL_FACTORS = 3, MANY_MEMBERS = 5000, VERY_MANY_MEMBERS = 25000 };

static const double FACTOR_TOLERANCE = 1e-10;

void gw_spectrum_free(gw_spectrum *spectrum) {
    gw_eigenpairs_free(&spectrum->modes);
    gw_analysis_close(&spectrum->analysis);
    gw_structure_free(&spectrum->structure);
}

/* A beam fixed at both ends is the worst: its buckling load is 0.05 % high with 8, and 0.75 % with 4. */
static int pieces_for(const gw_bridge *bridge) {
    const int usual = bridge->structure.members.count > MANY_MEMBERS ? 4 : 8;
    return bridge->analysis.pieces ? bridge->analysis.pieces : usual;
}

bool gw_bridge_frequencies(gw_spectrum *spectrum, const gw_bridge *bridge, gw_error *error) {
    GW_DEFER(gw_response_free) gw_response response = {0};
    gw_analysis_options options = bridge->analysis;
    /* In a frame that large, the low modes span many members. */
    if (!bridge->is_frame3dd && bridge->structure.members.count <= VERY_MANY_MEMBERS)
        options.pieces = pieces_for(bridge);
    options.may_float = bridge->is_frame3dd;
    gw_load_case loads = {0};
    const bool is_settled =
        gw_add_permanent(&loads, bridge, error) &&
        gw_analysis_open(&spectrum->analysis, &bridge->structure, options, error) &&
        (spectrum->analysis.is_floating || gw_equilibrate(&spectrum->analysis, &loads, &response, error));
    free(loads.loads.items);
    return is_settled && gw_find_frequencies(&spectrum->modes, &spectrum->analysis,
                                             bridge->mode_count ? bridge->mode_count : USUAL_MODES, error);
}

static bool open_bowing(gw_spectrum *spectrum, const gw_bridge *bridge, gw_error *error) {
    const unsigned pin = 1U << GW_TORQUE | 1U << GW_MOMENT_Y | 1U << GW_MOMENT_Z;
    const gw_analysis_options options = {.pieces = pieces_for(bridge),
                                         .has_no_shear = bridge->analysis.has_no_shear};
    if (!gw_structure_copy(&spectrum->structure, &bridge->structure, error))
        return false;
    for (size_t i = 0; i < spectrum->structure.members.count; i++) {
        gw_member *const member = &spectrum->structure.members.items[i];
        if (member->kind == GW_BAR && member->profile.inertia_y > 0 && member->profile.inertia_z > 0) {
            member->kind = GW_BEAM;
            member->releases[0] = member->releases[1] = pin;
            member->offsets[0] = member->offsets[1] = 0;
        }
    }
    return gw_analysis_open(&spectrum->analysis, &spectrum->structure, options, error);
}

bool gw_bridge_buckling(gw_spectrum *spectrum, const gw_bridge *bridge, const gw_load_case *loads,
                        gw_error *error) {
    GW_DEFER(gw_response_free) gw_response response = {0};
    GW_SCOPED double *tensions = NULL;
    gw_analysis *const analysis = &spectrum->analysis;
    gw_eigenpairs_free(&spectrum->modes);
    if (!(analysis->structure ? !analysis->has_cables || gw_analysis_refresh(analysis, error)
                              : open_bowing(spectrum, bridge, error)) ||
        !gw_equilibrate(analysis, loads, &response, error) ||
        !GW_NEW(tensions, analysis->mesh.link_count, error))
        return false;
    gw_element_tensions(analysis, &response, 0, tensions);
    gw_response_free(&response);
    return gw_find_buckling(&spectrum->modes, analysis, tensions,
                            bridge->mode_count ? bridge->mode_count : USUAL_FACTORS, FACTOR_TOLERANCE, error);
}
