#include "egress/findings.h"

#include "route/approach.h"
#include "route/sight.h"

/* Pixels by which an opening's line may fall short of its jambs, or a path end off it. */
static const double OPENING_SLACK = 1.5;

static gw_place_state state_with_no_way(const gw_storey *storey, gw_xy point) {
    if (!gw_mask_holds(&storey->unwalled, point))
        return GW_PLACE_IN_WALL;
    if (gw_mask_holds(&storey->burning, point))
        return GW_PLACE_IN_HAZARD;
    return gw_mask_holds(&storey->envelope.outdoors, point) ? GW_PLACE_OUTSIDE : GW_PLACE_CUT_OFF;
}

bool gw_judge_place(const gw_egress *egress, gw_egress_place place, gw_view *view, gw_place_finding *finding,
                    gw_error *error) {
    const gw_grid *const grid = gw_egress_grid(egress, place.floor);
    const gw_storey *const storey = &egress->floors[place.floor].storey;
    const gw_point point = gw_snap(place.mark->a);
    gw_point clear = {0};
    gw_point cell = {0};
    gw_way_out way = {INFINITY, GW_NONE, GW_NONE};
    const gw_outcome outcome = gw_approach(grid, point, &clear);
    if (outcome == GW_OK && !gw_escape_from(&egress->escape, place.floor, clear, view, &way, error))
        return false;
    finding->way = (gw_egress_way){INFINITY, GW_NONE};
    if (!isinf(way.distance))
        finding->way = (gw_egress_way){
            way.distance + gw_distance_on(grid, point, clear),
            gw_exit_number(egress, egress->escape.floors[place.floor].gates.items[way.gate].exit)};
    else if (outcome == GW_UNREACHABLE && gw_owner_cell(&storey->floor, point, &cell))
        finding->way = gw_way_from_cell(egress, place.floor, cell);
    finding->state = finding->way.exit == GW_NONE ? state_with_no_way(storey, place.mark->a)
                     : gw_is_over_limit(egress, finding->way.distance) ? GW_PLACE_OVER_LIMIT
                                                                       : GW_PLACE_OK;
    return true;
}

static double side_of(gw_opening opening, gw_xy point) {
    return (opening.b.x - opening.a.x) * (point.y - opening.a.y) -
           (opening.b.y - opening.a.y) * (point.x - opening.a.x);
}

static bool lies_in(gw_opening opening, gw_xy point) {
    return gw_apart(gw_nearest_on(opening.a, opening.b, point), point) <= OPENING_SLACK;
}

static bool crosses(gw_opening opening, gw_xy from, gw_xy to) {
    const double before = side_of(opening, from);
    const double after = side_of(opening, to);
    if ((before > 0) == (after > 0))
        return false;
    const double part = before / (before - after);
    return lies_in(opening, (gw_xy){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part});
}

static bool uses(const gw_stops *path, uint32_t floor, gw_opening opening) {
    for (size_t i = 1; i < path->count; i++) {
        const gw_stop stop = path->items[i];
        const gw_xy point = gw_pixel_of(stop.point);
        if (stop.floor == floor &&
            ((!stop.link && crosses(opening, gw_pixel_of(path->items[i - 1].point), point)) ||
             (i + 1 == path->count && lies_in(opening, point))))
            return true;
    }
    return false;
}

size_t gw_count_cut_openings(const gw_egress *egress) {
    size_t count = 0;
    for (uint32_t floor = 0; floor < egress->graphs->count; floor++)
        for (size_t i = 0; i < gw_egress_grid(egress, floor)->openings.count; i++) {
            const gw_opening opening = gw_egress_grid(egress, floor)->openings.items[i];
            count += !opening.is_marked && uses(&egress->worst_path, floor, opening);
        }
    return count;
}

const gw_egress_exit *gw_worst_exit_to_lose(const gw_egress *egress) {
    const gw_egress_exit *worst = egress->exits.items;
    for (const gw_egress_exit *exit = worst; exit < egress->exits.items + egress->exits.count; exit++)
        if (exit->if_lost.cut_off_area != worst->if_lost.cut_off_area
                ? exit->if_lost.cut_off_area > worst->if_lost.cut_off_area
                : exit->if_lost.max_distance > worst->if_lost.max_distance)
            worst = exit;
    return worst;
}

static bool list_floor_pockets(const gw_egress *egress, uint32_t floor, gw_pockets *pockets,
                               gw_error *error) {
    GW_DEFER(gw_parts_free) gw_parts parts = {0};
    GW_SCOPED gw_pocket *found = NULL;
    if (!gw_parts_find(&parts, &egress->floors[floor].cut_off, error) ||
        !GW_NEW(found, parts.space.slabs.count, error))
        return false;
    const double pixel = gw_pixel_length(gw_egress_grid(egress, floor));
    /* A part's score is the size of its largest slab, whose middle stands for it. */
    for (size_t i = 0; i < parts.space.slabs.count; i++) {
        const gw_slab slab = parts.space.slabs.items[i];
        const gw_cell_box box = {slab.left, slab.edge[GW_UP], slab.right, slab.edge[GW_DOWN]};
        const double size = (double)(box.x1 - box.x0) * (box.y1 - box.y0);
        gw_pocket *const pocket = &found[slab.area];
        *pocket = (gw_pocket){floor, parts.sizes[slab.area] * pixel * pixel, pocket->inside,
                              slab.area == i ? box : gw_box_join(pocket->box, box)};
        if (size > parts.scores[slab.area]) {
            parts.scores[slab.area] = size;
            pocket->inside = (gw_xy){(box.x0 + box.x1) / 2.0, (box.y0 + box.y1) / 2.0};
        }
    }
    for (size_t i = 0; i < parts.space.slabs.count; i++)
        if (found[i].area > 0 && !GW_PUSH(*pockets, error, found[i]))
            return false;
    return true;
}

bool gw_list_pockets(const gw_egress *egress, gw_pockets *pockets, gw_error *error) {
    for (uint32_t floor = 0; floor < egress->graphs->count; floor++)
        if (!list_floor_pockets(egress, floor, pockets, error))
            return false;
    return true;
}
