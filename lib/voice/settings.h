/* What the user has changed, which holds over what the service files say, and its file. */
#ifndef GW_VOICE_SETTINGS_H
#define GW_VOICE_SETTINGS_H

#include "base/reader.h"
#include "voice/service.h"

typedef struct {
    char *id;
    bool is_on;
} gw_service_switch;

/* Zero changes nothing. */
typedef struct {
    char *name, *answer;
    bool is_off;
    GW_LIST(gw_service_switch) switches; /* also of services that are in other files */
} gw_voice_settings;

void gw_voice_settings_free(gw_voice_settings *settings);

/* Replaces the settings with those of the file. One that does not exist holds none. */
bool gw_voice_settings_read(gw_voice_settings *settings, const char *path, gw_error *error);
void gw_put_voice_settings(gw_writer *writer, const gw_voice_settings *settings);

static inline bool gw_control_is_kept(gw_control control) {
    return control >= GW_CONTROL_ENABLE && control <= GW_CONTROL_RESET;
}

/* To enable or disable, the value is a service's id. */
bool gw_voice_settings_change(gw_voice_settings *settings, gw_control control, const char *value,
                              gw_error *error);

/* The id of the one service with that id or name, which may be as it is said: "night mode" for night_mode. */
const char *gw_service_id(const gw_services *services, const char *name, gw_error *error);

/* The table of services. */
void gw_put_services(gw_writer *writer, const gw_services *services);

#endif
