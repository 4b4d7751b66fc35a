/* Buildings for the tests of egress: drawn in boxes, and then studied. */
#ifndef GW_TESTS_STUDY_H
#define GW_TESTS_STUDY_H

#include "egress/egress.h"

#include <criterion/criterion.h>

enum { MOST_FLOORS = 3 };

typedef struct {
    gw_grids grids; /* until it is run */
    gw_graphs graphs;
    gw_bitmap hazards[MOST_FLOORS];
    double clearances[MOST_FLOORS];
    double limit; /* 0 for none */
    gw_egress egress;
} study;

void study_free(study *trial);

/* Takes the cells over. The floor lasts until the next is added. */
gw_grid *add_cells(study *trial, gw_bitmap cells, double metres_per_pixel);
gw_grid *add_open_floor(study *trial, int width, int height, double metres_per_pixel);

void wall(gw_grid *grid, gw_cell_box box);
void carve(gw_grid *grid, gw_cell_box box);
/* Walls of that thickness, just inside the box. */
void room(gw_grid *grid, gw_cell_box box, int thickness);
void mark(gw_grid *grid, gw_landmark_kind kind, gw_xy a, gw_xy b);

/* The clearance is in pixels. */
const gw_egress *run_study(study *trial, double clearance);

/* Of the first floor. */
bool is_floor(const study *trial, int x, int y);
double distance_at(const study *trial, int x, int y);
const gw_envelope *envelope_of(const study *trial);

#endif
