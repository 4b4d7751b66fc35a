#include "base/random.h"
#include "voice/hearing.h"

#include <regex.h>
#include <stdio.h>

static hearing test;
static gw_writer text;

static void release(void) {
    hearing_free(&test);
    gw_writer_free(&text);
}

TestSuite(matcher, .fini = release);

Test(matcher, the_syntax_of_hassil) {
    declare(&test, "expansion_rules: {verb: 'turn(s|ed|ing)|switch', lamp: '[the] {colour:shade} light[s]'}\n"
                   "lists: {colour: [Red, {in: '(sky|light) blue', out: cyan}, 'gr(a|e)y']}\n"
                   "services:\n"
                   "- {name: a, sentences: ['<verb> (on;<lamp>;[right] now)']}\n"
                   "- {name: b, sentences: ['smile \\(twice\\)', 'x|y z'], slots: {n: 2}}\n"
                   "- {name: c, lists: {colour: [teal]}, sentences: ['paint <lamp>', {sentences: [dim], "
                   "slots: {shade: no}}]}");
    EXPECT(&test, "turned on the red lights now", "a shade=Red", "switch right now light blue light on",
           "a shade=cyan", "turns GREY light on now", "a shade=GREY", "turn on red light now", "- -",
           "switch on red light", "- -", "switch on on red light now", "- -", "switch onred light now", "- -",
           "switch on red light s now", "- -", "smile twice", "b n=2", "y z", "b n=2", "x z", "- -",
           "paint teal light", "c shade=teal", "paint red light", "- -", "dim", "c shade=no");
}

Test(matcher, forms_of_one_sentence) {
    declare(&test,
            "services: [{name: a, sentences: [\"what's the café wi-fi\", 'Straße 12', '안내해[줘|줄래]']}]");
    EXPECT(&test, "What’s the CAFÉ Wi-Fi?!", "a -", "whats  the cafe\xcc\x81 wifi", "a -",
           "“what's the café wi fi”", "a -", "ＳＴＲＡＳＳＥ　１２。", "a -", "stras\u00adse\u00a012", "a -",
           "strasse 1 2", "- -", "strasse 1.2", "- -", "strasse -12", "- -", "안내 해 줄래?", "a -",
           "\u110b\u1161\u11ab\u1102\u1162\u1112\u1162", "a -", "안내했", "- -");
}

Test(matcher, korean_particles_and_spacing) {
    declare(&test, "lists: {p: [회의 실, 식당, Lab], w: {wildcard: true}}\nservices:\n"
                   "- {name: go, sentences: ['{p}로 가자']}\n- {name: show, sentences: ['{p} 보여줘']}\n"
                   "- {name: add, sentences: ['{w}을 추가']}\n- {name: pair, sentences: ['짝 {w:a} {w:b}']}");
    EXPECT(&test, "회의실로가자", "go p=회의 실", "식당으로 가자", "go p=식당", "lab으로 가자", "go p=Lab",
           "식당을 보여 줘", "show p=식당", "식당에서 가자", "- -", "식당 말고 보여줘", "- -",
           "초코 우유를 추가", "add w=초코 우유", "짝 사과 포도", "pair a=사과;b=포도");
}

Test(matcher, keywords_are_whole_words) {
    declare(&test, "services: [{name: a, keywords: [call, road map, 다리, mp]}]");
    EXPECT(&test, "do CALL, now", "a -", "recall it", "- -", "caller", "- -", "recall the call", "a -",
           "a road  map", "a -", "road maps", "- -", "mp3", "- -", "저 다리가 어때", "a -", "기다리다",
           "- -");
}

Test(matcher, priority_then_kind_then_closeness_then_order) {
    declare(&test,
            "lists: {w: {wildcard: true}, l: [{in: jazz, out: 1}, {in: 'jazz|rock', out: 2}]}\nservices:\n"
            "- {name: any, fallback: true}\n- {name: word, keywords: [play]}\n"
            "- {name: wild, sentences: ['play {w}']}\n- {name: by, sentences: ['play {w} by {w:who}']}\n"
            "- {name: loud, sentences: ['play {w} loudly']}\n"
            "- {name: first, sentences: ['play {l}']}\n- {name: second, sentences: ['play {l}']}\n"
            "- {name: urgent, keywords: [fire], priority: 1}\n- {name: unused, keywords: [play], priority: "
            "9, status: off}");
    EXPECT(&test, "hum", "any -", "do play", "word -", "play Don't Go; 2!", "wild w=Don't Go\\; 2",
           "play it loudly", "loud w=it", "play a by b", "wild w=a by b", "play jazz", "first l=1",
           "play fire", "urgent -");
}

Test(matcher, skip_words) {
    declare(&test, "skip_words: [please, can you, 해줘]\nlists: {w: {wildcard: true}}\nservices:\n"
                   "- {name: a, sentences: ['add {w}', 'say please', '불 꺼', '청소', '안내해줘']}");
    EXPECT(&test, "can you please add milk please", "a w=milk", "add pleased", "a w=pleased", "say please",
           "a -", "청소해줘", "a -", "안내해줘", "a -", "불 please 꺼", "a -", "please", "- -");
}

Test(matcher, ambiguity_does_not_multiply) {
    gw_put(&text, "lists: {w: {wildcard: true}}\nservices: [{name: a, sentences: ['");
    for (int i = 0; i < 60; i++)
        gw_put(&text, i % 3 ? "[a] (a|a a|) " : "{w} ");
    gw_put(&text, "([a];[a];[a];[a];[a];[a];[a];b)']}]");
    declare(&test, gw_writer_text(&text));
    text.size = 0;
    for (int i = 0; i < 200; i++)
        gw_put(&text, "a ");
    gw_put(&text, "b");
    cr_assert(*ask(&test, gw_writer_text(&text)) == 'a');
    gw_put(&text, " c");
    cr_assert_str_eq(ask(&test, gw_writer_text(&text)), "- -");
}

// NOLINTNEXTLINE(misc-no-recursion): to a depth of 3
static void put_random_template(gw_random *random, int depth, gw_writer *pattern) {
    const uint64_t kind = depth ? gw_random_below(random, 5) : 0;
    if (kind == 0) {
        const char word = (char)('p' + gw_random_below(random, 4));
        gw_put_format(&text, " %c ", word);
        gw_put_format(pattern, "%c ", word);
        return;
    }
    const uint64_t count = depth == 1 && kind == 3 ? 9 : 2 + gw_random_below(random, 2);
    gw_put(&text, kind == 4 ? "[" : "(");
    gw_put(pattern, "(");
    for (uint64_t i = 0; i < count; i++) {
        gw_put(&text, i && kind > 2 ? "|" : "");
        gw_put(pattern, i && kind > 2 ? "|" : "");
        put_random_template(random, depth - 1, pattern);
    }
    gw_put(&text, kind == 4 ? "]" : ")");
    gw_put(pattern, kind == 4 ? ")?" : ")");
}

Test(matcher, agrees_with_regular_expressions) {
    enum { SERVICES = 6 };
    gw_random random = {1};
    int matches = 0;
    for (int round = 0; round < 30; round++) {
        regex_t expressions[SERVICES];
        text.size = 0;
        gw_put(&text, "services:\n");
        for (int i = 0; i < SERVICES; i++) {
            GW_DEFER(gw_writer_free) gw_writer pattern = {0};
            gw_put_format(&text, "- {name: %d, priority: %d, sentences: ['", i, -i);
            gw_put(&pattern, "^");
            put_random_template(&random, 3, &pattern);
            gw_put(&pattern, "$");
            gw_put(&text, "']}\n");
            cr_assert(regcomp(&expressions[i], gw_writer_text(&pattern), REG_EXTENDED | REG_NOSUB) == 0);
        }
        declare(&test, gw_writer_text(&text));
        for (int line = 0; line < 100; line++) {
            char said[16] = "";
            for (uint64_t i = 2 + 2 * gw_random_below(&random, 6); i; i -= 2) {
                said[i - 2] = (char)('p' + gw_random_below(&random, 4));
                said[i - 1] = ' ';
            }
            int first = 0;
            while (first < SERVICES && regexec(&expressions[first], said, 0, NULL, 0) != 0)
                first++;
            matches += first < SERVICES;
            if (*ask(&test, said) != (first < SERVICES ? '0' + first : '-'))
                cr_assert_fail("'%s' in %s", said, gw_writer_text(&text));
        }
        for (int i = 0; i < SERVICES; i++)
            regfree(&expressions[i]);
    }
    cr_assert(matches > 500 && matches < 2500, "%d", matches);
}

Test(matcher, numbers) {
    declare(&test, "lists:\n n: {range: {from: -99, to: 200000000, fractions: tenths}}\n"
                   " s: {range: {from: 5, to: 25, step: 10, multiplier: 0.1, words: false}}\n"
                   " h: {range: {from: 0, to: 30, fractions: halves}}\n"
                   "services: [{name: a, sentences: ['n {n}[ ][%|도]', 's {s}', 'h {h}', 'at {h}:{n}']}]");
    EXPECT(&test, "n 1,234.5 %", "a n=1234.5", "n 2,5", "a n=2.5", "n -7", "a n=-7", "n −７", "a n=-7",
           "n minus forty-two", "a n=-42", "n zero", "a n=0", "n a hundred and one", "a n=101",
           "n nineteen hundred", "a n=1900", "n two million three hundred twelve thousand five",
           "a n=2312005", "n twenty point three", "a n=20.3", "n 2.55", "- -", "n one two", "- -",
           "n twenty ten", "- -", "n a 5", "- -", "n hundred hundred", "- -", "n 2.5 zero", "- -", "n 1 000",
           "- -", "n -100", "- -", "n 이십오도", "a n=25", "n 스물 일곱", "a n=27", "n 열두 도", "a n=12",
           "n 영하 삼 점 오 도", "a n=-3.5", "n 일억 이천삼백사십오만 육천칠백팔십구", "a n=123456789",
           "n 천백십일", "a n=1111", "n 5만 3천", "a n=53000", "n 십십", "- -", "s 15", "a s=1.5", "s 10",
           "- -", "s five", "- -", "h 20.5", "a h=20.5", "h 20.2", "- -", "h 30.5", "- -", "at 7:05",
           "a h=7;n=5");
}

Test(matcher, templates_that_differ_only_in_their_ranges) {
    gw_put(&text, "services:\n");
    for (int i = -2; i < 40; i++)
        gw_put_format(&text,
                      "- {name: s%d, sentences: ['room {n}[ please]'], lists: {n: {range: {from: %d, to: %d, "
                      "fractions: halves}}}}\n",
                      i, 10 * i, 10 * i + 9);
    declare(&test, gw_writer_text(&text));
    EXPECT(&test, "room 0", "s0 n=0", "room 399 please", "s39 n=399", "room 400", "- -", "room twenty five",
           "s2 n=25", "room minus twelve", "s-2 n=-12", "room -3", "s-1 n=-3", "room 123.5", "s12 n=123.5",
           "room 123.4", "- -", "room 이십오", "s2 n=25");
}
