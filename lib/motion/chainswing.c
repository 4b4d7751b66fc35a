/* The chain at full length. It is simulated in its wielder's frame, by dynamic follow-the-leader (Mueller,
   Kim and Chentanez, 2012). A swing draws that one state towards its keys, so neither hand-over can jump. */
#include "base/sort.h"
#include "motion/moves.h"

enum { STEP_RATE = 120, SETTLING_STEPS = 120, POINT_LIMIT = 1 << 23 };

static const double GRAVITY = 9.80665;
static const double AIR_DRAG = 1.5, FLOOR_DRAG = 12; /* the part of its speed lost in a second */
static const double LEADER_DAMPING = 0.9;
static const double CUT_TIME = 1e-5;

void gw_chains_free(gw_chains *chains) {
    for (size_t i = 0; i < chains->count; i++) {
        for (size_t clip = 0; clip < chains->items[i].swings.count; clip++)
            free(chains->items[i].swings.items[clip].items);
        free(chains->items[i].swings.items);
        free(chains->items[i].name);
    }
    free(chains->items);
}

void gw_chain_take_free(gw_chain_take *take) {
    free(take->steps.items);
    free(take->points.items);
    free(take->blows.items);
    free(take->trail_ends);
}

static double steps_in(double seconds) {
    return fmax(ceil(seconds * STEP_RATE - 1e-3), 1);
}

bool gw_check_chain_time(const gw_chain *chain, double duration, double interval, gw_error *error) {
    const double longest = POINT_LIMIT / (chain->bones + 1.0) * interval / steps_in(interval);
    return duration <= longest ||
           GW_FAIL(error,
                   "the chain '%.60s' can be played for %.0f s at most; play less, or give it fewer bones",
                   chain->name, floor(longest));
}

/* A run of keys that ends in a release. */
typedef struct {
    const gw_chain_key *first, *last;
    bool is_endless; /* it fills a looping clip, and ends as it starts */
} swing;

static gw_vec3 angles_of(const gw_chain_key *key) {
    return (gw_vec3){key->yaw, key->pitch, 0};
}

static gw_vec3 way_of(gw_vec3 angles) {
    const double level = gw_cos(angles.y);
    return (gw_vec3){level * gw_cos(angles.x), level * gw_sin(angles.x), gw_sin(angles.y)};
}

static swing swing_of(const gw_chain *chain, const gw_wielder *wielder) {
    if (wielder->clip >= chain->swings.count || !chain->swings.items[wielder->clip].count)
        return (swing){0};
    const double time = wielder->clip_time;
    const gw_chain_keys *const keys = &chain->swings.items[wielder->clip];
    const gw_chain_key *const first =
        &keys->items[keys->items[GW_LAST_UP_TO(keys->items, time, keys->count, time)].first];
    const gw_chain_key *const last = &keys->items[first->last];
    const bool is_endless = wielder->period > 0 && first->time == 0 && last->time >= wielder->period &&
                            !last->is_release &&
                            gw_vec3_distance(way_of(angles_of(first)), way_of(angles_of(last))) < 1e-6;
    return is_endless || (time >= first->time && time < last->time) ? (swing){first, last, is_endless}
                                                                    : (swing){0};
}

/* A swing starts from rest and is released at speed. */
static gw_vec3 rate_at(swing keys, const gw_chain_key *key) {
    if (key == keys.first && !keys.is_endless)
        return (gw_vec3){0, 0, 0};
    const gw_chain_key *const to = key == keys.first ? keys.last : key;
    const gw_chain_key *const from = key == keys.last && keys.is_endless ? keys.first : key;
    const gw_chain_key *const next = from + (from < keys.last);
    const gw_vec3 change = gw_vec3_add(gw_vec3_sub(angles_of(to), angles_of(to - 1)),
                                       gw_vec3_sub(angles_of(next), angles_of(from)));
    return gw_vec3_scale(change, 1 / (to->time - to[-1].time + next->time - from->time));
}

/* By a cubic through the keys. */
static gw_vec3 keyed_way(swing keys, double time) {
    time -= keys.is_endless ? keys.last->time * floor(time / keys.last->time) : 0;
    const gw_chain_key *const key =
        keys.first + GW_LAST_UP_TO(keys.first, time, (size_t)(keys.last - keys.first), time);
    const double span = key[1].time - key->time;
    const double u = fmax((time - key->time) / span, 0);
    gw_vec3 angles = gw_vec3_lerp(angles_of(key), angles_of(key + 1), gw_ease(u));
    angles = gw_vec3_along(angles, rate_at(keys, key), span * u * (1 - u) * (1 - u));
    return way_of(gw_vec3_along(angles, rate_at(keys, key + 1), -span * u * u * (1 - u)));
}

/* In the wielder's frame. */
typedef struct {
    gw_vec3 hand;
    double floor, ceiling;
} room;

/* The point one bone from the leader, towards `wanted`, within the room's heights. */
static gw_vec3 follow(gw_vec3 leader, gw_vec3 wanted, double bone, const room *within) {
    gw_vec3 way = gw_vec3_scale(gw_vec3_unit(gw_vec3_sub(wanted, leader)), bone);
    const double rise = GW_MIN(GW_MAX(way.z, within->floor - leader.z), within->ceiling - leader.z);
    if (rise != way.z || gw_vec3_dot(way, way) == 0) {
        way = way.x == 0 && way.y == 0 ? (gw_vec3){-1, 0, 0} : gw_vec3_unit((gw_vec3){way.x, way.y, 0});
        way = gw_vec3_scale(way, sqrt(GW_MAX(bone * bone - rise * rise, 0)));
        way.z = rise;
    }
    return gw_vec3_add(leader, way);
}

static void simulate(gw_chain_take *take, const room *within, double seconds) {
    const gw_chain *const chain = take->chain;
    gw_vec3 *const now = take->now.at;
    gw_vec3 *const before = take->before.at;
    now[0] = within->hand;
    for (int i = 1; i <= chain->bones; i++) {
        const double drag = now[i].z < within->floor + 1e-3 ? FLOOR_DRAG : AIR_DRAG;
        now[i].z = GW_MIN(GW_MAX(now[i].z, within->floor), within->ceiling);
        before[i].z = GW_MIN(GW_MAX(before[i].z, within->floor), within->ceiling);
        gw_vec3 flown = gw_vec3_along(now[i], gw_vec3_sub(now[i], before[i]),
                                      seconds / take->last_step * (1 - drag * seconds));
        flown.z = GW_MAX(flown.z - GRAVITY * seconds * seconds, within->floor);
        before[i] = now[i];
        now[i] = follow(now[i - 1], flown, chain->length / chain->bones, within);
        before[i - 1] = gw_vec3_along(before[i - 1], gw_vec3_sub(now[i], flown), LEADER_DAMPING);
    }
    take->last_step = seconds;
}

static void pose_by_keys(gw_chain_take *take, swing keys, const room *within) {
    const gw_chain *const chain = take->chain;
    gw_vec3 *const key = take->key.at;
    key[0] = within->hand;
    for (int i = 1; i <= chain->bones; i++) {
        const gw_vec3 way = keyed_way(keys, take->clip_time - chain->lag * i / chain->bones);
        key[i] = follow(key[i - 1], gw_vec3_add(key[i - 1], way), chain->length / chain->bones, within);
    }
}

/* The turn about the hand's upright that best lays the chain on its keys; less, the less they are level. */
static double bearing_to_keys(const gw_chain_take *take) {
    gw_vec3 sum = {0, 0, 0};
    for (int i = 1; i <= take->chain->bones; i++) {
        const gw_vec3 is = gw_vec3_sub(take->now.at[i], take->now.at[0]);
        const gw_vec3 to = gw_vec3_sub(take->key.at[i], take->key.at[0]);
        sum = gw_vec3_add(sum, (gw_vec3){is.x * to.x + is.y * to.y, is.x * to.y - is.y * to.x,
                                         gw_vec3_length(is) * gw_vec3_length(to)});
    }
    return sum.z > 0 ? gw_atan2(sum.y, sum.x) * sqrt(sum.x * sum.x + sum.y * sum.y) / sum.z : 0;
}

/* Closes that part of the gap to the keys, in place and in speed. The chain is brought round the hand, since
   it would crumple on a straight way. */
static void draw_to_keys(gw_chain_take *take, const gw_chain_pose *last_key, double part,
                         const room *within) {
    const gw_vec3 up = {0, 0, 1};
    const double bearing = part < 1 ? bearing_to_keys(take) : 0;
    const gw_quat turn = gw_quat_about(up, part * bearing);
    const gw_quat back = gw_quat_about(up, (part - 1) * bearing);
    gw_vec3 *const now = take->now.at;
    for (int i = 1; i <= take->chain->bones; i++) {
        const gw_vec3 move = gw_vec3_lerp(gw_quat_rotate(turn, gw_vec3_sub(now[i], take->before.at[i])),
                                          gw_vec3_sub(take->key.at[i], last_key->at[i]), part);
        const gw_vec3 drawn = gw_vec3_lerp(gw_quat_rotate(turn, gw_vec3_sub(now[i], now[0])),
                                           gw_quat_rotate(back, gw_vec3_sub(take->key.at[i], now[0])), part);
        now[i] =
            follow(now[i - 1], gw_vec3_add(now[0], drawn), take->chain->length / take->chain->bones, within);
        take->before.at[i] = gw_vec3_sub(now[i], move);
    }
}

/* How far the way is clear, up or down, from all that the hand has passed through since the last step. */
static gw_fan_stop clear_way(const gw_chain_take *take, const gw_chain_step *const ends[2], double up) {
    gw_fan fan = {.count = 4, .clearance = 1.01 * take->chain->radius};
    for (int i = 0; i < 4; i++) {
        fan.spokes[i].from = ends[i / 2]->hand;
        fan.spokes[i].from.z = ends[i % 2]->hand.z;
        fan.spokes[i].way.z = up * (ends[i % 2]->hand.z - ends[1 - i % 2]->hand.z) >= 0 ? up : 0;
        fan.spokes[i].time = ends[i / 2]->time;
    }
    gw_fan_stop stop = {.scale = take->chain->length, .obstacle = GW_UNSET};
    const gw_fan_box box = gw_box_fan(&fan, stop.scale);
    for (uint32_t i = 0; i < take->obstacles->all.count; i++)
        if (gw_may_touch(&box, &take->obstacles->all.items[i]))
            gw_stop_fan(&fan, take->obstacles, i, &stop);
    return stop;
}

/* Sets the step's floor and ceiling, and gives what the wielder takes for the ground. */
static gw_fan_stop find_room(const gw_chain_take *take, gw_chain_step *step, bool is_upright, room *within) {
    const gw_chain_step *const last = step->is_cut ? step : &take->steps.items[take->steps.count - 1];
    const gw_chain_step *const ends[] = {step, last};
    const gw_fan_stop down = clear_way(take, ends, -1);
    const gw_fan_stop up = clear_way(take, ends, 1);
    step->floor = fmin(step->hand.z, last->hand.z) - down.scale;
    step->ceiling = fmax(step->hand.z, last->hand.z) + up.scale;
    const double below = step->hand.z - step->floor;
    const double above = step->ceiling - step->hand.z;
    within->floor = within->hand.z - (is_upright ? below : above);
    within->ceiling = within->hand.z + (is_upright ? above : below);
    const gw_fan_stop ground = is_upright ? down : up;
    if (ground.obstacle == GW_UNSET)
        within->floor = fmax(within->floor, fmin(take->chain->radius, within->hand.z));
    return ground;
}

static void hang(gw_chain_take *take, const room *within) {
    gw_vec3 *const now = take->now.at;
    now[0] = within->hand;
    for (int i = 1; i <= take->chain->bones; i++)
        now[i] = follow(now[i - 1], gw_vec3_add(now[i - 1], (gw_vec3){-0.2, 0.1 * within->hand.y, -1}),
                        take->chain->length / take->chain->bones, within);
    take->before = take->now;
    take->last_step = 1.0 / STEP_RATE;
    for (int i = 0; i < SETTLING_STEPS; i++)
        simulate(take, within, take->last_step);
    take->before = take->now;
}

/* Moves the chain on by a step, and gives whether a swing has brought it to the ground. */
static bool advance(gw_chain_take *take, gw_chain_step *step, const gw_wielder *wielder, const room *within) {
    const gw_chain_step *const last = &take->steps.items[take->steps.count - 1];
    const swing keys = swing_of(take->chain, wielder);
    const bool is_first = keys.first != take->swing || step->is_new_motion ||
                          (wielder->period > 0 && !keys.is_endless && wielder->clip_time < take->clip_time);
    take->swing = keys.first;
    take->swing_start = is_first ? last->time : take->swing_start;
    take->clip_time = wielder->clip_time;
    simulate(take, within, step->time - last->time);
    if (!keys.first)
        return false;
    const double u = fmin((step->time - take->swing_start) / take->chain->blend, 1);
    const double was = is_first ? 0 : last->keyed;
    step->keyed = gw_ease(u);
    const gw_chain_pose last_key = take->key;
    pose_by_keys(take, keys, within);
    draw_to_keys(take, is_first ? &take->key : &last_key, u < 1 ? (step->keyed - was) / (1 - was) : 1,
                 within);
    return u == 1 && take->now.at[take->chain->bones].z < within->floor + 1e-9;
}

/* The wielder's place on the floor and heading, and the hand, in the figure's frame. */
typedef struct {
    gw_vec3 at, front, hand;
} footing;

static footing footing_of(const gw_wielder *wielder) {
    const gw_mat3 back = gw_mat3_inverse(wielder->stance.linear);
    const gw_mat3 body = gw_mat3_mul(back, wielder->body.linear);
    const gw_vec3 at = gw_mat3_apply(back, gw_vec3_sub(wielder->body.shift, wielder->stance.shift));
    /* The twist about z, which a lean does not change. */
    return (footing){{at.x, at.y, 0},
                     {body.x.x + body.y.y, body.x.y - body.y.x, 0},
                     gw_mat3_apply(back, gw_vec3_sub(wielder->hand.shift, wielder->stance.shift))};
}

/* A step in which no time passes only moves the chain with its wielder. */
static bool add_step(gw_chain_take *take, gw_chain_step step, const gw_wielder *wielder, footing feet,
                     gw_error *error) {
    const gw_vec3 front = gw_vec3_length(feet.front) > 0 ? gw_vec3_unit(feet.front) : (gw_vec3){1, 0, 0};
    const gw_mat3 turn = {front, {-front.y, front.x, 0}, {0, 0, 1}};
    const gw_affine frame = gw_affine_mul(wielder->stance, (gw_affine){turn, feet.at});
    room within = {.hand = gw_mat3_apply(gw_mat3_transpose(turn), gw_vec3_sub(feet.hand, feet.at))};
    step.hand = gw_affine_apply(frame, within.hand);
    const gw_fan_stop ground = find_room(take, &step, frame.linear.z.z > 0, &within);
    step.stop.obstacle = GW_UNSET;
    if (!take->steps.count)
        hang(take, &within);
    else if (step.is_cut)
        step.keyed = take->steps.items[take->steps.count - 1].keyed;
    else if (advance(take, &step, wielder, &within))
        step.stop = ground;
    const gw_vec3 shift = gw_vec3_sub(within.hand, take->now.at[0]);
    for (int i = 0; i <= take->chain->bones; i++) {
        take->now.at[i] = gw_vec3_add(take->now.at[i], shift);
        take->before.at[i] = gw_vec3_add(take->before.at[i], shift);
        if (!GW_PUSH(take->points, error, gw_affine_apply(frame, take->now.at[i])))
            return false;
    }
    return GW_PUSH(take->steps, error, step);
}

static bool has_flipped(gw_mat3 was, gw_mat3 is) {
    return was.z.z * is.z.z < 0 || gw_mat3_determinant(was) * gw_mat3_determinant(is) < 0;
}

bool gw_wield_chain(gw_chain_take *take, const gw_wielder *wielder, gw_error *error) {
    const footing to = footing_of(wielder);
    const gw_wielder last = take->wielder;
    const gw_chain_step jump = {
        .time = wielder->time, .is_frame = true, .is_new_motion = wielder->is_new_motion, .is_cut = true};
    take->wielder = *wielder;
    if (!take->steps.count)
        return add_step(take, jump, wielder, to, error);
    const bool is_cut = has_flipped(last.stance.linear, wielder->stance.linear);
    const double played =
        wielder->clip_time - last.clip_time + (wielder->clip_time < last.clip_time ? wielder->period : 0);
    const double seconds =
        wielder->time - last.time - (is_cut ? fmin(CUT_TIME, (wielder->time - last.time) / 2) : 0);
    const footing from = footing_of(&last);
    const int count = (int)steps_in(seconds);
    for (int i = 1; i <= count; i++) {
        const double part = (double)i / count;
        const double moved = is_cut ? 0 : part;
        gw_wielder between = is_cut ? last : *wielder;
        between.stance.shift = gw_vec3_lerp(last.stance.shift, wielder->stance.shift, moved);
        /* On the way to a motion's first frame, the chain flies free. */
        between.clip = wielder->is_new_motion && i < count ? GW_UNSET : wielder->clip;
        between.period = wielder->period;
        between.clip_time = wielder->clip_time - (1 - part) * played;
        between.clip_time += between.clip_time < 0 ? wielder->period : 0;
        const footing feet = {gw_vec3_lerp(from.at, to.at, moved), gw_vec3_lerp(from.front, to.front, moved),
                              gw_vec3_lerp(from.hand, to.hand, moved)};
        const gw_chain_step step = {.time = last.time + part * seconds,
                                    .is_frame = i == count && !is_cut,
                                    .is_new_motion = i == count && !is_cut && wielder->is_new_motion};
        if (!add_step(take, step, &between, feet, error))
            return false;
    }
    return !is_cut || add_step(take, jump, wielder, to, error);
}
