/* Colours against closed forms: light, shadows, textures, veils and fog. */
#include "render/photo.h"

/* 8 bits of sRGB are this close in linear light. */
#define LEVEL 0.006

#define WALL "instance - plane material m at 4 0 0 size 40 40 1 turn 0 1 0 -90\n"

/* Where a pixel's ray meets the plane z = 0. */
static gw_vec3 ground_at(const photo *picture, int x, int y) {
    const gw_vec3 ray = shot_ray(&picture->shot, x + 0.5, y + 0.5);
    return gw_vec3_add(picture->shot.view.eye, gw_vec3_scale(ray, -picture->shot.view.eye.z / ray.z));
}

/* The red less the blue of a red surface leaves out its highlight, which is white. */
static double matt_light(const photo *picture, int x, int y) {
    return photo_light(picture, x, y).x - photo_light(picture, x, y).z;
}

Test(shading, sun_sky_and_lamp_follow_their_laws) {
    PHOTO picture =
        photo_of("material m colour 1 0 0\n" WALL "sky - intensity 0.1\nsun - look 3 4 0 intensity 0.5\n"
                 "lamp - at 2 0 0 intensity 1.2");
    photo_take(picture);
    for (int x = 0; x < PHOTO_WIDTH; x += 7) {
        const gw_vec3 at = gw_vec3_scale(shot_ray(&picture->shot, x + 0.5, 50.5), 4);
        const double distance = gw_vec3_distance(at, (gw_vec3){2, 0, 0});
        cr_assert_float_eq(matt_light(picture, x, 50), 0.1 + 0.5 * 0.6 + 1.2 * 2 / pow(distance, 3), LEVEL);
    }
}

Test(shading, a_stretched_ball_has_an_ellipsoids_normals) {
    PHOTO picture = photo_of("material m colour 1 0 0\ninstance - sphere material m at 4 0 0 size 2 8 4\n"
                             "sky - intensity 0\nsun - look 1 0 0 intensity 0.8");
    photo_take(picture);
    for (int x = 40; x < 140; x += 5) {
        const gw_vec3 at = gw_vec3_scale(shot_ray(&picture->shot, x + 0.5, 60.5), picture->depth[60][x]);
        const gw_vec3 normal = gw_vec3_unit((gw_vec3){at.x - 4, at.y / 16, at.z / 4});
        cr_assert_float_eq(matt_light(picture, x, 60), -0.8 * normal.x, 2 * LEVEL);
    }
}

Test(shading, a_highlight_lies_where_the_sun_is_mirrored_and_metal_tints_it) {
    for (int metal = 0; metal <= 1; metal++) {
        PHOTO picture = photo_of("material m colour 0.5 0 0 roughness 0.3 metal %d\n" WALL
                                 "sky - intensity 0\nsun - look 2 -1 0 intensity 0.1",
                                 metal);
        photo_take(picture);
        int best = 0;
        for (int x = 0; x < PHOTO_WIDTH; x++)
            best = photo_light(picture, x, 70).x > photo_light(picture, best, 70).x ? x : best;
        cr_assert_leq(abs(best - (PHOTO_WIDTH - PHOTO_FOCAL) / 2), 2, "%d", best);
        cr_assert_eq(photo_light(picture, best, 70).z > 0.05, !metal);
    }
}

/* A square of side 2 hangs 1 above a huge ground; all is multiplied by `scale`. */
static void check_shadow(double scale, double slope) {
    PHOTO picture =
        photo_of("material m colour 1 0 0\nsky - intensity 0\nsun - look 0 %g -1 intensity 0.8\n"
                 "group all size %g %g %g\ninstance - plane parent all material m size 1e5 1e5 1\n"
                 "instance - plane parent all at 0 %g 1 size 2 2 1",
                 slope, scale, scale, scale, -slope);
    photo_aim(picture, (gw_vec3){-2 * scale, 0, 0.95 * scale}, (gw_vec3){0, 0, 0});
    picture->settings.has_shadows = true;
    photo_take(picture);
    int counts[2] = {0};
    int wrong = 0;
    for (int y = 42; y < PHOTO_HEIGHT; y++)
        for (int x = 0; x < PHOTO_WIDTH; x++) {
            const gw_vec3 at = gw_vec3_scale(ground_at(picture, x, y), 1 / scale);
            const double blur = 4.5 * picture->depth[y][x] / scale / PHOTO_FOCAL;
            const bool is_lit = fabs(at.x) > 1 + blur || fabs(at.y) > 1 + blur * hypot(1, slope);
            if (!is_lit && (fabs(at.x) > 1 - blur || fabs(at.y) > 1 - blur * hypot(1, slope)))
                continue;
            counts[is_lit]++;
            wrong += fabs(matt_light(picture, x, y) - is_lit * 0.8 / hypot(1, slope)) > 2 * LEVEL;
        }
    cr_assert(counts[0] > 300 && counts[1] > 5000, "%d %d", counts[0], counts[1]);
    cr_assert_eq(wrong, 0, "%d wrong at scale %g and slope %g", wrong, scale, slope);
}

Test(shading, shadows_fall_where_geometry_says_at_any_scale) {
    check_shadow(0.01, 0.5);
    check_shadow(1, 0);
    check_shadow(1, 3);
    check_shadow(100, 1);
}

Test(shading, convex_things_do_not_shade_themselves) {
    static const char *const SOLIDS[] = {"sphere", "box", "cylinder"};
    for (int i = 0; i < 6; i++) {
        static const char LINES[] = "instance - %s at 1.3 0 0 turn 1 2 3 %d\nsun - look 0.3 1 -0.5";
        PHOTO with = photo_of(LINES, SOLIDS[i % 3], 25 * i);
        PHOTO without = photo_of(LINES, SOLIDS[i % 3], 25 * i);
        with->settings.has_shadows = true;
        photo_take(with);
        photo_take(without);
        cr_assert_leq(photos_differ(with, without, 6), 10, "%d in trial %d", photos_differ(with, without, 6),
                      i);
    }
}

Test(shading, textures_follow_perspective_and_blend_far_away) {
    PHOTO picture = photo_of("sky - intensity 1\nmaterial m colour 1 1 1 texture checker repeat 5000 5000\n"
                             "instance - plane material m size 1e4 1e4 1");
    /* Squares of 1 m, black and white. */
    gw_texture *const texture = picture->scene.textures.items;
    for (int y = 0; y < texture->height; y++)
        for (int x = 0; x < texture->width; x++)
            memset(texture->pixels + 4 * (size_t)(y * texture->width + x),
                   (2 * x < texture->width) == (2 * y < texture->height) ? 255 : 0, 3);
    photo_aim(picture, (gw_vec3){0.3, 0.2, 1}, (gw_vec3){5, 2, 1});
    photo_take(picture);
    int checked = 0;
    int wrong = 0;
    for (int x = 0; x < PHOTO_WIDTH; x++) {
        wrong += fabs(photo_light(picture, x, 71).x - 0.5) > 0.02;
        for (int y = 100; y < PHOTO_HEIGHT; y++) {
            const gw_vec3 at = ground_at(picture, x, y);
            if (fabs(at.x - round(at.x)) < 0.15 || fabs(at.y - round(at.y)) < 0.15)
                continue;
            wrong += fabs(photo_light(picture, x, y).x - fabs(fmod(floor(at.x) + floor(at.y), 2))) > 0.02;
            checked++;
        }
    }
    cr_assert_gt(checked, 3000);
    cr_assert_eq(wrong, 0, "%d", wrong);
}

Test(shading, a_cut_out_has_holes_and_so_has_its_shadow) {
    PHOTO picture = photo_of(
        "material m colour 1 0 0\nmaterial leaf texture leaf\nsky - intensity 0\nsun - look 0 2 -1\n"
        "instance - plane material m size 99 99 1\ninstance - plane material leaf at 0 -2 1 size 2 2 1");
    photo_aim(picture, (gw_vec3){0, 0, 4}, (gw_vec3){0, 0, 0});
    picture->settings.has_shadows = true;
    photo_take(picture);
    const gw_vec3 leaf = gw_shot_project(&picture->shot, (gw_vec3){0, -2, 1});
    cr_assert_float_eq(picture->depth[(int)leaf.y][(int)leaf.x], 3, 1e-4);
    cr_assert_float_eq(picture->depth[(int)leaf.y + 20][(int)leaf.x + 20], 4, 1e-4);
    cr_assert_eq(matt_light(picture, 90, 70), 0);
    cr_assert_float_eq(matt_light(picture, 105, 85), 1 / sqrt(5), LEVEL);
}

Test(shading, veils_that_cross_blend_in_each_pixels_own_order) {
    for (int smooth = 0; smooth <= 1; smooth++) {
        PHOTO picture =
            photo_of(DARKROOM "material red colour 0 0 0 glow 1 0 0 opacity 0.5 sides 2\n"
                              "material green colour 0 0 0 glow 0 1 0 opacity 0.75 sides 2\nmaterial blue "
                              "colour 0 0 0 glow 0 0 1\n"
                              "group a at 4 0 0 turn 0 0 1 20\ngroup b at 4 0 0 turn 0 0 1 -20\n"
                              "instance - plane material red parent a size 4 4 1 turn 0 1 0 90\n"
                              "instance - plane material green parent b size 4 4 1 turn 0 1 0 90\n"
                              "instance - box material blue at 6 0 0 size 1 9 9\ninstance - box material "
                              "mist at 9 0 0 size 1 9 9");
        picture->settings.has_antialiasing = smooth;
        photo_take(picture);
        cr_assert_lt(gw_vec3_distance(photo_light(picture, 80, 70), (gw_vec3){0.5, 0.375, 0.125}), LEVEL);
        cr_assert_lt(gw_vec3_distance(photo_light(picture, 100, 70), (gw_vec3){0.125, 0.75, 0.125}), LEVEL);
    }
}

Test(shading, fog_halves_what_is_left_and_hides_the_horizon) {
    PHOTO picture =
        photo_of("sky - intensity 1\nmaterial m colour 0 0 0\ninstance - plane material m size 1e3 1e3 1\n"
                 "fog colour 1 1 1 start 2 distance 3");
    photo_aim(picture, (gw_vec3){0, 0, 1}, (gw_vec3){1, 0, 1});
    photo_take(picture);
    for (int y = 70; y < PHOTO_HEIGHT; y++) {
        const double distance = gw_vec3_distance(ground_at(picture, 60, y), picture->shot.view.eye);
        cr_assert_float_eq(photo_light(picture, 60, y).x, 1 - exp2(-fmax(distance - 2, 0) / 3), LEVEL);
    }
    cr_assert_eq(picture->pixels[69][60][0], 255);
}

Test(shading, the_sun_is_drawn_where_it_is_and_colours_the_dawn) {
    PHOTO picture = photo_of("sun - look -7 -2 -1 colour 1 0.6 0.3");
    photo_take(picture);
    cr_assert_eq(picture->pixels[59][69][2], 255);
    cr_assert_gt(matt_light(picture, 170, 68), 0.2);
    cr_assert_lt(matt_light(picture, 170, 0), -0.1);
}
