/* Levels that unlock in order. */
#ifndef GW_CHALLENGE_SCENARIO_H
#define GW_CHALLENGE_SCENARIO_H

#include "challenge/player.h"

typedef GW_LIST(gw_level) gw_level_list;

/* A scenario, whose levels are found from its own folder; or a level, as a scenario of one. */
bool gw_level_list_read(gw_level_list *scenario, gw_reader *reader, gw_error *error);
void gw_level_list_free(gw_level_list *scenario);

/* The furthest level that is open: the first that is not passed, or else the last. */
size_t gw_furthest_level(const gw_level_list *scenario, const gw_player *player);

/* By its name, or its number from 1. */
bool gw_find_level(const gw_level_list *scenario, const char *name, size_t *position, gw_error *error);

/* The table `levels`. */
void gw_put_levels(gw_writer *writer, const gw_level_list *scenario, const gw_player *player);

#endif
