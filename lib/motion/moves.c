#include "motion/moves.h"

gw_affine gw_flip_sideways(gw_affine stance) {
    stance.linear.y = gw_vec3_scale(stance.linear.y, -1);
    return stance;
}

gw_affine gw_flip_overhead(gw_affine stance, double floor, double ceiling) {
    return gw_affine_mul((gw_affine){{{1, 0, 0}, {0, 1, 0}, {0, 0, -1}}, {0, 0, floor + ceiling}}, stance);
}

static double elevation(gw_vec3 way) {
    return gw_atan2(way.z, sqrt(way.x * way.x + way.y * way.y));
}

/* The scale puts the tip as far from the waist as the target is; turning about the waist does the rest. */
gw_throw_aim gw_aim_throw(const gw_throw *cast, const gw_affine *bones, gw_vec3 target) {
    const gw_vec3 arm = gw_vec3_sub(bones[cast->hand].shift, bones[cast->waist].shift);
    const gw_vec3 line = gw_vec3_sub(bones[cast->tip].shift, bones[cast->hand].shift);
    const gw_vec3 wanted = gw_vec3_sub(target, bones[cast->waist].shift);
    const double squared = gw_vec3_dot(line, line);
    const double along = gw_vec3_dot(arm, line);
    const double spare = along * along + squared * (gw_vec3_dot(wanted, wanted) - gw_vec3_dot(arm, arm));
    const bool has_line = squared > 1e-12;
    const double scale = has_line ? (sqrt(fmax(spare, 0)) - along) / squared : 1;
    const gw_vec3 thrown = gw_vec3_add(arm, gw_vec3_scale(line, fmax(scale, 0)));
    return (gw_throw_aim){
        .scale = fmax(scale, 0),
        .pitch = elevation(wanted) - elevation(thrown),
        .bearing = gw_atan2(thrown.y, thrown.x),
        .yaw = remainder(gw_atan2(wanted.y, wanted.x) - gw_atan2(thrown.y, thrown.x), 2 * GW_PI),
        .reaches = has_line && spare >= 0 && scale >= 0};
}

static gw_affine turn_about(gw_vec3 point, gw_vec3 axis, double angle) {
    const gw_mat3 turn = gw_mat3_of(gw_quat_about(axis, angle), (gw_vec3){1, 1, 1});
    return (gw_affine){turn, gw_vec3_sub(point, gw_mat3_apply(turn, point))};
}

void gw_apply_aim(const gw_skeleton *skeleton, const gw_throw *cast, gw_throw_aim aim, double weight,
                  gw_affine *stance, gw_affine *bones) {
    const gw_vec3 hand = bones[cast->hand].shift;
    const gw_vec3 waist = bones[cast->waist].shift;
    const gw_vec3 right = {gw_sin(aim.bearing), -gw_cos(aim.bearing), 0};
    const gw_affine yaw = turn_about(waist, (gw_vec3){0, 0, 1}, weight * aim.yaw);
    const gw_affine both = gw_affine_mul(yaw, turn_about(waist, right, weight * aim.pitch));
    for (uint32_t i = 0; i < skeleton->bones.count; i++) {
        if (gw_hangs_from(skeleton, i, cast->hand))
            bones[i].shift = gw_vec3_lerp(hand, bones[i].shift, 1 + weight * (aim.scale - 1));
        bones[i] = gw_affine_mul(gw_hangs_from(skeleton, i, cast->waist) ? both : yaw, bones[i]);
    }
    *stance = gw_affine_mul(yaw, *stance);
}

double gw_struggle_time(gw_wrestling *wrestling, const gw_act *act, double time) {
    const gw_struggle *const struggle = &act->struggle;
    const double back = struggle->back * act->speed;
    if (time >= struggle->time)
        return (time - struggle->time) * act->speed;
    /* Forwards into the span's later half, and back into its first two fifths. */
    while (time >= wrestling->end) {
        const bool goes_on = wrestling->to < struggle->span / 2;
        const double chance = gw_random_unit(&wrestling->random);
        wrestling->from = wrestling->to;
        wrestling->to = struggle->span * (goes_on ? 0.5 + 0.5 * chance : 0.4 * chance);
        wrestling->start = wrestling->end;
        wrestling->end += fabs(wrestling->to - wrestling->from) / (goes_on ? act->speed : back);
    }
    const double part = (time - wrestling->start) / (wrestling->end - wrestling->start);
    /* The last roll back ends at the clip's start, just as the whole of it is due. */
    return fmin(wrestling->from + (wrestling->to - wrestling->from) * part, back * (struggle->time - time));
}
