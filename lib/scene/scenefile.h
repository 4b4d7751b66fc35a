/* A scene as text, `groundwork scene 1`; docs/reference/scenes.md defines it. */
#ifndef GW_SCENE_SCENEFILE_H
#define GW_SCENE_SCENEFILE_H

#include "base/reader.h"
#include "base/writer.h"
#include "scene/scene.h"

/* Into an empty scene. Every mesh then has a triangle, and every track a key. */
bool gw_scene_read(gw_scene *scene, gw_reader *reader, gw_error *error);

/* One effect's line, as `fog distance 40`, which changes only what it gives. */
bool gw_scene_read_effect(gw_scene *scene, const char *line, gw_error *error);

/* Without empty meshes, or the normals and colours of vertices, which only OBJ files give. */
void gw_scene_write(const gw_scene *scene, gw_writer *writer);

#endif
