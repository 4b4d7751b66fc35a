/* A door is an arc with a leaf from its centre to one end, and a doorway in a wall at the other. */
#include "base/maths.h"
#include "plan/sheet.h"

typedef struct {
    gw_swing door;
    double merit; /* 0 if it is no door */
    bool is_sure;
    bool stands_free; /* between dark jambs, with a leaf that is not part of some longer line */
} candidate;

typedef GW_LIST(candidate) candidates;

static gw_xy heading(double angle) {
    return (gw_xy){gw_cos(angle), gw_sin(angle)};
}

static int grey_at(const gw_image *greys, int x, int y) {
    return greys->pixels[(ptrdiff_t)y * greys->width + x];
}

/* The direction, up to right angles, of the edges around the arc. Turning each gradient to four times its
   angle makes those of square walls agree, and those of the arc cancel. */
static double wall_bearing(const gw_image *greys, const gw_ink_curve *arc) {
    const int reach = (int)(1.7 * arc->radius);
    const int step = 1 + reach / 100;
    gw_xy sum = {0};
    for (int y = GW_MAX((int)arc->centre.y - reach, 2);
         y < GW_MIN((int)arc->centre.y + reach, greys->height - 2); y += step)
        for (int x = GW_MAX((int)arc->centre.x - reach, 2);
             x < GW_MIN((int)arc->centre.x + reach, greys->width - 2); x++) {
            static const int WEIGHTS[5] = {1, 4, 6, 4, 1};
            gw_xy slope = {0};
            if (grey_at(greys, x - 1, y - 1) == grey_at(greys, x + 1, y + 1) &&
                grey_at(greys, x - 1, y + 1) == grey_at(greys, x + 1, y - 1))
                continue;
            for (int i = -2; i <= 2; i++)
                for (int far = 1; far <= 2; far++) {
                    slope.x += WEIGHTS[i + 2] * (3 - far) *
                               (grey_at(greys, x + far, y + i) - grey_at(greys, x - far, y + i));
                    slope.y += WEIGHTS[i + 2] * (3 - far) *
                               (grey_at(greys, x + i, y + far) - grey_at(greys, x + i, y - far));
                }
            const gw_xy twice = {slope.x * slope.x - slope.y * slope.y, 2 * slope.x * slope.y};
            sum = gw_moved(sum, (gw_xy){twice.x * twice.x - twice.y * twice.y, 2 * twice.x * twice.y},
                           1 / (1 + gw_xy_dot(slope, slope)));
        }
    return gw_atan2(sum.y, sum.x) / 4;
}

/* The share of ink in a rectangle beside the doorway; distances are in door widths from the hinge. */
static double ink_share(const gw_stencil *ink, const gw_swing *door, double near, double far) {
    enum { LINES = 12 };
    double sum = 0;
    for (int i = 0; i < LINES; i++) {
        const gw_xy from =
            gw_moved(door->hinge, door->inward, door->width * (near + (far - near) * (i + 0.5) / LINES));
        sum += gw_ink_cover(ink, from, door->shut, 0.2 * door->width, 0.8 * door->width, 0);
    }
    return sum / LINES;
}

/* How much of a stretch of the doorway's line has ink on it or just behind it. */
static double wall_cover(const gw_stencil *ink, const gw_swing *door, double first, double last) {
    const gw_xy from = gw_moved(door->hinge, door->inward, -0.07 * door->width);
    return gw_ink_cover(ink, from, door->shut, first * door->width, last * door->width,
                        (int)(0.14 * door->width) + 1);
}

static double swing_clutter(const gw_stencil *ink, const gw_ink_curve *arc) {
    enum { RAYS = 9 };
    double sum = 0;
    for (int i = 0; i < RAYS; i++)
        sum += gw_ink_cover(ink, arc->centre, heading(arc->start + arc->span * (0.25 + 0.5 * i / (RAYS - 1))),
                            0.4 * arc->radius, 0.8 * arc->radius, 0);
    return sum / RAYS;
}

/* Sills are lines along the whole doorway, within a wall's thickness behind it. */
static void measure_sills(const gw_stencil *ink, gw_swing *door, double thickest) {
    door->is_clear = true;
    for (int behind = -(int)(0.15 * door->width); behind < thickest; behind++) {
        const gw_xy from = gw_moved(door->hinge, door->inward, -behind);
        if (gw_ink_cover(ink, from, door->shut, 0.15 * door->width, 0.85 * door->width, 1) < 0.8)
            continue;
        door->is_clear &= behind > 0.2 * door->width;
        door->depth = GW_MAX(behind, 0);
    }
}

/* Sills run along a doorway. Fine lines across the whole of it, at several depths, are a wall's hatching. */
static bool is_hatched(const gw_stencil *ink, const gw_swing *door) {
    enum { DEPTHS = 6, STRETCHES = 6 };
    int hatched = 0;
    for (int depth = 0; depth < DEPTHS; depth++) {
        const gw_xy from = gw_moved(door->hinge, door->inward, -0.06 * depth * door->width);
        int crossed = 0;
        for (int i = 1; i <= STRETCHES; i++) {
            const double cover =
                gw_ink_cover(ink, from, door->shut, i * door->width / 8, (i + 1) * door->width / 8, 0);
            crossed += cover > 0 && cover < 1;
        }
        hatched += crossed == STRETCHES;
    }
    return hatched >= 3;
}

/* Whether a stroke makes a quarter circle about the hinge, from `shut` to the side of the door's swing. */
static bool has_quarter(const gw_stencil *ink, const gw_swing *door, gw_xy hinge, gw_xy shut,
                        double heaviest) {
    enum { RAYS = 12 };
    int hits = 0;
    for (int i = 0; i < RAYS; i++) {
        const gw_xy turn = heading((12 + 6 * i) * GW_DEGREE);
        const gw_xy ray = gw_moved(gw_moved((gw_xy){0}, shut, turn.x), door->inward, turn.y);
        const double cover = gw_ink_cover(ink, hinge, ray, 0.8 * door->width, 1.18 * door->width, 1);
        hits += cover > 0 && cover <= heaviest;
    }
    return hits >= RAYS - 1;
}

/* Moves the hinge along the doorway to the first line that the swing meets on opening. */
static bool find_leaf(const gw_stencil *ink, gw_swing *door) {
    const double width = door->width;
    for (int aside = (int)(0.22 * width); aside >= -0.3 * width; aside--) {
        const gw_xy hinge = gw_moved(door->hinge, door->shut, aside);
        if (gw_ink_cover(ink, hinge, door->open, 0.2 * width, 0.85 * width, 1) < 0.9)
            continue;
        const double move = aside - 1 - door->pen / 2;
        door->hinge = gw_moved(door->hinge, door->shut, move);
        door->width -= move;
        return true;
    }
    return false;
}

/* Reads the arc as a door that stands square to a doorway in the direction `shut`; `way` (1 or -1) is the
   turn that opens it. */
static candidate try_open_door(const gw_sheet *sheet, const gw_ink_curve *arc, double shut, int way) {
    const gw_xy open = heading(shut + way * GW_PI / 2);
    candidate found = {.door = {.hinge = arc->centre,
                                .shut = heading(shut),
                                .open = open,
                                .inward = open,
                                .width = arc->radius,
                                .pen = arc->pen}};
    gw_swing *const door = &found.door;
    const gw_stencil *const ink = &sheet->ink;
    if (!has_quarter(ink, door, door->hinge, door->shut, 1) || !find_leaf(ink, door))
        return found;
    measure_sills(ink, door, 0.3 * door->width);
    const gw_xy twin = gw_moved(door->hinge, door->shut, 2 * door->width);
    door->is_paired = has_quarter(ink, door, twin, heading(shut + GW_PI), 0.8) &&
                      gw_ink_cover(ink, twin, open, 0.2 * door->width, 0.85 * door->width,
                                   (int)(0.15 * door->width)) > 0.85;
    const double filled = ink_share(&sheet->dark, door, -0.22, 0.06);
    const double far_jamb =
        fmax(wall_cover(ink, door, 1, 1.3), door->is_paired ? wall_cover(ink, door, 2, 2.3) : 0);
    const double near_jamb = wall_cover(ink, door, -0.3, 0);
    const double past_leaf = gw_ink_cover(ink, door->hinge, open, 1.2 * arc->radius, 1.45 * arc->radius,
                                          (int)(0.12 * door->width));
    /* A quarter circle in a corner, with lines going on both ways, is a shower or a basin. */
    if (far_jamb < 0.15 || near_jamb < 0.15 || filled > 0.8 || is_hatched(ink, door) ||
        (!door->is_clear && past_leaf > 0.8 && filled > 0.5))
        return found;
    found.merit =
        4 + door->is_clear + far_jamb + near_jamb / 2 - 2 * filled - past_leaf - fabs(arc->span - GW_PI / 2);
    found.stands_free = past_leaf < 0.5 && wall_cover(&sheet->dark, door, -0.2, 0) > 0.4 &&
                        wall_cover(&sheet->dark, door, 1.05 + door->is_paired, 1.25 + door->is_paired) > 0.4;
    found.is_sure = (door->is_clear || past_leaf < 0.2) && door->width > 5 * door->pen &&
                    fabs(arc->span - GW_PI / 2) < 20 * GW_DEGREE && far_jamb + near_jamb > 1 &&
                    swing_clutter(ink, arc) < 0.1;
    return found;
}

/* A door that stands ajar is taken only if nothing crosses its doorway; otherwise it is a casement window. */
static candidate try_ajar_door(const gw_sheet *sheet, const gw_ink_curve *arc, double bearing, int way) {
    const double end = way > 0 ? arc->start : arc->start + arc->span;
    const double shut = bearing + round((end - bearing) / (GW_PI / 2)) * GW_PI / 2;
    candidate found = {.door = {.hinge = arc->centre,
                                .shut = heading(shut),
                                .inward = heading(shut + way * GW_PI / 2),
                                .width = arc->radius,
                                .pen = arc->pen,
                                .is_ajar = true}};
    gw_swing *const door = &found.door;
    measure_sills(&sheet->ink, door, 0.3 * door->width);
    if (fabs(shut - end) > 15 * GW_DEGREE || !door->is_clear || wall_cover(&sheet->ink, door, 1, 1.3) < 0.5 ||
        wall_cover(&sheet->ink, door, -0.3, 0) < 0.5)
        return found;
    for (int turn = -6; turn <= 12; turn++) {
        const gw_xy open = heading(end + way * (arc->span + turn * GW_DEGREE));
        const double cover = gw_ink_cover(&sheet->ink, arc->centre, open, 0.25 * arc->radius,
                                          0.9 * arc->radius, 1 + (int)(arc->radius / 30));
        if (cover > fmax(0.9, found.merit)) {
            found.merit = cover;
            door->open = open;
        }
    }
    return found;
}

static candidate better(candidate a, candidate b) {
    return b.merit > a.merit ? b : a;
}

static candidate read_arc(const gw_sheet *sheet, const gw_ink_curve *arc) {
    candidate best = {0};
    if (swing_clutter(&sheet->ink, arc) > 0.4)
        return best;
    const double bearing = wall_bearing(&sheet->greys, arc);
    const double own = arc->start + arc->span / 2 - GW_PI / 4;
    const double square = bearing + round((own - bearing) / (GW_PI / 2)) * GW_PI / 2;
    /* Two doors on one hinge draw a half circle; a door in a slanted wall follows only its own arc. */
    const double trials[] = {square, square - GW_PI / 2, square + GW_PI / 2, own};
    for (size_t i = 0; i < GW_COUNT(trials) && best.merit == 0; i++) {
        const double shared =
            fmin(trials[i] + GW_PI / 2, arc->start + arc->span) - fmax(trials[i], arc->start);
        if (shared > (i == 0 ? 45 : 70) * GW_DEGREE && (i < 3 || arc->span < 110 * GW_DEGREE))
            best = better(try_open_door(sheet, arc, trials[i], 1),
                          try_open_door(sheet, arc, trials[i] + GW_PI / 2, -1));
    }
    if (best.merit > 0 || arc->span > 80 * GW_DEGREE)
        return best;
    return better(try_ajar_door(sheet, arc, bearing, 1), try_ajar_door(sheet, arc, bearing, -1));
}

static gw_xy middle_of_swing(const gw_swing *door) {
    return gw_moved(gw_moved(door->hinge, door->shut, door->width / 2), door->open, door->width / 2);
}

/* Of two readings of one swing, the better stays. */
static bool offer(candidates *list, candidate new, gw_error *error) {
    for (size_t i = 0; i < list->count; i++) {
        candidate *const old = &list->items[i];
        const double near = 0.4 * fmin(old->door.width, new.door.width);
        if (gw_apart(middle_of_swing(&old->door), middle_of_swing(&new.door)) < near &&
            gw_apart(old->door.hinge, new.door.hinge) < 2 * near) {
            *old = better(*old, new);
            return true;
        }
    }
    return GW_PUSH(*list, error, new);
}

/* Doors are alike, and larger than the round things that pass for them. */
static void choose_usual_door(gw_sheet *sheet, const candidates *list) {
    double most = 0;
    for (size_t i = 0; i < list->count; i++) {
        const double width = list->items[i].door.width;
        double votes = 0;
        double widths = 0;
        double pens = 0;
        for (size_t j = 0; list->items[i].is_sure && j < list->count; j++) {
            const gw_swing *const door = &list->items[j].door;
            const double vote = (list->items[j].is_sure && list->items[j].stands_free ? 1 : 0.5) *
                                (door->is_paired ? 0.5 : 1);
            if (!door->is_ajar && fabs(door->width / width - 1) < 0.18) {
                votes += vote;
                widths += vote * door->width;
                pens += vote * door->pen;
            }
        }
        if (votes >= 1 && votes * sqrt(width) > most) {
            most = votes * sqrt(width);
            sheet->door = widths / votes;
            sheet->pen = pens / votes;
        }
    }
}

bool gw_find_doors(gw_sheet *sheet, const gw_curves *arcs, gw_error *error) {
    GW_SCOPED candidates list = {0};
    for (size_t i = 0; i < arcs->count; i++) {
        const candidate found = read_arc(sheet, &arcs->items[i]);
        if (found.merit > 0 && !offer(&list, found, error))
            return false;
    }
    choose_usual_door(sheet, &list);
    for (size_t i = 0; i < list.count; i++) {
        gw_swing door = list.items[i].door;
        const bool is_sure = list.items[i].is_sure;
        const double least = door.is_ajar ? 0.7 : 0.55 - 0.13 * (is_sure || door.is_paired);
        if (door.width <= least * sheet->door || door.width >= (is_sure ? 2 : 1.35) * sheet->door)
            continue;
        measure_sills(&sheet->ink, &door, door.is_ajar ? 0 : 0.7 * sheet->door);
        if (!GW_PUSH(sheet->doors, error, door))
            return false;
    }
    return true;
}

/* How many rays meet the arc across bare floor; 0 unless nearly all meet ink there. */
static int count_bare_rays(const gw_stencil *ink, const gw_swing *door) {
    enum { RAYS = 12 };
    int hits = 0;
    int bare = 0;
    for (int i = 0; i < RAYS; i++) {
        const gw_xy turn = heading((12 + 6 * i) * GW_DEGREE);
        const gw_xy ray = gw_moved(gw_moved((gw_xy){0}, door->shut, turn.x), door->inward, turn.y);
        const bool hit = gw_ink_cover(ink, door->hinge, ray, 0.92 * door->width, 1.06 * door->width, 0) > 0;
        hits += hit;
        bare += hit && gw_ink_cover(ink, door->hinge, ray, 0.4 * door->width, 0.8 * door->width, 0) == 0;
    }
    return hits >= RAYS - 1 ? bare : 0;
}

/* Whether the doorway is a gap between two solid jambs, and the leaf is no wall. */
static bool fills_gap(const gw_stencil *solid, const gw_swing *door) {
    const gw_xy middle = gw_moved(door->hinge, door->shut, door->width / 2);
    return wall_cover(solid, door, -0.3, -0.1) > 0.5 && wall_cover(solid, door, 1.05, 1.25) > 0.3 &&
           wall_cover(solid, door, 0.25, 0.75) == 0 &&
           gw_ink_cover(solid, middle, door->inward, -0.5 * door->width, 0, 0) == 0 &&
           gw_ink_cover(solid, door->hinge, door->open, 0.2 * door->width, door->width, 2) < 0.3;
}

/* Reads a span as the sill of a door hinged at `from`. The hinge may lie on either face of the wall. */
static candidate try_sill(const gw_sheet *sheet, gw_xy from, gw_xy to, int way) {
    const double shut = gw_atan2(to.y - from.y, to.x - from.x);
    const gw_xy open = heading(shut + way * GW_PI / 2);
    const double width = gw_apart(from, to);
    candidate best = {0};
    for (int i = -1; i <= 5; i++) {
        const gw_ink_curve arc = {gw_moved(from, open, 0.05 * i * width), width, shut + (way - 1) * GW_PI / 4,
                                  GW_PI / 2, sheet->pen};
        candidate found = try_open_door(sheet, &arc, shut, way);
        const int bare = found.merit > 0 && fills_gap(&sheet->solid, &found.door)
                             ? count_bare_rays(&sheet->ink, &found.door)
                             : 0;
        found.merit = bare >= 4 ? bare : 0;
        best = better(best, found);
    }
    return best;
}

static gw_piece *space_beside(const gw_pieces *spaces, const gw_swing *door, double inward) {
    const gw_xy middle = gw_moved(door->hinge, door->shut, door->width / 2);
    return gw_piece_at(spaces, gw_moved(middle, door->inward, inward * door->width));
}

/* The spaces between the walls. Those are chosen that are outdoors or have a door. */
static bool find_spaces(gw_pieces *spaces, const gw_sheet *sheet, gw_error *error) {
    GW_STENCIL floor = {0};
    if (!gw_stencil_copy(&floor, &sheet->walls, error))
        return false;
    gw_shut_doorways(&floor, sheet);
    gw_stencil_invert(&floor);
    if (!gw_pieces_find(spaces, &floor, GW_BY_SIDES, error))
        return false;
    for (size_t i = 0; i < spaces->list.count; i++)
        spaces->list.items[i].chosen = gw_piece_meets_edge(&spaces->list.items[i], &floor);
    for (size_t i = 0; i < 2 * sheet->doors.count; i++) {
        gw_piece *const space = space_beside(spaces, &sheet->doors.items[i / 2], i % 2 ? 0.4 : -0.6);
        if (space)
            space->chosen = true;
    }
    return true;
}

/* The evidence is weak, so it counts only from indoors into a room that has no other door. */
static bool is_only_way_in(const gw_pieces *spaces, const gw_sheet *sheet, const gw_swing *door) {
    const gw_piece *const before = space_beside(spaces, door, 0.4);
    const gw_piece *const room = space_beside(spaces, door, -0.6);
    return room && room != before && !room->chosen && (double)room->area > 0.8 * sheet->door * sheet->door &&
           !(before && gw_piece_meets_edge(before, &sheet->walls));
}

bool gw_find_hidden_doors(gw_sheet *sheet, gw_error *error) {
    GW_PIECES spaces = {0};
    if (sheet->style != GW_THICK_WALLS)
        return true;
    if (!find_spaces(&spaces, sheet, error))
        return false;
    for (size_t i = 0; i < sheet->spans.count; i++) {
        const gw_opening span = sheet->spans.items[i];
        candidate best = {0};
        if (fabs(gw_apart(span.a, span.b) / sheet->door - 1) > 0.35)
            continue;
        for (int way = -1; way <= 1; way += 2)
            best = better(best,
                          better(try_sill(sheet, span.a, span.b, way), try_sill(sheet, span.b, span.a, way)));
        if (best.merit == 0 || !is_only_way_in(&spaces, sheet, &best.door))
            continue;
        space_beside(&spaces, &best.door, -0.6)->chosen = true;
        if (!GW_PUSH(sheet->doors, error, best.door))
            return false;
    }
    return true;
}
