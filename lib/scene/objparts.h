/* What the stages of reading an OBJ file share. Private to this folder. */
#ifndef GW_SCENE_OBJPARTS_H
#define GW_SCENE_OBJPARTS_H

#include "base/writer.h"
#include "scene/obj.h"

/* Positions in the lists below; the last two may be GW_UNSET. */
typedef struct {
    uint32_t position, uv, normal;
} gw_obj_corner;

typedef struct {
    gw_material material;    /* owns its name */
    char *texture, *library; /* an image, and the MTL file that names it; or NULL */
    bool is_defined;
    GW_LIST(gw_obj_corner) corners; /* of the triangles that wear it */
} gw_obj_surface;

typedef struct {
    gw_scene *scene;
    GW_LIST(gw_vec3) positions, uvs, normals;
    GW_LIST(gw_tint) colours; /* of the first positions, or all */
    double brightest;         /* of their numbers */
    GW_LIST(gw_obj_surface) surfaces;
    gw_names surface_names;
} gw_obj;

void gw_obj_free(gw_obj *obj);

/* A new one is grey and shows both sides. */
bool gw_obj_find_surface(gw_obj *obj, const char *name, uint32_t *number, gw_error *error);

/* Ends the word that `*text` starts with, and moves on to the next. "" when there is none. */
char *gw_obj_word(char **text);

/* The next line with words on it, with its continuations and without the blanks round it. */
gw_step gw_obj_line(gw_reader *reader, gw_writer *joined, char **line, gw_error *error);

/* Up to `most` numbers, which are all of the text but for a comment. */
bool gw_obj_numbers(char *text, size_t least, size_t most, double *values, size_t *count, gw_error *error);

/* The path of a file that the one at `from` names, for free(): failing that, of its namesake beside `from`.
 */
char *gw_obj_find_file(const char *from, const char *name, gw_error *error);

bool gw_obj_read_library(gw_obj *obj, gw_reader *reader, gw_error *error);

/* Makes the scene's meshes and materials. */
bool gw_obj_build(const gw_obj *obj, const char *name, gw_model_parts *parts, gw_error *error);

#endif
