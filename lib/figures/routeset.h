/* A table of routes, gathered for drawing. Few are kept one by one; many become a tally of traffic. */
#ifndef GW_FIGURES_ROUTESET_H
#define GW_FIGURES_ROUTESET_H

#include "draw/tally.h"
#include "figures/planview.h"
#include "route/routetable.h"

enum { GW_MOST_ROUTE_SHAPES = 200, GW_MOST_LABELLED_ROUTES = 12 };

/* A route, or its part on one floor; or the ends, as far as they are points, of a query that has none. */
typedef struct {
    gw_row_status status;
    size_t first, count;  /* among the list's points */
    double length;        /* as in the table; negative if it gives none */
    char *from, *to;      /* NULL after GW_MOST_LABELLED_ROUTES */
    size_t number;        /* of its route, which gives the colour */
    bool arrives, leaves; /* from and to another floor */
} gw_trace;

typedef struct {
    GW_LIST(gw_trace) traces;
    GW_LIST(gw_xy) points; /* pixels */
} gw_traces;

typedef struct {
    gw_traces found;  /* empty once there is traffic */
    gw_traces failed; /* the first GW_MOST_ROUTE_SHAPES that have an end to show */
    gw_tally traffic;
    gw_colour colour;             /* for routes over a heat map; 0 gives each its own */
    size_t rows[GW_ROW_STATUSES]; /* of the whole table */
    bool in_metres;               /* the lengths */
    double length, pixels; /* of all routes, as the table gives it and as measured; the ratio is a scale */
} gw_route_set;

/* Adds a trace of the list's points from trace.first on. Its names, if any, are copied. */
bool gw_traces_add(gw_traces *list, gw_trace trace, gw_error *error);

void gw_route_set_free(gw_route_set *set);

/* A box round the routes, with a margin. */
gw_box gw_route_set_bounds(const gw_route_set *set);

/* Turns the routes into traffic if they are many. */
bool gw_route_set_settle(gw_route_set *set, const gw_plan_view *view, gw_error *error);

#endif
