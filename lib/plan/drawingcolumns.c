/* Columns: small compact shapes, filled or drawn in outline, that are no letters. */
#include "plan/sheet.h"

enum { MOTTLE = 32 }; /* greys, summed over four neighbours */

/* In door widths. */
static const double THINNEST_FILLED = 0.16, THINNEST_OUTLINED = 0.22, WIDEST_OUTLINED = 0.9;

/* As dark as a wall, or of one tone with its neighbours. */
static bool is_even(const gw_sheet *sheet, int x, int y) {
    const gw_image *const greys = &sheet->greys;
    const uint8_t *const at = greys->pixels + (ptrdiff_t)y * greys->width + x;
    if (*at <= sheet->wall_grey || x < 2 || y < 2 || x + 2 >= greys->width || y + 2 >= greys->height)
        return true;
    const ptrdiff_t down = 2 * (ptrdiff_t)greys->width;
    return abs(at[-2] - *at) + abs(at[2] - *at) + abs(at[-down] - *at) + abs(at[down] - *at) < MOTTLE;
}

void gw_choose_by_texture(gw_pieces *pieces, const gw_sheet *sheet, gw_ink_grain texture) {
    for (size_t i = 0; i < pieces->list.count; i++)
        pieces->list.items[i].overlap = 0;
    for (size_t i = 0; i < pieces->runs.count; i++) {
        const gw_piece_run run = pieces->runs.items[i];
        gw_piece *const piece = &pieces->list.items[run.piece];
        for (int x = run.first; piece->chosen && x < run.end; x++)
            piece->overlap += is_even(sheet, x, run.y);
    }
    for (size_t i = 0; i < pieces->list.count; i++)
        pieces->list.items[i].chosen &=
            (4 * pieces->list.items[i].overlap > pieces->list.items[i].area) == (texture == GW_EVEN);
}

/* Adds the pieces of `shapes` that are nearly all as wide as `width`, and no smaller than `least`. */
static bool add_compact(gw_stencil *columns, const gw_stencil *shapes, const gw_sheet *sheet, double width,
                        double least, double most, gw_error *error) {
    GW_PIECES pieces = {0};
    GW_STENCIL wide = {0};
    if (!gw_pieces_find(&pieces, shapes, GW_BY_CORNERS, error) || !gw_stencil_copy(&wide, shapes, error) ||
        !gw_stencil_keep_wide(&wide, width, error))
        return false;
    gw_pieces_overlap(&pieces, &wide);
    for (size_t i = 0; i < pieces.list.count; i++) {
        gw_piece *const piece = &pieces.list.items[i];
        const double size = gw_piece_size(piece);
        piece->chosen = 8 * piece->overlap > 7 * piece->area && size >= least && size <= most;
    }
    gw_choose_by_texture(&pieces, sheet, GW_EVEN);
    gw_pieces_paint(&pieces, columns, true);
    return true;
}

static bool fill_holes(gw_stencil *shapes, double size, gw_error *error) {
    GW_PIECES holes = {0};
    gw_stencil_invert(shapes);
    if (!gw_pieces_find(&holes, shapes, GW_BY_SIDES, error))
        return false;
    for (size_t i = 0; i < holes.list.count; i++)
        holes.list.items[i].chosen = gw_piece_size(&holes.list.items[i]) < size;
    gw_stencil_invert(shapes);
    gw_pieces_paint(&holes, shapes, true);
    return true;
}

/* Closed outlines that touch nothing else in `ink`. */
static bool find_rings(gw_stencil *rings, const gw_stencil *ink, const gw_stencil *letters,
                       const gw_sheet *sheet, gw_error *error) {
    GW_STENCIL shapes = {0};
    const double door = sheet->door;
    if (!gw_stencil_copy(&shapes, ink, error) || !gw_stencil_create(rings, ink->width, ink->height, error))
        return false;
    gw_stencil_remove(&shapes, letters);
    /* A ring in the way of a door is the door's number. */
    gw_stencil_invert(&shapes);
    for (size_t i = 0; i < sheet->doors.count; i++)
        gw_paint_swing(&shapes, &sheet->doors.items[i]);
    gw_stencil_invert(&shapes);
    return fill_holes(&shapes, WIDEST_OUTLINED * door, error) &&
           add_compact(rings, &shapes, sheet, THINNEST_OUTLINED * door, 1.4 * sheet->letter,
                       WIDEST_OUTLINED * door, error);
}

/* A slanted hairline pales wherever it lies between two pixels. */
static bool copy_mended_dark(gw_stencil *lines, const gw_sheet *sheet, gw_error *error) {
    if (!gw_stencil_copy(lines, &sheet->dark, error) || !gw_stencil_spread(lines, 2, error))
        return false;
    gw_stencil_intersect(lines, &sheet->toned);
    return true;
}

bool gw_find_columns(gw_stencil *columns, const gw_stencil *letters, const gw_sheet *sheet, gw_error *error) {
    GW_STENCIL shapes = {0};
    const double door = sheet->door;
    /* An outline must be dark, and stand apart from the paler lines too: a toilet's bowl does not. */
    if (!copy_mended_dark(&shapes, sheet, error) || !find_rings(columns, &shapes, letters, sheet, error) ||
        !find_rings(&shapes, &sheet->toned, letters, sheet, error))
        return false;
    gw_stencil_intersect(columns, &shapes);
    return add_compact(columns, &sheet->toned, sheet, THINNEST_FILLED * door, 0, 2 * door, error) &&
           gw_stencil_copy(&shapes, &sheet->dark, error) &&
           gw_stencil_keep_wide(&shapes, sheet->thinnest, error) &&
           add_compact(columns, &shapes, sheet, THINNEST_FILLED * door, 0, 2 * door, error);
}
