#include "base/record.h"
#include "common/picture.h"
#include "common/tool.h"
#include "farm/garden.h"
#include "figures/cropfigure.h"

enum { USUAL_WIDTH = 1200, HEAD_SIZE = 4096 };

static const gw_option OPTIONS[] = {
    {.letter = 't', .argument = "FIGURE", .help = "what to draw", .choices = GW_CROP_FIGURES},
    {.letter = 'T', .argument = "TITLE", .help = "write TITLE above the charts"},
    GW_OPTION_WIDTH,
    GW_OPTION_FORMAT,
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    {0},
};

static const gw_tool TOOL = {
    .name = "cropdraw",
    .summary = "draw a crop's season, its yields over years or sowing dates, or a farm",
    .operands = "[TABLE|FARM]",
    .most_operands = 1,
    .description =
        "Reads a table of cropsim and draws it as PNG, SVG or PDF, as the extension of -o says. The daily "
        "table of one season gives its growth, soil water, rain and stress. The seasons table gives the "
        "spread of yields or, if the sowing dates differ, yield against sowing date.\n"
        "Seasons that did not mature are drawn apart, and left out of the percentiles.\n"
        "A farm file gives its garden, and the history table of farmsim its charts.",
    .options = OPTIONS,
    .example = "cropsim -c maize -p 05-01 samples/weather/sample.tsv | cropdraw -o yields.png",
};

static bool run(gw_call *call, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader input = {0};
    GW_DEFER(gw_crop_sheet_free) gw_crop_sheet sheet = {.title = gw_option_text(call, 'T')};
    gw_picture_format format = GW_PNG;
    int width = USUAL_WIDTH;
    if (!gw_read_picture_width(call, &width, error) || !gw_read_picture_format(call, &format, error) ||
        !gw_open_input(call, gw_operand(call, 0), &input, error) || !gw_reader_peek(&input, HEAD_SIZE, error))
        return false;
    if (gw_record_has_kind(&input, "farm")) {
        GW_DEFER(gw_farm_free) gw_farm farm = {0};
        if (gw_option_choice(call, 't'))
            return GW_FAIL(error, "a farm has one figure; leave out -t");
        return gw_farm_read(&farm, &input, error) &&
               gw_garden_write(&farm, sheet.title, format, width, &call->out, error);
    }
    return gw_figure_crop(&sheet, &input, (gw_crop_figure)gw_option_choice(call, 't'), error) &&
           gw_crop_sheet_write(&sheet, format, width, &call->out, error);
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
