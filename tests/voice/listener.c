#include "voice/hearing.h"

static hearing test;

static void release(void) {
    hearing_free(&test);
}

TestSuite(listener, .fini = release);

static const char SERVICES[] =
    "name: [computer, 컴퓨터, Mr Kim]\npackage: p\nservices:\n- {name: go, keywords: [go, 가자]}\n"
    "- {name: nap, keywords: [nap], action: sleep}\n- {name: back, keywords: [back], action: on}\n"
    "- {name: chat, fallback: true, status: off}";

Test(listener, wakes_only_when_addressed) {
    static const char *const CASES[][2] = {{"Computer!", "wake - -"},
                                           {"hey, COMPUTER go", "analysing go -"},
                                           {"mr. kim", "wake - -"},
                                           {"컴퓨터야", "wake - -"},
                                           {"컴퓨터야가자", "analysing go -"},
                                           {"야 컴퓨터 가자", "analysing go -"},
                                           {"컴퓨터 야구", "listening - -"},
                                           {"컴퓨터가 가자", "sleep - -"},
                                           {"computers go", "sleep - -"},
                                           {"computer's go", "sleep - -"},
                                           {"my computer go", "sleep - -"},
                                           {"heycomputer", "sleep - -"},
                                           {"", "sleep - -"}};
    declare(&test, SERVICES);
    for (size_t i = 0; i < GW_COUNT(CASES); i++)
        cr_expect_str_eq(hear_at(&test, CASES[i][0], 100 * (double)i), CASES[i][1], "%s", CASES[i][0]);
}

Test(listener, only_the_name_and_commands_keep_it_awake) {
    declare(&test, SERVICES);
    cr_assert_str_eq(hear_at(&test, "computer", 0), "wake - -");
    cr_assert_str_eq(hear_at(&test, "go", 10), "analysing go -");
    cr_assert_str_eq(hear_at(&test, "hum", 19), "listening - -");
    test.services.list.items[3].is_on = true;
    cr_assert_str_eq(hear_at(&test, "hum", 20), "analysing chat -");
    cr_assert_str_eq(hear_at(&test, "go", 20.1), "sleep - -");
    cr_assert_str_eq(hear_at(&test, "computer nap", 30), "analysing nap -");
    cr_assert_str_eq(hear_at(&test, "go", 30), "sleep - -");
}

Test(listener, obeys_settings) {
    GW_DEFER(gw_voice_settings_free) gw_voice_settings settings = {0};
    declare(&test, SERVICES);
    cr_assert(gw_voice_settings_change(&settings, GW_CONTROL_NAME, "Hal", &test.error) &&
              gw_voice_settings_change(&settings, GW_CONTROL_DISABLE, "p/nap", &test.error) &&
              gw_listener_obey(test.listener, &settings, &test.error));
    cr_assert_str_eq(hear_at(&test, "computer go", 0), "sleep - -");
    cr_assert_str_eq(hear_at(&test, "hal nap", 0), "listening - -");
    settings.is_off = true;
    cr_assert(gw_listener_obey(test.listener, &settings, &test.error));
    cr_assert_str_eq(hear_at(&test, "hal go", 1), "sleep - -");
    cr_assert_str_eq(hear_at(&test, "back", 1), "sleep - -");
    cr_assert_str_eq(hear_at(&test, "hal go back", 1), "analysing back -");
}

Test(listener, faulty_declarations_are_named) {
    static const char *const CASES[][2] = {
        {"sentences: ['(a']", "a ) is missing"},
        {"sentences: ['a]']", "closes nothing"},
        {"sentences: ['a|b;c']", "add brackets"},
        {"sentences: ['{x}']", "no list 'x'"},
        {"sentences: ['<r>'], expansion_rules: {r: 'a <r>'}", "refers to itself"},
        {"sentences: [[a]]", "put it in quotes"},
        {"sentences: ['a;b;c;d;e;f;g;h;i']", "may have 8"},
        {"priority: 1", "needs keywords"},
        {"keyword: [a]", "no key 'keyword'"},
        {"keywords: 'a, b'", "not a keyword"},
        {"keywords: a, name: b", "given twice"},
        {"keywords: a, run: echo hi", "write a list"},
        {"keywords: a, run: [echo, '{x}']", "no sentence fills"},
        {"keywords: a, run: [echo, '-x{sentence}']", "whole argument"},
        {"keywords: a, run: ['{sentence}']", "as a program"},
        {"keywords: a, run: [/bin/sh, -c, '{sentence}']", "as a program"},
        {"keywords: a, run: [timeout, 5, env, A=b, '{sentence}']", "as a program"},
        {"keywords: a, run: [[cat], [bash]]", "as a script"},
        {"keywords: a, option: proxy", "needs its program"},
        {"keywords: a, action: name", "needs the slot"},
        {"sentences: ['{n}'], lists: {n: {range: {from: 2, to: 1}}}", "lesser first"},
        {"sentences: ['<a>'], expansion_rules: {a: '(<b>;<b>;<b>;<b>;<b>;<b>;<b>)', b: "
         "'(<c>;<c>;<c>;<c>;<c>;<c>;<c>)', c: '(a;b;c;d)'}",
         "split it"}};
    for (size_t i = 0; i < GW_COUNT(CASES); i++) {
        GW_DEFER(gw_writer_free) gw_writer yaml = {0};
        gw_put_format(&yaml, "services:\n- {name: a, %s}", CASES[i][0]);
        cr_assert_not(try_declaring(&test, gw_writer_text(&yaml)), "%s", CASES[i][0]);
        assert_contains(test.error.cause, CASES[i][1]);
        cr_assert_eq(test.error.line, 2, "%s", CASES[i][0]);
    }
}
