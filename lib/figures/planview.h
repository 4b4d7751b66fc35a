/* The part of a plan that a figure shows, and how large. */
#ifndef GW_FIGURES_PLANVIEW_H
#define GW_FIGURES_PLANVIEW_H

#include "draw/geometry.h"
#include "draw/raster.h"
#include "grid/grid.h"

enum { GW_VIEW_LIMIT = 12000 }; /* the picture's pixels a side, without title and legend */

/* What the user asks for; zero leaves the choice to the figure. */
typedef struct {
    gw_box crop; /* the plan's pixels */
    int width;   /* the picture's pixels */
} gw_plan_framing;

typedef struct {
    gw_span columns, rows; /* the plan's pixels */
    int width, height;     /* the picture's pixels; 0 until the view is chosen */
    double unit;           /* the size of a thin line: marks and text grow with the picture */
} gw_plan_view;

/* Small plans are enlarged by a whole factor, and large ones reduced. */
bool gw_view_choose(gw_plan_view *view, gw_box plan, gw_plan_framing framing, gw_error *error);

/* The picture's pixels to one of the plan's. */
static inline double gw_view_zoom(const gw_plan_view *view) {
    return (double)view->width / (view->columns.end - view->columns.first);
}

static inline gw_site gw_view_spot(const gw_plan_view *view, gw_xy at) {
    return (gw_site){(at.x - view->columns.first) * gw_view_zoom(view),
                     (at.y - view->rows.first) *
                         ((double)view->height / (view->rows.end - view->rows.first))};
}

/* Tints a raster of the view's size wherever cells are blocked. Reduced, even one cell shows. */
bool gw_view_paint_cells(const gw_plan_view *view, const gw_bitmap *cells, gw_colour colour,
                         gw_raster *raster, gw_error *error);

#endif
