#include "farm/defence.h"

#include "base/spelling.h"
#include "farm/battle.h"
#include "farm/game.h"

#include <inttypes.h>
#include <math.h>

bool gw_farm_upgrade_tower(gw_game *game, const gw_farm_action *action, gw_error *error) {
    static const char *const TOWERS[GW_TOWERS] = {"tower1", "tower2", "tower3"};
    gw_farm *const farm = game->farm;
    const gw_farm_rules *const rules = game->rules;
    const int tower = gw_find_name(TOWERS, GW_TOWERS, action->target);
    const int crop = gw_farm_crop_find(action->item);
    if (tower < 0 || crop < 0 || action->has_tiles || !isnan(action->amount))
        return GW_FAIL(error, "name tower1, tower2 or tower3 and the crop that pays: upgrade tower1 maize");
    const int64_t level = farm->towers[tower] + 1;
    if ((double)level > rules->tower_levels)
        return GW_FAIL(error, "%s is at its highest level", TOWERS[tower]);
    if (rules->crops[crop].price <= 0)
        return GW_FAIL(error, "%s is worth nothing; pay with another crop", gw_farm_crop_name(crop));
    const double kg = ceil(rules->tower_price * (double)level / rules->crops[crop].price);
    if (kg > (double)farm->warehouse[crop])
        return GW_FAIL(error, "level %" PRId64 " takes %.0f kg of %s, and the warehouse has %" PRId64, level,
                       kg, gw_farm_crop_name(crop), farm->warehouse[crop]);
    farm->warehouse[crop] -= (int64_t)kg;
    farm->towers[tower] = level;
    gw_farm_note(farm, GW_FARM_NONE, "upgrade", "%s to level %" PRId64 " for %.0f kg of %s", TOWERS[tower],
                 level, kg, gw_farm_crop_name(crop));
    return true;
}

static gw_battle fight(const gw_farm *farm, const gw_farm_rules *rules, int difficulty) {
    const gw_battle_rules numbers = {.waves = (int)rules->battle_waves,
                                     .pests = (int)rules->wave_pests,
                                     .more_pests = (int)rules->wave_growth,
                                     .pest_health = (int)rules->pest_health,
                                     .beetle_every = (int)rules->beetle_every,
                                     .shots = (int)rules->tower_shots,
                                     .damage = (int)rules->tower_damage,
                                     .fence = (int)rules->fence_pests};
    int levels[GW_TOWERS];
    for (int i = 0; i < GW_TOWERS; i++)
        levels[i] = (int)GW_MIN(farm->towers[i], (int64_t)rules->tower_levels);
    return gw_battle_fight(&numbers, levels, GW_TOWERS, difficulty);
}

static void pay_prize(gw_farm *farm, const gw_farm_rules *rules, int difficulty, int crop) {
    int64_t gold = (int64_t)rules->battle_prize * difficulty;
    if (crop >= 0) {
        const int64_t price = GW_MAX(gw_farm_item_price(rules, crop), 1);
        gw_farm_add(&farm->inventory[crop], gold / price);
        gw_farm_note(farm, GW_FARM_NONE, "prize", "%" PRId64 " seeds of %s", gold / price,
                     gw_farm_crop_name(crop));
        gold %= price;
    }
    gw_farm_add(&farm->gold, gold);
    if (gold)
        gw_farm_note(farm, GW_FARM_NONE, "prize", "%" PRId64 " gold", gold);
}

bool gw_farm_defend(gw_game *game, const gw_farm_action *action, gw_error *error) {
    gw_farm *const farm = game->farm;
    const int crop = gw_farm_crop_find(action->item);
    if ((*action->item && crop < 0) || action->has_tiles)
        return GW_FAIL(error, "write defend for a prize of gold, or defend and a crop for its seeds");
    if ((double)farm->tallies[GW_TALLY_BATTLES_WON] + 1 > game->rules->battle_levels)
        return GW_FAIL(error, "every difficulty is beaten, and each pays only once");
    const int difficulty = (int)farm->tallies[GW_TALLY_BATTLES_WON] + 1;
    if (!isnan(action->amount) && action->amount != difficulty)
        return GW_FAIL(error, "difficulties are beaten in turn, once each; the next is %d", difficulty);
    if (gw_game_season(game) == GW_WINTER)
        return GW_FAIL(error, "no pests come in winter");
    const gw_battle battle = fight(farm, game->rules, difficulty);
    gw_farm_note(farm, GW_FARM_NONE, battle.is_won ? "victory" : "defeat",
                 "difficulty %d: %d of %d waves held, %d pests stopped, %d got past", difficulty,
                 battle.waves_held, battle.waves, battle.stopped, battle.escaped);
    if (battle.is_won) {
        farm->tallies[GW_TALLY_BATTLES_WON] = difficulty;
        pay_prize(farm, game->rules, difficulty, crop);
    }
    return true;
}
