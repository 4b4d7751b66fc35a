#include "egress/envelope.h"

#include "egress/mouths.h"
#include "egress/outdoors.h"
#include "grid/clearance.h"
#include "grid/shape.h"
#include "route/building.h"
#include "route/sight.h"

static const double WIDEST_DOOR_METRES = 2.5;
/* An outline drawn up to this share of the widest door off the wall is meant to follow the wall. */
static const double OUTLINE_SLACK = 0.4;
/* Walls with more than this share of gaps, exits aside, enclose nothing. */
static const double MOST_OPEN_SHARE = 0.25;
/* The least that the walls must enclose, as a share of the outdoors: with an exit in them, and without. */
static const double LEAST_SHARE_WITH_EXIT = 0.02, LEAST_SHARE = 0.1;

typedef struct {
    const gw_grid *grid;
    const gw_bitmap *walls;
    gw_envelope *envelope;
    double door, clearance; /* pixels; `door` is the widest gap that is always taken for one */
    int threads;
    gw_mouths mouths;
    bool *is_served; /* for each mouth */
    int64_t wall_length;
    int exits_in_walls;  /* at openings with outdoors before them */
    int exits_on_border; /* those of them that stand outdoors, on the image's border */
} survey;

static void survey_free(survey *job) {
    gw_mouths_free(&job->mouths);
    free(job->is_served);
}

void gw_envelope_free(gw_envelope *envelope) {
    gw_bitmap_free(&envelope->outdoors);
    free(envelope->shut.items);
    free(envelope->aprons.items);
    free(envelope->standings);
    *envelope = (gw_envelope){0};
}

static double narrower(double narrowest, double width) {
    return width > 0 && (narrowest == 0 || width < narrowest) ? width : narrowest;
}

double gw_narrowest_doorway(const gw_grid *grid) {
    double narrowest = 0;
    for (size_t i = 0; i < grid->landmarks.count; i++)
        narrowest = narrower(narrowest, gw_apart(grid->landmarks.items[i].a, grid->landmarks.items[i].b));
    for (size_t i = 0; i < grid->openings.count; i++)
        narrowest = narrower(narrowest, gw_apart(grid->openings.items[i].a, grid->openings.items[i].b));
    return narrowest;
}

static double widest_door(const gw_grid *grid) {
    const double side = GW_MIN(grid->cells.width, grid->cells.height);
    const double marked = 1.5 * gw_narrowest_doorway(grid);
    const double door = grid->frame.metres_per_pixel > 0 ? WIDEST_DOOR_METRES / grid->frame.metres_per_pixel
                                                         : fmax(marked <= side / 3 ? marked : 0, side / 8);
    return fmax(fmin(door, side / 3), 2);
}

static gw_cell_box box_round(gw_xy a, gw_xy b, double across, double down) {
    const double most = 2.0 * GW_SIDE_LIMIT;
    return (gw_cell_box){(int)fmin(fmax(floor(fmin(a.x, b.x) - across), -most), most),
                         (int)fmin(fmax(floor(fmin(a.y, b.y) - down), -most), most),
                         (int)fmin(fmax(ceil(fmax(a.x, b.x) + across), -most), most),
                         (int)fmin(fmax(ceil(fmax(a.y, b.y) + down), -most), most)};
}

static bool has_jamb(const survey *job, gw_xy end) {
    const gw_cell_box near = box_round(end, end, job->door / 2, job->door / 2);
    const int width = job->walls->width;
    for (int y = GW_MAX(near.y0, 0); y < GW_MIN(near.y1, job->walls->height); y++)
        if (gw_row_next(gw_bitmap_row(job->walls, y), width, GW_MIN(GW_MAX(near.x0, 0), width), true) <
            GW_MIN(near.x1, width))
            return true;
    return false;
}

/* An exit may be as wide as it likes, so its doorway counts as wall, unless it then shuts nothing in. */
static bool guess_outdoors(const survey *job, gw_error *error) {
    GW_DEFER(gw_bitmap_free) gw_bitmap free_cells = {0};
    if (!gw_bitmap_copy(&free_cells, job->walls, error))
        return false;
    for (size_t i = 0; i < job->grid->landmarks.count; i++) {
        const gw_landmark *const mark = &job->grid->landmarks.items[i];
        if (gw_apart(mark->a, mark->b) > 0.8 * job->door && has_jamb(job, mark->a) && has_jamb(job, mark->b))
            gw_paint_stroke((gw_brush){&free_cells, true, GW_TOUCHED_CELLS}, mark->a, mark->b, 0);
    }
    gw_bitmap *const outdoors = &job->envelope->outdoors;
    GW_DEFER(gw_bitmap_free) gw_bitmap indoors = {0};
    if (!gw_find_outdoors(outdoors, &free_cells, job->door / 2, job->threads, error) ||
        !gw_bitmap_copy(&indoors, job->walls, error))
        return false;
    gw_mask_subtract(&indoors, outdoors);
    if (!gw_mask_keep_touching(&indoors, &free_cells, error))
        return false;
    gw_mask_unite(outdoors, job->walls);
    gw_mask_subtract(outdoors, &indoors);
    return true;
}

/* Of the guessed outdoors inside the outline, only thin strips along it stay outdoors. */
static bool follow_outline(const survey *job, gw_error *error) {
    gw_bitmap *const outdoors = &job->envelope->outdoors;
    GW_DEFER(gw_bitmap_free) gw_bitmap outside = {0};
    GW_DEFER(gw_bitmap_free) gw_bitmap wide = {0};
    GW_DEFER(gw_parts_free) gw_parts strips = {0};
    if (!gw_bitmap_copy(&outside, job->walls, error))
        return false;
    for (size_t i = 0; i < job->grid->outlines.count; i++)
        if (!gw_paint_polygon((gw_brush){&outside, true, GW_CENTRED_CELLS},
                              job->grid->outlines.items[i].items, job->grid->outlines.items[i].count, error))
            return false;
    gw_mask_subtract(outdoors, &outside);
    if (!gw_bitmap_grow(&wide, outdoors, floor(OUTLINE_SLACK * job->door / 2), job->threads, error) ||
        !gw_parts_find(&strips, outdoors, error))
        return false;
    gw_parts_score_overlap(&strips, &wide);
    gw_parts_remove(&strips, true, outdoors);
    gw_mask_unite(outdoors, &outside);
    return true;
}

/* All beyond the image is outdoors too, so the masks get a margin of one cell. */
static bool find_mouths(survey *job, gw_error *error) {
    GW_DEFER(gw_bitmap_free) gw_bitmap outdoors = {0};
    GW_DEFER(gw_bitmap_free) gw_bitmap cells = {0};
    GW_DEFER(gw_bitmap_free) gw_bitmap facade = {0};
    if (!gw_mask_resize(&outdoors, &job->envelope->outdoors, 1, true, error) ||
        !gw_mask_resize(&cells, job->walls, 1, true, error) ||
        !gw_mouths_find(&job->mouths, &outdoors, &cells, error))
        return false;
    for (size_t i = 0; i < job->mouths.cells.count; i++)
        job->mouths.cells.items[i] = gw_minus(job->mouths.cells.items[i], (gw_point){1, 1});
    for (size_t i = 0; i < 2 * job->mouths.list.count; i++) {
        gw_point *const end = &job->mouths.list.items[i / 2].ends[i % 2];
        *end = gw_minus(*end, (gw_point){1, 1});
    }
    gw_mask_invert(&cells);
    if (!gw_mask_rim(&facade, &outdoors, &cells, error))
        return false;
    job->wall_length = gw_bitmap_count_free(&facade);
    return GW_NEW(job->is_served, job->mouths.list.count, error);
}

/* A cell of a mouth, and its distance from a landmark. */
typedef struct {
    gw_point cell;
    double distance;
} contact;

/* The nearest that sees the landmark, if any is within a door's width of it. */
static contact find_contact(const survey *job, const gw_mouth *mouth, const gw_landmark *mark) {
    contact best = {{0, 0}, INFINITY};
    for (uint32_t i = mouth->cells.first; i < mouth->cells.end; i++) {
        const gw_point cell = job->mouths.cells.items[i];
        const gw_xy foot = gw_nearest_on(mark->a, mark->b, gw_cell_middle(cell));
        const double distance = gw_apart(foot, gw_cell_middle(cell));
        gw_point owner = {0};
        if (distance <= job->door && distance < best.distance &&
            gw_owner_cell(job->walls, gw_snap(foot), &owner) &&
            gw_sees(job->walls, gw_cell_centre(cell), gw_snap(foot)))
            best = (contact){cell, distance};
    }
    return best;
}

static bool is_on_border(const survey *job, gw_xy point) {
    return point.x <= 1 || point.y <= 1 || point.x >= job->walls->width - 1 ||
           point.y >= job->walls->height - 1;
}

/* The apron takes in the exit and its opening, but no more of a long opening than lies near the exit. */
static bool serve(survey *job, size_t mouth_number, size_t landmark, gw_point cell, gw_error *error) {
    const gw_mouth *const mouth = &job->mouths.list.items[mouth_number];
    const gw_landmark *const mark = &job->grid->landmarks.items[landmark];
    const double room = job->clearance + 2;
    const bool is_door = gw_mouth_width(mouth) <= gw_apart(mark->a, mark->b) + 3 * job->door;
    const gw_cell_box opening = box_round(gw_cell_middle(is_door ? mouth->ends[0] : cell),
                                          gw_cell_middle(is_door ? mouth->ends[1] : cell), room, room);
    gw_standing *const standing = &job->envelope->standings[landmark];
    standing->door_width = fmax(standing->door_width, gw_mouth_width(mouth));
    standing->is_outside = false;
    job->is_served[mouth_number] = true;
    job->exits_in_walls += !is_on_border(job, gw_cell_middle(cell));
    return GW_PUSH(job->envelope->aprons, error,
                   gw_box_join(opening, box_round(mark->a, mark->b, room, room)));
}

/* An exit serves its nearest opening, or all those along its doorway. So do stairs that stand outdoors. */
static bool place_landmark(survey *job, size_t landmark, gw_error *error) {
    const gw_landmark *const mark = &job->grid->landmarks.items[landmark];
    const gw_xy middle = {(mark->a.x + mark->b.x) / 2, (mark->a.y + mark->b.y) / 2};
    const bool is_outside = gw_mask_holds(&job->envelope->outdoors, middle);
    job->envelope->standings[landmark].is_outside = is_outside;
    if (mark->kind != GW_EXIT && !(mark->kind == GW_STAIRS && is_outside))
        return true;
    double nearest = INFINITY;
    for (size_t i = 0; i < job->mouths.list.count; i++)
        nearest = fmin(nearest, find_contact(job, &job->mouths.list.items[i], mark).distance);
    for (size_t i = 0; i < job->mouths.list.count; i++) {
        const contact found = find_contact(job, &job->mouths.list.items[i], mark);
        if (found.distance < nearest + 1.5 && !serve(job, i, landmark, found.cell, error))
            return false;
    }
    job->exits_on_border += is_outside && nearest < INFINITY && is_on_border(job, middle);
    return true;
}

/* Whether the wall that blocks cells `first` to `end` - 1 of a side runs straight in between two open
   spaces, as a partition does. `along` and `inwards` are steps from the side's `corner`. */
static bool is_partition(const survey *job, gw_point corner, gw_point along, gw_point inwards,
                         gw_cell_run wall) {
    const int depth = (int)ceil(job->door / 4);
    const int flanks[2] = {wall.first - 1 - depth / 4, wall.end + depth / 4};
    bool is_open = wall.end - wall.first <= depth;
    bool is_outdoors = false;
    for (int i = 0; is_open && i < 2 * (depth + 1); i++) {
        const gw_point cell = {corner.x + along.x * flanks[i % 2] + inwards.x * (i / 2),
                               corner.y + along.y * flanks[i % 2] + inwards.y * (i / 2)};
        is_open = gw_mask_has(job->walls, cell.x, cell.y);
        is_outdoors = is_outdoors || gw_mask_has(&job->envelope->outdoors, cell.x, cell.y);
    }
    return is_open && is_outdoors;
}

static int partitions_on_side(const survey *job, gw_point corner, gw_point along, gw_point inwards) {
    const int length = along.x ? job->walls->width : job->walls->height;
    int count = 0;
    for (int at = 0, first = 0; at < length; at++)
        if (gw_mask_has(job->walls, corner.x + along.x * at, corner.y + along.y * at)) {
            count += first < at && is_partition(job, corner, along, inwards, (gw_cell_run){first, at});
            first = at + 1;
        }
    return count;
}

/* Signs that the supposed outdoors is floor: partitions that end on the border, and landmarks in it. */
static int signs_of_floor(const survey *job) {
    const gw_point last = {job->walls->width - 1, job->walls->height - 1};
    int signs = partitions_on_side(job, (gw_point){0, 0}, (gw_point){1, 0}, (gw_point){0, 1}) +
                partitions_on_side(job, (gw_point){0, 0}, (gw_point){0, 1}, (gw_point){1, 0}) +
                partitions_on_side(job, (gw_point){0, last.y}, (gw_point){1, 0}, (gw_point){0, -1}) +
                partitions_on_side(job, (gw_point){last.x, 0}, (gw_point){0, 1}, (gw_point){-1, 0});
    int places_out = 0;
    for (size_t i = 0; i < job->grid->landmarks.count; i++)
        if (job->grid->landmarks.items[i].kind == GW_PLACE)
            places_out += job->envelope->standings[i].is_outside ? 1 : -1;
        else
            signs += 2 * job->envelope->standings[i].is_outside;
    return signs + GW_MAX(places_out, 0);
}

static bool is_believable(const survey *job) {
    const double outdoors = (double)gw_bitmap_count_free(&job->envelope->outdoors);
    const double indoors = (double)gw_bitmap_count_free(job->walls) - outdoors;
    double gaps = 0;
    for (size_t i = 0; i < job->mouths.list.count; i++)
        gaps += job->is_served[i]
                    ? 0
                    : job->mouths.list.items[i].cells.end - job->mouths.list.items[i].cells.first;
    if (gaps > MOST_OPEN_SHARE * (gaps + (double)job->wall_length))
        return false;
    const int against = signs_of_floor(job) + (indoors < outdoors / 2 ? 2 * job->exits_on_border : 0);
    if (against)
        return 2 * job->exits_in_walls + (indoors > outdoors) + (indoors > 2 * outdoors) > against &&
               indoors >= LEAST_SHARE * outdoors;
    return indoors >= (job->exits_in_walls ? LEAST_SHARE_WITH_EXIT : LEAST_SHARE) * outdoors;
}

static bool list_shut(const survey *job, gw_error *error) {
    for (size_t i = 0; i < job->mouths.list.count; i++) {
        const gw_mouth *const mouth = &job->mouths.list.items[i];
        const gw_xy a = gw_cell_middle(mouth->ends[0]);
        const gw_xy b = gw_cell_middle(mouth->ends[1]);
        const double length = gw_apart(a, b);
        const gw_xy half =
            length > 0 ? (gw_xy){(b.x - a.x) / length / 2, (b.y - a.y) / length / 2} : (gw_xy){0.5, 0};
        const gw_opening opening = {{a.x - half.x, a.y - half.y}, {b.x + half.x, b.y + half.y}, false};
        if (!job->is_served[i] && !GW_PUSH(job->envelope->shut, error, opening))
            return false;
    }
    return true;
}

/* Nothing is outdoors, but a doorway on the border still leads out: it needs no clearance from beyond. */
static bool take_border_for_wall(const survey *job, gw_error *error) {
    gw_envelope *const envelope = job->envelope;
    envelope->kind = GW_BY_BORDER;
    envelope->aprons.count = 0;
    gw_mask_subtract(&envelope->outdoors, job->walls);
    for (size_t i = 0; i < job->grid->landmarks.count; i++) {
        const gw_landmark *const mark = &job->grid->landmarks.items[i];
        const bool is_level = fabs(mark->a.x - mark->b.x) > fabs(mark->a.y - mark->b.y);
        const double room = job->clearance + 2;
        envelope->standings[i] = (gw_standing){0};
        if (gw_apart(mark->a, mark->b) > 0 &&
            !GW_PUSH(envelope->aprons, error,
                     box_round(mark->a, mark->b, is_level ? 0 : room, is_level ? room : 0)))
            return false;
    }
    return true;
}

bool gw_envelope_find(gw_envelope *envelope, const gw_grid *grid, double clearance, int threads,
                      gw_error *error) {
    GW_DEFER(survey_free)
    survey job = {.grid = grid,
                  .walls = gw_grid_walls(grid),
                  .envelope = envelope,
                  .door = widest_door(grid),
                  .clearance = clearance,
                  .threads = threads};
    envelope->kind = grid->outlines.count ? GW_BY_OUTLINE : GW_BY_WALLS;
    if (!GW_NEW(envelope->standings, grid->landmarks.count, error) || !guess_outdoors(&job, error) ||
        (grid->outlines.count && !follow_outline(&job, error)) || !find_mouths(&job, error))
        return false;
    for (size_t i = 0; i < grid->landmarks.count; i++)
        if (!place_landmark(&job, i, error))
            return false;
    return grid->outlines.count || is_believable(&job) ? list_shut(&job, error)
                                                       : take_border_for_wall(&job, error);
}
