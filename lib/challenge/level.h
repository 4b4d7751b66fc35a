/* The design challenge; docs/challenge.md describes it and its files.

     level     the site and its rules, in metres and kilonewtons
     design    a bridge, checked against those rules and rebuilt with the level's materials
     play      a design's crossing, and the tables
     player    the profile: what has been won, and the rewards that add to it
     scenario  levels that unlock in order */
#ifndef GW_CHALLENGE_LEVEL_H
#define GW_CHALLENGE_LEVEL_H

#include "challenge/crossing.h"
#include "challenge/score.h"

enum { GW_LEVEL_BYTES = 1 << 20, GW_LEVEL_LIST_LIMIT = 1000, GW_TOP_GRADE = 10 };

/* In metres: how near counts as at a place. */
#define GW_SITE_TOLERANCE 0.02

typedef GW_LIST(gw_ground_point) gw_ground_line;

typedef struct {
    gw_vec3 at;
    bool is_sill;  /* it runs across the site, so any y is on it */
    bool is_fixed; /* it can hold a moment */
} gw_anchor;

typedef struct {
    gw_vec3 at;
    double radius;
} gw_pickup;

typedef struct {
    gw_stock stock; /* with the level's price */
    double longest;
} gw_supply;

typedef struct {
    const char *name, *title;
    gw_ground_line ground;
    double water; /* -INFINITY for none */
    double start, goal;
    GW_LIST(gw_anchor) anchors;
    GW_LIST(gw_pickup) pickups;
    GW_LIST(gw_supply) supplies;
    struct {
        double width, weight, price; /* the last two for a square metre */
        double longest;              /* that it spans with no beam under it */
        double headroom;
    } road;
    double budget, joint_price;
    gw_traffic vehicle;
    double speed, engine_force, convoy, gap;
    double par, time_limit;  /* 0 for none */
    double prize, top_grade; /* the gold for a full score; the best level that a drop can have */
    gw_bridge definitions;   /* its own materials and vehicles, and all names */
} gw_level;

bool gw_level_read(gw_level *level, gw_reader *reader, gw_error *error);
void gw_level_free(gw_level *level);

bool gw_level_offers(const gw_level *level, gw_play_mode mode);
const char *gw_play_mode_name(gw_play_mode mode);

/* NULL if the level does not allow that material. */
const gw_supply *gw_find_supply(const gw_level *level, const char *name);

/* At a cliff, the height on its far side. */
double gw_line_height(const gw_ground_line *line, double x);

#endif
