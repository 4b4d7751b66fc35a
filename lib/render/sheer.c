/* Triangles that are translucent or have holes. */
#include "render/triangles.h"

/* Pixels at which the triangle is in front, waiting for their alpha. */
typedef struct {
    size_t count;
    float x[GW_RUN], y[GW_RUN]; /* their middles */
    uint32_t facets[GW_RUN];
    uint8_t samples[GW_RUN];
    float nearness[GW_RUN][GW_MOST_SAMPLES];
} waiting;

/* Alpha decides how many samples are kept, so a far leaf neither sparkles nor withers. */
static void cut_out(const gw_pane *pane, const waiting *pixels, size_t i, float alpha) {
    const size_t first = gw_pane_sample(pane, (size_t)pixels->x[i], (size_t)pixels->y[i]);
    for (int k = 0; k < pane->samples; k++)
        if (pixels->samples[i] >> k & 1 &&
            alpha * (float)pane->samples > (float)(k ^ pane->samples / 2) + 0.5F) {
            ((float *)pane->nearness)[first + (size_t)k] = pixels->nearness[i][k];
            if (pane->nearest)
                ((uint32_t *)pane->nearest)[first + (size_t)k] = pixels->facets[i];
        }
}

static bool flush(const gw_placed_cluster *placed, waiting *pixels, gw_error *error) {
    gw_pane *const pane = placed->pane;
    const size_t count = pixels->count;
    const bool has_alpha = gw_mipmap_has_alpha(placed->actor->finish->texture);
    gw_float4 paints[GW_RUN];
    pixels->count = 0;
    if (has_alpha)
        gw_pane_paint(pane, count, pixels->facets, pixels->x, pixels->y, paints);
    for (size_t i = 0; i < count; i++) {
        const float alpha = has_alpha ? gw_float_within(paints[i][3], 0, 1) : 1;
        if (placed->actor->pass != GW_PASS_VEILS)
            cut_out(pane, pixels, i, alpha);
        else if (alpha > 0 &&
                 !GW_PUSH(
                     pane->veils, error,
                     (gw_veil){pixels->facets[i], (uint16_t)((int)pixels->y[i] * GW_PANE + (int)pixels->x[i]),
                               pixels->samples[i], pixels->nearness[i][__builtin_ctz(pixels->samples[i])],
                               alpha * placed->actor->opacity}))
            return false;
    }
    return true;
}

/* `cover` is the triangle's nearness at the samples of a cell, and may be read a pixel further. */
static bool add_cell(const gw_placed_cluster *placed, waiting *pixels, const float *cover, int column,
                     int row, gw_error *error) {
    static const uint32_t BITS[GW_RUN] = {1,   2,   4,    8,    16,   32,   64,    128,
                                          256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    const gw_pane *const pane = placed->pane;
    const float *const nearness = pane->nearness[row * (GW_PANE >> pane->cell_shift[0]) + column];
    const uint32_t all = (1U << pane->samples) - 1;
    uint32_t wins = 0;
    for (int k = 0; k < GW_RUN; k++)
        wins |= BITS[k] & -(uint32_t)(cover[k] > nearness[k]);
    while (wins) {
        const int k = __builtin_ctz(wins) & -pane->samples;
        const size_t i = pixels->count++;
        pixels->x[i] = (float)((column << pane->cell_shift[0]) + (pane->offsets[0][k] >> 4)) + 0.5F;
        pixels->y[i] = (float)((row << pane->cell_shift[1]) + (pane->offsets[1][k] >> 4)) + 0.5F;
        pixels->facets[i] = (uint32_t)pane->facets.count - 1;
        pixels->samples[i] = (uint8_t)(wins >> k & all);
        memcpy(pixels->nearness[i], cover + k, sizeof pixels->nearness[i]);
        wins &= ~(all << k);
        if (pixels->count == GW_RUN && !flush(placed, pixels, error))
            return false;
    }
    return true;
}

GW_FOR_EACH_CPU bool gw_fill_sheer(const gw_placed_cluster *placed, const gw_triangles *triangles, size_t i,
                                   gw_error *error) {
    gw_pane *const pane = placed->pane;
    const int *const shift = pane->cell_shift;
    waiting pixels;
    pixels.count = 0;
    float cover[GW_RUN + GW_MOST_SAMPLES] = {0};
    gw_pane_cover coverage;
    gw_cover_pane(&coverage, pane, triangles, i);
    for (int row = triangles->first[1][i]; row <= triangles->last[1][i]; row++) {
        const int32_t y = (row - triangles->first[1][i]) * (16 << shift[1]);
        int first = 0;
        int last = triangles->last[0][i] - triangles->first[0][i];
        gw_narrow_row(pane, triangles, i, y, &first, &last);
        for (int cell = first; cell <= last; cell++) {
            GW_EACH_IN_RUNS(k, GW_RUN, cover[k] = gw_nearness_at(&coverage, cell * (16 << shift[0]), y, k));
            if (!add_cell(placed, &pixels, cover, triangles->first[0][i] + cell, row, error))
                return false;
        }
    }
    if (!flush(placed, &pixels, error))
        return false;
    pane->facets.count -= !pane->nearest; /* a shadow has no more use for it */
    return true;
}
