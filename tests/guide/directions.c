#include "guide/fixture.h"
#include "guide/tables.h"
#include "support/text.h"

static gw_graphs floors;
static gw_writer text;

static void release(void) {
    gw_graphs_free(&floors);
    gw_writer_free(&text);
}

TestSuite(directions, .fini = release);

static const char *said(const char *path, gw_language language) {
    GW_DEFER(gw_course_free) gw_course course = course_of(path, floors.count ? &floors : NULL);
    GW_SCOPED gw_instructions list = {0};
    gw_error error;
    cr_assert(gw_give_directions(&course, &list, &error));
    text.size = 0;
    for (size_t i = 0; i < list.count; i++)
        gw_put_sentence(&text, &list.items[i], language);
    return gw_writer_text(&text);
}

Test(directions, turns_by_their_angle) {
    static const char *const CASES[][2] = {
        {"0,0 12,0 12,5", "Go 12 m, then turn left\nGo 5 m to your destination\n"},
        {"0,0 12,0 16,-3", "Go 12 m, then bear right\nGo 5 m to your destination\n"},
        {"0,0 12,0 8,-3", "Go 12 m, then turn sharp right\nGo 5 m to your destination\n"},
        {"0,0 12,0 12,1 0,1", "Go 12 m, then make a U-turn to the left\nGo 13 m to your destination\n"},
        {"0,0 10,0 20,2 30,2", "Go 30 m to your destination\n"},
        {"0,0 10,0 10,0.3 20,0.3", "Go 20 m to your destination\n"},
        {"0,0 10,0 10,2 20,2",
         "Go 10 m, then turn left\nGo 2 m, then turn right\nGo 10 m to your destination\n"},
        {"3,3 3,3", "You have arrived at your destination\n"},
    };
    for (size_t i = 0; i < GW_COUNT(CASES); i++)
        cr_assert_str_eq(said(CASES[i][0], GW_ENGLISH), CASES[i][1], "%s: %s", CASES[i][0], text.bytes);
}

Test(directions, a_rounded_corner_is_one_turn) {
    for (int tenths = 1; tenths <= 15; tenths++) {
        GW_DEFER(gw_writer_free) gw_writer path = {0};
        const double radius = tenths / 10.0;
        gw_put_format(&path, "-10,%f", -radius);
        for (int step = 0; step <= 12; step++)
            gw_put_format(&path, " %f,%f", radius * sin(step * GW_PI / 24), -radius * cos(step * GW_PI / 24));
        gw_put_format(&path, " %f,10", radius);
        const char *const words = said(gw_writer_text(&path), GW_ENGLISH);
        assert_contains(words, "then turn left\n");
        cr_assert_eq(strstr(words, "then"), strchr(words, ',') + 2);
        cr_assert_eq(strchr(words, ','), strrchr(words, ','), "%s", words);
    }
}

Test(directions, a_landmark_is_near_and_in_sight) {
    gw_grid *const grid = add_hairpin_floor(&floors);
    add_landmark(grid, GW_PLACE, "Behind the wall", 100, 105);
    add_landmark(grid, GW_PLACE, "Far", 145, 95);
    cr_assert_str_eq(said("10,95 100,95 100,10", GW_ENGLISH),
                     "Go 9 m, then turn left\nGo 9 m to your destination\n");
    add_landmark(grid, GW_PLACE, "접수처", 125, 90);
    assert_contains(said("10,95 100,95 100,10", GW_ENGLISH), "Go 9 m, then turn left at 접수처\n");
    assert_contains(said("100,10 100,95 10,95", GW_KOREAN), "9m 이동한 뒤 접수처에서 오른쪽으로 도세요\n");
}

Test(directions, a_ride_over_several_floors_is_one_instruction) {
    for (int i = 0; i < 3; i++)
        add_landmark(add_hairpin_floor(&floors), GW_LIFT, "A", 50, 50);
    cr_assert_str_eq(said("1:10,50 1:50,50 2:50,50 3:50,50 3:50,20\tlift lift", GW_ENGLISH),
                     "Go 4 m, then take lift A up to floor 3\nGo 3 m to your destination\n");
    cr_assert_str_eq(said("3:50,50 2:50,50 1:50,50\tlift lift", GW_KOREAN),
                     "A 엘리베이터를 타고 1층으로 내려가세요\n목적지에 도착했습니다\n");
}

Test(directions, korean_endings) {
    static const char *const WORDS[][9] = {
        [GW_ENDS_IN_VOWEL] = {"로비", "B2", "4", "5", "9", "2F", "창고 (가)", "\u1100\u1161"},
        [GW_ENDS_IN_RIEUL] = {"지하실", "1", "17", "308", "홀 L", "\u1112\u1169\u11af"},
        [GW_ENDS_IN_CONSONANT] = {"옥상", "10", "3", "6", "M", "계단(동쪽)", "\u1112\u1169\u11b7"},
        [GW_ENDING_UNKNOWN] = {"Lobby", "", "\xff", "大厅"}};
    for (gw_word_ending ending = 0; ending <= GW_ENDING_UNKNOWN; ending++)
        for (const char *const *word = WORDS[ending]; *word; word++)
            cr_assert_eq(gw_korean_ending(*word), ending, "%s", *word);
}

Test(directions, korean_particles) {
    static const char *const CASES[][3] = {{"계단 2", "로비", "계단 2를 이용해 로비로 올라가세요"},
                                           {"계단 1", "지하실", "계단 1을 이용해 지하실로 올라가세요"},
                                           {"중앙 계단", "옥상", "중앙 계단을 이용해 옥상으로 올라가세요"},
                                           {"동쪽", "B1", "동쪽 계단을 이용해 B1층으로 올라가세요"}};
    for (size_t i = 0; i < GW_COUNT(CASES); i++) {
        text.size = 0;
        gw_put_korean(
            &text, &(gw_instruction){
                       .action = GW_TAKE_STAIRS, .landmark = CASES[i][0], .floor = CASES[i][1], .climb = 1});
        cr_assert_str_eq(gw_writer_text(&text), CASES[i][2]);
    }
}
