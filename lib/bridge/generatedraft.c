/* A bridge's proportions, and what all kinds share: the deck, its floor and its bearings. */
#include "base/units.h"
#include "bridge/generateparts.h"

#include <stdio.h>

/* A concrete slab of 200 mm with its stringers, or a timber deck; and 50 mm of asphalt. */
static const char *const DECK_WEIGHTS[] = {"weight 5kPa surfacing 1.1kPa", "weight 1.5kPa surfacing 1.1kPa"};
static const char *const US_DECK_WEIGHTS[] = {"weight 105psf surfacing 23psf",
                                              "weight 31psf surfacing 23psf"};

static double clamp(double value, double least, double most) {
    return GW_MIN(GW_MAX(value, least), most);
}

static double lane_width(const gw_design *design) {
    return design->is_customary ? 12 * GW_FOOT : 3.6;
}

gw_label gw_label_of(char side, const char *level, int point) {
    gw_label label;
    (void)snprintf(label.text, sizeof label.text, "%c%.2s%d", side, level, point);
    return label;
}

static void put_length(gw_bridge_draft *draft, const char *before, double metres) {
    gw_put(&draft->text, before);
    gw_put_trimmed(&draft->text, draft->design.is_customary ? metres / GW_FOOT : metres, 4);
}

void gw_draft_node(gw_bridge_draft *draft, gw_label name, double x, double y, double z) {
    gw_put_format(&draft->text, "\nnode %s", name.text);
    put_length(draft, " ", x);
    put_length(draft, " ", y);
    put_length(draft, " ", z);
}

/* The lightest that is so deep; a box is square. */
static gw_section first_section(gw_section_shape shape, double depth) {
    gw_section section = {0};
    size_t position = 0;
    while ((shape == GW_BOX ? section.width : section.depth) < depth &&
           gw_catalogue_section(shape, position, (gw_units){1, 1}, &section))
        position++;
    return section;
}

void gw_draft_member(gw_bridge_draft *draft, gw_role role, gw_label from, gw_label to) {
    static const char *const kinds[] = {"beam", "bar", "cable"};
    const bool is_cable = role.kind == GW_CABLE;
    const gw_section_shape shape = draft->is_timber && role.shape != GW_ROUND ? GW_RECTANGLE : role.shape;
    const gw_section section = first_section(shape, role.depth);
    /* Rods are steel in any bridge. */
    const char *const material = draft->is_timber && shape == GW_ROUND ? "steel345" : draft->design.material;
    gw_put_format(&draft->text, "\n%s %s-%s %s %s %s %s group %s %s", kinds[role.kind], from.text, to.text,
                  from.text, to.text, section.name, is_cable ? "strand" : material, role.group,
                  role.settings ? role.settings : "");
}

int gw_span_of(const gw_bridge_draft *draft, int point) {
    int span = 0;
    while (span + 1 < draft->design.span_count && draft->piers[span + 1] <= point)
        span++;
    return span;
}

bool gw_is_first_half(const gw_bridge_draft *draft, int point) {
    const int span = gw_span_of(draft, point);
    return 2 * point + 1 <= draft->piers[span] + draft->piers[span + 1];
}

/* One diagonal in a panel, and not a cross, draws no force from the chords. */
void gw_draft_brace(gw_bridge_draft *draft, const char *group, const char *level, int point) {
    const bool is_first_half = gw_is_first_half(draft, point);
    const double panel = draft->stations[point + 1] - draft->stations[point];
    const double diameter = sqrt(panel * panel + 4 * draft->half * draft->half) / 48 + draft->longest / 8000;
    gw_draft_member(draft, (gw_role){group, GW_BAR, GW_TUBE, diameter, NULL},
                    gw_label_of(is_first_half ? 'R' : 'L', level, point),
                    gw_label_of(is_first_half ? 'L' : 'R', level, point + 1));
}

static double usual_height(const gw_design *design, double longest) {
    const double reach =
        design->span_count == 2 ? 1.8 * longest : longest; /* one tower does the work of two */
    if (design->kind == GW_CABLE_STAYED)
        return GW_MAX(round(reach / 4.5), 8);
    if (design->kind == GW_SUSPENSION)
        return GW_MAX(round(reach / 10) + 2, 8);
    if (design->kind == GW_TIED_ARCH)
        return round(longest / 0.6) / 10;
    return longest < 35 ? GW_MAX(round(longest / 0.8) / 10, 1.8) : GW_MAX(round(longest / 8), 6);
}

static double usual_panel(const gw_design *design, double longest) {
    if (design->kind == GW_GIRDERS)
        return 5;
    if (design->kind <= GW_HOWE)
        return clamp(0.9 * design->height, 2.5, 12);
    return design->kind == GW_TIED_ARCH ? clamp(longest / 12, 2, 12)
                                        : clamp(longest / 10, 2, design->kind == GW_SUSPENSION ? 20 : 25);
}

static bool lay_panels(gw_bridge_draft *draft, gw_error *error) {
    const gw_design *const design = &draft->design;
    const double panel =
        design->panels ? draft->longest / design->panels : usual_panel(design, draft->longest);
    for (int span = 0; span < design->span_count; span++) {
        const double length = design->spans[span];
        const bool is_even = !design->panels && design->kind != GW_WARREN;
        const int count =
            GW_MAX(is_even ? 2 * (int)round(length / panel / 2) : (int)round(length / panel), 2);
        if (draft->panels + count > GW_PANEL_LIMIT)
            return GW_FAIL(error, "the bridge would have over %d panels; give fewer spans, or fewer panels",
                           GW_PANEL_LIMIT);
        for (int i = 1; i <= count; i++)
            draft->stations[draft->panels + i] = draft->stations[draft->panels] + length * i / count;
        draft->piers[span + 1] = draft->panels += count;
    }
    return true;
}

static bool complete_design(gw_bridge_draft *draft, gw_error *error) {
    gw_design *const design = &draft->design;
    gw_stock stock;
    design->material = design->material ? design->material : "steel345";
    if (!gw_find_stock(design->material, (gw_units){1, 1}, &stock) || stock.substance == GW_WIRE)
        return GW_FAIL(error, "'%.60s' is not a built-in material for beams", design->material);
    draft->is_timber = stock.substance == GW_TIMBER;
    for (int i = 0; i < design->span_count; i++) {
        if (!(design->spans[i] >= 2 && design->spans[i] <= 2000))
            return GW_FAIL(error, "a span must be from 2 to 2000 m, not %g m", design->spans[i]);
        draft->longest = GW_MAX(draft->longest, design->spans[i]);
    }
    if (design->kind == GW_GIRDERS && design->height > 0)
        return GW_FAIL(error, "a beam bridge takes no height; its girders are as deep as they need to be");
    design->width = design->width > 0 ? design->width : 2 * lane_width(design);
    design->height = design->height > 0 ? design->height : usual_height(design, draft->longest);
    if (design->width < 3 || design->width > 30)
        return GW_FAIL(error, "the roadway must be from 3 to 30 m wide, not %g m", design->width);
    if (design->kind >= GW_CABLE_STAYED && design->height < GW_HEADROOM)
        return GW_FAIL(error, "towers must be at least %g m high, for the traffic to pass", GW_HEADROOM);
    if (design->kind == GW_CABLE_STAYED && design->span_count == 1) {
        design->span_count = 3;
        design->spans[1] = draft->longest;
        design->spans[0] = design->spans[2] = GW_MAX(round(0.4 * draft->longest), 2);
    }
    /* No wheel stands outside the outer girders, and trusses stand clear of the kerbs. */
    draft->half =
        design->width / 2 + (design->kind == GW_GIRDERS ? -lane_width(design) / 6 : lane_width(design) / 12);
    return lay_panels(draft, error);
}

static void draft_heading(gw_bridge_draft *draft) {
    static const char *const titles[] = {"Pratt truss", "Warren truss", "Howe truss", "Beam",
                                         "Tied-arch",   "Cable-stayed", "Suspension"};
    const gw_design *const design = &draft->design;
    gw_put_format(&draft->text, "groundwork bridge 1\ntitle %s bridge of", titles[design->kind]);
    for (int i = 0; i < design->span_count; i++)
        put_length(draft, i ? " + " : " ", design->spans[i]);
    gw_put(&draft->text, design->is_customary ? " ft\nunits US" : " m\nunits SI");
    put_length(draft, "\ndeck width ", design->width);
    gw_put_format(&draft->text, " %s",
                  (design->is_customary ? US_DECK_WEIGHTS : DECK_WEIGHTS)[draft->is_timber]);
    /* In any other width, the traffic's own rule finds the worst place for the lanes. */
    const double lanes = design->width / lane_width(design);
    for (int i = 0; fabs(lanes - round(lanes)) < 1e-9 && i < round(lanes); i++) {
        put_length(draft, "\nlane ", (i - lanes / 2) * lane_width(design));
        put_length(draft, " ", (i + 1 - lanes / 2) * lane_width(design));
    }
}

static gw_role lengthwise_role(const gw_bridge_draft *draft) {
    const gw_role roles[] = {
        [GW_GIRDERS] = {"girder", GW_BEAM, GW_I_SHAPE, draft->longest / 18, NULL},
        [GW_TIED_ARCH] = {"tie", GW_BEAM, GW_I_SHAPE, 0.6 + draft->longest / 80, NULL},
        [GW_CABLE_STAYED] = {"girder", GW_BEAM, GW_BOX, 0.62 + draft->longest / 620, NULL},
        [GW_SUSPENSION] = {"girder", GW_BEAM, GW_I_SHAPE, GW_MIN(0.2 * sqrt(draft->longest), 4), NULL}};
    return draft->design.kind > GW_HOWE
               ? roles[draft->design.kind]
               : (gw_role){"bottom-chord", GW_BAR, GW_BOX, 0.15 + draft->longest / 300, NULL};
}

/* The deck holds a floor beam's top flange. Its ends turn freely in plan on a girder or tie, whose stretching
   would otherwise load the bracing. */
static gw_role crosswise_role(const gw_bridge_draft *draft, bool is_first, bool is_last) {
    static const char *const settings[] = {"unbraced 0", "unbraced 0 release-start mz",
                                           "unbraced 0 release-end mz"};
    if (draft->design.kind == GW_GIRDERS)
        return (gw_role){"cross-beam", GW_BEAM, GW_I_SHAPE, 0.2, NULL};
    return (gw_role){"floor-beam", GW_BEAM, GW_I_SHAPE, 0.19 * draft->half + 0.02 * draft->stations[1],
                     settings[draft->design.kind > GW_HOWE ? is_first + 2 * is_last : 0]};
}

/* Tracks are lettered from the right: R, then C, D..., then L. */
static char track_letter(int track, int count) {
    return (char)(track == 0 ? 'R' : track == count - 1 ? 'L' : 'B' + track);
}

/* A beam bridge has a girder under each track. Otherwise the inner tracks load the floor beams. */
static void draft_track(gw_bridge_draft *draft, int track, int count) {
    const char letter = track_letter(track, count);
    const bool is_carried = draft->design.kind == GW_GIRDERS || track == 0 || track == count - 1;
    for (int i = 0; i <= draft->panels; i++) {
        gw_draft_node(draft, gw_label_of(letter, "", i), draft->stations[i],
                      draft->half * (2.0 * track / (count - 1) - 1), 0);
        if (i && is_carried)
            gw_draft_member(draft, lengthwise_role(draft), gw_label_of(letter, "", i - 1),
                            gw_label_of(letter, "", i));
    }
    gw_put(&draft->text, "\ntrack");
    for (int i = 0; i <= draft->panels; i++)
        gw_put_format(&draft->text, " %s", gw_label_of(letter, "", i).text);
    /* Cables carry the dead load, so none is left to hold such a deck on its bearings. */
    const bool is_tied_down = draft->design.kind >= GW_CABLE_STAYED;
    for (int pier = 0; is_carried && pier <= draft->design.span_count; pier++)
        gw_put_format(&draft->text, "\nsupport %c%d %s%s", letter, draft->piers[pier],
                      track  ? "z"
                      : pier ? "roller"
                             : "pinned",
                      is_tied_down ? " anchored" : "");
}

static void draft_floor(gw_bridge_draft *draft) {
    const bool has_girders = draft->design.kind == GW_GIRDERS;
    const int bays = (int)ceil(2 * draft->half / (has_girders ? 3.3 : 4.2));
    const int count = 1 + (has_girders ? bays : bays + bays % 2);
    for (int track = 0; track < count; track++)
        draft_track(draft, track, count);
    for (int i = 0; i <= draft->panels; i++)
        for (int track = 1; track < count; track++)
            gw_draft_member(draft, crosswise_role(draft, track == 1, track + 1 == count),
                            gw_label_of(track_letter(track - 1, count), "", i),
                            gw_label_of(track_letter(track, count), "", i));
    for (int i = 0; i < draft->panels; i++)
        if (has_girders)
            gw_draft_member(draft, (gw_role){"bracing", GW_BAR, GW_TUBE, 0.12, NULL},
                            gw_label_of('R', "", i + !gw_is_first_half(draft, i)),
                            gw_label_of(track_letter(1, count), "", i + gw_is_first_half(draft, i)));
        else
            gw_draft_brace(draft, "bracing", "", i);
}

static void draft_free(gw_bridge_draft *draft) {
    gw_writer_free(&draft->text);
}

bool gw_draft_bridge(gw_bridge *bridge, const gw_design *design, gw_error *error) {
    GW_DEFER(draft_free) gw_bridge_draft draft = {.design = *design};
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    *bridge = (gw_bridge){0};
    if (!complete_design(&draft, error))
        return false;
    draft_heading(&draft);
    draft_floor(&draft);
    for (int side = 0; side < 2 && design->kind != GW_GIRDERS; side++)
        (design->kind <= GW_HOWE ? gw_draft_truss
         : design->kind == GW_TIED_ARCH
             ? gw_draft_arches
             : gw_draft_cables)(&draft, "RL"[side], side ? draft.half : -draft.half);
    gw_put(&draft.text, "\n");
    return gw_writer_flush(&draft.text, error) &&
           gw_reader_from_memory(&reader, "", draft.text.bytes, draft.text.size, error) &&
           gw_bridge_read(bridge, &reader, error) && gw_level_deck(bridge, error);
}
