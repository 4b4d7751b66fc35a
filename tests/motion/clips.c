#include "motion/puppet.h"
#include "show.h"

#define ARM "groundwork motion 1\nbone a at 0 0 2\nbone b parent a at 1 0 0\n"

static void start_arm(show *test, const char *text) {
    cr_assert(show_read(test, text, (gw_bvh_frame){0}), "%s", test->error.cause);
    show_start(test, 0.125, 1);
}

Test(clips, angles_go_from_key_to_key_as_typed) {
    SHOW test = {0};
    start_arm(&test, ARM "clip c\nkey 0\npose a\nkey 1\npose a yaw 360 shift 0 0 1\n");
    while (show_next(&test)) {
        const double time = test.performer.time;
        assert_point(show_bone(&test, "b"), 1e-12,
                     (gw_vec3){cos(2 * GW_PI * time), sin(2 * GW_PI * time), 2 + time});
    }
    cr_assert_eq(test.performer.frame, 8);
}

Test(clips, a_bone_rolls_then_pitches_then_yaws) {
    SHOW test = {0};
    start_arm(&test, ARM "bone c parent a at 0 1 0\nclip c\nkey 0\npose a yaw 90 roll 90 pitch 90\n");
    show_until(&test, 0);
    assert_point(show_bone(&test, "b"), 1e-12, (gw_vec3){0, 0, 3});
    assert_point(show_bone(&test, "c"), 1e-12, (gw_vec3){0, -1, 2});
}

Test(clips, a_smooth_clip_meets_its_keys_and_never_overshoots) {
    SHOW test = {0};
    start_arm(&test,
              ARM "clip c smooth\nkey 0\npose a\nkey 1\npose a shift 0 0 1\nkey 1.25\npose a shift 0 0 9\n"
                  "key 3\npose a shift 0 0 9.1\n");
    double last = 2;
    while (show_next(&test)) {
        const double height = show_bone(&test, "a").z;
        cr_assert(height >= last && height <= 11.1 + 1e-12);
        cr_assert(test.performer.frame != 1 || height < 2.05, "it starts gently");
        cr_assert(test.performer.frame != 10 || height == 11);
        last = height;
    }
}

Test(clips, the_next_clip_blends_in_from_the_last_pose) {
    SHOW test = {0};
    start_arm(&test, ARM "clip c\nkey 1\nclip d\nkey 1\npose a yaw 90\nplay c\nplay d blend 0.5\n");
    show_until(&test, 1);
    assert_point(show_bone(&test, "b"), 1e-12, (gw_vec3){1, 0, 2});
    show_until(&test, 1.25);
    assert_point(show_bone(&test, "b"), 1e-12, (gw_vec3){sqrt(0.5), sqrt(0.5), 2});
    show_until(&test, 1.5);
    assert_point(show_bone(&test, "b"), 1e-12, (gw_vec3){0, 1, 2});
}

Test(clips, travel_carries_on_through_loops_and_actions) {
    SHOW test = {0};
    show_figure(&test,
                "stand at 5 0 1 yaw 90\nplay walk loop for 2.5\nplay walk mirror\nplay walk speed 0.5 for 0");
    show_start(&test, 0.07, 1);
    while (show_next(&test))
        assert_point(test.performer.position, 1e-9, (gw_vec3){5, 1.3 * test.performer.time, 1});
    assert_near(test.performer.time, 3.5, 1e-12);
}

Test(clips, the_frame_rate_changes_no_pose) {
    const char *const script =
        "bone tip parent right_hand at 0 0 -1\ntarget t at 3 2 1\nplay walk for 0.13\n"
        "struggle flinch for 1.7\nplay idle for 0.01\nthrow cast at t hook 0.5 hand right_hand";
    SHOW fine = {0};
    SHOW coarse = {0};
    show_figure(&fine, "%s", script);
    show_figure(&coarse, "%s", script);
    show_start(&fine, 0.01, 7);
    show_start(&coarse, 0.62, 7);
    while (show_next(&coarse)) {
        show_until(&fine, coarse.performer.time);
        assert_point(show_bone(&fine, "tip"), 1e-9, show_bone(&coarse, "tip"));
    }
    cr_assert_eq(fine.performer.events.count, coarse.performer.events.count);
}

Test(clips, the_scene_has_each_bone_as_it_was_played) {
    SHOW test = {0};
    GW_DEFER(gw_scene_free) gw_scene scene = {0};
    GW_DEFER(gw_puppet_free) gw_puppet puppet = {.scene = &scene};
    gw_affine maps[100];
    show_figure(
        &test,
        "plane roof at 0 0 3 normal 0 0 -1\nplay cast mirror\nplay flinch ceiling\nplay cast mirror ceiling");
    show_start(&test, 0.2, 1);
    cr_assert(gw_puppet_build(&puppet, &test.motion.skeleton, &test.error));
    cr_assert_leq(scene.nodes.count, GW_COUNT(maps));
    while (show_next(&test)) {
        cr_assert(gw_puppet_film(&puppet, &test.performer, &test.error));
        cr_assert(gw_scene_pose(&scene, test.performer.time, maps, &test.error));
        for (size_t i = 0; i < test.motion.skeleton.bones.count; i++) {
            const gw_affine shown = maps[scene.tracks.items[puppet.bones[i].track].node];
            const gw_vec3 probe = {1, 2, 3};
            assert_point(gw_affine_apply(shown, probe), 1e-9,
                         gw_affine_apply(test.performer.bones[i], probe));
        }
    }
}

Test(clips, faults_are_named_with_their_lines) {
    static const char *const cases[][2] = {
        {"limb x", "no line starts with 'limb'"},
        {"bone", "followed by a name"},
        {"bone x parent y", "no bone is named 'y'"},
        {"bone x at 1 2", "'at' needs 3 numbers"},
        {"bone x at 1 2 parent a", "'at' needs 3 numbers"},
        {"bone x radius 1 radius 2", "twice"},
        {"bone x size 1", "it takes: parent at radius"},
        {"hitbox h bone a", "needs 'size'"},
        {"key 0.5", "must rise"},
        {"pose a yaw 1", "already posed"},
        {"play d", "no clip is named 'd'"},
        {"play c loop", "how long"},
        {"play c speed 0", "must be from"},
        {"throw c at u hook 0", "no target is named 'u'"},
        {"throw c at t hook 0 tip a hand b waist a", "must hang"},
        {"throw c at t hook 2 tip b hand a waist a", "within the clip"},
        {"struggle c for 1 back 1", "must be from"},
        {"struggle c for 1 span 2", "within the clip"},
        {"target none at 0 0 0", "another name"},
    };
    for (size_t i = 0; i < GW_COUNT(cases); i++) {
        SHOW test = {0};
        GW_DEFER(gw_writer_free) gw_writer text = {0};
        gw_put_format(&text, ARM "target t at 1 1 1\nclip c\nkey 1\npose a\n%s\n", cases[i][0]);
        cr_assert(!show_read(&test, gw_writer_text(&text), (gw_bvh_frame){0}), "%s", cases[i][0]);
        assert_contains(test.error.cause, cases[i][1]);
        cr_assert_eq(test.error.line, 8);
    }
}
