#include "base/options.h"
#include "scene/scenefile.h"

#include "base/fields.h"
#include "scene/property.h"

#include <string.h>

enum { DECIMALS = 6 };

static void put_number(gw_writer *writer, double value) {
    gw_put_char(writer, ' ');
    gw_put_trimmed(writer, value, DECIMALS);
}

static void put_vector(gw_writer *writer, const char *label, gw_vec3 v) {
    gw_put(writer, label);
    put_number(writer, v.x);
    put_number(writer, v.y);
    put_number(writer, v.z);
}

static void put_name(gw_writer *writer, const char *label, const char *name) {
    gw_put(writer, label);
    gw_put_char(writer, ' ');
    gw_put_field(writer, name ? name : "-", ' ');
}

/* Those that differ from the defaults. */
static void put_properties(gw_writer *writer, const gw_property *property, unsigned kind, const void *owner,
                           const void *defaults) {
    for (; property->name; property++) {
        double values[3];
        const size_t size = property->count * sizeof *values;
        const char *const own = (const char *)owner + property->offset;
        if (!(property->kinds >> kind & 1) ||
            memcmp(own, (const char *)defaults + property->offset, size) == 0)
            continue;
        memcpy(values, own, size);
        gw_put_format(writer, " %s", property->name);
        for (size_t i = 0; i < property->count; i++)
            put_number(writer, values[i]);
    }
    gw_put_char(writer, '\n');
}

static void put_placement(gw_writer *writer, const gw_placement *placement, unsigned channels,
                          bool labelled) {
    const gw_quat q = placement->rotation;
    if (channels & GW_CHANNEL_AT)
        put_vector(writer, labelled ? " at" : "", placement->at);
    if (channels & GW_CHANNEL_ROTATION) {
        put_vector(writer, labelled ? " rotation" : "", (gw_vec3){q.x, q.y, q.z});
        put_number(writer, q.w);
    }
    if (channels & GW_CHANNEL_SIZE)
        put_vector(writer, labelled ? " size" : "", placement->size);
}

static void put_mesh(gw_writer *writer, const gw_mesh *mesh) {
    put_name(writer, "mesh", mesh->name);
    gw_put(writer, mesh->is_smooth ? " smooth\n" : "\n");
    for (size_t i = 0; i < mesh->vertices.count; i++) {
        put_vector(writer, "v", mesh->vertices.items[i].at);
        if (mesh->has_uv) {
            put_number(writer, mesh->vertices.items[i].u);
            put_number(writer, mesh->vertices.items[i].v);
        }
        gw_put_char(writer, '\n');
    }
    for (size_t i = 0; i < mesh->corners.count; i += 3) {
        const uint32_t *const corners = mesh->corners.items + i;
        put_vector(writer, "f", (gw_vec3){corners[0] + 1, corners[1] + 1, corners[2] + 1});
        gw_put_char(writer, '\n');
    }
}

static void put_node(gw_writer *writer, const gw_scene *scene, const gw_scene_node *node) {
    static const char *const KINDS[] = {"group", "instance", "camera", "sun", "lamp", "sky"};
    const gw_scene_node usual = gw_default_node(node->kind);
    const gw_placement *const own = &node->placement;
    put_name(writer, KINDS[node->kind], node->name);
    if (node->kind == GW_INSTANCE)
        put_name(writer, "", scene->meshes.items[node->mesh].name);
    if (node->material != GW_UNSET)
        put_name(writer, " material", scene->materials.items[node->material].name);
    if (node->parent != GW_UNSET)
        put_name(writer, " parent", scene->nodes.items[node->parent].name);
    if (node->role != GW_ROLE_UNMARKED) {
        gw_put(writer, " role ");
        gw_put_choice(writer, GW_ROLE_NAMES, (int)node->role - 1);
    }
    put_placement(writer, own, gw_changed_channels(own), true);
    put_properties(writer, GW_NODE_PROPERTIES, node->kind, node, &usual);
}

static void put_track(gw_writer *writer, const gw_scene *scene, const gw_scene_track *track) {
    put_name(writer, "track", scene->nodes.items[track->node].name);
    gw_put_format(writer, "%s%s%s%s\n", track->channels & GW_CHANNEL_AT ? " at" : "",
                  track->channels & GW_CHANNEL_ROTATION ? " rotation" : "",
                  track->channels & GW_CHANNEL_SIZE ? " size" : "", track->is_stepped ? " step" : "");
    for (size_t i = 0; i < track->keys.count; i++) {
        gw_put_trimmed(writer, track->keys.items[i].time, DECIMALS);
        put_placement(writer, &track->keys.items[i].placement, track->channels, false);
        gw_put_char(writer, '\n');
    }
}

static void put_effect(gw_writer *writer, const gw_scene *scene, gw_scene_effect effect) {
    const gw_staging *const staging = &scene->staging;
    gw_staging usual = {0};
    gw_stage_effect(&usual, effect);
    gw_put_choice(writer, GW_SCENE_EFFECT_NAMES, (int)effect);
    if (effect == GW_EFFECT_FOCUS && staging->focus.node != GW_UNSET && staging->focus.distance == 0)
        put_name(writer, " on", scene->nodes.items[staging->focus.node].name);
    put_properties(writer, GW_STAGING_PROPERTIES, effect, staging, &usual);
}

void gw_scene_write(const gw_scene *scene, gw_writer *writer) {
    const gw_material usual = gw_default_material();
    gw_put(writer, "groundwork scene 1\n");
    for (size_t i = 0; i < scene->materials.count; i++) {
        put_name(writer, "material", scene->materials.items[i].name);
        if (scene->materials.items[i].texture != GW_UNSET)
            put_name(writer, " texture", scene->textures.items[scene->materials.items[i].texture].name);
        put_properties(writer, GW_MATERIAL_PROPERTIES, 0, &scene->materials.items[i], &usual);
    }
    for (size_t i = 0; i < scene->meshes.count; i++)
        if (!scene->meshes.items[i].is_built_in && scene->meshes.items[i].corners.count)
            put_mesh(writer, &scene->meshes.items[i]);
    for (size_t i = 0; i < scene->nodes.count; i++)
        put_node(writer, scene, &scene->nodes.items[i]);
    for (size_t i = 0; i < scene->tracks.count; i++)
        put_track(writer, scene, &scene->tracks.items[i]);
    for (unsigned effect = 0; effect < GW_EFFECT_COUNT; effect++)
        if (scene->staging.is_on[effect])
            put_effect(writer, scene, (gw_scene_effect)effect);
    gw_put(writer, "end\n");
}
