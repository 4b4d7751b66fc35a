#include "show.h"

static const gw_bvh_frame METRES = {1, 'y'};

#define STICK(channels)                                                                                      \
    "HIERARCHY\nROOT a\n{\nOFFSET 0 7 0\nCHANNELS 3 Xposition Yposition Zposition\nJOINT b\n{\nOFFSET 0 1 "  \
    "0\n"                                                                                                    \
    "CHANNELS " channels "\nEnd Site\n{\nOFFSET 1 2 3\n}\n}\n}\nMOTION\n"

static void start_bvh(show *test, const char *text, gw_bvh_frame frame) {
    cr_assert(show_read(test, text, frame), "%s", test->error.cause);
    show_start(test, 0.25, 1);
    show_until(test, 0);
}

/* Against turning the point itself about each axis, the last channel's first. */
Test(bvh, turns_multiply_in_the_order_of_their_channels) {
    static const char *const orders[] = {"XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"};
    gw_random random = {1};
    for (size_t i = 0; i < 60; i++) {
        SHOW test = {0};
        GW_DEFER(gw_writer_free) gw_writer text = {0};
        const char *const order = orders[i % 6];
        double angles[3];
        double point[] = {1, 2, 3};
        for (int turn = 2; turn >= 0; turn--) {
            angles[turn] = gw_random_below(&random, 500) - 250.0;
            double *const u = &point[(order[turn] - 'X' + 1) % 3];
            double *const v = &point[(order[turn] - 'X' + 2) % 3];
            const double was = *u;
            *u = was * cos(angles[turn] * GW_DEGREE) - *v * sin(angles[turn] * GW_DEGREE);
            *v = was * sin(angles[turn] * GW_DEGREE) + *v * cos(angles[turn] * GW_DEGREE);
        }
        gw_put_format(
            &text, STICK("3 %crotation %crotation %crotation") "Frames: 1\nFrame Time: 1\n4 5 6 %g %g %g\n",
            order[0], order[1], order[2], angles[0], angles[1], angles[2]);
        start_bvh(&test, gw_writer_text(&text), METRES);
        assert_point(show_bone(&test, "b_end"), 1e-11, (gw_vec3){6 + point[2], 4 + point[0], 6 + point[1]});
    }
}

Test(bvh, positions_replace_an_offset_unless_they_start_at_zero) {
    SHOW replaces = {0};
    SHOW adds = {0};
    start_bvh(&replaces, STICK("2 Zrotation Yposition") "Frames: 1\nFrame Time: 1\n0 0 0 90 3\n", METRES);
    assert_point(show_bone(&replaces, "b"), 1e-12, (gw_vec3){0, 0, 3});
    start_bvh(&adds, STICK("1 Yposition") "Frames: 2\nFrame Time: 1\n0 0 0 0\n0 0 0 3\n", METRES);
    show_until(&adds, 1);
    assert_point(show_bone(&adds, "b"), 1e-12, (gw_vec3){0, 0, 4});
}

Test(bvh, between_frames_it_turns_the_shorter_way) {
    SHOW test = {0};
    start_bvh(&test, STICK("1 Yrotation") "Frames: 2\nFrame Time: 0.5\n0 0 0 170\n0 0 2 -170\n", METRES);
    show_until(&test, 0.25);
    assert_point(show_bone(&test, "b_end"), 1e-12, (gw_vec3){-2, -1, 3});
}

Test(bvh, it_reads_as_programs_write_it) {
    SHOW test = {0};
    start_bvh(
        &test,
        "\xef\xbb\xbf\r\nHIERARCHY\r\nROOT rig:Bip01 Pelvis {\r\n\tOFFSET\t0 1e2 .0\r\nCHANNELS 1 "
        "yROTATION\r\n"
        "JOINT j{ OFFSET 0 0 100 CHANNELS 0 End site { OFFSET 0 0 0 } }\r\nJOINT j\r\n{ OFFSET 0 0 0 }}\r\n"
        "MOTION\r\nFrames:1\r\nFrame Time:\t.033\r\n\r\n\t90.0 \r\n\r\n",
        (gw_bvh_frame){0});
    assert_point(show_bone(&test, "j_end"), 1e-12, (gw_vec3){0, 1, 1});
    assert_point(show_bone(&test, "j_2"), 1e-12, show_bone(&test, "rig:Bip01 Pelvis"));
}

Test(bvh, the_skeleton_tells_the_unit_and_the_up) {
    static const struct {
        const char *head, *turn;
        double unit, height;
    } cases[] = {{"0 1.7 0", "0", 1, 1.7},
                 {"0 170 0", "0", 0.01, 1.7},
                 {"0 0 1700", "0", 0.001, 1.7},
                 {"0 70 0", "90", 0.0254, 1.778},
                 {"0 0 27", "-90", 0.0254 / 0.45, 1.524}};
    for (size_t i = 0; i < GW_COUNT(cases); i++) {
        SHOW test = {0};
        GW_DEFER(gw_writer_free) gw_writer text = {0};
        gw_put_format(&text,
                      "HIERARCHY ROOT Foot { OFFSET 0 0 0 CHANNELS 1 Xrotation JOINT Head { OFFSET %s } }\n"
                      "MOTION Frames: 1 Frame Time: 1\n%s\n",
                      cases[i].head, cases[i].turn);
        start_bvh(&test, gw_writer_text(&text), (gw_bvh_frame){0});
        assert_near(test.motion.bvh.unit, cases[i].unit, 1e-12);
        assert_point(show_bone(&test, "Head"), 1e-12, (gw_vec3){0, 0, cases[i].height});
    }
}

Test(bvh, a_file_cut_anywhere_is_an_error) {
    char text[] =
        STICK("1 Yrotation") "Frames: 2\nFrame Time: 0.5\n0.00 0.00 0.00 17.25\n0.00 0.00 2.00 -17.25";
    for (size_t size = strlen(text), whole = size; size > 0; text[--size] = '\0') {
        SHOW test = {0};
        cr_assert_eq(show_read(&test, text, METRES), size == whole, "%s", text);
    }
}

Test(bvh, faults_are_named) {
    static const char *const cases[][2] = {
        {STICK("1 Xscale"), "'Xscale' is not read"},
        {STICK("0") "Frames: 1\nFrame Time: 1\n0 0 0\n0 0 0\n", "more frames"},
        {STICK("0") "Frames: 1\nFrame Time: 1\n0 0 0 0\n", "4 numbers for 3"},
        {STICK("0") "Frames: 1\nFrame Time: 1\n0 nan 0\n", "'nan'"},
        {STICK("0") "Frames: 1\nFrame Time: 1\n0 1,5 0\n", "decimal point"},
        {STICK("0") "Frames: 2\nFrame Time: 0\n", "Frame Time"},
        {STICK("0") "Frames: 99999999999\n", "from 0 to"},
    };
    for (size_t i = 0; i < GW_COUNT(cases); i++) {
        SHOW test = {0};
        cr_assert(!show_read(&test, cases[i][0], METRES));
        assert_contains(test.error.cause, cases[i][1]);
    }
}
