/* A sketch seen from one side. The elevation looks across the deck, or along y if there is none. */
#ifndef GW_FIGURES_BRIDGEVIEW_H
#define GW_FIGURES_BRIDGEVIEW_H

#include "draw/text.h"
#include "figures/bridgesketch.h"

typedef enum { GW_ELEVATION, GW_PLAN_VIEW, GW_END_VIEW, GW_ISOMETRIC, GW_BRIDGE_VIEWS } gw_bridge_viewpoint;
#define GW_VIEWPOINT_NAMES "elevation|plan|end|isometric"

typedef struct {
    const gw_sketch *sketch;
    gw_bridge_viewpoint viewpoint;
    gw_vec3 origin, right, up; /* so that, in an elevation, x is the station */
    gw_box extent;             /* of what it shows, in the model's units; y runs down */
    bool is_edge_on;           /* all members lie on one line across it */
                               /* The layout fills the rest. */
    double scale;              /* pixels for each of the model's units */
    gw_site corner;            /* of the extent, on the picture */
    gw_box room;               /* for its labels too */
    bool is_upright;           /* supports stand under their nodes; otherwise they are seen from above */
    bool has_dimensions;
} gw_bridge_view;

gw_bridge_view gw_bridge_view_of(const gw_sketch *sketch, gw_bridge_viewpoint viewpoint);

static inline gw_site gw_project(const gw_bridge_view *view, gw_vec3 point) {
    const gw_vec3 run = gw_vec3_sub(point, view->origin);
    return (gw_site){view->corner.x + (gw_vec3_dot(run, view->right) - view->extent.x) * view->scale,
                     view->corner.y - (gw_vec3_dot(run, view->up) + view->extent.y) * view->scale};
}

/* The height of the heaviest axle's arrow, in font sizes. */
enum { GW_ARROW_HEIGHT = 3 };

bool gw_bridge_view_draw(gw_canvas *canvas, const gw_bridge_view *view, double font_size, gw_error *error);

/* The symbols of the supports and, under the view if it has them, the distances between them. */
bool gw_draw_supports(gw_canvas *canvas, const gw_bridge_view *view, double font_size, gw_error *error);

#endif
