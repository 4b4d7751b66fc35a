/* The files that a scene names. */
#ifndef GW_SCENE_ASSETS_H
#define GW_SCENE_ASSETS_H

#include "scene/scene.h"

/* The path of the file that the file at `from` calls `name`, for free(). Backslashes count as slashes. */
char *gw_path_beside(const char *from, const char *name, gw_error *error);

/* One of GW_PATTERN_NAMES, or an image that the file at `from` names. Each is loaded once. */
bool gw_scene_load_texture(gw_scene *scene, const char *from, const char *name, uint32_t *number,
                           gw_error *error);

/* Gives coordinates to every mesh that wears a texture without them. */
bool gw_scene_map_textures(gw_scene *scene, gw_error *error);

#endif
