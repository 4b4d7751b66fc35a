/* The performance as a 3D scene: the figure, its targets and obstacles, and a stage. */
#include "base/extent.h"
#include "motion/puppet.h"
#include "scene/scenefile.h"

#include <stdio.h>

static gw_vec3 middle_of(gw_extent box) {
    return gw_vec3_lerp(box.low, box.high, 0.5);
}

static double width_of(gw_extent box) {
    return fmax(gw_vec3_distance(box.low, box.high), 0.01);
}

typedef struct {
    gw_scene scene;
    gw_puppet puppet;
    gw_extent all, near;   /* of the bones: in the world, and from the logical position */
    GW_LIST(gw_key) route; /* the logical position, every so often */
} filming;

static void filming_free(filming *job) {
    gw_scene_free(&job->scene);
    gw_puppet_free(&job->puppet);
    free(job->route.items);
}

static bool add_coloured(gw_scene *scene, const char *kind, const char *name, gw_scene_node node,
                         gw_solid solid, gw_material material, uint32_t *number, gw_error *error) {
    node.material = (uint32_t)scene->materials.count;
    return gw_add_motion_node(scene, kind, name, node, solid, number, error) &&
           gw_scene_add_material(scene, scene->nodes.items[*number].name, material, NULL, error);
}

/* A floor is ruled in squares, so that travel shows. */
static bool add_floor(gw_scene *scene, const char *kind, const char *name, gw_placement placement,
                      gw_tint colour, double square, gw_error *error) {
    gw_scene_node node = gw_default_node(GW_INSTANCE);
    gw_material material = gw_default_material();
    uint32_t number = 0;
    node.placement = placement;
    node.role = GW_ROLE_WORLD;
    material.colour = colour;
    material.texture = 0;
    material.repeat[0] = material.repeat[1] = ceil(placement.size.x / square);
    return (scene->textures.count || gw_scene_add_texture(scene, "grid", NULL, error)) &&
           add_coloured(scene, kind, name, node, GW_SOLID_PLANE, material, &number, error);
}

static bool add_obstacle(gw_scene *scene, const gw_obstacle *obstacle, gw_error *error) {
    gw_scene_node node = gw_default_node(GW_INSTANCE);
    gw_material material = gw_default_material();
    uint32_t number = 0;
    uint32_t track = 0;
    node.placement =
        (gw_placement){obstacle->body.at, obstacle->body.rotation, gw_vec3_scale(obstacle->body.half, 2)};
    node.role = obstacle->is_boss ? GW_ROLE_TARGET : GW_ROLE_WORLD;
    material.colour = obstacle->colour;
    if (!add_coloured(scene, "obstacle", obstacle->name, node, obstacle->solid, material, &number, error) ||
        (obstacle->path.count && !gw_scene_add_track(scene, number, GW_CHANNEL_AT, false, &track, error)))
        return false;
    for (size_t i = 0; i < obstacle->path.count; i++) {
        node.placement.at = obstacle->path.items[i].at;
        if (!gw_track_add_key(&scene->tracks.items[track], obstacle->path.items[i].time, node.placement,
                              error))
            return false;
    }
    return true;
}

/* A plane is drawn about the point of it that is nearest to the action. One that faces up is the ground; any
   other is kept small, so that it does not shut out the sun. */
static bool add_world(filming *job, const gw_motion *motion, gw_error *error) {
    const gw_vec3 middle = middle_of(job->all);
    const double width = width_of(job->all);
    const double square = fmax(job->puppet.size, width / 100) * 2;
    const gw_vec3 wide = {100 * width, 100 * width, 1};
    bool has_ground = false;
    for (size_t i = 0; i < motion->obstacles.all.count; i++) {
        const gw_obstacle *const obstacle = &motion->obstacles.all.items[i];
        const gw_vec3 normal = obstacle->body.axes.z;
        const double height = gw_vec3_dot(gw_vec3_sub(middle, obstacle->body.at), normal);
        const gw_placement placement = {gw_vec3_sub(middle, gw_vec3_scale(normal, height)),
                                        obstacle->body.rotation,
                                        normal.z > 0.7 ? wide : (gw_vec3){1.3 * width, 1.3 * width, 1}};
        has_ground |= obstacle->solid == GW_SOLID_PLANE && normal.z > 0.7;
        if (!(obstacle->solid == GW_SOLID_PLANE ? add_floor(&job->scene, "obstacle", obstacle->name,
                                                            placement, obstacle->colour, square, error)
                                                : add_obstacle(&job->scene, obstacle, error)))
            return false;
    }
    /* A capture need not stand on its own zero. */
    const double floor = motion->bvh.up ? job->all.low.z - 0.015 * job->puppet.size : motion->at.z - 0.001;
    return has_ground || add_floor(&job->scene, "stage", "ground",
                                   (gw_placement){{middle.x, middle.y, floor}, GW_UNTURNED, wide},
                                   (gw_tint){0.62, 0.64, 0.62}, square, error);
}

static bool add_targets(filming *job, const gw_motion *motion, gw_error *error) {
    const double width = 0.12 * job->puppet.size;
    gw_scene_node node = gw_default_node(GW_INSTANCE);
    gw_material material = gw_default_material();
    uint32_t number = 0;
    node.role = GW_ROLE_TARGET;
    node.placement.size = (gw_vec3){width, width, width};
    material.colour = (gw_tint){0.8, 0.14, 0.12};
    for (size_t i = 0; i < motion->targets.count; i++) {
        node.placement.at = motion->targets.items[i].at;
        gw_extent_add(&job->all, node.placement.at);
        if (!add_coloured(&job->scene, "target", motion->targets.items[i].name, node, GW_SOLID_SPHERE,
                          material, &number, error))
            return false;
    }
    return true;
}

/* From the figure's right, a little ahead of it. It takes in the whole action, unless that would leave the
   figure small; then it follows. */
static bool add_camera(filming *job, gw_quat heading, gw_error *error) {
    gw_scene *const scene = &job->scene;
    const bool follows = width_of(job->all) > 2.5 * width_of(job->near);
    const gw_extent box = follows ? job->near : job->all;
    const bool is_tall = box.high.z - box.low.z > 0.7 * width_of(box);
    const gw_vec3 view = gw_quat_rotate(heading, gw_vec3_unit((gw_vec3){is_tall ? -1.2 : -0.3, 1, -0.25}));
    const gw_vec3 eye =
        gw_vec3_sub(middle_of(box), gw_vec3_scale(view, (is_tall ? 2 : 1.45) * width_of(box)));
    gw_scene_node camera = gw_default_node(GW_CAMERA);
    uint32_t node = 0;
    uint32_t track = 0;
    camera.placement.at = eye;
    camera.placement.rotation = gw_quat_facing(view);
    camera.fov = 35;
    if (!gw_scene_add_node(scene, "view", camera, &node, error) ||
        (follows && !gw_scene_add_track(scene, node, GW_CHANNEL_AT, false, &track, error)))
        return false;
    for (size_t i = 0; follows && i < job->route.count; i++) {
        camera.placement.at = gw_vec3_add(eye, job->route.items[i].placement.at);
        if (!gw_track_add_key(&scene->tracks.items[track], job->route.items[i].time, camera.placement, error))
            return false;
    }
    return true;
}

static bool add_given_camera(gw_scene *scene, const gw_motion *motion, gw_error *error) {
    gw_scene_node camera = gw_default_node(GW_CAMERA);
    camera.placement.at = motion->camera.at;
    camera.placement.rotation = gw_quat_facing(gw_vec3_sub(motion->camera.look, motion->camera.at));
    camera.fov = motion->camera.fov;
    return gw_scene_add_node(scene, "view", camera, NULL, error);
}

/* A flash where a blow lands, which dwindles. */
static bool add_flash(gw_scene *scene, const gw_blow *blow, double width, uint32_t material,
                      gw_error *error) {
    gw_scene_node node = gw_default_node(GW_INSTANCE);
    node.placement = (gw_placement){blow->at, GW_UNTURNED, {0, 0, 0}};
    node.role = GW_ROLE_PROP;
    node.material = material;
    char name[32];
    uint32_t number = 0;
    (void)snprintf(name, sizeof name, "%zu", scene->nodes.count);
    if (!gw_add_motion_node(scene, "blow", name, node, GW_SOLID_SPHERE, &number, error) ||
        !gw_scene_add_track(scene, number, GW_CHANNEL_SIZE, false, &number, error))
        return false;
    gw_scene_track *const track = &scene->tracks.items[number];
    return gw_track_add_key(track, blow->time, node.placement, error) &&
           gw_track_add_key(track, blow->time + 0.01, (gw_placement){.size = {width, width, width}}, error) &&
           gw_track_add_key(track, blow->time + 0.2, node.placement, error);
}

static bool add_chains(filming *job, const gw_performer *performer, gw_error *error) {
    for (size_t i = 0; i < performer->motion->chains.count; i++) {
        const gw_chain_take *const take = &performer->takes[i];
        for (size_t k = 0; k < take->steps.count; k++) {
            const gw_vec3 tip = gw_chain_points(take, k)[take->chain->bones];
            const gw_vec3 hand = take->steps.items[k].hand;
            gw_extent_add(&job->all, tip);
            gw_extent_add(&job->near, (gw_vec3){tip.x - hand.x, tip.y - hand.y, job->near.low.z});
        }
        if (!gw_film_chain(&job->scene, take, i + 1, error))
            return false;
        const uint32_t brightest = (uint32_t)job->scene.materials.count - 1;
        for (size_t k = 0; k < take->blows.count; k++)
            if (!add_flash(&job->scene, &take->blows.items[k], 8 * take->chain->radius, brightest, error))
                return false;
    }
    return true;
}

static bool add_lights(gw_scene *scene, gw_quat heading, gw_error *error) {
    gw_scene_node sun = gw_default_node(GW_SUN);
    gw_scene_node sky = gw_default_node(GW_SKY);
    sun.placement.rotation = gw_quat_mul(heading, gw_quat_facing((gw_vec3){0.25, 1, -1.1}));
    sun.colour = (gw_tint){1, 0.96, 0.9};
    sun.intensity = 0.85;
    sky.colour = (gw_tint){0.85, 0.91, 1};
    sky.intensity = 0.45;
    return gw_scene_add_node(scene, NULL, sun, NULL, error) &&
           gw_scene_add_node(scene, NULL, sky, NULL, error);
}

static bool film_frame(filming *job, const gw_performer *performer, gw_error *error) {
    const double stride = 0.5; /* seconds between the camera's keys, which smooths out the hips' sway */
    for (size_t i = 0; i < performer->motion->skeleton.bones.count; i++) {
        gw_extent_add(&job->all, performer->bones[i].shift);
        gw_extent_add(&job->near, gw_vec3_sub(performer->bones[i].shift, performer->position));
    }
    const bool is_due =
        performer->time >= stride * (double)job->route.count || performer->time >= performer->duration;
    return gw_puppet_film(&job->puppet, performer, error) &&
           (!is_due || GW_PUSH(job->route, error, (gw_key){performer->time, {.at = performer->position}}));
}

bool gw_put_motion_scene(gw_writer *out, gw_performer *performer, gw_error *error) {
    const gw_motion *const motion = performer->motion;
    GW_DEFER(filming_free)
    filming job = {.puppet = {.scene = &job.scene}, .all = GW_NO_EXTENT, .near = GW_NO_EXTENT};
    if (performer->duration / performer->interval * (double)motion->skeleton.bones.count >
        GW_PUPPET_KEY_LIMIT)
        return GW_FAIL(error,
                       "a scene holds %d bones over all its frames; play less with -d, or fewer with -i",
                       GW_PUPPET_KEY_LIMIT);
    if (!gw_puppet_build(&job.puppet, &motion->skeleton, error))
        return false;
    gw_step step = GW_MORE;
    while ((step = gw_performer_next(performer, error)) == GW_MORE)
        if (!film_frame(&job, performer, error))
            return false;
    const gw_quat heading = gw_quat_about((gw_vec3){0, 0, 1}, motion->heading);
    if (step == GW_FAILED || !add_chains(&job, performer, error) || !add_targets(&job, motion, error) ||
        !add_world(&job, motion, error) ||
        !(motion->camera.fov > 0 ? add_given_camera(&job.scene, motion, error)
                                 : add_camera(&job, heading, error)) ||
        !add_lights(&job.scene, heading, error))
        return false;
    gw_scene_write(&job.scene, out);
    return true;
}
