#include "plant/plantscene.h"

#include "scene/fit.h"

#include <stdio.h>

enum { CYLINDER = GW_ORGAN_COUNT, SPHERE, BOX };

/* A bed's materials, from its first. */
enum { SOIL, STEM, POLLEN, POINT, LEAF, BORNE = LEAF + GW_LOOKS, PAINTS = BORNE + GW_LOOKS };

enum { NAME_ROOM = GW_SPECIES_WORD_ROOM + 32, TRUSS = 2 };

/* Successive leaves turn by this round a stem. */
static const double GOLDEN_ANGLE = 137.5 * GW_DEGREE;

typedef struct {
    gw_plant_scene *view;
    const gw_species *species;
    uint32_t parent, first_material;
    gw_error *error;
} drawing;

void gw_plant_scene_free(gw_plant_scene *view) {
    gw_scene_free(&view->scene);
}

bool gw_plant_scene_check(const gw_bed_list *beds, gw_error *error) {
    double twigs = 0;
    for (size_t i = 0; i < beds->count; i++) {
        const gw_bed *const bed = &beds->items[i];
        twigs += bed->plants * gw_species_branches(&bed->species) * bed->species.twigs;
    }
    return twigs <= GW_SCENE_TWIG_LIMIT ||
           GW_FAIL(error, "a scene holds %d twigs, and these plants would grow %.0f; draw fewer plants",
                   GW_SCENE_TWIG_LIMIT, twigs);
}

static bool make_mesh(gw_plant_scene *view, int shape, gw_error *error) {
    static const char *const SOLIDS[] = {"cylinder", "sphere", "box"};
    const bool is_organ = shape < CYLINDER;
    uint32_t number;
    if (!gw_scene_add_mesh(&view->scene, is_organ ? gw_organ_name((gw_organ)shape) : SOLIDS[shape - CYLINDER],
                           &number, error))
        return false;
    view->meshes[shape] = number + 1;
    return !is_organ || gw_organ_make(&view->scene.meshes.items[number], (gw_organ)shape, error);
}

static bool place(const drawing *job, int shape, int paint, gw_placement placement) {
    if (!job->view->meshes[shape] && !make_mesh(job->view, shape, job->error))
        return false;
    gw_scene_node node = gw_default_node(GW_INSTANCE);
    node.parent = job->parent;
    node.mesh = job->view->meshes[shape] - 1;
    node.material = job->first_material + (uint32_t)paint;
    node.placement = placement;
    return gw_scene_add_node(&job->view->scene, NULL, node, NULL, job->error);
}

static bool add_organ(const drawing *job, int shape, int paint, gw_vec3 at, gw_quat rotation, double size) {
    return place(job, shape, paint, (gw_placement){at, rotation, {size, size, size}});
}

static bool add_stalk(const drawing *job, gw_vec3 from, gw_vec3 to, double width) {
    const gw_quat rotation = gw_quat_mul(gw_quat_facing(gw_vec3_sub(to, from)), gw_quat_aimed(0, -GW_PI / 2));
    return place(
        job, CYLINDER, STEM,
        (gw_placement){gw_vec3_lerp(from, to, 0.5), rotation, {width, width, gw_vec3_distance(from, to)}});
}

static gw_vec3 reach(gw_vec3 from, double yaw, double pitch, double length) {
    return gw_vec3_add(from, gw_quat_rotate(gw_quat_aimed(yaw, pitch), (gw_vec3){length, 0, 0}));
}

static bool add_twig(const drawing *job, const gw_shoot *shoot, int look, gw_vec3 foot, double yaw,
                     double length) {
    const gw_species *const species = job->species;
    const gw_vec3 tip = reach(foot, yaw, species->twig_angle * GW_DEGREE, length);
    const double blade = species->leaf_length * species->leaf_scale[look] * shoot->size;
    /* A leaf hangs no lower than the soil. */
    const double droop = fmin(species->droop[look] * GW_DEGREE, gw_atan2(tip.z, blade));
    return add_stalk(job, foot, tip, 0.4 * species->thickness * shoot->length) &&
           add_organ(job, species->leaf_shape, LEAF + look, tip, gw_quat_aimed(yaw, -droop), blade);
}

static bool add_borne(const drawing *job, const gw_shoot *shoot, int look, gw_vec3 foot, double yaw) {
    const gw_species *const species = job->species;
    const bool is_flower = species->bears[look] == GW_BEARS_FLOWERS;
    const bool is_berry = species->fruit_shape == GW_FRUIT_BERRY;
    const double width = (is_flower ? species->flower_width : species->fruit_width) * shoot->size;
    const double stalk = 0.9 * species->twig_length * shoot->size;
    gw_vec3 at = reach(foot, yaw, (is_flower ? 50 : 0) * GW_DEGREE, stalk);
    at.z = fmax(at.z, 1.25 * width);
    const gw_quat facing = gw_quat_aimed(yaw, (is_flower ? -50 : 20) * GW_DEGREE);
    if (!add_stalk(job, foot, at, 0.25 * species->thickness * shoot->length))
        return false;
    if (is_flower)
        return add_organ(job, is_berry ? GW_ORGAN_BLOSSOM : GW_ORGAN_STAR, BORNE + look, at, facing, width) &&
               add_organ(job, SPHERE, POLLEN, at, facing, width / 4);
    return add_organ(job, is_berry ? GW_ORGAN_BERRY : GW_ORGAN_GLOBE, BORNE + look, at, facing, width) &&
           add_organ(job, GW_ORGAN_STAR, LEAF + look, at, facing, width) &&
           (!is_berry || add_organ(job, GW_ORGAN_PIPS, POLLEN, at, facing, width));
}

static bool add_foliage(const drawing *job, const gw_shoot *shoot, int look, double yaw) {
    const gw_species *const species = job->species;
    for (int twig = 0; twig < (int)species->twigs; twig++)
        for (int i = 0; i < (int)species->shoots[look]; i++)
            if (!add_twig(job, shoot, look, gw_shoot_point(shoot, (twig + 1) / species->twigs),
                          yaw + (twig + i) * GOLDEN_ANGLE + i,
                          species->twig_length * shoot->size * (1 - 0.2 * i)))
                return false;
    for (int i = 0; species->bears[look] != GW_BEARS_NOTHING && i < TRUSS; i++)
        if (!add_borne(job, shoot, look, gw_shoot_point(shoot, 0.85), yaw + 1 + 1.3 * i))
            return false;
    return true;
}

static bool add_shoots(const drawing *job, gw_plant *plant) {
    const gw_species *const species = job->species;
    for (const gw_shoot *shoot = plant->shoots; shoot < plant->shoots + plant->count; shoot++) {
        const double yaw = gw_plant_draw(&plant->random, 0, 2 * GW_PI);
        const double parent = shoot->parent < 0 ? 0 : plant->shoots[shoot->parent].length;
        if (job->view->shows_points && parent > 0 &&
            !add_organ(job, SPHERE, POINT, shoot->foot, GW_UNTURNED, 2.5 * species->thickness * parent))
            return false;
        if (shoot->length > 0 &&
            !(add_stalk(job, shoot->foot, gw_shoot_point(shoot, 1), species->thickness * shoot->length) &&
              (job->view->shows_points ||
               add_foliage(job, shoot, gw_species_look(species, plant->day - shoot->born), yaw))))
            return false;
    }
    return true;
}

static gw_tint tint_at(const double *colours, int number) {
    const double *const parts = colours + 3 * (size_t)number;
    return (gw_tint){parts[0], parts[1], parts[2]};
}

static bool add_materials(const drawing *job, double side) {
    static const char *const NAMES[] = {"soil",   "stem",   "pollen",  "point",   "leaf-1",  "leaf-2",
                                        "leaf-3", "leaf-4", "borne-1", "borne-2", "borne-3", "borne-4"};
    const gw_tint plain[] = {
        {0.5, 0.37, 0.26}, tint_at(job->species->stem_colour, 0), {0.95, 0.78, 0.15}, {0.1, 0.35, 1}};
    if (!job->view->scene.textures.count &&
        !gw_scene_add_texture(&job->view->scene, "speckle", NULL, job->error))
        return false;
    for (int paint = 0; paint < PAINTS; paint++) {
        gw_material material = gw_default_material();
        char name[NAME_ROOM];
        material.colour = paint < LEAF    ? plain[paint]
                          : paint < BORNE ? tint_at(job->species->leaf_colours, paint - LEAF)
                                          : tint_at(job->species->borne_colours, paint - BORNE);
        material.roughness = paint < BORNE ? 0.8 : 0.35;
        material.sides = 2;
        if (paint == SOIL) {
            material.texture = 0;
            material.repeat[0] = material.repeat[1] = side;
        }
        (void)snprintf(name, sizeof name, "%s.%d", NAMES[paint], job->view->beds);
        if (!gw_scene_add_material(&job->view->scene, name, material, NULL, job->error))
            return false;
    }
    return true;
}

/* What is drawn next goes inside it. The bed's number keeps names apart. */
static bool open_group(drawing *job, const gw_bed *bed, int plant, gw_vec3 at) {
    gw_scene_node group = gw_default_node(GW_GROUP);
    char name[NAME_ROOM];
    group.parent = job->parent;
    group.placement.at = at;
    group.role = plant ? GW_ROLE_FOLIAGE : GW_ROLE_UNMARKED;
    (void)snprintf(name, sizeof name, "%s.%d.%d", bed->name, job->view->beds, plant);
    return gw_scene_add_node(&job->view->scene, name, group, &job->parent, job->error);
}

bool gw_plant_scene_add(gw_plant_scene *view, const gw_bed_history *history, gw_error *error) {
    const gw_bed *const bed = history->bed;
    const double margin = bed->species.spacing / 2;
    const double side = bed->species.spacing * gw_bed_side(bed->plants) + 2 * margin;
    const gw_placement soil = {
        {side / 2 - margin, side / 2 - margin, -0.025}, GW_UNTURNED, {side, side, 0.05}};
    drawing job = {view, &bed->species, GW_UNSET, (uint32_t)view->scene.materials.count, error};
    const double left = view->extent.x + (view->beds++ ? 0.2 : 0);
    if (!add_materials(&job, side) || !open_group(&job, bed, 0, (gw_vec3){left + margin, margin, 0}) ||
        !place(&job, BOX, SOIL, soil))
        return false;
    view->extent = (gw_vec3){left + side, fmax(view->extent.y, side), view->extent.z};
    gw_plant plant;
    for (int i = 0; i < bed->plants; i++) {
        drawing part = job;
        gw_plant_sow(&plant, bed, i);
        gw_plant_grow(&plant, history, bed->days);
        view->extent.z = fmax(view->extent.z, plant.height);
        if (!open_group(&part, bed, i + 1, (gw_vec3){plant.x, plant.y, 0}) || !add_shoots(&part, &plant))
            return false;
    }
    return true;
}

bool gw_plant_scene_stage(gw_plant_scene *view, gw_error *error) {
    const gw_viewpoint from = {view->beds > 1 ? -90 : -70, 25};
    const double reach = gw_vec3_length(view->extent);
    gw_scene_node ground = gw_default_node(GW_INSTANCE);
    gw_material grass = gw_default_material();
    grass.colour = (gw_tint){0.56, 0.58, 0.42};
    ground.placement.at = (gw_vec3){view->extent.x / 2, view->extent.y / 2, -0.04};
    ground.placement.size = (gw_vec3){40 * reach, 40 * reach, 1};
    gw_stage_haze(&view->scene.staging, reach / 2);
    return gw_scene_add_daylight_view(&view->scene, (gw_fitting){&from, 1.6, 0.9, false}, error) &&
           gw_scene_add_mesh(&view->scene, "plane", &ground.mesh, error) &&
           gw_scene_add_material(&view->scene, "ground", grass, &ground.material, error) &&
           gw_scene_add_node(&view->scene, NULL, ground, NULL, error);
}
