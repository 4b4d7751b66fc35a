#include "egress/storey.h"

#include "grid/clearance.h"
#include "grid/shape.h"

#include <string.h>

static const double PERSON_METRES = 0.3;
/* Floor reaches this many radii from where a person can stand: into corners and behind furniture. */
static const double REACH_IN_RADII = 3;
/* Where hollow walls meet, a person may just fit. Less than this share of such a cavity is within reach. */
static const double LEAST_SHARE_IN_REACH = 0.5;

void gw_storey_free(gw_storey *storey) {
    gw_envelope_free(&storey->envelope);
    gw_bitmap_free(&storey->unwalled);
    gw_bitmap_free(&storey->burning);
    gw_bitmap_free(&storey->standing);
    gw_bitmap_free(&storey->floor);
}

/* Without a scale or a clearance it is a guess, kept small so that no room is dropped. */
static double person_radius(const gw_grid *grid, double clearance) {
    if (grid->frame.metres_per_pixel > 0)
        return PERSON_METRES / grid->frame.metres_per_pixel;
    const double side = GW_MAX(grid->cells.width, grid->cells.height);
    const double door = gw_narrowest_doorway(grid);
    return clearance > 0 ? clearance : door > 0 ? fmin(0.3 * door, side / 60) : side / 150;
}

static void score_ways_out(gw_parts *parts, const gw_grid *grid, const gw_bitmap *cells) {
    for (size_t i = 0; i < grid->landmarks.count; i++) {
        const gw_landmark *const mark = &grid->landmarks.items[i];
        const gw_point cell = {(int)fmax(fmin((mark->a.x + mark->b.x) / 2, cells->width - 1), 0),
                               (int)fmax(fmin((mark->a.y + mark->b.y) / 2, cells->height - 1), 0)};
        if (gw_mask_has(cells, cell.x, cell.y))
            parts->scores[gw_part_at(parts, cell)] = 1;
    }
}

/* Scores the parts of `cells` that are rooms: those with a landmark, a wide place, or few narrow ones. */
static bool score_rooms(const gw_storey *storey, const gw_grid *grid, const gw_bitmap *cells, gw_parts *parts,
                        gw_error *error) {
    GW_DEFER(gw_bitmap_free) gw_bitmap wide = {0};
    if (!gw_parts_find(parts, cells, error) || !gw_bitmap_grow(&wide, cells, 1.5 * storey->person, 1, error))
        return false;
    gw_parts_score_overlap(parts, &storey->floor);
    for (size_t i = 0; i < parts->space.slabs.count; i++)
        parts->scores[i] = parts->scores[i] > LEAST_SHARE_IN_REACH * parts->sizes[i];
    gw_parts_score_overlap(parts, &wide);
    score_ways_out(parts, grid, cells);
    return true;
}

static bool find_floor(gw_storey *storey, const gw_grid *grid, const gw_bitmap *cells, double clearance,
                       int threads, gw_error *error) {
    /* Eroded by k, a passage keeps a cell if it is 2k + 1 wide. */
    const double radius = person_radius(grid, clearance);
    storey->person = fmin(fmax(ceil(radius - 0.75), 0), GW_SIDE_LIMIT);
    GW_DEFER(gw_parts_free) gw_parts parts = {0};
    if (!gw_bitmap_grow(&storey->standing, cells, storey->person, threads, error) ||
        !gw_bitmap_copy(&storey->floor, &storey->standing, error) ||
        !gw_mask_spread(&storey->floor, cells, (int)(REACH_IN_RADII * storey->person), error) ||
        !score_rooms(storey, grid, cells, &parts, error))
        return false;
    /* A guess is good enough to drop a sealed cavity, but not to drop a part of a room. */
    if (grid->frame.metres_per_pixel <= 0 && clearance <= 0)
        gw_mask_unite(&storey->floor, cells);
    gw_parts_remove(&parts, false, &storey->floor);
    gw_mask_subtract(&storey->floor, &storey->envelope.outdoors);
    gw_mask_intersect(&storey->standing, &storey->floor);
    return true;
}

/* Makes the mask of where a path may run: indoors and on the aprons, and clear of the hazards. */
static bool find_passable(const gw_storey *storey, gw_bitmap *cells, gw_error *error) {
    const gw_envelope *const envelope = &storey->envelope;
    GW_DEFER(gw_bitmap_free) gw_bitmap aprons = {0};
    if (!gw_mask_create_empty(&aprons, storey->unwalled.width, storey->unwalled.height, error) ||
        !gw_bitmap_copy(cells, &storey->unwalled, error))
        return false;
    for (size_t i = 0; i < envelope->aprons.count; i++)
        gw_mask_add_box(&aprons, envelope->aprons.items[i]);
    for (size_t i = 0; i < envelope->shut.count; i++)
        gw_paint_stroke((gw_brush){&aprons, true, GW_TOUCHED_CELLS}, envelope->shut.items[i].a,
                        envelope->shut.items[i].b, 4);
    gw_mask_intersect(&aprons, &envelope->outdoors);
    gw_mask_subtract(cells, &envelope->outdoors);
    gw_mask_unite(cells, &aprons);
    gw_mask_subtract(cells, &storey->burning);
    return true;
}

/* Aprons reach beyond the image, so that an exit on its border is as clear as any other. */
static bool find_clear(const gw_storey *storey, const gw_bitmap *passable, double clearance, int threads,
                       gw_bitmap *clear, gw_error *error) {
    const int spare = (GW_PADDED_SIDE_LIMIT - GW_MAX(passable->width, passable->height)) / 2;
    const int margin = (int)fmin(fmin(ceil(clearance) + 2, spare), GW_MIN(passable->width, passable->height));
    GW_DEFER(gw_bitmap_free) gw_bitmap padded = {0};
    GW_DEFER(gw_bitmap_free) gw_bitmap grown = {0};
    if (!gw_mask_resize(&padded, passable, margin, false, error))
        return false;
    for (size_t i = 0; i < storey->envelope.aprons.count; i++) {
        const gw_cell_box apron = storey->envelope.aprons.items[i];
        const gw_cell_box box = {apron.x0 + margin, apron.y0 + margin, apron.x1 + margin, apron.y1 + margin};
        gw_mask_add_box(&padded, (gw_cell_box){box.x0, box.y0, GW_MIN(box.x1, margin), box.y1});
        gw_mask_add_box(&padded, (gw_cell_box){box.x0, box.y0, box.x1, GW_MIN(box.y1, margin)});
        gw_mask_add_box(&padded,
                        (gw_cell_box){GW_MAX(box.x0, margin + passable->width), box.y0, box.x1, box.y1});
        gw_mask_add_box(&padded,
                        (gw_cell_box){box.x0, GW_MAX(box.y0, margin + passable->height), box.x1, box.y1});
    }
    /* Clear cells that lead to no floor would only draw an exit, or a cell by a wall, the wrong way. */
    return gw_bitmap_grow(&grown, &padded, clearance, threads, error) &&
           gw_mask_resize(clear, &grown, -margin, false, error) &&
           gw_mask_keep_touching(clear, &storey->floor, error);
}

static bool is_same(const gw_bitmap *a, const gw_bitmap *b) {
    return memcmp(a->words, b->words, ((size_t)a->height + 2) * a->stride * sizeof *a->words) == 0;
}

/* Takes both masks over. `walls` is no bitmap without a clearance. */
static bool replace_cells(gw_graph *graph, gw_bitmap *cells, gw_bitmap *walls, int threads, gw_error *error) {
    gw_bitmap_free(&graph->grid.walls);
    graph->grid.walls = *walls;
    *walls = (gw_bitmap){0};
    if (is_same(cells, &graph->grid.cells))
        return true;
    gw_grid grid = graph->grid;
    graph->grid = (gw_grid){.cells = grid.cells};
    gw_graph_free(graph);
    grid.cells = *cells;
    *cells = (gw_bitmap){0};
    return gw_graph_build(graph, &grid, threads, error);
}

bool gw_storey_prepare(gw_storey *storey, gw_graph *graph, const gw_bitmap *hazards, double clearance,
                       int threads, gw_error *error) {
    const gw_grid *const grid = &graph->grid;
    GW_DEFER(gw_bitmap_free) gw_bitmap passable = {0};
    GW_DEFER(gw_bitmap_free) gw_bitmap clear = {0};
    if (!gw_bitmap_copy(&storey->unwalled, gw_grid_walls(grid), error) ||
        !gw_bitmap_copy(&storey->burning, &storey->unwalled, error))
        return false;
    gw_mask_subtract(&storey->burning, hazards ? hazards : &storey->unwalled);
    if (!gw_envelope_find(&storey->envelope, grid, clearance, threads, error) ||
        !find_passable(storey, &passable, error) ||
        !find_floor(storey, grid, &passable, clearance, threads, error))
        return false;
    graph->grid.clearance = clearance;
    if (clearance <= 0)
        return replace_cells(graph, &passable, &clear, threads, error);
    return find_clear(storey, &passable, clearance, threads, &clear, error) &&
           replace_cells(graph, &clear, &passable, threads, error);
}
