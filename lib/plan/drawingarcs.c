/* Thin arcs. A stretch of the ink's outline that bends evenly suggests a circle, which is then fitted to
   the ink itself and followed through whatever crosses it. */
#include "base/maths.h"
#include "plan/sheet.h"

enum {
    BEARINGS = 180,
    LEAST_RADIUS = 11,
    SHORTEST_STRETCH = 14,
    REFITS = 4,
    LEAST_BEARINGS = 13,
    MOST_BEARINGS = 100, /* two doors on one hinge make a half circle */
};

typedef struct {
    const gw_stencil *ink;
    gw_curves *arcs;
    gw_stencil traced; /* pixels whose left side has been passed */
    gw_stencil taken;  /* pixels on an arc that is known */
    GW_LIST(gw_xy) outline;
    gw_xy bearings[BEARINGS];
    double greatest_radius;
} finder;

/* Sums for a least-squares circle (Kasa, 1976), about an origin near it. */
typedef struct {
    gw_xy origin;
    double n, x, y, xx, xy, yy, xz, yz, z;
} circle_sums;

static void add_point(circle_sums *sums, gw_xy point) {
    const gw_xy p = gw_between(sums->origin, point);
    const double z = gw_xy_dot(p, p);
    *sums =
        (circle_sums){sums->origin,         sums->n + 1,          sums->x + p.x,        sums->y + p.y,
                      sums->xx + p.x * p.x, sums->xy + p.x * p.y, sums->yy + p.y * p.y, sums->xz + p.x * z,
                      sums->yz + p.y * z,   sums->z + z};
}

static bool fit_circle(const finder *state, const circle_sums *s, gw_ink_curve *arc) {
    if (s->n < 3)
        return false;
    const double xx = s->xx - s->x * s->x / s->n;
    const double xy = s->xy - s->x * s->y / s->n;
    const double yy = s->yy - s->y * s->y / s->n;
    const double xz = s->xz - s->x * s->z / s->n;
    const double yz = s->yz - s->y * s->z / s->n;
    const double determinant = 2 * (xx * yy - xy * xy);
    if (determinant < 1e-6)
        return false;
    const gw_xy centre = {(xz * yy - yz * xy) / determinant, (yz * xx - xz * xy) / determinant};
    arc->centre = gw_moved(s->origin, centre, 1);
    arc->radius =
        sqrt(fmax((s->z - 2 * (centre.x * s->x + centre.y * s->y)) / s->n + gw_xy_dot(centre, centre), 0));
    return arc->radius >= LEAST_RADIUS && arc->radius <= state->greatest_radius;
}

typedef enum { PAPER, STROKE, BLOT } finding;

typedef struct {
    finding kind;
    double radius, width;
} crossing;

/* What lies on the circle in one direction from its centre. */
static crossing look_across(const gw_stencil *ink, const gw_ink_curve *arc, gw_xy bearing) {
    const double slack = 1.2 + 0.02 * arc->radius;
    const double widest = 5 + 0.06 * arc->radius;
    double aside = 0;
    while (!gw_stencil_has(ink, gw_moved(arc->centre, bearing, arc->radius + aside))) {
        aside = aside > 0 ? -aside : 0.5 - aside;
        if (aside > slack)
            return (crossing){.kind = PAPER};
    }
    double inner = arc->radius + aside;
    double outer = inner;
    while (outer - inner <= widest && gw_stencil_has(ink, gw_moved(arc->centre, bearing, inner - 0.5)))
        inner -= 0.5;
    while (outer - inner <= widest && gw_stencil_has(ink, gw_moved(arc->centre, bearing, outer + 0.5)))
        outer += 0.5;
    return (crossing){outer - inner > widest ? BLOT : STROKE, (inner + outer) / 2, outer - inner + 0.5};
}

typedef struct {
    circle_sums sums;
    int ends[2]; /* the last bearings with a stroke */
    double widths, squared_errors;
} track;

static gw_xy bearing_of(const finder *state, int index) {
    return state->bearings[(index + 2 * BEARINGS) % BEARINGS];
}

/* Goes on through short gaps and longer blots; what lies beyond counts once it proves to be a stroke. */
static void follow(const finder *state, const gw_ink_curve *arc, int seed, int way, track *found) {
    track trial = *found;
    int missed = 0;
    int streak = 2;
    for (int i = seed + (way > 0); missed < 12 && abs(i - seed) <= MOST_BEARINGS; i += way) {
        const crossing at = look_across(state->ink, arc, bearing_of(state, i));
        if (at.kind != STROKE) {
            missed += at.kind == PAPER ? 3 : 2;
            streak = 0;
            continue;
        }
        add_point(&trial.sums, gw_moved(arc->centre, bearing_of(state, i), at.radius));
        trial.widths += at.width;
        trial.squared_errors += (at.radius - arc->radius) * (at.radius - arc->radius);
        trial.ends[way > 0] = i;
        if (++streak >= 2) {
            *found = trial;
            missed = 0;
        }
    }
}

static bool fit_to_ink(const finder *state, gw_ink_curve *arc, gw_xy on_it) {
    const double step = 2 * GW_PI / BEARINGS;
    for (int pass = 0;; pass++) {
        const int seed = (int)floor(gw_atan2(on_it.y - arc->centre.y, on_it.x - arc->centre.x) / step);
        track found = {.sums.origin = on_it, .ends = {seed, seed}};
        follow(state, arc, seed, 1, &found);
        follow(state, arc, seed, -1, &found);
        const int count = found.ends[1] - found.ends[0] + 1;
        if (count < LEAST_BEARINGS || found.sums.n < 0.7 * count)
            return false;
        if (pass == REFITS) {
            arc->start = found.ends[0] * step;
            arc->span = (count - 1) * step;
            arc->pen = found.widths / found.sums.n;
            return count <= MOST_BEARINGS &&
                   sqrt(found.squared_errors / found.sums.n) <= 0.4 + 0.008 * arc->radius;
        }
        if (!fit_circle(state, &found.sums, arc))
            return false;
    }
}

static bool bends_evenly(const finder *state, const gw_xy *points, size_t length, gw_ink_curve *arc) {
    const gw_xy chord = gw_between(points[0], points[length]);
    const double reach = gw_apart(points[0], points[length]);
    const double bulge = fabs(gw_xy_dot(gw_square_to(chord), gw_between(points[0], points[length / 2])));
    if (reach < 0.6 * (double)length || bulge < fmax(1, 0.04 * reach) * reach || bulge > 0.22 * reach * reach)
        return false;
    circle_sums sums = {.origin = points[0]};
    const size_t stride = length / 32 + 1;
    for (size_t i = 0; i <= length; i += stride)
        add_point(&sums, points[i]);
    if (!fit_circle(state, &sums, arc))
        return false;
    for (size_t i = 0; i <= length; i += stride)
        if (fabs(gw_apart(arc->centre, points[i]) - arc->radius) > 1 + 0.008 * arc->radius)
            return false;
    return true;
}

static bool record(finder *state, gw_ink_curve arc, gw_error *error) {
    /* A short arc may be part of a longer one that another stretch will reveal. */
    const int steps = arc.span > 1.4 ? (int)(arc.span * arc.radius) : 0;
    for (int i = 0; i < steps; i++) {
        const double angle = arc.start + i / arc.radius;
        const gw_xy at = gw_moved(arc.centre, (gw_xy){gw_cos(angle), gw_sin(angle)}, arc.radius);
        const int reach = (int)arc.pen / 2 + 2;
        for (int y = (int)at.y - reach; y <= (int)at.y + reach; y++)
            gw_bitmap_fill(&state->taken, (int)at.x - reach, (int)at.x + reach + 1, y, true);
    }
    const gw_curves *const arcs = state->arcs;
    for (size_t i = arcs->count; i-- > 0 && i + 8 > arcs->count;)
        if (gw_apart(arcs->items[i].centre, arc.centre) < 0.02 * arc.radius &&
            fabs(arcs->items[i].start - arc.start) < 0.05)
            return true;
    return GW_PUSH(*state->arcs, error, arc);
}

static bool search_outline(finder *state, gw_error *error) {
    size_t length = SHORTEST_STRETCH;
    while (length < state->outline.count && (double)length < state->greatest_radius)
        length += length / 2;
    for (; length >= SHORTEST_STRETCH; length -= length / 3)
        for (size_t first = 0; first + length < state->outline.count; first += length / 4) {
            const gw_xy *const points = state->outline.items + first;
            gw_ink_curve arc = {0};
            if (!gw_stencil_has(&state->taken, points[length / 2]) &&
                bends_evenly(state, points, length, &arc) && fit_to_ink(state, &arc, points[length / 2]) &&
                !record(state, arc, error))
                return false;
        }
    return true;
}

/* Walks round the ink, with the ink on the left, from the top of the left side of a pixel. */
static bool trace_outline(finder *state, const gw_stencil *ink, int start_x, int start_y, gw_error *error) {
    int x = start_x;
    int y = start_y;
    int dx = 0;
    int dy = 1;
    state->outline.count = 0;
    do {
        if (dy == 1)
            gw_bitmap_fill(&state->traced, x, x + 1, y, true);
        if (!GW_PUSH(state->outline, error, (gw_xy){x + dx / 2.0, y + dy / 2.0}))
            return false;
        x += dx;
        y += dy;
        const bool left = gw_bitmap_get(ink, x + (dx + dy - 1) / 2, y + (dy - dx - 1) / 2);
        const bool right = gw_bitmap_get(ink, x + (dx - dy - 1) / 2, y + (dy + dx - 1) / 2);
        const int turn = right ? 1 : left - 1;
        if (turn) {
            const int old_dx = dx;
            dx = -turn * dy;
            dy = turn * old_dx;
        }
    } while (x != start_x || y != start_y || dy != 1);
    return true;
}

static void free_finder(finder *state) {
    gw_bitmap_free(&state->traced);
    gw_bitmap_free(&state->taken);
    free(state->outline.items);
}

bool gw_find_arcs(gw_curves *arcs, const gw_stencil *ink, gw_error *error) {
    GW_DEFER(free_finder) finder state = {.ink = ink, .arcs = arcs};
    GW_STENCIL joined = {0};
    state.greatest_radius = GW_MAX(ink->width, ink->height) / 5.0;
    for (int i = 0; i < BEARINGS; i++)
        state.bearings[i] = (gw_xy){gw_cos(2 * GW_PI * i / BEARINGS), gw_sin(2 * GW_PI * i / BEARINGS)};
    if (!gw_stencil_create(&state.traced, ink->width, ink->height, error) ||
        !gw_stencil_create(&state.taken, ink->width, ink->height, error) ||
        !gw_stencil_copy(&joined, ink, error) || !gw_stencil_spread(&joined, 1, error))
        return false;
    for (int y = 0; y < ink->height; y++) {
        const uint64_t *const row = gw_bitmap_row(&joined, y);
        for (int x = gw_row_next(row, ink->width, 0, true); x < ink->width;
             x = gw_row_next(row, ink->width, gw_row_next(row, ink->width, x, false), true))
            if (!gw_bitmap_get(&state.traced, x, y) &&
                !(trace_outline(&state, &joined, x, y, error) && search_outline(&state, error)))
                return false;
    }
    return true;
}
