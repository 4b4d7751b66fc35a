/* The performance as a 3D scene: a jointed figure, its targets, and a stage. */
#include "motion/performer.h"
#include "scene/scenefile.h"

bool gw_put_motion_scene(gw_writer *out, gw_performer *performer, gw_error *error) {
    (void)out, (void)performer;
    return GW_FAIL(error, "no scene yet");
}
