/* The sun's shadows. There is a shadow map for every power of two of metres a texel, without bounds. A pixel
   reads the one whose texels are about its own size, and only the pages that are read are ever drawn. */
#ifndef GW_RENDER_SHADOW_H
#define GW_RENDER_SHADOW_H

#include "render/pane.h"

enum { GW_SHADOW_SETS = 64, GW_SHADOW_WAYS = 8 };

typedef struct {
    int64_t x, y;
    float texel;     /* metres; 0 if it is free */
    uint64_t used;   /* when it was last turned to */
    float *nearness; /* GW_PANE rows */
} gw_shadow_page;

/* One thread's latest pages. Zero is empty. */
typedef struct {
    const gw_stage *stage;
    gw_float4 from_eye[3]; /* by columns, from the eye's stage to the sun's */
    double origin[2];      /* ties the texels to the world, so that shadows do not crawl as the eye moves */
    float spread;          /* of a texel, for each metre of depth */
    gw_pane pane;
    gw_shadow_page pages[GW_SHADOW_SETS][GW_SHADOW_WAYS];
    const gw_shadow_page *latest;
    uint64_t clock;
} gw_shadows;

/* Forgets the last frame. `focal` is in pixels. */
void gw_shadows_start(gw_shadows *shadows, const gw_stage *sun, const gw_stage *eye, double focal);
void gw_shadows_free(gw_shadows *shadows);

/* The part of the sun's light that reaches a point: `ray` is the unit way to it and then its distance, and
   `face` is its facet's. */
bool gw_sunlight_at(gw_shadows *shadows, gw_float4 ray, gw_float4 face, float *part, gw_error *error);

#endif
