/* Motion files and BVH, and their first moments. */
#include "fuzz/harness/target.h"

#include "motion/performer.h"

static bool perform(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_motion_free) gw_motion motion = {0};
    GW_DEFER(gw_performer_free)
    gw_performer performer = {.motion = &motion, .interval = 0.05, .duration = 0.1};
    return gw_read_motion(&motion, &trial->reader, (gw_bvh_frame){0}, error) &&
           gw_finish_motion(&motion, error) && gw_performer_start(&performer, error) &&
           gw_put_motion_events(&trial->scrap, &performer, error);
}

const char fuzz_name[] = "motion/rig";
fuzz_parser *const fuzz_parsers[] = {perform, NULL};
