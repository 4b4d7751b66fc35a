/* A world as text, `groundwork world 1`; docs/rigid.md defines it. */
#ifndef GW_RIGID_WORLDFILE_H
#define GW_RIGID_WORLDFILE_H

#include "base/names.h"
#include "base/reader.h"
#include "rigid/forces.h"
#include "rigid/vehicle.h"

/* What a driver does from a time on. */
typedef struct {
    double time, throttle, brake, steer;
    double speed; /* to hold, or NAN */
} gw_drive_order;

typedef struct {
    gw_vehicle vehicle;
    GW_LIST(gw_drive_order) orders; /* in order of time */
    size_t obeyed;
} gw_world_driver;

typedef struct {
    gw_world world;
    double frame; /* seconds between the rows of a track */
    double step;  /* the longest that its springs and floating bodies allow */
    GW_LIST(gw_world_driver) drivers;
    GW_LIST(char *) texts;     /* the names */
    GW_LIST(gw_body_run) runs; /* what each name stands for; no bodies, for a joint */
    gw_names names;
} gw_world_file;

/* Into a zeroed one. The seed scatters its particles. */
bool gw_read_world(gw_world_file *file, gw_reader *reader, uint64_t seed, gw_error *error);
void gw_world_file_free(gw_world_file *file);

/* The body of that name, or all the particles. */
bool gw_find_bodies(const gw_world_file *file, const char *name, gw_body_run *bodies, gw_error *error);

#endif
