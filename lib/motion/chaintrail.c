/* The sheet that a swung chain leaves. It is clear when it is laid, but a boss may come into it later. */
#include "motion/chain.h"

/* The life of each band, as a part of that of the one outside it. */
static const double INNER_LIFE = 0.62;

int gw_trail_band(const gw_chain *chain, int bone) {
    int band = 0;
    /* What is left at the hand joins the last whole band. */
    for (int inner = chain->bones - 1; bone <= inner && inner > band + 1; inner -= band + 1)
        band++;
    return band;
}

double gw_trail_life(const gw_chain *chain, int band) {
    double life = chain->trail;
    for (int i = 0; i < band; i++)
        life *= INNER_LIFE;
    return life;
}

static double *end_of(const gw_chain_take *take, size_t step, int bone) {
    return &take->trail_ends[step * (size_t)take->chain->bones + (size_t)bone - 1];
}

gw_trail_patch gw_trail_at(const gw_chain_take *take, size_t step, int bone) {
    const gw_vec3 *const was = gw_chain_points(take, step - 1) + bone;
    const gw_vec3 *const is = gw_chain_points(take, step) + bone;
    return (gw_trail_patch){
        {was[-1], was[0], is[0], is[-1]}, take->steps.items[step].time, *end_of(take, step, bone)};
}

/* Ends the patch at the last step before the boss would touch it. */
static void cut_by_boss(gw_chain_take *take, size_t step, int bone, const gw_obstacle *boss) {
    const gw_trail_patch patch = gw_trail_at(take, step, bone);
    const gw_chain_step *const steps = take->steps.items;
    gw_fan fan = {.count = 8, .clearance = take->chain->radius / 2};
    for (size_t k = step; k < take->steps.count && steps[k].time < patch.end; k++) {
        const double times[] = {steps[k + (k + 1 < take->steps.count)].time, steps[k].time};
        for (int i = 0; i < fan.count; i++)
            fan.spokes[i] = (gw_spoke){.from = patch.corners[i % 4], .time = times[i / 4]};
        if (gw_fan_touches(&fan, 0, boss)) {
            *end_of(take, step, bone) = steps[k].time;
            return;
        }
    }
}

bool gw_lay_trail(gw_chain_take *take, gw_error *error) {
    const gw_chain *const chain = take->chain;
    if (!GW_NEW(take->trail_ends, take->steps.count * (size_t)chain->bones, error))
        return false;
    for (int bone = 1; bone <= chain->bones; bone++) {
        const double life = gw_trail_life(chain, gw_trail_band(chain, bone));
        for (size_t k = 1; k < take->steps.count; k++) {
            const gw_chain_step *const step = &take->steps.items[k];
            *end_of(take, k, bone) = step->time + (gw_is_swung(step) && step->scale > 0 ? life : 0);
        }
    }
    for (size_t i = 0; i < take->obstacles->all.count; i++)
        for (size_t k = 1; k < take->steps.count && take->obstacles->all.items[i].path.count; k++)
            for (int bone = 1; bone <= chain->bones; bone++)
                cut_by_boss(take, k, bone, &take->obstacles->all.items[i]);
    return true;
}
