#include "route/hazard.h"

#include "base/kind.h"
#include "base/number.h"
#include "base/units.h"
#include "grid/clearance.h"
#include "grid/shape.h"
#include "route/building.h"

#include <string.h>
#include <strings.h>

static const char FORMS[] = "write 'rect X,Y X,Y', 'circle X,Y RADIUS' or 'polygon X,Y X,Y X,Y...'";

void gw_hazards_free(gw_hazards *hazards) {
    for (size_t i = 0; hazards->areas && i < hazards->floors->count; i++)
        gw_bitmap_free(&hazards->areas[i]);
    free(hazards->areas);
    hazards->areas = NULL;
}

static const char *skip_gap(const char *at) {
    return at + strspn(at, " \t,;");
}

/* Takes points until `most`, or until what follows is no number. Commas are never decimal. */
static bool read_points(const char **at, size_t most, gw_polygon *points, gw_error *error) {
    gw_xy point = {0};
    for (const char *next = NULL; points->count < most && (next = gw_scan_number(skip_gap(*at), &point.x));) {
        *at = next == skip_gap(next) ? NULL : gw_scan_number(skip_gap(next), &point.y);
        if (!*at || fabs(point.x) > 1e9 || fabs(point.y) > 1e9)
            return GW_FAIL(error, "a hazard's point needs an x and a y, within 1e9; %s", FORMS);
        if (!GW_PUSH(*points, error, point))
            return false;
    }
    *at = skip_gap(*at);
    return true;
}

static bool is_keyword(const char *text, size_t size, const char *keyword, size_t least) {
    return size >= least && size <= strlen(keyword) && strncasecmp(text, keyword, size) == 0;
}

static bool paint(const gw_hazards *hazards, const gw_grid *grid, gw_brush brush, const char *text,
                  gw_error *error) {
    const size_t size = strcspn(text, " \t,;");
    const bool is_circle = is_keyword(text, size, "circle", 6);
    const bool is_rectangle = is_keyword(text, size, "rectangle", 4);
    const char *rest = text + size;
    GW_SCOPED gw_polygon points = {0};
    if (!read_points(&rest, is_circle ? 1 : SIZE_MAX, &points, error))
        return false;
    const bool is_polygon = is_keyword(text, size, "polygon", 4) && points.count >= 3;
    if (is_circle ? !points.count || !*rest : *rest || !(is_polygon || (is_rectangle && points.count == 2)))
        return GW_FAIL(error, "'%.60s' is not a hazard; %s", text, FORMS);
    /* Its sides follow the frame in which it was given, which may be turned. */
    if (is_rectangle) {
        const gw_xy a = points.items[0];
        const gw_xy b = points.items[1];
        points.items[1] = (gw_xy){a.x, b.y};
        if (!GW_PUSH(points, error, b) || !GW_PUSH(points, error, (gw_xy){b.x, a.y}))
            return false;
    }
    /* Snapped like a query's end, so that rounding in the change of frame takes no further row of cells. */
    for (size_t i = 0; hazards->is_world && i < points.count; i++) {
        const gw_xy pixel = gw_grid_to_pixels(grid, points.items[i]);
        points.items[i] = (gw_xy){round(pixel.x * GW_FINE) / GW_FINE, round(pixel.y * GW_FINE) / GW_FINE};
    }
    if (!is_circle)
        return gw_paint_polygon(brush, points.items, points.count, error);
    double radius = 0;
    if (!gw_parse_pixels(rest, grid->frame.metres_per_pixel, &radius, error))
        return false;
    gw_paint_circle(brush, points.items[0], round(radius * GW_FINE) / GW_FINE);
    return true;
}

/* Blocks in `to` what `from` blocks. */
static void overlay(const gw_bitmap *to, const gw_bitmap *from) {
    for (int y = 0; y < to->height; y++)
        for (int word = 0; word <= to->width / 64; word++)
            gw_bitmap_row(to, y)[word] |= gw_bitmap_row(from, y)[word];
}

bool gw_hazard_add(gw_hazards *hazards, const char *text, gw_error *error) {
    const gw_graphs *const floors = hazards->floors;
    text += strspn(text, " \t");
    const char *const colon = strchr(text, ':');
    uint32_t floor = 0;
    if (colon && !gw_find_floor(floors, text, (size_t)(colon - text), &floor, error))
        return false;
    if (!colon && floors->count > 1)
        return GW_FAIL(error, "say on which floor the hazard is, as in '%s:%.60s'",
                       floors->items[0].grid.name, text);
    const gw_grid *const grid = &floors->items[floor].grid;
    if (hazards->is_world && !gw_grid_has_world(grid, error))
        return false;
    GW_DEFER(gw_bitmap_free) gw_bitmap area = {0};
    if ((!hazards->areas && !GW_NEW(hazards->areas, floors->count, error)) ||
        !gw_bitmap_create(&area, grid->cells.width, grid->cells.height, error) ||
        !paint(hazards, grid, (gw_brush){&area, true, GW_TOUCHED_CELLS}, colon ? skip_gap(colon + 1) : text,
               error))
        return false;
    /* Most likely it was given in the other frame; to route on as if there were no fire would be wrong. */
    if (gw_bitmap_count_free(&area) == (int64_t)area.width * area.height)
        return GW_FAIL(error, "the hazard '%.60s' lies off the floor; its points are in %s", text,
                       hazards->is_world ? "metres, in the world frame" : "pixels");
    if (hazards->areas[floor].words) {
        overlay(&hazards->areas[floor], &area);
    } else {
        hazards->areas[floor] = area;
        area.words = NULL;
    }
    return true;
}

bool gw_hazards_read(gw_hazards *hazards, gw_reader *reader, gw_error *error) {
    if (!gw_refuse_other_kinds(reader, NULL, "hazards", error))
        return false;
    char *line = NULL;
    gw_step step = GW_MORE;
    while ((step = gw_reader_line(reader, &line, error)) == GW_MORE) {
        size_t size = strcspn(line, "#");
        while (size && strchr(" \t,;", line[size - 1]))
            size--;
        line[size] = '\0';
        if (size && !gw_hazard_add(hazards, line, error))
            return gw_error_locate(error, reader->name, reader->line);
    }
    return step == GW_END;
}

static bool rebuild(gw_graph *graph, const gw_bitmap *area, int threads, gw_error *error) {
    GW_DEFER(gw_grid_free) gw_grid grid = graph->grid;
    graph->grid = (gw_grid){0};
    gw_graph_free(graph);
    overlay(gw_grid_walls(&grid), area);
    return (!grid.walls.words || gw_grid_set_clearance(&grid, grid.clearance, threads, error)) &&
           gw_graph_build(graph, &grid, threads, error);
}

bool gw_hazards_apply(const gw_hazards *hazards, int threads, gw_error *error) {
    for (size_t i = 0; hazards->areas && i < hazards->floors->count; i++)
        if (hazards->areas[i].words &&
            !rebuild(&hazards->floors->items[i], &hazards->areas[i], threads, error))
            return false;
    return true;
}
