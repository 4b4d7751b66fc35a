#include "scene/scenefile.h"

#include "base/number.h"
#include "base/options.h"
#include "base/path.h"
#include "scene/assets.h"
#include "scene/sceneparser.h"
#include "scene/skim.h"

#include <string.h>
#include <strings.h>

static void parser_free(gw_scene_parser *p) {
    free(p->words.items);
    free(p->materials.slots);
    free(p->meshes.slots);
    free(p->nodes.slots);
    free(p->corners.items);
    for (size_t i = 0; i < p->models.count; i++) {
        free(p->models.items[i].name);
        free(p->models.items[i].parts.items);
    }
    free(p->models.items);
    free(p->model_names.slots);
}

static bool read_material(gw_scene_parser *p, gw_error *error) {
    gw_material material = gw_default_material();
    const char *name = NULL;
    const char *texture = NULL;
    uint32_t number = 0;
    bool ok = gw_scene_take_name(p, "material", &name, error);
    while (ok && gw_scene_has_more(p))
        ok = gw_scene_take_if(p, "texture")
                 ? gw_scene_take_name(p, "texture", &texture, error) &&
                       gw_scene_load_texture(p->scene, p->path, texture, &material.texture, error)
                 : gw_scene_take_property(p, GW_MATERIAL_PROPERTIES, 0, &material, error);
    return ok && gw_scene_add_material(p->scene, name, material, &number, error) &&
           gw_names_add(&p->materials, p->scene->materials.items[number].name, number, error);
}

static bool add_mesh(gw_scene_parser *p, const char *name, uint32_t *number, gw_error *error) {
    return gw_scene_add_mesh(p->scene, name, number, error) &&
           gw_names_add(&p->meshes, p->scene->meshes.items[*number].name, *number, error);
}

static bool read_model(gw_scene_parser *p, const char *name, gw_error *error) {
    const char *file = NULL;
    if (!gw_scene_take_name(p, "OBJ file", &file, error) || !GW_PUSH(p->models, error, (gw_named_model){0}))
        return false;
    const bool has_up = gw_scene_take_if(p, "up");
    const bool is_z_up = has_up && gw_scene_take_if(p, "z");
    if (has_up && !is_z_up && !gw_scene_take_if(p, "y"))
        return GW_FAIL(error, "'up' takes y or z");
    const uint32_t number = (uint32_t)p->models.count - 1;
    gw_named_model *const added = &p->models.items[number];
    GW_SCOPED char *path = gw_path_beside(p->path, file, error);
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    return path && (added->name = gw_copy_text(name, error)) != NULL &&
           gw_names_add(&p->meshes, added->name, 0, error) &&
           gw_names_add(&p->model_names, added->name, number, error) &&
           gw_reader_open(&reader, path, error) &&
           gw_read_obj(p->scene, &reader, name, is_z_up, &added->parts, error);
}

static bool read_mesh(gw_scene_parser *p, gw_error *error) {
    const char *name = NULL;
    uint32_t number = 0;
    if (!gw_scene_take_name(p, "mesh", &name, error))
        return false;
    if (gw_find_choice(GW_SOLID_NAMES, name) >= 0)
        return GW_FAIL(error, "'%s' is a built-in mesh; choose another name", name);
    if (gw_scene_take_if(p, "obj"))
        return read_model(p, name, error);
    if (!add_mesh(p, name, &number, error))
        return false;
    p->mesh = &p->scene->meshes.items[number];
    p->mesh->is_smooth = gw_scene_take_if(p, "smooth");
    return true;
}

static bool read_vertex(gw_scene_parser *p, gw_error *error) {
    double n[5] = {0};
    const bool has_uv = p->words.count > 4;
    if (p->words.count != 4 && p->words.count != 6)
        return GW_FAIL(error, "a vertex is 'v X Y Z' or 'v X Y Z U V'");
    if (p->mesh->vertices.count && has_uv != p->mesh->has_uv)
        return GW_FAIL(error, "give U and V for every vertex of a mesh, or for none");
    p->mesh->has_uv = has_uv;
    return gw_scene_take_numbers(p, "v", has_uv ? 5 : 3, n, error) &&
           GW_PUSH(p->mesh->vertices, error, (gw_vertex){{n[0], n[1], n[2]}, n[3], n[4]});
}

static bool read_face(gw_scene_parser *p, gw_error *error) {
    const size_t known = p->mesh->vertices.count;
    for (p->corners.count = 0; gw_scene_has_more(p); p->next++) {
        int64_t vertex = 0;
        if (!gw_parse_integer(p->words.items[p->next], 1, (int64_t)known, &vertex))
            return GW_FAIL(error,
                           "there is no vertex '%.60s'; they count from 1, and this mesh has %zu so far",
                           p->words.items[p->next], known);
        if (!GW_PUSH(p->corners, error, (uint32_t)vertex - 1))
            return false;
    }
    return gw_mesh_add_face(p->mesh, p->corners.items, p->corners.count, error);
}

/* A solid joins the scene when it is first used. */
static bool take_mesh(gw_scene_parser *p, uint32_t *number, gw_error *error) {
    const char *const name = gw_scene_has_more(p) ? p->words.items[p->next] : "";
    const bool is_new =
        gw_names_find(&p->meshes, name) == GW_UNSET && gw_find_choice(GW_SOLID_NAMES, name) >= 0;
    return (!is_new || add_mesh(p, name, number, error)) &&
           gw_scene_take_known(p, &p->meshes, "mesh", number, error);
}

static bool take_node_word(gw_scene_parser *p, gw_scene_node *node, gw_error *error) {
    if (gw_scene_take_if(p, "parent"))
        return gw_scene_take_known(p, &p->nodes, "node", &node->parent, error);
    if (node->kind == GW_INSTANCE && gw_scene_take_if(p, "material"))
        return gw_scene_take_known(p, &p->materials, "material", &node->material, error);
    if (gw_scene_take_if(p, "role")) {
        const int role = gw_scene_has_more(p) ? gw_find_choice(GW_ROLE_NAMES, p->words.items[p->next++]) : -1;
        node->role = (gw_node_role)(role + 1);
        return role >= 0 || GW_FAIL(error, "a role is one of player, target, world, foliage and prop");
    }
    return gw_scene_take_property(p, GW_NODE_PROPERTIES, node->kind, node, error);
}

static bool read_node(gw_scene_parser *p, gw_node_kind kind, gw_error *error) {
    gw_scene_node node = gw_default_node(kind);
    const char *name = NULL;
    if (!gw_scene_take_name(p, p->words.items[0], &name, error) ||
        (kind == GW_INSTANCE && !take_mesh(p, &node.mesh, error)) ||
        !gw_scene_take_placement(p, &node, take_node_word, error))
        return false;
    const bool is_named = strcmp(name, "-") != 0;
    uint32_t number = 0;
    const uint32_t shown = kind == GW_INSTANCE ? gw_names_find(&p->model_names, p->words.items[2]) : GW_UNSET;
    name = is_named ? name : NULL;
    return (shown == GW_UNSET
                ? gw_scene_add_node(p->scene, name, node, &number, error)
                : gw_scene_add_model(p->scene, name, node, &p->models.items[shown].parts, &number, error)) &&
           (!is_named || gw_names_add(&p->nodes, p->scene->nodes.items[number].name, number, error));
}

static bool take_focus(gw_scene_parser *p, gw_error *error) {
    p->scene->staging.focus.distance = 0;
    return gw_scene_take_known(p, &p->nodes, "node", &p->scene->staging.focus.node, error);
}

static bool read_effect(gw_scene_parser *p, gw_scene_effect effect, gw_error *error) {
    gw_staging *const staging = &p->scene->staging;
    bool ok = true;
    gw_stage_effect(staging, effect);
    while (ok && gw_scene_has_more(p))
        ok = effect == GW_EFFECT_FOCUS && gw_scene_take_if(p, "on")
                 ? take_focus(p, error)
                 : gw_scene_take_property(p, GW_STAGING_PROPERTIES, effect, staging, error);
    return ok;
}

static bool close_block(gw_scene_parser *p, gw_error *error) {
    if (p->mesh && !p->mesh->corners.count)
        return GW_FAIL(error, "the mesh '%.60s' above has no faces", p->mesh->name);
    if (p->track && !p->track->keys.count)
        return GW_FAIL(error, "the track above has no keys");
    p->mesh = NULL;
    p->track = NULL;
    return true;
}

static bool read_line(gw_scene_parser *p, bool *has_ended, gw_error *error) {
    const char *const first = p->words.items[0];
    p->next = 0;
    if (*first && strchr("0123456789.+-", *first))
        return p->track ? gw_scene_read_key(p, error)
                        : GW_FAIL(error, "a row of numbers belongs under a 'track' line");
    if (gw_scene_take_if(p, "v") || gw_scene_take_if(p, "f")) {
        if (!p->mesh)
            return GW_FAIL(error, "'%s' belongs under a 'mesh' line", first);
        return gw_record_is(&p->words, "v") ? read_vertex(p, error) : read_face(p, error);
    }
    if (!close_block(p, error))
        return false;
    if (gw_scene_take_if(p, "material"))
        return read_material(p, error);
    if (gw_scene_take_if(p, "mesh"))
        return read_mesh(p, error);
    if (gw_scene_take_if(p, "track"))
        return gw_scene_read_track(p, error);
    if ((*has_ended = gw_scene_take_if(p, "end")))
        return true;
    const int kind = gw_find_choice(GW_NODE_NAMES, first);
    const int effect = kind < 0 ? gw_find_choice(GW_SCENE_EFFECT_NAMES, first) : -1;
    p->next = 1;
    if (effect >= 0)
        return read_effect(p, (gw_scene_effect)effect, error);
    return kind >= 0
               ? read_node(p, (gw_node_kind)kind, error)
               : GW_FAIL(error,
                         "'%.60s' is not one of material, mesh, instance, group, camera, sun, lamp, sky, "
                         "track, fog, shafts, focus, occlusion, fade, rain, ship and end",
                         first);
}

bool gw_scene_read(gw_scene *scene, gw_reader *reader, gw_error *error) {
    GW_DEFER(parser_free) gw_scene_parser p = {.scene = scene, .path = reader->name};
    if (!gw_record_header(reader, "scene", "a 3D scene", error))
        return false;
    for (bool has_ended = false;;) {
        if (p.mesh)
            gw_skim_mesh(p.mesh, reader);
        const gw_step step = gw_record_next(reader, &p.words, error);
        if (step == GW_FAILED)
            return false;
        if (step == GW_END)
            return has_ended ? gw_scene_map_textures(scene, error)
                             : GW_FAIL_AT(error, reader->name, reader->line,
                                          "the scene is cut short: its last line must be 'end'");
        if (has_ended)
            return GW_FAIL_AT(error, reader->name, reader->line,
                              "this follows 'end'; a file holds one scene");
        if (!read_line(&p, &has_ended, error) || !gw_scene_take_end(&p, error))
            return gw_error_locate(error, reader->name, reader->line);
    }
}

bool gw_scene_read_effect(gw_scene *scene, const char *line, gw_error *error) {
    GW_DEFER(parser_free) gw_scene_parser p = {.scene = scene, .next = 1};
    GW_SCOPED char *copy = gw_copy_text(line, error);
    if (!copy || !gw_split(copy, ' ', &p.words, error))
        return false;
    const int effect = p.words.count ? gw_find_choice(GW_SCENE_EFFECT_NAMES, p.words.items[0]) : -1;
    if (effect < 0)
        return GW_FAIL(error, "'%.60s' is not one of fog, shafts, focus, occlusion, fade, rain and ship",
                       line);
    for (uint32_t i = 0; effect == GW_EFFECT_FOCUS && i < scene->nodes.count; i++)
        if (scene->nodes.items[i].name && !gw_names_add(&p.nodes, scene->nodes.items[i].name, i, error))
            return false;
    return read_effect(&p, (gw_scene_effect)effect, error);
}
