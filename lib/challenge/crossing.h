/* A vehicle, or a convoy, driven over a bridge in time. docs/crossing.md describes the model.

     structure   the bridge as moving finite elements, whose members break at their capacity
     road        the ground and the deck as the wheels find them; wheel forces become loads on the deck
     convoy      rigid bodies on sprung wheels, or bare forces
     debris      what breaks off, as rigid bodies

   Everything here is in metres, kilograms, newtons and seconds, whatever the bridge's units. `x` is measured
   along the deck; where that runs along the bridge's x axis, it is the bridge's own x. */
#ifndef GW_CHALLENGE_CROSSING_H
#define GW_CHALLENGE_CROSSING_H

#include "bridge/capacity.h"
#include "scene/scene.h"

enum { GW_CONVOY_LIMIT = 100, GW_PROBE_LIMIT = 64 };

typedef struct {
    double x, z;
} gw_ground_point;

/* Where a vehicle is: the box round its body and wheels. */
typedef struct {
    gw_vec3 at, half;
    gw_mat3 axes;
} gw_vehicle_box;

/* Called at every step for each vehicle, the first being 0. */
typedef void gw_vehicle_watcher(void *context, double time, int vehicle, const gw_vehicle_box *box);

typedef enum { GW_CRUISE, GW_THROTTLE, GW_BRAKE } gw_pedal;

/* One vehicle, as its pilot finds it. */
typedef struct {
    double position; /* of its first axle, past the end of the deck at which it enters */
    double speed, weight;
    double sag; /* of the deck, under the wheel where that is greatest */
    /* The pilot's; they stay as they are left. */
    gw_pedal control;
    double setting; /* the speed to hold; the throttle, from -1 to 1; or the brake, from 0 to 1 */
} gw_cab;

typedef struct {
    double time, deck_length, wheelbase;
    double deflection, frequency, utilisation;
    size_t failure_count;
    int count;
    gw_cab cabs[GW_CONVOY_LIMIT];
} gw_dashboard;

/* Works the controls, so many times a second, until the outcome is settled. False ends the crossing. */
enum { GW_PILOT_RATE = 50 };
typedef bool gw_pilot(void *context, gw_dashboard *dashboard, gw_error *error);

typedef struct {
    gw_traffic traffic;   /* in the bridge's units; the axles of its first train drive, with no factors */
    double weight_factor; /* on those axles */
    int vehicle_count;    /* in the convoy */
    double gap;           /* from one's last axle to the next one's first */
    double speed;         /* that it has at the start and holds; 0: from rest, at full throttle */
    double approach;      /* more road before the deck; not with a ground that is given */
    double engine_force;  /* the most; 0 for 0.3 of its weight */
    bool is_massless;     /* the axles are constant forces, at a steady speed above 0 */
    double damping;       /* the share of critical, in the mode that the traffic moves most */
    bool is_unbreakable;
    bool is_backwards; /* from the deck's end to its start; not with a ground that is given */
    bool has_line;     /* otherwise it keeps as far right as the load test puts it */
    double line;       /* along which it drives, to the left of the roadway's middle */
    gw_column_curve curve;

    /* By rising x; two points with one x make a cliff, and it runs on level past its ends. Borrowed.
       With none, level banks meet the deck's ends, over a river. */
    const gw_ground_point *ground;
    size_t ground_count;
    double water;       /* its level, with a ground that is given; -INFINITY for none */
    double start, goal; /* with a ground that is given: the first axle starts at one x, and the convoy's last
                           axle must pass the other, greater, one */
    double time_limit;  /* after which it is stuck; 0 for ample time */

    gw_pilot *pilot; /* or NULL; not for massless axles */
    void *pilot_context;
    gw_vehicle_watcher *watch; /* or NULL */
    void *watch_context;
    const char *probes; /* of the history: "NODE:uz,MEMBER:axial,..."; NULL for the usual ones */
    bool wants_history, wants_scene;
    bool wants_aftermath; /* a collapse is followed until all has fallen, and not just until it is certain */
} gw_crossing_settings;

/* One such vehicle at 20 m/s, with a damping of 2 %. */
gw_crossing_settings gw_default_crossing(const gw_traffic *traffic);

typedef enum { GW_CROSSED, GW_COLLAPSED, GW_STUCK } gw_crossing_outcome;

const char *gw_crossing_outcome_name(gw_crossing_outcome outcome);

typedef enum { GW_MEMBER_FAILED, GW_MEMBER_FELL, GW_IMPACT, GW_SPLASH } gw_cue_kind;

typedef struct {
    gw_cue_kind kind;
    double time;
    const char *what; /* a member's name, or "vehicle" */
    gw_check check;   /* that a member failed */
    gw_vec3 at;
    double energy; /* that is set free */
    int count;     /* of the impacts merged in it */
} gw_cue;

/* Zero at first. The bridge outlives it. */
typedef struct {
    const gw_bridge *bridge;
    gw_crossing_outcome outcome;
    double time;             /* at which the outcome was settled */
    double peak_utilisation; /* up to the first failure */
    uint32_t peak_member;    /* UINT32_MAX if no member has a capacity */
    gw_check peak_check;
    double peak_time;
    double deflection,
        static_deflection;    /* of the deck under the traffic, where the static one is greatest */
    double amplification;     /* the one over the other; NAN unless it crossed */
    double frequency;         /* of the lowest mode that moves it there */
    double energy_error;      /* as a share of the most energy that the traffic put in */
    double step;              /* of the structure */
    size_t failure_count;     /* when the outcome was settled */
    gw_error cause;           /* in words, unless it crossed */
    gw_force_range *envelope; /* for each member, in the bridge's units, up to the first failure */
    GW_LIST(gw_cue) cues;     /* in order */
    struct {
        GW_LIST(struct { char name[2 * GW_NAME_ROOM]; }) columns;
        GW_LIST(double) values; /* row after row */
    } history;
    gw_scene scene;
} gw_crossing;

/* A bridge that falls, even under its own weight, is an outcome. One without a deck is an error. */
bool gw_run_crossing(gw_crossing *crossing, const gw_bridge *bridge, const gw_crossing_settings *settings,
                     gw_error *error);
void gw_crossing_free(gw_crossing *crossing);

/* The tables, each with its header. More `quantity value unit` rows may follow the summary. The scene is
   printed by gw_scene_write, and may be added to first. */
void gw_put_crossing_summary(gw_writer *writer, const gw_crossing *crossing, double score);
void gw_put_crossing_history(gw_writer *writer, const gw_crossing *crossing);
void gw_put_crossing_events(gw_writer *writer, const gw_crossing *crossing);
void gw_put_crossing_envelope(gw_writer *writer, const gw_crossing *crossing);

#endif
