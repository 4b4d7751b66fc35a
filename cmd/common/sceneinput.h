/* What scene2png and scene2glb share: reading a scene, or an OBJ file as one. */
#ifndef GW_CMD_SCENEINPUT_H
#define GW_CMD_SCENEINPUT_H

#include "common/tool.h"
#include "scene/scene.h"

// clang-format off
#define GW_OPTION_UP {.letter = 'u', .argument = "AXIS", .choices = "y|z", .help = "which axis is up, when the input is an OBJ file"}
// clang-format on

/* Reads the first operand, or standard input, and prints its warnings. */
bool gw_read_scene_input(gw_call *call, gw_scene *scene, gw_error *error);

#endif
