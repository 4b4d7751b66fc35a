/* The lines of a motion file that make chains and key them. */
#include "motion/motionwords.h"

#include <string.h>

static gw_chain *find_chain(const gw_chains *chains, const char *name) {
    for (size_t i = 0; i < chains->count; i++)
        if (strcmp(chains->items[i].name, name) == 0)
            return &chains->items[i];
    return NULL;
}

bool gw_read_chain_line(gw_motion_reading *job, gw_error *error) {
    gw_chains *const chains = &job->motion->chains;
    gw_chain made = {.length = 4,
                     .radius = 0.03,
                     .blend = 0.25,
                     .lag = 0.07,
                     .regrowth = 4,
                     .trail = 0.35,
                     .colour = {1, 0.62, 0.12}};
    double bones = 20;
    const char *hand = NULL;
    const char *body = NULL;
    const gw_motion_word known[] = {{"hand", .name = &hand, .is_needed = true},
                                    {"body", .name = &body},
                                    {"bones", .number = &bones, .least = 2, .most = GW_CHAIN_BONE_LIMIT},
                                    {"length", .number = &made.length, .least = 0.01, .most = 1000},
                                    {"radius", .number = &made.radius, .least = 0.001, .most = 10},
                                    {"blend", .number = &made.blend, .least = 0.001, .most = 100},
                                    {"lag", .number = &made.lag, .most = 100},
                                    {"regrow", .number = &made.regrowth, .least = 0.001, .most = 1e6},
                                    {"trail", .number = &made.trail, .most = 5},
                                    {"colour", .vector = &made.colour, .most = 1},
                                    {"uncached", .is_given = &made.is_uncached}};
    if (!gw_read_motion_words(job, 2, known, GW_COUNT(known), error) ||
        !gw_find_bone(&job->motion->skeleton, hand, &made.hand, error) ||
        (body && !gw_find_bone(&job->motion->skeleton, body, &made.body, error)))
        return false;
    made.bones = (int)bones;
    if (made.bones != bones)
        return GW_FAIL(error, "'bones' must be a whole number");
    if (find_chain(chains, job->words.items[1]))
        return GW_FAIL(error, "there is already a chain named '%.60s'", job->words.items[1]);
    if (chains->count == GW_CHAIN_LIMIT)
        return GW_FAIL(error, "a figure may hold %d chains at most", GW_CHAIN_LIMIT);
    return GW_RESERVE(*chains, chains->count + 1, error) &&
           (made.name = gw_copy_text(job->words.items[1], error)) && GW_PUSH(*chains, error, made);
}

bool gw_read_swing_line(gw_motion_reading *job, gw_error *error) {
    const gw_motion *const motion = job->motion;
    gw_chain_key key = {.time = job->time};
    const char *name = NULL;
    bool is_timed = false;
    const gw_motion_word known[] = {
        {"yaw", .number = &key.yaw},
        {"pitch", .number = &key.pitch},
        {"release", .is_given = &key.is_release},
        {"clip", .name = &name},
        {"time", .number = &key.time, .is_given = &is_timed, .most = GW_MOTION_NUMBER_LIMIT}};
    if (!gw_read_motion_words(job, 2, known, GW_COUNT(known), error))
        return false;
    gw_chain *const chain = find_chain(&motion->chains, job->words.items[1]);
    if (!chain)
        return GW_FAIL(error, "no chain is named '%.60s'; define it first", job->words.items[1]);
    if (name ? !is_timed : !job->clip || isnan(key.time))
        return GW_FAIL(error, "'swing' belongs under a clip's 'key' line, or needs both 'clip' and 'time'");
    const uint32_t clip = gw_names_find(&motion->clip_names, name ? name : job->clip->name);
    if (clip == GW_UNSET)
        return GW_FAIL(error, "no clip is named '%.60s'; define it first", name);
    if (key.time > motion->clips.items[clip].length + 1e-6)
        return GW_FAIL(error, "that clip ends at %g s", motion->clips.items[clip].length);
    while (chain->swings.count <= clip)
        if (!GW_PUSH(chain->swings, error, (gw_chain_keys){0}))
            return false;
    gw_chain_keys *const keys = &chain->swings.items[clip];
    const gw_chain_key last =
        keys->count ? keys->items[keys->count - 1] : (gw_chain_key){.time = -1, .is_release = true};
    if (key.time < last.time + 1e-9)
        return GW_FAIL(error, "a chain's keys must rise in time, but %g follows %g", key.time, last.time);
    key.yaw *= GW_DEGREE;
    key.pitch *= GW_DEGREE;
    key.first = last.is_release ? keys->count : last.first;
    if (!GW_PUSH(*keys, error, key))
        return false;
    keys->items[key.first].last = keys->count - 1;
    return true;
}
