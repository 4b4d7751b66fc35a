/* The exact shortest way out: from every corner of every floor, and so from any point, to the nearest exit.

   The way out of a floor ends at a gate: a clear stretch of an exit's doorway, an exit that is a point, or a
   landing from which flights lead on. From a point it runs straight to the nearest point of a gate, or first
   turns at a corner that the point sees along a tangent. */
#ifndef GW_ROUTE_ESCAPE_H
#define GW_ROUTE_ESCAPE_H

#include "route/gate.h"
#include "route/sweep.h"
#include "route/trip.h"

/* The first step of a way out. */
typedef struct {
    double distance; /* to the exit; INFINITY if there is no way */
    uint32_t corner; /* at which it turns next; GW_NONE if it runs straight to the gate */
    uint32_t gate;   /* by which it leaves the floor */
} gw_way_out;

typedef struct {
    gw_gates gates;
    gw_way_out *corners; /* for each corner; right for those at which a way out can turn */
} gw_floor_escape;

typedef struct {
    const gw_building *building;
    gw_floor_escape *floors;
    uint32_t *onward;    /* for each landing: the flight to take, or GW_NONE to walk on from it */
    gw_way_out *walks;   /* for each landing that is walked on from: from its nearest clear point */
    double *distances;   /* of each landing itself */
    struct gw_web *webs; /* for each floor; NULL after gw_escape_rebuild */
} gw_escape;

/* `lost` is an exit to do without, or NULL. Lengths are as in building.h. */
bool gw_escape_build(gw_escape *escape, const gw_building *building, const gw_landmark *lost,
                     gw_error *error);

/* The same distances, from the ways out that were built with no exit lost: only those that ended at `lost`
 * are found again. Its gates stay, with no way out. */
bool gw_escape_rebuild(gw_escape *escape, const gw_escape *whole, const gw_landmark *lost, gw_error *error);

void gw_escape_free(gw_escape *escape);

/* From a clear point. `view` is scratch space. */
bool gw_escape_from(const gw_escape *escape, uint32_t floor, gw_point point, gw_view *view, gw_way_out *way,
                    gw_error *error);

/* Appends the whole path from a clear point that has a way out, from that point to the exit. */
bool gw_escape_path(const gw_escape *escape, uint32_t floor, gw_point point, gw_view *view, gw_stops *stops,
                    gw_error *error);

#endif
