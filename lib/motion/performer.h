/* Plays a motion's script, a frame at a time. */
#ifndef GW_MOTION_PERFORMER_H
#define GW_MOTION_PERFORMER_H

#include "base/writer.h"
#include "motion/moves.h"

/* How far up a ceiling is looked for, in metres. */
#define GW_CEILING_REACH 100.0

typedef struct {
    double time;
    const char *what, *subject; /* borrowed; the subject may be "" */
    gw_vec3 at;
} gw_motion_event;

/* Zero but for the first four, then gw_performer_start. */
typedef struct {
    const gw_motion *motion;
    double interval, duration; /* seconds between frames, and in all */
    gw_random random;

    long frame; /* from 0; -1 before the first */
    double time;
    const gw_act *act;
    bool is_new_act;    /* this is its first frame */
    double clip_time;   /* within act->clip */
    gw_affine stance;   /* from the figure's frame to the world, with its flips */
    gw_bone_pose *pose; /* blended */
    gw_affine *bones;   /* from each bone's frame to the world, as shown: flipped, and aimed by a throw */
    GW_LIST(gw_motion_event) events; /* so far, in order */
    gw_vec3 position;        /* the logical one: on the floor under the first bone, whatever the flips */
    double ceiling;          /* the height of the one that it hangs from; NAN when it stands */
    gw_motion_event failure; /* the first to find no ceiling or a target too near; zero if none did */
    gw_chain_take takes[GW_CHAIN_LIMIT]; /* of the motion's chains; whole once the last frame is played */

    /* The rest is the player's own. */
    gw_bone_pose *last_pose, *hook_pose; /* at the end of the action before; when a throw hooks */
    gw_affine *hook_bones;
    gw_vec3 origin; /* where the present clip's own origin lies */
    gw_wrestling wrestling;
    int stage; /* how many of the action's own events, such as a throw's hook, are past */
} gw_performer;

bool gw_performer_start(gw_performer *performer, gw_error *error);
void gw_performer_free(gw_performer *performer);

/* Moves to the next frame. */
gw_step gw_performer_next(gw_performer *performer, gw_error *error);

/* The middle of a hit box at present, and its half sides as the columns of the linear part. */
gw_affine gw_place_hit_box(const gw_performer *performer, const gw_hit_box *box);

/* Notes an event at the present time. */
bool gw_performer_note(gw_performer *performer, const char *what, const char *subject, gw_vec3 at,
                       gw_error *error);

/* Each plays to the end and writes a table. They are in motiontables.c and motionscene.c. */
typedef bool gw_motion_table(gw_writer *out, gw_performer *performer, gw_error *error);
gw_motion_table gw_put_bone_positions, gw_put_hit_boxes, gw_put_motion_figure, gw_put_motion_events,
    gw_put_motion_summary, gw_put_chain_bones, gw_put_chain_trails, gw_put_motion_scene;

#endif
