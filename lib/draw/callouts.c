#include "draw/callouts.h"

#include <math.h>

static const gw_site SIDES[] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}};

void gw_callouts_free(gw_callouts *labels) {
    free(labels->taken.items);
    free(labels->shunned.items);
    *labels = (gw_callouts){0};
}

bool gw_callouts_shun(gw_callouts *labels, gw_site a, gw_site b, double width, gw_error *error) {
    if (!gw_box_clip(labels->bounds, &a, &b))
        return true;
    const int pieces = 1 + (int)(hypot(b.x - a.x, b.y - a.y) / width);
    for (int i = 0; i < pieces; i++) {
        const gw_site centre = gw_site_between(a, b, (i + 0.5) / pieces);
        if (!GW_PUSH(labels->shunned, error, gw_box_grow((gw_box){centre.x, centre.y, 0, 0}, width / 2)))
            return false;
    }
    return true;
}

static double covered(gw_box plate, const gw_box *boxes, size_t count) {
    double area = 0;
    for (size_t i = 0; i < count; i++)
        area += gw_box_overlap(plate, boxes[i]);
    return area;
}

static gw_box beside(gw_box plate, gw_box bounds, gw_site anchor, gw_site side, double gap) {
    const double reach = gap / hypot(side.x, side.y);
    const double x = anchor.x + side.x * reach + (side.x - 1) * plate.width / 2;
    const double y = anchor.y + side.y * reach + (side.y - 1) * plate.height / 2;
    plate.x = fmax(bounds.x, fmin(x, bounds.x + bounds.width - plate.width));
    plate.y = fmax(bounds.y, fmin(y, bounds.y + bounds.height - plate.height));
    return plate;
}

bool gw_callouts_add(gw_callouts *labels, gw_canvas *canvas, const char *text, gw_font font, gw_site anchor,
                     double gap, gw_error *error) {
    if (!*text || !gw_box_holds(labels->bounds, anchor))
        return true;
    gw_box best = gw_box_grow(gw_text_measure(canvas, text, font), font.size / 5);
    best.width += font.size / 2;
    double least = INFINITY;
    for (size_t i = 0; i < GW_COUNT(SIDES); i++) {
        const gw_box plate = beside(best, labels->bounds, anchor, SIDES[i], gap);
        /* At the edge a plate is pushed back, perhaps onto the very point that it names. */
        const double hidden =
            covered(plate, labels->shunned.items, labels->shunned.count) +
            (gw_box_holds(plate, anchor) ? labels->bounds.width * labels->bounds.height : 0);
        if (hidden < least && covered(plate, labels->taken.items, labels->taken.count) == 0) {
            least = hidden;
            best = plate;
        }
    }
    if (isinf(least))
        return true;
    gw_canvas_box(canvas, best, font.size / 3, gw_colour_fade(font.colour, 0.55));
    gw_canvas_box(canvas, gw_box_grow(best, -font.size / 14), font.size / 3.8, GW_PAPER);
    gw_text_draw(canvas, text, font, (gw_site){best.x + best.width / 2, best.y + best.height / 2}, 0.5);
    return GW_PUSH(labels->taken, error, best);
}
