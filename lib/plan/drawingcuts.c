/* Swings are erased, doorways are cut, and gaps too narrow for a person are closed. */
#include "grid/shape.h"
#include "plan/sheet.h"

/* In door widths. */
static const double NARROWEST_GAP = 0.28, LEAF = 0.11;

static void paint_band(gw_stencil *mask, const gw_swing *door, double first, double last, double behind,
                       double before) {
    const gw_xy from = gw_moved(door->hinge, door->inward, (before - behind) / 2);
    gw_paint_stroke((gw_brush){mask, true, GW_CENTRED_CELLS}, gw_moved(from, door->shut, first),
                    gw_moved(from, door->shut, last), before + behind);
}

void gw_shut_doorways(gw_stencil *mask, const gw_sheet *sheet) {
    for (size_t i = 0; i < sheet->doors.count; i++) {
        const gw_swing *const door = &sheet->doors.items[i];
        paint_band(mask, door, -0.1 * door->width, 1.1 * door->width, 0.12 * door->width, 0.03 * door->width);
    }
}

void gw_paint_swing(gw_stencil *mask, const gw_swing *door) {
    const double reach = 1.05 * door->width + door->pen + 1;
    const double side = gw_xy_dot(gw_square_to(door->open), door->shut) > 0 ? 1 : -1;
    for (int y = (int)(door->hinge.y - reach); y <= (int)(door->hinge.y + reach); y++)
        for (int x = (int)(door->hinge.x - reach); x <= (int)(door->hinge.x + reach); x++) {
            const gw_xy at = gw_between(door->hinge, (gw_xy){x + 0.5, y + 0.5});
            if (gw_xy_dot(at, at) < reach * reach && gw_xy_dot(at, door->inward) > 0.04 * door->width &&
                side * gw_xy_dot(at, gw_square_to(door->open)) > -LEAF * door->width)
                gw_bitmap_fill(mask, x, x + 1, y, true);
        }
}

static void spare_walls_along_leaf(gw_stencil *swings, const gw_sheet *sheet, const gw_swing *door) {
    for (int aside = -(int)(LEAF * door->width) - 1; aside < 0.1 * door->width; aside++) {
        const gw_xy from = gw_moved(door->hinge, door->shut, aside);
        if (gw_ink_cover(&sheet->walls, from, door->open, 0.1 * door->width, 1.25 * door->width, 1) > 0.95)
            gw_paint_stroke((gw_brush){swings, false, GW_TOUCHED_CELLS}, from,
                            gw_moved(from, door->open, 1.2 * door->width), 1);
    }
}

/* Goes along the doorway from its middle until a jamb stands in the way. */
static double find_jamb(const gw_sheet *sheet, const gw_swing *door, int way) {
    const double behind = fmax(door->depth, 0.12 * door->width);
    if (door->is_paired && way > 0)
        return 1.2 * door->width;
    int steps = 0;
    const double start = door->width * (0.5 + way * 0.35);
    while (steps < 0.15 * door->width &&
           gw_ink_cover(&sheet->ink, gw_moved(door->hinge, door->shut, start + way * (steps + 1)),
                        door->inward, -behind, 0, 0) <= 0.7)
        steps++;
    return start + way * steps;
}

/* A solid stroke is the leaf, and not a short wall behind it, if it joins no other wall at its tip. */
static bool has_solid_leaf(const gw_sheet *sheet, const gw_swing *door) {
    const double width = door->width;
    const gw_xy tip = gw_moved(door->hinge, door->open, width);
    return gw_ink_cover(&sheet->solid, door->hinge, door->open, 0.5 * width, 0.9 * width,
                        (int)(0.06 * width)) > 0.7 &&
           gw_ink_cover(&sheet->solid, tip, door->open, 0.12 * width, 0.2 * width, (int)(0.14 * width)) ==
               0 &&
           gw_ink_cover(&sheet->solid, tip, door->shut, -0.25 * width, -0.2 * width, (int)(0.1 * width)) == 0;
}

static double thickness_at(const gw_sheet *sheet, const gw_swing *door, double along) {
    return gw_ink_cover(&sheet->solid, gw_moved(door->hinge, door->shut, along * door->width), door->inward,
                        -0.5 * door->width, 0.15 * door->width, 0);
}

/* In a small image the sills blur into one stroke, which is still much thinner than the wall on both sides.
 */
static bool has_blurred_sills(const gw_sheet *sheet, const gw_swing *door) {
    const double sills = (thickness_at(sheet, door, 0.35) + thickness_at(sheet, door, 0.65)) / 2;
    const double jambs =
        fmin(thickness_at(sheet, door, -0.3), thickness_at(sheet, door, 1.3 + door->is_paired));
    return !door->is_clear && sills < 0.7 * jambs && 0.65 * sills * door->width < 2 * sheet->pen;
}

static void paint_doorway(gw_stencil *mask, const gw_sheet *sheet, const gw_swing *door) {
    paint_band(mask, door, find_jamb(sheet, door, -1), find_jamb(sheet, door, 1),
               fmax(door->depth + 4, 0.22 * door->width), 0.2 * door->width);
}

/* Short solid strokes go too, but only where they are the leaf or the sill. */
static bool cut_doors(gw_sheet *sheet, gw_error *error) {
    GW_STENCIL cuts = {0};
    GW_STENCIL deep_cuts = {0};
    if (!gw_stencil_create(&cuts, sheet->ink.width, sheet->ink.height, error) ||
        !gw_stencil_copy(&deep_cuts, &cuts, error))
        return false;
    for (size_t i = 0; i < sheet->doors.count; i++) {
        const gw_swing *const door = &sheet->doors.items[i];

        gw_paint_swing(has_solid_leaf(sheet, door) ? &deep_cuts : &cuts, door);
    }
    for (size_t i = 0; i < sheet->doors.count; i++) {
        const gw_swing *const door = &sheet->doors.items[i];
        spare_walls_along_leaf(&cuts, sheet, door);
        spare_walls_along_leaf(&deep_cuts, sheet, door);
    }
    for (size_t i = 0; i < sheet->doors.count; i++) {
        const gw_swing *const door = &sheet->doors.items[i];
        paint_doorway(door->is_clear ? &cuts : &deep_cuts, sheet, door);
    }
    gw_stencil_remove(&cuts, &sheet->solid);
    gw_stencil_add(&cuts, &deep_cuts);
    gw_stencil_remove(&cuts, &sheet->runs);
    for (size_t i = 0; i < sheet->doors.count; i++)
        if (has_blurred_sills(sheet, &sheet->doors.items[i]))
            paint_doorway(&cuts, sheet, &sheet->doors.items[i]);
    gw_stencil_remove(&sheet->walls, &cuts);
    return true;
}

static bool drop_specks(gw_sheet *sheet, gw_error *error) {
    GW_PIECES pieces = {0};
    if (!gw_pieces_find(&pieces, &sheet->walls, GW_BY_CORNERS, error))
        return false;
    gw_pieces_overlap(&pieces, &sheet->bands);
    for (size_t i = 0; i < pieces.list.count; i++) {
        gw_piece *const piece = &pieces.list.items[i];
        const double size = gw_piece_size(piece) / sheet->door;
        piece->chosen = size < 0.75 && (double)piece->overlap < 0.01 * sheet->door * sheet->door;
    }
    gw_pieces_paint(&pieces, &sheet->walls, false);
    /* What stands alone and is drawn only in pale lines is furniture. */
    gw_stencil_add(&sheet->dark, &sheet->solid);
    gw_pieces_overlap(&pieces, &sheet->dark);
    for (size_t i = 0; i < pieces.list.count; i++)
        pieces.list.items[i].chosen =
            !pieces.list.items[i].overlap && gw_piece_size(&pieces.list.items[i]) < 4 * sheet->door;
    gw_pieces_paint(&pieces, &sheet->walls, false);
    return true;
}

/* A door's number or a dash of a boundary line may be as bold as a column, but no column stands in a doorway.
 */
static bool clear_doorways(gw_sheet *sheet, gw_error *error) {
    GW_STENCIL doorways = {0};
    GW_PIECES pieces = {0};
    if (!gw_stencil_create(&doorways, sheet->ink.width, sheet->ink.height, error) ||
        !gw_pieces_find(&pieces, &sheet->walls, GW_BY_CORNERS, error))
        return false;
    for (size_t i = 0; i < sheet->doors.count; i++) {
        const gw_swing *const door = &sheet->doors.items[i];
        paint_band(&doorways, door, 0.15 * door->width, (door->is_paired ? 1 : 0.85) * door->width,
                   0.35 * door->width, 0.2 * door->width);
    }
    gw_pieces_overlap(&pieces, &doorways);
    for (size_t i = 0; i < pieces.list.count; i++) {
        gw_piece *const piece = &pieces.list.items[i];
        piece->chosen = 2 * piece->overlap > piece->area && gw_piece_size(piece) < 0.5 * sheet->door;
    }
    gw_pieces_paint(&pieces, &sheet->walls, false);
    return true;
}

static double free_length(const gw_stencil *walls, gw_xy from, gw_xy along, double most) {
    double length = 0;
    while (length < most && !gw_stencil_has(walls, gw_moved(from, along, length)))
        length += 0.5;
    return length;
}

bool gw_list_opening(gw_sheet *sheet, gw_xy middle, gw_xy along, double width, gw_error *error) {
    const gw_xy back = {-along.x, -along.y};
    gw_opening best = {0};
    double least = INFINITY;
    if (gw_stencil_has(&sheet->walls, middle))
        return true;
    for (int aside = -(int)(0.25 * width); aside <= 0.25 * width; aside++) {
        const gw_xy from = gw_moved(middle, gw_square_to(along), aside);
        const double ahead = free_length(&sheet->walls, from, along, 2.2 * width);
        const double behind = free_length(&sheet->walls, from, back, 2.2 * width);
        if (ahead + behind > 0.4 * width && ahead + behind + 0.2 * abs(aside) < least) {
            least = ahead + behind + 0.2 * abs(aside);
            best = (gw_opening){.a = gw_moved(from, back, behind), .b = gw_moved(from, along, ahead)};
        }
    }
    const gw_xy centre = gw_moved(best.a, gw_between(best.a, best.b), 0.5);
    for (size_t i = 0; i < sheet->openings.count; i++) {
        const gw_opening *const old = &sheet->openings.items[i];
        if (gw_apart(centre, gw_moved(old->a, gw_between(old->a, old->b), 0.5)) < 0.35 * width)
            return true;
    }
    return isinf(least) || GW_PUSH(sheet->openings, error, best);
}

bool gw_cut_doorways(gw_sheet *sheet, gw_error *error) {
    if (!cut_doors(sheet, error) || !drop_specks(sheet, error) || !clear_doorways(sheet, error) ||
        !gw_stencil_fill_gaps(&sheet->walls, NARROWEST_GAP * sheet->door, error))
        return false;
    for (size_t i = 0; i < sheet->doors.count; i++) {
        const gw_swing *const door = &sheet->doors.items[i];
        const gw_xy middle =
            gw_moved(gw_moved(door->hinge, door->shut, door->width / 2), door->inward, -0.06 * door->width);
        if (!gw_list_opening(sheet, middle, door->shut, door->width, error))
            return false;
    }
    return true;
}
