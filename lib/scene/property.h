/* The named numbers of materials and nodes, as `colour 1 0 0`: one list for reading and for writing them. */
#ifndef GW_SCENE_PROPERTY_H
#define GW_SCENE_PROPERTY_H

#include "scene/scene.h"

/* No number in a scene is larger. */
#define GW_SCENE_NUMBER_LIMIT 1e9

typedef struct {
    const char *name;
    size_t offset, count; /* of its doubles */
    double least, most;
    unsigned kinds; /* a bit for each gw_node_kind, or gw_scene_effect, that has it */
} gw_property;

/* Each ends with a zeroed one. */
extern const gw_property GW_MATERIAL_PROPERTIES[], GW_NODE_PROPERTIES[], GW_STAGING_PROPERTIES[];

#endif
