/* A farm's garden from above: soil, plants, their health and what ails them. */
#ifndef GW_FARM_GARDEN_H
#define GW_FARM_GARDEN_H

#include "draw/canvas.h"
#include "farm/farm.h"

/* `title` is NULL for the figure's own. */
bool gw_garden_write(const gw_farm *farm, const char *title, gw_picture_format format, int width,
                     gw_writer *writer, gw_error *error);

#endif
