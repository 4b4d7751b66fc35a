/* Skeletons, their poses, and clips of keyframes. A figure faces +x, with +y on its left and z up. */
#ifndef GW_MOTION_SKELETON_H
#define GW_MOTION_SKELETON_H

#include "base/names.h"
#include "base/vector.h"

enum { GW_BONE_LIMIT = 4096, GW_MOTION_FRAME_LIMIT = 10000000 };

/* A bone is a joint: a point, and a frame that turns about it. At rest every frame is its parent's. */
typedef struct {
    char *name;
    uint32_t parent; /* an earlier bone, or GW_UNSET */
    gw_vec3 offset;  /* from the parent, at rest */
    double radius; /* of the limb drawn from the parent to it; 0 draws none, and NAN leaves it to the scene */
} gw_bone;

/* A box that a bone carries. */
typedef struct {
    char *name;
    uint32_t bone;
    gw_vec3 at, size; /* in the bone's frame */
} gw_hit_box;

/* Zero is empty. */
typedef struct {
    GW_LIST(gw_bone) bones;
    GW_LIST(gw_hit_box) boxes;
    gw_names names; /* of the bones */
} gw_skeleton;

void gw_skeleton_free(gw_skeleton *skeleton);

/* Copies the name, which must be new. */
bool gw_skeleton_add(gw_skeleton *skeleton, const char *name, gw_bone bone, gw_error *error);

/* A name that no bone has is an error. */
bool gw_find_bone(const gw_skeleton *skeleton, const char *name, uint32_t *bone, gw_error *error);

/* Whether `bone` is `top` or hangs from it. */
bool gw_hangs_from(const gw_skeleton *skeleton, uint32_t bone, uint32_t top);

/* Gives each bone's place at rest, from its root. Returns the greatest distance between two. */
double gw_rest_places(const gw_skeleton *skeleton, gw_vec3 *places);

/* How far a bone is from rest, in its parent's frame. A pose is one of these for each bone. */
typedef struct {
    gw_vec3 shift;
    gw_quat rotation;
} gw_bone_pose;

#define GW_AT_REST ((gw_bone_pose){{0, 0, 0}, {0, 0, 0, 1}})

/* From `a` at 0 to `b` at 1. */
gw_bone_pose gw_blend_bone(gw_bone_pose a, gw_bone_pose b, double part);

/* Forward kinematics: for each bone, the map from its frame to the world. `stance` places the figure. */
void gw_place_bones(const gw_skeleton *skeleton, const gw_bone_pose *pose, gw_affine stance, gw_affine *maps);

/* A shift along x, y and z, then roll, pitch and yaw. Each goes from key to key as typed, so a yaw from 0 to
   two pi is a whole turn. */
enum { GW_KEY_ROLL = 3, GW_KEY_PITCH, GW_KEY_YAW, GW_KEY_VALUES };
typedef struct {
    double time;
    double values[GW_KEY_VALUES];
} gw_bone_key;

/* Times rise. A bone with no key rests. */
typedef GW_LIST(gw_bone_key) gw_bone_keys;

/* One column of a capture: a shift along an axis, or a turn about it. */
typedef struct {
    uint32_t bone;
    bool is_turn;
    gw_vec3 axis; /* a shift in metres for a value of 1; or of unit length, for a value in degrees */
} gw_capture_channel;

/* Evenly timed rows of numbers, as BVH holds them. A bone's turns multiply in the order of its channels. */
typedef struct {
    GW_LIST(gw_capture_channel) channels;
    GW_LIST(double) values;
    size_t rows;
    double interval;
} gw_capture;

/* Either keys, or a capture. */
typedef struct {
    char *name;
    double length;                /* seconds */
    bool is_smooth;               /* it eases through its keys; otherwise it moves evenly between them */
    GW_LIST(gw_bone_keys) tracks; /* for the first so many bones */
    gw_capture capture;
} gw_motion_clip;

void gw_motion_clip_free(gw_motion_clip *clip);

/* The key must be later than the bone's last. */
bool gw_clip_add_key(gw_motion_clip *clip, uint32_t bone, gw_bone_key key, gw_error *error);

/* Before its start and after its end, a clip holds still. */
void gw_sample_clip(const gw_skeleton *skeleton, const gw_motion_clip *clip, double time, gw_bone_pose *pose);

#endif
