/* What a player does, and the file that lists it. */
#ifndef GW_FARM_ACTIONS_H
#define GW_FARM_ACTIONS_H

#include "farm/farm.h"

/* A line such as `2001-05-01 plant maize A1:C2`, or `2001-09-01 sell maize 40`. */
typedef struct {
    int date;
    long line;
    int verb;                     /* from gw_farm_verb_find */
    char target[64];              /* the friend or the tower, which comes first; or empty */
    char item[32];                /* the word that is no tile or number; or empty */
    double amount;                /* NaN if none is given */
    bool repeats;                 /* its line has a span of dates, and may find nothing to do */
    bool has_tiles;               /* otherwise it means every tile that it suits */
    int left, top, right, bottom; /* from 0, both ends included */
} gw_farm_action;

typedef GW_LIST(gw_farm_action) gw_farm_actions;

/* They come out by date, and within a day by line. */
bool gw_farm_actions_read(gw_farm_actions *actions, gw_reader *reader, gw_error *error);

/* A farm in play: see game.h. */
typedef struct gw_game gw_game;

/* Carries out one kind of action. If it is impossible, the result is false with the reason, and nothing
   has changed. */
typedef bool gw_farm_deed(gw_game *game, const gw_farm_action *action, gw_error *error);

/* -1 if there is none. */
int gw_farm_verb_find(const char *word);

/* In turn from 0; NULL after the last. */
const char *gw_farm_verb_name(int verb);

/* Whether the word, after that verb, names a friend or a tower. */
bool gw_farm_is_target(int verb, const char *word);

/* Any action, today, by the table in actions.c. */
gw_farm_deed gw_farm_act;

/* Work on the tiles, in chores.c. */
gw_farm_deed gw_farm_plant_tiles, gw_farm_water_tiles, gw_farm_fertilise, gw_farm_spray, gw_farm_inject,
    gw_farm_weed, gw_farm_harvest;

/* The market's, in market.c. */
gw_farm_deed gw_farm_buy, gw_farm_sell, gw_farm_upgrade_warehouse;

/* Gold to buy one of an item, and that a kg of a crop or one supply fetches today. */
int64_t gw_farm_item_price(const gw_farm_rules *rules, int item);
double gw_farm_selling_price(const gw_farm *farm, const gw_farm_rules *rules, int item);
void gw_put_farm_market(gw_writer *writer, const gw_farm *farm, const gw_farm_rules *rules);

#endif
