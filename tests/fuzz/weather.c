/* Providers' weather files, and the weather table. */
#include "fuzz/harness/target.h"

#include "weather/import.h"

static void pass_over(void *context, const gw_error *note) {
    (void)context;
    (void)note;
}

static void import_free(gw_import *import) {
    gw_weather_free(&import->weather);
}

static bool import_weather(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(import_free)
    gw_import import = {.options = {.site = GW_UNKNOWN_SITE, .note = pass_over}, .weather = GW_NO_WEATHER};
    import.options.site.latitude = 35;
    return gw_import_weather(&import, &trial->reader, error) && gw_import_finish(&import, error);
}

static bool read_table(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_weather_free) gw_weather weather = GW_NO_WEATHER;
    if (!gw_weather_read(&weather, &trial->reader, GW_UNKNOWN_SITE, error))
        return false;
    gw_weather_write(&weather, &trial->saved);
    return true;
}

const char fuzz_name[] = "weather";
fuzz_parser *const fuzz_parsers[] = {import_weather, read_table, NULL};
