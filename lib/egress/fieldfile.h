/* What `egress -t field` writes: all that a heat map needs. docs/formats.md gives the format.

   A floor is held as samples, each the worst of `step` by `step` cells, so that the file stays under 9 MB a
   floor. Positions are in the floor's pixels; distances are in metres, or in pixels without a scale. */
#ifndef GW_EGRESS_FIELDFILE_H
#define GW_EGRESS_FIELDFILE_H

#include "base/reader.h"
#include "base/writer.h"
#include "grid/grid.h"

enum { GW_FIELD_SAMPLE_LIMIT = 2048 * 2048 };

/* A sample up to GW_FIELD_TOP_LEVEL is a distance: that many `quantum`s, rounded up. */
enum {
    GW_FIELD_TOP_LEVEL = 65000,
    GW_FIELD_CUT_OFF = 65532, /* floor with no way out */
    GW_FIELD_HAZARD,
    GW_FIELD_NO_FLOOR, /* free, but outdoors or too tight for a person */
    GW_FIELD_WALL
};

typedef enum {
    GW_FIELD_EXIT,
    GW_FIELD_UNUSABLE_EXIT,
    GW_FIELD_SHUT_OPENING, /* to the outside; it has no name */
    GW_FIELD_PLACE,
    GW_FIELD_STAIRS
} gw_field_mark_kind;

typedef struct {
    gw_field_mark_kind kind;
    char *name; /* "" for none */
    gw_xy a, b; /* the ends of a doorway, or the same point twice */
} gw_field_mark;

typedef struct {
    char *name;              /* "" for none */
    int width, height;       /* pixels */
    double metres_per_pixel; /* 0 without a scale */
    int step, columns, rows; /* sample (i, j) starts at pixel (i * step, j * step) */
    uint16_t *samples;       /* row by row */
    GW_LIST(gw_field_mark) marks;
} gw_field_floor;

typedef struct {
    uint32_t floor;
    gw_xy point;
} gw_field_stop;

typedef struct {
    double quantum;
    double max_distance;
    double limit;         /* negative for none */
    uint16_t limit_level; /* a distance is over the limit exactly if its sample is above this */
    GW_LIST(gw_field_floor) floors;
    GW_LIST(gw_field_stop) worst_path; /* from the most remote point to its exit; empty if none has one */
} gw_field_file;

/* Whether the buffered bytes start a field. */
bool gw_is_field_file(const gw_reader *reader);

bool gw_field_file_read(gw_field_file *file, gw_reader *reader, gw_error *error);
void gw_field_file_write(const gw_field_file *file, gw_writer *writer);
void gw_field_file_free(gw_field_file *file);

/* Appends a floor of that size, with room for its samples. The name is copied. */
bool gw_field_file_add_floor(gw_field_file *file, const char *name, int width, int height, gw_error *error);

/* The name is copied. */
bool gw_field_floor_add_mark(gw_field_floor *floor, gw_field_mark_kind kind, const char *name, gw_xy a,
                             gw_xy b, gw_error *error);

#endif
