#include "base/units.h"
#include "common/tool.h"
#include "grid/clearance.h"
#include "grid/gridfile.h"
#include "plan/keepout.h"
#include "plan/marks.h"
#include "plan/plan.h"
#include "plan/plantables.h"
#include "plan/scale.h"

enum { AS_GRID, AS_MAP, AS_OPENINGS, AS_ROOMS, AS_SUMMARY };

enum { AS_DRAWING, AS_PLAIN };

static const gw_option OPTIONS[] = {
    {.letter = 'k',
     .argument = "KIND",
     .help = "how to read an image; drawing: doors are open, windows are shut; plain: dark is wall",
     .choices = "drawing|plain"},
    {.letter = 's', .argument = "SCALE", .help = "metres a pixel (0.05), or a paper scale (1:100@150dpi)"},
    {.letter = 'r',
     .argument = "RADIUS",
     .help = "keep a body of this radius clear of walls: metres, or 5px"},
    {.letter = 'T',
     .argument = "GREY",
     .help = "greys below GREY (1 to 255) are wall; with -k drawing, they are ink"},
    {.letter = 'i', .help = "invert: light is wall, on dark paper"},
    {.letter = 'm',
     .argument = "MARKS",
     .is_input = true,
     .help = "apply the corrections, places and exits in MARKS",
     .repeats = true},
    {.letter = 'K',
     .argument = "MASK",
     .is_input = true,
     .help = "block the zones of a nav2 keep-out mask",
     .repeats = true},
    GW_OPTION_TABLE("grid|map|openings|rooms|summary"),
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    {0},
};

static const gw_tool TOOL = {
    .name = "plan2grid",
    .summary = "turn a floor plan into a grid of free and blocked cells",
    .operands = "[FILE]",
    .most_operands = 1,
    .description =
        "Reads a PNG, JPEG, BMP, GIF or PBM/PGM/PPM image, a ROS map's YAML file, a Moving AI map "
        "or a grid, and "
        "knows each by its content. Every pixel becomes a cell. Transparent pixels are paper, and "
        "a ROS map's "
        "unknown space is blocked.\n"
        "The grid is a raw PBM, which image viewers open and grid2graph reads; its scale and "
        "origin travel in "
        "the header. With -t map it is a Moving AI map, which holds the cells alone.\n"
        "Marks correct the plan and name its places, exits, stairs and lifts. To check the result, -t "
        "openings lists the doorways that were cut, and -t rooms the rooms that no route can enter.",
    .options = OPTIONS,
    .example = "plan2grid -s 0.04 -r 0.25 samples/plans/office.png | grid2graph | astar 120,80 910,430",
};

static bool read_floors(const gw_call *call, gw_grids *floors, gw_error *error) {
    int threshold = 0;
    if (!gw_option_count(call, 'T', 255, &threshold, error))
        return false;
    const gw_image_reading chosen = gw_option_choice(call, 'k') == AS_PLAIN ? GW_AS_PLAIN : GW_AS_DRAWING;
    const gw_plain_options options = {.reading = gw_option_text(call, 'k') ? chosen : GW_AS_IT_LOOKS,
                                      .threads = call->threads,
                                      .threshold = threshold,
                                      .invert = gw_option_text(call, 'i')};
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    return gw_open_input(call, gw_operand(call, 0), &reader, error) &&
           gw_plan_read(floors, &reader, options, error);
}

static bool keep_out(const gw_call *call, gw_grids *floors, const char *path, gw_error *error) {
    GW_DEFER(gw_grid_free) gw_grid mask = {0};
    if (floors->count > 1)
        return GW_FAIL(error, "-K is for one floor, but the input has %zu; run each by itself",
                       floors->count);
    return (GW_READ_INPUT(call, path, gw_keep_out_read, &mask, error) &&
            gw_keep_out(floors->items, &mask, error)) ||
           gw_error_locate(error, path, 0);
}

static bool read_marks(const gw_call *call, gw_marks *marks, gw_error *error) {
    for (size_t i = 0; i < call->given.count; i++)
        if (call->given.items[i].letter == 'm' &&
            !GW_READ_INPUT(call, call->given.items[i].value, gw_marks_read, marks, error))
            return false;
    return true;
}

/* Changes are made to the walls themselves; the clearance, given or inherited, then grows them. */
static bool change_floor(const gw_call *call, const gw_marks *marks, gw_grids *floors, size_t page,
                         gw_error *error) {
    gw_grid *const floor = &floors->items[page - 1];
    const char *const radius = gw_option_text(call, 'r');
    double pixels = floor->clearance;
    if (!radius && !gw_option_text(call, 'K') && !marks->count)
        return true;
    if ((radius && !gw_parse_pixels(radius, floor->frame.metres_per_pixel, &pixels, error)) ||
        !gw_grid_set_clearance(floor, 0, call->threads, error))
        return false;
    for (size_t i = 0; i < call->given.count; i++)
        if (call->given.items[i].letter == 'K' && !keep_out(call, floors, call->given.items[i].value, error))
            return false;
    return gw_marks_apply(marks, page, floor, error) &&
           gw_grid_set_clearance(floor, pixels, call->threads, error);
}

/* Such a grid is valid, but seldom meant. */
static void note_if_solid(gw_call *call, const gw_grid *floor) {
    if (gw_bitmap_count_free(&floor->cells) > 0)
        return;
    gw_remark(call, "", "every cell is blocked; check %s",
              gw_bitmap_count_free(gw_grid_walls(floor)) ? "the radius (-r) and the scale"
                                                         : "the plan, -T and -i");
}

static bool write_floors(gw_call *call, const gw_grids *floors, gw_error *error) {
    const int table = gw_option_choice(call, 't');
    for (size_t i = 0; i < floors->count; i++) {
        note_if_solid(call, &floors->items[i]);
        if (table == AS_GRID)
            gw_put_pbm_grid(&call->out, &floors->items[i]);
        else if (table == AS_MAP)
            gw_put_movingai(&call->out, &floors->items[i].cells);
    }
    if (table == AS_OPENINGS)
        gw_put_openings_table(&call->out, floors);
    return (table != AS_ROOMS || gw_put_rooms_table(&call->out, floors, error)) &&
           (table != AS_SUMMARY || gw_put_plan_summary(&call->out, floors, error));
}

static bool run(gw_call *call, gw_error *error) {
    const char *const scale = gw_option_text(call, 's');
    double metres_per_pixel = 0;
    GW_DEFER(gw_grids_free) gw_grids floors = {0};
    GW_DEFER(gw_marks_free) gw_marks marks = {0};
    if ((scale && !gw_parse_scale(scale, &metres_per_pixel, error)) || !read_marks(call, &marks, error) ||
        !read_floors(call, &floors, error))
        return false;
    for (size_t i = 0; scale && i < floors.count; i++)
        floors.items[i].frame.metres_per_pixel = metres_per_pixel;
    if (!gw_marks_set_scales(&marks, &floors, error))
        return false;
    for (size_t page = 1; page <= floors.count; page++)
        if (!change_floor(call, &marks, &floors, page, error))
            return false;
    return write_floors(call, &floors, error);
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
