#include "scene/gltf.h"

#include "base/fields.h"
#include "base/sort.h"
#include "image/pngwrite.h"
#include "scene/glb.h"

enum {
    ROOTS,
    NODES,
    MOUNTS,
    MESHES,
    MATERIALS,
    CAMERAS,
    LIGHTS,
    SAMPLERS,
    CHANNELS,
    IMAGES,
    TEXTURES,
    ARRAYS
};

static const struct {
    unsigned bit;
    const char *path;
    size_t width;
} PARTS[] = {
    {GW_CHANNEL_AT, "translation", 3}, {GW_CHANNEL_ROTATION, "rotation", 4}, {GW_CHANNEL_SIZE, "scale", 3}};

typedef struct {
    const gw_scene *scene;
    gw_glb glb;
    gw_json_array arrays[ARRAYS];
    bool repeats_textures;
    uint32_t *mesh_of_node;
    uint32_t *material_numbers;           /* from 1, once written; the default material is first */
    uint32_t *first_child, *next_sibling; /* 0 for none, since node 0 is no child */
} exporter;

static void exporter_free(exporter *e) {
    gw_glb_free(&e->glb);
    for (size_t i = 0; i < ARRAYS; i++)
        gw_writer_free(&e->arrays[i].text);
    free(e->mesh_of_node);
    free(e->material_numbers);
    free(e->first_child);
    free(e->next_sibling);
}

static gw_writer *start_item(exporter *e, int array, const char *name) {
    gw_writer *const text = &e->arrays[array].text;
    gw_json_next(&e->arrays[array]);
    gw_put(text, "{\"name\":");
    gw_put_json(text, name ? name : "");
    return text;
}

static void put_numbers(gw_writer *text, const char *name, const double *values, size_t count) {
    gw_put(text, ",\"");
    gw_put(text, name);
    gw_put(text, count > 1 ? "\":[" : "\":");
    for (size_t i = 0; i < count; i++) {
        gw_put(text, i ? "," : "");
        gw_put_trimmed(text, values[i], 8);
    }
    gw_put(text, count > 1 ? "]" : "");
}

static void put_tint(gw_writer *text, const char *name, gw_tint tint) {
    const gw_vec3 light = gw_linear_tint(tint);
    put_numbers(text, name, (double[]){light.x, light.y, light.z}, 3);
}

static void put_upright(gw_glb *glb, gw_vec3 v) {
    gw_glb_put_floats(glb, (double[]){v.x, v.z, -v.y}, 3);
}

/* One of PARTS, with y up. */
static void upright_part(const gw_placement *p, size_t part, double *values) {
    const gw_vec3 parts[] = {
        p->at, {p->rotation.x, p->rotation.y, p->rotation.z}, {p->size.x, -p->size.y, p->size.z}};
    values[0] = parts[part].x;
    values[1] = parts[part].z;
    values[2] = -parts[part].y;
    values[3] = p->rotation.w;
}

static bool add_textures(exporter *e, gw_error *error) {
    for (uint32_t i = 0; i < e->scene->textures.count; i++) {
        const gw_texture *const texture = &e->scene->textures.items[i];
        if (!gw_write_png(&e->glb.binary, texture->width, texture->height, GW_PNG_TEXTURE, texture->pixels,
                          error))
            return false;
        gw_json_next(&e->arrays[IMAGES]);
        gw_put_format(&e->arrays[IMAGES].text, "{\"mimeType\":\"image/png\",\"bufferView\":%u}",
                      gw_glb_view(&e->glb));
        gw_json_next(&e->arrays[TEXTURES]);
        gw_put_format(&e->arrays[TEXTURES].text, "{\"source\":%u}", i);
    }
    return true;
}

static void put_texture(exporter *e, gw_writer *text, const gw_material *m) {
    gw_put_format(text, ",\"baseColorTexture\":{\"index\":%u", m->texture);
    if (m->repeat[0] != 1 || m->repeat[1] != 1) {
        e->repeats_textures = true;
        gw_put(text, ",\"extensions\":{\"KHR_texture_transform\":{\"rotation\":0");
        put_numbers(text, "scale", m->repeat, 2);
        gw_put(text, "}}");
    }
    gw_put_char(text, '}');
}

static uint32_t material_number(exporter *e, uint32_t material) {
    uint32_t *const number = &e->material_numbers[material == GW_UNSET ? 0 : material + 1];
    if (*number)
        return *number - 1;
    const gw_material m = material == GW_UNSET ? gw_default_material() : e->scene->materials.items[material];
    const gw_vec3 base = gw_linear_tint(m.colour);
    const bool has_holes = m.texture != GW_UNSET && e->scene->textures.items[m.texture].has_alpha;
    gw_writer *const text = start_item(e, MATERIALS, m.name);
    put_tint(text, "emissiveFactor", m.glow);
    gw_put_format(text,
                  ",\"alphaMode\":\"%s\",\"doubleSided\":%s,\"pbrMetallicRoughness\":{\"metallicFactor\":",
                  m.opacity < 1 ? "BLEND"
                  : has_holes   ? "MASK"
                                : "OPAQUE",
                  m.sides > 1 ? "true" : "false");
    gw_put_trimmed(text, m.metal, 8);
    put_numbers(text, "roughnessFactor", &m.roughness, 1);
    put_numbers(text, "baseColorFactor", (double[]){base.x, base.y, base.z, m.opacity}, 4);
    if (m.texture != GW_UNSET)
        put_texture(e, text, &m);
    gw_put(text, "}}");
    *number = e->arrays[MATERIALS].count;
    return *number - 1;
}

/* Stores a mesh's numbers, and leaves in `members` how a primitive refers to them. Where there are no
   normals, glTF shades flat. */
static bool store_geometry(gw_glb *glb, const gw_mesh *mesh, gw_writer *members, gw_error *error) {
    const size_t count = mesh->vertices.count;
    members->size = 0;
    for (size_t i = 0; i < count; i++)
        put_upright(glb, mesh->vertices.items[i].at);
    gw_put_format(members, "\"attributes\":{\"POSITION\":%u", gw_glb_accessor(glb, GW_GLB_POSITIONS));
    if (mesh->is_smooth) {
        GW_SCOPED gw_vec3 *normals = NULL;
        if (!GW_NEW(normals, count, error))
            return false;
        gw_mesh_normals(mesh, normals);
        for (size_t i = 0; i < count; i++)
            put_upright(glb, normals[i]);
        gw_put_format(members, ",\"NORMAL\":%u", gw_glb_accessor(glb, GW_GLB_NORMALS));
    }
    if (mesh->has_uv) {
        for (size_t i = 0; i < count; i++)
            gw_glb_put_floats(glb, (double[]){mesh->vertices.items[i].u, mesh->vertices.items[i].v}, 2);
        gw_put_format(members, ",\"TEXCOORD_0\":%u", gw_glb_accessor(glb, GW_GLB_UVS));
    }
    for (size_t i = 0; i < mesh->colours.count; i++) {
        const gw_vec3 light = gw_linear_tint(mesh->colours.items[i]);
        gw_glb_put_floats(glb, (double[]){light.x, light.y, light.z}, 3);
    }
    if (mesh->colours.count)
        gw_put_format(members, ",\"COLOR_0\":%u", gw_glb_accessor(glb, GW_GLB_COLOURS));
    gw_put_bytes(&glb->binary, mesh->corners.items, mesh->corners.count * sizeof *mesh->corners.items);
    gw_put_format(members, "},\"indices\":%u", gw_glb_accessor(glb, GW_GLB_INDICES));
    return gw_writer_flush(members, error);
}

/* A glTF mesh includes its material, so there is one for each pairing; they share their numbers. */
static bool add_meshes(exporter *e, gw_error *error) {
    const gw_scene_node *const nodes = e->scene->nodes.items;
    GW_SCOPED uint64_t *order = NULL;
    GW_DEFER(gw_writer_free) gw_writer members = {0};
    if (!GW_NEW(order, 2 * e->scene->nodes.count, error))
        return false;
    size_t count = 0;
    for (uint32_t i = 0; i < e->scene->nodes.count; i++)
        if (nodes[i].kind == GW_INSTANCE)
            order[count++] = gw_keyed(nodes[i].material, i);
    gw_sort_keyed(order, order + count, count);
    for (size_t i = 0; i < count; i++)
        order[i] = gw_keyed(nodes[(uint32_t)order[i]].mesh, (uint32_t)order[i]);
    gw_sort_keyed(order, order + count, count);
    const gw_scene_node *last = NULL;
    for (size_t i = 0; i < count; i++) {
        const gw_scene_node *const node = &nodes[(uint32_t)order[i]];
        const gw_mesh *const mesh = &e->scene->meshes.items[node->mesh];
        const bool is_new_mesh = !last || last->mesh != node->mesh;
        if (is_new_mesh && !store_geometry(&e->glb, mesh, &members, error))
            return false;
        if (is_new_mesh || last->material != node->material)
            gw_put_format(start_item(e, MESHES, mesh->name), ",\"primitives\":[{%s,\"material\":%u}]}",
                          gw_writer_text(&members), material_number(e, node->material));
        e->mesh_of_node[node - nodes] = e->arrays[MESHES].count - 1;
        last = node;
    }
    return true;
}

/* glTF's cameras and lights face -z, so each hangs from its node by a child that turns it to +x. */
static uint32_t add_mount(exporter *e, const gw_scene_node *node) {
    gw_writer *const mount = start_item(e, MOUNTS, NULL);
    put_numbers(mount, "rotation", (double[]){0, -M_SQRT1_2, 0, M_SQRT1_2}, 4);
    if (node->kind == GW_CAMERA) {
        gw_put_format(mount, ",\"camera\":%u}", e->arrays[CAMERAS].count);
        gw_writer *const camera = start_item(e, CAMERAS, node->name);
        gw_put(camera, ",\"type\":\"perspective\",\"perspective\":{\"znear\":0.05");
        put_numbers(camera, "yfov", (double[]){node->fov * GW_DEGREE}, 1);
        gw_put(camera, "}}");
    } else {
        gw_put_format(mount, ",\"extensions\":{\"KHR_lights_punctual\":{\"light\":%u}}}",
                      e->arrays[LIGHTS].count);
        gw_writer *const light = start_item(e, LIGHTS, node->name);
        put_tint(light, "color", node->colour);
        /* A matt surface sends back 1/pi of its illuminance. */
        put_numbers(light, "intensity", (double[]){node->intensity * GW_PI}, 1);
        gw_put_format(light, ",\"type\":\"%s\"}", node->kind == GW_SUN ? "directional" : "point");
    }
    return (uint32_t)e->scene->nodes.count + e->arrays[MOUNTS].count - 1;
}

static void add_node(exporter *e, uint32_t number) {
    const gw_scene_node *const node = &e->scene->nodes.items[number];
    gw_writer *const text = start_item(e, NODES, node->name);
    const unsigned changed = gw_changed_channels(&node->placement);
    for (size_t part = 0; part < GW_COUNT(PARTS); part++) {
        double values[4];
        upright_part(&node->placement, part, values);
        if (changed & PARTS[part].bit)
            put_numbers(text, PARTS[part].path, values, PARTS[part].width);
    }
    if (node->kind == GW_INSTANCE)
        put_numbers(text, "mesh", (double[]){e->mesh_of_node[number]}, 1);
    const bool is_mounted = node->kind == GW_CAMERA || node->kind == GW_SUN || node->kind == GW_LAMP;
    size_t children = 0;
    if (is_mounted && ++children)
        gw_put_format(text, ",\"children\":[%u", add_mount(e, node));
    for (uint32_t child = e->first_child[number]; child; child = e->next_sibling[child])
        gw_put_format(text, "%s%u", children++ ? "," : ",\"children\":[", child);
    gw_put(text, children ? "]}" : "}");
    if (node->parent == GW_UNSET) {
        gw_json_next(&e->arrays[ROOTS]);
        gw_put_trimmed(&e->arrays[ROOTS].text, number, 0);
    }
}

static void add_nodes(exporter *e) {
    for (uint32_t i = (uint32_t)e->scene->nodes.count; i-- > 0;) {
        const uint32_t parent = e->scene->nodes.items[i].parent;
        if (parent != GW_UNSET) {
            e->next_sibling[i] = e->first_child[parent];
            e->first_child[parent] = i;
        }
    }
    for (uint32_t i = 0; i < e->scene->nodes.count; i++)
        add_node(e, i);
}

static bool have_same_times(const gw_scene_track *a, const gw_scene_track *b) {
    bool same = a->keys.count == b->keys.count;
    for (size_t i = 0; same && i < a->keys.count; i++)
        same = a->keys.items[i].time == b->keys.items[i].time;
    return same;
}

static void add_channel(exporter *e, const gw_scene_track *track, size_t part, uint32_t times) {
    for (size_t i = 0; i < track->keys.count; i++) {
        double values[4];
        upright_part(&track->keys.items[i].placement, part, values);
        gw_glb_put_floats(&e->glb, values, PARTS[part].width);
    }
    const uint32_t output =
        gw_glb_accessor(&e->glb, PARTS[part].width == 4 ? GW_GLB_ROTATIONS : GW_GLB_VECTORS);
    const uint32_t sampler = gw_json_next(&e->arrays[SAMPLERS]);
    gw_put_format(&e->arrays[SAMPLERS].text, "{\"input\":%u,\"output\":%u%s}", times, output,
                  track->is_stepped ? ",\"interpolation\":\"STEP\"" : "");
    gw_json_next(&e->arrays[CHANNELS]);
    gw_put_format(&e->arrays[CHANNELS].text, "{\"sampler\":%u,\"target\":{\"node\":%u,\"path\":\"%s\"}}",
                  sampler, track->node, PARTS[part].path);
}

static void add_tracks(exporter *e) {
    uint32_t times = 0;
    for (size_t i = 0; i < e->scene->tracks.count; i++) {
        const gw_scene_track *const track = &e->scene->tracks.items[i];
        if (!i || !have_same_times(track, track - 1)) {
            for (size_t k = 0; k < track->keys.count; k++)
                gw_glb_put_floats(&e->glb, &track->keys.items[k].time, 1);
            times = gw_glb_accessor(&e->glb, GW_GLB_TIMES);
        }
        for (size_t part = 0; part < GW_COUNT(PARTS); part++)
            if (track->channels & PARTS[part].bit)
                add_channel(e, track, part, times);
    }
}

static void put_document(gw_writer *json, const exporter *e) {
    const gw_json_array *const arrays = e->arrays;
    gw_put(json, "{\"asset\":{\"version\":\"2.0\",\"generator\":\"Groundwork\"},\"scene\":0,\"scenes\":[{");
    gw_put_json_array(json, "\"nodes\":[", &arrays[ROOTS], "]");
    gw_put(json, "}]");
    gw_put_json_array(json, ",\"nodes\":[", &arrays[NODES], arrays[MOUNTS].count ? "" : "]");
    gw_put_json_array(json, ",", &arrays[MOUNTS], "]");
    gw_put_json_array(json, ",\"meshes\":[", &arrays[MESHES], "]");
    gw_put_json_array(json, ",\"materials\":[", &arrays[MATERIALS], "]");
    gw_put_json_array(json, ",\"cameras\":[", &arrays[CAMERAS], "]");
    gw_put_json_array(json, ",\"images\":[", &arrays[IMAGES], "]");
    gw_put_json_array(json, ",\"textures\":[", &arrays[TEXTURES], "]");
    if (arrays[LIGHTS].count || e->repeats_textures)
        gw_put_format(json, ",\"extensionsUsed\":[%s%s%s]",
                      arrays[LIGHTS].count ? "\"KHR_lights_punctual\"" : "",
                      arrays[LIGHTS].count && e->repeats_textures ? "," : "",
                      e->repeats_textures ? "\"KHR_texture_transform\"" : "");
    gw_put_json_array(json, ",\"extensions\":{\"KHR_lights_punctual\":{\"lights\":[", &arrays[LIGHTS], "]}}");
    gw_put_json_array(json, ",\"animations\":[{\"name\":\"motion\",\"samplers\":[", &arrays[SAMPLERS], "]");
    gw_put_json_array(json, ",\"channels\":[", &arrays[CHANNELS], "]}]");
}

bool gw_scene_write_glb(const gw_scene *scene, gw_writer *writer, gw_error *error) {
    GW_DEFER(exporter_free) exporter e = {.scene = scene};
    GW_DEFER(gw_writer_free) gw_writer json = {0};
    const size_t count = scene->nodes.count;
    if (!GW_NEW(e.mesh_of_node, count, error) || !GW_NEW(e.first_child, count, error) ||
        !GW_NEW(e.next_sibling, count, error) ||
        !GW_NEW(e.material_numbers, scene->materials.count + 1, error) || !add_textures(&e, error) ||
        !add_meshes(&e, error))
        return false;
    add_nodes(&e);
    add_tracks(&e);
    put_document(&json, &e);
    return gw_glb_write(&e.glb, &json, writer, error);
}
