#include "figures/planfigure.h"

#include "base/random.h"
#include "figures/plankey.h"
#include "image/image.h"
#include "route/graphfile.h"
#include "support/text.h"

/* It is drawn 100 times larger. */
static const char MAP[] = "type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....\n";
static const char ROUTE[] =
    "from\tto\tstatus\tlength\tpath\n0.5,0.5\t3.5,2.5\tok\t5\t0.5,0.5 3.5,0.5 3.5,2.5\n";

static gw_error error;
static gw_plan_figure figure;
static gw_image picture;

static void release(void) {
    gw_plan_figure_free(&figure);
    gw_image_free(&picture);
}

TestSuite(planfigure, .fini = release);

static bool read_text(const char *text) {
    GW_DEFER(gw_reader_close) gw_reader reader = reader_of_text(text);
    figure.style.framing.width = 400;
    return gw_plan_figure_read_any(&figure, &reader, &error);
}

static void draw(const char *layers) {
    GW_DEFER(gw_writer_free) gw_writer out = {0};
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    figure.style.has_layers = true;
    cr_assert(gw_parse_layers(layers, &figure.style.layers, &error));
    cr_assert(gw_plan_figure_write(&figure, &out, &error), "%s", error.cause);
    cr_assert(gw_reader_from_memory(&reader, "picture", out.bytes, out.size, &error));
    cr_assert(gw_image_read(&picture, &reader, GW_RGB, &error));
}

static gw_colour pixel(int x, int y) {
    const uint8_t *const at = picture.pixels + ((ptrdiff_t)y * picture.width + x) * GW_RGB;
    return gw_colour_fade((gw_colour)(at[0] << 16 | at[1] << 8 | at[2]), 1);
}

Test(planfigure, walls_and_routes_lie_where_they_belong) {
    cr_assert(read_text(MAP) && read_text(ROUTE));
    draw("none");
    cr_assert(picture.width == 400 && picture.height == 300);
    cr_assert(pixel(100, 100) == GW_INK && pixel(199, 199) == GW_INK);
    cr_assert(pixel(99, 100) == GW_PAPER && pixel(200, 199) == GW_PAPER && pixel(150, 200) == GW_PAPER);
    cr_assert(pixel(200, 50) == gw_series_colour(0) && pixel(350, 150) == gw_series_colour(0));
    cr_assert_eq(pixel(50, 50), GW_PAPER, "the start is a ring");
    cr_assert_eq(pixel(350, 250), gw_series_colour(0));
}

Test(planfigure, a_crop_moves_and_enlarges) {
    figure.style.framing.crop = (gw_box){1, 0, 2, 2};
    cr_assert(read_text(MAP) && read_text(ROUTE));
    draw("none");
    cr_assert(picture.height == 400 && pixel(0, 200) == GW_INK && pixel(200, 200) == GW_PAPER);
    cr_assert_eq(pixel(300, 100), gw_series_colour(0));
}

Test(planfigure, world_paths_go_through_the_frame) {
    static const char WORLD[] = "status\tpath_m\nok\t9,21 9,27\n";
    cr_assert(read_text(MAP));
    cr_assert_not(read_text(WORLD));
    assert_contains(error.cause, "in metres");
    /* A quarter turn lays the bottom row along the world's y. */
    figure.panels.items->plan.frame =
        (gw_frame){.metres_per_pixel = 2, .origin = {10, 20}, .sin_yaw = 1, .versine_yaw = 1};
    cr_assert(read_text(WORLD), "%s", error.cause);
    draw("none");
    cr_assert(pixel(200, 250) == gw_series_colour(0) && pixel(200, 50) == GW_PAPER);
}

Test(planfigure, the_scale_bar_follows_from_lengths_in_metres) {
    cr_assert(read_text(MAP) && read_text("status\tlength_m\tpath\nok\t6\t0,0 3,0\n"));
    draw("scale");
    int longest = 0;
    for (int y = 300; y < picture.height; y++)
        for (int x = 0, run = 0; x < picture.width; x++) {
            run = pixel(x, y) == GW_INK ? run + 1 : 0;
            longest = GW_MAX(longest, run);
        }
    cr_assert_eq(longest, 100, "a bar of 2 m is one cell long, not %d pixels", longest);
}

Test(planfigure, a_failed_query_has_crosses_and_no_route) {
    cr_assert(read_text(MAP));
    cr_assert(read_text("from\tto\tstatus\tpath\n2.5,0.5\t1e300,0\tblocked\n?\t?\tinvalid\n"));
    draw("none");
    cr_assert(figure.panels.items->routes.found.traces.count == 0 &&
              figure.panels.items->routes.rows[GW_ROW_INVALID] == 1);
    cr_assert_eq(pixel((picture.width - 400) / 2 + 250, 50), GW_ALARM);
    cr_assert_gt(picture.height, 300, "the caption counts them");
}

Test(planfigure, many_routes_become_traffic_and_are_not_kept) {
    GW_DEFER(gw_writer_free) gw_writer table = {0};
    gw_put(&table, "status\tpath\nok\t0,2.5 4,2.5\n");
    for (int i = 0; i < 1000; i++)
        gw_put(&table, "ok\t0,0.5 4,0.5\n");
    cr_assert(read_text(MAP) && read_text(gw_writer_text(&table)));
    cr_assert_eq(figure.panels.items->routes.found.points.count, 0);
    cr_assert_eq(figure.panels.items->routes.traffic.counts[50 * 400 + 200], 1000);
    draw("none");
    cr_assert_eq(pixel(200, 250), gw_ramp_colour(0));
    cr_assert_lt(pixel(200, 50) >> 8 & 0xff, 32, "the busiest line is darkest");
}

Test(planfigure, a_graph_shows_its_corners) {
    GW_DEFER(gw_grid_free) gw_grid grid = {0};
    GW_DEFER(gw_writer_free) gw_writer file = {0};
    GW_DEFER(gw_graph_free) gw_graph graph = {0};
    cr_assert(gw_bitmap_create(&grid.cells, 4, 3, &error));
    gw_bitmap_fill(&grid.cells, 1, 2, 1, true);
    cr_assert(gw_graph_build(&graph, &grid, 1, &error));
    gw_put_graphs(&file, &(gw_graphs){&graph, 1, 1});
    cr_assert(read_text(gw_writer_text(&file)), "%s", error.cause);
    draw("corners");
    cr_assert(pixel(100, 100) == pixel(200, 200) && pixel(200, 200) != GW_INK && pixel(200, 200) != GW_PAPER);
    cr_assert_eq(pixel(300, 200), GW_PAPER);
}

Test(planfigure, a_route_from_another_plan_is_refused) {
    cr_assert(read_text(MAP));
    cr_assert_not(read_text("status\tpath\nok\t0,0 5,1\n"));
    assert_contains(error.cause, "off the plan");
    cr_assert_eq(error.line, 2);
}

Test(planfigure, one_cell_of_a_huge_plan_stays_visible) {
    gw_random random = {1};
    for (int trial = 0; trial < 20; trial++) {
        GW_DEFER(gw_bitmap_free) gw_bitmap cells = {0};
        GW_DEFER(gw_raster_free) gw_raster raster = {0};
        gw_plan_view view = {0};
        const int x = (int)gw_random_below(&random, GW_SIDE_LIMIT);
        const int y = (int)gw_random_below(&random, 100);
        cr_assert(gw_bitmap_create(&cells, GW_SIDE_LIMIT, 100, &error));
        gw_bitmap_fill(&cells, x, x + 1, y, true);
        cr_assert(gw_view_choose(&view, (gw_box){0, 0, GW_SIDE_LIMIT, 100}, (gw_plan_framing){0}, &error));
        cr_assert(view.width == 2400 && gw_raster_create(&raster, view.width, view.height, &error));
        cr_assert(gw_view_paint_cells(&view, &cells, GW_INK, &raster, &error));
        int dark = 0;
        for (int i = 0; i < view.width * view.height; i++)
            dark += (raster.pixels[i] & 0xff) < 160 && abs(i % view.width - x * 2400 / GW_SIDE_LIMIT) <= 1;
        cr_assert_eq(dark, 1);
    }
}

static const char TWO_MAPS[] = "type octile\nheight 3\nwidth 4\nmap\n....\n....\n....\n"
                               "type octile\nheight 2\nwidth 2\nmap\n..\n..\n";
static const char CLIMB[] = "status\tpath\tvia\nok\t1:0.5,0.5 1:3.5,0.5 2:1,0.5 2:1,1.5\tlift\n";

Test(planfigure, a_route_keeps_its_colour_across_floors) {
    cr_assert(read_text(TWO_MAPS) && read_text(CLIMB), "%s", error.cause);
    draw("none");
    const gw_plan_panel *const panels = figure.panels.items;
    cr_assert_eq(gw_box_overlap(panels[0].place, panels[1].place), 0);
    cr_assert_eq(pixel((int)panels[0].place.x + 200, (int)panels[0].place.y + 50), gw_series_colour(0));
    cr_assert_eq(pixel((int)panels[1].place.x + 200, (int)panels[1].place.y + 200), gw_series_colour(0));
    cr_assert_str_eq(panels[0].routes.found.traces.items->to, "lift to 2");
    cr_assert_str_eq(panels[1].routes.found.traces.items->from, "lift from 1");
}

Test(planfigure, a_chosen_floor_shows_only_its_part_of_a_route) {
    figure.style.floor = "2";
    cr_assert(read_text(TWO_MAPS) && read_text(CLIMB), "%s", error.cause);
    cr_assert_not(read_text("status\tpath\nok\troof:0,0 roof:1,1\n"));
    assert_contains(error.cause, "'roof'");
    draw("none");
    const int top = picture.height - 400;
    cr_assert(picture.width == 400 && pixel(200, top + 200) == gw_series_colour(0));
    cr_assert_eq(pixel(300, top + 100), GW_PAPER);
}

Test(planfigure, sealed_rooms_and_openings_are_shown) {
    cr_assert(read_text("type octile\nheight 3\nwidth 8\nmap\n@@@@@@@@\n@....@.@\n@@@@@@@@\n"));
    cr_assert(GW_PUSH(figure.floors.items->grid.openings, &error, (gw_opening){{2, 1}, {2, 2}, false}));
    draw("rooms,openings");
    cr_assert_eq(pixel(100, 75), gw_key_colour(GW_KEY_CUT_OPENING));
    cr_assert(pixel(200, 75) == GW_PAPER && pixel(325, 75) != GW_PAPER);
}

static void draw_field(void) {
    static const uint16_t samples[] = {0, 100, GW_FIELD_CUT_OFF, GW_FIELD_NO_FLOOR};
    GW_DEFER(gw_field_file_free) gw_field_file field = {.quantum = 0.1, .max_distance = 10, .limit = -1};
    GW_DEFER(gw_writer_free) gw_writer file = {0};
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    cr_assert(gw_field_file_add_floor(&field, "", 4, 1, &error));
    memcpy(field.floors.items->samples, samples, sizeof samples);
    gw_field_file_write(&field, &file);
    figure.style.framing.width = 400;
    cr_assert(gw_reader_from_memory(&reader, "field", file.bytes, file.size, &error));
    cr_assert(gw_plan_figure_read_any(&figure, &reader, &error), "%s", error.cause);
    draw("none");
}

Test(planfigure, coloured_floors_leave_the_heat_as_it_is) {
    GW_DEFER(gw_reader_close) gw_reader reader = reader_of_text("P3 4 1 255 170 204 236 0 0 0 0 0 0 0 0 0\n");
    cr_assert(gw_plan_figure_read_background(&figure, &reader, &error), "%s", error.cause);
    draw_field();
    cr_assert_eq(pixel(20, 50), gw_ramp_colour(0));
}

Test(planfigure, a_field_becomes_a_heat_map) {
    draw_field();
    cr_assert(pixel(50, 50) == gw_ramp_colour(0) && pixel(150, 50) == gw_ramp_colour(1));
    cr_assert(pixel(250, 50) == gw_key_colour(GW_KEY_CUT_OFF) && pixel(350, 50) == GW_PAPER);
}
