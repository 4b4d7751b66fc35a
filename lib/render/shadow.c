#include "render/shadow.h"

enum { FILTER = 4, STRIDE = GW_PANE - FILTER }; /* pages overlap, so that a filter never spans two */

void gw_shadows_start(gw_shadows *shadows, const gw_stage *sun, const gw_stage *eye, double focal) {
    const gw_mat3 turn = gw_mat3_mul(sun->from_world, gw_mat3_transpose(eye->from_world));
    const gw_vec3 origin = gw_mat3_apply(sun->from_world, sun->eye);
    shadows->stage = sun;
    shadows->frame = (gw_shadow_frame){{{(float)turn.x.x, (float)turn.y.x, (float)turn.z.x},
                                        {(float)turn.x.y, (float)turn.y.y, (float)turn.z.y},
                                        {(float)turn.x.z, (float)turn.y.z, (float)turn.z.z}},
                                       {fmod(origin.x, STRIDE * 1024.0), fmod(origin.y, STRIDE * 1024.0)},
                                       (float)(1.6 / focal)};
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
        !gw_pane_start(pane, shadows->stage, scale, page->x * STRIDE - shadows->frame.origin[0] * scale,
                       page->y * STRIDE - shadows->frame.origin[1] * scale, error) ||
        !gw_pane_draw(pane, GW_PASS_DEPTH, error))
        return false;
    for (size_t y = 0; y < GW_PANE; y++)
        gw_pane_read_row(pane, y, page->nearness + y * GW_PANE);
    return true;
}

static bool is_page(const gw_shadow_page *page, double x, double y, float texel) {
    return page->x == x && page->y == y && page->texel == texel;
}

/* Makes it the latest, drawing it in place of the stalest of its set if need be. */
__attribute__((noinline)) static bool turn_to(gw_shadows *shadows, double x, double y, float texel,
                                              gw_error *error) {
    gw_shadow_page *const set =
        shadows
            ->pages[((uint64_t)(int64_t)(x + 11 * y) + 29 * (gw_float_bits(texel) >> 23)) % GW_SHADOW_SETS];
    gw_shadow_page *page = set;
    for (gw_shadow_page *way = set; way < set + GW_SHADOW_WAYS && !is_page(page, x, y, texel); way++)
        if (is_page(way, x, y, texel) || way->used < page->used)
            page = way;
    const bool is_drawn = is_page(page, x, y, texel);
    *page = (gw_shadow_page){x, y, texel, ++shadows->clock, page->nearness};
    shadows->latest = page;
    return is_drawn || draw_page(shadows, page, error);
}

/* Where each receiver lies in the maps. */
typedef struct {
    float texel[GW_PANE];
    double page[2][GW_PANE];
    float place[2][GW_PANE]; /* texels from the page's first */
    float slope[2][GW_PANE], nearness[GW_PANE];
} lookups;

static float turned(const gw_shadow_frame *frame, int axis, float x, float y, float z) {
    return frame->from_eye[axis][0] * x + frame->from_eye[axis][1] * y + frame->from_eye[axis][2] * z;
}

static void find_page(lookups *found, size_t i, int axis, double place) {
    const double within = gw_double_within(place - 1.5, -1e14, 1e14);
    const double page = floor(within * (1.0 / STRIDE));
    found->page[axis][i] = page;
    found->place[axis][i] = gw_float_within((float)(within - page * STRIDE), 0, STRIDE);
}

static void look_up(lookups *found, size_t i, const gw_shadow_frame *frame, const gw_receivers *receivers) {
    const float *const face = receivers->face[i];
    const float ray_x = receivers->ray[0][i];
    const float ray_y = receivers->ray[1][i];
    const float ray_z = receivers->ray[2][i];
    const float distance = receivers->distance[i];
    /* A pixel that grazes a surface covers a long strip of it, and needs no fine map. */
    const float facing =
        gw_float_within(-12 * (ray_x * face[0] + ray_y * face[1] + ray_z * face[2]), 1.0F / 64, 1);
    const float wanted = gw_float_within(ray_z * distance * frame->spread / facing, 0x1p-24F, 0x1p110F);
    const float texel = gw_float_from_bits(gw_float_bits(wanted) & 0x7f800000U);
    const double scale = gw_float_from_bits(0x7f000000U - gw_float_bits(texel));
    const float lift = 0.75F * texel + face[3];
    const float x = ray_x * distance + face[0] * lift;
    const float y = ray_y * distance + face[1] * lift;
    const float z = ray_z * distance + face[2] * lift;
    find_page(found, i, 0, (turned(frame, 0, x, y, z) + frame->origin[0]) * scale);
    find_page(found, i, 1, (turned(frame, 1, x, y, z) + frame->origin[1]) * scale);
    const float rise = -texel / gw_float_above(-turned(frame, 2, face[0], face[1], face[2]), 0.05F);
    found->texel[i] = texel;
    found->slope[0][i] = turned(frame, 0, face[0], face[1], face[2]) * rise;
    found->slope[1][i] = turned(frame, 1, face[0], face[1], face[2]) * rise;
    found->nearness[i] = 0.25F * texel - turned(frame, 2, x, y, z);
}

/* A box filter 3 texels wide, at (x, y) from its first. Each texel is compared with the receiver's own plane
   there, which rises by `slope`; so a surface does not shade itself, however the light slants. */
static float filter(const float *first, float x, float y, float nearness, const float *slope) {
    const gw_float4 weights = {1 - x, 1, 1, x};
    const gw_float4 row_weights = {1 - y, 1, 1, y};
    const gw_float4 plane = nearness + ((gw_float4){-1, 0, 1, 2} - x) * slope[0] - (1 + y) * slope[1];
    gw_float4 sum = {0};
#pragma GCC unroll 4
    for (int row = 0; row < FILTER; row++) {
        gw_float4 casters;
        memcpy(&casters, first + row * GW_PANE, sizeof casters);
        sum +=
            (gw_float4)((gw_int4)(weights * row_weights[row]) & (casters <= plane + (float)row * slope[1]));
    }
    return ((sum[0] + sum[2]) + (sum[1] + sum[3])) * (1.0F / 9);
}

GW_FOR_RUNS bool gw_find_sunlight(gw_shadows *shadows, const gw_receivers *receivers, float *parts,
                                  gw_error *error) {
    const gw_shadow_frame frame = shadows->frame;
    const size_t count = receivers->count;
    lookups found;
    GW_EACH_IN_RUNS(i, count, look_up(&found, i, &frame, receivers));
    for (size_t i = 0; i < count; i++) {
        if (!(receivers->slant[i] > 0))
            continue;
        if (!is_page(shadows->latest, found.page[0][i], found.page[1][i], found.texel[i]) &&
            !turn_to(shadows, found.page[0][i], found.page[1][i], found.texel[i], error))
            return false;
        const int x = (int)found.place[0][i];
        const int y = (int)found.place[1][i];
        parts[i] = filter(shadows->latest->nearness + y * GW_PANE + x, found.place[0][i] - (float)x,
                          found.place[1][i] - (float)y, found.nearness[i],
                          (float[]){found.slope[0][i], found.slope[1][i]});
    }
    return true;
}
