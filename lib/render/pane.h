/* A square tile of a picture or of a shadow map, small enough to stay in the processor's cache. It finds
   what is nearest at each of its samples. Each pane clips and rounds for itself, so that 32-bit integers hold
   its edges exactly and nothing is kept of a triangle that does not show. */
#ifndef GW_RENDER_PANE_H
#define GW_RENDER_PANE_H

#include "render/stage.h"

enum { GW_PANE = 128, GW_MOST_SAMPLES = 8 };

#define GW_NOTHING_NEAR (-3e38F)

/* Four numbers that change evenly over the picture. */
typedef struct {
    gw_float4 first, across, down;
} gw_ramp;

/* A triangle that shows. Its ramps start at (x, y) and are multiplied by nearness, which makes them even in
   perspective. The first facet of a pane is the sky. */
typedef struct {
    gw_ramp normal; /* on the side that is seen, of any length; then 1 */
    float x, y;
    const gw_finish *finish;
    bool is_painted; /* it has a texture or colours */
    gw_float4 face;  /* if shadows are cast: its own unit normal; then how far the true curve bulges */
    gw_ramp uv, tint;
} gw_facet;

/* Part of a pixel that a translucent facet covers. */
typedef struct {
    uint32_t facet;
    uint16_t pixel;  /* row * GW_PANE + column */
    uint8_t samples; /* as bits */
    float nearness, opacity;
} gw_veil;

typedef struct {
    gw_actor actor; /* with the model for its size, and the outline of this cluster */
    const gw_cluster *cluster;
} gw_pane_visit;

/* Samples lie in cells of GW_RUN: 4 by 4 pixels of one each, or 2 by 1 of GW_MOST_SAMPLES. */
typedef struct {
    int samples;
    int cell_shift[2];           /* across and down: log2 of a cell's pixels */
    int32_t offsets[2][GW_RUN];  /* of each sample in its cell, in sixteenths of a pixel */
    bool has_faces;              /* set it if facets need their `face` */
    float (*nearness)[GW_RUN];   /* cells, by rows */
    uint32_t (*nearest)[GW_RUN]; /* facets; NULL if only depth is wanted */
    GW_LIST(gw_facet) facets;
    bool has_paint; /* some facet is painted */
    GW_LIST(gw_veil) veils;

    const gw_stage *stage;
    double scale;     /* pixels for each unit of the stage's outlines */
    double left, top; /* pixels from the middle of the view */
    GW_LIST(gw_pane_visit) visits;
    GW_LIST(uint64_t) order;
} gw_pane;

/* `samples` is 1 or GW_MOST_SAMPLES. Without facets it draws both sides of everything, for shadows. */
bool gw_pane_init(gw_pane *pane, int samples, bool has_facets, gw_error *error);
void gw_pane_free(gw_pane *pane);

/* Clears it, and finds the clusters that may show in it. */
bool gw_pane_start(gw_pane *pane, const gw_stage *stage, double scale, double left, double top,
                   gw_error *error);
bool gw_pane_draw(gw_pane *pane, gw_draw_pass pass, gw_error *error);

/* Draws one leaf of an actor's model. */
bool gw_pane_draw_cluster(gw_pane *pane, const gw_actor *actor, const gw_cluster *cluster, gw_error *error);

/* Where a pixel's first sample is in `nearness` and `nearest`, taken as flat arrays. */
static inline size_t gw_pane_sample(const gw_pane *pane, size_t x, size_t y) {
    return pane->samples > 1 ? (y * GW_PANE + x) * GW_MOST_SAMPLES
                             : (y / 4 * GW_PANE + x / 4 * 4 + y % 4) * 4 + x % 4;
}

/* Copies a row's nearness: that of each pixel's first sample, which is the closest to its middle. */
void gw_pane_read_row(const gw_pane *pane, size_t y, float *nearness);

static inline gw_float4 gw_ramp_at(const gw_ramp *ramp, float across, float down) {
    return ramp->first + ramp->across * across + ramp->down * down;
}

/* What multiplies the colour and opacity of facets at places in the pane; at most a run of them. */
void gw_pane_paint(const gw_pane *pane, size_t count, const uint32_t *facets, const float *x, const float *y,
                   gw_float4 *paints);

#endif
