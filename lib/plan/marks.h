/* Marks: lines that correct a plan and name what is on it. docs/reference/marks.md lists them. */
#ifndef GW_PLAN_MARKS_H
#define GW_PLAN_MARKS_H

#include "base/reader.h"
#include "grid/grid.h"

typedef enum {
    GW_MARK_LANDMARK,
    GW_MARK_OPEN,
    GW_MARK_WALL, /* also a keep-out area or a void */
    GW_MARK_OUTLINE,
    GW_MARK_SCALE,
    GW_MARK_FLOOR,
    GW_MARK_HEIGHT
} gw_mark_kind;

typedef enum { GW_MARK_RECTANGLE, GW_MARK_CIRCLE, GW_MARK_POLYGON, GW_MARK_STROKE } gw_mark_shape;

typedef struct {
    gw_mark_kind kind;
    gw_mark_shape shape;
    gw_landmark_kind landmark;
    gw_passage passage;
    char *name;
    gw_polygon points;
    char *measure;    /* a width, radius, length, distance or height as typed, since it may need the scale */
    size_t page;      /* from 1; 0 before any `page` line */
    const char *file; /* the reader's name; borrowed */
    long line;
} gw_mark;

typedef GW_LIST(gw_mark) gw_marks;

/* Appends the marks of one file. */
bool gw_marks_read(gw_marks *marks, gw_reader *reader, gw_error *error);
void gw_marks_free(gw_marks *marks);

/* Gives each floor its marked scale. One that contradicts the scale that the floor has is an error. */
bool gw_marks_set_scales(const gw_marks *marks, gw_grids *floors, gw_error *error);

/* Applies the other marks of that page, in order, to a floor that has no clearance. */
bool gw_marks_apply(const gw_marks *marks, size_t page, gw_grid *floor, gw_error *error);

#endif
