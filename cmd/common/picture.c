#include "common/picture.h"

#include "common/allocation.h"

#include <glib.h>
#include <unistd.h>

enum { LEAST_WIDTH = 300, MOST_WIDTH = 6000 };

/* GLib would dump core, as when Pango is refused a thread. */
static void give_up(const char *domain, GLogLevelFlags level, const char *message, void *context) {
    (void)domain, (void)level, (void)context;
    gw_give_up(message);
}

bool gw_read_picture_format(const gw_call *call, gw_picture_format *format, gw_error *error) {
    (void)g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, give_up, NULL);
    *format = (gw_picture_format)gw_option_choice(call, 'f');
    if (!gw_option_text(call, 'f') && !gw_picture_format_of(gw_option_text(call, 'o'), format, error))
        return false;
    return *format == GW_SVG || !isatty(call->out.descriptor) ||
           GW_FAIL(error, "a picture cannot be shown on a terminal; name a file with -o");
}

bool gw_read_picture_width(const gw_call *call, int *width, gw_error *error) {
    double pixels = *width;
    const bool is_read = gw_option_number(call, 'W', LEAST_WIDTH, MOST_WIDTH, &pixels, error);
    *width = is_read ? (int)pixels : *width;
    return is_read;
}
