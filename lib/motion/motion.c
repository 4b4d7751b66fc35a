#include "motion/motion.h"

void gw_motion_free(gw_motion *motion) {
    gw_skeleton_free(&motion->skeleton);
    for (size_t i = 0; i < motion->clips.count; i++)
        gw_motion_clip_free(&motion->clips.items[i]);
    for (size_t i = 0; i < motion->targets.count; i++)
        free(motion->targets.items[i].name);
    gw_chains_free(&motion->chains);
    gw_obstacles_free(&motion->obstacles);
    free(motion->clips.items);
    free(motion->targets.items);
    free(motion->script.items);
    free(motion->clip_names.slots);
    free(motion->target_names.slots);
}

bool gw_motion_add_clip(gw_motion *motion, const char *name, gw_motion_clip **clip, gw_error *error) {
    const uint32_t number = (uint32_t)motion->clips.count;
    if (!GW_PUSH(motion->clips, error, (gw_motion_clip){0}))
        return false;
    *clip = &motion->clips.items[number];
    (*clip)->name = gw_copy_text(name, error);
    return (*clip)->name && gw_names_add(&motion->clip_names, (*clip)->name, number, error);
}

bool gw_motion_add_target(gw_motion *motion, const char *name, gw_vec3 at, gw_error *error) {
    const uint32_t number = (uint32_t)motion->targets.count;
    if (!GW_PUSH(motion->targets, error, (gw_motion_target){.at = at}))
        return false;
    gw_motion_target *const target = &motion->targets.items[number];
    target->name = gw_copy_text(name, error);
    return target->name && gw_names_add(&motion->target_names, target->name, number, error);
}

double gw_motion_length(const gw_motion *motion) {
    if (!motion->script.count)
        return 0;
    const gw_act *const last = &motion->script.items[motion->script.count - 1];
    return last->start + last->length;
}

bool gw_finish_motion(gw_motion *motion, gw_error *error) {
    gw_motion_clip *rest = NULL;
    if (!motion->skeleton.bones.count)
        return GW_FAIL(error, "there is no skeleton; give a BVH file, or a file with 'bone' lines, first");
    if (!motion->clips.count && !gw_motion_add_clip(motion, "rest", &rest, error))
        return false;
    if (motion->interval == 0)
        motion->interval = 1.0 / 60;
    for (uint32_t i = 0, count = motion->script.count ? 0 : (uint32_t)motion->clips.count; i < count; i++) {
        const gw_act act = {.clip = i,
                            .start = gw_motion_length(motion),
                            .length = motion->clips.items[i].length,
                            .speed = 1,
                            .blend = GW_USUAL_BLEND};
        if (!GW_PUSH(motion->script, error, act))
            return false;
    }
    return true;
}
