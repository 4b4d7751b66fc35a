/* From a drawn pane's samples and veils to the colours of its pixels. A facet is shaded once in each pixel
   where it shows, and never where it is hidden. */
#ifndef GW_RENDER_RESOLVE_H
#define GW_RENDER_RESOLVE_H

#include "render/lighting.h"

/* One thread's. Zero it, then initialise the pane. */
typedef struct {
    gw_pane pane;
    gw_shadows shadows;
    bool has_shadows;
    const gw_lighting *lighting;
    float colour[3][GW_PANE]; /* the row last resolved */

    gw_fragments fragments;
    float weights[GW_BATCH];
    uint8_t columns[GW_BATCH];
    size_t next_veil; /* in the pane's order */
} gw_resolver;

/* Once the pane is drawn: sorts its veils by pixel, nearest first. */
bool gw_resolve_start(gw_resolver *resolver, gw_error *error);

/* Rows come in order. */
bool gw_resolve_row(gw_resolver *resolver, size_t y, gw_error *error);

#endif
