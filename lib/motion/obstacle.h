/* What stands around a figure: convex solids, which are the static world unless they are a boss. */
#ifndef GW_MOTION_OBSTACLE_H
#define GW_MOTION_OBSTACLE_H

#include "rigid/ray.h"
#include "scene/scene.h"

typedef struct {
    double time;
    gw_vec3 at;
} gw_boss_key;

typedef struct {
    char *name;
    gw_solid solid; /* not a cone. All behind a plane is solid */
    gw_body body;   /* its centre, axes and half sizes; a cylinder's axis and a plane's normal are z */
    gw_vec3 extent; /* how far it ever is from that centre, along the world's axes; may be INFINITY */
    gw_tint colour;
    bool is_boss;
    GW_LIST(gw_boss_key) path; /* of a boss, from time 0; it moves evenly between them, and does not turn */
} gw_obstacle;

/* Zero is empty. */
typedef struct {
    GW_LIST(gw_obstacle) all;
    gw_names names;
} gw_obstacles;

void gw_obstacles_free(gw_obstacles *obstacles);

gw_vec3 gw_obstacle_at(const gw_obstacle *obstacle, double time);

enum { GW_SPOKE_LIMIT = 8 };

typedef struct {
    gw_vec3 from, way;
    double time; /* which places a boss */
} gw_spoke;

/* Spokes that grow together: at a scale, each runs from `from` to `from + scale * way`. The fan is their
   convex hull, so it holds all that lies between them in space and in time, and it grows with the scale. */
typedef struct {
    gw_spoke spokes[GW_SPOKE_LIMIT]; /* the latest first, the earliest last */
    int count;
    double clearance; /* to keep from obstacles */
} gw_fan;

/* How far a fan may grow, and what stops it. */
typedef struct {
    double scale;
    uint32_t obstacle; /* GW_UNSET if nothing does */
    gw_vec3 at;        /* on its surface */
} gw_fan_stop;

/* A box round a fan and its clearance, by which to pass over most obstacles. */
typedef struct {
    gw_vec3 middle, half;
} gw_fan_box;

gw_fan_box gw_box_fan(const gw_fan *fan, double scale);

static inline bool gw_may_touch(const gw_fan_box *box, const gw_obstacle *obstacle) {
    const gw_vec3 apart = gw_vec3_sub(box->middle, obstacle->body.at);
    const gw_vec3 reach = gw_vec3_add(box->half, obstacle->extent);
    return fabs(apart.x) <= reach.x && fabs(apart.y) <= reach.y && fabs(apart.z) <= reach.z;
}

/* Whether the fan, at that scale, comes within its clearance of the obstacle. */
bool gw_fan_touches(const gw_fan *fan, double scale, const gw_obstacle *obstacle);

/* Lowers the stop's scale, if need be, until the fan is clear of that obstacle; to 0 if it never is. */
void gw_stop_fan(const gw_fan *fan, const gw_obstacles *obstacles, uint32_t number, gw_fan_stop *stop);

/* The first of the static world that a ray meets. The stop's scale is its distance. */
gw_fan_stop gw_cast_at_obstacles(const gw_obstacles *obstacles, gw_ray ray);

#endif
