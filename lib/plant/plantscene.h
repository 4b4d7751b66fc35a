/* Beds of plants as a 3D scene: a group for each bed, side by side along x, and in it one for each plant. */
#ifndef GW_PLANT_PLANTSCENE_H
#define GW_PLANT_PLANTSCENE_H

#include "plant/organs.h"
#include "plant/plant.h"
#include "scene/scene.h"

enum { GW_SCENE_TWIG_LIMIT = 250000 };

/* Zero at first, but for `shows_points`. */
typedef struct {
    gw_scene scene;
    bool shows_points;                   /* a ball on each branch point, and no leaves */
    uint32_t meshes[GW_ORGAN_COUNT + 3]; /* each one's number plus 1, once it is used */
    gw_vec3 extent;
    int beds;
} gw_plant_scene;

void gw_plant_scene_free(gw_plant_scene *view);

/* Fails if the plants, full-grown, would have more twigs than the limit. */
bool gw_plant_scene_check(const gw_bed_list *beds, gw_error *error);

/* As on its last day. */
bool gw_plant_scene_add(gw_plant_scene *view, const gw_bed_history *history, gw_error *error);

/* At the end: a camera that takes in all the plants, a sun, a sky, and ground to the horizon. */
bool gw_plant_scene_stage(gw_plant_scene *view, gw_error *error);

#endif
