/* The fields that egress's tables are made of. Each gw_put_*_field ends with a tab, which gw_end_row drops.
 */
#ifndef GW_EGRESS_SHEET_H
#define GW_EGRESS_SHEET_H

#include "egress/egress.h"
#include "route/report.h"

enum { GW_AREA_DECIMALS = 4, GW_TIME_DECIMALS = 1 };

typedef struct {
    const gw_egress *egress;
    gw_writer *writer;
    double speed;  /* metres a second */
    bool is_world; /* points are in the world frame */
} gw_egress_sheet;

static inline bool gw_sheet_has_scale(const gw_egress_sheet *sheet) {
    return gw_egress_grid(sheet->egress, 0)->frame.metres_per_pixel > 0;
}

static inline gw_reporter gw_sheet_reporter(const gw_egress_sheet *sheet) {
    return (gw_reporter){sheet->egress->graphs, GW_ROUTES, sheet->is_world};
}

/* `columns` has blanks between the names. One that ends in `|` gets the unit of a length, in `^` of an area,
   and in `@` of a coordinate. */
void gw_put_columns(const gw_egress_sheet *sheet, const char *columns);

void gw_put_text_field(const gw_egress_sheet *sheet, const char *text);
/* Empty if the number is negative or not finite. */
void gw_put_number_field(const gw_egress_sheet *sheet, double value, int decimals);
void gw_put_floor_field(const gw_egress_sheet *sheet, uint32_t floor);
/* Two fields, from pixels. */
void gw_put_point_fields(const gw_egress_sheet *sheet, uint32_t floor, gw_xy point);
/* Its name, after its floor's if there are several; empty for GW_NONE. */
void gw_put_exit_field(const gw_egress_sheet *sheet, uint32_t exit);
void gw_end_row(const gw_egress_sheet *sheet);

/* The most remote cell's centre, as astar takes and prints it. */
gw_spot gw_remote_spot(const gw_egress_sheet *sheet, const gw_egress_tally *tally);
gw_spot gw_exit_spot(const gw_egress_exit *exit);

/* The longest way with that exit lost; INFINITY if the loss cuts floor off. */
double gw_distance_if_lost(const gw_egress *egress, const gw_egress_exit *exit);

#endif
