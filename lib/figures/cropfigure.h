/* Figures of cropsim's tables: charts one above the other, under a title and a line of findings. */
#ifndef GW_FIGURES_CROPFIGURE_H
#define GW_FIGURES_CROPFIGURE_H

#include "base/table.h"
#include "draw/chart.h"

typedef enum { GW_FITTING_FIGURE, GW_SEASON_FIGURE, GW_SPREAD_FIGURE, GW_SOWING_FIGURE } gw_crop_figure;
#define GW_CROP_FIGURES "auto|season|spread|sowing"

enum { GW_CROP_CHARTS = 5 };

/* Zero is empty. */
typedef struct {
    const char *title; /* borrowed; NULL for the figure's own */
    gw_writer own_title, findings;
    struct {
        gw_chart chart;
        double height; /* in font sizes */
    } panels[GW_CROP_CHARTS];
    size_t count;
} gw_crop_sheet;

void gw_crop_sheet_free(gw_crop_sheet *sheet);
gw_chart *gw_crop_sheet_add(gw_crop_sheet *sheet, gw_chart_scale x, gw_chart_scale y, double height);
bool gw_crop_sheet_write(gw_crop_sheet *sheet, gw_picture_format format, int width, gw_writer *writer,
                         gw_error *error);

/* Makes x a run of days, and names the firsts of the months, or every fifth day of a short run. */
bool gw_crop_chart_days(gw_chart *chart, int first, int count, gw_error *error);

/* Knows the table by its columns, and calls one of the two below, or draws a farm's history. */
bool gw_figure_crop(gw_crop_sheet *sheet, gw_reader *reader, gw_crop_figure figure, gw_error *error);

bool gw_figure_season(gw_crop_sheet *sheet, gw_table *daily, gw_error *error);
bool gw_figure_yields(gw_crop_sheet *sheet, gw_table *seasons, gw_crop_figure figure, gw_error *error);

/* From farmsim's history table. */
bool gw_figure_farm_history(gw_crop_sheet *sheet, gw_table *daily, gw_error *error);

#endif
