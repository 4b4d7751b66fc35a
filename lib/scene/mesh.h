/* Triangle meshes, and the solids that every scene knows by name. */
#ifndef GW_SCENE_MESH_H
#define GW_SCENE_MESH_H

#include "base/memory.h"
#include "base/vector.h"

#include <stdint.h>

/* Each fills the cube of side 1 round the origin, with z as its axis; the plane lies at z = 0. */
#define GW_SOLID_NAMES "box|plane|sphere|cylinder|cone"
typedef enum { GW_SOLID_BOX, GW_SOLID_PLANE, GW_SOLID_SPHERE, GW_SOLID_CYLINDER, GW_SOLID_CONE } gw_solid;

/* Red, green and blue from 0 to 1, in sRGB, as colour pickers give them. */
typedef gw_vec3 gw_tint;

typedef struct {
    gw_vec3 at;
    double u, v; /* in a texture, from its top left */
} gw_vertex;

typedef struct {
    char *name;
    GW_LIST(gw_vertex) vertices;
    GW_LIST(uint32_t) corners; /* three vertices for each triangle, anticlockwise from the front */
    GW_LIST(gw_vec3) normals;  /* none, or in a smooth mesh one for each vertex; see gw_mesh_normals */
    GW_LIST(gw_tint) colours;  /* none, or one for each vertex, which multiplies the material's */
    bool is_smooth;            /* triangles that share a vertex share its normal */
    bool has_uv;
    bool is_built_in;
} gw_mesh;

void gw_mesh_free(gw_mesh *mesh);

bool gw_mesh_add_vertex(gw_mesh *mesh, gw_vec3 at, gw_error *error);

/* A fan of triangles from the first corner. A polygon that such a fan would not fill is refused. */
bool gw_mesh_add_face(gw_mesh *mesh, const uint32_t *corners, size_t count, gw_error *error);

/* Raises a face, given anticlockwise from above, into a closed prism. */
bool gw_mesh_add_prism(gw_mesh *mesh, const gw_vec3 *base, uint32_t count, double height, gw_error *error);

enum { GW_SOLID_SIDES = 32 }; /* of a scene's round solids */

/* Fills an empty mesh. `sides` is even, and at least 4. */
bool gw_mesh_make_solid(gw_mesh *mesh, gw_solid solid, uint32_t sides, gw_error *error);

/* Gives texture coordinates to a mesh without them: round the axis of a round solid, and otherwise as on the
   nearest face of a box of side 1. */
bool gw_mesh_unwrap(gw_mesh *mesh, gw_error *error);

/* A unit normal for each vertex: the mesh's own, or else the mean of its triangles', by area. */
void gw_mesh_normals(const gw_mesh *mesh, gw_vec3 *normals);

#endif
