/* Pictures of a scene, the same on every machine. docs/reference/rendering-methods.md says how. */
#ifndef GW_RENDER_RENDER_H
#define GW_RENDER_RENDER_H

#include "scene/scene.h"

enum { GW_RENDER_SIDE_LIMIT = 16384 }; /* pixels */

/* What the effects see in the depth buffer: every opaque thing; only nodes with the roles player, target and
   world; or nothing. The rest counts as far away for them, and still hides and is hidden as it should. */
#define GW_PREPASS_NAMES "full|selective|off"
typedef enum { GW_PREPASS_FULL, GW_PREPASS_SELECTIVE, GW_PREPASS_OFF } gw_prepass;

typedef struct {
    int width, height; /* 1 to GW_RENDER_SIDE_LIMIT */
    int threads;
    bool has_antialiasing, has_shadows;
    gw_prepass prepass;
    bool keeps_depth; /* for gw_renderer_depth, even if no effect needs it */
    uint64_t seed;    /* of the effects */
} gw_render_settings;

/* 1280 by 720 on one thread, at full quality. */
gw_render_settings gw_default_render_settings(void);

typedef struct {
    gw_vec3 eye;
    gw_mat3 axes; /* its front, left and up: of length 1, square to each other and right-handed */
    double fov;   /* degrees from bottom to top, between 0 and 180 */
} gw_vantage;

typedef struct gw_renderer gw_renderer;

/* For any number of frames. The scene must outlive it, unchanged. */
bool gw_renderer_new(gw_renderer **renderer, const gw_scene *scene, gw_render_settings settings,
                     gw_error *error);
void gw_renderer_free(gw_renderer **renderer);

/* Fills `pixels` with rows from the top, of 3 bytes of sRGB for each pixel. */
bool gw_render(gw_renderer *renderer, double time, gw_vantage view, uint8_t *pixels, gw_error *error);

/* The last frame's pre-pass, as in gw_shot; NULL if it was not kept. */
const float *gw_renderer_depth(const gw_renderer *renderer);

#endif
