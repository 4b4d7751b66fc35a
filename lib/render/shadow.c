#include "render/shadow.h"

enum { FILTER = 4, STRIDE = GW_PANE - FILTER }; /* pages overlap, so that a filter never spans two */

typedef int32_t int4 __attribute__((vector_size(16)));

void gw_shadows_start(gw_shadows *shadows, const gw_stage *sun, const gw_stage *eye, double focal) {
    const gw_mat3 turn = gw_mat3_mul(sun->from_world, gw_mat3_transpose(eye->from_world));
    const gw_vec3 origin = gw_mat3_apply(sun->from_world, sun->eye);
    shadows->stage = sun;
    shadows->from_eye[0] = gw_float4_of(turn.x, 0);
    shadows->from_eye[1] = gw_float4_of(turn.y, 0);
    shadows->from_eye[2] = gw_float4_of(turn.z, 0);
    shadows->origin[0] = fmod(origin.x, STRIDE * 1024.0);
    shadows->origin[1] = fmod(origin.y, STRIDE * 1024.0);
    shadows->spread = (float)(1.6 / focal);
    for (int set = 0; set < GW_SHADOW_SETS; set++)
        for (int way = 0; way < GW_SHADOW_WAYS; way++) {
            gw_shadow_page *const page = &shadows->pages[set][way];
            *page = (gw_shadow_page){.nearness = page->nearness};
        }
    shadows->latest = shadows->pages[0];
}

void gw_shadows_free(gw_shadows *shadows) {
    gw_pane_free(&shadows->pane);
    for (int set = 0; set < GW_SHADOW_SETS; set++)
        for (int way = 0; way < GW_SHADOW_WAYS; way++)
            free(shadows->pages[set][way].nearness);
}

static bool draw_page(gw_shadows *shadows, gw_shadow_page *page, gw_error *error) {
    gw_pane *const pane = &shadows->pane;
    const double scale = 1.0 / page->texel;
    if ((!pane->nearness && !gw_pane_init(pane, 1, false, error)) ||
        (!page->nearness && !GW_NEW(page->nearness, GW_PANE * GW_PANE, error)) ||
        !gw_pane_start(pane, shadows->stage, scale, (double)page->x * STRIDE - shadows->origin[0] * scale,
                       (double)page->y * STRIDE - shadows->origin[1] * scale, error) ||
        !gw_pane_draw(pane, GW_PASS_DEPTH, error))
        return false;
    for (size_t y = 0; y < GW_PANE; y++)
        gw_pane_read_row(pane, y, page->nearness + y * GW_PANE);
    return true;
}

static bool is_page(const gw_shadow_page *page, int64_t x, int64_t y, float texel) {
    return page->x == x && page->y == y && page->texel == texel;
}

/* Makes it the latest, drawing it in place of the stalest of its set if need be. */
__attribute__((noinline)) static bool turn_to(gw_shadows *shadows, int64_t x, int64_t y, float texel,
                                              gw_error *error) {
    gw_shadow_page *const set =
        shadows->pages[((uint64_t)x + 11 * (uint64_t)y + 29 * (gw_float_bits(texel) >> 23)) % GW_SHADOW_SETS];
    gw_shadow_page *page = set;
    for (gw_shadow_page *way = set; way < set + GW_SHADOW_WAYS && !is_page(page, x, y, texel); way++)
        if (is_page(way, x, y, texel) || way->used < page->used)
            page = way;
    const bool is_drawn = is_page(page, x, y, texel);
    *page = (gw_shadow_page){x, y, texel, ++shadows->clock, page->nearness};
    shadows->latest = page;
    return is_drawn || draw_page(shadows, page, error);
}

static gw_float4 for_the_sun(const gw_shadows *shadows, gw_float4 v) {
    return shadows->from_eye[0] * v[0] + shadows->from_eye[1] * v[1] + shadows->from_eye[2] * v[2];
}

/* A box filter 3 texels wide, at (x, y) from its first. Each texel is compared with the receiver's own plane
   there, which rises by `slope`; so a surface does not shade itself, however the light slants. */
static float filter(const float *first, float x, float y, float nearness, gw_float4 slope) {
    const gw_float4 weights = {1 - x, 1, 1, x};
    const gw_float4 row_weights = {1 - y, 1, 1, y};
    const gw_float4 plane = nearness + ((gw_float4){-1, 0, 1, 2} - x) * slope[0] - (1 + y) * slope[1];
    gw_float4 sum = {0};
    for (int row = 0; row < FILTER; row++) {
        gw_float4 casters;
        memcpy(&casters, first + row * GW_PANE, sizeof casters);
        sum += (gw_float4)((int4)(weights * row_weights[row]) & (casters <= plane + (float)row * slope[1]));
    }
    return ((sum[0] + sum[2]) + (sum[1] + sum[3])) * (1.0F / 9);
}

GW_FOR_EACH_CPU bool gw_sunlight_at(gw_shadows *shadows, gw_float4 ray, gw_float4 face, float *part,
                                    gw_error *error) {
    /* A pixel that grazes a surface covers a long strip of it, and needs no fine map. */
    const gw_float4 slant = ray * face;
    const float stretch = 1 / gw_float_within(-12 * (slant[0] + slant[1] + slant[2]), 1.0F / 64, 1);
    const float wanted = gw_float_within(ray[2] * ray[3] * shadows->spread * stretch, 0x1p-24F, 0x1p40F);
    const float texel = gw_float_from_bits(gw_float_bits(wanted) & 0x7f800000U);
    const gw_float4 normal = for_the_sun(shadows, face);
    const gw_float4 at = for_the_sun(shadows, ray) * ray[3] + normal * (0.75F * texel + face[3]);
    const double scale = gw_float_from_bits(0x7f000000U - gw_float_bits(texel));
    int64_t pages[2];
    float places[2];
    for (int k = 0; k < 2; k++) {
        const double place = gw_double_within((at[k] + shadows->origin[k]) * scale - 1.5, -1e14, 1e14);
        const double page = floor(place * (1.0 / STRIDE));
        pages[k] = (int64_t)page;
        places[k] = gw_float_within((float)(place - page * STRIDE), 0, STRIDE);
    }
    if (!is_page(shadows->latest, pages[0], pages[1], texel) &&
        !turn_to(shadows, pages[0], pages[1], texel, error))
        return false;
    const int x = (int)places[0];
    const int y = (int)places[1];
    *part = filter(shadows->latest->nearness + y * GW_PANE + x, places[0] - (float)x, places[1] - (float)y,
                   0.25F * texel - at[2], normal * (texel / GW_MIN(normal[2], -0.05F)));
    return true;
}
