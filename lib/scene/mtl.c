#include "scene/objparts.h"

#include "base/number.h"
#include "base/options.h"

#define KEY_NAMES "Kd|Ke|d|Tr|Ns|Pr|Pm|map_Kd|newmtl"
enum { DIFFUSE, EMISSIVE, DISSOLVE, TRANSPARENCY, SHININESS, ROUGHNESS, METAL, MAP, NEW };

typedef struct {
    gw_obj *obj;
    const char *path;
    uint32_t surface;
    unsigned given; /* a bit for each key of that surface */
    bool is_linear; /* Blender's colours are; those of other programs are sRGB */
} library;

static double share(double value) {
    return fmin(fmax(value, 0), 1);
}

static double channel(const library *from, double value) {
    value = share(value);
    if (!from->is_linear)
        return value;
    return value <= 0.0031308 ? 12.92 * value : 1.055 * gw_pow(value, 1 / 2.4) - 0.055;
}

/* Options, each with a word or up to three numbers, and then a name that may hold spaces. */
static bool read_map(const library *from, char *text, gw_obj_surface *surface, gw_error *error) {
    while (*text == '-' && strpbrk(text, " \t")) {
        const bool is_scale = strcmp(gw_obj_word(&text), "-s") == 0;
        for (size_t i = 0; i < 3 && strpbrk(text, " \t"); i++) {
            double value = 1;
            const char *const end = gw_scan_number(text, &value);
            if (i && (!end || !strchr(" \t", *end)))
                break;
            gw_obj_word(&text);
            if (is_scale && i < 2)
                surface->material.repeat[i] = fmin(fmax(value, -1e6), 1e6);
        }
    }
    free(surface->texture);
    free(surface->library);
    surface->texture = gw_copy_text(text, error);
    surface->library = gw_copy_text(from->path, error);
    return surface->texture && surface->library;
}

static void set_value(const library *from, int key, const double *n, gw_material *material) {
    if (key == DIFFUSE || key == EMISSIVE)
        *(key == DIFFUSE ? &material->colour : &material->glow) =
            (gw_tint){channel(from, n[0]), channel(from, n[1]), channel(from, n[2])};
    else if (key == DISSOLVE)
        material->opacity = share(n[0]);
    /* Some programs write `Tr 1` for opaque, and none means invisible by it. */
    else if (key == TRANSPARENCY && !(from->given >> DISSOLVE & 1) && n[0] < 1)
        material->opacity = share(1 - n[0]);
    else if (key == SHININESS && !(from->given >> ROUGHNESS & 1))
        material->roughness = 1 - sqrt(share(n[0] / 1000));
    else if (key == ROUGHNESS)
        material->roughness = share(n[0]);
    else if (key == METAL)
        material->metal = share(n[0]);
}

static bool read_line(library *from, char *text, gw_error *error) {
    const int key = gw_find_choice(KEY_NAMES, gw_obj_word(&text));
    if (key == NEW) {
        from->given = 0;
        return gw_obj_find_surface(from->obj, text, &from->surface, error) &&
               (from->obj->surfaces.items[from->surface].is_defined = true);
    }
    if (key < 0 || from->surface == GW_UNSET || !*text)
        return true;
    gw_obj_surface *const surface = &from->obj->surfaces.items[from->surface];
    if (key == MAP)
        return read_map(from, text, surface, error);
    double n[4] = {0};
    size_t count = 0;
    if (!gw_obj_numbers(text, 1, 4, n, &count, error))
        return false;
    if (count < 3)
        n[1] = n[2] = n[0];
    set_value(from, key, n, &surface->material);
    from->given |= 1U << key;
    return true;
}

bool gw_obj_read_library(gw_obj *obj, gw_reader *reader, gw_error *error) {
    GW_DEFER(gw_writer_free) gw_writer joined = {0};
    if (!gw_reader_peek_line(reader, error))
        return false;
    library from = {obj, reader->name, GW_UNSET, 0,
                    gw_reader_starts_with(reader, "# Blender") ||
                        gw_reader_starts_with(reader, "\xef\xbb\xbf# Blender")};
    for (;;) {
        char *line = NULL;
        const gw_step step = gw_obj_line(reader, &joined, &line, error);
        if (step != GW_MORE)
            return step == GW_END;
        if (!read_line(&from, line, error))
            return gw_error_locate(error, reader->name, reader->line);
    }
}
