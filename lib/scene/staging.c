#include "scene/staging.h"

#include "base/names.h"

#include <string.h>

void gw_stage_effect(gw_staging *staging, gw_scene_effect effect) {
    static const gw_staging USUAL = {
        .fog = {.colour = {0.78, 0.82, 0.86}, .distance = 60},
        .shafts = {.strength = 1, .length = 0.9},
        .focus = {.node = GW_UNSET, .blur = 0.6},
        .occlusion = {.radius = 0.5, .strength = 1},
        .fade = {.near = 2, .radius = 1, .opacity = 0.25},
        .rain = {.drops = 1, .splashes = 1, .streaks = 1},
        .ship = {.roll = 6, .period = 8},
    };
    static const size_t STARTS[GW_EFFECT_COUNT + 1] = {
        offsetof(gw_staging, fog),   offsetof(gw_staging, shafts),
        offsetof(gw_staging, focus), offsetof(gw_staging, occlusion),
        offsetof(gw_staging, fade),  offsetof(gw_staging, rain),
        offsetof(gw_staging, ship),  sizeof(gw_staging)};
    const size_t start = STARTS[effect];
    if (!staging->is_on[effect])
        memcpy((char *)staging + start, (const char *)&USUAL + start, STARTS[effect + 1] - start);
    staging->is_on[effect] = true;
    if (effect == GW_EFFECT_SHIP &&
        !staging->is_on[GW_EFFECT_FOG]) { /* to hide the horizon, which rolls too */
        staging->fog = USUAL.fog;
        staging->is_on[GW_EFFECT_FOG] = true;
    }
}

void gw_stage_haze(gw_staging *staging, double radius) {
    gw_stage_effect(staging, GW_EFFECT_FOG);
    staging->fog.colour = (gw_tint){0.87, 0.9, 0.94};
    staging->fog.start = fmin(4.5 * radius, 1e9);
    staging->fog.distance = fmin(fmax(6 * radius, 0.01), 1e9);
}
