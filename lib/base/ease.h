/* A gentle start and stop. */
#ifndef GW_BASE_EASE_H
#define GW_BASE_EASE_H

#include "base/memory.h"

/* From 0 at or below 0 to 1 at or above 1, level at both ends. */
static inline double gw_ease(double value) {
    const double part = value > 0 ? GW_MIN(value, 1) : 0;
    return part * part * (3 - 2 * part);
}

#endif
