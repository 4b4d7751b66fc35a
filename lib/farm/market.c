/* Buying and selling. Prices paid round up and takings round down, so trade alone never gains. */
#include "farm/game.h"

#include <inttypes.h>

int64_t gw_farm_item_price(const gw_farm_rules *rules, int item) {
    const double supplies[] = {rules->fertiliser_price, rules->pesticide_price, rules->medicine_price};
    return (int64_t)ceil(item < GW_FARM_CROPS ? rules->crops[item].seed_price
                                              : supplies[item - GW_FARM_CROPS]);
}

/* Prices change on Mondays. */
static int64_t crop_cents(const gw_farm *farm, const gw_farm_rules *rules, int crop) {
    gw_random random = gw_farm_chance(farm, (int)floor((farm->date + 3) / 7.0), GW_MARKET_CHANCE + crop);
    return llround(100 * rules->crops[crop].price *
                   (1 + rules->market_swing * (2 * gw_random_unit(&random) - 1)));
}

static int64_t selling_cents(const gw_farm *farm, const gw_farm_rules *rules, int item) {
    return item < GW_FARM_CROPS
               ? crop_cents(farm, rules, item)
               : (int64_t)(100 * rules->resale_share * (double)gw_farm_item_price(rules, item));
}

double gw_farm_selling_price(const gw_farm *farm, const gw_farm_rules *rules, int item) {
    return (double)selling_cents(farm, rules, item) / 100;
}

void gw_put_farm_market(gw_writer *writer, const gw_farm *farm, const gw_farm_rules *rules) {
    gw_put(writer, "item\tbuy_gold\tsell_gold\tinventory\twarehouse_kg\n");
    for (int item = 0; item < GW_FARM_ITEMS; item++) {
        gw_put_format(writer, "%s\t%" PRId64 "\t", gw_farm_item_name(item), gw_farm_item_price(rules, item));
        gw_put_fixed(writer, gw_farm_selling_price(farm, rules, item), 2);
        gw_put_format(writer, "\t%" PRId64 "\t%" PRId64 "\n", farm->inventory[item],
                      item < GW_FARM_CROPS ? farm->warehouse[item] : 0);
    }
}

/* `count` stays as it is if the action gives none. */
static bool read_order(const gw_farm_action *action, int *item, int64_t *count, gw_error *error) {
    *item = gw_farm_item_find(action->item);
    if (*item < 0 || action->has_tiles)
        return GW_FAIL(
            error,
            "name a crop, fertiliser, pesticide or medicine, and no tile; farmsim -t market lists them");
    if (isnan(action->amount))
        return true;
    if (action->amount < 1 || action->amount > 1e9 || action->amount != floor(action->amount))
        return GW_FAIL(error, "the amount must be a whole number from 1 to 1000000000");
    *count = (int64_t)action->amount;
    return true;
}

static bool pay(gw_farm *farm, int64_t cost, gw_error *error) {
    if (cost > farm->gold)
        return GW_FAIL(error, "it costs %" PRId64 " gold, and the farm has %" PRId64, cost, farm->gold);
    farm->gold -= cost;
    return true;
}

bool gw_farm_buy(gw_game *game, const gw_farm_action *action, gw_error *error) {
    int item = 0;
    int64_t count = 1;
    if (!read_order(action, &item, &count, error))
        return false;
    const int64_t cost = count * gw_farm_item_price(game->rules, item);
    if (!pay(game->farm, cost, error))
        return false;
    gw_farm_add(&game->farm->inventory[item], count);
    gw_farm_note(game->farm, GW_FARM_NONE, "buy", "%" PRId64 " %s%s for %" PRId64 " gold", count,
                 gw_farm_item_name(item), item < GW_FARM_CROPS ? " seed" : "", cost);
    return true;
}

bool gw_farm_sell(gw_game *game, const gw_farm_action *action, gw_error *error) {
    gw_farm *const farm = game->farm;
    int item = 0;
    int64_t count = 0;
    if (!read_order(action, &item, &count, error))
        return false;
    int64_t *const held = item < GW_FARM_CROPS ? &farm->warehouse[item] : &farm->inventory[item];
    const char *const unit = item < GW_FARM_CROPS ? " kg of" : "";
    if (!*held && action->repeats)
        return true;
    if (!*held || count > *held)
        return GW_FAIL(error, "the farm has %" PRId64 "%s %s", *held, unit, gw_farm_item_name(item));
    count = count ? count : GW_MIN(*held, 1000000000);
    const int64_t takings = count * selling_cents(farm, game->rules, item) / 100;
    *held -= count;
    gw_farm_add(&farm->gold, takings);
    gw_farm_note(farm, GW_FARM_NONE, "sell", "%" PRId64 "%s %s for %" PRId64 " gold", count, unit,
                 gw_farm_item_name(item), takings);
    return true;
}

bool gw_farm_upgrade_warehouse(gw_game *game, const gw_farm_action *action, gw_error *error) {
    gw_farm *const farm = game->farm;
    const int64_t cost = farm->warehouse_level * (int64_t)ceil(game->rules->warehouse_price);
    if (!isnan(action->amount) || action->has_tiles)
        return GW_FAIL(error, "the warehouse rises one level at a time, and takes no number or tile");
    if (farm->warehouse_level >= (int64_t)game->rules->warehouse_levels)
        return GW_FAIL(error, "the warehouse is at its highest level");
    if (!pay(farm, cost, error))
        return false;
    farm->warehouse_level++;
    gw_farm_note(farm, GW_FARM_NONE, "upgrade", "warehouse to level %" PRId64 " for %" PRId64 " gold",
                 farm->warehouse_level, cost);
    return true;
}
