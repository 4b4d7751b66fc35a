/* The sun's shadows. There is a shadow map for every power of two of metres a texel, without bounds. A pixel
   reads the one whose texels are about its own size, and only the pages that are read are ever drawn. */
#ifndef GW_RENDER_SHADOW_H
#define GW_RENDER_SHADOW_H

#include "render/pane.h"

enum { GW_SHADOW_SETS = 64, GW_SHADOW_WAYS = 8 };

typedef struct {
    double x, y;     /* whole numbers */
    float texel;     /* metres; 0 if it is free */
    uint64_t used;   /* when it was last turned to */
    float *nearness; /* GW_PANE rows */
} gw_shadow_page;

typedef struct {
    float from_eye[3][3]; /* by rows, from the eye's stage to the sun's */
    double origin[2];     /* ties the texels to the world, so that shadows do not crawl as the eye moves */
    float spread;         /* of a texel, for each metre of depth */
} gw_shadow_frame;

/* One thread's latest pages. Zero is empty. */
typedef struct {
    const gw_stage *stage;
    gw_shadow_frame frame;
    gw_pane pane;
    gw_shadow_page pages[GW_SHADOW_SETS][GW_SHADOW_WAYS];
    const gw_shadow_page *latest;
    uint64_t clock;
} gw_shadows;

/* Forgets the last frame. `focal` is in pixels. */
void gw_shadows_start(gw_shadows *shadows, const gw_stage *sun, const gw_stage *eye, double focal);
void gw_shadows_free(gw_shadows *shadows);

/* Points that the eye sees, side by side. */
typedef struct {
    size_t count;
    float (*ray)[GW_PANE]; /* three rows: the unit way to each */
    const float *distance;
    const float *slant; /* those for which it is not above 0 face away from the sun, and are passed over */
    float face[GW_PANE][4]; /* of its facet */
} gw_receivers;

/* The part of the sun's light that reaches each. */
bool gw_find_sunlight(gw_shadows *shadows, const gw_receivers *receivers, float *parts, gw_error *error);

#endif
