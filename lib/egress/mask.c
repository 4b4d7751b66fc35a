#include "egress/mask.h"

#include <string.h>

gw_xy gw_nearest_on(gw_xy a, gw_xy b, gw_xy point) {
    const gw_xy along = gw_between(a, b);
    const double square = gw_xy_dot(along, along);
    const double reached = gw_xy_dot(gw_between(a, point), along);
    if (reached <= 0)
        return a;
    return reached >= square ? b
                             : (gw_xy){a.x + along.x * reached / square, a.y + along.y * reached / square};
}

bool gw_mask_holds(const gw_bitmap *mask, gw_xy point) {
    return point.x >= 0 && point.y >= 0 && point.x <= mask->width && point.y <= mask->height &&
           gw_mask_has(mask, GW_MIN((int)point.x, mask->width - 1), GW_MIN((int)point.y, mask->height - 1));
}

bool gw_mask_create_empty(gw_bitmap *mask, int width, int height, gw_error *error) {
    if (!gw_bitmap_create_padded(mask, width, height, error))
        return false;
    memset(mask->words, 0xff, gw_bitmap_words(mask) * sizeof *mask->words);
    return true;
}

bool gw_mask_resize(gw_bitmap *resized, const gw_bitmap *mask, int margin, bool is_in_set, gw_error *error) {
    if (!gw_mask_create_empty(resized, mask->width + 2 * margin, mask->height + 2 * margin, error))
        return false;
    if (is_in_set)
        gw_mask_invert(resized);
    for (int y = 0; y < mask->height; y++) {
        gw_bitmap_fill(resized, margin, margin + mask->width, y + margin, true);
        for (gw_cell_run run = {0}; gw_next_run(mask, y, &run);)
            gw_bitmap_fill(resized, run.first + margin, run.end + margin, y + margin, false);
    }
    return true;
}

void gw_mask_add_box(gw_bitmap *mask, gw_cell_box box) {
    for (int y = GW_MAX(box.y0, 0); y < GW_MIN(box.y1, mask->height); y++)
        gw_bitmap_fill(mask, box.x0, box.x1, y, false);
}

void gw_mask_invert(gw_bitmap *mask) {
    gw_stencil_invert(mask);
    gw_bitmap_close_frame(mask);
}

void gw_mask_subtract(gw_bitmap *mask, const gw_bitmap *other) {
    for (size_t i = 0, count = gw_bitmap_words(mask); i < count; i++)
        mask->words[i] |= ~other->words[i];
    gw_bitmap_close_frame(mask);
}

enum { SIDEWAYS = 1, UP_AND_DOWN = 2 };

/* The frame lets the rows be read as one line of words. True if the set grew. */
static inline bool step(gw_bitmap *to, const gw_bitmap *from, const gw_bitmap *within, int ways) {
    const uint64_t *restrict const old = from->words;
    const uint64_t *restrict const bounds = within->words;
    uint64_t *restrict const words = to->words;
    const size_t stride = from->stride;
    uint64_t changes = 0;
    for (size_t i = stride, end = gw_bitmap_words(from) - stride; i < end; i++) {
        const uint64_t beside = (old[i] << 1 | old[i - 1] >> 63) & (old[i] >> 1 | old[i + 1] << 63);
        const uint64_t unreached = (ways & SIDEWAYS ? beside : UINT64_MAX) &
                                   (ways & UP_AND_DOWN ? old[i - stride] & old[i + stride] : UINT64_MAX);
        words[i] = old[i] & (unreached | bounds[i]);
        changes |= words[i] ^ old[i];
    }
    return changes != 0;
}

bool gw_mask_spread(gw_bitmap *mask, const gw_bitmap *within, int steps, gw_error *error) {
    GW_DEFER(gw_bitmap_free) gw_bitmap spare = {0};
    if (!gw_bitmap_copy(&spare, mask, error))
        return false;
    /* Two crosses and a square make three steps. */
    for (int done = 0; done < steps && step(&spare, mask, within, SIDEWAYS | UP_AND_DOWN); done += 3) {
        (void)step(mask, &spare, within, SIDEWAYS | UP_AND_DOWN);
        (void)step(&spare, mask, within, SIDEWAYS);
        (void)step(mask, &spare, within, UP_AND_DOWN);
    }
    return true;
}

bool gw_mask_rim(gw_bitmap *rim, const gw_bitmap *mask, const gw_bitmap *within, gw_error *error) {
    if (!gw_mask_create_empty(rim, mask->width, mask->height, error))
        return false;
    (void)step(rim, mask, within, SIDEWAYS | UP_AND_DOWN);
    gw_mask_subtract(rim, mask);
    return true;
}

bool gw_parts_find(gw_parts *parts, const gw_bitmap *mask, gw_error *error) {
    if (!gw_space_build(&parts->space, mask, error) ||
        !GW_NEW(parts->sizes, parts->space.slabs.count, error) ||
        !GW_NEW(parts->scores, parts->space.slabs.count, error))
        return false;
    for (size_t i = 0; i < parts->space.slabs.count; i++) {
        const gw_slab *const slab = &parts->space.slabs.items[i];
        parts->sizes[slab->area] +=
            (double)(slab->right - slab->left) * (slab->edge[GW_DOWN] - slab->edge[GW_UP]);
    }
    return true;
}

void gw_parts_free(gw_parts *parts) {
    gw_space_free(&parts->space);
    free(parts->sizes);
    free(parts->scores);
    *parts = (gw_parts){0};
}

void gw_parts_score_overlap(gw_parts *parts, const gw_bitmap *other) {
    for (size_t i = 0; i < parts->space.slabs.count; i++) {
        const gw_slab *const slab = &parts->space.slabs.items[i];
        for (int y = slab->edge[GW_UP]; y < slab->edge[GW_DOWN]; y++)
            for (gw_cell_run run = {0, slab->left};
                 run.end < slab->right && gw_next_run(other, y, &run) && run.first < slab->right;)
                parts->scores[slab->area] += GW_MIN(run.end, slab->right) - run.first;
    }
}

void gw_parts_remove(const gw_parts *parts, bool is_positive, gw_bitmap *mask) {
    for (size_t i = 0; i < parts->space.slabs.count; i++) {
        const gw_slab *const slab = &parts->space.slabs.items[i];
        if ((parts->scores[slab->area] > 0) == is_positive)
            for (int y = slab->edge[GW_UP]; y < slab->edge[GW_DOWN]; y++)
                gw_bitmap_fill(mask, slab->left, slab->right, y, true);
    }
}

bool gw_mask_keep_touching(gw_bitmap *mask, const gw_bitmap *other, gw_error *error) {
    GW_DEFER(gw_parts_free) gw_parts parts = {0};
    if (!gw_parts_find(&parts, mask, error))
        return false;
    gw_parts_score_overlap(&parts, other);
    gw_parts_remove(&parts, false, mask);
    return true;
}
