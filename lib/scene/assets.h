/* The files that a scene names. */
#ifndef GW_SCENE_ASSETS_H
#define GW_SCENE_ASSETS_H

#include "scene/scene.h"

/* One of GW_PATTERN_NAMES, or an image that the file at `from` names. Each is loaded once. */
bool gw_scene_load_texture(gw_scene *scene, const char *from, const char *name, uint32_t *number,
                           gw_error *error);

/* Gives coordinates to every mesh that wears a texture without them. */
bool gw_scene_map_textures(gw_scene *scene, gw_error *error);

#endif
