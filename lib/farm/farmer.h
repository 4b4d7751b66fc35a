/* A Java script as the farmer: the natives of groundwork.Farm, Tile, Item and Weather. */
#ifndef GW_FARM_FARMER_H
#define GW_FARM_FARMER_H

#include "farm/game.h"
#include "jvm/script.h"

typedef struct {
    gw_script script;
    gw_game *game;
} gw_scripted_farmer;

/* From now on the script works the farm each morning. The farmer may not move while the game is played. */
bool gw_hire_farmer(gw_scripted_farmer *farmer, gw_game *game, const gw_script_source *source,
                    gw_error *error);
void gw_dismiss_farmer(gw_scripted_farmer *farmer);

#endif
