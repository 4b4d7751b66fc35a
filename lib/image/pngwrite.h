/* Writing PNG, quickly: trying every filter on every row would take longer than making the picture. */
#ifndef GW_IMAGE_PNGWRITE_H
#define GW_IMAGE_PNGWRITE_H

#include "base/writer.h"

typedef enum {
    GW_PNG_FIGURE, /* words of 0x..RRGGBB, in flat colours and repeated shapes */
    GW_PNG_SHADED, /* bytes of red, green and blue, which vary smoothly */
    GW_PNG_TEXTURE /* bytes of red, green, blue and alpha */
} gw_png_content;

/* Rows run from the top, with no padding between them. */
bool gw_write_png(gw_writer *writer, int width, int height, gw_png_content content, const void *pixels,
                  gw_error *error);

#endif
