#include "study.h"

#include "egress/findings.h"
#include "grid/shape.h"

static const double SCALES[] = {0.1, 0};

static void exit_at(gw_grid *grid, double x, double y) {
    mark(grid, GW_EXIT, (gw_xy){x, y}, (gw_xy){x, y});
}

static void outline(gw_grid *grid, const gw_xy *corners, size_t count) {
    gw_error error;
    gw_polygon polygon = {0};
    for (size_t i = 0; i < count; i++)
        cr_assert(GW_PUSH(polygon, &error, corners[i]));
    cr_assert(GW_PUSH(grid->outlines, &error, polygon));
}

/* Two wings, 60 wide and 150 long, round a court that opens upwards; a door in each wing faces the court.
   The way out is a gap in the left wing's outer wall, near its top. */
static gw_grid *add_u(study *trial, int margin, int thickness, double scale) {
    const int m = margin;
    const int t = thickness;
    gw_grid *const grid = add_open_floor(trial, 200 + 2 * m, 150 + 2 * m, scale);
    room(grid, (gw_cell_box){m, m, m + 200, m + 150}, t);
    wall(grid, (gw_cell_box){m + 60 - t, m, m + 140 + t, m + 100 + t});
    carve(grid, (gw_cell_box){m + 60, m, m + 140, m + 100});
    carve(grid, (gw_cell_box){m + 60 - t, m + 20, m + 140 + t, m + 30});
    carve(grid, (gw_cell_box){m, m + 20, m + t, m + 30});
    return grid;
}

static void check_u(int margin, int thickness, double scale, double offset, double clearance) {
    GW_DEFER(study_free) study trial = {0};
    const int m = margin;
    const double x = fmax(m + offset, 0);
    gw_grid *const grid = add_u(&trial, m, thickness, scale);
    mark(grid, GW_EXIT, (gw_xy){x, m + (thickness == 2 ? 25 : 20)},
         (gw_xy){x, m + (thickness == 2 ? 25 : 30)});
    const gw_egress *const egress = run_study(&trial, clearance);
    const double pixels = distance_at(&trial, m + 170, m + 25) / (scale > 0 ? scale : 1);
    cr_assert(pixels > 245 && pixels < 300, "%d %d %g %g %g: %f", m, thickness, scale, offset, clearance,
              pixels);
    cr_assert_eq(envelope_of(&trial)->shut.count, 2);
    cr_assert_float_eq(gw_apart(envelope_of(&trial)->shut.items[0].a, envelope_of(&trial)->shut.items[0].b),
                       10, 1e-9);
    cr_assert(!is_floor(&trial, m + 100, m + 50) && !is_floor(&trial, m + 60, m + 99) &&
              !is_floor(&trial, m - 1, m + 25));
    cr_assert_eq(egress->tally.cut_off_area, 0);
}

Test(floor, no_path_crosses_a_court_wherever_the_exit_is_marked) {
    const int margins[] = {0, 3, 30};
    const double offsets[] = {-6, 0, 1, 8};
    for (int i = 0; i < 3 * 3 * 2 * 4 * 2; i++)
        check_u(margins[i % 3], 1 + i / 3 % 3, SCALES[i / 9 % 2], offsets[i / 18 % 4], i < 72 ? 0 : 3);
}

Test(floor, an_exit_outside_its_door_is_measured_to_its_mark) {
    GW_DEFER(study_free) study trial = {0};
    exit_at(add_u(&trial, 30, 2, 0.1), 20, 55.5);
    run_study(&trial, 3);
    cr_assert_float_eq(distance_at(&trial, 70, 55), 5.05, 1e-9);
}

Test(floor, an_outline_decides_even_if_it_is_loose) {
    for (int slack = -1; slack <= 4; slack++) {
        GW_DEFER(study_free) study trial = {0};
        gw_grid *const grid = add_u(&trial, 30, 2, 0.1);
        const double s = slack;
        outline(grid,
                (gw_xy[]){{30 - s, 30 - s},
                          {90 + s, 30 - s},
                          {90 + s, 130 - s},
                          {170 - s, 130 - s},
                          {170 - s, 30 - s},
                          {230 + s, 30 - s},
                          {230 + s, 180 + s},
                          {30 - s, 180 + s}},
                8);
        exit_at(grid, 31, 55);
        run_study(&trial, 0);
        cr_assert_eq(trial.egress.tally.cut_off_area, 0);
        cr_assert_eq(envelope_of(&trial)->shut.count, 2);
        cr_assert(distance_at(&trial, 200, 55) > 25 && !is_floor(&trial, 29, 100));
    }
}

Test(floor, an_outline_may_take_in_a_covered_court) {
    GW_DEFER(study_free) study trial = {0};
    gw_grid *const grid = add_u(&trial, 30, 2, 0.1);
    outline(grid, (gw_xy[]){{30, 30}, {230, 30}, {230, 180}, {30, 180}}, 4);
    exit_at(grid, 31, 55.5);
    run_study(&trial, 0);
    cr_assert_float_eq(distance_at(&trial, 200, 55), 16.95, 1e-9);
    cr_assert(is_floor(&trial, 90, 30));
}

Test(floor, the_border_may_be_the_outer_wall) {
    for (int i = 0; i < 6; i++) {
        GW_DEFER(study_free) study trial = {0};
        gw_grid *const grid = add_open_floor(&trial, 300, 200, SCALES[i % 2]);
        wall(grid, (gw_cell_box){150, 0, 152, 200});
        carve(grid, (gw_cell_box){150, 20, 152, 30});
        room(grid, (gw_cell_box){40, 60, 120, 140}, 2);
        carve(grid, (gw_cell_box){60, 60, 70, 62});
        exit_at(grid, (double[]){0, 20, 80}[i / 2], 100);
        const double free_cells = (double)gw_bitmap_count_free(&grid->cells);
        const double area = run_study(&trial, 0)->tally.area;
        cr_assert_float_eq(area, free_cells * (i % 2 ? 1 : 0.01), 1e-6);
        cr_assert_eq(envelope_of(&trial)->kind, GW_BY_BORDER);
    }
}

Test(floor, an_open_plan_round_one_room_is_all_floor) {
    const gw_xy exits[][2] = {{{0, 20}, {0, 120}}, {{170, 20}, {170, 120}}, {{0, 65}, {0, 65}}};
    for (int i = 0; i < 6; i++) {
        GW_DEFER(study_free) study trial = {0};
        gw_grid *const grid = add_open_floor(&trial, 200, 150, SCALES[i % 2]);
        room(grid, (gw_cell_box){15, 30, 95, 110}, 2);
        if (i / 2 == 2)
            carve(grid, (gw_cell_box){15, 60, 17, 70});
        mark(grid, GW_EXIT, exits[i / 2][0], exits[i / 2][1]);
        const gw_egress *const egress = run_study(&trial, 0);
        cr_assert(is_floor(&trial, 199, 149), "case %d", i);
        cr_assert_eq(egress->tally.cut_off_area > 0, i / 2 < 2);
    }
}

Test(floor, no_path_crosses_an_inner_corner_between_two_doors) {
    GW_DEFER(study_free) study trial = {0};
    gw_grid *const grid = add_open_floor(&trial, 500, 500, 0.05);
    room(grid, (gw_cell_box){40, 40, 460, 460}, 4);
    wall(grid, (gw_cell_box){246, 40, 460, 254});
    carve(grid, (gw_cell_box){250, 40, 460, 250});
    wall(grid, (gw_cell_box){100, 250, 250, 254});
    carve(grid, (gw_cell_box){246, 226, 250, 244});
    carve(grid, (gw_cell_box){256, 250, 274, 254});
    exit_at(grid, 300, 300);
    run_study(&trial, 0);
    cr_assert_eq(envelope_of(&trial)->shut.count, 2);
    cr_assert_gt(distance_at(&trial, 240, 235), 17);
}

Test(floor, a_hall_behind_a_wide_gate_is_indoors) {
    for (int width = 20; width <= 60; width += 5) {
        GW_DEFER(study_free) study trial = {0};
        gw_grid *const grid = add_open_floor(&trial, 300, 240, 0.1);
        room(grid, (gw_cell_box){40, 40, 260, 200}, 3);
        carve(grid, (gw_cell_box){100, 40, 100 + width, 43});
        carve(grid, (gw_cell_box){100, 197, 200, 200});
        mark(grid, GW_EXIT, (gw_xy){100, 199}, (gw_xy){200, 199});
        run_study(&trial, 3);
        cr_assert_eq(envelope_of(&trial)->shut.count, 1);
        cr_assert(is_floor(&trial, 100 + width / 2, 43) && !is_floor(&trial, 100 + width / 2, 39));
        cr_assert_float_eq(distance_at(&trial, 150, 100), 9.85, 1e-9);
    }
}

Test(floor, a_turned_building_keeps_its_inside) {
    for (int degrees = 5; degrees < 90; degrees += 10) {
        GW_DEFER(study_free) study trial = {0};
        gw_grid *const grid = add_open_floor(&trial, 400, 400, 0.05);
        const gw_xy turn = {cos(degrees * M_PI / 180), sin(degrees * M_PI / 180)};
        const gw_xy plan[] = {{10, -100}, {120, -100}, {120, 100},   {10, 100},
                              {-10, 100}, {-120, 100}, {-120, -100}, {-10, -100}};
        gw_xy at[8];
        for (int i = 0; i < 8; i++)
            at[i] = (gw_xy){200 + plan[i].x * turn.x - plan[i].y * turn.y,
                            200 + plan[i].x * turn.y + plan[i].y * turn.x};
        for (int i = 0; i < 7; i++)
            if (i != 3)
                gw_paint_stroke((gw_brush){&grid->cells, true, GW_TOUCHED_CELLS}, at[i], at[i + 1], 4);
        mark(grid, GW_EXIT, at[3], at[4]);
        const gw_egress *const egress = run_study(&trial, 6);
        cr_assert_float_eq(egress->tally.area, 11.75 * 9.75, 0.6, "%d: %f", degrees, egress->tally.area);
        cr_assert_eq(egress->tally.cut_off_area, 0);
        cr_assert_eq(envelope_of(&trial)->shut.count, 1);
    }
}

Test(floor, hollow_walls_are_no_floor_but_a_sealed_cupboard_is) {
    for (int i = 0; i < 4; i++) {
        GW_DEFER(study_free) study trial = {0};
        gw_grid *const grid = add_open_floor(&trial, 300, 200, i < 3 ? 0.05 : 0);
        room(grid, (gw_cell_box){10, 10, 290, 190}, 1);
        room(grid, (gw_cell_box){19, 19, 281, 181}, 1);
        room(grid, (gw_cell_box){100, 100, 118, 118}, 1);
        if (i == 2)
            carve(grid, (gw_cell_box){200, 19, 203, 20});
        mark(grid, GW_EXIT, (gw_xy){22, 50}, (gw_xy){22, 68});
        const gw_egress *const egress = run_study(&trial, i ? 0 : 6);
        cr_assert(!is_floor(&trial, 15, 100) && !is_floor(&trial, 285, 185) &&
                  is_floor(&trial, 280 - 1, 180 - 1));
        cr_assert_float_eq(egress->tally.cut_off_area, i < 3 ? 0.64 : 256, 1e-9);
    }
}

Test(floor, a_room_with_only_an_outside_door_is_cut_off) {
    gw_error error;
    GW_DEFER(study_free) study trial = {0};
    gw_grid *const grid = add_u(&trial, 30, 2, 0.1);
    room(grid, (gw_cell_box){206, 156, 230, 180}, 2);
    carve(grid, (gw_cell_box){228, 162, 230, 171});
    exit_at(grid, 31, 55);
    GW_SCOPED gw_pockets pockets = {0};
    cr_assert(gw_list_pockets(run_study(&trial, 3), &pockets, &error) && pockets.count == 1);
    cr_assert_float_eq(pockets.items[0].area, 4.18, 1e-9);
}

Test(floor, a_hazard_is_no_floor_but_what_it_cuts_off_is) {
    gw_error error;
    GW_DEFER(study_free) study trial = {0};
    gw_grid *const grid = add_open_floor(&trial, 200, 50, 0.1);
    exit_at(grid, 0, 25);
    exit_at(grid, 110, 25);
    cr_assert(gw_bitmap_create(&trial.hazards[0], 200, 50, &error));
    gw_paint_rectangle((gw_brush){&trial.hazards[0], true, GW_CENTRED_CELLS}, (gw_xy){100, 0},
                       (gw_xy){120, 50});
    const gw_egress *const egress = run_study(&trial, 3);
    cr_assert_float_eq(egress->tally.area, 90, 1e-9);
    cr_assert_float_eq(egress->tally.cut_off_area, 40, 1e-9);
    cr_assert_eq(egress->exits.items[1].state, GW_EXIT_IN_HAZARD);
}

Test(floor, exits_that_nobody_can_use_are_named) {
    GW_DEFER(study_free) study trial = {0};
    gw_grid *const grid = add_u(&trial, 40, 2, 0.1);
    carve(grid, (gw_cell_box){100, 188, 105, 190});
    exit_at(grid, 41, 65);
    exit_at(grid, 102.5, 189);
    exit_at(grid, 239, 150);
    exit_at(grid, 270, 220);
    const gw_egress_exit *const exits = run_study(&trial, 3)->exits.items;
    const gw_exit_state states[] = {GW_EXIT_USABLE, GW_EXIT_TOO_NARROW, GW_EXIT_IN_WALL, GW_EXIT_OUTSIDE};
    for (int i = 0; i < 4; i++) {
        cr_assert_eq(exits[i].state, states[i], "exit %d", i);
        cr_assert_eq(exits[i].catchment.area > 0, i == 0);
    }
}

Test(floor, stairs_lead_out_and_lifts_do_not) {
    for (gw_landmark_kind kind = GW_STAIRS; kind <= GW_LIFT; kind++) {
        GW_DEFER(study_free) study trial = {0};
        gw_grid *const ground = add_open_floor(&trial, 100, 100, 0.1);
        exit_at(ground, 10, 10);
        mark(ground, kind, (gw_xy){40, 50}, (gw_xy){40, 50});
        mark(add_open_floor(&trial, 50, 50, 0.2), kind, (gw_xy){9.5, 19.5}, (gw_xy){9.5, 19.5});
        const gw_egress *const egress = run_study(&trial, 0);
        cr_assert_float_eq(egress->tally.cut_off_area, kind == GW_LIFT ? 100 : 0, 1e-9);
        cr_assert_float_eq(egress->tally.max_distance, kind == GW_LIFT ? hypot(8.95, 8.95) : 5 + 5 + 10,
                           1e-9);
    }
}
