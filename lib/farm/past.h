/* The weather that a saved farm has grown under. The crop model is run over those days again when the farm
   is played, so the farm keeps a checksum of each month of them. */
#ifndef GW_FARM_PAST_H
#define GW_FARM_PAST_H

#include "base/fields.h"
#include "farm/farm.h"

/* The day on which the oldest tile was last started. */
int gw_farm_first_day(const gw_farm *farm);

/* For both, the weather holds the days from that one to yesterday. A farm without checksums accepts any. */
bool gw_farm_record_past(gw_farm *farm, const gw_weather *weather, gw_error *error);
bool gw_farm_check_past(const gw_farm *farm, const gw_weather *weather, gw_error *error);

/* The farm file's lines `weather FIRST LAST CHECKSUM`. */
bool gw_farm_read_past(gw_farm *farm, const gw_fields *words, gw_error *error);
void gw_farm_write_past(const gw_farm *farm, gw_writer *writer);

#endif
