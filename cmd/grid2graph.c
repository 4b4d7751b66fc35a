#include "common/tool.h"
#include "grid/gridfile.h"
#include "route/building.h"
#include "route/graphfile.h"

static const gw_tool TOOL = {
    .name = "grid2graph",
    .summary = "turn a grid into a corner-node graph",
    .operands = "[GRID...]",
    .most_operands = -1,
    .description =
        "Finds the corners at which a shortest path can turn, and joins those that see each other along "
        "a line that such a path can use. GRID comes from plan2grid, or is a Moving AI map.\n"
        "Several grids are the floors of one building, lowest first, joined where their marks give stairs or "
        "a lift the same name.\n"
        "The graph holds all that astar needs. The other tables list its nodes and edges, count them, "
        "or give them to Graphviz.",
    .options =
        (const gw_option[]){
            GW_OPTION_TABLE("graph|nodes|edges|dot|summary"), GW_OPTION_OUTPUT, GW_OPTION_THREADS, {0}},
    .example = "plan2grid samples/plans/office.png | grid2graph -t summary",
};

static bool run(gw_call *call, gw_error *error) {
    static void (*const writers[])(gw_writer *, const gw_graphs *) = {
        gw_put_graphs, gw_put_node_table, gw_put_edge_table, gw_put_dot, gw_put_graph_summary};
    GW_DEFER(gw_grids_free) gw_grids grids = {0};
    for (int i = 0; i < GW_MAX(call->operand_count, 1); i++)
        if (!GW_READ_INPUT(call, gw_operand(call, i), gw_grids_read, &grids, error))
            return false;
    GW_DEFER(gw_graphs_free) gw_graphs graphs = {0};
    if (!gw_graphs_build(&graphs, &grids, call->threads, error) || !gw_floors_check(&graphs, error))
        return false;
    writers[gw_option_choice(call, 't')](&call->out, &graphs);
    return true;
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
