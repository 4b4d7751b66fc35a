#include "route/sightings.h"

#include "route/sight.h"

/* A sighting in the making, as a wedge of the sweep. */
typedef struct gw_glimpse {
    gw_wedge wedge;
    uint32_t rectangle;
    uint32_t earlier; /* glimpse of the same rectangle, or GW_NONE */
    bool is_spent;    /* merged into another */
} glimpse;

/* One side of one corner. */
typedef struct {
    gw_survey *survey;
    const gw_space *space;
    const gw_cover *cover;
    gw_corner corner;
    gw_way way;
    gw_point step; /* into the quadrant: each -1 or 1 */
} outlook;

void gw_survey_free(gw_survey *survey) {
    gw_view_free(&survey->view);
    free(survey->glimpses.items);
    free(survey->latest);
    *survey = (gw_survey){0};
}

/* `turn` is negative when `limit` is wider, and 0 when it lies the same way, where the longer one holds. */
static gw_point wider(gw_point old, gw_point limit, int64_t turn) {
    return turn < 0 || (turn == 0 && gw_dot(limit, limit) > gw_dot(old, old)) ? limit : old;
}

/* A rectangle is met slab by slab; wedges that overlap become one. */
static bool add_glimpse(gw_survey *survey, uint32_t rectangle, gw_wedge wedge, gw_error *error) {
    uint32_t latest = survey->latest[rectangle];
    if (latest >= survey->glimpses.count || survey->glimpses.items[latest].rectangle != rectangle)
        latest = GW_NONE;
    glimpse *merged = NULL;
    for (uint32_t i = latest; i != GW_NONE; i = survey->glimpses.items[i].earlier) {
        glimpse *const old = &survey->glimpses.items[i];
        if (old->is_spent || gw_is_left_of(wedge.right, old->wedge.left) ||
            gw_is_left_of(old->wedge.right, wedge.left))
            continue;
        wedge.left = wider(old->wedge.left, wedge.left, gw_cross(wedge.left, old->wedge.left));
        wedge.right = wider(old->wedge.right, wedge.right, gw_cross(old->wedge.right, wedge.right));
        old->wedge = wedge;
        if (merged)
            merged->is_spent = true;
        merged = old;
    }
    if (merged)
        return true;
    survey->latest[rectangle] = (uint32_t)survey->glimpses.count;
    return GW_PUSH(survey->glimpses, error, (glimpse){wedge, rectangle, latest, false});
}

/* How far a line lies from the corner, along the sweep. */
static int depth_of(const outlook *from, int y) {
    return (y - from->corner.y) * from->step.y;
}

/* Narrows a beam to the part of a rectangle that lies in its slab, from depth `near` to `far`. */
static gw_wedge narrowed(const outlook *from, gw_wedge wedge, gw_rectangle box, int near, int far) {
    const int left = from->step.x > 0 ? GW_MAX(box.left - from->corner.x, 0) : box.left - from->corner.x;
    const int right = from->step.x < 0 ? GW_MIN(box.right - from->corner.x, 0) : box.right - from->corner.x;
    gw_wedge_limit_left(&wedge, (gw_point){left * GW_FINE, (left < 0 ? near : far) * GW_FINE});
    gw_wedge_limit_right(&wedge, (gw_point){right * GW_FINE, (right > 0 ? near : far) * GW_FINE});
    return wedge;
}

/* The columns that a limit crosses between two depths, widened to `span`. */
static inline void widen_to_limit(const outlook *from, gw_point limit, int near, int far, double span[2]) {
    const double slope = limit.y ? (double)limit.x / limit.y : limit.x * (double)GW_SIDE_LIMIT;
    span[0] = GW_MIN(span[0], from->corner.x + GW_MIN(slope * near, slope * far));
    span[1] = GW_MAX(span[1], from->corner.x + GW_MAX(slope * near, slope * far));
}

/* Meets the rectangles of one row that the beam may touch before `*depth` reaches the tile's end, and moves
   `*depth` to where the first of them ends. Rounding only adds candidates; the narrowing is exact. */
static bool meet_row(const outlook *from, const gw_beam *beam, int *depth, int slab_end, gw_error *error) {
    const gw_slab *const slab = &from->space->slabs.items[beam->slab];
    const int near = *depth;
    const int y = from->corner.y + (from->way == GW_DOWN ? near : -near - 1);
    const int tile_end = depth_of(from, (y / GW_TILE + (from->way == GW_DOWN)) * GW_TILE);
    *depth = GW_MIN(slab_end, tile_end);
    double span[2] = {INFINITY, -INFINITY};
    widen_to_limit(from, beam->wedge.left, near, *depth, span);
    widen_to_limit(from, beam->wedge.right, near, *depth, span);
    const int first = GW_MAX(slab->left, from->step.x > 0 ? from->corner.x : 0);
    const int end = GW_MIN(slab->right, from->step.x < 0 ? from->corner.x : GW_SIDE_LIMIT);
    for (int x = (int)GW_MIN(GW_MAX(span[0] - 1e-6, first), end); x < end && x < span[1] + 1e-6;) {
        const uint32_t rectangle = gw_rectangle_at(from->cover, (gw_point){x, y});
        const gw_rectangle box = from->cover->rectangles.items[rectangle];
        const int far = GW_MIN(slab_end, depth_of(from, from->way == GW_DOWN ? box.bottom : box.top));
        const gw_wedge wedge = narrowed(from, beam->wedge, box, near, far);
        if (gw_is_left_of(wedge.left, wedge.right) && !add_glimpse(from->survey, rectangle, wedge, error))
            return false;
        *depth = GW_MIN(*depth, far);
        x = box.right;
    }
    return true;
}

static bool meet_beam(const outlook *from, const gw_beam *beam, gw_error *error) {
    const gw_slab *const slab = &from->space->slabs.items[beam->slab];
    const int slab_end = depth_of(from, slab->edge[from->way]);
    for (int depth = GW_MAX(depth_of(from, slab->edge[1 - from->way]), 0); depth < slab_end;)
        if (!meet_row(from, beam, &depth, slab_end, error))
            return false;
    return true;
}

/* A point on an axis may belong to a rectangle outside the quadrant, so axes are walked, half a cell at a
   time. A pinch at the far end is left out: if it belongs to a cell on the way, that has been met. */
static bool meet_axis(const outlook *from, gw_point step, gw_point *limit, gw_error *error) {
    const gw_bitmap *const cells = &from->space->cells;
    gw_point point = gw_corner_point(from->corner);
    const gw_point reach = gw_axis_reach(cells, point, step);
    *limit = (gw_point){reach.x - point.x, abs(reach.y - point.y)};
    for (uint32_t met = GW_NONE; !gw_same_point(point, reach);) {
        point = (gw_point){point.x + step.x * (GW_FINE / 2), point.y + step.y * (GW_FINE / 2)};
        const uint32_t rectangle = gw_rectangle_at(from->cover, gw_cell_of(cells, point));
        if (rectangle == met || gw_is_pinch(cells, point))
            continue;
        met = rectangle;
        if (!add_glimpse(from->survey, rectangle, (gw_wedge){*limit, *limit}, error))
            return false;
    }
    return true;
}

static gw_offset offset_of(const outlook *from, gw_point limit) {
    return (gw_offset){(int16_t)(limit.x / GW_FINE), (int16_t)(limit.y / GW_FINE * from->step.y)};
}

static gw_sighting sighting_of(const outlook *from, const glimpse *seen, uint32_t half) {
    const gw_offset left = offset_of(from, seen->wedge.left);
    const gw_offset right = offset_of(from, seen->wedge.right);
    const uint32_t left_angle = gw_angle(half % 2, seen->wedge.left);
    const uint32_t right_angle = gw_angle(half % 2, seen->wedge.right);
    return (gw_sighting){.window = from->way == GW_UP ? (gw_window){left, right} : (gw_window){right, left},
                         .rectangle = seen->rectangle,
                         .half = half,
                         .angle = GW_MIN(left_angle, right_angle),
                         .widest = GW_MAX(left_angle, right_angle)};
}

static bool survey_side(const outlook *from, uint32_t half, gw_sightings *sightings, gw_error *error) {
    gw_survey *const survey = from->survey;
    gw_beam first = gw_corner_beam(from->space, from->corner, from->way);
    gw_point *const level = from->step.x > 0 ? &first.wedge.right : &first.wedge.left;
    gw_point *const upright = from->step.x > 0 ? &first.wedge.left : &first.wedge.right;
    survey->glimpses.count = survey->view.corners.count = 0;
    if (!meet_axis(from, (gw_point){from->step.x, 0}, level, error) ||
        !meet_axis(from, (gw_point){0, from->step.y}, upright, error) ||
        !gw_sweep(&survey->view, from->space, gw_corner_point(from->corner), from->way, first, error))
        return false;
    for (size_t i = 0; i < survey->view.beams.count; i++)
        if (!meet_beam(from, &survey->view.beams.items[i], error))
            return false;
    for (size_t i = 0; i < survey->glimpses.count; i++)
        if (!survey->glimpses.items[i].is_spent &&
            !GW_PUSH(*sightings, error, sighting_of(from, &survey->glimpses.items[i], half)))
            return false;
    return true;
}

bool gw_survey_corner(gw_survey *survey, const gw_space *space, const gw_cover *cover, uint32_t corner,
                      gw_sightings *sightings, gw_error *error) {
    if (!survey->latest && !GW_NEW(survey->latest, cover->rectangles.count, error))
        return false;
    const gw_corner at = space->corners.items[corner];
    for (uint32_t side = 0; side < 2; side++) {
        const gw_point step = side ? (gw_point){-at.wall_x, at.wall_y} : (gw_point){at.wall_x, -at.wall_y};
        const outlook from = {survey, space, cover, at, step.y > 0 ? GW_DOWN : GW_UP, step};
        if (!survey_side(&from, gw_half(corner, side), sightings, error))
            return false;
    }
    return true;
}

/* A square is touched if some point of it lies on the inner hand of each limit, or on it. That is a cross
   product at its most favourable corner, of which one term belongs to its column and the other to its row. */
uint64_t gw_squares_touched(const gw_sighting *sighting, gw_corner corner, gw_rectangle box) {
    const gw_point limits[] = {{sighting->window.first.x, sighting->window.first.y},
                               {-sighting->window.last.x, -sighting->window.last.y}};
    int32_t columns[2][GW_SQUARES_A_SIDE];
    int32_t rows[2][GW_SQUARES_A_SIDE];
    for (int i = 0; i < GW_SQUARES_A_SIDE; i++) {
        const gw_point square = {box.left / GW_TILE * GW_TILE + i * GW_SQUARE,
                                 box.top / GW_TILE * GW_TILE + i * GW_SQUARE};
        const gw_point low = {GW_MAX(square.x, box.left) - corner.x, GW_MAX(square.y, box.top) - corner.y};
        const gw_point high = {GW_MIN(square.x + GW_SQUARE, box.right) - corner.x,
                               GW_MIN(square.y + GW_SQUARE, box.bottom) - corner.y};
        for (int k = 0; k < 2; k++) {
            columns[k][i] = low.x < high.x ? limits[k].y * (limits[k].y > 0 ? low.x : high.x) : INT32_MAX;
            rows[k][i] = low.y < high.y ? limits[k].x * (limits[k].x > 0 ? high.y : low.y) : INT32_MIN;
        }
    }
    uint32_t squares = 0;
#pragma GCC unroll 16
    for (int i = 0; i < GW_SQUARES; i++)
        squares |= (uint32_t)((rows[0][i / GW_SQUARES_A_SIDE] >= columns[0][i % GW_SQUARES_A_SIDE]) &
                              (rows[1][i / GW_SQUARES_A_SIDE] >= columns[1][i % GW_SQUARES_A_SIDE]))
                   << i;
    return squares;
}
