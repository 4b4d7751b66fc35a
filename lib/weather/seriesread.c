/* Reading the weather table. */
#include "weather/sheet.h"

#include "base/kind.h"
#include "base/table.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* The order of day and month is looked for in so many bytes. */
enum { HEAD_SIZE = 32 << 10 };

/* Where each column stands in the table, or -1. */
typedef struct {
    int values[GW_WEATHER_COLUMNS];
    int date, latitude, elevation, filled, estimated;
    gw_date_order order;
} layout;

static bool find_column(const gw_header *header, const char *name, int *column, gw_error *error) {
    *column = gw_header_column(header, name);
    return gw_header_check_once(header, name, error);
}

/* Whether the text starts with the name's first word: "wind" and "Wind (km/h)" do, for wind_ms. */
static bool shares_stem(const char *text, const char *name) {
    const size_t size = strcspn(name, "_");
    return strncasecmp(text, name, size) == 0 && !isalnum((unsigned char)text[size]);
}

/* A measurement in another unit must not be passed over and then estimated. */
static bool check_absent(const gw_header *header, const char *name, gw_error *error) {
    for (size_t i = 0; i < header->names.count; i++)
        if (shares_stem(header->names.items[i], name))
            return GW_FAIL(error,
                           "the column '%.40s' is not %s; rename it if it is in that unit, or pass the file "
                           "through weathercat",
                           header->names.items[i], name);
    return true;
}

static bool find_layout(const gw_header *header, layout *at, gw_error *error) {
    for (gw_weather_column column = 0; column < GW_WEATHER_COLUMNS; column++) {
        const char *const name = gw_weather_column_name(column);
        if (!find_column(header, name, &at->values[column], error) ||
            (at->values[column] < 0 && column <= GW_IRRIGATION && !check_absent(header, name, error)))
            return false;
    }
    return find_column(header, "date", &at->date, error) &&
           find_column(header, "latitude", &at->latitude, error) &&
           find_column(header, "elevation_m", &at->elevation, error) &&
           find_column(header, "filled", &at->filled, error) &&
           find_column(header, "estimated", &at->estimated, error) &&
           ((at->date >= 0 && at->values[GW_TMAX] >= 0) ||
            GW_FAIL(
                error,
                "a weather table has the columns date, tmin_c and tmax_c; pass the file through weathercat"));
}

/* "tmin+rain", or "-" for none. */
static bool read_flags(const char *text, uint16_t *set, gw_error *error) {
    for (const char *at = text + (*text == '-'); *at; at += strspn(at, "+")) {
        gw_weather_column column = 0;
        while (column <= GW_WIND && !shares_stem(at, gw_weather_column_name(column)))
            column++;
        if (column > GW_WIND)
            return GW_FAIL(error, "'%.40s' does not list filled or estimated values, as tmin+rain does",
                           text);
        *set |= (uint16_t)(1 << column);
        at += strcspn(at, "+");
    }
    return true;
}

/* A fact of the site, which every row that gives it must agree on. */
static bool read_fact(const gw_table *table, int column, double *fact, gw_error *error) {
    double value = 0;
    if (!gw_weather_number(gw_cell(&table->row, column), table->header.separator, &value, error))
        return false;
    if (isnan(*fact))
        *fact = value;
    return isnan(value) || value == *fact ||
           GW_FAIL(error, "%s changes from %.9g to %.9g; a table holds the weather of one site",
                   table->header.names.items[column], *fact, value);
}

static bool check_width(const gw_table *table, gw_error *error) {
    const size_t found = table->row.count;
    const size_t wanted = table->header.names.count;
    if (found < wanted && table->reader->lacks_newline)
        return GW_FAIL(error, "the last row is cut short; complete it, and end it with a line break");
    return found == wanted || (found < wanted && table->header.separator != ' ') ||
           GW_FAIL(error, "the row has %zu fields and the header %zu; give each column one value, or NA",
                   found, wanted);
}

/* A spreadsheet saves the dates in its own spelling. A number above 12 then shows which is the day. */
static bool find_order(const gw_table *table, layout *at, gw_error *error) {
    GW_DEFER(gw_header_free) gw_header ahead = {0};
    if (!gw_reader_peek(table->reader, HEAD_SIZE, error))
        return false;
    const char *line = gw_reader_bytes(table->reader);
    for (const char *end = NULL; !at->order && (end = strchr(line, '\n')); line = end + 1) {
        gw_weather_row row = {0};
        gw_error no_date;
        if (!gw_header_parse(&ahead, line, (size_t)(end - line), error))
            return false;
        if (gw_scan_row_date(gw_cell(&ahead.names, at->date), &row, &no_date) && !row.may_swap)
            break;
        at->order = gw_order_shown(&row);
    }
    return true;
}

static bool read_day(const char *text, gw_date_order order, int *day, gw_error *error) {
    gw_weather_row row = {0};
    gw_error cause;
    if (gw_parse_date(text, day, error))
        return true;
    if (!gw_scan_row_date(text, &row, &cause) || !gw_settle_row_date(&row, order, &cause))
        return false;
    *day = row.day;
    return true;
}

static bool read_row(gw_weather *weather, const gw_table *table, const layout *at, gw_error *error) {
    int day = 0;
    if (!check_width(table, error) || !read_day(gw_cell(&table->row, at->date), at->order, &day, error) ||
        !gw_weather_reach(weather, day, error))
        return false;
    const int index = day - weather->first_day;
    for (int column = 0; column < GW_WEATHER_COLUMNS; column++)
        if (!isnan(weather->columns[column][index]))
            return GW_FAIL(error, "%s has a row already; remove one of them", gw_date_text(day).text);
    for (int column = 0; column < GW_WEATHER_COLUMNS; column++)
        if (at->values[column] >= 0 &&
            !gw_weather_number(gw_cell(&table->row, at->values[column]), table->header.separator,
                               &weather->columns[column][index], error))
            return false;
    return gw_weather_check(weather, index, error) &&
           read_flags(gw_cell(&table->row, at->filled), &weather->flags[index].filled, error) &&
           read_flags(gw_cell(&table->row, at->estimated), &weather->flags[index].estimated, error) &&
           read_fact(table, at->latitude, &weather->site.latitude, error) &&
           read_fact(table, at->elevation, &weather->site.elevation, error);
}

static bool open_table(gw_table *table, gw_reader *reader, gw_error *error) {
    if (!gw_reader_peek_line(reader, error))
        return false;
    const bool may_be_raw = gw_reader_buffered(reader) && !gw_describe_kind(reader);
    if (gw_table_open(table, reader, "tmin_c", "a weather table", error))
        return true;
    return may_be_raw && !error->line &&
           GW_FAIL_AT(error, reader->name, 0,
                      "this is not a weather table, which has the columns date, tmin_c and tmax_c; "
                      "run weathercat on a provider's file to make one");
}

bool gw_weather_read(gw_weather *weather, gw_reader *reader, gw_weather_site site, gw_error *error) {
    GW_DEFER(gw_table_free) gw_table table = {0};
    layout at = {0};
    weather->site = site;
    if (!open_table(&table, reader, error))
        return false;
    if (!find_layout(&table.header, &at, error) || !find_order(&table, &at, error))
        return gw_error_locate(error, reader->name, reader->line);
    at.latitude = isnan(site.latitude) ? at.latitude : -1;
    at.elevation = isnan(site.elevation) ? at.elevation : -1;
    for (gw_step step; (step = gw_table_next(&table, error)) != GW_END;)
        if (step == GW_FAILED || !read_row(weather, &table, &at, error))
            return gw_error_locate(error, reader->name, reader->line);
    if (!weather->count)
        return GW_FAIL_AT(error, reader->name, 0, "the weather table has no days");
    return gw_weather_complete(weather, error) || gw_error_locate(error, reader->name, 0);
}
