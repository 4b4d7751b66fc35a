/* Where a picture is taken from: a camera of the scene, or a place from which all that matters is in view. */
#ifndef GW_RENDER_FRAMING_H
#define GW_RENDER_FRAMING_H

#include "render/render.h"

/* The camera of that name; for NULL the first, or GW_UNSET if the scene has none. */
bool gw_find_camera(const gw_scene *scene, const char *name, uint32_t *camera, gw_error *error);

/* A camera's stretch does not count, and neither does a mirror above it. */
bool gw_camera_vantage(const gw_scene *scene, uint32_t camera, double time, gw_vantage *view,
                       gw_error *error);

/* The way from the subject to the eye, in degrees: anticlockwise from +x, and above the level. */
typedef struct {
    double azimuth, elevation;
} gw_viewpoint;

/* One view for the whole animation, which fills the picture with everything but wide, flat ground. `aspect`
   is width over height. With no `from`, it looks down on the subject's longer side. */
bool gw_frame_scene(const gw_scene *scene, const gw_viewpoint *from, double aspect, gw_vantage *view,
                    gw_error *error);

#endif
