#include "render/mipmap.h"

#include "scene/scene.h"

enum { FULL = 65535, MOST_TAPS = 4 };

static void decode(gw_mipmap *mipmap, const gw_texture *texture) {
    uint32_t linear[256];
    for (int i = 0; i < 256; i++)
        linear[i] = (uint32_t)(gw_linear_tint((gw_tint){i / 255.0, 0, 0}).x * FULL + 0.5);
    size_t solid = 0;
    size_t partial = 0;
    for (size_t i = 0; i < (size_t)texture->width * (size_t)texture->height; i++) {
        const uint8_t *const pixel = texture->pixels + 4 * i;
        for (int k = 0; k < 4; k++)
            mipmap->levels[0].texels[i][k] = (uint16_t)((k < 3 ? linear[pixel[k]] : FULL) * pixel[3] / 255);
        solid += pixel[3] >= 250;
        partial += pixel[3] > 5 && pixel[3] < 250;
    }
    mipmap->is_translucent = 4 * partial > solid;
    mipmap->is_cut_out = texture->has_alpha && !mipmap->is_translucent;
}

static void average(const gw_mip_level *from, const gw_mip_level *to, int x, int y) {
    uint32_t sum[4] = {0};
    uint32_t count = 0;
    for (int row = y * from->height / to->height; row < (y + 1) * from->height / to->height; row++)
        for (int column = x * from->width / to->width; column < (x + 1) * from->width / to->width; column++) {
            for (int k = 0; k < 4; k++)
                sum[k] += from->texels[row * from->width + column][k];
            count++;
        }
    for (int k = 0; count && k < 4; k++)
        to->texels[y * to->width + x][k] = (uint16_t)((sum[k] + count / 2) / count);
}

bool gw_mipmap_build(gw_mipmap *mipmap, const gw_texture *texture, gw_error *error) {
    if (!texture->pixels)
        return GW_FAIL(error, "the texture %s has not been loaded", texture->name);
    for (int width = texture->width, height = texture->height; width || height; width /= 2, height /= 2) {
        gw_mip_level *const level = &mipmap->levels[mipmap->count++];
        *level = (gw_mip_level){GW_MAX(width, 1), GW_MAX(height, 1), NULL};
        if (!GW_NEW(level->texels, (size_t)level->width * (size_t)level->height, error))
            return false;
        if (mipmap->count == 1)
            decode(mipmap, texture);
        for (int i = 0; mipmap->count > 1 && i < level->width * level->height; i++)
            average(level - 1, level, i % level->width, i / level->width);
    }
    return true;
}

void gw_mipmap_free(gw_mipmap *mipmap) {
    for (int i = 0; i < mipmap->count; i++)
        free(mipmap->levels[i].texels);
    *mipmap = (gw_mipmap){0};
}

static gw_float4 texel(const gw_mip_level *level, int x, int y) {
    typedef int32_t int4 __attribute__((vector_size(16)));
    const uint16_t *const value = level->texels[y * level->width + x];
    return __builtin_convertvector((int4){value[0], value[1], value[2], value[3]}, gw_float4);
}

/* Finds the two texels round a coordinate that tiles, and gives the share of the second. */
static float neighbours(float coordinate, int size, int *pair) {
    const float place = gw_float_within(coordinate - floorf(coordinate), 0, 1) * (float)size + 0.5F;
    const int after = (int)place;
    pair[0] = after ? after - 1 : size - 1;
    pair[1] = after < size ? after : 0;
    return place - (float)after;
}

static gw_float4 bilinear(const gw_mip_level *level, gw_float4 at) {
    int x[2];
    int y[2];
    const float right = neighbours(at[0], level->width, x);
    const float lower = neighbours(at[1], level->height, y);
    return (texel(level, x[0], y[0]) * (1 - right) + texel(level, x[1], y[0]) * right) * (1 - lower) +
           (texel(level, x[0], y[1]) * (1 - right) + texel(level, x[1], y[1]) * right) * lower;
}

static float in_texels(const gw_mipmap *mipmap, gw_float4 step) {
    const float x = step[0] * (float)mipmap->levels[0].width;
    const float y = step[1] * (float)mipmap->levels[0].height;
    return gw_float_within(sqrtf(x * x + y * y), 1, 1e9F);
}

/* A pixel that sees the texture at a slant takes several taps along its length, from a sharper level. */
GW_FOR_EACH_CPU gw_float4 gw_mipmap_sample(const gw_mipmap *mipmap, gw_float4 at, gw_float4 across,
                                           gw_float4 down) {
    const float wide = in_texels(mipmap, across);
    const float tall = in_texels(mipmap, down);
    const float longer = GW_MAX(wide, tall);
    const int taps = (int)gw_float_within(longer / GW_MIN(wide, tall) + 0.5F, 1, MOST_TAPS);
    const float width = gw_float_within(longer / (float)taps, 1, (float)(1 << (mipmap->count - 1)));
    const uint32_t level = (gw_float_bits(width) >> 23) - 127;
    const float coarser = width / (float)(1 << level) - 1;
    const gw_float4 step = (wide > tall ? across : down) / (float)taps;
    gw_float4 sum = {0};
    for (int i = 0; i < taps; i++) {
        const gw_float4 tap = at + step * ((float)i - (float)(taps - 1) / 2);
        sum += bilinear(&mipmap->levels[level], tap) * (1 - coarser);
        if (coarser > 0)
            sum += bilinear(&mipmap->levels[level + 1], tap) * coarser;
    }
    gw_float4 colour = sum / GW_MAX(sum[3], 1);
    colour[3] = sum[3] / (float)(taps * FULL);
    return colour;
}
