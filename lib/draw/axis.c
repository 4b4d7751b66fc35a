#include "draw/axis.h"

#include "draw/legend.h"

#include <math.h>
#include <stdio.h>

static const double SLACK = 1e-6; /* of a step: an end so near a tick is on it */

gw_axis gw_axis_over(double least, double most, double ticks, bool rounds_ends) {
    if (!(least <= most))
        least = most = 0;
    const double size = fmax(fabs(least), fabs(most));
    if (most - least <= 1e-8 * size + 1e-200) {
        const double margin = size > 1e-200 ? size / 10 : 1;
        least -= margin;
        most += margin;
    }
    const double step = gw_round_down(2.5 * (most - least) / fmax(ticks, 3));
    if (!rounds_ends)
        return (gw_axis){least, most, step};
    return (gw_axis){floor(least / step + SLACK) * step, ceil(most / step - SLACK) * step, step};
}

int gw_tick_count(gw_axis axis) {
    return (int)(floor(axis.most / axis.step + SLACK) - ceil(axis.least / axis.step - SLACK)) + 1;
}

double gw_tick(gw_axis axis, int number) {
    return (ceil(axis.least / axis.step - SLACK) + number) * axis.step + 0.0; /* the sum is never -0 */
}

static bool needs_exponent(double size) {
    return size >= 1e7 || size < 1e-4;
}

gw_axis_numeral gw_numeral_of(double value, int digits) {
    gw_axis_numeral numeral;
    if (!needs_exponent(fabs(value)) && fabs(value) >= pow(10, digits - 1))
        (void)snprintf(numeral.text, sizeof numeral.text, "%.0f", value);
    else
        (void)snprintf(numeral.text, sizeof numeral.text, "%.*g", digits, value + 0.0);
    return numeral;
}

gw_axis_numeral gw_tick_numeral(gw_axis axis, double value) {
    gw_axis_numeral numeral;
    if (value == 0 || needs_exponent(axis.step))
        (void)snprintf(numeral.text, sizeof numeral.text, "%.*g", 10, value);
    else
        (void)snprintf(numeral.text, sizeof numeral.text, "%.*f",
                       (int)fmax(0, -floor(log10(axis.step) + SLACK)), value);
    return numeral;
}
