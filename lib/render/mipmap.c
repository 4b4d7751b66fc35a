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

/* A pixel that sees its texture at a slant takes several taps along its length, from a sharper level. Each
   tap blends four texels of that level with four of the next. */
typedef struct {
    float size[2][GW_RUN], top[GW_RUN]; /* of the texture, and the width of its last level's texel */
    int32_t taps[GW_RUN], level[GW_RUN];
    float first[2][GW_RUN], step[2][GW_RUN];
    float coarser[GW_RUN]; /* the next level's share */
    int32_t places[4][GW_RUN];
    float weights[4][GW_RUN];
} reading;

static float in_texels(const reading *r, size_t i, float u, float v) {
    const float x = u * r->size[0][i];
    const float y = v * r->size[1][i];
    return gw_float_within(sqrtf(x * x + y * y), 1, 1e9F);
}

static void plan_axis(reading *r, const gw_footprints *pixels, size_t i, int k, bool is_wide, float taps) {
    const float across = pixels->across[k][i];
    const float down = pixels->down[k][i];
    r->step[k][i] = (is_wide ? across : down) / taps;
    r->first[k][i] = pixels->at[k][i] - r->step[k][i] * (taps - 1) / 2;
}

static void plan(reading *r, const gw_footprints *pixels, size_t i) {
    const float wide = in_texels(r, i, pixels->across[0][i], pixels->across[1][i]);
    const float tall = in_texels(r, i, pixels->down[0][i], pixels->down[1][i]);
    const float longer = GW_MAX(wide, tall);
    const float shorter = GW_MIN(wide, tall);
    r->taps[i] = 1 + (longer > 1.5F * shorter) + (longer > 2.5F * shorter) + (longer > 3.5F * shorter);
    const uint32_t width = gw_float_bits(gw_float_within(longer / (float)r->taps[i], 1, r->top[i]));
    r->level[i] = (int32_t)(width >> 23) - 127;
    r->coarser[i] = (float)(int32_t)(width & 0x7fffffU) * 0x1p-23F;
    plan_axis(r, pixels, i, 0, wide > tall, (float)r->taps[i]);
    plan_axis(r, pixels, i, 1, wide > tall, (float)r->taps[i]);
}

/* The two texels round a coordinate that tiles. */
typedef struct {
    int32_t size, before, after;
    float part; /* the second's share */
} neighbours;

static neighbours neighbours_of(const reading *r, size_t i, int k, int32_t tap, int32_t next) {
    const int32_t halved = (int32_t)r->size[k][i] >> (r->level[i] + next);
    const int32_t size = GW_MAX(halved, 1);
    const float at = gw_float_within(r->first[k][i] + r->step[k][i] * (float)tap, -4e6F, 4e6F);
    const float rest = at - (at + 0x1.8p23F - 0x1.8p23F); /* the sum rounds it to a whole number */
    const float place = (rest < 0 ? rest + 1 : rest) * (float)size + 0.5F;
    const int32_t whole = (int32_t)place;
    return (neighbours){size, (whole ? whole : size) - 1, whole < size ? whole : 0, place - (float)whole};
}

static void find_texels(reading *r, size_t i, int32_t tap, int32_t next) {
    const neighbours x = neighbours_of(r, i, 0, tap, next);
    const neighbours y = neighbours_of(r, i, 1, tap, next);
    const float share = fabsf((float)(1 - next) - r->coarser[i]);
    r->places[0][i] = y.before * x.size + x.before;
    r->places[1][i] = y.before * x.size + x.after;
    r->places[2][i] = y.after * x.size + x.before;
    r->places[3][i] = y.after * x.size + x.after;
    r->weights[0][i] = share * (1 - y.part) * (1 - x.part);
    r->weights[1][i] = share * (1 - y.part) * x.part;
    r->weights[2][i] = share * y.part * (1 - x.part);
    r->weights[3][i] = share * y.part * x.part;
}

static gw_float4 texel(const gw_mip_level *level, const reading *r, size_t i, int k) {
    const uint16_t *const value = level->texels[r->places[k][i]];
    return __builtin_convertvector((gw_int4){value[0], value[1], value[2], value[3]}, gw_float4) *
           r->weights[k][i];
}

/* Adds to the pixels whose bits are set. */
static void add_tap(reading *r, const gw_footprints *pixels, unsigned which, int32_t tap, int32_t next,
                    gw_float4 *sums) {
    GW_EACH_IN_RUNS(i, which ? GW_RUN : 0, find_texels(r, i, tap, next));
    for (; which; which &= which - 1) {
        const size_t i = (size_t)__builtin_ctz(which);
        const gw_mip_level *const level = &pixels->maps[i]->levels[r->level[i] + next];
        sums[i] +=
            (texel(level, r, i, 0) + texel(level, r, i, 1)) + (texel(level, r, i, 2) + texel(level, r, i, 3));
    }
}

GW_FOR_RUNS void gw_mipmap_sample(const gw_footprints *pixels, gw_float4 *colours) {
    reading r; /* too large to zero */
    for (size_t i = 0; i < GW_RUN; i++) {
        const gw_mipmap *const map = pixels->maps[i < pixels->count ? i : 0];
        r.size[0][i] = (float)map->levels[0].width;
        r.size[1][i] = (float)map->levels[0].height;
        r.top[i] = (float)(1 << map->count) / 2;
    }
    GW_EACH_IN_RUNS(i, GW_RUN, plan(&r, pixels, i));
    unsigned tapped[MOST_TAPS] = {0};
    unsigned blended = 0;
    for (size_t i = 0; i < pixels->count; i++) {
        colours[i] = (gw_float4){0};
        blended |= (unsigned)(r.coarser[i] > 0) << i;
#pragma GCC unroll 4
        for (int32_t tap = 0; tap < MOST_TAPS; tap++)
            tapped[tap] |= (unsigned)(tap < r.taps[i]) << i;
    }
    for (int32_t pass = 0; pass < 2 * MOST_TAPS; pass++)
        add_tap(&r, pixels, tapped[pass / 2] & (pass % 2 ? blended : ~0U), pass / 2, pass % 2, colours);
    for (size_t i = 0; i < pixels->count; i++) {
        const float alpha = colours[i][3];
        const float divisor = gw_float_above(alpha, 1);
        colours[i] /= (gw_float4){divisor, divisor, divisor, (float)(r.taps[i] * FULL)};
    }
}
