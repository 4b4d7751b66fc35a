/* The last stage of a lookup: from the two labels that won to the turns of the path. */
#ifndef GW_ROUTE_TRAIL_H
#define GW_ROUTE_TRAIL_H

#include "route/labels.h"

/* The most trips that are looked up together. */
enum { GW_TRAIL_GROUP = 16 };

/* `trails` holds, for each trip, the first step from its start and from its goal to the hub that they share.
 */
bool gw_trace_paths(const gw_labels *labels, gw_trip *const *trips, const uint32_t *trails, size_t count,
                    gw_turns *turns, gw_error *error);

#endif
