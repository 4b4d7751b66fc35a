/* The air, the lens and the weather that a scene is seen through. Each is a line of the scene's file. */
#ifndef GW_SCENE_STAGING_H
#define GW_SCENE_STAGING_H

#include "scene/mesh.h"

#define GW_SCENE_EFFECT_NAMES "fog|shafts|focus|occlusion|fade|rain|ship"
typedef enum {
    GW_EFFECT_FOG,
    GW_EFFECT_SHAFTS,
    GW_EFFECT_FOCUS,
    GW_EFFECT_OCCLUSION,
    GW_EFFECT_FADE,
    GW_EFFECT_RAIN,
    GW_EFFECT_SHIP,
    GW_EFFECT_COUNT
} gw_scene_effect;

/* Zero has everything off. An effect's numbers count only while it is on; their defaults are in brackets.
   The subject is the first node marked player, else target, else whatever is at the middle of the view. */
typedef struct {
    bool is_on[GW_EFFECT_COUNT];
    struct {
        gw_tint colour;  /* [0.78 0.82 0.86] */
        double start;    /* metres of clear air [0] */
        double distance; /* each further stretch this long hides half of what is left [60] */
    } fog;
    struct {
        double strength; /* 0 to 10 [1] */
        double length;   /* the part of the way to the sun that is blurred, 0 to 1 [0.9] */
    } shafts;
    struct {
        double distance; /* metres along the view; 0 for that of `node` [0] */
        uint32_t node;   /* GW_UNSET for the subject [GW_UNSET] */
        double blur;     /* the radius of the blur at infinity, in hundredths of the picture's height [0.6] */
    } focus;
    struct {
        double radius;   /* metres [0.5] */
        double strength; /* 0 to 10 [1] */
    } occlusion;
    struct {
        double near;    /* foliage fades within this many metres of the camera [2] */
        double radius;  /* and within this many of the line of sight to the subject [1] */
        double opacity; /* what is left of it, 0 to 1 [0.25] */
    } fade;
    struct {
        double drops, splashes, streaks; /* on the lens, on the ground, in the air: 0 to 10 times usual [1] */
        gw_vec3 wind;                    /* metres a second [0 0 0] */
    } rain;
    struct {
        double roll;   /* degrees to each side [6] */
        double period; /* seconds [8] */
    } ship;
} gw_staging;

/* Switches an effect on with its defaults, unless it is on already. */
void gw_stage_effect(gw_staging *staging, gw_scene_effect effect);

/* Fog that leaves clear a subject of that radius, seen whole, and hides the edge of the ground. */
void gw_stage_haze(gw_staging *staging, double radius);

#endif
