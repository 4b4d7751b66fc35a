/* The reading of an architect's drawing: doors are open, walls and windows are shut, and lettering, dimension
   lines and floor colours do not block. docs/reference/drawings.md explains it; sheet.h lists the stages. */
#ifndef GW_PLAN_DRAWING_H
#define GW_PLAN_DRAWING_H

#include "grid/grid.h"
#include "plan/shades.h"

/* The floor comes with the cells of the plain reading. An image that shows neither door swings nor words is
   a map, and keeps them. Otherwise they are replaced, and the floor gains an opening for each doorway. */
bool gw_drawing_read(gw_grid *floor, const gw_shades *shades, int threads, gw_error *error);

#endif
