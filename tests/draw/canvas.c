#include "draw/callouts.h"
#include "draw/legend.h"
#include "support/text.h"

static gw_error error;
static gw_writer out;
static gw_canvas canvas;
static const gw_font FONT = {.size = 12, .colour = GW_INK};

static void release(void) {
    gw_canvas_free(&canvas);
    gw_writer_free(&out);
}

TestSuite(canvas, .fini = release);

Test(canvas, the_extension_gives_the_format) {
    gw_picture_format format = GW_PNG;
    cr_assert(gw_picture_format_of("a.b/Route.PDF", &format, &error) && format == GW_PDF);
    cr_assert(gw_picture_format_of("a.svg/route", &format, &error) && format == GW_PNG);
    cr_assert_not(gw_picture_format_of("route.jpg", &format, &error));
}

Test(canvas, every_format_takes_any_text) {
    static const char *const STARTS[] = {"\x89PNG", "<?xml", "%PDF"};
    for (gw_picture_format format = GW_PNG; format <= GW_PDF; format++) {
        cr_assert(gw_canvas_open(&canvas, format, 200, 40, &out, &error));
        cr_assert_gt(gw_text_draw(&canvas, "<R&D> 회의실 \xff", FONT, (gw_site){0, 20}, 0), 50);
        cr_assert(gw_canvas_finish(&canvas, &error), "%s", error.cause);
        cr_assert_eq(memcmp(out.bytes, STARTS[format], strlen(STARTS[format])), 0);
        cr_assert_null(memmem(out.bytes, out.size, "<R&D>", 5));
        release();
    }
}

Test(canvas, text_is_not_markup_and_keeps_to_its_room) {
    cr_assert(gw_canvas_open(&canvas, GW_PNG, 10, 10, &out, &error));
    cr_assert_gt(gw_text_measure(&canvas, "<b>x</b>", FONT).width,
                 4 * gw_text_measure(&canvas, "x", FONT).width);
    cr_assert_leq(gw_text_measure(&canvas, "a long name for a room", (gw_font){.size = 12, .room = 50}).width,
                  50);
}

Test(canvas, a_callout_at_the_edge_leaves_its_point_in_sight) {
    GW_DEFER(gw_callouts_free) gw_callouts callouts = {.bounds = {0, 0, 200, 100}};
    const gw_site point = {20, 5};
    cr_assert(gw_canvas_open(&canvas, GW_PNG, 200, 100, &out, &error));
    cr_assert(gw_callouts_add(&callouts, &canvas, "A long label", FONT, point, 6, &error));
    cr_assert(callouts.taken.count == 1 && !gw_box_holds(callouts.taken.items[0], point));
}

Test(canvas, callouts_stay_in_bounds_and_apart) {
    gw_callouts callouts = {.bounds = {0, 0, 200, 100}};
    cr_assert(gw_canvas_open(&canvas, GW_PNG, 200, 100, &out, &error));
    for (int i = 0; i < 30; i++)
        cr_assert(gw_callouts_add(&callouts, &canvas, "Room", FONT, (gw_site){7 * i, 5}, 6, &error));
    cr_assert_gt(callouts.taken.count, 3);
    for (size_t i = 0; i < callouts.taken.count; i++) {
        const gw_box plate = callouts.taken.items[i];
        cr_assert_float_eq(gw_box_overlap(plate, callouts.bounds), plate.width * plate.height, 1e-6);
        for (size_t k = 0; k < i; k++)
            cr_assert_eq(gw_box_overlap(plate, callouts.taken.items[k]), 0);
    }
    gw_callouts_free(&callouts);
}

Test(canvas, scale_bars_have_round_lengths) {
    static const double CASES[][2] = {{1, 1},       {1.99, 1},  {2, 2},      {49, 20},
                                      {0.05, 0.05}, {999, 500}, {1000, 1000}};
    for (size_t i = 0; i < GW_COUNT(CASES); i++)
        cr_assert_float_eq(gw_round_down(CASES[i][0]), CASES[i][1], 1e-12);
}
