/* Chains in random rooms, against a plain test of whether a point is inside a solid. */
#include "wielding.h"

enum { ROOMS = 12 };

static double between(gw_random *random, double low, double high) {
    return low + (high - low) * gw_random_unit(random);
}

/* Thin walls, thin pillars, balls and a leaning plane, round a wielder who has room to step. */
static void furnish(gw_writer *room, gw_random *random) {
    gw_put_format(room,
                  "plane floor\nplane roof at 0 0 %g normal 0 0 -1\nplane slope at 3.5 0 0 normal -1 0 1\n",
                  between(random, 2.6, 5));
    for (int i = 0; i < 6; i++) {
        const double bearing = between(random, 0, 2 * GW_PI);
        const double range = between(random, 1.7, 3.5);
        gw_put_format(room, "%s o%d at %f %f %f ", (const char *[]){"box", "cylinder", "sphere"}[i % 3], i,
                      range * cos(bearing), range * sin(bearing), between(random, 0, 2.5));
        gw_put(room, (const char *[]){"size 0.02 1.2 1.2 pitch 20 yaw 30\n", "radius 0.02 length 9\n",
                                      "radius 0.4\n"}[i % 3]);
    }
    gw_put(room,
           "box ogre size 1 1 2 at -3 -3 1 boss\nmove ogre to -1.6 0 1 by 0.6\nmove ogre to -2 4 1 by 1.3\n"
           "clip wild smooth\n");
    for (int i = 0; i < 4; i++)
        gw_put_format(
            room,
            "key %g\npose root shift %f 0 0 yaw %f\npose hand shift 0.4 0 %f\nswing c yaw %f pitch %f\n",
            0.2 * i, between(random, -0.1, 0.1), between(random, -90, 90), between(random, -0.4, 0.4),
            between(random, -300, 300), between(random, -30, 40));
    gw_put(room, "play wild for 0.8\nplay wild mirror ceiling\n");
}

static const gw_chain_take *wield_in_room(show *test, uint64_t seed, const char *words) {
    GW_DEFER(gw_writer_free) gw_writer room = {0};
    furnish(&room, &(gw_random){seed});
    return wield(test, POST("regrow 30 blend 0.1 %s") "%s", words, gw_writer_text(&room));
}

static gw_vec3 centre_at(const gw_obstacle *obstacle, double time) {
    gw_vec3 at = obstacle->body.at;
    for (size_t i = 1; i < obstacle->path.count; i++) {
        const gw_boss_key *const key = &obstacle->path.items[i];
        if (time > key[-1].time)
            at = gw_vec3_lerp(key[-1].at, key->at,
                              fmin((time - key[-1].time) / (key->time - key[-1].time), 1));
    }
    return at;
}

/* Narrows a part of a line, from 0 to 1, to where a coordinate is within bounds. */
static void clip(double span[2], double from, double to, double low, double high) {
    if (from == to) {
        span[1] = from > low && from < high ? span[1] : -1;
        return;
    }
    span[0] = fmax(span[0], fmin((low - from) / (to - from), (high - from) / (to - from)));
    span[1] = fmin(span[1], fmax((low - from) / (to - from), (high - from) / (to - from)));
}

static bool enters(const gw_obstacle *obstacle, double time, gw_vec3 from, gw_vec3 to) {
    const gw_vec3 half = obstacle->body.half;
    const gw_vec3 centre = centre_at(obstacle, time);
    gw_vec3 a = gw_into_body(&obstacle->body, gw_vec3_sub(from, centre));
    gw_vec3 b = gw_into_body(&obstacle->body, gw_vec3_sub(to, centre));
    if (obstacle->solid == GW_SOLID_PLANE)
        return a.z < 0 || b.z < 0;
    double span[] = {0, 1};
    clip(span, a.z, b.z, -half.z, half.z);
    clip(span, a.x, b.x, -half.x, half.x);
    clip(span, a.y, b.y, -half.y, half.y);
    if (span[0] > span[1] || obstacle->solid == GW_SOLID_BOX)
        return span[0] <= span[1];
    if (obstacle->solid == GW_SOLID_CYLINDER)
        a.z = b.z = 0;
    return gw_vec3_length(gw_vec3_lerp(a, b, gw_segment_nearest(a, b, (gw_vec3){0}))) < half.x;
}

static void assert_clear(const gw_chain_take *take, double time, gw_vec3 from, gw_vec3 to) {
    for (size_t i = 0; i < take->obstacles->all.count; i++)
        if (enters(&take->obstacles->all.items[i], time, from, to))
            cr_assert_fail("%g %g %g is in %s at %g s", to.x, to.y, to.z, take->obstacles->all.items[i].name,
                           time);
}

Test(rooms, no_bone_is_behind_a_wall) {
    size_t blows = 0;
    for (uint64_t seed = 0; seed < ROOMS; seed++) {
        SHOW test = {0};
        const gw_chain_take *const take = wield_in_room(&test, seed, "");
        blows += take->blows.count;
        for (size_t k = 0; k < take->steps.count; k++) {
            const gw_vec3 *const points = gw_chain_points(take, k);
            const double time = take->steps.items[k].time;
            cr_assert_gt(take->steps.items[k].scale, 0.05);
            for (int i = 1; i <= take->chain->bones; i++) {
                const gw_vec3 level = {points->x, points->y, points[i].z};
                assert_clear(take, time, points[i - 1], points[i]);
                assert_clear(take, time, points[0], level);
                assert_clear(take, time, level, points[i]);
            }
        }
    }
    cr_assert_gt(blows, 3 * (size_t)ROOMS);
}

/* Every edge of every link and sheet that shows then. Returns how many sheets do. */
static size_t assert_scene_clear(const gw_chain_take *take, const gw_scene *scene, double time,
                                 gw_affine *maps) {
    gw_error error;
    size_t sheets = 0;
    cr_assert(gw_scene_pose(scene, time, maps, &error));
    for (size_t node = 0; node < scene->nodes.count; node++) {
        const gw_mesh *const mesh = &scene->meshes.items[scene->nodes.items[node].mesh];
        if (gw_mat3_determinant(maps[node].linear) == 0)
            continue;
        sheets += !mesh->is_smooth;
        for (size_t i = 0; i < mesh->corners.count; i += mesh->is_smooth ? 37 : 1) {
            const gw_vec3 from = mesh->vertices.items[mesh->corners.items[i]].at;
            const gw_vec3 to = mesh->vertices.items[mesh->corners.items[i - i % 3 + (i + 1) % 3]].at;
            assert_clear(take, time, gw_affine_apply(maps[node], from), gw_affine_apply(maps[node], to));
        }
    }
    return sheets;
}

Test(rooms, links_and_trail_are_clear_as_drawn_even_between_frames) {
    size_t sheets = 0;
    for (uint64_t seed = 0; seed < ROOMS; seed++) {
        SHOW test = {0};
        GW_DEFER(gw_scene_free) gw_scene scene = {0};
        GW_SCOPED gw_affine *maps = NULL;
        const gw_chain_take *const take = wield_in_room(&test, seed, "");
        cr_assert(gw_film_chain(&scene, take, 1, &test.error) &&
                  GW_NEW(maps, scene.nodes.count, &test.error));
        for (int i = 0; i < 30; i++)
            sheets += assert_scene_clear(take, &scene, 0.0467 * i, maps);
    }
    cr_assert_gt(sheets, 100 * (size_t)ROOMS);
}

/* A pillar may slip between a patch's edges; so its axis is tested against the patch, seen from above. */
Test(rooms, a_fast_trail_does_not_skip_a_thin_pillar) {
    SHOW test = {0};
    const gw_vec3 pillar = {3.1, 0.3, 0};
    const gw_chain_take *const take =
        wield(&test, POST("regrow 1000 blend 0.01") "cylinder pole radius 0.005 length 9 at 3.1 0.3 0\nplay "
                                                    "turn speed 15\n");
    assert_events(&test, "play turn, blow pole, ");
    for (size_t k = 1; k < take->steps.count; k++)
        for (int bone = 1; bone <= 20; bone++) {
            const gw_trail_patch patch = gw_trail_at(take, k, bone);
            int lefts = 0;
            for (int i = 0; i < 4; i++)
                lefts += gw_vec3_cross(gw_vec3_sub(patch.corners[i], pillar),
                                       gw_vec3_sub(patch.corners[(i + 1) % 4], pillar))
                             .z > 0;
            cr_assert_lt(lefts, 4);
        }
}

Test(rooms, a_boss_that_darts_in_between_two_steps_is_not_missed) {
    SHOW test = {0};
    const gw_chain_take *const take =
        wield(&test, POST("") "sphere ogre radius 0.5 at 5 0 1.5 boss\nmove ogre to 5 0 1.5 by 1.001\n"
                              "move ogre to 3.5 0 1.5 by 1.004\nmove ogre to 5 0 1.5 by 1.007\n");
    const size_t step = step_at(take, 1);
    assert_clear(take, 1.004, take->steps.items[step].hand, gw_chain_points(take, step)[20]);
    cr_assert_leq(gw_trail_at(take, step - 3, 20).end, 1.001);
}

Test(rooms, the_cache_changes_nothing) {
    for (uint64_t seed = 0; seed < ROOMS; seed++) {
        SHOW with = {0};
        SHOW without = {0};
        const gw_chain_take *const cached = wield_in_room(&with, seed, "");
        const gw_chain_take *const plain = wield_in_room(&without, seed, "uncached");
        cr_assert(plain->cache_hits == 0 && cached->cache_hits > cached->queries / 2);
        for (size_t k = 0; k < cached->steps.count; k++)
            cr_assert_eq(cached->steps.items[k].scale, plain->steps.items[k].scale);
    }
}

/* Against the rays of rigid bodies, which are solved in closed form. */
Test(rooms, a_ray_stops_at_the_surface) {
    SHOW test = {0};
    (void)wield(&test, POST("") "box b size 1 2 3 at 1 0 0 yaw 30 pitch 20\nsphere s radius 1 at -2 0 0\n");
    gw_body bodies[] = {test.motion.obstacles.all.items[0].body, test.motion.obstacles.all.items[1].body};
    bodies[0].shape = GW_BOX_SHAPE;
    gw_random random = {1};
    for (int i = 0; i < 500; i++) {
        const gw_vec3 way =
            gw_vec3_unit((gw_vec3){between(&random, -0.5, 0.5), between(&random, -0.2, 0.2), -1});
        const gw_ray ray = {{0, 0, 6}, way, 20};
        double nearest = ray.length;
        for (size_t k = 0; k < GW_COUNT(bodies); k++) {
            const double distance = gw_meet_ray(&bodies[k], ray, &(gw_vec3){0});
            nearest = distance >= 0 ? fmin(nearest, distance) : nearest;
        }
        assert_near(gw_cast_at_obstacles(&test.motion.obstacles, ray).scale, nearest, 0.005);
    }
}
