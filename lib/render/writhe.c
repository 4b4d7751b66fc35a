/* Vertex noise in texture space. A patch is a unit square of texture coordinates, taken as -1 to 1 each way.
   Its middle moves most and its rim not at all, so it never tears from its neighbours. */
#include "render/effectparts.h"

/* Smooth, and from -1 to 1 on each axis. */
static gw_vec3 value_noise(uint64_t key, gw_vec3 at) {
    const gw_vec3 part = {gw_ease(at.x - floor(at.x)), gw_ease(at.y - floor(at.y)),
                          gw_ease(at.z - floor(at.z))};
    gw_vec3 sum = {0, 0, 0};
    for (int corner = 0; corner < 8; corner++) {
        const int x = corner & 1;
        const int y = corner >> 1 & 1;
        const int z = corner >> 2;
        const uint64_t bits = gw_effect_key(
            gw_effect_key(gw_effect_key(key, floor(at.x) + x), floor(at.y) + y), floor(at.z) + z);
        const double weight =
            (x ? part.x : 1 - part.x) * (y ? part.y : 1 - part.y) * (z ? part.z : 1 - part.z);
        const gw_vec3 value = {(int16_t)bits, (int16_t)(bits >> 16), (int16_t)(bits >> 32)};
        sum = gw_vec3_add(sum, gw_vec3_scale(value, weight / 32768));
    }
    return sum;
}

double gw_writhing_reach(const gw_scene *scene, uint32_t node) {
    const gw_scene_node *const instance = &scene->nodes.items[node];
    return instance->material == GW_UNSET ? 0 : scene->materials.items[instance->material].noise.amplitude;
}

/* Its texture coordinates. A mesh without any is one patch, as seen along its z axis. */
static gw_vec3 place_in_texture(const gw_effects *effects, const gw_scene *scene, uint32_t mesh,
                                const gw_vertex *vertex) {
    const gw_effect_ball ball = effects->balls[mesh];
    if (scene->meshes.items[mesh].has_uv || ball.radius == 0)
        return (gw_vec3){vertex->u, vertex->v, 0};
    return gw_vec3_add((gw_vec3){0.5, 0.5, 0},
                       gw_vec3_scale(gw_vec3_sub(vertex->at, ball.centre), 0.5 / ball.radius));
}

gw_vec3 gw_writhe(const gw_effects *effects, const gw_shot *shot, uint32_t node, const gw_vertex *vertex) {
    const gw_scene_node *const instance = &shot->scene->nodes.items[node];
    const gw_vec3 place = place_in_texture(effects, shot->scene, instance->mesh, vertex);
    const gw_material *const material = &shot->scene->materials.items[instance->material];
    const double amplitude = material->noise.amplitude;
    const gw_mat3 axes = shot->maps[node].linear;
    const gw_vec3 size = {gw_vec3_length(axes.x), gw_vec3_length(axes.y), gw_vec3_length(axes.z)};
    const double s = 2 * (place.x - floor(place.x)) - 1;
    const double t = 2 * (place.y - floor(place.y)) - 1;
    /* Patches of one mesh that share their coordinates fall out of step by where they are. */
    const double delay =
        gw_vec3_dot(gw_vec3_times(vertex->at, size), (gw_vec3){1, 1.3, 1.7}) / (30 * amplitude);
    const uint64_t key = gw_effect_key(gw_effect_key(gw_effect_key(effects->seed, node), place.x), place.y);
    const gw_vec3 noise =
        value_noise(key, (gw_vec3){s * material->noise.frequency / 2, t * material->noise.frequency / 2,
                                   2 * shot->time * material->noise.speed + delay});
    const double reach = amplitude * (1 - s * s) * (1 - t * t) / fmax(gw_vec3_length(noise), 1);
    const gw_vec3 per_metre = {size.x > 0 ? reach / size.x : 0, size.y > 0 ? reach / size.y : 0,
                               size.z > 0 ? reach / size.z : 0};
    return gw_vec3_add(vertex->at, gw_vec3_times(noise, per_metre));
}
