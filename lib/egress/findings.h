/* What a study says of its places, its worst path, its exits and its cut-off floor. */
#ifndef GW_EGRESS_FINDINGS_H
#define GW_EGRESS_FINDINGS_H

#include "egress/egress.h"

typedef enum {
    GW_PLACE_OK,
    GW_PLACE_OVER_LIMIT,
    GW_PLACE_CUT_OFF,
    GW_PLACE_IN_WALL,
    GW_PLACE_IN_HAZARD,
    GW_PLACE_OUTSIDE
} gw_place_state;

typedef struct {
    gw_place_state state;
    gw_egress_way way;
} gw_place_finding;

/* `view` is scratch space. */
bool gw_judge_place(const gw_egress *egress, gw_egress_place place, gw_view *view, gw_place_finding *finding,
                    gw_error *error);

/* How many automatically cut openings the worst path goes through, or ends in. */
size_t gw_count_cut_openings(const gw_egress *egress);

/* The exit whose loss cuts off the most floor or, failing that, leaves the longest way. */
const gw_egress_exit *gw_worst_exit_to_lose(const gw_egress *egress);

/* A connected piece of cut-off floor. */
typedef struct {
    uint32_t floor;
    double area;
    gw_xy inside;
    gw_cell_box box;
} gw_pocket;

typedef GW_LIST(gw_pocket) gw_pockets;

/* By floor, and then in reading order. */
bool gw_list_pockets(const gw_egress *egress, gw_pockets *pockets, gw_error *error);

#endif
