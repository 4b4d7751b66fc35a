/* PNG, JPEG, GIF, BMP and Netpbm. */
#include "fuzz/harness/target.h"

#include "image/image.h"

static bool read_image(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_image_free) gw_image image = {0};
    return gw_image_read(&image, &trial->reader, gw_reader_buffered(&trial->reader) % 2 ? GW_GREY : GW_RGB,
                         error);
}

const char fuzz_name[] = "image";
fuzz_parser *const fuzz_parsers[] = {read_image, NULL};
