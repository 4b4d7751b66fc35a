#include "figures/cropfigure.h"

#include "base/date.h"

#include <stdio.h>
#include <string.h>

enum { HEAD_SIZE = 4096 }; /* holds a table's title and header */

static const double SHEET_WIDTH = 85; /* in font sizes */
static const double HEADING = 5;

void gw_crop_sheet_free(gw_crop_sheet *sheet) {
    for (size_t i = 0; i < sheet->count; i++)
        gw_chart_free(&sheet->panels[i].chart);
    gw_writer_free(&sheet->own_title);
    gw_writer_free(&sheet->findings);
}

gw_chart *gw_crop_sheet_add(gw_crop_sheet *sheet, gw_chart_scale x, gw_chart_scale y, double height) {
    sheet->panels[sheet->count].chart = (gw_chart){.x = x, .y = y};
    sheet->panels[sheet->count].height = height;
    return &sheet->panels[sheet->count++].chart;
}

bool gw_crop_chart_days(gw_chart *chart, int first, int count, gw_error *error) {
    chart->x = (gw_chart_scale){.least = first - 0.5, .most = first + count - 0.5};
    for (int i = 0; i < count; i++) {
        gw_chart_note name = {.x = first + i};
        (void)snprintf(name.text, sizeof name.text, "%s", gw_date_text(first + i).text);
        if ((count < 60 ? i % 5 == 0 : gw_date_of(first + i).day == 1) && !GW_PUSH(chart->names, error, name))
            return false;
    }
    return true;
}

static double room_below(const gw_chart *chart) {
    return *chart->x.quantity ? GW_CHART_BELOW : 2;
}

bool gw_crop_sheet_write(gw_crop_sheet *sheet, gw_picture_format format, int width, gw_writer *writer,
                         gw_error *error) {
    const double em = width / SHEET_WIDTH;
    double height = HEADING + 1;
    for (size_t i = 0; i < sheet->count; i++)
        height += GW_CHART_ABOVE + sheet->panels[i].height + room_below(&sheet->panels[i].chart);
    GW_DEFER(gw_canvas_free) gw_canvas canvas = {0};
    if (!gw_canvas_open(&canvas, format, width, (int)(height * em), writer, error))
        return false;
    gw_box plot = {GW_CHART_LEFT * em, HEADING * em, width - (GW_CHART_LEFT + 4) * em, 0};
    gw_text_draw(&canvas, sheet->title ? sheet->title : gw_writer_text(&sheet->own_title),
                 (gw_font){1.5 * em, GW_INK, true, plot.width}, (gw_site){plot.x, 2 * em}, 0);
    gw_text_draw(&canvas, gw_writer_text(&sheet->findings), (gw_font){em, GW_MUTED_INK, false, plot.width},
                 (gw_site){plot.x, 4 * em}, 0);
    for (size_t i = 0; i < sheet->count; i++) {
        plot.y += GW_CHART_ABOVE * em;
        plot.height = sheet->panels[i].height * em;
        if (!gw_chart_draw(&canvas, &sheet->panels[i].chart, plot, em, error))
            return false;
        plot.y += plot.height + room_below(&sheet->panels[i].chart) * em;
    }
    return gw_canvas_finish(&canvas, error);
}

bool gw_figure_crop(gw_crop_sheet *sheet, gw_reader *reader, gw_crop_figure figure, gw_error *error) {
    GW_DEFER(gw_table_free) gw_table table = {0};
    if (!gw_reader_peek(reader, HEAD_SIZE, error))
        return false;
    const bool is_farm = strcasestr(gw_reader_bytes(reader), "warehouse_kg") != NULL;
    if (!gw_table_open(&table, reader, is_farm ? "warehouse_kg" : "DVS",
                       "cropsim's table of seasons, or its daily table", error))
        return false;
    if (is_farm)
        return figure == GW_FITTING_FIGURE
                   ? gw_figure_farm_history(sheet, &table, error)
                   : GW_FAIL_AT(error, reader->name, 0, "a farm's history has one figure; leave out -t");
    const bool is_daily = gw_header_column(&table.header, "yield_kg_ha") < 0;
    if (figure != GW_FITTING_FIGURE && is_daily != (figure == GW_SEASON_FIGURE))
        return GW_FAIL_AT(error, reader->name, 0, "that figure needs the table of cropsim -t %s",
                          is_daily ? "seasons" : "daily");
    return is_daily ? gw_figure_season(sheet, &table, error) : gw_figure_yields(sheet, &table, figure, error);
}
