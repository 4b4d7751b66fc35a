/* Where across the roadway the traffic is tried.

   Unless the deck has lanes of its own, as many of the traffic's width as fit are tried against the right
   kerb, against the left, and in the middle if there are inner tracks. In each, the load is tried against
   either edge, and over an inner track. */
#ifndef GW_BRIDGE_LANES_H
#define GW_BRIDGE_LANES_H

#include "bridge/deck.h"
#include "bridge/traffic.h"

enum { GW_LAYOUT_LIMIT = 3, GW_SHIFTS = 3, GW_VERGE_LIMIT = 8 };

/* One position of a lane's load, or a verge: a strip outside the lanes. */
typedef struct {
    gw_strip strip; /* under the spread load */
    bool is_verge;
    double wheels[GW_TRACK_LIMIT],
        spread[GW_TRACK_LIMIT]; /* the tracks' shares of an axle, and of that load */
} gw_lane_course;

typedef struct {
    int lane_count, verge_count;
    uint32_t lanes[GW_LANE_LIMIT][GW_SHIFTS]; /* courses, which may repeat */
    uint32_t verges[GW_VERGE_LIMIT];
} gw_lane_layout;

typedef struct {
    GW_LIST(gw_lane_course) courses;
    gw_lane_layout layouts[GW_LAYOUT_LIMIT];
    int layout_count;
} gw_road;

/* Free courses.items. */
bool gw_lay_lanes(gw_road *road, const gw_deck *deck, const gw_traffic *traffic, gw_error *error);

#endif
