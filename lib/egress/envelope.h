/* Where a floor's building ends, and which of its openings to the outside are exits.

   A marked outline decides. Without one, the walls suggest an outdoors (outdoors.h), and the marks and the
   image's border say whether to believe it, or whether the border is itself the outer wall. */
#ifndef GW_EGRESS_ENVELOPE_H
#define GW_EGRESS_ENVELOPE_H

#include "egress/mask.h"

typedef enum { GW_BY_BORDER, GW_BY_WALLS, GW_BY_OUTLINE } gw_envelope_kind;

/* How a landmark stands to the envelope. */
typedef struct {
    bool is_outside;   /* outdoors, and at no opening */
    double door_width; /* pixels, of the widest opening that it serves; 0 for none */
} gw_standing;

typedef struct {
    gw_envelope_kind kind;
    gw_bitmap outdoors;          /* a mask */
    GW_LIST(gw_opening) shut;    /* the openings that no exit serves */
    GW_LIST(gw_cell_box) aprons; /* the open air that a path may cross between an opening and its exit */
    gw_standing *standings;      /* for each landmark */
} gw_envelope;

/* The clearance is in pixels. */
bool gw_envelope_find(gw_envelope *envelope, const gw_grid *grid, double clearance, int threads,
                      gw_error *error);
void gw_envelope_free(gw_envelope *envelope);

/* In pixels, the narrowest doorway that is marked or was cut; 0 if there is none. It stands in for a scale.
 */
double gw_narrowest_doorway(const gw_grid *grid);

#endif
