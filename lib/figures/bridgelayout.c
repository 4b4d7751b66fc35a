/* Lays a sheet out from the top down, and draws it. Sizes are in font sizes, unless they are in pixels. */
#include "draw/legend.h"
#include "draw/shapes.h"
#include "figures/bridgesheet.h"

#include <stdio.h>

static const double SHEET_WIDTH = GW_USUAL_SHEET_WIDTH / 13.0;
static const double MARGIN = 2;
static const double CHART_HEIGHT = 15;

typedef struct {
    const gw_bridge_sheet *sheet;
    gw_canvas *canvas;
    bool is_trial; /* it only measures */
    double em, left, width, y;
    gw_bridge_view last; /* that was placed */
} page;

static void put_text(const page *at, const char *text, gw_font font, gw_site site) {
    if (!at->is_trial)
        gw_text_draw(at->canvas, text, font, site, 0);
}

static void put_heading(page *at) {
    const gw_bridge_sheet *const sheet = at->sheet;
    const double left = MARGIN * at->em;
    const double room = (SHEET_WIDTH - 2 * MARGIN) * at->em;
    if (sheet->title && *sheet->title) {
        put_text(at, sheet->title, (gw_font){1.45 * at->em, GW_INK, true, room},
                 (gw_site){left, at->y + at->em});
        at->y += 2.3 * at->em;
    }
    for (size_t i = 0; i < sheet->lines.count; i++) {
        const gw_sheet_text *const line = &sheet->lines.items[i];
        put_text(at, line->text, (gw_font){at->em, line->colour, line->colour != GW_MUTED_INK, room},
                 (gw_site){left, at->y + 0.75 * at->em});
        at->y += 1.5 * at->em;
    }
    at->y += at->em / 2;
}

static bool is_tall(const gw_bridge_view views[GW_BRIDGE_VIEWS]) {
    return views[GW_ELEVATION].extent.height >
           1.3 * fmax(views[GW_ELEVATION].extent.width, views[GW_END_VIEW].extent.width);
}

/* A flat structure has one view worth drawing. */
static unsigned suitable_views(const gw_bridge_view views[GW_BRIDGE_VIEWS]) {
    if (views[GW_PLAN_VIEW].is_edge_on)
        return 1U << GW_ELEVATION;
    if (views[GW_ELEVATION].is_edge_on && !views->sketch->axles.count)
        return 1U << GW_PLAN_VIEW;
    if (views[GW_ELEVATION].extent.width <= 1e-6 * views[GW_ELEVATION].extent.height)
        return 1U << GW_END_VIEW;
    return 1U << GW_ELEVATION | 1U << (is_tall(views) ? GW_END_VIEW : GW_PLAN_VIEW) | 1U << GW_ISOMETRIC;
}

static void put_caption(const page *at, const gw_bridge_view *view, bool is_first) {
    static const char *const NAMES[] = {"Elevation", "Plan", "End view", "Isometric"};
    const gw_bridge *const bridge = view->sketch->bridge;
    const bool is_face_on = view->viewpoint == GW_PLAN_VIEW && view->is_upright;
    const gw_font font = {at->em, GW_MUTED_INK, false, view->room.width};
    const gw_site site = {view->room.x + (at->sheet->charts.count ? 2 : 0) * at->em,
                          view->room.y - 0.8 * at->em};
    if (at->is_trial)
        return;
    double width = 0;
    if (is_first && *view->sketch->caption)
        width = at->em +
                gw_text_draw(at->canvas, view->sketch->caption, (gw_font){at->em, GW_INK, true, 0}, site, 0);
    width += gw_text_draw(at->canvas, is_face_on ? "x-y plane" : NAMES[view->viewpoint], font,
                          (gw_site){site.x + width, site.y}, 0);
    if (view->has_dimensions && !at->sheet->charts.count && bridge->length_unit[0] &&
        !gw_is_customary(bridge->units))
        gw_legend_scale_bar(at->canvas, (gw_font){0.88 * at->em, GW_MUTED_INK, false, 0},
                            (gw_site){site.x + width + 2 * at->em, site.y}, 10 * at->em,
                            bridge->units.metres / view->scale);
}

/* The greatest scale at which views fit side by side, and within a height. */
static double fitting_scale(const page *at, const gw_bridge_view *views, size_t count, double height) {
    const double gaps = (double)(count - 1) * 5 * at->em;
    double scale = INFINITY;
    double width = 0;
    for (size_t i = 0; i < count; i++) {
        width += fmax(views[i].extent.width, views[i].extent.height / 2);
        scale = fmin(scale, height * at->em / views[i].extent.height);
    }
    scale = fmin(scale, (at->width - gaps) / width);
    return isfinite(scale) ? scale : 1;
}

/* How far the axles' arrows stand out above a view. */
static double headroom(const page *at, gw_bridge_view view, double scale) {
    double room = 0;
    view.scale = scale;
    for (size_t i = 0; i < 2 * view.sketch->axles.count; i++)
        room = fmax(room, (GW_ARROW_HEIGHT + 0.5) * at->em * view.up.z -
                              gw_project(&view, view.sketch->axles.items[i / 2].wheels[i % 2]).y);
    return room;
}

static bool put_row(page *at, gw_bridge_view *views, size_t count, double scale, bool is_first,
                    gw_error *error) {
    double height = 0;
    double spare = at->width + 4 * at->em;
    double above = (views->sketch->labels.count ? 2.2 : 1) * at->em;
    double below = 2.2 * at->em;
    for (size_t i = 0; i < count; i++) {
        height = fmax(height, views[i].extent.height * scale);
        spare -= views[i].extent.width * scale;
        above = fmax(above, headroom(at, views[i], scale));
        below = views[i].has_dimensions ? 4 * at->em : below;
    }
    gw_box room = {at->left - 2 * at->em, at->y + 1.6 * at->em, 0, above + height + below};
    for (size_t i = 0; i < count; i++) {
        gw_bridge_view *const view = &views[i];
        room.x += room.width;
        room.width = view->extent.width * scale + spare / (double)count;
        view->scale = scale;
        view->room = room;
        view->corner = (gw_site){room.x + spare / (double)count / 2,
                                 room.y + above + (height - view->extent.height * scale) / 2};
        put_caption(at, view, is_first && !i);
        if (!at->is_trial && !gw_bridge_view_draw(at->canvas, view, at->em, error))
            return false;
        at->last = *view;
    }
    at->y = room.y + room.height + at->em / 2;
    return true;
}

/* A long structure's views are stacked, the flat ones to one scale. A squat one's flat views stand side by
 * side, as do all those of a tall one, or of each of several sketches. */
static bool put_sketch(page *at, const gw_sketch *sketch, gw_error *error) {
    const gw_bridge_sheet *const sheet = at->sheet;
    gw_bridge_view views[GW_BRIDGE_VIEWS];
    for (gw_bridge_viewpoint viewpoint = 0; viewpoint < GW_BRIDGE_VIEWS; viewpoint++)
        views[viewpoint] = gw_bridge_view_of(sketch, viewpoint);
    const bool is_long = views[GW_ELEVATION].extent.width >
                         1.8 * fmax(views[GW_ELEVATION].extent.height, views[GW_PLAN_VIEW].extent.height);
    const bool is_one_of_many = sheet->sketches.count > 1;
    const bool is_one_row = is_one_of_many || is_tall(views);
    unsigned wanted = suitable_views(views);
    views[GW_PLAN_VIEW].is_upright = wanted == 1U << GW_PLAN_VIEW && !sketch->bridge->deck.tracks.count;
    if (is_one_of_many && is_long)
        wanted &= ~(1U << GW_ISOMETRIC);
    if (sheet->is_by_station && !views[GW_PLAN_VIEW].is_upright)
        wanted = 1U << GW_ELEVATION;
    wanted = sheet->views ? sheet->views : wanted;
    size_t count = 0;
    for (gw_bridge_viewpoint viewpoint = 0; viewpoint < GW_BRIDGE_VIEWS; viewpoint++)
        if (wanted >> viewpoint & 1)
            views[count++] = views[viewpoint];
    views[0].has_dimensions = !is_one_of_many && views[0].viewpoint != GW_ISOMETRIC;
    if (is_one_row)
        return put_row(at, views, count, fitting_scale(at, views, count, is_one_of_many ? 18 : 48), true,
                       error);
    const size_t flat = count - (wanted >> GW_ISOMETRIC & 1);
    const size_t abreast = is_long ? 1 : flat;
    double scale = INFINITY;
    for (size_t i = 0; i < flat; i += abreast)
        scale = fmin(scale, fitting_scale(at, &views[i], abreast, 36));
    for (size_t i = 0; i < flat; i += abreast)
        if (!put_row(at, &views[i], abreast, scale, !i, error))
            return false;
    return flat == count ||
           put_row(at, &views[flat], 1, fitting_scale(at, &views[flat], 1, flat ? 40 : 60), !flat, error);
}

static void put_key(page *at) {
    const gw_bridge_sheet *const sheet = at->sheet;
    if (!*sheet->key_title && !sheet->swatches.count)
        return;
    const double em = at->em;
    const gw_font font = {.size = 0.92 * em, .colour = GW_INK};
    const gw_font bold = {font.size, GW_INK, true, 30 * em};
    gw_site site = {MARGIN * em, at->y + em};
    put_text(at, sheet->key_title, bold, site);
    site.x += *sheet->key_title ? gw_text_measure(at->canvas, sheet->key_title, bold).width + 1.2 * em : 0;
    const double indent = site.x;
    if (*sheet->ramp_top && !at->is_trial)
        gw_legend_ramp(at->canvas, font, site, "0", sheet->ramp_top);
    site.x += *sheet->ramp_top ? 12 * em + gw_text_measure(at->canvas, sheet->ramp_top, font).width : 0;
    for (size_t i = 0; i < sheet->swatches.count; i++) {
        const gw_sheet_text *const swatch = &sheet->swatches.items[i];
        const double width = 1.9 * em + gw_text_measure(at->canvas, swatch->text, font).width;
        if (site.x > indent && site.x + width > (SHEET_WIDTH - MARGIN) * em)
            site = (gw_site){indent, site.y + 1.6 * em};
        if (!at->is_trial)
            gw_canvas_box(at->canvas, (gw_box){site.x, site.y - em / 4, 1.5 * em, em / 2}, em / 8,
                          swatch->colour);
        put_text(at, swatch->text, font, (gw_site){site.x + 1.9 * em, site.y});
        site.x += width + 1.2 * em;
    }
    at->y = site.y + em;
}

static bool put_chart(page *at, gw_chart chart, gw_error *error) {
    const double height = at->sheet->charts.count == 1 ? 1.5 * CHART_HEIGHT : CHART_HEIGHT;
    const gw_box plot = {at->left, at->y + GW_CHART_ABOVE * at->em, at->width, height * at->em};
    const gw_bridge_view *const view = &at->last;
    if (at->sheet->is_by_station && view->sketch && view->viewpoint <= GW_PLAN_VIEW) {
        chart.x.least = view->extent.x + (plot.x - view->corner.x) / view->scale;
        chart.x.most = chart.x.least + plot.width / view->scale;
    }
    at->y = plot.y + plot.height + (GW_CHART_BELOW - 0.7) * at->em;
    return at->is_trial || gw_chart_draw(at->canvas, &chart, plot, at->em, error);
}

static void put_notes(page *at) {
    const double em = at->em;
    for (size_t i = 0; i < at->sheet->notes.count; i++) {
        const gw_sheet_note *const note = &at->sheet->notes.items[i];
        const gw_colour ink = note->is_alarming ? GW_ALARM : GW_MUTED_INK;
        at->y += i ? 0 : em;
        put_text(at, note->heading, (gw_font){0.88 * em, ink, true, 0},
                 (gw_site){MARGIN * em, at->y + 0.65 * em});
        put_text(at, note->text, (gw_font){0.88 * em, ink, false, (SHEET_WIDTH - 2 * MARGIN - 7) * em},
                 (gw_site){(MARGIN + 7) * em, at->y + 0.65 * em});
        at->y += 1.3 * em;
    }
}

static bool put_page(page *at, gw_error *error) {
    const gw_bridge_sheet *const sheet = at->sheet;
    at->y = at->em;
    put_heading(at);
    for (size_t i = 0; i < sheet->sketches.count; i++)
        if (!put_sketch(at, &sheet->sketches.items[i], error))
            return false;
    put_key(at);
    for (size_t i = 0; i < sheet->charts.count; i++)
        if (!put_chart(at, sheet->charts.items[i], error))
            return false;
    put_notes(at);
    return true;
}

bool gw_bridge_sheet_write(const gw_bridge_sheet *sheet, gw_picture_format format, gw_writer *writer,
                           gw_error *error) {
    const int width = sheet->width ? sheet->width : GW_USUAL_SHEET_WIDTH;
    const double em = width / SHEET_WIDTH;
    const double left = (sheet->charts.count ? GW_CHART_LEFT : MARGIN + 2) * em;
    GW_DEFER(gw_canvas_free) gw_canvas canvas = {0};
    page at = {sheet, &canvas, true, em, left, width - left - (MARGIN + 2) * em, 0, {0}};
    if (!gw_canvas_open(&canvas, GW_PNG, 1, 1, writer, error) || !put_page(&at, error))
        return false;
    gw_canvas_free(&canvas);
    at.is_trial = false;
    return gw_canvas_open(&canvas, format, width, (int)(at.y + em), writer, error) && put_page(&at, error) &&
           gw_canvas_finish(&canvas, error);
}
