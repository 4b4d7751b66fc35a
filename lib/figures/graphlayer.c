#include "figures/graphlayer.h"

#include "base/options.h"
#include "draw/tally.h"

#include <stdio.h>
#include <string.h>

enum { MOST_SHAPES = 5000, CELL_LINE_ZOOM = 12 };

static const gw_colour WALL_TINT = 0xd00d8577, CLEARANCE_TINT = 0x5014b8a6;
static const gw_colour CORNER_COLOUR = 0xff1d4ed8, EDGE_COLOUR = 0xff3b82d6;

bool gw_parse_layers(const char *text, unsigned *layers, gw_error *error) {
    enum { LAYERS = 8 };
    static const char NAMES[] = "grid|corners|edges|scale|labels|openings|rooms|marks|all|none";
    *layers = 0;
    for (text += strspn(text, ", "); *text; text += strspn(text, ", ")) {
        const size_t size = strcspn(text, ", ");
        char name[32];
        (void)snprintf(name, sizeof name, "%.*s", (int)size, text);
        const int choice = gw_find_choice(NAMES, name);
        if (choice < 0)
            return GW_FAIL(error, "there is no layer '%s'; list some of %s, with commas between them", name,
                           NAMES);
        if (choice <= LAYERS)
            *layers |= (1U << choice) - (choice == LAYERS);
        text += size;
    }
    return true;
}

bool gw_paint_grid(const gw_plan_view *view, const gw_grid *grid, bool is_background, gw_raster *raster,
                   gw_error *error) {
    if (grid->walls.words && !gw_view_paint_cells(view, &grid->cells, CLEARANCE_TINT, raster, error))
        return false;
    return gw_view_paint_cells(view, gw_grid_walls(grid), is_background ? GW_INK : WALL_TINT, raster, error);
}

void gw_draw_cell_lines(const gw_plan_view *view, gw_canvas *canvas) {
    if (gw_view_zoom(view) < CELL_LINE_ZOOM)
        return;
    for (int x = view->columns.first; x <= view->columns.end; x++) {
        const double at = gw_view_spot(view, (gw_xy){x, 0}).x;
        gw_canvas_segment(canvas, (gw_site){at, 0}, (gw_site){at, view->height});
    }
    for (int y = view->rows.first; y <= view->rows.end; y++) {
        const double at = gw_view_spot(view, (gw_xy){0, y}).y;
        gw_canvas_segment(canvas, (gw_site){0, at}, (gw_site){view->width, at});
    }
    gw_canvas_stroke(canvas, (gw_pen){.colour = 0x40808894, .width = 1});
}

static gw_site corner_spot(const gw_plan_view *view, const gw_graph *graph, size_t number) {
    const gw_corner corner = graph->space.corners.items[number];
    return gw_view_spot(view, (gw_xy){corner.x, corner.y});
}

/* The ends of a corner's or an edge's part within the view; false if it has none. */
static bool find_part(const gw_plan_view *view, const gw_graph *graph, gw_layer layer, size_t number,
                      gw_site ends[2]) {
    const bool is_edge = layer == GW_LAYER_EDGES;
    ends[0] = corner_spot(view, graph, is_edge ? graph->edges.items[number].a : number);
    ends[1] = is_edge ? corner_spot(view, graph, graph->edges.items[number].b) : ends[0];
    return gw_box_clip((gw_box){0, 0, view->width, view->height}, &ends[0], &ends[1]);
}

static size_t count_parts(const gw_graph *graph, gw_layer layer) {
    return layer == GW_LAYER_EDGES ? graph->edges.count : graph->space.corners.count;
}

static size_t count_visible(const gw_plan_view *view, const gw_graph *graph, unsigned layers,
                            gw_layer layer) {
    size_t visible = 0;
    gw_site ends[2];
    for (size_t i = 0; layers & layer && i < count_parts(graph, layer); i++)
        visible += find_part(view, graph, layer, i, ends);
    return visible;
}

/* The more edges, the fainter each. */
static gw_colour edge_colour(size_t count) {
    return gw_colour_fade(EDGE_COLOUR, fmin(0.6, fmax(0.06, 10 / sqrt((double)count))));
}

static bool paint_dense(const gw_plan_view *view, const gw_graph *graph, unsigned layers, gw_layer layer,
                        gw_raster *raster, gw_error *error) {
    const size_t visible = count_visible(view, graph, layers, layer);
    GW_DEFER(gw_tally_free) gw_tally tally = {0};
    if (visible <= MOST_SHAPES)
        return true;
    if (!gw_tally_create(&tally, view->width, view->height, error))
        return false;
    for (size_t i = 0; i < count_parts(graph, layer); i++) {
        gw_site ends[2];
        if (!find_part(view, graph, layer, i, ends))
            continue;
        if (layer == GW_LAYER_EDGES)
            gw_tally_line(&tally, ends[0], ends[1]);
        else
            for (int pixel = 0; pixel < 4; pixel++) /* those that meet at the corner */
                gw_tally_spot(&tally,
                              (gw_site){ends[0].x + (pixel & 1) - 0.5, ends[0].y + (pixel >> 1) - 0.5});
    }
    gw_tally_paint(&tally, raster, layer == GW_LAYER_EDGES ? edge_colour(visible) : CORNER_COLOUR);
    return true;
}

bool gw_paint_dense_graph(const gw_plan_view *view, const gw_graph *graph, unsigned layers, gw_raster *raster,
                          gw_error *error) {
    return paint_dense(view, graph, layers, GW_LAYER_EDGES, raster, error) &&
           paint_dense(view, graph, layers, GW_LAYER_CORNERS, raster, error);
}

static void draw_sparse(const gw_plan_view *view, const gw_graph *graph, unsigned layers, gw_layer layer,
                        gw_canvas *canvas) {
    const size_t visible = count_visible(view, graph, layers, layer);
    if (!visible || visible > MOST_SHAPES)
        return;
    const gw_pen pen = {.colour = edge_colour(visible), .width = 0.8 * view->unit};
    const double radius = view->unit * fmin(3, fmax(1.2, 40 / sqrt((double)visible)));
    for (size_t i = 0; i < count_parts(graph, layer); i++) {
        gw_site ends[2];
        if (!find_part(view, graph, layer, i, ends))
            continue;
        if (layer == GW_LAYER_EDGES) {
            gw_canvas_segment(canvas, ends[0], ends[1]);
            gw_canvas_stroke(canvas, pen);
        } else {
            gw_canvas_disc(canvas, ends[0], radius * 1.25, GW_PAPER);
            gw_canvas_disc(canvas, ends[0], radius, CORNER_COLOUR);
        }
    }
}

void gw_draw_sparse_graph(const gw_plan_view *view, const gw_graph *graph, unsigned layers,
                          gw_canvas *canvas) {
    draw_sparse(view, graph, layers, GW_LAYER_EDGES, canvas);
    draw_sparse(view, graph, layers, GW_LAYER_CORNERS, canvas);
}
