/* A crossing's history against time. */
#include "figures/bridgecharts.h"

#include <stdio.h>
#include <strings.h>

enum { COLUMN_LIMIT = 128 };

/* Columns that share a chart stand together. A gauge's is known by the end of its name. */
static const struct {
    const char *column, *series, *quantity, *unit;
} KINDS[] = {{"deflection_mm", "as it crosses", "Deflection under the traffic, downwards", "mm"},
             {"static_mm", "if it stood still", "Deflection under the traffic, downwards", "mm"},
             {"load_kn", "", "Load on the bridge", "kN"},
             {"utilisation", "", "Greatest utilisation", ""},
             {"_mm", NULL, "Displacement", "mm"},
             {"_kn", NULL, "Force", "kN"},
             {"_knm", NULL, "Moment", "kN m"}};

typedef struct {
    int column;
    size_t chart, series;
} curve;

typedef struct {
    curve items[COLUMN_LIMIT];
    size_t count;
} curves;

/* How much of a column's name comes before the kind's; -1 if it is not of that kind. */
static int stem_of(const gw_header *header, int column, size_t kind) {
    if (KINDS[kind].series)
        return gw_header_column(header, KINDS[kind].column) == column ? 0 : -1;
    const char *const name = header->names.items[column];
    const size_t length = strlen(name);
    const size_t end = strlen(KINDS[kind].column);
    const bool is_like = length > end && strchr(name, ':') && strchr("_ ", name[length - end]);
    return is_like && !strcasecmp(name + length - end + 1, KINDS[kind].column + 1) ? (int)(length - end) : -1;
}

static bool add_curve(gw_bridge_sheet *sheet, const gw_header *header, size_t kind, curve *line,
                      gw_error *error) {
    gw_chart_scale y = {.most = !*KINDS[kind].unit};
    gw_series series = {.is_dashed = !strcmp(KINDS[kind].column, "static_mm")};
    (void)snprintf(y.quantity, sizeof y.quantity, "%s", KINDS[kind].quantity);
    (void)snprintf(y.unit, sizeof y.unit, "%s", KINDS[kind].unit);
    if (KINDS[kind].series)
        (void)snprintf(series.name, sizeof series.name, "%s", KINDS[kind].series);
    else
        (void)snprintf(series.name, sizeof series.name, "%.*s", stem_of(header, line->column, kind),
                       header->names.items[line->column]);
    if ((!sheet->charts.count ||
         strcmp(sheet->charts.items[sheet->charts.count - 1].y.quantity, y.quantity) != 0) &&
        !gw_sheet_add_chart(sheet, (gw_chart_scale){.quantity = "Time", .unit = "s"}, y, error))
        return false;
    line->chart = sheet->charts.count - 1;
    line->series = sheet->charts.items[line->chart].series.count;
    return GW_PUSH(sheet->charts.items[line->chart].series, error, series);
}

static bool add_curves(gw_bridge_sheet *sheet, const gw_header *header, curves *lines, gw_error *error) {
    for (size_t kind = 0; kind < GW_COUNT(KINDS); kind++)
        for (int column = 0; (size_t)column < header->names.count && lines->count < COLUMN_LIMIT; column++) {
            if (stem_of(header, column, kind) < 0)
                continue;
            lines->items[lines->count].column = column;
            if (!add_curve(sheet, header, kind, &lines->items[lines->count++], error))
                return false;
        }
    return true;
}

static bool add_row(const gw_bridge_sheet *sheet, const gw_table *table, const curves *lines, double time,
                    gw_error *error) {
    for (const curve *line = lines->items; line < lines->items + lines->count; line++) {
        gw_datum datum = {.x = time};
        if (!gw_chart_value(table, line->column, &datum.y, error) ||
            !GW_PUSH(sheet->charts.items[line->chart].series.items[line->series].data, error, datum))
            return false;
    }
    return true;
}

bool gw_figure_history(gw_bridge_sheet *sheet, gw_table *table, gw_error *error) {
    const int clock = gw_header_column(&table->header, "time_s");
    curves lines = {0};
    double last = -INFINITY;
    gw_step step = GW_END;
    if (!add_curves(sheet, &table->header, &lines, error))
        return false;
    while ((step = gw_table_next(table, error)) == GW_MORE) {
        double time = 0;
        if (!gw_table_number(table, clock, &time, error) || !add_row(sheet, table, &lines, time, error))
            return false;
        if (time < last)
            return GW_FAIL_AT(error, table->reader->name, table->reader->line,
                              "the time falls here; draw one crossing at a time, sorted by time_s");
        last = time;
    }
    if (step == GW_FAILED)
        return false;
    if (!(last > 0))
        return GW_FAIL_AT(error, table->reader->name, 0,
                          "the history ends as it starts, as when a bridge falls under its own weight; see "
                          "bridgecross -t summary");
    for (size_t i = 0; i < sheet->charts.count; i++) {
        sheet->charts.items[i].x.most = last;
        if (!gw_chart_note_peaks(&sheet->charts.items[i], error))
            return false;
    }
    return gw_sheet_say(sheet, GW_MUTED_INK, error, "History of a crossing");
}
