#include "figures/routelayer.h"

#include "base/number.h"

#include <math.h>
#include <string.h>

/* A trace as it lies on the picture. */
typedef struct {
    const gw_plan_view *view;
    const gw_trace *trace;
    const gw_xy *points;
} line;

static line line_of(const gw_traces *list, size_t number, const gw_plan_view *view) {
    const gw_trace *const trace = &list->traces.items[number];
    return (line){view, trace, list->points.items + trace->first};
}

static gw_site spot_of(line route, size_t point) {
    return gw_view_spot(route.view, route.points[point]);
}

static gw_site goal_of(line route) {
    return spot_of(route, route.trace->count - 1);
}

static void stroke(gw_canvas *canvas, line route, gw_pen pen) {
    for (size_t i = 1; i < route.trace->count; i++)
        gw_canvas_segment(canvas, spot_of(route, i - 1), spot_of(route, i));
    gw_canvas_stroke(canvas, pen);
}

/* The middle of the longest piece that is in view; the start if none is. */
static gw_site middle_of(line route) {
    gw_site middle = spot_of(route, 0);
    double longest = 0;
    for (size_t i = 1; i < route.trace->count; i++) {
        gw_site a = spot_of(route, i - 1);
        gw_site b = spot_of(route, i);
        if (gw_box_clip((gw_box){0, 0, route.view->width, route.view->height}, &a, &b) &&
            hypot(b.x - a.x, b.y - a.y) > longest) {
            longest = hypot(b.x - a.x, b.y - a.y);
            middle = gw_site_between(a, b, 0.5);
        }
    }
    return middle;
}

static void draw_ends(gw_canvas *canvas, line route, double radius, gw_colour colour) {
    const gw_site ends[] = {spot_of(route, 0), goal_of(route)};
    for (size_t i = 0; i < GW_COUNT(ends); i++) {
        const double rounding = (i ? route.trace->leaves : route.trace->arrives) ? 0.2 * radius : radius;
        const gw_box end = {ends[i].x, ends[i].y, 0, 0};
        gw_canvas_box(canvas, gw_box_grow(end, radius * 1.25), rounding * 1.25, GW_PAPER);
        gw_canvas_box(canvas, gw_box_grow(end, radius), rounding, colour);
    }
    gw_canvas_disc(canvas, ends[0], radius / 2, GW_PAPER);
}

static void draw_cross(gw_canvas *canvas, gw_site at, double arm, gw_pen pen) {
    gw_canvas_segment(canvas, (gw_site){at.x - arm, at.y - arm}, (gw_site){at.x + arm, at.y + arm});
    gw_canvas_segment(canvas, (gw_site){at.x - arm, at.y + arm}, (gw_site){at.x + arm, at.y - arm});
    gw_canvas_stroke(canvas, pen);
}

static gw_colour colour_of(const gw_route_set *set, size_t trace) {
    return set->colour ? set->colour : gw_series_colour(set->found.traces.items[trace].number);
}

static bool are_few(const gw_route_set *set) {
    return set->rows[GW_ROW_OK] + set->failed.traces.count <= GW_MOST_LABELLED_ROUTES;
}

void gw_draw_routes(const gw_route_set *set, const gw_plan_view *view, gw_canvas *canvas) {
    const bool few = are_few(set);
    const double width = view->unit * (few ? 3.2 : 1.4);
    for (size_t i = 0; i < set->found.traces.count; i++) {
        const line route = line_of(&set->found, i, view);
        if (set->colour)
            stroke(canvas, route, (gw_pen){.colour = GW_PAPER, .width = 1.8 * width});
        stroke(canvas, route,
               (gw_pen){.colour = gw_colour_fade(colour_of(set, i), few ? 1 : 0.75), .width = width});
    }
    for (size_t i = 0; i < set->found.traces.count; i++)
        draw_ends(canvas, line_of(&set->found, i, view), 2.1 * width, colour_of(set, i));
    /* Among traffic, which shows every route, some of the crosses would pass for all of them. */
    if (set->traffic.counts &&
        set->rows[GW_ROW_UNREACHABLE] + set->rows[GW_ROW_BLOCKED] > GW_MOST_ROUTE_SHAPES)
        return;
    for (size_t i = 0; i < set->failed.traces.count; i++) {
        const line query = line_of(&set->failed, i, view);
        if (few)
            stroke(canvas, query, (gw_pen){gw_colour_fade(GW_ALARM, 0.6), view->unit, 5 * view->unit});
        for (size_t end = 0; end < query.trace->count; end++) {
            draw_cross(canvas, spot_of(query, end), 1.7 * width,
                       (gw_pen){.colour = GW_PAPER, .width = 1.7 * width});
            draw_cross(canvas, spot_of(query, end), 1.7 * width,
                       (gw_pen){.colour = GW_ALARM, .width = 0.8 * width});
        }
    }
}

static bool keep_clear(gw_callouts *labels, const gw_traces *list, const gw_plan_view *view,
                       gw_error *error) {
    for (size_t i = 0; i < list->traces.count; i++) {
        const line route = line_of(list, i, view);
        const gw_site ends[] = {spot_of(route, 0), goal_of(route)};
        for (size_t k = 0; k < GW_COUNT(ends); k++)
            if (!GW_PUSH(labels->taken, error,
                         gw_box_grow((gw_box){ends[k].x, ends[k].y, 0, 0}, 7 * view->unit)))
                return false;
        for (size_t k = 1; k < route.trace->count; k++)
            if (!gw_callouts_shun(labels, spot_of(route, k - 1), spot_of(route, k), 5 * view->unit, error))
                return false;
    }
    return true;
}

/* "" for a table without lengths. */
static void format_length(char *text, double length, bool in_metres, double metres_per_pixel) {
    const bool converts = !in_metres && metres_per_pixel > 0;
    const double value = converts ? length * metres_per_pixel : length;
    *text = '\0';
    if (length >= 0)
        stpcpy(gw_format_fixed(text, value, value < 10 ? 2 : 1), in_metres || converts ? " m" : " px");
}

/* Routes that share an end name it once. */
static bool is_named_before(const gw_traces *list, size_t number, const char *name) {
    for (size_t i = 0; i < number; i++)
        if (strcmp(list->traces.items[i].from, name) == 0 || strcmp(list->traces.items[i].to, name) == 0)
            return true;
    return false;
}

static bool label_ends(gw_callouts *labels, gw_canvas *canvas, const gw_traces *list,
                       const gw_plan_view *view, gw_error *error) {
    const gw_font font = {.size = 12 * view->unit, .colour = GW_INK, .room = view->width / 3.0};
    for (size_t i = 0; i < list->traces.count; i++) {
        const line route = line_of(list, i, view);
        const char *const names[] = {route.trace->from, route.trace->to};
        const gw_site ends[] = {spot_of(route, 0), goal_of(route)};
        for (size_t k = 0; k < GW_COUNT(ends); k++)
            if (!is_named_before(list, i, names[k]) && (k == 0 || strcmp(names[0], names[1]) != 0) &&
                !gw_callouts_add(labels, canvas, names[k], font, ends[k], 12 * view->unit, error))
                return false;
    }
    return true;
}

bool gw_routes_name(const gw_route_set *set, const char *name) {
    return are_few(set) && is_named_before(&set->found, set->found.traces.count, name);
}

bool gw_label_routes(const gw_route_set *set, const gw_plan_view *view, double metres_per_pixel,
                     gw_callouts *labels, gw_canvas *canvas, gw_error *error) {
    if (!are_few(set))
        return true;
    if (!keep_clear(labels, &set->found, view, error) || !keep_clear(labels, &set->failed, view, error))
        return false;
    gw_font font = {.size = 13 * view->unit, .colour = GW_ALARM, .bold = true};
    const double gap = 11 * view->unit;
    for (size_t i = 0; i < set->failed.traces.count; i++) {
        const line query = line_of(&set->failed, i, view);
        if (!gw_callouts_add(labels, canvas, gw_row_status_name(query.trace->status), font, middle_of(query),
                             gap, error))
            return false;
    }
    for (size_t i = 0; i < set->found.traces.count; i++) {
        const line route = line_of(&set->found, i, view);
        char text[GW_NUMBER_ROOM + sizeof " px"];
        format_length(text, route.trace->length, set->in_metres, metres_per_pixel);
        font.colour = colour_of(set, i);
        if (!gw_callouts_add(labels, canvas, text, font, middle_of(route), gap, error))
            return false;
    }
    return label_ends(labels, canvas, &set->found, view, error);
}
