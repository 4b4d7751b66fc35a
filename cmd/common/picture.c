#include "common/picture.h"

#include <unistd.h>

enum { LEAST_WIDTH = 300, MOST_WIDTH = 6000 };

bool gw_read_picture_format(const gw_call *call, gw_picture_format *format, gw_error *error) {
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
