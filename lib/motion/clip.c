#include "base/sort.h"
#include "motion/skeleton.h"

#include <string.h>

void gw_motion_clip_free(gw_motion_clip *clip) {
    for (size_t i = 0; i < clip->tracks.count; i++)
        free(clip->tracks.items[i].items);
    free(clip->tracks.items);
    free(clip->capture.channels.items);
    free(clip->capture.values.items);
    free(clip->name);
}

bool gw_clip_add_key(gw_motion_clip *clip, uint32_t bone, gw_bone_key key, gw_error *error) {
    while (clip->tracks.count <= bone)
        if (!GW_PUSH(clip->tracks, error, (gw_bone_keys){0}))
            return false;
    gw_bone_keys *const keys = &clip->tracks.items[bone];
    if (keys->count && key.time <= keys->items[keys->count - 1].time)
        return GW_FAIL(error, "this bone is already posed in this key; put all its words on one line");
    clip->length = fmax(clip->length, key.time);
    return GW_PUSH(*keys, error, key);
}

/* The harmonic mean of the slopes on either side, which never overshoots a key; level at the ends. */
static double slope_at(const gw_bone_keys *keys, size_t at, int value) {
    if (at == 0 || at + 1 == keys->count)
        return 0;
    const gw_bone_key *const key = &keys->items[at];
    const double before = (key->values[value] - key[-1].values[value]) / (key->time - key[-1].time);
    const double after = (key[1].values[value] - key->values[value]) / (key[1].time - key->time);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

static gw_bone_pose sample_keys(const gw_bone_keys *keys, bool is_smooth, double time) {
    const size_t at = GW_LAST_UP_TO(keys->items, time, keys->count, time);
    const gw_bone_key *const key = &keys->items[at];
    double values[GW_KEY_VALUES];
    memcpy(values, key->values, sizeof values);
    for (int i = 0; i < GW_KEY_VALUES && at + 1 < keys->count && time > key->time; i++) {
        const double span = key[1].time - key->time;
        const double part = (time - key->time) / span;
        const double rise = key[1].values[i] - values[i];
        values[i] += rise * part;
        if (is_smooth)
            values[i] += part * (1 - part) *
                         ((1 - part) * (span * slope_at(keys, at, i) - rise) -
                          part * (span * slope_at(keys, at + 1, i) - rise));
    }
    return (gw_bone_pose){{values[0], values[1], values[2]},
                          gw_quat_mul(gw_quat_aimed(values[GW_KEY_YAW], values[GW_KEY_PITCH]),
                                      gw_quat_about((gw_vec3){1, 0, 0}, values[GW_KEY_ROLL]))};
}

/* gw_quat_about for a unit axis. A capture is mostly this, and nearly all its angles are within a quarter
   turn, where Taylor's series is good to 1e-13 and several times quicker. */
static inline gw_quat turn_of(gw_vec3 axis, double degrees) {
    const double x = degrees * (GW_DEGREE / 2);
    const double s = x * x;
    if (fabs(degrees) > 90)
        return gw_quat_about(axis, 2 * x);
    const double sine =
        x * (1 - s * (1.0 / 6 - s * (1.0 / 120 -
                                     s * (1.0 / 5040 - s * (1.0 / 362880 - s * (1.0 / 39916800 -
                                                                                s * (1.0 / 6227020800)))))));
    const double cosine =
        1 - s * (0.5 - s * (1.0 / 24 -
                            s * (1.0 / 720 -
                                 s * (1.0 / 40320 - s * (1.0 / 3628800 -
                                                         s * (1.0 / 479001600 - s * (1.0 / 87178291200)))))));
    return (gw_quat){axis.x * sine, axis.y * sine, axis.z * sine, cosine};
}

/* The pose that channels `first` up to `end`, all of one bone, give it in a row. */
static gw_bone_pose captured(const gw_capture *capture, size_t row, size_t first, size_t end) {
    const double *const values = capture->values.items + row * capture->channels.count;
    gw_bone_pose pose = GW_AT_REST;
    for (size_t i = first; i < end; i++) {
        const gw_capture_channel *const channel = &capture->channels.items[i];
        if (!channel->is_turn) {
            pose.shift = gw_vec3_add(pose.shift, gw_vec3_scale(channel->axis, values[i]));
        } else if (values[i] != 0) {
            pose.rotation = gw_quat_mul(pose.rotation, turn_of(channel->axis, values[i]));
        }
    }
    return pose;
}

/* Between rows it turns the shorter way, since captured angles jump by whole turns. */
static void sample_capture(const gw_capture *capture, double time, gw_bone_pose *pose) {
    const double slack = 1e-7; /* of a row, for the rounding of times */
    const double place = fmin(fmax(time / capture->interval, 0), (double)(capture->rows - 1));
    const size_t row = (size_t)(place + slack);
    const double part = place - (double)row;
    for (size_t first = 0, end = 0; first < capture->channels.count; first = end) {
        const uint32_t bone = capture->channels.items[first].bone;
        while (end < capture->channels.count && capture->channels.items[end].bone == bone)
            end++;
        pose[bone] = captured(capture, row, first, end);
        if (part > slack)
            pose[bone] = gw_blend_bone(pose[bone], captured(capture, row + 1, first, end), part);
    }
}

void gw_sample_clip(const gw_skeleton *skeleton, const gw_motion_clip *clip, double time,
                    gw_bone_pose *pose) {
    for (size_t i = 0; i < skeleton->bones.count; i++)
        pose[i] = i < clip->tracks.count && clip->tracks.items[i].count
                      ? sample_keys(&clip->tracks.items[i], clip->is_smooth, time)
                      : GW_AT_REST;
    if (clip->capture.rows)
        sample_capture(&clip->capture, time, pose);
}
