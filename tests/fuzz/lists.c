/* The lists of bridges that -q takes. No bridge is opened. */
#include "fuzz/harness/target.h"

#include "common/fleet.h"

static bool summarise(gw_call *call, gw_error *error) {
    (void)error;
    gw_put_format(&call->out, "quantity\tvalue\tunit\noperands\t%d\t-\n", call->operand_count);
    return true;
}

static bool run_list(fuzz_trial *trial, gw_error *error) {
    const gw_fleet fleet = {summarise,
                            (const gw_fleet_setting[]){{"vehicle", 'v', false}, {"speed_ms", 'V', true}, {0}},
                            (const gw_fleet_result[]){{"operands", ""}, {"absent", ""}, {0}}};
    const gw_tool tool = {.name = "fuzz", .options = (const gw_option[]){GW_OPTION_FLEET, {0}}};
    gw_given list = {'q', fuzz_store(trial, fuzz_name)};
    gw_call call = {.tool = &tool, .given = {&list, 1, 1}, .threads = 1, .slice = 1, .slices = 1};
    const bool ok = gw_run_fleet(&call, &fleet, error);
    trial->scrap = call.out;
    trial->log = call.log;
    return ok;
}

const char fuzz_name[] = "fuzz.list";
fuzz_parser *const fuzz_parsers[] = {run_list, NULL};
