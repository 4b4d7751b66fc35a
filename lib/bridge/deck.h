/* The roadway, and how a load on it reaches the structure.

   A deck is straight in plan and rests on tracks: rows of nodes that run along it. Across the deck, a load is
   shared between the tracks on either side by the lever rule. Along a track it stands directly on the beam
   that joins two nodes or, where there is none, is shared between them as by a simple span.

   A station is a distance along the deck from its start, and an offset a distance to the left of its first
   track. */
#ifndef GW_BRIDGE_DECK_H
#define GW_BRIDGE_DECK_H

#include "base/sort.h"
#include "frame/structure.h"

enum { GW_TRACK_LIMIT = 32, GW_LANE_LIMIT = 12 };

#define GW_NO_BEAM UINT32_MAX

typedef struct {
    uint32_t node;
    /* The rest is filled by gw_deck_survey. */
    double station;
    uint32_t beam;    /* that leads to the next post, or GW_NO_BEAM */
    bool is_reversed; /* that beam starts at the next post */
} gw_post;

typedef struct {
    GW_LIST(gw_post) posts;
    double offset; /* filled by gw_deck_survey */
} gw_track;

typedef struct {
    double right, left; /* offsets */
} gw_strip;

typedef struct {
    GW_LIST(gw_track) tracks; /* none without a deck; after the survey, from right to left */
    double width;             /* of the roadway, which is centred on the tracks; 0: between the outer two */
    GW_LIST(gw_strip) lanes;  /* from the roadway's middle; none to let the traffic's own rule lay them out */
    double weight, surfacing; /* forces on each unit of area */
    /* Filled by gw_deck_survey. */
    gw_vec3 origin, forwards; /* station 0 on the first track, and the level direction of travel */
    double length;
    gw_strip roadway;
} gw_deck;

/* Measures the tracks, and fails if they do not make a deck. */
bool gw_deck_survey(gw_deck *deck, const gw_structure *structure, gw_error *error);
void gw_deck_free(gw_deck *deck);

double gw_station_of(const gw_deck *deck, gw_vec3 point);

/* Adds to each track's share that of `amount`, spread evenly over a strip, which may have no width. */
void gw_share_across(const gw_deck *deck, gw_strip strip, double amount, double shares[GW_TRACK_LIMIT]);

/* Appends the loads of a downward force on a track. Off its ends, the ground takes it. At a post it stands on
   the stretch before or, with `is_after`, on the one after. */
bool gw_load_track_at(gw_loads *loads, const gw_structure *structure, const gw_track *track, double station,
                      bool is_after, double force, gw_error *error);

/* The same for a force on each unit of length between two stations. */
bool gw_load_track_along(gw_loads *loads, const gw_structure *structure, const gw_track *track, double from,
                         double to, double force, gw_error *error);

/* The same for a force on each unit of area of the whole roadway. */
bool gw_load_roadway(gw_loads *loads, const gw_structure *structure, const gw_deck *deck, double force,
                     gw_error *error);

/* Gives a node of a track some of the deck's mass. A slab is stiff in its own plane, so it takes that mass's
   level motion to the outer tracks: floor beams do not bow lengthwise under it. */
void gw_add_deck_mass(gw_structure *structure, const gw_deck *deck, uint32_t node, double mass);

/* Where a station lies on the beam after a post, from that beam's first node. */
double gw_place_on_beam(const gw_structure *structure, const gw_post *post, double station);

/* The last post at or before the station, but not the track's last. */
static inline const gw_post *gw_post_before(const gw_track *track, double station) {
    return track->posts.items + GW_LAST_UP_TO(track->posts.items, station, track->posts.count - 1, station);
}

#endif
