#include "common/season.h"
#include "common/tool.h"
#include "weather/climate.h"
#include "weather/import.h"

#include <string.h>

static const gw_option OPTIONS[] = {
    {.letter = 'l', .argument = "LATITUDE", .help = "in degrees, south negative (default: the file's)"},
    {.letter = 'z', .argument = "ELEVATION", .help = "in metres (default: the file's, or sea level)"},
    {.letter = 'H',
     .argument = "WIND_HEIGHT",
     .help = "in metres (default: the file's or its provider's, or 2)"},
    {.letter = 'u',
     .argument = "UNITS",
     .help = "of the columns that state none",
     .choices = "file|" GW_UNIT_SYSTEMS},
    {.letter = 'e', .argument = "ENCODING", .help = "of the files, as CP949 (default: UTF-8)"},
    {.letter = 'D',
     .argument = "ORDER",
     .help = "of dates such as 01/02/2024",
     .choices = "file|" GW_DATE_ORDERS},
    {.letter = 'c',
     .argument = "OLD=NEW",
     .repeats = true,
     .help = "rename a column, as 'Regen=rain (mm)'; without NEW, ignore it"},
    {.letter = 'k', .help = "keep going: name impossible values, and take them for gaps"},
    {.letter = 'g',
     .argument = "YEARS",
     .help = "generate synthetic weather, fitted to the files (- is standard input) or, without any, of a "
             "temperate monsoon climate"},
    {.letter = 'y', .argument = "YEAR", .help = "the first year to generate (default: 2001)"},
    GW_OPTION_SEED,
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    {0}};

static const gw_tool TOOL = {
    .name = "weathercat",
    .summary = "turn weather files into one daily table",
    .operands = "[FILE...]",
    .most_operands = -1,
    .description =
        "Reads KMA ASOS, NASA POWER, GHCN-daily, Open-Meteo, DSSAT, CABO and AquaCrop files, and tables with "
        "recognisable column names. Hours are summed to days, and the files of one station merge by date.\n"
        "Short gaps are filled, missing radiation, humidity and wind are estimated, and both are flagged. "
        "Wind is brought to 2 m and evaporation is computed. Where units, the order of day and month or the "
        "latitude are in doubt, it asks.",
    .options = OPTIONS,
    .example = "weathercat -l 35 samples/weather/station.csv\nweathercat -g 2 -S 7",
};

static void report(void *call, const gw_error *note) {
    gw_report(call, note);
}

static bool read_files(gw_call *call, gw_import *import, gw_error *error) {
    GW_SCOPED const char **renames = NULL;
    if (!GW_NEW(renames, call->given.count, error))
        return false;
    import->options.renames = renames;
    for (size_t i = 0; i < call->given.count; i++) {
        const gw_given given = call->given.items[i];
        if (given.letter != 'c')
            continue;
        if (!strchr(given.value, '='))
            return GW_FAIL(error, "-c takes OLD=NEW, as in -c 'Regen=rain (mm)'");
        renames[import->options.rename_count++] = given.value;
    }
    for (int i = 0; i < GW_MAX(1, call->operand_count); i++) {
        GW_DEFER(gw_reader_close) gw_reader reader = {0};
        if (!gw_open_input(call, gw_operand(call, i), &reader, error) ||
            !gw_import_weather(import, &reader, error))
            return false;
    }
    return gw_import_finish(import, error);
}

static bool generate(gw_call *call, gw_import *import, gw_error *error) {
    int years = 0;
    int first = 2001;
    if (!gw_option_count(call, 'g', GW_LAST_YEAR, &years, error) ||
        !gw_option_count(call, 'y', GW_LAST_YEAR, &first, error))
        return false;
    gw_weather_normals climate = gw_monsoon_climate(import->options.site);
    if (call->operand_count &&
        !(read_files(call, import, error) && gw_climate_fit(&climate, &import->weather, error)))
        return false;
    return gw_climate_generate(&climate, first, years, call->seed, &call->out, error);
}

static void import_free(gw_import *import) {
    gw_weather_free(&import->weather);
}

static bool run(gw_call *call, gw_error *error) {
    GW_DEFER(import_free) gw_import import = {.weather = GW_NO_WEATHER};
    import.options = (gw_import_options){.site = GW_UNKNOWN_SITE,
                                         .units = (gw_unit_system)gw_option_choice(call, 'u'),
                                         .order = (gw_date_order)gw_option_choice(call, 'D'),
                                         .encoding = gw_option_text(call, 'e'),
                                         .drops_impossible = gw_option_text(call, 'k'),
                                         .note = report,
                                         .context = call};
    gw_weather_site *const site = &import.options.site;
    if (!gw_read_latitude(call, site, error) ||
        !gw_option_number(call, 'z', -500, 9000, &site->elevation, error) ||
        !gw_option_number(call, 'H', 0.5, 100, &site->wind_height, error))
        return false;
    if (gw_option_text(call, 'g'))
        return generate(call, &import, error);
    if (gw_option_text(call, 'y'))
        return GW_FAIL(error, "-y goes with -g, which generates weather");
    if (!read_files(call, &import, error))
        return false;
    gw_weather_write(&import.weather, &call->out);
    return true;
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
