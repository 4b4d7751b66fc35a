#include "draw/pngfile.h"

#include "image/pngwrite.h"

bool gw_put_png(gw_writer *writer, const gw_raster *raster, gw_error *error) {
    return gw_write_png(writer, raster->width, raster->height, GW_PNG_FIGURE, raster->pixels, error);
}
