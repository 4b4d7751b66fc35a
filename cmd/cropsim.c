#include "common/progress.h"
#include "common/season.h"
#include "crop/observations.h"
#include "crop/varieties.h"

#include <string.h>
#include <unistd.h>

#define TABLES "seasons|daily|summary|crops|soils|crop|soil"
enum { CROPS = GW_SUMMARY_TABLE + 1, SOILS, CROP_FILE, SOIL_FILE };

static const gw_option OPTIONS[] = {
    {.letter = 'c', .argument = "CROP", .help = "a built-in crop, or a file of parameters"},
    {.letter = 's',
     .argument = "SOIL",
     .help = "a built-in soil, or a file (default: that in the crop's file, or " GW_DEFAULT_SOIL ")"},
    {.letter = 'p',
     .argument = "DATE",
     .help = "sow on DATE; MM-DD is every year, and FIRST..LAST:STEP a sweep of dates"},
    {.letter = 'E', .help = "the date is that of emergence or transplanting"},
    {.letter = 'e', .argument = "DATE", .help = "end on DATE, MM-DD or after +DAYS, even past maturity"},
    GW_OPTION_LATITUDE,
    {.letter = 'w',
     .argument = "WATER",
     .help = "the water regime; usual is rainfed, but flooded for rice",
     .choices = GW_WATER_CHOICES},
    {.letter = 'i',
     .argument = "SCHEDULE",
     .is_input = true,
     .help = "irrigate by this table of date and irrigation_mm"},
    {.letter = 'a',
     .argument = "SHARE[:MM]",
     .help = "irrigate when that share of the available water is gone: by MM, or to field capacity"},
    {.letter = 'x', .help = "let waterlogging harm the crop, which no published variety does"},
    {.letter = 'K',
     .argument = "DEGREES",
     .help = "the night temperature that kills the crop (default: by its kind; -99 for none)"},
    {.letter = 'P',
     .argument = "NAME=VALUE",
     .repeats = true,
     .help = "set a parameter; NAME*= multiplies it, and FIRST..LAST:STEP sweeps it"},
    {.letter = 'q',
     .argument = "SCENARIOS",
     .is_input = true,
     .help = "run each row of this table, over the options"},
    {.letter = 'O',
     .argument = "OBSERVED",
     .is_input = true,
     .help = "calibrate to this table of seasons, and print the crop"},
    {.letter = 'F', .argument = "NAMES", .help = "the parameters that -O fits, as TSUM1,AMAXTB,SPAN=25:45"},
    GW_OPTION_TABLE(TABLES),
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    GW_OPTION_SLICE,
    GW_OPTION_SEED,
    {0},
};

static const gw_tool TOOL = {
    .name = "cropsim",
    .summary = "simulate crop seasons with WOFOST 7.2: growth, water and yield",
    .operands = "[WEATHER]",
    .most_operands = 1,
    .description =
        "Reads weathercat's table and prints a row for each season, a row for each day, or the percentiles "
        "of yield and the best sowing window. The tables crops and soils list those that are built in; crop "
        "and soil print one as a file to edit.\n"
        "A scenario is a row whose columns (plant, end, crop, soil, water or any parameter) override the "
        "options.\n"
        "The exit status is 1 if the weather ran out, or if there was no normal harvest and no -e; and 2 for "
        "a bad scenario or a long gap in a season's weather.",
    .options = OPTIONS,
    .example = "cropsim -c maize -p 05-01 samples/weather/sample.tsv",
};

static bool read_options(const gw_call *call, gw_campaign *campaign, gw_error *error) {
    gw_scenario *const scenario = &campaign->scenario;
    *scenario = (gw_scenario){.crop = gw_option_text(call, 'c'),
                              .soil = gw_option_text(call, 's'),
                              .water = (gw_water_choice)gw_option_choice(call, 'w'),
                              .emerged = gw_option_text(call, 'E') != NULL,
                              .waterlogging = gw_option_text(call, 'x') != NULL,
                              .has_frost_limit = gw_option_text(call, 'K') != NULL};
    for (size_t i = 0; i < call->given.count; i++) {
        const gw_given given = call->given.items[i];
        gw_setting setting;
        if ((given.letter == 'p' && !gw_parse_sowing(given.value, &scenario->sowing, error)) ||
            (given.letter == 'e' && !gw_parse_season_end(given.value, &scenario->end, error)) ||
            (given.letter == 'a' && !gw_parse_irrigation_rule(given.value, &scenario->irrigation, error)) ||
            (given.letter == 'P' && !(gw_parse_setting(given.value, &setting, error) &&
                                      GW_PUSH(campaign->settings, error, setting))))
            return false;
    }
    return gw_option_number(call, 'K', -99, 20, &scenario->frost_limit, error);
}

static bool print_parameters(gw_call *call, const gw_campaign *campaign, gw_parameter_part part,
                             gw_error *error) {
    const char *const name = part == GW_CROP_PART ? campaign->scenario.crop : campaign->scenario.soil;
    gw_parameters parameters;
    if (!name)
        return GW_FAIL(error, "name the one to print with -%c", part == GW_CROP_PART ? 'c' : 's');
    if (!campaign->settings.count && gw_builtin_exists(name, part))
        return gw_builtin_write(&call->out, name, part, error);
    if (!gw_campaign_parameters(campaign, &parameters, error) ||
        !gw_parameters_check(&parameters, part, error))
        return false;
    gw_parameters_write(&call->out, &parameters, part);
    return true;
}

static bool simulate(gw_call *call, gw_campaign *campaign, gw_error *error) {
    GW_DEFER(gw_weather_free) gw_weather weather = {.site = GW_UNKNOWN_SITE};
    GW_DEFER(gw_reader_close) gw_reader scenarios = {0};
    GW_DEFER(gw_reader_close) gw_reader waterings = {0};
    GW_SCOPED gw_schedule schedule = {0};
    const char *const table = gw_option_text(call, 'q');
    const char *const plan = gw_option_text(call, 'i');
    if (!table && (!campaign->scenario.crop || !campaign->scenario.sowing.count))
        return GW_FAIL(error,
                       "give a crop and a sowing date, as -c maize -p 05-01; -t crops lists the crops");
    if (!gw_read_weather_input(call, gw_operand(call, 0), &weather, error) ||
        (table && !gw_open_input(call, table, &scenarios, error)) ||
        (plan && !(gw_open_input(call, plan, &waterings, error) &&
                   gw_read_schedule(&schedule, &waterings, &weather, error))))
        return false;
    campaign->scenario.irrigation.schedule = schedule.items;
    campaign->scenario.irrigation.schedule_count = schedule.count;
    return gw_campaign_run(campaign, &weather, table ? &scenarios : NULL, &call->status, error);
}

static bool calibrate(gw_call *call, const gw_campaign *campaign, int table, gw_error *error) {
    const char *const path = gw_option_text(call, 'O');
    const char *const names = gw_option_text(call, 'F');
    if (!path || !names || !campaign->scenario.crop)
        return GW_FAIL(error,
                       "to calibrate, give all three, as -c maize -O observed.tsv -F TSUM1,TSUM2,AMAXTB");
    if (gw_option_text(call, 'q') || gw_option_text(call, 'i') || gw_option_text(call, 'J'))
        return GW_FAIL(error, "-O takes no -q, -J or -i; irrigation goes in the weather's irrigation_mm");
    if (table != CROP_FILE && table != GW_SEASONS_TABLE && table != GW_SUMMARY_TABLE)
        return GW_FAIL(error, "a calibration has the tables crop, summary and seasons");
    const bool is_piped = !isatty(STDIN_FILENO) && strcmp(path, "-") != 0;
    const char *const weather = gw_operand(call, 0) || !is_piped ? gw_operand(call, 0) : "-";
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    GW_DEFER(gw_observations_free) gw_observations seen = {0};
    GW_DEFER(gw_calibration_free) gw_calibration result = {0};
    gw_weather_site site = GW_UNKNOWN_SITE;
    gw_fit fit;
    if (!gw_read_latitude(call, &site, error) || !gw_open_input(call, path, &reader, error) ||
        !gw_observations_read(&seen, &reader, campaign, weather, site, error) ||
        !gw_fit_parse(names, &seen.trials.items[0].parameters, &fit, error) ||
        !gw_calibrate(seen.trials.items, seen.trials.count, reader.name, &fit, call->seed, call->threads,
                      &result, error))
        return false;
    if (table == GW_SEASONS_TABLE)
        gw_put_calibration_seasons(&call->out, seen.trials.items, seen.trials.count, &result);
    else if (table == GW_SUMMARY_TABLE)
        gw_put_calibration_summary(&call->out, seen.trials.items, seen.trials.count, &fit, &result);
    else
        gw_put_calibrated_crop(&call->out, seen.trials.items, seen.trials.count, &fit, &result);
    return true;
}

static void campaign_free(gw_campaign *campaign) {
    free(campaign->settings.items);
}

static bool run(gw_call *call, gw_error *error) {
    GW_DEFER(gw_progress_end) gw_progress progress = {0};
    GW_DEFER(campaign_free)
    gw_campaign campaign = {.tool = TOOL.name, .batch = gw_call_batch(call, &progress)};
    const int table = gw_option_choice(call, 't');
    const gw_parameter_part part = table == CROPS || table == CROP_FILE ? GW_CROP_PART : GW_SOIL_PART;
    if (!read_options(call, &campaign, error))
        return false;
    if (gw_option_text(call, 'O') || gw_option_text(call, 'F'))
        return calibrate(call, &campaign, gw_option_text(call, 't') ? table : CROP_FILE, error);
    if (table >= CROPS && gw_option_text(call, 'J'))
        return GW_FAIL(error, "-J slices the tables seasons and daily; leave it out");
    if (table == CROPS || table == SOILS)
        return gw_builtin_list(&call->out, part, error);
    if (table == CROP_FILE || table == SOIL_FILE)
        return print_parameters(call, &campaign, part, error);
    campaign.table = (gw_crop_table)table;
    return simulate(call, &campaign, error);
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
