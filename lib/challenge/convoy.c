#include "bridge/lanes.h"
#include "challenge/run.h"

static const double USUAL_PULL = 0.3; /* of the weight */
static const double GRIP = 0.8;

static double wheelbase_of(const gw_transit *trial) {
    const gw_train *const train = trial->settings->traffic.trains;
    return train->behind[train->count - 1] * trial->metres;
}

double gw_convoy_length(const gw_transit *trial) {
    return trial->settings->vehicle_count * (wheelbase_of(trial) + trial->settings->gap) -
           trial->settings->gap;
}

/* A gw_ground_function. The road is taken as flat round the wheel. */
static void find_ground(void *context, int wheel, gw_ray ray, gw_hit *hit) {
    gw_driver *const driver = context;
    gw_tread *const tread = &driver->treads[wheel];
    const gw_vec3 foot = gw_vec3_along(ray.from, ray.way, 2 * driver->radius);
    gw_surface surface;
    if (!gw_find_road(driver->trial, tread, foot.x, ray.from.z, &surface))
        return;
    const gw_vec3 normal = gw_vec3_unit((gw_vec3){-surface.slope, 0, 1});
    const double facing = -gw_vec3_dot(ray.way, normal);
    const double height = gw_vec3_dot(gw_vec3_sub(ray.from, (gw_vec3){foot.x, foot.y, surface.z}), normal);
    if (facing > 0.5 && height >= 0)
        *hit = (gw_hit){height / facing, normal, {0, 0, surface.rising}, GRIP, GW_NO_BODY};
    tread->rising = surface.rising;
}

/* Unless given, the middle of the outermost place on its right that the load test tries. */
static bool find_line(const gw_transit *trial, double *offset, gw_error *error) {
    const gw_strip roadway = trial->bridge->deck.roadway;
    if (trial->settings->has_line) {
        *offset = (roadway.right + roadway.left) / 2 + trial->heading * trial->settings->line / trial->metres;
        return (*offset >= roadway.right && *offset <= roadway.left) ||
               GW_FAIL(error, "that line is off the roadway, which reaches %g m from its middle",
                       (roadway.left - roadway.right) / 2 * trial->metres);
    }
    gw_road road = {0};
    const bool is_laid = gw_lay_lanes(&road, &trial->bridge->deck, &trial->settings->traffic, error);
    double least = INFINITY;
    for (const gw_lane_course *course = road.courses.items;
         course && course < road.courses.items + road.courses.count; course++)
        if (!course->is_verge)
            least = fmin(least, trial->heading * (course->strip.right + course->strip.left) / 2);
    free(road.courses.items);
    *offset = least * trial->heading;
    return is_laid;
}

static void set_treads(gw_driver *driver, double line) {
    const gw_transit *const trial = driver->trial;
    const gw_traffic *const traffic = &trial->settings->traffic;
    const gw_train *const train = traffic->trains;
    double weight = 0;
    driver->tread_count = 2 * train->count;
    for (int i = 0; i < driver->tread_count; i++) {
        gw_tread *const tread = &driver->treads[i];
        *tread = (gw_tread){.load = train->loads[i / 2] * trial->newtons * trial->settings->weight_factor / 2,
                            .behind = train->behind[i / 2] * trial->metres,
                            .offset = line + (i % 2 - 0.5) * traffic->wheel_spacing};
        weight += tread->load;
        driver->nose += tread->load * tread->behind;
    }
    driver->nose /= weight;
    const double size = fmax(wheelbase_of(trial), traffic->wheel_spacing * trial->metres);
    driver->radius = fmin(fmax(size / 8, 0.15), 0.5);
    driver->height = 2.5 * driver->radius;
}

/* Its mass is spread as its wheels' loads are, so that it pitches and rolls at the rate at which it bounces.
   Wheels too close together to keep it upright, such as those of a lone axle, have it held so. */
static double inertia_of(double mass, double spread, double height) {
    return mass * (spread > height / 4 ? spread : 1e9);
}

static gw_body build_vehicle(gw_driver *driver, double line) {
    const gw_transit *const trial = driver->trial;
    double weight = 0;
    gw_vec3 spread = {0, 0, 0};
    for (const gw_tread *tread = driver->treads; tread < driver->treads + driver->tread_count; tread++) {
        const gw_vec3 foot = {driver->nose - tread->behind,
                              (tread->offset - line) * trial->heading * trial->metres, -driver->height};
        gw_add_wheel(&driver->vehicle, foot, driver->radius, tread->load);
        weight += tread->load;
        spread = gw_vec3_along(spread, gw_vec3_times(foot, foot), tread->load);
    }
    const double mass = weight / GW_STANDARD_GRAVITY;
    const double reach = fmax(driver->nose, wheelbase_of(trial) - driver->nose);
    const double width = trial->settings->traffic.wheel_spacing * trial->metres;
    gw_body body = gw_box_body(
        (gw_vec3){2 * (reach + driver->radius), width + driver->radius, 2 * driver->radius}, mass);
    body.inertia.x = inertia_of(mass, spread.y / weight, driver->height);
    body.inertia.y = inertia_of(mass, spread.x / weight, driver->height);
    body.inertia.z = fmax(body.inertia.x, body.inertia.y);
    body.name = "vehicle";
    body.friction = GRIP;
    body.group = GW_FALLING_GROUP;
    driver->vehicle.engine_force =
        trial->settings->engine_force > 0 ? trial->settings->engine_force : USUAL_PULL * weight;
    return body;
}

static bool add_vehicle(gw_driver *driver, double line, gw_error *error) {
    gw_transit *const trial = driver->trial;
    const double wheelbase = wheelbase_of(trial);
    gw_body body = build_vehicle(driver, line);
    gw_surface front;
    gw_surface back;
    gw_find_road(trial, driver->treads, driver->front, INFINITY, &front);
    gw_find_road(trial, driver->treads, driver->front - wheelbase, INFINITY, &back);
    body.rotation = gw_quat_facing((gw_vec3){fmax(wheelbase, 1e-6), 0, front.z - back.z});
    body.at = gw_vec3_add((gw_vec3){driver->front, gw_y_of_offset(trial, line), front.z},
                          gw_quat_rotate(body.rotation, (gw_vec3){-driver->nose, 0, driver->height}));
    body.velocity = gw_quat_rotate(body.rotation, (gw_vec3){trial->settings->speed, 0, 0});
    driver->vehicle.ground = find_ground;
    driver->vehicle.ground_context = driver;
    driver->vehicle.ignores_bodies = true;
    return gw_add_body(&trial->world, body, &driver->vehicle.body, error) &&
           (trial->settings->is_massless ||
            GW_PUSH(trial->world.forces, error, (gw_force){gw_drive_vehicle, &driver->vehicle, NULL}));
}

bool gw_line_up(gw_transit *trial, gw_error *error) {
    double line = 0;
    if (!find_line(trial, &line, error) ||
        !GW_NEW(trial->drivers, (size_t)trial->settings->vehicle_count, error))
        return false;
    for (int i = 0; i < trial->settings->vehicle_count; i++) {
        gw_driver *const driver = &trial->drivers[i];
        driver->trial = trial;
        driver->front = trial->start - i * (wheelbase_of(trial) + trial->settings->gap);
        trial->dashboard.cabs[i] = trial->settings->speed > 0
                                       ? (gw_cab){.control = GW_CRUISE, .setting = trial->settings->speed}
                                       : (gw_cab){.control = GW_THROTTLE, .setting = 1};
        set_treads(driver, line);
        if (!add_vehicle(driver, line, error))
            return false;
    }
    return true;
}

/* Bare forces stand where they are in the middle of the step. Their body, which is only for show, is carried
 * along. */
static void slide_forces(gw_driver *driver) {
    gw_transit *const trial = driver->trial;
    gw_body *const body = &trial->world.bodies.items[driver->vehicle.body];
    const double travel = trial->settings->speed * trial->step;
    gw_surface surface = {0};
    for (gw_tread *tread = driver->treads; tread < driver->treads + driver->tread_count; tread++) {
        gw_find_road(trial, tread, driver->front + travel / 2 - tread->behind, INFINITY, &surface);
        tread->force = tread->load;
    }
    driver->front += travel;
    body->mass = 0;
    body->at = (gw_vec3){driver->front - driver->nose, body->at.y, surface.z + driver->height};
}

static void work_pedals(gw_driver *driver) {
    const gw_transit *const trial = driver->trial;
    const gw_cab cab = trial->is_settled ? (gw_cab){.control = GW_BRAKE, .setting = 0.5}
                                         : trial->dashboard.cabs[driver - trial->drivers];
    driver->vehicle.throttle = cab.control == GW_THROTTLE ? cab.setting : 0;
    driver->vehicle.brake = cab.control == GW_BRAKE ? cab.setting : 0;
    if (cab.control == GW_CRUISE)
        gw_hold_speed(&driver->vehicle, &trial->world, cab.setting);
}

bool gw_consult_pilot(gw_transit *trial, gw_error *error) {
    const gw_crossing_settings *const settings = trial->settings;
    gw_dashboard *const board = &trial->dashboard;
    if (!settings->pilot || trial->is_settled ||
        (trial->time + trial->step / 2) * GW_PILOT_RATE < trial->pilot_frames)
        return true;
    trial->pilot_frames++;
    board->time = trial->time;
    board->deck_length = trial->bridge->deck.length * trial->metres;
    board->wheelbase = wheelbase_of(trial);
    board->deflection = trial->deflection;
    board->frequency = trial->result->frequency;
    board->utilisation = trial->use;
    board->failure_count = trial->failure_count;
    board->count = settings->vehicle_count;
    for (int i = 0; i < board->count; i++) {
        const gw_driver *const driver = &trial->drivers[i];
        gw_cab *const cab = &board->cabs[i];
        cab->position = driver->front - (trial->x_zero + fmin(trial->heading, 0) * board->deck_length);
        cab->speed = gw_vehicle_speed(&driver->vehicle, &trial->world);
        cab->weight = cab->sag = 0;
        for (const gw_tread *tread = driver->treads; tread < driver->treads + driver->tread_count; tread++) {
            cab->weight += tread->load;
            cab->sag = tread->bearing_count ? fmax(cab->sag, tread->drop) : cab->sag;
        }
    }
    return settings->pilot(settings->pilot_context, board, error);
}

/* The part of a damper's force that the deck's own rising causes is left to the structure, which follows it
   through its much shorter steps. Held for a whole step, it would shake the deck's high modes ever harder. */
static void read_wheels(gw_driver *driver) {
    gw_transit *const trial = driver->trial;
    const gw_body *const body = &trial->world.bodies.items[driver->vehicle.body];
    for (int i = 0; i < driver->tread_count; i++) {
        const gw_wheel *const wheel = &driver->vehicle.wheels[i];
        gw_tread *const tread = &driver->treads[i];
        trial->is_ride_rough |= !wheel->is_on_ground || wheel->travel > driver->radius / 2;
        tread->damping = wheel->force.z > 0 ? wheel->damping + wheel->stiffness * trial->step / 2 : 0;
        tread->force = wheel->force.z - tread->damping * tread->rising;
    }
    driver->front = body->at.x + gw_mat3_apply(body->axes, driver->vehicle.wheels[0].foot).x;
}

bool gw_drive_convoy(gw_transit *trial, gw_error *error) {
    const gw_crossing_settings *const settings = trial->settings;
    for (int i = 0; i < settings->vehicle_count; i++)
        (settings->is_massless ? slide_forces : work_pedals)(&trial->drivers[i]);
    if ((!settings->is_massless || trial->failure_count || trial->has_fallen) &&
        !gw_world_step(&trial->world, trial->step, error))
        return false;
    for (int i = 0; i < settings->vehicle_count; i++) {
        if (!settings->is_massless)
            read_wheels(&trial->drivers[i]);
        if (settings->watch && !trial->is_settled) {
            const gw_vehicle_box box = gw_box_of_driver(&trial->drivers[i]);
            settings->watch(settings->watch_context, trial->time + trial->step, i, &box);
        }
    }
    return true;
}

gw_vehicle_box gw_box_of_driver(const gw_driver *driver) {
    const gw_body *const body = &driver->trial->world.bodies.items[driver->vehicle.body];
    const double wheelbase = wheelbase_of(driver->trial);
    return (gw_vehicle_box){gw_vec3_along(body->at, body->axes.x, driver->nose - wheelbase / 2),
                            {wheelbase / 2 + driver->radius, body->half.y, driver->height},
                            body->axes};
}
