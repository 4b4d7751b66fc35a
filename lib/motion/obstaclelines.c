/* The lines of a motion file that make obstacles. */
#include "base/options.h"
#include "motion/motionwords.h"

static const double SMALLEST_SIZE = 1e-4;

static gw_vec3 extent_of(const gw_obstacle *obstacle) {
    if (obstacle->is_boss || obstacle->solid == GW_SOLID_PLANE)
        return (gw_vec3){INFINITY, INFINITY, INFINITY};
    const gw_mat3 box = gw_mat3_of(obstacle->body.rotation, obstacle->body.half);
    return (gw_vec3){fabs(box.x.x) + fabs(box.y.x) + fabs(box.z.x),
                     fabs(box.x.y) + fabs(box.y.y) + fabs(box.z.y),
                     fabs(box.x.z) + fabs(box.y.z) + fabs(box.z.z)};
}

static bool read_shape(const gw_motion_reading *job, gw_obstacle *made, gw_error *error) {
    gw_vec3 size = {1, 1, 1};
    gw_vec3 normal = {0, 0, 1};
    double radius = 1;
    double yaw = 0;
    double pitch = 0;
    bool is_tinted = false;
    const unsigned box = 1U << GW_SOLID_BOX;
    const unsigned plane = 1U << GW_SOLID_PLANE;
    const unsigned cylinder = 1U << GW_SOLID_CYLINDER;
    const unsigned round = cylinder | 1U << GW_SOLID_SPHERE;
    const struct {
        unsigned solids;
        gw_motion_word word;
    } words[] = {{~0U, {"at", .vector = &made->body.at}},
                 {box, {"size", .vector = &size, .is_needed = true}},
                 {round, {"radius", .number = &radius, .is_needed = true}},
                 {cylinder, {"length", .number = &size.z, .is_needed = true}},
                 {plane, {"normal", .vector = &normal}},
                 {box | cylinder, {"yaw", .number = &yaw}},
                 {box | cylinder, {"pitch", .number = &pitch}},
                 {~0U, {"colour", .vector = &made->colour, .is_given = &is_tinted, .most = 1}},
                 {~plane, {"boss", .is_given = &made->is_boss}}};
    gw_motion_word known[GW_COUNT(words)];
    size_t count = 0;
    for (size_t i = 0; i < GW_COUNT(words); i++)
        if (words[i].solids >> made->solid & 1)
            known[count++] = words[i].word;
    if (!gw_read_motion_words(job, 2, known, count, error))
        return false;
    if (round >> made->solid & 1)
        size = (gw_vec3){2 * radius, 2 * radius, made->solid == GW_SOLID_SPHERE ? 2 * radius : size.z};
    if (fmin(size.x, fmin(size.y, size.z)) < SMALLEST_SIZE)
        return GW_FAIL(error, "an obstacle must be at least %g m across, each way", SMALLEST_SIZE);
    if (gw_vec3_length(normal) == 0)
        return GW_FAIL(error, "0 0 0 is no normal; give one such as 0 0 1");
    if (!is_tinted)
        made->colour = made->is_boss                   ? (gw_tint){0.6, 0.2, 0.18}
                       : made->solid == GW_SOLID_PLANE ? (gw_tint){0.42, 0.44, 0.43}
                                                       : (gw_tint){0.66, 0.62, 0.56};
    made->body.half = gw_vec3_scale(size, 0.5);
    gw_set_rotation(&made->body, made->solid == GW_SOLID_PLANE
                                     ? gw_plane_body(normal, made->body.at).rotation
                                     : gw_quat_aimed(yaw * GW_DEGREE, pitch * GW_DEGREE));
    made->extent = extent_of(made);
    return true;
}

bool gw_read_obstacle_line(gw_motion_reading *job, gw_error *error) {
    gw_obstacles *const obstacles = &job->motion->obstacles;
    gw_obstacle made = {.solid = (gw_solid)gw_find_choice(GW_SOLID_NAMES, job->words.items[0])};
    const uint32_t number = (uint32_t)obstacles->all.count;
    if (!read_shape(job, &made, error) || !GW_PUSH(obstacles->all, error, made))
        return false;
    char *const name = obstacles->all.items[number].name = gw_copy_text(job->words.items[1], error);
    return name && gw_names_add(&obstacles->names, name, number, error);
}

bool gw_read_move_line(gw_motion_reading *job, gw_error *error) {
    gw_boss_key next = {0};
    const gw_motion_word known[] = {{"to", .vector = &next.at, .is_needed = true},
                                    {"by", .number = &next.time, .is_needed = true}};
    if (!gw_read_motion_words(job, 2, known, GW_COUNT(known), error))
        return false;
    const gw_obstacles *const obstacles = &job->motion->obstacles;
    const uint32_t number = gw_names_find(&obstacles->names, job->words.items[1]);
    if (number == GW_UNSET || !obstacles->all.items[number].is_boss)
        return GW_FAIL(error, "no boss is named '%.60s'; define it first, with the word 'boss'",
                       job->words.items[1]);
    gw_obstacle *const boss = &obstacles->all.items[number];
    if (!boss->path.count && !GW_PUSH(boss->path, error, (gw_boss_key){0, boss->body.at}))
        return false;
    const double last = boss->path.items[boss->path.count - 1].time;
    return next.time > last ? GW_PUSH(boss->path, error, next)
                            : GW_FAIL(error, "'by' must be later than %g s", last);
}
