/* The tables with which a plan's reading is checked. docs/reference/plans.md lists their columns. */
#ifndef GW_PLAN_PLANTABLES_H
#define GW_PLAN_PLANTABLES_H

#include "base/writer.h"
#include "grid/grid.h"

void gw_put_openings_table(gw_writer *writer, const gw_grids *floors);
bool gw_put_rooms_table(gw_writer *writer, const gw_grids *floors, gw_error *error);
bool gw_put_plan_summary(gw_writer *writer, const gw_grids *floors, gw_error *error);

#endif
