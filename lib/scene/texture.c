#include "scene/texture.h"

#include "base/random.h"

#include <math.h>
#include <string.h>

enum { SIDE = 256 };

void gw_texture_free(gw_texture *texture) {
    free(texture->name);
    free(texture->pixels);
    *texture = (gw_texture){0};
}

/* From 0 to 1, for a point of the lattice. */
static double jitter(int x, int y) {
    return (double)(gw_hash((uint64_t)x << 32 | (uint32_t)y) >> 48) / 65535;
}

/* Smooth noise from 0 to 1, in cells of that many pixels, which tiles. */
static double blotch(int x, int y, int wide, int high) {
    double sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int column = x / wide + corner % 2;
        const int row = y / high + corner / 2;
        const double s = 1 - abs(x - column * wide) / (double)wide;
        const double t = 1 - abs(y - row * high) / (double)high;
        sum += s * s * (3 - 2 * s) * t * t * (3 - 2 * t) *
               jitter(column % (SIDE / wide) + wide, row % (SIDE / high));
    }
    return sum;
}

static double speckle(int x, int y) {
    return 0.3 * blotch(x, y, 32, 32) + 0.35 * blotch(x, y, 8, 8) + 0.35 * blotch(x, y, 2, 2);
}

static double bricks(int x, int y) {
    const int along = (x + y / 32 % 2 * 32) % SIDE;
    return y % 32 < 3 || along % 64 < 3 ? 0.5
                                        : 0.62 + 0.18 * jitter(along / 64, y / 32) + 0.2 * speckle(x, y);
}

static double planks(int x, int y) {
    const int along = (x + y / 32 * 96) % SIDE;
    return y % 32 < 2 || along < 2 ? 0.4 : 0.66 + 0.16 * jitter(0, y / 32) + 0.18 * blotch(along, y, 64, 2);
}

/* Pixels from a leaf's edge, inwards. Its stalk is at the bottom. */
static double leaf_depth(int x, int y) {
    const double along = (y + 0.5) / SIDE;
    return SIDE * 1.25 * along * (1 - along * along) - fabs(x + 0.5 - SIDE / 2.0);
}

static double grey_of(gw_texture_pattern pattern, int x, int y) {
    const int off_middle = abs(2 * x + 1 - SIDE) / 2;
    switch (pattern) {
    case GW_PATTERN_CHECKER:
        return (x < SIDE / 2) == (y < SIDE / 2) ? 1 : 0.6;
    case GW_PATTERN_GRID:
        return (x + 2) % SIDE < 4 || (y + 2) % SIDE < 4 ? 0.72 : 1;
    case GW_PATTERN_BRICKS:
        return bricks(x, y);
    case GW_PATTERN_PLANKS:
        return planks(x, y);
    case GW_PATTERN_SPECKLE:
        return 0.6 + 0.4 * speckle(x, y);
    default:
        return off_middle < 2 || (y + off_middle) % 36 < 2 ? 1 : 0.75 + 0.15 * speckle(x, y);
    }
}

bool gw_texture_make_pattern(gw_texture *texture, gw_texture_pattern pattern, gw_error *error) {
    if (!GW_NEW(texture->pixels, (size_t)4 * SIDE * SIDE, error))
        return false;
    texture->width = texture->height = SIDE;
    texture->has_alpha = pattern == GW_PATTERN_LEAF;
    uint8_t *pixel = texture->pixels;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++, pixel += 4) {
            memset(pixel, (int)(255 * grey_of(pattern, x, y)), 3);
            pixel[3] = (uint8_t)(texture->has_alpha ? 255 * fmin(fmax(leaf_depth(x, y), 0), 1) : 255);
        }
    return true;
}
