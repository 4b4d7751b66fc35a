#include "weather/sheet.h"

#include "base/kind.h"
#include "base/table.h"

#include <iconv.h>
#include <string.h>

enum { FILE_LIMIT = 1 << 30 };

static bool recode(gw_reader *text, const gw_reader *bytes, const char *encoding, gw_error *error) {
    char *from = bytes->buffer + bytes->start;
    size_t left = gw_reader_buffered(bytes);
    size_t room = 4 * left;
    GW_SCOPED char *recoded = gw_allocate(room + 1, 1, error);
    if (!recoded)
        return false;
    iconv_t converter = iconv_open("UTF-8", encoding ? encoding : "UTF-8");
    if ((intptr_t)converter == -1)
        return GW_FAIL(error, "the encoding '%.60s' is not known; iconv -l lists them", encoding);
    char *to = recoded;
    const bool is_whole = iconv(converter, &from, &left, &to, &room) != (size_t)-1;
    iconv_close(converter);
    if (is_whole)
        return gw_reader_from_memory(text, bytes->name, recoded, (size_t)(to - recoded), error);
    long line = 1;
    for (const char *at = recoded; at < to; at++)
        line += *at == '\n';
    return GW_FAIL_AT(error, bytes->name, line,
                      "this is not %.60s text; name its encoding with -e, as in -e CP949 for a file from KMA",
                      encoding ? encoding : "UTF-8");
}

/* Its flags make it our own table. Without them, it is read like anyone's. */
static bool is_own_table(const char *text) {
    GW_DEFER(gw_header_free) gw_header header = {0};
    gw_error unused;
    return gw_header_parse(&header, text, strcspn(text, "\n"), &unused) &&
           gw_header_column(&header, "tmin_c") >= 0 && gw_header_column(&header, "estimated") >= 0;
}

static bool is_dssat(const char *text) {
    for (const char *at = strchr(text, '@'); at; at = strchr(at + 1, '@'))
        if ((at == text || at[-1] == '\n') && strncmp(at + 1 + strspn(at + 1, " "), "DATE ", 5) == 0)
            return true;
    return false;
}

/* After any comments comes a line of five numbers. */
static bool is_cabo(const char *text) {
    text += strspn(text, "\xef\xbb\xbf \r\n");
    while (*text == '*') {
        text += strcspn(text, "\n");
        text += strspn(text, " \r\n");
    }
    int count = 0;
    for (size_t size = 0; (size = strspn(text, "0123456789.-")) > 0;
         text += size + strspn(text + size, " \t\r"))
        count++;
    return count == 5 && *text == '\n';
}

static bool read_text(gw_weather_sheet *sheet, gw_reader *reader, gw_error *error) {
    const char *const text = gw_reader_bytes(reader);
    if (is_own_table(text)) {
        GW_DEFER(gw_weather_free) gw_weather series = GW_NO_WEATHER;
        const gw_weather_site given = sheet->import->options.site;
        return gw_weather_read(&series, reader, (gw_weather_site){given.latitude, given.elevation, NAN},
                               error) &&
               gw_sheet_merge_series(sheet, &series, error);
    }
    if (gw_is_ghcn_line(text + strspn(text, "\xef\xbb\xbf\r\n")))
        return gw_read_ghcn_weather(sheet, reader, error);
    if (is_dssat(text))
        return gw_read_dssat_weather(sheet, reader, error);
    return (is_cabo(text) ? gw_read_cabo_weather : gw_read_delimited_weather)(sheet, reader, error);
}

bool gw_import_weather(gw_import *import, gw_reader *reader, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader text = {0};
    if (!gw_reader_peek(reader, (size_t)FILE_LIMIT + 1, error))
        return false;
    if (gw_reader_buffered(reader) > FILE_LIMIT)
        return GW_FAIL_AT(error, reader->name, 0,
                          "a weather file may take up 1 GiB; split it, and name the parts");
    const bool is_utf16 =
        gw_reader_starts_with(reader, "\xff\xfe") || gw_reader_starts_with(reader, "\xfe\xff");
    if (!gw_reader_buffered(reader))
        return gw_wrong_kind(reader, "weather", error);
    if (!is_utf16 && !gw_refuse_other_kinds(reader, "weather table", "weather", error))
        return false;
    if (!recode(&text, reader, import->options.encoding, error) || !gw_reader_peek(&text, SIZE_MAX, error))
        return false;
    gw_weather_sheet sheet = {.import = import, .file = reader->name, .site = GW_UNKNOWN_SITE};
    const bool is_read = read_text(&sheet, &text, error);
    free(sheet.rows.items);
    if (is_read && sheet.flagged) {
        gw_error_set(error, sheet.file, sheet.first_flagged_line,
                     "values that failed NOAA's quality checks are taken for gaps: %ld, the first here",
                     sheet.flagged);
        import->options.note(import->options.context, error);
    }
    return is_read || gw_error_locate(error, reader->name, text.line);
}

typedef struct {
    int missing, first, last; /* days in all, and the ends of the first gap */
} gaps;

static gaps gaps_in(const gw_weather *weather, gw_weather_column column, gw_weather_column other) {
    gaps found = {0};
    for (int i = 0; i < weather->count; i++) {
        if (!isnan(weather->columns[column][i] + weather->columns[other][i]))
            continue;
        const int day = weather->first_day + i;
        found.first = found.missing ? found.first : day;
        found.last = !found.missing++ || found.last == day - 1 ? day : found.last;
    }
    return found;
}

static void note_gaps(const gw_import *import, gaps found, const char *what) {
    gw_error note;
    if (found.missing == import->weather.count)
        gw_error_set(&note, "", 0,
                     "there is no %s, which a season needs; download it too, or name its column with -c",
                     what);
    else
        gw_error_set(&note, "", 0,
                     "%d of %d days have no %s, first from %s to %s; no season can run through them",
                     found.missing, import->weather.count, what, gw_date_text(found.first).text,
                     gw_date_text(found.last).text);
    if (found.missing)
        import->options.note(import->options.context, &note);
}

bool gw_import_finish(gw_import *import, gw_error *error) {
    if (!gw_weather_complete(&import->weather, error))
        return false;
    const gaps heat = gaps_in(&import->weather, GW_TMIN, GW_TMAX);
    const gaps rain = gaps_in(&import->weather, GW_RAIN, GW_RAIN);
    if (heat.missing == import->weather.count)
        return GW_FAIL(error, "no day has both a minimum and a maximum temperature, or all its hours; "
                              "download them, or name their columns, as in -c 'OLD=tmin (C)'");
    const bool are_alike = heat.missing == rain.missing && heat.first == rain.first && heat.last == rain.last;
    note_gaps(import, rain, are_alike ? "temperature or rain" : "rain");
    if (!are_alike)
        note_gaps(import, heat, "temperature");
    return true;
}
