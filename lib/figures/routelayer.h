/* Routes as lines: a ring at the start, a dot at the goal, and a square where the floor changes.
   A query without a route has a cross at each end. */
#ifndef GW_FIGURES_ROUTELAYER_H
#define GW_FIGURES_ROUTELAYER_H

#include "draw/callouts.h"
#include "figures/routeset.h"

void gw_draw_routes(const gw_route_set *set, const gw_plan_view *view, gw_canvas *canvas);

/* Ends, lengths and failures, when they are few. A scale of 0 means none. */
bool gw_label_routes(const gw_route_set *set, const gw_plan_view *view, double metres_per_pixel,
                     gw_callouts *labels, gw_canvas *canvas, gw_error *error);

/* Whether those labels include the name. */
bool gw_routes_name(const gw_route_set *set, const char *name);

#endif
