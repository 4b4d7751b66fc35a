/* Shortest routes through a whole building: between floors, and to the nearest exit. */
#ifndef GW_ROUTE_JOURNEY_H
#define GW_ROUTE_JOURNEY_H

#include "route/escape.h"
#include "route/router.h"
#include "route/spot.h"

/* Threads share one, and it stays where it was opened. */
typedef struct {
    gw_router *routers; /* for each floor */
    gw_building building, way_out_building;
    gw_range *landings; /* of each floor */
    size_t most_landings;
    double *walks;                /* between each two landings of one floor */
    struct gw_ways_out *ways_out; /* found when the first journey asks for any exit */
} gw_planner;

/* One thread's scratch space and its latest journey; zero at first. */
typedef struct {
    gw_outcome outcome;
    double length;
    gw_stops stops;          /* both ends included */
    const gw_landmark *exit; /* the one reached, if any exit would do */
    uint32_t expanded, scanned;
    gw_scratch *scratches; /* for each floor */
    size_t floor_count;
    gw_turns turns;
    gw_view view;
    GW_LIST(struct gw_arrival) arrivals;
    gw_heap open;
} gw_journey;

/* The floors outlive the planner. */
bool gw_planner_open(gw_planner *planner, const gw_graphs *floors, gw_link_choice links, gw_error *error);
void gw_planner_close(gw_planner *planner);
void gw_journey_free(gw_journey *journey);

/* Makes the scratch space ready, for those who use it without gw_plan_journey. */
bool gw_journey_prepare(gw_journey *journey, const gw_planner *planner, gw_error *error);

bool gw_has_exits(const gw_graphs *floors);

/* Fails if no journey can be asked for between those. */
bool gw_check_ends(const gw_graphs *floors, const gw_spot *from, const gw_spot *to, gw_error *error);

bool gw_plan_journey(const gw_planner *planner, gw_method method, const gw_spot *from, const gw_spot *to,
                     gw_journey *journey, gw_error *error);

#endif
