/* A floor's grid, corner nodes and edges over its plan. */
#ifndef GW_FIGURES_GRAPHLAYER_H
#define GW_FIGURES_GRAPHLAYER_H

#include "draw/canvas.h"
#include "figures/planview.h"
#include "route/graph.h"

typedef enum {
    GW_LAYER_GRID = 1,
    GW_LAYER_CORNERS = 2,
    GW_LAYER_EDGES = 4,
    GW_LAYER_SCALE = 8,
    GW_LAYER_LABELS = 16,
    GW_LAYER_OPENINGS = 32,
    GW_LAYER_ROOMS = 64,
    GW_LAYER_MARKS = 128,
    GW_ALL_LAYERS = 255
} gw_layer;

/* A list such as "grid,scale", or "all" or "none", as a set of gw_layer. */
bool gw_parse_layers(const char *text, unsigned *layers, gw_error *error);

/* The blocked cells, and in a paler tint the clearance. Walls that are the background keep their ink. */
bool gw_paint_grid(const gw_plan_view *view, const gw_grid *grid, bool is_background, gw_raster *raster,
                   gw_error *error);

/* Lines between cells, if the view is close enough for them. */
void gw_draw_cell_lines(const gw_plan_view *view, gw_canvas *canvas);

/* Corners and edges are shapes, unless there are too many: each call takes those that the other leaves. */
bool gw_paint_dense_graph(const gw_plan_view *view, const gw_graph *graph, unsigned layers, gw_raster *raster,
                          gw_error *error);
void gw_draw_sparse_graph(const gw_plan_view *view, const gw_graph *graph, unsigned layers,
                          gw_canvas *canvas);

#endif
