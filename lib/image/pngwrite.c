#include "image/pngwrite.h"

#include <png.h>
#include <zlib.h>

static void write_bytes(png_structp png, png_bytep bytes, size_t size) {
    gw_put_bytes(png_get_io_ptr(png), bytes, size);
}

static void leave_buffered(png_structp png) {
    (void)png;
}

static void give_up(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static bool encode(png_structp png, png_infop info, int width, int height, gw_png_content content,
                   png_const_bytep pixels) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_IHDR(png, info, (png_uint_32)width, (png_uint_32)height, 8,
                 content == GW_PNG_TEXTURE ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_level(png, 3);
    if (content == GW_PNG_SHADED)
        png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    if (content == GW_PNG_FIGURE) {
        png_set_filler(png, 0, PNG_FILLER_AFTER);
        png_set_bgr(png);
    }
    const size_t stride = (size_t)width * (content == GW_PNG_SHADED ? 3 : 4);
    for (size_t y = 0; y < (size_t)height; y++)
        png_write_row(png, pixels + y * stride);
    png_write_end(png, info);
    return true;
}

bool gw_write_png(gw_writer *writer, int width, int height, gw_png_content content, const void *pixels,
                  gw_error *error) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, writer, write_bytes, leave_buffered);
    const bool written = info && encode(png, info, width, height, content, pixels);
    png_destroy_write_struct(&png, &info);
    return written || GW_FAIL(error, "not enough memory to write the PNG");
}
