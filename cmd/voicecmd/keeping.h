/* The user's settings: where they are kept, changing them, and noticing when another run has. */
#ifndef GW_CMD_VOICECMD_KEEPING_H
#define GW_CMD_VOICECMD_KEEPING_H

#include "common/tool.h"
#include "voice/listener.h"

#include <sys/stat.h>

typedef struct {
    gw_listener *listener; /* borrowed */
    gw_voice_settings settings;
    char *path;  /* NULL if the user has no home */
    bool is_dry; /* changes last only for this run */
    bool is_read;
    struct stat seen;
} gw_keeper;

/* Finds their file: that of -k, or the one in the XDG folder. */
bool gw_keeper_open(gw_keeper *keeper, const gw_call *call, gw_listener *listener, gw_error *error);
void gw_keeper_free(gw_keeper *keeper);

/* Puts them in force, the first time and if the file has changed. After a failure those before stay in force.
 */
bool gw_keeper_refresh(gw_keeper *keeper, gw_error *error);

/* Makes a change that gw_control_is_kept. A service may be given by its name. */
bool gw_keeper_change(gw_keeper *keeper, gw_control control, const char *value, gw_error *error);

#endif
