/* -o FILE: written beside the target and renamed over it on success, so that the old file is never lost. */
#ifndef GW_CMD_OUTPUT_H
#define GW_CMD_OUTPUT_H

#include "base/writer.h"

/* NULL and "-" mean standard output. A process has one output at a time. */
bool gw_output_open(gw_writer *writer, const char *path, gw_error *error);

/* Flushes and closes. The target is replaced only if `keep` is set and all was written. */
bool gw_output_close(gw_writer *writer, bool keep, gw_error *error);

/* Before an abrupt end. A signal handler may call it. */
void gw_remove_drafts(void);

/* Whether the output will replace that file. */
bool gw_is_output(const char *path);

typedef bool gw_updater(void *context, gw_writer *writer, gw_error *error);

/* Replaces another file in the same way, with what `write_anew` writes. Runs take turns at this, so one that
   reads the old file in `write_anew` loses no other's change. */
bool gw_update_file(const char *path, gw_updater *write_anew, void *context, gw_error *error);

#endif
