/* A page of a report: a heading, views of sketches, a key, and charts. */
#ifndef GW_FIGURES_BRIDGESHEET_H
#define GW_FIGURES_BRIDGESHEET_H

#include "draw/chart.h"
#include "figures/bridgeview.h"

enum { GW_USUAL_SHEET_WIDTH = 1200 };

typedef struct {
    gw_colour colour;
    char text[256];
} gw_sheet_text;

typedef struct {
    char heading[16], text[320];
    bool is_alarming;
} gw_sheet_note;

/* Zero is empty. */
typedef struct {
    const char *title;            /* borrowed; NULL for none */
    GW_LIST(gw_sheet_text) lines; /* under the title; one that is not in muted ink is bold */
    GW_LIST(gw_sketch) sketches;
    char key_title[96];
    GW_LIST(gw_sheet_text) swatches;
    char ramp_top[64]; /* the amount at the dark end of gw_ramp_colour; empty if that is not used */
    GW_LIST(gw_chart) charts;
    GW_LIST(gw_sheet_note) notes; /* at the foot */
    bool is_by_station;           /* the charts line up with an elevation above them */
    unsigned views;               /* 1 << gw_bridge_viewpoint; 0 for those that suit the structure */
    int width;                    /* pixels; 0 for the usual. Text and lines grow with it. */
} gw_bridge_sheet;

void gw_bridge_sheet_free(gw_bridge_sheet *sheet);

/* "elevation,plan", or "all". */
bool gw_parse_views(const char *text, unsigned *views, gw_error *error);

bool gw_sheet_say(gw_bridge_sheet *sheet, gw_colour colour, gw_error *error, const char *format, ...)
    GW_PRINTF(4, 5);
bool gw_sheet_swatch(gw_bridge_sheet *sheet, gw_colour colour, gw_error *error, const char *format, ...)
    GW_PRINTF(4, 5);

/* Both last until the next is added; NULL on failure. */
gw_sketch *gw_sheet_add_sketch(gw_bridge_sheet *sheet, const gw_bridge *bridge, gw_error *error);
gw_chart *gw_sheet_add_chart(gw_bridge_sheet *sheet, gw_chart_scale x, gw_chart_scale y, gw_error *error);

bool gw_bridge_sheet_write(const gw_bridge_sheet *sheet, gw_picture_format format, gw_writer *writer,
                           gw_error *error);

#endif
