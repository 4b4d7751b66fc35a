/* A skeleton shown in a scene as a jointed figure, a frame at a time. */
#ifndef GW_MOTION_PUPPET_H
#define GW_MOTION_PUPPET_H

#include "motion/performer.h"
#include "scene/scene.h"

/* The most bones, summed over the frames, that a scene may hold. */
enum { GW_PUPPET_KEY_LIMIT = 5000000 };

typedef struct {
    uint32_t track;      /* of its group, "bone:NAME", which has its frame */
    uint32_t limb_track; /* of the limb that leads to it, within its parent's group; or GW_UNSET */
    double radius;
    bool is_rod;
    gw_vec3 rest; /* its place in the figure */
} gw_puppet_bone;

/* Zero but for the scene. */
typedef struct {
    gw_scene *scene;
    uint32_t group; /* the player, which holds all the rest */
    gw_puppet_bone *bones;
    double size;         /* across the skeleton at rest */
    bool was_flipped[2]; /* sideways, and overhead */
} gw_puppet;

bool gw_puppet_build(gw_puppet *puppet, const gw_skeleton *skeleton, gw_error *error);
void gw_puppet_free(gw_puppet *puppet);

/* Keys the present frame. */
bool gw_puppet_film(gw_puppet *puppet, const gw_performer *performer, gw_error *error);

/* Adds a node named "KIND:NAME"; an instance shows the solid. */
bool gw_add_motion_node(gw_scene *scene, const char *kind, const char *name, gw_scene_node node,
                        gw_solid solid, uint32_t *number, gw_error *error);

#endif
