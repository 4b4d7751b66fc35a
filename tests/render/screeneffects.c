#include "backdrop.h"

#include <string.h>

static backdrop stage;

static void release(void) {
    backdrop_free(&stage);
}

TestSuite(occlusion, .fini = release);
TestSuite(focus, .fini = release);
TestSuite(shafts, .fini = release);
TestSuite(effects, .fini = release);

Test(occlusion, no_plane_darkens_at_any_slant) {
    gw_random random = {1};
    for (int trial = 0; trial < 12; trial++) {
        backdrop_open(&stage, "occlusion radius 2 strength 10", 1);
        const gw_vec3 normal = {gw_random_unit(&random), gw_random_unit(&random) - 0.5,
                                gw_random_unit(&random) - 0.5};
        paint_plane(&stage, trial ? normal : (gw_vec3){0, 0, 1}, trial * 0.4);
        backdrop_apply(&stage, 0);
        cr_assert_eq(count_changed(&stage), 0, "trial %d", trial);
    }
}

Test(occlusion, a_corner_darkens_within_the_radius) {
    backdrop_open(&stage, "occlusion radius 0.5", 1);
    paint_plane(&stage, (gw_vec3){0, 0, 1}, 0);
    paint_plane(&stage, (gw_vec3){1, 0, 0}, 5);
    backdrop_apply(&stage, 0);
    const int foot = (int)gw_shot_project(&stage.shot, (gw_vec3){5, 0, 0}).y;
    cr_assert_lt(grey_at(&stage, 100, foot), 0.2);
    cr_assert_lt(grey_at(&stage, 100, foot), grey_at(&stage, 100, foot - 5));
    cr_assert_eq(grey_at(&stage, 100, foot - 18), 0.25F);
    cr_assert_eq(grey_at(&stage, 100, foot + 18), 0.25F);
}

Test(occlusion, an_outer_edge_and_a_far_post_leave_no_mark) {
    backdrop_open(&stage, "occlusion", 1);
    for (int x = 0; x < BACKDROP_WIDTH; x++)
        paint_columns(&stage, x, x + 1, 0.25F, 1 / (0.2F - 0.001F * (float)abs(x - 60)));
    paint_columns(&stage, 121, 134, 0.25F, 3);
    backdrop_apply(&stage, 0);
    cr_assert_eq(count_changed(&stage), 0);
}

/* The standard deviation, in pixels, of the picture of a line at that depth. */
static double line_spread(const char *lines, float depth) {
    backdrop_open(&stage, lines, 1);
    paint_columns(&stage, 0, BACKDROP_WIDTH, 0, depth);
    paint_columns(&stage, 100, 101, 1, depth);
    backdrop_apply(&stage, 0);
    double light = 0;
    double moment = 0;
    for (int x = 0; x < BACKDROP_WIDTH; x++) {
        light += grey_at(&stage, x, 60);
        moment += (double)grey_at(&stage, x, 60) * (x - 100) * (x - 100);
    }
    cr_assert_float_eq(light, 1, 1e-4, "a blur keeps the light");
    return sqrt(moment);
}

Test(focus, the_focal_plane_is_sharp_and_blur_grows_as_in_a_thin_lens) {
    const char *const lens = "focus distance 4 blur 4";
    cr_assert_eq(line_spread(lens, 4), 0);
    static const float DEPTHS[] = {1.5F, 2, 3, 6, 8, 20, GW_FAR_DEPTH};
    for (size_t i = 0; i < GW_COUNT(DEPTHS); i++) {
        const double radius = 0.04 * BACKDROP_HEIGHT * fabs(1 - 4.0 / DEPTHS[i]);
        const double even_spread = sqrt(radius * (radius + 1) / 3);
        cr_assert_float_eq(line_spread(lens, DEPTHS[i]), even_spread, 0.12);
    }
}

Test(focus, it_finds_a_named_node_or_the_subject_or_the_middle) {
    cr_assert_lt(line_spread("instance a box at 7 1 0\nfocus on a blur 4", 7), 0.01);
    cr_assert_gt(line_spread("instance a box at 7 1 0\nfocus on a blur 4", 3), 2);
    cr_assert_lt(line_spread("group a role player\ninstance - box parent a at 9 0 0\nfocus blur 4", 9), 0.01);
    cr_assert_eq(line_spread("focus blur 4", 11), 0);
}

Test(focus, a_sharp_thing_and_the_blur_behind_it_do_not_mix) {
    backdrop_open(&stage, "focus distance 4 blur 5", 1);
    paint_columns(&stage, 90, 110, 1, 4);
    backdrop_apply(&stage, 0);
    for (int x = 0; x < BACKDROP_WIDTH; x++)
        cr_assert_float_eq(grey_at(&stage, x, 60), x >= 90 && x < 110 ? 1 : 0.25, 1e-6);
}

Test(focus, a_blurred_thing_spreads_evenly_over_what_is_sharp_behind_it) {
    backdrop_open(&stage, "focus distance 4 blur 4", 1);
    paint_columns(&stage, 0, 100, 1, 2);
    paint_columns(&stage, 100, BACKDROP_WIDTH, 0, 4);
    backdrop_apply(&stage, 0);
    for (int x = 95; x < 105; x++)
        cr_assert_float_eq(grey_at(&stage, x, 60) - grey_at(&stage, x + 1, 60), 0.09, 0.03);
}

static void shine_from(gw_vec3 to_sun) {
    stage.shot.to_sun = gw_vec3_unit(to_sun);
    backdrop_apply(&stage, 0);
}

Test(shafts, none_come_from_a_hidden_sun) {
    backdrop_open(&stage, "shafts", 1);
    paint_columns(&stage, 88, 115, 0.25F, 10);
    shine_from((gw_vec3){1, 0, 0});
    cr_assert_eq(count_changed(&stage), 0);
}

Test(shafts, a_post_casts_a_dark_shaft_away_from_the_sun) {
    backdrop_open(&stage, "shafts", 1);
    paint_columns(&stage, 112, 128, 0.25F, 10);
    shine_from((gw_vec3){1, 0, 0});
    const float open = grey_at(&stage, 101 - 45, 60) - 0.25F;
    cr_assert_gt(open, 0.05);
    cr_assert_lt(grey_at(&stage, 101 + 45, 60) - 0.25F, 0.6 * open);
    cr_assert_gt(grey_at(&stage, 101, 60) - 0.25F, open);
}

Test(shafts, they_fade_without_a_jump_as_the_sun_leaves_and_none_come_from_behind) {
    float last = 1;
    for (int degrees = 39; degrees <= 180; degrees += degrees < 60 ? 1 : 15) {
        backdrop_open(&stage, "shafts", 1);
        shine_from((gw_vec3){gw_cos(degrees * GW_DEGREE), gw_sin(degrees * GW_DEGREE), 0});
        const float edge = grey_at(&stage, 0, 60);
        cr_assert(edge <= last + 0.005 && (degrees == 39 || edge > last - 0.1), "at %d", degrees);
        cr_assert(degrees > 45 || edge > 0.4);
        cr_assert(degrees < 60 || count_changed(&stage) == 0);
        last = edge;
    }
}

static void draw_everything(double time, int threads) {
    paint_columns(&stage, 0, BACKDROP_WIDTH, 0.25F, GW_FAR_DEPTH);
    paint_plane(&stage, (gw_vec3){0, 0, 1}, 0);
    paint_columns(&stage, 40, 70, 0.6F, 4);
    stage.shot.threads = threads;
    backdrop_apply(&stage, time);
}

static int count_unlike(const float *picture) {
    int count = 0;
    for (int i = 0; i < BACKDROP_PIXELS; i++)
        count += picture[i] != stage.planes[0][i];
    return count;
}

Test(effects, a_frame_depends_on_its_time_and_seed_alone) {
    static float alone[BACKDROP_PIXELS];
    const char *const lines =
        "instance - plane size 50 50 1\nocclusion\nfocus blur 2\nshafts\nrain wind 1 2 0";
    backdrop_open(&stage, lines, 1);
    draw_everything(1e6, 1);
    memcpy(alone, stage.planes[0], sizeof alone);
    uint64_t hash = 0;
    for (int i = 0; i < BACKDROP_PIXELS; i++)
        hash = gw_hash(hash + gw_float_bits(alone[i]));
    cr_assert_eq(hash >> 32, 0x1cfd68ccU, "every machine and compiler must agree on %#x",
                 (unsigned)(hash >> 32));
    draw_everything(3, 1);
    cr_assert_gt(count_unlike(alone), 1000);
    draw_everything(1e6, 3);
    cr_assert_eq(count_unlike(alone), 0);
    backdrop_open(&stage, lines, 2);
    draw_everything(1e6, 1);
    cr_assert_gt(count_unlike(alone), 1000);
}
