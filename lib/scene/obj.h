/* Wavefront OBJ models and their MTL materials, as modelling programs export them. */
#ifndef GW_SCENE_OBJ_H
#define GW_SCENE_OBJ_H

#include "base/reader.h"
#include "scene/scene.h"

typedef struct {
    uint32_t mesh, material;
} gw_model_part;

/* A mesh of the scene for each material that the file uses. Zero is empty; free `items`. */
typedef GW_LIST(gw_model_part) gw_model_parts;

/* Whether the buffered bytes start as an OBJ file does. */
bool gw_is_obj(const gw_reader *reader);

/* The file's y is up, unless `is_z_up`. A material or a texture that cannot be had leaves a warning in the
   scene, since models are often passed on without them. */
bool gw_read_obj(gw_scene *scene, gw_reader *reader, const char *name, bool is_z_up, gw_model_parts *parts,
                 gw_error *error);

/* Adds an instance of a model: the node itself for one part, or else a group of them. The node's material,
   if it has one, replaces the model's. */
bool gw_scene_add_model(gw_scene *scene, const char *name, gw_scene_node node, const gw_model_parts *parts,
                        uint32_t *number, gw_error *error);

#endif
