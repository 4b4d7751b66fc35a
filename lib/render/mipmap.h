/* A texture at each halving of its size, in linear light with premultiplied alpha. */
#ifndef GW_RENDER_MIPMAP_H
#define GW_RENDER_MIPMAP_H

#include "render/floats.h"
#include "scene/texture.h"

typedef struct {
    int width, height;
    uint16_t (*texels)[4];
} gw_mip_level;

typedef struct {
    gw_mip_level levels[16];
    int count;
    bool is_cut_out;     /* it has holes, and is solid but for their rims */
    bool is_translucent; /* or much of it lets light through */
} gw_mipmap;

bool gw_mipmap_build(gw_mipmap *mipmap, const gw_texture *texture, gw_error *error);
void gw_mipmap_free(gw_mipmap *mipmap);

/* Red, green, blue and alpha, not premultiplied, over a pixel. Each argument starts with u and v: at the
   pixel, and their change to the next column and row. */
gw_float4 gw_mipmap_sample(const gw_mipmap *mipmap, gw_float4 at, gw_float4 across, gw_float4 down);

#endif
