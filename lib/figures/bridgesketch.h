/* What a drawing of a bridge shows, in the model's space, before any view is chosen. */
#ifndef GW_FIGURES_BRIDGESKETCH_H
#define GW_FIGURES_BRIDGESKETCH_H

#include "bridge/bridge.h"
#include "draw/colour.h"

#define GW_FAINT_INK 0xffc5cad1U
#define GW_TRAFFIC_INK 0xff5b4bd1U

typedef struct {
    gw_vec3 ends[2];
    gw_colour colour;
    float weight; /* its width over the usual */
    float rank;   /* from 0 to 1: where strokes overlap in a flat view, the highest shows */
} gw_stroke;

/* A part of the deck. */
typedef struct {
    gw_vec3 corners[4];
    gw_colour colour;
} gw_member_tint;

typedef struct {
    gw_vec3 wheels[2];
    double share; /* of the heaviest axle's load */
} gw_drawn_axle;

typedef struct {
    gw_vec3 at;
    char text[128];
} gw_sketch_label;

/* Zero is empty, apart from the bridge, which is borrowed. */
typedef struct {
    const gw_bridge *bridge;
    char caption[160];
    GW_LIST(gw_stroke) strokes, underlay; /* the underlay lies beneath them all */
    GW_LIST(gw_member_tint) tints;
    GW_LIST(gw_drawn_axle) axles;
    GW_LIST(gw_sketch_label) labels; /* the earlier have the first choice of room */
} gw_sketch;

void gw_sketch_free(gw_sketch *sketch);

/* Straight, and thinner for a cable. */
gw_stroke gw_member_stroke(const gw_structure *structure, size_t member, gw_colour colour, double rank);

bool gw_sketch_label_at(gw_sketch *sketch, gw_vec3 at, gw_error *error, const char *format, ...)
    GW_PRINTF(4, 5);

/* Gives the member an outline, and a label of its name and the remark. */
bool gw_sketch_single_out(gw_sketch *sketch, size_t member, const char *remark, gw_error *error);

/* The point of the deck's surface, which is level across and goes on level past its ends. */
gw_vec3 gw_deck_point(const gw_bridge *bridge, double station, double offset);

/* A strip of the deck between two stations. */
bool gw_sketch_tint(gw_sketch *sketch, gw_strip strip, double from, double to, gw_colour colour,
                    gw_error *error);

/* The whole roadway, if there is one. */
bool gw_sketch_deck(gw_sketch *sketch, gw_error *error);

#endif
