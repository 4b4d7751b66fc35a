/* Drawing the figure; planinput.c reads its parts. */
#include "figures/planlayout.h"

#include "draw/legend.h"
#include "figures/heatlayer.h"
#include "figures/marklayer.h"
#include "figures/routelayer.h"
#include "plan/rooms.h"

#include <math.h>
#include <stdio.h>

/* In the view's units. */
enum { TITLE_HEIGHT = 44, HEADING_HEIGHT = 30, LEGEND_ROW = 30, MARGIN = 15, LEAST_PAGE_WIDTH = 520 };

typedef struct {
    gw_plan_panel *shown[GW_MOST_PANELS];
    gw_pins pins[GW_MOST_PANELS];
    size_t count;
    unsigned layers;
    double unit;
    double metres_per_dot; /* of the picture; 0 unless the floors have one scale there */
    uint32_t most_traffic; /* 0 without traffic */
    gw_plan_key key;
    gw_writer caption;
    gw_box plans; /* their place on the page */
    double width, height;
} page_layout;

static void free_layout(page_layout *page) {
    for (size_t i = 0; i < page->count; i++)
        free(page->pins[i].items);
    gw_writer_free(&page->caption);
}

static void gather_panels(const gw_plan_figure *figure, page_layout *page) {
    for (size_t i = 0; i < figure->panels.count; i++) {
        gw_plan_panel *const panel = &figure->panels.items[i];
        if (panel->is_hidden)
            continue;
        const double own = gw_panel_scale(panel) / gw_view_zoom(&panel->view);
        const bool agrees = fabs(own - page->metres_per_dot) <= 0.02 * own;
        if (page->count == 0 || !agrees)
            page->metres_per_dot = page->count ? 0 : own;
        page->unit = panel->view.unit;
        page->shown[page->count++] = panel;
    }
}

static bool has_routes(const gw_route_set *routes) {
    return routes->rows[GW_ROW_OK] || routes->rows[GW_ROW_UNREACHABLE] || routes->rows[GW_ROW_BLOCKED];
}

/* A grid is there to be checked. Under answers, a building's graph is there for its floors and names. */
static unsigned usual_layers(const gw_plan_figure *figure, const gw_plan_panel *panel) {
    const bool has_answers = panel->heat || has_routes(&panel->routes);
    const bool is_building = figure->panels.count > 1 || (panel->floor && panel->floor->grid.landmarks.count);
    const bool shows_graph = figure->has_overlay && !(has_answers && is_building);
    const bool shows_grid = !panel->heat && (!panel->has_image || !figure->has_graph);
    return GW_LAYER_SCALE | GW_LAYER_LABELS | GW_LAYER_MARKS | (shows_grid ? GW_LAYER_GRID : 0) |
           (shows_graph ? GW_LAYER_CORNERS | GW_LAYER_EDGES : 0) |
           (has_answers ? 0 : GW_LAYER_OPENINGS | GW_LAYER_ROOMS);
}

static bool choose_layers(const gw_plan_figure *figure, page_layout *page, gw_error *error) {
    const gw_plan_panel *const panel = page->shown[0];
    const unsigned of_grid =
        GW_LAYER_GRID | GW_LAYER_OPENINGS | GW_LAYER_ROOMS | (panel->heat ? 0 : GW_LAYER_MARKS);
    const unsigned missing = (panel->floor ? 0 : of_grid) |
                             (figure->has_graph ? 0 : GW_LAYER_CORNERS | GW_LAYER_EDGES) |
                             (page->metres_per_dot > 0 ? 0 : GW_LAYER_SCALE);
    const unsigned wanted = figure->style.has_layers ? figure->style.layers : usual_layers(figure, panel);
    page->layers = wanted & ~missing;
    if (!figure->style.has_layers || wanted == GW_ALL_LAYERS || wanted == page->layers)
        return true;
    if (wanted & missing & GW_LAYER_SCALE)
        return GW_FAIL(error, "a scale bar needs a scale; give one with -s");
    return GW_FAIL(error, wanted & missing & of_grid
                              ? "there is no grid to show; give a grid or a graph with -g"
                              : "there are no corners or edges; give a graph with -g");
}

static bool paint_rooms(gw_plan_panel *panel, gw_plan_key *key, gw_error *error) {
    GW_DEFER(gw_rooms_free) gw_rooms rooms = {0};
    if (!gw_rooms_find(&rooms, &panel->floor->grid, error))
        return false;
    key->counts[GW_KEY_SEALED_ROOM] += rooms.sealed_count;
    return gw_view_paint_cells(&panel->view, &rooms.sealed, gw_key_colour(GW_KEY_SEALED_ROOM), &panel->raster,
                               error);
}

static bool paint_cells(gw_plan_panel *panel, unsigned layers, gw_error *error) {
    if (layers & GW_LAYER_GRID)
        return gw_paint_grid(&panel->view, &panel->floor->grid, !panel->has_image, &panel->raster, error);
    return !panel->floor || panel->has_image ||
           gw_view_paint_cells(&panel->view, gw_grid_walls(&panel->floor->grid), GW_INK, &panel->raster,
                               error);
}

static bool paint_raster(const gw_plan_figure *figure, gw_plan_panel *panel, page_layout *page,
                         gw_error *error) {
    gw_plan_key *const key = &page->key;
    key->counts[GW_KEY_HAZARD] |= panel->hazards.words != NULL;
    if ((panel->heat && !(gw_paint_heat(&figure->field, panel, key, error) &&
                          gw_add_worst_path(&figure->field, panel, key, error))) ||
        !paint_cells(panel, page->layers, error) ||
        (page->layers & GW_LAYER_ROOMS && !paint_rooms(panel, key, error)) ||
        (panel->hazards.words && !gw_view_paint_cells(&panel->view, &panel->hazards,
                                                      gw_key_colour(GW_KEY_HAZARD), &panel->raster, error)))
        return false;
    return gw_paint_dense_graph(&panel->view, panel->floor, page->layers, &panel->raster, error);
}

static bool prepare_panels(const gw_plan_figure *figure, page_layout *page, gw_error *error) {
    for (size_t i = 0; i < page->count; i++) {
        gw_plan_panel *const panel = page->shown[i];
        if (!paint_raster(figure, panel, page, error) ||
            !gw_list_pins(&page->pins[i], panel, page->layers, error))
            return false;
        for (size_t k = 0; k < page->pins[i].count; k++)
            page->key.counts[page->pins[i].items[k].kind]++;
        const uint32_t most = gw_tally_most(&panel->routes.traffic);
        page->most_traffic = GW_MAX(page->most_traffic, most);
    }
    for (size_t i = 0; page->most_traffic && i < page->count; i++)
        gw_tally_paint_ramp(&page->shown[i]->routes.traffic, &page->shown[i]->raster, page->most_traffic);
    if (!(page->layers & GW_LAYER_LABELS))
        page->key = (gw_plan_key){0};
    return true;
}

static void put_count(gw_writer *caption, size_t count, const char *name, const char *plural) {
    gw_put_format(caption, "%s%zu %s%s", caption->size ? ", " : "", count, name, count == 1 ? "" : plural);
}

/* Rows without a route are always counted, since some cannot be drawn. */
static void write_caption(page_layout *page) {
    const size_t *const rows = page->shown[0]->routes.rows;
    const bool labelled = page->layers & GW_LAYER_LABELS;
    size_t corners = 0;
    size_t edges = 0;
    for (size_t i = 0; i < page->count && page->shown[i]->floor; i++) {
        corners += page->shown[i]->floor->space.corners.count;
        edges += page->shown[i]->floor->edges.count;
    }
    if (labelled && page->layers & GW_LAYER_CORNERS)
        put_count(&page->caption, corners, "corner node", "s");
    if (labelled && page->layers & GW_LAYER_EDGES)
        put_count(&page->caption, edges, "edge", "s");
    if (rows[GW_ROW_UNREACHABLE] || rows[GW_ROW_BLOCKED] || rows[GW_ROW_INVALID] ||
        (labelled && rows[GW_ROW_OK] > 1))
        put_count(&page->caption, rows[GW_ROW_OK], "route", "s");
    for (gw_row_status status = GW_ROW_UNREACHABLE; status < GW_ROW_STATUSES; status++)
        if (rows[status])
            put_count(&page->caption, rows[status], gw_row_status_name(status), "");
}

static bool has_first_legend_row(const page_layout *page) {
    return page->layers & GW_LAYER_SCALE || page->caption.size;
}

static bool has_ramp(const page_layout *page) {
    return page->layers & GW_LAYER_LABELS && (page->most_traffic || page->shown[0]->heat);
}

static void lay_out(const gw_plan_figure *figure, page_layout *page) {
    const double unit = page->unit;
    const gw_box all =
        gw_place_panels(&figure->panels, figure->panels.count > 1 ? round(HEADING_HEIGHT * unit) : 0);
    const double wide = fmax(all.width, round(LEAST_PAGE_WIDTH * unit));
    const int legend_rows =
        has_first_legend_row(page) + has_ramp(page) + gw_key_rows(&page->key, wide - 2 * MARGIN * unit, unit);
    const double top = figure->style.title ? round(TITLE_HEIGHT * unit) : 0;
    page->width = figure->style.title || legend_rows ? wide : all.width;
    page->height = top + all.height + round(legend_rows * LEGEND_ROW * unit);
    page->plans = (gw_box){floor((page->width - all.width) / 2), top, all.width, all.height};
}

static void draw_ramp(const gw_plan_figure *figure, const page_layout *page, gw_canvas *canvas, gw_font font,
                      gw_site at) {
    char distance[64];
    char most[128];
    if (page->most_traffic) {
        (void)snprintf(most, sizeof most, "%u routes through a pixel (logarithmic)", page->most_traffic);
    } else {
        gw_format_distance(distance, sizeof distance, &figure->field, figure->field.max_distance);
        (void)snprintf(most, sizeof most, "%s to the nearest exit", distance);
    }
    gw_legend_ramp(canvas, font, at, page->most_traffic ? "1" : "0", most);
}

static void draw_margins(const gw_plan_figure *figure, page_layout *page, gw_canvas *canvas) {
    const double unit = page->unit;
    const double margin = MARGIN * unit;
    const double room = page->width - 2 * margin;
    const double row = LEGEND_ROW * unit;
    if (figure->style.title)
        gw_text_draw(canvas, figure->style.title, (gw_font){19 * unit, GW_INK, true, room},
                     (gw_site){margin, page->plans.y * 0.55}, 0);
    const gw_font font = {.size = 12 * unit, .colour = GW_INK};
    gw_site at = {margin, page->plans.y + page->plans.height + row / 2};
    double used = 0;
    if (page->layers & GW_LAYER_SCALE)
        used = margin + gw_legend_scale_bar(canvas, font, at, room / 4, page->metres_per_dot);
    if (page->caption.size)
        gw_text_draw(canvas, gw_writer_text(&page->caption),
                     (gw_font){font.size, GW_MUTED_INK, false, room - used}, (gw_site){margin + room, at.y},
                     1);
    at.y += has_first_legend_row(page) * row;
    if (has_ramp(page))
        draw_ramp(figure, page, canvas, font, at);
    gw_draw_key(&page->key, canvas, (gw_box){margin, at.y + (has_ramp(page) - 0.5) * row, room, row}, unit);
}

static bool draw_panel(const page_layout *page, size_t number, bool has_heading, gw_canvas *canvas,
                       gw_error *error) {
    const gw_plan_panel *const panel = page->shown[number];
    const gw_plan_view *const view = &panel->view;
    const gw_box place = {page->plans.x + panel->place.x, page->plans.y + panel->place.y, view->width,
                          view->height};
    GW_DEFER(gw_callouts_free) gw_callouts labels = {.bounds = {0, 0, view->width, view->height}};
    if (has_heading)
        gw_text_draw(canvas, panel->plan.name, (gw_font){15 * view->unit, GW_INK, true, view->width},
                     (gw_site){place.x + MARGIN * view->unit, place.y - 0.4 * HEADING_HEIGHT * view->unit},
                     0);
    gw_canvas_enter(canvas, place);
    gw_canvas_raster(canvas, &panel->raster);
    if (page->layers & GW_LAYER_GRID)
        gw_draw_cell_lines(view, canvas);
    gw_draw_sparse_graph(view, panel->floor, page->layers, canvas);
    bool drawn = gw_draw_pins(&page->pins[number], view, &labels, canvas, error);
    gw_draw_routes(&panel->routes, view, canvas);
    if (drawn && page->layers & GW_LAYER_LABELS)
        drawn = gw_label_routes(&panel->routes, view, gw_panel_scale(panel), &labels, canvas, error) &&
                gw_label_pins(&page->pins[number], panel, &labels, canvas, error);
    gw_canvas_leave(canvas);
    return drawn;
}

/* Routes without a plan set the view themselves. */
static bool frame_routes(const gw_plan_figure *figure, gw_plan_panel *panel, gw_error *error) {
    if (!panel || (!panel->routes.found.points.count && !panel->routes.failed.points.count))
        return GW_FAIL(error, "there is nothing to draw; give routes, a plan with -b or a graph with -g");
    return gw_view_choose(&panel->view, gw_route_set_bounds(&panel->routes), figure->style.framing, error) &&
           gw_raster_create(&panel->raster, panel->view.width, panel->view.height, error) &&
           gw_route_set_settle(&panel->routes, &panel->view, error);
}

bool gw_plan_figure_write(gw_plan_figure *figure, gw_writer *writer, gw_error *error) {
    GW_DEFER(free_layout) page_layout page = {0};
    gw_plan_panel *const first = gw_first_shown_panel(&figure->panels);
    if (!(first && first->view.width) && !frame_routes(figure, first, error))
        return false;
    gather_panels(figure, &page);
    if (!page.count || !choose_layers(figure, &page, error) || !prepare_panels(figure, &page, error))
        return false;
    write_caption(&page);
    lay_out(figure, &page);
    GW_DEFER(gw_canvas_free) gw_canvas canvas = {0};
    if (!gw_canvas_open(&canvas, figure->style.format, (int)page.width, (int)page.height, writer, error))
        return false;
    for (size_t i = 0; i < page.count; i++)
        if (!draw_panel(&page, i, figure->panels.count > 1, &canvas, error))
            return false;
    draw_margins(figure, &page, &canvas);
    return gw_canvas_finish(&canvas, error);
}

void gw_plan_figure_free(gw_plan_figure *figure) {
    for (size_t i = 0; i < figure->panels.count; i++) {
        gw_plan_panel *const panel = &figure->panels.items[i];
        gw_grid_free(&panel->plan);
        gw_raster_free(&panel->raster);
        gw_bitmap_free(&panel->hazards);
        gw_route_set_free(&panel->routes);
    }
    free(figure->panels.items);
    gw_graphs_free(&figure->floors);
    gw_field_file_free(&figure->field);
    *figure = (gw_plan_figure){0};
}
