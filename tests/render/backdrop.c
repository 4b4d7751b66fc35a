#include "backdrop.h"
#include "render/photo.h"

#include "scene/scenefile.h"
#include "support/text.h"

void backdrop_free(backdrop *stage) {
    gw_effects_free(&stage->effects);
    gw_scene_free(&stage->scene);
}

void backdrop_open(backdrop *stage, const char *lines, uint64_t seed) {
    GW_DEFER(gw_writer_free) gw_writer whole = {0};
    gw_put_format(&whole, "groundwork scene 1\n%s\nend\n", lines);
    GW_DEFER(gw_reader_close) gw_reader reader = reader_of_text(gw_writer_text(&whole));
    gw_error error;
    backdrop_free(stage);
    cr_assert(gw_scene_read(&stage->scene, &reader, &error), "%s", error.cause);
    cr_assert(stage->scene.nodes.count <= GW_COUNT(stage->maps));
    cr_assert(gw_scene_pose(&stage->scene, 0, stage->maps, &error));
    cr_assert(gw_effects_new(&stage->effects, &stage->scene, BACKDROP_WIDTH, BACKDROP_HEIGHT, seed, &error));
    const gw_mat3 unturned = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    stage->shot = (gw_shot){.scene = &stage->scene,
                            .maps = stage->maps,
                            .width = BACKDROP_WIDTH,
                            .height = BACKDROP_HEIGHT,
                            .threads = 1,
                            .view = {{0, 0, 1.5}, unturned, 53.13},
                            .focal = BACKDROP_HEIGHT,
                            .sky_axes = unturned,
                            .to_sun = {1, 0, 0},
                            .sun_colour = {1, 1, 1},
                            .sky_colour = {0.5, 0.5, 0.5},
                            .colour = {stage->planes[0], stage->planes[1], stage->planes[2]},
                            .depth = stage->planes[3]};
    paint_columns(stage, 0, BACKDROP_WIDTH, 0.25F, GW_FAR_DEPTH);
}

void paint_columns(backdrop *stage, int left, int right, float grey, float depth) {
    for (int plane = 0; plane < 4; plane++)
        for (int y = 0; y < BACKDROP_HEIGHT; y++)
            for (int x = left; x < right; x++)
                stage->planes[plane][y * BACKDROP_WIDTH + x] = plane < 3 ? grey : depth;
}

void paint_plane(backdrop *stage, gw_vec3 normal, double offset) {
    const gw_shot *const shot = &stage->shot;
    for (int y = 0; y < BACKDROP_HEIGHT; y++)
        for (int x = 0; x < BACKDROP_WIDTH; x++) {
            const double depth = (offset - gw_vec3_dot(normal, shot->view.eye)) /
                                 gw_vec3_dot(normal, shot_ray(shot, x + 0.5, y + 0.5));
            float *const nearest = &shot->depth[y * BACKDROP_WIDTH + x];
            if (depth > 0 && depth < *nearest)
                *nearest = (float)depth;
        }
}

void backdrop_apply(backdrop *stage, double time) {
    gw_error error;
    stage->shot.time = time;
    cr_assert(gw_apply_effects(stage->effects, &stage->shot, &error));
}

int count_changed(const backdrop *stage) {
    int count = 0;
    for (int i = 0; i < BACKDROP_PIXELS; i++)
        count += !(fabsf(stage->shot.colour[1][i] - 0.25F) < 0.001F);
    return count;
}
