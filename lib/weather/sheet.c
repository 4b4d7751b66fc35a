#include "weather/sheet.h"

#include "base/number.h"
#include "base/spelling.h"
#include "base/table.h"

#include <stdio.h>
#include <strings.h>

gw_weather_row gw_blank_weather_row(long line) {
    gw_weather_row row = {.line = line};
    for (int role = 0; role < GW_ROW_VALUES; role++)
        row.values[role] = NAN;
    return row;
}

static const char *renamed(const gw_import_options *options, const char *name) {
    const size_t size = strlen(name);
    for (size_t i = 0; i < options->rename_count; i++)
        if (strncasecmp(options->renames[i], name, size) == 0 && options->renames[i][size] == '=')
            return options->renames[i] + size + 1;
    return name;
}

bool gw_sheet_add_column(gw_weather_sheet *sheet, const char *name, const char *unit, int field,
                         gw_error *error) {
    const char *const given = renamed(&sheet->import->options, name);
    gw_heading column;
    if (!gw_recognise_column(given, &column, error))
        return false;
    if (column.role < GW_COLUMN_YEAR && column.unit.factor == 0 && *unit) {
        char whole[160];
        (void)snprintf(whole, sizeof whole, "%.80s (%.40s)", given, unit);
        if (!gw_recognise_column(whole, &column, error))
            return false;
    }
    if (column.role == GW_COLUMN_ROLES)
        return given == name || !*given ||
               GW_FAIL(error, "-c: '%.60s' is not a known name; use one like 'tmin (C)' or 'wind (m/s)'",
                       given);
    column.field = field;
    column.rank = given == name ? column.rank : -1;
    gw_heading *const best = &sheet->columns[column.role];
    if (best->name[0] && best->rank == column.rank)
        return GW_FAIL(error, "the columns '%s' and '%s' hold the same thing; remove one", best->name,
                       column.name);
    if (!best->name[0] || column.rank < best->rank)
        *best = column;
    return true;
}

bool gw_sheet_set_station(gw_weather_sheet *sheet, const char *station, gw_error *error) {
    char *const known = sheet->import->station;
    const size_t room = sizeof sheet->import->station;
    station += strncmp(station, "GHCND:", 6) == 0 ? 6 : 0;
    if (!*known)
        (void)snprintf(known, room, "%s", station);
    return !*station || strncasecmp(known, station, room - 1) == 0 ||
           GW_FAIL(error, "station %.60s follows station %s; give the rows of one station only", station,
                   known);
}

static bool is_no_value(const char *field) {
    static const char *const words[] = {"", "NaN", "NA", "N/A", "#N/A", "null", "-", "--", "M"};
    return gw_find_name(words, GW_COUNT(words), field) >= 0;
}

/* Numbers that mark gaps stay for now: -99 is a real temperature in tenths. */
static bool read_number(const gw_heading *column, const char *field, char separator, double *value,
                        gw_error *error) {
    gw_error cause;
    if (gw_parse_number(field, value))
        return true;
    const bool is_trace = column->role == GW_RAIN && (!strcasecmp(field, "T") || !strcasecmp(field, "trace"));
    *value = is_trace ? 0 : NAN;
    return is_trace || is_no_value(field) || gw_field_number(field, separator, value, &cause) ||
           GW_FAIL(error, "%s: %.400s", column->name, cause.cause);
}

static const char *cell(const gw_weather_sheet *sheet, const gw_fields *fields, int role) {
    return gw_sheet_has(sheet, role) ? gw_cell(fields, sheet->columns[role].field) : "";
}

static bool read_date(const gw_weather_sheet *sheet, const gw_fields *fields, const double *numbers,
                      gw_weather_row *row, gw_error *error) {
    const char *const date = cell(sheet, fields, GW_COLUMN_DATE);
    const char *const time = cell(sheet, fields, GW_COLUMN_TIME);
    if (gw_sheet_has(sheet, GW_COLUMN_DATE)) {
        char both[96];
        (void)snprintf(both, sizeof both, "%.40s%s%.40s", date, *time ? " " : "", time);
        return gw_scan_row_date(both, row, error);
    }
    const bool has_month = gw_sheet_has(sheet, GW_COLUMN_MONTH) && gw_sheet_has(sheet, GW_COLUMN_DAY);
    const bool has_ordinal = !has_month && gw_sheet_has(sheet, GW_COLUMN_DAY_OF_YEAR);
    const double parts[] = {numbers[GW_COLUMN_YEAR], has_month ? numbers[GW_COLUMN_MONTH] : 1,
                            numbers[has_ordinal ? GW_COLUMN_DAY_OF_YEAR : GW_COLUMN_DAY]};
    for (size_t i = 0; i < GW_COUNT(parts); i++)
        if (!(parts[i] >= (i ? 1 : 100) && parts[i] <= 9999) || parts[i] != floor(parts[i]))
            return GW_FAIL(error, "the year (in full), month and day must be whole numbers from 1");
    row->date = (gw_date){(int)parts[0], (int)parts[1], (int)parts[2]};
    if (has_month)
        return true;
    if (row->date.day > 365 + gw_is_leap_year(row->date.year))
        return GW_FAIL(error, "%d has no day %d", row->date.year, row->date.day);
    row->date = gw_date_of(gw_day_of(row->date));
    return true;
}

/* A fact of the site, which the rows must agree on, to within the slack of a station that has moved. */
static bool take_fact(const gw_weather_sheet *sheet, const double *numbers, int role, double slack,
                      double *known, gw_error *error) {
    const gw_heading *const column = &sheet->columns[role];
    if (gw_marks_gap(numbers[role]))
        return true;
    const double value = numbers[role] * (column->unit.factor > 0 ? column->unit.factor : 1);
    *known = isnan(*known) ? value : *known;
    return fabs(*known - value) <= slack ||
           GW_FAIL(error, "%s changes from %g to %g; give the rows of one station only", column->name, *known,
                   value);
}

/* A row that is blank throughout is a gap. */
static bool is_dry(const gw_weather_sheet *sheet, const gw_fields *fields) {
    static const int signs_of_life[] = {GW_TMIN, GW_TMAX, GW_COLUMN_TEMPERATURE};
    bool is_expected = false;
    bool is_observed = false;
    if (!sheet->blank_is_dry || *cell(sheet, fields, GW_RAIN))
        return false;
    for (size_t i = 0; i < GW_COUNT(signs_of_life); i++) {
        is_expected |= gw_sheet_has(sheet, signs_of_life[i]);
        is_observed |= *cell(sheet, fields, signs_of_life[i]) != '\0';
    }
    return is_observed || !is_expected;
}

bool gw_sheet_add_row(gw_weather_sheet *sheet, const gw_fields *fields, char separator, long line,
                      gw_error *error) {
    gw_weather_row row = {.line = line};
    double numbers[GW_COLUMN_DATE];
    for (int role = 0; role < GW_COLUMN_DATE; role++) {
        numbers[role] = NAN;
        if (gw_sheet_has(sheet, role) &&
            !read_number(&sheet->columns[role], cell(sheet, fields, role), separator, &numbers[role], error))
            return false;
    }
    memcpy(row.values, numbers, sizeof row.values);
    if (is_dry(sheet, fields))
        row.values[GW_RAIN] = 0;
    if (!read_date(sheet, fields, numbers, &row, error))
        return false;
    if (gw_sheet_has(sheet, GW_COLUMN_HOUR)) {
        if (!(numbers[GW_COLUMN_HOUR] >= 0 && numbers[GW_COLUMN_HOUR] <= 24))
            return GW_FAIL(error, "the hour must be from 0 to 24");
        row.minute = (int)(numbers[GW_COLUMN_HOUR] * 60);
    }
    gw_weather_site *const site = &sheet->site;
    return gw_sheet_set_station(sheet, cell(sheet, fields, GW_COLUMN_STATION), error) &&
           take_fact(sheet, numbers, GW_COLUMN_LATITUDE, 0.1, &site->latitude, error) &&
           take_fact(sheet, numbers, GW_COLUMN_ELEVATION, 200, &site->elevation, error) &&
           take_fact(sheet, numbers, GW_COLUMN_WIND_HEIGHT, 0, &site->wind_height, error) &&
           GW_PUSH(sheet->rows, error, row);
}
