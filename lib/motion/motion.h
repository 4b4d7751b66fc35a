/* What motion files describe: a figure, its clips, what stands around it, and a script of actions.
   It is constant once read; performer.h plays it. */
#ifndef GW_MOTION_MOTION_H
#define GW_MOTION_MOTION_H

#include "base/reader.h"
#include "motion/chain.h"
#include "motion/skeleton.h"

/* Something to throw at. */
typedef struct {
    char *name;
    gw_vec3 at;
} gw_motion_target;

typedef enum { GW_ACT_PLAY, GW_ACT_THROW, GW_ACT_STRUGGLE } gw_act_kind;

typedef struct {
    uint32_t tip, hand, waist;   /* bones: what hooks, what it stretches from, and what pitches */
    uint32_t predicted, actual;  /* targets; `actual` is GW_UNSET if the check finds none */
    double hook, check, release; /* seconds from the action's start */
} gw_throw;

typedef struct {
    double time; /* how long it lasts before the whole clip plays */
    double span; /* the part of the clip's start that is played and rolled back, in seconds */
    double back; /* the rate of rolling back, as a part of the rate of playing */
} gw_struggle;

#define GW_USUAL_BLEND 0.2

/* One line of the script. Each starts when the one before ends. */
typedef struct {
    gw_act_kind kind;
    uint32_t clip;
    double start, length; /* seconds */
    double speed, blend;  /* the clip's rate; the seconds over which it takes over from the last pose */
    bool loops, is_mirrored, is_overhead;
    gw_throw aim;
    gw_struggle struggle;
} gw_act;

/* How to take a BVH file, which names neither its unit nor its up. Zero leaves both to its skeleton. */
typedef struct {
    double unit; /* in metres */
    char up;     /* 'y' or 'z' */
} gw_bvh_frame;

/* Zero is empty. */
typedef struct {
    gw_skeleton skeleton;
    GW_LIST(gw_motion_clip) clips;
    GW_LIST(gw_motion_target) targets;
    GW_LIST(gw_act) script;
    gw_obstacles obstacles;
    gw_chains chains;
    struct {
        gw_vec3 at, look;
        double fov; /* degrees; 0 to leave the camera to the scene */
    } camera;
    gw_vec3 at;       /* the figure's logical position, on the floor */
    double heading;   /* radians left of +x */
    double interval;  /* between frames; 0 until a file gives it */
    gw_bvh_frame bvh; /* as the last BVH file was taken; zero without one */
    gw_names clip_names, target_names;
} gw_motion;

void gw_motion_free(gw_motion *motion);

/* Each copies the name, which must be new. The clip starts empty, and lasts until the next is added. */
bool gw_motion_add_clip(gw_motion *motion, const char *name, gw_motion_clip **clip, gw_error *error);
bool gw_motion_add_target(gw_motion *motion, const char *name, gw_vec3 at, gw_error *error);

/* Adds a file: `groundwork motion 1`, or BVH. */
bool gw_read_motion(gw_motion *motion, gw_reader *reader, gw_bvh_frame frame, gw_error *error);

/* The same for BVH alone. It adds a clip named after the file, and the skeleton if there is none yet. */
bool gw_read_bvh(gw_motion *motion, gw_reader *reader, gw_bvh_frame frame, gw_error *error);

/* After the last file. With no script, every clip plays once. */
bool gw_finish_motion(gw_motion *motion, gw_error *error);

/* When the script ends. */
double gw_motion_length(const gw_motion *motion);

#endif
