/* What bridgetest and bridgedraw share: reading the bridge, with the choices of this run. */
#ifndef GW_CMD_MODEL_H
#define GW_CMD_MODEL_H

#include "bridge/study.h"
#include "common/tool.h"

// clang-format off
#define GW_OPTION_SHEAR {.letter = 's', .argument = "SHEAR", .choices = "file|on|off", .help = "shear deformation"}
#define GW_OPTIONS_MODEL \
    {.letter = 'v', .argument = "VEHICLE", .help = "the moving load: hl93 (default), hl93-truck, hl93-tandem, hl93-us, hs20, hl93-us-tandem, lm1, lm1-axles, crowd, car, one of the file's own, or none"}, \
    {.letter = 'd', .argument = "WAY", .choices = "both|forwards|backwards", .help = "the direction of travel"}, \
    {.letter = 'c', .argument = "CASE", .help = "take only this load case or combination; permanent is dead and surfacing"}, \
    {.letter = 'a', .argument = "ORDER", .choices = "file|first|second", .help = "the order of the analysis"}, \
    GW_OPTION_SHEAR, \
    {.letter = 'M', .argument = "MASS", .choices = "file|consistent|no-rotary|lumped", .help = "the mass matrix"}, \
    {.letter = 'p', .argument = "PIECES", .help = "cut each beam into so many elements (default: as the job needs)"}, \
    {.letter = 'n', .argument = "COUNT", .help = "how many modes or buckling factors to find"}
#define GW_OPTION_GAUGE {.letter = 'g', .argument = "GAUGE", .help = "the influence line's subject: MEMBER:moment_y, MEMBER:axial@POSITION or NODE:fz, for example"}
#define GW_OPTION_CURVE {.letter = 'C', .argument = "CURVE", .choices = GW_COLUMN_CURVE_NAMES, .help = "the column curve"}
// clang-format on

/* Applies GW_OPTION_SHEAR and -p, the pieces of a beam. */
bool gw_read_elements(const gw_call *call, gw_bridge *bridge, gw_error *error);

/* Reads the first operand, or standard input, and applies GW_OPTIONS_MODEL, -C, -j and -J. */
bool gw_read_study(const gw_call *call, gw_study *study, gw_error *error);

/* The same from a reader that is open. */
bool gw_take_study(const gw_call *call, gw_reader *reader, gw_study *study, gw_error *error);

#endif
