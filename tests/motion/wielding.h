/* Chains played to the end, for tests. */
#ifndef GW_TESTS_WIELDING_H
#define GW_TESTS_WIELDING_H

#include "show.h"

/* A hand 1.5 m up. The clip `turn` swings a straight chain from -90 to 90 degrees in a second. */
#define POST(chain)                                                                                          \
    "bone root\nbone hand parent root at 0 0 1.5\nchain c hand hand lag 0 " chain "\n"                       \
    "clip turn\nkey 0\nswing c yaw -90\nkey 0.5\nswing c yaw -90\nkey 0.6\nswing c yaw -72\n"                \
    "key 1.5\nswing c yaw 90\nkey 2\n"

/* Plays those lines, which need no header, at 60 frames a second. Gives the first chain. */
const gw_chain_take *wield(show *test, const char *format, ...) GW_PRINTF(2, 3);

/* The step at that time. */
size_t step_at(const gw_chain_take *take, double time);

#endif
