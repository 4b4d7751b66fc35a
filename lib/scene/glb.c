#include "scene/glb.h"

#include <math.h>
#include <string.h>

enum { UNSIGNED_INT = 5125, FLOAT = 5126, VERTEX_TARGET = 34962, INDEX_TARGET = 34963 };
enum { MAGIC = 0x46546c67, JSON_CHUNK = 0x4e4f534a, BINARY_CHUNK = 0x004e4942 };

static const struct {
    const char *type;
    size_t width;
    int target;
    bool needs_bounds;
} LAYOUTS[] = {{"SCALAR", 1, INDEX_TARGET, false},
               {"VEC3", 3, VERTEX_TARGET, true},
               {"VEC3", 3, VERTEX_TARGET, false},
               {"VEC3", 3, VERTEX_TARGET, false},
               {"VEC2", 2, VERTEX_TARGET, false},
               {"SCALAR", 1, 0, true},
               {"VEC3", 3, 0, false},
               {"VEC4", 4, 0, false}};

uint32_t gw_json_next(gw_json_array *array) {
    if (array->count)
        gw_put_char(&array->text, ',');
    return array->count++;
}

void gw_put_json_array(gw_writer *writer, const char *before, const gw_json_array *array, const char *after) {
    if (array->text.failure)
        writer->failure = array->text.failure;
    if (!array->count)
        return;
    gw_put(writer, before);
    gw_put_bytes(writer, array->text.bytes, array->text.size);
    gw_put(writer, after);
}

void gw_glb_free(gw_glb *glb) {
    gw_writer_free(&glb->binary);
    gw_writer_free(&glb->accessors.text);
    gw_writer_free(&glb->views.text);
}

void gw_glb_put_floats(gw_glb *glb, const double *values, size_t count) {
    char *to = gw_writer_room(&glb->binary, count * sizeof(float));
    if (!to)
        return;
    for (size_t i = 0; i < count; i++, to += sizeof(float)) {
        const float value = (float)values[i] + 0.0F; /* never -0 */
        memcpy(to, &value, sizeof value);
    }
    gw_writer_advance(&glb->binary, to);
}

/* The least of each column, or with a sign of -1 the greatest. */
static void put_bound(gw_glb *glb, const char *name, size_t width, float sign) {
    gw_put_format(&glb->accessors.text, ",\"%s\":", name);
    for (size_t column = 0; column < width; column++) {
        float least = INFINITY;
        for (size_t at = glb->used + 4 * column; at < glb->binary.size; at += 4 * width) {
            float value = 0;
            memcpy(&value, glb->binary.bytes + at, sizeof value);
            least = sign * value < least ? sign * value : least;
        }
        gw_put_char(&glb->accessors.text, column ? ',' : '[');
        gw_put_exact(&glb->accessors.text, (double)(sign * least));
    }
    gw_put_char(&glb->accessors.text, ']');
}

static uint32_t add_view(gw_glb *glb, int target) {
    const size_t size = glb->binary.size - glb->used;
    const uint32_t view = gw_json_next(&glb->views);
    gw_put_format(&glb->views.text, "{\"buffer\":0,\"byteOffset\":%zu,\"byteLength\":%zu", glb->used, size);
    if (target)
        gw_put_format(&glb->views.text, ",\"target\":%d", target);
    gw_put_char(&glb->views.text, '}');
    return view;
}

uint32_t gw_glb_view(gw_glb *glb) {
    const uint32_t view = add_view(glb, 0);
    gw_put_bytes(&glb->binary, "\0\0\0", (4 - glb->binary.size % 4) % 4);
    glb->used = glb->binary.size;
    return view;
}

uint32_t gw_glb_accessor(gw_glb *glb, gw_glb_data data) {
    const size_t size = glb->binary.size - glb->used;
    const size_t width = LAYOUTS[data].width;
    const uint32_t view = add_view(glb, LAYOUTS[data].target);
    const uint32_t number = gw_json_next(&glb->accessors);
    gw_put_format(&glb->accessors.text,
                  "{\"bufferView\":%u,\"componentType\":%d,\"count\":%zu,\"type\":\"%s\"", view,
                  data == GW_GLB_INDICES ? UNSIGNED_INT : FLOAT, size / 4 / width, LAYOUTS[data].type);
    if (LAYOUTS[data].needs_bounds) {
        put_bound(glb, "min", width, 1);
        put_bound(glb, "max", width, -1);
    }
    gw_put_char(&glb->accessors.text, '}');
    glb->used = glb->binary.size;
    return number;
}

static void put_chunk(gw_writer *writer, uint32_t type, const gw_writer *content) {
    const uint32_t header[] = {(uint32_t)content->size, type};
    gw_put_bytes(writer, header, sizeof header);
    gw_put_bytes(writer, content->bytes, content->size);
}

bool gw_glb_write(gw_glb *glb, gw_writer *json, gw_writer *writer, gw_error *error) {
    gw_put_json_array(json, ",\"accessors\":[", &glb->accessors, "]");
    gw_put_json_array(json, ",\"bufferViews\":[", &glb->views, "]");
    if (glb->used)
        gw_put_format(json, ",\"buffers\":[{\"byteLength\":%zu}]", glb->used);
    gw_put_char(json, '}');
    gw_put_bytes(json, "   ", (4 - json->size % 4) % 4);
    if (!gw_writer_flush(json, error) || !gw_writer_flush(&glb->binary, error))
        return false;
    const size_t size = 12 + 8 + json->size + (glb->used ? 8 + glb->used : 0);
    if (size > UINT32_MAX)
        return GW_FAIL(error,
                       "the scene needs more than the 4 GiB that binary glTF can hold; use fewer keys");
    const uint32_t header[] = {MAGIC, 2, (uint32_t)size};
    gw_put_bytes(writer, header, sizeof header);
    put_chunk(writer, JSON_CHUNK, json);
    if (glb->used)
        put_chunk(writer, BINARY_CHUNK, &glb->binary);
    return true;
}
