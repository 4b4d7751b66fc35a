/* Solid walls: strokes that are thicker than the swings and longer than the letters, and hatching. */
#include "plan/sheet.h"

/* In door widths. */
static const double TALLEST_LETTER = 0.62, HATCH_PITCH = 0.07, STUB = 0.062, LONGEST_LEAF = 1.4;

bool gw_keep_runs(gw_stencil *mask, const gw_sheet *sheet, double length, gw_error *error) {
    GW_STENCIL runs = {0};
    if (!gw_stencil_copy(&runs, mask, error))
        return false;
    gw_shut_doorways(&runs, sheet);
    if (!gw_stencil_keep_long(&runs, length, sheet->threads, error) || !gw_stencil_spread(&runs, 2, error))
        return false;
    gw_stencil_intersect(mask, &runs);
    return true;
}

/* The ink with the slivers of paper that hatching leaves. */
static bool find_hatching(gw_stencil *hatched, const gw_stencil *drawn, const gw_sheet *sheet,
                          gw_error *error) {
    GW_PIECES slivers = {0};
    if (!gw_stencil_copy(hatched, drawn, error))
        return false;
    gw_stencil_invert(hatched);
    if (!gw_pieces_find(&slivers, hatched, GW_BY_SIDES, error))
        return false;
    for (size_t i = 0; i < slivers.list.count; i++) {
        gw_piece *const sliver = &slivers.list.items[i];
        const double size = gw_piece_size(sliver);
        sliver->chosen = size < GW_THICKEST_HOLLOW * sheet->door &&
                         (double)sliver->area < HATCH_PITCH * sheet->door * size;
    }
    gw_stencil_invert(hatched);
    gw_pieces_paint(&slivers, hatched, true);
    return gw_stencil_keep_wide(hatched, fmax(1.6 * sheet->thinnest, 0.075 * sheet->door), error);
}

/* Bold words have thick straight parts too, but no long ones, and much else. */
static bool drop_bold_words(gw_sheet *sheet, gw_error *error) {
    GW_PIECES pieces = {0};
    if (!gw_pieces_find(&pieces, &sheet->dark, GW_BY_CORNERS, error))
        return false;
    gw_pieces_overlap(&pieces, &sheet->runs);
    for (size_t i = 0; i < pieces.list.count; i++)
        pieces.list.items[i].chosen =
            !pieces.list.items[i].overlap && gw_piece_size(&pieces.list.items[i]) < 4 * sheet->door;
    gw_pieces_overlap(&pieces, &sheet->solid);
    for (size_t i = 0; i < pieces.list.count; i++)
        pieces.list.items[i].chosen &= 5 * pieces.list.items[i].overlap < 4 * pieces.list.items[i].area;
    gw_pieces_paint(&pieces, &sheet->solid, false);
    return true;
}

/* A dense letter is as thick and as long as a short wall. */
static bool drop_dense_letters(gw_sheet *sheet, gw_error *error) {
    GW_STENCIL short_walls = {0};
    GW_PIECES pieces = {0};
    if (!gw_stencil_copy(&short_walls, &sheet->solid, error))
        return false;
    gw_stencil_remove(&short_walls, &sheet->runs);
    if (!gw_pieces_find(&pieces, &short_walls, GW_BY_CORNERS, error))
        return false;
    for (size_t i = 0; i < pieces.list.count; i++) {
        const double size = gw_piece_size(&pieces.list.items[i]);
        pieces.list.items[i].chosen =
            size > 0.5 * sheet->door && (double)pieces.list.items[i].area > 0.25 * size * size;
    }
    gw_choose_by_texture(&pieces, sheet, GW_MOTTLED);
    gw_pieces_paint(&pieces, &sheet->solid, false);
    return true;
}

static bool doors_hang_on(const gw_stencil *walls, const gw_sheet *sheet) {
    size_t hung = 0;
    for (size_t i = 0; i < sheet->doors.count; i++) {
        const gw_swing *const door = &sheet->doors.items[i];
        const int slack = (int)(0.2 * door->width);
        const double far = (1 + door->is_paired) * door->width;
        hung += gw_ink_cover(walls, door->hinge, door->shut, -0.4 * door->width, 0, slack) > 0 ||
                gw_ink_cover(walls, door->hinge, door->shut, far, far + 0.4 * door->width, slack) > 0;
    }
    return 2 * hung > sheet->doors.count;
}

static bool has_pale_swings(const gw_sheet *sheet) {
    size_t pale = 0;
    for (size_t i = 0; i < sheet->doors.count; i++) {
        const gw_swing *const door = &sheet->doors.items[i];
        const gw_xy middle = gw_moved(gw_moved((gw_xy){0}, door->shut, sqrt(0.5)), door->inward, sqrt(0.5));
        pale +=
            gw_ink_cover(&sheet->dark, door->hinge, middle, 0.85 * door->width, 1.15 * door->width, 2) == 0;
    }
    return 3 * pale > sheet->doors.count;
}

/* Pale hatching fades out in the halo of a dark outline, and so passes for loose marks. */
static bool copy_with_hatch_lines(gw_stencil *lines, const gw_sheet *sheet, gw_error *error) {
    GW_PIECES marks = {0};
    if (!gw_pieces_find(&marks, &sheet->ink, GW_BY_CORNERS, error) ||
        !gw_stencil_copy(lines, &sheet->dark, error) || !gw_stencil_spread(lines, GW_HALO + 1, error))
        return false;
    gw_pieces_overlap(&marks, lines);
    for (size_t i = 0; i < marks.list.count; i++)
        marks.list.items[i].chosen = marks.list.items[i].overlap > 0;
    if (!gw_stencil_copy(lines, &sheet->drawn, error))
        return false;
    gw_pieces_paint(&marks, lines, true);
    return true;
}

/* Walls that are hatched or hollow, and outlined in a darker pen than the swings. */
static bool find_outlined(gw_stencil *filled, const gw_sheet *sheet, gw_error *error) {
    GW_STENCIL outlined = {0};
    if (!copy_with_hatch_lines(&outlined, sheet, error) ||
        !gw_stencil_fill_gaps(&outlined, 0.045 * sheet->door, error) ||
        !find_hatching(filled, &outlined, sheet, error) || !gw_stencil_copy(&outlined, &sheet->dark, error) ||
        !gw_stencil_fill_gaps(&outlined, 0.14 * sheet->door, error) ||
        !gw_stencil_keep_wide(&outlined, sheet->thinnest, error))
        return false;
    gw_stencil_add(filled, &outlined);
    return gw_keep_runs(filled, sheet, 0.4 * sheet->door, error);
}

/* Hatched and grey walls among thick ones. They must be long by themselves, or any word would pass. */
static bool find_filled(gw_stencil *filled, const gw_sheet *sheet, gw_error *error) {
    if (!find_hatching(filled, &sheet->toned, sheet, error))
        return false;
    gw_stencil_remove(filled, &sheet->solid);
    return gw_stencil_keep_wide(filled, sheet->thinnest, error) &&
           gw_keep_runs(filled, sheet, LONGEST_LEAF * sheet->door, error);
}

/* Short walls that branch off the others, where the drawing is fine enough to tell them from letters. */
static bool add_stubs(gw_sheet *sheet, gw_stencil *thick, gw_error *error) {
    GW_PIECES stubs = {0};
    GW_STENCIL near = {0};
    if (STUB * sheet->door < sheet->pen + 2.5)
        return true;
    if (!gw_stencil_keep_wide(thick, STUB * sheet->door, error) ||
        !gw_keep_runs(thick, sheet, 0.3 * sheet->door, error) ||
        !gw_pieces_find(&stubs, thick, GW_BY_CORNERS, error) ||
        !gw_stencil_copy(&near, &sheet->solid, error) || !gw_stencil_spread(&near, 2, error))
        return false;
    gw_pieces_overlap(&stubs, &near);
    for (size_t i = 0; i < stubs.list.count; i++)
        stubs.list.items[i].chosen = stubs.list.items[i].overlap > 0;
    gw_pieces_paint(&stubs, &sheet->solid, true);
    return true;
}

/* Sets the style, and the walls that are not thick strokes. */
static bool find_style(gw_sheet *sheet, gw_stencil *filled, gw_error *error) {
    const int64_t dark = gw_stencil_count(&sheet->dark);
    if (3 * gw_stencil_count(&sheet->solid) > dark && doors_hang_on(&sheet->solid, sheet)) {
        sheet->style = GW_THICK_WALLS;
        return find_filled(filled, sheet, error);
    }
    sheet->style = GW_ONE_PEN;
    if (!has_pale_swings(sheet))
        return true;
    if (!find_outlined(filled, sheet, error))
        return false;
    if (gw_stencil_count(filled) > dark && doors_hang_on(filled, sheet))
        sheet->style = GW_OUTLINED_WALLS;
    return true;
}

bool gw_find_solid_walls(gw_sheet *sheet, const gw_stencil *columns, gw_error *error) {
    GW_STENCIL thick = {0};
    GW_STENCIL filled = {0};
    gw_stencil *const solid = &sheet->solid;
    const double shortest = fmin(fmax(TALLEST_LETTER * sheet->door, 1.4 * sheet->letter), sheet->door);
    if (!gw_stencil_copy(&thick, &sheet->dark, error) ||
        !gw_stencil_keep_wide(&thick, sheet->thinnest, error) || !gw_stencil_copy(solid, &thick, error) ||
        !gw_keep_runs(solid, sheet, shortest, error) || !find_style(sheet, &filled, error))
        return false;
    if (sheet->style == GW_OUTLINED_WALLS)
        gw_stencil_add(solid, &filled);
    if (!gw_stencil_copy(&sheet->runs, solid, error) ||
        !gw_stencil_keep_long(&sheet->runs, LONGEST_LEAF * sheet->door, sheet->threads, error) ||
        !gw_stencil_spread(&sheet->runs, 1, error) || !add_stubs(sheet, &thick, error) ||
        !drop_bold_words(sheet, error) ||
        (sheet->style == GW_THICK_WALLS && !drop_dense_letters(sheet, error)))
        return false;
    gw_stencil_add(solid, columns);
    if (!gw_stencil_copy(&sheet->firm, solid, error))
        return false;
    if (sheet->style != GW_ONE_PEN)
        gw_stencil_add(solid, &filled);
    return true;
}
