#include "base/path.h"
#include "scene/scenefile.h"

#include "base/names.h"
#include "base/number.h"
#include "base/options.h"
#include "base/record.h"
#include "scene/assets.h"
#include "scene/obj.h"
#include "scene/property.h"
#include "scene/skim.h"

#include <strings.h>

/* The ways to give a part of a placement, on a node's line or as the columns of a track. */
#define TERM_NAMES "at|size|rotation|turn|look"
typedef enum { AT, SIZE, ROTATION, TURN, LOOK } term;

static const struct {
    size_t count;
    unsigned channel;
} TERMS[] = {{3, GW_CHANNEL_AT},
             {3, GW_CHANNEL_SIZE},
             {4, GW_CHANNEL_ROTATION},
             {4, GW_CHANNEL_ROTATION},
             {3, GW_CHANNEL_ROTATION}};

typedef struct {
    gw_placement placement;
    gw_vec3 target; /* of `look`, which has to wait for `at` */
    double degrees; /* of `turn` */
    bool has_target;
} placing;

typedef struct {
    char *name;
    gw_model_parts parts;
} model;

typedef struct {
    gw_scene *scene;
    gw_fields words;
    size_t next; /* the first word not yet used */
    gw_names materials, meshes, nodes;
    const char *path; /* of the scene */
    gw_names model_names;
    GW_LIST(model) models;
    GW_LIST(uint32_t) corners;
    gw_mesh *mesh; /* the block that is open, if any */
    gw_scene_track *track;
    term columns[3];
    size_t column_count;
    double last_degrees;
} parser;

static void parser_free(parser *p) {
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

static bool has_more(const parser *p) {
    return p->next < p->words.count;
}

static bool take_if(parser *p, const char *word) {
    const bool found = has_more(p) && strcasecmp(p->words.items[p->next], word) == 0;
    p->next += found;
    return found;
}

static bool take_name(parser *p, const char *what, const char **name, gw_error *error) {
    if (!has_more(p))
        return GW_FAIL(error, "the name of the %s is missing", what);
    *name = p->words.items[p->next++];
    return true;
}

static bool take_known(parser *p, const gw_names *names, const char *what, uint32_t *number,
                       gw_error *error) {
    const char *name = NULL;
    return take_name(p, what, &name, error) &&
           ((*number = gw_names_find(names, name)) != GW_UNSET ||
            GW_FAIL(error, "there is no %s '%.60s' above this line", what, name));
}

static bool take_numbers(parser *p, const char *what, size_t count, double *values, gw_error *error) {
    if (p->next + count > p->words.count)
        return GW_FAIL(error, "'%s' needs %zu number%s", what, count, count == 1 ? "" : "s");
    for (size_t i = 0; i < count; i++) {
        if (!gw_field_number(p->words.items[p->next++], ' ', &values[i], error))
            return false;
        if (fabs(values[i]) > GW_SCENE_NUMBER_LIMIT)
            return GW_FAIL(error, "%g is too large; the limit is %g", values[i], GW_SCENE_NUMBER_LIMIT);
    }
    return true;
}

static bool expect_no_more(const parser *p, gw_error *error) {
    return !has_more(p) || GW_FAIL(error, "'%.60s' does not belong on this line", p->words.items[p->next]);
}

static bool take_property(parser *p, const gw_property *property, unsigned kind, void *owner,
                          gw_error *error) {
    const bool is_color = take_if(p, "color");
    while (property->name &&
           !(property->kinds >> kind & 1 &&
             (is_color ? strcmp(property->name, "colour") == 0 : take_if(p, property->name))))
        property++;
    if (!property->name) {
        p->next -= is_color;
        return expect_no_more(p, error);
    }
    double values[3];
    /* One number will do for a pair. */
    const bool is_pair = property->count == 2;
    if (!take_numbers(p, property->name, is_pair ? 1 : property->count, values, error))
        return false;
    if (is_pair && has_more(p) && gw_scan_number(p->words.items[p->next], &values[1])) {
        if (!take_numbers(p, property->name, 1, &values[1], error))
            return false;
    } else if (is_pair) {
        values[1] = values[0];
    }
    for (size_t i = 0; i < property->count; i++)
        if (values[i] < property->least || values[i] > property->most)
            return GW_FAIL(error, "'%s' runs from %g to %g", property->name, property->least, property->most);
    memcpy((char *)owner + property->offset, values, property->count * sizeof *values);
    return true;
}

static bool take_term(parser *p, term which, placing *to, gw_error *error) {
    static const char *const NAMES[] = {"at", "size", "rotation", "turn", "look"};
    double n[4] = {0};
    if (!take_numbers(p, NAMES[which], TERMS[which].count, n, error))
        return false;
    const gw_vec3 vector = {n[0], n[1], n[2]};
    const gw_quat quaternion = {n[0], n[1], n[2], n[3]};
    switch (which) {
    case AT:
        to->placement.at = vector;
        return true;
    case SIZE:
        to->placement.size = vector;
        return true;
    case ROTATION:
        to->placement.rotation = gw_quat_unit(quaternion);
        return fabs(gw_quat_dot(quaternion, quaternion) - 1) < 0.1 ||
               GW_FAIL(error,
                       "'rotation' is a unit quaternion, X Y Z W; for an axis and degrees, use 'turn'");
    case TURN:
        to->degrees = n[3];
        to->placement.rotation = gw_quat_about(vector, n[3] * GW_DEGREE);
        return gw_vec3_length(vector) > 1e-9 || GW_FAIL(error, "'turn' needs an axis, as in: turn 0 0 1 90");
    default:
        to->target = vector;
        to->has_target = true;
        return true;
    }
}

static gw_placement placed(placing given) {
    if (given.has_target)
        given.placement.rotation = gw_quat_facing(gw_vec3_sub(given.target, given.placement.at));
    return given.placement;
}

/* Takes the next word if it names a term, and gives -1 if not. `channels` gathers those of the line. */
static bool take_term_name(parser *p, unsigned *channels, int *which, gw_error *error) {
    *which = gw_find_choice(TERM_NAMES, p->words.items[p->next]);
    if (*which < 0)
        return true;
    if (*channels & TERMS[*which].channel)
        return GW_FAIL(error, "give 'at' and 'size' once, and only one of 'rotation', 'turn' and 'look'");
    *channels |= TERMS[*which].channel;
    p->next++;
    return true;
}

static bool read_material(parser *p, gw_error *error) {
    gw_material material = gw_default_material();
    const char *name = NULL;
    const char *texture = NULL;
    uint32_t number = 0;
    bool ok = take_name(p, "material", &name, error);
    while (ok && has_more(p))
        ok = take_if(p, "texture")
                 ? take_name(p, "texture", &texture, error) &&
                       gw_scene_load_texture(p->scene, p->path, texture, &material.texture, error)
                 : take_property(p, GW_MATERIAL_PROPERTIES, 0, &material, error);
    return ok && gw_scene_add_material(p->scene, name, material, &number, error) &&
           gw_names_add(&p->materials, p->scene->materials.items[number].name, number, error);
}

static bool add_mesh(parser *p, const char *name, uint32_t *number, gw_error *error) {
    return gw_scene_add_mesh(p->scene, name, number, error) &&
           gw_names_add(&p->meshes, p->scene->meshes.items[*number].name, *number, error);
}

static bool read_model(parser *p, const char *name, gw_error *error) {
    const char *file = NULL;
    if (!take_name(p, "OBJ file", &file, error) || !GW_PUSH(p->models, error, (model){0}))
        return false;
    const bool has_up = take_if(p, "up");
    const bool is_z_up = has_up && take_if(p, "z");
    if (has_up && !is_z_up && !take_if(p, "y"))
        return GW_FAIL(error, "'up' takes y or z");
    const uint32_t number = (uint32_t)p->models.count - 1;
    model *const added = &p->models.items[number];
    GW_SCOPED char *path = gw_path_beside(p->path, file, error);
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    return path && (added->name = gw_copy_text(name, error)) != NULL &&
           gw_names_add(&p->meshes, added->name, 0, error) &&
           gw_names_add(&p->model_names, added->name, number, error) &&
           gw_reader_open(&reader, path, error) &&
           gw_read_obj(p->scene, &reader, name, is_z_up, &added->parts, error);
}

static bool read_mesh(parser *p, gw_error *error) {
    const char *name = NULL;
    uint32_t number = 0;
    if (!take_name(p, "mesh", &name, error))
        return false;
    if (gw_find_choice(GW_SOLID_NAMES, name) >= 0)
        return GW_FAIL(error, "'%s' is a built-in mesh; choose another name", name);
    if (take_if(p, "obj"))
        return read_model(p, name, error);
    if (!add_mesh(p, name, &number, error))
        return false;
    p->mesh = &p->scene->meshes.items[number];
    p->mesh->is_smooth = take_if(p, "smooth");
    return true;
}

static bool read_vertex(parser *p, gw_error *error) {
    double n[5] = {0};
    const bool has_uv = p->words.count > 4;
    if (p->words.count != 4 && p->words.count != 6)
        return GW_FAIL(error, "a vertex is 'v X Y Z' or 'v X Y Z U V'");
    if (p->mesh->vertices.count && has_uv != p->mesh->has_uv)
        return GW_FAIL(error, "give U and V for every vertex of a mesh, or for none");
    p->mesh->has_uv = has_uv;
    return take_numbers(p, "v", has_uv ? 5 : 3, n, error) &&
           GW_PUSH(p->mesh->vertices, error, (gw_vertex){{n[0], n[1], n[2]}, n[3], n[4]});
}

static bool read_face(parser *p, gw_error *error) {
    const size_t known = p->mesh->vertices.count;
    for (p->corners.count = 0; has_more(p); p->next++) {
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
static bool take_mesh(parser *p, uint32_t *number, gw_error *error) {
    const char *const name = has_more(p) ? p->words.items[p->next] : "";
    const bool is_new =
        gw_names_find(&p->meshes, name) == GW_UNSET && gw_find_choice(GW_SOLID_NAMES, name) >= 0;
    return (!is_new || add_mesh(p, name, number, error)) && take_known(p, &p->meshes, "mesh", number, error);
}

static bool take_node_word(parser *p, gw_scene_node *node, gw_error *error) {
    if (take_if(p, "parent"))
        return take_known(p, &p->nodes, "node", &node->parent, error);
    if (node->kind == GW_INSTANCE && take_if(p, "material"))
        return take_known(p, &p->materials, "material", &node->material, error);
    if (take_if(p, "role")) {
        const int role = has_more(p) ? gw_find_choice(GW_ROLE_NAMES, p->words.items[p->next++]) : -1;
        node->role = (gw_node_role)(role + 1);
        return role >= 0 || GW_FAIL(error, "a role is one of player, target, world, foliage and prop");
    }
    return take_property(p, GW_NODE_PROPERTIES, node->kind, node, error);
}

static bool read_node(parser *p, gw_node_kind kind, gw_error *error) {
    gw_scene_node node = gw_default_node(kind);
    placing given = {.placement = node.placement};
    const char *name = NULL;
    unsigned channels = 0;
    bool ok = take_name(p, p->words.items[0], &name, error) &&
              (kind != GW_INSTANCE || take_mesh(p, &node.mesh, error));
    for (int which = 0; ok && has_more(p);)
        ok = take_term_name(p, &channels, &which, error) &&
             (which < 0 ? take_node_word(p, &node, error) : take_term(p, (term)which, &given, error));
    if (!ok)
        return false;
    node.placement = placed(given);
    const bool is_named = strcmp(name, "-") != 0;
    uint32_t number = 0;
    const uint32_t shown = kind == GW_INSTANCE ? gw_names_find(&p->model_names, p->words.items[2]) : GW_UNSET;
    name = is_named ? name : NULL;
    return (shown == GW_UNSET
                ? gw_scene_add_node(p->scene, name, node, &number, error)
                : gw_scene_add_model(p->scene, name, node, &p->models.items[shown].parts, &number, error)) &&
           (!is_named || gw_names_add(&p->nodes, p->scene->nodes.items[number].name, number, error));
}

static bool read_track(parser *p, gw_error *error) {
    uint32_t node = 0;
    unsigned channels = 0;
    if (!take_known(p, &p->nodes, "node", &node, error))
        return false;
    p->column_count = 0;
    for (int which = 0; which >= 0 && has_more(p);) {
        if (!take_term_name(p, &channels, &which, error))
            return false;
        if (which >= 0)
            p->columns[p->column_count++] = (term)which;
    }
    if (!channels)
        return GW_FAIL(error, "name the track's columns: some of at, size, and rotation, turn or look");
    uint32_t number = 0;
    if (!gw_scene_add_track(p->scene, node, channels, take_if(p, "step"), &number, error))
        return false;
    p->track = &p->scene->tracks.items[number];
    return true;
}

static bool read_key(parser *p, gw_error *error) {
    gw_scene_track *const track = p->track;
    placing given = {.placement = p->scene->nodes.items[track->node].placement};
    double time = 0;
    bool ok = take_numbers(p, "time", 1, &time, error);
    for (size_t i = 0; ok && i < p->column_count; i++)
        ok = take_term(p, p->columns[i], &given, error);
    if (ok && track->keys.count && !track->is_stepped && fabs(given.degrees - p->last_degrees) >= 180)
        return GW_FAIL(error,
                       "a node turns the shorter way between keys; keep them less than 180 degrees apart");
    p->last_degrees = given.degrees;
    return ok && gw_track_add_key(track, time, placed(given), error);
}

static bool take_focus(parser *p, gw_error *error) {
    p->scene->staging.focus.distance = 0;
    return take_known(p, &p->nodes, "node", &p->scene->staging.focus.node, error);
}

static bool read_effect(parser *p, gw_scene_effect effect, gw_error *error) {
    gw_staging *const staging = &p->scene->staging;
    bool ok = true;
    gw_stage_effect(staging, effect);
    while (ok && has_more(p))
        ok = effect == GW_EFFECT_FOCUS && take_if(p, "on")
                 ? take_focus(p, error)
                 : take_property(p, GW_STAGING_PROPERTIES, effect, staging, error);
    return ok;
}

static bool close_block(parser *p, gw_error *error) {
    if (p->mesh && !p->mesh->corners.count)
        return GW_FAIL(error, "the mesh '%.60s' above has no faces", p->mesh->name);
    if (p->track && !p->track->keys.count)
        return GW_FAIL(error, "the track above has no keys");
    p->mesh = NULL;
    p->track = NULL;
    return true;
}

static bool read_line(parser *p, bool *has_ended, gw_error *error) {
    const char *const first = p->words.items[0];
    p->next = 0;
    if (*first && strchr("0123456789.+-", *first))
        return p->track ? read_key(p, error)
                        : GW_FAIL(error, "a row of numbers belongs under a 'track' line");
    if (take_if(p, "v") || take_if(p, "f")) {
        if (!p->mesh)
            return GW_FAIL(error, "'%s' belongs under a 'mesh' line", first);
        return gw_record_is(&p->words, "v") ? read_vertex(p, error) : read_face(p, error);
    }
    if (!close_block(p, error))
        return false;
    if (take_if(p, "material"))
        return read_material(p, error);
    if (take_if(p, "mesh"))
        return read_mesh(p, error);
    if (take_if(p, "track"))
        return read_track(p, error);
    if ((*has_ended = take_if(p, "end")))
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
    GW_DEFER(parser_free) parser p = {.scene = scene, .path = reader->name};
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
        if (!read_line(&p, &has_ended, error) || !expect_no_more(&p, error))
            return gw_error_locate(error, reader->name, reader->line);
    }
}

bool gw_scene_read_effect(gw_scene *scene, const char *line, gw_error *error) {
    GW_DEFER(parser_free) parser p = {.scene = scene, .next = 1};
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
