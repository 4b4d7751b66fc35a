/* What stands above the deck: trusses, arches, and towers with their cables. What joins the two sides is
   drafted with the left one. */
#include "bridge/generateparts.h"

/* The height of a suspension cable over the deck at its lowest, and at an end that has no tower, in metres.
 */
static const double CABLE_CLEARANCE = 2;
static const double ANCHOR_HEIGHT = 0.5;

static void draft_strut(gw_bridge_draft *draft, const char *level, int point, double depth) {
    gw_draft_member(draft,
                    (gw_role){"strut", GW_BEAM, GW_BOX, depth,
                              draft->design.kind == GW_TIED_ARCH ? "release-start mz release-end mz" : NULL},
                    gw_label_of('R', level, point), gw_label_of('L', level, point));
}

/* The web of a Pratt or Howe truss in the panel after a point. */
static void draft_panel(gw_bridge_draft *draft, char side, int point, double size) {
    const bool is_end = point == 0 || point + 1 == draft->panels;
    const bool rises =
        is_end ? point == 0 : gw_is_first_half(draft, point) == (draft->design.kind == GW_HOWE);
    const gw_role role = is_end ? (gw_role){"end-post", GW_BEAM, GW_BOX, size, NULL}
                                : (gw_role){"diagonal", GW_BAR, GW_BOX, 0.7 * size, NULL};
    gw_draft_member(draft, role, gw_label_of(side, "", point + !rises),
                    gw_label_of(side, "T", point + rises));
    if (point)
        gw_draft_member(draft, (gw_role){"vertical", GW_BEAM, GW_BOX, 0.8 * size, NULL},
                        gw_label_of(side, "", point), gw_label_of(side, "T", point));
}

/* Web members are joined rigidly to the floor beams and struts, and so hold the top chord upright. A truss
   too low for struts is a pony truss, whose top chord must also bend sideways. */
void gw_draft_truss(gw_bridge_draft *draft, char side, double y) {
    const bool is_warren = draft->design.kind == GW_WARREN;
    const bool is_through = draft->design.height >= GW_HEADROOM;
    const double size = 0.15 + draft->longest / 250;
    const gw_role chord = {"top-chord", is_through ? GW_BAR : GW_BEAM, GW_BOX, size, NULL};
    for (int i = 1; i < draft->panels + is_warren; i++) {
        const gw_label top = gw_label_of(side, "T", i);
        gw_draft_node(draft, top, (draft->stations[i] + draft->stations[i - is_warren]) / 2, y,
                      draft->design.height);
        if (i > 1)
            gw_draft_member(draft, chord, gw_label_of(side, "T", i - 1), top);
    }
    for (int i = 0; i < draft->panels; i++) {
        if (!is_warren)
            draft_panel(draft, side, i, size);
        for (int foot = i; is_warren && foot <= i + 1; foot++)
            gw_draft_member(
                draft, (gw_role){foot % draft->panels ? "diagonal" : "end-post", GW_BEAM, GW_BOX, size, NULL},
                gw_label_of(side, "", foot), gw_label_of(side, "T", i + 1));
    }
    for (int i = 1; side == 'L' && is_through && i < draft->panels + is_warren; i++) {
        draft_strut(draft, "T", i, 0.2);
        if (i > 1)
            gw_draft_brace(draft, "top-bracing", "T", i - 1);
    }
}

/* How far a parabola of unit curvature lies from its chord at a panel point. */
static double bulge(const gw_bridge_draft *draft, int span, int point) {
    return (draft->stations[point] - draft->stations[draft->piers[span]]) *
           (draft->stations[draft->piers[span + 1]] - draft->stations[point]);
}

static void draft_arch(gw_bridge_draft *draft, char side, double y, int span) {
    const int first = draft->piers[span];
    const int last = draft->piers[span + 1];
    const double curvature = 4 * draft->design.height / draft->longest / draft->design.spans[span];
    const gw_role rib = {"rib", GW_BEAM, GW_BOX, 0.25 + draft->longest / 180, NULL};
    for (int i = first + 1; i <= last; i++) {
        const gw_label top = gw_label_of(side, i < last ? "T" : "", i);
        const double height = curvature * bulge(draft, span, i);
        gw_draft_member(draft, rib, gw_label_of(side, i > first + 1 ? "T" : "", i - 1), top);
        if (i == last)
            return;
        gw_draft_node(draft, top, draft->stations[i], y, height);
        gw_draft_member(draft, (gw_role){"hanger", GW_BAR, GW_ROUND, 0.08, NULL}, gw_label_of(side, "", i),
                        top);
        if (side == 'L' && height >= GW_HEADROOM)
            draft_strut(draft, "T", i, 0.25);
        if (side == 'L' && GW_MIN(height, curvature * bulge(draft, span, i + 1)) >= GW_HEADROOM)
            gw_draft_brace(draft, "top-bracing", "T", i);
    }
}

void gw_draft_arches(gw_bridge_draft *draft, char side, double y) {
    for (int span = 0; span < draft->design.span_count; span++)
        draft_arch(draft, side, y, span);
}

/* A portal on its own footings, whose legs lean in past the deck. It has nodes at its Foot, Middle and Top.
 */
static void draft_tower(gw_bridge_draft *draft, char side, double y, int point) {
    const double height = draft->design.height;
    const double foot = -round(2 + height / 10);
    const double levels[] = {foot, GW_MAX(height / 2, GW_MIN(GW_HEADROOM, height - 1)), height};
    const double size =
        draft->design.kind == GW_SUSPENSION ? 0.35 + draft->longest / 310 : 0.5 + draft->longest / 300;
    for (int i = 0; i < 3; i++) {
        static const char *const names[] = {"F", "M", "T"};
        const double splay = (1 + size) * (height - levels[i]) / (height - foot);
        gw_draft_node(draft, gw_label_of(side, names[i], point), draft->stations[point],
                      y + copysign(splay, y), levels[i]);
        if (i == 0)
            continue;
        gw_draft_member(draft, (gw_role){"tower", GW_BEAM, GW_BOX, size, "k 1.5"},
                        gw_label_of(side, names[i - 1], point), gw_label_of(side, names[i], point));
        if (side == 'L')
            draft_strut(draft, names[i], point, 0.25 + size / 5);
    }
    gw_put_format(&draft->text, "\nsupport %s fixed", gw_label_of(side, "F", point).text);
}

static gw_role cable_role(const char *group, double diameter) {
    return (gw_role){group, GW_CABLE, GW_ROUND, diameter, NULL};
}

/* A fan from the nearer tower's top; both towers hold a point in the middle of a span. */
static void draft_stays(gw_bridge_draft *draft, char side, int span) {
    const int first = draft->piers[span];
    const int last = draft->piers[span + 1];
    const gw_role stay = cable_role("stay", 0.045 + draft->stations[1] / 1100 + draft->longest / 30000);
    const gw_role backstay = cable_role("backstay", 0.011 * sqrt(draft->longest));
    for (int i = first + 1; i < last; i++) {
        if (first > 0 && (last == draft->panels || 2 * i <= first + last))
            gw_draft_member(draft, stay, gw_label_of(side, "", i), gw_label_of(side, "T", first));
        if (last < draft->panels && (first == 0 || 2 * i >= first + last))
            gw_draft_member(draft, stay, gw_label_of(side, "", i), gw_label_of(side, "T", last));
    }
    if (first == 0 || last == draft->panels)
        gw_draft_member(draft, backstay, gw_label_of(side, "", first ? last : first),
                        gw_label_of(side, "T", first ? first : last));
}

static bool has_tower(const gw_bridge_draft *draft, int point) {
    return (point > 0 && point < draft->panels) ||
           (draft->design.kind == GW_SUSPENSION && draft->design.span_count == 1);
}

/* The same in every span, so that the cable's level pull is too and the towers stand upright. */
static double cable_curvature(const gw_bridge_draft *draft) {
    double curvature = INFINITY;
    for (int span = 0; span < draft->design.span_count; span++) {
        const bool is_inner =
            has_tower(draft, draft->piers[span]) && has_tower(draft, draft->piers[span + 1]);
        const double length = draft->design.spans[span];
        curvature = GW_MIN(curvature, (is_inner ? 4 : 0.8) * (draft->design.height - CABLE_CLEARANCE) /
                                          (length * length));
    }
    return curvature;
}

static void draft_anchor(gw_bridge_draft *draft, gw_label name, double x, double y, double z) {
    gw_draft_node(draft, name, x, y, z);
    gw_put_format(&draft->text, "\nsupport %s pinned", name.text);
}

static void draft_hung_span(gw_bridge_draft *draft, char side, double y, int span) {
    const int ends[] = {draft->piers[span], draft->piers[span + 1]};
    const double diameter = 0.1 + draft->longest / 1200;
    double heights[2];
    for (int end = 0; end < 2; end++) {
        const double x = draft->stations[ends[end]];
        heights[end] = has_tower(draft, ends[end]) ? draft->design.height : ANCHOR_HEIGHT;
        if (!has_tower(draft, ends[end]))
            draft_anchor(draft, gw_label_of(side, "T", ends[end]), x, y, ANCHOR_HEIGHT);
        if (draft->design.span_count > 1)
            continue;
        draft_anchor(draft, gw_label_of(side, "A", ends[end]), x + (end ? 2 : -2) * heights[end], y, 0);
        gw_draft_member(draft, cable_role("backstay", diameter), gw_label_of(side, "A", ends[end]),
                        gw_label_of(side, "T", ends[end]));
    }
    for (int i = ends[0] + 1; i <= ends[1]; i++) {
        const gw_label top = gw_label_of(side, "T", i);
        const double chord = heights[0] + (heights[1] - heights[0]) * (i - ends[0]) / (ends[1] - ends[0]);
        gw_draft_member(draft, cable_role("main-cable", diameter), gw_label_of(side, "T", i - 1), top);
        if (i == ends[1])
            return;
        gw_draft_node(draft, top, draft->stations[i], y,
                      chord - cable_curvature(draft) * bulge(draft, span, i));
        gw_draft_member(draft, cable_role("hanger", 0.04 + draft->longest / 12000), gw_label_of(side, "", i),
                        top);
    }
}

void gw_draft_cables(gw_bridge_draft *draft, char side, double y) {
    for (int pier = 0; pier <= draft->design.span_count; pier++)
        if (has_tower(draft, draft->piers[pier]))
            draft_tower(draft, side, y, draft->piers[pier]);
    for (int span = 0; span < draft->design.span_count; span++)
        if (draft->design.kind == GW_CABLE_STAYED)
            draft_stays(draft, side, span);
        else
            draft_hung_span(draft, side, y, span);
}
