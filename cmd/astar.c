#include "base/path.h"
#include "common/building.h"
#include "common/progress.h"
#include "route/matrix.h"

#include <string.h>

static const gw_option OPTIONS[] = {
    {.letter = 'g',
     .argument = "GRAPH",
     .is_input = true,
     .help = "read the graph from this file, and queries from standard input"},
    {.letter = 'q', .argument = "QUERIES", .is_input = true, .help = "read the queries from this file"},
    {.letter = 'a', .argument = "METHOD", .help = "how to answer", .choices = "auto|grid|graph|index"},
    {.letter = 'w', .help = "take and give coordinates in the world frame, in metres"},
    GW_OPTION_LINKS,
    GW_OPTION_HAZARD,
    GW_OPTION_HAZARD_FILE,
    GW_OPTION_TABLE("routes|lengths|matrix|geojson|stats|summary"),
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    GW_OPTION_SLICE,
    {0},
};

static const gw_tool TOOL = {
    .name = "astar",
    .summary = "answer shortest-route queries exactly",
    .operands = "[FROM TO]",
    .most_operands = 2,
    .description =
        "Prints a row for each query: from, to, status, length and path. A query is x0 y0 x1 y1, a row of a "
        "Moving AI .scen file, or two ends. "
        "An end is x,y, FLOOR:x,y or a marked place; the goal 'exit' is the nearest exit. Without -g, the "
        "graph is standard input.\n"
        "The methods graph (A*) and index give the true shortest path at any angle; auto searches until an "
        "index "
        "pays, and then builds it. The method grid is the 8-connected baseline, whose paths are longer.\n"
        "The status is ok, unreachable or blocked (exit status 1), or invalid (2).",
    .options = OPTIONS,
    .example = "plan2grid samples/plans/office.png | grid2graph | astar 120,80 910,430",
};

static bool check_sources(const gw_call *call, gw_error *error) {
    const char *const queries = gw_option_text(call, 'q');
    if (call->operand_count == 1)
        return GW_FAIL(error, "give both FROM and TO; a graph goes after -g, and a file of queries after -q");
    if (call->operand_count == 2)
        return !queries || GW_FAIL(error, "give either FROM and TO, or -q");
    return !gw_is_standard_stream(gw_option_text(call, 'g')) || !gw_is_standard_stream(queries) ||
           GW_FAIL(error,
                   "no queries; give FROM and TO, or -q QUERIES, or -g GRAPH with queries on standard input");
}

static bool answer(const gw_call *call, gw_desk *desk, gw_reader *queries, gw_error *error) {
    if (call->operand_count)
        return gw_desk_answer_one(desk, call->operands[0], call->operands[1], error);
    return desk->options.report == GW_MATRIX ? gw_desk_answer_matrix(desk, queries, error)
                                             : gw_desk_answer_stream(desk, queries, error);
}

static bool run(gw_call *call, gw_error *error) {
    GW_DEFER(gw_progress_end) gw_progress progress = {0};
    const gw_desk_options options = {.tool = TOOL.name,
                                     .method = (gw_method)gw_option_choice(call, 'a'),
                                     .report = (gw_report_kind)gw_option_choice(call, 't'),
                                     .links = (gw_link_choice)gw_option_choice(call, 'u'),
                                     .is_world = gw_option_text(call, 'w') != NULL,
                                     .batch = gw_call_batch(call, &progress)};
    GW_DEFER(gw_reader_close) gw_reader queries = {0};
    GW_DEFER(gw_graphs_free) gw_graphs floors = {0};
    GW_DEFER(gw_desk_close) gw_desk desk = {0};
    if (!check_sources(call, error) ||
        (!call->operand_count && !gw_open_typed_input(call, gw_option_text(call, 'q'), &queries, error)) ||
        !gw_read_floors(call, gw_option_text(call, 'g'), &floors, error) ||
        !gw_desk_open(&desk, &floors, &options, error) || !answer(call, &desk, &queries, error))
        return false;
    call->status = gw_desk_status(&desk);
    return true;
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
