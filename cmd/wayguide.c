#include "base/units.h"
#include "common/building.h"
#include "guide/guide.h"

static const gw_option OPTIONS[] = {
    {.letter = 'g',
     .argument = "GRAPH",
     .is_input = true,
     .help = "the graph that astar used: places, walls, scales and re-routing"},
    {.letter = 'l', .argument = "LANGUAGE", .help = "English or Korean", .choices = GW_LANGUAGE_NAMES},
    GW_OPTION_TABLE(GW_GUIDE_TABLES),
    {.letter = 'd', .argument = "LENGTH", .help = "the spacing of arrows (default: 1 m)"},
    {.letter = 'f',
     .argument = "FRAME",
     .help = "the axes of poses and of X Y Z positions: z up, or left-handed with y up",
     .choices = "world|unity"},
    {.letter = 'p',
     .argument = "POSITIONS",
     .is_input = true,
     .help = "answer each of the wearer's positions in this file; - is standard input"},
    {.letter = 's',
     .argument = "LENGTH",
     .help = "how far the wearer may stray from the route (default: 2 m)"},
    {.letter = 'w', .help = "take hazards and positions in the world frame, in metres"},
    GW_OPTION_HAZARD,
    GW_OPTION_HAZARD_FILE,
    GW_OPTION_LINKS,
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    {0},
};

static const gw_tool TOOL = {
    .name = "wayguide",
    .summary = "turn routes into spoken-style directions and 3D guide markers",
    .operands = "[ROUTES]",
    .most_operands = 1,
    .description = "Reads astar's table of routes. The table directions has a row for each instruction, and "
                   "text has the "
                   "sentences alone. For a headset, poses lists arrows along the route and a destination "
                   "marker, and scene "
                   "adds the walls and a camera that walks the route.\n"
                   "With -p it follows one route: each position (X,Y or FLOOR:X,Y, or X Y Z in metres) is "
                   "answered at once "
                   "with the next instruction. With -g, it plans afresh when the wearer strays or a hazard "
                   "cuts the route.",
    .options = OPTIONS,
    .example = "plan2grid -m samples/plans/office.marks samples/plans/office.png | grid2graph >office.graph\n"
               "astar -g office.graph Director Laboratory | wayguide -g office.graph -t text",
};

static bool read_length(const gw_call *call, char letter, double *metres, gw_error *error) {
    const char *const text = gw_option_text(call, letter);
    return !text || (gw_parse_metres(text, metres, error) &&
                     (*metres >= 0.01 || GW_FAIL(error, "-%c must be at least 1 cm", letter)));
}

static bool check_options(const gw_call *call, const gw_guide *guide, gw_error *error) {
    if (!gw_option_text(call, 'g') && (guide->replanner.has_hazards || gw_option_text(call, 'u')))
        return GW_FAIL(error, "-x, -X and -u need the graph; give it with -g");
    if (guide->format.is_unity && guide->table == GW_SCENE_TABLE)
        return GW_FAIL(error, "a scene always has z up; leave out -f, and import what scene2glb makes of it");
    return !gw_option_text(call, 'p') || guide->table <= GW_TEXT_TABLE ||
           GW_FAIL(error, "-p prints instructions, so the table must be directions or text");
}

static bool run(gw_call *call, gw_error *error) {
    const char *const graph = gw_option_text(call, 'g');
    const char *const walk = gw_option_text(call, 'p');
    GW_DEFER(gw_graphs_free) gw_graphs floors = {0};
    GW_DEFER(gw_reader_close) gw_reader routes = {0};
    GW_DEFER(gw_reader_close) gw_reader positions = {0};
    GW_DEFER(gw_guide_free)
    gw_guide guide = {.tool = TOOL.name,
                      .floors = graph ? &floors : NULL,
                      .table = (gw_guide_table)gw_option_choice(call, 't'),
                      .language = (gw_language)gw_option_choice(call, 'l'),
                      .format = {.is_world = gw_option_text(call, 'w') != NULL,
                                 .is_unity = gw_option_choice(call, 'f') == 1},
                      .spacing = 1,
                      .stray = 2,
                      .replanner = {.links = (gw_link_choice)gw_option_choice(call, 'u'),
                                    .has_hazards = gw_option_text(call, 'x') || gw_option_text(call, 'X')},
                      .out = &call->out,
                      .log = &call->log};
    if (!check_options(call, &guide, error) || !read_length(call, 'd', &guide.spacing, error) ||
        !read_length(call, 's', &guide.stray, error) ||
        !gw_open_input(call, gw_operand(call, 0), &routes, error) ||
        (walk && !gw_open_input(call, walk, &positions, error)) ||
        (graph && !gw_read_floors(call, graph, &floors, error)))
        return false;
    const bool ok =
        walk ? gw_guide_walker(&guide, &routes, &positions, error) : gw_guide_routes(&guide, &routes, error);
    call->status = guide.status;
    return ok;
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
