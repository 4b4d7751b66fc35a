#include "scene/skim.h"

#include "base/number.h"
#include "scene/property.h"

/* Each returns the line's end, or NULL if it is not plain. */
static const char *skim_vertex(gw_mesh *mesh, const char *at) {
    double n[5] = {0};
    for (int i = 0; i < (mesh->has_uv ? 5 : 3); i++)
        if (*at != ' ' || !(at = gw_scan_number(at + 1, &n[i])) || fabs(n[i]) > GW_SCENE_NUMBER_LIMIT)
            return NULL;
    at += *at == '\r';
    if (*at != '\n' || mesh->vertices.count == mesh->vertices.capacity)
        return NULL;
    mesh->vertices.items[mesh->vertices.count++] = (gw_vertex){{n[0], n[1], n[2]}, n[3], n[4]};
    return at;
}

static const char *skim_triangle(gw_mesh *mesh, const char *at) {
    uint32_t n[3];
    for (int i = 0; i < 3; i++) {
        if (*at != ' ')
            return NULL;
        at = gw_scan_digits(at + 1, &n[i]);
        if (--n[i] >= mesh->vertices.count)
            return NULL;
    }
    at += *at == '\r';
    if (*at != '\n' || n[0] == n[1] || n[1] == n[2] || n[2] == n[0] ||
        mesh->corners.count + 3 > mesh->corners.capacity)
        return NULL;
    memcpy(mesh->corners.items + mesh->corners.count, n, sizeof n);
    mesh->corners.count += 3;
    return at;
}

void gw_skim_mesh(gw_mesh *mesh, gw_reader *reader) {
    for (; gw_reader_buffered(reader) > 32; reader->line++) {
        const char *const line = gw_reader_bytes(reader);
        const char *const end = *line == 'f'   ? skim_triangle(mesh, line + 1)
                                : *line == 'v' ? skim_vertex(mesh, line + 1)
                                               : NULL;
        if (!end)
            return;
        reader->start += (size_t)(end - line) + 1;
    }
}
