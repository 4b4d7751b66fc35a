/* Cutting a polygon, convex or not, into triangles. */
#ifndef GW_SCENE_POLYGON_H
#define GW_SCENE_POLYGON_H

#include "base/memory.h"
#include "base/vector.h"

#include <stdint.h>

enum { GW_CONCAVE_CORNER_LIMIT = 20000 };

typedef struct {
    gw_vec3 at;
    uint32_t before, after;
} gw_polygon_corner;

/* Zero is empty. It may be filled and cut again and again. */
typedef struct {
    GW_LIST(gw_polygon_corner) corners; /* the caller gives `at`, for three or more in order */
    GW_LIST(uint32_t) triangles;        /* three corners for each, wound as the polygon is */
    GW_LIST(uint32_t) dents;
} gw_mesh_polygon;

void gw_polygon_free(gw_mesh_polygon *polygon);

/* Its normal, at twice its area. */
gw_vec3 gw_polygon_area(const gw_mesh_polygon *polygon);

/* The outline may run in to a hole and back along the same line. */
bool gw_polygon_cut(gw_mesh_polygon *polygon, gw_error *error);

#endif
