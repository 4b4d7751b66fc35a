/* -q in bridgetest and bridgecross: a list of bridges, each of whose summaries becomes one row. */
#ifndef GW_CMD_FLEET_H
#define GW_CMD_FLEET_H

#include "common/tool.h"

// clang-format off
#define GW_OPTION_FLEET {.letter = 'q', .argument = "LIST", .is_input = true, .help = "print a row for each bridge in this list of files, or table with the column model"}
// clang-format on

/* A column of the list that overrides an option. */
typedef struct {
    const char *name;
    char letter;
    bool is_number;
} gw_fleet_setting;

/* A column of the output. Its name is the summary's quantity, and then the suffix. */
typedef struct {
    const char *quantity, *suffix;
} gw_fleet_result;

typedef struct {
    gw_run *summarise;                /* prints the summary of the call's operand */
    const gw_fleet_setting *settings; /* ends with {0}, as do the results */
    const gw_fleet_result *results;   /* the first reads `invalid` in a bad row */
} gw_fleet;

bool gw_run_fleet(gw_call *call, const gw_fleet *fleet, gw_error *error);

#endif
