/* A room has a way in. If it has no other, a slight span of a door's width between it and another room is a
   sliding or folding door. No span to the outdoors is ever opened. */
#include "grid/shape.h"
#include "plan/sheet.h"

typedef struct {
    gw_pieces spaces;  /* free, with the doors open */
    gw_pieces indoors; /* free, with the doors shut */
    size_t *joined;    /* for each space, another that it has been joined to, or itself */
} layout;

static void free_layout(layout *rooms) {
    gw_pieces_free(&rooms->spaces);
    gw_pieces_free(&rooms->indoors);
    free(rooms->joined);
}

static bool find_layout(layout *rooms, const gw_sheet *sheet, gw_error *error) {
    GW_STENCIL free_space = {0};
    if (!gw_stencil_copy(&free_space, &sheet->walls, error))
        return false;
    gw_stencil_invert(&free_space);
    if (!gw_pieces_find(&rooms->spaces, &free_space, GW_BY_SIDES, error) ||
        !GW_NEW(rooms->joined, rooms->spaces.list.count, error))
        return false;
    for (size_t i = 0; i < rooms->spaces.list.count; i++)
        rooms->joined[i] = i;
    for (size_t i = 0; i < sheet->openings.count; i++)
        gw_paint_stroke((gw_brush){&free_space, false, GW_TOUCHED_CELLS}, sheet->openings.items[i].a,
                        sheet->openings.items[i].b, 3);
    return gw_pieces_find(&rooms->indoors, &free_space, GW_BY_SIDES, error);
}

/* The space that holds the point, if that is in a room; SIZE_MAX otherwise. */
static size_t room_at(const layout *rooms, const gw_sheet *sheet, gw_xy at) {
    const gw_piece *const room = gw_piece_at(&rooms->indoors, at);
    if (!room || (double)room->area < 0.8 * sheet->door * sheet->door ||
        gw_piece_meets_edge(room, &sheet->walls))
        return SIZE_MAX;
    size_t space = (size_t)(gw_piece_at(&rooms->spaces, at) - rooms->spaces.list.items);
    while (rooms->joined[space] != space)
        space = rooms->joined[space];
    return space;
}

/* How far from a point of a barrier the free floor begins. */
static double barrier_depth(const gw_sheet *sheet, gw_xy from, gw_xy outward) {
    int depth = 1;
    while (depth < sheet->door && gw_stencil_has(&sheet->walls, gw_moved(from, outward, depth)))
        depth++;
    return depth + 1;
}

/* A handle, an arrow or a word may touch the span's middle. */
static gw_xy find_thinnest(const gw_sheet *sheet, gw_xy middle, gw_xy along, double width) {
    const gw_xy aside = gw_square_to(along);
    gw_xy best = middle;
    double least = INFINITY;
    for (int i = -1; i <= 1; i++) {
        const gw_xy at = gw_moved(middle, along, 0.22 * i * width);
        const double depth = barrier_depth(sheet, at, aside) +
                             barrier_depth(sheet, at, (gw_xy){-aside.x, -aside.y}) +
                             0.15 * abs(i) * sheet->door;
        if (depth < least) {
            least = depth;
            best = at;
        }
    }
    return best;
}

/* Whether the span is slight enough for a door: a single line, or among solid walls a little more. */
static bool is_slight(const gw_sheet *sheet, gw_xy middle, gw_xy along, double width, double depth) {
    if (gw_ink_cover(&sheet->firm, middle, along, -width / 4, width / 4,
                     (int)(depth / 2 + 0.05 * sheet->door)) > 0.5 &&
        sheet->style != GW_ONE_PEN)
        return false;
    if (depth < 0.17 * sheet->door + 4)
        return true;
    const gw_xy aside = gw_square_to(along);
    bool is_in_partition =
        sheet->style == GW_THICK_WALLS && depth < 0.55 * sheet->door && width < 1.4 * sheet->door;
    bool has_thin_jamb = false;
    for (int way = -1; way <= 1; way += 2) {
        const double jamb = gw_ink_cover(&sheet->solid, gw_moved(middle, along, way * (width / 2 + 2)), aside,
                                         -sheet->door / 2, sheet->door / 2, 1);
        is_in_partition &= jamb > 0 && (jamb < 0.32 || jamb > 0.5);
        has_thin_jamb |= jamb < 0.32;
    }
    return is_in_partition && has_thin_jamb;
}

/* In a line drawing, any straight stretch that is thinner than the hollow walls is a span too. */
static bool add_thin_spans(gw_sheet *sheet, gw_error *error) {
    GW_STENCIL thin = {0};
    GW_STENCIL wide = {0};
    GW_PIECES pieces = {0};
    GW_SCOPED gw_opening *ends = NULL;
    if (!gw_stencil_copy(&thin, &sheet->walls, error) || !gw_stencil_copy(&wide, &thin, error) ||
        !gw_stencil_keep_wide(&wide, 0.14 * sheet->door, error) || !gw_stencil_spread(&wide, 1, error))
        return false;
    gw_stencil_remove(&thin, &wide);
    if (!gw_pieces_find(&pieces, &thin, GW_BY_CORNERS, error) || !GW_NEW(ends, pieces.list.count, error))
        return false;
    for (size_t i = 0; i < pieces.runs.count; i++) {
        const gw_piece_run run = pieces.runs.items[i];
        const gw_piece *const piece = &pieces.list.items[run.piece];
        const bool is_steep = piece->high[1] - piece->low[1] > piece->high[0] - piece->low[0];
        if (is_steep ? run.y == piece->low[1] : run.first == piece->low[0])
            ends[run.piece].a = (gw_xy){is_steep ? (run.first + run.end) / 2.0 : run.first, run.y + 0.5};
        if (is_steep ? run.y == piece->high[1] : run.end - 1 == piece->high[0])
            ends[run.piece].b = (gw_xy){is_steep ? (run.first + run.end) / 2.0 : run.end, run.y + 0.5};
    }
    for (size_t i = 0; i < pieces.list.count; i++) {
        const gw_xy along = gw_between(ends[i].a, ends[i].b);
        const double length = gw_apart(ends[i].a, ends[i].b);
        if (length < 0.4 * sheet->door)
            continue;
        const gw_opening span = {.a = gw_moved(ends[i].a, along, -4 / length),
                                 .b = gw_moved(ends[i].b, along, 3 / length)};
        if (gw_ink_cover(&thin, ends[i].a, gw_moved((gw_xy){0}, along, 1 / length), 0, length, 1) > 0.9 &&
            !GW_PUSH(sheet->spans, error, span))
            return false;
    }
    return true;
}

bool gw_cut_sliding_doors(gw_sheet *sheet, gw_error *error) {
    GW_DEFER(free_layout) layout rooms = {0};
    if (!find_layout(&rooms, sheet, error) || (sheet->style == GW_ONE_PEN && !add_thin_spans(sheet, error)))
        return false;
    for (size_t i = 0; i < sheet->spans.count; i++) {
        const gw_opening span = sheet->spans.items[i];
        const double width = gw_apart(span.a, span.b);
        const gw_xy along = gw_moved((gw_xy){0}, gw_between(span.a, span.b), 1 / width);
        const gw_xy middle = gw_moved(span.a, along, width / 2);
        const gw_xy aside = gw_square_to(along);
        const gw_xy thinnest = find_thinnest(sheet, middle, along, width);
        const double before = barrier_depth(sheet, thinnest, aside);
        const double behind = barrier_depth(sheet, thinnest, (gw_xy){-aside.x, -aside.y});
        const size_t a = room_at(&rooms, sheet, gw_moved(thinnest, aside, before));
        const size_t b = room_at(&rooms, sheet, gw_moved(thinnest, aside, -behind));
        const gw_xy centre = gw_moved(middle, aside, (before - behind) / 2);
        if (width < 0.6 * sheet->door || width > 2.2 * sheet->door || a == b || a == SIZE_MAX ||
            b == SIZE_MAX || !is_slight(sheet, centre, along, width, before + behind))
            continue;
        rooms.joined[GW_MAX(a, b)] = GW_MIN(a, b);
        gw_paint_stroke((gw_brush){&sheet->walls, false, GW_CENTRED_CELLS},
                        gw_moved(centre, along, 4 - width / 2), gw_moved(centre, along, width / 2 - 3),
                        before + behind + 0.1 * sheet->door);
        if (!gw_list_opening(sheet, middle, along, width, error))
            return false;
    }
    return true;
}
