#include "route/query.h"

#include "base/kind.h"

#include <string.h>

enum { LOOK_AHEAD = 16 << 10 };

typedef enum { NOTHING, QUERY, OTHER } row_kind;

static const struct {
    int spots, fields;
    const char *names[4];
} HEADERS[] = {
    {2, 2, {"x0", "y0", "x1", "y1"}},
    {2, 2, {"x1", "y1", "x2", "y2"}},
    {2, 2, {"from_x", "from_y", "to_x", "to_y"}},
    {2, 2, {"start_x", "start_y", "goal_x", "goal_y"}},
    {2, 2, {"start_x", "start_y", "end_x", "end_y"}},
    {2, 2, {"sx", "sy", "gx", "gy"}},
    {2, 1, {"from", "to"}},
    {2, 1, {"start", "goal"}},
    {1, 2, {"x", "y"}},
    {1, 1, {"point"}},
    {1, 1, {"place"}},
};

static bool fits_header(const gw_query_format *format, size_t known, gw_layout *layout) {
    *layout = (gw_layout){HEADERS[known].spots, HEADERS[known].fields, {0}};
    for (int i = 0; i < layout->spots * layout->fields; i++) {
        layout->columns[i] = gw_header_column(&format->header, HEADERS[known].names[i]);
        /* "Routes from Monday to Friday" is a title. */
        const bool is_prose =
            layout->fields == 1 && format->header.separator == ' ' && layout->columns[i] >= layout->spots;
        if (layout->columns[i] < 0 || is_prose)
            return false;
    }
    return layout->spots == 2 || format->takes_lone_spots;
}

static bool find_layout(gw_query_format *format, gw_error *error) {
    gw_layout layout;
    size_t known = 0;
    while (known < GW_COUNT(HEADERS) && !fits_header(format, known, &layout))
        known++;
    if (known == GW_COUNT(HEADERS))
        return true;
    format->layout = layout;
    for (int i = 0; i < layout.spots * layout.fields; i++) {
        format->is_shuffled |= layout.columns[i] != i;
        if (!gw_header_check_once(&format->header, HEADERS[known].names[i], error))
            return false;
    }
    return true;
}

static bool classify(const gw_query_format *format, const char *line, size_t size, row_kind *kind,
                     gw_error *error) {
    GW_SCOPED char *copy = NULL;
    GW_SCOPED gw_fields fields = {0};
    if (!GW_NEW(copy, size + 1, error))
        return false;
    gw_error ignored;
    gw_spot ends[2];
    int count = 0;
    char *const text = gw_clean_line(memcpy(copy, line, size), copy + size, &ignored);
    if (text && gw_parse_spots(format, text, &fields, ends, &count, &ignored))
        *kind = count ? QUERY : NOTHING;
    else
        *kind = OTHER;
    return true;
}

/* Counts the lines to skip next: one that holds nothing, or a header with its title. It looks only at lines
   that have arrived, since a coprocess must answer a bad first line and not wait to see if it was a title. */
static bool count_preamble(gw_query_format *format, const gw_reader *reader, int *lines, gw_error *error) {
    const char *at = gw_reader_bytes(reader);
    const char *const end = at + gw_reader_buffered(reader);
    *lines = 0;
    format->is_in_doubt = false;
    for (int line = 1; line <= GW_TITLE_LINES + 1 && at < end; line++) {
        const char *const newline = memchr(at, '\n', (size_t)(end - at));
        const size_t size = (size_t)((newline ? newline : end) - at);
        row_kind kind = OTHER;
        if (!classify(format, at, size, &kind, error))
            return false;
        if (line == 1)
            format->is_in_doubt = kind == OTHER && !format->layout.spots && !reader->at_end;
        if (line == 1 && kind == NOTHING)
            *lines = 1;
        if (*lines || kind == QUERY || format->layout.spots || (!newline && !reader->at_end))
            break;
        if (!gw_header_parse(&format->header, at, size, error) || !find_layout(format, error))
            return gw_error_locate(error, reader->name, reader->line + line);
        if (format->layout.spots) {
            *lines = line;
            break;
        }
        at += size + (newline != NULL);
    }
    return true;
}

bool gw_query_format_read(gw_query_format *format, gw_reader *reader, gw_error *error) {
    /* A table of routes is a fine table of queries. */
    if (!gw_refuse_other_kinds(reader, "routes", "queries", error))
        return false;
    for (int lines = 1; lines;) {
        if (!gw_reader_peek_line(reader, error) || !gw_reader_peek_ready(reader, LOOK_AHEAD, error) ||
            !count_preamble(format, reader, &lines, error))
            return false;
        char *skipped = NULL;
        for (int line = 0; line < lines; line++)
            if (gw_reader_line(reader, &skipped, error) == GW_FAILED)
                return false;
    }
    return true;
}

void gw_query_format_free(gw_query_format *format) {
    gw_header_free(&format->header);
}
