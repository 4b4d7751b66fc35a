/* The samples that a triangle covers, and its nearness at them. For raster.c, which inlines all of it. */
#ifndef GW_RENDER_COVERAGE_H
#define GW_RENDER_COVERAGE_H

#include "render/pane.h"

/* Corners are rounded to 1/256 of a pixel, and lie within this band round the pane. An edge's function is at
   most the square of the band's width, 2^34, and samples need only its multiples of 16. */
enum { GW_SUBPIXEL = 256, GW_BAND_LOW = -190, GW_BAND_HIGH = 318 };

typedef struct {
    int32_t x[3], y[3];
    float nearness[3];
} gw_snapped;

/* Twice the area; above 0 if the corners run clockwise in the picture, as a back does. */
static inline int64_t gw_snapped_area(const gw_snapped *t) {
    return (int64_t)(t->x[1] - t->x[0]) * (t->y[2] - t->y[0]) -
           (int64_t)(t->x[2] - t->x[0]) * (t->y[1] - t->y[0]);
}

/* How the shares of the second and third corners change from one pixel to the next. */
typedef struct {
    float across[2], down[2];
} gw_shares;

static inline gw_shares gw_shares_of(const gw_snapped *t, int64_t area) {
    const float scale = GW_SUBPIXEL / (float)area;
    return (gw_shares){{(float)(t->y[2] - t->y[0]) * scale, (float)(t->y[0] - t->y[1]) * scale},
                       {(float)(t->x[0] - t->x[2]) * scale, (float)(t->x[1] - t->x[0]) * scale}};
}

/* Inside where `start + a * x + b * y` is not negative, in sixteenths of a pixel from the first cell. */
typedef struct {
    int32_t a, b, start;
} gw_edge_function;

typedef struct {
    int first[2], last[2]; /* cells, across and down */
    gw_edge_function edges[3];
    float nearness, across, down; /* at the first cell's corner, and for each sixteenth of a pixel */
    float least, most;
} gw_coverage;

/* A sample on an edge belongs to the triangle to its right, or below it if the edge is level. */
static inline gw_edge_function gw_edge_of(const gw_snapped *t, int from, int to, int32_t sign, int32_t x,
                                          int32_t y) {
    const int32_t a = sign * (t->y[from] - t->y[to]);
    const int32_t b = sign * (t->x[to] - t->x[from]);
    const int is_open = 2 * a + (b > 0) <= 0;
    const int64_t value = (int64_t)a * (x - t->x[from]) + (int64_t)b * (y - t->y[from]) - is_open;
    return (gw_edge_function){a, b, (int32_t)(value >> 4)};
}

/* The pixels along one axis that have a sample between the corners. `inset` is that of the outermost. */
static inline int32_t gw_first_pixel(int32_t a, int32_t b, int32_t c, int32_t inset) {
    const int32_t lower = GW_MIN(a, b);
    const int32_t pixel = (GW_MIN(lower, c) + inset - 1) >> 8;
    return GW_MAX(pixel, 0);
}

static inline int32_t gw_last_pixel(int32_t a, int32_t b, int32_t c, int32_t inset) {
    const int32_t higher = GW_MAX(a, b);
    const int32_t pixel = (GW_MAX(higher, c) - inset) >> 8;
    return GW_MIN(pixel, GW_PANE - 1);
}

static inline int32_t gw_sample_inset(const gw_pane *pane) {
    return pane->samples > 1 ? GW_SUBPIXEL / 16 : GW_SUBPIXEL / 2;
}

static inline gw_coverage gw_coverage_of(const gw_pane *pane, const gw_snapped *t, int64_t area,
                                         const gw_shares *shares) {
    const int32_t inset = gw_sample_inset(pane);
    const int *const shift = pane->cell_shift;
    gw_coverage c = {.first = {gw_first_pixel(t->x[0], t->x[1], t->x[2], inset) >> shift[0],
                               gw_first_pixel(t->y[0], t->y[1], t->y[2], inset) >> shift[1]},
                     .last = {gw_last_pixel(t->x[0], t->x[1], t->x[2], inset) >> shift[0],
                              gw_last_pixel(t->y[0], t->y[1], t->y[2], inset) >> shift[1]}};
    const int32_t x = (c.first[0] << shift[0]) * GW_SUBPIXEL;
    const int32_t y = (c.first[1] << shift[1]) * GW_SUBPIXEL;
    const int32_t sign = area > 0 ? 1 : -1;
    c.edges[0] = gw_edge_of(t, 0, 1, sign, x, y);
    c.edges[1] = gw_edge_of(t, 1, 2, sign, x, y);
    c.edges[2] = gw_edge_of(t, 2, 0, sign, x, y);
    const float *const q = t->nearness;
    c.across = ((q[1] - q[0]) * shares->across[0] + (q[2] - q[0]) * shares->across[1]) / 16;
    c.down = ((q[1] - q[0]) * shares->down[0] + (q[2] - q[0]) * shares->down[1]) / 16;
    c.nearness = q[0] + (c.across * (float)(x - t->x[0]) + c.down * (float)(y - t->y[0])) / 16;
    c.least = GW_MIN(GW_MIN(q[0], q[1]), q[2]);
    c.most = GW_MAX(GW_MAX(q[0], q[1]), q[2]);
    return c;
}

/* Narrows a row of cells, counted from the first, to those that reach inside every edge. */
static inline void gw_narrow_row(const gw_pane *pane, const gw_coverage *c, int32_t y, int *first,
                                 int *last) {
    const int32_t width = 16 << pane->cell_shift[0];
    const int32_t height = 16 << pane->cell_shift[1];
    for (const gw_edge_function *e = c->edges; e < c->edges + 3; e++) {
        const int32_t best = e->start + e->b * y + GW_MAX(e->a, 0) * width + GW_MAX(e->b, 0) * height;
        if (e->a > 0)
            *first = GW_MAX(*first, -best / (e->a * width));
        else if (e->a < 0)
            *last = GW_MIN(*last, best / (-e->a * width));
    }
}

/* What each sample adds to the values at its cell's corner. */
typedef struct {
    int32_t edges[3][GW_RUN];
    float nearness[GW_RUN];
} gw_cell_steps;

static inline void gw_step_sample(const gw_pane *pane, const gw_coverage *c, gw_cell_steps *steps, size_t i) {
    const int32_t x = pane->offsets[0][i];
    const int32_t y = pane->offsets[1][i];
    steps->edges[0][i] = c->edges[0].start + c->edges[0].a * x + c->edges[0].b * y;
    steps->edges[1][i] = c->edges[1].start + c->edges[1].a * x + c->edges[1].b * y;
    steps->edges[2][i] = c->edges[2].start + c->edges[2].a * x + c->edges[2].b * y;
    steps->nearness[i] = c->nearness + c->across * (float)x + c->down * (float)y;
}

/* At a sample of the cell whose corner is (x, y); GW_NOTHING_NEAR if it is outside. */
static inline float gw_nearness_at(const gw_coverage *c, const gw_cell_steps *steps, int32_t x, int32_t y,
                                   size_t i) {
    const gw_edge_function *const e = c->edges;
    const int32_t signs = (steps->edges[0][i] + (e[0].b * y + e[0].a * x)) |
                          (steps->edges[1][i] + (e[1].b * y + e[1].a * x)) |
                          (steps->edges[2][i] + (e[2].b * y + e[2].a * x));
    const float nearness =
        gw_float_within(steps->nearness[i] + (c->down * (float)y + c->across * (float)x), c->least, c->most);
    return signs < 0 ? GW_NOTHING_NEAR : nearness;
}

#endif
