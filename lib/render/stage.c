#include "render/stage.h"

#include "base/sort.h"

#define HUGE_PLACE 1e30

void gw_stage_start(gw_stage *stage, gw_vec3 eye, gw_mat3 axes, bool is_parallel) {
    stage->eye = eye;
    stage->from_world =
        gw_mat3_transpose((gw_mat3){gw_vec3_scale(axes.y, -1), gw_vec3_scale(axes.z, -1), axes.x});
    stage->is_parallel = is_parallel;
    stage->actors.count = stage->troupes.count = 0;
}

void gw_stage_free(gw_stage *stage) {
    free(stage->actors.items);
    free(stage->order.items);
    free(stage->troupes.items);
    *stage = (gw_stage){0};
}

static gw_vec3 reach_along(gw_vec3 axis, double half) {
    return (gw_vec3){fabs(axis.x) * half, fabs(axis.y) * half, fabs(axis.z) * half};
}

static float narrowed(double value) {
    return (float)gw_double_within(value, -HUGE_PLACE, HUGE_PLACE);
}

gw_outline gw_stage_outline(const gw_stage *stage, const gw_affine *map, const gw_cluster *cluster) {
    const gw_vec3 half = gw_vec3_scale(gw_vec3_sub(cluster->high, cluster->low), 0.5);
    const gw_vec3 middle = gw_affine_apply(*map, gw_vec3_add(cluster->low, half));
    const gw_vec3 reach =
        gw_vec3_add(gw_vec3_add(reach_along(map->linear.x, half.x), reach_along(map->linear.y, half.y)),
                    reach_along(map->linear.z, half.z));
    const gw_vec3 low = gw_vec3_sub(middle, reach);
    const gw_vec3 high = gw_vec3_add(middle, reach);
    if (stage->is_parallel)
        return (gw_outline){narrowed(low.x), narrowed(high.x), narrowed(low.y), narrowed(high.y),
                            narrowed(-low.z)};
    if (high.z < GW_NEAREST_DEPTH)
        return (gw_outline){INFINITY, -INFINITY, INFINITY, -INFINITY, 0};
    const double near = 1 / GW_MAX(low.z, GW_NEAREST_DEPTH);
    const double far = 1 / high.z;
    return (gw_outline){narrowed(GW_MIN(low.x * near, low.x * far)),
                        narrowed(GW_MAX(high.x * near, high.x * far)),
                        narrowed(GW_MIN(low.y * near, low.y * far)),
                        narrowed(GW_MAX(high.y * near, high.y * far)), narrowed(near)};
}

static double squared(gw_vec3 v) {
    return gw_vec3_dot(v, v);
}

bool gw_stage_add(gw_stage *stage, gw_actor actor, gw_outline bounds, gw_error *error) {
    const gw_mat3 *const axes = &actor.map->linear;
    if (!actor.model->clusters.count ||
        (squared(axes->x) > 0) + (squared(axes->y) > 0) + (squared(axes->z) > 0) < 2)
        return true;
    const gw_affine map = gw_stage_map(stage, &actor);
    actor.radius = gw_model_radius(actor.model, axes);
    actor.outline = gw_stage_outline(stage, &map, actor.model->clusters.items);
    return !gw_outlines_meet(&actor.outline, &bounds) || GW_PUSH(stage->actors, error, actor);
}

/* Into strips from the top, and each strip from the left, so that troupes are about square. */
static void sort_actors(const gw_stage *stage) {
    const size_t count = stage->actors.count;
    uint64_t *const order = stage->order.items;
    for (uint32_t i = 0; i < count; i++)
        order[i] = gw_keyed(gw_float_rank(stage->actors.items[i].outline.top), i);
    gw_sort_keyed(order, order + count, count);
    for (size_t i = 0; i < count; i++)
        order[i] =
            gw_keyed(gw_float_rank(stage->actors.items[(uint32_t)order[i]].outline.left), (uint32_t)order[i]);
    const size_t strip = GW_TROUPE * (1 + (size_t)sqrt((double)count / GW_TROUPE));
    for (size_t first = 0; first < count; first += strip)
        gw_sort_keyed(order + first, order + count, GW_MIN(strip, count - first));
}

bool gw_stage_group(gw_stage *stage, gw_error *error) {
    if (!GW_RESERVE(stage->order, 2 * stage->actors.count + 1, error))
        return false;
    sort_actors(stage);
    for (size_t i = 0; i < stage->actors.count; i++) {
        const gw_outline outline = stage->actors.items[(uint32_t)stage->order.items[i]].outline;
        if (i % GW_TROUPE == 0 && !GW_PUSH(stage->troupes, error, outline))
            return false;
        gw_outline *const troupe = &stage->troupes.items[i / GW_TROUPE];
        *troupe = (gw_outline){GW_MIN(troupe->left, outline.left), GW_MAX(troupe->right, outline.right),
                               GW_MIN(troupe->top, outline.top), GW_MAX(troupe->bottom, outline.bottom), 0};
    }
    return true;
}
