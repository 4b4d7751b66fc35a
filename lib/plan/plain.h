/* The plain reading of an image: dark is wall. docs/reference/plans.md gives the rule. */
#ifndef GW_PLAN_PLAIN_H
#define GW_PLAN_PLAIN_H

#include "base/reader.h"
#include "plan/shades.h"

/* The grey that ROS gives to space that was never seen. */
enum { GW_UNKNOWN_GREY = 205 };

typedef enum {
    GW_AS_PLAIN,
    GW_AS_IT_LOOKS, /* as a drawing (drawing.h), unless it is a raw PBM or a threshold is given */
    GW_AS_DRAWING,
} gw_image_reading;

/* Zero is the plain reading, judged by the image. */
typedef struct {
    gw_image_reading reading;
    int threads;
    int threshold; /* 1 to 255: darker greys, and no others, are wall; 0: judge by the image */
    bool invert;   /* light is wall: greys above the threshold */
} gw_plain_options;

/* Walls come out dark. With a threshold, they are black and all else is white. */
bool gw_plain_read(gw_shades *shades, gw_reader *reader, gw_plain_options options, gw_error *error);

bool gw_plain_cells(gw_bitmap *cells, const gw_shades *shades, gw_error *error);

/* The grey of unknown space stands out, and it has ROS's own off-white floor or no other greys. */
bool gw_is_occupancy_image(const int64_t *histogram);

#endif
