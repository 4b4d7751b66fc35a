/* A slice's receipt: the files that it rested on, and whether it ran to its end. The exit status cannot say
   that, as 2 means both a bad row and a full disk. docs/batches.md gives the format. */
#ifndef GW_CMD_RECEIPT_H
#define GW_CMD_RECEIPT_H

#include "base/error.h"

/* Does nothing unless the environment's GROUNDWORK_RECEIPT names a file. */
bool gw_receipt_open(gw_error *error);

/* Says that every row was answered and written. */
bool gw_receipt_end(gw_error *error);

#endif
