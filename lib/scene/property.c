#include "scene/property.h"

enum { ALL = 0xff, LIGHTS = 1 << GW_SUN | 1 << GW_LAMP | 1 << GW_SKY };

const gw_property GW_MATERIAL_PROPERTIES[] = {
    {"colour", offsetof(gw_material, colour), 3, 0, 1, ALL},
    {"glow", offsetof(gw_material, glow), 3, 0, 1, ALL},
    {"opacity", offsetof(gw_material, opacity), 1, 0, 1, ALL},
    {"roughness", offsetof(gw_material, roughness), 1, 0, 1, ALL},
    {"metal", offsetof(gw_material, metal), 1, 0, 1, ALL},
    {"sides", offsetof(gw_material, sides), 1, 1, 2, ALL},
    {"repeat", offsetof(gw_material, repeat), 2, -1e6, 1e6, ALL},
    {"noise", offsetof(gw_material, noise.amplitude), 1, 0, 1000, ALL},
    {"frequency", offsetof(gw_material, noise.frequency), 1, 0, 1000, ALL},
    {"speed", offsetof(gw_material, noise.speed), 1, 0, 1000, ALL},
    {0},
};

const gw_property GW_NODE_PROPERTIES[] = {
    {"colour", offsetof(gw_scene_node, colour), 3, 0, 1, LIGHTS},
    {"intensity", offsetof(gw_scene_node, intensity), 1, 0, GW_SCENE_NUMBER_LIMIT, LIGHTS},
    {"fov", offsetof(gw_scene_node, fov), 1, 1, 179, 1 << GW_CAMERA},
    {0},
};

const gw_property GW_STAGING_PROPERTIES[] = {
    {"colour", offsetof(gw_staging, fog.colour), 3, 0, 1, 1 << GW_EFFECT_FOG},
    {"start", offsetof(gw_staging, fog.start), 1, 0, GW_SCENE_NUMBER_LIMIT, 1 << GW_EFFECT_FOG},
    {"distance", offsetof(gw_staging, fog.distance), 1, 0.001, GW_SCENE_NUMBER_LIMIT, 1 << GW_EFFECT_FOG},
    {"strength", offsetof(gw_staging, shafts.strength), 1, 0, 10, 1 << GW_EFFECT_SHAFTS},
    {"length", offsetof(gw_staging, shafts.length), 1, 0, 1, 1 << GW_EFFECT_SHAFTS},
    {"distance", offsetof(gw_staging, focus.distance), 1, 0, GW_SCENE_NUMBER_LIMIT, 1 << GW_EFFECT_FOCUS},
    {"blur", offsetof(gw_staging, focus.blur), 1, 0, 10, 1 << GW_EFFECT_FOCUS},
    {"radius", offsetof(gw_staging, occlusion.radius), 1, 0.001, 1000, 1 << GW_EFFECT_OCCLUSION},
    {"strength", offsetof(gw_staging, occlusion.strength), 1, 0, 10, 1 << GW_EFFECT_OCCLUSION},
    {"near", offsetof(gw_staging, fade.near), 1, 0, GW_SCENE_NUMBER_LIMIT, 1 << GW_EFFECT_FADE},
    {"radius", offsetof(gw_staging, fade.radius), 1, 0, GW_SCENE_NUMBER_LIMIT, 1 << GW_EFFECT_FADE},
    {"opacity", offsetof(gw_staging, fade.opacity), 1, 0, 1, 1 << GW_EFFECT_FADE},
    {"drops", offsetof(gw_staging, rain.drops), 1, 0, 10, 1 << GW_EFFECT_RAIN},
    {"splashes", offsetof(gw_staging, rain.splashes), 1, 0, 10, 1 << GW_EFFECT_RAIN},
    {"streaks", offsetof(gw_staging, rain.streaks), 1, 0, 10, 1 << GW_EFFECT_RAIN},
    {"wind", offsetof(gw_staging, rain.wind), 3, -100, 100, 1 << GW_EFFECT_RAIN},
    {"roll", offsetof(gw_staging, ship.roll), 1, 0, 60, 1 << GW_EFFECT_SHIP},
    {"period", offsetof(gw_staging, ship.period), 1, 0.1, GW_SCENE_NUMBER_LIMIT, 1 << GW_EFFECT_SHIP},
    {0},
};
