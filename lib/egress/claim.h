/* A source's claim to cells: it takes each for which it gives a shorter way out than the cell has. */
#ifndef GW_EGRESS_CLAIM_H
#define GW_EGRESS_CLAIM_H

#include "egress/field.h"

typedef struct {
    gw_field *field; /* its last source is the one that claims */
    const gw_space *space;
    /* With an exit lost, only its catchment in the field `before` is claimed afresh. */
    const gw_field *before;
    uint32_t lost;
    gw_cell_box bounds; /* of the cells to claim */
    int settled_rows;   /* of those, from the top */
    bool has_won;
} gw_claim;

static inline const gw_source *gw_claimant(const gw_claim *claim) {
    return &claim->field->sources.items[claim->field->sources.count - 1];
}

/* Claims clear cells `first` to `end` - 1 of row y, all of which see the source. */
void gw_claim_cells(gw_claim *claim, int y, int first, int end);

/* Whether every point of a clear cell's middle line already has a shorter way out than by the source. */
bool gw_claim_is_beaten(const gw_claim *claim, gw_point cell);

/* With an exit lost: whether no cell of its catchment is now further out than `distance`, which never falls
   from one call to the next. */
bool gw_claim_is_settled(gw_claim *claim, double distance);

#endif
