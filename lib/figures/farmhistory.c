/* A farm, day by day. */
#include "base/date.h"
#include "figures/cropfigure.h"

#include <math.h>
#include <string.h>

static const struct {
    gw_chart_scale y;
    double height;
} CHARTS[GW_CROP_CHARTS] = {{{"Gold", "", 0, 1}, 8},
                            {{"Warehouse", "kg", 0, 1}, 5},
                            {{"Plants", "", 0, 5}, 9},
                            {{"Condition", "%", 0, 100}, 9},
                            {{"Rain", "mm/day", 0, 1}, 5}};

static const struct {
    const char *column;
    int chart;
    gw_series series;
} LINES[] = {{"gold", 0, {.kind = GW_AREA_SERIES, .colour = GW_GRAIN_COLOUR}},
             {"warehouse_kg", 1, {.kind = GW_AREA_SERIES, .colour = GW_MUTED_INK}},
             {"plants", 2, {.name = "all", .kind = GW_AREA_SERIES, .colour = GW_LEAF_COLOUR}},
             {"ripe", 2, {.name = "ripe", .colour = GW_GRAIN_COLOUR}},
             {"pests", 2, {.name = "with pests", .colour = GW_ALARM}},
             {"diseases", 2, {.name = "diseased", .colour = 0xff7b3294U}},
             {"weeds", 2, {.name = "weedy", .colour = 0xff0b6e75U, .is_dashed = true}},
             {"health", 3, {.name = "health", .colour = GW_LEAF_COLOUR}},
             {"quality", 3, {.name = "soil quality", .colour = GW_GRAIN_COLOUR}},
             {"moisture_pct", 3, {.name = "soil moisture", .colour = GW_WATER_COLOUR}},
             {"rain_mm", 4, {.kind = GW_BAR_SERIES, .colour = GW_WATER_COLOUR}}};

static bool add_day(gw_crop_sheet *sheet, const gw_table *daily, const int *columns, int date,
                    gw_error *error) {
    size_t filled[GW_CROP_CHARTS] = {0};
    for (size_t i = 0; i < GW_COUNT(LINES); i++) {
        gw_series *const series = &sheet->panels[LINES[i].chart].chart.series.items[filled[LINES[i].chart]++];
        gw_datum datum = {date, NAN, 0};
        if (strcmp(gw_cell(&daily->row, columns[i]), "-") != 0 &&
            !gw_table_number(daily, columns[i], &datum.y, error))
            return false;
        datum.y = series->kind == GW_BAR_SERIES && datum.y <= 0 ? NAN : datum.y;
        if (!GW_PUSH(series->data, error, datum))
            return false;
    }
    return true;
}

static bool read_days(gw_crop_sheet *sheet, gw_table *daily, int *first, int *count, gw_error *error) {
    const gw_reader *const reader = daily->reader;
    int columns[GW_COUNT(LINES)];
    for (size_t i = 0; i < GW_COUNT(LINES); i++) {
        if ((columns[i] = gw_header_column(&daily->header, LINES[i].column)) < 0)
            return GW_FAIL_AT(error, reader->name, reader->line,
                              "the column %s is missing; give the whole of farmsim -t history",
                              LINES[i].column);
        if (!GW_PUSH(sheet->panels[LINES[i].chart].chart.series, error, LINES[i].series))
            return false;
    }
    gw_step step = GW_END;
    for (; (step = gw_table_next(daily, error)) == GW_MORE; ++*count) {
        int date = 0;
        if (!gw_parse_date(gw_cell(&daily->row, gw_header_column(&daily->header, "date")), &date, error))
            return gw_error_locate(error, reader->name, reader->line);
        *first = *count ? *first : date;
        if (date != *first + *count)
            return GW_FAIL_AT(error, reader->name, reader->line,
                              "this day does not follow the last; join one farm's tables in order");
        if (!add_day(sheet, daily, columns, date, error))
            return false;
    }
    return step == GW_END && (*count || GW_FAIL_AT(error, reader->name, 0, "the table has no days"));
}

bool gw_figure_farm_history(gw_crop_sheet *sheet, gw_table *daily, gw_error *error) {
    int first = 0;
    int count = 0;
    for (size_t i = 0; i < GW_COUNT(CHARTS); i++)
        gw_crop_sheet_add(sheet, (gw_chart_scale){0}, CHARTS[i].y, CHARTS[i].height);
    if (!read_days(sheet, daily, &first, &count, error))
        return false;
    for (size_t i = 0; i < sheet->count; i++)
        if (!gw_crop_chart_days(&sheet->panels[i].chart, first, count, error))
            return false;
    const gw_datum *const gold = sheet->panels[0].chart.series.items->data.items;
    gw_put_format(&sheet->own_title, "The farm from %s to %s", gw_date_text(first).text,
                  gw_date_text(first + count - 1).text);
    gw_put_format(&sheet->findings, "Gold: %.0f on the first evening, %.0f on the last", gold->y,
                  gold[count - 1].y);
    return true;
}
