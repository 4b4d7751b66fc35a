/* Bridges of the usual kinds, made from a few dimensions. docs/reference/bridgegen.md describes them. */
#ifndef GW_BRIDGE_GENERATE_H
#define GW_BRIDGE_GENERATE_H

#include "bridge/bridge.h"

#define GW_BRIDGE_KINDS "pratt|warren|howe|beam|tied-arch|cable-stayed|suspension"

typedef enum {
    GW_PRATT,
    GW_WARREN,
    GW_HOWE,
    GW_GIRDERS,
    GW_TIED_ARCH,
    GW_CABLE_STAYED,
    GW_SUSPENSION
} gw_bridge_kind;

enum { GW_SPAN_LIMIT = 20, GW_PANEL_LIMIT = 200 };

/* In metres. What is 0 or NULL takes its usual value. */
typedef struct {
    gw_bridge_kind kind;
    int span_count;
    double spans[GW_SPAN_LIMIT];
    double width;      /* of the roadway */
    double height;     /* of the truss, arch or towers, over the deck */
    int panels;        /* in the longest span */
    bool is_customary; /* the file is in feet and kips */
    const char *material;
    int threads;
} gw_design;

/* Its shape, deck and pretension, with sections that are only guesses. */
bool gw_draft_bridge(gw_bridge *bridge, const gw_design *design, gw_error *error);

/* The same, with sections that pass HL-93 and ballast where a bearing would lift; fails if there are none. */
bool gw_generate_bridge(gw_bridge *bridge, const gw_design *design, gw_error *error);

/* Gives a drafted bridge's cables the pretension that keeps its deck level under dead load. */
bool gw_level_deck(gw_bridge *bridge, gw_error *error);

#endif
