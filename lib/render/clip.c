#include "render/triangles.h"

enum { PLANES = 5, MOST_CORNERS = GW_RUN };

/* A corner before the division by depth: `at` is its column, row and divisor. */
typedef struct {
    gw_vec3 at, mix;
    double z;
} clipped;

/* Above 0 on the side that is kept. */
static double clearance(const clipped *corner, int plane) {
    if (plane == 0)
        return corner->at.z - GW_NEAREST_DEPTH;
    const double place = plane < 3 ? corner->at.x : corner->at.y;
    return plane % 2 ? place - GW_BAND_LOW * corner->at.z : GW_BAND_HIGH * corner->at.z - place;
}

/* From the nearer end to the plane, so both triangles of an edge find the same point, and find it exactly. */
static clipped crossing(const clipped *a, const clipped *b, int plane) {
    const double from = fabs(clearance(a, plane));
    const double to = fabs(clearance(b, plane));
    const bool starts_at_a = from < to || (from == to && clearance(a, plane) > 0);
    const clipped *const start = starts_at_a ? a : b;
    const clipped *const end = starts_at_a ? b : a;
    const double part = GW_MIN(from, to) / (from + to);
    return (clipped){gw_vec3_lerp(start->at, end->at, part), gw_vec3_lerp(start->mix, end->mix, part),
                     start->z + (end->z - start->z) * part};
}

/* Sutherland and Hodgman's method. Gives the number of corners left. */
static size_t clip(clipped *polygon, size_t count, int plane) {
    clipped kept[MOST_CORNERS];
    size_t left = 0;
    for (size_t i = 0; i < count && left + 2 <= MOST_CORNERS; i++) {
        const clipped *const next = &polygon[i + 1 < count ? i + 1 : 0];
        const bool is_inside = clearance(&polygon[i], plane) > 0;
        if (is_inside)
            kept[left++] = polygon[i];
        if (is_inside != (clearance(next, plane) > 0))
            kept[left++] = crossing(&polygon[i], next, plane);
    }
    memcpy(polygon, kept, left * sizeof *kept);
    return left;
}

void gw_clip_triangle(const gw_placed_cluster *placed, const uint16_t *corners, gw_triangles *parts) {
    const gw_pane_lens lens = gw_lens_of_pane(placed->pane);
    clipped polygon[MOST_CORNERS];
    GW_EACH_CORNER(k) {
        const gw_vec3 at = gw_placed_vertex(placed, corners[k]);
        const double divisor = gw_pane_divisor(&lens, at.z);
        polygon[k] = (clipped){
            {at.x * lens.scale - lens.left * divisor, at.y * lens.scale - lens.top * divisor, divisor},
            {k == 0, k == 1, k == 2},
            at.z};
    }
    size_t count = 3;
    for (int plane = 0; plane < PLANES; plane++)
        count = clip(polygon, count, plane);
    for (size_t i = 0; i + 2 < count; i++) {
        parts->corners[parts->count++] = corners;
        GW_EACH_CORNER(k) {
            const clipped *const corner = &polygon[k ? i + (size_t)k : 0];
            const double inverse = 1 / GW_MAX(corner->at.z, GW_NEAREST_DEPTH);
            parts->x[k][i] = gw_subpixel(corner->at.x * inverse);
            parts->y[k][i] = gw_subpixel(corner->at.y * inverse);
            parts->nearness[k][i] = gw_pane_nearness(&lens, corner->z, inverse);
            parts->mixes[i][k] = corner->mix;
        }
    }
}
