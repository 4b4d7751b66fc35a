/* What a member can carry, and how much of that its forces use.
   docs/reference/bridge-checks.md gives the formulas. */
#ifndef GW_BRIDGE_CAPACITY_H
#define GW_BRIDGE_CAPACITY_H

#include "bridge/bridge.h"

#define GW_COLUMN_CURVE_NAMES "aisc|designer|en"
typedef enum { GW_AISC_CURVE, GW_DESIGNER_CURVE, GW_EUROCODE_CURVE } gw_column_curve;

/* The nominal stress at which a metal column fails, from its yield stress and its Euler stress. */
double gw_column_stress(gw_column_curve curve, double yield, double euler);

/* With resistance factors. Pairs are about (or along) y and z. */
typedef struct {
    bool is_rated; /* otherwise its material or section lacks a figure that is needed, and the rest is 0 */
    bool is_linear,
        is_round; /* its interaction is a plain sum; its two shears, and moments, add as vectors */
    double tension, compression, shear[2], torque, moment[2];
    double euler[2];    /* the loads that magnify its moments; infinite in a second-order analysis */
    double slenderness; /* KL/r */
} gw_capacity;

/* With fewer pieces, a second-order analysis misses the bowing of a member between its ends. */
static inline bool gw_follows_bowing(gw_analysis_options options) {
    return options.is_second_order && options.pieces >= 4;
}

/* Of that member if it had that section; NULL for its own. */
gw_capacity gw_capacity_of(const gw_bridge *bridge, uint32_t member, const gw_section *section,
                           gw_column_curve curve, bool is_second_order);

typedef enum { GW_TENSION, GW_COMPRESSION, GW_SHEAR, GW_BENDING, GW_INTERACTION, GW_CHECKS } gw_check;

const char *gw_check_name(gw_check check);

/* Demand over capacity; above 1 the member fails. */
typedef struct {
    double of[GW_CHECKS], most;
    gw_check check;   /* the one that gives `most` */
    gw_effect effect; /* the force that adds most to it */
    int side;         /* at its least (0) or its greatest (1) */
} gw_utilisation;

/* The least (0) and greatest (1) of each force. */
typedef struct {
    double at[GW_EFFECTS][2];
} gw_force_range;

/* As if the extremes acted together. */
gw_utilisation gw_use_of_range(const gw_capacity *capacity, const gw_force_range *range);

/* Of forces that act at one time. */
gw_utilisation gw_use_of_forces(const gw_capacity *capacity, const double forces[GW_EFFECTS]);

/* In kilograms, and in the file's money; a NULL section is the member's own. */
double gw_member_mass(const gw_bridge *bridge, uint32_t member, const gw_section *section);
double gw_member_cost(const gw_bridge *bridge, uint32_t member, const gw_section *section);

#endif
