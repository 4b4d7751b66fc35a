/* What is seen where: coverage, clipping, depth and instances. */
#include "render/photo.h"

enum { MIST = 2, HALF_WHITE = 188 };

#define IN_PLACE ((gw_placement){{0, 0, 0}, GW_UNTURNED, {1, 1, 1}})

/* A sheet at x = 1 of side by side cells, each cut along either diagonal. With `snaps`, every vertex lies on
   a pixel's middle, so many edges run exactly through samples. */
static void add_sheet(photo *picture, gw_placement placement, uint32_t side, double cell, bool snaps,
                      gw_random *random) {
    gw_mesh *const mesh = photo_add(picture, "sheet", MIST, placement);
    gw_error error;
    bool ok = true;
    for (uint32_t row = 0; row <= side; row++)
        for (uint32_t column = 0; column <= side; column++) {
            const double y = (column - side / 2.0 + between(random, -0.2, 0.2)) * cell;
            const double z = (row - side / 2.0 + between(random, -0.2, 0.2)) * cell;
            const gw_vec3 at = {PHOTO_FOCAL, snaps ? round(y) + 0.5 : y, snaps ? round(z) + 0.5 : z};
            ok &= gw_mesh_add_vertex(mesh, gw_vec3_scale(at, 1.0 / PHOTO_FOCAL), &error);
            const uint32_t i = row * (side + 1) + column;
            const uint32_t corners[] = {i, i - 1, i - side - 2, i - side - 1, i};
            ok &= !row || !column || gw_mesh_add_face(mesh, corners + gw_random_below(random, 2), 4, &error);
        }
    cr_assert(ok);
}

/* Through a half-clear skin, a crack is darker and a double hit brighter. */
static void assert_covered_once(photo *picture, int most_doubles) {
    photo_take(picture);
    int cracks = 0;
    int doubles = 0;
    for (int i = 0; i < PHOTO_PIXELS; i++) {
        cracks += picture->pixels[i / PHOTO_WIDTH][i % PHOTO_WIDTH][0] < HALF_WHITE;
        doubles += picture->pixels[i / PHOTO_WIDTH][i % PHOTO_WIDTH][0] > HALF_WHITE;
    }
    cr_assert(!cracks && doubles <= most_doubles, "%d cracks and %d double hits", cracks, doubles);
}

Test(raster, shared_edges_cover_each_sample_once) {
    static const double CELLS[] = {4, 9, 60, 700};
    gw_random random = {1};
    for (int trial = 0; trial < 12; trial++) {
        PHOTO picture = photo_of(DARKROOM);
        const double cell = CELLS[trial % 4];
        add_sheet(picture, IN_PLACE, 2 * (uint32_t)(100 / cell + 1), cell, trial < 8, &random);
        picture->settings.has_antialiasing = trial >= 4;
        assert_covered_once(picture, 0);
    }
}

Test(raster, a_closed_skin_round_the_eye_is_clipped_without_cracks) {
    static const char *const SOLIDS[] = {"box", "sphere", "cylinder"};
    gw_random random = {2};
    for (int trial = 0; trial < 12; trial++) {
        PHOTO picture = photo_of(DARKROOM);
        const gw_quat turn = gw_quat_aimed(between(&random, 0, 6), between(&random, -1, 1));
        const gw_vec3 size = {between(&random, 0.01, 9), between(&random, 1, 2000), between(&random, 1, 50)};
        photo_add(picture, SOLIDS[trial % 3], MIST, (gw_placement){{0.001, 0, 0}, turn, size});
        /* Rounding may fold a sliver of a cylinder's lid over its neighbours. */
        assert_covered_once(picture, trial % 3 == 2 ? 2 : 0);
    }
}

Test(raster, a_sample_on_an_edge_goes_to_the_right_and_down) {
    PHOTO picture = photo_of(DARKROOM "instance - box material white at 70.5 0 0 size 1 21 11");
    photo_take(picture);
    int wrong = 0;
    for (int y = 0; y < PHOTO_HEIGHT; y++)
        for (int x = 0; x < PHOTO_WIDTH; x++)
            wrong += picture->pixels[y][x][0] != (x >= 79 && x < 100 && y >= 64 && y < 75 ? 255 : 0);
    cr_assert_eq(wrong, 0);
}

/* The depth at which a ray enters the unit cube under a map, by slabs. */
static double box_depth(gw_affine map, gw_vec3 ray) {
    const gw_mat3 back = gw_mat3_inverse(map.linear);
    const gw_vec3 from = gw_mat3_apply(back, gw_vec3_scale(map.shift, -1));
    const gw_vec3 way = gw_mat3_apply(back, ray);
    const double starts[] = {from.x, from.y, from.z};
    const double steps[] = {way.x, way.y, way.z};
    double in = -INFINITY;
    double out = INFINITY;
    for (int k = 0; k < 3; k++) {
        in = fmax(in, (-copysign(0.5, steps[k]) - starts[k]) / steps[k]);
        out = fmin(out, (copysign(0.5, steps[k]) - starts[k]) / steps[k]);
    }
    return in > 0 && in < out ? in : GW_FAR_DEPTH;
}

Test(raster, depth_agrees_with_a_ray_caster) {
    enum { BOXES = 40 };
    gw_random random = {3};
    PHOTO picture = photo_of("instance - box at 0 0 -7 size 2e5 2e5 1");
    for (int i = 1; i < BOXES; i++) {
        const gw_vec3 at = {between(&random, -1, 12), between(&random, -9, 9), between(&random, -6, 6)};
        const gw_vec3 size = {between(&random, -3, 3), between(&random, -9, 9), between(&random, 0.1, 1)};
        photo_add(picture, "box", GW_UNSET, (gw_placement){at, gw_quat_about(at, i), size});
    }
    photo_take(picture);
    gw_affine maps[BOXES];
    gw_error error;
    cr_assert(gw_scene_pose(&picture->scene, 0, maps, &error));
    int wrong = 0;
    int hits = 0;
    for (int y = 0; y < PHOTO_HEIGHT; y += 2)
        for (int x = y / 2 % 3; x < PHOTO_WIDTH; x += 3) {
            double depth = GW_FAR_DEPTH;
            for (int i = 0; i < BOXES; i++)
                depth = fmin(depth, box_depth(maps[i], shot_ray(&picture->shot, x + 0.5, y + 0.5)));
            wrong += fabs(picture->depth[y][x] / depth - 1) > 2e-3;
            hits += depth < 20;
        }
    cr_assert_gt(hits, 2000);
    cr_assert_leq(wrong, 4, "%d", wrong); /* rounding a corner moves an outline past a few samples */
}

Test(raster, a_rod_thinner_than_a_pixel_keeps_its_share_of_light) {
    PHOTO picture =
        photo_of(DARKROOM "instance - box material white at 70 0 0 size 0.001 400 0.4 turn 1 0 0 3");
    picture->settings.has_antialiasing = true;
    photo_take(picture);
    double all = 0;
    for (int x = 0; x < PHOTO_WIDTH; x++) {
        double light = 0;
        for (int y = 0; y < PHOTO_HEIGHT; y++)
            light += photo_light(picture, x, y).x;
        cr_assert_float_eq(light, 0.4, 0.16);
        all += light;
    }
    cr_assert_float_eq(all / PHOTO_WIDTH, 0.4, 0.01);
}

Test(raster, mirrored_instances_look_the_same_and_empty_ones_vanish) {
    static const char LINES[] =
        "instance - sphere at 4 1 0 size %d 3 1\ninstance - box at 4 -2 1 size 1 1 %d\n%s";
    PHOTO plain = photo_of(LINES, 2, 2, "");
    PHOTO mirrored =
        photo_of(LINES, -2, -2, "instance - box at 1 0 0 size 0 0 0\ninstance - box at 1 0 0 size 0 0 1");
    photo_take(plain);
    photo_take(mirrored);
    cr_assert_lt(plain->depth[70][72], 4);
    cr_assert_eq(photos_differ(plain, mirrored, 3), 0);
}

Test(raster, backs_show_only_with_two_sides) {
    for (int sides = 1; sides <= 2; sides++) {
        PHOTO picture = photo_of("sky - intensity 0\nsun - look 1 0 0\nmaterial m colour 1 1 1 sides %d\n"
                                 "instance - plane material m at 2 0 0 turn 0 1 0 90",
                                 sides);
        photo_take(picture);
        cr_assert_eq(picture->depth[70][90] < 3, sides == 2);
        cr_assert_eq(picture->pixels[70][90][0] == 255, sides == 2);
    }
}

static photo *yard(double offset) {
    photo *const picture =
        photo_of("group all at %f %f 0\nmaterial tiles texture checker repeat 500 500\n"
                 "material glass opacity 0.4 roughness 0.2\nmaterial leaf texture leaf sides 2\n"
                 "instance - plane parent all material tiles size 1000 1000 1\n"
                 "instance - sphere parent all at 0 1 0.5 role prop\ninstance - cone parent all material "
                 "glass at -1 0.5 0.5\n"
                 "instance - plane parent all material leaf at 0 -1 1 turn 0 1 0 -40 role foliage\n"
                 "lamp - parent all at -1 -1 0.5 intensity 0.2\nsun - look 1 2 -2\nfog",
                 offset, offset);
    photo_aim(picture, (gw_vec3){offset - 2.5, offset, 1.5}, (gw_vec3){offset, offset, 0.5});
    picture->settings.has_antialiasing = picture->settings.has_shadows = true;
    return picture;
}

Test(raster, threads_and_prepasses_leave_the_pixels_alone) {
    PHOTO first = yard(0);
    photo_take(first);
    const gw_vec3 ball = gw_shot_project(&first->shot, (gw_vec3){0, 1, 0.5});
    for (gw_prepass prepass = GW_PREPASS_FULL; prepass <= GW_PREPASS_OFF; prepass++) {
        PHOTO other = yard(0);
        other->settings.threads = 2 + (int)prepass;
        other->settings.prepass = prepass;
        other->settings.keeps_depth = prepass != GW_PREPASS_FULL;
        photo_take(other);
        cr_assert_eq(photos_differ(first, other, 0), 0);
        if (prepass == GW_PREPASS_FULL)
            continue;
        cr_assert_gt(other->depth[(int)ball.y][(int)ball.x], first->depth[(int)ball.y][(int)ball.x] + 1);
        cr_assert_eq(other->depth[139][170],
                     prepass == GW_PREPASS_OFF ? GW_FAR_DEPTH : first->depth[139][170]);
    }
}

Test(raster, a_scene_far_from_the_origin_looks_the_same) {
    PHOTO near = yard(0);
    PHOTO far = yard(1e7);
    near->settings.has_shadows = far->settings.has_shadows = false; /* their texels are tied to the world */
    photo_take(near);
    photo_take(far);
    cr_assert_eq(photos_differ(near, far, 1), 0);
}

Test(raster, extreme_sizes_leave_the_rest_of_the_picture_whole) {
    PHOTO picture = photo_of(
        "group a size 1e9 1e9 1e9\ngroup b parent a size 1e9 1e9 1e9\ngroup c parent b size 1e9 1e9 1e9\n"
        "group d parent c size 1e9 1e9 1e9\ngroup e parent d size 1e9 1e9 1e9\nmaterial m texture grid "
        "repeat 1e6 1e6 sides 2\n"
        "instance - sphere material m parent e\ninstance - box material m parent b\ninstance - sphere at "
        "1e-3 0 9e-4 size 1e-9 1e-9 1e-9\n"
        "instance - plane material m size 1e9 1e9 1\ninstance - box at 2.5 0 0.25");
    picture->settings.has_shadows = true;
    photo_take(picture);
    cr_assert_float_eq(picture->depth[60][90], 2, 1e-5);
}

Test(raster, small_round_solids_keep_their_area) {
    static const double RADII[] = {0.5, 2.5, 8}; /* pixels */
    gw_random random = {4};
    for (size_t i = 0; i < GW_COUNT(RADII); i++) {
        PHOTO picture = photo_of(DARKROOM);
        picture->shot.view.fov = 2 * atan(PHOTO_FOCAL / 7000.0) / GW_DEGREE; /* a pixel is 1 m at 7 km */
        for (int k = 0; k < 63; k++) {
            const gw_vec3 at = {7000, k % 9 * 19 - 76 + between(&random, 0, 1),
                                floor(k / 9.0) * 19 - 57 + between(&random, 0, 1)};
            photo_add(picture, "sphere", 1,
                      (gw_placement){at, gw_quat_about((gw_vec3){1, k, 30}, k),
                                     gw_vec3_scale((gw_vec3){2, 2, 2}, RADII[i])});
        }
        picture->settings.has_antialiasing = true;
        photo_take(picture);
        double light = 0;
        for (int k = 0; k < PHOTO_PIXELS; k++)
            light += photo_light(picture, k % PHOTO_WIDTH, k / PHOTO_WIDTH).x;
        const double ratio = light / (63 * GW_PI * RADII[i] * RADII[i]);
        cr_assert_float_eq(ratio, 1, 0.08 / RADII[i], "%g at %g", ratio, RADII[i]);
    }
}
