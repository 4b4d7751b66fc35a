#include "scene/film.h"

#include "challenge/run.h"

#include <stdio.h>

/* The scene's first meshes and materials. */
enum { BOX, LAND, CLIFFS };
enum { STEEL, ASPHALT, PAINT, GRASS, WATER, ROCK, GLASS, CARGO };

/* Until something breaks, a long crossing has about so many frames. */
enum { USUAL_FRAMES = 150 };
static const double FRAME_TIME = 1.0 / 30;
static const double MARGIN = 15; /* the land beyond the start and the goal, in the bridge's sizes */

static bool add_stock(gw_scene *scene, gw_error *error) {
    static const struct {
        const char *name;
        gw_tint colour;
    } paints[] = {{"steel", {0.72, 0.22, 0.16}}, {"asphalt", {0.25, 0.25, 0.27}},
                  {"paint", {0.95, 0.7, 0.12}},  {"grass", {0.46, 0.58, 0.33}},
                  {"water", {0.2, 0.42, 0.55}},  {"rock", {0.66, 0.6, 0.52}},
                  {"glass", {0.1, 0.15, 0.2}},   {"cargo", {0.9, 0.9, 0.88}}};
    uint32_t speckle = 0;
    if (!gw_scene_add_texture(scene, "speckle", &speckle, error))
        return false;
    for (size_t i = 0; i < GW_COUNT(paints); i++) {
        gw_material material = gw_default_material();
        material.colour = paints[i].colour;
        material.opacity = i == WATER ? 0.8 : 1;
        material.roughness = i == WATER || i == GLASS ? 0.3 : material.roughness;
        if (i == GRASS || i == ROCK) {
            material.texture = speckle;
            material.repeat[0] = material.repeat[1] = 0.04;
        }
        if (!gw_scene_add_material(scene, paints[i].name, material, NULL, error))
            return false;
    }
    return gw_scene_add_mesh(scene, "box", NULL, error) && gw_scene_add_mesh(scene, "land", NULL, error) &&
           gw_scene_add_mesh(scene, "cliffs", NULL, error);
}

static gw_scene_node instance_of(uint32_t mesh, uint32_t material, gw_placement placement) {
    gw_scene_node node = gw_default_node(GW_INSTANCE);
    node.mesh = mesh;
    node.material = material;
    node.placement = placement;
    return node;
}

static bool add_mover(gw_scene *scene, const char *name, gw_scene_node node, gw_error *error) {
    uint32_t number = 0;
    return gw_scene_add_node(scene, name, node, &number, error) &&
           gw_scene_add_track(scene, number, GW_CHANNEL_AT | GW_CHANNEL_ROTATION, false, NULL, error);
}

/* A chassis, a cab and a load, which stand taller than the box that collides. */
static bool add_vehicle(gw_transit *trial, int number, gw_error *error) {
    gw_scene *const scene = &trial->result->scene;
    gw_driver *const driver = &trial->drivers[number];
    const gw_vec3 half = gw_box_of_driver(driver).half;
    const double r = driver->radius;
    const double cab = fmin(4 * r, 0.7 * half.x);
    const struct {
        uint32_t material;
        double behind, length, width, foot, height;
    } parts[] = {{ASPHALT, 0.1 * r, 2 * half.x - 0.2 * r, 0.8, -0.5, 1},
                 {PAINT, 0, cab, 1, 0.2, 3},
                 {GLASS, -0.02, 0.7 * cab, 1.01, 1.8, 1.1},
                 {CARGO, 1.1 * cab, 2 * half.x - 1.1 * cab, 1, 0.5, 3.2}};
    char name[GW_NAME_ROOM];
    (void)snprintf(name, sizeof name, "vehicle-%d", number + 1);
    const uint32_t parent = (uint32_t)scene->nodes.count;
    gw_scene_node group = gw_default_node(GW_GROUP);
    group.role = GW_ROLE_PLAYER;
    driver->wheel_tracks = GW_UNSET;
    bool ok = add_mover(scene, name, group, error);
    for (size_t i = 0; ok && i < GW_COUNT(parts); i++) {
        const gw_vec3 size = {parts[i].length, 2 * half.y * parts[i].width, r * parts[i].height};
        const gw_vec3 at = {driver->nose + r - parts[i].behind - size.x / 2, 0,
                            r * parts[i].foot + size.z / 2};
        gw_scene_node part = instance_of(BOX, parts[i].material, (gw_placement){at, GW_UNTURNED, size});
        part.parent = parent;
        ok = gw_scene_add_node(scene, NULL, part, NULL, error);
    }
    return ok;
}

/* The profile, drawn out across the road: grass, or rock where it is steep or under water. */
static bool add_land(gw_transit *trial, const gw_vec3 corners[2], gw_error *error) {
    gw_scene *const scene = &trial->result->scene;
    const size_t count = trial->ground.count;
    gw_ground_point from = {corners[0].x, trial->ground.items[0].z};
    for (size_t i = 0; i <= count; i++) {
        gw_ground_point to = trial->ground.items[GW_MIN(i, count - 1)];
        to.x = i < count ? to.x : corners[1].x;
        const bool is_bare =
            i > 0 && i < count &&
            (fabs(to.z - from.z) > 0.7 * (to.x - from.x) || fmax(from.z, to.z) < trial->water);
        gw_mesh *const mesh = &scene->meshes.items[is_bare ? CLIFFS : LAND];
        const uint32_t at = (uint32_t)mesh->vertices.count;
        for (int k = 0; k < 4; k++) {
            const gw_ground_point point = k % 3 ? to : from;
            if (!gw_mesh_add_vertex(mesh, (gw_vec3){point.x, corners[k / 2].y, point.z}, error))
                return false;
        }
        if (!gw_mesh_add_face(mesh, (const uint32_t[]){at, at + 1, at + 2, at + 3}, 4, error))
            return false;
        from = to;
    }
    const gw_placement still = gw_default_node(GW_GROUP).placement;
    const bool has_cliffs = scene->meshes.items[CLIFFS].corners.count > 0;
    return gw_scene_add_node(scene, "ground", instance_of(LAND, GRASS, still), NULL, error) &&
           (!has_cliffs || gw_scene_add_node(scene, "cliffs", instance_of(CLIFFS, ROCK, still), NULL, error));
}

static bool add_slab(gw_transit *trial, const char *name, uint32_t material, gw_vec3 from, gw_vec3 to,
                     gw_error *error) {
    const gw_placement slab = {gw_vec3_lerp(from, to, 0.5),
                               GW_UNTURNED,
                               {fabs(to.x - from.x), fabs(to.y - from.y), fabs(to.z - from.z)}};
    return gw_scene_add_node(&trial->result->scene, name, instance_of(BOX, material, slab), NULL, error);
}

/* Under each support that stands clear of the ground. Nothing collides with them. */
static bool add_piers(gw_transit *trial, double half, gw_error *error) {
    const gw_structure *const structure = &trial->bridge->structure;
    for (uint32_t i = 0; i < structure->nodes.count; i++) {
        const gw_vec3 at = gw_node_built(trial, i);
        double slope = 0;
        const double ground = gw_ground_height(trial, at.x, &slope);
        if (structure->nodes.items[i].fixed >> GW_UZ & 1 && at.z > ground + 2 * half &&
            !add_slab(trial, NULL, ROCK, (gw_vec3){at.x - half, at.y - half, ground - half},
                      (gw_vec3){at.x + half, at.y + half, at.z - half / 2}, error))
            return false;
    }
    return true;
}

static bool add_surroundings(gw_transit *trial, gw_error *error) {
    const gw_strip width = gw_ground_width(trial);
    const double y = (width.left + width.right) / 2;
    const double size = (width.left - width.right) / 2;
    const gw_ground_point ends[] = {trial->ground.items[0], trial->ground.items[trial->ground.count - 1]};
    gw_vec3 corners[] = {{fmin(trial->start - gw_convoy_length(trial), ends[0].x) - MARGIN * size,
                          y - MARGIN * size, INFINITY},
                         {fmax(trial->goal, ends[1].x) + MARGIN * size, y + MARGIN * size, trial->water}};
    for (size_t i = 0; i < trial->ground.count; i++)
        corners[0].z = fmin(corners[0].z, trial->ground.items[i].z - 1);
    gw_stage_haze(&trial->result->scene.staging, size / 2);
    const gw_strip road = trial->bridge->deck.roadway;
    bool ok = add_land(trial, corners, error) && add_piers(trial, size / 100, error);
    for (int i = 0; ok && i < 2; i++)
        ok = add_slab(
            trial, NULL, ASPHALT, (gw_vec3){corners[i].x, gw_y_of_offset(trial, road.left), ends[i].z - 0.1},
            (gw_vec3){ends[i].x + (i ? 0.02 : -0.02), gw_y_of_offset(trial, road.right), ends[i].z + 0.02},
            error);
    return ok && (corners[1].z - corners[0].z <= 1 ||
                  add_slab(trial, "river", WATER, corners[0], corners[1], error));
}

bool gw_start_film(gw_transit *trial, gw_error *error) {
    gw_scene *const scene = &trial->result->scene;
    const gw_structure *const structure = &trial->bridge->structure;
    if (!add_stock(scene, error))
        return false;
    for (size_t i = 0; i < trial->fragments.count; i++) {
        const gw_fragment *const fragment = &trial->fragments.items[i];
        char name[4 * GW_NAME_ROOM];
        if (fragment->post)
            (void)snprintf(name, sizeof name, "deck-%zu", i + 1 - structure->members.count);
        else
            (void)snprintf(name, sizeof name, "member-%s", structure->members.items[i].name);
        if (!add_mover(scene, name,
                       instance_of(BOX, fragment->post ? ASPHALT : STEEL, gw_place_fragment(trial, fragment)),
                       error))
            return false;
    }
    for (int i = 0; i < trial->settings->vehicle_count; i++)
        if (!add_vehicle(trial, i, error))
            return false;
    return add_surroundings(trial, error);
}

bool gw_add_frame(gw_transit *trial, gw_error *error) {
    gw_scene *const scene = &trial->result->scene;
    gw_film film = {.scene = scene};
    size_t track = 0;
    const bool is_calm = !trial->failure_count && !trial->is_settled;
    trial->next_frame = trial->time + fmax(FRAME_TIME, is_calm ? trial->duration / USUAL_FRAMES : 0);
    for (size_t i = 0; i < trial->fragments.count; i++)
        if (!gw_track_add_key(&scene->tracks.items[track++], trial->time,
                              gw_place_fragment(trial, &trial->fragments.items[i]), error))
            return false;
    for (gw_driver *driver = trial->drivers; driver < trial->drivers + trial->settings->vehicle_count;
         driver++) {
        const gw_body *const body = &trial->world.bodies.items[driver->vehicle.body];
        if (!gw_track_add_key(&scene->tracks.items[track++], trial->time,
                              (gw_placement){body->at, body->rotation, {1, 1, 1}}, error) ||
            !gw_film_wheels(&film, &trial->world, &driver->vehicle, &driver->wheel_tracks, error))
            return false;
    }
    /* Staged on the first frame, the camera takes in the bridge, and not all the road that is driven. */
    return trial->time > 0 || gw_film_stage(&film, error);
}
