#include "base/sort.h"
#include "challenge/run.h"

/* Metres. */
static const double LONGEST_SLAB = 2, RUN_OFF = 150, CRUST = 1;

double gw_ground_height(const gw_transit *trial, double x, double *slope) {
    const gw_ground_point *const first = trial->ground.items;
    const gw_ground_point *const last = first + trial->ground.count - 1;
    *slope = 0;
    if (x <= first->x || x >= last->x)
        return (x <= first->x ? first : last)->z;
    const gw_ground_point *const from = first + GW_LAST_UP_TO(first, x, trial->ground.count - 1, x);
    *slope = (from[1].z - from->z) / (from[1].x - from->x);
    return from->z + *slope * (x - from->x);
}

gw_strip gw_ground_width(const gw_transit *trial) {
    const gw_deck *const deck = &trial->bridge->deck;
    const double middle = gw_y_of_offset(trial, (deck->roadway.left + deck->roadway.right) / 2);
    const double half = 10 + gw_structure_size(&trial->bridge->structure) * trial->metres;
    return (gw_strip){middle - half, middle + half};
}

/* Banks at the deck's ends, and a river well below the lowest node. */
static bool dig_river(gw_transit *trial, gw_error *error) {
    const gw_deck *const deck = &trial->bridge->deck;
    const double length = deck->length * trial->metres;
    const double near = trial->x_zero + fmin(trial->heading, 0) * length;
    double banks[] = {INFINITY, INFINITY};
    double lowest = INFINITY;
    for (const gw_track *track = deck->tracks.items; track < deck->tracks.items + deck->tracks.count; track++)
        for (size_t end = 0; end < 2; end++) {
            double *const bank = &banks[trial->heading > 0 ? end : 1 - end];
            *bank =
                fmin(*bank, gw_node_built(trial, track->posts.items[end * (track->posts.count - 1)].node).z);
        }
    for (uint32_t node = 0; node < trial->bridge->structure.nodes.count; node++)
        lowest = fmin(lowest, gw_node_built(trial, node).z);
    trial->water = lowest - fmin(fmax(length / 5, 4), 20);
    const double bed = trial->water - 3;
    const gw_ground_point points[] = {
        {near, banks[0]}, {near, bed}, {near + length, bed}, {near + length, banks[1]}};
    trial->start = near - trial->slab - trial->settings->approach;
    trial->goal = near + length + trial->slab;
    for (size_t i = 0; i < GW_COUNT(points); i++)
        if (!GW_PUSH(trial->ground, error, points[i]))
            return false;
    return true;
}

static bool copy_ground(gw_transit *trial, gw_error *error) {
    const gw_crossing_settings *const settings = trial->settings;
    trial->water = settings->water;
    trial->start = settings->start;
    trial->goal = settings->goal;
    for (size_t i = 0; i < settings->ground_count; i++)
        if (!GW_PUSH(trial->ground, error, settings->ground[i]))
            return false;
    return trial->goal > trial->start || GW_FAIL(error, "the goal must lie beyond the start");
}

/* A slab under a stretch of the profile. */
static bool add_crust(gw_transit *trial, gw_ground_point from, gw_ground_point to, gw_error *error) {
    const gw_strip width = gw_ground_width(trial);
    const gw_vec3 run = {to.x - from.x, 0, to.z - from.z};
    gw_body body = gw_box_body((gw_vec3){gw_vec3_length(run), width.left - width.right, CRUST}, 0);
    body.rotation = gw_quat_facing(run);
    body.at = gw_vec3_add((gw_vec3){from.x, (width.left + width.right) / 2, from.z},
                          gw_quat_rotate(body.rotation, (gw_vec3){body.half.x, 0, -CRUST / 2}));
    return body.half.x == 0 || gw_add_body(&trial->world, body, NULL, error);
}

bool gw_harden_ground(gw_transit *trial, gw_error *error) {
    const gw_ground_point *const points = trial->ground.items;
    const gw_ground_point last = points[trial->ground.count - 1];
    gw_ground_point before = {fmin(trial->start, points->x) - gw_convoy_length(trial) - RUN_OFF, points->z};
    double lowest = INFINITY;
    if (trial->is_ground_hard)
        return true;
    trial->is_ground_hard = true;
    for (size_t i = 0; i < trial->ground.count; before = points[i++]) {
        lowest = fmin(lowest, points[i].z);
        if (!add_crust(trial, before, points[i], error))
            return false;
    }
    /* The bedrock catches what was built into the ground, or thrown past its edge. */
    return add_crust(trial, last, (gw_ground_point){fmax(trial->goal, last.x) + RUN_OFF, last.z}, error) &&
           gw_add_body(&trial->world, gw_plane_body((gw_vec3){0, 0, 1}, (gw_vec3){0, 0, lowest - CRUST}),
                       NULL, error);
}

bool gw_lay_ground(gw_transit *trial, gw_error *error) {
    const gw_deck *const deck = &trial->bridge->deck;
    const bool is_given = trial->settings->ground_count > 0;
    trial->heading = (is_given ? deck->forwards.x < 0 : trial->settings->is_backwards) ? -1 : 1;
    trial->way = gw_vec3_scale(deck->forwards, trial->heading);
    trial->x_zero = gw_into_road(trial, deck->origin).x;
    trial->slab = LONGEST_SLAB;
    for (const gw_track *track = deck->tracks.items; track < deck->tracks.items + deck->tracks.count; track++)
        for (size_t end = 0; end < 2; end++) {
            const gw_post *const post = &track->posts.items[end * (track->posts.count - 2)];
            trial->slab = fmin(trial->slab, (post[1].station - post[0].station) * trial->metres / 2);
        }
    return is_given ? copy_ground(trial, error) : dig_river(trial, error);
}
