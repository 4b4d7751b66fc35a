#include "voice/grammar.h"
#include "voice/hearing.h"

Test(grammar, digits_are_said_in_each_style) {
    const char *const cases[][1 + GW_SAY_STYLES] = {
        {"105", "one hundred five ", "one hundred and five ", "one oh five ", "one zero five "},
        {"1984", "one thousand nine hundred eighty four ", "one thousand nine hundred and eighty four ",
         "nineteen eighty four ", "one nine eight four "},
        {"07", "zero seven ", "zero seven ", "oh seven ", "zero seven "}};
    for (size_t i = 0; i < GW_COUNT(cases); i++)
        for (gw_saying style = 0; style < GW_SAY_STYLES; style++) {
            GW_DEFER(gw_writer_free) gw_writer words = {0};
            gw_say_digits(&words, cases[i][0], strlen(cases[i][0]), style);
            cr_assert_str_eq(gw_writer_text(&words), cases[i][1 + style]);
        }
}

static bool has_pair(const gw_grammar *grammar, const char *first, const char *second) {
    return gw_grammar_has_pair(grammar, gw_names_find(&grammar->numbers, first),
                               gw_names_find(&grammar->numbers, second));
}

Test(grammar, it_has_the_pairs_of_the_english_sentences) {
    GW_DEFER(hearing_free) hearing test = {0};
    GW_DEFER(gw_grammar_free) gw_grammar grammar = {0};
    declare(&test, "package: p\n"
                   "lists: {level: {range: {from: 20, to: 21}}, text: {wildcard: true}}\n"
                   "services: [{name: s, reply: x, sentences: ['dim [the] light[s] to {level}', 'say {text} "
                   "twice', \"what's on\","
                   " 'dim 불']}]\n");
    cr_assert(
        gw_grammar_count(&grammar, &test.services, (const char *[]){"Hey Robot", "로봇"}, 2, &test.error));
    const char *const present[][2] = {{"<s>", "hey"},     {"robot", "</s>"},  {"robot", "dim"},
                                      {"<s>", "dim"},     {"dim", "lights"},  {"the", "light"},
                                      {"twenty", "one"},  {"twenty", "</s>"}, {"say", "<gap>"},
                                      {"<gap>", "twice"}, {"what's", "on"}};
    const char *const absent[][2] = {
        {"hey", "dim"}, {"light", "s"}, {"to", "one"}, {"dim", "불"}, {"say", "twice"}};
    for (size_t i = 0; i < GW_COUNT(present); i++)
        cr_assert(has_pair(&grammar, present[i][0], present[i][1]), "pair %zu", i);
    for (size_t i = 0; i < GW_COUNT(absent); i++)
        cr_assert_not(has_pair(&grammar, absent[i][0], absent[i][1]), "pair %zu", i);
    cr_assert_not(grammar.takes_anything);
}

Test(grammar, a_name_that_cannot_be_heard_is_refused) {
    GW_DEFER(gw_grammar_free) gw_grammar grammar = {0};
    gw_error error;
    cr_assert_not(gw_grammar_count(&grammar, &(gw_services){0}, (const char *[]){"로봇"}, 1, &error));
    cr_assert(strstr(error.cause, "only English"));
}
