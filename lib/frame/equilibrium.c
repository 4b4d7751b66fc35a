#include "frame/ends.h"
#include "frame/stability.h"

enum { ROUND_LIMIT = 200 };

/* Of the largest tension: the change at which the iteration stops. */
static const double SETTLED = 1e-9;

/* A cable structure that moves further than this share of its size hangs on its slack cables' stand-ins. */
static const double FAR = 0.25;

void gw_element_tensions(const gw_analysis *analysis, const gw_response *response, int lane,
                         double *tensions) {
    for (size_t i = 0; i < analysis->mesh.link_count; i++) {
        const gw_member_piece piece = gw_piece_of(analysis, response, i);
        gw_ends ends;
        gw_find_ends(&piece, lane, true, &ends);
        tensions[i] = analysis->options.takes_first_end ? ends.at[0][GW_AXIAL] : ends.tension;
    }
}

/* Gives the elements those tensions, unless they have them already. Returns whether they had. */
static bool adopt(const gw_analysis *analysis, double *tensions) {
    double largest = 0;
    for (size_t i = 0; i < analysis->mesh.link_count; i++)
        largest = GW_MAX(largest, fabs(tensions[i]));
    bool is_settled = true;
    for (size_t i = 0; i < analysis->mesh.link_count; i++) {
        gw_element *const element = &analysis->elements[i];
        const gw_member *const member = &analysis->structure->members.items[element->member];
        if (member->kind == GW_CABLE && !member->is_removed) {
            /* A slack cable's small force tells what it would carry if it were taut. */
            const double if_taut = tensions[i] / (element->is_slack ? GW_SLACK_SHARE : 1);
            const bool is_slack = if_taut < (element->is_slack ? 1 : -1) * SETTLED * largest;
            is_settled &= is_slack == element->is_slack;
            element->is_slack = is_slack;
            tensions[i] =
                GW_MAX(tensions[i], GW_SLACK_SHARE * member->profile.elasticity * member->profile.area);
        } else if (!analysis->options.is_second_order) {
            tensions[i] = 0;
        }
        is_settled &=
            fabs(tensions[i] - element->tension) <= GW_MAX(analysis->options.tolerance, SETTLED) * largest;
    }
    for (size_t i = 0; !is_settled && i < analysis->mesh.link_count; i++)
        analysis->elements[i].tension = tensions[i];
    return is_settled;
}

static bool stays_near(gw_analysis *analysis, const gw_response *response, gw_error *error) {
    const double limit = FAR * gw_structure_size(analysis->structure);
    for (size_t place = 0; analysis->has_cables && place < analysis->mesh.node_count * GW_FREEDOMS; place++)
        if (place % GW_FREEDOMS < GW_RX && fabs(response->displacements[place][0]) > limit) {
            analysis->fault = GW_MECHANISM;
            return gw_name_largest_motion(analysis, response->displacements,
                                          "the structure is a mechanism under this load: ",
                                          ", as the cables there are slack or too lightly tensioned", error);
        }
    return true;
}

bool gw_equilibrate(gw_analysis *analysis, const gw_load_case *load_case, gw_response *response,
                    gw_error *error) {
    GW_SCOPED double *tensions = NULL;
    analysis->fault = GW_NO_FAULT;
    if (!GW_NEW(tensions, analysis->mesh.link_count, error))
        return false;
    for (int round = 0; round < ROUND_LIMIT; round++) {
        if (!gw_respond(analysis, load_case, 1, response, error)) {
            analysis->fault = response->is_mechanism ? GW_MECHANISM : GW_NO_FAULT;
            return false;
        }
        if (!gw_is_nonlinear(analysis))
            return true;
        gw_element_tensions(analysis, response, 0, tensions);
        if (adopt(analysis, tensions))
            return stays_near(analysis, response, error);
        if (!gw_analysis_restiffen(analysis, error))
            return false;
    }
    analysis->fault = GW_UNSTABLE;
    return gw_name_largest_motion(analysis, response->displacements,
                                  "the structure finds no equilibrium under this load: ", " without settling",
                                  error);
}
