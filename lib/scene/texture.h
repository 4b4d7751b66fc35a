/* The pictures on materials: patterns that every scene knows by name, and image files. */
#ifndef GW_SCENE_TEXTURE_H
#define GW_SCENE_TEXTURE_H

#include "base/memory.h"

#include <stdint.h>

enum { GW_TEXTURE_SIDE_LIMIT = 16384 };

/* All are grey, for a material's colour to tint, and all tile. A leaf is clear round its outline. */
#define GW_PATTERN_NAMES "checker|grid|bricks|planks|speckle|leaf"
typedef enum {
    GW_PATTERN_CHECKER,
    GW_PATTERN_GRID,
    GW_PATTERN_BRICKS,
    GW_PATTERN_PLANKS,
    GW_PATTERN_SPECKLE,
    GW_PATTERN_LEAF
} gw_texture_pattern;

typedef struct {
    char *name;        /* of a pattern, or a file as the scene gave it */
    int width, height; /* any, not only powers of two */
    uint8_t *pixels;   /* sRGB red, green, blue, and alpha that is not premultiplied; rows from the top */
    bool has_alpha;    /* some pixel is not opaque */
} gw_texture;

void gw_texture_free(gw_texture *texture);

bool gw_texture_make_pattern(gw_texture *texture, gw_texture_pattern pattern, gw_error *error);

#endif
