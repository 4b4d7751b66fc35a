#include "study.h"

void study_free(study *trial) {
    gw_egress_free(&trial->egress);
    gw_graphs_free(&trial->graphs);
    gw_grids_free(&trial->grids);
    for (int i = 0; i < MOST_FLOORS; i++)
        gw_bitmap_free(&trial->hazards[i]);
}

gw_grid *add_cells(study *trial, gw_bitmap cells, double metres_per_pixel) {
    gw_error error;
    cr_assert(
        GW_PUSH(trial->grids, &error, (gw_grid){.cells = cells, .frame.metres_per_pixel = metres_per_pixel}));
    return &trial->grids.items[trial->grids.count - 1];
}

gw_grid *add_open_floor(study *trial, int width, int height, double metres_per_pixel) {
    gw_error error;
    gw_bitmap cells = {0};
    cr_assert(gw_bitmap_create(&cells, width, height, &error));
    return add_cells(trial, cells, metres_per_pixel);
}

void wall(gw_grid *grid, gw_cell_box box) {
    for (int y = box.y0; y < box.y1; y++)
        gw_bitmap_fill(&grid->cells, box.x0, box.x1, y, true);
}

void carve(gw_grid *grid, gw_cell_box box) {
    gw_mask_add_box(&grid->cells, box);
}

void room(gw_grid *grid, gw_cell_box box, int thickness) {
    wall(grid, box);
    carve(grid,
          (gw_cell_box){box.x0 + thickness, box.y0 + thickness, box.x1 - thickness, box.y1 - thickness});
}

void mark(gw_grid *grid, gw_landmark_kind kind, gw_xy a, gw_xy b) {
    gw_error error;
    char name[] = {(char)('A' + kind), (char)('a' + (kind == GW_EXIT ? grid->landmarks.count : 0)), '\0'};
    cr_assert(GW_PUSH(grid->landmarks, &error,
                      (gw_landmark){kind, gw_copy_text(name, &error), a, b, 5, GW_BOTH_WAYS}));
}

const gw_egress *run_study(study *trial, double clearance) {
    gw_error error;
    for (int i = 0; i < MOST_FLOORS; i++)
        trial->clearances[i] = clearance;
    const gw_egress_options options = {trial->clearances, trial->hazards,
                                       trial->limit > 0 ? trial->limit : -1, true, 2};
    cr_assert(gw_graphs_build(&trial->graphs, &trial->grids, 1, &error) &&
                  gw_floors_check(&trial->graphs, &error) &&
                  gw_egress_build(&trial->egress, &trial->graphs, &options, &error),
              "%s", error.cause);
    return &trial->egress;
}

bool is_floor(const study *trial, int x, int y) {
    return gw_mask_has(&trial->egress.floors[0].storey.floor, x, y);
}

double distance_at(const study *trial, int x, int y) {
    cr_assert(is_floor(trial, x, y), "%d,%d is not floor", x, y);
    return gw_way_from_cell(&trial->egress, 0, (gw_point){x, y}).distance;
}

const gw_envelope *envelope_of(const study *trial) {
    return &trial->egress.floors[0].storey.envelope;
}
