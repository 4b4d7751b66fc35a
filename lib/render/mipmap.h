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

/* Of a texture or of NULL. */
static inline bool gw_mipmap_has_alpha(const gw_mipmap *mipmap) {
    return mipmap && (mipmap->is_cut_out || mipmap->is_translucent);
}

bool gw_mipmap_build(gw_mipmap *mipmap, const gw_texture *texture, gw_error *error);
void gw_mipmap_free(gw_mipmap *mipmap);

/* A run of pixels, each on its own texture. Past their count they may hold any earlier ones, or zeros. */
typedef struct {
    size_t count;
    const gw_mipmap *maps[GW_RUN];
    float at[2][GW_RUN], across[2][GW_RUN],
        down[2][GW_RUN]; /* u and v; their change to the next column and row */
} gw_footprints;

/* Red, green, blue and alpha over each, not premultiplied. */
void gw_mipmap_sample(const gw_footprints *pixels, gw_float4 *colours);

#endif
