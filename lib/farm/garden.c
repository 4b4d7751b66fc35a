#include "farm/garden.h"

#include "base/date.h"
#include "draw/shapes.h"
#include "draw/text.h"

#include <inttypes.h>
#include <math.h>

/* Sizes are in font sizes. */
static const double SHEET_WIDTH = 75, MARGIN = 4, HEADING = 8, FOOTING = 7, LARGEST_TILE = 13;
static const double LABELLED_TILE = 7, TALLEST_GARDEN = 150;

static const gw_colour DRY_SOIL = 0xfff0e2c4U, WET_SOIL = 0xffb39470U, WILTED = 0xff9a8a2aU;
static const gw_colour AILMENT_COLOURS[GW_AILMENT_KINDS] = {GW_ALARM, 0xff7b3294U, 0xff0b6e75U};
static const double WETTEST = 45; /* % by volume */

static gw_colour blend(gw_colour a, gw_colour b, double share) {
    return gw_colour_mix(a, b, (uint32_t)(256 * fmin(fmax(share, 0), 1)));
}

/* A pair of leaves for each level, and fruit at the last. */
static void draw_plant(gw_canvas *canvas, gw_site foot, double size, int level, gw_colour green) {
    const double step = size / 3.6;
    gw_draw_line(canvas, foot, (gw_site){foot.x, foot.y - step * level}, (gw_pen){green, size / 18, 0});
    for (int pair = 1; pair <= level; pair++)
        for (int side = -1; side <= 1; side += 2) {
            const double y = foot.y - step * (pair - 0.2);
            const double reach = side * step * (1.5 - 0.15 * pair);
            const gw_site leaf[] = {{foot.x, y},
                                    {foot.x + 0.35 * reach, y - 0.6 * step},
                                    {foot.x + reach, y - 0.7 * step},
                                    {foot.x + 0.65 * reach, y - 0.05 * step}};
            gw_draw_polygon(canvas, leaf, GW_COUNT(leaf), green);
            if (level == GW_RIPE_LEVEL && pair > 1)
                gw_canvas_disc(canvas, (gw_site){foot.x + 0.5 * reach, y + 0.1 * step}, 0.3 * step,
                               GW_GRAIN_COLOUR);
        }
}

/* Each kind has its own shape as well as its colour. */
static void draw_ailment(gw_canvas *canvas, int kind, gw_site at, double radius) {
    const gw_site triangle[] = {
        {at.x, at.y - radius}, {at.x + radius, at.y + radius}, {at.x - radius, at.y + radius}};
    if (kind == GW_PEST)
        gw_canvas_disc(canvas, at, radius, AILMENT_COLOURS[kind]);
    else if (kind == GW_DISEASE)
        gw_canvas_box(canvas, gw_box_grow((gw_box){at.x, at.y, 0, 0}, 0.9 * radius), 0,
                      AILMENT_COLOURS[kind]);
    else
        gw_draw_polygon(canvas, triangle, GW_COUNT(triangle), AILMENT_COLOURS[kind]);
}

static void draw_tile(gw_canvas *canvas, const gw_farm_tile *tile, gw_box box, double em) {
    const gw_farm_plant *const plant = &tile->plant;
    const double size = box.width;
    const gw_font font = {size / 9, GW_INK, false, 0.92 * size};
    const bool is_labelled = size >= LABELLED_TILE * em * 0.9;
    gw_canvas_box(canvas, gw_box_grow(box, -0.02 * size), 0.05 * size,
                  blend(DRY_SOIL, WET_SOIL, tile->moisture / WETTEST));
    if (plant->crop == GW_FARM_NONE)
        return;
    draw_plant(canvas, (gw_site){box.x + size / 2, box.y + 0.68 * size}, 0.62 * size, plant->level,
               blend(WILTED, 0xff1d6b33U, plant->health / 100));
    gw_box bar = {box.x + 0.1 * size, box.y + 0.86 * size, 0.8 * size, 0.06 * size};
    gw_canvas_box(canvas, bar, 0, GW_PAPER);
    bar.width *= plant->health / 100;
    gw_canvas_box(canvas, bar, 0, plant->health < 50 ? GW_ALARM : GW_LEAF_COLOUR);
    for (int kind = 0; kind < GW_AILMENT_KINDS; kind++)
        if (plant->ailments[kind] != GW_FARM_NONE)
            draw_ailment(canvas, kind, (gw_site){box.x + 0.86 * size, box.y + (0.14 + 0.16 * kind) * size},
                         0.06 * size);
    if (is_labelled)
        gw_text_draw(canvas, gw_farm_crop_name(plant->crop), font,
                     (gw_site){box.x + size / 2, box.y + 0.76 * size}, 0.5);
}

static void draw_key(gw_canvas *canvas, gw_site at, double em) {
    static const char *const LEVELS[GW_RIPE_LEVEL] = {"level 1", "level 2", "ripe"};
    static const char *const KINDS[GW_AILMENT_KINDS] = {"pests", "disease", "weeds"};
    const gw_font font = {em, GW_MUTED_INK, false, 0};
    gw_text_draw(canvas, "The bar is the plant's health. Darker soil is wetter.", font,
                 (gw_site){at.x, at.y + 2.2 * em}, 0);
    for (int i = 0; i < GW_RIPE_LEVEL; i++) {
        draw_plant(canvas, (gw_site){at.x + em, at.y + 0.8 * em}, 2.4 * em, i + 1, GW_LEAF_COLOUR);
        at.x += 4.5 * em + gw_text_draw(canvas, LEVELS[i], font, (gw_site){at.x + 2.4 * em, at.y}, 0);
    }
    for (int kind = 0; kind < GW_AILMENT_KINDS; kind++) {
        draw_ailment(canvas, kind, (gw_site){at.x + em, at.y}, 0.5 * em);
        at.x += 4 * em + gw_text_draw(canvas, KINDS[kind], font, (gw_site){at.x + 2 * em, at.y}, 0);
    }
}

static void draw_heading(gw_canvas *canvas, const gw_farm *farm, const char *title, double em) {
    GW_DEFER(gw_writer_free) gw_writer own_title = {0};
    GW_DEFER(gw_writer_free) gw_writer findings = {0};
    const double room = (SHEET_WIDTH - 2 * MARGIN) * em;
    gw_put_format(&own_title, "%s on %s", farm->name, gw_date_text(farm->date).text);
    gw_put_format(&findings, "%" PRId64 " gold; %" PRId64 " kg in the warehouse; tower levels", farm->gold,
                  gw_farm_stored(farm));
    for (int i = 0; i < GW_TOWERS; i++)
        gw_put_format(&findings, "%s %" PRId64, i ? "," : "", farm->towers[i]);
    gw_text_draw(canvas, title ? title : gw_writer_text(&own_title), (gw_font){1.5 * em, GW_INK, true, room},
                 (gw_site){MARGIN * em, 2 * em}, 0);
    gw_text_draw(canvas, gw_writer_text(&findings), (gw_font){em, GW_MUTED_INK, false, room},
                 (gw_site){MARGIN * em, 4 * em}, 0);
}

bool gw_garden_write(const gw_farm *farm, const char *title, gw_picture_format format, int width,
                     gw_writer *writer, gw_error *error) {
    const double em = width / SHEET_WIDTH;
    const double size = em * fmin(fmin(LARGEST_TILE, TALLEST_GARDEN / farm->rows),
                                  (SHEET_WIDTH - 2 * MARGIN) / farm->columns);
    const double bottom = HEADING * em + farm->rows * size;
    const gw_font font = {em, GW_MUTED_INK, false, 0};
    GW_DEFER(gw_canvas_free) gw_canvas canvas = {0};
    if (!gw_canvas_open(&canvas, format, width, (int)(bottom + FOOTING * em), writer, error))
        return false;
    draw_heading(&canvas, farm, title, em);
    for (int i = 0; i < gw_farm_tiles(farm); i++) {
        const int column = i % farm->columns;
        const int row = i / farm->columns;
        const gw_box box = {MARGIN * em + column * size, HEADING * em + row * size, size, size};
        const gw_tile_text name = gw_tile_name(farm, i);
        draw_tile(&canvas, &farm->tiles[i], box, em);
        if (!row)
            gw_text_draw(&canvas, (char[]){name.text[0], '\0'}, font, (gw_site){box.x + size / 2, box.y - em},
                         0.5);
        if (!column)
            gw_text_draw(&canvas, name.text + 1, font, (gw_site){box.x - em / 2, box.y + size / 2}, 1);
    }
    draw_key(&canvas, (gw_site){MARGIN * em, bottom + 2.5 * em}, em);
    return gw_canvas_finish(&canvas, error);
}
