/* Light, sky and fog: the colours of a batch of fragments. All is in the space of the eye's stage. */
#ifndef GW_RENDER_LIGHTING_H
#define GW_RENDER_LIGHTING_H

#include "render/shadow.h"
#include "render/shot.h"

typedef struct {
    gw_float4 place;  /* a lamp's, and 1; or the direction to a sun, and 0 */
    gw_float4 colour; /* times its intensity */
} gw_light;

typedef struct {
    GW_LIST(gw_light) lights;
    bool has_sun; /* the first light is then the brightest sun */
    gw_float4 ambient;
    gw_float4 up, zenith, horizon, below;
    gw_float4 to_sun, halo; /* halo is 0 unless the sun is drawn */
    gw_float4 fog;          /* its colour */
    float fog_start, fog_rate;
} gw_lighting;

/* Sets the shot's sun and sky colour from its scene, which may have no lights of its own. */
void gw_find_sun(gw_shot *shot);

bool gw_lighting_set(gw_lighting *lighting, const gw_shot *shot, const gw_stage *stage, gw_error *error);

enum { GW_BATCH = GW_PANE };

/* Places in a pane, each with the facet that is seen there. */
typedef struct {
    size_t count;
    float x[GW_BATCH], y[GW_BATCH];
    uint32_t facets[GW_BATCH];
    float colour[3][GW_BATCH];
} gw_fragments;

/* Fills in their colours. `shadows` may be NULL. */
bool gw_shade(const gw_lighting *lighting, gw_shadows *shadows, const gw_pane *pane, gw_fragments *fragments,
              gw_error *error);

#endif
