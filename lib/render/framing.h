/* Where a picture is taken from: a camera of the scene, or a place from which all that matters is in view. */
#ifndef GW_RENDER_FRAMING_H
#define GW_RENDER_FRAMING_H

#include "render/render.h"
#include "scene/fit.h"

/* The camera of that name; for NULL the first, or GW_UNSET if the scene has none. */
bool gw_find_camera(const gw_scene *scene, const char *name, uint32_t *camera, gw_error *error);

/* A camera's stretch does not count, and neither does a mirror above it. */
bool gw_camera_vantage(const gw_scene *scene, uint32_t camera, double time, gw_vantage *view,
                       gw_error *error);

/* The view of gw_fit_camera, with a small margin. */
bool gw_frame_scene(const gw_scene *scene, const gw_viewpoint *from, double aspect, gw_vantage *view,
                    gw_error *error);

#endif
