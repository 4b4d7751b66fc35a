#include "motion/puppet.h"

#include <string.h>

enum { TRUNK, LEFT, RIGHT, JOINT, LOOK_COUNT };
enum { ALL_CHANNELS = GW_CHANNEL_AT | GW_CHANNEL_ROTATION | GW_CHANNEL_SIZE };

/* The sides differ, so that a mirror shows. */
static const struct {
    const char *name;
    gw_tint colour;
} LOOKS[] = {{"figure", {0.87, 0.74, 0.55}},
             {"figure-left", {0.3, 0.52, 0.78}},
             {"figure-right", {0.88, 0.45, 0.22}},
             {"figure-joint", {0.3, 0.28, 0.28}}};

void gw_puppet_free(gw_puppet *puppet) {
    free(puppet->bones);
}

bool gw_add_motion_node(gw_scene *scene, const char *kind, const char *name, gw_scene_node node,
                        gw_solid solid, uint32_t *number, gw_error *error) {
    static const char *const SOLIDS[] = {"box", "plane", "sphere", "cylinder", "cone"};
    GW_DEFER(gw_writer_free) gw_writer whole = {0};
    gw_put_format(&whole, "%s:%s", kind, name);
    if (node.kind == GW_INSTANCE) {
        node.mesh = 0;
        while (node.mesh < scene->meshes.count &&
               strcmp(scene->meshes.items[node.mesh].name, SOLIDS[solid]) != 0)
            node.mesh++;
        if (node.mesh == scene->meshes.count && !gw_scene_add_mesh(scene, SOLIDS[solid], NULL, error))
            return false;
    }
    return gw_writer_flush(&whole, error) &&
           gw_scene_add_node(scene, gw_writer_text(&whole), node, number, error);
}

static int side_of(const gw_puppet *puppet, uint32_t bone) {
    const double left = puppet->bones[bone].rest.y - puppet->bones[0].rest.y;
    return fabs(left) < 0.025 * puppet->size ? TRUNK : left > 0 ? LEFT : RIGHT;
}

/* For a bone that gives none: a trunk is stout, a head stouter for its length, and limbs taper. */
static double usual_radius(const gw_puppet *puppet, const gw_skeleton *skeleton, uint32_t number) {
    const gw_bone *const bone = &skeleton->bones.items[number];
    const double length = gw_vec3_length(bone->offset);
    if (strcasestr(skeleton->bones.items[bone->parent].name, "head"))
        return fmin(0.6 * length, 0.05 * puppet->size);
    if (side_of(puppet, number) != TRUNK || strcasestr(bone->name, "head") || strcasestr(bone->name, "neck"))
        return fmin(0.25 * length, fmax(0.02 * puppet->size, fmin(0.14 * length, 0.035 * puppet->size)));
    return fmin(1.2 * length, 0.06 * puppet->size);
}

static bool add_limb(gw_puppet *puppet, const gw_skeleton *skeleton, uint32_t number, uint32_t first_look,
                     gw_error *error) {
    gw_scene *const scene = puppet->scene;
    const gw_bone *const bone = &skeleton->bones.items[number];
    gw_puppet_bone *const made = &puppet->bones[number];
    const double length = gw_vec3_length(bone->offset);
    made->radius = isnan(bone->radius) ? usual_radius(puppet, skeleton, number) : bone->radius;
    made->is_rod = length > 16 * made->radius;
    if (made->radius == 0)
        return true;
    gw_scene_node limb = gw_default_node(GW_INSTANCE);
    gw_scene_node joint = limb;
    const double width = made->is_rod ? 5 * made->radius : fmin(1.6 * made->radius, 0.05 * puppet->size);
    uint32_t node = 0;
    limb.parent = scene->tracks.items[puppet->bones[bone->parent].track].node;
    limb.material = first_look + (uint32_t)(made->is_rod ? JOINT : side_of(puppet, number));
    joint.parent = scene->tracks.items[made->track].node;
    joint.material = first_look + JOINT;
    joint.placement.size = (gw_vec3){width, width, width};
    return gw_add_motion_node(scene, "limb", bone->name, limb,
                              made->is_rod ? GW_SOLID_CYLINDER : GW_SOLID_SPHERE, &node, error) &&
           gw_scene_add_track(scene, node, ALL_CHANNELS, false, &made->limb_track, error) &&
           (length < 3 * made->radius ||
            gw_add_motion_node(scene, "joint", bone->name, joint, GW_SOLID_SPHERE, NULL, error));
}

bool gw_puppet_build(gw_puppet *puppet, const gw_skeleton *skeleton, gw_error *error) {
    gw_scene *const scene = puppet->scene;
    const uint32_t first_look = (uint32_t)scene->materials.count;
    GW_SCOPED gw_vec3 *places = NULL;
    gw_scene_node group = gw_default_node(GW_GROUP);
    group.role = GW_ROLE_PLAYER;
    if (!GW_NEW(puppet->bones, skeleton->bones.count, error) ||
        !GW_NEW(places, skeleton->bones.count, error) ||
        !gw_scene_add_node(scene, "figure", group, &puppet->group, error))
        return false;
    for (size_t i = 0; i < LOOK_COUNT; i++) {
        gw_material material = gw_default_material();
        material.colour = LOOKS[i].colour;
        material.roughness = 0.45;
        if (!gw_scene_add_material(scene, LOOKS[i].name, material, NULL, error))
            return false;
    }
    puppet->size = gw_rest_places(skeleton, places);
    group = gw_default_node(GW_GROUP);
    group.parent = puppet->group;
    for (uint32_t i = 0; i < skeleton->bones.count; i++) {
        const gw_bone *const bone = &skeleton->bones.items[i];
        uint32_t node = 0;
        puppet->bones[i] = (gw_puppet_bone){.limb_track = GW_UNSET, .rest = places[i]};
        if (!gw_add_motion_node(scene, "bone", bone->name, group, GW_SOLID_BOX, &node, error) ||
            !gw_scene_add_track(scene, node, ALL_CHANNELS, false, &puppet->bones[i].track, error) ||
            (bone->parent != GW_UNSET && !add_limb(puppet, skeleton, i, first_look, error)))
            return false;
    }
    return true;
}

/* A mirrored frame keeps its mirror as a negative size, by which a renderer reverses the winding. */
static gw_placement placement_of(gw_affine map) {
    const double hand = gw_mat3_determinant(map.linear) < 0 ? -1 : 1;
    const gw_vec3 left = gw_vec3_scale(map.linear.y, hand);
    const gw_mat3 m = {map.linear.x, left, map.linear.z};
    /* Each is the rotation times one of its own parts; the largest is the most exact. */
    const gw_quat multiples[] = {{m.y.z - m.z.y, m.z.x - m.x.z, m.x.y - m.y.x, 1 + m.x.x + m.y.y + m.z.z},
                                 {1 + m.x.x - m.y.y - m.z.z, m.x.y + m.y.x, m.z.x + m.x.z, m.y.z - m.z.y},
                                 {m.x.y + m.y.x, 1 - m.x.x + m.y.y - m.z.z, m.y.z + m.z.y, m.z.x - m.x.z},
                                 {m.z.x + m.x.z, m.y.z + m.z.y, 1 - m.x.x - m.y.y + m.z.z, m.x.y - m.y.x}};
    gw_quat best = multiples[0];
    for (size_t i = 1; i < GW_COUNT(multiples); i++)
        best = gw_quat_dot(multiples[i], multiples[i]) > gw_quat_dot(best, best) ? multiples[i] : best;
    return (gw_placement){map.shift, gw_quat_unit(best), {1, hand, 1}};
}

static double rounded(double metres) {
    return round(metres * 1e6) / 1e6;
}

/* Rounded, so that a limb that keeps its length keeps its key. */
static gw_placement limb_between(const gw_puppet_bone *bone, gw_affine parent, gw_vec3 end) {
    gw_vec3 way = gw_mat3_apply(gw_mat3_transpose(parent.linear), gw_vec3_sub(end, parent.shift));
    way = (gw_vec3){rounded(way.x), rounded(way.y), rounded(way.z)};
    const double length = gw_vec3_length(way);
    const double width = 2 * bone->radius;
    const double overlap = length > 1.5 * width ? 0.6 * width : length > width ? 0 : 0.9 * width;
    const gw_quat laid = gw_quat_about((gw_vec3){0, 1, 0}, GW_PI / 2);
    return (gw_placement){gw_vec3_scale(way, 0.5),
                          gw_quat_mul(gw_quat_facing(way), laid),
                          {width, width, length + (bone->is_rod ? 0 : overlap)}};
}

/* Holds the last key until just before now, so that a flip is a cut, and the figure is never seen flat. */
static bool hold_until(gw_scene_track *track, double time, gw_error *error) {
    const gw_key last = track->keys.items[track->keys.count - 1];
    const double moment = fmax(2e-6, 3e-7 * time);
    return time - last.time < 2 * moment || gw_track_add_key(track, time - moment, last.placement, error);
}

bool gw_puppet_film(gw_puppet *puppet, const gw_performer *performer, gw_error *error) {
    const gw_skeleton *const skeleton = &performer->motion->skeleton;
    const bool is_flipped[] = {performer->act->is_mirrored, !isnan(performer->ceiling)};
    const bool is_cut =
        performer->frame > 0 && memcmp(is_flipped, puppet->was_flipped, sizeof is_flipped) != 0;
    gw_scene_track *const tracks = puppet->scene->tracks.items;
    memcpy(puppet->was_flipped, is_flipped, sizeof is_flipped);
    for (size_t i = 0; i < skeleton->bones.count; i++) {
        const gw_puppet_bone *const bone = &puppet->bones[i];
        if ((is_cut && !hold_until(&tracks[bone->track], performer->time, error)) ||
            !gw_track_add_key(&tracks[bone->track], performer->time, placement_of(performer->bones[i]),
                              error))
            return false;
        if (bone->limb_track == GW_UNSET)
            continue;
        const gw_affine parent = performer->bones[skeleton->bones.items[i].parent];
        if (!gw_track_add_key(&tracks[bone->limb_track], performer->time,
                              limb_between(bone, parent, performer->bones[i].shift), error))
            return false;
    }
    return true;
}
