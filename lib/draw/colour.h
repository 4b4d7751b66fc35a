/* The colours that all figures share. */
#ifndef GW_DRAW_COLOUR_H
#define GW_DRAW_COLOUR_H

#include <stddef.h>
#include <stdint.h>

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t gw_colour;

#define GW_PAPER 0xffffffffU
#define GW_INK 0xff23272eU
#define GW_MUTED_INK 0xff5b6470U
#define GW_ALARM 0xffc81e1eU
#define GW_LEAF_COLOUR 0xff2e8b47U
#define GW_GRAIN_COLOUR 0xffd08700U
#define GW_WATER_COLOUR 0xff2166acU

/* The same colour with an opacity from 0 to 1. */
static inline gw_colour gw_colour_fade(gw_colour colour, double opacity) {
    return (colour & 0xffffffU) | (uint32_t)(opacity * 255 + 0.5) << 24;
}

/* From a (share 0) to b (share 256), in every channel. */
static inline gw_colour gw_colour_mix(gw_colour a, gw_colour b, uint32_t share) {
    const uint32_t alternate = 0xff00ffU;
    const uint32_t half = 0x800080U;
    const uint32_t even = (a & alternate) * (256 - share) + (b & alternate) * share + half;
    const uint32_t odd = (a >> 8 & alternate) * (256 - share) + (b >> 8 & alternate) * share + half;
    return (even >> 8 & alternate) | (odd & ~alternate);
}

/* Colours for things to be told apart; they repeat after six. */
gw_colour gw_series_colour(size_t number);

/* Colours for an amount from 0 to 1. They grow steadily darker, so they also read in grey. */
gw_colour gw_ramp_colour(double amount);

#endif
