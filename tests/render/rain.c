#include "backdrop.h"

static backdrop stage;
static gw_rainfall fall;

static void release(void) {
    backdrop_free(&stage);
    gw_rainfall_free(&fall);
}

TestSuite(rain, .fini = release);

static void find_rain(double time) {
    gw_error error;
    gw_rainfall_free(&fall);
    stage.shot.time = time;
    cr_assert(gw_find_rainfall(&fall, stage.effects, &stage.shot, 1, &error));
}

Test(rain, drops_reach_their_terminal_speed_and_go_with_the_wind) {
    backdrop_open(&stage, "rain wind 3 -1 0", 1);
    const gw_vec3 velocity = stage.effects->rain.velocities[1];
    cr_assert_float_eq(-velocity.z, sqrt(8 * 0.001 * 1000 * 9.81 / (3 * 1.2 * 0.55)), 0.01);
    cr_assert_float_eq(velocity.x, 3, 1e-9);
    cr_assert_float_eq(velocity.y, -1, 1e-9);
    cr_assert_lt(stage.effects->rain.velocities[2].z, velocity.z);
}

Test(rain, a_drop_keeps_its_course_while_the_camera_moves) {
    backdrop_open(&stage, "rain wind 3 -1 0", 1);
    find_rain(2);
    const gw_raindrop *drop = &fall.drops[fall.side * fall.side / 2];
    while (drop->clarity < 1 || fabs(drop->at.z) > 5)
        drop++;
    const gw_vec3 expected = gw_vec3_add(drop->at, gw_vec3_scale(fall.velocity, 0.25));
    stage.shot.view.eye = (gw_vec3){0.7, -0.4, 2.3};
    find_rain(2.25);
    double nearest = INFINITY;
    for (int i = 0; i < fall.side * fall.side; i++)
        nearest = fmin(nearest, gw_vec3_distance(fall.drops[i].at, expected));
    cr_assert_lt(nearest, 1e-9);
}

Test(rain, it_lands_on_the_first_surface_along_its_slant) {
    backdrop_open(&stage,
                  "instance - plane size 99 99 1\ninstance - plane at 6 0 3 size 4 4 1\nrain wind 3 -1 0", 1);
    find_rain(1);
    int on_roof = 0;
    for (const gw_raindrop *drop = fall.drops; drop < fall.drops + (ptrdiff_t)fall.side * fall.side; drop++) {
        if (drop->clarity == 0)
            continue;
        const gw_vec3 level =
            gw_vec3_add(drop->at, gw_vec3_scale(fall.velocity, (3 - drop->at.z) / fall.velocity.z));
        const bool is_over_roof = fabs(level.x - 6) < 2 && fabs(level.y) < 2;
        if (drop->at.z < (is_over_roof ? 3 : 0)) {
            cr_assert_float_eq(drop->landing, is_over_roof ? 3 : 0, 1e-9);
            cr_assert_float_eq(drop->normal.z, 1, 1e-9);
            on_roof += is_over_roof;
        } else
            cr_assert_lt(drop->landing, drop->at.z);
    }
    cr_assert_gt(on_roof, 30);
}

Test(rain, none_is_seen_under_a_roof_or_behind_a_wall) {
    backdrop_open(&stage,
                  "instance - plane size 99 99 1\ninstance - plane at 0 0 4 size 99 99 1\nrain drops 0", 1);
    paint_plane(&stage, (gw_vec3){0, 0, 1}, 4);
    backdrop_apply(&stage, 1);
    cr_assert_eq(count_changed(&stage), 0);

    backdrop_open(&stage, "rain drops 0", 1);
    paint_columns(&stage, 0, 100, 0.25F, 0.3F);
    backdrop_apply(&stage, 1);
    const int changed = count_changed(&stage);
    cr_assert_gt(changed, 500);
    paint_columns(&stage, 0, 100, 0.25F, 0.3F);
    cr_assert_eq(count_changed(&stage), changed);
}

Test(rain, splashes_keep_to_the_ground) {
    backdrop_open(&stage, "instance - plane size 99 99 1\nrain drops 0 streaks 0", 1);
    paint_plane(&stage, (gw_vec3){0, 0, 1}, 0);
    backdrop_apply(&stage, 1);
    cr_assert_gt(count_changed(&stage), 300);
    for (int y = 0; y <= BACKDROP_HEIGHT / 2; y++)
        for (int x = 0; x < BACKDROP_WIDTH; x++)
            cr_assert_eq(grey_at(&stage, x, y), 0.25F);
}

/* The lowest row that the only drop on the lens touches, or -1. */
static int foot_of_drop(double time) {
    paint_columns(&stage, 0, BACKDROP_WIDTH, 0.25F, GW_FAR_DEPTH);
    backdrop_apply(&stage, time);
    int pixel = BACKDROP_PIXELS - 1;
    while (pixel >= 0 && stage.planes[0][pixel] == 0.25F)
        pixel--;
    return pixel < 0 ? -1 : pixel / BACKDROP_WIDTH;
}

Test(rain, a_drop_clings_to_the_lens_and_then_slides_down) {
    backdrop_open(&stage, "rain drops 0.01 streaks 0 splashes 0", 1);
    int step = 0;
    while (step < 100 && foot_of_drop(0.2 * step) >= 0)
        step++;
    while (step < 100 && foot_of_drop(0.2 * step) < 0)
        step++;
    int foot = foot_of_drop(0.2 * step);
    int still = 0;
    int sliding = 0;
    while (foot < BACKDROP_HEIGHT - 15) {
        const int next = foot_of_drop(0.2 * ++step);
        cr_assert(next >= foot && still < 50);
        still += next == foot;
        sliding += next > foot;
        foot = next;
    }
    cr_assert(still >= 10 && sliding >= 3, "%d still, %d sliding", still, sliding);
}

Test(rain, a_drop_on_the_lens_reverses_what_is_behind_it) {
    backdrop_open(&stage, "rain drops 2 streaks 0 splashes 0", 1);
    for (int x = 0; x < BACKDROP_WIDTH; x++) {
        paint_columns(&stage, x, x + 1, 0.25F, GW_FAR_DEPTH);
        for (int y = 0; y < BACKDROP_HEIGHT; y++)
            stage.planes[0][y * BACKDROP_WIDTH + x] = 0.25F + (float)x / 256;
    }
    backdrop_apply(&stage, 1);
    /* Red less green is free of the glint, and without drops rises to the right everywhere. */
    int reversed = 0;
    for (int i = 1; i < BACKDROP_PIXELS; i++)
        reversed += i % BACKDROP_WIDTH &&
                    stage.planes[0][i] - stage.planes[1][i] < stage.planes[0][i - 1] - stage.planes[1][i - 1];
    cr_assert_gt(reversed, count_changed(&stage) / 2);
}
