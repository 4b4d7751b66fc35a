/* The forces at the ends of an element's flexible part, in one lane. They are inline and have no branches, so
   that GW_EACH_LANE turns them into vector code of the processor's own width. */
#ifndef GW_FRAME_ENDS_H
#define GW_FRAME_ENDS_H

#include "frame/response.h"

/* An element with its loads: what all the lanes share. */
typedef struct {
    const gw_element *element;
    const gw_burden *burden;
    const gw_loading *loading;
    const gw_lanes *displacements;
    gw_link link;
    double pretension, share; /* the share of its stiffness that it has */
    double length, inverse, half, sixth;
} gw_member_piece;

typedef struct {
    double at[2][GW_EFFECTS]; /* inside the element, with the signs of gw_effect */
    double even[3];           /* the load spread evenly over it, with its weight */
    double tension;           /* the mean */
    gw_flexing motion;
} gw_ends;

static inline gw_member_piece gw_piece_of(const gw_analysis *analysis, const gw_response *response,
                                          size_t number) {
    const gw_element *const element = &analysis->elements[number];
    const gw_member *const member = &analysis->structure->members.items[element->member];
    return (gw_member_piece){.element = element,
                             .burden = &response->loading.burdens.items[response->loading.burden_of[number]],
                             .loading = &response->loading,
                             .displacements = response->displacements,
                             .link = analysis->mesh.links[number],
                             .pretension =
                                 analysis->has_pretension && !member->is_removed ? member->pretension : 0,
                             .share = element->is_slack ? GW_SLACK_SHARE : 1,
                             .length = element->length,
                             .inverse = 1 / element->length,
                             .half = element->length / 2,
                             .sixth = element->length * (1.0 / 6)};
}

static inline void gw_bend_ends(const gw_member_piece *piece, int plane, int lane, gw_ends *ends) {
    const gw_bending *const bending = &piece->element->planes[plane];
    const gw_burden *const burden = piece->burden;
    const double chord =
        (ends->motion.shifts[1][plane + 1] - ends->motion.shifts[0][plane + 1]) * piece->inverse;
    const double bends[] = {ends->motion.slopes[plane][0] - chord, ends->motion.slopes[plane][1] - chord};
    const double half = ends->even[plane + 1] * piece->half;
    const double held[] = {burden->moments[plane][0][lane] - half * piece->sixth,
                           burden->moments[plane][1][lane] + half * piece->sixth};
    double moments[2];
#pragma GCC unroll 2
    for (int end = 0; end < 2; end++)
        moments[end] = bending->stiffness[end][0] * bends[0] + bending->stiffness[end][1] * bends[1] +
                       (bending->carry[end][0] * held[0] + bending->carry[end][1] * held[1]);
    const double shear = (moments[0] + moments[1]) * piece->inverse - piece->element->tension * chord;
    ends->at[0][GW_MOMENT_Z - plane] = -moments[0];
    ends->at[1][GW_MOMENT_Z - plane] = moments[1];
    ends->at[0][GW_SHEAR_Y + plane] = shear - (half + burden->shares[0][plane + 1][lane]);
    ends->at[1][GW_SHEAR_Y + plane] = shear + (half + burden->shares[1][plane + 1][lane]);
}

/* Unless `has_moved`, with its nodes held. */
static inline void gw_find_ends(const gw_member_piece *piece, int lane, bool has_moved, gw_ends *ends) {
    const gw_element *const element = piece->element;
    const gw_burden *const burden = piece->burden;
    if (has_moved)
        gw_element_motion(element, piece->link, piece->displacements, lane, &ends->motion);
    else
        ends->motion = (gw_flexing){0};
    gw_to_local(element, piece->loading->gravity, lane, ends->even);
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++)
        ends->even[axis] = ends->even[axis] * element->weight + burden->even[axis][lane];
    ends->tension =
        element->axial * (ends->motion.shifts[1][0] - ends->motion.shifts[0][0]) +
        (piece->loading->pretension[lane] * piece->pretension + burden->axial[lane]) * piece->share;
    const double half = ends->even[0] * piece->half;
    ends->at[0][GW_AXIAL] = ends->tension + (half + burden->shares[0][0][lane]);
    ends->at[1][GW_AXIAL] = ends->tension - (half + burden->shares[1][0][lane]);
    ends->at[0][GW_TORQUE] = ends->at[1][GW_TORQUE] = element->torsion * ends->motion.twist;
    gw_bend_ends(piece, 0, lane, ends);
    gw_bend_ends(piece, 1, lane, ends);
}

#endif
