/* Queries, lists of places for a matrix, tables of routes, and positions. */
#include "fuzz/harness/target.h"

#include "guide/guide.h"
#include "route/desk.h"
#include "route/graphfile.h"
#include "route/matrix.h"

static const gw_graphs *building(void) {
    static gw_graphs floors;
    if (!floors.count) {
        gw_error error = {0};
        GW_DEFER(gw_reader_close) gw_reader graph = fuzz_fixture("small.graph");
        fuzz_require(gw_graphs_read(&floors, &graph, &error), graph.name, &error);
    }
    return &floors;
}

static bool open_desk(gw_desk *desk, fuzz_trial *trial, gw_report_kind report, gw_error *error) {
    const gw_desk_options options = {.tool = "fuzz", .report = report, .batch = fuzz_batch(trial)};
    return gw_desk_open(desk, building(), &options, error);
}

static bool answer_queries(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_desk_close) gw_desk desk = {0};
    return open_desk(&desk, trial, GW_ROUTES, error) && gw_desk_answer_stream(&desk, &trial->reader, error);
}

static bool answer_matrix(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_desk_close) gw_desk desk = {0};
    return open_desk(&desk, trial, GW_MATRIX, error) && gw_desk_answer_matrix(&desk, &trial->reader, error);
}

static gw_guide guide_for(fuzz_trial *trial) {
    return (gw_guide){.tool = "fuzz",
                      .floors = building(),
                      .spacing = 1,
                      .stray = 2,
                      .out = &trial->scrap,
                      .log = &trial->log};
}

static bool guide_routes(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_guide_free) gw_guide guide = guide_for(trial);
    return gw_guide_routes(&guide, &trial->reader, error);
}

static bool follow_positions(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader route = fuzz_fixture("small.route");
    GW_DEFER(gw_guide_free) gw_guide guide = guide_for(trial);
    return gw_guide_walker(&guide, &route, &trial->reader, error);
}

const char fuzz_name[] = "routes";
fuzz_parser *const fuzz_parsers[] = {answer_queries, answer_matrix, guide_routes, follow_positions, NULL};
