/* A farm in play, under its rules and weather. Each day has its actions first, and then its weather. */
#ifndef GW_FARM_GAME_H
#define GW_FARM_GAME_H

#include "crop/beds.h"
#include "farm/actions.h"

/* A row for each day, with the farm as it is that evening. Health is the plants' mean, or - without any;
   moisture and quality are the tiles'. Pests, diseases and weeds count the plants that have them. */
#define GW_FARM_HISTORY_HEADER                                                                               \
    "date\tseason\tsky\ttemperature_c\thumidity_pct\train_mm\tgold\twarehouse_kg\tplants\tripe\tpests\t"     \
    "diseases\tweeds\thealth\tmoisture_pct\tquality\n"

/* Told of each impossible action, with its line. */
typedef void gw_farm_refusal(void *context, const gw_error *reason);

/* Acts each morning, after the listed actions. False ends the game. */
typedef bool gw_farmer(void *context, gw_game *game, gw_error *error);

struct gw_game {
    gw_farm *farm; /* the first four are borrowed */
    const gw_farm_rules *rules;
    const gw_weather *weather;
    gw_writer *history; /* NULL keeps none */
    gw_farmer *farmer;  /* or NULL */
    void *farmer_context;
    gw_farm_refusal *refused; /* or NULL */
    void *refusal_context;
    gw_climate climate;
    gw_parameters *crops; /* each on the farm's soil, loaded when first grown; then bare ground */
    gw_beds *beds;        /* one for each tile */
};

/* The weather must reach back to the planting of what stands, and to the first of the month, and be
   the one that the farm grew under. */
bool gw_game_open(gw_game *game, gw_farm *farm, const gw_farm_rules *rules, const gw_weather *weather,
                  gw_error *error);
void gw_game_free(gw_game *game);

/* Fails unless the weather holds those days, without a gap. */
bool gw_game_check_weather(const gw_game *game, int first, int last, gw_error *error);

/* Today's weather and growth; then it is tomorrow. Call gw_farm_act before it. */
bool gw_game_pass_day(gw_game *game, gw_error *error);

/* gw_farm_act, but a refusal is also logged and told. An action of line 0 is the script's. */
bool gw_game_attempt(gw_game *game, const gw_farm_action *action, gw_error *cause);

/* So many days, with the actions that fall on them, after which the farm may be saved.
 */
bool gw_game_play(gw_game *game, int days, const gw_farm_actions *actions, gw_error *error);

/* Starts a tile afresh today, with a crop or GW_FARM_NONE. The soil keeps its water. */
bool gw_game_sow(gw_game *game, int tile, int crop, gw_error *error);

/* What harvesting the tile would give now, in whole kg. */
int64_t gw_game_yield(const gw_game *game, int tile);

/* Today's month, from 1, moved by six south of the equator; and its season. */
int gw_game_month(const gw_game *game);
gw_farm_season gw_game_season(const gw_game *game);

bool gw_game_may_plant(const gw_game *game, int crop);

typedef struct {
    const char *name;
    double humidity; /* % */
    bool is_storm;
} gw_farm_sky;

/* On a day that the weather holds. */
gw_farm_sky gw_game_sky(const gw_game *game, int date);

/* Adds water to a tile today. It needs no game, so it also serves a friend's farm. */
bool gw_farm_water(gw_farm *farm, int tile, double mm, gw_error *error);

#endif
