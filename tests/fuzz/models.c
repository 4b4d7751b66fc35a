/* OBJ models and their libraries of materials. */
#include "fuzz/harness/target.h"

#include "scene/objparts.h"

static bool read_model(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_scene_free) gw_scene scene = {0};
    GW_SCOPED gw_model_parts parts = {0};
    return gw_read_obj(&scene, &trial->reader, "model", false, &parts, error);
}

static bool read_library(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_scene_free) gw_scene scene = {0};
    GW_DEFER(gw_obj_free) gw_obj obj = {.scene = &scene};
    return gw_obj_read_library(&obj, &trial->reader, error);
}

const char fuzz_name[] = "scenes/model.obj";
fuzz_parser *const fuzz_parsers[] = {read_model, read_library, NULL};
