#include "rigid/forces.h"

#include "rigid/collide.h"
#include "rigid/engine.h"

#include <string.h>

bool gw_add_force(gw_world *world, gw_force force, gw_error *error) {
    if (GW_PUSH(world->forces, error, force))
        return true;
    if (force.release)
        force.release(force.context);
    return false;
}

bool gw_add_force_copy(gw_world *world, gw_force_function *apply, const void *context, size_t size,
                       gw_error *error) {
    void *const copy = gw_allocate(1, size, error);
    return copy && gw_add_force(world, (gw_force){apply, memcpy(copy, context, size), free}, error);
}

static void push_steadily(void *context, gw_world *world, double seconds) {
    (void)seconds;
    const gw_steady_force *const steady = context;
    for (uint32_t i = 0; i < steady->bodies.count; i++) {
        gw_body *const body = &world->bodies.items[steady->bodies.first + i];
        body->force = gw_vec3_add(body->force, gw_vec3_along(steady->force, steady->gravity, body->mass));
        body->torque = gw_vec3_add(body->torque, steady->torque);
    }
}

bool gw_add_steady_force(gw_world *world, gw_steady_force steady, gw_error *error) {
    return gw_add_force_copy(world, push_steadily, &steady, sizeof steady, error);
}

/* (1 - exp(-x)) / x, from a series that stays between 0 and 1 / x. */
static double mean_decay(double x) {
    const double series = 1 + x * (1.0 / 2 + x / 6);
    return series / (1 + x * series);
}

/* In flight, the force that gives the velocity of an exponential decay, at the rate found for the middle of
   the step. What a contact or a joint will add is unknown, so a body that one holds gets the drag of now. */
static void resist(const gw_world *world, gw_body *body, const gw_drag *drag, double seconds) {
    const gw_vec3 velocity = gw_vec3_sub(body->velocity, drag->wind);
    const double linear = drag->linear * seconds / body->mass;
    const double quadratic = drag->quadratic * seconds / body->mass;
    if (body->is_held) {
        const double loss = fmin(linear + quadratic * gw_vec3_length(velocity), 1);
        body->force = gw_vec3_along(body->force, velocity, -loss * body->mass / seconds);
        return;
    }
    const gw_vec3 gain = gw_vec3_scale(gw_acceleration(world, body), seconds);
    const double undragged = gw_vec3_length(gw_vec3_along(velocity, gain, 0.5));
    const double slowing = 1 + linear / 2;
    const double speed = 2 * undragged / (slowing + sqrt(slowing * slowing + 2 * quadratic * undragged));
    const double loss = linear + quadratic * speed;
    const gw_vec3 change = gw_vec3_scale(gw_vec3_along(gain, velocity, -loss), mean_decay(loss));
    body->force = gw_vec3_along(body->force, gw_vec3_sub(change, gain), body->mass / seconds);
}

static void drag_bodies(void *context, gw_world *world, double seconds) {
    const gw_drag *const drag = context;
    for (uint32_t i = drag->bodies.first; i < drag->bodies.first + drag->bodies.count; i++)
        if (gw_is_moving(&world->bodies.items[i]))
            resist(world, &world->bodies.items[i], drag, seconds);
}

bool gw_add_drag(gw_world *world, gw_drag drag, gw_error *error) {
    return gw_add_force_copy(world, drag_bodies, &drag, sizeof drag, error);
}

/* Where it would drift in half a step. */
static gw_body body_ahead(const gw_world *world, uint32_t number, double seconds) {
    gw_body ahead = number == GW_NO_BODY ? gw_sphere_body(0, 0) : world->bodies.items[number];
    ahead.at = gw_vec3_along(ahead.at, ahead.velocity, seconds / 2);
    gw_set_rotation(&ahead, gw_turned_by(ahead.rotation, gw_vec3_scale(ahead.spin, seconds / 2)));
    return ahead;
}

static void pull_spring(void *context, gw_world *world, double seconds) {
    gw_spring *const spring = context;
    gw_vec3 arms[2];
    gw_vec3 apart = {0, 0, 0};
    gw_vec3 parting = {0, 0, 0};
    bool is_stirred = false;
    for (int side = 0; side < 2; side++) {
        const gw_body ahead = body_ahead(world, spring->bodies[side], seconds);
        arms[side] = gw_mat3_apply(ahead.axes, spring->anchors[side]);
        const gw_vec3 point = gw_vec3_add(ahead.at, arms[side]);
        apart = gw_vec3_sub(point, apart);
        parting = gw_vec3_sub(gw_point_velocity(&ahead, point), parting);
        is_stirred |= gw_is_moving(&ahead) && ahead.rest_time == 0;
    }
    const gw_vec3 way = gw_vec3_unit(apart);
    const double stretching = gw_vec3_dot(parting, way);
    const double change = isnan(spring->stretching) ? 0 : stretching - spring->stretching;
    const double tension = spring->stiffness * (gw_vec3_length(apart) - spring->length) +
                           spring->damping * (stretching + change / 2);
    spring->stretching = stretching;
    for (int side = 0; side < 2; side++) {
        if (spring->bodies[side] == GW_NO_BODY)
            continue;
        gw_body *const body = &world->bodies.items[spring->bodies[side]];
        if (is_stirred && body->is_asleep)
            gw_wake(world, spring->bodies[side]);
        gw_push_body(body, gw_vec3_scale(way, side ? -tension : tension), gw_vec3_add(body->at, arms[side]));
    }
}

bool gw_add_spring(gw_world *world, gw_spring spring, gw_error *error) {
    spring.stretching = NAN;
    if (spring.length < 0)
        spring.length = gw_vec3_distance(spring.anchors[0], spring.anchors[1]);
    for (int side = 0; side < 2; side++) {
        const gw_body body = body_ahead(world, spring.bodies[side], 0);
        spring.anchors[side] = gw_into_body(&body, gw_vec3_sub(spring.anchors[side], body.at));
    }
    return gw_add_force_copy(world, pull_spring, &spring, sizeof spring, error);
}

/* The volume of a box below a height, and its first moment; both from the box's centre. Each face is cut at
   the surface, and is the base of a pyramid whose apex lies there. */
static double submerged_box(const gw_body *box, double level, gw_vec3 *moment) {
    static const uint32_t faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                         {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    const gw_vec3 apex = {0, 0, fmin(level, box->radius)};
    double volume = 0;
    for (size_t face = 0; face < GW_COUNT(faces); face++) {
        gw_vec3 wet[8];
        int count = 0;
        for (int i = 0; i < 4; i++) {
            const gw_vec3 from = gw_vec3_sub(gw_box_corner(box, faces[face][i]), apex);
            const gw_vec3 to = gw_vec3_sub(gw_box_corner(box, faces[face][(i + 1) % 4]), apex);
            if (from.z <= 0)
                wet[count++] = from;
            if ((from.z <= 0) != (to.z <= 0))
                wet[count++] = gw_vec3_lerp(from, to, from.z / (from.z - to.z));
        }
        for (int i = 2; i < count; i++) {
            const double part = gw_mat3_determinant((gw_mat3){wet[0], wet[i - 1], wet[i]}) / 6;
            const gw_vec3 sum = gw_vec3_add(wet[0], gw_vec3_add(wet[i - 1], wet[i]));
            *moment = gw_vec3_along(*moment, gw_vec3_along(apex, sum, 0.25), part);
            volume += part;
        }
    }
    return volume;
}

static void float_body(const gw_water *water, gw_world *world, uint32_t number, double seconds) {
    gw_body *const body = &world->bodies.items[number];
    const gw_body ahead = body_ahead(world, number, seconds);
    const double cap = fmin(fmax(water->level - ahead.at.z + body->half.x, 0), 2 * body->half.x);
    gw_vec3 moment = {0, 0, 0};
    const double volume = body->shape == GW_BOX_SHAPE
                              ? submerged_box(&ahead, water->level - ahead.at.z, &moment)
                              : GW_PI * cap * cap * (body->half.x - cap / 3);
    if (volume <= 0)
        return;
    gw_push_body(body, gw_vec3_scale(world->gravity, -water->density * volume),
                 gw_vec3_along(body->at, moment, 1 / volume));
    const gw_drag drag = {.linear = water->drag * water->density * volume};
    const double loss = drag.linear * seconds / body->mass;
    resist(world, body, &drag, seconds);
    body->torque = gw_vec3_along(body->torque, gw_angular_momentum(body), -fmin(loss, 1) / seconds);
}

static void float_bodies(void *context, gw_world *world, double seconds) {
    const gw_water *const water = context;
    for (uint32_t i = 0; i < world->bodies.count; i++) {
        const gw_body *const body = &world->bodies.items[i];
        const double lowest = body->at.z - gw_vec3_length(body->half) - fabs(body->velocity.z) * seconds;
        if (gw_is_moving(body) && lowest < water->level)
            float_body(water, world, i, seconds);
    }
}

bool gw_add_water(gw_world *world, gw_water water, gw_error *error) {
    return gw_add_force_copy(world, float_bodies, &water, sizeof water, error);
}

const gw_spring *gw_force_spring(const gw_force *force) {
    return force->apply == pull_spring ? force->context : NULL;
}

const gw_water *gw_force_water(const gw_force *force) {
    return force->apply == float_bodies ? force->context : NULL;
}
