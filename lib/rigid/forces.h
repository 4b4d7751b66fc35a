/* The usual forces, for a world's registry. They act in the order in which they are added. */
#ifndef GW_RIGID_FORCES_H
#define GW_RIGID_FORCES_H

#include "rigid/world.h"

/* Bodies that follow each other in the world's list. */
typedef struct {
    uint32_t first, count;
} gw_body_run;

/* Any force. Its context is released with the world, or at once if this fails. */
bool gw_add_force(gw_world *world, gw_force force, gw_error *error);

/* The same, with a context that the world keeps a copy of. */
bool gw_add_force_copy(gw_world *world, gw_force_function *apply, const void *context, size_t size,
                       gw_error *error);

/* Steady, in the world's axes. */
typedef struct {
    gw_body_run bodies;
    gw_vec3 gravity; /* an acceleration, beyond the world's */
    gw_vec3 force, torque;
} gw_steady_force;

bool gw_add_steady_force(gw_world *world, gw_steady_force steady, gw_error *error);

/* Against the velocity through the air. It is stable however strong, and most accurate when added last. */
typedef struct {
    gw_body_run bodies;
    double linear, quadratic; /* force over speed, and over its square */
    gw_vec3 wind;
} gw_drag;

bool gw_add_drag(gw_world *world, gw_drag drag, gw_error *error);

/* It keeps its energy, but needs steps that are short beside its period; GW_ROD_JOINT needs none. */
typedef struct {
    uint32_t bodies[2]; /* either may be GW_NO_BODY */
    gw_vec3 anchors[2]; /* in the world, when it is added */
    double length;      /* negative: the anchors' distance then */
    double stiffness, damping;
    double stretching; /* the world's: its speed in the last step */
} gw_spring;

bool gw_add_spring(gw_world *world, gw_spring spring, gw_error *error);

/* Buoyancy, on every body below a height, from the exact volume and centre of what is submerged. */
typedef struct {
    double level, density;
    double drag; /* force over speed, for each kilogram displaced */
} gw_water;

bool gw_add_water(gw_world *world, gw_water water, gw_error *error);

/* What a force of the world is, or NULL if it is something else. */
const gw_spring *gw_force_spring(const gw_force *force);
const gw_water *gw_force_water(const gw_force *force);

#endif
