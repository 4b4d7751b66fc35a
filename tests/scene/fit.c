#include "scene/fit.h"

#include "scene/scenefile.h"
#include "support/text.h"

typedef struct {
    double left, right, top, bottom; /* from -1 to 1 across the picture */
} outline;

/* Of the instances after the first, which is the ground, as the fitted camera sees them over two seconds. */
static outline outline_of(const char *text, gw_fitting fitting) {
    GW_DEFER(gw_reader_close) gw_reader reader = reader_of_text(text);
    GW_DEFER(gw_scene_free) gw_scene scene = {0};
    gw_error error;
    gw_scene_node camera;
    gw_affine maps[4];
    cr_assert(gw_scene_read(&scene, &reader, &error) && gw_fit_camera(&scene, fitting, &camera, &error));
    const double slope = tan(camera.fov * GW_DEGREE / 2);
    outline seen = {-1, -1, -1, -1};
    for (int time = 0; time <= 2; time++) {
        cr_assert(gw_scene_pose(&scene, time, maps, &error));
        for (size_t i = 1; i < scene.nodes.count; i++) {
            const gw_mesh *const mesh = &scene.meshes.items[scene.nodes.items[i].mesh];
            for (size_t k = 0; k < mesh->vertices.count; k++) {
                const gw_vec3 at = gw_quat_rotate(
                    gw_quat_inverse(camera.placement.rotation),
                    gw_vec3_sub(gw_affine_apply(maps[i], mesh->vertices.items[k].at), camera.placement.at));
                const double y = at.y / at.x / slope / fitting.aspect;
                const double z = at.z / at.x / slope;
                seen = (outline){fmax(seen.left, y), fmax(seen.right, -y), fmax(seen.top, z),
                                 fmax(seen.bottom, -z)};
            }
        }
    }
    return seen;
}

Test(fit, the_subject_fills_the_middle_of_the_picture_whatever_the_ground) {
    static const char *const scenes[] = {
        "groundwork scene 1\ninstance - plane size 99 99 1\ninstance - cone\ninstance - plane at 0 0 1 size "
        "4 4 1\nend",
        "groundwork scene 1\ninstance - plane size 1e6 1e6 1\ninstance - sphere at 5 5 1 size 0.001 0.001 "
        "0.001\nend",
        "groundwork scene 1\ninstance - box size 500 500 2\ninstance - box size 3 60 4\ninstance - cone at 0 "
        "0 9\nend",
        "groundwork scene 1\ninstance - plane size 90 90 1\ninstance a box\ntrack a at\n0 0 0 0\n2 9 3 "
        "7\nend",
        "groundwork scene 1\ninstance - box at 99 0 0 size 0 0 0\ninstance - plane size 8 5 1\nend"};
    for (size_t i = 0; i < GW_COUNT(scenes); i++)
        for (int turn = 0; turn < 8; turn++) {
            const gw_viewpoint from = {50 * turn, 90 - 25 * turn};
            const outline o =
                outline_of(scenes[i], (gw_fitting){turn ? &from : NULL, turn % 2 ? 0.5 : 1.8, 0.9, false});
            cr_assert_float_eq(fmax(fmax(o.left, o.right), fmax(o.top, o.bottom)), 0.9, 1e-6, "%zu, %d", i,
                               turn);
            cr_assert(fabs(o.left - o.right) < 0.1 && fabs(o.top - o.bottom) < 0.1, "%zu, %d", i, turn);
        }
}
