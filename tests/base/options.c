#include "base/options.h"

#include "base/memory.h"
#include "support/text.h"

static const gw_option OPTIONS[] = {
    {.letter = 'w', .help = "a switch"},
    {.letter = 'm', .argument = "MARKS", .help = ".marks to add", .repeats = true},
    GW_OPTION_TABLE("routes|lengths|matrix|geojson|statistics|summary|everything"),
    {0}};

static const gw_tool TOOL = {
    .name = "tool",
    .summary = "do one job",
    .operands = "[FILE]",
    .description = "The first paragraph is long enough that it cannot stand on one line of a terminal.\n"
                   "'Quoted' text, a \\ and -w.",
    .options = OPTIONS,
    .example = "tool -w a\n./tool b\n"};

Test(options, choices_match_whole_words_in_any_case) {
    cr_assert_eq(gw_find_choice("grid|graph", "grid"), 0);
    cr_assert_eq(gw_find_choice("grid|graph", "GRAPH"), 1);
    cr_assert_eq(gw_find_choice("grid|graph", "gr"), -1);
    cr_assert_eq(gw_find_choice("grid|graph", "grid|graph"), -1);
    cr_assert_eq(gw_find_choice("grid|graph", ""), -1);
}

Test(options, help_is_wrapped_and_ends_with_the_example) {
    GW_DEFER(gw_writer_free) gw_writer help = {0};
    gw_put_help(&help, &TOOL);
    cr_assert_str_eq(gw_writer_text(&help),
                     "tool - do one job\n\n"
                     "usage: tool [OPTION...] [FILE]\n\n"
                     "The first paragraph is long enough that it cannot stand on one line of a\n"
                     "terminal.\n\n"
                     "'Quoted' text, a \\ and -w.\n\n"
                     "options:\n"
                     "  -w        a switch\n"
                     "  -m MARKS  .marks to add; may be repeated\n"
                     "  -t TABLE  what to print: routes (default), lengths, matrix, geojson,\n"
                     "            statistics, summary, everything\n"
                     "  -h        print the help (also --help, --version)\n\n"
                     "exit status: 0 yes, 1 a valid no, 2 trouble\n\n"
                     "example, in a folder that holds samples/ (see man groundwork):\n"
                     "  tool -w a\n"
                     "  ./tool b\n");
}

Test(options, text_stays_text_in_the_man_page) {
    GW_DEFER(gw_writer_free) gw_writer page = {0};
    gw_put_man_page(&page, &TOOL);
    const char *const text = gw_writer_text(&page);
    assert_contains(text, ".SH NAME\ntool \\- do one job\n");
    assert_contains(text, ".PP\n\\(aqQuoted\\(aq text, a \\e and \\-w.\n");
    assert_contains(text, "\n\\&.marks to add");
    assert_contains(text, ".EX\ntool \\-w a\n\\&./tool b\n.EE\n");
}
