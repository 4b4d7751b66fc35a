/* What a scene's effect statements add to a frame: the rasteriser calls these in the order below, and each
   does nothing unless the scene asks for it. A frame depends on its time and the seed, never on earlier
   frames. docs/reference/effects.md describes them. */
#ifndef GW_RENDER_EFFECTS_H
#define GW_RENDER_EFFECTS_H

#include "render/shot.h"

typedef struct gw_effects gw_effects;

/* For any number of shots of that scene and size. */
bool gw_effects_new(gw_effects **effects, const gw_scene *scene, int width, int height, uint64_t seed,
                    gw_error *error);
void gw_effects_free(gw_effects **effects);

/* Once the shot's view, sky axes and sun are set, and before anything is drawn: rolls all three. */
void gw_rock_ship(gw_shot *shot);

/* From 0 to 1, by which to multiply the opacity of an instance's material. It keeps its whole shadow. */
double gw_foliage_opacity(const gw_effects *effects, const gw_shot *shot, uint32_t node);

/* How far gw_writhe may move an instance's vertices, in metres: 0 for most. */
double gw_writhing_reach(const gw_scene *scene, uint32_t node);

/* Where a vertex of such an instance is now, in the mesh's frame. */
gw_vec3 gw_writhe(const gw_effects *effects, const gw_shot *shot, uint32_t node, const gw_vertex *vertex);

/* After shading and before the sRGB encoding: changes the shot's colours. Rain is drawn here too. */
bool gw_apply_effects(gw_effects *effects, const gw_shot *shot, gw_error *error);

#endif
