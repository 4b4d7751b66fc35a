/* What the draw tools share: the format and width of the picture. */
#ifndef GW_CMD_PICTURE_H
#define GW_CMD_PICTURE_H

#include "common/tool.h"
#include "draw/canvas.h"

// clang-format off
#define GW_OPTION_WIDTH {.letter = 'W', .argument = "WIDTH", .help = "make the picture WIDTH pixels wide (default: 1200)"}
#define GW_OPTION_FORMAT {.letter = 'f', .argument = "FORMAT", .choices = GW_PICTURE_FORMATS, .help = "the format, if -o does not give it"}
// clang-format on

/* From -f, or else the extension of -o. Only SVG may go to a terminal. */
bool gw_read_picture_format(const gw_call *call, gw_picture_format *format, gw_error *error);

/* From GW_OPTION_WIDTH. */
bool gw_read_picture_width(const gw_call *call, int *width, gw_error *error);

#endif
