/* One floor of the figure. */
#ifndef GW_FIGURES_PLANPANEL_H
#define GW_FIGURES_PLANPANEL_H

#include "egress/fieldfile.h"
#include "figures/graphlayer.h"
#include "figures/routeset.h"

typedef struct {
    gw_grid plan;      /* the name, the size and the world frame, without cells */
    bool is_hidden;    /* another floor was chosen */
    gw_plan_view view; /* not chosen while the size is unknown, or if hidden */
    gw_raster raster;  /* all that lies under the shapes */
    bool has_image;
    const gw_graph *floor;      /* or NULL; read from a grid, it has no corners or edges */
    const gw_field_floor *heat; /* or NULL */
    gw_bitmap hazards;          /* no bitmap for none */
    gw_route_set routes;
    gw_box place; /* on the page */
} gw_plan_panel;

typedef GW_LIST(gw_plan_panel) gw_plan_panels;

/* Gives each floor its parts of the routes. Without a plan, the one panel's view is not yet chosen: choose it
   from gw_route_set_bounds, then call gw_route_set_settle. */
bool gw_panels_read_routes(const gw_plan_panels *panels, gw_reader *reader, gw_error *error);

#endif
