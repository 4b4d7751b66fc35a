#include "route/routetable.h"

#include "base/kind.h"
#include "base/number.h"

#include <math.h>
#include <string.h>
#include <strings.h>

const char *gw_row_status_name(gw_row_status status) {
    static const char *const NAMES[GW_ROW_STATUSES] = {"ok", "unreachable", "blocked", "invalid"};
    return NAMES[status];
}

static bool find_columns(gw_route_table *routes, gw_error *error) {
    static const char *const USED[] = {"from", "to", "length", "length_m", "path", "path_m", "via"};
    const gw_header *const header = &routes->table.header;
    for (size_t i = 0; i < GW_COUNT(USED); i++)
        if (!gw_header_check_once(header, USED[i], error))
            return false;
    routes->from = gw_header_column(header, "from");
    routes->to = gw_header_column(header, "to");
    routes->via = gw_header_column(header, "via");
    routes->status = gw_header_column(header, "status");
    routes->in_metres = gw_header_column(header, "length_m") >= 0;
    routes->length = gw_header_column(header, routes->in_metres ? "length_m" : "length");
    routes->in_world = gw_header_column(header, "path_m") >= 0;
    routes->path = gw_header_column(header, routes->in_world ? "path_m" : "path");
    return routes->path >= 0 ||
           GW_FAIL(error,
                   "the table has no column 'path' or 'path_m'; ask astar for paths, not lengths only");
}

bool gw_route_table_open(gw_route_table *routes, gw_reader *reader, gw_error *error) {
    *routes = (gw_route_table){0};
    const char *const wanted = "a table of routes from astar";
    return gw_refuse_other_kinds(reader, "routes", wanted, error) &&
           gw_table_open(&routes->table, reader, "status", wanted, error) &&
           (find_columns(routes, error) || gw_error_locate(error, reader->name, reader->line));
}

void gw_route_table_free(gw_route_table *routes) {
    gw_table_free(&routes->table);
    free(routes->row.path.items);
    *routes = (gw_route_table){0};
}

/* The end of the `x,y` that starts the text and is followed by a space or nothing; or NULL. */
static const char *scan_point(const char *text, gw_xy *point) {
    text = gw_scan_number(text, &point->x);
    text = text && *text == ',' ? gw_scan_number(text + 1, &point->y) : NULL;
    return text && (!*text || *text == ' ') ? text : NULL;
}

static gw_row_end read_end(const char *text) {
    gw_row_end end = {.text = text};
    const char *const colon = strrchr(text, ':');
    const char *const rest = scan_point(colon ? colon + 1 : text, &end.at);
    end.is_point = rest && !*rest;
    return end;
}

/* Appends the points of a field, ending each floor's name in place. */
static bool read_points(gw_route_row *row, char *text, gw_error *error) {
    gw_waypoint point = {.floor = row->path.count ? row->path.items[row->path.count - 1].floor : NULL};
    while (*text) {
        const char *end = scan_point(text, &point.at);
        char *const colon = end ? NULL : memrchr(text, ':', strcspn(text, " "));
        if (colon && (end = scan_point(colon + 1, &point.at)) != NULL) {
            *colon = '\0';
            point.floor = text;
        }
        if (!end)
            return GW_FAIL(error,
                           "'%.*s' in the path is not a point; write x,y points with spaces between them",
                           (int)GW_MIN(strcspn(text, " "), 60), text);
        if (!GW_PUSH(row->path, error, point))
            return false;
        for (text += end - text; *text == ' ';)
            text++;
    }
    return true;
}

static bool read_path(gw_route_table *routes, gw_error *error) {
    const gw_table *const table = &routes->table;
    gw_route_row *const row = &routes->row;
    /* With spaces between the columns, the points of a path in the last one are fields of their own. */
    const size_t first = (size_t)routes->path;
    const bool runs_on = table->header.separator == ' ' && first + 1 == table->header.names.count;
    for (size_t i = first; i < table->row.count && (i == first || runs_on); i++)
        if (!read_points(row, table->row.items[i], error))
            return false;
    if (!row->path.count)
        return GW_FAIL(error, "the row is ok but has no path; was the table cut short?");
    /* With a name for a goal, nothing else shows that a path was cut. */
    if (!row->to.is_point && table->reader->lacks_newline && table->row.count <= (size_t)routes->path + 1)
        return GW_FAIL(error, "the last path may be cut short; if it is whole, end its line with a newline");
    const gw_xy last = row->path.items[row->path.count - 1].at;
    const double snapping = routes->in_world ? 0.1 : 1;
    return !row->to.is_point || fmax(fabs(last.x - row->to.at.x), fabs(last.y - row->to.at.y)) <= snapping ||
           GW_FAIL(error, "the path does not end at %.60s; was the table cut short?", row->to.text);
}

static bool read_row(gw_route_table *routes, gw_error *error) {
    const gw_fields *const fields = &routes->table.row;
    gw_route_row *const row = &routes->row;
    row->from = read_end(gw_cell(fields, routes->from));
    row->to = read_end(gw_cell(fields, routes->to));
    row->via = gw_cell(fields, routes->via);
    row->length = -1;
    row->path.count = 0;
    const char *const status = gw_cell(fields, routes->status);
    for (row->status = GW_ROW_OK; strcasecmp(status, gw_row_status_name(row->status)) != 0;)
        if (++row->status == GW_ROW_STATUSES)
            return GW_FAIL(error, "the status is '%.60s', not ok, unreachable, blocked or invalid", status);
    return row->status != GW_ROW_OK ||
           (read_path(routes, error) &&
            (routes->length < 0 || gw_table_number(&routes->table, routes->length, &row->length, error)));
}

gw_step gw_route_table_next(gw_route_table *routes, gw_error *error) {
    const gw_step step = gw_table_next(&routes->table, error);
    if (step != GW_MORE || read_row(routes, error))
        return step;
    gw_error_locate(error, routes->table.reader->name, routes->table.reader->line);
    return GW_FAILED;
}

double gw_route_row_measure(const gw_route_row *row) {
    double length = 0;
    for (size_t i = 1; i < row->path.count; i++) {
        const gw_xy a = row->path.items[i - 1].at;
        const gw_xy b = row->path.items[i].at;
        length += sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
    }
    return length;
}
