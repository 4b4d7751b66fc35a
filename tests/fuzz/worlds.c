/* Worlds of rigid bodies, and their first step. */
#include "fuzz/harness/target.h"

#include "rigid/worldfile.h"

enum { FEW_BODIES = 200 };

static bool step_world(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_world_file_free) gw_world_file file = {0};
    return gw_read_world(&file, &trial->reader, 1, error) &&
           (file.world.bodies.count > FEW_BODIES || gw_world_step(&file.world, file.step, error));
}

const char fuzz_name[] = "world";
fuzz_parser *const fuzz_parsers[] = {step_world, NULL};
