#include "scene/mesh.h"

#include <criterion/criterion.h>

/* By the divergence theorem, so it is right only for a closed mesh that faces outwards. */
static double volume_of(const gw_mesh *mesh) {
    double volume = 0;
    for (size_t i = 0; i < mesh->corners.count; i += 3) {
        gw_vec3 p[3];
        for (size_t k = 0; k < 3; k++)
            p[k] = gw_vec3_add(mesh->vertices.items[mesh->corners.items[i + k]].at, (gw_vec3){3, 5, 7});
        volume += gw_mat3_determinant((gw_mat3){p[0], p[1], p[2]}) / 6;
    }
    return volume;
}

Test(mesh, solids_have_their_volumes) {
    const double volumes[] = {[GW_SOLID_BOX] = 1,
                              [GW_SOLID_SPHERE] = GW_PI / 6,
                              [GW_SOLID_CYLINDER] = GW_PI / 4,
                              [GW_SOLID_CONE] = GW_PI / 12};
    for (gw_solid solid = GW_SOLID_BOX; solid <= GW_SOLID_CONE; solid++) {
        GW_DEFER(gw_mesh_free) gw_mesh mesh = {0};
        gw_error error;
        cr_assert(gw_mesh_make_solid(&mesh, solid, GW_SOLID_SIDES, &error));
        cr_assert(solid == GW_SOLID_PLANE || fabs(volume_of(&mesh) / volumes[solid] - 1) < 0.02, "%d", solid);
    }
}

Test(mesh, a_sphere_s_normals_are_radial) {
    GW_DEFER(gw_mesh_free) gw_mesh mesh = {0};
    GW_SCOPED gw_vec3 *normals = NULL;
    gw_error error;
    cr_assert(gw_mesh_make_solid(&mesh, GW_SOLID_SPHERE, GW_SOLID_SIDES, &error) &&
              GW_NEW(normals, mesh.vertices.count, &error));
    gw_mesh_normals(&mesh, normals);
    for (size_t i = 0; i < mesh.vertices.count; i++)
        cr_assert_gt(gw_vec3_dot(normals[i], gw_vec3_unit(mesh.vertices.items[i].at)), 0.995);
}
