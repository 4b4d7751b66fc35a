#include "show.h"

#define GRAPPLE "bone tip parent right_hand at 0 0 -0.5\nplane roof at 0 0 4 normal 0 0 -1\n"
#define THROW "throw cast at t hook 0.5 hand right_hand "

static double between(gw_random *random, double least, double most) {
    return least + (most - least) * gw_random_unit(random);
}

Test(moves, a_throw_reaches_any_target_and_stretches_no_limb) {
    static const char *const flips[] = {"", "mirror", "ceiling", "mirror ceiling"};
    gw_random random = {1};
    for (size_t i = 0; i < 40; i++) {
        SHOW test = {0};
        const gw_quat way = gw_quat_aimed(between(&random, -4, 4), between(&random, -1.5, 1.5));
        const gw_vec3 reach = gw_quat_rotate(way, (gw_vec3){between(&random, 3.5, 20), 0, 0});
        const gw_vec3 target = gw_vec3_add(reach, (gw_vec3){0, 0, 2});
        show_figure(&test,
                    GRAPPLE "target t at %.17g %.17g %.17g\nstand yaw %g\nplay walk for 0.5\n" THROW "%s",
                    target.x, target.y, target.z, between(&random, -180, 180), flips[i % 4]);
        show_start(&test, 0.25, 1);
        show_until(&test, 1);
        assert_point(show_bone(&test, "tip"), 1e-9, target);
        assert_near(gw_vec3_distance(show_bone(&test, "right_hand"), show_bone(&test, "right_elbow")), 0.3,
                    1e-12);
        assert_near(show_bone(&test, "left_toe").z, i % 4 < 2 ? 0.04 : 3.96, 0.02);
    }
}

Test(moves, a_throw_pitches_the_upper_body_to_the_height) {
    double leans[2];
    for (int i = 0; i < 2; i++) {
        SHOW test = {0};
        show_figure(&test, GRAPPLE "target t at %g 0 %g\n" THROW, i ? 4.0 : 5.0, i ? 4.015 : 1.015);
        show_start(&test, 0.5, 1);
        show_until(&test, 0.5);
        const gw_vec3 trunk = gw_vec3_sub(show_bone(&test, "neck"), show_bone(&test, "waist"));
        leans[i] = atan2(-trunk.x, trunk.z);
    }
    assert_near(leans[1] - leans[0], atan2(3, 4), 1e-9);
}

Test(moves, the_prediction_is_hooked_at_once_and_the_check_swaps_it) {
    SHOW test = {0};
    show_figure(&test, GRAPPLE "target t at 4 0 1\ntarget u at 3 2 2\n" THROW "check u after 0.25");
    show_start(&test, 0.05, 1);
    show_until(&test, 0.7);
    assert_point(show_bone(&test, "tip"), 1e-9, (gw_vec3){4, 0, 1});
    assert_events(&test, "throw cast, hook t, ");
    show_until(&test, 0.75);
    assert_point(show_bone(&test, "tip"), 1e-9, (gw_vec3){3, 2, 2});
    show_until(&test, 1.55);
    assert_events(&test, "throw cast, hook t, swap u, release u, ");
    assert_near(gw_vec3_distance(show_bone(&test, "tip"), show_bone(&test, "right_hand")), 0.5, 1e-9);
}

Test(moves, a_check_that_finds_nothing_lets_go) {
    SHOW test = {0};
    show_figure(&test, GRAPPLE "target t at 4 0 1\n" THROW "check none");
    show_start(&test, 0.1, 1);
    show_until(&test, 0.6);
    assert_events(&test, "throw cast, hook t, deny t, release t, ");
    show_until(&test, 0.7);
    cr_assert_gt(gw_vec3_distance(show_bone(&test, "tip"), (gw_vec3){4, 0, 1}), 0.1);
}

Test(moves, a_target_within_the_arm_is_too_near) {
    SHOW test = {0};
    show_figure(&test, GRAPPLE "target t at 0.1 0 1\n" THROW);
    show_start(&test, 0.5, 1);
    show_until(&test, 0.5);
    cr_assert_str_eq(test.performer.failure.what, "too-near");
}

Test(moves, a_struggle_rolls_back_slowly_and_ends_with_the_whole_clip) {
    double sums[20] = {0};
    for (size_t seed = 0; seed < GW_COUNT(sums); seed++) {
        SHOW test = {0};
        show_figure(&test, "struggle flinch for 3 span 0.2 back 0.3");
        show_start(&test, 0.02, seed);
        int turns = 0;
        double last = 0;
        double rate = 1;
        while (show_next(&test)) {
            const double now = test.performer.clip_time;
            cr_assert(now - last <= 0.02 + 1e-9 && now - last >= -0.3 * 0.02 - 1e-9);
            cr_assert(test.performer.time < 3 ? now >= 0 && now <= 0.2
                                              : fabs(now - (test.performer.time - 3)) < 1e-9);
            turns += rate > 0 && now < last;
            rate = now - last;
            sums[seed] += last = now;
        }
        assert_near(last, 1.2, 1e-9);
        cr_assert_geq(turns, 3);
        cr_assert(seed == 0 || sums[seed] != sums[seed - 1]);
    }
}

Test(moves, two_flips_restore_the_pose_and_one_reverses_the_winding) {
    SHOW test = {0};
    gw_affine bones[20];
    show_figure(&test, "stand at 1 2 3 yaw 37\nplay cast");
    show_start(&test, 0.25, 1);
    while (show_next(&test)) {
        const gw_affine once[] = {gw_flip_sideways(test.performer.stance),
                                  gw_flip_overhead(test.performer.stance, 3, 7)};
        const gw_affine twice[] = {gw_flip_sideways(once[0]), gw_flip_overhead(once[1], 3, 7)};
        for (int flip = 0; flip < 2; flip++) {
            assert_near(gw_mat3_determinant(once[flip].linear), -1, 1e-12);
            gw_place_bones(&test.motion.skeleton, test.performer.pose, twice[flip], bones);
            for (size_t i = 0; i < GW_COUNT(bones); i++)
                assert_point(bones[i].shift, 1e-12, test.performer.bones[i].shift);
        }
    }
}

/* Of two boxes above, the lower is the ceiling; one to the side is not. */
Test(moves, flips_move_the_hit_boxes_but_not_the_logical_position) {
    for (int flip = 0; flip < 2; flip++) {
        SHOW plain = {0};
        SHOW flipped = {0};
        show_figure(&plain, "stand at 0 2 1\nplay walk");
        show_figure(&flipped,
                    "stand at 0 2 1\nplane floor at 0 0 1\nbox high at 0 2 9 size 9 9 1\nbox low at 0 2 5 "
                    "size 9 1 1\n"
                    "box aside at 0 4 3 size 9 1 1\nplay walk %s",
                    flip ? "ceiling" : "mirror");
        show_start(&plain, 0.2, 1);
        show_start(&flipped, 0.2, 1);
        while (show_next(&plain) && show_next(&flipped)) {
            assert_point(flipped.performer.position, 1e-12, plain.performer.position);
            for (size_t i = 0; i < plain.motion.skeleton.boxes.count; i++) {
                const gw_hit_box *const box = &plain.motion.skeleton.boxes.items[i];
                const gw_vec3 corner = {1, 1, -1};
                const gw_vec3 at = gw_affine_apply(gw_place_hit_box(&plain.performer, box), corner);
                assert_point(gw_affine_apply(gw_place_hit_box(&flipped.performer, box), corner), 1e-6,
                             (gw_vec3){at.x, flip ? at.y : 4 - at.y, flip ? 5.5 - at.z : at.z});
            }
        }
        cr_assert_null(flipped.performer.failure.what);
    }
}

Test(moves, an_obstacle_round_its_feet_is_no_ceiling) {
    SHOW test = {0};
    show_figure(&test, "box crate size 1 1 1\nplay idle ceiling");
    show_start(&test, 1, 1);
    show_until(&test, 0);
    assert_events(&test, "play idle, no-ceiling , ");
}

Test(moves, with_no_ceiling_it_stands) {
    SHOW test = {0};
    show_figure(&test, "box beam at 0 0 3 size 1 1 1\nplay walk ceiling");
    show_start(&test, 0.25, 1);
    show_until(&test, 0.25);
    assert_near(show_bone(&test, "hips").z, 2.5 - 0.96, 1e-6);
    show_until(&test, 0.75);
    assert_near(show_bone(&test, "hips").z, 0.96, 1e-12);
    assert_events(&test, "play walk, ceiling , no-ceiling , ");
    assert_near(test.performer.failure.time, 0.5, 1e-12);
}
