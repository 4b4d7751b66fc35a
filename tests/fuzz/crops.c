/* Crop, soil and species files; tables of scenarios, observations, irrigation and fields. */
#include "fuzz/harness/target.h"

#include "crop/observations.h"
#include "plant/bed.h"

static const gw_weather *one_year(void) {
    static gw_weather weather;
    if (!weather.count) {
        gw_error error = {0};
        GW_DEFER(gw_reader_close) gw_reader table = fuzz_fixture("year.tsv");
        weather = GW_NO_WEATHER;
        fuzz_require(gw_weather_read(&weather, &table, GW_UNKNOWN_SITE, &error), table.name, &error);
    }
    return &weather;
}

static gw_campaign campaign_for(fuzz_trial *trial) {
    return (gw_campaign){.tool = "fuzz", .scenario.crop = "maize", .batch = fuzz_batch(trial)};
}

static bool read_parameters(fuzz_trial *trial, gw_error *error) {
    gw_parameters parameters;
    const gw_campaign campaign = campaign_for(trial);
    return gw_campaign_parameters(&campaign, &parameters, error) &&
           gw_parameters_read(&trial->reader, GW_CROP_PART, &parameters, error) &&
           gw_parameters_check(&parameters, GW_CROP_PART, error);
}

static bool read_species(fuzz_trial *trial, gw_error *error) {
    gw_species species;
    if (!gw_species_read(&species, &trial->reader, error))
        return false;
    gw_species_write(&species, &trial->saved);
    return true;
}

static bool run_scenarios(fuzz_trial *trial, gw_error *error) {
    gw_status status = GW_YES;
    const gw_campaign campaign = campaign_for(trial);
    return gw_campaign_run(&campaign, one_year(), &trial->reader, &status, error);
}

static bool read_observations(fuzz_trial *trial, gw_error *error) {
    const gw_campaign campaign = campaign_for(trial);
    GW_DEFER(gw_observations_free) gw_observations seen = {0};
    return gw_observations_read(&seen, &trial->reader, &campaign, "year.tsv", GW_UNKNOWN_SITE, error);
}

static bool read_schedule(fuzz_trial *trial, gw_error *error) {
    GW_SCOPED gw_schedule schedule = {0};
    return gw_read_schedule(&schedule, &trial->reader, one_year(), error);
}

static bool read_beds(fuzz_trial *trial, gw_error *error) {
    GW_SCOPED gw_bed_list beds = {0};
    const gw_bed_order usual = {.words = {[GW_BED_DATE] = "06-01", [GW_BED_DAYS] = "9"}, .separator = ' '};
    return gw_bed_list_read(&beds, &trial->reader, &usual, one_year(), error);
}

const char fuzz_name[] = "crop";
fuzz_parser *const fuzz_parsers[] = {read_parameters, read_species, run_scenarios, read_observations,
                                     read_schedule,   read_beds,    NULL};
