#include "plant/bed.h"

#include "base/kind.h"
#include "base/options.h"
#include "base/random.h"
#include "base/table.h"
#include "crop/scenario.h"
#include "crop/varieties.h"

#include <string.h>

static const char *word_of(const gw_bed_order *order, gw_bed_column column, const char *otherwise) {
    return order->words[column] && *order->words[column] ? order->words[column] : otherwise;
}

/* Each leaves the value as it is if none was given. */
static bool read_share(const gw_bed_order *order, gw_bed_column column, const char *name, double *value,
                       gw_error *error) {
    const char *const word = word_of(order, column, NULL);
    return !word || (gw_field_number(word, order->separator, value, error) && *value >= 0 && *value <= 1) ||
           GW_FAIL(error, "%s is a number from 0 to 1, not '%.40s'", name, word);
}

static bool read_count(const gw_bed_order *order, gw_bed_column column, const char *name, int most,
                       int *count, gw_error *error) {
    const char *const word = word_of(order, column, NULL);
    double value = *count;
    if (word && !(gw_field_number(word, order->separator, &value, error) && value >= 1 && value <= most &&
                  value == floor(value)))
        return GW_FAIL(error, "%s is a whole number from 1 to %d, not '%.40s'", name, most, word);
    *count = (int)value;
    return true;
}

static bool read_soil(gw_bed *bed, const gw_bed_order *order, gw_error *error) {
    gw_parameters *const parameters = &bed->parameters;
    gw_parameters soil;
    double moisture = NAN;
    if (!gw_load_parameters(bed->species.water_crop, GW_CROP_PART, parameters, error) ||
        !gw_load_parameters(word_of(order, GW_BED_SOIL, GW_DEFAULT_SOIL), GW_SOIL_PART, &soil, error) ||
        !read_share(order, GW_BED_MOISTURE, "moisture", &moisture, error))
        return false;
    gw_parameters_take(parameters, &soil, GW_SOIL_PART);
    if (!gw_parameters_check(parameters, GW_BOTH_PARTS, error))
        return false;
    if (isnan(moisture))
        return true;
    const double *const values = parameters->values;
    const double available = moisture * (values[GW_SMFCF] - values[GW_SMW]);
    const double water = available * fmax(values[GW_RDI], fmin(values[GW_RDMSOL], values[GW_RDMCR]));
    const double content = values[GW_SMW] + available;
    return gw_parameters_set(parameters, GW_WAV, &water, 1, error) &&
           gw_parameters_set(parameters, GW_SMLIM, &content, 1, error);
}

static bool read_start(gw_bed *bed, const char *word, const gw_weather *weather, gw_error *error) {
    gw_sowing sowing;
    if (!gw_parse_sowing(word, &sowing, error))
        return false;
    if (sowing.count != 1)
        return GW_FAIL(error, "a field has one planting date; for several, give a table of fields");
    gw_date date = sowing.first;
    if (!date.year)
        for (date.year = gw_date_of(weather->first_day).year; gw_day_of(date) < weather->first_day;)
            date.year++;
    bed->start = gw_day_of(date);
    const int last = bed->start + bed->days - 1;
    const int last_known = weather->first_day + weather->count - 1;
    if (bed->start < weather->first_day || last > last_known)
        return GW_FAIL(error, "the plants need weather from %s to %s, but it runs from %s to %s",
                       gw_date_text(bed->start).text, gw_date_text(last).text,
                       gw_date_text(weather->first_day).text, gw_date_text(last_known).text);
    return gw_weather_check_gaps(weather, 1U << GW_RAIN, bed->start - 6, last, error) &&
           gw_weather_check_gaps(weather, GW_SEASON_COLUMNS, bed->start, last, error);
}

/* The seed follows the name, not the row, so that adding a field changes no other. */
static bool read_name(gw_bed *bed, const gw_bed_list *beds, const gw_bed_order *order, gw_error *error) {
    const char *const name = word_of(order, GW_BED_NAME, bed->species.name);
    if (strlen(name) >= sizeof bed->name)
        return GW_FAIL(error, "a field's name has %zu bytes at most", sizeof bed->name - 1);
    memcpy(bed->name, name, strlen(name) + 1);
    for (size_t i = 0; i < beds->count; i++)
        if (!strcmp(beds->items[i].name, name))
            return GW_FAIL(error, "two fields are called '%s'; name them apart in the column 'field'", name);
    bed->seed = gw_hash(order->seed);
    for (const char *letter = word_of(order, GW_BED_SEED, name); *letter; letter++)
        bed->seed = gw_hash(bed->seed + (unsigned char)*letter);
    return true;
}

bool gw_bed_list_add(gw_bed_list *beds, const gw_bed_order *order, const gw_weather *weather,
                     gw_error *error) {
    const char *const crop = word_of(order, GW_BED_CROP, NULL);
    const char *const date = word_of(order, GW_BED_DATE, NULL);
    const int rule = gw_find_choice(GW_FACTOR_RULES, word_of(order, GW_BED_FACTOR, "mean"));
    if (!crop || !date || !word_of(order, GW_BED_DAYS, NULL))
        return GW_FAIL(error, "give a crop, a planting date and the days, as -c tomato -p 2001-05-01 -d 90");
    if (rule < 0)
        return GW_FAIL(error, "factor is one of " GW_FACTOR_RULES);
    if (beds->count == GW_BED_LIMIT)
        return GW_FAIL(error, "a run has %d fields at most", GW_BED_LIMIT);
    gw_bed bed = {.plants = 1, .rule = (gw_factor_rule)rule, .nutrition = 1};
    return gw_species_load(&bed.species, crop, error) && read_name(&bed, beds, order, error) &&
           read_count(order, GW_BED_DAYS, "days", GW_SEASON_LIMIT, &bed.days, error) &&
           read_count(order, GW_BED_PLANTS, "plants", GW_BED_PLANT_LIMIT, &bed.plants, error) &&
           read_share(order, GW_BED_NUTRITION, "nutrition", &bed.nutrition, error) &&
           read_soil(&bed, order, error) && read_start(&bed, date, weather, error) &&
           GW_PUSH(*beds, error, bed);
}

static bool add_row(gw_bed_list *beds, const gw_table *table, gw_bed_order order, const gw_weather *weather,
                    gw_error *error) {
    if (table->row.count > table->header.names.count)
        return GW_FAIL(error,
                       "this row has more cells than the header; quote a cell that holds the separator");
    order.separator = table->header.separator;
    for (size_t i = 0; i < table->row.count; i++) {
        const char *const name = table->header.names.items[i];
        const int column = gw_find_choice(GW_BED_COLUMN_NAMES, name);
        if (!*table->row.items[i] || !*name || gw_is_note_column(name))
            continue;
        if (column < 0)
            return GW_FAIL(error, "no column '%.40s' is known; they are " GW_BED_COLUMN_NAMES "|note", name);
        if (!gw_header_check_once(&table->header, name, error))
            return false;
        order.words[column] = table->row.items[i];
    }
    return gw_bed_list_add(beds, &order, weather, error);
}

bool gw_bed_list_read(gw_bed_list *beds, gw_reader *reader, const gw_bed_order *usual,
                      const gw_weather *weather, gw_error *error) {
    GW_DEFER(gw_table_free) gw_table table = {0};
    gw_step step;
    if (!gw_refuse_other_kinds(reader, NULL, "a table of fields", error))
        return false;
    if (!gw_table_open(&table, reader, "field", "a table of fields, with a column 'field'", error))
        return false;
    while ((step = gw_table_next(&table, error)) == GW_MORE)
        if (!add_row(beds, &table, *usual, weather, error))
            return gw_error_locate(error, reader->name, reader->line);
    return step == GW_END && (beds->count || GW_FAIL_AT(error, reader->name, 0, "the table has no fields"));
}
