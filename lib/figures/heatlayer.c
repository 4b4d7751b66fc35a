#include "figures/heatlayer.h"

#include <stdio.h>
#include <string.h>

enum { SHADES = 256, STRIPE_PITCH = 9 };

void gw_format_distance(char *text, size_t room, const gw_field_file *field, double distance) {
    (void)snprintf(text, room, "%.7g %s", round(distance * 100) / 100,
                   field->floors.items->metres_per_pixel > 0 ? "m" : "px");
}

/* As translucent ink on the plan, whose lines darken it. Pale colours are floors, and would falsify the
   scale, so they count as nearly paper. */
static gw_colour overprint(gw_colour under, gw_colour over) {
    enum { PALE = 150 };
    const uint32_t red = under >> 16 & 0xff;
    const uint32_t green = under >> 8 & 0xff;
    const uint32_t blue = under & 0xff;
    const uint32_t grey = (red + green + blue) / 3;
    const uint32_t chroma = GW_MAX(red, GW_MAX(green, blue)) - GW_MIN(red, GW_MIN(green, blue));
    const uint32_t light = grey < PALE ? grey : GW_MIN(grey + chroma, 255U);
    gw_colour result = over & 0xff000000;
    for (int shift = 0; shift < 24; shift += 8)
        result |= (over >> shift & 0xff) * light / 255 << shift;
    return result;
}

static int sample_index(gw_span source, int size, int at, int step) {
    const gw_span under = gw_span_under(source, size, at);
    return (under.first + under.end - 1) / 2 / step;
}

typedef struct {
    gw_colour shades[SHADES];
    double shades_a_level;
    int limit_level;
    bool has_image;
    gw_plan_key *key;
} palette;

static bool is_over(const palette *colours, int level) {
    return level > colours->limit_level && level <= GW_FIELD_TOP_LEVEL;
}

/* `nearest` is the least level round the pixel, which shows where the limit runs. */
static gw_colour heat_colour(const palette *colours, gw_colour under, int level, int nearest,
                             bool on_stripe) {
    if (level == GW_FIELD_WALL)
        return colours->has_image ? overprint(under, 0xffd5d9de) : GW_INK;
    if (level == GW_FIELD_CUT_OFF || level == GW_FIELD_HAZARD) {
        const gw_key_kind kind = level == GW_FIELD_HAZARD ? GW_KEY_HAZARD : GW_KEY_CUT_OFF;
        const gw_colour tint = gw_key_colour(kind);
        colours->key->counts[kind] = 1;
        return overprint(under, gw_colour_mix(GW_PAPER, gw_colour_fade(tint, 1), (tint >> 24) * 256 / 255));
    }
    if (level > GW_FIELD_TOP_LEVEL)
        return under;
    const gw_colour shade = colours->shades[(int)GW_MIN(level * colours->shades_a_level, SHADES - 1)];
    if (!is_over(colours, level))
        return overprint(under, shade);
    if (nearest <= colours->limit_level)
        return GW_INK;
    return overprint(under, on_stripe ? gw_colour_mix(shade, GW_PAPER, 170) : shade);
}

static int level_at(const gw_field_floor *heat, int column, int row) {
    const bool is_inside = column >= 0 && row >= 0 && column < heat->columns && row < heat->rows;
    return is_inside ? heat->samples[(size_t)row * (size_t)heat->columns + (size_t)column] : GW_FIELD_WALL;
}

static int least_around(const gw_field_floor *heat, int column, int row, int reach) {
    const int across = GW_MIN(level_at(heat, column - reach, row), level_at(heat, column + reach, row));
    const int down = GW_MIN(level_at(heat, column, row - reach), level_at(heat, column, row + reach));
    return GW_MIN(across, down);
}

bool gw_paint_heat(const gw_field_file *field, gw_plan_panel *panel, gw_plan_key *key, gw_error *error) {
    const gw_plan_view *const view = &panel->view;
    const gw_field_floor *const heat = panel->heat;
    palette colours = {.shades_a_level =
                           field->max_distance > 0 ? SHADES * field->quantum / field->max_distance : 0,
                       .limit_level = field->limit < 0 ? GW_FIELD_TOP_LEVEL : field->limit_level,
                       .has_image = panel->has_image,
                       .key = key};
    GW_SCOPED int *columns = NULL;
    if (!GW_NEW(columns, (size_t)view->width, error))
        return false;
    for (int i = 0; i < SHADES; i++)
        colours.shades[i] = gw_ramp_colour(i / (SHADES - 1.0));
    for (int x = 0; x < view->width; x++)
        columns[x] = sample_index(view->columns, view->width, x, heat->step);
    const int pitch = (int)(STRIPE_PITCH * view->unit);
    const int reach = (int)ceil(1.5 * view->unit / gw_view_zoom(view) / heat->step);
    for (int y = 0; y < view->height; y++) {
        const int row = sample_index(view->rows, view->height, y, heat->step);
        gw_colour *const pixels = gw_raster_row(&panel->raster, y);
        for (int x = 0; x < view->width; x++) {
            const int level = level_at(heat, columns[x], row);
            const bool over = is_over(&colours, level);
            pixels[x] =
                heat_colour(&colours, pixels[x], level, over ? least_around(heat, columns[x], row, reach) : 0,
                            over && (x + y) % pitch < pitch / 4);
        }
    }
    key->counts[GW_KEY_OVER_LIMIT] = field->limit >= 0 && field->max_distance > field->limit;
    gw_format_distance(key->limit, sizeof key->limit, field, field->limit);
    return true;
}

bool gw_add_worst_path(const gw_field_file *field, gw_plan_panel *panel, gw_plan_key *key, gw_error *error) {
    const gw_field_stop *const stops = field->worst_path.items;
    const size_t count = field->worst_path.count;
    gw_traces *const list = &panel->routes.found;
    char remote[96] = "most remote: ";
    char none[] = "";
    gw_format_distance(remote + strlen(remote), sizeof remote - strlen(remote), field, field->max_distance);
    panel->routes.colour = gw_key_colour(GW_KEY_WORST_PATH);
    for (size_t i = 0; i < count; i++) {
        if (&field->floors.items[stops[i].floor] != panel->heat)
            continue;
        gw_trace trace = {.first = list->points.count,
                          .length = -1,
                          .from = i ? none : remote,
                          .to = none,
                          .arrives = i > 0};
        for (; i < count && &field->floors.items[stops[i].floor] == panel->heat; i++)
            if (!GW_PUSH(list->points, error, stops[i].point))
                return false;
        trace.leaves = i < count;
        key->counts[GW_KEY_WORST_PATH] = 1;
        if (!gw_traces_add(list, trace, error))
            return false;
    }
    return true;
}
