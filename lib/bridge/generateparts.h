/* Shared by the files that draft a bridge. A draft is written as a bridge file, and then read. */
#ifndef GW_BRIDGE_GENERATEPARTS_H
#define GW_BRIDGE_GENERATEPARTS_H

#include "bridge/generate.h"

/* The headroom that bracing over the road leaves, in metres. */
#define GW_HEADROOM 5.5

/* The deck runs along x, from 0, at z = 0. Panel points are numbered along it. */
typedef struct {
    gw_design design; /* complete */
    double longest;   /* span */
    double half;      /* of the distance between the trusses, ribs or outer girders */
    int panels;
    int piers[GW_SPAN_LIMIT + 1]; /* their panel points, the abutments included */
    double stations[GW_PANEL_LIMIT + 1];
    bool is_timber;
    gw_writer text;
} gw_bridge_draft;

/* A node's name, as RT3: its side (R or L, or C for the centre), its level and its panel point. */
typedef struct {
    char text[16];
} gw_label;

gw_label gw_label_of(char side, const char *level, int point);

/* Members that share a section. */
typedef struct {
    const char *group;
    gw_member_kind kind;
    gw_section_shape shape;
    double depth; /* a first guess, in metres */
    const char *settings;
} gw_role;

void gw_draft_node(gw_bridge_draft *draft, gw_label name, double x, double y, double z);
void gw_draft_member(gw_bridge_draft *draft, gw_role role, gw_label from, gw_label to);

/* The span that holds the panel after a point. */
int gw_span_of(const gw_bridge_draft *draft, int point);

/* Whether the panel after a point lies in the first half of its span. */
bool gw_is_first_half(const gw_bridge_draft *draft, int point);

/* A diagonal between the two sides, at a level, in the panel after a point. */
void gw_draft_brace(gw_bridge_draft *draft, const char *group, const char *level, int point);

/* Each side's part above the deck. */
void gw_draft_truss(gw_bridge_draft *draft, char side, double y);
void gw_draft_arches(gw_bridge_draft *draft, char side, double y);
void gw_draft_cables(gw_bridge_draft *draft, char side, double y);

#endif
