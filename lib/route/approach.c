#include "route/approach.h"

#include "route/sight.h"

enum { CLEARANCES = 4, SPARE_CELLS = 2 };

typedef struct {
    const gw_grid *grid;
    gw_point point, nearest;
    int64_t distance; /* squared */
} hunt;

static int32_t common_divisor(int32_t a, int32_t b) {
    while (b) {
        const int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* A join may graze a corner, where sight stops, so it is tested from one lattice point to the next.
   `near` is a lattice point, unless the join runs along an axis. */
static bool can_join(const gw_bitmap *walls, gw_point near, gw_point point) {
    const gw_point way = gw_minus(point, near);
    const int32_t divisor = common_divisor(abs(way.x), abs(way.y));
    for (int32_t done = GW_FINE; done < divisor; done += GW_FINE) {
        const gw_point next = {near.x + way.x / divisor * GW_FINE, near.y + way.y / divisor * GW_FINE};
        gw_point cell = {0};
        if (!gw_owner_cell(walls, next, &cell) || gw_is_pinch(walls, next) || !gw_sees(walls, near, next))
            return false;
        near = next;
    }
    return gw_sees(walls, near, point);
}

static void try_cell(hunt *best, int x, int y) {
    if (gw_bitmap_blocked(&best->grid->cells, x, y))
        return;
    const gw_point near = {GW_MIN(GW_MAX(best->point.x, x * GW_FINE), (x + 1) * GW_FINE),
                           GW_MIN(GW_MAX(best->point.y, y * GW_FINE), (y + 1) * GW_FINE)};
    const gw_point way = gw_minus(near, best->point);
    if (gw_dot(way, way) < best->distance && can_join(&best->grid->walls, near, best->point)) {
        best->distance = gw_dot(way, way);
        best->nearest = near;
    }
}

gw_outcome gw_approach(const gw_grid *grid, gw_point point, gw_point *clear) {
    gw_point cell = {0};
    *clear = point;
    if (gw_owner_cell(&grid->cells, point, &cell))
        return GW_OK;
    if (!grid->walls.words || !gw_owner_cell(&grid->walls, point, &cell))
        return GW_BLOCKED;
    const int64_t reach =
        (int64_t)(GW_MIN(CLEARANCES * grid->clearance + SPARE_CELLS, GW_SIDE_LIMIT) * GW_FINE);
    hunt best = {grid, point, point, reach * reach};
    const int last =
        GW_MAX(GW_MAX(cell.x, grid->cells.width - cell.x), GW_MAX(cell.y, grid->cells.height - cell.y));
    /* Square rings of cells, until the nearest that a ring could hold is too far, or off the floor. */
    for (int ring = 1; ring <= last && (int64_t)(ring - 1) * (ring - 1) * GW_FINE * GW_FINE < best.distance;
         ring++)
        for (int along = -ring; along < ring; along++) {
            try_cell(&best, cell.x + along, cell.y - ring);
            try_cell(&best, cell.x + ring, cell.y + along);
            try_cell(&best, cell.x - along, cell.y + ring);
            try_cell(&best, cell.x - ring, cell.y - along);
        }
    *clear = best.nearest;
    return gw_same_point(best.nearest, point) ? GW_UNREACHABLE : GW_OK;
}
