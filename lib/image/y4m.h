/* Writing YUV4MPEG2, the raw video that ffmpeg and video encoders read from a pipe. */
#ifndef GW_IMAGE_Y4M_H
#define GW_IMAGE_Y4M_H

#include "base/writer.h"

#include <stdint.h>

/* `frames` frames take `seconds` seconds. */
void gw_put_y4m_header(gw_writer *writer, int width, int height, long frames, long seconds);

/* From bytes of red, green and blue. The format cannot name its colours, so they are what its readers
   assume: BT.601 at limited range. Each 2 by 2 pixels share a hue. */
void gw_put_y4m_frame(gw_writer *writer, int width, int height, const uint8_t *rgb);

#endif
