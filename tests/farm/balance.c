/* The game as a whole: care pays, and gold has no other source. */
#include "base/date.h"
#include "farm/encyclopedia.h"
#include "farm/friends.h"
#include "farm/game.h"
#include "support/text.h"

#include <math.h>
#include <stdio.h>

static gw_weather weather;
static gw_farm_rules rules;
static gw_error error;

typedef struct {
    gw_farm farm;
    gw_game game;
} player;

static void load(void) {
    GW_DEFER(gw_reader_close) gw_reader input = {0};
    cr_assert(gw_reader_open(&input, "samples/weather/sample.tsv", &error));
    cr_assert(gw_weather_read(&weather, &input, GW_UNKNOWN_SITE, &error), "%s", error.cause);
    rules = gw_farm_usual_rules();
}

static void unload(void) {
    gw_weather_free(&weather);
}

TestSuite(balance, .init = load, .fini = unload);

static void player_free(player *one) {
    gw_game_free(&one->game);
    gw_farm_free(&one->farm);
}

/* The starter farm, which has maize on A1 and B1. */
static void join(player *one, const char *name, uint64_t seed) {
    GW_DEFER(gw_reader_close) gw_reader input = {0};
    cr_assert(gw_reader_open(&input, "samples/farms/starter.farm", &error));
    cr_assert(gw_farm_read(&one->farm, &input, &error), "%s", error.cause);
    (void)snprintf(one->farm.name, sizeof one->farm.name, "%s", name);
    one->farm.seed = seed;
    one->farm.gold = 2000;
    cr_assert(gw_game_open(&one->game, &one->farm, &rules, &weather, &error), "%s", error.cause);
}

static bool act(player *one, const char *words) {
    char line[128];
    (void)snprintf(line, sizeof line, "%s %s\n", gw_date_text(one->farm.date).text, words);
    GW_DEFER(gw_reader_close) gw_reader input = reader_of_text(line);
    GW_SCOPED gw_farm_actions actions = {0};
    return gw_farm_actions_read(&actions, &input, &error) && gw_farm_act(&one->game, actions.items, &error);
}

static void must(player *one, const char *words) {
    cr_assert(act(one, words), "%s: %s", words, error.cause);
}

static void look_after(player *one, int day) {
    for (int i = 0; i < gw_farm_tiles(&one->farm); i++) {
        const gw_farm_plant *const plant = &one->farm.tiles[i].plant;
        for (int kind = GW_PEST; kind <= GW_DISEASE && plant->crop != GW_FARM_NONE; kind++) {
            if (plant->ailments[kind] == GW_FARM_NONE)
                continue;
            char cure[32];
            (void)snprintf(cure, sizeof cure, "%s %s", kind == GW_PEST ? "spray" : "inject",
                           gw_tile_name(&one->farm, i).text);
            must(one, kind == GW_PEST ? "buy pesticide 1" : "buy medicine 1");
            must(one, cure);
        }
    }
    (void)act(one, "weed");
    if (day % 10 == 0)
        (void)act(one, "water");
}

static void grow_maize(player *one, bool cares) {
    must(one, "buy maize 4");
    must(one, "plant maize A2:D2");
    for (int day = 0; day < 160; day++) {
        if (cares)
            look_after(one, day);
        (void)act(one, "harvest");
        cr_assert(gw_game_pass_day(&one->game, &error), "%s", error.cause);
    }
}

Test(balance, care_beats_neglect_even_after_its_costs) {
    enum { SEEDS = 40 };
    int richer = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        GW_DEFER(player_free) player careful = {0};
        GW_DEFER(player_free) player careless = {0};
        join(&careful, "ann", seed);
        join(&careless, "bob", seed);
        grow_maize(&careful, true);
        grow_maize(&careless, false);
        cr_assert_gt(careful.farm.tallies[GW_TALLY_HARVESTED_KG],
                     careless.farm.tallies[GW_TALLY_HARVESTED_KG]);
        richer += gw_farm_worth(&careful.farm, &rules) > gw_farm_worth(&careless.farm, &rules);
    }
    cr_assert_geq(richer, SEEDS * 9 / 10, "%d", richer);
}

/* All that selling up today could bring. */
static double takings(const player *one) {
    double gold = gw_farm_worth(&one->farm, &rules);
    for (int crop = 0; crop < GW_FARM_CROPS; crop++)
        gold += (double)one->farm.warehouse[crop] *
                (gw_farm_selling_price(&one->farm, &rules, crop) - rules.crops[crop].price);
    return gold;
}

static bool act_at_random(player *one, const player *other, gw_random *random) {
    static const char *const ITEMS[] = {"maize", "tomato", "fertiliser", "pesticide", "medicine", "gold"};
    static const char *const CHORES[] = {"plant maize A2", "plant tomato B2", "water",  "fertilise",
                                         "spray",          "harvest",         "defend", "upgrade warehouse"};
    static const double AMOUNTS[] = {1, 1, 2, 3, 7, 40, 0, -1, 0.5, 1e18};
    const char *const item = ITEMS[gw_random_below(random, GW_COUNT(ITEMS))];
    const double amount = AMOUNTS[gw_random_below(random, GW_COUNT(AMOUNTS))];
    const uint32_t choice = gw_random_below(random, 4);
    char words[128];
    if (choice == 0)
        return act(one, CHORES[gw_random_below(random, GW_COUNT(CHORES))]);
    if (choice == 1)
        (void)snprintf(words, sizeof words, "give %s %s %g", other->farm.name, item, amount);
    else
        (void)snprintf(words, sizeof words, "%s %s %g", choice == 2 ? "buy" : "sell", item, amount);
    return act(one, words);
}

Test(balance, no_run_of_actions_makes_gold_from_nothing) {
    int done = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        GW_DEFER(player_free) player ann = {0};
        GW_DEFER(player_free) player bob = {0};
        gw_random random = {seed};
        join(&ann, "ann", seed);
        join(&bob, "bob", seed + 100);
        ann.farm.warehouse[GW_FARM_CROP_maize] = 50;
        double before = takings(&ann) + takings(&bob);
        for (int step = 0; step < 200; step++) {
            done += act_at_random(&ann, &bob, &random) + act_at_random(&bob, &ann, &random);
            (void)gw_farm_deliver(&ann.farm, &bob.farm, &rules, &error);
            (void)gw_farm_deliver(&bob.farm, &ann.farm, &rules, &error);
            const double after = takings(&ann) + takings(&bob);
            cr_assert(after <= before + 1e-6 && ann.farm.gold >= 0 && bob.farm.gold >= 0);
            before = after;
        }
    }
    cr_assert_gt(done, 2000, "%d", done);
}

Test(balance, each_difficulty_pays_once) {
    GW_DEFER(player_free) player ann = {0};
    join(&ann, "ann", 1);
    must(&ann, "defend");
    cr_assert(ann.farm.gold == 2000 && !act(&ann, "upgrade tower1 maize"));
    ann.farm.warehouse[GW_FARM_CROP_maize] = 100000;
    must(&ann, "upgrade tower1 maize");
    cr_assert_eq(100000 - ann.farm.warehouse[GW_FARM_CROP_maize],
                 (int64_t)ceil(rules.tower_price / rules.crops[GW_FARM_CROP_maize].price));
    for (int round = 0; round < 30; round++) {
        (void)act(&ann, "upgrade tower1 maize");
        (void)act(&ann, "upgrade tower2 maize");
        (void)act(&ann, "upgrade tower3 maize");
        (void)act(&ann, "defend");
    }
    cr_assert_eq(ann.farm.gold, 2000 + 55 * (int64_t)rules.battle_prize);
    cr_assert(!act(&ann, "defend") && !act(&ann, "defend 1"));
}

Test(balance, a_gift_arrives_once_even_if_its_batch_is_played_again) {
    GW_DEFER(player_free) player ann = {0};
    join(&ann, "ann", 1);
    const int64_t gold = ann.farm.gold;
    ann.farm.tiles->plant.ailments[GW_WEED] = GW_AILMENT_chickweed;
    for (int again = 0; again < 2; again++) {
        GW_DEFER(player_free) player bob = {0};
        join(&bob, "bob", 2);
        must(&bob, "give Ann gold 50");
        must(&bob, "tend ann");
        cr_assert(!act(&bob, "give bob gold 1") && !act(&bob, "give ann gold 1951"));
        cr_assert(gw_farm_deliver(&bob.farm, &ann.farm, &rules, &error));
        cr_assert(bob.farm.gold == 1950 && ann.farm.gold == gold + 50);
    }
    cr_assert(ann.farm.tiles->plant.ailments[GW_WEED] == GW_FARM_NONE &&
              ann.farm.tiles->waterings.count == 1);
}

Test(balance, the_encyclopedia_fills_as_crops_are_grown) {
    GW_DEFER(player_free) player ann = {0};
    GW_DEFER(gw_writer_free) gw_writer before = {0};
    GW_DEFER(gw_writer_free) gw_writer after = {0};
    join(&ann, "ann", 1);
    gw_put_encyclopedia(&before, &ann.farm);
    cr_assert_null(strstr(gw_writer_text(&before), "maize\tgrowing"));
    grow_maize(&ann, true);
    gw_put_encyclopedia(&after, &ann.farm);
    assert_contains(gw_writer_text(&after), "maize\tharvest\t");
    cr_assert_null(strstr(gw_writer_text(&after), "onion"));
    for (int crop = 0; crop < GW_FARM_CROPS; crop++)
        cr_assert_not_null(gw_crop_fact(gw_farm_crop_name(crop), GW_CROP_PAGES - 1));
    for (int ailment = 0; ailment < GW_AILMENTS; ailment++)
        cr_assert_not_null(gw_ailment_fact(gw_ailment_name(ailment)));
}
