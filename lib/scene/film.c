#include "scene/film.h"

#include "base/extent.h"
#include "rigid/forces.h"
#include "scene/fit.h"

#include <stdio.h>
#include <string.h>

typedef enum { GROUND, FIXED, BOX, BALL, TYRE, WATER } look;

static const struct {
    const char *name;
    gw_tint colour;
} LOOKS[] = {[GROUND] = {"rigid ground", {0.47, 0.56, 0.4}}, [FIXED] = {"rigid fixed", {0.62, 0.62, 0.64}},
             [BOX] = {"rigid box", {0.85, 0.55, 0.25}},      [BALL] = {"rigid ball", {0.25, 0.48, 0.8}},
             [TYRE] = {"rigid tyre", {0.12, 0.12, 0.12}},    [WATER] = {"rigid water", {0.3, 0.52, 0.66}}};

/* Metres. */
static const double PLANE_SIZE = 100;

/* About 2 GB. How many a run needs shows only as it goes, since a body at rest adds none. */
enum { KEY_LIMIT = 20000000 };

void gw_film_free(gw_film *film) {
    free(film->tracks.items);
    free(film->ties.items);
}

static bool find_material(gw_scene *scene, look wanted, uint32_t *number, gw_error *error) {
    for (*number = 0; *number < scene->materials.count; ++*number)
        if (strcmp(scene->materials.items[*number].name, LOOKS[wanted].name) == 0)
            return true;
    gw_material material = gw_default_material();
    material.colour = LOOKS[wanted].colour;
    material.opacity = wanted == WATER ? 0.7 : 1;
    material.roughness = wanted == BALL ? 0.35 : material.roughness;
    return gw_scene_add_material(scene, LOOKS[wanted].name, material, number, error);
}

static bool find_solid(gw_scene *scene, const char *name, uint32_t *number, gw_error *error) {
    for (*number = 0; *number < scene->meshes.count; ++*number)
        if (strcmp(scene->meshes.items[*number].name, name) == 0)
            return true;
    return gw_scene_add_mesh(scene, name, number, error);
}

static bool add_terrain(gw_scene *scene, const gw_terrain *terrain, uint32_t *number, gw_error *error) {
    char name[32];
    (void)snprintf(name, sizeof name, "terrain %zu", scene->meshes.count + 1);
    if (!gw_scene_add_mesh(scene, name, number, error))
        return false;
    gw_mesh *const mesh = &scene->meshes.items[*number];
    for (uint32_t i = 0; i < terrain->columns * terrain->rows; i++) {
        const uint32_t column = i % terrain->columns;
        const uint32_t row = i / terrain->columns;
        const uint32_t below = i - terrain->columns;
        const gw_vec3 at = {column * terrain->spacing[0], row * terrain->spacing[1], terrain->heights[i]};
        if (!gw_mesh_add_vertex(mesh, at, error))
            return false;
        if (row && column &&
            (!gw_mesh_add_face(mesh, (uint32_t[]){below - 1, below, i}, 3, error) ||
             !gw_mesh_add_face(mesh, (uint32_t[]){below - 1, i, i - 1}, 3, error)))
            return false;
    }
    return true;
}

static gw_placement placement_of(const gw_body *body) {
    return (gw_placement){body->at, body->rotation,
                          body->shape == GW_TERRAIN_SHAPE ? (gw_vec3){1, 1, 1}
                          : body->shape == GW_PLANE_SHAPE ? (gw_vec3){PLANE_SIZE, PLANE_SIZE, 1}
                                                          : gw_vec3_scale(body->half, 2)};
}

/* Adds a node, and gives the track of its motion. It appears at `time`. */
static bool add_mover(gw_scene *scene, const char *name, gw_scene_node node, double time, uint32_t *track,
                      gw_error *error) {
    uint32_t number = 0;
    if (!gw_scene_add_node(scene, name, node, &number, error))
        return false;
    if (time > 0 &&
        (!gw_scene_add_track(scene, number, GW_CHANNEL_SIZE, true, track, error) ||
         !gw_track_add_key(&scene->tracks.items[*track], 0, (gw_placement){.rotation = GW_UNTURNED}, error) ||
         !gw_track_add_key(&scene->tracks.items[*track], time, node.placement, error)))
        return false;
    return gw_scene_add_track(scene, number, GW_CHANNEL_AT | GW_CHANNEL_ROTATION, false, track, error);
}

static bool add_body(gw_film *film, const gw_body *body, double time, gw_error *error) {
    static const char *const solids[] = {
        [GW_SPHERE_SHAPE] = "sphere", [GW_BOX_SHAPE] = "box", [GW_PLANE_SHAPE] = "plane"};
    const look solid_look = body->mass == 0 ? FIXED : body->shape == GW_BOX_SHAPE ? BOX : BALL;
    gw_scene_node node = gw_default_node(GW_INSTANCE);
    node.placement = placement_of(body);
    char numbered[32];
    (void)snprintf(numbered, sizeof numbered, "body %zu", film->tracks.count + 1);
    const char *const name = body->name ? body->name : numbered;
    uint32_t track = GW_UNSET;
    return find_material(film->scene, body->shape >= GW_PLANE_SHAPE ? GROUND : solid_look, &node.material,
                         error) &&
           (body->shape == GW_TERRAIN_SHAPE
                ? add_terrain(film->scene, &body->terrain, &node.mesh, error)
                : find_solid(film->scene, solids[body->shape], &node.mesh, error)) &&
           (body->mass > 0 ? add_mover(film->scene, name, node, time, &track, error)
                           : gw_scene_add_node(film->scene, name, node, NULL, error)) &&
           GW_PUSH(film->tracks, error, track);
}

bool gw_film_bodies(gw_film *film, const gw_world *world, gw_error *error) {
    const double entry = film->tracks.count ? world->time : 0;
    for (size_t i = 0; i < world->bodies.count; i++) {
        const gw_body *const body = &world->bodies.items[i];
        if (i == film->tracks.count && !add_body(film, body, entry, error))
            return false;
        if (film->tracks.items[i] != GW_UNSET &&
            !gw_track_add_key(&film->scene->tracks.items[film->tracks.items[i]], world->time,
                              placement_of(body), error))
            return false;
    }
    size_t keys = 0;
    for (size_t i = 0; i < film->scene->tracks.count; i++)
        keys += film->scene->tracks.items[i].keys.count;
    return keys <= KEY_LIMIT || GW_FAIL(error,
                                        "a scene holds %d places of moving bodies, and had them after %g s; "
                                        "run less with -d, or keep fewer frames with -i",
                                        KEY_LIMIT, world->time);
}

static gw_placement wheel_placement(const gw_body *body, const gw_vehicle *vehicle, const gw_wheel *wheel) {
    const gw_vec3 up = {0, 0, 1};
    const gw_vec3 hub = gw_vec3_along(wheel->foot, up, wheel->radius + wheel->travel);
    const gw_quat steered =
        gw_quat_mul(body->rotation, gw_quat_about(up, wheel->is_steered * vehicle->steer));
    const gw_quat rolled = gw_quat_mul(gw_quat_about((gw_vec3){0, 1, 0}, wheel->angle),
                                       gw_quat_about((gw_vec3){1, 0, 0}, GW_PI / 2));
    return (gw_placement){gw_vec3_add(body->at, gw_mat3_apply(body->axes, hub)), gw_quat_mul(steered, rolled),
                          gw_vec3_scale((gw_vec3){2, 2, 0.7}, wheel->radius)};
}

bool gw_film_wheels(gw_film *film, const gw_world *world, const gw_vehicle *vehicle, uint32_t *first_track,
                    gw_error *error) {
    gw_scene *const scene = film->scene;
    const bool is_new = *first_track == GW_UNSET;
    *first_track = is_new ? (uint32_t)scene->tracks.count : *first_track;
    for (int i = 0; i < vehicle->wheel_count; i++) {
        gw_scene_node node = gw_default_node(GW_INSTANCE);
        node.placement = wheel_placement(&world->bodies.items[vehicle->body], vehicle, &vehicle->wheels[i]);
        uint32_t track = *first_track + (uint32_t)i;
        char name[48];
        (void)snprintf(name, sizeof name, "wheel %d of body %u", i + 1, vehicle->body + 1);
        if (is_new && (!find_material(scene, TYRE, &node.material, error) ||
                       !find_solid(scene, "cylinder", &node.mesh, error) ||
                       !add_mover(scene, name, node, 0, &track, error)))
            return false;
        if (!gw_track_add_key(&scene->tracks.items[track], world->time, node.placement, error))
            return false;
    }
    return true;
}

/* A bar between the anchors; a pivot's, which coincide, shows the arm from the world to its body. */
static gw_placement tie_placement(const gw_world *world, const gw_joint *joint) {
    gw_vec3 ends[2];
    double width = INFINITY;
    for (int side = 0; side < 2; side++) {
        ends[side] = joint->anchors[side];
        if (joint->bodies[side] == GW_NO_BODY)
            continue;
        const gw_body *const body = &world->bodies.items[joint->bodies[side]];
        ends[side] = joint->kind == GW_ROD_JOINT
                         ? gw_vec3_add(body->at, gw_mat3_apply(body->axes, ends[side]))
                         : body->at;
        width =
            fmin(width, body->mass > 0 ? fmin(fmin(body->half.x, body->half.y), body->half.z) / 4 : width);
    }
    const gw_vec3 run = gw_vec3_sub(ends[1], ends[0]);
    width = joint->is_broken || isinf(width) ? 0 : width;
    return (gw_placement){
        gw_vec3_lerp(ends[0], ends[1], 0.5), gw_quat_facing(run), {gw_vec3_length(run), width, width}};
}

static bool film_tie(gw_film *film, const gw_world *world, const gw_joint *joint, size_t tie,
                     gw_error *error) {
    gw_scene *const scene = film->scene;
    gw_scene_node node = gw_default_node(GW_INSTANCE);
    node.placement = tie_placement(world, joint);
    if (tie == film->ties.count) {
        char name[48];
        uint32_t number = 0;
        (void)snprintf(name, sizeof name, "tie %zu of the world", tie + 1);
        if (!find_material(scene, TYRE, &node.material, error) ||
            !find_solid(scene, "box", &node.mesh, error) ||
            !gw_scene_add_node(scene, name, node, &number, error) || !GW_PUSH(film->ties, error, 0) ||
            !gw_scene_add_track(scene, number, GW_CHANNEL_AT | GW_CHANNEL_ROTATION | GW_CHANNEL_SIZE, false,
                                &film->ties.items[tie], error))
            return false;
    }
    return gw_track_add_key(&scene->tracks.items[film->ties.items[tie]], world->time, node.placement, error);
}

static bool add_water(gw_scene *scene, double level, gw_error *error) {
    gw_scene_node node = gw_default_node(GW_INSTANCE);
    node.placement.at.z = level;
    return find_material(scene, WATER, &node.material, error) &&
           find_solid(scene, "plane", &node.mesh, error) && gw_scene_add_node(scene, NULL, node, NULL, error);
}

bool gw_film_fixtures(gw_film *film, const gw_world *world, gw_error *error) {
    size_t ties = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < world->joints.count; i++) {
        const gw_joint *const joint = &world->joints.items[i];
        if (joint->kind == GW_ROD_JOINT || joint->bodies[0] == GW_NO_BODY || joint->bodies[1] == GW_NO_BODY)
            ok = film_tie(film, world, joint, ties++, error);
    }
    for (size_t i = 0; ok && i < world->forces.count; i++) {
        const gw_spring *const spring = gw_force_spring(&world->forces.items[i]);
        const gw_water *const water = gw_force_water(&world->forces.items[i]);
        if (spring)
            ok = film_tie(film, world,
                          &(gw_joint){.kind = GW_ROD_JOINT,
                                      .bodies = {spring->bodies[0], spring->bodies[1]},
                                      .anchors = {spring->anchors[0], spring->anchors[1]}},
                          ties++, error);
        else if (water && world->time == 0)
            ok = add_water(film->scene, water->level, error);
    }
    return ok;
}

/* The middle of all that the tracks pass through, and how far they reach from it. */
static double find_action(const gw_scene *scene, gw_vec3 *middle) {
    gw_vec3 low = {INFINITY, INFINITY, INFINITY};
    gw_vec3 high = gw_vec3_scale(low, -1);
    double size = 0;
    for (size_t i = 0; i < scene->tracks.count; i++) {
        const gw_scene_track *const track = &scene->tracks.items[i];
        size = fmax(size, gw_vec3_length(scene->nodes.items[track->node].placement.size));
        for (size_t k = 0; k < track->keys.count && track->channels & GW_CHANNEL_AT; k++)
            gw_widen(&low, &high, track->keys.items[k].placement.at);
    }
    *middle = low.x <= high.x ? gw_vec3_lerp(low, high, 0.5) : (gw_vec3){0, 0, 0};
    return low.x <= high.x ? (gw_vec3_distance(low, high) + size) / 2 : PLANE_SIZE / 10;
}

bool gw_film_stage(gw_film *film, gw_error *error) {
    gw_scene *const scene = film->scene;
    gw_vec3 middle;
    const double reach = find_action(scene, &middle);
    for (size_t i = 0; i < scene->nodes.count; i++) {
        gw_scene_node *const node = &scene->nodes.items[i];
        if (node->kind != GW_INSTANCE || strcmp(scene->meshes.items[node->mesh].name, "plane") != 0 ||
            node->material == GW_UNSET)
            continue;
        gw_stage_haze(&scene->staging, reach);
        node->placement.size.x = node->placement.size.y =
            fmin(60 * reach + 3 * gw_vec3_distance(node->placement.at, middle), 1e9);
    }
    const gw_viewpoint from = {-70, 18};
    return gw_scene_add_daylight_view(scene, (gw_fitting){&from, 1.6, 0.8, true}, error);
}
