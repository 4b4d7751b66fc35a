/* Marks and hazards, laid on a small building. */
#include "fuzz/harness/target.h"

#include "grid/gridfile.h"
#include "plan/marks.h"
#include "route/graphfile.h"
#include "route/hazard.h"

static bool apply_marks(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_marks_free) gw_marks marks = {0};
    GW_DEFER(gw_grids_free) gw_grids floors = {0};
    if (!gw_marks_read(&marks, &trial->reader, error))
        return false;
    GW_DEFER(gw_reader_close) gw_reader grid = fuzz_fixture("small.pbm");
    fuzz_require(gw_grids_read(&floors, &grid, error), grid.name, error);
    return gw_marks_set_scales(&marks, &floors, error) && gw_marks_apply(&marks, 1, floors.items, error);
}

static bool apply_hazards(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader graph = fuzz_fixture("small.graph");
    GW_DEFER(gw_graphs_free) gw_graphs floors = {0};
    GW_DEFER(gw_hazards_free) gw_hazards hazards = {.floors = &floors};
    fuzz_require(gw_graphs_read(&floors, &graph, error), graph.name, error);
    return gw_hazards_read(&hazards, &trial->reader, error) && gw_hazards_apply(&hazards, 1, error);
}

const char fuzz_name[] = "marks";
fuzz_parser *const fuzz_parsers[] = {apply_marks, apply_hazards, NULL};
