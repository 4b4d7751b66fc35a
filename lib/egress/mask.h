/* Sets of cells. A mask is a bitmap whose free cells are the set, so that gw_bitmap_grow erodes it and
   gw_space_build finds its connected parts. */
#ifndef GW_EGRESS_MASK_H
#define GW_EGRESS_MASK_H

#include "grid/stencil.h"
#include "grid/xy.h"
#include "route/space.h"

/* Cells x0 to x1 - 1 of rows y0 to y1 - 1. */
typedef struct {
    int x0, y0, x1, y1;
} gw_cell_box;

#define GW_EMPTY_BOX ((gw_cell_box){INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN})

static inline gw_cell_box gw_box_join(gw_cell_box a, gw_cell_box b) {
    return (gw_cell_box){GW_MIN(a.x0, b.x0), GW_MIN(a.y0, b.y0), GW_MAX(a.x1, b.x1), GW_MAX(a.y1, b.y1)};
}

static inline gw_point gw_cell_centre(gw_point cell) {
    return (gw_point){cell.x * GW_FINE + GW_FINE / 2, cell.y * GW_FINE + GW_FINE / 2};
}

static inline gw_xy gw_cell_middle(gw_point cell) {
    return (gw_xy){cell.x + 0.5, cell.y + 0.5};
}

/* The point of the segment from a to b that is nearest to `point`. */
gw_xy gw_nearest_on(gw_xy a, gw_xy b, gw_xy point);

static inline bool gw_mask_has(const gw_bitmap *mask, int x, int y) {
    return !gw_bitmap_blocked(mask, x, y);
}

/* Whether the cell that holds a point is in the set. The far edges belong to the last cells. */
bool gw_mask_holds(const gw_bitmap *mask, gw_xy point);

/* Moves a run of cells (start from a zeroed one) on to the next of row y. False after the last. */
typedef struct {
    int first, end;
} gw_cell_run;

static inline bool gw_next_run(const gw_bitmap *mask, int y, gw_cell_run *run) {
    const uint64_t *const row = gw_bitmap_row(mask, y);
    run->first = gw_row_next(row, mask->width, run->end, false);
    run->end = gw_row_next(row, mask->width, run->first, true);
    return run->first < mask->width;
}

bool gw_mask_create_empty(gw_bitmap *mask, int width, int height, gw_error *error);

/* A copy with `margin` more cells on every side, which are in the set or not; or fewer, if it is negative. */
bool gw_mask_resize(gw_bitmap *resized, const gw_bitmap *mask, int margin, bool is_in_set, gw_error *error);

void gw_mask_add_box(gw_bitmap *mask, gw_cell_box box);
void gw_mask_invert(gw_bitmap *mask);
void gw_mask_subtract(gw_bitmap *mask, const gw_bitmap *other);

/* A mask is the complement of a stencil, so the two operations change places. */
static inline void gw_mask_intersect(gw_bitmap *mask, const gw_bitmap *other) {
    gw_stencil_add(mask, other);
}

static inline void gw_mask_unite(gw_bitmap *mask, const gw_bitmap *other) {
    gw_stencil_intersect(mask, other);
}

/* Adds the cells that are up to `steps` steps away through `within`. The reach is an octagon. */
bool gw_mask_spread(gw_bitmap *mask, const gw_bitmap *within, int steps, gw_error *error);

/* Makes `rim`: the cells of `within` that share a side with the mask and are not in it. */
bool gw_mask_rim(gw_bitmap *rim, const gw_bitmap *mask, const gw_bitmap *within, gw_error *error);

/* The connected parts of a mask. A part's number is below space.slabs.count. */
typedef struct {
    gw_space space;
    double *sizes;  /* cells, by part */
    double *scores; /* the caller's own, by part; 0 at first */
} gw_parts;

bool gw_parts_find(gw_parts *parts, const gw_bitmap *mask, gw_error *error);
void gw_parts_free(gw_parts *parts);

static inline uint32_t gw_part_at(const gw_parts *parts, gw_point cell) {
    return parts->space.slabs.items[gw_slab_at(&parts->space, cell)].area;
}

/* Adds to each part's score the number of its cells that are in `other`. */
void gw_parts_score_overlap(gw_parts *parts, const gw_bitmap *other);

/* Takes the parts with a positive score, or else all the others, out of a mask. */
void gw_parts_remove(const gw_parts *parts, bool is_positive, gw_bitmap *mask);

/* Keeps only the parts that overlap `other`. */
bool gw_mask_keep_touching(gw_bitmap *mask, const gw_bitmap *other, gw_error *error);

#endif
