/* What one day's weather does to the garden. */
#include "farm/game.h"
#include "weather/evaporation.h"

static const char *const KINDS[GW_AILMENT_KINDS] = {"pest", "disease", "weeds"};

typedef struct {
    gw_farm_season season;
    gw_farm_sky sky;
    double coldest, mean, rain;
    int ailments[GW_AILMENT_KINDS]; /* the season's own, or GW_FARM_NONE */
    double chances[GW_AILMENT_KINDS];
} outlook;

/* The state keeps few decimals, so that the file is short and yet exact. */
static double rounded(double value, double steps) {
    return rint(value * steps) / steps + 0.0;
}

static void find_chances(const gw_game *game, outlook *today) {
    const gw_farm_rules *const rules = game->rules;
    const double fullness = (double)gw_farm_stored(game->farm) / (double)gw_farm_capacity(game->farm, rules);
    const double damp = today->sky.humidity / rules->disease_humidity;
    const double factors[GW_AILMENT_KINDS] = {
        [GW_PEST] = today->mean / rules->pest_c * (1 + rules->warehouse_pests * GW_MIN(fullness, 1)),
        [GW_DISEASE] = damp * damp,
        [GW_WEED] = today->rain >= rules->wet_day_mm ? rules->weed_rain_factor : 1};
    for (int i = 0; i < GW_AILMENTS; i++) {
        const gw_ailment_rule *const ailment = &rules->ailments[i];
        if (ailment->season == today->season) {
            today->ailments[ailment->kind] = i;
            today->chances[ailment->kind] = ailment->chance * factors[ailment->kind];
        }
    }
}

gw_farm_sky gw_game_sky(const gw_game *game, int date) {
    const gw_farm_rules *const rules = game->rules;
    double *const *const columns = game->weather->columns;
    const int day = date - game->weather->first_day;
    const double coldest = columns[GW_TMIN][day];
    const double warmest = columns[GW_TMAX][day];
    const double rain = columns[GW_RAIN][day];
    const double saturated = (gw_saturation_pressure(coldest) + gw_saturation_pressure(warmest)) / 2;
    const gw_sun sun = gw_sun_on(gw_day_of_year(date), game->weather->site.latitude);
    const double light = gw_transmission(&sun, 1e6 * columns[GW_RADIATION][day]);
    const bool thunder = rain >= rules->thunder_mm && warmest >= rules->thunder_c;
    gw_farm_sky sky = {.humidity = GW_MIN(100 * columns[GW_VAPOUR][day] / saturated, 100),
                       .is_storm = thunder || rain >= rules->storm_mm ||
                                   columns[GW_WIND][day] >= rules->storm_wind_ms};
    if (rain < rules->wet_day_mm)
        sky.name = light < rules->cloudy_light ? "cloudy" : "clear";
    else if ((coldest + warmest) / 2 < rules->snow_c)
        sky.name = "snow";
    else if (thunder)
        sky.name = "thunder";
    else
        sky.name = light < rules->shower_light ? "rain" : "shower";
    return sky;
}

static outlook look_out(const gw_game *game) {
    double *const *const columns = game->weather->columns;
    const int day = game->farm->date - game->weather->first_day;
    outlook today = {.season = gw_game_season(game),
                     .sky = gw_game_sky(game, game->farm->date),
                     .coldest = columns[GW_TMIN][day],
                     .mean = (columns[GW_TMIN][day] + columns[GW_TMAX][day]) / 2,
                     .rain = columns[GW_RAIN][day],
                     .ailments = {GW_FARM_NONE, GW_FARM_NONE, GW_FARM_NONE}};
    find_chances(game, &today);
    return today;
}

/* Both return the health lost. */
static double suffer_ailments(const gw_game *game, const outlook *today, int tile) {
    gw_farm *const farm = game->farm;
    gw_farm_plant *const plant = &farm->tiles[tile].plant;
    gw_random random = gw_farm_chance(farm, farm->date, tile);
    double harm = 0;
    for (int kind = 0; kind < GW_AILMENT_KINDS; kind++) {
        int *const ailment = &plant->ailments[kind];
        const bool strikes = gw_random_unit(&random) < today->chances[kind];
        if (today->season == GW_WINTER)
            *ailment = GW_FARM_NONE;
        else if (strikes && *ailment == GW_FARM_NONE && !(kind == GW_PEST && plant->protected_days)) {
            *ailment = today->ailments[kind];
            gw_farm_add(&farm->met[*ailment], 1);
            gw_farm_note(farm, tile, KINDS[kind], "%s", gw_ailment_name(*ailment));
        }
        if (*ailment != GW_FARM_NONE)
            harm += game->rules->ailments[*ailment].drain;
    }
    plant->protected_days -= plant->protected_days > 0;
    return harm;
}

static double strike(const gw_game *game, int tile, const char *event, double harm) {
    if (harm <= 0)
        return 0;
    gw_farm_note(game->farm, tile, event, "%.1f health lost", harm);
    return harm;
}

/* Seed in the ground is safe from the weather, and a ripe crop needs no water. */
static double suffer_weather(const gw_game *game, const outlook *today, int tile) {
    const gw_farm_rules *const rules = game->rules;
    const gw_farm_plant *const plant = &game->farm->tiles[tile].plant;
    if (gw_beds_value(game->beds, (size_t)tile, GW_DVS) < 0)
        return 0;
    const double supplied = gw_beds_value(game->beds, (size_t)tile, GW_RFTRA);
    double harm = strike(game, tile, "frost",
                         rules->frost_damage * (rules->crops[plant->crop].frost_c - today->coldest));
    if (today->sky.is_storm)
        harm += strike(game, tile, "storm", rules->storm_damage);
    if (plant->level < GW_RIPE_LEVEL && supplied < rules->drought_share)
        harm += strike(game, tile, "drought", rules->drought_damage * (1 - supplied));
    return harm;
}

static void grow(const gw_game *game, int tile) {
    const gw_farm_rules *const rules = game->rules;
    gw_farm_tile *const at = &game->farm->tiles[tile];
    gw_farm_plant *const plant = &at->plant;
    const double soil = rules->poor_soil_yield + (1 - rules->poor_soil_yield) * at->quality / 100;
    plant->care = rounded(plant->care + soil * plant->health / 100, 1000);
    plant->days++;
    plant->yield = rounded(gw_beds_value(game->beds, (size_t)tile, GW_TWSO), 10);
    at->quality = rounded(GW_MAX(at->quality - rules->soil_use, 0), 1000);
    const double stage = gw_beds_value(game->beds, (size_t)tile, GW_DVS);
    const int level = stage >= game->crops[plant->crop].values[GW_DVSEND]
                          ? GW_RIPE_LEVEL
                          : 1 + (stage >= rules->level_2_stage);
    if (level > plant->level) {
        plant->level = level;
        gw_farm_note(game->farm, tile, "level", "%s reaches level %d", gw_farm_crop_name(plant->crop), level);
    }
    game->farm->learnt[plant->crop] = GW_MAX(game->farm->learnt[plant->crop], plant->level);
}

/* False if the plant is lost. */
static bool live(const gw_game *game, const outlook *today, int tile) {
    const gw_farm_rules *const rules = game->rules;
    gw_farm *const farm = game->farm;
    gw_farm_plant *const plant = &farm->tiles[tile].plant;
    double harm = suffer_ailments(game, today, tile);
    harm += suffer_weather(game, today, tile);
    plant->health = rounded(
        harm > 0 ? GW_MAX(plant->health - harm, 0) : GW_MIN(plant->health + rules->recovery, 100), 100);
    if (plant->level == GW_RIPE_LEVEL)
        plant->ripe_days++;
    else if (plant->health > 0)
        grow(game, tile);
    const int age = farm->date + 1 - farm->tiles[tile].since;
    const char *fate = NULL;
    if (plant->health <= 0)
        fate = "died";
    else if (plant->ripe_days >= rules->ripe_days)
        fate = "rotted";
    else if (age >= (plant->level == GW_RIPE_LEVEL ? GW_FARM_OLDEST : rules->life_days))
        fate = "withered";
    if (fate) {
        gw_farm_note(farm, tile, fate, "%s", gw_farm_crop_name(plant->crop));
        gw_farm_add(&farm->tallies[GW_TALLY_PLANTS_LOST], 1);
    }
    return !fate;
}

static void put_history(const gw_game *game, const outlook *today) {
    const gw_farm *const farm = game->farm;
    int plants = 0;
    int ripe = 0;
    int ailing[GW_AILMENT_KINDS] = {0};
    double health = 0;
    double moisture = 0;
    double quality = 0;
    for (const gw_farm_tile *tile = farm->tiles; tile < farm->tiles + gw_farm_tiles(farm); tile++) {
        moisture += tile->moisture;
        quality += tile->quality;
        if (tile->plant.crop == GW_FARM_NONE)
            continue;
        plants++;
        ripe += tile->plant.level == GW_RIPE_LEVEL;
        health += tile->plant.health;
        for (int kind = 0; kind < GW_AILMENT_KINDS; kind++)
            ailing[kind] += tile->plant.ailments[kind] != GW_FARM_NONE;
    }
    const double values[] = {today->mean,
                             today->sky.humidity,
                             today->rain,
                             (double)farm->gold,
                             (double)gw_farm_stored(farm),
                             plants,
                             ripe,
                             ailing[GW_PEST],
                             ailing[GW_DISEASE],
                             ailing[GW_WEED],
                             plants ? health / plants : NAN,
                             moisture / gw_farm_tiles(farm),
                             quality / gw_farm_tiles(farm)};
    gw_put_format(game->history, "%s\t%s\t%s", gw_date_text(farm->date).text,
                  gw_farm_season_name(today->season), today->sky.name);
    for (size_t i = 0; i < GW_COUNT(values); i++) {
        gw_put(game->history, isnan(values[i]) ? "\t-" : "\t");
        if (!isnan(values[i]))
            gw_put_trimmed(game->history, values[i], 1);
    }
    gw_put_char(game->history, '\n');
}

static void run_crop_model(const gw_game *game) {
    const gw_farm *const farm = game->farm;
    for (int tile = 0; tile < gw_farm_tiles(farm); tile++) {
        const gw_farm_tile *const at = &farm->tiles[tile];
        if (at->waterings.count && at->waterings.items[at->waterings.count - 1].date == farm->date)
            gw_beds_water(game->beds, (size_t)tile, at->waterings.items[at->waterings.count - 1].cm);
    }
    gw_beds_step(game->beds, &game->climate, farm->date);
}

bool gw_game_pass_day(gw_game *game, gw_error *error) {
    const gw_farm_rules *const rules = game->rules;
    gw_farm *const farm = game->farm;
    if (!gw_game_check_weather(game, farm->date, farm->date, error))
        return false;
    const outlook today = look_out(game);
    bool lost[GW_FARM_COLUMNS * GW_FARM_ROWS] = {0};
    run_crop_model(game);
    for (int tile = 0; tile < gw_farm_tiles(farm); tile++) {
        gw_farm_tile *const at = &farm->tiles[tile];
        at->moisture = rounded(100 * gw_beds_value(game->beds, (size_t)tile, GW_SM), 10);
        at->temperature = rounded(at->temperature + rules->soil_warming * (today.mean - at->temperature), 10);
        if (at->plant.crop != GW_FARM_NONE)
            lost[tile] = !live(game, &today, tile);
        else if (at->quality < rules->soil_rest_limit)
            at->quality = rounded(GW_MIN(at->quality + rules->soil_rest, rules->soil_rest_limit), 1000);
        if (lost[tile])
            at->plant.crop = GW_FARM_NONE;
    }
    if (game->history)
        put_history(game, &today);
    /* Bare ground starts afresh each month, so that a saved farm needs little past weather. */
    const bool new_month = gw_date_of(++farm->date).day == 1;
    for (int tile = 0; tile < gw_farm_tiles(farm); tile++)
        if ((lost[tile] || (new_month && farm->tiles[tile].plant.crop == GW_FARM_NONE)) &&
            !gw_game_sow(game, tile, GW_FARM_NONE, error))
            return false;
    return true;
}
