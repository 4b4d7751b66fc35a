#include "render/photo.h"

#include "scene/scenefile.h"
#include "support/text.h"

#include <stdarg.h>
#include <stdio.h>

photo *photo_of(const char *format, ...) {
    char lines[2000];
    char text[sizeof lines + 32];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(lines, sizeof lines, format, arguments);
    va_end(arguments);
    (void)snprintf(text, sizeof text, "groundwork scene 1\n%s\nend\n", lines);
    gw_error error;
    photo *const picture = gw_allocate(1, sizeof *picture, &error);
    GW_DEFER(gw_reader_close) gw_reader reader = reader_of_text(text);
    cr_assert(gw_scene_read(&picture->scene, &reader, &error), "%s", error.cause);
    picture->settings = (gw_render_settings){PHOTO_WIDTH, PHOTO_HEIGHT, .threads = 1, .keeps_depth = true};
    picture->shot =
        (gw_shot){.width = PHOTO_WIDTH, .height = PHOTO_HEIGHT, .focal = PHOTO_FOCAL, .view.fov = 90};
    photo_aim(picture, (gw_vec3){0, 0, 0}, (gw_vec3){1, 0, 0});
    return picture;
}

void photo_free(photo **picture) {
    gw_scene_free(&(*picture)->scene);
    free(*picture);
}

void photo_aim(photo *picture, gw_vec3 eye, gw_vec3 target) {
    picture->shot.view.eye = eye;
    picture->shot.view.axes = gw_mat3_of(gw_quat_facing(gw_vec3_sub(target, eye)), (gw_vec3){1, 1, 1});
}

void photo_take(photo *picture) {
    GW_DEFER(gw_renderer_free) gw_renderer *renderer = NULL;
    gw_error error;
    cr_assert(gw_renderer_new(&renderer, &picture->scene, picture->settings, &error) &&
                  gw_render(renderer, 0, picture->shot.view, (uint8_t *)picture->pixels, &error),
              "%s", error.cause);
    if (picture->settings.keeps_depth)
        memcpy(picture->depth, gw_renderer_depth(renderer), sizeof picture->depth);
}

gw_vec3 photo_light(const photo *picture, int x, int y) {
    const uint8_t *const pixel = picture->pixels[y][x];
    return gw_linear_tint((gw_tint){pixel[0] / 255.0, pixel[1] / 255.0, pixel[2] / 255.0});
}

int photos_differ(const photo *a, const photo *b, int levels) {
    int count = 0;
    for (int i = 0; i < PHOTO_PIXELS; i++) {
        const uint8_t *const one = a->pixels[i / PHOTO_WIDTH][i % PHOTO_WIDTH];
        const uint8_t *const other = b->pixels[i / PHOTO_WIDTH][i % PHOTO_WIDTH];
        count += abs(one[0] - other[0]) > levels || abs(one[1] - other[1]) > levels ||
                 abs(one[2] - other[2]) > levels;
    }
    return count;
}

gw_mesh *photo_add(photo *picture, const char *mesh, uint32_t material, gw_placement placement) {
    gw_scene *const scene = &picture->scene;
    gw_scene_node node = gw_default_node(GW_INSTANCE);
    gw_error error;
    node.mesh = 0;
    while (node.mesh < scene->meshes.count && strcmp(scene->meshes.items[node.mesh].name, mesh) != 0)
        node.mesh++;
    node.material = material;
    node.placement = placement;
    cr_assert(node.mesh < scene->meshes.count || gw_scene_add_mesh(scene, mesh, NULL, &error));
    cr_assert(gw_scene_add_node(scene, NULL, node, NULL, &error));
    return &scene->meshes.items[node.mesh];
}

double between(gw_random *random, double low, double high) {
    return low + (high - low) * gw_random_unit(random);
}
