/* The challenge's levels, scenarios, profiles and designs. */
#include "fuzz/harness/target.h"

#include "challenge/design.h"
#include "challenge/scenario.h"

static bool read_scenario(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_level_list_free) gw_level_list scenario = {0};
    return gw_level_list_read(&scenario, &trial->reader, error);
}

static bool read_player(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_player_free) gw_player player = {0};
    if (!gw_player_read(&player, &trial->reader, error))
        return false;
    gw_put_player(&trial->saved, &player);
    return true;
}

static bool read_design(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader rules = fuzz_fixture("levels/2-ravine.level");
    GW_DEFER(gw_level_free) gw_level level = {0};
    GW_DEFER(gw_bid_free) gw_bid design = {0};
    fuzz_require(gw_level_read(&level, &rules, error), rules.name, error);
    return gw_bid_read(&design, &trial->reader, &level, &(gw_player){0}, error);
}

const char fuzz_name[] = "levels/level";
fuzz_parser *const fuzz_parsers[] = {read_scenario, read_player, read_design, NULL};
