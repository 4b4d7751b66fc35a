#include "render/rainfall.h"

#include "rigid/forces.h"

#define USUAL_CELL 0.27                 /* metres */
#define SPACING (2 * GW_RAIN_REACH + 3) /* between the drops of a cell */

enum { SETTLING_STEPS = 360 };

/* A sphere of water in air, with a drag coefficient of 0.55. */
static bool add_drop(gw_world *world, double radius, gw_vec3 velocity, gw_vec3 wind, gw_error *error) {
    const double area = GW_PI * radius * radius;
    gw_body drop = gw_sphere_body(radius, 1000 * area * radius * 4 / 3);
    drop.velocity = velocity;
    drop.group = 1;
    gw_drag drag = {.bodies.count = 1, .quadratic = 0.5 * 1.2 * 0.55 * area, .wind = wind};
    return gw_add_body(world, drop, &drag.bodies.first, error) && gw_add_drag(world, drag, error);
}

bool gw_simulate_rain(gw_rain_motion *motion, gw_vec3 wind, gw_error *error) {
    static const double RADII[GW_RAINDROP_SIZES] = {0.0006, 0.001, 0.0018};
    GW_DEFER(gw_world_free) gw_world world = gw_new_world();
    world.may_sleep = false;
    for (int i = 0; i < GW_SPRAY_DROPS; i++) {
        const double turn = 2 * GW_PI * i / GW_SPRAY_DROPS;
        const gw_vec3 thrown = {0.45 * gw_cos(turn), 0.45 * gw_sin(turn),
                                0.9 + 0.14 * (i * 2 % GW_SPRAY_DROPS)};
        /* Next to a surface the wind is slack. */
        if (!add_drop(&world, 0.0005, thrown, gw_vec3_scale(wind, 0.2), error))
            return false;
    }
    for (int i = 0; i < GW_RAINDROP_SIZES; i++)
        if (!add_drop(&world, RADII[i], wind, wind, error))
            return false;
    for (int step = 0; step < SETTLING_STEPS; step++) {
        for (int i = 0; step <= GW_SPRAY_STEPS && i < GW_SPRAY_DROPS; i++)
            motion->spray[step][i] = world.bodies.items[i].at;
        if (!gw_world_step(&world, GW_RAIN_STEP, error))
            return false;
    }
    for (int i = 0; i < GW_RAINDROP_SIZES; i++)
        motion->velocities[i] = world.bodies.items[GW_SPRAY_DROPS + i].velocity;
    return true;
}

/* `corner` counts cells from the world's origin. */
static gw_raindrop drop_of_cell(const gw_rainfall *fall, uint64_t seed, double time, gw_vec3 corner, int x,
                                int y) {
    gw_random random = {gw_effect_key(gw_effect_key(seed, corner.x + x), corner.y + y)};
    const double top = fall->middle + GW_RAIN_REACH;
    const double fallen = (top - fall->velocity.z * time) / SPACING + gw_random_unit(&random);
    random.state = gw_effect_key(random.state, fallen);
    gw_raindrop drop = {.at.z = top - SPACING * (fallen - floor(fallen)), .landing = -INFINITY};
    drop.x = x + gw_random_unit(&random);
    drop.y = y + gw_random_unit(&random);
    drop.key = random.state;
    const gw_affine map = fall->to_cells;
    drop.at.x = (drop.x - map.shift.x - map.linear.z.x * drop.at.z) / map.linear.x.x;
    drop.at.y = (drop.y - map.shift.y - map.linear.z.y * drop.at.z) / map.linear.y.y;
    const double inside = GW_MIN(GW_MIN(drop.x, fall->side - drop.x), GW_MIN(drop.y, fall->side - drop.y));
    drop.clarity = gw_ease((inside - 1) * 8 / fall->side);
    return drop;
}

static double twice_area(gw_vec3 a, gw_vec3 b, double x, double y) {
    return (a.x - x) * (b.y - y) - (a.y - y) * (b.x - x);
}

/* The corners are in cells. */
static void land_on_triangle(gw_rainfall *fall, gw_vec3 a, gw_vec3 b, gw_vec3 c) {
    const gw_vec3 low = {GW_MIN(GW_MIN(a.x, b.x), c.x), GW_MIN(GW_MIN(a.y, b.y), c.y), 0};
    const gw_vec3 high = {GW_MAX(GW_MAX(a.x, b.x), c.x), GW_MAX(GW_MAX(a.y, b.y), c.y), 0};
    const int first = gw_floor_within(low.x, 0, fall->side);
    const int end = gw_floor_within(high.x + 1, 0, fall->side);
    const int end_row = gw_floor_within(high.y + 1, 0, fall->side);
    for (int y = gw_floor_within(low.y, 0, fall->side); y < end_row; y++)
        for (int x = first; x < end; x++) {
            gw_raindrop *const drop = &fall->drops[y * fall->side + x];
            const gw_vec3 shares = {twice_area(b, c, drop->x, drop->y), twice_area(c, a, drop->x, drop->y),
                                    twice_area(a, b, drop->x, drop->y)};
            const double area = shares.x + shares.y + shares.z;
            if (area == 0 || GW_MIN(GW_MIN(shares.x * area, shares.y * area), shares.z * area) < 0)
                continue;
            const double height = gw_vec3_dot(shares, (gw_vec3){a.z, b.z, c.z}) / area;
            if (height > drop->landing) {
                drop->landing = height;
                drop->normal = gw_vec3_scale(gw_vec3_cross(gw_vec3_sub(b, a), gw_vec3_sub(c, a)), area);
            }
        }
}

/* Whether any drop's line passes through the square round a ball. A small thing is mostly missed by all. */
static bool may_catch(const gw_rainfall *fall, gw_effect_ball ball) {
    const gw_vec3 centre = gw_affine_apply(fall->to_cells, ball.centre);
    const gw_mat3 rows = gw_mat3_transpose(fall->to_cells.linear);
    const double wide = ball.radius * gw_vec3_length(rows.x);
    const double deep = ball.radius * gw_vec3_length(rows.y);
    const int end = gw_floor_within(centre.x + wide + 1, 0, fall->side);
    const int end_row = gw_floor_within(centre.y + deep + 1, 0, fall->side);
    for (int y = gw_floor_within(centre.y - deep, 0, fall->side); y < end_row; y++)
        for (int x = gw_floor_within(centre.x - wide, 0, fall->side); x < end; x++) {
            const gw_raindrop *const drop = &fall->drops[y * fall->side + x];
            if (fabs(drop->x - centre.x) <= wide && fabs(drop->y - centre.y) <= deep &&
                drop->landing < centre.z + ball.radius && drop->at.z < centre.z + ball.radius)
                return true;
        }
    return false;
}

static bool land_on_scene(gw_rainfall *fall, const gw_effects *effects, const gw_shot *shot,
                          gw_error *error) {
    const gw_scene *const scene = shot->scene;
    GW_SCOPED GW_LIST(gw_vec3) points = {0};
    for (uint32_t i = 0; i < scene->nodes.count; i++) {
        const gw_scene_node *const node = &scene->nodes.items[i];
        if (node->kind != GW_INSTANCE ||
            (node->material != GW_UNSET && gw_is_only_light(scene->materials.items[node->material])) ||
            !may_catch(fall, gw_ball_of_instance(effects, shot, i)))
            continue;
        const gw_mesh *const mesh = &scene->meshes.items[node->mesh];
        if (!GW_RESERVE(points, mesh->vertices.count + 1, error))
            return false;
        const gw_affine map = gw_affine_mul(fall->to_cells, shot->maps[i]);
        for (size_t k = 0; k < mesh->vertices.count; k++)
            points.items[k] = gw_affine_apply(map, mesh->vertices.items[k].at);
        for (size_t k = 0; k < mesh->corners.count; k += 3) {
            const uint32_t *const corners = mesh->corners.items + k;
            land_on_triangle(fall, points.items[corners[0]], points.items[corners[1]],
                             points.items[corners[2]]);
        }
    }
    const gw_mat3 to_world = gw_mat3_transpose(fall->to_cells.linear);
    for (int i = 0; i < fall->side * fall->side; i++)
        if (fall->drops[i].landing > -INFINITY)
            fall->drops[i].normal = gw_vec3_unit(gw_mat3_apply(to_world, fall->drops[i].normal));
    return true;
}

bool gw_find_rainfall(gw_rainfall *fall, const gw_effects *effects, const gw_shot *shot, int size,
                      gw_error *error) {
    const gw_staging *const staging = &shot->scene->staging;
    const gw_vec3 velocity = effects->rain.velocities[size];
    const double thickness = fmax(staging->rain.streaks, staging->rain.splashes);
    *fall = (gw_rainfall){.thickness = thickness, .velocity = velocity};
    if (thickness == 0 || velocity.z > -0.1) /* An updraught holds these drops aloft. */
        return true;
    const double per_metre = sqrt(thickness) / USUAL_CELL;
    fall->side = (int)(2 * GW_RAIN_REACH * per_metre) + 1;
    fall->to_cells.linear =
        (gw_mat3){{per_metre, 0, 0},
                  {0, per_metre, 0},
                  {-per_metre * velocity.x / velocity.z, -per_metre * velocity.y / velocity.z, 1}};
    const gw_vec3 middle = gw_mat3_apply(
        fall->to_cells.linear, gw_vec3_along(shot->view.eye, shot->view.axes.x, 0.65 * GW_RAIN_REACH));
    const gw_vec3 corner = {round(middle.x - fall->side / 2.0), round(middle.y - fall->side / 2.0), 0};
    fall->middle = middle.z;
    fall->to_cells.shift = gw_vec3_scale(corner, -1);
    if (!GW_NEW(fall->drops, (size_t)fall->side * (size_t)fall->side, error))
        return false;
    const uint64_t seed = gw_effect_key(effects->seed, size);
    for (int y = 0; y < fall->side; y++)
        for (int x = 0; x < fall->side; x++)
            fall->drops[y * fall->side + x] = drop_of_cell(fall, seed, shot->time, corner, x, y);
    return land_on_scene(fall, effects, shot, error);
}

void gw_rainfall_free(gw_rainfall *fall) {
    free(fall->drops);
    *fall = (gw_rainfall){0};
}
