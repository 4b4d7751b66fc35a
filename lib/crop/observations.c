#include "crop/observations.h"

#include "base/path.h"
#include "crop/scenariotable.h"

#include <string.h>
#include <strings.h>

enum { ROW_LIMIT = 5000 };

/* Amounts outside these are in other units: tonnes, or fresh weight. */
static const double least_best_yield = 100, most_kg_ha = 60000, most_leaf_area = 20;

typedef struct {
    gw_observations *observations;
    const gw_reader *reader;
    const gw_campaign *campaign;
    const char *weather;
    gw_weather_site site;
    gw_parameters base;
    gw_scenario_columns columns;
    gw_fields row;
} reading;

static void reading_free(reading *r) {
    gw_scenario_columns_free(&r->columns);
    free(r->row.items);
}

/* NULL if it is blank. */
static const char *cell(const reading *r, const char *name) {
    const char *const text = gw_cell(&r->row, gw_header_column(&r->columns.header, name));
    return *text && strcmp(text, "-") != 0 && strcasecmp(text, "NA") != 0 ? text : NULL;
}

static const gw_observed_site *find_site(const reading *r, const char *path, gw_error *error) {
    for (const gw_observed_site *site = r->observations->sites; site; site = site->next)
        if (!strcmp(site->path, path))
            return site;
    gw_observed_site *site = NULL;
    if (!GW_NEW(site, 1, error))
        return NULL;
    site->next = r->observations->sites;
    r->observations->sites = site;
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    GW_DEFER(gw_weather_free) gw_weather weather = {.site = GW_UNKNOWN_SITE};
    site->path = gw_copy_text(path, error);
    const bool loaded = site->path && gw_reader_open(&reader, path, error) &&
                        gw_weather_read(&weather, &reader, r->site, error) &&
                        gw_climate_prepare(&weather, &site->climate, error);
    return loaded ? site : NULL;
}

static bool find_group(gw_fields *groups, const char *name, size_t *group, gw_error *error) {
    for (*group = 0; *group < groups->count; ++*group)
        if (!strcmp(groups->items[*group], name))
            return true;
    return GW_PUSH(*groups, error, gw_copy_text(name, error)) && groups->items[*group];
}

/* Plots that share their weather and year are no test of each other, so by default they are one group. */
static bool place_trial(const reading *r, gw_trial *trial, gw_error *error) {
    const char *const own = cell(r, "weather");
    if (!own && !r->weather)
        return GW_FAIL(error, "this season has no weather; give a weather table, or name one in the column "
                              "\"weather\"");
    GW_SCOPED char *beside = own ? gw_path_beside(r->reader->name, own, error) : NULL;
    if (own && !beside)
        return false;
    GW_DEFER(gw_writer_free) gw_writer text = {0};
    gw_put(&text, own ? beside : r->weather);
    const gw_observed_site *const site =
        gw_writer_flush(&text, error) ? find_site(r, gw_writer_text(&text), error) : NULL;
    if (!site)
        return false;
    trial->climate = &site->climate;
    const int first = site->climate.first;
    const int last = first + (int)site->climate.count - 1;
    if (trial->request.start < first || trial->request.start > last)
        return GW_FAIL(error, "the season starts on %s, but its weather runs from %s to %s",
                       gw_date_text(trial->request.start).text, gw_date_text(first).text,
                       gw_date_text(last).text);
    gw_put_format(&text, "\n%d", gw_date_of(trial->request.start).year);
    const char *const group = cell(r, "group");
    return find_group(&r->observations->groups, group ? group : gw_writer_text(&text), &trial->group, error);
}

static bool read_date(const char *text, gw_seen quantity, gw_trial *trial, gw_error *error) {
    int day = 0;
    if (!gw_parse_date(text, &day, error))
        return false;
    const gw_season_request *const request = &trial->request;
    const int last = request->has_last_day ? request->last_day : request->start + GW_SEASON_LIMIT;
    if (day < request->start || day > last)
        return GW_FAIL(error, "%s on %s is outside the season, which starts on %s", gw_seen_name(quantity),
                       text, gw_date_text(request->start).text);
    for (gw_seen earlier = 0; earlier < quantity; earlier++)
        if (trial->seen[earlier] > day)
            return GW_FAIL(error, "%s comes before %s", gw_seen_name(quantity), gw_seen_name(earlier));
    trial->seen[quantity] = day;
    return true;
}

static bool read_amount(const char *text, char separator, gw_seen quantity, double *value, gw_error *error) {
    const double most = quantity == GW_SEEN_LEAF_AREA ? most_leaf_area : most_kg_ha;
    return gw_field_number(text, separator, value, error) &&
           ((*value >= 0 && *value <= most) ||
            GW_FAIL(error, "%s is %.40s, not from 0 to %g; weights are dry, and what is unknown stays blank",
                    gw_seen_name(quantity), text, most));
}

static bool read_fresh_yield(const reading *r, gw_trial *trial, gw_error *error) {
    const char *const text = cell(r, "fresh_yield_kg_ha");
    const double share = gw_parameters_get(&trial->parameters, GW_DMFRAC);
    double fresh = 0;
    if (!text || !isnan(trial->seen[GW_SEEN_YIELD]))
        return true;
    if (share == 0)
        return GW_FAIL(error,
                       "a fresh yield needs the crop's dry-matter share; give it with -P DMFRAC=SHARE");
    if (!gw_field_number(text, r->columns.header.separator, &fresh, error))
        return false;
    trial->seen[GW_SEEN_YIELD] = fresh * share;
    return (fresh >= 0 && fresh * share <= most_kg_ha) ||
           GW_FAIL(error, "a fresh yield of %.40s kg/ha cannot be; what is unknown stays blank", text);
}

static bool read_seen(const reading *r, gw_trial *trial, gw_error *error) {
    bool any = cell(r, "fresh_yield_kg_ha") != NULL;
    for (gw_seen quantity = 0; quantity < GW_SEEN_COUNT; quantity++) {
        const char *const text = cell(r, gw_seen_name(quantity));
        trial->seen[quantity] = NAN;
        any = any || text;
        if (text && !(gw_seen_is_date(quantity) ? read_date(text, quantity, trial, error)
                                                : read_amount(text, r->columns.header.separator, quantity,
                                                              &trial->seen[quantity], error)))
            return false;
    }
    return any ? read_fresh_yield(r, trial, error)
               : GW_FAIL(error, "nothing was observed in this season; give emergence, flowering, maturity, "
                                "yield_kg_ha, fresh_yield_kg_ha, biomass_kg_ha or lai_max");
}

static bool read_trial(const reading *r, gw_trial *trial, gw_error *error) {
    gw_campaign own = *r->campaign;
    if (!gw_scenario_override(&r->columns, &r->row, &own.scenario, error))
        return false;
    if (own.scenario.sowing.count != 1 || !own.scenario.sowing.first.year)
        return GW_FAIL(error, "give the season's sowing date, with its year, in the column \"plant\"");
    trial->parameters = r->base;
    trial->request =
        (gw_season_request){.parameters = &trial->parameters, .start = gw_day_of(own.scenario.sowing.first)};
    const bool is_read = (own.scenario.soil == r->campaign->scenario.soil ||
                          gw_campaign_parameters(&own, &trial->parameters, error)) &&
                         gw_scenario_set_parameters(&r->columns, &r->row, &trial->parameters, error) &&
                         gw_parameters_check(&trial->parameters, GW_BOTH_PARTS, error) &&
                         gw_scenario_request(&own.scenario, &trial->request, error) &&
                         gw_apply_season_end(&own.scenario.end, &trial->request, error) &&
                         read_seen(r, trial, error) && place_trial(r, trial, error);
    trial->request.parameters = NULL;
    return is_read;
}

static bool check_one_crop(const reading *r, gw_error *error) {
    bool varies = r->columns.crop >= 0;
    for (size_t i = 0; i < r->columns.settings.count; i++)
        varies |= gw_parameter_part_of(r->columns.settings.items[i].setting.parameter) == GW_CROP_PART;
    for (size_t i = 0; i < r->campaign->settings.count; i++)
        varies |= r->campaign->settings.items[i].steps > 1;
    return !varies || GW_FAIL_AT(error, r->reader->name, r->reader->line,
                                 "one crop, that of -c, is fitted to all rows; leave out sweeps, and columns "
                                 "for the crop or its parameters");
}

static bool check_units(const reading *r, gw_error *error) {
    for (gw_seen quantity = GW_SEEN_YIELD; quantity <= GW_SEEN_BIOMASS; quantity++) {
        double best = NAN;
        for (size_t i = 0; i < r->observations->trials.count; i++)
            best = fmax(best, r->observations->trials.items[i].seen[quantity]);
        if (best < least_best_yield)
            return GW_FAIL_AT(error, r->reader->name, 0, "no %s reaches %g; give kilograms, not tonnes",
                              gw_seen_name(quantity), least_best_yield);
    }
    return true;
}

bool gw_observations_read(gw_observations *observations, gw_reader *reader, const gw_campaign *campaign,
                          const char *weather, gw_weather_site site, gw_error *error) {
    GW_DEFER(reading_free)
    reading r = {observations,
                 reader,
                 campaign,
                 weather,
                 site,
                 .columns.others = "weather|group|emergence|flowering|maturity|yield_kg_ha|fresh_yield_kg_ha|"
                                   "biomass_kg_ha|lai_max"};
    if (!gw_campaign_parameters(campaign, &r.base, error) ||
        !gw_scenario_columns_read(&r.columns, reader, error) || !check_one_crop(&r, error))
        return false;
    char *line = NULL;
    gw_step step = GW_END;
    while ((step = gw_reader_line(reader, &line, error)) == GW_MORE) {
        gw_trial trial = {.line = reader->line};
        if (!gw_split(line, r.columns.header.separator, &r.row, error))
            return gw_error_locate(error, reader->name, reader->line);
        if (!gw_is_scenario(&r.columns, &r.row))
            continue;
        if (observations->trials.count == ROW_LIMIT)
            return GW_FAIL_AT(error, reader->name, reader->line, "at most %d seasons can be fitted",
                              ROW_LIMIT);
        if (!read_trial(&r, &trial, error) || !GW_PUSH(observations->trials, error, trial))
            return gw_error_locate(error, reader->name, reader->line);
    }
    if (step == GW_END && !observations->trials.count)
        return GW_FAIL_AT(error, reader->name, 0, "there are no observed seasons to fit to");
    return step == GW_END && check_units(&r, error);
}

void gw_observations_free(gw_observations *observations) {
    while (observations->sites) {
        gw_observed_site *const site = observations->sites;
        observations->sites = site->next;
        gw_climate_free(&site->climate);
        free(site->path);
        free(site);
    }
    for (size_t i = 0; i < observations->groups.count; i++)
        free(observations->groups.items[i]);
    free(observations->groups.items);
    free(observations->trials.items);
    *observations = (gw_observations){0};
}
