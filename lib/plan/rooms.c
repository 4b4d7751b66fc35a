#include "plan/rooms.h"

#include "base/sets.h"
#include "grid/shape.h"

#include <math.h>

static const double PERSON_METRES = 0.5;

typedef struct {
    uint16_t x, end, y;
    uint32_t area;
} run;

typedef struct {
    uint32_t parent;
    int square; /* the side of the largest free one */
    int64_t indoors;
    gw_room room;
} area;

typedef struct {
    GW_LIST(run) runs;
    GW_LIST(area) areas;
    gw_bitmap building;
    uint16_t *squares; /* the side of the free square that ends at each cell of the latest row */
} survey;

static void free_survey(survey *found) {
    free(found->runs.items);
    free(found->areas.items);
    gw_bitmap_free(&found->building);
    free(found->squares);
}

void gw_rooms_free(gw_rooms *rooms) {
    free(rooms->list.items);
    gw_bitmap_free(&rooms->sealed);
    *rooms = (gw_rooms){0};
}

/* Sets the cells that have a wall to their left, to their right, above and below. */
static void mark_enclosed(gw_bitmap *building, const gw_bitmap *walls) {
    for (int y = 0; y < walls->height; y++) {
        const uint64_t *const row = gw_bitmap_row(walls, y);
        const int first = gw_row_next(row, walls->width, 0, true);
        int end = first;
        for (int x = first; x < walls->width; x = gw_row_next(row, walls->width, end, true))
            end = gw_row_next(row, walls->width, x, false);
        gw_bitmap_fill(building, first, end, y, true);
    }
    for (int upwards = 0; upwards < 2; upwards++) {
        uint64_t seen[GW_SIDE_LIMIT / 64 + 1] = {0};
        for (int i = 0; i < walls->height; i++) {
            const int y = upwards ? walls->height - 1 - i : i;
            for (int word = 0; word <= walls->width / 64; word++)
                gw_bitmap_row(building, y)[word] &= seen[word] |= gw_bitmap_row(walls, y)[word];
        }
    }
}

static bool mark_building(gw_bitmap *building, const gw_grid *grid, gw_error *error) {
    if (!gw_bitmap_create(building, grid->cells.width, grid->cells.height, error))
        return false;
    if (!grid->outlines.count)
        mark_enclosed(building, gw_grid_walls(grid));
    for (size_t i = 0; i < grid->outlines.count; i++)
        if (!gw_paint_polygon((gw_brush){building, true, GW_CENTRED_CELLS}, grid->outlines.items[i].items,
                              grid->outlines.items[i].count, error))
            return false;
    return true;
}

static uint32_t join(area *areas, uint32_t a, uint32_t b) {
    area *const kept = &areas[GW_MIN(a, b)];
    area *const merged = &areas[GW_MAX(a, b)];
    if (a == b)
        return a;
    merged->parent = kept->parent;
    kept->indoors += merged->indoors;
    kept->room.cells += merged->room.cells;
    if (merged->square > kept->square) {
        kept->square = merged->square;
        kept->room.point = merged->room.point;
    }
    return kept->parent;
}

static void measure_run(const survey *found, run span, area *whole) {
    const uint64_t *const building = gw_bitmap_row(&found->building, span.y);
    uint16_t *const squares = found->squares;
    int side = 0;
    int diagonal = 0;
    for (int x = span.x; x < span.end; x++) {
        const int above = squares[x];
        side = 1 + GW_MIN(GW_MIN(side, above), diagonal);
        diagonal = above;
        squares[x] = (uint16_t)side;
        whole->indoors += gw_row_bit(building, x);
        if (side > whole->square) {
            whole->square = side;
            whole->room.point = (gw_xy){x + 1 - side / 2.0, span.y + 1 - side / 2.0};
        }
    }
    whole->room.cells += span.end - span.x;
}

/* The runs of the row above start at `above`. */
static bool add_row(survey *found, const gw_bitmap *cells, int y, size_t above, gw_error *error) {
    const uint64_t *const row = gw_bitmap_row(cells, y);
    const size_t above_end = found->runs.count;
    for (int end = 0; end < cells->width;) {
        const int x = gw_row_next(row, cells->width, end, false);
        for (; end < x; end++)
            found->squares[end] = 0;
        if (x == cells->width)
            break;
        end = gw_row_next(row, cells->width, x, true);
        const run *const runs = found->runs.items;
        const uint32_t fresh = (uint32_t)found->areas.count;
        uint32_t number = fresh;
        while (above < above_end && runs[above].end <= x)
            above++;
        for (size_t i = above; i < above_end && runs[i].x < end; i++) {
            const uint32_t other = GW_ROOT_OF(found->areas.items, parent, runs[i].area);
            number = number == fresh ? other : join(found->areas.items, number, other);
        }
        const run span = {(uint16_t)x, (uint16_t)end, (uint16_t)y, number};
        if ((number == fresh && !GW_PUSH(found->areas, error, (area){.parent = fresh})) ||
            !GW_PUSH(found->runs, error, span))
            return false;
        measure_run(found, span, &found->areas.items[number]);
    }
    return true;
}

/* In free cells, once the clearance is taken off. Without a scale, a plan is taken to be 40 m long. */
static double person_side(const gw_grid *grid) {
    const double scale = grid->frame.metres_per_pixel > 0
                             ? grid->frame.metres_per_pixel
                             : 40.0 / GW_MAX(grid->cells.width, grid->cells.height);
    return fmax(1, floor(PERSON_METRES / scale) - 2 * ceil(grid->clearance));
}

static int compare_rooms(const void *first, const void *second) {
    const gw_room *const a = first;
    const gw_room *const b = second;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    if (a->cells != b->cells)
        return a->cells > b->cells ? -1 : 1;
    if (a->point.y != b->point.y)
        return a->point.y < b->point.y ? -1 : 1;
    return (a->point.x > b->point.x) - (a->point.x < b->point.x);
}

/* Areas too small for a person keep the kind 0, and so are not painted as sealed. */
static bool list_rooms(gw_rooms *rooms, const survey *found, double least_side, gw_error *error) {
    area *const areas = found->areas.items;
    const area *chief = NULL;
    for (uint32_t i = 0; i < found->areas.count; i++)
        if (areas[i].parent == i && areas[i].square >= least_side &&
            (!chief || areas[i].indoors > chief->indoors ||
             (areas[i].indoors == chief->indoors && areas[i].room.cells > chief->room.cells)))
            chief = &areas[i];
    for (uint32_t i = 0; i < found->areas.count; i++) {
        gw_room *const room = &areas[i].room;
        if (areas[i].parent != i || areas[i].square < least_side)
            continue;
        if (&areas[i] != chief)
            room->kind = 2 * areas[i].indoors < room->cells ? GW_OUTSIDE_AREA : GW_SEALED_ROOM;
        rooms->sealed_count += room->kind == GW_SEALED_ROOM;
        if (!GW_PUSH(rooms->list, error, *room))
            return false;
    }
    if (rooms->list.count)
        qsort(rooms->list.items, rooms->list.count, sizeof *rooms->list.items, compare_rooms);
    return true;
}

bool gw_rooms_find(gw_rooms *rooms, const gw_grid *grid, gw_error *error) {
    const gw_bitmap *const cells = &grid->cells;
    GW_DEFER(free_survey) survey found = {0};
    if (!mark_building(&found.building, grid, error) || !GW_NEW(found.squares, (size_t)cells->width, error))
        return false;
    size_t above = 0;
    for (int y = 0; y < cells->height; y++) {
        const size_t first = found.runs.count;
        if (!add_row(&found, cells, y, above, error))
            return false;
        above = first;
    }
    if (!list_rooms(rooms, &found, person_side(grid), error) ||
        !gw_bitmap_create(&rooms->sealed, cells->width, cells->height, error))
        return false;
    for (size_t i = 0; i < found.runs.count; i++) {
        const run span = found.runs.items[i];
        if (found.areas.items[GW_ROOT_OF(found.areas.items, parent, span.area)].room.kind == GW_SEALED_ROOM)
            gw_bitmap_fill(&rooms->sealed, span.x, span.end, span.y, true);
    }
    return true;
}
