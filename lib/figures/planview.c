#include "figures/planview.h"

#include <math.h>
#include <string.h>

/* The longer side of a picture whose size was not asked for. */
enum { ENLARGE_UP_TO = 1600, REDUCE_TO = 2400 };

static gw_span common_span(double plan_start, double plan_size, double start, double size) {
    const double plan_end = plan_start + plan_size;
    if (size <= 0)
        return (gw_span){(int)floor(plan_start), (int)ceil(plan_end)};
    return (gw_span){(int)floor(fmin(fmax(start, plan_start), plan_end)),
                     (int)ceil(fmin(fmax(start + size, plan_start), plan_end))};
}

static double usual_zoom(int side) {
    return side > REDUCE_TO ? (double)REDUCE_TO / side : fmax(1, floor((double)ENLARGE_UP_TO / side));
}

bool gw_view_choose(gw_plan_view *view, gw_box plan, gw_plan_framing framing, gw_error *error) {
    view->columns = common_span(plan.x, plan.width, framing.crop.x, framing.crop.width);
    view->rows = common_span(plan.y, plan.height, framing.crop.y, framing.crop.height);
    const int columns = view->columns.end - view->columns.first;
    const int rows = view->rows.end - view->rows.first;
    if (columns < 1 || rows < 1)
        return GW_FAIL(error, "the part to show lies outside the plan, which is %.0f by %.0f pixels",
                       plan.width, plan.height);
    const double zoom = framing.width ? (double)framing.width / columns : usual_zoom(GW_MAX(columns, rows));
    const double width = fmax(1, round(columns * zoom));
    const double height = fmax(1, round(rows * zoom));
    if (fmax(width, height) > GW_VIEW_LIMIT)
        return GW_FAIL(error,
                       "the picture would be %.0f by %.0f pixels, and a side may have %d; ask for less width",
                       width, height, GW_VIEW_LIMIT);
    view->width = (int)width;
    view->height = (int)height;
    view->unit = fmax(0.85, fmax(width, height) / 1100);
    return true;
}

/* Leaves in before[i] how many cells of those rows are blocked in the first i columns. */
static void count_blocked(const gw_bitmap *cells, gw_span columns, gw_span rows, int32_t *before) {
    const int count = columns.end - columns.first;
    memset(before, 0, ((size_t)count + 1) * sizeof *before);
    for (int y = rows.first; y < rows.end; y++) {
        const uint64_t *const row = gw_bitmap_row(cells, y);
        for (int x = gw_row_next(row, cells->width, columns.first, true); x < columns.end;) {
            const int end = gw_row_next(row, cells->width, x, false);
            before[x - columns.first]++;
            before[GW_MIN(end, columns.end) - columns.first]--;
            x = gw_row_next(row, cells->width, end, true);
        }
    }
    int32_t in_column = 0;
    int32_t total = 0;
    for (int i = 0; i <= count; i++) {
        in_column += before[i];
        before[i] = total;
        total += in_column;
    }
}

bool gw_view_paint_cells(const gw_plan_view *view, const gw_bitmap *cells, gw_colour colour,
                         gw_raster *raster, gw_error *error) {
    const int count = view->columns.end - view->columns.first;
    GW_SCOPED int32_t *before = NULL;
    GW_SCOPED gw_span *spans = NULL;
    if (!GW_NEW(before, (size_t)count + 1, error) || !GW_NEW(spans, (size_t)view->width, error))
        return false;
    for (int x = 0; x < view->width; x++)
        spans[x] = gw_span_under((gw_span){0, count}, view->width, x);
    const double full_share = (colour >> 24) * 256.0 / 255;
    for (int y = 0; y < view->height; y++) {
        const gw_span rows = gw_span_under(view->rows, view->height, y);
        gw_colour *const pixels = gw_raster_row(raster, y);
        count_blocked(cells, view->columns, rows, before);
        for (int x = 0; x < view->width; x++) {
            const double blocked = before[spans[x].end] - before[spans[x].first];
            if (blocked == 0)
                continue;
            const double mean = blocked / ((spans[x].end - spans[x].first) * (rows.end - rows.first));
            pixels[x] = gw_colour_mix(pixels[x], gw_colour_fade(colour, 1),
                                      (uint32_t)(full_share * gw_favour_extreme(1, mean) + 0.5));
        }
    }
    return true;
}
