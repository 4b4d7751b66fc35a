/* The lines of a world file that make bodies. */
#include "rigid/worldwords.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { NAME_LIMIT = 200, TERRAIN_LIMIT = 1 << 25 };

static const double SMALLEST_SIZE = 1e-5, SMALLEST_MASS = 1e-12;

bool gw_find_bodies(const gw_world_file *file, const char *name, gw_body_run *bodies, gw_error *error) {
    const uint32_t number = gw_names_find(&file->names, name);
    *bodies = number == GW_UNSET ? (gw_body_run){0} : file->runs.items[number];
    return bodies->count ||
           GW_FAIL(error, "no body is named '%.60s'; names match exactly, and are defined before use", name);
}

bool gw_define_name(gw_world_reading *job, const char *name, uint32_t count, gw_error *error) {
    gw_world_file *const file = job->file;
    if (!*name || strlen(name) > NAME_LIMIT || strpbrk(name, ",\t") || strcmp(name, "-") == 0 ||
        strcasecmp(name, "world") == 0)
        return GW_FAIL(error,
                       "'%.60s' cannot be a name; use up to %d bytes with no comma, but not 'world' or '-'",
                       name, NAME_LIMIT);
    if (!GW_PUSH(file->texts, error, gw_copy_text(name, error)))
        return false;
    job->name = file->texts.items[file->texts.count - 1];
    return job->name && gw_names_add(&file->names, job->name, (uint32_t)file->runs.count, error) &&
           GW_PUSH(file->runs, error, (gw_body_run){(uint32_t)file->world.bodies.count, count});
}

static bool add_body(gw_world_reading *job, gw_body body, const char *name, gw_error *error) {
    const gw_world_words *const given = &job->given;
    const double volume =
        body.half.x * body.half.y * body.half.z * (body.shape == GW_BOX_SHAPE ? 8 : 4 * GW_PI / 3);
    if (!isnan(given->mass) && !isnan(given->density))
        return GW_FAIL(error, "give a mass or a density, not both");
    body.mass = gw_number_or(given->mass, gw_number_or(given->density, GW_WATER_DENSITY) * volume);
    body.velocity = gw_vector_or(given->velocity, GW_NO_VECTOR);
    body.spin = gw_vector_or(given->spin, GW_NO_VECTOR);
    if (body.mass > 0 && body.mass < SMALLEST_MASS)
        return GW_FAIL(error, "a mass must be 0, for a fixed body, or at least %g kg", SMALLEST_MASS);
    if (body.mass == 0 && gw_vec3_length(body.velocity) + gw_vec3_length(body.spin) > 0)
        return GW_FAIL(error, "a body of mass 0 is fixed; give it a mass, or no velocity and spin");
    if (!isnan(given->turn[0]))
        body.rotation = gw_quat_about((gw_vec3){given->turn[0], given->turn[1], given->turn[2]},
                                      given->turn[3] * GW_DEGREE);
    body.at = gw_vec3_add(body.at, gw_vector_or(given->at, GW_NO_VECTOR));
    body.inertia = gw_vector_or(given->inertia, GW_NO_VECTOR);
    if (2 * fmax(body.inertia.x, fmax(body.inertia.y, body.inertia.z)) >
        1.01 * (body.inertia.x + body.inertia.y + body.inertia.z))
        return GW_FAIL(error, "no moment of inertia can exceed the sum of the other two");
    body.friction = gw_number_or(given->friction, body.friction);
    body.restitution = gw_number_or(given->restitution, 0);
    body.group = (uint32_t)gw_number_or(given->group, body.group);
    if (!gw_define_name(job, name, 1, error))
        return false;
    body.name = job->name;
    return gw_add_body(&job->file->world, body, NULL, error) && GW_PUSH(job->rates, error, 0);
}

bool gw_read_plane_line(gw_world_reading *job, gw_error *error) {
    return add_body(job, gw_plane_body(gw_vector_or(job->given.normal, (gw_vec3){0, 0, 1}), GW_NO_VECTOR),
                    job->words.items[1], error);
}

bool gw_read_box_line(gw_world_reading *job, gw_error *error) {
    const gw_vec3 size = job->given.size;
    if (fmin(size.x, fmin(size.y, size.z)) < SMALLEST_SIZE)
        return GW_FAIL(error, "each side must be at least %g m", SMALLEST_SIZE);
    return add_body(job, gw_box_body(size, 0), job->words.items[1], error);
}

bool gw_read_sphere_line(gw_world_reading *job, gw_error *error) {
    return add_body(job, gw_sphere_body(job->given.radius, 0), job->words.items[1], error);
}

bool gw_read_terrain_line(gw_world_reading *job, gw_error *error) {
    gw_body body = gw_plane_body((gw_vec3){0, 0, 1}, GW_NO_VECTOR);
    body.shape = GW_TERRAIN_SHAPE;
    memcpy(body.terrain.spacing, job->given.spacing, sizeof body.terrain.spacing);
    return add_body(job, body, job->words.items[1], error);
}

static gw_body *unfinished_terrain(const gw_world_reading *job) {
    const gw_world *const world = &job->file->world;
    gw_body *const last = world->bodies.count ? &world->bodies.items[world->bodies.count - 1] : NULL;
    return last && last->shape == GW_TERRAIN_SHAPE && !last->terrain.heights ? last : NULL;
}

bool gw_read_heights_line(gw_world_reading *job, gw_error *error) {
    gw_body *const body = unfinished_terrain(job);
    const size_t count = job->words.count - 1;
    if (!body)
        return GW_FAIL(error, "rows of heights must follow their 'terrain' line");
    if (body->terrain.rows && count != body->terrain.columns)
        return GW_FAIL(error, "this row has %zu heights, but the first has %u", count, body->terrain.columns);
    if (job->heights.count + count > TERRAIN_LIMIT)
        return GW_FAIL(error, "terrain may have %d heights", TERRAIN_LIMIT);
    if (!GW_RESERVE(job->heights, job->heights.count + count + 1, error))
        return false;
    body->terrain.columns = (uint32_t)count;
    body->terrain.rows++;
    job->heights.count += count;
    return gw_record_bounded(&job->words, 1, count, -GW_WORLD_NUMBER_LIMIT, GW_WORLD_NUMBER_LIMIT,
                             job->heights.items + job->heights.count - count, error);
}

bool gw_finish_terrain(gw_world_reading *job, gw_error *error) {
    gw_body *const body = unfinished_terrain(job);
    if (!body)
        return true;
    body->terrain.heights = job->heights.items;
    memset(&job->heights, 0, sizeof job->heights);
    return (body->terrain.rows > 1 && body->terrain.columns > 1) ||
           GW_FAIL(error, "the terrain '%.60s' needs 2 or more 'heights' lines, of 2 or more numbers",
                   body->name);
}

bool gw_read_particles_line(gw_world_reading *job, gw_error *error) {
    const uint32_t count = (uint32_t)job->given.count;
    gw_body drop = gw_sphere_body(gw_number_or(job->given.radius, 0.001), 0);
    drop.group = GW_PARTICLE_GROUP;
    if (job->file->world.bodies.count + count > GW_BODY_LIMIT)
        return GW_FAIL(error, "a world may have %d bodies", GW_BODY_LIMIT);
    if (!gw_define_name(job, job->words.items[1], count, error))
        return false;
    for (uint32_t i = 1; i <= count; i++) {
        char name[2 * NAME_LIMIT];
        (void)snprintf(name, sizeof name, "%s.%u", job->words.items[1], i);
        drop.at.x = gw_random_unit(&job->random) - 0.5;
        drop.at.y = gw_random_unit(&job->random) - 0.5;
        drop.at.z = gw_random_unit(&job->random) - 0.5;
        drop.at = gw_vec3_times(drop.at, gw_vector_or(job->given.size, GW_NO_VECTOR));
        if (!add_body(job, drop, name, error))
            return false;
    }
    if (isnan(job->given.terminal))
        return isnan(job->given.wind.x) || GW_FAIL(error, "wind acts through drag; give 'terminal' too");
    return gw_read_drag_line(job, error);
}
