/* Scenes. */
#include "fuzz/harness/target.h"

#include "scene/scenefile.h"

static bool read_scene(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_scene_free) gw_scene scene = {0};
    if (!gw_scene_read(&scene, &trial->reader, error))
        return false;
    gw_scene_write(&scene, &trial->scrap);
    return true;
}

const char fuzz_name[] = "scenes/scene";
fuzz_parser *const fuzz_parsers[] = {read_scene, NULL};
