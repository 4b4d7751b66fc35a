#include "image/decoders.h"

#include "base/kind.h"
#include "base/memory.h"
#include "image/netpbm.h"

#include <string.h>

enum { PEEK_SIZE = 32, SEARCH_SIZE = 1024 };

static bool holds_at(const gw_reader *reader, size_t offset, const char *bytes, size_t size) {
    return gw_reader_buffered(reader) >= offset + size &&
           memcmp(gw_reader_bytes(reader) + offset, bytes, size) == 0;
}

static gw_image_decoder *find_decoder(const gw_reader *reader) {
    if (gw_reader_starts_with(reader, "\x89PNG"))
        return gw_decode_png;
    if (gw_reader_starts_with(reader, "\xff\xd8\xff"))
        return gw_decode_jpeg;
    if (gw_reader_starts_with(reader, "GIF8"))
        return gw_decode_gif;
    /* Text may start with BM too, but lacks the high bytes of the header's size. */
    if (gw_reader_starts_with(reader, "BM") && holds_at(reader, 16, "\0\0", 2))
        return gw_decode_bmp;
    return gw_netpbm_kind(reader) ? gw_decode_pnm : NULL;
}

bool gw_is_image(const gw_reader *reader) {
    return find_decoder(reader) != NULL;
}

#define RASTER(name) name " image; convert it with ImageMagick: convert FILE plan.png"
#define CAD(name) name " drawing; plot it to PDF or PNG from a CAD program, such as LibreCAD"
#define SIGNATURE(offset, bytes, description)                                                                \
    { offset, bytes, sizeof(bytes) - 1, description }

static const char *describe_other_picture(const gw_reader *reader) {
    static const struct {
        size_t offset;
        const char *bytes;
        size_t size;
        const char *description;
    } others[] = {
        SIGNATURE(0, "II*\0", RASTER("a TIFF")),
        SIGNATURE(0, "MM\0*", RASTER("a TIFF")),
        SIGNATURE(0, "II+\0", RASTER("a TIFF")),
        SIGNATURE(0, "MM\0+", RASTER("a TIFF")),
        SIGNATURE(8, "WEBP", RASTER("a WebP")),
        SIGNATURE(4, "ftyp", RASTER("a HEIC or AVIF")),
        SIGNATURE(4, "jP  ", RASTER("a JPEG 2000")),
        SIGNATURE(4, "JXL ", RASTER("a JPEG XL")),
        SIGNATURE(0, "\xff\x0a", RASTER("a JPEG XL")),
        SIGNATURE(0, "8BPS", RASTER("a Photoshop")),
        SIGNATURE(0, "gimp xcf", RASTER("a GIMP")),
        SIGNATURE(0, "P7\n", RASTER("a PAM")),
        SIGNATURE(0, "%!PS", "PostScript; convert it with ps2pdf, and then with pdftoppm -r 150 -png"),
        SIGNATURE(0, "AC10", CAD("a DWG")),
        SIGNATURE(0, "AutoCAD Binary DXF", CAD("a DXF")),
        SIGNATURE(0, "ISO-10303-21", "an IFC or STEP model; export a floor of it as PDF or PNG"),
        SIGNATURE(0, "version https://git-lfs", "a Git LFS pointer; fetch the file with: git lfs pull"),
    };
    for (size_t i = 0; i < GW_COUNT(others); i++)
        if (holds_at(reader, others[i].offset, others[i].bytes, others[i].size))
            return others[i].description;
    const size_t size = GW_MIN(gw_reader_buffered(reader), SEARCH_SIZE);
    if (memmem(gw_reader_bytes(reader), size, "<svg", 4))
        return "an SVG drawing; make an image of it with: rsvg-convert -b white plan.svg >plan.png";
    return memmem(gw_reader_bytes(reader), size, "\nSECTION", 8) ? CAD("a DXF") : NULL;
}

bool gw_not_an_image(const gw_reader *reader, const char *wanted, gw_error *error) {
    const char *const found = describe_other_picture(reader);
    return found ? GW_FAIL_AT(error, reader->name, 0, "expected %s, but this is %s", wanted, found)
                 : gw_wrong_kind(reader, wanted, error);
}

bool gw_image_scan(gw_reader *reader, const gw_image_sink *sink, gw_error *error) {
    if (!gw_reader_peek(reader, PEEK_SIZE, error))
        return false;
    gw_image_decoder *const decode = find_decoder(reader);
    if (!decode)
        return gw_reader_peek(reader, SEARCH_SIZE, error) &&
               gw_not_an_image(reader, "a PNG, JPEG, BMP, GIF or PNM image", error);
    return decode(reader, sink, error) || gw_error_locate(error, reader->name, 0);
}

bool gw_begin_image(const gw_image_sink *sink, gw_image_form form, gw_error *error) {
    if (GW_MIN(form.width, form.height) < 1 || GW_MAX(form.width, form.height) > GW_IMAGE_SIDE_LIMIT)
        return GW_FAIL(error, "the image is %d x %d pixels; resize it so that each side is from 1 to %d",
                       form.width, form.height, GW_IMAGE_SIDE_LIMIT);
    return sink->begin(sink->context, &form, error);
}

bool gw_send_row(const gw_image_sink *sink, int y, int width, const uint8_t *pixels, gw_error *error) {
    return sink->take(sink->context, (gw_image_line){.y = y, .dx = 1, .count = width}, pixels, error);
}
