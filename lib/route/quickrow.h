/* The usual row, a route between two points of the only floor, written straight from the trip.
   It is the same text that report.h gives, several times sooner. */
#ifndef GW_ROUTE_QUICKROW_H
#define GW_ROUTE_QUICKROW_H

#include "route/report.h"

/* A lattice line's coordinate as text, with the comma or blank that follows it in a path. */
typedef struct {
    char text[15];
    uint8_t size;
} gw_quick_numeral;

typedef struct {
    gw_reporter reporter;             /* of routes or lengths */
    gw_quick_numeral *columns, *rows; /* NULL where x and y cannot be written apart, as in a turned frame */
} gw_quick_rows;

bool gw_quick_rows_create(gw_quick_rows *quick, const gw_reporter *reporter, gw_error *error);
void gw_quick_rows_free(gw_quick_rows *quick);

/* The trip is GW_OK, and `pixels` is its gw_trip_length. */
void gw_put_quick_row(gw_writer *writer, const gw_quick_rows *quick, const gw_spot ends[2],
                      const gw_trip *trip, const gw_turn *turns, double pixels);

#endif
