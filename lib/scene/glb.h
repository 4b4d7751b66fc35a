/* The container of binary glTF: arrays of JSON objects that grow side by side, and the numbers behind them.
 */
#ifndef GW_SCENE_GLB_H
#define GW_SCENE_GLB_H

#include "base/writer.h"

#include <stdint.h>

/* Zero is empty. */
typedef struct {
    gw_writer text;
    uint32_t count;
} gw_json_array;

/* Starts an item, which the caller writes to array->text. Returns its position. */
uint32_t gw_json_next(gw_json_array *array);

/* `before`, the items and `after`; nothing at all for an empty array, since glTF allows none. */
void gw_put_json_array(gw_writer *writer, const char *before, const gw_json_array *array, const char *after);

/* What an accessor holds. */
typedef enum {
    GW_GLB_INDICES,
    GW_GLB_POSITIONS,
    GW_GLB_NORMALS,
    GW_GLB_COLOURS,
    GW_GLB_UVS,
    GW_GLB_TIMES,
    GW_GLB_VECTORS,
    GW_GLB_ROTATIONS
} gw_glb_data;

typedef struct {
    gw_writer binary;
    gw_json_array accessors, views;
    size_t used; /* the bytes that have a view */
} gw_glb;

void gw_glb_free(gw_glb *glb);

void gw_glb_put_floats(gw_glb *glb, const double *values, size_t count);

/* Makes an accessor of all that was put in glb->binary since the last one, and returns its number. */
uint32_t gw_glb_accessor(gw_glb *glb, gw_glb_data data);

/* The same for a plain view of those bytes, such as an image. */
uint32_t gw_glb_view(gw_glb *glb);

/* `json` is the top object, still open; this adds the members that describe the numbers. */
bool gw_glb_write(gw_glb *glb, gw_writer *json, gw_writer *writer, gw_error *error);

#endif
