/* Reads the script's lines. */
#include "motion/motionwords.h"

#include <string.h>
#include <strings.h>

enum { SHARED_WORDS = 4, OWN_WORD_LIMIT = 8 };
#define SECONDS .most = GW_MOTION_NUMBER_LIMIT

/* Reads the clip, the words that every action takes, and the action's own. Its length is the clip's. */
static bool read_act(gw_motion_reading *job, gw_act *act, const gw_motion_word *own, size_t count,
                     gw_error *error) {
    const gw_motion *const motion = job->motion;
    gw_motion_word known[SHARED_WORDS + OWN_WORD_LIMIT] = {
        {"speed", .number = &act->speed, .least = 1e-3, .most = 1e3},
        {"blend", .number = &act->blend, SECONDS},
        {"mirror", .is_given = &act->is_mirrored},
        {"ceiling", .is_given = &act->is_overhead}};
    memcpy(known + SHARED_WORDS, own, count * sizeof *own);
    act->speed = 1;
    act->blend = GW_USUAL_BLEND;
    if (!gw_read_motion_words(job, 2, known, SHARED_WORDS + count, error))
        return false;
    act->clip = gw_names_find(&motion->clip_names, job->words.items[1]);
    if (act->clip == GW_UNSET)
        return GW_FAIL(error,
                       "no clip is named '%.60s'; a clip, or its BVH file, must come before its action",
                       job->words.items[1]);
    if (job->clip == &motion->clips.items[act->clip])
        job->clip = NULL; /* more keys would change its length */
    act->start = gw_motion_length(motion);
    act->length = motion->clips.items[act->clip].length / act->speed;
    return true;
}

bool gw_read_play_line(gw_motion_reading *job, gw_error *error) {
    gw_act act = {.kind = GW_ACT_PLAY};
    double length = NAN;
    const gw_motion_word own[] = {{"for", .number = &length, SECONDS}, {"loop", .is_given = &act.loops}};
    if (!read_act(job, &act, own, GW_COUNT(own), error))
        return false;
    if (act.loops && isnan(length))
        return GW_FAIL(error, "say how long it loops, as in 'loop for 3'");
    act.loops = act.loops && act.length > 0;
    act.length = isnan(length) ? act.length : length;
    return GW_PUSH(job->motion->script, error, act);
}

static bool find_target(const gw_motion *motion, const char *name, uint32_t *target, gw_error *error) {
    *target = gw_names_find(&motion->target_names, name);
    return *target != GW_UNSET ||
           GW_FAIL(error, "no target is named '%.60s'; add a line such as 'target NAME at 4 0 1' above",
                   name);
}

static bool find_arm(const gw_skeleton *skeleton, const char *const names[3], gw_throw *aim,
                     gw_error *error) {
    if (!gw_find_bone(skeleton, names[0], &aim->tip, error) ||
        !gw_find_bone(skeleton, names[1], &aim->hand, error) ||
        !gw_find_bone(skeleton, names[2], &aim->waist, error))
        return false;
    return (aim->tip != aim->hand && gw_hangs_from(skeleton, aim->tip, aim->hand) &&
            gw_hangs_from(skeleton, aim->hand, aim->waist)) ||
           GW_FAIL(error, "the tip must hang from the hand, and the hand from the waist");
}

bool gw_read_throw_line(gw_motion_reading *job, gw_error *error) {
    gw_act act = {.kind = GW_ACT_THROW};
    gw_throw *const aim = &act.aim;
    const char *bones[] = {"tip", "hand", "waist"};
    const char *predicted = NULL;
    const char *actual = NULL;
    double delay = 0.1;
    double hold = 0.3;
    const gw_motion_word own[] = {{"at", .name = &predicted, .is_needed = true},
                                  {"hook", .number = &aim->hook, SECONDS, .is_needed = true},
                                  {"tip", .name = &bones[0]},
                                  {"hand", .name = &bones[1]},
                                  {"waist", .name = &bones[2]},
                                  {"check", .name = &actual},
                                  {"after", .number = &delay, SECONDS},
                                  {"hold", .number = &hold, SECONDS}};
    if (!read_act(job, &act, own, GW_COUNT(own), error) ||
        !find_target(job->motion, predicted, &aim->predicted, error) ||
        !find_arm(&job->motion->skeleton, bones, aim, error))
        return false;
    aim->actual = actual ? GW_UNSET : aim->predicted;
    if (actual && strcasecmp(actual, "none") != 0 && !find_target(job->motion, actual, &aim->actual, error))
        return false;
    aim->hook /= act.speed;
    if (aim->hook > act.length)
        return GW_FAIL(error, "'hook' is a time within the clip, which lasts %g s", act.length * act.speed);
    aim->check = aim->hook + delay;
    aim->release = aim->check + (aim->actual == GW_UNSET ? 0 : hold);
    act.length += aim->release - aim->hook;
    act.blend = fmin(act.blend, aim->hook);
    return GW_PUSH(job->motion->script, error, act);
}

bool gw_read_struggle_line(gw_motion_reading *job, gw_error *error) {
    gw_act act = {.kind = GW_ACT_STRUGGLE, .struggle = {.span = NAN, .back = 0.4}};
    gw_struggle *const struggle = &act.struggle;
    const gw_motion_word own[] = {{"for", .number = &struggle->time, SECONDS, .is_needed = true},
                                  {"span", .number = &struggle->span, SECONDS},
                                  {"back", .number = &struggle->back, .least = 0.01, .most = 0.99}};
    if (!read_act(job, &act, own, GW_COUNT(own), error))
        return false;
    const double length = job->motion->clips.items[act.clip].length;
    struggle->span = isnan(struggle->span) ? length / 4 : struggle->span;
    if (struggle->span > length || struggle->span / act.speed < 1e-3)
        return GW_FAIL(error, "'span' must lie within the clip, which lasts %g s, and take 0.001 s or more",
                       length);
    act.length += struggle->time;
    return GW_PUSH(job->motion->script, error, act);
}
