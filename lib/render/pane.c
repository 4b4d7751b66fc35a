#include "render/pane.h"

#include "base/sort.h"

/* Direct3D's standard pattern, in which no two share a row or a column. */
static const int32_t PATTERN[GW_MOST_SAMPLES][2] = {{9, 5},  {7, 11}, {13, 9},  {5, 3},
                                                    {3, 13}, {1, 7},  {11, 15}, {15, 1}};

static size_t cell_count(const gw_pane *pane) {
    return (size_t)pane->samples * GW_PANE * GW_PANE / GW_RUN;
}

bool gw_pane_init(gw_pane *pane, int samples, bool has_facets, gw_error *error) {
    *pane = (gw_pane){.samples = samples, .cell_shift = {samples > 1 ? 1 : 2, samples > 1 ? 0 : 2}};
    for (int i = 0; i < GW_RUN; i++) {
        const int32_t *const spot = PATTERN[i % GW_MOST_SAMPLES];
        pane->offsets[0][i] = samples > 1 ? i / GW_MOST_SAMPLES * 16 + spot[0] : i % 4 * 16 + 8;
        pane->offsets[1][i] = samples > 1 ? spot[1] : i / 4 * 16 + 8;
    }
    return GW_NEW_TABLE(pane->nearness, cell_count(pane), error) &&
           (!has_facets || GW_NEW_TABLE(pane->nearest, cell_count(pane), error));
}

void gw_pane_free(gw_pane *pane) {
    free(pane->nearness);
    free(pane->nearest);
    free(pane->facets.items);
    free(pane->veils.items);
    free(pane->visits.items);
    free(pane->order.items);
    *pane = (gw_pane){0};
}

GW_FOR_RUNS static void clear(gw_pane *pane) {
    float *const nearness = (float *)pane->nearness;
    const size_t count = cell_count(pane) * GW_RUN;
    GW_EACH_IN_RUNS(i, count, nearness[i] = GW_NOTHING_NEAR);
    if (pane->nearest)
        memset(pane->nearest, 0, count * sizeof(uint32_t));
}

static bool find_clusters(gw_pane *pane, gw_actor actor, const gw_outline *bounds, gw_error *error) {
    const double scale = pane->scale * (pane->stage->is_parallel ? 1 : actor.outline.nearness);
    while (actor.model->coarser && actor.radius * scale <= actor.model->small_radius)
        actor.model = actor.model->coarser;
    const gw_cluster *const clusters = actor.model->clusters.items;
    if (!clusters->halves)
        return GW_PUSH(pane->visits, error, (gw_pane_visit){actor, clusters});
    const gw_affine map = gw_stage_map(pane->stage, &actor);
    uint32_t waiting[GW_MODEL_DEPTH + 1] = {clusters->halves, clusters->halves + 1};
    for (size_t count = 2; count;) {
        const gw_cluster *const next = &clusters[waiting[--count]];
        actor.outline = gw_stage_outline(pane->stage, &map, next);
        if (!gw_outlines_meet(&actor.outline, bounds))
            continue;
        if (next->halves) {
            waiting[count++] = next->halves;
            waiting[count++] = next->halves + 1;
        } else if (!GW_PUSH(pane->visits, error, (gw_pane_visit){actor, next})) {
            return false;
        }
    }
    return true;
}

/* Nearest first, so that what is hidden is found to be so before it is drawn. */
static bool sort_visits(gw_pane *pane, gw_error *error) {
    const size_t count = pane->visits.count;
    if (!GW_RESERVE(pane->order, 2 * count + 1, error))
        return false;
    for (uint32_t i = 0; i < count; i++)
        pane->order.items[i] = gw_keyed(~gw_float_rank(pane->visits.items[i].actor.outline.nearness), i);
    gw_sort_keyed(pane->order.items, pane->order.items + count, count);
    return true;
}

bool gw_pane_start(gw_pane *pane, const gw_stage *stage, double scale, double left, double top,
                   gw_error *error) {
    static const gw_finish SKY = {0};
    pane->stage = stage;
    pane->scale = scale;
    pane->left = left;
    pane->top = top;
    pane->facets.count = pane->veils.count = pane->visits.count = 0;
    pane->has_paint = false;
    clear(pane);
    const gw_outline bounds = {(float)(left / scale), (float)((left + GW_PANE) / scale), (float)(top / scale),
                               (float)((top + GW_PANE) / scale), 0};
    for (uint32_t first = 0; first < stage->actors.count; first += GW_TROUPE) {
        if (!gw_outlines_meet(&stage->troupes.items[first / GW_TROUPE], &bounds))
            continue;
        for (uint32_t i = first; i < GW_MIN(first + GW_TROUPE, stage->actors.count); i++) {
            const gw_actor *const actor = &stage->actors.items[(uint32_t)stage->order.items[i]];
            if (gw_outlines_meet(&actor->outline, &bounds) && !find_clusters(pane, *actor, &bounds, error))
                return false;
        }
    }
    return GW_PUSH(pane->facets, error, (gw_facet){.finish = &SKY}) && sort_visits(pane, error);
}

static int cell_of(const gw_pane *pane, float place, int axis, double margin) {
    const double pixel = place * pane->scale - (axis ? pane->top : pane->left) + margin;
    return (int)gw_double_within(pixel, 0, GW_PANE - 1) >> pane->cell_shift[axis];
}

GW_FOR_RUNS static bool may_show(const gw_pane *pane, const gw_outline *outline) {
    const int first = cell_of(pane, outline->left, 0, -0.01);
    const int last = cell_of(pane, outline->right, 0, 0.01);
    const int last_row = cell_of(pane, outline->bottom, 1, 0.01);
    const float nearness = outline->nearness;
    for (int row = cell_of(pane, outline->top, 1, -0.01); row <= last_row; row++) {
        const float *const cells = pane->nearness[row * (GW_PANE >> pane->cell_shift[0]) + first];
        int32_t farther[GW_RUN] = {0};
        GW_EACH_IN_RUNS(i, (size_t)(last + 1 - first) * GW_RUN, farther[lane] |= -(cells[i] <= nearness));
        if (gw_any_in_run(farther))
            return true;
    }
    return false;
}

bool gw_pane_draw(gw_pane *pane, gw_draw_pass pass, gw_error *error) {
    for (size_t i = 0; i < pane->visits.count; i++) {
        const gw_pane_visit *const visit = &pane->visits.items[(uint32_t)pane->order.items[i]];
        if (visit->actor.pass != pass)
            continue;
        if (i + 1 < pane->visits.count) {
            const gw_affine *const next = pane->visits.items[(uint32_t)pane->order.items[i + 1]].actor.map;
            __builtin_prefetch(&next->linear);
            __builtin_prefetch(&next->shift);
        }
        if (may_show(pane, &visit->actor.outline) &&
            !gw_pane_draw_cluster(pane, &visit->actor, visit->cluster, error))
            return false;
    }
    return true;
}

void gw_pane_read_row(const gw_pane *pane, size_t y, float *nearness) {
    const float *const row = (const float *)pane->nearness + gw_pane_sample(pane, 0, y);
    if (pane->samples > 1)
        for (size_t x = 0; x < GW_PANE; x++)
            nearness[x] = row[x * GW_MOST_SAMPLES];
    else
        for (size_t x = 0; x < GW_PANE; x += 4)
            memcpy(nearness + x, row + 4 * x, 4 * sizeof *row);
}
