/* An evacuation study: the exact travel distance from every cell of a building's floor to its nearest exit.

   storey.h tells floor from outdoors, route/escape.h gives the corners their distances, and sources.h hands
   them on to the cells. Lengths are in metres and areas in square metres, or in pixels without a scale. */
#ifndef GW_EGRESS_EGRESS_H
#define GW_EGRESS_EGRESS_H

#include "egress/field.h"
#include "egress/storey.h"
#include "route/escape.h"

typedef struct {
    const double *clearances; /* pixels, for each floor */
    const gw_bitmap *hazards; /* as in route/hazard.h; may be NULL */
    double limit;             /* negative for none */
    bool loses_exits;         /* work out the worst case with each exit lost */
    int threads;
} gw_egress_options;

/* What a stretch of floor adds up to. */
typedef struct {
    double area, cut_off_area, over_limit_area;
    double max_distance; /* of the cells with a way out; negative if there is none */
    uint32_t floor;      /* of the most remote cell, the first in reading order */
    gw_point cell;
} gw_egress_tally;

#define GW_EMPTY_TALLY ((gw_egress_tally){.max_distance = -1})

typedef enum {
    GW_EXIT_USABLE,
    GW_EXIT_IN_WALL,
    GW_EXIT_IN_HAZARD,
    GW_EXIT_OUTSIDE,
    GW_EXIT_TOO_NARROW
} gw_exit_state;

typedef struct {
    const gw_landmark *mark;
    uint32_t floor;
    gw_exit_state state;
    gw_egress_tally catchment;
    gw_egress_tally if_lost; /* of the whole building */
} gw_egress_exit;

typedef struct {
    const gw_landmark *mark;
    uint32_t floor;
} gw_egress_place;

typedef struct {
    gw_storey storey;
    gw_field field;
    gw_bitmap cut_off; /* a mask */
    gw_egress_tally tally;
} gw_egress_floor;

/* It stays where it was built. */
typedef struct {
    gw_graphs *graphs;
    gw_egress_options options;
    gw_building building;
    gw_escape escape;
    gw_egress_floor *floors;
    GW_LIST(gw_egress_exit) exits;
    GW_LIST(gw_egress_place) places;
    gw_egress_tally tally;
    gw_stops worst_path; /* empty if no cell has a way out */
} gw_egress;

/* Changes the graphs, which outlive the study: what is shut becomes wall, and an unusable exit a place. */
bool gw_egress_build(gw_egress *egress, gw_graphs *graphs, const gw_egress_options *options, gw_error *error);
void gw_egress_free(gw_egress *egress);

static inline const gw_grid *gw_egress_grid(const gw_egress *egress, size_t floor) {
    return &egress->graphs->items[floor].grid;
}

static inline double gw_outdoor_area(const gw_egress *egress, size_t floor) {
    const double pixel = gw_pixel_length(gw_egress_grid(egress, floor));
    return (double)gw_bitmap_count_free(&egress->floors[floor].storey.envelope.outdoors) * pixel * pixel;
}

static inline bool gw_is_over_limit(const gw_egress *egress, double distance) {
    /* So that rounding does not fail a distance that is the limit. */
    return egress->options.limit >= 0 && distance > egress->options.limit + 1e-9;
}

/* A cell's or a point's way out. */
typedef struct {
    double distance; /* INFINITY if there is none */
    uint32_t exit;   /* GW_NONE likewise */
} gw_egress_way;

/* For a cell of the floor. */
static inline gw_egress_way gw_way_from_cell(const gw_egress *egress, size_t floor, gw_point cell) {
    const gw_field *const field = &egress->floors[floor].field;
    const gw_footing footing = gw_find_footing(field, cell);
    return (gw_egress_way){gw_footing_distance(field, footing) *
                               gw_pixel_length(gw_egress_grid(egress, floor)),
                           gw_source_of(field, footing.cell)->exit};
}

/* The number of the exit with that mark. */
uint32_t gw_exit_number(const gw_egress *egress, const gw_landmark *mark);

#endif
