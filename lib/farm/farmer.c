#include "farm/farmer.h"

#include "farm/friends.h"

/* What an action costs the script, in steps, so that endless actions end before their log is large. */
enum { ACTION_STEPS = 1000, REFUSAL_STEPS = 20000 };

static gw_game *game_of(const gw_jvm_frame *frame) {
    return ((gw_scripted_farmer *)frame->context)->game;
}

/* The subject of a call. */
typedef struct {
    const gw_game *game;
    const gw_farm *farm;
    int index; /* of the tile or the item; or the weather's date */
    const gw_farm_tile *tile;
    const gw_farm_plant *plant; /* on a bare tile, one of level 0 */
    const gw_crop_rule *crop;   /* NULL for a supply */
} view;

static view view_of_Farm(const gw_jvm_frame *frame) {
    const gw_scripted_farmer *const farmer = frame->context;
    return (view){
        .game = farmer->game, .farm = farmer->game->farm, .index = gw_script_index(&farmer->script, frame)};
}

static view view_of_Tile(const gw_jvm_frame *frame) {
    static const gw_farm_plant none = {.crop = GW_FARM_NONE,
                                       .ailments = {GW_FARM_NONE, GW_FARM_NONE, GW_FARM_NONE}};
    view at = view_of_Farm(frame);
    at.tile = &at.farm->tiles[at.index];
    at.plant = at.tile->plant.crop == GW_FARM_NONE ? &none : &at.tile->plant;
    return at;
}

static view view_of_Item(const gw_jvm_frame *frame) {
    view at = view_of_Farm(frame);
    at.crop = at.index < GW_FARM_CROPS ? &at.game->rules->crops[at.index] : NULL;
    return at;
}

static view view_of_Weather(const gw_jvm_frame *frame) {
    return view_of_Farm(frame);
}

static double measured(view at, gw_weather_column column) {
    return at.game->weather->columns[column][at.index - at.game->weather->first_day];
}

static const char *ailment(view at, gw_ailment_kind kind) {
    return at.plant->ailments[kind] == GW_FARM_NONE ? NULL : gw_ailment_name(at.plant->ailments[kind]);
}

static double water_today(view at) {
    const size_t count = at.tile->waterings.count;
    return count && at.tile->waterings.items[count - 1].date == at.farm->date
               ? round(100 * at.tile->waterings.items[count - 1].cm) / 10
               : 0;
}

static double soil_percent(view at, gw_parameter which) {
    return 100 * at.game->crops[GW_FARM_CROPS].values[which];
}

// clang-format off
#define READINGS(X) \
    X(Farm, name, STRING, at.farm->name) \
    X(Farm, today, INT, at.farm->date) \
    X(Farm, date, STRING, gw_date_text(at.farm->date).text) \
    X(Farm, year, INT, gw_date_of(at.farm->date).year) \
    X(Farm, month, INT, gw_date_of(at.farm->date).month) \
    X(Farm, dayOfMonth, INT, gw_date_of(at.farm->date).day) \
    X(Farm, season, STRING, gw_farm_season_name(gw_game_season(at.game))) \
    X(Farm, latitude, DOUBLE, at.game->weather->site.latitude) \
    X(Farm, soil, STRING, at.farm->soil) \
    X(Farm, fieldCapacity, DOUBLE, soil_percent(at, GW_SMFCF)) \
    X(Farm, wiltingPoint, DOUBLE, soil_percent(at, GW_SMW)) \
    X(Farm, columns, INT, at.farm->columns) \
    X(Farm, rows, INT, at.farm->rows) \
    X(Farm, gold, LONG, at.farm->gold) \
    X(Farm, worth, DOUBLE, gw_farm_worth(at.farm, at.game->rules)) \
    X(Farm, storedKg, LONG, gw_farm_stored(at.farm)) \
    X(Farm, capacityKg, LONG, gw_farm_capacity(at.farm, at.game->rules)) \
    X(Farm, warehouseLevel, INT, at.farm->warehouse_level) \
    X(Farm, harvestedKg, LONG, at.farm->tallies[GW_TALLY_HARVESTED_KG]) \
    X(Farm, plantsLost, LONG, at.farm->tallies[GW_TALLY_PLANTS_LOST]) \
    X(Farm, battlesWon, LONG, at.farm->tallies[GW_TALLY_BATTLES_WON]) \
    X(Farm, itemCount, INT, GW_COUNT(at.farm->inventory)) \
    X(Farm, friendCount, INT, at.farm->friends.count) \
    X(Tile, name, STRING, gw_tile_name(at.farm, at.index).text) \
    X(Tile, quality, DOUBLE, at.tile->quality) \
    X(Tile, moisture, DOUBLE, at.tile->moisture) \
    X(Tile, temperature, DOUBLE, at.tile->temperature) \
    X(Tile, wateredMm, DOUBLE, water_today(at)) \
    X(Tile, cropIndex, INT, at.plant->crop) \
    X(Tile, level, INT, at.plant->level) \
    X(Tile, health, DOUBLE, at.plant->health) \
    X(Tile, growingDays, INT, at.plant->days) \
    X(Tile, ripeDays, INT, at.plant->ripe_days) \
    X(Tile, sprayings, INT, at.plant->sprayings) \
    X(Tile, protectedDays, INT, at.plant->protected_days) \
    X(Tile, pest, STRING, ailment(at, GW_PEST)) \
    X(Tile, disease, STRING, ailment(at, GW_DISEASE)) \
    X(Tile, weeds, STRING, ailment(at, GW_WEED)) \
    X(Tile, yieldKg, LONG, gw_game_yield(at.game, at.index)) \
    X(Item, name, STRING, gw_farm_item_name(at.index)) \
    X(Item, isCrop, BOOLEAN, at.crop != NULL) \
    X(Item, held, LONG, at.farm->inventory[at.index]) \
    X(Item, storedKg, LONG, at.crop ? at.farm->warehouse[at.index] : 0) \
    X(Item, buyPrice, LONG, gw_farm_item_price(at.game->rules, at.index)) \
    X(Item, sellPrice, DOUBLE, gw_farm_selling_price(at.farm, at.game->rules, at.index)) \
    X(Item, usualPrice, DOUBLE, at.crop ? at.crop->price : gw_farm_selling_price(at.farm, at.game->rules, at.index)) \
    X(Item, isInSeason, BOOLEAN, at.crop && gw_game_may_plant(at.game, at.index)) \
    X(Item, frostLimit, DOUBLE, at.crop ? at.crop->frost_c : NAN) \
    X(Item, learnt, INT, at.crop ? at.farm->learnt[at.index] : 0) \
    X(Weather, date, STRING, gw_date_text(at.index).text) \
    X(Weather, sky, STRING, gw_game_sky(at.game, at.index).name) \
    X(Weather, isStorm, BOOLEAN, gw_game_sky(at.game, at.index).is_storm) \
    X(Weather, humidity, DOUBLE, gw_game_sky(at.game, at.index).humidity) \
    X(Weather, coldest, DOUBLE, measured(at, GW_TMIN)) \
    X(Weather, warmest, DOUBLE, measured(at, GW_TMAX)) \
    X(Weather, rainMm, DOUBLE, measured(at, GW_RAIN)) \
    X(Weather, radiation, DOUBLE, measured(at, GW_RADIATION)) \
    X(Weather, wind, DOUBLE, measured(at, GW_WIND)) \
    X(Weather, evaporationMm, DOUBLE, measured(at, GW_ET0))
// clang-format on

READINGS(GW_SCRIPT_READER)

/* The only way to a Weather, so none is of today or later. */
static bool knows_weather(gw_jvm_frame *frame) {
    const gw_game *const game = game_of(frame);
    const int date = frame->arguments[1].i;
    gw_error gap;
    return GW_GIVE_BOOLEAN(date < game->farm->date && date >= game->weather->first_day &&
                           gw_game_check_weather(game, date, date, &gap));
}

static bool find_item(gw_jvm_frame *frame) {
    char name[64];
    return gw_script_text(frame, 1, name, sizeof name) &&
           ((frame->result.i = gw_farm_item_find(name)) >= 0 ||
            gw_jvm_throw(frame->vm, GW_BAD_ARGUMENT, "there is no item '%s'; farmsim -t market lists them",
                         name));
}

static bool read_rule(gw_jvm_frame *frame) {
    char name[64];
    return gw_script_text(frame, 1, name, sizeof name) &&
           (!isnan(frame->result.d = gw_farm_rule(game_of(frame)->rules, name)) ||
            gw_jvm_throw(frame->vm, GW_BAD_ARGUMENT, "there is no rule '%s'; farmsim -t rules lists them",
                         name));
}

static bool read_tower(gw_jvm_frame *frame) {
    const int tower = frame->arguments[1].i;
    return tower >= 1 && tower <= GW_TOWERS
               ? GW_GIVE_INT(game_of(frame)->farm->towers[tower - 1])
               : gw_jvm_throw(frame->vm, GW_BAD_ARGUMENT, "the towers are 1 to %d", GW_TOWERS);
}

static bool read_friend(gw_jvm_frame *frame) {
    const gw_farm *const farm = game_of(frame)->farm;
    const size_t friend = (size_t)frame->arguments[1].i;
    return GW_GIVE_STRING(friend < farm->friends.count ? farm->friends.items[friend].name : NULL);
}

static bool count_gifts(gw_jvm_frame *frame) {
    char name[64];
    char gift_name[64];
    if (!gw_script_text(frame, 1, name, sizeof name) ||
        !gw_script_text(frame, 2, gift_name, sizeof gift_name) || !gw_jvm_charge(frame->vm, ACTION_STEPS))
        return false;
    const gw_farm_friend *const friend = gw_farm_find_friend(game_of(frame)->farm, name);
    const int gift = gw_farm_find_gift(gift_name);
    if (gift < 0)
        return gw_jvm_throw(frame->vm, GW_BAD_ARGUMENT, "a gift is an item, gold or tending, not '%s'",
                            gift_name);
    return GW_GIVE_LONG(friend ? (frame->arguments[3].i ? friend->sent : friend->received)[gift] : 0);
}

/* Farm.attempt(verb, target, item, tile, hasAmount, amount): the reason for refusing it, or null. */
static bool attempt(gw_jvm_frame *frame) {
    gw_game *const game = game_of(frame);
    const int tile = frame->arguments[4].i;
    const bool has_amount = frame->arguments[5].i;
    gw_farm_action action = {.date = game->farm->date,
                             .amount = has_amount ? frame->arguments[6].d : NAN,
                             .has_tiles = tile != GW_FARM_NONE};
    action.left = action.right = tile % game->farm->columns;
    action.top = action.bottom = tile / game->farm->columns;
    char verb[16];
    if (!gw_jvm_charge(frame->vm, ACTION_STEPS) || !gw_script_text(frame, 1, verb, sizeof verb) ||
        !gw_script_text(frame, 2, action.target, sizeof action.target) ||
        !gw_script_text(frame, 3, action.item, sizeof action.item))
        return false;
    if (has_amount && !isfinite(action.amount))
        return gw_jvm_throw(frame->vm, GW_BAD_ARGUMENT, "an amount must be a finite number");
    action.verb = gw_farm_verb_find(verb);
    gw_error cause;
    return gw_game_attempt(game, &action, &cause)
               ? GW_GIVE_STRING(NULL)
               : gw_jvm_charge(frame->vm, REFUSAL_STEPS) && GW_GIVE_STRING(cause.cause);
}

#define TEXT GW_DESCRIBE_STRING

static const gw_jvm_native NATIVES[] = {
    {"groundwork/Farm", "knowsWeather", "(I)Z", knows_weather},
    {"groundwork/Farm", "findItem", "(" TEXT ")I", find_item},
    {"groundwork/Farm", "rule", "(" TEXT ")D", read_rule},
    {"groundwork/Farm", "towerLevel", "(I)I", read_tower},
    {"groundwork/Farm", "friend", "(I)" TEXT, read_friend},
    {"groundwork/Farm", "countGifts", "(" TEXT TEXT "Z)J", count_gifts},
    {"groundwork/Farm", "attempt", "(" TEXT TEXT TEXT "IZD)" TEXT, attempt},
    READINGS(GW_SCRIPT_ROW){0},
};

static bool work(void *context, gw_game *game, gw_error *error) {
    gw_scripted_farmer *const farmer = context;
    return gw_script_frame(&farmer->script, error) ||
           gw_script_date_error(error, "on %s", gw_date_text(game->farm->date).text);
}

bool gw_hire_farmer(gw_scripted_farmer *farmer, gw_game *game, const gw_script_source *source,
                    gw_error *error) {
    static const gw_script_role role = {"groundwork.Farmer", "work", "(Lgroundwork/Farm;)V",
                                        "groundwork.Farm", NATIVES};
    farmer->game = game;
    if (!gw_script_open(&farmer->script, source, &role, 1, farmer, error))
        return false;
    game->farmer = work;
    game->farmer_context = farmer;
    return true;
}

void gw_dismiss_farmer(gw_scripted_farmer *farmer) {
    gw_script_free(&farmer->script);
}
