/* What is made of a clip without another: flips, a throw's aim, and a struggle. */
#ifndef GW_MOTION_MOVES_H
#define GW_MOTION_MOVES_H

#include "base/ease.h"
#include "base/random.h"
#include "motion/motion.h"

/* Each flips the map that places a figure, reverses its winding, and undoes itself. */
gw_affine gw_flip_sideways(gw_affine stance);
gw_affine gw_flip_overhead(gw_affine stance, double floor, double ceiling);

/* What brings a throw's tip to its target. */
typedef struct {
    double scale;   /* of all that hangs from the hand, about it */
    double pitch;   /* of all that hangs from the waist */
    double bearing; /* in which that pitches */
    double yaw;     /* of the whole figure, about the waist */
    bool reaches;   /* false for a target nearer to the waist than the tip can come */
} gw_throw_aim;

/* `bones` are placed as at the moment of hooking. */
gw_throw_aim gw_aim_throw(const gw_throw *cast, const gw_affine *bones, gw_vec3 target);

/* Applies that much of it, from 0 to 1. */
void gw_apply_aim(const gw_skeleton *skeleton, const gw_throw *cast, gw_throw_aim aim, double weight,
                  gw_affine *stance, gw_affine *bones);

/* A struggle's present stroke, forwards or back. Zero but for the seed at first. */
typedef struct {
    gw_random random;
    double start, end; /* seconds into the action */
    double from, to;   /* seconds into the clip */
} gw_wrestling;

/* The clip's time, that long into the action. Calls come in order of time; how many does not matter. */
double gw_struggle_time(gw_wrestling *wrestling, const gw_act *act, double time);

#endif
