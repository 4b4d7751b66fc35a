/* What cropsim, plantsim and farmsim share: reading the weather. */
#ifndef GW_CMD_SEASON_H
#define GW_CMD_SEASON_H

#include "common/tool.h"
#include "weather/series.h"

// clang-format off
#define GW_OPTION_LATITUDE {.letter = 'l', .argument = "LATITUDE", .help = "in degrees north, in place of the weather's"}
// clang-format on

/* Sets the latitude, if -l gives one. */
static inline bool gw_read_latitude(const gw_call *call, gw_weather_site *site, gw_error *error) {
    return gw_option_number(call, 'l', -90, 90, &site->latitude, error);
}

/* Reads the table at `path` (NULL: standard input), under -l. */
static inline bool gw_read_weather_input(const gw_call *call, const char *path, gw_weather *weather,
                                         gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    gw_weather_site site = GW_UNKNOWN_SITE;
    return gw_read_latitude(call, &site, error) && gw_open_input(call, path, &reader, error) &&
           gw_weather_read(weather, &reader, site, error);
}

#endif
