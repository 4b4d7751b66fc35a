#include "guide/tour.h"

#include "guide/blocks.h"
#include "guide/poses.h"
#include "guide/walk.h"

/* Metres. */
static const double WALL_HEIGHT = 2.6, ARROW_HEIGHT = 0.05, ARROW_THICKNESS = 0.03;

enum { WALL, FLOOR, ARROW, GOAL, OUTDOORS };

static bool add_materials(gw_scene *scene, gw_error *error) {
    static const struct {
        const char *name;
        gw_tint colour, glow;
    } LOOKS[] = {[WALL] = {"wall", {0.9, 0.88, 0.84}, {0, 0, 0}},
                 [FLOOR] = {"floor", {0.58, 0.62, 0.68}, {0, 0, 0}},
                 [ARROW] = {"arrow", {0, 0.6, 0.35}, {0, 0.7, 0.38}},
                 [GOAL] = {"destination", {0.9, 0.2, 0.15}, {0.6, 0.1, 0.05}},
                 [OUTDOORS] = {"outdoors", {0.55, 0.62, 0.48}, {0, 0, 0}}};
    for (size_t i = 0; i < GW_COUNT(LOOKS); i++) {
        gw_material material = gw_default_material();
        material.colour = LOOKS[i].colour;
        material.glow = LOOKS[i].glow;
        material.sides = i == FLOOR ? 2 : 1;
        if (i == FLOOR && !gw_scene_add_texture(scene, "grid", &material.texture, error))
            return false;
        if (!gw_scene_add_material(scene, LOOKS[i].name, material, NULL, error))
            return false;
    }
    return true;
}

static gw_scene_node instance_of(uint32_t mesh, uint32_t material, uint32_t parent, gw_vec3 at,
                                 gw_vec3 size) {
    gw_scene_node node = gw_default_node(GW_INSTANCE);
    node.mesh = mesh;
    node.material = material;
    node.parent = parent;
    node.placement.at = at;
    node.placement.size = size;
    return node;
}

/* Anticlockwise from above, since the image's y runs down. */
static void corners_of(const gw_course *course, uint32_t floor, gw_wall_block block, gw_vec3 *corners) {
    for (int i = 0; i < 4; i++) {
        const gw_xy pixel = {i == 1 || i == 2 ? block.x1 : block.x0, i < 2 ? block.y1 : block.y0};
        corners[i] = gw_course_place(course, floor, pixel, false);
    }
}

/* A new mesh, named after the floor, and its one instance. */
static gw_mesh *add_part(gw_scene *scene, const char *floor, uint32_t material, gw_error *error) {
    GW_DEFER(gw_writer_free) gw_writer name = {0};
    gw_put_format(&name, "%s%s%s", material == WALL ? "walls" : "floor", *floor ? "-" : "", floor);
    uint32_t mesh = 0;
    return gw_writer_flush(&name, error) && gw_scene_add_mesh(scene, gw_writer_text(&name), &mesh, error) &&
                   gw_scene_add_node(
                       scene, gw_writer_text(&name),
                       instance_of(mesh, material, GW_UNSET, (gw_vec3){0, 0, 0}, (gw_vec3){1, 1, 1}), NULL,
                       error)
               ? &scene->meshes.items[mesh]
               : NULL;
}

/* Walls reach to just under the next floor up, which is then their ceiling. */
static double wall_height(const gw_graphs *floors, uint32_t floor) {
    double height = INFINITY;
    for (size_t other = 0; other < floors->count; other++) {
        const double rise = gw_floor_height(floors, other) - gw_floor_height(floors, floor);
        height = rise > 2 ? fmin(height, rise - 0.01) : height;
    }
    return height < 2 * WALL_HEIGHT ? height : WALL_HEIGHT;
}

static bool add_floor(gw_scene *scene, const gw_course *course, uint32_t floor, gw_error *error) {
    const gw_bitmap *const walls = gw_grid_walls(gw_course_grid(course, floor));
    const char *const name = gw_course_floor_name(course, floor);
    GW_SCOPED gw_wall_blocks blocks = {0};
    gw_vec3 corners[4];
    corners_of(course, floor, (gw_wall_block){0, 0, walls->width, walls->height}, corners);
    gw_mesh *mesh = add_part(scene, name, FLOOR, error);
    for (int i = 0; i < 4; i++)
        if (!mesh || !gw_mesh_add_vertex(mesh, corners[i], error))
            return false;
    if (!gw_mesh_add_face(mesh, (uint32_t[]){0, 1, 2, 3}, 4, error) ||
        !gw_cover_walls(walls, &blocks, error) ||
        (blocks.count && !(mesh = add_part(scene, name, WALL, error))))
        return false;
    const double height = wall_height(course->floors, floor);
    for (size_t i = 0; i < blocks.count; i++) {
        corners_of(course, floor, blocks.items[i], corners);
        if (!gw_mesh_add_prism(mesh, corners, 4, height, error))
            return false;
    }
    return true;
}

static bool add_floors(gw_scene *scene, const gw_course *course, gw_error *error) {
    for (uint32_t floor = 0; course->floors && floor < course->floors->count; floor++) {
        bool is_crossed = false;
        for (size_t i = 0; i < course->stations.count; i++)
            is_crossed |= course->stations.items[i].floor == floor;
        if (is_crossed && !add_floor(scene, course, floor, error))
            return false;
    }
    return true;
}

static bool add_arrows(gw_scene *scene, const gw_markers *markers, double spacing, gw_error *error) {
    static const gw_vec3 HEAD[] = {{0, -0.16, 0}, {0.25, 0, 0}, {0, 0.16, 0}};
    static const gw_vec3 SHAFT[] = {{-0.25, -0.06, 0}, {0, -0.06, 0}, {0, 0.06, 0}, {-0.25, 0.06, 0}};
    uint32_t mesh = 0;
    uint32_t group = 0;
    gw_scene_node props = gw_default_node(GW_GROUP);
    props.role = GW_ROLE_PROP;
    bool ok = gw_scene_add_mesh(scene, "arrow", &mesh, error) &&
              gw_mesh_add_prism(&scene->meshes.items[mesh], HEAD, 3, ARROW_THICKNESS, error) &&
              gw_mesh_add_prism(&scene->meshes.items[mesh], SHAFT, 4, ARROW_THICKNESS, error) &&
              gw_scene_add_node(scene, "arrows", props, &group, error);
    const double size = fmin(1, 1.6 * spacing);
    for (size_t i = 0; ok && i + 1 < markers->count; i++) {
        const gw_vec3 at = gw_vec3_add(markers->items[i].at, (gw_vec3){0, 0, ARROW_HEIGHT});
        gw_scene_node arrow = instance_of(mesh, ARROW, group, at, (gw_vec3){size, size, size});
        arrow.placement.rotation = markers->items[i].rotation;
        ok = gw_scene_add_node(scene, NULL, arrow, NULL, error);
    }
    return ok;
}

/* A map pin, below eye level so that the camera does not end inside it. */
static bool add_destination(gw_scene *scene, gw_vec3 at, gw_error *error) {
    gw_scene_node pin = gw_default_node(GW_GROUP);
    pin.placement.at = at;
    pin.role = GW_ROLE_TARGET;
    uint32_t group = 0;
    uint32_t cone = 0;
    uint32_t sphere = 0;
    if (!gw_scene_add_node(scene, "destination", pin, &group, error) ||
        !gw_scene_add_mesh(scene, "cone", &cone, error) ||
        !gw_scene_add_mesh(scene, "sphere", &sphere, error))
        return false;
    gw_scene_node tip = instance_of(cone, GOAL, group, (gw_vec3){0, 0, 0.45}, (gw_vec3){0.39, 0.39, 0.9});
    tip.placement.rotation = (gw_quat){1, 0, 0, 0};
    const gw_scene_node head =
        instance_of(sphere, GOAL, group, (gw_vec3){0, 0, 0.94}, (gw_vec3){0.4, 0.4, 0.4});
    return gw_scene_add_node(scene, NULL, tip, NULL, error) &&
           gw_scene_add_node(scene, NULL, head, NULL, error);
}

/* So that an exit leads somewhere. */
static bool add_outdoors(gw_scene *scene, const gw_course *course, gw_error *error) {
    gw_vec3 at = gw_course_end(course)->at;
    double reach = 50;
    for (size_t i = 0; i < course->stations.count; i++) {
        at.z = fmin(at.z, course->stations.items[i].at.z - 0.05);
        reach = fmax(reach, gw_vec3_distance(at, course->stations.items[i].at));
    }
    uint32_t plane = 0;
    return gw_scene_add_mesh(scene, "plane", &plane, error) &&
           gw_scene_add_node(scene, NULL,
                             instance_of(plane, OUTDOORS, GW_UNSET, at, (gw_vec3){40 * reach, 40 * reach, 1}),
                             NULL, error);
}

static bool add_lights(gw_scene *scene, gw_error *error) {
    gw_scene_node sun = gw_default_node(GW_SUN);
    gw_scene_node sky = gw_default_node(GW_SKY);
    sun.placement.rotation = gw_quat_facing((gw_vec3){0.45, 0.25, -1});
    sun.intensity = 0.6;
    sky.intensity = 0.6;
    /* Without it, walls of one colour in the shade run together. */
    gw_stage_effect(&scene->staging, GW_EFFECT_OCCLUSION);
    scene->staging.occlusion.strength = 0.5;
    return gw_scene_add_node(scene, "sun", sun, NULL, error) &&
           gw_scene_add_node(scene, "sky", sky, NULL, error);
}

static bool add_camera(gw_scene *scene, const gw_course *course, gw_error *error) {
    uint32_t node = 0;
    uint32_t track = 0;
    if (!gw_scene_add_node(scene, "wearer", gw_default_node(GW_CAMERA), &node, error) ||
        !gw_scene_add_track(scene, node, GW_CHANNEL_AT | GW_CHANNEL_ROTATION, false, &track, error) ||
        !gw_walk_camera(course, &scene->tracks.items[track], error))
        return false;
    scene->nodes.items[node].placement = scene->tracks.items[track].keys.items[0].placement;
    return true;
}

bool gw_make_tour(gw_scene *scene, const gw_course *course, double spacing, gw_error *error) {
    GW_SCOPED gw_markers markers = {0};
    return gw_place_markers(course, spacing, &markers, error) && add_materials(scene, error) &&
           add_floors(scene, course, error) && add_arrows(scene, &markers, spacing, error) &&
           add_destination(scene, gw_course_end(course)->at, error) && add_outdoors(scene, course, error) &&
           add_lights(scene, error) && add_camera(scene, course, error);
}
