#include "base/number.h"
#include "common/building.h"
#include "common/picture.h"
#include "figures/planfigure.h"
#include "plan/ros.h"
#include "plan/scale.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const gw_option OPTIONS[] = {
    {.letter = 'b',
     .argument = "BACKGROUND",
     .is_input = true,
     .help = "the plan: an image, a ROS map, a grid or a Moving AI map; one for each floor",
     .repeats = true},
    {.letter = 'g',
     .argument = "GRAPH",
     .is_input = true,
     .help = "lay a graph, a grid or a ROS map over it"},
    {.letter = 'l',
     .argument = "LAYERS",
     .help = "show only these: grid,corners,edges,scale,labels,openings,rooms,marks; all; none"},
    {.letter = 'T', .argument = "TITLE", .help = "write TITLE above the plan"},
    {.letter = 's', .argument = "SCALE", .help = "metres a pixel (0.05), or a paper scale (1:100@150dpi)"},
    {.letter = 'c', .argument = "X0,Y0,X1,Y1", .help = "show only this part, in the plan's pixels"},
    {.letter = 'W', .argument = "WIDTH", .help = "draw the plan WIDTH pixels wide"},
    {.letter = 'F', .argument = "FLOOR", .help = "show only the floor of that name or number"},
    GW_OPTION_HAZARD,
    GW_OPTION_HAZARD_FILE,
    {.letter = 'w', .help = "hazards are in the world frame, in metres"},
    {.letter = 'n', .help = "draw no routes, and do not read standard input"},
    GW_OPTION_FORMAT,
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    {0},
};

static const gw_tool TOOL = {
    .name = "plandraw",
    .summary = "draw routes, grids, graphs and travel distances over a floor plan",
    .operands = "[ROUTES]",
    .most_operands = 1,
    .description =
        "Reads the table that astar prints and draws it as PNG, SVG or PDF, as the extension of -o says. "
        "In place of routes it also takes a grid or a graph, so any stage of a pipeline can be looked at, "
        "with its openings, sealed rooms and marks. The field of egress becomes a heat map. Several floors "
        "stand side by side; routes that cross them need the graph (-g).\n"
        "A route runs from a ring to a dot, and a query without one has red crosses. Up to 12 routes are "
        "labelled; more than 200 become a map of traffic. Paths in metres (astar -w) need their ROS map, "
        "grid or graph.",
    .options = OPTIONS,
    .example = "plan2grid -s 0.04 samples/plans/office.png | grid2graph | astar 120,80 910,430 | "
               "plandraw -b samples/plans/office.png -o route.png",
};

static bool parse_crop(const char *text, gw_box *crop, gw_error *error) {
    double numbers[4] = {0};
    const char *at = gw_scan_number(text, &numbers[0]);
    for (size_t i = 1; at && i < GW_COUNT(numbers); i++)
        at = *at == ',' || *at == ' ' ? gw_scan_number(at + 1 + strspn(at + 1, " "), &numbers[i]) : NULL;
    *crop = (gw_box){fmin(numbers[0], numbers[2]), fmin(numbers[1], numbers[3]),
                     fabs(numbers[2] - numbers[0]), fabs(numbers[3] - numbers[1])};
    return (at && !*at && crop->width > 0 && crop->height > 0) ||
           GW_FAIL(error, "-c takes two opposite corners, as in 100,50,400,300, not '%.60s'", text);
}

static bool read_style(const gw_call *call, gw_plan_style *style, gw_error *error) {
    const char *const layers = gw_option_text(call, 'l');
    const char *const scale = gw_option_text(call, 's');
    const char *const crop = gw_option_text(call, 'c');
    double width = 0;
    if ((layers && !gw_parse_layers(layers, &style->layers, error)) ||
        (scale && !gw_parse_scale(scale, &style->metres_per_pixel, error)) ||
        (crop && !parse_crop(crop, &style->framing.crop, error)) ||
        !gw_option_number(call, 'W', 64, GW_VIEW_LIMIT, &width, error))
        return false;
    style->has_layers = layers != NULL;
    style->title = gw_option_text(call, 'T');
    style->framing.width = (int)width;
    style->floor = gw_option_text(call, 'F');
    for (size_t i = 0; i < call->given.count; i++)
        style->backgrounds += call->given.items[i].letter == 'b';
    return gw_read_picture_format(call, &style->format, error);
}

/* Standard input is not read if it is a terminal or /dev/null, or if it held the plan. */
static bool expects_routes(const gw_call *call) {
    struct stat input;
    return !gw_option_text(call, 'n') && !gw_option_takes_stdin(call) && fstat(STDIN_FILENO, &input) == 0 &&
           !S_ISCHR(input.st_mode);
}

/* A grid, graph or field in place of routes says what the floors are, so it comes before the backgrounds. */
static bool read_parts(gw_call *call, gw_plan_figure *figure, gw_error *error) {
    const char *const routes = gw_operand(call, 0);
    const char *const graph = gw_option_text(call, 'g');
    const bool has_input = routes || expects_routes(call);
    GW_DEFER(gw_reader_close) gw_reader input = {0};
    if ((has_input &&
         !(gw_open_input(call, routes, &input, error) && gw_reader_peek(&input, GW_ROS_PEEK_SIZE, error))) ||
        (graph && !GW_READ_INPUT(call, graph, gw_plan_figure_read_overlay, figure, error)))
        return false;
    const bool is_overlay = has_input && gw_plan_figure_wants_overlay(figure, &input);
    if (is_overlay && !gw_plan_figure_read_overlay(figure, &input, error))
        return false;
    for (size_t i = 0; i < call->given.count; i++)
        if (call->given.items[i].letter == 'b' &&
            !GW_READ_INPUT(call, call->given.items[i].value, gw_plan_figure_read_background, figure, error))
            return false;
    if (!has_input || is_overlay)
        return true;
    if (routes || gw_reader_buffered(&input) || !figure->panels.count)
        return gw_plan_figure_read_any(figure, &input, error);
    gw_remark(call, input.name, "empty, so no routes are drawn; if that is meant, give -n");
    return true;
}

static bool read_hazards(const gw_call *call, gw_plan_figure *figure, gw_error *error) {
    GW_SCOPED gw_graphs floors = {0};
    GW_DEFER(gw_hazards_free) gw_hazards hazards = {.floors = &floors};
    if (!gw_option_text(call, 'x') && !gw_option_text(call, 'X'))
        return true;
    if (!gw_plan_figure_list_floors(figure, &floors, error) || !gw_read_hazards(call, &hazards, error))
        return false;
    for (size_t i = 0; hazards.areas && i < figure->panels.count; i++) {
        figure->panels.items[i].hazards = hazards.areas[i];
        hazards.areas[i] = (gw_bitmap){0};
    }
    return true;
}

static bool run(gw_call *call, gw_error *error) {
    const char *const routes = gw_operand(call, 0);
    GW_DEFER(gw_plan_figure_free) gw_plan_figure figure = {0};
    if (routes && gw_option_text(call, 'n'))
        return GW_FAIL(error, "-n draws no routes; leave out either it or '%.200s'", routes);
    return read_style(call, &figure.style, error) && read_parts(call, &figure, error) &&
           read_hazards(call, &figure, error) && gw_plan_figure_write(&figure, &call->out, error);
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
