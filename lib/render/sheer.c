/* Triangles that are translucent or have holes, which are filled a pixel at a time. */
#include "render/triangles.h"

/* `cover` is the triangle's nearness at the pixel's samples. */
static bool fill_pixel(const gw_placed_cluster *placed, const float *cover, size_t x, size_t y,
                       gw_error *error) {
    gw_pane *const pane = placed->pane;
    const size_t first = gw_pane_sample(pane, x, y);
    float *const nearness = (float *)pane->nearness + first;
    unsigned samples = 0;
    for (int i = 0; i < pane->samples; i++)
        samples |= (unsigned)(cover[i] > nearness[i]) << i;
    if (!samples)
        return true;
    const uint32_t number = (uint32_t)pane->facets.count - 1;
    const gw_facet *const facet = &pane->facets.items[number];
    const float alpha =
        facet->finish->texture ? gw_facet_paint(facet, (float)x + 0.5F, (float)y + 0.5F)[3] : 1;
    if (placed->actor->pass == GW_PASS_VEILS)
        return !(alpha > 0) ||
               GW_PUSH(pane->veils, error,
                       (gw_veil){number, (uint16_t)(y * GW_PANE + x), (uint8_t)samples,
                                 cover[__builtin_ctz(samples)], GW_MIN(alpha, 1) * placed->actor->opacity});
    /* Alpha decides how many samples are kept, so a far leaf neither sparkles nor withers. */
    for (int i = 0; i < pane->samples; i++)
        if (samples >> i & 1 && alpha * (float)pane->samples > (float)(i ^ pane->samples / 2) + 0.5F) {
            nearness[i] = cover[i];
            if (pane->nearest)
                ((uint32_t *)pane->nearest)[first + (size_t)i] = number;
        }
    return true;
}

GW_FOR_EACH_CPU bool gw_fill_sheer(const gw_placed_cluster *placed, const gw_triangles *triangles, size_t i,
                                   gw_error *error) {
    gw_pane *const pane = placed->pane;
    const int *const shift = pane->cell_shift;
    gw_coverage coverage;
    gw_cover(&coverage, pane, triangles, i);
    for (int row = triangles->first[1][i]; row <= triangles->last[1][i]; row++) {
        const int32_t y = (row - triangles->first[1][i]) * (16 << shift[1]);
        int first = 0;
        int last = triangles->last[0][i] - triangles->first[0][i];
        gw_narrow_row(pane, triangles, i, y, &first, &last);
        for (int cell = first; cell <= last; cell++) {
            float cover[GW_RUN];
            GW_EACH_IN_RUNS(k, GW_RUN, cover[k] = gw_nearness_at(&coverage, cell * (16 << shift[0]), y, k));
            for (int k = 0; k < GW_RUN; k += pane->samples) {
                const int column = ((triangles->first[0][i] + cell) << shift[0]) + pane->offsets[0][k] / 16;
                const int line = (row << shift[1]) + pane->offsets[1][k] / 16;
                if (!fill_pixel(placed, cover + k, (size_t)column, (size_t)line, error))
                    return false;
            }
        }
    }
    pane->facets.count -= !pane->nearest; /* a shadow has no more use for it */
    return true;
}
