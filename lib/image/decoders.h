/* The decoder of each format, and what they share. Private to this folder. */
#ifndef GW_IMAGE_DECODERS_H
#define GW_IMAGE_DECODERS_H

#include "image/scan.h"

typedef bool gw_image_decoder(gw_reader *reader, const gw_image_sink *sink, gw_error *error);

gw_image_decoder gw_decode_bmp, gw_decode_gif, gw_decode_jpeg, gw_decode_png, gw_decode_pnm;

/* Refuses a size past the limit, or else tells the sink. */
bool gw_begin_image(const gw_image_sink *sink, gw_image_form form, gw_error *error);

bool gw_send_row(const gw_image_sink *sink, int y, int width, const uint8_t *pixels, gw_error *error);

/* Looks up `count` indices of 1, 2, 4 or 8 bits (the first in a byte's highest bits) in a palette of 256
   pixels. It serves for grey levels too. */
void gw_expand_indices(uint8_t *pixels, const uint8_t *indices, size_t count, int bits,
                       const uint8_t *palette, gw_channels channels);

#endif
