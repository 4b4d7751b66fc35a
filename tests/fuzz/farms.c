/* Farms, their actions and their rules. */
#include "fuzz/harness/target.h"

#include "farm/actions.h"

static bool read_farm(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_farm_free) gw_farm farm = {0};
    if (!gw_farm_read(&farm, &trial->reader, error))
        return false;
    gw_farm_write(&farm, &trial->saved);
    return true;
}

static bool read_actions(fuzz_trial *trial, gw_error *error) {
    GW_SCOPED gw_farm_actions actions = {0};
    return gw_farm_actions_read(&actions, &trial->reader, error);
}

static bool read_rules(fuzz_trial *trial, gw_error *error) {
    gw_farm_rules rules = gw_farm_usual_rules();
    if (!gw_farm_rules_read(&rules, &trial->reader, error))
        return false;
    gw_farm_rules_write(&rules, &trial->saved);
    return true;
}

const char fuzz_name[] = "farm";
fuzz_parser *const fuzz_parsers[] = {read_farm, read_actions, read_rules, NULL};
