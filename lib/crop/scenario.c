#include "crop/scenario.h"

#include "base/kind.h"
#include "base/number.h"
#include "base/table.h"
#include "base/watch.h"
#include "crop/varieties.h"

#include <stdio.h>
#include <unistd.h>

enum { COMMON_YEAR = 2001, YEAR_DAYS = 365, TEXT_ROOM = 1024, STEP_LIMIT = 100000000, MOST_DOSE_MM = 1000 };

/* Month and day alone give a year of 0. */
static bool parse_date(const char *text, gw_date *date, gw_error *error) {
    static const char DIGITS[] = "0123456789";
    const size_t month = strspn(text, DIGITS);
    const size_t day = text[month] == '-' ? strspn(text + month + 1, DIGITS) : 0;
    if (month && month <= 2 && day && day <= 2 && !text[month + 1 + day]) {
        *date = (gw_date){0, (int)strtol(text, NULL, 10), (int)strtol(text + month + 1, NULL, 10)};
        return gw_date_exists((gw_date){COMMON_YEAR, date->month, date->day}) ||
               GW_FAIL(error, "'%s' is not a day of every year; write MM-DD, month first", text);
    }
    int number = 0;
    if (!gw_parse_date(text, &number, error))
        return false;
    *date = gw_date_of(number);
    return true;
}

static int day_in(gw_date date, int year) {
    return gw_day_of((gw_date){date.year ? date.year : year, date.month, date.day});
}

static bool copy_text(char to[TEXT_ROOM], const char *text, gw_error *error) {
    const size_t size = strlen(text) + 1;
    if (size > TEXT_ROOM)
        return GW_FAIL(error, "'%.40s...' is too long", text);
    memcpy(to, text, size);
    return true;
}

/* Ends the text at the mark, and returns what follows; NULL if it has none. */
static char *cut(char *text, const char *mark) {
    char *const at = text ? strstr(text, mark) : NULL;
    if (!at)
        return NULL;
    *at = 0;
    return at + strlen(mark);
}

bool gw_parse_sowing(const char *text, gw_sowing *sowing, gw_error *error) {
    char first[TEXT_ROOM];
    if (!copy_text(first, text, error))
        return false;
    char *const last = cut(first, "..");
    const char *const step = cut(last, ":");
    int64_t days = 1;
    gw_date end = {0};
    *sowing = (gw_sowing){.count = 1, .step = 1};
    if (!parse_date(first, &sowing->first, error) || (last && !parse_date(last, &end, error)))
        return false;
    if (!last)
        return true;
    int span = day_in(end, COMMON_YEAR) - day_in(sowing->first, COMMON_YEAR);
    span += span < 0 && !end.year ? YEAR_DAYS : 0;
    if (!end.year != !sowing->first.year || span < 0 || (step && !gw_parse_integer(step, 1, 100000, &days)))
        return GW_FAIL(error, "'%.60s' is no range of dates; write it as 04-01..06-30:5", text);
    sowing->step = (int)days;
    sowing->count = span / sowing->step + 1;
    return true;
}

gw_date gw_sowing_date(const gw_sowing *sowing, int number) {
    gw_date date = gw_date_of(day_in(sowing->first, COMMON_YEAR) + number * sowing->step);
    date.year = sowing->first.year ? date.year : 0;
    return date;
}

bool gw_parse_season_end(const char *text, gw_season_end *end, gw_error *error) {
    int64_t days = 0;
    *end = (gw_season_end){0};
    if (*text != '+')
        return parse_date(text, &end->date, error);
    if (!gw_parse_integer(text + 1, 1, GW_SEASON_LIMIT - 1, &days))
        return GW_FAIL(error, "'%.40s' is not +1 to +%d days", text, GW_SEASON_LIMIT - 1);
    end->days = (int)days;
    return true;
}

bool gw_apply_season_end(const gw_season_end *end, gw_season_request *request, gw_error *error) {
    request->has_last_day = end->days || end->date.month;
    request->last_day = request->start + end->days;
    if (!end->date.month)
        return true;
    const int year = gw_date_of(request->start).year;
    request->last_day = day_in(end->date, year + (day_in(end->date, year) < request->start));
    return (request->last_day >= request->start && request->last_day - request->start < GW_SEASON_LIMIT) ||
           GW_FAIL(error, "a season that starts on %s cannot end on %s; it may last 1 to %d days",
                   gw_date_text(request->start).text, gw_date_text(request->last_day).text, GW_SEASON_LIMIT);
}

bool gw_setting_named(const char *name, gw_setting *setting) {
    char bare[GW_PARAMETER_NAME_ROOM];
    const size_t length = strlen(name);
    *setting = (gw_setting){.is_factor = length && name[length - 1] == '*', .steps = 1};
    (void)snprintf(bare, sizeof bare, "%.*s", (int)length - setting->is_factor, name);
    setting->parameter = gw_parameter_find(bare);
    return setting->parameter != GW_PARAMETER_COUNT;
}

static bool takes_pairs(const gw_setting *setting) {
    return gw_parameter_is_curve(setting->parameter) && !setting->is_factor;
}

static bool needs_pairs(const gw_setting *setting, gw_error *error) {
    const char *const name = gw_parameter_name(setting->parameter);
    return GW_FAIL(error, "%s is a table; give up to %d x y pairs, or a factor under the name %s*", name,
                   GW_CURVE_POINTS, name);
}

bool gw_setting_parse_value(gw_setting *setting, const char *text, char separator, gw_error *error) {
    setting->count = 1;
    if (!takes_pairs(setting))
        return gw_field_number(text, separator, setting->values, error);
    char copy[TEXT_ROOM];
    char *rest = NULL;
    const char *const marks = separator == ';' ? " " : " ,";
    if (!copy_text(copy, text, error))
        return false;
    setting->count = 0;
    for (const char *word = strtok_r(copy, marks, &rest); word; word = strtok_r(NULL, marks, &rest)) {
        if (setting->count == GW_COUNT(setting->values))
            return needs_pairs(setting, error);
        if (!gw_field_number(word, separator, &setting->values[setting->count++], error))
            return false;
    }
    return (setting->count && setting->count % 2 == 0) || needs_pairs(setting, error);
}

bool gw_parse_setting(const char *text, gw_setting *setting, gw_error *error) {
    char name[TEXT_ROOM];
    if (!copy_text(name, text, error))
        return false;
    char *const value = cut(name, "=");
    char *const last = cut(value, "..");
    const char *const step = cut(last, ":");
    if (!value)
        return GW_FAIL(error, "'%.60s' has no value; write it as TSUM1=900", text);
    if (!gw_setting_named(name, setting))
        return GW_FAIL(error, "there is no parameter '%.40s'; cropsim -t crop and -t soil print them", name);
    if (!gw_setting_parse_value(setting, value, ' ', error))
        return false;
    if (!last)
        return true;
    double end = 0;
    const bool is_range = !takes_pairs(setting) && gw_parse_number(last, &end) && end >= setting->values[0] &&
                          step && gw_parse_number(step, &setting->step) && setting->step > 0;
    const double steps = is_range ? floor((end - setting->values[0]) / setting->step + 1e-9) + 1 : 0;
    if (!is_range || steps > STEP_LIMIT)
        return GW_FAIL(error,
                       "'%.60s' is no rising range of at most %d values; write it as TSUM1=700..900:50", text,
                       STEP_LIMIT);
    setting->steps = (int)steps;
    return true;
}

/* A step is rounded as it is printed, so that its row can be run again alone. */
double gw_setting_value(const gw_setting *setting, int step) {
    return step ? round((setting->values[0] + step * setting->step) * 1e10) / 1e10 : setting->values[0];
}

bool gw_setting_apply(const gw_setting *setting, int step, gw_parameters *parameters, gw_error *error) {
    const double value = gw_setting_value(setting, step);
    return setting->is_factor ? gw_parameters_scale(parameters, setting->parameter, value, error)
                              : gw_parameters_set(parameters, setting->parameter,
                                                  step ? &value : setting->values, setting->count, error);
}

bool gw_load_parameters(const char *name, gw_parameter_part part, gw_parameters *parameters,
                        gw_error *error) {
    *parameters = (gw_parameters){0};
    if (gw_builtin_exists(name, part) || (!strpbrk(name, "./") && access(gw_watched(name), F_OK) != 0))
        return gw_builtin_load(name, part, parameters, error);
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    const char *const wanted = part == GW_CROP_PART ? "a crop's parameters" : "a soil's parameters";
    return gw_reader_open(&reader, name, error) && gw_refuse_other_kinds(&reader, NULL, wanted, error) &&
           (gw_reader_buffered(&reader) || gw_wrong_kind(&reader, wanted, error)) &&
           gw_parameters_read(&reader, part == GW_CROP_PART ? GW_BOTH_PARTS : part, parameters, error);
}

bool gw_parse_irrigation_rule(const char *text, gw_irrigation *irrigation, gw_error *error) {
    char share[TEXT_ROOM];
    if (!copy_text(share, text, error))
        return false;
    const char *const dose = cut(share, ":");
    double mm = 0;
    if (!gw_parse_number(share, &irrigation->depletion) || irrigation->depletion <= 0 ||
        irrigation->depletion >= 1 || (dose && (!gw_parse_number(dose, &mm) || mm <= 0 || mm > MOST_DOSE_MM)))
        return GW_FAIL(error,
                       "'%.40s' is no rule; write 0.5 to refill the soil when half its available water "
                       "is gone, or 0.5:25 to give 25 mm then",
                       text);
    irrigation->dose_cm = mm / 10;
    return true;
}

static bool add_waterings(gw_schedule *schedule, const gw_table *table, int column, const gw_weather *weather,
                          gw_error *error) {
    gw_date date = {0};
    double mm = 0;
    if (!parse_date(gw_cell(&table->row, gw_header_column(&table->header, "date")), &date, error) ||
        (*gw_cell(&table->row, column) && !gw_table_number(table, column, &mm, error)))
        return false;
    if (mm < 0 || mm > MOST_DOSE_MM)
        return GW_FAIL(error, "irrigation of %g mm is not from 0 to %d", mm, MOST_DOSE_MM);
    const int first = gw_date_of(weather->first_day).year;
    const int last = date.year ? first : gw_date_of(weather->first_day + weather->count - 1).year;
    for (int year = first; year <= last; year++)
        if (!GW_PUSH(*schedule, error, (gw_watering){day_in(date, year), mm / 10}))
            return false;
    return true;
}

static int compare_waterings(const void *a, const void *b) {
    const gw_watering *const one = a;
    const gw_watering *const other = b;
    return one->date != other->date ? one->date - other->date : (one->cm > other->cm) - (one->cm < other->cm);
}

bool gw_read_schedule(gw_schedule *schedule, gw_reader *reader, const gw_weather *weather, gw_error *error) {
    GW_DEFER(gw_table_free) gw_table table = {0};
    if (!gw_refuse_other_kinds(reader, "weather table", "a table of date and irrigation_mm", error))
        return false;
    if (!gw_table_open(&table, reader, "irrigation_mm", "a table of date and irrigation_mm", error))
        return false;
    gw_step step = GW_END;
    while ((step = gw_table_next(&table, error)) == GW_MORE)
        if (!add_waterings(schedule, &table, gw_header_column(&table.header, "irrigation_mm"), weather,
                           error))
            return gw_error_locate(error, reader->name, reader->line);
    if (step == GW_FAILED || !schedule->count)
        return step == GW_END;
    qsort(schedule->items, schedule->count, sizeof *schedule->items, compare_waterings);
    gw_watering *kept = schedule->items;
    for (size_t i = 1; i < schedule->count; i++)
        if (schedule->items[i].date == kept->date)
            kept->cm += schedule->items[i].cm;
        else
            *++kept = schedule->items[i];
    schedule->count = (size_t)(kept - schedule->items) + 1;
    return true;
}

bool gw_scenario_request(const gw_scenario *scenario, gw_season_request *request, gw_error *error) {
    static const gw_water_regime REGIMES[] = {GW_RAINFED, GW_RAINFED, GW_POTENTIAL, GW_PADDY};
    const bool irrigates = scenario->irrigation.schedule_count || scenario->irrigation.depletion > 0;
    const bool floods = scenario->water == GW_USUAL_WATER && !irrigates &&
                        gw_parameters_get(request->parameters, GW_FLOODED) != 0;
    request->water = floods ? GW_PADDY : REGIMES[scenario->water];
    request->irrigation = scenario->irrigation;
    request->waterlogging = scenario->waterlogging;
    request->emerged = scenario->emerged || gw_parameters_get(request->parameters, GW_TRANSPLANTED) != 0;
    return !irrigates || request->water == GW_RAINFED ||
           GW_FAIL(error,
                   "a potential or flooded season has all the water that it needs; leave out -i and -a");
}

/* A crop that needs warmth to develop is taken to be tender. */
static double frost_limit_of(const gw_parameters *parameters) {
    static const struct { double dormant_at, killed_at; } CLASSES[] = {{5, -4}, {1, -8}};
    for (size_t i = 0; i < GW_COUNT(CLASSES); i++)
        if (gw_curve_at(&parameters->curves[GW_DTSMTB - GW_FIRST_CURVE], CLASSES[i].dormant_at) <= 0)
            return CLASSES[i].killed_at;
    return -INFINITY;
}

bool gw_is_frosted(const gw_scenario *scenario, const gw_weather *weather, const gw_season_request *request,
                   const gw_season *season) {
    if (season->status != GW_MATURED)
        return false;
    const double limit =
        scenario->has_frost_limit ? scenario->frost_limit : frost_limit_of(request->parameters);
    for (int day = GW_MAX(season->emergence, request->start); day < season->maturity; day++)
        if (weather->columns[GW_TMIN][day - weather->first_day] <= limit)
            return true;
    return false;
}
