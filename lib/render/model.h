/* A mesh made ready to draw: a tree of boxes whose leaves are clusters of neighbouring triangles. */
#ifndef GW_RENDER_MODEL_H
#define GW_RENDER_MODEL_H

#include "render/floats.h"
#include "scene/mesh.h"

enum { GW_CLUSTER_TRIANGLES = 128, GW_CLUSTER_VERTICES = 3 * GW_CLUSTER_TRIANGLES, GW_MODEL_DEPTH = 64 };

typedef struct {
    gw_vec3 low, high;
    uint32_t halves; /* the first of two clusters that this one is split into; 0 in a leaf */
    uint32_t first_triangle, triangles;
    uint32_t first_vertex, vertices; /* of a leaf */
} gw_cluster;

/* Each leaf has its own copy of its vertices. */
typedef struct gw_model {
    const gw_mesh *mesh;
    GW_LIST(gw_cluster) clusters; /* the first is the whole; none if there are no triangles */
    uint16_t (*corners)[3];       /* counted from their leaf's first vertex */
    GW_LIST(uint32_t) sources;    /* the mesh's number for each vertex */
    double *x, *y, *z;            /* with a run to spare */
    gw_float4 *normals;           /* of a smooth mesh */
    gw_float4 *colours;           /* linear, if the mesh has any */

    /* A round solid has a twin with half the sides, for when its radius is at most `small_radius` pixels. */
    struct gw_model *coarser;
    double small_radius;
    bool is_ball; /* round along its z too */
    gw_mesh own;  /* a twin's mesh */
} gw_model;

/* The mesh must outlive it. `moved`, unless NULL, gives other places for the vertices. */
bool gw_model_build(gw_model *model, const gw_mesh *mesh, gw_vertex *moved, gw_error *error);
void gw_model_free(gw_model *model);

/* In metres, if it is a round solid. */
float gw_model_radius(const gw_model *model, const gw_mat3 *map);

#endif
