/* Reading where a node is: on its own line, and in the keys of a track. */
#include "base/options.h"
#include "scene/sceneparser.h"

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

static bool take_term(gw_scene_parser *p, term which, placing *to, gw_error *error) {
    static const char *const NAMES[] = {"at", "size", "rotation", "turn", "look"};
    double n[4] = {0};
    if (!gw_scene_take_numbers(p, NAMES[which], TERMS[which].count, n, error))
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
static bool take_term_name(gw_scene_parser *p, unsigned *channels, int *which, gw_error *error) {
    *which = gw_find_choice(TERM_NAMES, p->words.items[p->next]);
    if (*which < 0)
        return true;
    if (*channels & TERMS[*which].channel)
        return GW_FAIL(error, "give 'at' and 'size' once, and only one of 'rotation', 'turn' and 'look'");
    *channels |= TERMS[*which].channel;
    p->next++;
    return true;
}

bool gw_scene_take_placement(gw_scene_parser *p, gw_scene_node *node, gw_scene_word_taker *take_other,
                             gw_error *error) {
    placing given = {.placement = node->placement};
    unsigned channels = 0;
    for (int which = 0; gw_scene_has_more(p);)
        if (!take_term_name(p, &channels, &which, error) ||
            !(which < 0 ? take_other(p, node, error) : take_term(p, (term)which, &given, error)))
            return false;
    node->placement = placed(given);
    return true;
}

bool gw_scene_read_track(gw_scene_parser *p, gw_error *error) {
    uint32_t node = 0;
    unsigned channels = 0;
    if (!gw_scene_take_known(p, &p->nodes, "node", &node, error))
        return false;
    p->column_count = 0;
    for (int which = 0; which >= 0 && gw_scene_has_more(p);) {
        if (!take_term_name(p, &channels, &which, error))
            return false;
        if (which >= 0)
            p->columns[p->column_count++] = which;
    }
    if (!channels)
        return GW_FAIL(error, "name the track's columns: some of at, size, and rotation, turn or look");
    uint32_t number = 0;
    if (!gw_scene_add_track(p->scene, node, channels, gw_scene_take_if(p, "step"), &number, error))
        return false;
    p->track = &p->scene->tracks.items[number];
    return true;
}

bool gw_scene_read_key(gw_scene_parser *p, gw_error *error) {
    gw_scene_track *const track = p->track;
    placing given = {.placement = p->scene->nodes.items[track->node].placement};
    double time = 0;
    bool ok = gw_scene_take_numbers(p, "time", 1, &time, error);
    for (size_t i = 0; ok && i < p->column_count; i++)
        ok = take_term(p, (term)p->columns[i], &given, error);
    if (ok && track->keys.count && !track->is_stepped && fabs(given.degrees - p->last_degrees) >= 180)
        return GW_FAIL(error,
                       "a node turns the shorter way between keys; keep them less than 180 degrees apart");
    p->last_degrees = given.degrees;
    return ok && gw_track_add_key(track, time, placed(given), error);
}
