#include "scene/obj.h"

#include "base/random.h"
#include "scene/polygon.h"
#include "support/text.h"

static gw_scene scene;
static gw_error error;

static void release(void) {
    gw_scene_free(&scene);
}

TestSuite(obj, .fini = release);

static bool read_text(const char *text, bool is_z_up) {
    GW_DEFER(gw_reader_close) gw_reader reader = reader_of_text(text);
    GW_SCOPED gw_model_parts parts = {0};
    release();
    return gw_read_obj(&scene, &reader, "model", is_z_up, &parts, &error);
}

static const gw_mesh *mesh_of(const char *text) {
    cr_assert(read_text(text, true), "%s: %s", text, error.cause);
    return &scene.meshes.items[0];
}

static void assert_near(gw_vec3 found, gw_vec3 wanted) {
    cr_assert_lt(gw_vec3_distance(found, wanted), 1e-9, "%g %g %g", found.x, found.y, found.z);
}

#define TRIANGLE "v 0 0 0\nv 1 0 0\nv 0 2 0\n"

Test(obj, every_spelling_gives_the_same_triangle) {
    static const char *const texts[] = {
        TRIANGLE "f 1 2 3",
        TRIANGLE "f -3 -2 -1\n",
        TRIANGLE "f 1//1 2//2 3//3\n",
        TRIANGLE "f 1// 2/0/0 3/ # none\n",
        TRIANGLE "vt 0\nvn 0 0 1\nf 1/1 2//1 3/-1/-1\n",
        TRIANGLE "f 1 \\\r\n 2\\\n3\n",
        TRIANGLE "vn -nan(ind) nan nan\nvn 0 0 0\nf 1//1 2//2 3//2\nf 1 1 2\n",
        ("\xef\xbb\xbf# C:\\\r\n\tv\t0\t0\t0 1\r\nv  1,0 0 0 \r\ng a b\r\nv 0 "
         "2e0 0\r\nl 1 2\r\ns off\r\nf 1 2 3 \r\n")};
    for (size_t i = 0; i < GW_COUNT(texts); i++) {
        const gw_mesh *const mesh = mesh_of(texts[i]);
        cr_assert_eq(mesh->corners.count, 3, "%s", texts[i]);
        assert_near(mesh->vertices.items[mesh->corners.items[1]].at, (gw_vec3){1, 0, 0});
        assert_near(mesh->vertices.items[mesh->corners.items[2]].at, (gw_vec3){0, 2, 0});
    }
}

Test(obj, y_is_up_and_textures_start_at_the_bottom) {
    cr_assert(read_text("v 1 2 3\nv 0 0 0\nv 1 0 0\nvt 0.25 0.125\nvn 0 3 0\nf 1/1/1 2/1/1 3/1/1\n", false));
    const gw_mesh *const mesh = &scene.meshes.items[0];
    assert_near(mesh->vertices.items[0].at, (gw_vec3){1, -3, 2});
    assert_near(mesh->normals.items[0], (gw_vec3){0, 0, 1});
    cr_assert(mesh->vertices.items[0].u == 0.25 && mesh->vertices.items[0].v == 0.875);
}

#define ROOF "v 0 0 1\nv 0 1 1\nv -1 0 0\nv 1 0 0\nvt 0 0\nvt 1 1\n"

Test(obj, smoothing_crosses_seams_and_materials_but_not_groups) {
    assert_near(mesh_of(ROOF "s 1\nf 1/1 2/1 3/1\nusemtl b\nf 2/2 1/2 4/2\n")->normals.items[0],
                (gw_vec3){0, 0, 1});
    cr_assert_eq(scene.meshes.count, 2);
    assert_near(mesh_of(ROOF "s 1\nf 1 2 3\ns 2\nf 2 1 4\n")->normals.items[0],
                (gw_vec3){-M_SQRT1_2, 0, M_SQRT1_2});
    assert_near(mesh_of(ROOF "s 1\nf 1 2 3\ns off\nf 2 1 4\n")->normals.items[3],
                (gw_vec3){M_SQRT1_2, 0, M_SQRT1_2});
    cr_assert_not(mesh_of(ROOF "f 1 2 3\nf 2 1 4\n")->is_smooth);
    cr_assert_eq(scene.meshes.items[0].vertices.count, 4);
}

Test(obj, colours_run_to_1_or_255) {
    const gw_mesh *mesh = mesh_of("v 0 0 0\nv 1 0 0 1 0.5 0\nv 0 1 0\nf 1 2 3\n");
    assert_near(mesh->colours.items[0], (gw_vec3){1, 1, 1});
    assert_near(mesh->colours.items[1], (gw_vec3){1, 0.5, 0});
    assert_near(mesh->colours.items[2], (gw_vec3){1, 1, 1});
    mesh = mesh_of("v 0 0 0 255 51 0 255\nv 1 0 0 0 0 1 255\nv 0 1 0 0 0 0 255\nf 1 2 3\n");
    assert_near(mesh->colours.items[0], (gw_vec3){1, 0.2, 0});
    assert_near(scene.materials.items[0].colour, (gw_vec3){1, 1, 1});
}

Test(obj, faults_are_named) {
    static const char *const cases[][2] = {{TRIANGLE "f 1 2 4\n", "no vertex '4'"},
                                           {TRIANGLE "f 0 1 2\n", "no vertex '0'"},
                                           {TRIANGLE "f 1 2 -4\n", "no vertex '-4'"},
                                           {TRIANGLE "f 1 2 18446744073709551619\n", "no vertex"},
                                           {TRIANGLE "f 1/1 2 3\n", "no texture coordinate"},
                                           {TRIANGLE "f 1 2", "at least 3"},
                                           {TRIANGLE "f 1 2 3 \\\n", "cut short"},
                                           {TRIANGLE, "no faces"},
                                           {"v 1 2\n", "needs 3"},
                                           {"v 1 2 nan\n", "not a number"},
                                           {"v 1 2 1e10\n", "too large"},
                                           {"solid cube\n", "'solid'"}};
    for (size_t i = 0; i < GW_COUNT(cases); i++) {
        cr_assert_not(read_text(cases[i][0], true), "%s", cases[i][0]);
        cr_assert(strstr(error.cause, cases[i][1]), "%s", error.cause);
    }
}

/* Triangles that all face the same way, and add up to the polygon's area, tile it. */
static void assert_tiled(gw_mesh_polygon *polygon) {
    const gw_vec3 whole = gw_polygon_area(polygon);
    cr_assert(gw_polygon_cut(polygon, &error));
    cr_assert_eq(polygon->triangles.count, 3 * (polygon->corners.count - 2));
    double area = 0;
    for (size_t i = 0; i < polygon->triangles.count; i += 3) {
        gw_vec3 at[3];
        for (size_t k = 0; k < 3; k++)
            at[k] = polygon->corners.items[polygon->triangles.items[i + k]].at;
        area += gw_vec3_length(gw_vec3_cross(gw_vec3_sub(at[1], at[0]), gw_vec3_sub(at[2], at[0])));
    }
    cr_assert_float_eq(area, gw_vec3_length(whole), 1e-9 * area);
}

Test(obj, random_stars_are_tiled) {
    gw_random random = {1};
    for (int trial = 0; trial < 300; trial++) {
        GW_DEFER(gw_polygon_free) gw_mesh_polygon polygon = {0};
        const gw_quat tilt = gw_quat_aimed(trial, 2 * trial);
        for (int i = 0, count = 4 + trial % 40; i < count; i++) {
            const gw_vec3 at = gw_quat_rotate(gw_quat_aimed(2 * GW_PI * i / count, 0),
                                              (gw_vec3){0.1 + gw_random_unit(&random), 0, 0});
            cr_assert(GW_PUSH(polygon.corners, &error, (gw_polygon_corner){.at = gw_quat_rotate(tilt, at)}));
        }
        assert_tiled(&polygon);
    }
}

Test(obj, a_wall_with_a_window_and_corners_in_line_is_tiled) {
    static const double xy[][2] = {{0, 0}, {2, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0},
                                   {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}};
    for (size_t first = 0; first < GW_COUNT(xy); first++) {
        GW_DEFER(gw_polygon_free) gw_mesh_polygon polygon = {0};
        for (size_t i = 0; i < GW_COUNT(xy); i++) {
            const double *const at = xy[(first + i) % GW_COUNT(xy)];
            cr_assert(GW_PUSH(polygon.corners, &error, (gw_polygon_corner){.at = {at[0], 0, at[1]}}));
        }
        assert_tiled(&polygon);
    }
}
