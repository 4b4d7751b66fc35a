/* A shot for the effects' tests, with no rasteriser: colours and depths are painted in by hand. The eye
   is 1.5 m above the origin, and looks along +x. */
#ifndef GW_TESTS_BACKDROP_H
#define GW_TESTS_BACKDROP_H

#include "render/rainfall.h"

#include <criterion/criterion.h>

enum { BACKDROP_WIDTH = 203, BACKDROP_HEIGHT = 121, BACKDROP_PIXELS = BACKDROP_WIDTH * BACKDROP_HEIGHT };

typedef struct {
    gw_scene scene;
    gw_affine maps[16];
    gw_effects *effects;
    gw_shot shot;
    float planes[4][BACKDROP_PIXELS + 16];
} backdrop;

/* Of those lines of a scene: all sky, and 0.25 grey. */
void backdrop_open(backdrop *stage, const char *lines, uint64_t seed);
void backdrop_free(backdrop *stage);

/* The columns from `left` up to `right`. */
void paint_columns(backdrop *stage, int left, int right, float grey, float depth);

/* The depth of the points p with normal . p = offset, wherever they are nearest. */
void paint_plane(backdrop *stage, gw_vec3 normal, double offset);

void backdrop_apply(backdrop *stage, double time);

static inline float grey_at(const backdrop *stage, int x, int y) {
    return stage->shot.colour[1][y * BACKDROP_WIDTH + x];
}

/* The pixels that differ visibly from 0.25 grey. */
int count_changed(const backdrop *stage);

#endif
