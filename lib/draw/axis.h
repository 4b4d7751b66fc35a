/* A chart's axis: a range with round ticks, and numbers as a reader would write them. */
#ifndef GW_DRAW_AXIS_H
#define GW_DRAW_AXIS_H

#include <stdbool.h>

typedef struct {
    double least, most;
    double step; /* the ticks are its multiples: 1, 2 or 5 times a power of ten */
} gw_axis;

/* With at most about `ticks` ticks, and its ends moved out to the next ones if `rounds_ends`.
   An empty range, or one too narrow to tell from rounding, is widened. */
gw_axis gw_axis_over(double least, double most, double ticks, bool rounds_ends);

int gw_tick_count(gw_axis axis);
double gw_tick(gw_axis axis, int number);

/* From 0 at its least to 1 at its most. */
static inline double gw_axis_share(gw_axis axis, double value) {
    return (value - axis.least) / (axis.most - axis.least);
}

typedef struct {
    char text[32];
} gw_axis_numeral;

/* To that many significant digits, but with all those before the point: 0.0123, 12.3, 12345, 1.23e+09. */
gw_axis_numeral gw_numeral_of(double value, int digits);

/* With as many decimals as the axis needs. */
gw_axis_numeral gw_tick_numeral(gw_axis axis, double value);

#endif
