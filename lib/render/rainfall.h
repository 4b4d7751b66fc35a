/* Where the rain is at any moment.

   Drops of one size all fall along parallel lines. Across those lines lies a lattice that is fixed in the
   world, and through each of its cells falls one drop after another, each at a place of its own. A shot sees
   a box of that endless rain, with one drop in each cell. */
#ifndef GW_RENDER_RAINFALL_H
#define GW_RENDER_RAINFALL_H

#include "render/effectparts.h"

typedef struct {
    gw_vec3 at;     /* in the world, had nothing stopped it */
    double x, y;    /* of its line, in cells from the box's corner */
    double landing; /* the height of the first surface on its line; -INFINITY if none is near yet */
    gw_vec3 normal; /* of that surface, towards the rain */
    double clarity; /* 1, falling to 0 at the sides of the box. At 0, as out of view, ignore the drop */
    uint64_t key;   /* for whatever else about it is random */
} gw_raindrop;

typedef struct {
    gw_raindrop *drops;
    int side;         /* cells each way */
    double thickness; /* times usual: the greater of the scene's streaks and splashes */
    double middle;    /* the box's height in the world */
    gw_vec3 velocity;
    gw_affine to_cells; /* from the world to (x, y, height) */
} gw_rainfall;

/* Metres from the middle of the box to its sides and top. It goes lower, to hold drops that are splashing. */
#define GW_RAIN_REACH 11.0
#define GW_SPLASH_REACH 0.2 /* metres from where a drop lands */

bool gw_simulate_rain(gw_rain_motion *motion, gw_vec3 wind, gw_error *error);
bool gw_box_mesh(gw_mesh_boxes *boxes, const gw_mesh *mesh, gw_error *error);

/* For one of the sizes of drop. */
bool gw_find_rainfall(gw_rainfall *fall, const gw_effects *effects, const gw_shot *shot, int size,
                      gw_error *error);
void gw_rainfall_free(gw_rainfall *fall);

#endif
