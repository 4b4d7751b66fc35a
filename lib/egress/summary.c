#include "base/table.h"
#include "egress/findings.h"
#include "egress/tables.h"

static const char *length_unit(const gw_egress_sheet *sheet) {
    return gw_sheet_has_scale(sheet) ? "m" : "px";
}

static const char *area_unit(const gw_egress_sheet *sheet) {
    return gw_sheet_has_scale(sheet) ? "m2" : "px2";
}

static void put_length(const gw_egress_sheet *sheet, const char *quantity, double length) {
    if (isinf(length))
        gw_put_format(sheet->writer, "%s\tinf\t%s\n", quantity, length_unit(sheet));
    else
        gw_put_summary_number(sheet->writer, quantity, length, GW_LENGTH_DECIMALS, length_unit(sheet));
}

static void put_area(const gw_egress_sheet *sheet, const char *quantity, double area) {
    gw_put_summary_number(sheet->writer, quantity, area, GW_AREA_DECIMALS, area_unit(sheet));
}

static void put_count(const gw_egress_sheet *sheet, const char *quantity, size_t count) {
    gw_put_summary_number(sheet->writer, quantity, (double)count, 0, "-");
}

static void put_spot(const gw_egress_sheet *sheet, const char *quantity, gw_spot spot) {
    const gw_reporter reporter = gw_sheet_reporter(sheet);
    gw_put_text_field(sheet, quantity);
    gw_put_spot(sheet->writer, &reporter, &spot);
    gw_put(sheet->writer, "\t-\n");
}

static void put_remote_point(const gw_egress_sheet *sheet) {
    const gw_egress *const egress = sheet->egress;
    const gw_egress_way way = gw_way_from_cell(egress, egress->tally.floor, egress->tally.cell);
    if (gw_sheet_has_scale(sheet))
        gw_put_summary_number(sheet->writer, "max_time", way.distance / sheet->speed, GW_TIME_DECIMALS, "s");
    put_spot(sheet, "remote_point", gw_remote_spot(sheet, &egress->tally));
    put_spot(sheet, "remote_exit", gw_exit_spot(&egress->exits.items[way.exit]));
    put_count(sheet, "cut_openings_on_worst_path", gw_count_cut_openings(egress));
}

static void put_exits(const gw_egress_sheet *sheet) {
    const gw_egress *const egress = sheet->egress;
    const gw_egress_exit *const worst = gw_worst_exit_to_lose(egress);
    size_t unusable = 0;
    size_t shut = 0;
    for (size_t i = 0; i < egress->exits.count; i++)
        unusable += egress->exits.items[i].state != GW_EXIT_USABLE;
    for (size_t i = 0; i < egress->graphs->count; i++)
        shut += egress->floors[i].storey.envelope.shut.count;
    put_count(sheet, "exits", egress->exits.count);
    put_count(sheet, "unusable_exits", unusable);
    put_count(sheet, "shut_openings", shut);
    put_spot(sheet, "worst_exit_to_lose", gw_exit_spot(worst));
    put_length(sheet, "lost_max_distance", gw_distance_if_lost(egress, worst));
    put_area(sheet, "lost_cut_off_area", worst->if_lost.cut_off_area);
}

/* A clearance in pixels differs between floors of different scales. */
static double least_clearance(const gw_egress *egress) {
    double least = INFINITY;
    for (size_t i = 0; i < egress->graphs->count; i++)
        least = fmin(least, egress->options.clearances[i] * gw_pixel_length(gw_egress_grid(egress, i)));
    return least;
}

void gw_put_egress_summary(const gw_egress_sheet *sheet) {
    const gw_egress *const egress = sheet->egress;
    const gw_egress_tally *const tally = &egress->tally;
    gw_put_summary_header(sheet->writer);
    gw_put_summary_text(sheet->writer, "result",
                        tally->cut_off_area > 0      ? "cut_off"
                        : tally->over_limit_area > 0 ? "over_limit"
                                                     : "ok");
    put_length(sheet, "max_distance", tally->max_distance < 0 ? INFINITY : tally->max_distance);
    if (tally->max_distance >= 0)
        put_remote_point(sheet);
    put_length(sheet, "clearance", least_clearance(egress));
    if (gw_sheet_has_scale(sheet))
        gw_put_summary_number(sheet->writer, "walking_speed", sheet->speed, GW_LENGTH_DECIMALS, "m/s");
    put_area(sheet, "floor_area", tally->area);
    double outdoors = 0;
    for (size_t i = 0; i < egress->graphs->count; i++)
        outdoors += gw_outdoor_area(egress, i);
    put_area(sheet, "outdoor_area", outdoors);
    put_area(sheet, "cut_off_area", tally->cut_off_area);
    if (egress->options.limit >= 0) {
        put_length(sheet, "limit", egress->options.limit);
        put_area(sheet, "over_limit_area", tally->over_limit_area);
    }
    put_exits(sheet);
}

static bool warn_of_cut_off_floor(const gw_egress_sheet *sheet, const char *tool, gw_error *error) {
    GW_SCOPED gw_pockets pockets = {0};
    if (!gw_list_pockets(sheet->egress, &pockets, error))
        return false;
    if (pockets.count)
        gw_put_format(sheet->writer, "%s: %.6g %s of floor has no way out%s; -t cutoff lists %zu %s\n", tool,
                      sheet->egress->tally.cut_off_area, area_unit(sheet),
                      least_clearance(sheet->egress) > 0 ? " at this clearance" : "", pockets.count,
                      pockets.count == 1 ? "piece" : "pieces");
    return true;
}

bool gw_put_egress_warnings(const gw_egress_sheet *sheet, const char *tool, gw_error *error) {
    static const char *const causes[] = {
        [GW_EXIT_IN_WALL] =
            "it lies in a wall or off the plan; move it, or cut its doorway with an 'open' mark",
        [GW_EXIT_IN_HAZARD] = "a hazard shuts it",
        [GW_EXIT_OUTSIDE] = "it lies outdoors, at no opening; move it into its doorway",
        [GW_EXIT_TOO_NARROW] = "its doorway is narrower than twice the clearance (-r)"};
    const gw_egress *const egress = sheet->egress;
    for (size_t i = 0; i < egress->exits.count; i++)
        if (egress->exits.items[i].state != GW_EXIT_USABLE)
            gw_put_format(sheet->writer, "%s: the exit '%s' is not used: %s\n", tool,
                          egress->exits.items[i].mark->name, causes[egress->exits.items[i].state]);
    if (egress->tally.over_limit_area > 0)
        gw_put_format(sheet->writer, "%s: %.6g %s of floor is over the limit; the longest way is %.6g %s\n",
                      tool, egress->tally.over_limit_area, area_unit(sheet), egress->tally.max_distance,
                      length_unit(sheet));
    return warn_of_cut_off_floor(sheet, tool, error);
}
