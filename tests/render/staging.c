/* The effects that act before anything is drawn. */
#include "backdrop.h"
#include "render/photo.h"

static backdrop stage;

static void release(void) {
    backdrop_free(&stage);
}

TestSuite(ship, .fini = release);
TestSuite(foliage, .fini = release);
TestSuite(writhe, .fini = release);

Test(ship, the_sky_and_the_sun_stay_still_while_the_deck_rolls) {
    backdrop_open(&stage, "ship roll 10 period 8", 1);
    stage.shot.view.axes = gw_mat3_of(gw_quat_aimed(0.4, -0.2), (gw_vec3){1, 1, 1});
    cr_assert(stage.scene.staging.is_on[GW_EFFECT_FOG]);
    const gw_shot level = stage.shot;
    for (int second = 0; second <= 8; second++) {
        gw_shot shot = level;
        shot.time = second;
        gw_rock_ship(&shot);
        const gw_vec3 ray = shot_ray(&shot, 10, 20);
        const gw_vec3 in_sky = gw_mat3_apply(gw_mat3_transpose(shot.sky_axes), ray);
        cr_assert_lt(gw_vec3_distance(in_sky, shot_ray(&level, 10, 20)), 1e-12);
        cr_assert_float_eq(gw_vec3_dot(ray, shot.to_sun), gw_vec3_dot(in_sky, level.to_sun), 1e-12);
        const gw_vec3 rail =
            gw_shot_project(&shot, gw_vec3_add(level.view.eye, shot_ray(&level, 0, BACKDROP_HEIGHT / 2.0)));
        cr_assert_float_eq(atan2(rail.y - BACKDROP_HEIGHT / 2.0, BACKDROP_WIDTH / 2.0 - rail.x) / GW_DEGREE,
                           10 * sin(second * GW_PI / 4), 1e-9);
    }
}

static double opacity_at(double x, double y) {
    stage.maps[1].shift = (gw_vec3){x, y, 1.5};
    return gw_foliage_opacity(stage.effects, &stage.shot, 1);
}

Test(foliage, it_fades_by_its_nearness_to_the_camera_and_to_the_subject) {
    backdrop_open(&stage,
                  "instance - box role player at 10 0 1.5\ninstance - sphere role foliage\n"
                  "instance - box at 5 0 1.5\nfade near 2 radius 1 opacity 0.2",
                  1);
    cr_assert_float_eq(opacity_at(6, 0), 0.2, 1e-12);
    cr_assert_eq(opacity_at(6, 2), 1, "beside the line of sight");
    cr_assert_eq(opacity_at(11, 0), 1, "behind the subject");
    cr_assert_eq(gw_foliage_opacity(stage.effects, &stage.shot, 2), 1, "not foliage");
    cr_assert(opacity_at(6, 1) > 0.3 && opacity_at(6, 1) < 0.9);
    cr_assert_lt(opacity_at(0.5, 1.6), 0.9, "near the camera alone");
    cr_assert_lt(opacity_at(1, 1), opacity_at(6, 1) - 0.1, "both count");
    for (int step = 0; step < 1200; step++)
        cr_assert_float_eq(opacity_at(step * 0.01, 0.8), opacity_at((step + 1) * 0.01, 0.8), 0.03);
}

/* In metres: the instances are a tenth of their mesh's size. */
static gw_vec3 offset_of(uint32_t node, double u, double v, double time) {
    stage.shot.time = time;
    return gw_vec3_scale(gw_writhe(stage.effects, &stage.shot, node, &(gw_vertex){.u = u, .v = v}), 0.1);
}

Test(writhe, each_patch_moves_smoothly_in_its_own_way_and_holds_its_rim) {
    backdrop_open(
        &stage,
        "material skin noise 0.05\ninstance - plane material skin size 0.1 0.1 0.1\n"
        "instance - plane material skin size 0.1 0.1 0.1\ninstance - plane\ninstance - sphere material skin",
        1);
    cr_assert_eq(gw_writhing_reach(&stage.scene, 0), 0.05);
    cr_assert_eq(gw_writhing_reach(&stage.scene, 2), 0);
    cr_assert_gt(gw_vec3_length(offset_of(3, 0, 0, 0)), 0, "a mesh with no coordinates is one patch");
    gw_random random = {1};
    gw_vec3 mean = {0, 0, 0}; /* distances moved: from rest, from another instance, and from another patch */
    for (int trial = 0; trial < 200; trial++) {
        const double u = gw_random_unit(&random);
        const double time = trial * 0.37;
        const gw_vec3 offset = offset_of(0, u, 0.5, time);
        cr_assert_leq(gw_vec3_length(offset), 0.05);
        cr_assert_lt(gw_vec3_distance(offset, offset_of(0, u, 0.5, time + 0.001)), 0.001);
        cr_assert_eq(gw_vec3_length(offset_of(0, u, trial % 2, time)), 0);
        cr_assert_eq(gw_vec3_length(offset_of(0, trial % 2, u, time)), 0);
        mean.x += gw_vec3_length(offset) / 200;
        mean.y += gw_vec3_distance(offset, offset_of(1, u, 0.5, time)) / 200;
        mean.z += gw_vec3_distance(offset, offset_of(0, u + 1, 0.5, time)) / 200;
    }
    cr_assert(mean.x > 0.015 && mean.y > 0.015 && mean.z > 0.015);
}

enum { SIDE = 48, MIDDLE = 3 * (SIDE * SIDE / 2 + SIDE / 2) };

/* The open scene through the whole renderer. */
static void render_at(double time, uint8_t pixels[3 * SIDE * SIDE]) {
    gw_render_settings settings = gw_default_render_settings();
    settings.width = settings.height = SIDE;
    settings.has_shadows = false;
    GW_DEFER(gw_renderer_free) gw_renderer *renderer = NULL;
    gw_error error;
    cr_assert(gw_renderer_new(&renderer, &stage.scene, settings, &error));
    cr_assert(gw_render(renderer, time, stage.shot.view, pixels, &error));
}

/* The greatest change in a byte of those rows, from 0 s to 2 s. */
static int change_in_rows(int first, int end) {
    uint8_t before[3 * SIDE * SIDE];
    uint8_t after[3 * SIDE * SIDE];
    render_at(0, before);
    render_at(2, after);
    int change = 0;
    for (int i = 3 * SIDE * first; i < 3 * SIDE * end; i++)
        change = GW_MAX(change, abs(after[i] - before[i]));
    return change;
}

Test(ship, only_the_deck_moves_in_the_picture) {
    backdrop_open(&stage,
                  "material m colour 0.3 0 0\ninstance - plane material m size 12 12 1\nsun - look -4 -1 "
                  "-1\nsky -\nship roll 10",
                  1);
    cr_assert_leq(change_in_rows(0, SIDE / 2), 1);
    cr_assert_gt(change_in_rows(SIDE / 2, SIDE), 50);
}

Test(writhe, it_moves_in_the_picture) {
    backdrop_open(&stage, "material m colour 0.3 0 0 noise 0.2\ninstance - sphere material m at 2 0 1.5", 1);
    cr_assert_gt(change_in_rows(0, SIDE), 50);
}

Test(foliage, the_subject_shows_through_it) {
    uint8_t pixels[3 * SIDE * SIDE];
    backdrop_open(&stage,
                  "material red colour 0 0 0 glow 1 0 0\nmaterial dark colour 0 0 0 roughness 1\n"
                  "instance - box material red role target at 9 0 1.5\n"
                  "instance - box material dark role foliage at 5 0 1.5\nfade opacity 0.5",
                  1);
    render_at(0, pixels);
    cr_assert_float_eq(pixels[MIDDLE], 188, 4, "half of white, in sRGB");
}
