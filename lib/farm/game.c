/* Ties the tiles to the crop model, and runs the days. */
#include "farm/game.h"

#include "crop/varieties.h"
#include "farm/past.h"

enum { BARE = GW_FARM_CROPS };

void gw_game_free(gw_game *game) {
    gw_climate_free(&game->climate);
    free(game->crops);
    free(game->beds);
    *game = (gw_game){0};
}

static bool load_crop(gw_game *game, int crop, gw_error *error) {
    if (crop == GW_FARM_NONE || game->crops[crop].crop_name[0])
        return true;
    game->crops[crop] = game->crops[BARE];
    return gw_builtin_load(gw_farm_crop_name(crop), GW_CROP_PART, &game->crops[crop], error);
}

/* Bare ground is a crop whose seed never sprouts. */
static bool load_bare(gw_game *game, gw_error *error) {
    gw_parameters *const bare = &game->crops[BARE];
    if (!gw_builtin_load("barley", GW_CROP_PART, bare, error) ||
        !gw_builtin_load(game->farm->soil, GW_SOIL_PART, bare, error))
        return false;
    bare->values[GW_TEFFMX] = bare->values[GW_TBASEM];
    return true;
}

static void start_bed(gw_game *game, int index) {
    const gw_farm_tile *const tile = &game->farm->tiles[index];
    const gw_parameters *const crop =
        &game->crops[tile->plant.crop == GW_FARM_NONE ? BARE : tile->plant.crop];
    gw_beds_start(game->beds, (size_t)index,
                  (gw_bed_start){crop, gw_parameters_get(crop, GW_TRANSPLANTED) > 0, tile->first_moisture,
                                 tile->first_water_cm});
}

bool gw_game_sow(gw_game *game, int tile, int crop, gw_error *error) {
    if (!load_crop(game, crop, error))
        return false;
    gw_farm_tile *const at = &game->farm->tiles[tile];
    const double *const soil = game->crops[BARE].values;
    const size_t bed = (size_t)tile;
    const double water = gw_beds_value(game->beds, bed, GW_W) + gw_beds_value(game->beds, bed, GW_WLOW);
    at->first_water_cm = round(100 * GW_MAX(0, water - soil[GW_RDMSOL] * soil[GW_SMW])) / 100;
    at->first_moisture = round(1e4 * gw_beds_value(game->beds, bed, GW_SM)) / 1e4;
    at->since = game->farm->date;
    at->plant = gw_farm_seedling(crop);
    const size_t count = at->waterings.count;
    at->waterings.count = 0;
    if (count && at->waterings.items[count - 1].date == at->since)
        at->waterings.items[at->waterings.count++] = at->waterings.items[count - 1];
    start_bed(game, tile);
    return true;
}

bool gw_game_check_weather(const gw_game *game, int first, int last, gw_error *error) {
    const gw_weather *const weather = game->weather;
    const int end = weather->first_day + weather->count - 1;
    if (first <= last && (first < weather->first_day || last > end))
        return GW_FAIL(error, "the farm needs weather from %s to %s, but this runs from %s to %s",
                       gw_date_text(first).text, gw_date_text(last).text,
                       gw_date_text(weather->first_day).text, gw_date_text(end).text);
    return first > last || gw_weather_check_gaps(weather, GW_SEASON_COLUMNS, first, last, error);
}

/* Brings the crop model to this morning, from the day on which each tile was last started. */
static bool replay(gw_game *game, gw_error *error) {
    const gw_farm *const farm = game->farm;
    GW_SCOPED size_t *given = NULL;
    const int first = gw_farm_first_day(farm);
    if (!gw_game_check_weather(game, first, farm->date - 1, error) ||
        !gw_farm_check_past(farm, game->weather, error) || !GW_NEW(given, (size_t)gw_farm_tiles(farm), error))
        return false;
    for (int date = first;; date++) {
        for (int tile = 0; tile < gw_farm_tiles(farm); tile++) {
            const gw_farm_tile *const at = &farm->tiles[tile];
            if (at->since == date)
                start_bed(game, tile);
            if (date < farm->date && given[tile] < at->waterings.count &&
                at->waterings.items[given[tile]].date == date)
                gw_beds_water(game->beds, (size_t)tile, at->waterings.items[given[tile]++].cm);
        }
        if (date == farm->date)
            return true;
        gw_beds_step(game->beds, &game->climate, date);
    }
}

bool gw_game_open(gw_game *game, gw_farm *farm, const gw_farm_rules *rules, const gw_weather *weather,
                  gw_error *error) {
    *game = (gw_game){.farm = farm, .rules = rules, .weather = weather};
    if (!gw_climate_prepare(weather, &game->climate, error) || !GW_NEW(game->crops, BARE + 1, error) ||
        !load_bare(game, error))
        return false;
    for (int tile = 0; tile < gw_farm_tiles(farm); tile++)
        if (!load_crop(game, farm->tiles[tile].plant.crop, error))
            return false;
    game->beds = gw_beds_new((size_t)gw_farm_tiles(farm), error);
    return game->beds && replay(game, error);
}

int64_t gw_game_yield(const gw_game *game, int tile) {
    const gw_farm_plant *const plant = &game->farm->tiles[tile].plant;
    if (plant->crop == GW_FARM_NONE || !plant->days)
        return 0;
    const double fresh = plant->yield / game->crops[plant->crop].values[GW_DMFRAC];
    double kg = fresh * game->rules->tile_m2 / 1e4 * plant->care / plant->days;
    for (int i = 0; i < plant->sprayings && kg >= 0.5; i++)
        kg *= 1 - game->rules->pesticide_loss;
    return llround(kg);
}

int gw_game_month(const gw_game *game) {
    const int month = gw_date_of(game->farm->date).month;
    return game->weather->site.latitude < 0 ? (month + 5) % 12 + 1 : month;
}

gw_farm_season gw_game_season(const gw_game *game) {
    return (gw_farm_season)((gw_game_month(game) + 9) % 12 / 3);
}

bool gw_game_may_plant(const gw_game *game, int crop) {
    const int first = (int)game->rules->crops[crop].first_month;
    return (gw_game_month(game) - first + 12) % 12 <=
           ((int)game->rules->crops[crop].last_month - first + 12) % 12;
}

bool gw_farm_water(gw_farm *farm, int tile, double mm, gw_error *error) {
    return gw_tile_water(&farm->tiles[tile], farm->date, mm, error);
}

bool gw_game_attempt(gw_game *game, const gw_farm_action *action, gw_error *cause) {
    const gw_farm *const farm = game->farm;
    const char *const verb = gw_farm_verb_name(action->verb);
    if (gw_farm_act(game, action, cause))
        return true;
    if (action->line)
        gw_farm_note(farm, GW_FARM_NONE, "refused", "line %ld: %s", action->line, cause->cause);
    else
        gw_farm_note(farm, action->has_tiles ? action->top * farm->columns + action->left : GW_FARM_NONE,
                     "refused", "%s: %s", verb, cause->cause);
    gw_error reason;
    gw_error_set(&reason, "", action->line, "cannot %s on %s: %s", verb, gw_date_text(farm->date).text,
                 cause->cause);
    if (game->refused)
        game->refused(game->refusal_context, &reason);
    return false;
}

bool gw_game_play(gw_game *game, int days, const gw_farm_actions *actions, gw_error *error) {
    gw_farm *const farm = game->farm;
    if (!gw_game_check_weather(game, farm->date, farm->date + days - 1, error))
        return false;
    size_t next = 0;
    for (int day = 0; day < days; day++) {
        gw_error cause;
        for (; next < actions->count && actions->items[next].date <= farm->date; next++)
            if (actions->items[next].date == farm->date)
                (void)gw_game_attempt(game, &actions->items[next], &cause);
        if ((game->farmer && !game->farmer(game->farmer_context, game, error)) ||
            !gw_game_pass_day(game, error))
            return false;
    }
    return gw_farm_record_past(farm, game->weather, error);
}
