/* The lines of a world file that make and drive vehicles. */
#include "rigid/worldwords.h"

static void drive(void *context, gw_world *world, double seconds) {
    gw_world_driver *const driver = context;
    gw_vehicle *const vehicle = &driver->vehicle;
    for (; driver->obeyed < driver->orders.count &&
           driver->orders.items[driver->obeyed].time < world->time + seconds / 2;
         driver->obeyed++)
        gw_wake(world, vehicle->body);
    if (driver->obeyed) {
        const gw_drive_order *const order = &driver->orders.items[driver->obeyed - 1];
        vehicle->throttle = order->throttle;
        vehicle->brake = order->brake;
        vehicle->steer = order->steer;
        if (!isnan(order->speed))
            gw_hold_speed(vehicle, world, order->speed);
    }
    gw_drive_vehicle(vehicle, world, seconds);
}

bool gw_add_drivers(gw_world_reading *job, gw_error *error) {
    for (size_t i = 0; i < job->file->drivers.count; i++)
        if (!gw_add_force(&job->file->world, (gw_force){drive, &job->file->drivers.items[i], NULL}, error))
            return false;
    return true;
}

bool gw_read_vehicle_line(gw_world_reading *job, gw_error *error) {
    const gw_world_words *const given = &job->given;
    const double weight = given->mass * 9.81;
    const double radius = gw_number_or(given->wheel, given->size.x / 12);
    gw_world_driver driver = {0};
    if (weight == 0)
        return GW_FAIL(error, "a vehicle needs a mass above 0");
    if (!gw_read_box_line(job, error))
        return false;
    driver.vehicle = (gw_vehicle){.body = (uint32_t)job->file->world.bodies.count - 1,
                                  .engine_force = gw_number_or(given->engine, weight / 4),
                                  .drag = gw_number_or(given->drag, 0),
                                  .rolling = gw_number_or(given->rolling, 0)};
    for (int i = 0; i < 4; i++) {
        const gw_vec3 corner = {i < 2 ? 0.35 : -0.35, i % 2 ? 0.5 : -0.5, -0.5};
        const gw_vec3 foot = gw_vec3_sub(gw_vec3_times(corner, given->size), (gw_vec3){0, 0, radius});
        gw_add_wheel(&driver.vehicle, foot, radius, weight / 4)->is_steered = i < 2;
    }
    return GW_PUSH(job->file->drivers, error, driver);
}

bool gw_read_drive_line(gw_world_reading *job, gw_error *error) {
    const gw_world_words *const given = &job->given;
    const gw_drive_order order = {gw_number_or(given->time, 0), gw_number_or(given->throttle, 0),
                                  gw_number_or(given->brake, 0), gw_number_or(given->steer, 0) * GW_DEGREE,
                                  given->speed};
    gw_body_run run;
    if (!gw_find_bodies(job->file, job->words.items[1], &run, error))
        return false;
    if (!isnan(given->speed) && !isnan(given->throttle))
        return GW_FAIL(error, "give a throttle or a speed, not both");
    for (size_t i = job->file->drivers.count; i--;) {
        gw_world_driver *const driver = &job->file->drivers.items[i];
        if (driver->vehicle.body != run.first)
            continue;
        if (driver->orders.count && driver->orders.items[driver->orders.count - 1].time >= order.time)
            return GW_FAIL(error, "each 'drive' of a vehicle needs a later 'time' than the one before");
        return GW_PUSH(driver->orders, error, order);
    }
    return GW_FAIL(error, "'%.60s' is no vehicle", job->words.items[1]);
}
