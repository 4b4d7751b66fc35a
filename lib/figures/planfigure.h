/* What plandraw shows: the floors of a plan, their grids, graphs and marks, routes and travel distances.
   Set the style, read what there is in the order below, and write. */
#ifndef GW_FIGURES_PLANFIGURE_H
#define GW_FIGURES_PLANFIGURE_H

#include "figures/planpanel.h"

enum { GW_MOST_PANELS = 36 };

typedef struct {
    gw_picture_format format;
    gw_plan_framing framing;
    bool has_layers; /* otherwise they follow from what was read */
    unsigned layers;
    const char *title;       /* NULL for none; borrowed */
    double metres_per_pixel; /* overrides the plan's own; 0 for none */
    const char *floor;       /* the name or number of the one to show; NULL for all; borrowed */
    size_t backgrounds;      /* how many will be read, if more than one */
} gw_plan_style;

typedef struct {
    gw_plan_style style;
    gw_plan_panels panels; /* one for each floor */
    size_t backgrounds_read;
    gw_graphs floors;
    bool has_graph, has_overlay;
    gw_field_file field; /* no floors for none */
} gw_plan_figure;

/* Whether the buffered bytes (peek GW_ROS_PEEK_SIZE) start an overlay of a kind that the figure lacks. */
bool gw_plan_figure_wants_overlay(const gw_plan_figure *figure, const gw_reader *reader);

/* A graph, a grid, a Moving AI map, a ROS map or a field from egress. */
bool gw_plan_figure_read_overlay(gw_plan_figure *figure, gw_reader *reader, gw_error *error);

/* The next floor's image; or a graph, a grid or a map, which may serve several floors. */
bool gw_plan_figure_read_background(gw_plan_figure *figure, gw_reader *reader, gw_error *error);

/* A table of routes; or, so that any stage of a pipeline can be drawn, an overlay or a background. */
bool gw_plan_figure_read_any(gw_plan_figure *figure, gw_reader *reader, gw_error *error);

/* The floors' names, sizes and frames, for placing hazards. They borrow from the figure: free only `items`.
 */
bool gw_plan_figure_list_floors(const gw_plan_figure *figure, gw_graphs *floors, gw_error *error);

bool gw_plan_figure_write(gw_plan_figure *figure, gw_writer *writer, gw_error *error);
void gw_plan_figure_free(gw_plan_figure *figure);

#endif
