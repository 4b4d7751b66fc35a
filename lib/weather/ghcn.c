/* NOAA's GHCN-Daily .dly files, as in section III of its readme: a line for each month and element. */
#include "weather/sheet.h"

#include "base/number.h"

#include <stdio.h>

/* Each of a line's 31 slots holds a value, then its measurement, quality and source flags. */
enum { YEAR_AT = 11, MONTH_AT = 15, ELEMENT_AT = 17, SLOTS_AT = 21, SLOTS = 31 };
enum {
    VALUE_SIZE = 5,
    QUALITY_AT = 6,
    SLOT_SIZE = 8,
    LINE_SIZE = SLOTS_AT + SLOTS * SLOT_SIZE,
    MISSING = -9999
};

static const struct {
    const char *name, *unit;
    double divisor;
} ELEMENTS[] = {{"TMIN", "C", 10}, {"TMAX", "C", 10}, {"PRCP", "mm", 10}, {"AWND", "m/s", 10},
                {"ADPT", "C", 10}, {"RHAV", "%", 1},  {"RHMN", "%", 1},   {"RHMX", "%", 1}};

typedef struct {
    gw_weather_sheet *sheet;
    size_t rows[SLOTS]; /* for each day of the month in hand, its row from 1, or 0 */
} parser;

bool gw_is_ghcn_line(const char *line) {
    static const char CAPITALS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return strcspn(line, " ,;\t\n") >= SLOTS_AT && strspn(line, CAPITALS) >= 2 &&
           strspn(line + YEAR_AT, "0123456789") >= 6 && strspn(line + ELEMENT_AT, CAPITALS) >= 2;
}

static bool read_integer(const char *at, int size, int least, int most, int *value) {
    char text[8];
    int64_t number = 0;
    (void)snprintf(text, sizeof text, "%.*s", size, at);
    const bool is_read = gw_parse_integer(text + strspn(text, " "), least, most, &number);
    *value = (int)number;
    return is_read;
}

/* A value that comes twice takes a row of its own, for the merge to compare. */
static bool has_room(const gw_weather_row *row, gw_date date, int role) {
    return row->date.year == date.year && row->date.month == date.month && isnan(row->values[role]);
}

static bool put_value(parser *parse, gw_date date, long line, int role, double value, gw_error *error) {
    gw_weather_sheet *const sheet = parse->sheet;
    size_t *const place = &parse->rows[date.day - 1];
    if (!*place || !has_room(&sheet->rows.items[*place - 1], date, role)) {
        if (!GW_PUSH(sheet->rows, error, gw_blank_weather_row(line)))
            return false;
        *place = sheet->rows.count;
    }
    sheet->rows.items[*place - 1].date = date;
    sheet->rows.items[*place - 1].values[role] = value;
    return true;
}

static bool read_month(parser *parse, const gw_reader *reader, const char *line, gw_date date, int role,
                       gw_error *error) {
    const double divisor = ELEMENTS[parse->sheet->columns[role].field].divisor;
    for (date.day = 1; date.day <= SLOTS; date.day++) {
        const char *const slot = line + SLOTS_AT + (ptrdiff_t)(date.day - 1) * SLOT_SIZE;
        const bool has_flag = strnlen(slot, SLOT_SIZE) > QUALITY_AT;
        int value = 0;
        if (!read_integer(slot, VALUE_SIZE, MISSING, 99999, &value))
            return GW_FAIL(error,
                           "day %d holds '%.5s', which is no number; the columns of a .dly file are fixed",
                           date.day, slot);
        if (value == MISSING)
            continue;
        if (!has_flag && reader->lacks_newline)
            return GW_FAIL(error, "the file is cut short in this row; download it again");
        if (has_flag && slot[QUALITY_AT] != ' ')
            gw_sheet_count_flagged(parse->sheet, reader->line);
        else if (!put_value(parse, date, reader->line, role, value / divisor, error))
            return false;
    }
    return true;
}

/* An editor may have trimmed the last slot's blank flags. */
static bool read_line(parser *parse, const gw_reader *reader, const char *line, gw_error *error) {
    const size_t size = strlen(line);
    char station[YEAR_AT + 1];
    gw_date date = {0};
    if (!line[strspn(line, " \t")])
        return true;
    if (size < LINE_SIZE - SLOT_SIZE + VALUE_SIZE || (size > LINE_SIZE && line[LINE_SIZE] != ' '))
        return GW_FAIL(error, "a line of a .dly file has %d characters, not %zu; is the file cut short?",
                       LINE_SIZE, size);
    if (!read_integer(line + YEAR_AT, 4, 1000, 9999, &date.year) ||
        !read_integer(line + MONTH_AT, 2, 1, 12, &date.month))
        return GW_FAIL(error, "'%.6s' is not a year and month", line + YEAR_AT);
    (void)snprintf(station, sizeof station, "%.11s", line);
    if (!gw_sheet_set_station(parse->sheet, station, error))
        return false;
    for (int role = 0; role < GW_ROW_VALUES; role++)
        if (gw_sheet_has(parse->sheet, role) &&
            strncmp(line + ELEMENT_AT, ELEMENTS[parse->sheet->columns[role].field].name, 4) == 0)
            return read_month(parse, reader, line, date, role, error);
    return true;
}

bool gw_read_ghcn_weather(gw_weather_sheet *sheet, gw_reader *reader, gw_error *error) {
    parser parse = {.sheet = sheet};
    char *line = NULL;
    gw_step step = GW_END;
    sheet->site.wind_height = 10;
    for (int i = 0; i < (int)GW_COUNT(ELEMENTS); i++)
        if (!gw_sheet_add_column(sheet, ELEMENTS[i].name, ELEMENTS[i].unit, i, error))
            return false;
    while ((step = gw_reader_line(reader, &line, error)) == GW_MORE)
        if (!read_line(&parse, reader, line, error))
            return false;
    if (step == GW_FAILED)
        return false;
    return (sheet->rows.count || GW_FAIL(error, "this station has no temperature, rain, wind or humidity")) &&
           gw_sheet_merge(sheet, error);
}
