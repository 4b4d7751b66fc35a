#include "render/framing.h"

#include "base/writer.h"

#include <string.h>

enum { FOV = 35, MOST_MOMENTS = 256, POINT_BUDGET = 4 << 20 };
static const double FILL = 0.9; /* of the picture's width or height */

bool gw_find_camera(const gw_scene *scene, const char *name, uint32_t *camera, gw_error *error) {
    GW_DEFER(gw_writer_free) gw_writer others = {0};
    for (*camera = 0; *camera < scene->nodes.count; ++*camera) {
        const gw_scene_node *const node = &scene->nodes.items[*camera];
        if (node->kind == GW_CAMERA && (!name || (node->name && strcmp(node->name, name) == 0)))
            return true;
        if (node->kind == GW_CAMERA && node->name)
            gw_put_format(&others, "%s%s", others.size ? ", " : "", node->name);
    }
    *camera = GW_UNSET;
    return !name || GW_FAIL(error, "there is no camera '%.60s'; the scene has %.200s", name,
                            others.size ? gw_writer_text(&others) : "none with a name");
}

bool gw_camera_vantage(const gw_scene *scene, uint32_t camera, double time, gw_vantage *view,
                       gw_error *error) {
    GW_SCOPED gw_affine *maps = NULL;
    if (!GW_NEW(maps, scene->nodes.count, error) || !gw_scene_pose(scene, time, maps, error))
        return false;
    const gw_vec3 front = gw_vec3_unit(maps[camera].linear.x);
    const gw_vec3 left = gw_vec3_unit(gw_vec3_cross(maps[camera].linear.z, front));
    *view = (gw_vantage){
        maps[camera].shift, {front, left, gw_vec3_cross(front, left)}, scene->nodes.items[camera].fov};
    return gw_vec3_length(left) > 0.5 ||
           GW_FAIL(error, "at %g s the camera or its parent has a size of 0, so it faces nowhere", time);
}

typedef struct {
    gw_vec3 least, most;
} extent;

#define NOWHERE ((extent){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static void take_in(extent *box, gw_vec3 p) {
    box->least = (gw_vec3){GW_MIN(box->least.x, p.x), GW_MIN(box->least.y, p.y), GW_MIN(box->least.z, p.z)};
    box->most = (gw_vec3){GW_MAX(box->most.x, p.x), GW_MAX(box->most.y, p.y), GW_MAX(box->most.z, p.z)};
}

static gw_vec3 corner_of(const extent *box, size_t which) {
    return (gw_vec3){which & 1 ? box->most.x : box->least.x, which & 2 ? box->most.y : box->least.y,
                     which & 4 ? box->most.z : box->least.z};
}

static gw_vec3 span_of(const extent *box) {
    return gw_vec3_sub(box->most, box->least);
}

typedef struct {
    extent box; /* over all time */
    bool moves, is_subject;
} survey_node;

typedef struct {
    const gw_scene *scene;
    extent *meshes;
    survey_node *nodes;
    gw_affine *maps;
    size_t moments;
    bool is_exact;    /* every vertex is looked at; otherwise the corners of each mesh's box */
    gw_vec3 sides[4]; /* outward from the view's left, right, top and bottom */
    double reach[4];  /* of the subject along each */
} survey;

static void survey_free(survey *s) {
    free(s->meshes);
    free(s->nodes);
    free(s->maps);
}

static bool start_survey(survey *s, gw_error *error) {
    const gw_scene *const scene = s->scene;
    if (!GW_NEW(s->meshes, scene->meshes.count, error) || !GW_NEW(s->nodes, scene->nodes.count, error) ||
        !GW_NEW(s->maps, scene->nodes.count, error))
        return false;
    for (size_t i = 0; i < scene->meshes.count; i++) {
        const gw_mesh *const mesh = &scene->meshes.items[i];
        s->meshes[i] = NOWHERE;
        for (size_t k = 0; k < mesh->vertices.count; k++)
            take_in(&s->meshes[i], mesh->vertices.items[k].at);
    }
    const size_t affordable = GW_MAX(POINT_BUDGET / 64 / (scene->nodes.count + 1), 9);
    s->moments = gw_scene_duration(scene) > 0 ? GW_MIN(affordable, MOST_MOMENTS) : 1;
    size_t points = 0;
    for (size_t i = 0; i < scene->nodes.count; i++) {
        const gw_scene_node *const node = &scene->nodes.items[i];
        const bool moves = node->animated || (node->parent != GW_UNSET && s->nodes[node->parent].moves);
        const bool is_seen =
            node->kind == GW_INSTANCE &&
            (node->material == GW_UNSET || scene->materials.items[node->material].opacity > 0);
        s->nodes[i] = (survey_node){NOWHERE, moves, is_seen};
        points += is_seen ? scene->meshes.items[node->mesh].vertices.count * (moves ? s->moments : 1) : 0;
    }
    s->is_exact = points <= POINT_BUDGET;
    return true;
}

static void measure_box(survey *s, size_t node) {
    for (size_t k = 0; k < 8; k++)
        take_in(&s->nodes[node].box,
                gw_affine_apply(s->maps[node], corner_of(&s->meshes[s->scene->nodes.items[node].mesh], k)));
}

static void measure_reach(survey *s, size_t node) {
    const uint32_t number = s->scene->nodes.items[node].mesh;
    const gw_mesh *const mesh = &s->scene->meshes.items[number];
    for (size_t k = 0; k < (s->is_exact ? mesh->vertices.count : 8); k++) {
        const gw_vec3 at = gw_affine_apply(s->maps[node], s->is_exact ? mesh->vertices.items[k].at
                                                                      : corner_of(&s->meshes[number], k));
        for (int side = 0; side < 4; side++)
            s->reach[side] = GW_MAX(s->reach[side], gw_vec3_dot(s->sides[side], at));
    }
}

/* Visits each part of the subject at each moment at which it shows anew. */
static bool sweep(survey *s, void (*visit)(survey *, size_t), gw_error *error) {
    const double step = s->moments > 1 ? gw_scene_duration(s->scene) / (double)(s->moments - 1) : 0;
    for (size_t moment = 0; moment < s->moments; moment++) {
        if (!gw_scene_pose(s->scene, step * (double)moment, s->maps, error))
            return false;
        for (size_t i = 0; i < s->scene->nodes.count; i++) {
            const gw_mat3 m = s->maps[i].linear;
            if (s->nodes[i].is_subject && (!moment || s->nodes[i].moves) &&
                gw_vec3_dot(m.x, m.x) + gw_vec3_dot(m.y, m.y) + gw_vec3_dot(m.z, m.z) > 0)
                visit(s, i);
        }
    }
    return true;
}

/* The box round what is left of the subject; with `may_be_flat` unset, round only what is no level slab. */
static extent subject_box(const survey *s, bool may_be_flat) {
    extent whole = NOWHERE;
    for (const survey_node *node = s->nodes; node < s->nodes + s->scene->nodes.count; node++) {
        const gw_vec3 span = span_of(&node->box);
        if (node->is_subject && span.x >= 0 &&
            (may_be_flat || node->moves || span.z > 0.05 * fmin(span.x, span.y))) {
            take_in(&whole, node->box.least);
            take_in(&whole, node->box.most);
        }
    }
    return whole;
}

/* Ground is a slab with several times the area of all that is not one. */
static void drop_ground(survey *s) {
    const extent rest = subject_box(s, false);
    const gw_vec3 needed = span_of(&rest);
    const double width = fmax(fmax(needed.x, needed.y), needed.z);
    for (survey_node *node = s->nodes; width > 0 && node < s->nodes + s->scene->nodes.count; node++) {
        const gw_vec3 span = span_of(&node->box);
        if (span.x > 0 && span.x * span.y > 2 * width * width)
            node->is_subject = false;
    }
}

bool gw_frame_scene(const gw_scene *scene, const gw_viewpoint *from, double aspect, gw_vantage *view,
                    gw_error *error) {
    GW_DEFER(survey_free) survey s = {.scene = scene, .reach = {-INFINITY, -INFINITY, -INFINITY, -INFINITY}};
    if (!start_survey(&s, error) || !sweep(&s, measure_box, error))
        return false;
    drop_ground(&s);
    const extent whole = subject_box(&s, true);
    const gw_vec3 span = span_of(&whole);
    const gw_viewpoint usual = {span.y > 1.5 * span.x ? -30 : -60,
                                span.z < 0.1 * fmin(span.x, span.y) ? 40 : 22};
    from = from ? from : &usual;
    const gw_mat3 axes = gw_mat3_of(
        gw_quat_aimed((from->azimuth + 180) * GW_DEGREE, -from->elevation * GW_DEGREE), (gw_vec3){1, 1, 1});
    const double high = FILL * gw_sin(GW_DEGREE * FOV / 2) / gw_cos(GW_DEGREE * FOV / 2);
    const double wide = high * aspect;
    for (int side = 0; side < 4; side++)
        s.sides[side] = gw_mat3_apply(axes, side < 2 ? (gw_vec3){-wide, side ? -1 : 1, 0}
                                                     : (gw_vec3){-high, 0, side == 2 ? 1 : -1});
    if (!sweep(&s, measure_reach, error))
        return false;
    /* Each pair of opposite sides touches the subject, and the eye is where the farther pair meets. */
    const gw_vec3 eye = {
        -fmax((s.reach[0] + s.reach[1]) / (2 * wide), (s.reach[2] + s.reach[3]) / (2 * high)),
        (s.reach[0] - s.reach[1]) / 2, (s.reach[2] - s.reach[3]) / 2};
    *view = (gw_vantage){gw_mat3_apply(axes, span.x >= 0 ? eye : (gw_vec3){-5, 0, 0}), axes, FOV};
    return true;
}
