#include "common/model.h"
#include "common/picture.h"
#include "figures/bridgefigure.h"

#define FIGURES "utilisation|axial|model|deflection|modes|buckling|envelope|influence"
enum { UTILISATION, AXIAL, MODEL, DEFLECTION, MODES, BUCKLING, ENVELOPE, INFLUENCE };

enum { PEEK_SIZE = 1 << 14, MODE_LIMIT = 500 };

static const gw_option OPTIONS[] = {
    {.letter = 't', .argument = "FIGURE", .help = "what to draw", .choices = FIGURES},
    {.letter = 'V',
     .argument = "VIEWS",
     .help = "show these: elevation,plan,end,isometric; all (default: those that suit)"},
    {.letter = 'm', .argument = "MODE", .help = "draw only that mode of vibration or buckling, larger"},
    {.letter = 'x',
     .argument = "FACTOR",
     .help = "magnify deflections so many times (default: a round number that shows them)"},
    {.letter = 'e',
     .argument = "MEMBERS",
     .help = "the envelope's members or groups, as in top*,tie (default: girders or chords)"},
    GW_OPTION_GAUGE,
    {.letter = 'L',
     .argument = "NAMES",
     .help = "write these names where there is room",
     .choices = "none|members|nodes"},
    {.letter = 'b', .argument = "MODEL", .is_input = true, .help = "the bridge on which to draw a table"},
    GW_OPTIONS_MODEL,
    GW_OPTION_CURVE,
    {.letter = 'T', .argument = "TITLE", .help = "write TITLE in place of the model's own"},
    GW_OPTION_WIDTH,
    GW_OPTION_FORMAT,
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    {0},
};

static const gw_tool TOOL = {
    .name = "bridgedraw",
    .summary = "draw a bridge's utilisation, deflections, modes, envelopes and influence lines",
    .operands = "[MODEL|TABLE]",
    .most_operands = 1,
    .description = "Reads a bridge file or Frame3DD input, analyses it as bridgetest does, and draws it as "
                   "PNG, SVG or PDF, as "
                   "the extension of -o says. By default it shows the verdict, each member's utilisation, "
                   "and the traffic where "
                   "it governs. A model without strengths is coloured by axial force.\n"
                   "It also charts the tables members, envelope and influence of bridgetest, and with -b "
                   "draws them on their "
                   "model. It plots the history of bridgecross against time.\n"
                   "The exit status is 0 once the picture is written, even if the bridge fails.",
    .options = OPTIONS,
    .example = "bridgegen -k pratt -s 40 | bridgedraw -o pratt.png",
};

/* An option that the figure would ignore is a mistake. A table is figure -1. */
static bool check_options(const gw_call *call, int figure, gw_error *error) {
    static const struct {
        const char *letters;
        unsigned figures;
        const char *use;
    } USES[] = {
        {"mnM", 1 << MODES | 1 << BUCKLING, "-t modes or buckling"},
        {"x", 1 << DEFLECTION, "-t deflection"},
        {"e", 1 << ENVELOPE, "-t envelope"},
        {"g", 1 << INFLUENCE, "-t influence"},
        {"c", ~(1U << MODEL | 1U << MODES | 1U << INFLUENCE), "-t axial, deflection, buckling or envelope"},
        {"tvdaspC", ~0U, "a model, and this is a table"}};
    for (size_t i = 0; i < GW_COUNT(USES); i++)
        for (const char *letter = USES[i].letters; *letter; letter++)
            if (gw_option_text(call, *letter) && (figure < 0 || !(USES[i].figures >> figure & 1)))
                return GW_FAIL(error, "-%c goes with %s", *letter,
                               figure < 0 ? USES[GW_COUNT(USES) - 1].use : USES[i].use);
    return figure < 0 || !gw_option_text(call, 'b') ||
           GW_FAIL(error, "-b gives the model for a table, but the input is no table; leave it out");
}

static bool read_style(const gw_call *call, gw_bridge_sheet *sheet, gw_picture_format *format,
                       gw_error *error) {
    const char *const views = gw_option_text(call, 'V');
    return (!views || gw_parse_views(views, &sheet->views, error)) &&
           gw_read_picture_width(call, &sheet->width, error) && gw_read_picture_format(call, format, error);
}

static bool draw_table(const gw_call *call, gw_reader *table, gw_bridge *bridge, gw_bridge_sheet *sheet,
                       gw_error *error) {
    const char *const path = gw_option_text(call, 'b');
    return check_options(call, -1, error) &&
           (!path || GW_READ_INPUT(call, path, gw_bridge_read, bridge, error)) &&
           gw_figure_table(sheet, table, path ? bridge : NULL, error);
}

static bool draw_model(const gw_call *call, gw_reader *model, gw_study *study, gw_bridge_sheet *sheet,
                       gw_error *error) {
    static gw_bridge_figure *const DRAW[] = {gw_figure_utilisation, gw_figure_axial,    gw_figure_model,
                                             gw_figure_deflection,  gw_figure_modes,    gw_figure_buckling,
                                             gw_figure_envelope,    gw_figure_influence};
    const int figure = gw_option_choice(call, 't');
    gw_figure_request request = {
        .study = study, .gauge = gw_option_text(call, 'g'), .members = gw_option_text(call, 'e')};
    int mode = 0;
    if (!gw_option_count(call, 'm', MODE_LIMIT, &mode, error) ||
        !gw_option_number(call, 'x', 1e-9, 1e12, &request.magnification, error) ||
        !gw_take_study(call, model, study, error) || !check_options(call, figure, error))
        return false;
    request.mode = (size_t)mode;
    study->bridge.mode_count = mode ? request.mode : study->bridge.mode_count;
    return DRAW[figure](sheet, &request, error);
}

static bool run(gw_call *call, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader input = {0};
    GW_DEFER(gw_study_free) gw_study study = {0};
    GW_DEFER(gw_bridge_sheet_free) gw_bridge_sheet sheet = {0};
    gw_picture_format format = GW_PNG;
    const int names = gw_option_choice(call, 'L');
    if (!read_style(call, &sheet, &format, error) ||
        !gw_open_input(call, gw_operand(call, 0), &input, error) ||
        !gw_reader_peek(&input, PEEK_SIZE, error) ||
        !(gw_is_bridge_table(&input) ? draw_table(call, &input, &study.bridge, &sheet, error)
                                     : draw_model(call, &input, &study, &sheet, error)) ||
        (names && !gw_sheet_name_parts(&sheet, names == 2, error)))
        return false;
    sheet.title = gw_option_text(call, 'T') ? gw_option_text(call, 'T') : study.bridge.title;
    return gw_bridge_sheet_write(&sheet, format, &call->out, error);
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
