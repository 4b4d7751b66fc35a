/* Writing a bridge file. */
#include "base/options.h"
#include "bridge/bridgefile.h"

typedef struct {
    gw_writer *out;
    const gw_bridge *bridge;
} printer;

static void put_name(printer to, const char *name) {
    gw_put_char(to.out, ' ');
    gw_put_field(to.out, name, ' ');
}

static void start_line(printer to, const char *keyword, const char *name) {
    gw_put_format(to.out, "\n%s", keyword);
    put_name(to, name);
}

/* Fifteen digits keep what people typed, and drop the dust of converting units. */
static void put_number(printer to, double value) {
    gw_put_format(to.out, " %.15g", value == 0 ? 0 : value);
}

static void put_setting(printer to, const char *name, double value) {
    if (value != 0)
        gw_put_format(to.out, " %s %.15g", name, value);
}

static void put_choice(printer to, const char *choices, int position) {
    gw_put_char(to.out, ' ');
    gw_put_choice(to.out, choices, position);
}

/* With its unit, which also confirms an unusual value. */
static void put_length(printer to, double value, int power) {
    put_number(to, value);
    gw_put(to.out, to.bridge->length_unit);
    if (power > 1)
        gw_put_format(to.out, "%d", power);
}

static void put_dimension(printer to, const char *name, double value, int power) {
    if (value == 0)
        return;
    gw_put_format(to.out, " %s", name);
    put_length(to, value, power);
}

/* A force over a power of length. */
static void put_force(printer to, const char *name, double value, int power) {
    put_setting(to, name, value);
    if (value != 0)
        gw_put_format(to.out, "%s/%s%s", to.bridge->force_unit, to.bridge->length_unit,
                      power == 2 ? "2" : "");
}

static void put_vector(printer to, const char *prefix, gw_vec3 vector) {
    for (int axis = 0; axis < 3; axis++)
        if (gw_component(vector, axis) != 0)
            gw_put_format(to.out, " %s%c %.15g", prefix, 'x' + axis, gw_component(vector, axis));
}

static bool is_zero(gw_vec3 vector) {
    return vector.x == 0 && vector.y == 0 && vector.z == 0;
}

static bool is_built_in(const gw_stock *stock, gw_units units) {
    gw_stock known;
    return gw_find_stock(stock->name, units, &known) && known.substance == stock->substance &&
           known.elasticity == stock->elasticity && known.rigidity == stock->rigidity &&
           known.density == stock->density && known.expansion == stock->expansion &&
           known.tension == stock->tension && known.compression == stock->compression &&
           known.bending == stock->bending && known.shear == stock->shear && known.price == stock->price;
}

static void put_stock(printer to, const gw_stock *stock) {
    const gw_units units = to.bridge->units;
    if (is_built_in(stock, units))
        return;
    start_line(to, "material", stock->name);
    put_choice(to, GW_SUBSTANCE_NAMES, (int)stock->substance);
    put_force(to, "E", stock->elasticity, 2);
    put_force(to, "G", stock->rigidity, 2);
    put_force(to, "tension", stock->tension, 2);
    put_force(to, "compression", stock->compression, 2);
    put_force(to, "bending", stock->bending, 2);
    put_force(to, "shear", stock->shear, 2);
    if (stock->tension == 0 &&
        stock->substance == GW_ALUMINIUM) /* that word also names a built-in material */
        gw_put(to.out, " strength 0");
    gw_put_format(to.out, " density %.15g%s expansion %.15g price %.15g",
                  stock->density / gw_bare_unit(units, GW_IS_DENSITY),
                  gw_is_customary(units) ? "pcf" : "kg/m3", stock->expansion, stock->price);
}

static void put_section(printer to, gw_section section) {
    gw_section known;
    if (gw_find_section(section.name, to.bridge->units, &known) && gw_is_same_section(&known, &section))
        return;
    start_line(to, "section", section.name);
    if (section.shape != GW_OWN_SHAPE) {
        double *dimensions[4];
        put_choice(to, GW_SHAPE_NAMES, (int)section.shape);
        for (int i = 0, count = gw_section_dimensions(&section, dimensions); i < count; i++)
            put_length(to, *dimensions[i], 1);
        return;
    }
    gw_line_setting properties[GW_PROPERTIES];
    gw_list_properties(&section, properties);
    for (const gw_line_setting *at = properties; at < properties + GW_PROPERTIES; at++)
        put_dimension(to, at->name, *at->values, gw_length_power(at->quantity));
}

static void put_support(printer to, const gw_node *node) {
    static const char freedoms[] = "x|y|z|rx|ry|rz";
    if (node->fixed)
        start_line(to, "support", node->name);
    if (node->fixed == 63 || node->fixed == 7 || node->fixed == 6)
        put_choice(to, "roller|pinned|fixed", (int)GW_MIN(node->fixed - 6, 2));
    else
        for (int i = 0; i < GW_FREEDOMS; i++)
            if (node->fixed >> i & 1)
                put_choice(to, freedoms, i);
    if (node->is_anchored)
        gw_put(to.out, " anchored");
    for (int i = 0; i < GW_FREEDOMS; i++)
        if (node->spring[i] > 0) {
            start_line(to, "spring", node->name);
            put_choice(to, freedoms, i);
            put_number(to, node->spring[i]);
        }
}

static void put_releases(printer to, const unsigned releases[2]) {
    const unsigned hinge = 1U << GW_MOMENT_Y | 1U << GW_MOMENT_Z;
    const int hinged_ends = (releases[0] == hinge) + 2 * (releases[1] == hinge);
    if (hinged_ends) {
        gw_put(to.out, " hinge");
        put_choice(to, "start|end|both", hinged_ends - 1);
    }
    for (int end = 0; end < 2; end++) {
        const char *before = end ? " release-end " : " release-start ";
        for (int axis = 0; releases[end] != hinge && axis < 3; axis++)
            if (releases[end] >> (GW_TORQUE + axis) & 1) {
                gw_put_format(to.out, "%sm%c", before, 'x' + axis);
                before = ",";
            }
    }
}

static void put_member(printer to, const gw_member *member, const gw_part *part) {
    static const char *const kinds[] = {"beam", "bar", "cable"};
    start_line(to, kinds[member->kind], member->name);
    for (int end = 0; end < 2; end++)
        put_name(to, to.bridge->structure.nodes.items[member->ends[end]].name);
    put_name(to, to.bridge->sections.items[part->section].name);
    put_name(to, to.bridge->stocks.items[part->stock].name);
    if (part->group) {
        gw_put(to.out, " group");
        put_name(to, part->group);
    }
    put_setting(to, "roll", member->roll / GW_DEGREE);
    put_setting(to, "pretension", member->pretension);
    if (part->length_factor[0] != 1 || part->length_factor[1] != 1)
        gw_put_format(to.out, " k %.15g %.15g", part->length_factor[0], part->length_factor[1]);
    if (part->has_own_unbraced)
        gw_put_format(to.out, " unbraced %.15g", part->unbraced);
    put_releases(to, member->releases);
    if (member->offsets[0] > 0 || member->offsets[1] > 0)
        gw_put_format(to.out, " offsets %.15g %.15g", member->offsets[0], member->offsets[1]);
}

static void put_frame(printer to) {
    const gw_bridge *const bridge = to.bridge;
    const gw_node *const nodes = bridge->structure.nodes.items;
    gw_put(to.out, "\n");
    for (size_t i = 0; i < bridge->structure.nodes.count; i++) {
        start_line(to, "node", nodes[i].name);
        for (int axis = 0; axis < 3; axis++)
            put_number(to, gw_component(nodes[i].at, axis));
    }
    gw_put(to.out, "\n");
    for (size_t i = 0; i < bridge->structure.nodes.count; i++)
        put_support(to, &nodes[i]);
    for (size_t i = 0; i < bridge->masses.count; i++) {
        start_line(to, "mass", nodes[bridge->masses.items[i].node].name);
        put_number(to, bridge->masses.items[i].mass / gw_bare_unit(bridge->units, GW_IS_MASS));
    }
    gw_put(to.out, "\n");
    for (size_t i = 0; i < bridge->parts.count; i++)
        put_member(to, &bridge->structure.members.items[i], &bridge->parts.items[i]);
}

static void put_deck(printer to, const gw_deck *deck) {
    gw_put(to.out, "\n\ndeck");
    put_dimension(to, "width", deck->width, 1);
    put_force(to, "weight", deck->weight, 2);
    put_force(to, "surfacing", deck->surfacing, 2);
    /* The first track sets the direction of travel, and the survey has turned them all that way. */
    for (const gw_track *track = deck->tracks.items; track < deck->tracks.items + deck->tracks.count;
         track++) {
        gw_put(to.out, "\ntrack");
        for (size_t i = 0; i < track->posts.count; i++)
            put_name(to, to.bridge->structure.nodes.items[track->posts.items[i].node].name);
    }
    for (size_t i = 0; i < deck->lanes.count; i++) {
        gw_put(to.out, "\nlane");
        put_number(to, deck->lanes.items[i].right);
        put_number(to, deck->lanes.items[i].left);
    }
}

static void put_vehicle(printer to, const gw_traffic *vehicle) {
    const gw_train *const train = vehicle->trains;
    start_line(to, "vehicle", vehicle->name);
    gw_put(to.out, " axles");
    for (int i = 0; i < train->count; i++)
        gw_put_format(to.out, " %.15g%s", train->loads[i], to.bridge->force_unit);
    gw_put(to.out, train->count > 1 ? " gaps" : "");
    for (int i = 1; i < train->count; i++)
        gw_put_format(to.out, " %.13g%s", train->behind[i] - train->behind[i - 1], to.bridge->length_unit);
    put_dimension(to, "stretch", train->stretch, 1);
    put_setting(to, "allowance", vehicle->allowance);
    put_force(to, "lane-load", vehicle->lane_loads[0], 1);
    gw_put(to.out, " wheels");
    put_length(to, vehicle->wheel_spacing, 1);
    gw_put(to.out, vehicle->is_alone ? "" : " every-lane");
    gw_put(to.out, vehicle->is_design_load ? " design" : "");
}

static void put_spread_load(printer to, const gw_load *load) {
    const gw_structure *const structure = &to.bridge->structure;
    const gw_member *const member = &structure->members.items[load->target];
    const bool is_uniform = is_zero(gw_vec3_sub(load->value, load->second));
    start_line(to, is_uniform ? "uniform" : "trapezoid", member->name);
    for (int axis = 0; axis < 3; axis++) {
        const double values[] = {gw_component(load->value, axis), gw_component(load->second, axis)};
        if (values[0] == 0 && values[1] == 0)
            continue;
        put_choice(to, "fx|fy|fz", axis);
        for (int end = 0; end < 2 - is_uniform; end++)
            put_number(to, values[end]);
    }
    put_setting(to, "from", load->from);
    put_setting(to, "to", load->to < gw_member_length(structure, member) ? load->to : 0);
}

static void put_load(printer to, const gw_load *load) {
    const gw_structure *const structure = &to.bridge->structure;
    if (load->kind == GW_NODE_LOAD) {
        start_line(to, "load", structure->nodes.items[load->target].name);
        put_vector(to, "f", load->value);
        put_vector(to, "m", load->second);
    } else if (load->kind == GW_SETTLEMENT) {
        start_line(to, "settlement", structure->nodes.items[load->target].name);
        for (int axis = 0; axis < 3; axis++)
            put_dimension(to, (const char[]){(char)('x' + axis), '\0'}, gw_component(load->value, axis), 1);
        put_vector(to, "r", load->second);
    } else if (load->kind == GW_POINT_LOAD) {
        start_line(to, "point", structure->members.items[load->target].name);
        put_vector(to, "f", load->value);
        gw_put_format(to.out, " at %.15g", load->from);
    } else if (load->kind == GW_STRAIN) {
        const double expansion =
            to.bridge->stocks.items[to.bridge->parts.items[load->target].stock].expansion;
        start_line(to, "thermal", structure->members.items[load->target].name);
        put_setting(to, "change", load->value.x / expansion);
        put_vector(to, "gradient-", (gw_vec3){0, -load->value.y / expansion, -load->value.z / expansion});
    } else
        put_spread_load(to, load);
    gw_put(to.out, load->is_local ? " local" : "");
}

static void put_case(printer to, size_t number) {
    const gw_named_case *const named = &to.bridge->cases.items[number];
    const gw_loads *const loads = &named->loads.loads;
    const double standard = GW_STANDARD_GRAVITY / to.bridge->units.metres;
    const gw_vec3 gravity = named->loads.gravity;
    const bool has_usual_weight =
        is_zero(gw_vec3_add(gravity, (gw_vec3){0, 0, number == GW_DEAD_CASE ? standard : 0}));
    if (number <= GW_SURFACING_CASE && has_usual_weight && loads->count == named->deck_loads)
        return;
    start_line(to, "\ncase", named->name);
    if (number > GW_SURFACING_CASE)
        put_choice(to, "structural|surfacing|other", (int)named->kind);
    if (!has_usual_weight) {
        gw_put(to.out, is_zero(gravity) ? "\nself-weight off" : "\nself-weight");
        put_vector(to, "", gw_vec3_scale(gravity, 1 / standard));
    }
    for (size_t i = named->deck_loads; i < loads->count; i++)
        if (!is_zero(loads->items[i].value) || !is_zero(loads->items[i].second))
            put_load(to, &loads->items[i]);
}

static void put_combination(printer to, const gw_combination *combination) {
    start_line(to, "combination", combination->name);
    for (size_t i = 0; i < combination->shares.count; i++) {
        put_number(to, combination->shares.items[i].factor);
        put_name(to, to.bridge->cases.items[combination->shares.items[i].which].name);
    }
    if (combination->traffic != 0 || combination->shares.count == 0)
        gw_put_format(to.out, " %.15g traffic", combination->traffic);
}

static void put_heading(printer to) {
    const gw_bridge *const bridge = to.bridge;
    const gw_analysis_options options = bridge->analysis;
    gw_put(to.out, "groundwork bridge 1");
    if (bridge->title)
        start_line(to, "title", bridge->title);
    gw_put_format(to.out, "\nunits %s %s", bridge->length_unit, bridge->force_unit);
    if (bridge->deck_price != 0 || bridge->joint_price != 0)
        gw_put_format(to.out, "\ncost deck %.15g joint %.15g", bridge->deck_price, bridge->joint_price);
    if (bridge->deflection_limit != 800)
        gw_put_format(to.out, "\ndeflection %.15g", bridge->deflection_limit);
    if (options.is_second_order || options.has_no_shear || options.mass || options.pieces ||
        bridge->mode_count) {
        static const char *const masses[] = {"", " no-rotary-inertia", " lumped-mass"};
        gw_put_format(to.out, "\nanalysis%s%s%s", options.is_second_order ? " second-order" : "",
                      options.has_no_shear ? " no-shear" : "", masses[options.mass]);
        put_setting(to, "pieces", options.pieces);
        put_setting(to, "modes", (double)bridge->mode_count);
    }
}

void gw_put_bridge(gw_writer *writer, const gw_bridge *bridge) {
    const printer to = {writer, bridge};
    put_heading(to);
    for (size_t i = 0; i < bridge->stocks.count; i++)
        put_stock(to, &bridge->stocks.items[i]);
    for (uint32_t i = 0; i < bridge->sections.count; i++)
        put_section(to, bridge->sections.items[i]);
    put_frame(to);
    if (bridge->deck.tracks.count)
        put_deck(to, &bridge->deck);
    for (size_t i = 0; i < bridge->vehicles.count; i++)
        put_vehicle(to, &bridge->vehicles.items[i]);
    for (size_t i = 0; i < bridge->cases.count; i++)
        put_case(to, i);
    for (size_t i = 0; i < bridge->combinations.count; i++)
        put_combination(to, &bridge->combinations.items[i]);
    gw_put(writer, "\n");
}
