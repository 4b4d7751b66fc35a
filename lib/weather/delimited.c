/* Tables with a header: KMA, POWER, GHCN, Open-Meteo, AquaCrop and people's own. */
#include "weather/sheet.h"

#include "base/number.h"
#include "base/table.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

enum { PREAMBLE_LINES = 100 };

typedef struct {
    char name[40], unit[40];
} declaration;

typedef struct {
    gw_weather_sheet *sheet;
    gw_header header, candidate;
    GW_LIST(char) copy; /* of the line, which `row` points into */
    gw_fields row;
    int attributes[GW_ROW_VALUES]; /* by role, the column of GHCN's flags, or -1 */
    GW_LIST(declaration) declared; /* POWER lists its units above the header */
} parser;

static void parser_free(parser *parse) {
    gw_header_free(&parse->header);
    gw_header_free(&parse->candidate);
    free(parse->copy.items);
    free(parse->row.items);
    free(parse->declared.items);
}

static void number_after(const char *line, const char *label, double *value) {
    const char *const found = strstr(line, label);
    if (found)
        gw_scan_number(found + strlen(label) + strspn(found + strlen(label), " :="), value);
}

/* Open-Meteo gives the site as a small table, and POWER in words. */
static bool read_preamble(parser *parse, const gw_header *above, const char *line, gw_error *error) {
    gw_weather_site *const site = &parse->sheet->site;
    const gw_fields *const cells = &parse->candidate.names;
    const int latitude = above->separator == ' ' ? -1 : gw_header_column(above, "latitude");
    const int elevation = gw_header_column(above, "elevation");
    if (latitude >= 0 &&
        !(gw_weather_number(gw_cell(cells, latitude), above->separator, &site->latitude, error) &&
          gw_weather_number(gw_cell(cells, elevation), above->separator, &site->elevation, error)))
        return false;
    line += strspn(line, " \"");
    if (strncasecmp(line, "Location:", 9) == 0 && strstr(line, "ongitude "))
        number_after(line, "atitude ", &site->latitude);
    if (strncasecmp(line, "Elevation from", 14) == 0)
        number_after(line, "=", &site->elevation);
    declaration entry;
    const char *const bracket = strrchr(line, '(');
    return !bracket || sscanf(line, "%39s", entry.name) != 1 ||
           sscanf(bracket, "(%39[^)]", entry.unit) != 1 || GW_PUSH(parse->declared, error, entry);
}

/* A header names a date and something measured. */
static bool is_header(const parser *parse, const gw_fields *names) {
    gw_weather_sheet trial = {.import = parse->sheet->import};
    bool measures = false;
    for (size_t i = 0; i < names->count; i++) {
        gw_error unknown_unit;
        measures |= !gw_sheet_add_column(&trial, names->items[i], "", (int)i, &unknown_unit);
    }
    for (int role = 0; role < GW_ROW_VALUES; role++)
        measures |= gw_sheet_has(&trial, role);
    return measures && (gw_sheet_has(&trial, GW_COLUMN_DATE) || gw_sheet_has(&trial, GW_COLUMN_TIME) ||
                        gw_sheet_has(&trial, GW_COLUMN_DAY) || gw_sheet_has(&trial, GW_COLUMN_DAY_OF_YEAR));
}

static const char *declared_unit(const parser *parse, const char *name) {
    for (size_t i = 0; i < parse->declared.count; i++)
        if (strcmp(parse->declared.items[i].name, name) == 0)
            return parse->declared.items[i].unit;
    return "";
}

/* Without a year's column, a column `time` or `day` holds the date. */
static bool find_date(gw_weather_sheet *sheet, gw_error *error) {
    if (gw_sheet_has(sheet, GW_COLUMN_YEAR) &&
        (gw_sheet_has(sheet, GW_COLUMN_DAY) || gw_sheet_has(sheet, GW_COLUMN_DAY_OF_YEAR)) &&
        !gw_sheet_has(sheet, GW_COLUMN_DATE))
        return true;
    if (!gw_sheet_has(sheet, GW_COLUMN_DATE)) {
        const int role = gw_sheet_has(sheet, GW_COLUMN_DAY) ? GW_COLUMN_DAY : GW_COLUMN_TIME;
        sheet->columns[GW_COLUMN_DATE] = sheet->columns[role];
        sheet->columns[role] = (gw_heading){0};
    }
    for (int role = GW_COLUMN_YEAR; role <= GW_COLUMN_DAY_OF_YEAR; role++)
        sheet->columns[role] = (gw_heading){0};
    return gw_sheet_has(sheet, GW_COLUMN_DATE) ||
           GW_FAIL(error, "add a column 'year', or one of whole dates");
}

/* `units` is a second row of the header, or NULL. */
static bool take_header(parser *parse, const gw_fields *units, gw_error *error) {
    gw_weather_sheet *const sheet = parse->sheet;
    const gw_header *const header = &parse->header;
    memset(sheet->columns, 0, sizeof sheet->columns);
    for (int i = 0; i < (int)header->names.count; i++) {
        const char *const name = header->names.items[i];
        if (!gw_sheet_add_column(sheet, name, units ? gw_cell(units, i) : declared_unit(parse, name), i,
                                 error))
            return false;
    }
    if (gw_sheet_has(sheet, GW_TMIN) && gw_sheet_has(sheet, GW_TMAX))
        sheet->columns[GW_COLUMN_TEMPERATURE] = (gw_heading){0};
    for (int role = 0; role < GW_ROW_VALUES; role++) {
        char name[sizeof sheet->columns[role].name + 16];
        (void)snprintf(name, sizeof name, "%s_attributes",
                       gw_cell(&header->names, sheet->columns[role].field));
        parse->attributes[role] = gw_sheet_has(sheet, role) ? gw_header_column(header, name) : -1;
    }
    const bool is_kma = gw_header_column(header, "지점") >= 0 || gw_header_column(header, "일시") >= 0;
    const bool is_ghcn = gw_header_column(header, "station") >= 0 && gw_header_column(header, "prcp") >= 0;
    sheet->blank_is_dry = is_kma && gw_sheet_has(sheet, GW_RAIN);
    sheet->is_metric = gw_header_column(header, "referenceet") >= 0; /* AquaCrop */
    sheet->needs_units = is_ghcn || gw_header_column(header, "irrad") >= 0;
    const bool has_tall_mast = is_kma || gw_header_column(header, "awnd") >= 0;
    sheet->site.wind_height = has_tall_mast && !gw_sheet_has(sheet, GW_COLUMN_WIND_HEIGHT) ? 10 : NAN;
    return find_date(sheet, error);
}

static bool start_table(parser *parse, long line, gw_error *error) {
    const gw_header old = parse->header;
    parse->header = parse->candidate;
    parse->candidate = old;
    parse->sheet->header_line = line;
    parse->sheet->rows.count = 0;
    return take_header(parse, NULL, error);
}

static bool find_header(parser *parse, gw_reader *reader, gw_error *error) {
    char *line = NULL;
    gw_step step = GW_END;
    while (reader->line < PREAMBLE_LINES && (step = gw_reader_line(reader, &line, error)) == GW_MORE) {
        if (!gw_header_parse(&parse->candidate, line, strlen(line), error))
            return false;
        if (is_header(parse, &parse->candidate.names))
            return start_table(parse, reader->line, error);
        if (!read_preamble(parse, &parse->header, line, error) ||
            !gw_header_parse(&parse->header, line, strlen(line), error))
            return false;
    }
    return step != GW_FAILED &&
           GW_FAIL_AT(error, reader->name, 0,
                      "no header names a date and weather, as in date,tmin_c,tmax_c,rain_mm; add one, or "
                      "rename columns with -c 'OLD=NEW'");
}

static size_t count_fields(const char *line, char separator) {
    size_t count = 1;
    for (; *line; line++)
        count += *line == separator;
    return count;
}

static bool split_copy(parser *parse, const char *line, gw_error *error) {
    const size_t size = strlen(line) + 1;
    return GW_RESERVE(parse->copy, size, error) &&
           gw_split(memcpy(parse->copy.items, line, size), parse->header.separator, &parse->row, error);
}

static bool has_date(const parser *parse) {
    const int role = gw_sheet_has(parse->sheet, GW_COLUMN_DATE) ? GW_COLUMN_DATE : GW_COLUMN_YEAR;
    return strpbrk(gw_cell(&parse->row, parse->sheet->columns[role].field), "0123456789");
}

/* GHCN's attributes are the flags of measurement, quality and source, with commas between. */
static void drop_flagged(parser *parse, long line) {
    for (int role = 0; role < GW_ROW_VALUES; role++) {
        const char *const comma = strchr(gw_cell(&parse->row, parse->attributes[role]), ',');
        const size_t field = (size_t)parse->sheet->columns[role].field;
        if (comma && isalpha((unsigned char)comma[1]) && field < parse->row.count) {
            parse->row.items[field][0] = '\0';
            gw_sheet_count_flagged(parse->sheet, line);
        }
    }
}

/* A row without a date may be the header of another table, or a row of units. */
static bool read_line(parser *parse, const gw_reader *reader, const char *line, gw_error *error) {
    gw_weather_sheet *const sheet = parse->sheet;
    const char separator = parse->header.separator;
    const size_t wanted = parse->header.names.count;
    double number = 0;
    if (!split_copy(parse, line, error))
        return false;
    if (!parse->row.count)
        return true;
    if (!has_date(parse) && is_header(parse, &parse->row))
        return (!sheet->rows.count || gw_sheet_merge(sheet, error)) &&
               gw_header_parse(&parse->candidate, line, strlen(line), error) &&
               start_table(parse, reader->line, error);
    if (reader->line == sheet->header_line + 1 && !has_date(parse) &&
        !gw_parse_number(parse->row.items[parse->row.count - 1], &number))
        return take_header(parse, &parse->row, error);
    if (reader->lacks_newline && separator != ' ' && count_fields(line, separator) < wanted)
        return GW_FAIL(error, "the file is cut short in this row; download or save it again");
    if (parse->row.count > wanted || (separator == ' ' && parse->row.count < wanted))
        return GW_FAIL(
            error,
            "this row has %zu fields and the header %zu; give each column one value, with NA for a gap",
            parse->row.count, wanted);
    drop_flagged(parse, reader->line);
    return gw_sheet_add_row(sheet, &parse->row, separator, reader->line, error);
}

bool gw_read_delimited_weather(gw_weather_sheet *sheet, gw_reader *reader, gw_error *error) {
    GW_DEFER(parser_free) parser parse = {.sheet = sheet};
    if (!find_header(&parse, reader, error))
        return false;
    char *line = NULL;
    gw_step step = GW_END;
    while ((step = gw_reader_line(reader, &line, error)) == GW_MORE)
        if (!read_line(&parse, reader, line, error))
            return false;
    return step == GW_END && gw_sheet_merge(sheet, error);
}
