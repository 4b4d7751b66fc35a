#include "scene/assets.h"

#include "base/options.h"
#include "base/path.h"
#include "image/scan.h"

#include <string.h>

typedef struct {
    gw_texture texture;
    gw_channels channels;
} loader;

static bool begin_image(void *context, const gw_image_form *form, gw_error *error) {
    loader *const load = context;
    if (form->width > GW_TEXTURE_SIDE_LIMIT || form->height > GW_TEXTURE_SIDE_LIMIT)
        return GW_FAIL(error, "a texture is at most %d pixels a side; reduce it", GW_TEXTURE_SIDE_LIMIT);
    load->texture.width = form->width;
    load->texture.height = form->height;
    load->channels = form->channels;
    return GW_NEW(load->texture.pixels, 4 * (size_t)form->width * (size_t)form->height, error);
}

static bool take_line(void *context, gw_image_line line, const uint8_t *pixels, gw_error *error) {
    (void)error;
    loader *const load = context;
    gw_texture *const texture = &load->texture;
    const size_t colour_step = load->channels >= GW_RGB;
    for (ptrdiff_t i = 0; i < line.count; i++, pixels += load->channels) {
        uint8_t *const to =
            texture->pixels + 4 * ((line.y + i * line.dy) * texture->width + line.x + i * line.dx);
        for (size_t colour = 0; colour < 3; colour++)
            to[colour] = pixels[colour * colour_step];
        to[3] = load->channels % 2 ? 255 : pixels[load->channels - 1];
        texture->has_alpha |= to[3] < 255;
    }
    return true;
}

static bool add_image(gw_scene *scene, const char *path, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    loader load = {0};
    const bool ok = gw_reader_open(&reader, path, error) &&
                    gw_image_scan(&reader, &(gw_image_sink){begin_image, take_line, &load}, error) &&
                    (load.texture.name = gw_copy_text(path, error)) != NULL &&
                    GW_PUSH(scene->textures, error, load.texture);
    if (!ok)
        gw_texture_free(&load.texture);
    return ok || gw_error_locate(error, path, 0);
}

bool gw_scene_load_texture(gw_scene *scene, const char *from, const char *name, uint32_t *number,
                           gw_error *error) {
    const bool is_pattern = gw_find_choice(GW_PATTERN_NAMES, name) >= 0;
    GW_SCOPED char *path = gw_path_beside(is_pattern ? "" : from, name, error);
    if (!path)
        return false;
    uint32_t found = 0;
    while (found < scene->textures.count && strcmp(scene->textures.items[found].name, path) != 0)
        found++;
    if (found == scene->textures.count &&
        !(is_pattern ? gw_scene_add_texture(scene, name, NULL, error) : add_image(scene, path, error)))
        return false;
    *number = found;
    return true;
}

bool gw_scene_map_textures(gw_scene *scene, gw_error *error) {
    for (size_t i = 0; i < scene->nodes.count; i++) {
        const gw_scene_node *const node = &scene->nodes.items[i];
        if (node->material != GW_UNSET && scene->materials.items[node->material].texture != GW_UNSET &&
            !scene->meshes.items[node->mesh].has_uv &&
            !gw_mesh_unwrap(&scene->meshes.items[node->mesh], error))
            return false;
    }
    return true;
}
