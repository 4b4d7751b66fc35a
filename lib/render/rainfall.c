#include "render/rainfall.h"

#include "base/extent.h"
#include "rigid/forces.h"

#define USUAL_CELL 0.27                 /* metres */
#define SPACING (2 * GW_RAIN_REACH + 3) /* between the drops of a cell */

#define MARGIN 0.5 /* metres: a drop this near to landing is told where it will */

enum { SETTLING_STEPS = 360, BOXED_CORNERS = 3 * 12, FEW = 8 };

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

/* Most drops cannot be seen, falling or splashing, and nothing need be tested against them. */
static void dismiss_unseen(gw_rainfall *fall, const gw_shot *shot) {
    const gw_vec3 back = gw_vec3_scale(fall->velocity, -GW_SPRAY_STEPS * GW_RAIN_STEP / 2);
    const double radius = gw_vec3_length(back) + GW_SPLASH_REACH;
    const gw_vec3 side = gw_vec3_unit((gw_vec3){shot->width / 2.0, -shot->focal, 0});
    const gw_vec3 top = gw_vec3_unit((gw_vec3){shot->height / 2.0, 0, -shot->focal});
    const gw_mat3 to_view = gw_mat3_transpose(shot->view.axes);
    for (gw_raindrop *drop = fall->drops; drop < fall->drops + (ptrdiff_t)fall->side * fall->side; drop++) {
        const gw_vec3 seen = gw_mat3_apply(to_view, gw_vec3_sub(gw_vec3_add(drop->at, back), shot->view.eye));
        if (GW_MIN(side.x * seen.x + side.y * fabs(seen.y), top.x * seen.x + top.z * fabs(seen.z)) < -radius)
            drop->clarity = 0;
        if (drop->clarity == 0)
            drop->landing = INFINITY;
    }
}

static double twice_area(gw_vec3 a, gw_vec3 b, double x, double y) {
    return (a.x - x) * (b.y - y) - (a.y - y) * (b.x - x);
}

/* The corners are in cells. */
static void land_drop(gw_raindrop *drop, gw_vec3 a, gw_vec3 b, gw_vec3 c) {
    const gw_vec3 shares = {twice_area(b, c, drop->x, drop->y), twice_area(c, a, drop->x, drop->y),
                            twice_area(a, b, drop->x, drop->y)};
    const double area = shares.x + shares.y + shares.z;
    if (GW_MIN(GW_MIN(shares.x * area, shares.y * area), shares.z * area) < 0 || area == 0)
        return;
    const double height = gw_vec3_dot(shares, (gw_vec3){a.z, b.z, c.z}) / area;
    if (height > drop->landing) {
        drop->landing = height;
        drop->normal = gw_vec3_scale(gw_vec3_cross(gw_vec3_sub(b, a), gw_vec3_sub(c, a)), area);
    }
}

static void land_on_triangle(gw_rainfall *fall, gw_vec3 a, gw_vec3 b, gw_vec3 c) {
    const int first = gw_floor_within(GW_MIN(GW_MIN(a.x, b.x), c.x), 0, fall->side);
    const int end = gw_floor_within(GW_MAX(GW_MAX(a.x, b.x), c.x) + 1, 0, fall->side);
    const int end_row = gw_floor_within(GW_MAX(GW_MAX(a.y, b.y), c.y) + 1, 0, fall->side);
    for (int y = gw_floor_within(GW_MIN(GW_MIN(a.y, b.y), c.y), 0, fall->side); y < end_row; y++)
        for (int x = first; x < end; x++)
            land_drop(&fall->drops[y * fall->side + x], a, b, c);
}

bool gw_box_mesh(gw_mesh_boxes *boxes, const gw_mesh *mesh, gw_error *error) {
    for (size_t first = 0; first < mesh->corners.count; first += BOXED_CORNERS) {
        gw_vec3 low = mesh->vertices.items[mesh->corners.items[first]].at;
        gw_vec3 high = low;
        for (size_t i = first; i < GW_MIN(first + BOXED_CORNERS, mesh->corners.count); i++)
            gw_widen(&low, &high, mesh->vertices.items[mesh->corners.items[i]].at);
        if (!GW_PUSH(*boxes, error,
                     (gw_rain_box){gw_vec3_lerp(low, high, 0.5), gw_vec3_scale(gw_vec3_sub(high, low), 0.5)}))
            return false;
    }
    return true;
}

/* The drops that have come down to a box, in cells, with nothing higher in their way: FEW at most. */
static int catch_drops(gw_rainfall *fall, gw_rain_box box, gw_raindrop *caught[FEW]) {
    int count = 0;
    const double top = box.centre.z + box.half.z;
    const int first = gw_floor_within(box.centre.x - box.half.x, 0, fall->side);
    const int end = gw_floor_within(box.centre.x + box.half.x + 1, 0, fall->side);
    const int end_row = gw_floor_within(box.centre.y + box.half.y + 1, 0, fall->side);
    for (int y = gw_floor_within(box.centre.y - box.half.y, 0, fall->side); y < end_row; y++)
        for (int x = first; x < end; x++) {
            gw_raindrop *const drop = &fall->drops[y * fall->side + x];
            const double aside =
                GW_MAX(fabs(drop->x - box.centre.x) - box.half.x, fabs(drop->y - box.centre.y) - box.half.y);
            const double above = GW_MAX(drop->landing, drop->at.z - MARGIN) - top;
            caught[count] = drop;
            count += GW_MAX(aside, above) <= 0;
            if (count == FEW)
                return count;
        }
    return count;
}

static gw_vec3 magnitudes(gw_vec3 v) {
    return (gw_vec3){fabs(v.x), fabs(v.y), fabs(v.z)};
}

/* `map` takes the mesh to cells. */
static void land_on_mesh(gw_rainfall *fall, const gw_mesh *mesh, const gw_mesh_boxes *boxes, gw_affine map) {
    const gw_mat3 spread = {magnitudes(map.linear.x), magnitudes(map.linear.y), magnitudes(map.linear.z)};
    const gw_vertex *const vertices = mesh->vertices.items;
    const uint32_t *const corners = mesh->corners.items;
    /* From the higher end, since a drop that has landed is not tested against what lies below. */
    const bool is_rising = boxes->count && gw_affine_apply(map, boxes->items[0].centre).z <
                                               gw_affine_apply(map, boxes->items[boxes->count - 1].centre).z;
    for (size_t taken = 0; taken < boxes->count; taken++) {
        const size_t i = is_rising ? boxes->count - 1 - taken : taken;
        const gw_rain_box box = boxes->items[i];
        gw_raindrop *caught[FEW];
        const int count = catch_drops(
            fall, (gw_rain_box){gw_affine_apply(map, box.centre), gw_mat3_apply(spread, box.half)}, caught);
        for (size_t k = i * BOXED_CORNERS; count && k < GW_MIN((i + 1) * BOXED_CORNERS, mesh->corners.count);
             k += 3) {
            const gw_vec3 a = gw_affine_apply(map, vertices[corners[k]].at);
            const gw_vec3 b = gw_affine_apply(map, vertices[corners[k + 1]].at);
            const gw_vec3 c = gw_affine_apply(map, vertices[corners[k + 2]].at);
            if (count == FEW)
                land_on_triangle(fall, a, b, c);
            else
                for (int drop = 0; drop < count; drop++)
                    land_drop(caught[drop], a, b, c);
        }
    }
}

GW_FOR_EACH_CPU static void land_on_scene(gw_rainfall *fall, const gw_effects *effects, const gw_shot *shot) {
    const gw_scene *const scene = shot->scene;
    const gw_mat3 to_world = gw_mat3_transpose(fall->to_cells.linear); /* for normals */
    const gw_vec3 per_metre = {gw_vec3_length(to_world.x), gw_vec3_length(to_world.y), 1};
    for (uint32_t i = 0; i < scene->nodes.count; i++) {
        const gw_scene_node *const node = &scene->nodes.items[i];
        if (node->kind != GW_INSTANCE ||
            (node->material != GW_UNSET && gw_is_only_light(scene->materials.items[node->material])))
            continue;
        const gw_effect_ball ball = gw_ball_of_instance(effects, shot, i);
        gw_raindrop *caught[FEW];
        if (catch_drops(fall,
                        (gw_rain_box){gw_affine_apply(fall->to_cells, ball.centre),
                                      gw_vec3_scale(per_metre, ball.radius)},
                        caught))
            land_on_mesh(fall, &scene->meshes.items[node->mesh], &effects->boxes[node->mesh],
                         gw_affine_mul(fall->to_cells, shot->maps[i]));
    }
    for (int i = 0; i < fall->side * fall->side; i++)
        if (isfinite(fall->drops[i].landing))
            fall->drops[i].normal = gw_vec3_unit(gw_mat3_apply(to_world, fall->drops[i].normal));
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
    dismiss_unseen(fall, shot);
    land_on_scene(fall, effects, shot);
    return true;
}

void gw_rainfall_free(gw_rainfall *fall) {
    free(fall->drops);
    *fall = (gw_rainfall){0};
}
