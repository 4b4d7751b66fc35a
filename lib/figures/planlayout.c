#include "figures/planlayout.h"

/* The picture's pixels: the longest side among a few floors, and about that of a page of many. */
enum { PANEL_SIDE = 1100, PAGE_SIDE = 3300 };

static const double PAGE_ASPECT = 1.4;

size_t gw_count_shown_panels(const gw_plan_panels *panels) {
    size_t count = 0;
    for (size_t i = 0; i < panels->count; i++)
        count += !panels->items[i].is_hidden;
    return count;
}

gw_plan_panel *gw_first_shown_panel(const gw_plan_panels *panels) {
    for (size_t i = 0; i < panels->count; i++)
        if (!panels->items[i].is_hidden)
            return &panels->items[i];
    return NULL;
}

double gw_panel_scale(const gw_plan_panel *panel) {
    const gw_route_set *const routes = &panel->routes;
    if (panel->plan.frame.metres_per_pixel > 0)
        return panel->plan.frame.metres_per_pixel;
    return routes->in_metres && routes->pixels > 0 ? routes->length / routes->pixels : 0;
}

/* The most width and height of any floor, in this floor's pixels; its own unless all have a scale. */
static gw_xy largest_floor(const gw_plan_panels *panels, const gw_grid *plan) {
    const gw_xy own = {plan->cells.width, plan->cells.height};
    gw_xy most = own;
    for (size_t i = 0; i < panels->count; i++) {
        const gw_grid *const other = &panels->items[i].plan;
        if (other->frame.metres_per_pixel == 0 || plan->frame.metres_per_pixel == 0)
            return own;
        const double ratio = other->frame.metres_per_pixel / plan->frame.metres_per_pixel;
        most = (gw_xy){fmax(most.x, other->cells.width * ratio), fmax(most.y, other->cells.height * ratio)};
    }
    return most;
}

bool gw_open_panel(const gw_plan_figure *figure, gw_plan_panel *panel, gw_error *error) {
    const gw_box whole = {0, 0, panel->plan.cells.width, panel->plan.cells.height};
    const size_t shown = gw_count_shown_panels(&figure->panels);
    gw_plan_framing framing = figure->style.framing;
    double side = fmin(PANEL_SIDE, PAGE_SIDE / sqrt((double)shown));
    if (shown > GW_MOST_PANELS || (shown > 1 && framing.crop.width > 0))
        return GW_FAIL(error, "there are %zu floors, and %s; choose one with -F", shown,
                       shown > GW_MOST_PANELS ? "they do not fit one picture" : "-c is for one");
    if (shown > 1) {
        const gw_xy most = largest_floor(&figure->panels, &panel->plan);
        const double zoom = framing.width ? framing.width / most.x : side / fmax(most.x, most.y);
        side = framing.width ? framing.width : side;
        framing.width = (int)fmax(1, round(whole.width * zoom));
    }
    if (!gw_view_choose(&panel->view, whole, framing, error))
        return false;
    if (shown > 1)
        panel->view.unit = fmax(0.85, side / PANEL_SIDE);
    return gw_raster_create(&panel->raster, panel->view.width, panel->view.height, error);
}

static gw_box place_in_columns(const gw_plan_panels *panels, size_t columns, double heading) {
    double pitch = 0;
    for (size_t i = 0; i < panels->count; i++)
        pitch = fmax(pitch, panels->items[i].view.width + heading);
    gw_box all = {0};
    double top = 0;
    size_t placed = 0;
    for (gw_plan_panel *panel = panels->items; panel < panels->items + panels->count; panel++) {
        if (panel->is_hidden)
            continue;
        const size_t column = placed++ % columns;
        top = column ? top : all.height + heading;
        panel->place = (gw_box){(double)column * pitch, top, panel->view.width, panel->view.height};
        all.width = fmax(all.width, panel->place.x + panel->place.width);
        all.height = fmax(all.height, top + panel->place.height);
    }
    return all;
}

gw_box gw_place_panels(const gw_plan_panels *panels, double heading) {
    size_t best = 1;
    double least = INFINITY;
    for (size_t columns = 1; columns <= gw_count_shown_panels(panels); columns++) {
        const gw_box all = place_in_columns(panels, columns, heading);
        const double page_width = fmax(all.width, all.height * PAGE_ASPECT);
        if (page_width < least) {
            least = page_width;
            best = columns;
        }
    }
    return place_in_columns(panels, best, heading);
}
