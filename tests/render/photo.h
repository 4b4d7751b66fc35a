/* Pictures of scenes that tests write. The eye looks along +x, and sees 90 degrees from bottom to top. */
#ifndef GW_TESTS_PHOTO_H
#define GW_TESTS_PHOTO_H

#include "base/random.h"
#include "render/shot.h"

#include <criterion/criterion.h>

/* Two panes each way. */
enum {
    PHOTO_WIDTH = 180,
    PHOTO_HEIGHT = 140,
    PHOTO_FOCAL = PHOTO_HEIGHT / 2,
    PHOTO_PIXELS = PHOTO_WIDTH * PHOTO_HEIGHT
};

/* Black behind everything, and materials that show their own colours with no light. */
#define DARKROOM                                                                                             \
    "sky - intensity 0\nmaterial black colour 0 0 0\ninstance - box material black at 1e5 0 0 size 1 1e7 "   \
    "1e7\n"                                                                                                  \
    "material white colour 0 0 0 glow 1 1 1\nmaterial mist colour 0 0 0 glow 1 1 1 opacity 0.5 sides 2\n"

typedef struct {
    gw_scene scene;
    gw_render_settings settings; /* at first one thread, no anti-aliasing and no shadows */
    gw_shot shot;                /* its view, at first from the origin */
    uint8_t pixels[PHOTO_HEIGHT][PHOTO_WIDTH][3];
    float depth[PHOTO_HEIGHT][PHOTO_WIDTH];
} photo;

/* Reads the lines of a scene. */
photo *photo_of(const char *format, ...) GW_PRINTF(1, 2);
void photo_free(photo **picture);
#define PHOTO GW_DEFER(photo_free) photo *

void photo_take(photo *picture);

/* Looks from one place at another. */
void photo_aim(photo *picture, gw_vec3 eye, gw_vec3 target);

/* In linear light. */
gw_vec3 photo_light(const photo *picture, int x, int y);

/* The pixels in which some channel differs by more than `levels`. */
int photos_differ(const photo *a, const photo *b, int levels);

/* Adds an instance of a mesh, which is found or made by its name. */
gw_mesh *photo_add(photo *picture, const char *mesh, uint32_t material, gw_placement placement);

double between(gw_random *random, double low, double high);

/* From the eye to what is seen there at a depth of 1, in the world's axes. */
static inline gw_vec3 shot_ray(const gw_shot *shot, double column, double row) {
    return gw_mat3_apply(shot->view.axes, (gw_vec3){1, (shot->width / 2.0 - column) / shot->focal,
                                                    (shot->height / 2.0 - row) / shot->focal});
}

#endif
