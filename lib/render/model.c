#include "render/model.h"

#include "base/extent.h"
#include "base/options.h"
#include "base/sort.h"
#include "scene/scene.h"

enum { GRID = 1024 }; /* cells along each axis of the order */

static const gw_cluster EMPTY = {.low = {INFINITY, INFINITY, INFINITY},
                                 .high = {-INFINITY, -INFINITY, -INFINITY}};

static void include(gw_cluster *box, gw_vec3 at) {
    gw_widen(&box->low, &box->high, at);
}

/* A cell's number, with two zeros between each pair of bits. */
static uint32_t spread(double place) {
    uint32_t bits = (uint32_t)gw_double_within(place, 0, GRID - 1);
    bits = (bits | bits << 16) & 0x030000ffU;
    bits = (bits | bits << 8) & 0x0300f00fU;
    bits = (bits | bits << 4) & 0x030c30c3U;
    return (bits | bits << 2) & 0x09249249U;
}

static gw_vec3 middle_of(const gw_mesh *mesh, size_t triangle) {
    const uint32_t *const corners = mesh->corners.items + 3 * triangle;
    const gw_vertex *const v = mesh->vertices.items;
    return gw_vec3_scale(gw_vec3_add(gw_vec3_add(v[corners[0]].at, v[corners[1]].at), v[corners[2]].at),
                         1.0 / 3);
}

/* Sorts some triangles along Morton's curve through their own box. */
static void put_in_order(const gw_mesh *mesh, uint64_t *order, uint64_t *spare, size_t count) {
    gw_cluster box = EMPTY;
    for (size_t i = 0; i < count; i++)
        include(&box, middle_of(mesh, (uint32_t)order[i]));
    const gw_vec3 size = gw_vec3_sub(box.high, box.low);
    const double scale = GRID / fmax(fmax(size.x, size.y), fmax(size.z, 1e-100));
    for (size_t i = 0; i < count; i++) {
        const gw_vec3 at = gw_vec3_scale(gw_vec3_sub(middle_of(mesh, (uint32_t)order[i]), box.low), scale);
        order[i] = gw_keyed(spread(at.x) << 2 | spread(at.y) << 1 | spread(at.z), (uint32_t)order[i]);
    }
    gw_sort_keyed(order, spare, count);
}

/* How many lie before the widest jump of the curve; half, if they share a cell. */
static uint32_t first_half(const uint64_t *order, uint32_t count) {
    const uint64_t change = (order[0] ^ order[count - 1]) >> 32;
    if (!change)
        return count / 2;
    const uint64_t bit = 1ULL << (95 - __builtin_clzll(change));
    uint32_t below = 0;
    for (uint32_t left = count; left > 1; left -= left / 2)
        below += order[below + left / 2] & bit ? 0 : left / 2;
    return below + 1;
}

static bool split(gw_model *model, const gw_mesh *mesh, uint64_t *order, uint32_t count, gw_error *error) {
    GW_SCOPED uint64_t *spare = NULL;
    if (!GW_NEW_TABLE(spare, count, error) ||
        !GW_PUSH(model->clusters, error, (gw_cluster){.triangles = count}))
        return false;
    size_t level_end = 1;
    int depth = 0;
    for (size_t i = 0; i < model->clusters.count; i++) {
        if (i == level_end) {
            level_end = model->clusters.count;
            depth++;
        }
        const uint32_t first = model->clusters.items[i].first_triangle;
        const uint32_t all = model->clusters.items[i].triangles;
        if (all <= GW_CLUSTER_TRIANGLES)
            continue;
        /* Fine detail in a large mesh falls into one cell, and gets a curve of its own. */
        const bool is_deep = depth >= GW_MODEL_DEPTH / 2;
        if (!is_deep && order[first] >> 32 == order[first + all - 1] >> 32)
            put_in_order(mesh, order + first, spare, all);
        const uint32_t some = is_deep ? all / 2 : first_half(order + first, all);
        model->clusters.items[i].halves = (uint32_t)model->clusters.count;
        if (!GW_PUSH(model->clusters, error, (gw_cluster){.first_triangle = first, .triangles = some}) ||
            !GW_PUSH(model->clusters, error,
                     (gw_cluster){.first_triangle = first + some, .triangles = all - some}))
            return false;
    }
    return true;
}

/* `copies` holds, for each vertex of the mesh, 1 more than the number of its latest copy. */
static void fill_leaf(gw_model *model, const gw_mesh *mesh, const uint64_t *order, uint32_t *copies,
                      gw_cluster *leaf) {
    leaf->first_vertex = (uint32_t)model->sources.count;
    for (size_t i = leaf->first_triangle; i < leaf->first_triangle + leaf->triangles; i++)
        for (size_t k = 0; k < 3; k++) {
            const uint32_t source = mesh->corners.items[3 * (size_t)(uint32_t)order[i] + k];
            if (copies[source] <= leaf->first_vertex) {
                model->sources.items[model->sources.count++] = source;
                copies[source] = (uint32_t)model->sources.count;
                include(leaf, mesh->vertices.items[source].at);
            }
            model->corners[i][k] = (uint16_t)(copies[source] - 1 - leaf->first_vertex);
        }
    leaf->vertices = (uint32_t)model->sources.count - leaf->first_vertex;
}

static bool fill_clusters(gw_model *model, const gw_mesh *mesh, const uint64_t *order, gw_error *error) {
    GW_SCOPED uint32_t *copies = NULL;
    if (!GW_NEW(copies, mesh->vertices.count, error) ||
        !GW_RESERVE(model->sources, mesh->corners.count, error))
        return false;
    for (size_t i = model->clusters.count; i--;) {
        gw_cluster *const cluster = &model->clusters.items[i];
        cluster->low = EMPTY.low;
        cluster->high = EMPTY.high;
        if (!cluster->halves)
            fill_leaf(model, mesh, order, copies, cluster);
        for (size_t k = 0; cluster->halves && k < 2; k++) {
            include(cluster, model->clusters.items[cluster->halves + k].low);
            include(cluster, model->clusters.items[cluster->halves + k].high);
        }
    }
    return true;
}

/* Which built-in solid it is, or -1. */
static int solid_of(const gw_mesh *mesh) {
    return mesh->is_built_in ? gw_find_choice(GW_SOLID_NAMES, mesh->name) : -1;
}

/* The means of their triangles' normals would streak a sphere and blunt a cone. */
static void round_off(const gw_mesh *mesh, gw_vec3 *normals) {
    const int solid = solid_of(mesh);
    for (size_t i = 0; i < mesh->vertices.count; i++)
        if (solid == GW_SOLID_SPHERE)
            normals[i] = gw_vec3_unit(mesh->vertices.items[i].at);
        else if (solid == GW_SOLID_CONE && mesh->vertices.items[i].at.z > 0)
            normals[i] = gw_vec3_scale(normals[i], 1e-3);
}

static bool copy_vertices(gw_model *model, const gw_mesh *mesh, gw_error *error) {
    const size_t count = model->sources.count;
    GW_SCOPED gw_vec3 *normals = NULL;
    if (!GW_NEW_TABLE(model->x, 3 * count + GW_RUN, error) ||
        (mesh->colours.count && !GW_NEW(model->colours, count, error)) ||
        (mesh->is_smooth &&
         !(GW_NEW_TABLE(model->normals, count, error) && GW_NEW_TABLE(normals, mesh->vertices.count, error))))
        return false;
    model->y = model->x + count;
    model->z = model->y + count;
    if (normals)
        gw_mesh_normals(mesh, normals);
    if (normals && mesh->is_built_in && mesh->vertices.items == model->mesh->vertices.items)
        round_off(mesh, normals);
    for (size_t i = 0; i < count; i++) {
        const uint32_t source = model->sources.items[i];
        model->x[i] = mesh->vertices.items[source].at.x;
        model->y[i] = mesh->vertices.items[source].at.y;
        model->z[i] = mesh->vertices.items[source].at.z;
        if (normals)
            model->normals[i] = gw_float4_of(normals[source], 0);
        if (model->colours)
            model->colours[i] = gw_float4_of(gw_linear_tint(mesh->colours.items[source]), 1);
    }
    return true;
}

static bool build(gw_model *model, const gw_mesh *mesh, gw_vertex *moved, gw_error *error) {
    model->mesh = mesh;
    gw_mesh shape = *mesh;
    if (moved)
        shape.vertices.items = moved;
    if (mesh->corners.count > UINT32_MAX)
        return GW_FAIL(error, "a mesh of more than %u triangles cannot be drawn; split it", UINT32_MAX / 3);
    const uint32_t count = (uint32_t)(mesh->corners.count / 3);
    if (!count)
        return true;
    GW_SCOPED uint64_t *order = NULL;
    if (!GW_NEW_TABLE(order, count, error) || !GW_NEW(model->corners, count, error))
        return false;
    for (uint32_t i = 0; i < count; i++)
        order[i] = i;
    return split(model, &shape, order, count, error) && fill_clusters(model, &shape, order, error) &&
           copy_vertices(model, &shape, error);
}

/* Each twin is swollen to the same mean width, and the whole one's box holds them all. */
static bool add_twins(gw_model *model, gw_solid solid, gw_error *error) {
    static const struct {
        uint32_t sides;
        double radius, rod_swelling, ball_swelling;
    } TWINS[] = {{16, 10, 1.005, 1.012}, {8, 3, 1.025, 1.064}, {4, 0.6, 1.11, 0}};
    model->is_ball = solid == GW_SOLID_SPHERE;
    gw_model *finer = model;
    for (size_t i = 0; i < GW_COUNT(TWINS) - model->is_ball; i++, finer = finer->coarser) {
        finer->small_radius = TWINS[i].radius;
        if (!GW_NEW(finer->coarser, 1, error))
            return false;
        gw_mesh *const mesh = &finer->coarser->own;
        if (!(mesh->name = gw_copy_text(model->mesh->name, error)) ||
            !gw_mesh_make_solid(mesh, solid, TWINS[i].sides, error))
            return false;
        const double by = model->is_ball ? TWINS[i].ball_swelling : TWINS[i].rod_swelling;
        const gw_vec3 stretch = {by, by, model->is_ball ? by : 1};
        for (gw_vertex *v = mesh->vertices.items; v < mesh->vertices.items + mesh->vertices.count; v++) {
            v->at = gw_vec3_times(v->at, stretch);
            include(model->clusters.items, v->at);
        }
        if (!build(finer->coarser, mesh, NULL, error))
            return false;
    }
    return true;
}

bool gw_model_build(gw_model *model, const gw_mesh *mesh, gw_vertex *moved, gw_error *error) {
    const int solid = moved || mesh->has_uv ? -1 : solid_of(mesh);
    return build(model, mesh, moved, error) &&
           (solid < GW_SOLID_SPHERE || add_twins(model, (gw_solid)solid, error));
}

static void free_parts(gw_model *model) {
    free(model->clusters.items);
    free(model->corners);
    free(model->sources.items);
    free(model->x);
    free(model->normals);
    free(model->colours);
    gw_mesh_free(&model->own);
}

void gw_model_free(gw_model *model) {
    for (gw_model *twin = model->coarser; twin;) {
        gw_model *const next = twin->coarser;
        free_parts(twin);
        free(twin);
        twin = next;
    }
    free_parts(model);
    *model = (gw_model){0};
}

float gw_model_radius(const gw_model *model, const gw_mat3 *map) {
    const double across = GW_MAX(gw_vec3_dot(map->x, map->x), gw_vec3_dot(map->y, map->y));
    const double along = model->is_ball ? gw_vec3_dot(map->z, map->z) : 0;
    return (float)(sqrt(GW_MAX(across, along)) / 2);
}
