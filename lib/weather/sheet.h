/* Inside the import: one table of a file, from its raw numbers to the days of the series. */
#ifndef GW_WEATHER_SHEET_H
#define GW_WEATHER_SHEET_H

#include "base/fields.h"
#include "weather/import.h"

enum { GW_MINUTES_A_DAY = 1440, GW_ROW_VALUES = GW_COLUMN_TEMPERATURE + 1 };

typedef struct {
    double values[GW_ROW_VALUES]; /* by role; NaN for a gap */
    long line;
    gw_date date;
    bool may_swap; /* the file does not show whether date.day is the month */
    int day, minute;
} gw_weather_row;

typedef struct {
    gw_import *import;
    const char *file;
    long header_line;
    gw_heading columns[GW_COLUMN_ROLES]; /* by role */
    gw_weather_site site;
    bool needs_units;                 /* the provider uses the same names for several systems */
    bool is_metric;                   /* the provider uses no other */
    bool blank_is_dry;                /* KMA leaves the rain of a dry day blank */
    bool wind_is_run;                 /* DSSAT's km a day, which some of its files do not keep to */
    bool follows_hours;               /* an earlier table of this file gave these days from hours */
    long flagged, first_flagged_line; /* values that failed the provider's checks, and were left out */
    GW_LIST(gw_weather_row) rows;
} gw_weather_sheet;

static inline bool gw_sheet_has(const gw_weather_sheet *sheet, int role) {
    return sheet->columns[role].name[0];
}

static inline void gw_sheet_count_flagged(gw_weather_sheet *sheet, long line) {
    sheet->first_flagged_line = sheet->flagged++ ? sheet->first_flagged_line : line;
}

/* NaN, -99, -999, -9999 and their like. */
bool gw_marks_gap(double value);

/* A row of gaps. */
gw_weather_row gw_blank_weather_row(long line);

/* Takes the column, after any renaming, if it is known and the best in its role so far. `unit` is for a name
   that has none, or "". */
bool gw_sheet_add_column(gw_weather_sheet *sheet, const char *name, const char *unit, int field,
                         gw_error *error);

/* Fails unless it is the station that came before. */
bool gw_sheet_set_station(gw_weather_sheet *sheet, const char *station, gw_error *error);

/* Adds a row from its fields. */
bool gw_sheet_add_row(gw_weather_sheet *sheet, const gw_fields *fields, char separator, long line,
                      gw_error *error);

/* A date in any usual spelling, and perhaps a time. */
bool gw_scan_row_date(const char *text, gw_weather_row *row, gw_error *error);

/* A number above 12 shows which is the day. */
gw_date_order gw_order_shown(const gw_weather_row *row);

/* Gives a row, or each row, its day. */
bool gw_settle_row_date(gw_weather_row *row, gw_date_order order, gw_error *error);
bool gw_sheet_settle_dates(gw_weather_sheet *sheet, gw_error *error);

/* Finds the units that are not stated, converts, and turns the markers of gaps into NaN. */
bool gw_sheet_settle_units(gw_weather_sheet *sheet, gw_error *error);

/* Settles and checks the rows, sums hours to days, and merges them into the series. */
bool gw_sheet_merge(gw_weather_sheet *sheet, gw_error *error);

/* Merges a complete series, with its flags. */
bool gw_sheet_merge_series(gw_weather_sheet *sheet, const gw_weather *series, gw_error *error);

/* Whether the text starts with a station's code, a year, a month and an element. */
bool gw_is_ghcn_line(const char *line);

/* Each fills the sheet from a whole file, and merges it. */
bool gw_read_dssat_weather(gw_weather_sheet *sheet, gw_reader *reader, gw_error *error);
bool gw_read_cabo_weather(gw_weather_sheet *sheet, gw_reader *reader, gw_error *error);
bool gw_read_ghcn_weather(gw_weather_sheet *sheet, gw_reader *reader, gw_error *error);
bool gw_read_delimited_weather(gw_weather_sheet *sheet, gw_reader *reader, gw_error *error);

#endif
