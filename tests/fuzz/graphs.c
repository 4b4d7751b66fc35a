/* Graphs, with a query by each method, and egress's fields. */
#include "fuzz/harness/target.h"

#include "egress/fieldfile.h"
#include "route/desk.h"
#include "route/graphfile.h"

static bool route_on_graph(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_graphs_free) gw_graphs floors = {0};
    if (!gw_graphs_read(&floors, &trial->reader, error))
        return false;
    gw_put_graphs(&trial->saved, &floors);
    for (int method = GW_BY_GRID; method <= GW_BY_INDEX; method++) {
        GW_DEFER(gw_desk_close) gw_desk desk = {0};
        const gw_desk_options options = {
            .tool = "fuzz", .method = (gw_method)method, .batch = fuzz_batch(trial)};
        if (!gw_desk_open(&desk, &floors, &options, error) || !gw_desk_answer_one(&desk, "0,0", "4,3", error))
            return false;
    }
    return true;
}

static bool read_field(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_field_file_free) gw_field_file field = {0};
    if (!gw_field_file_read(&field, &trial->reader, error))
        return false;
    gw_field_file_write(&field, &trial->saved);
    return true;
}

const char fuzz_name[] = "graph";
fuzz_parser *const fuzz_parsers[] = {route_on_graph, read_field, NULL};
