/* A scene's lights, and the sky that goes with them. */
#include "render/lighting.h"

static double strength(gw_vec3 colour) {
    return fmax(fmax(colour.x, colour.y), colour.z);
}

static gw_vec3 light_of(const gw_scene_node *node) {
    return gw_vec3_scale(gw_linear_tint(node->colour), node->intensity);
}

static gw_vec3 way_to_sun(const gw_affine *map) {
    return gw_vec3_unit(gw_vec3_scale(map->linear.x, -1));
}

static bool has_node(const gw_scene *scene, gw_node_kind kind) {
    for (size_t i = 0; i < scene->nodes.count; i++)
        if (scene->nodes.items[i].kind == kind)
            return true;
    return false;
}

static bool has_lights(const gw_scene *scene) {
    return has_node(scene, GW_SUN) || has_node(scene, GW_SKY) || has_node(scene, GW_LAMP);
}

/* A light of size 0 is hidden, like any node. */
static bool shines(const gw_shot *shot, size_t node, gw_node_kind kind) {
    return shot->scene->nodes.items[node].kind == kind && gw_vec3_length(shot->maps[node].linear.x) > 0;
}

static uint32_t brightest_sun(const gw_shot *shot) {
    uint32_t found = GW_UNSET;
    double best = 0;
    for (uint32_t i = 0; i < shot->scene->nodes.count; i++)
        if (shines(shot, i, GW_SUN) && strength(light_of(&shot->scene->nodes.items[i])) > best) {
            best = strength(light_of(&shot->scene->nodes.items[i]));
            found = i;
        }
    return found;
}

void gw_find_sun(gw_shot *shot) {
    const gw_scene *const scene = shot->scene;
    const uint32_t sun = brightest_sun(shot);
    shot->to_sun =
        sun == GW_UNSET ? gw_vec3_unit((gw_vec3){-0.3, -0.55, 0.78}) : way_to_sun(&shot->maps[sun]);
    shot->sun_colour = has_lights(scene) ? (gw_vec3){0, 0, 0} : (gw_vec3){0.8, 0.76, 0.68};
    if (sun != GW_UNSET)
        shot->sun_colour = light_of(&scene->nodes.items[sun]);
    /* Daylight comes with a sky, unless the scene gives its own. */
    const double daylight = has_node(scene, GW_SKY) ? 0 : fmin(strength(shot->sun_colour), 1);
    shot->sky_colour = gw_vec3_scale((gw_vec3){0.24, 0.27, 0.32}, daylight);
    for (size_t i = 0; i < scene->nodes.count; i++)
        if (shines(shot, i, GW_SKY))
            shot->sky_colour = gw_vec3_add(shot->sky_colour, light_of(&scene->nodes.items[i]));
}

static gw_vec3 hue_of(gw_vec3 colour) {
    return strength(colour) > 0 ? gw_vec3_scale(colour, 1 / strength(colour)) : (gw_vec3){1, 1, 1};
}

/* Blue by day, as dim as the scene's light is, and of the sun's colour near the horizon when that is low. */
static void colour_sky(gw_lighting *lighting, const gw_shot *shot) {
    const double sun = fmin(strength(shot->sun_colour), 1);
    const double day = gw_double_within(2 * strength(shot->sky_colour) + 0.6 * sun, 0.01, 1);
    const double dawn =
        gw_double_within((0.4 - gw_vec3_dot(shot->to_sun, shot->sky_axes.z)) / 0.3, 0, 1) * fmin(4 * sun, 1);
    const gw_vec3 tint = gw_vec3_scale(gw_vec3_lerp((gw_vec3){1, 1, 1}, hue_of(shot->sky_colour), 0.3), day);
    const gw_vec3 glow = gw_vec3_times(hue_of(shot->sun_colour), (gw_vec3){0.95, 0.8, 0.7});
    const gw_vec3 zenith = gw_vec3_lerp((gw_vec3){0.2, 0.38, 0.76}, (gw_vec3){0.12, 0.2, 0.44}, dawn);
    const gw_vec3 horizon =
        gw_vec3_lerp(gw_vec3_times((gw_vec3){0.76, 0.83, 0.91}, tint), gw_vec3_scale(glow, day), 0.85 * dawn);
    lighting->zenith = gw_float4_of(gw_vec3_times(zenith, tint), 0);
    lighting->horizon = gw_float4_of(horizon, 0);
    lighting->below =
        gw_float4_of(gw_vec3_lerp(horizon, gw_vec3_scale((gw_vec3){0.5, 0.52, 0.55}, day), 0.8), 0);
    lighting->halo = gw_float4_of(gw_vec3_scale(hue_of(shot->sun_colour), sun), 0);
}

static bool add_light(gw_lighting *lighting, const gw_stage *stage, gw_vec3 place, bool is_lamp,
                      gw_vec3 colour, gw_error *error) {
    return GW_PUSH(
        lighting->lights, error,
        (gw_light){gw_float4_of(gw_mat3_apply(stage->from_world, place), is_lamp), gw_float4_of(colour, 0)});
}

bool gw_lighting_set(gw_lighting *lighting, const gw_shot *shot, const gw_stage *stage, gw_error *error) {
    const gw_scene *const scene = shot->scene;
    const gw_staging *const staging = &scene->staging;
    lighting->lights.count = 0;
    lighting->has_sun = strength(shot->sun_colour) > 0;
    lighting->ambient = gw_float4_of(shot->sky_colour, 0);
    lighting->up = gw_float4_of(gw_mat3_apply(stage->from_world, shot->sky_axes.z), 0);
    lighting->to_sun = gw_float4_of(gw_mat3_apply(stage->from_world, shot->to_sun), 0);
    lighting->fog = gw_float4_of(gw_linear_tint(staging->fog.colour), 0);
    lighting->fog_start = (float)staging->fog.start;
    lighting->fog_rate = staging->is_on[GW_EFFECT_FOG] ? (float)(1 / fmax(staging->fog.distance, 1e-9)) : 0;
    colour_sky(lighting, shot);
    bool ok = !lighting->has_sun || add_light(lighting, stage, shot->to_sun, false, shot->sun_colour, error);
    if (!has_lights(scene)) { /* a fill from beside the camera gives shape to what is in the shade */
        const gw_vec3 beside = gw_vec3_unit(gw_mat3_apply(shot->view.axes, (gw_vec3){-1, -0.5, 0.2}));
        return ok && add_light(lighting, stage, beside, false, (gw_vec3){0.16, 0.16, 0.16}, error);
    }
    const uint32_t first = brightest_sun(shot);
    for (uint32_t i = 0; ok && i < scene->nodes.count; i++) {
        const bool is_lamp = shines(shot, i, GW_LAMP);
        if (is_lamp || (shines(shot, i, GW_SUN) && i != first))
            ok = add_light(lighting, stage,
                           is_lamp ? gw_vec3_sub(shot->maps[i].shift, stage->eye)
                                   : gw_mat3_apply(shot->sky_axes, way_to_sun(&shot->maps[i])),
                           is_lamp, light_of(&scene->nodes.items[i]), error);
    }
    return ok;
}
