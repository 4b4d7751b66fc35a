/* The tables that bridgedraw, cropdraw and plandraw read. */
#include "fuzz/harness/target.h"

#include "figures/bridgefigure.h"
#include "figures/cropfigure.h"
#include "figures/planfigure.h"

static bool read_bridge_table(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader model = fuzz_fixture("bridges/truss.bridge");
    GW_DEFER(gw_bridge_free) gw_bridge bridge = {0};
    GW_DEFER(gw_bridge_sheet_free) gw_bridge_sheet sheet = {0};
    return !gw_is_bridge_table(&trial->reader) || (gw_bridge_read(&bridge, &model, error) &&
                                                   gw_figure_table(&sheet, &trial->reader, &bridge, error));
}

static bool read_crop_table(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_crop_sheet_free) gw_crop_sheet sheet = {0};
    return gw_figure_crop(&sheet, &trial->reader, GW_FITTING_FIGURE, error);
}

static bool read_route_table(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader graph = fuzz_fixture("small.graph");
    GW_DEFER(gw_plan_figure_free) gw_plan_figure figure = {0};
    return gw_plan_figure_read_overlay(&figure, &graph, error) &&
           gw_plan_figure_read_any(&figure, &trial->reader, error);
}

const char fuzz_name[] = "table";
fuzz_parser *const fuzz_parsers[] = {read_bridge_table, read_crop_table, read_route_table, NULL};
