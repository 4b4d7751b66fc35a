/* A cluster on its way into a pane. raster.c places, culls and fills its triangles, clip.c cuts those that
   reach too far, facet.c describes those that show, and sheer.c fills those that are not solid. */
#ifndef GW_RENDER_TRIANGLES_H
#define GW_RENDER_TRIANGLES_H

#include "render/pane.h"

/* Corners are rounded to 1/256 of a pixel, and lie within this band round the pane. An edge's function is at
   most the square of the band's width, 2^34, and samples need only its multiples of 16. */
enum { GW_SUBPIXEL = 256, GW_BAND_LOW = -190, GW_BAND_HIGH = 318 };

typedef struct {
    gw_pane *pane;
    const gw_actor *actor;
    const gw_cluster *cluster;
    int32_t front; /* the sign of a front's area */
    bool shows_backs, is_solid;
    _Alignas(64) double x[GW_CLUSTER_VERTICES], y[GW_CLUSTER_VERTICES],
        z[GW_CLUSTER_VERTICES];             /* on the stage */
    gw_float4 normals[GW_CLUSTER_VERTICES]; /* of a smooth mesh */
} gw_placed_cluster;

/* Up to a run of triangles, side by side. */
typedef struct {
    size_t count;
    const uint16_t *corners[GW_RUN];
    gw_vec3 (*mixes)[3]; /* if they were clipped: each corner's shares of the whole triangle's; or NULL */
    _Alignas(64) int32_t x[3][GW_RUN], y[3][GW_RUN];
    float nearness[3][GW_RUN];

    /* The rest follows from those. Places are in sixteenths of a pixel from the first cell's corner. */
    int32_t side[GW_RUN];                             /* 1 for a front, -1 for a back, 0 with no area */
    int32_t first[2][GW_RUN], last[2][GW_RUN];        /* cells, across and down */
    int32_t a[3][GW_RUN], b[3][GW_RUN], c[3][GW_RUN]; /* inside where each a x + b y + c is at least 0 */
    float plane[3][GW_RUN];                           /* nearness, in the same form */
    float least[GW_RUN], most[GW_RUN];
    float across[2][GW_RUN], down[2][GW_RUN]; /* change of the second and third corners' shares, by pixel */
} gw_triangles;

static inline int32_t gw_subpixel(double pixels) {
    const double within = gw_double_within(pixels, GW_BAND_LOW, GW_BAND_HIGH);
    return (int32_t)(within * GW_SUBPIXEL + (0.5 - GW_BAND_LOW * GW_SUBPIXEL)) + GW_BAND_LOW * GW_SUBPIXEL;
}

/* How a pane sees its stage. `parallel` is 1 for the sun and 0 for the eye, to choose without a branch. */
typedef struct {
    double scale, left, top, parallel;
} gw_pane_lens;

static inline gw_pane_lens gw_lens_of_pane(const gw_pane *pane) {
    return (gw_pane_lens){pane->scale, pane->left, pane->top, pane->stage->is_parallel};
}

/* What places are divided by. */
static inline double gw_pane_divisor(const gw_pane_lens *lens, double z) {
    return z * (1 - lens->parallel) + lens->parallel;
}

static inline float gw_pane_nearness(const gw_pane_lens *lens, double z, double inverse_divisor) {
    return (float)(inverse_divisor * (1 - lens->parallel) - z * lens->parallel);
}

static inline gw_vec3 gw_placed_vertex(const gw_placed_cluster *placed, size_t i) {
    return (gw_vec3){placed->x[i], placed->y[i], placed->z[i]};
}

/* One triangle, for a loop over its cells. Unaligned, gcc would take some of each run one by one. */
typedef struct {
    int32_t a[3], b[3];
    float across, down, least, most;
    _Alignas(64) int32_t edges[3][GW_RUN]; /* at each sample of the first cell */
    float nearness[GW_RUN];
} gw_pane_cover;

static inline void gw_cover_sample(gw_pane_cover *c, const gw_triangles *t, size_t i, int32_t x, int32_t y,
                                   size_t sample) {
    c->edges[0][sample] = t->c[0][i] + c->a[0] * x + c->b[0] * y;
    c->edges[1][sample] = t->c[1][i] + c->a[1] * x + c->b[1] * y;
    c->edges[2][sample] = t->c[2][i] + c->a[2] * x + c->b[2] * y;
    c->nearness[sample] = t->plane[2][i] + c->across * (float)x + c->down * (float)y;
}

static inline void gw_cover_pane(gw_pane_cover *c, const gw_pane *pane, const gw_triangles *t, size_t i) {
    GW_EACH_CORNER(k) {
        c->a[k] = t->a[k][i];
        c->b[k] = t->b[k][i];
    }
    c->across = t->plane[0][i];
    c->down = t->plane[1][i];
    c->least = t->least[i];
    c->most = t->most[i];
    GW_EACH_IN_RUNS(k, GW_RUN, gw_cover_sample(c, t, i, pane->offsets[0][k], pane->offsets[1][k], k));
}

/* At a sample of the cell whose corner is (x, y); GW_NOTHING_NEAR if it is outside. */
static inline float gw_nearness_at(const gw_pane_cover *c, int32_t x, int32_t y, size_t sample) {
    const int32_t signs = (c->edges[0][sample] + (c->b[0] * y + c->a[0] * x)) |
                          (c->edges[1][sample] + (c->b[1] * y + c->a[1] * x)) |
                          (c->edges[2][sample] + (c->b[2] * y + c->a[2] * x));
    const float nearness =
        gw_float_within(c->nearness[sample] + (c->down * (float)y + c->across * (float)x), c->least, c->most);
    const uint32_t outside = (uint32_t)(signs >> 31); /* a mask, since a choice would become a branch */
    return gw_float_from_bits((gw_float_bits(nearness) & ~outside) |
                              (gw_float_bits(GW_NOTHING_NEAR) & outside));
}

/* Narrows a row of cells, counted from the first, to those that reach inside every edge. */
static inline void gw_narrow_row(const gw_pane *pane, const gw_triangles *t, size_t i, int32_t y, int *first,
                                 int *last) {
    const int32_t width = 16 << pane->cell_shift[0];
    const int32_t height = 16 << pane->cell_shift[1];
    GW_EACH_CORNER(k) {
        const int32_t a = t->a[k][i];
        const int32_t b = t->b[k][i];
        const int32_t best = t->c[k][i] + b * y + GW_MAX(a, 0) * width + GW_MAX(b, 0) * height;
        if (a > 0)
            *first = GW_MAX(*first, -best / (a * width));
        else if (a < 0)
            *last = GW_MIN(*last, best / (-a * width));
    }
}

/* Fills in, as far as `nearness`, what is left of a triangle within the band and before the eye. `mixes` must
   already point to room for a run. */
void gw_clip_triangle(const gw_placed_cluster *placed, const uint16_t *corners, gw_triangles *parts);

/* Adds a facet to the pane, which has room, for each triangle whose bit is set. */
void gw_add_facets(const gw_placed_cluster *placed, const gw_triangles *triangles, unsigned which);

/* For a triangle that is translucent or has holes, and is the pane's last facet. */
bool gw_fill_sheer(const gw_placed_cluster *placed, const gw_triangles *triangles, size_t i, gw_error *error);

#endif
