/* The instances of one frame, as seen from the eye or from the sun. */
#ifndef GW_RENDER_STAGE_H
#define GW_RENDER_STAGE_H

#include "render/mipmap.h"
#include "render/model.h"

#define GW_NEAREST_DEPTH 1e-5 /* metres; what is nearer to the eye is clipped */

/* A material, in linear light. */
typedef struct {
    gw_float4 colour; /* and roughness */
    gw_float4 glow;   /* and metal */
    const gw_mipmap *texture;
    double repeat[2];
    bool is_two_sided;
} gw_finish;

/* Holds all that is seen of something. Across and down are in metres for the sun, and for the eye in metres
   at a depth of 1. Nearness is minus the depth for the sun, and its inverse for the eye. */
typedef struct {
    float left, right, top, bottom, nearness;
} gw_outline;

/* The order of drawing. Veils are translucent, and leave the depth as it is. */
typedef enum { GW_PASS_DEPTH, GW_PASS_REST, GW_PASS_VEILS } gw_draw_pass;

typedef struct {
    const gw_affine *map;
    const gw_model *model;
    const gw_finish *finish;
    float opacity;
    gw_draw_pass pass;
    gw_outline outline; /* the stage sets these two */
    float radius;
} gw_actor;

enum { GW_TROUPE = 32 };

/* Its space has x to the right, y down and z ahead, from the eye; so large coordinates cancel at once. */
typedef struct {
    gw_vec3 eye;
    gw_mat3 from_world;
    bool is_parallel;
    GW_LIST(gw_actor) actors;
    GW_LIST(uint64_t) order;     /* their numbers in the low halves, neighbours together */
    GW_LIST(gw_outline) troupes; /* of each GW_TROUPE of that order */
} gw_stage;

/* Empties it. `axes` are the front, left and up of the view. */
void gw_stage_start(gw_stage *stage, gw_vec3 eye, gw_mat3 axes, bool is_parallel);
void gw_stage_free(gw_stage *stage);

/* Leaves out an actor that lies outside `bounds`, or has no area. */
bool gw_stage_add(gw_stage *stage, gw_actor actor, gw_outline bounds, gw_error *error);

/* After the last is added. */
bool gw_stage_group(gw_stage *stage, gw_error *error);

/* From the actor's mesh to the stage. */
static inline gw_affine gw_stage_map(const gw_stage *stage, const gw_actor *actor) {
    return (gw_affine){gw_mat3_mul(stage->from_world, actor->map->linear),
                       gw_mat3_apply(stage->from_world, gw_vec3_sub(actor->map->shift, stage->eye))};
}

gw_outline gw_stage_outline(const gw_stage *stage, const gw_affine *map, const gw_cluster *cluster);

static inline bool gw_outlines_meet(const gw_outline *a, const gw_outline *b) {
    return (a->left <= b->right) & (a->right >= b->left) & (a->top <= b->bottom) & (a->bottom >= b->top);
}

#endif
