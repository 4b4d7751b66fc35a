#include "egress/sheet.h"

#include "base/fields.h"

static const char *unit_for(const gw_egress_sheet *sheet, char sign) {
    if (sign == '@')
        return sheet->is_world ? "_m" : "";
    return !gw_sheet_has_scale(sheet) ? "" : sign == '|' ? "_m" : "_m2";
}

void gw_put_columns(const gw_egress_sheet *sheet, const char *columns) {
    for (const char *at = columns; *at; at++)
        if (strchr("|^@", *at))
            gw_put(sheet->writer, unit_for(sheet, *at));
        else
            gw_put_bytes(sheet->writer, *at == ' ' ? "\t" : at, 1);
    gw_put_char(sheet->writer, '\n');
}

void gw_put_text_field(const gw_egress_sheet *sheet, const char *text) {
    if (*text)
        gw_put_field(sheet->writer, text, '\t');
    gw_put_char(sheet->writer, '\t');
}

void gw_put_number_field(const gw_egress_sheet *sheet, double value, int decimals) {
    if (value >= 0 && isfinite(value))
        gw_put_fixed(sheet->writer, value, decimals);
    gw_put_char(sheet->writer, '\t');
}

/* A lone floor with no name is called as the first of several would be. */
void gw_put_floor_field(const gw_egress_sheet *sheet, uint32_t floor) {
    const char *const name = gw_egress_grid(sheet->egress, floor)->name;
    gw_put_text_field(sheet, name ? name : "1");
}

void gw_put_point_fields(const gw_egress_sheet *sheet, uint32_t floor, gw_xy point) {
    const gw_reporter reporter = gw_sheet_reporter(sheet);
    const gw_xy shown =
        sheet->is_world ? gw_grid_to_world(gw_egress_grid(sheet->egress, floor), point) : point;
    char *to = gw_writer_room(sheet->writer, GW_POINT_ROOM);
    for (int i = 0; to && i < 2; i++) {
        to = gw_format_coordinate(to, &reporter, i ? shown.y : shown.x);
        *to++ = '\t';
        gw_writer_advance(sheet->writer, to);
    }
}

gw_spot gw_exit_spot(const gw_egress_exit *exit) {
    return (gw_spot){.floor = exit->floor, .mark = exit->mark};
}

void gw_put_exit_field(const gw_egress_sheet *sheet, uint32_t exit) {
    if (exit != GW_NONE) {
        const gw_reporter reporter = gw_sheet_reporter(sheet);
        const gw_spot spot = gw_exit_spot(&sheet->egress->exits.items[exit]);
        gw_put_spot(sheet->writer, &reporter, &spot);
    }
    gw_put_char(sheet->writer, '\t');
}

/* A writer sends nothing until it needs room, so the last tab is still there. */
void gw_end_row(const gw_egress_sheet *sheet) {
    if (!sheet->writer->failure)
        sheet->writer->bytes[sheet->writer->size - 1] = '\n';
}

gw_spot gw_remote_spot(const gw_egress_sheet *sheet, const gw_egress_tally *tally) {
    const gw_reporter reporter = gw_sheet_reporter(sheet);
    const gw_point centre = gw_cell_centre(tally->cell);
    return (gw_spot){
        .floor = tally->floor, .point = centre, .typed = gw_in_frame(&reporter, tally->floor, centre)};
}

double gw_distance_if_lost(const gw_egress *egress, const gw_egress_exit *exit) {
    /* The two areas were summed in different orders, and differ by a cell's or else by rounding. */
    const bool cuts_off = exit->if_lost.cut_off_area > egress->tally.cut_off_area * (1 + 1e-11);
    return cuts_off || exit->if_lost.max_distance < 0 ? INFINITY : exit->if_lost.max_distance;
}
