#include "render/render.h"

#include "base/threads.h"
#include "render/effects.h"
#include "render/resolve.h"

enum { LEVELS = 16384 }; /* of linear light, in the table that encodes it */

struct gw_renderer {
    const gw_scene *scene;
    gw_render_settings settings;
    gw_effects *effects;
    gw_model *models; /* of the meshes in use; then, for this frame, of each instance with noise */
    size_t model_count;
    size_t *node_models;
    gw_mipmap *textures; /* those in use */
    gw_finish *finishes; /* of the materials, and then of an instance with none */
    gw_node_role *roles;
    uint8_t encoded[LEVELS + 1];
    gw_resolver *workers;

    gw_affine *maps;
    gw_stage seen, casters;
    gw_lighting lighting;
    gw_shot shot; /* it has planes only if effects need them */
    uint8_t *pixels;
};

gw_render_settings gw_default_render_settings(void) {
    return (gw_render_settings){
        .width = 1280, .height = 720, .threads = 1, .has_antialiasing = true, .has_shadows = true, .seed = 1};
}

static gw_material material_of(const gw_scene *scene, size_t number) {
    return number < scene->materials.count ? scene->materials.items[number] : gw_default_material();
}

static bool make_finishes(gw_renderer *r, gw_error *error) {
    for (size_t i = 0; i <= r->scene->materials.count; i++) {
        const gw_material material = material_of(r->scene, i);
        gw_mipmap *const texture = material.texture == GW_UNSET ? NULL : &r->textures[material.texture];
        if (texture && !texture->count &&
            !gw_mipmap_build(texture, &r->scene->textures.items[material.texture], error))
            return false;
        r->finishes[i] = (gw_finish){gw_float4_of(gw_linear_tint(material.colour), material.roughness),
                                     gw_float4_of(gw_linear_tint(material.glow), material.metal),
                                     texture,
                                     {material.repeat[0], material.repeat[1]},
                                     material.sides > 1};
    }
    return true;
}

static bool make_model(void *context, size_t mesh, int worker, gw_error *error) {
    (void)worker;
    const gw_renderer *const r = context;
    return !r->models[mesh].mesh || gw_model_build(&r->models[mesh], r->models[mesh].mesh, NULL, error);
}

static bool make_models(gw_renderer *r, gw_error *error) {
    const gw_scene_node *const nodes = r->scene->nodes.items;
    r->model_count = r->scene->meshes.count;
    for (uint32_t i = 0; i < r->scene->nodes.count; i++)
        if (nodes[i].kind == GW_INSTANCE)
            r->node_models[i] = gw_writhing_reach(r->scene, i) > 0 ? r->model_count++ : nodes[i].mesh;
    if (!GW_NEW(r->models, r->model_count, error))
        return false;
    for (size_t i = 0; i < r->scene->nodes.count; i++)
        if (nodes[i].kind == GW_INSTANCE)
            r->models[r->node_models[i]].mesh = &r->scene->meshes.items[nodes[i].mesh];
    return gw_run_tasks(r->settings.threads, r->scene->meshes.count, make_model, r, error);
}

static void make_encoding(uint8_t *encoded) {
    size_t level = 0;
    for (int byte = 0; byte < 256; byte++)
        for (const double end = gw_linear_tint((gw_tint){(byte + 0.5) / 255, 0, 0}).x * LEVELS;
             (double)level <= end;)
            encoded[level++] = (uint8_t)byte;
}

static bool make_planes(gw_renderer *r, gw_error *error) {
    const bool *const is_on = r->scene->staging.is_on;
    if (!is_on[GW_EFFECT_SHAFTS] && !is_on[GW_EFFECT_FOCUS] && !is_on[GW_EFFECT_OCCLUSION] &&
        !is_on[GW_EFFECT_RAIN] && !r->settings.keeps_depth)
        return true;
    const size_t count = (size_t)r->shot.width * (size_t)r->shot.height + GW_RUN;
    return GW_NEW_TABLE(r->shot.colour[0], count, error) && GW_NEW_TABLE(r->shot.colour[1], count, error) &&
           GW_NEW_TABLE(r->shot.colour[2], count, error) && GW_NEW_TABLE(r->shot.depth, count, error);
}

bool gw_renderer_new(gw_renderer **renderer, const gw_scene *scene, gw_render_settings settings,
                     gw_error *error) {
    if (GW_MIN(settings.width, settings.height) < 1 ||
        GW_MAX(settings.width, settings.height) > GW_RENDER_SIDE_LIMIT)
        return GW_FAIL(error, "a picture's sides must be from 1 to %d pixels", GW_RENDER_SIDE_LIMIT);
    if (!GW_NEW(*renderer, 1, error))
        return false;
    gw_renderer *const r = *renderer;
    settings.threads = GW_MAX(settings.threads, 1);
    r->scene = scene;
    r->settings = settings;
    const size_t nodes = scene->nodes.count;
    if (!GW_NEW(r->textures, scene->textures.count, error) ||
        !GW_NEW(r->finishes, scene->materials.count + 1, error) || !GW_NEW(r->roles, nodes, error) ||
        !GW_NEW(r->maps, nodes, error) || !GW_NEW(r->node_models, nodes, error) ||
        !GW_NEW(r->workers, (size_t)settings.threads, error))
        return false;
    r->shot = (gw_shot){.scene = scene,
                        .maps = r->maps,
                        .width = settings.width,
                        .height = settings.height,
                        .threads = settings.threads};
    gw_scene_roles(scene, r->roles);
    make_encoding(r->encoded);
    return make_finishes(r, error) && make_models(r, error) && make_planes(r, error) &&
           gw_effects_new(&r->effects, scene, settings.width, settings.height, settings.seed, error);
}

void gw_renderer_free(gw_renderer **renderer) {
    gw_renderer *const r = *renderer;
    if (!r)
        return;
    for (size_t i = 0; r->models && i < r->model_count; i++)
        gw_model_free(&r->models[i]);
    for (size_t i = 0; r->textures && i < r->scene->textures.count; i++)
        gw_mipmap_free(&r->textures[i]);
    for (int i = 0; r->workers && i < r->settings.threads; i++) {
        gw_pane_free(&r->workers[i].pane);
        gw_shadows_free(&r->workers[i].shadows);
    }
    gw_effects_free(&r->effects);
    gw_stage_free(&r->seen);
    gw_stage_free(&r->casters);
    void *const parts[] = {r->models,
                           r->textures,
                           r->finishes,
                           r->roles,
                           r->workers,
                           r->maps,
                           r->node_models,
                           r->lighting.lights.items,
                           r->shot.colour[0],
                           r->shot.colour[1],
                           r->shot.colour[2],
                           r->shot.depth,
                           r};
    for (size_t i = 0; i < GW_COUNT(parts); i++)
        free(parts[i]);
    *renderer = NULL;
}

static bool writhe(const gw_renderer *r, uint32_t node, gw_error *error) {
    const gw_mesh *const mesh = &r->scene->meshes.items[r->scene->nodes.items[node].mesh];
    GW_SCOPED gw_vertex *moved = NULL;
    if (!GW_NEW(moved, mesh->vertices.count, error))
        return false;
    for (size_t i = 0; i < mesh->vertices.count; i++)
        moved[i].at = gw_writhe(r->effects, &r->shot, node, &mesh->vertices.items[i]);
    gw_model *const model = &r->models[r->node_models[node]];
    gw_model_free(model);
    return gw_model_build(model, mesh, moved, error);
}

static gw_draw_pass pass_of(const gw_renderer *r, uint32_t node, const gw_actor *actor) {
    if (actor->opacity < 1 || (actor->finish->texture && actor->finish->texture->is_translucent))
        return GW_PASS_VEILS;
    const bool is_chosen = r->roles[node] != GW_ROLE_FOLIAGE && r->roles[node] != GW_ROLE_PROP;
    const gw_prepass prepass = r->settings.prepass;
    return prepass == GW_PREPASS_FULL || (prepass == GW_PREPASS_SELECTIVE && is_chosen) ? GW_PASS_DEPTH
                                                                                        : GW_PASS_REST;
}

static bool casts_shadows(const gw_renderer *r) {
    return r->settings.has_shadows && r->lighting.has_sun;
}

static bool add_instance(gw_renderer *r, uint32_t number, gw_outline view, gw_error *error) {
    static const gw_outline EVERYWHERE = {-INFINITY, INFINITY, -INFINITY, INFINITY, 0};
    const gw_scene_node *const node = &r->scene->nodes.items[number];
    if (r->node_models[number] != node->mesh && !writhe(r, number, error))
        return false;
    const size_t material = GW_MIN(node->material, r->scene->materials.count);
    gw_actor actor = {.map = &r->maps[number],
                      .model = &r->models[r->node_models[number]],
                      .finish = &r->finishes[material],
                      .opacity = (float)material_of(r->scene, material).opacity};
    if (casts_shadows(r) && actor.opacity > 0.5F && !gw_is_only_light(material_of(r->scene, material)) &&
        !gw_stage_add(&r->casters, actor, EVERYWHERE, error))
        return false;
    actor.opacity *= (float)gw_foliage_opacity(r->effects, &r->shot, number);
    actor.pass = pass_of(r, number, &actor);
    return actor.opacity <= 0 || gw_stage_add(&r->seen, actor, view, error);
}

static bool set_stages(gw_renderer *r, gw_error *error) {
    const gw_shot *const shot = &r->shot;
    const gw_quat sunward = gw_quat_facing(gw_vec3_scale(shot->to_sun, -1));
    gw_stage_start(&r->seen, shot->view.eye, shot->view.axes, false);
    gw_stage_start(&r->casters, shot->view.eye, gw_mat3_of(sunward, (gw_vec3){1, 1, 1}), true);
    const float across = (float)(shot->width / 2.0 / shot->focal);
    const float down = (float)(shot->height / 2.0 / shot->focal);
    bool ok = gw_lighting_set(&r->lighting, shot, &r->seen, error);
    for (uint32_t i = 0; ok && i < r->scene->nodes.count; i++)
        if (r->scene->nodes.items[i].kind == GW_INSTANCE)
            ok = add_instance(r, i, (gw_outline){-across, across, -down, down, 0}, error);
    for (int i = 0; i < r->settings.threads; i++) {
        r->workers[i].lighting = &r->lighting;
        r->workers[i].has_shadows = casts_shadows(r);
        /* Through a long lens, neighbouring pixels would each need a page of their own. */
        gw_shadows_start(&r->workers[i].shadows, &r->casters, &r->seen,
                         fmin(shot->focal, 8.0 * GW_MAX(shot->width, shot->height)));
    }
    return ok && gw_stage_group(&r->seen, error) && gw_stage_group(&r->casters, error);
}

/* At most GW_PANE pixels, from planes that may be read to the end of a run. */
GW_FOR_RUNS static void encode(const gw_renderer *r, const float *const planes[3], size_t first,
                               size_t count) {
    int32_t levels[3][GW_PANE];
    for (int k = 0; k < 3; k++) {
        const float *const plane = planes[k];
        GW_EACH_IN_RUNS(i, count,
                        levels[k][i] = (int32_t)gw_float_within(plane[i] * LEVELS + 0.5F, 0, LEVELS));
    }
    uint8_t *const pixels = r->pixels + 3 * first;
    for (size_t i = 0; i < count; i++) {
        pixels[3 * i] = r->encoded[levels[0][i]];
        pixels[3 * i + 1] = r->encoded[levels[1][i]];
        pixels[3 * i + 2] = r->encoded[levels[2][i]];
    }
}

static bool encode_row(void *context, size_t y, int worker, gw_error *error) {
    (void)worker;
    (void)error;
    const gw_renderer *const r = context;
    float *const *const colour = r->shot.colour;
    const size_t end = (y + 1) * (size_t)r->shot.width;
    for (size_t first = y * (size_t)r->shot.width; first < end; first += GW_PANE)
        encode(r, (const float *[]){colour[0] + first, colour[1] + first, colour[2] + first}, first,
               GW_MIN(end - first, GW_PANE));
    return true;
}

GW_FOR_RUNS static void keep_depth(const gw_pane *pane, size_t y, float *depth, size_t count) {
    float row[GW_PANE];
    gw_pane_read_row(pane, y, row);
    GW_EACH_IN_RUNS(i, GW_PANE, row[i] = row[i] > 1 / GW_FAR_DEPTH ? 1 / row[i] : GW_FAR_DEPTH);
    memcpy(depth, row, count * sizeof *row);
}

static size_t panes_along(int pixels) {
    return ((size_t)pixels + GW_PANE - 1) / GW_PANE;
}

static bool draw_pane(void *context, size_t task, int worker, gw_error *error) {
    const gw_renderer *const r = context;
    const gw_shot *const shot = &r->shot;
    gw_resolver *const resolver = &r->workers[worker];
    gw_pane *const pane = &resolver->pane;
    const size_t width = (size_t)shot->width;
    const size_t left = task % panes_along(shot->width) * GW_PANE;
    const size_t top = task / panes_along(shot->width) * GW_PANE;
    const size_t columns = GW_MIN(width - left, GW_PANE);
    const size_t rows = GW_MIN((size_t)shot->height - top, GW_PANE);
    if (!pane->nearest &&
        !gw_pane_init(pane, r->settings.has_antialiasing ? GW_MOST_SAMPLES : 1, true, error))
        return false;
    pane->has_faces = resolver->has_shadows;
    if (!gw_pane_start(pane, &r->seen, shot->focal, (double)left - shot->width / 2.0,
                       (double)top - shot->height / 2.0, error) ||
        !gw_pane_draw(pane, GW_PASS_DEPTH, error))
        return false;
    for (size_t y = 0; shot->depth && y < rows; y++)
        keep_depth(pane, y, shot->depth + (top + y) * width + left, columns);
    if (!gw_pane_draw(pane, GW_PASS_REST, error) || !gw_pane_draw(pane, GW_PASS_VEILS, error) ||
        !gw_resolve_start(resolver, error))
        return false;
    for (size_t y = 0; y < rows; y++) {
        const size_t first = (top + y) * width + left;
        if (!gw_resolve_row(resolver, y, error))
            return false;
        if (!shot->depth)
            encode(r, (const float *[]){resolver->colour[0], resolver->colour[1], resolver->colour[2]}, first,
                   columns);
        for (int k = 0; shot->depth && k < 3; k++)
            memcpy(shot->colour[k] + first, resolver->colour[k], columns * sizeof(float));
    }
    return true;
}

bool gw_render(gw_renderer *renderer, double time, gw_vantage view, uint8_t *pixels, gw_error *error) {
    gw_shot *const shot = &renderer->shot;
    if (!(view.fov > 0 && view.fov < 180))
        return GW_FAIL(error, "a field of view must lie between 0 and 180 degrees");
    renderer->pixels = pixels;
    shot->time = time;
    shot->view = view;
    shot->focal = shot->height / 2.0 * gw_cos(view.fov * GW_DEGREE / 2) / gw_sin(view.fov * GW_DEGREE / 2);
    shot->sky_axes = gw_mat3_of(GW_UNTURNED, (gw_vec3){1, 1, 1});
    if (!gw_scene_pose(renderer->scene, time, renderer->maps, error))
        return false;
    gw_find_sun(shot);
    gw_rock_ship(shot);
    const size_t panes = panes_along(shot->width) * panes_along(shot->height);
    if (!set_stages(renderer, error) || !gw_run_tasks(shot->threads, panes, draw_pane, renderer, error))
        return false;
    return !shot->depth || (gw_apply_effects(renderer->effects, shot, error) &&
                            gw_run_tasks(shot->threads, (size_t)shot->height, encode_row, renderer, error));
}

const float *gw_renderer_depth(const gw_renderer *renderer) {
    return renderer->shot.depth;
}
