#include "base/sort.h"
#include "draw/axis.h"
#include "draw/shapes.h"
#include "figures/bridgeview.h"

#include <stdio.h>

enum { SHIFTS = 1 << GW_UX | 1 << GW_UY | 1 << GW_UZ };

/* Frame3DD input keeps a plane frame in its plane by holding every node. Those are not drawn as supports. */
static unsigned held_everywhere(const gw_bridge *bridge) {
    unsigned all = ~0U;
    unsigned any = 0;
    for (size_t i = 0; i < bridge->structure.nodes.count; i++) {
        all &= bridge->structure.nodes.items[i].fixed;
        any |= bridge->structure.nodes.items[i].fixed;
    }
    return any & ~all & SHIFTS ? all : 0;
}

static bool has_spring(const gw_node *node) {
    return node->spring[GW_UX] > 0 || node->spring[GW_UY] > 0 || node->spring[GW_UZ] > 0;
}

/* The freedom that lies nearest to a direction, from GW_UX or GW_RX. */
static unsigned freedom_along(gw_vec3 direction, unsigned first) {
    const gw_vec3 size = {fabs(direction.x), fabs(direction.y), fabs(direction.z)};
    if (size.z > size.x && size.z > size.y)
        return first + 2;
    return first + (size.y > size.x + 1e-9);
}

/* A zigzag from the point, the way of the unit vector, to a bar for the ground. */
static void draw_spring(gw_canvas *canvas, gw_site at, gw_site way, double size, gw_pen pen) {
    static const gw_site TURNS[] = {{0, 0}, {0, 0.2},  {0.4, 0.35},  {-0.4, 0.6}, {0.4, 0.85},
                                    {0, 1}, {0, 1.25}, {-0.6, 1.25}, {0.6, 1.25}};
    gw_site from = at;
    for (size_t i = 1; i < GW_COUNT(TURNS); i++) {
        const gw_site to = {at.x + size * (TURNS[i].x * way.y + TURNS[i].y * way.x),
                            at.y + size * (TURNS[i].x * way.x + TURNS[i].y * way.y)};
        gw_canvas_segment(canvas, from, to);
        from = to;
    }
    gw_canvas_stroke(canvas, pen);
}

static void draw_spiral(gw_canvas *canvas, gw_site at, double size, gw_pen pen) {
    enum { STEPS = 40 };
    gw_site from = at;
    for (int i = 1; i <= STEPS; i++) {
        const double part = (double)i / STEPS;
        const gw_site to = {at.x + 0.8 * size * part * cos(12 * part),
                            at.y + 0.8 * size * part * sin(12 * part)};
        gw_canvas_segment(canvas, from, to);
        from = to;
    }
    gw_canvas_stroke(canvas, pen);
}

static bool is_fixed(const gw_node *node, unsigned freedom) {
    return node->fixed >> freedom & 1;
}

static bool is_sprung(const gw_node *node, unsigned freedom) {
    return node->spring[freedom] > 0 && !is_fixed(node, freedom);
}

/* A block holds a node from turning, and a triangle does not. On rollers, it is free along the view. */
static void draw_support(gw_canvas *canvas, const gw_bridge_view *view, const gw_node *node, double size) {
    const gw_site at = gw_project(view, node->at);
    const gw_pen pen = {GW_MUTED_INK, size / 8, 0};
    const gw_vec3 axis = view->viewpoint == GW_ISOMETRIC
                             ? (gw_vec3){view->right.x - view->up.x, view->right.y - view->up.y, 0}
                             : gw_vec3_cross(view->right, view->up);
    const unsigned turn = freedom_along(axis, GW_RX);
    const unsigned along = freedom_along(view->right, GW_UX);
    const unsigned up = freedom_along(view->up, GW_UX);
    if (!view->is_upright) {
        gw_canvas_box(canvas, gw_box_grow((gw_box){at.x, at.y, 0, 0}, size / 2), size / 8, pen.colour);
        return;
    }
    if (is_sprung(node, turn))
        draw_spiral(canvas, at, size, (gw_pen){pen.colour, size / 12, 0});
    if (is_sprung(node, along))
        draw_spring(canvas, (gw_site){at.x - 0.3 * size, at.y + 0.5 * size}, (gw_site){-1, 0}, size, pen);
    if (is_sprung(node, up))
        draw_spring(canvas, at, (gw_site){0, 1}, size, pen);
    if (has_spring(node) && !is_fixed(node, up))
        return;
    const bool rolls = !is_fixed(node, along);
    const double top = is_fixed(node, turn) ? 0.6 * size : 0;
    double foot = at.y + (is_fixed(node, turn) ? 0.6 : 0.9) * size;
    const gw_site body[] = {
        {at.x - top, at.y}, {at.x + top, at.y}, {at.x + 0.6 * size, foot}, {at.x - 0.6 * size, foot}};
    gw_draw_polygon(canvas, body, GW_COUNT(body), pen.colour);
    for (int side = -1; rolls && side < 2; side += 2)
        gw_canvas_disc(canvas, (gw_site){at.x + 0.33 * side * size, foot + size / 5}, size / 5, pen.colour);
    foot += rolls ? 0.45 * size : 0;
    gw_draw_line(canvas, (gw_site){at.x - 0.85 * size, foot}, (gw_site){at.x + 0.85 * size, foot}, pen);
}

/* False if the number does not fit between the ends. */
static bool draw_dimension(gw_canvas *canvas, const gw_bridge_view *view, double from, double to, double em,
                           bool is_trial) {
    const gw_font font = {.size = 0.88 * em, .colour = GW_MUTED_INK};
    const gw_pen pen = {GW_MUTED_INK, em / 15, 0};
    const double y = view->corner.y + view->extent.height * view->scale + 3 * em;
    char text[64];
    (void)snprintf(text, sizeof text, "%s %s", gw_numeral_of((to - from) / view->scale, 4).text,
                   view->sketch->bridge->length_unit);
    const double width = gw_text_measure(canvas, text, font).width + em / 2;
    if (is_trial || width > to - from)
        return width <= to - from;
    const double middle = (from + to) / 2;
    for (int side = -1; side < 2; side += 2) {
        const double end = side < 0 ? from : to;
        gw_draw_line(canvas, (gw_site){end, y - em / 3}, (gw_site){end, y + em / 3}, pen);
        gw_draw_line(canvas, (gw_site){end, y}, (gw_site){middle + side * width / 2, y}, pen);
    }
    gw_text_draw(canvas, text, font, (gw_site){middle, y}, 0.5);
    return true;
}

/* Between each place and the next or, if any is too near for that, over them all. */
static bool draw_dimensions(gw_canvas *canvas, const gw_bridge_view *view, const double *places, size_t count,
                            double em, gw_error *error) {
    GW_SCOPED uint64_t *order = NULL;
    if (!GW_NEW(order, 2 * count, error))
        return false;
    for (size_t i = 0; i < count; i++)
        order[i] = gw_keyed((uint32_t)(fmax(places[i], 0) * 1024), (uint32_t)i);
    gw_sort_keyed(order, order + count, count);
    bool fits = true;
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 1; fits && i < count; i++) {
            const double from = places[(uint32_t)order[i - 1]];
            const double to = places[(uint32_t)order[i]];
            fits = to - from < 0.01 || draw_dimension(canvas, view, from, to, em, pass == 0);
        }
    if (!fits)
        draw_dimension(canvas, view, places[(uint32_t)order[0]], places[(uint32_t)order[count - 1]], em,
                       false);
    return true;
}

bool gw_draw_supports(gw_canvas *canvas, const gw_bridge_view *view, double font_size, gw_error *error) {
    const gw_structure *const structure = &view->sketch->bridge->structure;
    const unsigned ignored = held_everywhere(view->sketch->bridge);
    GW_SCOPED GW_LIST(double) places = {0};
    double ends[2] = {INFINITY, -INFINITY};
    for (size_t i = 0; i < structure->nodes.count; i++) {
        const gw_node *const node = &structure->nodes.items[i];
        const double x = gw_project(view, node->at).x;
        ends[0] = fmin(ends[0], x);
        ends[1] = fmax(ends[1], x);
        if (!(node->fixed & ~ignored & SHIFTS) && !has_spring(node))
            continue;
        draw_support(canvas, view, node, (structure->nodes.count > 2000 ? 0.5 : 0.9) * font_size);
        if (!GW_PUSH(places, error, x))
            return false;
    }
    return !view->has_dimensions ||
           (GW_PUSH(places, error, ends[0]) && GW_PUSH(places, error, ends[1]) &&
            draw_dimensions(canvas, view, places.items, places.count, font_size, error));
}
