/* The options of a tool that a Java script can play a part in. */
#ifndef GW_CMD_SCRIPT_H
#define GW_CMD_SCRIPT_H

#include "common/tool.h"
#include "jvm/script.h"

// clang-format off
#define GW_OPTION_CLASS_PATH {.letter = 'c', .argument = "CLASSPATH", .help = "the script's folders and jars, with colons between (default: $CLASSPATH, or the current folder)"}
// clang-format on

/* The script that this option names, if any. What it prints goes to standard error. */
static inline gw_script_source gw_script_option(gw_call *call, char letter) {
    const char *const path = gw_option_text(call, 'c');
    return (gw_script_source){gw_option_text(call, letter), path ? path : getenv("CLASSPATH"), &call->log,
                              call->seed};
}

#endif
