/* A straight piece of a member: a Timoshenko beam, or a bar.

   It is described by its six natural deformations: stretch, twist, and in each of its two planes the slope
   of each end against the chord. Rigid motion does not enter them, so forces stay accurate in long, soft
   structures. Plane 0 holds the element's y axis and plane 1 its z axis. */
#ifndef GW_FRAME_ELEMENT_H
#define GW_FRAME_ELEMENT_H

#include "frame/matrix.h"

typedef struct {
    double stiffness[2][2]; /* end moments from end slopes, with the releases */
    double carry[2][2];     /* end moments from those that loads would cause between held ends */
    double shear_ratio;     /* of shear flexibility to bending flexibility */
} gw_bending;

typedef struct {
    uint32_t member;
    unsigned releases[2];
    double start, length; /* of its flexible part, along the member */
    double offsets[2];
    double axes[3][3];
    double tension; /* the axial force that stiffens or softens it */
    bool is_slack;
    /* The rest follows from those, by gw_element_update. */
    bool is_beam;
    double weight; /* mass for each unit of length */
    double axial, torsion;
    gw_bending planes[2];
} gw_element;

/* A slack cable keeps this share of its stiffness, so that it can be found taut again. */
#define GW_SLACK_SHARE 1e-8

void gw_element_update(gw_element *element, const gw_member *member, bool has_shear);

/* In global axes, with what its tension adds. */
void gw_element_stiffness(const gw_element *element, gw_element_matrix *matrix);

/* What a unit of tension adds to that. */
void gw_element_geometric(const gw_element *element, const gw_member *member, gw_element_matrix *matrix);

typedef enum { GW_CONSISTENT_MASS, GW_NO_ROTARY_INERTIA, GW_LUMPED_MASS } gw_mass_kind;

void gw_element_mass(const gw_element *element, const gw_member *member, gw_mass_kind kind,
                     gw_element_matrix *matrix);

/* An element's motion, in its own axes. */
typedef struct {
    double shifts[2][3]; /* of the ends of its flexible part */
    double twist;
    double slopes[2][2]; /* by plane and end; not against the chord */
} gw_flexing;

static inline void gw_to_local(const gw_element *element, const gw_lanes *global, int lane, double *local) {
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++)
        local[axis] = element->axes[axis][0] * global[0][lane] + element->axes[axis][1] * global[1][lane] +
                      element->axes[axis][2] * global[2][lane];
}

static inline void gw_element_motion(const gw_element *element, gw_link link, const gw_lanes *displacements,
                                     int lane, gw_flexing *motion) {
    double turns[2][3];
#pragma GCC unroll 2
    for (int end = 0; end < 2; end++) {
        const gw_lanes *const node = displacements + (size_t)link.nodes[end] * GW_FREEDOMS;
        const double arm = end ? -element->offsets[1] : element->offsets[0];
        gw_to_local(element, node, lane, motion->shifts[end]);
        gw_to_local(element, node + GW_RX, lane, turns[end]);
        motion->slopes[0][end] = turns[end][2];
        motion->slopes[1][end] = -turns[end][1];
        motion->shifts[end][1] += arm * motion->slopes[0][end];
        motion->shifts[end][2] += arm * motion->slopes[1][end];
    }
    motion->twist = turns[1][0] - turns[0][0];
}

#endif
