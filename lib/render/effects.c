/* The effects' state, their order, and those that act before anything is drawn. */
#include "render/rainfall.h"

static gw_effect_ball ball_of_mesh(const gw_mesh *mesh) {
    gw_vec3 sum = {0, 0, 0};
    for (size_t i = 0; i < mesh->vertices.count; i++)
        sum = gw_vec3_add(sum, mesh->vertices.items[i].at);
    gw_effect_ball ball = {gw_vec3_scale(sum, 1 / (double)GW_MAX(mesh->vertices.count, 1)), 0};
    for (size_t i = 0; i < mesh->vertices.count; i++)
        ball.radius = fmax(ball.radius, gw_vec3_distance(mesh->vertices.items[i].at, ball.centre));
    return ball;
}

gw_effect_ball gw_ball_of_instance(const gw_effects *effects, const gw_shot *shot, uint32_t node) {
    const gw_effect_ball ball = effects->balls[shot->scene->nodes.items[node].mesh];
    const gw_mat3 axes = shot->maps[node].linear;
    /* No direction is stretched more than this, even under shear (Gershgorin's circles). */
    const double longest =
        fmax(fmax(gw_vec3_dot(axes.x, axes.x), gw_vec3_dot(axes.y, axes.y)), gw_vec3_dot(axes.z, axes.z));
    const double shear = fabs(gw_vec3_dot(axes.x, axes.y)) + fabs(gw_vec3_dot(axes.y, axes.z)) +
                         fabs(gw_vec3_dot(axes.z, axes.x));
    return (gw_effect_ball){gw_affine_apply(shot->maps[node], ball.centre),
                            ball.radius * sqrt(longest + shear)};
}

static uint32_t first_in_role(const gw_effects *effects, const gw_scene *scene, gw_node_role role) {
    for (uint32_t node = 0; node < scene->nodes.count; node++)
        if (effects->roles[node] == role)
            return node;
    return GW_UNSET;
}

/* The mean of the centres of the instances that hang from a node, in its own frame: a figure's origin is
   often at its feet. */
static bool find_centre(const gw_effects *effects, const gw_scene *scene, uint32_t root, gw_vec3 *centre,
                        gw_error *error) {
    GW_SCOPED gw_affine *maps = NULL;
    GW_SCOPED bool *is_part = NULL;
    if (root == GW_UNSET)
        return true;
    if (!GW_NEW(maps, scene->nodes.count, error) || !GW_NEW(is_part, scene->nodes.count, error) ||
        !gw_scene_pose(scene, 0, maps, error))
        return false;
    gw_vec3 sum = {0, 0, 0};
    double count = 0;
    for (uint32_t i = root; i < scene->nodes.count; i++) {
        const gw_scene_node *const node = &scene->nodes.items[i];
        is_part[i] = i == root || (node->parent != GW_UNSET && is_part[node->parent]);
        if (is_part[i] && node->kind == GW_INSTANCE) {
            sum = gw_vec3_add(sum, gw_affine_apply(maps[i], effects->balls[node->mesh].centre));
            count++;
        }
    }
    if (count > 0 && gw_mat3_determinant(maps[root].linear) != 0)
        *centre = gw_mat3_apply(gw_mat3_inverse(maps[root].linear),
                                gw_vec3_sub(gw_vec3_scale(sum, 1 / count), maps[root].shift));
    return true;
}

static bool study_scene(gw_effects *effects, const gw_scene *scene, gw_error *error) {
    if (!GW_NEW(effects->roles, scene->nodes.count, error) ||
        !GW_NEW(effects->balls, scene->meshes.count, error))
        return false;
    gw_scene_roles(scene, effects->roles);
    for (size_t i = 0; i < scene->meshes.count; i++)
        effects->balls[i] = ball_of_mesh(&scene->meshes.items[i]);
    effects->subject = first_in_role(effects, scene, GW_ROLE_PLAYER);
    if (effects->subject == GW_UNSET)
        effects->subject = first_in_role(effects, scene, GW_ROLE_TARGET);
    const bool is_named = scene->staging.is_on[GW_EFFECT_FOCUS] && scene->staging.focus.node != GW_UNSET;
    return find_centre(effects, scene, effects->subject, &effects->subject_centre, error) &&
           find_centre(effects, scene, is_named ? scene->staging.focus.node : effects->subject,
                       &effects->focus_centre, error);
}

static bool prepare_rain(gw_effects *effects, const gw_scene *scene, gw_error *error) {
    if (!GW_NEW(effects->boxes, scene->meshes.count, error))
        return false;
    effects->boxed_count = scene->meshes.count;
    for (size_t i = 0; i < scene->meshes.count; i++)
        if (!gw_box_mesh(&effects->boxes[i], &scene->meshes.items[i], error))
            return false;
    return gw_simulate_rain(&effects->rain, scene->staging.rain.wind, error);
}

bool gw_effects_new(gw_effects **effects, const gw_scene *scene, int width, int height, uint64_t seed,
                    gw_error *error) {
    if (!GW_NEW(*effects, 1, error))
        return false;
    gw_effects *const made = *effects;
    const bool *const is_on = scene->staging.is_on;
    made->seed = gw_hash(seed);
    if (is_on[GW_EFFECT_OCCLUSION] || is_on[GW_EFFECT_FOCUS] || is_on[GW_EFFECT_SHAFTS] ||
        is_on[GW_EFFECT_RAIN])
        for (int i = 0; i < GW_EFFECT_SHEETS; i++)
            if (!GW_NEW(made->sheets[i], (size_t)width * (size_t)height + 16, error))
                return false;
    bool needs_study = is_on[GW_EFFECT_FOCUS] || is_on[GW_EFFECT_FADE] || is_on[GW_EFFECT_RAIN];
    for (size_t i = 0; i < scene->materials.count; i++)
        needs_study |= scene->materials.items[i].noise.amplitude > 0;
    return (!needs_study || study_scene(made, scene, error)) &&
           (!is_on[GW_EFFECT_RAIN] || prepare_rain(made, scene, error));
}

void gw_effects_free(gw_effects **effects) {
    if (!*effects)
        return;
    for (int i = 0; i < GW_EFFECT_SHEETS; i++)
        free((*effects)->sheets[i]);
    for (size_t i = 0; i < (*effects)->boxed_count; i++)
        free((*effects)->boxes[i].items);
    free((*effects)->boxes);
    free((*effects)->roles);
    free((*effects)->balls);
    free(*effects);
    *effects = NULL;
}

/* The sky and the sun turn with the camera, so they hold still in the picture and the world seems to roll. */
void gw_rock_ship(gw_shot *shot) {
    const gw_staging *const staging = &shot->scene->staging;
    if (!staging->is_on[GW_EFFECT_SHIP] || staging->ship.period <= 0)
        return;
    const double phase = fmod(shot->time, staging->ship.period) / staging->ship.period;
    const double angle = staging->ship.roll * GW_DEGREE * gw_sin(2 * GW_PI * phase);
    const gw_mat3 roll = gw_mat3_of(gw_quat_about(shot->view.axes.x, angle), (gw_vec3){1, 1, 1});
    shot->view.axes = gw_mat3_mul(roll, shot->view.axes);
    shot->sky_axes = gw_mat3_mul(roll, shot->sky_axes);
    shot->to_sun = gw_mat3_apply(roll, shot->to_sun);
}

/* 1 where a ball touches a point, and 0 from `reach` away. */
static double closeness(gw_effect_ball ball, gw_vec3 point, double reach) {
    return gw_ease(1 - (gw_vec3_distance(ball.centre, point) - ball.radius) / reach);
}

double gw_foliage_opacity(const gw_effects *effects, const gw_shot *shot, uint32_t node) {
    const gw_staging *const staging = &shot->scene->staging;
    if (!staging->is_on[GW_EFFECT_FADE] || effects->roles[node] != GW_ROLE_FOLIAGE)
        return 1;
    const gw_effect_ball ball = gw_ball_of_instance(effects, shot, node);
    const gw_vec3 eye = shot->view.eye;
    double kept = 1 - closeness(ball, eye, staging->fade.near);
    if (effects->subject != GW_UNSET) {
        const gw_vec3 subject = gw_affine_apply(shot->maps[effects->subject], effects->subject_centre);
        const gw_vec3 on_sight = gw_vec3_lerp(eye, subject, gw_segment_nearest(eye, subject, ball.centre));
        /* What is behind the subject hides nothing of it. */
        const double lead =
            gw_vec3_dot(gw_vec3_sub(subject, ball.centre), gw_vec3_unit(gw_vec3_sub(subject, eye)));
        const double in_front = gw_ease(0.5 + lead / ball.radius);
        kept *= 1 - in_front * closeness(ball, on_sight, staging->fade.radius);
    }
    return 1 - (1 - kept) * (1 - staging->fade.opacity);
}

bool gw_apply_effects(gw_effects *effects, const gw_shot *shot, gw_error *error) {
    const bool *const is_on = shot->scene->staging.is_on;
    return (!is_on[GW_EFFECT_OCCLUSION] || gw_darken_corners(effects, shot, error)) &&
           (!is_on[GW_EFFECT_FOCUS] || gw_defocus(effects, shot, error)) &&
           (!is_on[GW_EFFECT_SHAFTS] || gw_add_shafts(effects, shot, error)) &&
           (!is_on[GW_EFFECT_RAIN] ||
            (gw_draw_rain(effects, shot, error) && gw_wet_lens(effects, shot, error)));
}
