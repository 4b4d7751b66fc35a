/* One frame in the making: what the rasteriser and the effects share. */
#ifndef GW_RENDER_SHOT_H
#define GW_RENDER_SHOT_H

#include "render/render.h"

/* The depth of the sky, and of all that the pre-pass leaves out. */
#define GW_FAR_DEPTH 1e30F

typedef struct {
    const gw_scene *scene;
    double time;
    const gw_affine *maps; /* of each node, at that time */
    int width, height, threads;

    gw_vantage view;
    double focal;     /* pixels from the eye to the picture */
    gw_mat3 sky_axes; /* the frame of the sky's gradient, in the world: unturned, but for a ship */

    gw_vec3 to_sun;     /* the brightest sun, in the world; of length 1 */
    gw_vec3 sun_colour; /* linear, times its intensity; 0 if there is no sun */
    gw_vec3 sky_colour; /* the even light from all round, likewise */

    /* Rows from the top, `width` apart, with room for 16 more numbers after the last. */
    float *colour[3]; /* linear red, green and blue; 1 is white, and the sun is above that */
    float *depth;     /* of the pre-pass: metres along the view's front */
} gw_shot;

/* A point of the world as (column, row, depth). The first pixel's middle is (0.5, 0.5). Column and row mean
   nothing unless the depth is above 0. */
static inline gw_vec3 gw_shot_project(const gw_shot *shot, gw_vec3 point) {
    const gw_vec3 seen =
        gw_mat3_apply(gw_mat3_transpose(shot->view.axes), gw_vec3_sub(point, shot->view.eye));
    const double scale = seen.x > 0 ? shot->focal / seen.x : 0;
    return (gw_vec3){shot->width / 2.0 - seen.y * scale, shot->height / 2.0 - seen.z * scale, seen.x};
}

#endif
