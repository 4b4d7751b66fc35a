/* Shared by the files that run a crossing.

   The structure stays in the bridge's own units and axes. All else is in the road's space: metres, with x the
   way that the traffic heads. The road is cambered: it has the shape that was drawn once the bridge has
   settled under its own weight. */
#ifndef GW_CHALLENGE_RUN_H
#define GW_CHALLENGE_RUN_H

#include "bridge/study.h"
#include "challenge/crossing.h"
#include "frame/dynamics.h"
#include "rigid/vehicle.h"

/* Vehicles and debris meet the ground, and pass through each other. */
enum { GW_FALLING_GROUP = 1 };

typedef struct gw_transit gw_transit;

/* How a wheel's load reaches one track. */
typedef struct {
    const gw_post *post; /* that starts the stretch */
    double station, share;
} gw_bearing;

static inline double gw_part_along(gw_bearing bearing) {
    return (bearing.station - bearing.post[0].station) / (bearing.post[1].station - bearing.post[0].station);
}

typedef struct {
    double load;         /* at rest */
    double behind;       /* its vehicle's first axle */
    double offset;       /* across the deck, as in deck.h */
    double force;        /* with which it presses down */
    double damping;      /* with which it resists the deck's rising */
    double drop, rising; /* of the deck under it */
    int bearing_count;
    gw_bearing bearings[2];
} gw_tread;

typedef struct {
    gw_transit *trial;
    gw_vehicle vehicle;
    gw_tread treads[GW_WHEEL_LIMIT]; /* right and left of each axle */
    int tread_count;
    double front;          /* the x of its first axle */
    double nose, height;   /* of that axle before its body's centre, and of that centre over the road */
    double radius;         /* of its wheels */
    uint32_t wheel_tracks; /* the first, in the scene */
} gw_driver;

/* A member, or a panel of the deck: it follows two nodes until it is set free as a body. */
typedef struct {
    uint32_t ends[2];
    const gw_post *post; /* that starts a panel; NULL for a member */
    gw_vec3 size, offset;
    gw_quat rotation; /* as built */
    double mass;
    uint32_t body; /* GW_NO_BODY while it is in place */
} gw_fragment;

/* A point at which a member is checked. */
typedef struct {
    double position;
    double standing[GW_EFFECTS]; /* what the standing loads cause there between held nodes */
} gw_checkpoint;

typedef struct {
    gw_capacity capacity;
    double inverse[GW_EFFECTS], inverse_euler; /* of that */
    size_t first, end;                         /* of its checkpoints */
    bool is_loaded;
    double use; /* now; 0 if it is less than another's and than 1 */
    gw_check check;
} gw_watched_member;

typedef struct {
    bool is_node;
    uint32_t target;
    int what; /* a gw_freedom or a gw_effect */
    double position;
} gw_probe;

struct gw_transit {
    gw_crossing *result;
    const gw_bridge *bridge;
    const gw_crossing_settings *settings;
    double metres, newtons; /* in the bridge's units */
    double time, step;
    bool is_settled; /* the outcome */

    gw_structure structure;
    gw_analysis analysis;
    gw_load_case standing, moving;
    gw_dynamics dynamics;
    gw_dynamics rest; /* the same before the traffic came; it owns its nodes alone */
    bool has_fallen;  /* under its own weight, at once, so that nothing above is in use */

    gw_vec3 way;            /* of the traffic, in the bridge's axes */
    double heading, x_zero; /* x is x_zero + heading * station */
    double slab;            /* the length of each approach slab */
    double start, goal;
    double time_limit;
    GW_LIST(gw_ground_point) ground;
    double water;
    bool is_ground_hard, is_ride_rough;

    gw_world world;
    gw_driver *drivers;
    gw_dashboard dashboard;
    double pilot_frames;            /* so far */
    GW_LIST(gw_fragment) fragments; /* the members, and then the panels */
    GW_LIST(bool) is_wet;           /* for each body */

    gw_watched_member *watched;
    GW_LIST(gw_checkpoint) checkpoints;
    uint32_t most_used;
    double use, last_failure;
    size_t failure_count;

    gw_bearing gauge;      /* where the deflection is read */
    gw_response influence; /* of a unit load there */
    double deflection, static_deflection;
    GW_LIST(gw_probe) probes;
    double next_row, next_frame, duration; /* that is expected */
};

static inline gw_vec3 gw_into_road(const gw_transit *trial, gw_vec3 vector) {
    return gw_vec3_scale(
        (gw_vec3){gw_vec3_dot(vector, trial->way), gw_vec3_cross(trial->way, vector).z, vector.z},
        trial->metres);
}

/* From where it rested, in the road's space. */
static inline gw_vec3 gw_node_moved(const gw_transit *trial, uint32_t node) {
    return trial->has_fallen ? (gw_vec3){0, 0, 0}
                             : gw_into_road(trial, gw_vec3_sub(trial->dynamics.nodes[node].shift,
                                                               trial->rest.nodes[node].shift));
}

static inline gw_vec3 gw_node_built(const gw_transit *trial, uint32_t node) {
    return gw_into_road(trial, trial->bridge->structure.nodes.items[node].at);
}

static inline gw_vec3 gw_node_now(const gw_transit *trial, uint32_t node) {
    return gw_vec3_add(gw_node_built(trial, node), gw_node_moved(trial, node));
}

/* The road's y at an offset across the deck. */
static inline double gw_y_of_offset(const gw_transit *trial, double offset) {
    return gw_into_road(trial, trial->bridge->deck.origin).y + trial->heading * offset * trial->metres;
}

/* ground.c */

/* Sets the road's space, the ground's profile, the start and the goal. */
bool gw_lay_ground(gw_transit *trial, gw_error *error);
/* Adds the ground to the world, once. Wheels need only the profile, so this waits until something may fall.
 */
bool gw_harden_ground(gw_transit *trial, gw_error *error);
double gw_ground_height(const gw_transit *trial, double x, double *slope);
/* The least and greatest y of the terrain. */
gw_strip gw_ground_width(const gw_transit *trial);

/* road.c */

typedef struct {
    double z, slope, rising;
} gw_surface;

/* Finds a tread's bearings at that x, and the deck's surface. False, with no bearings, if no deck is there.
 */
bool gw_find_deck(const gw_transit *trial, gw_tread *tread, double x, gw_surface *surface);
/* The deck or the ground, whichever is the higher of those below `top`. False if neither is. */
bool gw_find_road(const gw_transit *trial, gw_tread *tread, double x, double top, gw_surface *surface);
bool gw_is_stretch_lost(const gw_transit *trial, const gw_post *post);
/* In metres, downwards. */
double gw_deck_drop(const gw_transit *trial, gw_bearing bearing);
/* Appends a downward force, in newtons, as loads on the structure. */
bool gw_load_bearing(const gw_transit *trial, gw_bearing bearing, double force, gw_loads *loads,
                     gw_error *error);
/* Gives the structure the treads' forces and dampers. */
bool gw_load_deck(gw_transit *trial, gw_error *error);

/* convoy.c */

bool gw_line_up(gw_transit *trial, gw_error *error);
/* Lets the pilot, if there is one and its time has come, set the controls. */
bool gw_consult_pilot(gw_transit *trial, gw_error *error);
/* Steps the world, and leaves in the treads the forces of that step. */
bool gw_drive_convoy(gw_transit *trial, gw_error *error);
gw_vehicle_box gw_box_of_driver(const gw_driver *driver);
double gw_convoy_length(const gw_transit *trial);

/* statics.c */

/* Picks the gauge. The analysis is at the stiffness of the standing loads. */
bool gw_find_gauge(gw_transit *trial, gw_error *error);
/* The angular frequency of the lowest mode that moves the gauge up and down; 0 if nothing does. */
bool gw_find_bounce(const gw_transit *trial, double *rate, gw_error *error);
/* At the gauge, if the treads' loads stood still where they are. */
double gw_static_deflection(const gw_transit *trial);

/* strength.c */

bool gw_watch_members(gw_transit *trial, gw_error *error);
/* Finds the utilisations, and breaks what is overloaded. */
bool gw_check_members(gw_transit *trial, gw_error *error);

/* debris.c */

bool gw_list_fragments(gw_transit *trial, gw_error *error);
gw_placement gw_place_fragment(const gw_transit *trial, const gw_fragment *fragment);
/* Takes a member out of the structure, with a cue of that kind. */
bool gw_release_member(gw_transit *trial, uint32_t member, gw_cue_kind kind, gw_error *error);
/* Sets free what has lost its support or reached the ground, and turns the world's impacts into cues. */
bool gw_follow_debris(gw_transit *trial, gw_error *error);

/* history.c, film.c */

bool gw_start_history(gw_transit *trial, gw_error *error);
bool gw_add_history_row(gw_transit *trial, gw_error *error);
bool gw_start_film(gw_transit *trial, gw_error *error);
bool gw_add_frame(gw_transit *trial, gw_error *error);

#endif
