/* Bridge files and Frame3DD input. */
#include "fuzz/harness/target.h"

#include "bridge/bridgefile.h"

static bool read_bridge(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_bridge_free) gw_bridge bridge = {0};
    const bool can_be_written = !gw_is_frame3dd(&trial->reader);
    if (!gw_bridge_read(&bridge, &trial->reader, error))
        return false;
    if (can_be_written)
        gw_put_bridge(&trial->saved, &bridge);
    return true;
}

const char fuzz_name[] = "bridge";
fuzz_parser *const fuzz_parsers[] = {read_bridge, NULL};
