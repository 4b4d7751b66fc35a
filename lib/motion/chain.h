/* A chain weapon. It is moved at full length in its wielder's frame (chainswing.c); once the whole motion is
   known it is scaled to keep clear of obstacles (chainreach.c), and leaves its trail (chaintrail.c). */
#ifndef GW_MOTION_CHAIN_H
#define GW_MOTION_CHAIN_H

#include "motion/obstacle.h"

enum { GW_CHAIN_BONE_LIMIT = 64, GW_CHAIN_LIMIT = 8 };

/* Where a chain points, from the hand: radians left of the wielder's front, and above it. */
typedef struct {
    double time, yaw, pitch;
    bool is_release;    /* it ends a swing, as a clip's last key does */
    size_t first, last; /* the keys of its swing; only the first has `last` */
} gw_chain_key;

typedef GW_LIST(gw_chain_key) gw_chain_keys;

typedef struct {
    char *name;
    uint32_t hand, body;   /* bones: what holds it, and whose place and heading are the wielder's */
    int bones;             /* each ends at a point; point 0 is the hand */
    double length, radius; /* metres */
    double blend;          /* seconds over which a swing takes over */
    double lag;            /* seconds by which the tip follows the keys */
    double regrowth;       /* metres of reach a second */
    double trail;          /* seconds that the trail's outer edge lasts */
    gw_tint colour;        /* of the trail */
    bool is_uncached;
    GW_LIST(gw_chain_keys) swings; /* for the first so many clips */
} gw_chain;

typedef GW_LIST(gw_chain) gw_chains;

void gw_chains_free(gw_chains *chains);

/* The wielder at one frame. */
typedef struct {
    double time;
    gw_affine stance;     /* from the figure's frame to the world; it keeps z upright, or turns it over */
    gw_affine body, hand; /* from those bones' frames to the world */
    uint32_t clip;        /* or GW_UNSET */
    double clip_time;
    double period; /* the clip's length if it loops, or else 0 */
    bool is_new_motion;
} gw_wielder;

/* One instant of a chain. There are at least 120 to a second, and one at each frame. */
typedef struct {
    double time;
    gw_vec3 hand;
    double keyed;          /* from 0, simulated, to 1 */
    double floor, ceiling; /* the heights between which it is clear over and under the hand */
    double scale;          /* horizontal, about the hand */
    gw_fan_stop stop;      /* what stopped it since the last step */
    bool is_frame, is_new_motion;
    bool is_cut; /* the wielder has flipped: it jumped here, and swept nothing */
} gw_chain_step;

/* Whether it strikes, and leaves a trail. */
static inline bool gw_is_swung(const gw_chain_step *step) {
    return step->keyed >= 0.5 && !step->is_cut;
}

typedef struct {
    gw_vec3 at[GW_CHAIN_BONE_LIMIT + 1];
} gw_chain_pose;

typedef struct {
    double time;
    uint32_t obstacle;
    gw_vec3 at; /* on its surface */
} gw_blow;

/* All that a chain does in a performance. Zero but for the first two. */
typedef struct {
    const gw_chain *chain;
    const gw_obstacles *obstacles;
    GW_LIST(gw_chain_step) steps;
    GW_LIST(gw_vec3) points; /* bones + 1 for each step, in the world */
    GW_LIST(gw_blow) blows;
    double *trail_ends; /* for each step and bone: when the patch that it has just swept is gone */
    size_t queries, cache_hits, cache_clearings;
    /* The rest is chainswing.c's. */
    gw_wielder wielder;
    gw_chain_pose now, before, key; /* in the wielder's frame */
    const gw_chain_key *swing;      /* the first key of the one under way */
    double swing_start, last_step, clip_time;
} gw_chain_take;

void gw_chain_take_free(gw_chain_take *take);

static inline gw_vec3 *gw_chain_points(const gw_chain_take *take, size_t step) {
    return take->points.items + step * (size_t)(take->chain->bones + 1);
}

/* Refuses a performance that is too long to hold; before the first frame. */
bool gw_check_chain_time(const gw_chain *chain, double duration, double interval, gw_error *error);

/* Adds the steps up to the next frame. */
bool gw_wield_chain(gw_chain_take *take, const gw_wielder *wielder, gw_error *error);

/* After the last frame, in this order. */
bool gw_stop_chain(gw_chain_take *take, gw_error *error);
bool gw_lay_trail(gw_chain_take *take, gw_error *error);

/* The trail's band that a bone sweeps (bone 1 is at the hand): 0 at the outer edge, each a bone wider. */
int gw_trail_band(const gw_chain *chain, int bone);
double gw_trail_life(const gw_chain *chain, int band);

typedef struct {
    gw_vec3 corners[4]; /* in order round it */
    double start, end;  /* seconds; equal where there is no trail */
} gw_trail_patch;

/* What a bone swept on its way to a step, which is not the first. */
gw_trail_patch gw_trail_at(const gw_chain_take *take, size_t step, int bone);

/* The quadratic B-spline of a step's points, from the hand at 0 to the tip at `bones`. */
gw_vec3 gw_chain_spline(const gw_vec3 *points, int bones, double along);

/* Adds its links and its trail, whose brightest material comes last. The number tells one chain's nodes from
 * another's. */
bool gw_film_chain(gw_scene *scene, const gw_chain_take *take, size_t number, gw_error *error);

#endif
