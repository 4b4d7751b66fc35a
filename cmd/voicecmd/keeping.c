#include "voicecmd/keeping.h"

#include "common/output.h"

#include <string.h>

typedef struct {
    const char *path;
    gw_control control;
    const char *value;
} change;

static bool read_afresh(gw_keeper *keeper, gw_error *error) {
    GW_DEFER(gw_voice_settings_free) gw_voice_settings other = {0};
    keeper->is_read = true;
    if (stat(keeper->path, &keeper->seen) != 0)
        keeper->seen = (struct stat){0};
    if (!gw_voice_settings_read(&other, keeper->path, error))
        return false;
    const gw_voice_settings before = keeper->settings;
    keeper->settings = other;
    other = before;
    return gw_listener_obey(keeper->listener, &keeper->settings, error);
}

bool gw_keeper_open(gw_keeper *keeper, const gw_call *call, gw_listener *listener, gw_error *error) {
    const char *const chosen = gw_option_text(call, 'k');
    const char *const folder = getenv("XDG_CONFIG_HOME");
    const bool has_folder = folder && *folder == '/';
    const char *const home = has_folder ? folder : getenv("HOME");
    *keeper = (gw_keeper){.listener = listener, .is_dry = gw_option_text(call, 'n') != NULL};
    if (!chosen && (!home || !*home))
        return true;
    GW_DEFER(gw_writer_free) gw_writer path = {0};
    if (chosen)
        gw_put(&path, chosen);
    else
        gw_put_format(&path, "%s%s/groundwork/voicecmd", home, has_folder ? "" : "/.config");
    return (keeper->path = gw_copy_text(gw_writer_text(&path), error)) != NULL;
}

void gw_keeper_free(gw_keeper *keeper) {
    gw_voice_settings_free(&keeper->settings);
    free(keeper->path);
}

bool gw_keeper_refresh(gw_keeper *keeper, gw_error *error) {
    struct stat now;
    if (!keeper->path || (keeper->is_dry && keeper->is_read))
        return true;
    if (stat(keeper->path, &now) != 0)
        now = (struct stat){0};
    return (keeper->is_read && now.st_ino == keeper->seen.st_ino && now.st_size == keeper->seen.st_size &&
            now.st_ctim.tv_sec == keeper->seen.st_ctim.tv_sec &&
            now.st_ctim.tv_nsec == keeper->seen.st_ctim.tv_nsec) ||
           read_afresh(keeper, error);
}

/* It starts from the file as it is now, under the lock, so that no other run's change is lost. */
static bool write_changed(void *context, gw_writer *writer, gw_error *error) {
    const change *const wanted = context;
    GW_DEFER(gw_voice_settings_free) gw_voice_settings settings = {0};
    gw_error unreadable;
    if (wanted->control == GW_CONTROL_RESET &&
        !gw_voice_settings_read(&settings, wanted->path, &unreadable) && unreadable.line <= 1)
        return GW_FAIL_AT(error, wanted->path, 0, "this is not a file of settings, so it is not replaced");
    if ((wanted->control != GW_CONTROL_RESET && !gw_voice_settings_read(&settings, wanted->path, error)) ||
        !gw_voice_settings_change(&settings, wanted->control, wanted->value, error))
        return false;
    gw_put_voice_settings(writer, &settings);
    return true;
}

/* Any failure shows when the file is written. */
static void make_folders(char *path) {
    for (char *slash = path; *slash && (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        (void)mkdir(path, 0700);
    }
}

bool gw_keeper_change(gw_keeper *keeper, gw_control control, const char *value, gw_error *error) {
    struct stat about;
    if ((control == GW_CONTROL_ENABLE || control == GW_CONTROL_DISABLE) &&
        !(value = gw_service_id(keeper->listener->services, value, error)))
        return false;
    if (keeper->is_dry || (keeper->path && stat(keeper->path, &about) == 0 && S_ISCHR(about.st_mode)))
        return gw_voice_settings_change(&keeper->settings, control, value, error) &&
               gw_listener_obey(keeper->listener, &keeper->settings, error);
    if (!keeper->path)
        return GW_FAIL(error, "there is nowhere to keep settings; set HOME, or give a file with -k");
    make_folders(keeper->path);
    return gw_update_file(keeper->path, write_changed, &(change){keeper->path, control, value}, error) &&
           read_afresh(keeper, error);
}
