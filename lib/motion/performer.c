#include "motion/performer.h"

#include <string.h>

/* Times that differ by less are the same but for rounding. */
static const double MOMENT = 1e-9;

void gw_performer_free(gw_performer *performer) {
    free(performer->pose);
    free(performer->last_pose);
    free(performer->hook_pose);
    free(performer->bones);
    free(performer->hook_bones);
    free(performer->events.items);
    for (size_t i = 0; i < GW_CHAIN_LIMIT; i++)
        gw_chain_take_free(&performer->takes[i]);
}

bool gw_performer_start(gw_performer *performer, gw_error *error) {
    const size_t count = performer->motion->skeleton.bones.count;
    if (performer->duration / performer->interval > GW_MOTION_FRAME_LIMIT)
        return GW_FAIL(error, "that is more than %d frames; play less with -d, or fewer with -i",
                       GW_MOTION_FRAME_LIMIT);
    for (size_t i = 0; i < performer->motion->chains.count; i++) {
        performer->takes[i].chain = &performer->motion->chains.items[i];
        performer->takes[i].obstacles = &performer->motion->obstacles;
        if (!gw_check_chain_time(performer->takes[i].chain, performer->duration, performer->interval, error))
            return false;
    }
    performer->frame = -1;
    performer->ceiling = NAN;
    return GW_NEW(performer->pose, count, error) && GW_NEW(performer->last_pose, count, error) &&
           GW_NEW(performer->hook_pose, count, error) && GW_NEW(performer->bones, count, error) &&
           GW_NEW(performer->hook_bones, count, error);
}

bool gw_performer_note(gw_performer *performer, const char *what, const char *subject, gw_vec3 at,
                       gw_error *error) {
    return GW_PUSH(performer->events, error, (gw_motion_event){performer->time, what, subject, at});
}

gw_affine gw_place_hit_box(const gw_performer *performer, const gw_hit_box *box) {
    const gw_affine own = {gw_mat3_of(GW_UNTURNED, gw_vec3_scale(box->size, 0.5)), box->at};
    return gw_affine_mul(performer->bones[box->bone], own);
}

static const gw_motion_clip *present_clip(const gw_performer *performer) {
    return &performer->motion->clips.items[performer->act->clip];
}

/* Samples the clip, and takes the first bone's level travel out of the pose. Returns the stance that has it.
 */
static gw_affine sample(const gw_performer *performer, double clip_time, gw_bone_pose *pose) {
    const gw_skeleton *const skeleton = &performer->motion->skeleton;
    gw_sample_clip(skeleton, present_clip(performer), clip_time, pose);
    const gw_vec3 root = gw_vec3_add(skeleton->bones.items[0].offset, pose[0].shift);
    const gw_vec3 travel = {root.x, root.y, 0};
    for (size_t i = 0; i < skeleton->bones.count; i++)
        if (skeleton->bones.items[i].parent == GW_UNSET)
            pose[i].shift = gw_vec3_sub(pose[i].shift, travel);
    const gw_quat heading = gw_quat_about((gw_vec3){0, 0, 1}, performer->motion->heading);
    gw_affine stance = {gw_mat3_of(heading, (gw_vec3){1, 1, 1}), performer->origin};
    stance = performer->act->is_mirrored ? gw_flip_sideways(stance) : stance;
    stance.shift = gw_affine_apply(stance, travel);
    return stance;
}

/* A throw stands still at its hook for as long as it holds on. */
static double clip_time_at(gw_performer *performer, double time) {
    const gw_act *const act = performer->act;
    if (act->kind == GW_ACT_STRUGGLE)
        return gw_struggle_time(&performer->wrestling, act, time);
    return act->speed * (fmin(time, act->aim.hook) + fmax(time - act->aim.release, 0));
}

/* The pose and the logical position, that long into the action. Each loop starts where the last ended. */
static void strike_pose(gw_performer *performer, double time) {
    const gw_act *const act = performer->act;
    const double length = present_clip(performer)->length;
    const double played = clip_time_at(performer, time);
    const double loops = act->loops ? fmax(ceil(played / length - MOMENT) - 1, 0) : 0;
    gw_vec3 stride = {0};
    if (loops > 0) {
        stride = sample(performer, length, performer->pose).shift;
        stride = gw_vec3_sub(stride, sample(performer, 0, performer->pose).shift);
    }
    performer->clip_time = fmin(played - loops * length, length);
    performer->stance = sample(performer, performer->clip_time, performer->pose);
    performer->stance.shift = gw_vec3_add(performer->stance.shift, gw_vec3_scale(stride, loops));
    performer->position = performer->stance.shift;
    /* A flip is a cut. */
    if (act == performer->motion->script.items || time >= act->blend - MOMENT ||
        act->is_mirrored != act[-1].is_mirrored || act->is_overhead != act[-1].is_overhead)
        return;
    for (size_t i = 0; i < performer->motion->skeleton.bones.count; i++)
        performer->pose[i] =
            gw_blend_bone(performer->last_pose[i], performer->pose[i], gw_ease(time / act->blend));
}

/* The ray starts just off the floor, so as not to meet that. From inside an obstacle it finds none. */
static double ceiling_above(const gw_performer *performer) {
    const gw_ray ray = {gw_vec3_add(performer->position, (gw_vec3){0, 0, 0.01}), {0, 0, 1}, GW_CEILING_REACH};
    const gw_fan_stop stop = gw_cast_at_obstacles(&performer->motion->obstacles, ray);
    return stop.obstacle == GW_UNSET || stop.scale <= 0 ? NAN : ray.from.z + stop.scale;
}

static gw_affine as_shown(const gw_performer *performer, gw_affine stance) {
    return isnan(performer->ceiling) ? stance
                                     : gw_flip_overhead(stance, performer->position.z, performer->ceiling);
}

/* With no ceiling above it, the figure stays upright. */
static bool find_ceiling(gw_performer *performer, bool is_starting, gw_error *error) {
    const bool was_standing = isnan(performer->ceiling);
    performer->ceiling = performer->act->is_overhead ? ceiling_above(performer) : NAN;
    const bool is_standing = isnan(performer->ceiling);
    if (!performer->act->is_overhead || (!is_starting && is_standing == was_standing))
        return true;
    if (is_standing && !performer->failure.what)
        performer->failure = (gw_motion_event){performer->time, "no-ceiling", "", performer->position};
    return gw_performer_note(performer, is_standing ? "no-ceiling" : "ceiling", "",
                             as_shown(performer, performer->stance).shift, error);
}

static gw_throw_aim aim_at(gw_performer *performer, uint32_t target) {
    const gw_act *const act = performer->act;
    const gw_affine stance = sample(performer, act->aim.hook * act->speed, performer->hook_pose);
    gw_place_bones(&performer->motion->skeleton, performer->hook_pose, as_shown(performer, stance),
                   performer->hook_bones);
    return gw_aim_throw(&act->aim, performer->hook_bones, performer->motion->targets.items[target].at);
}

/* The same as gw_performer_note, for what happened between frames. It keeps the events in order. */
static bool note_at(gw_performer *performer, gw_motion_event event, gw_error *error) {
    if (!GW_PUSH(performer->events, error, event))
        return false;
    gw_motion_event *at = &performer->events.items[performer->events.count - 1];
    for (; at > performer->events.items && at[-1].time > event.time + MOMENT; at--)
        *at = at[-1];
    *at = event;
    return true;
}

static uint32_t held_target(const gw_throw *cast, bool is_checked) {
    return is_checked && cast->actual != GW_UNSET ? cast->actual : cast->predicted;
}

static bool note_throw(gw_performer *performer, double time, gw_error *error) {
    const gw_throw *const cast = &performer->act->aim;
    const double times[] = {cast->hook, cast->check, cast->release};
    const char *const verdict = cast->actual == cast->predicted ? "confirm"
                                : cast->actual == GW_UNSET      ? "deny"
                                                                : "swap";
    const char *const names[] = {"hook", verdict, "release"};
    while (performer->stage < 3 && time >= times[performer->stage] - MOMENT) {
        const int stage = performer->stage++;
        const uint32_t held = held_target(cast, stage > 0);
        const gw_motion_target *const target = &performer->motion->targets.items[held];
        const bool reaches = aim_at(performer, held).reaches;
        const gw_motion_event event = {performer->act->start + times[stage],
                                       reaches ? names[stage] : "too-near", target->name, target->at};
        if (!reaches && !performer->failure.what)
            performer->failure = event;
        if (!note_at(performer, event, error))
            return false;
    }
    return true;
}

static void aim_bones(gw_performer *performer, double time) {
    const gw_act *const act = performer->act;
    const gw_throw *const cast = &act->aim;
    const double weight = performer->stage == 0 ? gw_ease(time / cast->hook)
                          : time < cast->release + MOMENT
                              ? 1
                              : gw_ease((act->length - time) / (act->length - cast->release));
    const gw_throw_aim aim = aim_at(performer, held_target(cast, performer->stage > 1));
    gw_apply_aim(&performer->motion->skeleton, cast, aim, weight, &performer->stance, performer->bones);
}

/* Brings all but the bones up to that long into the action. */
static bool advance(gw_performer *performer, double time, gw_error *error) {
    const gw_act *const act = performer->act;
    strike_pose(performer, time);
    if (!find_ceiling(performer, false, error))
        return false;
    if (act->kind == GW_ACT_STRUGGLE && !performer->stage && time >= act->struggle.time - MOMENT) {
        performer->stage = 1;
        return note_at(performer,
                       (gw_motion_event){act->start + act->struggle.time, "flinch",
                                         present_clip(performer)->name, performer->position},
                       error);
    }
    return act->kind != GW_ACT_THROW || note_throw(performer, time, error);
}

/* Ends the present action, if any. The next starts from where that left the figure. */
static bool begin_act(gw_performer *performer, gw_error *error) {
    static const char *const NAMES[] = {"play", "throw", "struggle"};
    const gw_motion *const motion = performer->motion;
    const gw_act *const last = performer->act;
    if (last && !advance(performer, last->length, error))
        return false;
    memcpy(performer->last_pose, performer->pose, motion->skeleton.bones.count * sizeof *performer->pose);
    performer->act = last ? last + 1 : motion->script.items;
    performer->origin = last ? (gw_vec3){0} : motion->at;
    if (last)
        performer->origin = gw_vec3_sub(performer->position, sample(performer, 0, performer->pose).shift);
    performer->wrestling = (gw_wrestling){.random = {gw_random_bits(&performer->random)}};
    performer->stage = 0;
    performer->is_new_act = true;
    performer->time = performer->act->start;
    strike_pose(performer, 0);
    return gw_performer_note(performer, NAMES[performer->act->kind], present_clip(performer)->name,
                             performer->position, error) &&
           find_ceiling(performer, true, error);
}

static bool play_frame(gw_performer *performer, double now, gw_error *error) {
    const gw_motion *const motion = performer->motion;
    const gw_act *const last = &motion->script.items[motion->script.count - 1];
    performer->is_new_act = false;
    while (!performer->act || (performer->act < last && now >= performer->act[1].start - MOMENT))
        if (!begin_act(performer, error))
            return false;
    performer->time = now;
    const double time = fmin(fmax(now - performer->act->start, 0), performer->act->length);
    if (!advance(performer, time, error))
        return false;
    performer->stance = as_shown(performer, performer->stance);
    gw_place_bones(&motion->skeleton, performer->pose, performer->stance, performer->bones);
    if (performer->act->kind == GW_ACT_THROW)
        aim_bones(performer, time);
    return true;
}

/* The last frame falls at the very end, even if that is less than an interval on. */
static bool is_over(const gw_performer *performer) {
    return performer->frame >= 0 && performer->time >= performer->duration;
}

static bool note_blows(gw_performer *performer, const gw_chain_take *take, gw_error *error) {
    for (size_t i = 0; i < take->blows.count; i++) {
        const gw_blow *const blow = &take->blows.items[i];
        const char *const struck = take->obstacles->all.items[blow->obstacle].name;
        if (!note_at(performer, (gw_motion_event){blow->time, "blow", struck, blow->at}, error))
            return false;
    }
    return true;
}

static bool wield_chains(gw_performer *performer, gw_error *error) {
    for (size_t i = 0; i < performer->motion->chains.count; i++) {
        gw_chain_take *const take = &performer->takes[i];
        const gw_wielder wielder = {.time = performer->time,
                                    .stance = performer->stance,
                                    .body = performer->bones[take->chain->body],
                                    .hand = performer->bones[take->chain->hand],
                                    .clip = performer->act->clip,
                                    .clip_time = performer->clip_time,
                                    .is_new_motion = performer->is_new_act,
                                    .period = performer->act->loops ? present_clip(performer)->length : 0};
        if (!gw_wield_chain(take, &wielder, error) ||
            (is_over(performer) && !(gw_stop_chain(take, error) && gw_lay_trail(take, error) &&
                                     note_blows(performer, take, error))))
            return false;
    }
    return true;
}

gw_step gw_performer_next(gw_performer *performer, gw_error *error) {
    if (is_over(performer))
        return GW_END;
    /* No frame comes so near the last that a scene would give both one time. */
    const double near = fmin(fmax(2e-6, 3e-7 * performer->duration), performer->interval / 2);
    const double due = (double)++performer->frame * performer->interval;
    const double now = due > performer->duration - near ? performer->duration : due;
    return play_frame(performer, now, error) && wield_chains(performer, error) ? GW_MORE : GW_FAILED;
}
