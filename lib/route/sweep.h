/* Shadow casting: everything that a point sees above or below it, in exact integers and without recursion. */
#ifndef GW_ROUTE_SWEEP_H
#define GW_ROUTE_SWEEP_H

#include "route/space.h"

/* The directions between two limits. Their y counts along the way of the sweep, so it is never negative.
   A limit ends at the corner that casts its shadow: a point on it is seen that far and no farther. */
typedef struct {
    gw_point left, right;
} gw_wedge;

/* Whether direction a lies left of b. */
static inline bool gw_is_left_of(gw_point a, gw_point b) {
    return gw_cross(a, b) < 0;
}

/* `turn` is negative when `limit` is tighter, and 0 when it lies the same way, where the shorter holds. */
static inline gw_point gw_tighter(gw_point old, gw_point limit, int64_t turn) {
    if (__builtin_expect(turn == 0, false))
        return gw_dot(limit, limit) < gw_dot(old, old) ? limit : old;
    /* By masks, since no processor predicts this. */
    const int32_t takes = -(turn < 0);
    return (gw_point){old.x ^ ((old.x ^ limit.x) & takes), old.y ^ ((old.y ^ limit.y) & takes)};
}

/* Narrow a wedge to a limit, if that is the tighter one. */
static inline void gw_wedge_limit_left(gw_wedge *wedge, gw_point limit) {
    wedge->left = gw_tighter(wedge->left, limit, gw_cross(wedge->left, limit));
}

static inline void gw_wedge_limit_right(gw_wedge *wedge, gw_point limit) {
    wedge->right = gw_tighter(wedge->right, limit, gw_cross(limit, wedge->right));
}

/* A wedge of sight where it crosses a slab. All of the slab that lies in the wedge is seen. */
typedef struct {
    gw_wedge wedge;
    uint32_t slab;
} gw_beam;

/* Results, which later sweeps add to. Reuse one for many sweeps. */
typedef struct {
    GW_LIST(gw_beam) beams;    /* of the last sweep */
    GW_LIST(uint32_t) corners; /* those seen along a tangent of theirs */
} gw_view;

void gw_view_free(gw_view *view);

/* Sweeps up or down from a point in the closure of the first beam's slab. The point's own row is left out. */
bool gw_sweep(gw_view *view, const gw_space *space, gw_point from, gw_way way, gw_beam first,
              gw_error *error);

/* The first beam of a sweep in all directions, from a point of that free cell. */
gw_beam gw_half_plane(const gw_space *space, gw_point cell);

/* The same from any clear point. False if it sees nothing that way. */
bool gw_first_beam(const gw_space *space, gw_point from, gw_way way, gw_beam *first);

/* The first beam of a corner's sweep through its side that lies that way. */
gw_beam gw_corner_beam(const gw_space *space, gw_corner corner, gw_way way);

/* Adds the corner, if any, that a point sees along its row: to the right (step 1) or left (-1). */
bool gw_sweep_row(gw_view *view, const gw_space *space, gw_point from, int step, gw_error *error);

/* Replaces view->corners by all at which a shortest path from the point can first turn. */
bool gw_look_around(gw_view *view, const gw_space *space, gw_point from, gw_error *error);

/* Corners of a box, in fine units, that holds all that a clear point sees off its own row and column. */
bool gw_bound_sight(gw_view *view, const gw_space *space, gw_point from, gw_point box[2], gw_error *error);

#endif
