#include "scene/scene.h"

#include "base/options.h"
#include "base/sort.h"

void gw_scene_free(gw_scene *scene) {
    for (size_t i = 0; i < scene->materials.count; i++)
        free(scene->materials.items[i].name);
    for (size_t i = 0; i < scene->meshes.count; i++)
        gw_mesh_free(&scene->meshes.items[i]);
    for (size_t i = 0; i < scene->nodes.count; i++)
        free(scene->nodes.items[i].name);
    for (size_t i = 0; i < scene->tracks.count; i++)
        free(scene->tracks.items[i].keys.items);
    for (size_t i = 0; i < scene->textures.count; i++)
        gw_texture_free(&scene->textures.items[i]);
    free(scene->textures.items);
    free(scene->warnings.items);
    free(scene->materials.items);
    free(scene->meshes.items);
    free(scene->nodes.items);
    free(scene->tracks.items);
    *scene = (gw_scene){0};
}

gw_material gw_default_material(void) {
    return (gw_material){.colour = {0.8, 0.8, 0.8},
                         .opacity = 1,
                         .roughness = 0.8,
                         .sides = 1,
                         .texture = GW_UNSET,
                         .repeat = {1, 1},
                         .noise = {0, 2, 1}};
}

gw_scene_node gw_default_node(gw_node_kind kind) {
    return (gw_scene_node){.kind = kind,
                           .parent = GW_UNSET,
                           .placement = {.rotation = GW_UNTURNED, .size = {1, 1, 1}},
                           .material = GW_UNSET,
                           .colour = {1, 1, 1},
                           .intensity = 1,
                           .fov = 60};
}

/* The position of the last of `count` items. */
static size_t last_of(size_t count, uint32_t *number) {
    if (number)
        *number = (uint32_t)count - 1;
    return count - 1;
}

static bool set_name(char **to, const char *name, gw_error *error) {
    *to = name ? gw_copy_text(name, error) : NULL;
    return *to || !name;
}

bool gw_scene_add_material(gw_scene *scene, const char *name, gw_material material, uint32_t *number,
                           gw_error *error) {
    return GW_PUSH(scene->materials, error, material) &&
           set_name(&scene->materials.items[last_of(scene->materials.count, number)].name, name, error);
}

bool gw_scene_add_node(gw_scene *scene, const char *name, gw_scene_node node, uint32_t *number,
                       gw_error *error) {
    return GW_PUSH(scene->nodes, error, node) &&
           set_name(&scene->nodes.items[last_of(scene->nodes.count, number)].name, name, error);
}

bool gw_scene_add_mesh(gw_scene *scene, const char *name, uint32_t *number, gw_error *error) {
    if (!GW_PUSH(scene->meshes, error, (gw_mesh){0}))
        return false;
    gw_mesh *const mesh = &scene->meshes.items[last_of(scene->meshes.count, number)];
    const int solid = gw_find_choice(GW_SOLID_NAMES, name);
    return set_name(&mesh->name, name, error) &&
           (solid < 0 || gw_mesh_make_solid(mesh, (gw_solid)solid, GW_SOLID_SIDES, error));
}

bool gw_scene_add_texture(gw_scene *scene, const char *name, uint32_t *number, gw_error *error) {
    if (!GW_PUSH(scene->textures, error, (gw_texture){0}))
        return false;
    gw_texture *const texture = &scene->textures.items[last_of(scene->textures.count, number)];
    const int pattern = gw_find_choice(GW_PATTERN_NAMES, name);
    return set_name(&texture->name, name, error) &&
           (pattern < 0 || gw_texture_make_pattern(texture, (gw_texture_pattern)pattern, error));
}

bool gw_scene_add_track(gw_scene *scene, uint32_t node, unsigned channels, bool is_stepped, uint32_t *number,
                        gw_error *error) {
    gw_scene_node *const moved = &scene->nodes.items[node];
    if (moved->animated & channels)
        return GW_FAIL(error, "an earlier track already moves '%.60s' in that way; join the two",
                       moved->name);
    if (!GW_PUSH(scene->tracks, error,
                 (gw_scene_track){.node = node, .channels = channels, .is_stepped = is_stepped}))
        return false;
    moved->animated |= channels;
    last_of(scene->tracks.count, number);
    return true;
}

static bool same_vector(gw_vec3 a, gw_vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

unsigned gw_changed_channels(const gw_placement *placement) {
    const gw_quat q = placement->rotation;
    return (same_vector(placement->at, (gw_vec3){0, 0, 0}) ? 0U : GW_CHANNEL_AT) |
           (same_vector((gw_vec3){q.x, q.y, q.z}, (gw_vec3){0, 0, 0}) ? 0U : GW_CHANNEL_ROTATION) |
           (same_vector(placement->size, (gw_vec3){1, 1, 1}) ? 0U : GW_CHANNEL_SIZE);
}

static bool same_placement(const gw_placement *a, const gw_placement *b) {
    const gw_quat p = a->rotation;
    const gw_quat q = b->rotation;
    return same_vector(a->at, b->at) && same_vector(a->size, b->size) && p.x == q.x && p.y == q.y &&
           p.z == q.z && p.w == q.w;
}

bool gw_track_add_key(gw_scene_track *track, double time, gw_placement placement, gw_error *error) {
    const size_t count = track->keys.count;
    const gw_key *const keys = track->keys.items;
    /* As floats, because glTF and most players keep times so. */
    if (time < 0 || (count && (float)time <= (float)keys[count - 1].time))
        return GW_FAIL(error, "the time %g is out of order; a track's times rise, from 0 or later", time);
    if (count >= 2 && same_placement(&placement, &keys[count - 1].placement) &&
        same_placement(&placement, &keys[count - 2].placement))
        track->keys.count--;
    return GW_PUSH(track->keys, error, (gw_key){time, placement});
}

static void apply_track(const gw_scene_track *track, double time, gw_placement *placement) {
    const gw_key *const keys = track->keys.items;
    const gw_key *const last = keys + track->keys.count - 1;
    const gw_key *const from = keys + GW_LAST_UP_TO(keys, time, track->keys.count, time);
    const gw_key *const to = from == last || track->is_stepped || time <= from->time ? from : from + 1;
    const double part = to == from ? 0 : (time - from->time) / (to->time - from->time);
    if (track->channels & GW_CHANNEL_AT)
        placement->at = gw_vec3_lerp(from->placement.at, to->placement.at, part);
    if (track->channels & GW_CHANNEL_ROTATION)
        placement->rotation = gw_quat_slerp(from->placement.rotation, to->placement.rotation, part);
    if (track->channels & GW_CHANNEL_SIZE)
        placement->size = gw_vec3_lerp(from->placement.size, to->placement.size, part);
}

bool gw_scene_pose(const gw_scene *scene, double time, gw_affine *maps, gw_error *error) {
    GW_SCOPED gw_placement *now = NULL;
    if (!GW_NEW(now, scene->nodes.count, error))
        return false;
    for (size_t i = 0; i < scene->nodes.count; i++)
        now[i] = scene->nodes.items[i].placement;
    for (size_t i = 0; i < scene->tracks.count; i++)
        apply_track(&scene->tracks.items[i], time, &now[scene->tracks.items[i].node]);
    for (size_t i = 0; i < scene->nodes.count; i++) {
        const uint32_t parent = scene->nodes.items[i].parent;
        const gw_affine own = {gw_mat3_of(now[i].rotation, now[i].size), now[i].at};
        maps[i] = parent == GW_UNSET ? own : gw_affine_mul(maps[parent], own);
    }
    return true;
}

gw_affine gw_scene_node_map(const gw_scene *scene, uint32_t node, double time) {
    gw_affine map = {.linear = gw_mat3_of(GW_UNTURNED, (gw_vec3){1, 1, 1})};
    for (; node != GW_UNSET; node = scene->nodes.items[node].parent) {
        gw_placement now = scene->nodes.items[node].placement;
        for (size_t i = 0; scene->nodes.items[node].animated && i < scene->tracks.count; i++)
            if (scene->tracks.items[i].node == node)
                apply_track(&scene->tracks.items[i], time, &now);
        map = gw_affine_mul((gw_affine){gw_mat3_of(now.rotation, now.size), now.at}, map);
    }
    return map;
}

bool gw_scene_warn(gw_scene *scene, const char *outcome, gw_error *error) {
    gw_error warning;
    gw_error_set(&warning, error->file, error->line, "%s; %s", error->cause, outcome);
    return GW_PUSH(scene->warnings, error, warning);
}

void gw_scene_roles(const gw_scene *scene, gw_node_role *roles) {
    for (size_t i = 0; i < scene->nodes.count; i++) {
        const gw_scene_node *const node = &scene->nodes.items[i];
        const gw_node_role inherited = node->parent == GW_UNSET ? GW_ROLE_WORLD : roles[node->parent];
        roles[i] = node->role == GW_ROLE_UNMARKED ? inherited : node->role;
    }
}

double gw_scene_duration(const gw_scene *scene) {
    double duration = 0;
    for (size_t i = 0; i < scene->tracks.count; i++) {
        const gw_scene_track *const track = &scene->tracks.items[i];
        if (track->keys.count)
            duration = fmax(duration, track->keys.items[track->keys.count - 1].time);
    }
    return duration;
}

/* IEC 61966-2-1. */
static double linear(double encoded) {
    return encoded <= 0.04045 ? encoded / 12.92 : fmin(gw_pow((encoded + 0.055) / 1.055, 2.4), 1);
}

gw_vec3 gw_linear_tint(gw_tint tint) {
    return (gw_vec3){linear(tint.x), linear(tint.y), linear(tint.z)};
}
