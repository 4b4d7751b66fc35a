#include "render/resolve.h"

#include "base/sort.h"

#define UNSEEN (1.0F / 8192) /* of a pixel */

bool gw_resolve_start(gw_resolver *resolver, gw_error *error) {
    gw_pane *const pane = &resolver->pane;
    const size_t count = pane->veils.count;
    resolver->next_veil = 0;
    if (!GW_RESERVE(pane->order, 2 * count + 1, error))
        return false;
    uint64_t *const order = pane->order.items;
    for (uint32_t i = 0; i < count; i++)
        order[i] = gw_keyed(~gw_float_bits(pane->veils.items[i].nearness), i);
    gw_sort_keyed(order, order + count, count);
    for (size_t i = 0; i < count; i++)
        order[i] = gw_keyed(pane->veils.items[(uint32_t)order[i]].pixel, (uint32_t)order[i]);
    gw_sort_keyed(order, order + count, count);
    return true;
}

static bool shade(gw_resolver *r, gw_error *error) {
    return gw_shade(r->lighting, r->has_shadows ? &r->shadows : NULL, &r->pane, &r->fragments, error);
}

static bool flush(gw_resolver *r, gw_error *error) {
    if (!shade(r, error))
        return false;
    for (size_t i = 0; i < r->fragments.count; i++)
        for (int k = 0; k < 3; k++)
            r->colour[k][r->columns[i]] += r->weights[i] * r->fragments.colour[k][i];
    r->fragments.count = 0;
    return true;
}

/* A facet that covers only some samples is shaded at one of them, since the middle may lie off it. */
static bool add(gw_resolver *r, size_t x, size_t y, uint32_t facet, unsigned samples, float weight,
                gw_error *error) {
    const bool is_whole = samples == (1U << r->pane.samples) - 1;
    const int sample = __builtin_ctz(samples);
    const size_t i = r->fragments.count++;
    r->fragments.x[i] = (float)x + (is_whole ? 0.5F : (float)r->pane.offsets[0][sample] / 16);
    r->fragments.y[i] = (float)y + (is_whole ? 0.5F : (float)r->pane.offsets[1][sample] / 16);
    r->fragments.facets[i] = facet;
    r->weights[i] = weight;
    r->columns[i] = (uint8_t)x;
    return r->fragments.count < GW_BATCH || flush(r, error);
}

/* Takes a part of the light that still gets through at some samples, and gives how much that is. */
static float absorb(float *through, unsigned samples, float part) {
    float taken = 0;
    for (; samples; samples &= samples - 1) {
        float *const left = &through[__builtin_ctz(samples)];
        taken += *left * part;
        *left -= *left * part;
    }
    return taken;
}

static bool has_veil_before(const gw_resolver *r, size_t pixel) {
    return r->next_veil < r->pane.veils.count && r->pane.order.items[r->next_veil] >> 32 < pixel;
}

/* `through` is the light that veils leave at each sample, or NULL. */
static bool add_solids(gw_resolver *r, size_t x, size_t y, float *through, gw_error *error) {
    static const unsigned BITS[GW_MOST_SAMPLES] = {1, 2, 4, 8, 16, 32, 64, 128};
    const uint32_t *const facets = (const uint32_t *)r->pane.nearest + gw_pane_sample(&r->pane, x, y);
    if (r->pane.samples == 1)
        return add(r, x, y, *facets, 1, through ? *through : 1, error);
    for (unsigned left = (1U << GW_MOST_SAMPLES) - 1; left;) {
        const uint32_t facet = facets[__builtin_ctz(left)];
        unsigned samples = 0;
        for (int i = 0; i < GW_MOST_SAMPLES; i++)
            samples |= BITS[i] & -(unsigned)(facets[i] == facet);
        left &= ~samples;
        const float weight =
            through ? absorb(through, samples, 1) : (float)__builtin_popcount(samples) / GW_MOST_SAMPLES;
        if (!add(r, x, y, facet, samples, weight, error))
            return false;
    }
    return true;
}

static bool add_veiled(gw_resolver *r, size_t x, size_t y, gw_error *error) {
    const gw_pane *const pane = &r->pane;
    float through[GW_MOST_SAMPLES];
    for (int i = 0; i < GW_MOST_SAMPLES; i++)
        through[i] = 1 / (float)pane->samples;
    while (has_veil_before(r, y * GW_PANE + x + 1)) {
        const gw_veil *const veil = &pane->veils.items[(uint32_t)pane->order.items[r->next_veil++]];
        const float weight = absorb(through, veil->samples, veil->opacity);
        if (weight > UNSEEN && !add(r, x, y, veil->facet, veil->samples, weight, error))
            return false;
    }
    return add_solids(r, x, y, through, error);
}

/* Copies the facet of each pixel's first sample. True if all its samples agree, in every pixel. */
static bool is_plain_row(gw_resolver *r, size_t y) {
    const uint32_t *const facets = (const uint32_t *)r->pane.nearest + gw_pane_sample(&r->pane, 0, y);
    if (r->pane.samples == 1) {
        for (size_t x = 0; x < GW_PANE; x += 4)
            memcpy(r->fragments.facets + x, facets + 4 * x, 4 * sizeof *facets);
        return true;
    }
    for (size_t x = 0; x < GW_PANE; x++) {
        const uint32_t *const own = facets + x * GW_MOST_SAMPLES;
        uint32_t change = 0;
        for (int i = 0; i < GW_MOST_SAMPLES; i++)
            change |= own[i] ^ *own;
        if (change)
            return false;
        r->fragments.facets[x] = *own;
    }
    return true;
}

/* Such a row is a batch as it stands. */
static bool resolve_plain_row(gw_resolver *r, size_t y, gw_error *error) {
    const float middle = (float)y + 0.5F;
    GW_EACH_IN_RUNS(x, GW_PANE, r->fragments.x[x] = (float)(int32_t)x + 0.5F; r->fragments.y[x] = middle);
    r->fragments.count = GW_PANE;
    if (!shade(r, error))
        return false;
    memcpy(r->colour, r->fragments.colour, sizeof r->colour);
    return true;
}

GW_FOR_EACH_CPU bool gw_resolve_row(gw_resolver *resolver, size_t y, gw_error *error) {
    if (!has_veil_before(resolver, (y + 1) * GW_PANE) && is_plain_row(resolver, y))
        return resolve_plain_row(resolver, y, error);
    resolver->fragments.count = 0;
    memset(resolver->colour, 0, sizeof resolver->colour);
    for (size_t x = 0; x < GW_PANE; x++)
        if (has_veil_before(resolver, y * GW_PANE + x + 1) ? !add_veiled(resolver, x, y, error)
                                                           : !add_solids(resolver, x, y, NULL, error))
            return false;
    return flush(resolver, error);
}
