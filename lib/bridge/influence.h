/* Influence lines: what a unit force, moving along each track, does to a gauge.

   Between two posts a line is exactly a cubic, and a straight line where no beam carries the load, so a few
   unit loads give all of it. A beam's rigid end is a straight reach of its own. A gauge on a loaded beam adds
   one break, at its own station. */
#ifndef GW_BRIDGE_INFLUENCE_H
#define GW_BRIDGE_INFLUENCE_H

#include "bridge/deck.h"
#include "frame/forces.h"

typedef enum {
    GW_FORCE_GAUGE,    /* the gw_effect `what` of member `target`, at `position` along it */
    GW_SHIFT_GAUGE,    /* the shift along axis `what` of that point of the member */
    GW_REACTION_GAUGE, /* the gw_freedom `what` of node `target` */
    GW_CUT_GAUGE /* GW_MOMENT_Y or GW_SHEAR_Z of the whole bridge, as one beam, at the station `position` */
} gw_gauge_kind;

typedef struct {
    gw_gauge_kind kind;
    uint32_t target;
    int what;
    double position;
    bool is_after; /* a cut lies just past the supports at its station, and not just before them */
    double sign;   /* 1, or -1 to read it negated, so that a least value is found as a greatest */
} gw_gauge;

/* A part of a track over which a line is one cubic, or straight. */
typedef struct {
    const gw_post *post; /* the one before it */
    double from, to;     /* stations */
    bool bends;          /* the load stands on the flexible length of the post's beam */
} gw_track_reach;

/* The structure's responses to the unit loads. Threads share one. */
typedef struct {
    const gw_analysis *analysis;
    const gw_deck *deck;
    size_t load_count;
    size_t
        first_load[GW_TRACK_LIMIT]; /* of each track: one at each end of a reach, and two more if it bends */
    size_t first_reach[GW_TRACK_LIMIT + 1];
    GW_LIST(gw_track_reach) reaches;
    gw_response *responses;   /* for each GW_LANES of them */
    GW_LIST(double) stations; /* of all the reaches' ends, rising */
    GW_LIST(uint32_t) supports;
} gw_influence;

/* Linear about the stiffness that the analysis has now, which must then stay as it is. */
bool gw_influence_build(gw_influence *influence, const gw_analysis *analysis, const gw_deck *deck,
                        int threads, gw_error *error);
void gw_influence_free(gw_influence *influence);

/* In powers of the distance from the start of its stretch. */
typedef struct {
    gw_lanes terms[4];
} gw_cubic;

/* The lines of GW_LANES gauges, side by side. Zero at first; reuse it. */
typedef struct {
    GW_LIST(double) breaks;    /* stations; the stretches lie between them */
    GW_LIST(gw_cubic) cubics;  /* for each track, one for each stretch */
    bool is_curved;            /* otherwise the terms of the second and third power are 0 */
    GW_LIST(gw_lanes) samples; /* scratch */
} gw_lines;

/* Gauges that follow one another on one point of one member are read together. */
bool gw_trace_lines(gw_lines *lines, const gw_influence *influence, const gw_gauge *gauges, int count,
                    gw_error *error);
void gw_lines_free(gw_lines *lines);

/* The line of a load that the tracks share in those parts: one cubic for each stretch. */
void gw_mix_lines(const gw_lines *lines, const gw_deck *deck, const double *shares, gw_cubic *mixed);

static inline double gw_cubic_at(const gw_cubic *cubic, int lane, double along) {
    return cubic->terms[0][lane] +
           along * (cubic->terms[1][lane] + along * (cubic->terms[2][lane] + along * cubic->terms[3][lane]));
}

static inline double gw_area_to(const gw_cubic *cubic, int lane, double end) {
    return end * (cubic->terms[0][lane] +
                  end * (cubic->terms[1][lane] / 2 +
                         end * (cubic->terms[2][lane] / 3 + end * cubic->terms[3][lane] / 4)));
}

#endif
