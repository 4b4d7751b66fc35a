/* Each step is a loop without branches over a batch of fragments, which the compiler turns into vector code.
 */
#include "render/lighting.h"

#define BRIGHTEST 1e4F
#define SUN_RADIUS 0.016F /* radians: larger than life, as in a photograph */
#define FOG_LAYER 0.25F   /* halvings of the sky's light, straight up */

typedef float row[GW_BATCH];

typedef struct {
    float normal_ramp[GW_BATCH][4], colour[GW_BATCH][4], glow[GW_BATCH][4]; /* as the facets give them */
    row ray[3];                                                             /* from the eye, of length 1 */
    row normal[3];
    row distance; /* 0 for the sky */
    row facing;   /* the cosine between the normal and the way to the eye */
    row diffuse[3], specular[3], alpha;
    row sunlit;
    row out[3];
} surfaces;

static float dot(row *vectors, size_t i, float x, float y, float z) {
    return vectors[0][i] * x + vectors[1][i] * y + vectors[2][i] * z;
}

static void look(surfaces *s, size_t i, float x, float y) {
    const float scale = gw_inverse_root(x * x + y * y + 1);
    s->ray[0][i] = x * scale;
    s->ray[1][i] = y * scale;
    s->ray[2][i] = scale;
}

static void fetch(surfaces *s, const gw_pane *pane, const gw_fragments *fragments) {
    const gw_facet *const facets = pane->facets.items;
    const size_t count = gw_whole_runs(fragments->count);
    for (size_t i = 0; i < count; i++) {
        const gw_facet *const facet = &facets[fragments->facets[i]];
        const gw_finish *const finish = facet->finish;
        const gw_float4 normal =
            gw_ramp_at(&facet->normal, fragments->x[i] - facet->x, fragments->y[i] - facet->y);
        memcpy(s->normal_ramp[i], &normal, sizeof normal);
        memcpy(s->colour[i], &finish->colour, sizeof normal);
        memcpy(s->glow[i], &finish->glow, sizeof normal);
    }
    for (size_t first = 0; pane->has_paint && first < count; first += GW_RUN) {
        gw_float4 paints[GW_RUN];
        gw_pane_paint(pane, GW_RUN, fragments->facets + first, fragments->x + first, fragments->y + first,
                      paints);
        for (size_t i = 0; i < GW_RUN; i++) {
            paints[i][3] = 1; /* for the roughness */
            const gw_float4 colour = paints[i] * facets[fragments->facets[first + i]].finish->colour;
            memcpy(s->colour[first + i], &colour, sizeof colour);
        }
    }
}

static void light_evenly(surfaces *s, size_t i, int k, float ambient, float mirrored) {
    const float colour = s->colour[i][k];
    const float metal = s->glow[i][3];
    s->diffuse[k][i] = colour * (1 - metal);
    s->specular[k][i] = 0.04F + (colour - 0.04F) * metal;
    s->out[k][i] = s->glow[i][k] + ambient * colour * (1 + metal * mirrored);
}

static void prepare(surfaces *s, size_t i, const gw_lighting *lighting) {
    const float depth = 1 / (GW_MAX(s->normal_ramp[i][3], 1e-30F) * s->ray[2][i]);
    const float x = s->normal_ramp[i][0] * depth;
    const float y = s->normal_ramp[i][1] * depth;
    const float z = s->normal_ramp[i][2] * depth;
    const float scale = gw_inverse_root(x * x + y * y + z * z + 1e-30F);
    s->normal[0][i] = x * scale;
    s->normal[1][i] = y * scale;
    s->normal[2][i] = z * scale;
    s->distance[i] = depth;
    s->facing[i] = -dot(s->ray, i, x, y, z) * scale;
    const float roughness = GW_MAX(s->colour[i][3], 0.15F);
    s->alpha[i] = roughness * roughness;
    s->sunlit[i] = 1;
    /* Polished metal mirrors a sky that is brighter above than below. */
    const float *const up = (const float *)&lighting->up;
    const float rise =
        dot(s->ray, i, up[0], up[1], up[2]) + 2 * s->facing[i] * dot(s->normal, i, up[0], up[1], up[2]);
    const float mirrored = 0.7F * rise * (1 - s->alpha[i]);
    const float *const ambient = (const float *)&lighting->ambient;
    light_evenly(s, i, 0, ambient[0], mirrored);
    light_evenly(s, i, 1, ambient[1], mirrored);
    light_evenly(s, i, 2, ambient[2], mirrored);
}

static void reflect(surfaces *s, size_t i, int k, float light, float gloss, float rim) {
    s->out[k][i] += light * (s->diffuse[k][i] + gloss * (s->specular[k][i] + (1 - s->specular[k][i]) * rim));
}

/* Lambert's law, and a highlight with the GGX distribution, Hammon's form of Smith's shadowing and Schlick's
   Fresnel term. (x, y, z) is the unit way to the light. */
static void shine(surfaces *s, size_t i, float x, float y, float z, const float *colour, float amount) {
    const float slant = gw_float_within(dot(s->normal, i, x, y, z), 0, 1);
    const float turn = gw_float_within(1 - dot(s->ray, i, x, y, z), 1e-6F, 2);
    const float half = gw_inverse_root(2 * turn);
    const float aim = gw_float_within((slant + s->facing[i]) * half, 0, 1);
    const float alpha = s->alpha[i];
    const float spread = aim * aim * (alpha * alpha - 1) + 1;
    const float facing = fabsf(s->facing[i]) + 1e-4F;
    const float both = 2 * slant * facing;
    const float gloss = 0.5F * alpha * alpha / (spread * spread * (both + (slant + facing - both) * alpha));
    const float edge = 1 - turn * half;
    const float rim = edge * edge * edge * (edge * edge);
    reflect(s, i, 0, colour[0] * (slant * amount), gloss, rim);
    reflect(s, i, 1, colour[1] * (slant * amount), gloss, rim);
    reflect(s, i, 2, colour[2] * (slant * amount), gloss, rim);
}

static void shine_lamp(surfaces *s, size_t i, const float *place, const float *colour) {
    const float distance = GW_MIN(s->distance[i], 1e15F);
    const float x = place[0] - s->ray[0][i] * distance;
    const float y = place[1] - s->ray[1][i] * distance;
    const float z = place[2] - s->ray[2][i] * distance;
    const float scale = gw_inverse_root(x * x + y * y + z * z + 1e-12F);
    shine(s, i, x * scale, y * scale, z * scale, colour, scale * scale);
}

static bool find_shadows(surfaces *s, gw_shadows *shadows, const gw_pane *pane, const gw_fragments *fragments,
                         const float *to_sun, gw_error *error) {
    const size_t count = fragments->count;
    row slant;
    gw_receivers receivers; /* too large to zero */
    receivers.count = count;
    receivers.ray = s->ray;
    receivers.distance = s->distance;
    receivers.slant = slant;
    GW_EACH_IN_RUNS(i, count, slant[i] = dot(s->normal, i, to_sun[0], to_sun[1], to_sun[2]));
    for (size_t i = 0; i < gw_whole_runs(count); i++)
        memcpy(receivers.face[i], &pane->facets.items[fragments->facets[i]].face, sizeof(gw_float4));
    return gw_find_sunlight(shadows, &receivers, s->sunlit, error);
}

/* 2 to the power of minus `count`, to a part in 10,000. */
static float halvings(float count) {
    const float within = gw_float_within(count, 0, 40);
    const float whole = within - 0.5F + 0x1.8p23F; /* the sum rounds it, and leaves it in the low bits */
    const float part = within - (whole - 0x1.8p23F);
    return gw_float_from_bits((127 - (gw_float_bits(whole) & 63)) << 23) *
           (1 - part * (0.69152F - part * (0.23106F - part * 0.03954F)));
}

static void fog_over(surfaces *s, size_t i, const float *fog, float clear) {
    s->out[0][i] = fog[0] + (s->out[0][i] - fog[0]) * clear;
    s->out[1][i] = fog[1] + (s->out[1][i] - fog[1]) * clear;
    s->out[2][i] = fog[2] + (s->out[2][i] - fog[2]) * clear;
}

static void add_fog(surfaces *s, size_t i, const gw_lighting *lighting, uint32_t facet) {
    const float *const up = (const float *)&lighting->up;
    const float sky = FOG_LAYER / GW_MAX(dot(s->ray, i, up[0], up[1], up[2]), 1e-3F);
    const float surface = (s->distance[i] - lighting->fog_start) * lighting->fog_rate;
    fog_over(s, i, (const float *)&lighting->fog, halvings(facet ? surface : sky));
}

static void tint_sky(surfaces *s, size_t i, int k, const gw_lighting *lighting, float above, float below,
                     float sun, uint32_t facet) {
    const float horizon = ((const float *)&lighting->horizon)[k];
    const float sky = horizon + (((const float *)&lighting->zenith)[k] - horizon) * above +
                      (((const float *)&lighting->below)[k] - horizon) * below +
                      ((const float *)&lighting->halo)[k] * sun;
    const float surface = s->out[k][i];
    s->out[k][i] = facet ? surface : sky;
}

static void add_sky(surfaces *s, size_t i, const gw_lighting *lighting, float sharpness, uint32_t facet) {
    const float *const up = (const float *)&lighting->up;
    const float *const to_sun = (const float *)&lighting->to_sun;
    const float height = dot(s->ray, i, up[0], up[1], up[2]);
    const float low = (1 - fabsf(height)) * (1 - fabsf(height));
    const float away = 1 - low * low;
    const float above = height > 0 ? away : 0;
    const float x = s->ray[0][i] - to_sun[0];
    const float y = s->ray[1][i] - to_sun[1];
    const float z = s->ray[2][i] - to_sun[2];
    const float off = x * x + y * y + z * z;
    const float disc = gw_float_within(0.5F + (SUN_RADIUS * SUN_RADIUS - off) * sharpness, 0, 1);
    const float halo = (0.9F + 60 * off) / ((1 + 400 * off) * (1 + 8 * off));
    const float sun = (12 * disc + halo) * gw_float_within(1 + 60 * height, 0, 1);
    tint_sky(s, i, 0, lighting, above, away - above, sun, facet);
    tint_sky(s, i, 1, lighting, above, away - above, sun, facet);
    tint_sky(s, i, 2, lighting, above, away - above, sun, facet);
}

static bool light_surfaces(surfaces *s, const gw_lighting *lighting, gw_shadows *shadows, const gw_pane *pane,
                           const gw_fragments *fragments, gw_error *error) {
    const size_t count = fragments->count;
    fetch(s, pane, fragments);
    GW_EACH_IN_RUNS(i, count, prepare(s, i, lighting));
    for (size_t k = 0; k < lighting->lights.count; k++) {
        const gw_light *const light = &lighting->lights.items[k];
        const float place[] = {light->place[0], light->place[1], light->place[2]};
        const float colour[] = {light->colour[0], light->colour[1], light->colour[2]};
        if (k == 0 && shadows && !find_shadows(s, shadows, pane, fragments, place, error))
            return false;
        if (light->place[3] > 0) {
            GW_EACH_IN_RUNS(i, count, shine_lamp(s, i, place, colour));
        } else {
            const float least = k ? 1 : 0;
            GW_EACH_IN_RUNS(i, count,
                            shine(s, i, place[0], place[1], place[2], colour, GW_MAX(s->sunlit[i], least)));
        }
    }
    return true;
}

GW_FOR_RUNS bool gw_shade(const gw_lighting *lighting, gw_shadows *shadows, const gw_pane *pane,
                          gw_fragments *fragments, gw_error *error) {
    const size_t count = fragments->count;
    for (size_t i = count; i % GW_RUN; i++)
        fragments->facets[i] = 0;
    const gw_lighting copy = *lighting; /* which no store can change */
    const float step = (float)(1 / pane->scale);
    const float left = (float)pane->left;
    const float top = (float)pane->top;
    surfaces s;
    int32_t has_surface[GW_RUN] = {0};
    int32_t has_sky[GW_RUN] = {0};
    GW_EACH_IN_RUNS(i, count, look(&s, i, (fragments->x[i] + left) * step, (fragments->y[i] + top) * step));
    GW_EACH_IN_RUNS(i, count, has_surface[lane] |= fragments->facets[i] != 0;
                    has_sky[lane] |= fragments->facets[i] == 0);
    if (!gw_any_in_run(has_surface)) {
        GW_EACH_IN_RUNS(i, count, s.out[0][i] = s.out[1][i] = s.out[2][i] = s.distance[i] = 0);
    } else if (!light_surfaces(&s, &copy, shadows, pane, fragments, error)) {
        return false;
    }
    const float sharpness = (float)pane->scale / (4 * SUN_RADIUS);
    if (gw_any_in_run(has_sky))
        GW_EACH_IN_RUNS(i, count, add_sky(&s, i, &copy, sharpness, fragments->facets[i]));
    if (copy.fog_rate > 0)
        GW_EACH_IN_RUNS(i, count, add_fog(&s, i, &copy, fragments->facets[i]));
    for (int k = 0; k < 3; k++)
        GW_EACH_IN_RUNS(i, count, fragments->colour[k][i] = gw_float_within(s.out[k][i], 0, BRIGHTEST));
    return true;
}
