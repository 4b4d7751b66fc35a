#include "route/quickrow.h"

#include <string.h>

/* False if one is too long. */
static bool fill_numerals(const gw_reporter *reporter, gw_quick_numeral *numerals, int last, bool is_column) {
    for (int line = 0; line <= last; line++) {
        char text[GW_POINT_ROOM] = "";
        const gw_xy point = gw_in_frame(reporter, 0, (gw_point){line * GW_FINE, line * GW_FINE});
        char *const end = gw_format_coordinate(text, reporter, is_column ? point.x : point.y);
        *end = is_column ? ',' : ' ';
        if (end - text >= (ptrdiff_t)sizeof numerals->text)
            return false;
        memcpy(numerals[line].text, text, sizeof numerals->text);
        numerals[line].size = (uint8_t)(end - text + 1);
    }
    return true;
}

bool gw_quick_rows_create(gw_quick_rows *quick, const gw_reporter *reporter, gw_error *error) {
    const gw_grid *const grid = &reporter->floors->items[0].grid;
    *quick = (gw_quick_rows){.reporter = *reporter};
    if (reporter->is_world && grid->frame.yaw != 0)
        return true;
    if (!GW_NEW(quick->columns, (size_t)(grid->cells.width + grid->cells.height + 2), error))
        return false;
    quick->rows = quick->columns + grid->cells.width + 1;
    if (!fill_numerals(reporter, quick->columns, grid->cells.width, true) ||
        !fill_numerals(reporter, quick->rows, grid->cells.height, false))
        gw_quick_rows_free(quick);
    return true;
}

void gw_quick_rows_free(gw_quick_rows *quick) {
    free(quick->columns);
    quick->columns = quick->rows = NULL;
}

static inline char *copy_numeral(char *to, const gw_quick_numeral *numeral) {
    memcpy(to, numeral, sizeof *numeral);
    return to + numeral->size;
}

static char *format_stop(char *to, const gw_reporter *reporter, gw_point point) {
    to = gw_format_xy(to, reporter, gw_in_frame(reporter, 0, point));
    *to = ' ';
    return to + 1;
}

/* The points between the ends, each followed by a blank. A join that the path runs straight on from is none.
 */
static inline char *format_stops(char *to, const gw_quick_rows *quick, const gw_trip *trip,
                                 const gw_turn *turns) {
    const gw_turn *turn = turns + trip->turns.first;
    const gw_turn *const end = turns + trip->turns.end;
    const gw_quick_numeral *const columns = quick->columns;
    const gw_quick_numeral *const rows = quick->rows;
    gw_point before = trip->start;
    if (!gw_same_point(trip->from, trip->start) &&
        !gw_is_straight(trip->start, trip->from, turn < end ? gw_turn_point(*turn) : trip->to)) {
        to = format_stop(to, &quick->reporter, trip->from);
        before = trip->from;
    }
    for (; columns && turn < end; turn++) {
        const gw_turn at = *turn;
        to = copy_numeral(copy_numeral(to, &columns[at.x]), &rows[at.y]);
    }
    for (; turn < end; turn++)
        to = format_stop(to, &quick->reporter, gw_turn_point(*turn));
    if (!gw_same_point(trip->to, trip->goal) &&
        !gw_is_straight(trip->turns.first < trip->turns.end ? gw_turn_point(end[-1]) : before, trip->to,
                        trip->goal))
        to = format_stop(to, &quick->reporter, trip->to);
    return to;
}

/* Copies a point's text from earlier in the row. The usual short one takes one move. */
static inline char *repeat_point(char *to, const char *text, const char *end) {
    enum { SHORT = 16 };
    char moved[SHORT];
    if (end - text <= SHORT)
        memcpy(to, memcpy(moved, text, SHORT), SHORT);
    else
        memcpy(to, text, (size_t)(end - text));
    return to + (end - text);
}

/* An end that was typed as a lattice point has its text in the numerals. */
static inline char *format_end(char *to, const gw_quick_rows *quick, const gw_spot *spot) {
    const gw_point cell = {gw_cell_after(spot->point.x), gw_cell_after(spot->point.y)};
    if (quick->reporter.is_world || !quick->columns || spot->typed.x != cell.x || spot->typed.y != cell.y)
        return gw_format_xy(to, &quick->reporter, spot->typed);
    return copy_numeral(copy_numeral(to, &quick->columns[cell.x]), &quick->rows[cell.y]) - 1;
}

void gw_put_quick_row(gw_writer *writer, const gw_quick_rows *quick, const gw_spot ends[2],
                      const gw_trip *trip, const gw_turn *turns, double pixels) {
    enum { OTHER_POINTS = 8 };
    static const char status[] = "\tok\t";
    char *const from = gw_writer_room(writer, ((size_t)(trip->turns.end - trip->turns.first) + OTHER_POINTS) *
                                                  GW_POINT_ROOM);
    if (!from)
        return;
    char *const from_end = format_end(from, quick, &ends[0]);
    *from_end = '\t';
    char *const to_end = format_end(from_end + 1, quick, &ends[1]);
    memcpy(to_end, status, sizeof status);
    const double length = pixels * gw_pixel_length(&quick->reporter.floors->items[0].grid);
    char *at = gw_format_fixed(to_end + strlen(status), length, GW_LENGTH_DECIMALS);
    if (quick->reporter.kind == GW_ROUTES) {
        *at = '\t';
        at = repeat_point(at + 1, from, from_end);
        *at = ' ';
        at = repeat_point(format_stops(at + 1, quick, trip, turns), from_end + 1, to_end);
    }
    *at = '\n';
    gw_writer_advance(writer, at + 1);
}
