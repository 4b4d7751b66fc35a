#include "base/units.h"

#include "base/memory.h"
#include "base/number.h"

#include <strings.h>

static const struct {
    const char *name;
    double metres;
} LENGTH_UNITS[] = {{"", 1}, {"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"ft", GW_FOOT}, {"in", GW_INCH}};

bool gw_parse_metres(const char *text, double *metres, gw_error *error) {
    const char *const unit = gw_scan_number(text, metres);
    for (size_t i = 0; unit && *metres >= 0 && i < GW_COUNT(LENGTH_UNITS); i++)
        if (strcasecmp(unit + (*unit == ' '), LENGTH_UNITS[i].name) == 0) {
            *metres *= LENGTH_UNITS[i].metres;
            return true;
        }
    return GW_FAIL(error, "'%.60s' is not a length; write it as 0.25 (metres), 25cm, 250mm, 10ft or 8in",
                   text);
}

bool gw_parse_pixels(const char *text, double metres_per_pixel, double *pixels, gw_error *error) {
    const char *const unit = gw_scan_number(text, pixels);
    if (unit && *pixels >= 0 && strcasecmp(unit + (*unit == ' '), "px") == 0)
        return true;
    double metres = 0;
    if (!gw_parse_metres(text, &metres, error))
        return false;
    if (metres > 0 && metres_per_pixel <= 0)
        return GW_FAIL(error,
                       "the length %.60s needs a scale; give plan2grid one with -s, or write pixels, as 5px",
                       text);
    *pixels = metres > 0 ? metres / metres_per_pixel : 0;
    return true;
}
