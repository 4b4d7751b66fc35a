#include "farm/game.h"
#include "crop/varieties.h"

#include <criterion/criterion.h>

#define MAIZE                                                                                                \
    "date 2001-05-01\ngold 100\ninventory pesticide 9\ninventory medicine 1\ngarden 2 1\nplant A1 maize\n"

typedef struct {
    gw_farm farm;
    gw_farm_rules rules;
    gw_weather weather;
    gw_game game;
    gw_writer log;
} play;

static void play_free(play *at) {
    gw_game_free(&at->game);
    gw_farm_free(&at->farm);
    gw_weather_free(&at->weather);
    gw_writer_free(&at->log);
}

static void begin(play *at, const char *lines) {
    gw_error error;
    GW_DEFER(gw_writer_free) gw_writer text = {0};
    GW_DEFER(gw_reader_close) gw_reader farm = {0};
    GW_DEFER(gw_reader_close) gw_reader weather = {0};
    *at = (play){.rules = gw_farm_usual_rules(), .weather = {.site = GW_UNKNOWN_SITE}};
    gw_put_format(&text, "groundwork farm 1\n%send\n", lines);
    cr_assert(gw_reader_from_memory(&farm, "farm", text.bytes, text.size, &error) &&
                  gw_farm_read(&at->farm, &farm, &error) &&
                  gw_reader_open(&weather, "samples/weather/sample.tsv", &error) &&
                  gw_weather_read(&at->weather, &weather, GW_UNKNOWN_SITE, &error) &&
                  gw_game_open(&at->game, &at->farm, &at->rules, &at->weather, &error),
              "%s", error.cause);
    at->farm.log = &at->log;
}

static void make_harmless(gw_farm_rules *rules) {
    rules->storm_damage = rules->frost_damage = rules->drought_damage = 0;
    rules->poor_soil_yield = 1;
    for (int i = 0; i < GW_AILMENTS; i++)
        rules->ailments[i].drain = 0;
}

static void pass(play *at, int days, const char *lines) {
    gw_error error;
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    GW_SCOPED gw_farm_actions actions = {0};
    cr_assert(gw_reader_from_memory(&reader, "actions", lines, strlen(lines), &error) &&
                  gw_farm_actions_read(&actions, &reader, &error) &&
                  gw_game_play(&at->game, days, &actions, &error),
              "%s", error.cause);
}

Test(farm_game, a_tile_has_the_bits_of_the_crop_models_season) {
    GW_DEFER(play_free) play at = {0};
    begin(&at, MAIZE);
    make_harmless(&at.rules);
    gw_parameters maize = at.game.crops[GW_FARM_CROP_maize];
    gw_error error;
    cr_assert(gw_parameters_set(&maize, GW_WAV, (double[]){15}, 1, &error) &&
              gw_parameters_set(&maize, GW_SMLIM, (double[]){0.25}, 1, &error));
    const gw_watering waterings[] = {{at.farm.date + 9, 2}, {at.farm.date + 40, 3.5}};
    const gw_season_request request = {.parameters = &maize,
                                       .start = at.farm.date,
                                       .irrigation = {.schedule = waterings, .schedule_count = 2}};
    gw_season season;
    cr_assert(gw_run_seasons(&at.game.climate, &request, 1, &season, &error));
    pass(&at, season.days - 2, "2001-05-10 water\n2001-06-10 water A1 35\n");
    cr_assert_eq(at.farm.tiles[0].plant.level, 2);
    pass(&at, 1, "");
    cr_assert_eq(at.farm.tiles[0].plant.level, GW_RIPE_LEVEL);
    cr_assert_eq(gw_beds_value(at.game.beds, 0, GW_TWSO), season.yield);
    pass(&at, 20, "");
    cr_assert_eq(gw_game_yield(&at.game, 0), llround(season.yield / 0.86 * 20 / 1e4));
    at.farm.tiles[0].plant.sprayings = 10;
    cr_assert_eq(gw_game_yield(&at.game, 0), llround(season.yield / 0.86 * 20 / 1e4 * 0.7374));
}

Test(farm_game, an_impossible_action_changes_nothing) {
    static const char *const impossible[] = {
        "buy tomato 4",   "buy gold",      "buy maize -1",    "buy maize 0.5",
        "plant maize B1", "plant rice A1", "plant potato B1", "water A1:C1",
        "water 900",      "fertilise",     "inject",          "weed A1",
        "harvest",        "sell maize",    "sell medicine 2", "upgrade warehouse"};
    GW_DEFER(play_free) play idle = {0};
    GW_DEFER(play_free) play busy = {0};
    GW_DEFER(gw_writer_free) gw_writer lines = {0};
    for (size_t i = 0; i < GW_COUNT(impossible); i++)
        gw_put_format(&lines, "2001-05-01 %s\n", impossible[i]);
    begin(&idle, MAIZE);
    begin(&busy, MAIZE);
    pass(&idle, 2, "");
    pass(&busy, 2, gw_writer_text(&lines));
    size_t refusals = 0;
    for (const char *row = gw_writer_text(&busy.log); (row = strstr(row, "\trefused\t")); row++)
        refusals++;
    cr_assert_eq(refusals, GW_COUNT(impossible));
    idle.log.size = busy.log.size = 0;
    gw_farm_write(&idle.farm, &idle.log);
    gw_farm_write(&busy.farm, &busy.log);
    cr_assert_str_eq(gw_writer_text(&busy.log), gw_writer_text(&idle.log));
}

Test(farm_game, nothing_strikes_in_winter) {
    GW_DEFER(play_free) play at = {0};
    begin(&at, "date 2001-12-01\ngarden 1 1\nplant A1 winterwheat pest stinkbugs\n");
    for (int i = 0; i < GW_AILMENTS; i++)
        at.rules.ailments[i].chance = 1;
    pass(&at, 90, "");
    cr_assert_eq(at.farm.tiles[0].plant.ailments[GW_PEST], GW_FARM_NONE);
    for (int i = 0; i < GW_AILMENTS; i++)
        cr_assert_eq(at.farm.met[i], 0);
    pass(&at, 1, "");
    cr_assert_eq(at.farm.met[GW_AILMENT_chickweed], 1);
}

Test(farm_game, pesticide_protects_for_its_days) {
    GW_DEFER(play_free) play at = {0};
    begin(&at, MAIZE);
    at.rules.ailments[GW_AILMENT_aphids].chance = 1;
    at.rules.pest_c = 1;
    pass(&at, 14, "2001-05-01 spray\n");
    cr_assert_eq(at.farm.met[GW_AILMENT_aphids], 0);
    pass(&at, 1, "");
    cr_assert_eq(at.farm.met[GW_AILMENT_aphids], 1);
}

Test(farm_game, a_full_warehouse_triples_the_pests) {
    int64_t struck[2];
    for (int full = 0; full < 2; full++) {
        GW_DEFER(play_free) play at = {0};
        begin(&at, "date 2001-05-01\ninventory maize 2000\ngarden 20 99\n");
        at.farm.warehouse[0] = full ? 1000 : 0;
        pass(&at, 8, "2001-05-01 plant maize\n");
        struck[full] = at.farm.met[GW_AILMENT_aphids];
    }
    cr_assert(struck[0] > 100 && 2 * struck[1] > 5 * struck[0] && 2 * struck[1] < 7 * struck[0]);
}

Test(farm_game, frost_kills_a_tender_plant) {
    GW_DEFER(play_free) play at = {0};
    begin(&at, "date 2001-01-01\ngarden 1 1\nplant A1 tomato\n");
    pass(&at, 1, "");
    cr_assert_str_eq(gw_writer_text(&at.log),
                     "2001-01-01\tA1\tfrost\t130.8 health lost\n2001-01-01\tA1\tdied\ttomato\n");
}
