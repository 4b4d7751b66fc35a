#include "scene/fit.h"

#include "base/extent.h"

enum { FOV = 35, MOST_MOMENTS = 256, POINT_BUDGET = 1 << 20 };

static gw_vec3 corner_of(const gw_extent *box, size_t which) {
    return (gw_vec3){which & 1 ? box->high.x : box->low.x, which & 2 ? box->high.y : box->low.y,
                     which & 4 ? box->high.z : box->low.z};
}

static gw_vec3 span_of(const gw_extent *box) {
    return gw_vec3_sub(box->high, box->low);
}

typedef struct {
    gw_extent box; /* over all time */
    bool moves, is_subject;
} survey_node;

typedef struct {
    const gw_scene *scene;
    gw_extent *meshes;
    survey_node *nodes;
    gw_affine *maps;
    size_t moments;
    bool is_exact;    /* every vertex is looked at; otherwise the corners of each mesh's box */
    size_t posed;     /* the moment that `maps` hold */
    gw_mat3 to_view;  /* points are visited as front, left and up */
    double slopes[2]; /* of the view's sides, and of its top and bottom */
    double reach[4];  /* of the subject, past the left, right, top and bottom of a view from the origin */
    gw_vec3 eye, outermost[4]; /* and the point that it sees nearest to each of those */
    double steepest[4];
} survey;

static void survey_free(survey *s) {
    free(s->meshes);
    free(s->nodes);
    free(s->maps);
}

static bool start_survey(survey *s, bool needs_movers, gw_error *error) {
    const gw_scene *const scene = s->scene;
    if (!GW_NEW(s->meshes, scene->meshes.count, error) || !GW_NEW(s->nodes, scene->nodes.count, error) ||
        !GW_NEW(s->maps, scene->nodes.count, error))
        return false;
    for (size_t i = 0; i < scene->meshes.count; i++) {
        const gw_mesh *const mesh = &scene->meshes.items[i];
        s->meshes[i] = GW_NO_EXTENT;
        for (size_t k = 0; k < mesh->vertices.count; k++)
            gw_extent_add(&s->meshes[i], mesh->vertices.items[k].at);
    }
    const size_t affordable = GW_MAX(POINT_BUDGET / 16 / (scene->nodes.count + 1), 9);
    s->moments = gw_scene_duration(scene) > 0 ? GW_MIN(affordable, MOST_MOMENTS) : 1;
    size_t points = 0;
    for (size_t i = 0; i < scene->nodes.count; i++) {
        const gw_scene_node *const node = &scene->nodes.items[i];
        const bool moves = node->animated || (node->parent != GW_UNSET && s->nodes[node->parent].moves);
        const bool is_seen =
            node->kind == GW_INSTANCE && (moves || !needs_movers) &&
            (node->material == GW_UNSET || scene->materials.items[node->material].opacity > 0);
        s->nodes[i] = (survey_node){GW_NO_EXTENT, moves, is_seen};
        points += is_seen ? scene->meshes.items[node->mesh].vertices.count * (moves ? s->moments : 1) : 0;
    }
    s->is_exact = points <= POINT_BUDGET;
    s->to_view = gw_mat3_of(GW_UNTURNED, (gw_vec3){1, 1, 1});
    return true;
}

static void measure_box(survey *s, size_t node, gw_vec3 at) {
    gw_extent_add(&s->nodes[node].box, at);
}

static void measure_reach(survey *s, size_t node, gw_vec3 at) {
    (void)node;
    const double outwards[] = {at.y, -at.y, at.z, -at.z};
    for (int side = 0; side < 4; side++)
        s->reach[side] = GW_MAX(s->reach[side], outwards[side] - s->slopes[side / 2] * at.x);
}

static void measure_outline(survey *s, size_t node, gw_vec3 at) {
    (void)node;
    at = gw_vec3_sub(at, s->eye);
    const double outwards[] = {at.y, -at.y, at.z, -at.z};
    for (int side = 0; side < 4 && at.x > 0; side++)
        if (outwards[side] > s->steepest[side] * at.x) {
            s->steepest[side] = outwards[side] / at.x;
            s->outermost[side] = at;
        }
}

typedef void visitor(survey *s, size_t node, gw_vec3 at);

static inline void visit_points(survey *s, size_t node, visitor *visit) {
    const uint32_t number = s->scene->nodes.items[node].mesh;
    const gw_mesh *const mesh = &s->scene->meshes.items[number];
    const gw_affine map = gw_affine_mul((gw_affine){.linear = s->to_view}, s->maps[node]);
    for (size_t k = 0; k < (s->is_exact ? mesh->vertices.count : 8); k++)
        visit(s, node,
              gw_affine_apply(map,
                              s->is_exact ? mesh->vertices.items[k].at : corner_of(&s->meshes[number], k)));
}

/* Visits each part of the subject at each moment at which it shows anew. */
static inline __attribute__((always_inline)) bool sweep(survey *s, visitor *visit, gw_error *error) {
    const double step = s->moments > 1 ? gw_scene_duration(s->scene) / (double)(s->moments - 1) : 0;
    for (size_t moment = 0; moment < s->moments; moment++) {
        if (moment != s->posed && !gw_scene_pose(s->scene, step * (double)moment, s->maps, error))
            return false;
        s->posed = moment;
        for (size_t i = 0; i < s->scene->nodes.count; i++) {
            const gw_mat3 m = s->maps[i].linear;
            if (s->nodes[i].is_subject && (!moment || s->nodes[i].moves) &&
                gw_vec3_dot(m.x, m.x) + gw_vec3_dot(m.y, m.y) + gw_vec3_dot(m.z, m.z) > 0)
                visit_points(s, i, visit);
        }
    }
    return true;
}

/* The box round what is left of the subject; with `may_be_flat` unset, round only what is no level slab. */
static gw_extent subject_box(const survey *s, bool may_be_flat) {
    gw_extent whole = GW_NO_EXTENT;
    for (const survey_node *node = s->nodes; node < s->nodes + s->scene->nodes.count; node++) {
        const gw_vec3 span = span_of(&node->box);
        if (node->is_subject && span.x >= 0 &&
            (may_be_flat || node->moves || span.z > 0.05 * fmin(span.x, span.y))) {
            gw_extent_add(&whole, node->box.low);
            gw_extent_add(&whole, node->box.high);
        }
    }
    return whole;
}

/* Ground is a slab much larger than all that is not one, and under it; or a vast one anywhere. */
static void drop_ground(survey *s) {
    const gw_extent rest = subject_box(s, false);
    const gw_vec3 needed = span_of(&rest);
    const double width = fmax(fmax(needed.x, needed.y), needed.z);
    for (survey_node *node = s->nodes; width > 0 && node < s->nodes + s->scene->nodes.count; node++) {
        const gw_vec3 span = span_of(&node->box);
        const bool is_under = node->box.low.z <= rest.low.z + 0.1 * width;
        const double length = fmax(span.x, span.y);
        if (length > 10 * width ||
            (span.x > 0 && is_under && (span.x * span.y > 2 * width * width || length > 3 * width)))
            node->is_subject = false;
    }
}

/* Each pair of opposite sides could touch the subject. The eye is where the farther pair meets. */
static gw_vec3 eye_of(const survey *s) {
    const double *const reach = s->reach;
    return (gw_vec3){
        -fmax((reach[0] + reach[1]) / (2 * s->slopes[0]), (reach[2] + reach[3]) / (2 * s->slopes[1])),
        (reach[0] - reach[1]) / 2, (reach[2] - reach[3]) / 2};
}

/* The other pair has room to spare, which the eye shares out evenly, as it sees it. */
static double centred(const survey *s, size_t pair, double now) {
    const gw_vec3 a = s->outermost[2 * pair];
    const gw_vec3 b = s->outermost[2 * pair + 1];
    const double move =
        a.x + b.x > 0 ? (pair ? a.z * b.x + b.z * a.x : a.y * b.x + b.y * a.x) / (a.x + b.x) : 0;
    const double room =
        fmax(-s->eye.x * s->slopes[pair] - (s->reach[2 * pair] + s->reach[2 * pair + 1]) / 2, 0);
    return now + fmin(fmax(move, -room), room);
}

bool gw_fit_camera(const gw_scene *scene, gw_fitting fitting, gw_scene_node *camera, gw_error *error) {
    const double slope = fitting.fill * gw_sin(GW_DEGREE * FOV / 2) / gw_cos(GW_DEGREE * FOV / 2);
    GW_DEFER(survey_free)
    survey s = {.scene = scene,
                .slopes = {slope * fitting.aspect, slope},
                .posed = SIZE_MAX,
                .reach = {-INFINITY, -INFINITY, -INFINITY, -INFINITY},
                .steepest = {-INFINITY, -INFINITY, -INFINITY, -INFINITY}};
    if (!start_survey(&s, fitting.prefers_movers && scene->tracks.count, error) ||
        !sweep(&s, measure_box, error))
        return false;
    drop_ground(&s);
    const gw_extent whole = subject_box(&s, true);
    const gw_vec3 span = span_of(&whole);
    const gw_viewpoint usual = {span.y > 1.5 * span.x ? -30 : -60,
                                span.z < 0.25 * fmin(span.x, span.y) ? 40 : 22};
    const gw_viewpoint from = fitting.from ? *fitting.from : usual;
    *camera = gw_default_node(GW_CAMERA);
    camera->fov = FOV;
    camera->placement.rotation = gw_quat_aimed((from.azimuth + 180) * GW_DEGREE, -from.elevation * GW_DEGREE);
    s.to_view = gw_mat3_of(gw_quat_inverse(camera->placement.rotation), (gw_vec3){1, 1, 1});
    if (!sweep(&s, measure_reach, error))
        return false;
    s.eye = span.x >= 0 ? eye_of(&s) : (gw_vec3){-5, 0, 0};
    if (!sweep(&s, measure_outline, error))
        return false;
    const gw_vec3 eye =
        span.x >= 0 ? (gw_vec3){s.eye.x, centred(&s, 0, s.eye.y), centred(&s, 1, s.eye.z)} : s.eye;
    camera->placement.at = gw_quat_rotate(camera->placement.rotation, eye);
    return true;
}

bool gw_scene_add_daylight_view(gw_scene *scene, gw_fitting fitting, gw_error *error) {
    gw_scene_node camera;
    gw_scene_node sun = gw_default_node(GW_SUN);
    gw_scene_node sky = gw_default_node(GW_SKY);
    sun.placement.rotation = gw_quat_facing((gw_vec3){1, 1, -1.6});
    sun.colour = (gw_tint){1, 0.97, 0.9};
    sky.colour = (gw_tint){0.88, 0.93, 1};
    sky.intensity = 0.45;
    return gw_fit_camera(scene, fitting, &camera, error) &&
           gw_scene_add_node(scene, NULL, camera, NULL, error) &&
           gw_scene_add_node(scene, NULL, sun, NULL, error) &&
           gw_scene_add_node(scene, NULL, sky, NULL, error);
}
