/* The upright box round some points. */
#ifndef GW_BASE_EXTENT_H
#define GW_BASE_EXTENT_H

#include "base/memory.h"
#include "base/vector.h"

typedef struct {
    gw_vec3 low, high;
} gw_extent;

#define GW_NO_EXTENT ((gw_extent){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

/* Moves a box's corners out, as far as the point needs. */
static inline void gw_widen(gw_vec3 *low, gw_vec3 *high, gw_vec3 at) {
    *low = (gw_vec3){GW_MIN(low->x, at.x), GW_MIN(low->y, at.y), GW_MIN(low->z, at.z)};
    *high = (gw_vec3){GW_MAX(high->x, at.x), GW_MAX(high->y, at.y), GW_MAX(high->z, at.z)};
}

static inline void gw_extent_add(gw_extent *box, gw_vec3 at) {
    gw_widen(&box->low, &box->high, at);
}

#endif
