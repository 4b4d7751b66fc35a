#include "common/sceneinput.h"

#include "scene/assets.h"
#include "scene/obj.h"
#include "scene/scenefile.h"

/* Bytes of comments that may come before an OBJ file's first line. */
enum { PREAMBLE_LIMIT = 1 << 20 };

static bool read_model(gw_scene *scene, gw_reader *reader, bool is_z_up, gw_error *error) {
    GW_SCOPED gw_model_parts parts = {0};
    uint32_t node = 0;
    return gw_read_obj(scene, reader, "model", is_z_up, &parts, error) &&
           gw_scene_add_model(scene, "model", gw_default_node(GW_INSTANCE), &parts, &node, error) &&
           gw_scene_map_textures(scene, error);
}

bool gw_read_scene_input(gw_call *call, gw_scene *scene, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    if (!gw_open_input(call, gw_operand(call, 0), &reader, error) ||
        !gw_reader_peek(&reader, PREAMBLE_LIMIT, error))
        return false;
    const bool is_read = gw_is_obj(&reader)
                             ? read_model(scene, &reader, gw_option_choice(call, 'u') == 1, error)
                             : gw_scene_read(scene, &reader, error);
    for (size_t i = 0; i < scene->warnings.count; i++)
        gw_report(call, &scene->warnings.items[i]);
    return is_read;
}
