#include "figures/marklayer.h"

#include "figures/routelayer.h"

/* Placing a label takes a look at all the others. */
enum { MOST_LABELLED_PINS = 2000 };

static bool add_pin(gw_pins *pins, const gw_plan_view *view, gw_key_kind kind, const char *name, gw_xy a,
                    gw_xy b, gw_error *error) {
    return GW_PUSH(*pins, error, (gw_pin){kind, name, gw_view_spot(view, a), gw_view_spot(view, b)});
}

static bool list_outlines(gw_pins *pins, const gw_plan_view *view, const gw_grid *grid, gw_error *error) {
    for (size_t i = 0; i < grid->outlines.count; i++) {
        const gw_polygon *const outline = &grid->outlines.items[i];
        for (size_t k = 0; k < outline->count; k++)
            if (!add_pin(pins, view, GW_KEY_OUTLINE, "", outline->items[k],
                         outline->items[(k + 1) % outline->count], error))
                return false;
    }
    return true;
}

static bool list_landmarks(gw_pins *pins, const gw_plan_panel *panel, gw_error *error) {
    static const gw_key_kind of_field[] = {GW_KEY_EXIT, GW_KEY_UNUSABLE_EXIT, GW_KEY_SHUT_OPENING,
                                           GW_KEY_PLACE, GW_KEY_STAIRS};
    for (size_t i = 0; panel->heat && i < panel->heat->marks.count; i++) {
        const gw_field_mark *const mark = &panel->heat->marks.items[i];
        if (!add_pin(pins, &panel->view, of_field[mark->kind], mark->name, mark->a, mark->b, error))
            return false;
    }
    for (size_t i = 0; !panel->heat && panel->floor && i < panel->floor->grid.landmarks.count; i++) {
        const gw_landmark *const mark = &panel->floor->grid.landmarks.items[i];
        if (!add_pin(pins, &panel->view, (gw_key_kind)mark->kind, mark->name, mark->a, mark->b, error))
            return false;
    }
    return true;
}

bool gw_list_pins(gw_pins *pins, const gw_plan_panel *panel, unsigned layers, gw_error *error) {
    const gw_grid *const grid = panel->floor ? &panel->floor->grid : NULL;
    if (grid && layers & GW_LAYER_ROOMS && !list_outlines(pins, &panel->view, grid, error))
        return false;
    if (layers & GW_LAYER_MARKS && !list_landmarks(pins, panel, error))
        return false;
    for (size_t i = 0; grid && layers & GW_LAYER_OPENINGS && i < grid->openings.count; i++) {
        const gw_opening opening = grid->openings.items[i];
        if (!add_pin(pins, &panel->view, opening.is_marked ? GW_KEY_MARKED_OPENING : GW_KEY_CUT_OPENING, "",
                     opening.a, opening.b, error))
            return false;
    }
    return true;
}

bool gw_draw_pins(const gw_pins *pins, const gw_plan_view *view, gw_callouts *labels, gw_canvas *canvas,
                  gw_error *error) {
    for (size_t i = 0; i < pins->count; i++) {
        const gw_pin *const pin = &pins->items[i];
        gw_draw_symbol(canvas, pin->kind, pin->a, pin->b, view->unit);
        if (pin->kind != GW_KEY_OUTLINE && !gw_callouts_shun(labels, pin->a, pin->b, 12 * view->unit, error))
            return false;
    }
    return true;
}

bool gw_label_pins(const gw_pins *pins, const gw_plan_panel *panel, gw_callouts *labels, gw_canvas *canvas,
                   gw_error *error) {
    static const gw_key_kind order[] = {GW_KEY_UNUSABLE_EXIT, GW_KEY_EXIT, GW_KEY_STAIRS, GW_KEY_LIFT,
                                        GW_KEY_PLACE};
    const double unit = panel->view.unit;
    size_t tried = 0;
    for (size_t k = 0; k < GW_COUNT(order); k++)
        for (size_t i = 0; i < pins->count && tried < MOST_LABELLED_PINS; i++) {
            const gw_pin *const pin = &pins->items[i];
            const gw_site at = gw_site_between(pin->a, pin->b, 0.5);
            const bool is_place = pin->kind == GW_KEY_PLACE;
            const gw_font font = {11 * unit, is_place ? GW_MUTED_INK : gw_key_colour(pin->kind), !is_place,
                                  200 * unit};
            if (pin->kind != order[k] || !gw_box_holds(labels->bounds, at) ||
                gw_routes_name(&panel->routes, pin->name))
                continue;
            tried++;
            if (!gw_callouts_add(labels, canvas, pin->name, font, at, (is_place ? 7 : 11) * unit, error))
                return false;
        }
    return true;
}
