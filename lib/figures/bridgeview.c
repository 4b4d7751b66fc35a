#include "figures/bridgeview.h"

#include "base/sort.h"
#include "draw/callouts.h"
#include "draw/shapes.h"

/* Beyond so many strokes, depth can no longer be made out, and labels need not look for a gap. */
enum { CROWD = 4000 };

/* Strokes of one pen share a path, which keeps an SVG small; a long path is slow to paint. */
enum { BATCH = 16 };

static void include(gw_box *bounds, gw_site site) {
    *bounds = (gw_box){fmin(bounds->x, site.x), fmin(bounds->y, site.y), fmax(bounds->width, site.x),
                       fmax(bounds->height, site.y)};
}

static gw_box measure(const gw_bridge_view *view, size_t tints) {
    const gw_sketch *const sketch = view->sketch;
    const gw_structure *const structure = &sketch->bridge->structure;
    gw_box ends = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (size_t i = 0; i < structure->nodes.count; i++)
        include(&ends, gw_project(view, structure->nodes.items[i].at));
    for (size_t i = 0; i < 2 * sketch->strokes.count; i++)
        include(&ends, gw_project(view, sketch->strokes.items[i / 2].ends[i % 2]));
    for (size_t i = 0; i < 4 * tints; i++)
        include(&ends, gw_project(view, sketch->tints.items[i / 4].corners[i % 4]));
    return (gw_box){ends.x, ends.y, ends.width - ends.x, ends.height - ends.y};
}

gw_bridge_view gw_bridge_view_of(const gw_sketch *sketch, gw_bridge_viewpoint viewpoint) {
    const gw_deck *const deck = &sketch->bridge->deck;
    const gw_vec3 along = deck->tracks.count ? deck->forwards : (gw_vec3){1, 0, 0};
    const gw_mat3 axes = {along, {-along.y, along.x, 0}, {0, 0, 1}};
    static const gw_vec3 RIGHT[] = {{1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {1, -1, 0}};
    static const gw_vec3 UP[] = {{0, 0, 1}, {0, 1, 0}, {0, 0, 1}, {1, 1, 2}};
    gw_bridge_view view = {.sketch = sketch,
                           .viewpoint = viewpoint,
                           .origin = deck->origin,
                           .right = gw_mat3_apply(axes, gw_vec3_unit(RIGHT[viewpoint])),
                           .up = gw_mat3_apply(axes, gw_vec3_unit(UP[viewpoint])),
                           .scale = 1,
                           .is_upright = viewpoint != GW_PLAN_VIEW};
    const gw_box bare = measure(&view, 0);
    view.is_edge_on = bare.height <= 1e-6 * bare.width;
    view.extent = measure(&view, sketch->tints.count);
    return view;
}

/* Thinner where members are short on the picture. */
static double usual_width(const gw_bridge_view *view, double em) {
    const gw_structure *const structure = &view->sketch->bridge->structure;
    double length = 0;
    for (size_t i = 0; i < structure->members.count; i++)
        length += gw_member_length(structure, &structure->members.items[i]);
    return fmin(fmax(length / (double)structure->members.count * view->scale / 14, em / 14), em / 5);
}

static uint32_t sort_key(const gw_bridge_view *view, const gw_stroke *stroke, bool is_by_depth) {
    if (!is_by_depth)
        return (uint32_t)(fminf(fmaxf(stroke->rank, 0), 1) * 0xffff);
    const gw_vec3 middle = gw_vec3_sub(gw_vec3_lerp(stroke->ends[0], stroke->ends[1], 0.5), view->origin);
    const gw_vec3 start = gw_vec3_sub(view->sketch->strokes.items->ends[0], view->origin);
    const double nearness = gw_vec3_dot(gw_vec3_sub(middle, start), gw_vec3_cross(view->right, view->up));
    return (uint32_t)(0x1p20 *
                      fmin(fmax(4 + nearness / hypot(view->extent.width, view->extent.height), 0), 8));
}

/* Whether a stroke with the same ends, to a pixel, has been seen. One that is forgotten is only drawn twice.
 */
static bool is_hidden(uint64_t *seen, size_t slots, gw_site a, gw_site b) {
    const uint64_t one = (uint64_t)(lround(a.x) & 0xffff) << 16 | (uint64_t)(lround(a.y) & 0xffff);
    const uint64_t other = (uint64_t)(lround(b.x) & 0xffff) << 16 | (uint64_t)(lround(b.y) & 0xffff);
    const uint64_t key = GW_MIN(one, other) << 32 | GW_MAX(one, other);
    uint64_t *const slot = &seen[(key * 0x9e3779b97f4a7c15U >> 32) % slots];
    const bool was_seen = *slot == key;
    *slot = key;
    return was_seen;
}

static bool draw_strokes(gw_canvas *canvas, const gw_bridge_view *view, const gw_stroke *strokes,
                         size_t count, double width, bool is_by_depth, gw_error *error) {
    GW_SCOPED uint64_t *order = NULL;
    GW_SCOPED uint64_t *seen = NULL;
    if (!GW_NEW(order, 2 * count, error) || !GW_NEW(seen, 4 * count, error))
        return false;
    for (size_t i = 0; i < count; i++)
        order[i] = gw_keyed(sort_key(view, &strokes[i], is_by_depth), (uint32_t)i);
    gw_sort_keyed(order, order + count, count);
    size_t first = count;
    for (size_t i = count; i-- > 0;) {
        const gw_vec3 *const ends = strokes[(uint32_t)order[i]].ends;
        if (count <= CROWD ||
            !is_hidden(seen, 4 * count, gw_project(view, ends[0]), gw_project(view, ends[1])))
            order[--first] = order[i];
    }
    for (size_t i = first; i < count; i++) {
        const gw_stroke *const stroke = &strokes[(uint32_t)order[i]];
        const gw_stroke *const next = i + 1 < count && i % BATCH ? &strokes[(uint32_t)order[i + 1]] : NULL;
        gw_canvas_segment(canvas, gw_project(view, stroke->ends[0]), gw_project(view, stroke->ends[1]));
        if (!next || next->colour != stroke->colour || next->weight != stroke->weight)
            gw_canvas_stroke(canvas, (gw_pen){stroke->colour, width * stroke->weight, 0});
    }
    return true;
}

/* Those of one colour are filled together, so that no seams show. Edge on, a load is a band on the deck. */
static void draw_tints(gw_canvas *canvas, const gw_bridge_view *view, double em) {
    const gw_member_tint *const tints = view->sketch->tints.items;
    const size_t count = view->sketch->tints.count;
    for (size_t i = 0; i < count; i++) {
        gw_site corners[4];
        for (int k = 0; k < 4; k++)
            corners[k] = gw_project(view, tints[i].corners[k]);
        for (int k = 2; k < 4 && view->viewpoint == GW_ELEVATION; k++)
            corners[k].y -= tints[i].colour == tints[0].colour ? 0 : 0.8 * em;
        gw_add_polygon(canvas, corners, 4);
        if (i + 1 == count || tints[i + 1].colour != tints[i].colour)
            gw_fill_polygons(canvas, tints[i].colour);
    }
}

static void draw_axle(gw_canvas *canvas, const gw_bridge_view *view, const gw_drawn_axle *axle, double em) {
    const gw_pen pen = {GW_TRAFFIC_INK, em / 7, 0};
    const gw_site wheels[2] = {gw_project(view, axle->wheels[0]), gw_project(view, axle->wheels[1])};
    const double height = em * (1 + (GW_ARROW_HEIGHT - 1) * axle->share) * view->up.z;
    gw_draw_line(canvas, (gw_site){wheels[0].x, wheels[0].y - height},
                 (gw_site){wheels[1].x, wheels[1].y - height}, pen);
    for (int i = 0; i < 2; i++)
        if (height > 0)
            gw_draw_arrow(canvas, (gw_site){wheels[i].x, wheels[i].y - height}, wheels[i], pen);
        else
            gw_canvas_disc(canvas, wheels[i], fmin(em / 3.5, 1 + fabs(wheels[1].y - wheels[0].y) / 5),
                           pen.colour);
}

static bool draw_labels(gw_canvas *canvas, const gw_bridge_view *view, double em, gw_error *error) {
    const gw_sketch *const sketch = view->sketch;
    GW_DEFER(gw_callouts_free) gw_callouts callouts = {.bounds = view->room};
    const bool is_sparse = sketch->labels.count && sketch->strokes.count * sketch->labels.count <= CROWD;
    for (size_t i = 0; is_sparse && i < sketch->strokes.count; i++) {
        const gw_vec3 *const ends = sketch->strokes.items[i].ends;
        if (!gw_callouts_shun(&callouts, gw_project(view, ends[0]), gw_project(view, ends[1]), em / 2, error))
            return false;
    }
    const gw_box foot = {view->room.x, view->room.y + view->room.height - 1.7 * em, view->room.width,
                         1.7 * em};
    if (view->has_dimensions && !GW_PUSH(callouts.taken, error, foot))
        return false;
    for (size_t i = 0; i < sketch->axles.count; i++) {
        const gw_site wheel = gw_project(view, sketch->axles.items[i].wheels[0]);
        const gw_site tail = {wheel.x, wheel.y - GW_ARROW_HEIGHT * em * view->up.z};
        if (!gw_callouts_shun(&callouts, wheel, tail, 2 * em, error))
            return false;
    }
    for (size_t i = 0; i < sketch->labels.count; i++) {
        const gw_site site = gw_project(view, sketch->labels.items[i].at);
        const gw_font font = {0.88 * em, GW_INK, false, 24 * em};
        const size_t before = callouts.taken.count;
        if (!gw_callouts_add(&callouts, canvas, sketch->labels.items[i].text, font, site, em / 1.5, error))
            return false;
        if (callouts.taken.count > before)
            gw_canvas_disc(canvas, site, em / 5, GW_INK);
    }
    return true;
}

bool gw_bridge_view_draw(gw_canvas *canvas, const gw_bridge_view *view, double font_size, gw_error *error) {
    const gw_sketch *const sketch = view->sketch;
    const double width = usual_width(view, font_size);
    const bool is_by_depth =
        view->viewpoint == GW_ISOMETRIC && sketch->bridge->structure.members.count <= CROWD;
    draw_tints(canvas, view, font_size);
    if (!draw_strokes(canvas, view, sketch->underlay.items, sketch->underlay.count, width, false, error) ||
        !gw_draw_supports(canvas, view, font_size, error) ||
        !draw_strokes(canvas, view, sketch->strokes.items, sketch->strokes.count, width, is_by_depth, error))
        return false;
    const double roadway =
        (sketch->bridge->deck.roadway.left - sketch->bridge->deck.roadway.right) * view->scale;
    for (size_t i = 0; i < sketch->axles.count; i++)
        draw_axle(canvas, view, &sketch->axles.items[i], fmin(font_size, fmax(roadway / 5, 0.6 * font_size)));
    return draw_labels(canvas, view, font_size, error);
}
