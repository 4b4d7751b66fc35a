#include "scene/mesh.h"

#include <string.h>

void gw_mesh_free(gw_mesh *mesh) {
    free(mesh->name);
    free(mesh->vertices.items);
    free(mesh->corners.items);
    free(mesh->normals.items);
    free(mesh->colours.items);
    *mesh = (gw_mesh){0};
}

bool gw_mesh_add_vertex(gw_mesh *mesh, gw_vec3 at, gw_error *error) {
    return GW_PUSH(mesh->vertices, error, (gw_vertex){.at = at});
}

/* The normal, at twice the triangle's area. */
static gw_vec3 area_of(const gw_mesh *mesh, uint32_t a, uint32_t b, uint32_t c) {
    const gw_vertex *const v = mesh->vertices.items;
    return gw_vec3_cross(gw_vec3_sub(v[b].at, v[a].at), gw_vec3_sub(v[c].at, v[a].at));
}

static bool add_triangle(gw_mesh *mesh, uint32_t a, uint32_t b, uint32_t c, gw_error *error) {
    return GW_PUSH(mesh->corners, error, a) && GW_PUSH(mesh->corners, error, b) &&
           GW_PUSH(mesh->corners, error, c);
}

static bool folds_over(const gw_mesh *mesh, const uint32_t *corners, size_t count) {
    gw_vec3 whole = {0, 0, 0};
    for (size_t i = 2; i < count; i++) {
        const gw_vec3 part = area_of(mesh, corners[0], corners[i - 1], corners[i]);
        const double agreement = gw_vec3_dot(part, whole);
        if (agreement < -1e-3 * gw_vec3_dot(whole, whole))
            return true;
        whole = gw_vec3_add(whole, part);
    }
    return false;
}

bool gw_mesh_add_face(gw_mesh *mesh, const uint32_t *corners, size_t count, gw_error *error) {
    if (count < 3)
        return GW_FAIL(error, "a face needs at least 3 vertices");
    if (count > 3 && folds_over(mesh, corners, count))
        return GW_FAIL(error, "this face is not convex; list its vertices in order round it, or split it");
    for (size_t i = 2; i < count; i++) {
        const uint32_t a = corners[0];
        const uint32_t b = corners[i - 1];
        const uint32_t c = corners[i];
        if (a != b && b != c && c != a && !add_triangle(mesh, a, b, c, error))
            return false;
    }
    return true;
}

/* The face of the `count` vertices from `first` on, seen from either side. */
static bool add_cap(gw_mesh *mesh, uint32_t first, uint32_t count, bool faces_up, gw_error *error) {
    for (uint32_t i = first + 2; i < first + count; i++)
        if (!add_triangle(mesh, first, faces_up ? i - 1 : i, faces_up ? i : i - 1, error))
            return false;
    return true;
}

/* Joins two rings of `count` vertices. */
static bool add_band(gw_mesh *mesh, uint32_t lower, uint32_t upper, uint32_t count, gw_error *error) {
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t next = (i + 1) % count;
        const uint32_t q[] = {lower + i, lower + next, upper + next, upper + i};
        /* Alternate diagonals, so that a smooth band's normals lean to neither side. */
        if (!add_triangle(mesh, q[0], q[1], q[2 + i % 2], error) ||
            !add_triangle(mesh, q[i % 2], q[2], q[3], error))
            return false;
    }
    return true;
}

bool gw_mesh_add_prism(gw_mesh *mesh, const gw_vec3 *base, uint32_t count, double height, gw_error *error) {
    const uint32_t first = (uint32_t)mesh->vertices.count;
    for (uint32_t i = 0; i < 2 * count; i++)
        if (!gw_mesh_add_vertex(mesh, gw_vec3_add(base[i % count], (gw_vec3){0, 0, i < count ? 0 : height}),
                                error))
            return false;
    return add_cap(mesh, first, count, false, error) && add_cap(mesh, first + count, count, true, error) &&
           add_band(mesh, first, first + count, count, error);
}

static bool add_ring(gw_mesh *mesh, uint32_t sides, double radius, double z, gw_error *error) {
    for (uint32_t i = 0; i < sides; i++) {
        const double angle = 2 * GW_PI * i / sides;
        if (!gw_mesh_add_vertex(mesh, (gw_vec3){radius * gw_cos(angle), radius * gw_sin(angle), z}, error))
            return false;
    }
    return true;
}

/* Joins a ring to a new vertex on the axis, above or below it. */
static bool add_tip(gw_mesh *mesh, uint32_t sides, uint32_t ring, double z, gw_error *error) {
    const uint32_t tip = (uint32_t)mesh->vertices.count;
    bool ok = gw_mesh_add_vertex(mesh, (gw_vec3){0, 0, z}, error);
    for (uint32_t i = 0; ok && i < sides; i++)
        ok = add_triangle(mesh, ring + (i + (z < 0)) % sides, ring + (i + (z > 0)) % sides, tip, error);
    return ok;
}

/* With vertices of its own, so that its rim stays sharp. */
static bool add_lid(gw_mesh *mesh, uint32_t sides, double z, gw_error *error) {
    const uint32_t first = (uint32_t)mesh->vertices.count;
    return add_ring(mesh, sides, 0.5, z, error) && add_cap(mesh, first, sides, z > 0, error);
}

static bool make_sphere(gw_mesh *mesh, uint32_t sides, gw_error *error) {
    const uint32_t bands = sides / 2;
    for (uint32_t i = 0; i < bands - 1; i++) {
        const double angle = GW_PI * (i + 1) / bands;
        if (!add_ring(mesh, sides, gw_sin(angle) / 2, -gw_cos(angle) / 2, error) ||
            (i && !add_band(mesh, (i - 1) * sides, i * sides, sides, error)))
            return false;
    }
    return add_tip(mesh, sides, 0, -0.5, error) && add_tip(mesh, sides, (bands - 2) * sides, 0.5, error);
}

static bool make_plane(gw_mesh *mesh, const gw_vec3 *square, gw_error *error) {
    mesh->has_uv = true;
    for (const gw_vec3 *at = square; at < square + 4; at++)
        if (!GW_PUSH(mesh->vertices, error, (gw_vertex){{at->x, at->y, 0}, 0.5 + at->x, 0.5 - at->y}))
            return false;
    return add_cap(mesh, 0, 4, true, error);
}

bool gw_mesh_make_solid(gw_mesh *mesh, gw_solid solid, uint32_t sides, gw_error *error) {
    static const gw_vec3 SQUARE[] = {
        {-0.5, -0.5, -0.5}, {0.5, -0.5, -0.5}, {0.5, 0.5, -0.5}, {-0.5, 0.5, -0.5}};
    mesh->is_built_in = true;
    mesh->is_smooth = solid != GW_SOLID_BOX;
    switch (solid) {
    case GW_SOLID_BOX:
        return gw_mesh_add_prism(mesh, SQUARE, 4, 1, error);
    case GW_SOLID_PLANE:
        return make_plane(mesh, SQUARE, error);
    case GW_SOLID_SPHERE:
        return make_sphere(mesh, sides, error);
    case GW_SOLID_CYLINDER:
        return add_ring(mesh, sides, 0.5, -0.5, error) && add_ring(mesh, sides, 0.5, 0.5, error) &&
               add_band(mesh, 0, sides, sides, error) && add_lid(mesh, sides, -0.5, error) &&
               add_lid(mesh, sides, 0.5, error);
    default:
        return add_ring(mesh, sides, 0.5, -0.5, error) && add_tip(mesh, sides, 0, 0.5, error) &&
               add_lid(mesh, sides, -0.5, error);
    }
}

void gw_mesh_normals(const gw_mesh *mesh, gw_vec3 *normals) {
    if (mesh->normals.count) {
        memcpy(normals, mesh->normals.items, mesh->normals.count * sizeof *normals);
        return;
    }
    memset(normals, 0, mesh->vertices.count * sizeof *normals);
    for (size_t i = 0; i < mesh->corners.count; i += 3) {
        const uint32_t *const corners = mesh->corners.items + i;
        const gw_vec3 area = area_of(mesh, corners[0], corners[1], corners[2]);
        for (int k = 0; k < 3; k++)
            normals[corners[k]] = gw_vec3_add(normals[corners[k]], area);
    }
    for (size_t i = 0; i < mesh->vertices.count; i++)
        normals[i] = gw_vec3_length(normals[i]) > 1e-100 ? gw_vec3_unit(normals[i]) : (gw_vec3){0, 0, 1};
}
