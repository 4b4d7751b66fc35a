#include "common/sceneinput.h"
#include "scene/gltf.h"

#include <unistd.h>

static const gw_option OPTIONS[] = {GW_OPTION_UP, GW_OPTION_OUTPUT, GW_OPTION_THREADS, {0}};

static const gw_tool TOOL = {
    .name = "scene2glb",
    .summary = "export a 3D scene as binary glTF 2.0",
    .operands = "[SCENE]",
    .most_operands = 1,
    .description =
        "Writes the scene's meshes, materials, textures, lights, cameras and animation as one .glb file, for "
        "3D viewers, game engines and browsers. The scene's z, which is up, becomes glTF's y. It also takes "
        "an OBJ file.",
    .options = OPTIONS,
    .example = "scene2glb -o windmill.glb samples/scenes/windmill.scene",
};

static bool run(gw_call *call, gw_error *error) {
    GW_DEFER(gw_scene_free) gw_scene scene = {0};
    return gw_read_scene_input(call, &scene, error) &&
           (!isatty(call->out.descriptor) ||
            GW_FAIL(error, "a .glb file is not for a terminal; name one with -o")) &&
           gw_scene_write_glb(&scene, &call->out, error);
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
