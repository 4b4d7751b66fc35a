/* What astar, egress and wayguide share: reading the graph, with the hazards of this run. */
#ifndef GW_CMD_BUILDING_H
#define GW_CMD_BUILDING_H

#include "common/tool.h"
#include "route/building.h"
#include "route/hazard.h"

// clang-format off
#define GW_OPTION_HAZARD {.letter = 'x', .argument = "HAZARD", .repeats = true, .help = "keep out of '[FLOOR:]rect X,Y X,Y', 'circle X,Y RADIUS' or 'polygon X,Y X,Y X,Y...'"}
#define GW_OPTION_HAZARD_FILE {.letter = 'X', .argument = "FILE", .is_input = true, .repeats = true, .help = "keep out of the hazards in FILE, one a line"}
#define GW_OPTION_LINKS {.letter = 'u', .argument = "LINKS", .choices = "usual|stairs|lifts|both|none", .help = "what to use between floors; usual is both, but only stairs on the way to an exit"}
// clang-format on

/* Adds those of -x and -X, in the world frame under -w, to hazards that have their floors. */
bool gw_read_hazards(const gw_call *call, gw_hazards *hazards, gw_error *error);

/* Reads the graph at `path` (NULL: standard input). */
bool gw_read_building(const gw_call *call, const char *path, gw_graphs *floors, gw_error *error);

/* The same, and applies -x and -X, in the world frame under -w. */
bool gw_read_floors(const gw_call *call, const char *path, gw_graphs *floors, gw_error *error);

#endif
