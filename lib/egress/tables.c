#include "egress/tables.h"

#include "egress/findings.h"
#include "egress/heatmap.h"

static bool put_places(const gw_egress_sheet *sheet, gw_error *error) {
    static const char *const states[] = {"ok", "over_limit", "cut_off", "blocked", "hazard", "outside"};
    const gw_egress *const egress = sheet->egress;
    GW_DEFER(gw_view_free) gw_view view = {0};
    gw_put_columns(sheet, "place floor x@ y@ status distance| time_s exit");
    for (size_t i = 0; i < egress->places.count; i++) {
        const gw_egress_place place = egress->places.items[i];
        gw_place_finding finding = {0};
        if (!gw_judge_place(egress, place, &view, &finding, error))
            return false;
        gw_put_text_field(sheet, place.mark->name);
        gw_put_floor_field(sheet, place.floor);
        gw_put_point_fields(sheet, place.floor, place.mark->a);
        gw_put_text_field(sheet, states[finding.state]);
        gw_put_number_field(sheet, finding.way.distance, GW_LENGTH_DECIMALS);
        gw_put_number_field(sheet, gw_sheet_has_scale(sheet) ? finding.way.distance / sheet->speed : -1,
                            GW_TIME_DECIMALS);
        gw_put_exit_field(sheet, finding.way.exit);
        gw_end_row(sheet);
    }
    return true;
}

static void put_exits(const gw_egress_sheet *sheet) {
    static const char *const states[] = {"ok", "blocked", "hazard", "outside", "too_narrow"};
    const gw_egress *const egress = sheet->egress;
    gw_put_columns(sheet, "exit floor status catchment_area^ max_distance| over_limit_area^ "
                          "lost_max_distance| lost_over_limit_area^ lost_cut_off_area^");
    for (size_t i = 0; i < egress->exits.count; i++) {
        const gw_egress_exit *const exit = &egress->exits.items[i];
        const double if_lost = gw_distance_if_lost(egress, exit);
        gw_put_text_field(sheet, exit->mark->name);
        gw_put_floor_field(sheet, exit->floor);
        gw_put_text_field(sheet, states[exit->state]);
        gw_put_number_field(sheet, exit->catchment.area, GW_AREA_DECIMALS);
        gw_put_number_field(sheet, exit->catchment.max_distance, GW_LENGTH_DECIMALS);
        gw_put_number_field(sheet, exit->catchment.over_limit_area, GW_AREA_DECIMALS);
        gw_put(sheet->writer, isinf(if_lost) ? "inf" : "");
        gw_put_number_field(sheet, if_lost, GW_LENGTH_DECIMALS);
        gw_put_number_field(sheet, exit->if_lost.over_limit_area, GW_AREA_DECIMALS);
        gw_put_number_field(sheet, exit->if_lost.cut_off_area, GW_AREA_DECIMALS);
        gw_end_row(sheet);
    }
}

static void put_floors(const gw_egress_sheet *sheet) {
    static const char *const envelopes[] = {"border", "walls", "outline"};
    gw_put_columns(sheet,
                   "floor bounded_by floor_area^ outdoor_area^ max_distance| over_limit_area^ cut_off_area^");
    for (uint32_t i = 0; i < sheet->egress->graphs->count; i++) {
        const gw_egress_floor *const floor = &sheet->egress->floors[i];
        gw_put_floor_field(sheet, i);
        gw_put_text_field(sheet, envelopes[floor->storey.envelope.kind]);
        gw_put_number_field(sheet, floor->tally.area, GW_AREA_DECIMALS);
        gw_put_number_field(sheet, gw_outdoor_area(sheet->egress, i), GW_AREA_DECIMALS);
        gw_put_number_field(sheet, floor->tally.max_distance, GW_LENGTH_DECIMALS);
        gw_put_number_field(sheet, floor->tally.over_limit_area, GW_AREA_DECIMALS);
        gw_put_number_field(sheet, floor->tally.cut_off_area, GW_AREA_DECIMALS);
        gw_end_row(sheet);
    }
}

static void put_openings(const gw_egress_sheet *sheet) {
    gw_put_columns(sheet, "floor x0@ y0@ x1@ y1@ width|");
    for (uint32_t floor = 0; floor < sheet->egress->graphs->count; floor++) {
        const gw_envelope *const envelope = &sheet->egress->floors[floor].storey.envelope;
        for (size_t i = 0; i < envelope->shut.count; i++) {
            const gw_opening opening = envelope->shut.items[i];
            gw_put_floor_field(sheet, floor);
            gw_put_point_fields(sheet, floor, opening.a);
            gw_put_point_fields(sheet, floor, opening.b);
            gw_put_number_field(
                sheet, gw_apart(opening.a, opening.b) * gw_pixel_length(gw_egress_grid(sheet->egress, floor)),
                2);
            gw_end_row(sheet);
        }
    }
}

static bool put_cut_off(const gw_egress_sheet *sheet, gw_error *error) {
    GW_SCOPED gw_pockets pockets = {0};
    if (!gw_list_pockets(sheet->egress, &pockets, error))
        return false;
    gw_put_columns(sheet, "floor x@ y@ area^ x0@ y0@ x1@ y1@");
    for (size_t i = 0; i < pockets.count; i++) {
        const gw_pocket pocket = pockets.items[i];
        gw_put_floor_field(sheet, pocket.floor);
        gw_put_point_fields(sheet, pocket.floor, pocket.inside);
        gw_put_number_field(sheet, pocket.area, GW_AREA_DECIMALS);
        gw_put_point_fields(sheet, pocket.floor, (gw_xy){pocket.box.x0, pocket.box.y0});
        gw_put_point_fields(sheet, pocket.floor, (gw_xy){pocket.box.x1, pocket.box.y1});
        gw_end_row(sheet);
    }
    return true;
}

/* As astar would print it. */
static void put_path(const gw_egress_sheet *sheet) {
    const gw_egress *const egress = sheet->egress;
    const gw_reporter reporter = gw_sheet_reporter(sheet);
    gw_put_report_head(sheet->writer, &reporter);
    if (!egress->worst_path.count)
        return;
    const gw_egress_way way = gw_way_from_cell(egress, egress->tally.floor, egress->tally.cell);
    const gw_spot ends[] = {gw_remote_spot(sheet, &egress->tally), {.is_any_exit = true}};
    const gw_journey journey = {.outcome = GW_OK,
                                .length = way.distance,
                                .stops = egress->worst_path,
                                .exit = egress->exits.items[way.exit].mark};
    gw_put_answer(sheet->writer, &reporter,
                  &(gw_answer){.ends = ends, .journey = &journey, .is_first = true});
}

static void put_cell(const gw_egress_sheet *sheet, uint32_t floor, gw_point cell) {
    const gw_egress_way way = gw_way_from_cell(sheet->egress, floor, cell);
    gw_put_floor_field(sheet, floor);
    gw_put_point_fields(sheet, floor, gw_cell_middle(cell));
    gw_put(sheet->writer, way.exit == GW_NONE ? "inf" : "");
    gw_put_number_field(sheet, way.distance, GW_LENGTH_DECIMALS);
    gw_put_exit_field(sheet, way.exit);
    gw_end_row(sheet);
}

static void put_cells(const gw_egress_sheet *sheet) {
    gw_put_columns(sheet, "floor x@ y@ distance| exit");
    for (uint32_t floor = 0; floor < sheet->egress->graphs->count; floor++) {
        const gw_bitmap *const cells = &sheet->egress->floors[floor].storey.floor;
        for (int y = 0; y < cells->height && !sheet->writer->failure; y++)
            for (gw_cell_run run = {0}; gw_next_run(cells, y, &run);)
                for (int x = run.first; x < run.end; x++)
                    put_cell(sheet, floor, (gw_point){x, y});
    }
}

static bool put_field(const gw_egress_sheet *sheet, gw_error *error) {
    GW_DEFER(gw_field_file_free) gw_field_file file = {0};
    if (!gw_make_heat_map(&file, sheet->egress, error))
        return false;
    gw_field_file_write(&file, sheet->writer);
    return true;
}

bool gw_put_egress_table(const gw_egress_sheet *sheet, gw_egress_table table, gw_error *error) {
    static void (*const plain[])(const gw_egress_sheet *) = {[GW_EGRESS_SUMMARY] = gw_put_egress_summary,
                                                             [GW_EGRESS_EXITS] = put_exits,
                                                             [GW_EGRESS_FLOORS] = put_floors,
                                                             [GW_EGRESS_OPENINGS] = put_openings,
                                                             [GW_EGRESS_PATH] = put_path,
                                                             [GW_EGRESS_CELLS] = put_cells};
    if (table == GW_EGRESS_PLACES)
        return put_places(sheet, error);
    if (table == GW_EGRESS_CUT_OFF)
        return put_cut_off(sheet, error);
    if (table == GW_EGRESS_FIELD)
        return put_field(sheet, error);
    plain[table](sheet);
    return true;
}
