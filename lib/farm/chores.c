/* Actions on tiles. Each chooses its tiles and checks its cost before it changes anything. */
#include "farm/game.h"

#include <inttypes.h>

typedef bool tile_test(const gw_farm_tile *tile);

typedef struct {
    int count;
    int tiles[GW_FARM_COLUMNS * GW_FARM_ROWS];
} choice;

static bool is_any(const gw_farm_tile *tile) {
    return tile != NULL;
}

static bool is_planted(const gw_farm_tile *tile) {
    return tile->plant.crop != GW_FARM_NONE;
}

static bool is_bare(const gw_farm_tile *tile) {
    return !is_planted(tile);
}

static bool is_diseased(const gw_farm_tile *tile) {
    return is_planted(tile) && tile->plant.ailments[GW_DISEASE] != GW_FARM_NONE;
}

static bool is_weedy(const gw_farm_tile *tile) {
    return is_planted(tile) && tile->plant.ailments[GW_WEED] != GW_FARM_NONE;
}

static bool is_ripe(const gw_farm_tile *tile) {
    return is_planted(tile) && tile->plant.level == GW_RIPE_LEVEL;
}

/* The action's tiles that suit it, and that bear `crop` if it is not empty. */
static bool choose(const gw_farm *farm, const gw_farm_action *action, const char *crop, tile_test *suits,
                   const char *wanted, choice *chosen, gw_error *error) {
    const int only = gw_farm_crop_find(crop);
    chosen->count = 0;
    if (*crop && only < 0)
        return GW_FAIL(error, "'%s' is neither a crop nor a tile", crop);
    if (action->has_tiles && (action->right >= farm->columns || action->bottom >= farm->rows))
        return GW_FAIL(error, "the garden runs from A1 to %s",
                       gw_tile_name(farm, gw_farm_tiles(farm) - 1).text);
    const gw_farm_action whole = {.right = farm->columns - 1, .bottom = farm->rows - 1};
    const gw_farm_action *const area = action->has_tiles ? action : &whole;
    for (int row = area->top; row <= area->bottom; row++)
        for (int tile = row * farm->columns + area->left; tile <= row * farm->columns + area->right; tile++)
            if (suits(&farm->tiles[tile]) && (only < 0 || farm->tiles[tile].plant.crop == only))
                chosen->tiles[chosen->count++] = tile;
    return chosen->count || action->repeats || GW_FAIL(error, "there is no %s there", wanted);
}

static bool lacks_amount(const gw_farm_action *action, gw_error *error) {
    return isnan(action->amount) || GW_FAIL(error, "this takes tiles, such as A1 or A1:C2, and no number");
}

static bool use_up(gw_farm *farm, int item, int count, gw_error *error) {
    if (farm->inventory[item] < count)
        return GW_FAIL(error, "it takes %d %s%s, and the inventory has %" PRId64 "; buy more", count,
                       gw_farm_item_name(item), item < GW_FARM_CROPS ? " seed" : "", farm->inventory[item]);
    farm->inventory[item] -= count;
    return true;
}

static bool check_month(const gw_game *game, int crop, gw_error *error) {
    const int first = (int)game->rules->crops[crop].first_month;
    const int last = (int)game->rules->crops[crop].last_month;
    const int shift = game->weather->site.latitude < 0 ? 5 : 11;
    return gw_game_may_plant(game, crop) ||
           GW_FAIL(error, "%s is planted in months %d to %d", gw_farm_crop_name(crop),
                   (first + shift) % 12 + 1, (last + shift) % 12 + 1);
}

bool gw_farm_plant_tiles(gw_game *game, const gw_farm_action *action, gw_error *error) {
    gw_farm *const farm = game->farm;
    const int crop = gw_farm_crop_find(action->item);
    choice chosen;
    if (crop < 0)
        return GW_FAIL(error, "name a crop; farmsim -t market lists them");
    if (!lacks_amount(action, error) || !check_month(game, crop, error) ||
        !choose(farm, action, "", is_bare, "bare tile", &chosen, error))
        return false;
    if (!action->has_tiles && farm->inventory[crop])
        chosen.count = (int)GW_MIN(chosen.count, farm->inventory[crop]);
    if (!use_up(farm, crop, chosen.count, error))
        return false;
    for (int i = 0; i < chosen.count; i++) {
        if (!gw_game_sow(game, chosen.tiles[i], crop, error))
            return false;
        gw_farm_note(farm, chosen.tiles[i], "plant", "%s", gw_farm_crop_name(crop));
    }
    return true;
}

bool gw_farm_water_tiles(gw_game *game, const gw_farm_action *action, gw_error *error) {
    const double mm = isnan(action->amount) ? game->rules->water_mm : action->amount;
    choice chosen;
    if (mm < 0.1 || mm > 200)
        return GW_FAIL(error, "a watering is 0.1 to 200 mm");
    if (!choose(game->farm, action, action->item, action->has_tiles ? is_any : is_planted, "such plant",
                &chosen, error))
        return false;
    for (int i = 0; i < chosen.count; i++) {
        if (!gw_farm_water(game->farm, chosen.tiles[i], mm, error))
            return false;
        gw_farm_note(game->farm, chosen.tiles[i], "water", "%g mm", mm);
    }
    return true;
}

/* Chooses tiles, and takes one of the item for each. */
static bool supply(gw_farm *farm, const gw_farm_action *action, tile_test *suits, const char *wanted,
                   int item, choice *chosen, gw_error *error) {
    const char *const crop = gw_farm_item_find(action->item) == item ? "" : action->item;
    return lacks_amount(action, error) && choose(farm, action, crop, suits, wanted, chosen, error) &&
           use_up(farm, item, chosen->count, error);
}

static void cure(gw_farm *farm, int tile, gw_ailment_kind kind, const char *event) {
    int *const ailment = &farm->tiles[tile].plant.ailments[kind];
    gw_farm_note(farm, tile, event, "%s",
                 *ailment == GW_FARM_NONE ? "as a precaution" : gw_ailment_name(*ailment));
    *ailment = GW_FARM_NONE;
}

bool gw_farm_fertilise(gw_game *game, const gw_farm_action *action, gw_error *error) {
    choice chosen;
    if (!supply(game->farm, action, action->has_tiles ? is_any : is_planted, "such plant", GW_FERTILISER,
                &chosen, error))
        return false;
    for (int i = 0; i < chosen.count; i++) {
        double *const quality = &game->farm->tiles[chosen.tiles[i]].quality;
        *quality = GW_MIN(round(1000 * (*quality + game->rules->fertiliser_gain)) / 1000, 100);
        gw_farm_note(game->farm, chosen.tiles[i], "fertilise", "soil quality %g", *quality);
    }
    return true;
}

bool gw_farm_spray(gw_game *game, const gw_farm_action *action, gw_error *error) {
    choice chosen;
    if (!supply(game->farm, action, is_planted, "such plant", GW_PESTICIDE, &chosen, error))
        return false;
    for (int i = 0; i < chosen.count; i++) {
        gw_farm_plant *const plant = &game->farm->tiles[chosen.tiles[i]].plant;
        plant->sprayings++;
        plant->protected_days = (int)game->rules->pesticide_days;
        cure(game->farm, chosen.tiles[i], GW_PEST, "spray");
    }
    return true;
}

bool gw_farm_inject(gw_game *game, const gw_farm_action *action, gw_error *error) {
    choice chosen;
    if (!supply(game->farm, action, is_diseased, "diseased plant", GW_MEDICINE, &chosen, error))
        return false;
    for (int i = 0; i < chosen.count; i++)
        cure(game->farm, chosen.tiles[i], GW_DISEASE, "inject");
    return true;
}

bool gw_farm_weed(gw_game *game, const gw_farm_action *action, gw_error *error) {
    choice chosen;
    if (!lacks_amount(action, error) ||
        !choose(game->farm, action, action->item, is_weedy, "weed", &chosen, error))
        return false;
    for (int i = 0; i < chosen.count; i++)
        cure(game->farm, chosen.tiles[i], GW_WEED, "weed");
    return true;
}

bool gw_farm_harvest(gw_game *game, const gw_farm_action *action, gw_error *error) {
    gw_farm *const farm = game->farm;
    choice chosen;
    if (!lacks_amount(action, error) ||
        !choose(farm, action, action->item, is_ripe, "such plant at level 3", &chosen, error))
        return false;
    const int64_t room = GW_MAX(gw_farm_capacity(farm, game->rules) - gw_farm_stored(farm), 0);
    int64_t total = 0;
    for (int i = 0; i < chosen.count; i++)
        total += gw_game_yield(game, chosen.tiles[i]);
    if (total > room)
        return GW_FAIL(error,
                       "it weighs %" PRId64 " kg, and the warehouse has room for %" PRId64
                       "; sell, upgrade it or harvest fewer tiles",
                       total, room);
    for (int i = 0; i < chosen.count; i++) {
        const int crop = farm->tiles[chosen.tiles[i]].plant.crop;
        const int64_t kg = gw_game_yield(game, chosen.tiles[i]);
        if (!gw_game_sow(game, chosen.tiles[i], GW_FARM_NONE, error))
            return false;
        farm->warehouse[crop] += kg;
        farm->learnt[crop] = GW_HARVESTED;
        gw_farm_add(&farm->tallies[GW_TALLY_HARVESTED_KG], kg);
        gw_farm_note(farm, chosen.tiles[i], "harvest", "%" PRId64 " kg of %s", kg, gw_farm_crop_name(crop));
    }
    return true;
}
