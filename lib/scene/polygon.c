#include "scene/polygon.h"

void gw_polygon_free(gw_mesh_polygon *polygon) {
    free(polygon->corners.items);
    free(polygon->triangles.items);
    free(polygon->dents.items);
}

gw_vec3 gw_polygon_area(const gw_mesh_polygon *polygon) {
    const gw_polygon_corner *const c = polygon->corners.items;
    gw_vec3 area = {0, 0, 0};
    for (size_t i = 2; i < polygon->corners.count; i++)
        area = gw_vec3_add(area,
                           gw_vec3_cross(gw_vec3_sub(c[i - 1].at, c[0].at), gw_vec3_sub(c[i].at, c[0].at)));
    return area;
}

/* Positive if the way through the three points turns left, seen from the normal's tip. */
static double turn(gw_vec3 normal, gw_vec3 a, gw_vec3 b, gw_vec3 c) {
    return gw_vec3_dot(normal, gw_vec3_cross(gw_vec3_sub(b, a), gw_vec3_sub(c, a)));
}

static double turn_at(const gw_mesh_polygon *polygon, gw_vec3 normal, uint32_t corner) {
    const gw_polygon_corner *const c = polygon->corners.items;
    return turn(normal, c[c[corner].before].at, c[corner].at, c[c[corner].after].at);
}

/* An ear is a convex corner whose triangle holds no dent. One of no area may always go. */
static bool is_ear(const gw_mesh_polygon *polygon, gw_vec3 normal, uint32_t tip) {
    const gw_polygon_corner *const corners = polygon->corners.items;
    const gw_vec3 a = corners[corners[tip].before].at;
    const gw_vec3 b = corners[tip].at;
    const gw_vec3 c = corners[corners[tip].after].at;
    const double bend = turn(normal, a, b, c);
    for (size_t i = 0; bend > 0 && i < polygon->dents.count; i++) {
        const gw_polygon_corner *const dent = &corners[polygon->dents.items[i]];
        const gw_vec3 p = dent->at;
        if (dent->after != UINT32_MAX && turn(normal, c, a, p) >= 0 && turn(normal, a, b, p) >= 0 &&
            turn(normal, b, c, p) >= 0 && gw_vec3_distance(p, a) > 0 && gw_vec3_distance(p, b) > 0 &&
            gw_vec3_distance(p, c) > 0)
            return false;
    }
    return bend >= 0;
}

bool gw_polygon_cut(gw_mesh_polygon *polygon, gw_error *error) {
    gw_polygon_corner *const corners = polygon->corners.items;
    const uint32_t count = (uint32_t)polygon->corners.count;
    const gw_vec3 normal = gw_polygon_area(polygon);
    polygon->triangles.count = polygon->dents.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        corners[i].before = i ? i - 1 : count - 1;
        corners[i].after = i + 1 < count ? i + 1 : 0;
        if (turn_at(polygon, normal, i) <= 0 && !GW_PUSH(polygon->dents, error, i))
            return false;
    }
    if (polygon->dents.count && count > GW_CONCAVE_CORNER_LIMIT)
        return GW_FAIL(error, "a concave face has at most %d corners; export it as triangles",
                       GW_CONCAVE_CORNER_LIMIT);
    if (!GW_RESERVE(polygon->triangles, 3 * (size_t)count, error))
        return false;
    /* An outline that crosses itself runs out of ears, and the rest of it becomes a fan. */
    for (uint32_t tip = 1, left = count, misses = 0; left > 2;) {
        const gw_polygon_corner ear = corners[tip];
        if (left > 3 && misses <= left && !is_ear(polygon, normal, tip)) {
            misses++;
            tip = ear.after;
            continue;
        }
        const uint32_t triangle[] = {ear.before, tip, ear.after};
        for (int k = 0; k < 3; k++)
            polygon->triangles.items[polygon->triangles.count++] = triangle[k];
        corners[ear.before].after = ear.after;
        corners[ear.after].before = ear.before;
        corners[tip].after = UINT32_MAX;
        misses = misses > left ? misses : 0;
        left--;
        tip = corners[ear.after].after;
    }
    return true;
}
