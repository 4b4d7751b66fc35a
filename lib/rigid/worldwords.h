/* What the parts of the world file's reader share. Only they include it. */
#ifndef GW_RIGID_WORLDWORDS_H
#define GW_RIGID_WORLDWORDS_H

#include "base/random.h"
#include "base/record.h"
#include "rigid/worldfile.h"

/* The named numbers on a line, as `mass 5`. What it does not give is NAN. */
typedef struct {
    gw_vec3 at, size, normal, velocity, spin, inertia, axis, from, to, wind, force, torque, gravity;
    double turn[4], spacing[2], motor[2];
    double radius, mass, density, friction, restitution, group, count, terminal;
    double length, stiffness, damping, breaks, linear, quadratic, level, drag;
    double engine, rolling, wheel, time, throttle, speed, brake, steer;
} gw_world_words;

/* Reads from word `first` on. Both lists are as "a|b|c". */
bool gw_read_world_words(gw_world_words *given, const gw_fields *words, size_t first, const char *allowed,
                         const char *needed, gw_error *error);

/* No number in a world is larger, but for masses and forces. */
#define GW_WORLD_NUMBER_LIMIT 1e6
#define GW_PARTICLE_GROUP UINT32_MAX
#define GW_WATER_DENSITY 1000.0
#define GW_SHORTEST_STEP 1e-5
#define GW_NO_VECTOR ((gw_vec3){0, 0, 0})

typedef struct {
    gw_world_file *file;
    gw_fields words;
    const char *name; /* that the line defines */
    gw_world_words given;
    gw_random random;
    GW_LIST(double) heights; /* of the last body, while its rows are read */
    GW_LIST(double) rates;   /* of each body: the square of the angular frequency that springs may give it */
    GW_LIST(gw_drag) drags;  /* which are added last */
    GW_LIST(double) terminals; /* the speed that each is to give, or NAN */
    gw_water water;
} gw_world_reading;

static inline double gw_number_or(double given, double usual) {
    return isnan(given) ? usual : given;
}

static inline gw_vec3 gw_vector_or(gw_vec3 given, gw_vec3 usual) {
    return isnan(given.x) ? usual : given;
}

/* For the next `count` bodies. */
bool gw_define_name(gw_world_reading *job, const char *name, uint32_t count, gw_error *error);

typedef bool gw_world_line(gw_world_reading *job, gw_error *error);

gw_world_line gw_read_plane_line, gw_read_box_line, gw_read_sphere_line, gw_read_terrain_line,
    gw_read_heights_line, gw_read_particles_line, gw_read_joint_line, gw_read_spring_line, gw_read_drag_line,
    gw_read_push_line, gw_read_water_line, gw_read_vehicle_line, gw_read_drive_line;

/* After the last row of heights; and at the end, the forces that depend on the whole file. */
gw_world_line gw_finish_terrain, gw_add_drivers, gw_add_fluids;

#endif
