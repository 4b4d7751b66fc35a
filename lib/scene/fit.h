/* One still camera that takes in a scene's subject for the whole animation. The subject is all that is
   drawn, but for wide, flat ground. */
#ifndef GW_SCENE_FIT_H
#define GW_SCENE_FIT_H

#include "scene/scene.h"

/* The way from the subject to the eye, in degrees: anticlockwise from +x, and above the level. */
typedef struct {
    double azimuth, elevation;
} gw_viewpoint;

typedef struct {
    const gw_viewpoint *from; /* NULL to look down on the subject's longer side */
    double aspect;            /* the picture's width over its height */
    double fill;              /* the part of the picture's width or height that the subject takes */
    bool prefers_movers;      /* the subject is only what has a track, if anything has */
} gw_fitting;

bool gw_fit_camera(const gw_scene *scene, gw_fitting fitting, gw_scene_node *camera, gw_error *error);

/* Adds such a camera, a sun and a sky. */
bool gw_scene_add_daylight_view(gw_scene *scene, gw_fitting fitting, gw_error *error);

#endif
