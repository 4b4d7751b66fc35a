/* bridgecross with a level: the design challenge. */
#ifndef GW_CMD_BRIDGECROSS_CHALLENGE_H
#define GW_CMD_BRIDGECROSS_CHALLENGE_H

#include "challenge/crossing.h"
#include "challenge/score.h"
#include "common/tool.h"

#define GW_CHALLENGE_TABLES "ranking|levels|built"

// clang-format off
#define GW_OPTIONS_CHALLENGE \
    {.letter = 'L', .argument = "LEVEL", .is_input = true, .help = "enter the bridges as designs for this level or scenario"}, \
    {.letter = 'N', .argument = "NAME", .help = "the scenario's level, by name or number (default: the furthest that is open)"}, \
    {.letter = 'M', .argument = "MODE", .choices = GW_PLAY_MODE_NAMES, .help = "the aim on a level"}, \
    {.letter = 'P', .argument = "PROFILE", .help = "keep best scores, gold and materials in this file, which is made if it is missing"}
// clang-format on

/* Whether the call asks for anything that only the challenge gives. */
bool gw_is_challenge(const gw_call *call);

typedef void gw_crossing_printer(gw_call *call, const gw_crossing *crossing);

/* `wishes` and `print` serve the tables that need no level, other than the summary. */
bool gw_run_challenge(gw_call *call, const gw_crossing_settings *wishes, gw_crossing_printer *print,
                      gw_error *error);

#endif
