/* From a BVH file's own unit, axes and joints to a clip of the motion's skeleton. */
#include "base/path.h"
#include "base/units.h"
#include "motion/bvh.h"
#include "motion/motion.h"

#include <string.h>

/* The unit that makes a skeleton of that size about as large as a person. */
static double likely_unit(double size) {
    const double cmu_unit = GW_INCH / 0.45; /* of Carnegie Mellon's motion capture database */
    return size < 10 ? 1 : size < 45 ? cmu_unit : size < 90 ? GW_INCH : size < 500 ? 0.01 : 0.001;
}

static uint32_t first_named(const gw_skeleton *joints, const char *part, const char *other_part) {
    for (uint32_t i = 0; i < joints->bones.count; i++)
        if (strcasestr(joints->bones.items[i].name, part) ||
            strcasestr(joints->bones.items[i].name, other_part))
            return i;
    return GW_UNSET;
}

/* Up is y, as the format intends, unless in most frames the head lies along z from the foot. A figure that
   is lying down could do that too, so it must also stand so at rest, or have its foot at a z of 0. */
static bool guess_frame(const gw_skeleton *joints, const gw_motion_clip *clip, gw_bvh_frame *frame,
                        gw_error *error) {
    enum { LOOKS = 9 };
    GW_SCOPED gw_vec3 *places = NULL;
    GW_SCOPED gw_bone_pose *pose = NULL;
    GW_SCOPED gw_affine *maps = NULL;
    if (!GW_NEW(places, joints->bones.count, error) || !GW_NEW(pose, joints->bones.count, error) ||
        !GW_NEW(maps, joints->bones.count, error))
        return false;
    const double size = gw_rest_places(joints, places);
    const uint32_t head = first_named(joints, "head", "neck");
    const uint32_t foot = first_named(joints, "foot", "ankle");
    int votes = 0;
    for (int i = 0; i < LOOKS && head != GW_UNSET && foot != GW_UNSET; i++) {
        gw_sample_clip(joints, clip, clip->length * i / (LOOKS - 1), pose);
        gw_place_bones(joints, pose, (gw_affine){.linear = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}, maps);
        votes += gw_vec3_unit(gw_vec3_sub(maps[head].shift, maps[foot].shift)).z > 0.7 &&
                 (gw_vec3_unit(gw_vec3_sub(places[head], places[foot])).z > 0.9 ||
                  fabs(maps[foot].shift.z) < 0.1 * size);
    }
    frame->unit = frame->unit > 0 ? frame->unit : likely_unit(size);
    if (!frame->up)
        frame->up = votes > LOOKS / 2 ? 'z' : 'y';
    return true;
}

/* A figure faces the file's +z when y is up, and its -y when z is. */
static gw_vec3 in_our_axes(gw_vec3 v, gw_bvh_frame frame) {
    return frame.up == 'z' ? (gw_vec3){-v.y, v.x, v.z} : (gw_vec3){v.z, v.x, v.y};
}

/* The first file gives the skeleton; a later one must have the same joints. */
static bool share_skeleton(const gw_skeleton *joints, gw_motion *motion, gw_error *error) {
    gw_skeleton *const skeleton = &motion->skeleton;
    const bool is_first = !skeleton->bones.count;
    for (size_t i = 0; i < joints->bones.count; i++) {
        gw_bone joint = joints->bones.items[i];
        joint.offset = gw_vec3_scale(in_our_axes(joint.offset, motion->bvh), motion->bvh.unit);
        if (is_first && !gw_skeleton_add(skeleton, joint.name, joint, error))
            return false;
        const uint32_t bone = gw_names_find(&skeleton->names, joint.name);
        const uint32_t parent = joint.parent == GW_UNSET
                                    ? GW_UNSET
                                    : gw_names_find(&skeleton->names, joints->bones.items[joint.parent].name);
        if (bone == GW_UNSET || skeleton->bones.items[bone].parent != parent)
            return GW_FAIL(error,
                           "the skeleton that came before has no '%.60s' under the same parent; "
                           "give this file first, or by itself",
                           joint.name);
        /* Turns mean the same only from the same rest pose. */
        const gw_vec3 own = skeleton->bones.items[bone].offset;
        if (parent != GW_UNSET && gw_vec3_distance(own, joint.offset) > 0.02 + 0.5 * gw_vec3_length(own))
            return GW_FAIL(
                error, "'%.60s' rests elsewhere in the skeleton that came before; run this file by itself",
                joint.name);
    }
    return true;
}

/* Position channels replace a joint's offset. Some writers add them instead, which shows as a joint that
   would start on top of its parent. `first` is the joint's first channel. */
static bool adds_to_offset(const gw_capture *capture, size_t first) {
    const gw_capture_channel *const channels = capture->channels.items;
    for (size_t i = first;
         capture->rows && i < capture->channels.count && channels[i].bone == channels[first].bone; i++)
        if (!channels[i].is_turn && capture->values.items[i] != 0)
            return false;
    return true;
}

static void lower_column(gw_capture *capture, size_t column, double amount) {
    for (size_t row = 0; row < capture->rows && amount != 0; row++)
        capture->values.items[row * capture->channels.count + column] -= amount;
}

static void make_positions_shifts(const gw_skeleton *joints, gw_capture *capture) {
    bool adds = false;
    for (size_t i = 0; i < capture->channels.count; i++) {
        const gw_capture_channel *const channel = &capture->channels.items[i];
        const gw_bone *const joint = &joints->bones.items[channel->bone];
        if (i == 0 || channel->bone != channel[-1].bone)
            adds = joint->parent != GW_UNSET && adds_to_offset(capture, i);
        if (!channel->is_turn && !adds)
            lower_column(capture, i, gw_vec3_dot(joint->offset, channel->axis));
    }
}

/* Gives each channel our axes, metres, and the bone of its joint's name. A root goes where its own file
   puts it, wherever the skeleton's rests. */
static void fit_channels(const gw_skeleton *joints, const gw_motion *motion, gw_capture *capture) {
    const double unit = motion->bvh.unit;
    for (size_t i = 0; i < capture->channels.count; i++) {
        gw_capture_channel *const channel = &capture->channels.items[i];
        const gw_bone *const joint = &joints->bones.items[channel->bone];
        const double rest = gw_vec3_dot(joint->offset, channel->axis) * unit;
        channel->bone = gw_names_find(&motion->skeleton.names, joint->name);
        channel->axis = in_our_axes(channel->axis, motion->bvh);
        if (channel->is_turn)
            continue;
        if (joint->parent == GW_UNSET)
            lower_column(
                capture, i,
                (gw_vec3_dot(motion->skeleton.bones.items[channel->bone].offset, channel->axis) - rest) /
                    unit);
        channel->axis = gw_vec3_scale(channel->axis, unit);
    }
}

static bool add_clip(gw_motion *motion, const char *path, gw_motion_clip **clip, gw_error *error) {
    GW_SCOPED char *name = gw_copy_text(gw_last_part(path), error);
    char *const dot = name ? strrchr(name, '.') : NULL;
    if (dot && dot > name)
        *dot = '\0';
    return name && gw_motion_add_clip(motion, name, clip, error);
}

bool gw_read_bvh(gw_motion *motion, gw_reader *reader, gw_bvh_frame frame, gw_error *error) {
    GW_DEFER(gw_skeleton_free) gw_skeleton joints = {0};
    gw_motion_clip *clip = NULL;
    motion->bvh = frame;
    if (!add_clip(motion, reader->name, &clip, error) ||
        !gw_parse_bvh(&joints, &clip->capture, reader, error))
        return gw_error_locate(error, reader->name, 0);
    clip->length = clip->capture.rows ? (double)(clip->capture.rows - 1) * clip->capture.interval : 0;
    make_positions_shifts(&joints, &clip->capture);
    if (!guess_frame(&joints, clip, &motion->bvh, error) || !share_skeleton(&joints, motion, error))
        return gw_error_locate(error, reader->name, 0);
    fit_channels(&joints, motion, &clip->capture);
    if (motion->interval == 0 && clip->length > 0)
        motion->interval = clip->capture.interval;
    return true;
}
