/* Quantities typed with a unit. */
#ifndef GW_BASE_UNITS_H
#define GW_BASE_UNITS_H

#include "base/error.h"

/* In metres. */
#define GW_FOOT 0.3048
#define GW_INCH 0.0254

/* A length of 0 or more as pixels: "0.25" (metres), "25cm", "250mm", "10ft", "8in" or "5px".
   Any but pixels and 0 needs a scale; a `metres_per_pixel` of 0 means that there is none. */
bool gw_parse_pixels(const char *text, double metres_per_pixel, double *pixels, gw_error *error);

/* The same, for a length that cannot be in pixels. */
bool gw_parse_metres(const char *text, double *metres, gw_error *error);

#endif
