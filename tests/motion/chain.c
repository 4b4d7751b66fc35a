#include "wielding.h"

#define WALL "box wall size 1 20 6 at 2.5 0 0\n"

static gw_vec3 tip_at(const gw_chain_take *take, size_t step) {
    return gw_chain_points(take, step)[take->chain->bones];
}

Test(chain, lies_along_its_keys_while_swung) {
    SHOW test = {0};
    const gw_chain_take *const take = wield(&test, POST(""));
    const gw_vec3 *const points = gw_chain_points(take, step_at(take, 0.6));
    for (int i = 0; i <= 20; i++)
        assert_point(points[i], 1e-9,
                     (gw_vec3){0.2 * i * cos(0.4 * GW_PI), -0.2 * i * sin(0.4 * GW_PI), 1.5});
}

Test(chain, hangs_straight_down_when_let_go) {
    SHOW test = {0};
    const gw_chain_take *const take = wield(&test, POST("length 1") "play turn for 10\n");
    assert_point(tip_at(take, take->steps.count - 1), 0.005, (gw_vec3){0, 0, 0.5});
}

Test(chain, keeps_the_lengths_of_its_bones) {
    SHOW test = {0};
    const gw_chain_take *const take =
        wield(&test, POST("") "plane floor\nplay turn\nplay turn speed 3 for 4\n");
    for (size_t k = 0; k < take->steps.count; k++)
        for (int i = 0; i < 20; i++)
            assert_near(gw_vec3_distance(gw_chain_points(take, k)[i], gw_chain_points(take, k)[i + 1]), 0.2,
                        1e-9);
    assert_near(tip_at(take, take->steps.count - 1).z, 0.03, 0.001);
}

/* The most that the tip's velocity changes in a step. */
static double worst_jerk(const gw_chain_take *take, double from, double to) {
    double worst = 0;
    for (size_t k = step_at(take, from); k < step_at(take, to); k++)
        worst =
            fmax(worst, 240 * gw_vec3_distance(gw_vec3_lerp(tip_at(take, k - 1), tip_at(take, k + 1), 0.5),
                                               tip_at(take, k)));
    return worst;
}

/* The tip swings at 12.6 m/s, and starts 5 m from its first key: 600 m/s if it jumped there. */
Test(chain, is_handed_over_smoothly_both_ways) {
    SHOW test = {0};
    const gw_chain_take *const take = wield(&test, POST("blend 0.5") "play turn for 1.2\nplay turn\n");
    cr_assert(take->steps.items[step_at(take, 2.69)].keyed == 1 &&
              take->steps.items[step_at(take, 2.71)].keyed == 0);
    cr_assert_lt(worst_jerk(take, 0.01, 0.49), 1.5);
    cr_assert_lt(worst_jerk(take, 1.1, 1.69), 3); /* cut short by another swing */
    cr_assert_lt(worst_jerk(take, 2.6, 2.8), 1);
    const size_t free = step_at(take, 2.72);
    assert_near(120 * gw_vec3_distance(tip_at(take, free), tip_at(take, free + 1)), 4 * GW_PI, 2);
}

Test(chain, whirls_evenly_through_a_loop) {
    SHOW test = {0};
    const gw_chain_take *const take =
        wield(&test, POST("") "clip o\nkey 0\nswing c\nkey 0.43\nswing c yaw 360\nplay o loop for 2\n");
    for (size_t k = step_at(take, 0.3); k < take->steps.count; k++) {
        const double angle = 2 * GW_PI * take->steps.items[k].time / 0.43;
        assert_point(tip_at(take, k), 1e-6, (gw_vec3){4 * cos(angle), 4 * sin(angle), 1.5});
    }
}

Test(chain, shrinks_into_a_hand_that_is_in_a_wall_and_comes_out_again) {
    SHOW test = {0};
    const gw_chain_take *const take = wield(
        &test, POST("") WALL "clip go\nkey 0\npose root\nkey 2\npose root shift 10 0 0\nplay go for 3\n");
    assert_point(tip_at(take, step_at(take, 0.5)), 1e-9, (gw_vec3){2.5, 0, 1.5});
    assert_near(take->steps.items[step_at(take, 3)].scale, 1, 0);
    assert_near(gw_vec3_distance(tip_at(take, step_at(take, 3)), gw_chain_points(take, step_at(take, 3))[19]),
                0.2, 1e-9);
}

Test(chain, is_the_same_to_a_wielder_who_runs_and_turns) {
    SHOW still = {0};
    SHOW running = {0};
#define DASH                                                                                                 \
    POST("")                                                                                                 \
    "clip dash\nkey 0\npose root\nswing c\nkey 0.5\nswing c yaw 90\nkey 1\npose root %s\nplay "              \
    "dash\n"
    const gw_chain_take *const calm = wield(&still, DASH, "");
    const gw_chain_take *const wild = wield(&running, DASH, "shift 200 0 0 yaw 720");
    for (size_t k = 0; k < calm->steps.count; k++) {
        const double time = calm->steps.items[k].time;
        const gw_vec3 turned = gw_quat_rotate(gw_quat_aimed(4 * GW_PI * time, 0), tip_at(calm, k));
        assert_point(tip_at(wild, k), 1e-6, gw_vec3_add(turned, (gw_vec3){200 * time, 0, 0}));
    }
}

Test(chain, scales_level_about_the_hand_by_distance_over_reach) {
    SHOW free = {0};
    SHOW walled = {0};
    const gw_chain_take *const whole = wield(&free, POST("") "plane floor\n");
    const gw_chain_take *const take = wield(&walled, POST("") "plane floor\n" WALL);
    for (size_t k = 0; k < take->steps.count; k++)
        for (int i = 0; i <= 20; i++) {
            const double scale = take->steps.items[k].scale;
            assert_point(gw_chain_points(take, k)[i], 1e-9,
                         gw_vec3_times(gw_chain_points(whole, k)[i], (gw_vec3){scale, scale, 1}));
        }
    assert_near(take->steps.items[step_at(take, 1)].scale, (2 - 0.03) / 4, 1e-4);
}

Test(chain, lands_its_blow_where_it_is_stopped) {
    SHOW test = {0};
    const gw_chain_take *const take =
        wield(&test, POST("") WALL "sphere hidden radius 0.3 at 3.5 0 1.5 boss\n");
    assert_events(&test, "play turn, blow wall, ");
    /* Where a circle of 4 m meets the wall, to within a step's sweep. */
    assert_point(test.performer.events.items[1].at, 0.2, (gw_vec3){2, -sqrt(12), 1.5});
    assert_point(tip_at(take, step_at(take, take->blows.items[0].time)), 0.2, take->blows.items[0].at);
    assert_near(take->blows.items[0].at.x, 2, 1e-6);
}

Test(chain, strikes_a_boss_where_it_then_is) {
    SHOW test = {0};
    const gw_chain_take *const take = wield(
        &test, POST("") "sphere ogre radius 0.5 at 9 0 1.5 boss\nmove ogre to 3 0 1.5 by 0.8\n"
                        "move ogre to 3 0 1.5 by 1.2\nmove ogre to 9 0 1.5 by 2\nplay turn\nplay turn\n");
    assert_events(&test, "play turn, blow ogre, play turn, ");
    assert_near(gw_vec3_distance(take->blows.items[0].at, (gw_vec3){3, 0, 1.5}), 0.5, 1e-3);
    cr_assert_eq(take->steps.items[step_at(take, 3)].scale, 1);
}

/* How far the scale rises and falls along a wall of staggered stones. */
static double roughness(double regrowth) {
    SHOW test = {0};
    GW_DEFER(gw_writer_free) gw_writer wall = {0};
    for (int i = -10; i <= 10; i++)
        gw_put_format(&wall, "box s%d size %g 0.25 3 at 3 %g 1.5\n", i, i % 2 ? 0.4 : 1.6, 0.25 * i);
    const gw_chain_take *const take = wield(&test, POST("regrow %g") "%s", regrowth, gw_writer_text(&wall));
    double sum = 0;
    for (size_t k = step_at(take, 0.9); k < step_at(take, 1.1); k++) {
        const double rise = take->steps.items[k].scale - take->steps.items[k - 1].scale;
        cr_assert_leq(4 * rise * 120, regrowth + 1e-9);
        sum += fabs(rise);
    }
    cr_assert_gt(take->steps.items[take->steps.count - 1].scale, 0.9);
    return sum;
}

Test(chain, grows_back_slowly_enough_to_smooth_a_rough_wall) {
    cr_assert_lt(roughness(3), roughness(1e6) / 2);
}

Test(chain, clears_its_cache_with_each_motion) {
    SHOW once = {0};
    SHOW thrice = {0};
    const gw_chain_take *const one = wield(&once, POST("") WALL "clip still\nplay still for 3\n");
    const gw_chain_take *const three =
        wield(&thrice, POST("") WALL "clip still\nplay still for 1\nplay still for 1\nplay still for 1\n");
    const size_t misses = one->queries - one->cache_hits;
    cr_assert(misses > 0 && misses < 20);
    cr_assert_eq(three->queries - three->cache_hits, 3 * misses);
    cr_assert_eq(three->cache_clearings, 3);
}

Test(chain, may_be_dual) {
    SHOW test = {0};
    const gw_chain_take *const takes =
        wield(&test, POST("") WALL
              "chain d hand hand length 1\nswing d clip turn time 0\nswing d clip turn time 2 yaw 0\n");
    const size_t step = step_at(takes, 1);
    assert_point(tip_at(&takes[0], step), 0.1, (gw_vec3){1.97, 0, 1.5});
    assert_point(tip_at(&takes[1], step), 1e-9, (gw_vec3){1, 0, 1.5});
    cr_assert(takes[0].blows.count == 1 && takes[1].blows.count == 0);
}

Test(chain, is_flipped_with_its_wielder) {
    SHOW plain = {0};
    SHOW flipped = {0};
#define ROOM POST("") WALL "plane floor\nplane roof at 0 0 2.9 normal 0 0 -1\n"
    const gw_chain_take *const take = wield(&plain, ROOM);
    const gw_chain_take *const other = wield(&flipped, ROOM "play turn mirror ceiling\n");
    for (size_t k = 0; k < take->steps.count; k++) {
        const gw_vec3 tip = tip_at(take, k);
        assert_point(tip_at(other, k), 1e-3, (gw_vec3){tip.x, -tip.y, 2.9 - tip.z});
    }
}

Test(chain, has_a_trail_thin_and_lasting_outside_and_wide_and_brief_inside) {
    SHOW test = {0};
    const gw_chain_take *const take = wield(&test, POST(""));
    const size_t step = step_at(take, 1);
    static const int bands[] = {4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 1, 1, 0};
    for (int bone = 1; bone <= 20; bone++) {
        const gw_trail_patch patch = gw_trail_at(take, step, bone);
        assert_near(patch.end - patch.start, 0.35 * pow(0.62, bands[bone - 1]), 1e-9);
        assert_point(patch.corners[2], 0, gw_chain_points(take, step)[bone]);
        const gw_trail_patch loose = gw_trail_at(take, step_at(take, 1.7), bone);
        cr_assert_eq(loose.end, loose.start);
    }
}

Test(chain, refuses_what_makes_no_sense) {
    static const char *const cases[][2] = {{"chain d hand foot", "foot"},
                                           {"chain c hand hand", "already a chain"},
                                           {"chain d hand hand bones 2.5", "whole number"},
                                           {"swing d", "no chain is named"},
                                           {"swing c clip turn", "both 'clip' and 'time'"},
                                           {"swing c clip turn time 1", "must rise"},
                                           {"swing c clip turn time 3", "ends at 2 s"},
                                           {"box b size 1 0 1", "at least"},
                                           {"box b size 1 1 1\nmove b to 1 1 1 by 1", "no boss"},
                                           {"sphere b radius 1 boss\nmove b to 1 1 1 by 0", "later than"}};
    for (size_t i = 0; i < GW_COUNT(cases); i++) {
        SHOW test = {0};
        GW_DEFER(gw_writer_free) gw_writer text = {0};
        gw_put_format(&text, "groundwork motion 1\n" POST("") "%s\n", cases[i][0]);
        cr_assert(!show_read(&test, gw_writer_text(&text), (gw_bvh_frame){0}));
        assert_contains(test.error.cause, cases[i][1]);
    }
}
