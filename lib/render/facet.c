/* What shading needs to know of a triangle that shows. */
#include "render/triangles.h"

/* From values at the corners, each of which is multiplied by its weight. */
static gw_ramp ramp_of(const gw_triangles *t, size_t i, const gw_float4 *values, const float *weights) {
    const gw_float4 first = values[0] * weights[0];
    const gw_float4 second = values[1] * weights[1] - first;
    const gw_float4 third = values[2] * weights[2] - first;
    return (gw_ramp){first, second * t->across[0][i] + third * t->across[1][i],
                     second * t->down[0][i] + third * t->down[1][i]};
}

/* The same, from values at the corners that it had before it was clipped. */
static gw_ramp mixed_ramp(const gw_triangles *t, size_t i, const gw_float4 *whole, const float *weights) {
    if (!t->mixes)
        return ramp_of(t, i, whole, weights);
    gw_float4 values[3];
    GW_EACH_CORNER(k)
        values[k] = whole[0] * (float)t->mixes[i][k].x + whole[1] * (float)t->mixes[i][k].y +
                    whole[2] * (float)t->mixes[i][k].z;
    return ramp_of(t, i, values, weights);
}

static void paint(const gw_placed_cluster *placed, const gw_triangles *t, size_t i, gw_facet *facet) {
    static const gw_vec3 WHOLE[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const gw_model *const model = placed->actor->model;
    float weights[3];
    double u[3];
    double v[3];
    gw_float4 values[3];
    GW_EACH_CORNER(k) {
        const size_t vertex = placed->cluster->first_vertex + t->corners[i][k];
        weights[k] = placed->pane->stage->is_parallel ? 1 : t->nearness[k][i];
        u[k] = model->mesh->vertices.items[model->sources.items[vertex]].u * facet->finish->repeat[0];
        v[k] = model->mesh->vertices.items[model->sources.items[vertex]].v * facet->finish->repeat[1];
        values[k] = model->colours ? model->colours[vertex] : (gw_float4){1, 1, 1, 1};
    }
    facet->tint = mixed_ramp(t, i, values, weights);
    /* The nearest corner's whole tiles are dropped, before single precision can blur the rest. */
    const gw_vec3 *const mixes = t->mixes ? t->mixes[i] : WHOLE;
    gw_vec3 uv[3];
    int nearest = 0;
    GW_EACH_CORNER(k) {
        uv[k] = (gw_vec3){gw_vec3_dot(mixes[k], (gw_vec3){u[0], u[1], u[2]}),
                          gw_vec3_dot(mixes[k], (gw_vec3){v[0], v[1], v[2]}), 0};
        nearest = weights[k] > weights[nearest] ? k : nearest;
    }
    const gw_vec3 tiles = {floor(uv[nearest].x), floor(uv[nearest].y), 0};
    GW_EACH_CORNER(k)
        values[k] = gw_float4_of(gw_vec3_sub(uv[k], tiles), 0);
    facet->uv = ramp_of(t, i, values, weights);
}

/* On the side that the eye sees. */
static gw_float4 face_of(const gw_vec3 *at) {
    const gw_vec3 normal = gw_vec3_cross(gw_vec3_sub(at[1], at[0]), gw_vec3_sub(at[2], at[0]));
    const double length = gw_vec3_length(normal) + 1e-300;
    return gw_float4_of(gw_vec3_scale(normal, -copysign(1, gw_vec3_dot(normal, at[0])) / length), 0);
}

/* A smooth surface stands off its triangles by about this much. Shadows are looked up from there, or the
   triangles would shade each other where the light grazes them. */
static float bulge_of(const gw_vec3 *at, const gw_float4 *normals) {
    float bulge = 0;
    GW_EACH_CORNER(k) {
        const gw_float4 edge = gw_float4_of(gw_vec3_sub(at[k], at[(k + 1) % 3]), 0);
        const float height =
            gw_float4_dot(edge, normals[k]) / sqrtf(gw_float4_dot(normals[k], normals[k]) + 1e-30F);
        bulge = gw_float_above(gw_float_within(height, 0, 0.15F * sqrtf(gw_float4_dot(edge, edge))), bulge);
    }
    return bulge;
}

static void describe(const gw_placed_cluster *placed, const gw_triangles *t, size_t i, gw_facet *facet) {
    const gw_actor *const actor = placed->actor;
    const uint16_t *const corners = t->corners[i];
    const bool is_smooth = actor->model->normals && placed->pane->nearest;
    gw_float4 normals[3];
    GW_EACH_CORNER(k)
        normals[k] = is_smooth ? placed->normals[corners[k]] * (float)t->side[i] : (gw_float4){0};
    if (!is_smooth || placed->pane->has_faces) {
        const gw_vec3 at[] = {gw_placed_vertex(placed, corners[0]), gw_placed_vertex(placed, corners[1]),
                              gw_placed_vertex(placed, corners[2])};
        gw_float4 face = face_of(at);
        if (is_smooth)
            face[3] = bulge_of(at, normals);
        else
            normals[0] = normals[1] = normals[2] = face;
        facet->face = face;
    }
    GW_EACH_CORNER(k)
        normals[k] += (gw_float4){0, 0, 0, 1};
    facet->normal =
        mixed_ramp(t, i, normals, (float[]){t->nearness[0][i], t->nearness[1][i], t->nearness[2][i]});
    facet->x = (float)t->x[0][i] / GW_SUBPIXEL;
    facet->y = (float)t->y[0][i] / GW_SUBPIXEL;
    facet->finish = actor->finish;
    facet->is_painted = actor->finish->texture || actor->model->colours;
    placed->pane->has_paint |= facet->is_painted;
    if (facet->is_painted)
        paint(placed, t, i, facet);
}

GW_FOR_EACH_CPU void gw_add_facets(const gw_placed_cluster *placed, const gw_triangles *triangles,
                                   unsigned which) {
    gw_pane *const pane = placed->pane;
    for (; which; which &= which - 1)
        describe(placed, triangles, (size_t)__builtin_ctz(which), &pane->facets.items[pane->facets.count++]);
}

GW_FOR_EACH_CPU void gw_pane_paint(const gw_pane *pane, size_t count, const uint32_t *facets, const float *x,
                                   const float *y, gw_float4 *paints) {
    gw_footprints pixels = {0};
    size_t owners[GW_RUN];
    size_t textured = 0;
    for (size_t i = 0; i < count; i++) {
        const gw_facet *const facet = &pane->facets.items[facets[i]];
        paints[i] = (gw_float4){1, 1, 1, 1};
        if (!facet->is_painted)
            continue;
        const gw_float4 tint = gw_ramp_at(&facet->tint, x[i] - facet->x, y[i] - facet->y);
        const float depth = 1 / gw_float_above(tint[3], 1e-30F);
        paints[i] = tint * depth;
        if (!facet->finish->texture)
            continue;
        const gw_float4 at = gw_ramp_at(&facet->uv, x[i] - facet->x, y[i] - facet->y) * depth;
        const gw_float4 across = (facet->uv.across - at * facet->tint.across[3]) * depth;
        const gw_float4 down = (facet->uv.down - at * facet->tint.down[3]) * depth;
#pragma GCC unroll 2
        for (int k = 0; k < 2; k++) {
            pixels.at[k][textured] = at[k];
            pixels.across[k][textured] = across[k];
            pixels.down[k][textured] = down[k];
        }
        pixels.maps[textured] = facet->finish->texture;
        owners[textured++] = i;
    }
    if (!textured)
        return;
    gw_float4 colours[GW_RUN];
    pixels.count = textured;
    gw_mipmap_sample(&pixels, colours);
    for (size_t i = 0; i < textured; i++)
        paints[owners[i]] *= colours[i];
}
