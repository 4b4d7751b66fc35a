#include "scene/objparts.h"

#include "scene/assets.h"

/* A corner is compared with so many vertices at its position; past that it just gets its own. */
enum { SEARCH_LIMIT = 16 };

void gw_obj_free(gw_obj *obj) {
    for (size_t i = 0; i < obj->surfaces.count; i++) {
        gw_obj_surface *const surface = &obj->surfaces.items[i];
        free(surface->material.name);
        free(surface->texture);
        free(surface->library);
        free(surface->corners.items);
    }
    free(obj->surfaces.items);
    free(obj->surface_names.slots);
    free(obj->positions.items);
    free(obj->uvs.items);
    free(obj->normals.items);
    free(obj->colours.items);
}

bool gw_obj_find_surface(gw_obj *obj, const char *name, uint32_t *number, gw_error *error) {
    if ((*number = gw_names_find(&obj->surface_names, name)) != GW_UNSET)
        return true;
    *number = (uint32_t)obj->surfaces.count;
    if (!GW_PUSH(obj->surfaces, error, (gw_obj_surface){.material = gw_default_material()}))
        return false;
    gw_material *const material = &obj->surfaces.items[*number].material;
    material->sides = 2;
    material->name = gw_copy_text(name, error);
    return material->name && gw_names_add(&obj->surface_names, material->name, *number, error);
}

typedef struct {
    gw_obj_corner corner;
    uint32_t next; /* vertex at the same position, from 1 */
} origin;

/* Joins the corners that agree in everything into the vertices of a mesh. */
typedef struct {
    const gw_obj *obj;
    uint32_t *first_vertices; /* at each position, from 1 */
    GW_LIST(origin) origins;  /* of each vertex */
} welder;

static void welder_free(welder *w) {
    free(w->first_vertices);
    free(w->origins.items);
}

/* Colours run to 1 or to 255, and a vertex without one is white. */
static gw_tint colour_at(const gw_obj *obj, uint32_t position) {
    const gw_tint given = position < obj->colours.count ? gw_vec3_scale(obj->colours.items[position],
                                                                        obj->brightest >= 2 ? 1.0 / 255 : 1)
                                                        : (gw_tint){1, 1, 1};
    return (gw_tint){fmin(fmax(given.x, 0), 1), fmin(fmax(given.y, 0), 1), fmin(fmax(given.z, 0), 1)};
}

/* The corner's own normal, or else its triangle's. */
static gw_vec3 normal_at(const gw_obj *obj, gw_obj_corner corner, const gw_obj_corner *triangle) {
    const gw_vec3 *const at = obj->positions.items;
    const gw_vec3 normal =
        corner.normal != GW_UNSET
            ? obj->normals.items[corner.normal]
            : gw_vec3_cross(gw_vec3_sub(at[triangle[1].position], at[triangle[0].position]),
                            gw_vec3_sub(at[triangle[2].position], at[triangle[0].position]));
    return gw_vec3_length(normal) > 1e-100 ? gw_vec3_unit(normal) : (gw_vec3){0, 0, 1};
}

static bool weld(welder *w, gw_obj_corner corner, const gw_obj_corner *triangle, gw_mesh *mesh,
                 gw_error *error) {
    const gw_obj *const obj = w->obj;
    uint32_t *const first = &w->first_vertices[corner.position];
    uint32_t link = mesh->is_smooth && corner.normal == GW_UNSET ? 0 : *first;
    for (int tries = 0; link && tries < SEARCH_LIMIT; tries++, link = w->origins.items[link - 1].next)
        if (w->origins.items[link - 1].corner.uv == corner.uv &&
            w->origins.items[link - 1].corner.normal == corner.normal)
            return GW_PUSH(mesh->corners, error, link - 1);
    const gw_vec3 uv = corner.uv == GW_UNSET ? (gw_vec3){0, 0, 0} : obj->uvs.items[corner.uv];
    if (!GW_PUSH(w->origins, error, (origin){corner, *first}))
        return false;
    *first = (uint32_t)w->origins.count;
    return GW_PUSH(mesh->vertices, error,
                   (gw_vertex){obj->positions.items[corner.position], uv.x, 1 - uv.y}) &&
           (!mesh->is_smooth || GW_PUSH(mesh->normals, error, normal_at(obj, corner, triangle))) &&
           (!obj->colours.count || GW_PUSH(mesh->colours, error, colour_at(obj, corner.position))) &&
           GW_PUSH(mesh->corners, error, *first - 1);
}

static bool is_triangle(const gw_obj_corner *c) {
    return c[0].position != c[1].position && c[1].position != c[2].position && c[2].position != c[0].position;
}

static bool build_mesh(welder *w, const gw_obj_surface *surface, gw_mesh *mesh, gw_error *error) {
    const gw_obj_corner *const corners = surface->corners.items;
    for (size_t i = 0; i < surface->corners.count; i++) {
        mesh->has_uv |= corners[i].uv != GW_UNSET;
        mesh->is_smooth |= corners[i].normal != GW_UNSET;
    }
    bool ok = GW_RESERVE(mesh->corners, surface->corners.count, error);
    for (size_t i = 0; ok && i < surface->corners.count; i += 3)
        for (size_t k = 0; ok && k < 3 && is_triangle(corners + i); k++)
            ok = weld(w, corners[i + k], corners + i, mesh, error);
    while (w->origins.count)
        w->first_vertices[w->origins.items[--w->origins.count].corner.position] = 0;
    return ok;
}

/* An image replaces the colour, which exporters set to its mean; so do the colours of vertices. */
static bool add_material(const gw_obj *obj, const gw_obj_surface *surface, const char *name, uint32_t *number,
                         gw_error *error) {
    gw_material material = surface->material;
    if (surface->texture) {
        GW_SCOPED char *path = gw_obj_find_file(surface->library, surface->texture, error);
        if (!path || !(gw_scene_load_texture(obj->scene, "", path, &material.texture, error) ||
                       gw_scene_warn(obj->scene, "the texture is left out", error)))
            return false;
    }
    if (material.texture != GW_UNSET || (obj->colours.count && !surface->is_defined))
        material.colour = (gw_tint){1, 1, 1};
    return gw_scene_add_material(obj->scene, name, material, number, error);
}

bool gw_obj_build(const gw_obj *obj, const char *name, gw_model_parts *parts, gw_error *error) {
    GW_DEFER(welder_free) welder w = {.obj = obj};
    if (!GW_NEW(w.first_vertices, obj->positions.count, error))
        return false;
    for (const gw_obj_surface *surface = obj->surfaces.items;
         surface < obj->surfaces.items + obj->surfaces.count; surface++) {
        size_t first = 0;
        while (first < surface->corners.count && !is_triangle(surface->corners.items + first))
            first += 3;
        if (first == surface->corners.count)
            continue;
        GW_DEFER(gw_writer_free) gw_writer text = {0};
        gw_put_format(&text, "%s%s%s", name, *surface->material.name ? "/" : "", surface->material.name);
        const char *const full_name = gw_writer_text(&text);
        gw_model_part part = {0};
        if (!gw_writer_flush(&text, error) || !gw_scene_add_mesh(obj->scene, full_name, &part.mesh, error) ||
            !build_mesh(&w, surface, &obj->scene->meshes.items[part.mesh], error) ||
            !add_material(obj, surface, full_name, &part.material, error) || !GW_PUSH(*parts, error, part))
            return false;
    }
    return true;
}

bool gw_scene_add_model(gw_scene *scene, const char *name, gw_scene_node node, const gw_model_parts *parts,
                        uint32_t *number, gw_error *error) {
    const uint32_t material = node.material;
    const bool is_group = parts->count > 1;
    if (is_group) {
        node.kind = GW_GROUP;
        node.material = GW_UNSET;
        if (!gw_scene_add_node(scene, name, node, number, error))
            return false;
        node = gw_default_node(GW_INSTANCE);
        node.parent = *number;
    }
    for (size_t i = 0; i < parts->count; i++) {
        node.mesh = parts->items[i].mesh;
        node.material = material == GW_UNSET ? parts->items[i].material : material;
        if (!gw_scene_add_node(scene, is_group ? NULL : name, node, is_group ? NULL : number, error))
            return false;
    }
    return true;
}
