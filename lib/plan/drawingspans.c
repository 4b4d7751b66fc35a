/* A thin line that carries on from the end of a wall to another wall is a window or a partition.
   Dimension lines, roof lines and stair treads meet walls from the side. */
#include "base/maths.h"
#include "grid/shape.h"
#include "plan/sheet.h"

enum { HEADINGS = 720 };

/* In door widths. */
static const double FRAME = 0.12, SHORTEST = 0.3, LONGEST = 12, LONGEST_TO_A_SIDE = 2.2,
                    SHORTEST_PARTITION = 1.6, THICKEST_WALL = 0.85;

typedef struct {
    gw_sheet *sheet;
    gw_stencil walls; /* with their doorways walled up */
    gw_stencil lines; /* the ink, a little wider */
    gw_stencil edges; /* the walls, a little wider */
    gw_stencil tried;
    gw_xy headings[HEADINGS];
} finder;

/* How far the mask goes on from a point. */
static int run_length(const gw_stencil *mask, gw_xy from, gw_xy along, double most) {
    int length = 0;
    while (length < most && gw_stencil_has(mask, gw_moved(from, along, length + 1)))
        length++;
    return length;
}

/* Whether a wall goes on in this direction from about this point: no wider than a wall, and with a face
   that keeps to the direction. */
static bool is_wall_end(const finder *state, gw_xy at, gw_xy along) {
    const double door = state->sheet->door;
    const gw_xy aside = gw_square_to(along);
    for (int i = 0; i < 7; i++) {
        const int side = i % 2 ? -(i + 1) / 2 : i / 2;
        const gw_xy from = gw_moved(gw_moved(at, aside, side * 0.03 * door), along, 3);
        if (gw_ink_cover(&state->walls, from, along, 0, 0.22 * door, 0) < 0.9)
            continue;
        int width = 0;
        bool keeps_on = false;
        for (int way = -1; way <= 1; way += 2) {
            const gw_xy outward = {way * aside.x, way * aside.y};
            const int near = run_length(&state->walls, gw_moved(from, along, 0.04 * door), outward, door);
            const int far = run_length(&state->walls, gw_moved(from, along, 0.2 * door), outward, door);
            width += near;
            keeps_on |= abs(near - far) <= 1 + 0.025 * door;
        }
        if (keeps_on && width < THICKEST_WALL * door)
            return true;
    }
    return false;
}

/* Whether a door hangs at this end of a line, in line with it. */
static bool holds_door(const gw_sheet *sheet, gw_xy at, gw_xy along) {
    for (size_t i = 0; i < sheet->doors.count; i++) {
        const gw_swing *const door = &sheet->doors.items[i];
        const gw_xy offset = gw_between(door->hinge, at);
        if (fabs(gw_xy_dot(along, door->inward)) < 0.15 &&
            fabs(gw_xy_dot(offset, door->inward)) < 0.15 * door->width &&
            fabs(gw_xy_dot(offset, door->shut) / door->width - 0.5) < 0.8)
            return true;
    }
    return false;
}

/* No wall ends in the middle of a doorway. */
static bool ends_in_doorway(const gw_sheet *sheet, gw_xy at, gw_xy along) {
    for (size_t i = 0; i < sheet->doors.count; i++) {
        const gw_swing *const door = &sheet->doors.items[i];
        const gw_xy offset = gw_between(door->hinge, at);
        if (fabs(gw_xy_dot(along, door->inward)) > 0.5 &&
            fabs(gw_xy_dot(offset, door->inward)) < 0.2 * door->width &&
            fabs(gw_xy_dot(offset, door->shut) / door->width - 0.5) < 0.35)
            return true;
    }
    return false;
}

/* Whether a line ends at the wall that it meets here, squarely and with no arrowhead or tick. */
static bool stops_at_wall(const finder *state, gw_xy at, gw_xy along) {
    const gw_sheet *const sheet = state->sheet;
    const double door = sheet->door;
    const gw_xy inside = gw_moved(at, along, 4);
    const int thickness = run_length(&state->walls, inside, along, door);
    for (int way = -1; way <= 1; way += 2) {
        const gw_xy beside = gw_moved(at, gw_square_to(along), way * (sheet->pen / 2 + 2));
        if (gw_ink_cover(&sheet->dark, beside, along, -0.25 * door, -3, 0) > 0.1 ||
            gw_ink_cover(&state->walls, gw_moved(inside, gw_square_to(along), way * 0.2 * door), along, -4, 2,
                         0) == 0)
            return false;
    }
    return gw_ink_cover(&sheet->ink, inside, along, thickness + 3, thickness + 0.25 * door, 2) < 0.6;
}

/* A bare dark line from wall to wall, longer than a stair's tread, may be a partition: so it stays. */
static bool may_be_partition(const finder *state, gw_xy from, gw_xy along, int length) {
    const gw_sheet *const sheet = state->sheet;
    const double clear = sheet->pen + 0.05 * sheet->door + 2;
    return length > SHORTEST_PARTITION * sheet->door &&
           gw_ink_cover(&sheet->dark, from, along, 0, length, 1) > 0.97 &&
           gw_ink_cover(&sheet->ink, gw_moved(from, gw_square_to(along), clear), along, 0, length, 1) <
               0.06 &&
           gw_ink_cover(&sheet->ink, gw_moved(from, gw_square_to(along), -clear), along, 0, length, 1) <
               0.06 &&
           stops_at_wall(state, from, (gw_xy){-along.x, -along.y}) &&
           stops_at_wall(state, gw_moved(from, along, length - 2), along);
}

static bool is_span(const finder *state, gw_xy from, gw_xy along, int length) {
    /* A line that hugs a wall is only that wall's edge. */
    if (gw_ink_cover(&state->walls, from, along, 0, length, 3) > 0.5)
        return false;
    if (ends_in_doorway(state->sheet, from, along) ||
        ends_in_doorway(state->sheet, gw_moved(from, along, length), along))
        return false;
    if (holds_door(state->sheet, from, along) || may_be_partition(state, from, along, length))
        return true;
    return is_wall_end(state, from, (gw_xy){-along.x, -along.y}) &&
           (length <= LONGEST_TO_A_SIDE * state->sheet->door ||
            is_wall_end(state, gw_moved(from, along, length), along));
}

/* The distance along a line of ink, perhaps dashed, to the next wall; 0 if it reaches none. */
static int follow_line(const finder *state, gw_xy from, gw_xy along) {
    const double door = state->sheet->door;
    int missed = 0;
    int gap = 0;
    for (int length = 2; length < LONGEST * door; length++) {
        const gw_xy at = gw_moved(from, along, length);
        if (gw_stencil_has(&state->walls, at))
            return missed * 8 < length ? length : 0;
        gap = gw_stencil_has(&state->lines, at) ? 0 : gap + 1;
        missed += gap > 0;
        if (gap > 0.05 * door || missed > 2 + length / 6)
            return 0;
    }
    return 0;
}

static double fit(const finder *state, gw_xy from, gw_xy along, int length) {
    return gw_ink_cover(&state->sheet->ink, from, along, 0, length, 0) +
           gw_ink_cover(&state->lines, from, along, 0, length, 0);
}

static bool try_from(finder *state, gw_xy from, gw_error *error) {
    gw_sheet *const sheet = state->sheet;
    gw_opening best = {0};
    double best_fit = 0;
    for (int i = 0; i < HEADINGS; i++) {
        const gw_xy along = state->headings[i];
        const gw_xy soon = gw_moved(from, along, SHORTEST * sheet->door - 1);
        if (!gw_stencil_has(&state->lines, soon) || gw_stencil_has(&state->edges, soon))
            continue;
        const int length = follow_line(state, from, along);
        if (length < SHORTEST * sheet->door)
            continue;
        const gw_xy to = gw_moved(from, along, length);
        const double how_well = fit(state, from, along, length) + 0.01 * length / sheet->door;
        if (how_well <= best_fit || !is_span(state, from, along, length))
            continue;
        best_fit = how_well;
        best = (gw_opening){.a = gw_moved(from, along, -2), .b = gw_moved(to, along, 1)};
    }
    if (best_fit == 0)
        return true;
    gw_paint_stroke((gw_brush){&state->tried, true, GW_TOUCHED_CELLS}, best.a, best.b, 3);
    return GW_PUSH(sheet->spans, error, best);
}

static void free_finder(finder *state) {
    gw_bitmap_free(&state->walls);
    gw_bitmap_free(&state->lines);
    gw_bitmap_free(&state->edges);
    gw_bitmap_free(&state->tried);
}

/* Glazing starts at a frame, a little way from the wall. */
static bool bridge_frames(finder *state, gw_error *error) {
    GW_STENCIL frames = {0};
    GW_STENCIL near = {0};
    const gw_sheet *const sheet = state->sheet;
    if (!gw_stencil_copy(&frames, &sheet->ink, error) || !gw_stencil_copy(&near, &state->walls, error) ||
        !gw_stencil_fill_gaps(&frames, FRAME * sheet->door, error) ||
        !gw_stencil_spread(&near, FRAME * sheet->door, error))
        return false;
    gw_stencil_intersect(&frames, &near);
    gw_stencil_add(&state->lines, &frames);
    return true;
}

/* The lines where they come within three pixels of a wall. */
static bool find_contacts(gw_pieces *contacts, finder *state, gw_error *error) {
    GW_STENCIL ring = {0};
    if (!gw_stencil_copy(&state->edges, &state->walls, error) ||
        !gw_stencil_spread(&state->edges, 2, error) || !gw_stencil_copy(&ring, &state->edges, error) ||
        !gw_stencil_spread(&ring, 1, error))
        return false;
    gw_stencil_remove(&ring, &state->edges);
    gw_stencil_intersect(&ring, &state->lines);
    return gw_pieces_find(contacts, &ring, GW_BY_CORNERS, error);
}

bool gw_find_spans(gw_sheet *sheet, const gw_stencil *walls, gw_stencil *painted, gw_error *error) {
    GW_DEFER(free_finder) finder state = {.sheet = sheet};
    GW_PIECES contacts = {0};
    const size_t first = sheet->spans.count;
    for (int i = 0; i < HEADINGS; i++)
        state.headings[i] = (gw_xy){gw_cos(2 * GW_PI * i / HEADINGS), gw_sin(2 * GW_PI * i / HEADINGS)};
    if (!gw_stencil_copy(&state.walls, walls, error) || !gw_stencil_copy(&state.lines, &sheet->ink, error) ||
        !gw_stencil_spread(&state.lines, 1, error) ||
        !gw_stencil_create(&state.tried, sheet->ink.width, sheet->ink.height, error))
        return false;
    gw_shut_doorways(&state.walls, sheet);
    if (!bridge_frames(&state, error) || !find_contacts(&contacts, &state, error))
        return false;
    for (size_t i = 0; i < contacts.runs.count; i++) {
        const gw_piece_run run = contacts.runs.items[i];
        for (int x = run.first; x < run.end; x += 2) {
            const gw_xy from = {x + 0.5, run.y + 0.5};
            if (!gw_stencil_has(&state.tried, from) && !try_from(&state, from, error))
                return false;
        }
    }
    for (size_t i = first; i < sheet->spans.count; i++) {
        gw_opening *const span = &sheet->spans.items[i];
        const double length = gw_apart(span->a, span->b);
        span->a = gw_moved(span->a, gw_between(span->b, span->a), 3 / length);
        gw_paint_stroke((gw_brush){painted, true, GW_TOUCHED_CELLS}, span->a, span->b, 2);
    }
    return true;
}
