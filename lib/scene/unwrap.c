#include "scene/mesh.h"

#include <strings.h>

/* Where a triangle's corners go in the texture: the six faces of a box, or round the z axis. A triangle that
   straddles the seam has its own copies of the vertices beyond it. */
enum { EAST, WEST, NORTH, SOUTH, TOP, BOTTOM, ROUND, PAST_SEAM, CHARTS };

static unsigned chart_of(const gw_mesh *mesh, const uint32_t *corners, bool is_ball) {
    const gw_vec3 a = mesh->vertices.items[corners[0]].at;
    const gw_vec3 b = mesh->vertices.items[corners[1]].at;
    const gw_vec3 c = mesh->vertices.items[corners[2]].at;
    const gw_vec3 n = gw_vec3_cross(gw_vec3_sub(b, a), gw_vec3_sub(c, a));
    const bool is_level = fabs(n.z) >= fmax(fabs(n.x), fabs(n.y));
    if (mesh->is_built_in && mesh->is_smooth && (is_ball || !is_level))
        return a.x + b.x + c.x > 0 && a.y + b.y + c.y < 0 ? PAST_SEAM : ROUND;
    if (is_level)
        return n.z > 0 ? TOP : BOTTOM;
    if (fabs(n.x) >= fabs(n.y))
        return n.x > 0 ? EAST : WEST;
    return n.y > 0 ? NORTH : SOUTH;
}

static gw_vertex charted(gw_vec3 at, unsigned chart, bool is_ball) {
    if (chart < ROUND) {
        const double rights[] = {at.y, -at.y, -at.x, at.x, at.x, -at.x};
        return (gw_vertex){at, 0.5 + rights[chart], 0.5 - (chart < TOP ? at.z : at.y)};
    }
    const double turns = gw_atan2(at.y, at.x) / (2 * GW_PI);
    const double height = is_ball ? gw_atan2(at.z, sqrt(at.x * at.x + at.y * at.y)) / GW_PI : at.z;
    return (gw_vertex){at, turns + (chart == PAST_SEAM || turns < -1e-6), 0.5 - height};
}

bool gw_mesh_unwrap(gw_mesh *mesh, gw_error *error) {
    const bool is_ball = mesh->is_built_in && strcasecmp(mesh->name, "sphere") == 0;
    GW_DEFER(gw_mesh_free)
    gw_mesh made = {.is_smooth = mesh->is_smooth, .has_uv = true, .is_built_in = mesh->is_built_in};
    GW_SCOPED uint32_t *copies = NULL; /* of each vertex in each chart, from 1 */
    GW_SCOPED gw_vec3 *normals = NULL;
    if (!GW_NEW(copies, CHARTS * mesh->vertices.count, error) ||
        !GW_NEW(normals, mesh->vertices.count, error))
        return false;
    gw_mesh_normals(mesh, normals);
    unsigned chart = 0;
    for (size_t i = 0; i < mesh->corners.count; i++) {
        const size_t old = mesh->corners.items[i];
        if (i % 3 == 0)
            chart = chart_of(mesh, mesh->corners.items + i, is_ball);
        uint32_t *const copy = &copies[CHARTS * old + chart];
        if (!*copy &&
            !(GW_PUSH(made.vertices, error, charted(mesh->vertices.items[old].at, chart, is_ball)) &&
              (!mesh->is_smooth || GW_PUSH(made.normals, error, normals[old])) &&
              (!mesh->colours.count || GW_PUSH(made.colours, error, mesh->colours.items[old]))))
            return false;
        *copy = *copy ? *copy : (uint32_t)made.vertices.count;
        if (!GW_PUSH(made.corners, error, *copy - 1))
            return false;
    }
    const gw_mesh old = *mesh;
    *mesh = made;
    mesh->name = old.name;
    made = old;
    made.name = NULL;
    return true;
}
