#include "scene/objparts.h"

#include "base/number.h"
#include "base/options.h"
#include "scene/polygon.h"

#include <strings.h>

/* Those after `mtllib` draw no face, and are passed over. */
#define KEY_NAMES                                                                                            \
    "v|f|vt|vn|s|usemtl|mtllib|o|g|l|p|vp|mg|vc|vw|usemap|maplib|lod|bevel|c_interp|d_interp|shadow_obj|"    \
    "trace_"                                                                                                 \
    "obj|cstype|deg|bmat|step|curv|curv2|surf|parm|trim|hole|scrv|sp|end|con|ctech|stech"
enum { POSITION, FACE, UV, NORMAL, SMOOTHING, USE, LIBRARY, OBJECT, GROUP };

/* The normal that the faces of one smoothing group share at a position. */
typedef struct {
    uint32_t group, normal, next; /* `next`, for the same position, counts from 1 */
} blend;

typedef struct {
    gw_obj obj;
    const char *path;
    bool is_z_up;
    uint32_t surface, smoothing;
    GW_LIST(uint32_t)
    given_normals; /* for each `vn`, its place in obj.normals; GW_UNSET if it is no direction */
    GW_LIST(uint32_t) first_blends; /* of each position, from 1 */
    GW_LIST(blend) blends;
    GW_LIST(gw_obj_corner) face;
    gw_mesh_polygon polygon;
} parser;

static void parser_free(parser *p) {
    gw_obj_free(&p->obj);
    free(p->given_normals.items);
    free(p->first_blends.items);
    free(p->blends.items);
    free(p->face.items);
    gw_polygon_free(&p->polygon);
}

bool gw_is_obj(const gw_reader *reader) {
    const char *at = gw_reader_bytes(reader) + (gw_reader_starts_with(reader, "\xef\xbb\xbf") ? 3 : 0);
    while (*(at += strspn(at, " \t\r\n")) == '#')
        at += strcspn(at, "\r\n");
    char word[8] = "";
    memcpy(word, at, GW_MIN(strcspn(at, " \t\r\n"), sizeof word - 1));
    const int key = gw_find_choice(KEY_NAMES, word);
    return key >= 0 && key <= GROUP;
}

static gw_vec3 upright(const parser *p, const double *n) {
    return p->is_z_up ? (gw_vec3){n[0], n[1], n[2]} : (gw_vec3){n[0], -n[2], n[1]};
}

/* X Y Z, then a weight, or red, green, blue and perhaps alpha. */
static bool read_position(parser *p, char *text, gw_error *error) {
    gw_obj *const obj = &p->obj;
    double n[7];
    size_t count = 0;
    if (!gw_obj_numbers(text, 3, 7, n, &count, error))
        return false;
    while (count >= 6 && obj->colours.count < obj->positions.count)
        if (!GW_PUSH(obj->colours, error, (gw_tint){INFINITY, INFINITY, INFINITY}))
            return false;
    if (count >= 6)
        obj->brightest = fmax(fmax(obj->brightest, n[3]), fmax(n[4], n[5]));
    return GW_PUSH(obj->positions, error, upright(p, n)) && GW_PUSH(p->first_blends, error, 0) &&
           (count < 6 || GW_PUSH(obj->colours, error, (gw_tint){n[3], n[4], n[5]}));
}

/* Exporters write nan or zeros at faces of no area. */
static bool read_normal(parser *p, char *text, gw_error *error) {
    double n[3] = {0};
    size_t count = 0;
    if (!strcasestr(text, "nan") && !strstr(text, ".#") && !gw_obj_numbers(text, 3, 3, n, &count, error))
        return false;
    const gw_vec3 normal = upright(p, n);
    return GW_PUSH(p->given_normals, error,
                   gw_vec3_dot(normal, normal) > 0 ? (uint32_t)p->obj.normals.count : GW_UNSET) &&
           GW_PUSH(p->obj.normals, error, normal);
}

/* From 1, or back from -1. */
static bool take_index(char **text, size_t known, const char *what, uint32_t *index, gw_error *error) {
    const char *const start = *text;
    const bool is_back = *start == '-';
    uint64_t value = 0;
    for (*text += is_back; **text >= '0' && **text <= '9' && value <= UINT32_MAX; ++*text)
        value = 10 * value + (uint64_t)(**text - '0');
    *index = (uint32_t)(is_back ? known - value : value - 1);
    return (value && value <= known && (!**text || **text == '/' || **text == ' ' || **text == '\t')) ||
           GW_FAIL(error, "there is no %s '%.*s'; they count from 1, and the file has %zu so far", what,
                   (int)GW_MIN(strcspn(start, " \t/"), 40), start, known);
}

/* Passes a slash, and tells whether an index follows it. Some exporters write 0 for none, and some
   number the normals that they have left out. */
static bool has_index(char **text, bool is_left_out) {
    if (**text != '/')
        return false;
    *text += (*text)[1] == '0' && strchr("/ \t", (*text)[2]) ? 2 : 1;
    *text += is_left_out ? strspn(*text, "-0123456789") : 0;
    return **text && **text != '/' && **text != ' ' && **text != '\t';
}

static bool take_corner(parser *p, char **text, gw_error *error) {
    gw_obj_corner corner = {0, GW_UNSET, GW_UNSET};
    if (!take_index(text, p->obj.positions.count, "vertex", &corner.position, error) ||
        (has_index(text, false) &&
         !take_index(text, p->obj.uvs.count, "texture coordinate", &corner.uv, error)) ||
        (has_index(text, !p->given_normals.count) &&
         !take_index(text, p->given_normals.count, "normal", &corner.normal, error)))
        return false;
    if (corner.normal != GW_UNSET)
        corner.normal = p->given_normals.items[corner.normal];
    while (**text == ' ' || **text == '\t')
        ++*text;
    return GW_PUSH(p->face, error, corner);
}

static bool blend_normal(parser *p, gw_obj_corner *corner, gw_vec3 area, gw_error *error) {
    uint32_t *const first = &p->first_blends.items[corner->position];
    uint32_t link = *first;
    for (int tries = 64; link && p->blends.items[link - 1].group != p->smoothing;)
        link = --tries ? p->blends.items[link - 1].next : 0;
    if (!link) {
        if (!GW_PUSH(p->blends, error, (blend){p->smoothing, (uint32_t)p->obj.normals.count, *first}) ||
            !GW_PUSH(p->obj.normals, error, (gw_vec3){0, 0, 0}))
            return false;
        link = *first = (uint32_t)p->blends.count;
    }
    corner->normal = p->blends.items[link - 1].normal;
    p->obj.normals.items[corner->normal] = gw_vec3_add(p->obj.normals.items[corner->normal], area);
    return true;
}

static bool read_face(parser *p, char *text, gw_error *error) {
    gw_mesh_polygon *const polygon = &p->polygon;
    for (p->face.count = 0; *text && *text != '#';)
        if (!take_corner(p, &text, error))
            return false;
    const size_t count = p->face.count;
    gw_obj_corner *const face = p->face.items;
    if (count < 3)
        return GW_FAIL(error, "a face needs at least 3 vertices");
    polygon->corners.count = 0;
    for (size_t i = 0; i < count && (count > 3 || p->smoothing); i++)
        if (!GW_PUSH(polygon->corners, error,
                     (gw_polygon_corner){.at = p->obj.positions.items[face[i].position]}))
            return false;
    const gw_vec3 area = gw_polygon_area(polygon);
    for (size_t i = 0; i < count && p->smoothing; i++)
        if (face[i].normal == GW_UNSET && !blend_normal(p, &face[i], area, error))
            return false;
    gw_obj_surface *const surface = &p->obj.surfaces.items[p->surface];
    bool ok = count == 3 || gw_polygon_cut(polygon, error);
    for (size_t i = 0; ok && i < 3 * (count - 2); i++)
        ok = GW_PUSH(surface->corners, error, face[count == 3 ? i : polygon->triangles.items[i]]);
    return ok;
}

static bool read_library(parser *p, const char *name, gw_error *error) {
    GW_SCOPED char *path = gw_obj_find_file(p->path, name, error);
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    if (path && !gw_reader_open(&reader, path, error))
        return gw_scene_warn(p->obj.scene, "its materials are grey", error);
    return path && gw_obj_read_library(&p->obj, &reader, error);
}

/* The line holds several names, or one with spaces in it. */
static bool read_libraries(parser *p, char *text, gw_error *error) {
    for (char *end = NULL; (end = strcasestr(text, ".mtl ")) != NULL;
         text = end + 5 + strspn(end + 5, " \t")) {
        end[4] = '\0';
        if (!read_library(p, text, error))
            return false;
    }
    return !*text || *text == '#' || read_library(p, text, error);
}

static bool read_line(parser *p, char *text, gw_error *error) {
    const char *const word = gw_obj_word(&text);
    double n[3] = {0};
    size_t count = 0;
    /* Nearly every line is one of the first four. */
    const int key = !strcmp(word, "v")   ? POSITION
                    : !strcmp(word, "f") ? FACE
                                         : gw_find_choice(KEY_NAMES, word);
    switch (key) {
    case POSITION:
        return read_position(p, text, error);
    case FACE:
        return read_face(p, text, error);
    case UV:
        return gw_obj_numbers(text, 1, 3, n, &count, error) &&
               GW_PUSH(p->obj.uvs, error, (gw_vec3){n[0], n[1], 0});
    case NORMAL:
        return read_normal(p, text, error);
    case SMOOTHING:
        p->smoothing = strcasecmp(text, "on") == 0 ? 1 : (uint32_t)strtoul(text, NULL, 10);
        return true;
    case USE:
        return gw_obj_find_surface(&p->obj, text, &p->surface, error);
    case LIBRARY:
        return read_libraries(p, text, error);
    default:
        return key >= 0 || GW_FAIL(error, "'%.60s' does not start a line of an OBJ file", word);
    }
}

bool gw_read_obj(gw_scene *scene, gw_reader *reader, const char *name, bool is_z_up, gw_model_parts *parts,
                 gw_error *error) {
    GW_DEFER(parser_free) parser p = {.obj.scene = scene, .path = reader->name, .is_z_up = is_z_up};
    GW_DEFER(gw_writer_free) gw_writer joined = {0};
    if (!gw_obj_find_surface(&p.obj, "", &p.surface, error))
        return false;
    char *line = NULL;
    gw_step step = GW_MORE;
    while ((step = gw_obj_line(reader, &joined, &line, error)) == GW_MORE)
        if (!read_line(&p, line, error))
            return gw_error_locate(error, reader->name, reader->line);
    return step == GW_END && gw_obj_build(&p.obj, name, parts, error) &&
           (parts->count ||
            GW_FAIL_AT(error, reader->name, 0,
                       "it has no faces; export it as a mesh of polygons, not as points, lines or curves"));
}
