#include "base/units.h"
#include "common/building.h"
#include "egress/tables.h"

static const char USUAL_CLEARANCE[] = "0.3";
static const double USUAL_SPEED = 1.19;

static const gw_option OPTIONS[] = {
    {.letter = 'l',
     .argument = "LIMIT",
     .help = "the longest travel distance allowed, in metres or as 600px"},
    {.letter = 'r',
     .argument = "CLEARANCE",
     .help = "keep this far from walls, in metres or as 6px (default: 0.3)"},
    {.letter = 'V', .argument = "SPEED", .help = "walking speed in metres a second (default: 1.19)"},
    GW_OPTION_HAZARD,
    GW_OPTION_HAZARD_FILE,
    {.letter = 'w', .help = "take and give coordinates in the world frame, in metres"},
    GW_OPTION_TABLE(GW_EGRESS_TABLES),
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    {0},
};

static const gw_tool TOOL = {
    .name = "egress",
    .summary = "measure the travel distance from every point of a building to its nearest exit",
    .operands = "[GRAPH]",
    .most_operands = 1,
    .description = "Finds the shortest way out from every cell of the floor: by stairs, never by lift, and "
                   "never outdoors. "
                   "Floor is free space that fits a person and lies inside the building. Openings to the "
                   "outside that are "
                   "not marked as exits are shut.\n"
                   "The summary gives the most remote point, and the worst case with one exit lost. The "
                   "table field is the "
                   "heat map, for plandraw.\n"
                   "The exit status is 1 if any floor is over the limit or has no way out.",
    .options = OPTIONS,
    .example = "plan2grid -m samples/plans/office.marks samples/plans/office.png | grid2graph | egress -l 45",
};

static bool read_clearances(const gw_call *call, const gw_graphs *floors, double *clearances,
                            gw_error *error) {
    const char *const text = gw_option_text(call, 'r');
    if (!text && floors->items[0].grid.frame.metres_per_pixel <= 0)
        return GW_FAIL(error,
                       "the default clearance of %s m needs a scale; give plan2grid one with -s, or give "
                       "egress -r 0, or a clearance in pixels, as -r 6px",
                       USUAL_CLEARANCE);
    for (size_t i = 0; i < floors->count; i++)
        if (!gw_parse_pixels(text ? text : USUAL_CLEARANCE, floors->items[i].grid.frame.metres_per_pixel,
                             &clearances[i], error))
            return false;
    return true;
}

static bool read_limit(const char *text, const gw_graphs *floors, double *limit, gw_error *error) {
    for (size_t i = 0; text && i < floors->count; i++) {
        const gw_grid *const grid = &floors->items[i].grid;
        double pixels = 0;
        if (!gw_parse_pixels(text, grid->frame.metres_per_pixel, &pixels, error))
            return false;
        if (i && fabs(pixels * gw_pixel_length(grid) - *limit) > 1e-9 * *limit)
            return GW_FAIL(error, "the floors differ in scale; give the limit in metres");
        *limit = pixels * gw_pixel_length(grid);
    }
    return true;
}

static bool run(gw_call *call, gw_error *error) {
    const gw_egress_table table = (gw_egress_table)gw_option_choice(call, 't');
    GW_DEFER(gw_graphs_free) gw_graphs floors = {0};
    GW_DEFER(gw_hazards_free) gw_hazards hazards = {.floors = &floors};
    GW_DEFER(gw_egress_free) gw_egress egress = {0};
    GW_SCOPED double *clearances = NULL;
    gw_egress_sheet sheet = {&egress, &call->out, USUAL_SPEED, gw_option_text(call, 'w') != NULL};
    gw_egress_options options = {.limit = -1,
                                 .loses_exits = table == GW_EGRESS_SUMMARY || table == GW_EGRESS_EXITS,
                                 .threads = call->threads};
    if (!gw_option_number(call, 'V', 0.01, 20, &sheet.speed, error) ||
        !gw_read_building(call, gw_operand(call, 0), &floors, error) ||
        !gw_read_hazards(call, &hazards, error) ||
        (sheet.is_world && !gw_grid_has_world(&floors.items[0].grid, error)) ||
        !GW_NEW(clearances, floors.count, error) || !read_clearances(call, &floors, clearances, error) ||
        !read_limit(gw_option_text(call, 'l'), &floors, &options.limit, error))
        return false;
    options.clearances = clearances;
    options.hazards = hazards.areas;
    if (!gw_egress_build(&egress, &floors, &options, error) || !gw_put_egress_table(&sheet, table, error))
        return false;
    call->status = egress.tally.cut_off_area > 0 || egress.tally.over_limit_area > 0 ? GW_NO : GW_YES;
    sheet.writer = &call->log;
    return gw_put_egress_warnings(&sheet, TOOL.name, error) && gw_writer_flush(&call->log, error);
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
