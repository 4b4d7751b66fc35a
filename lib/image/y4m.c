#include "image/y4m.h"

#include "base/memory.h"

void gw_put_y4m_header(gw_writer *writer, int width, int height, long frames, long seconds) {
    gw_put_format(writer, "YUV4MPEG2 W%d H%d F%ld:%ld Ip A1:1 C420jpeg XCOLORRANGE=LIMITED\n", width, height,
                  frames, seconds);
}

/* The weights are in 65536ths. */
static void put_lumas(uint8_t *restrict to, const uint8_t *restrict rgb, size_t count) {
    for (size_t i = 0; i < count; i++, rgb += 3)
        to[i] = (uint8_t)((16829 * rgb[0] + 33039 * rgb[1] + 6416 * rgb[2] + (33 << 15)) >> 16);
}

static void put_chromas(uint8_t *restrict blues, uint8_t *restrict reds, const uint8_t *upper,
                        const uint8_t *lower, size_t width) {
    for (size_t x = 0; x < width; x += 2) {
        const size_t a = 3 * x;
        const size_t b = x + 1 < width ? a + 3 : a;
        const int red = upper[a] + upper[b] + lower[a] + lower[b];
        const int green = upper[a + 1] + upper[b + 1] + lower[a + 1] + lower[b + 1];
        const int blue = upper[a + 2] + upper[b + 2] + lower[a + 2] + lower[b + 2];
        blues[x / 2] = (uint8_t)((28784 * blue - 9714 * red - 19070 * green + (257 << 17)) >> 18);
        reds[x / 2] = (uint8_t)((28784 * red - 24103 * green - 4681 * blue + (257 << 17)) >> 18);
    }
}

void gw_put_y4m_frame(gw_writer *writer, int width, int height, const uint8_t *rgb) {
    const size_t wide = (size_t)width;
    const size_t high = (size_t)height;
    const size_t plane = ((wide + 1) / 2) * ((high + 1) / 2);
    const size_t size = wide * high + 2 * plane;
    gw_put(writer, "FRAME\n");
    char *const room = gw_writer_room(writer, size);
    if (!room)
        return;
    put_lumas((uint8_t *)room, rgb, wide * high);
    uint8_t *blues = (uint8_t *)room + wide * high;
    for (size_t y = 0; y < high; y += 2, blues += (wide + 1) / 2)
        put_chromas(blues, blues + plane, rgb + 3 * wide * y, rgb + 3 * wide * GW_MIN(y + 1, high - 1), wide);
    gw_writer_advance(writer, room + size);
}
