/* The uses of farmsim that read several farms and play no days. */
#ifndef GW_CMD_FARMSIM_FRIENDS_H
#define GW_CMD_FARMSIM_FRIENDS_H

#include "common/tool.h"
#include "farm/rules.h"

static inline bool gw_asks_to_play(const gw_call *call) {
    return gw_option_text(call, 'a') || gw_option_text(call, 'd') || gw_option_text(call, 'x');
}

/* -F: from the operand's farm into the file at `path`. It prints the receiver's log. */
bool gw_run_delivery(gw_call *call, const char *path, const gw_farm_rules *rules, gw_error *error);

/* -t ranking, of all the operands. */
bool gw_run_farm_ranking(gw_call *call, const gw_farm_rules *rules, gw_error *error);

#endif
