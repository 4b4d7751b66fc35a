#include "study.h"

#include "egress/heatmap.h"
#include "route/approach.h"
#include "route/oracle.h"

#include <string.h>

enum { ROUNDS = 400 };

static bool agree(double a, double b, double tolerance) {
    return a == b || fabs(a - b) <= tolerance;
}

static gw_xy free_point(gw_random *random, const gw_bitmap *cells) {
    for (;;) {
        const gw_point point = awkward_point(random, cells);
        if (stands_free(cells, point))
            return gw_pixel_of(point);
    }
}

/* An outline round it all makes every free cell floor. */
static gw_grid *add_all_floor(study *trial, gw_bitmap cells, double scale) {
    gw_error error;
    gw_bitmap_fill(&cells, 0, 1, 0, false);
    gw_grid *const grid = add_cells(trial, cells, scale);
    gw_polygon outline = {0};
    for (int i = 0; i < 4; i++)
        cr_assert(GW_PUSH(outline, &error, (gw_xy){(i + 1) & 2 ? cells.width : 0, i & 2 ? cells.height : 0}));
    cr_assert(GW_PUSH(grid->outlines, &error, outline));
    return grid;
}

static void add_exits(gw_grid *grid, gw_random *random, int count, bool has_doorways) {
    for (int i = 0; i < count; i++) {
        const gw_xy a = free_point(random, &grid->cells);
        const gw_xy far = free_point(random, &grid->cells);
        const gw_xy ends[] = {a, far, {a.x, far.y}, {far.x, a.y}};
        mark(grid, GW_EXIT, a, ends[has_doorways ? gw_random_below(random, 4) : 0]);
    }
}

/* Slabs, bars and specks, on a floor large enough for wedges to be trimmed. */
static gw_bitmap cluttered_cells(gw_random *random) {
    gw_error error;
    gw_grid grid = {0};
    cr_assert(gw_bitmap_create(&grid.cells, 60 + gw_random_below(random, 60),
                               60 + gw_random_below(random, 40), &error));
    for (uint32_t i = 0, count = 5 + gw_random_below(random, 40); i < count; i++) {
        const int x = (int)gw_random_below(random, (uint32_t)grid.cells.width);
        const int y = (int)gw_random_below(random, (uint32_t)grid.cells.height);
        wall(&grid, (gw_cell_box){x, y, x + 1 + (int)gw_random_below(random, i % 3 ? 4 : 25),
                                  y + 1 + (int)gw_random_below(random, i % 4 ? 4 : 25)});
    }
    return grid.cells;
}

/* What astar answers. */
static double routed(const gw_escape *escape, uint32_t floor, gw_point cell, gw_view *view) {
    gw_error error;
    const gw_grid *const grid = &escape->building->floors->items[floor].grid;
    gw_point clear = {0};
    gw_way_out way = {0};
    if (gw_approach(grid, gw_cell_centre(cell), &clear) != GW_OK)
        return NAN;
    if (!gw_escape_from(escape, floor, clear, view, &way, &error))
        cr_assert_fail();
    return way.distance + gw_distance_on(grid, gw_cell_centre(cell), clear);
}

/* With no exit lost, it also compares each cell, to one fine unit of the coarsest floor. */
static gw_egress_tally route_all(const gw_egress *egress, const gw_landmark *lost) {
    gw_error error;
    GW_DEFER(gw_escape_free) gw_escape escape = {0};
    GW_DEFER(gw_view_free) gw_view view = {0};
    gw_egress_tally tally = GW_EMPTY_TALLY;
    cr_assert(gw_escape_build(&escape, &egress->building, lost, &error));
    for (uint32_t floor = 0; floor < egress->graphs->count; floor++) {
        const gw_bitmap *const cells = &egress->floors[floor].storey.floor;
        const double pixel = gw_pixel_length(gw_egress_grid(egress, floor));
        for (int i = 0; i < cells->width * cells->height; i++) {
            const gw_point cell = {i % cells->width, i / cells->width};
            if (!gw_mask_has(cells, cell.x, cell.y))
                continue;
            const double truth = routed(&escape, floor, cell, &view);
            const double found = gw_way_from_cell(egress, floor, cell).distance;
            if (!lost && !agree(found, truth, 3e-4))
                cr_assert_fail("%d,%d: %f, not %f\n%s", cell.x, cell.y, found, truth, picture(cells));
            tally.cut_off_area += isinf(truth) ? pixel * pixel : 0;
            tally.max_distance = isinf(truth) ? tally.max_distance : fmax(tally.max_distance, truth);
        }
    }
    return tally;
}

static void check_against_routes(const gw_egress *egress) {
    for (size_t i = 0; i <= egress->exits.count; i++) {
        const gw_egress_exit *const lost = i ? &egress->exits.items[i - 1] : NULL;
        const gw_egress_tally truth = route_all(egress, lost ? lost->mark : NULL);
        const gw_egress_tally found = lost ? lost->if_lost : egress->tally;
        cr_assert(agree(found.max_distance, truth.max_distance, 3e-4));
        cr_assert(agree(found.cut_off_area, truth.cut_off_area, 1e-6));
    }
}

Test(field, an_open_floor_has_closed_forms) {
    GW_DEFER(study_free) study trial = {.limit = 4};
    mark(add_open_floor(&trial, 200, 100, 0.1), GW_EXIT, (gw_xy){0, 40}, (gw_xy){0, 60});
    const gw_egress *const egress = run_study(&trial, 0);
    cr_assert(agree(distance_at(&trial, 150, 45), 15.05, 1e-12));
    cr_assert(agree(egress->tally.max_distance, hypot(19.95, 3.95), 1e-12));
    cr_assert(agree(egress->tally.area, 200, 1e-9));
    /* Within the limit: a strip before the doorway, and a quarter disc at each jamb. */
    cr_assert(agree(egress->tally.over_limit_area, 200 - 8 - 8 * M_PI, 0.1));
}

Test(field, a_path_rounds_a_corner_at_the_clearance) {
    GW_DEFER(study_free) study trial = {0};
    gw_grid *const grid = add_open_floor(&trial, 600, 600, 0.01);
    wall(grid, (gw_cell_box){290, 0, 310, 400});
    mark(grid, GW_EXIT, (gw_xy){260, 100}, (gw_xy){260, 100});
    run_study(&trial, 30);
    /* Down one side of the wall, two quarter circles with its thickness between, and up the other. */
    const double exact = 3 + 0.3 * M_PI + 0.2 + 2.995;
    cr_assert(distance_at(&trial, 340, 100) >= exact && distance_at(&trial, 340, 100) < exact + 0.04, "%f %f",
              distance_at(&trial, 340, 100), exact);
    /* A cell against the wall joins its own side. */
    cr_assert(agree(distance_at(&trial, 310, 100), distance_at(&trial, 340, 100) + 0.295, 1e-4));
    cr_assert(agree(distance_at(&trial, 289, 100), 0.3, 1e-4));
}

Test(field, a_doorway_that_ends_at_a_pinch_serves_the_cells_above) {
    GW_DEFER(study_free) study trial = {0};
    gw_grid *const grid = add_open_floor(&trial, 4, 3, 1);
    wall(grid, (gw_cell_box){0, 0, 1, 1});
    wall(grid, (gw_cell_box){2, 1, 4, 2});
    wall(grid, (gw_cell_box){0, 2, 2, 3});
    mark(grid, GW_EXIT, (gw_xy){0, 2}, (gw_xy){4, 2});
    run_study(&trial, 0);
    cr_assert(agree(distance_at(&trial, 2, 0), 1 + sqrt(0.5), 1e-6));
}

Test(field, every_cell_matches_a_brute_force) {
    gw_random random = {1};
    for (int round = 0; round < ROUNDS / 4; round++) {
        GW_DEFER(study_free) study trial = {0};
        add_exits(add_all_floor(&trial, awkward_cells(&random, 8 * round + 1 + round % 7), 1), &random,
                  round % 5 ? 1 + round % 2 : 10, false);
        const gw_egress *const egress = run_study(&trial, 0);
        const gw_bitmap *const cells = &egress->floors[0].storey.unwalled;
        GW_DEFER(oracle_free) oracle truth = oracle_of(cells);
        for (int i = 0; i < cells->width * cells->height; i++) {
            const gw_point cell = {i % cells->width, i / cells->width};
            double best = INFINITY;
            if (!gw_mask_has(cells, cell.x, cell.y))
                continue;
            for (size_t exit = 0; exit < egress->exits.count; exit++)
                best = fmin(best, shortest_length(&truth, gw_cell_centre(cell),
                                                  gw_snap(egress->exits.items[exit].mark->a)));
            if (!agree(distance_at(&trial, cell.x, cell.y), best, 1e-9))
                cr_assert_fail("round %d, %d,%d:\n%s", round, cell.x, cell.y, picture(cells));
        }
    }
}

Test(field, awkward_floors_match_the_router_with_any_exit_lost) {
    gw_random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        GW_DEFER(study_free) study trial = {0};
        for (int floor = 0; floor <= round % MOST_FLOORS; floor++) {
            gw_grid *const grid = add_all_floor(&trial, awkward_cells(&random, round + floor), 1 + floor);
            const gw_xy landing = free_point(&random, &grid->cells);
            mark(grid, floor == 2 && round % 2 ? GW_LIFT : GW_STAIRS, landing, landing);
            add_exits(grid, &random, floor ? round / 3 % 2 : 2 + 9 * (round % 64 == 1), true);
        }
        check_against_routes(run_study(&trial, 0));
    }
}

Test(field, cluttered_floors_match_the_router_with_any_exit_lost) {
    gw_random random = {3};
    for (int round = 0; round < ROUNDS / 20; round++) {
        GW_DEFER(study_free) study trial = {0};
        add_exits(add_all_floor(&trial, cluttered_cells(&random), 1), &random, 1 + round % 3, true);
        check_against_routes(run_study(&trial, 0));
    }
}

/* Where two clear points are about as near, the field and the router may join different ones. */
Test(field, covered_cells_join_as_the_router_does) {
    gw_random random = {4};
    int covered = 0;
    int apart = 0;
    for (int round = 0; round < ROUNDS / 40; round++) {
        GW_DEFER(study_free) study trial = {0};
        GW_DEFER(gw_view_free) gw_view view = {0};
        mark(add_all_floor(&trial, cluttered_cells(&random), 0.1), GW_EXIT, (gw_xy){0, 0}, (gw_xy){60, 60});
        const gw_egress *const egress = run_study(&trial, 3);
        const gw_grid *const grid = gw_egress_grid(egress, 0);
        for (int i = 0; i < grid->cells.width * grid->cells.height; i++) {
            const gw_point cell = {i % grid->cells.width, i / grid->cells.width};
            const double truth =
                is_floor(&trial, cell.x, cell.y) ? routed(&egress->escape, 0, cell, &view) : NAN;
            const bool is_clear = gw_mask_has(&grid->cells, cell.x, cell.y);
            if (isnan(truth))
                continue;
            const double found = gw_way_from_cell(egress, 0, cell).distance;
            if (is_clear && !agree(found, truth, 3e-4))
                cr_assert_fail("round %d, %d,%d: %f, not %f", round, cell.x, cell.y, found, truth);
            covered += !is_clear;
            apart += !agree(found, truth, 0.01);
        }
    }
    cr_assert(apart < covered / 25, "%d of %d", apart, covered);
}

Test(field, the_heat_map_reads_back_and_keeps_the_limit) {
    gw_error error;
    GW_DEFER(study_free) study trial = {.limit = 7.05};
    gw_grid *const grid = add_open_floor(&trial, 100, 60, 0.1);
    room(grid, (gw_cell_box){40, 35, 60, 55}, 2);
    mark(grid, GW_EXIT, (gw_xy){0, 10}, (gw_xy){0, 20});
    GW_DEFER(gw_field_file_free) gw_field_file made = {0};
    GW_DEFER(gw_field_file_free) gw_field_file file = {0};
    GW_DEFER(gw_writer_free) gw_writer bytes = {0};
    GW_DEFER(gw_reader_close) gw_reader whole = {0};
    GW_DEFER(gw_reader_close) gw_reader part = {0};
    cr_assert(gw_make_heat_map(&made, run_study(&trial, 0), &error));
    gw_field_file_write(&made, &bytes);
    cr_assert(gw_reader_from_memory(&whole, "field", bytes.bytes, bytes.size, &error) &&
              gw_field_file_read(&file, &whole, &error));
    const uint16_t *const samples = file.floors.items[0].samples;
    cr_assert_eq(samples[15 * 100 + 70], file.limit_level);
    cr_assert_gt(samples[15 * 100 + 71], file.limit_level);
    cr_assert(agree(samples[15 * 100 + 30] * file.quantum, 3.05, file.quantum));
    cr_assert_eq(samples[45 * 100 + 50], GW_FIELD_CUT_OFF);
    cr_assert_eq(samples[35 * 100 + 50], GW_FIELD_WALL);
    cr_assert_eq(file.worst_path.count, trial.egress.worst_path.count);
    gw_field_file_free(&file);
    cr_assert(gw_reader_from_memory(&part, "field", bytes.bytes, bytes.size - 4, &error));
    cr_assert(!gw_field_file_read(&file, &part, &error) && strstr(error.cause, "cut short"));
}
