/* Bodies that touch or are jointed sleep and wake together. Only an island that rests on something fixed
   sleeps, so that a slow drift or swing goes on. */
#include "base/sets.h"
#include "rigid/engine.h"

/* Metres a second, at any point of a body, and seconds. */
static const double RESTING_SPEED = 0.001, TIME_TO_SLEEP = 0.5;

enum { RESTLESS = 1, GROUNDED = 2 };

static void join(gw_body *bodies, const uint32_t ends[2]) {
    if (ends[0] == GW_NO_BODY || ends[1] == GW_NO_BODY || !gw_is_moving(&bodies[ends[0]]) ||
        !gw_is_moving(&bodies[ends[1]]))
        return;
    const uint32_t roots[] = {GW_ROOT_OF(bodies, island, ends[0]), GW_ROOT_OF(bodies, island, ends[1])};
    bodies[GW_MAX(roots[0], roots[1])].island = GW_MIN(roots[0], roots[1]);
}

/* Returns whether any has rested long enough. */
static bool time_rests(const gw_world *world, double seconds) {
    bool is_any_ready = false;
    for (uint32_t i = 0; i < world->bodies.count; i++) {
        gw_body *const body = &world->bodies.items[i];
        if (!gw_is_moving(body))
            continue;
        const double speed =
            gw_vec3_length(body->velocity) + gw_vec3_length(body->spin) * gw_vec3_length(body->half);
        /* One that is being pushed out of an overlap moves, but has no speed. */
        const gw_mover *const mover = &world->engine->movers.items[world->engine->rows.items[i]];
        const double shift = gw_vec3_length(gw_three_of(&mover->moved, 0));
        body->rest_time = fmax(speed, shift / seconds) < RESTING_SPEED ? body->rest_time + seconds : 0;
        body->island = i;
        is_any_ready |= body->rest_time >= TIME_TO_SLEEP;
    }
    return is_any_ready;
}

static void judge_islands(const gw_world *world, uint64_t *states) {
    const gw_engine *const engine = world->engine;
    gw_body *const bodies = world->bodies.items;
    for (uint32_t i = 0; i < world->bodies.count; i++)
        states[i] = 0;
    for (uint32_t i = 0; i < world->bodies.count; i++)
        if (gw_is_moving(&bodies[i]) && bodies[i].rest_time < TIME_TO_SLEEP)
            states[GW_ROOT_OF(bodies, island, i)] |= RESTLESS;
    for (size_t i = 0; i < 2 * engine->active.count; i++) {
        const uint32_t *const ends = engine->pairs.items[engine->active.items[i / 2]].bodies;
        if (bodies[ends[i % 2]].mass == 0)
            states[GW_ROOT_OF(bodies, island, ends[1 - i % 2])] |= GROUNDED;
    }
    for (size_t i = 0; i < 2 * world->joints.count; i++) {
        const gw_joint *const joint = &world->joints.items[i / 2];
        if (joint->motor_torque > 0 && joint->motor_speed != 0 && joint->bodies[i % 2] != GW_NO_BODY &&
            gw_is_moving(&bodies[joint->bodies[i % 2]]))
            states[GW_ROOT_OF(bodies, island, joint->bodies[i % 2])] |= RESTLESS;
    }
}

bool gw_find_sleepers(gw_world *world, double seconds, gw_error *error) {
    gw_engine *const engine = world->engine;
    gw_body *const bodies = world->bodies.items;
    if (!world->may_sleep || !time_rests(world, seconds))
        return true;
    if (!GW_RESERVE(engine->numbers, world->bodies.count, error))
        return false;
    for (size_t i = 0; i < engine->active.count; i++)
        join(bodies, engine->pairs.items[engine->active.items[i]].bodies);
    for (size_t i = 0; i < world->joints.count; i++)
        if (!world->joints.items[i].is_broken)
            join(bodies, world->joints.items[i].bodies);
    judge_islands(world, engine->numbers.items);
    for (uint32_t i = 0; i < world->bodies.count; i++) {
        if (!gw_is_moving(&bodies[i]))
            continue;
        bodies[i].island = GW_ROOT_OF(bodies, island, i);
        bodies[i].is_asleep = engine->numbers.items[bodies[i].island] == GROUNDED;
        if (bodies[i].is_asleep)
            bodies[i].velocity = bodies[i].spin = (gw_vec3){0, 0, 0};
    }
    return true;
}

void gw_wake(gw_world *world, uint32_t body) {
    gw_body *const bodies = world->bodies.items;
    const uint32_t island = bodies[body].island;
    const bool was_asleep = bodies[body].is_asleep;
    bodies[body].rest_time = 0;
    for (size_t i = island; was_asleep && i < world->bodies.count; i++)
        if (bodies[i].is_asleep && bodies[i].island == island) {
            bodies[i].is_asleep = false;
            bodies[i].rest_time = 0;
        }
}
