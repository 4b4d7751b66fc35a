/* The lines of a bridge file that give loads, cases and combinations. */
#include "base/options.h"
#include "bridge/bridgefile.h"

#include <strings.h>

bool gw_read_case(gw_parser *parser) {
    gw_bridge *const bridge = parser->bridge;
    const char *const word = gw_peek_word(parser);
    const int standing = word ? gw_find_choice("dead|surfacing|traffic", word) : -1;
    if (standing > GW_SURFACING_CASE)
        return GW_FAIL(parser->error, "'traffic' stands for the moving load; give the case another name");
    parser->filled = standing >= 0 ? (uint32_t)standing : (uint32_t)bridge->cases.count;
    parser->next += standing >= 0;
    if (standing >= 0)
        return true;
    if (bridge->cases.count == GW_CASE_LIMIT)
        return GW_FAIL(parser->error, "a bridge may have %d cases at most", GW_CASE_LIMIT);
    const char *name = NULL;
    int kind = GW_OTHER_LOAD;
    return gw_take_new_name(parser, &parser->cases, "case", bridge->cases.count, &name) &&
           (!gw_peek_word(parser) || gw_take_choice(parser, "structural|surfacing|other", &kind)) &&
           GW_PUSH(bridge->cases, parser->error, (gw_named_case){.name = name, .kind = (gw_case_kind)kind});
}

static bool add_load(gw_parser *parser, gw_load load) {
    if (++parser->load_count > GW_LOAD_LIMIT)
        return GW_FAIL(parser->error, "a bridge may have %d loads at most", GW_LOAD_LIMIT);
    return gw_check_load(&parser->bridge->structure, &load, parser->error) &&
           GW_PUSH(parser->bridge->cases.items[parser->filled].loads.loads, parser->error, load);
}

/* The rest of the line, which must give one of the first `components` settings. */
static bool take_components(gw_parser *parser, gw_line_setting *settings, size_t count, size_t components) {
    if (!gw_take_settings(parser, settings, count))
        return false;
    for (size_t i = 0; i < components; i++)
        if (settings[i].given)
            return true;
    return GW_FAIL(parser->error, "the load has no size; give one, as '%s' and a number",
                   settings[GW_MIN(components - 1, 2)].name);
}

static bool read_at_node(gw_parser *parser, gw_load_kind kind, const char *const names[GW_FREEDOMS],
                         gw_quantity along, gw_quantity about) {
    gw_load load = {.kind = kind};
    double *const values[] = {&load.value.x,  &load.value.y,  &load.value.z,
                              &load.second.x, &load.second.y, &load.second.z};
    gw_line_setting settings[GW_FREEDOMS];
    for (int i = 0; i < GW_FREEDOMS; i++)
        settings[i] = (gw_line_setting)GW_VALUE(names[i], i < GW_RX ? along : about, values[i]);
    return gw_take_known(parser, &parser->nodes, "node", &load.target) &&
           take_components(parser, settings, GW_FREEDOMS, GW_FREEDOMS) && add_load(parser, load);
}

bool gw_read_node_load(gw_parser *parser) {
    static const char *const names[] = {"fx", "fy", "fz", "mx", "my", "mz"};
    return read_at_node(parser, GW_NODE_LOAD, names, GW_IS_FORCE, GW_IS_MOMENT);
}

bool gw_read_settlement(gw_parser *parser) {
    static const char *const names[] = {"x", "y", "z", "rx", "ry", "rz"};
    return read_at_node(parser, GW_SETTLEMENT, names, GW_IS_SHIFT, GW_IS_NUMBER);
}

/* One member, a group, or all: they are visited from the last. */
typedef struct {
    uint32_t last;
    bool is_group, is_all;
} selection;

static bool take_members(gw_parser *parser, selection *chosen) {
    const char *name = NULL;
    if (!gw_take_word(parser, "a member, a group or 'all'", &name))
        return false;
    const uint32_t group = gw_names_find(&parser->groups, name);
    *chosen = (selection){.last = gw_names_find(&parser->members, name)};
    if (chosen->last != GW_UNSET) /* a member's own name comes first */
        return true;
    if (group != GW_UNSET)
        *chosen = (selection){.last = parser->last_in_group.items[group], .is_group = true};
    else if (strcasecmp(name, "all") == 0)
        *chosen = (selection){.last = (uint32_t)parser->bridge->parts.count - 1, .is_all = true};
    return chosen->last != GW_UNSET ||
           gw_unknown(parser->error, "member or group", name, &parser->members, NULL);
}

/* A spread load that ends at INFINITY runs to each member's end, and a strain is given as temperatures. */
static bool load_member(gw_parser *parser, gw_load load) {
    const gw_bridge *const bridge = parser->bridge;
    const gw_stock *const stock = &bridge->stocks.items[bridge->parts.items[load.target].stock];
    if (isinf(load.to))
        load.to = gw_member_length(&bridge->structure, &bridge->structure.members.items[load.target]);
    if (load.kind == GW_STRAIN)
        load.value = gw_vec3_scale((gw_vec3){load.value.x, -load.value.y, -load.value.z}, stock->expansion);
    return add_load(parser, load);
}

static bool load_members(gw_parser *parser, selection chosen, gw_load load) {
    for (load.target = chosen.last; load.target != GW_UNSET;) {
        if (!load_member(parser, load))
            return false;
        if (chosen.is_group)
            load.target = parser->earlier_in_group.items[load.target];
        else
            load.target = chosen.is_all && load.target ? load.target - 1 : GW_UNSET;
    }
    return true;
}

bool gw_read_point_load(gw_parser *parser) {
    gw_load load = {.kind = GW_POINT_LOAD};
    selection chosen;
    enum { AT = 3, LOCAL };
    gw_line_setting settings[] = {GW_VALUE("fx", GW_IS_FORCE, &load.value.x),
                                  GW_VALUE("fy", GW_IS_FORCE, &load.value.y),
                                  GW_VALUE("fz", GW_IS_FORCE, &load.value.z),
                                  GW_VALUE("at", GW_IS_COORDINATE, &load.from),
                                  {.name = "local"}};
    if (!take_members(parser, &chosen) || !take_components(parser, settings, GW_COUNT(settings), 3))
        return false;
    load.is_local = settings[LOCAL].given;
    return settings[AT].given
               ? load_members(parser, chosen, load)
               : GW_FAIL(parser->error,
                         "say where the load stands, as 'at 2.5' from the member's first node");
}

bool gw_read_spread_load(gw_parser *parser) {
    const int ends = strcasecmp(parser->words[0], "trapezoid") == 0 ? 2 : 1;
    gw_load load = {.kind = GW_SPREAD_LOAD, .to = INFINITY};
    double values[3][2] = {{0}};
    selection chosen;
    enum { LOCAL = 3 };
    gw_line_setting settings[] = {GW_VALUES("fx", GW_IS_LINE_LOAD, values[0], ends, ends),
                                  GW_VALUES("fy", GW_IS_LINE_LOAD, values[1], ends, ends),
                                  GW_VALUES("fz", GW_IS_LINE_LOAD, values[2], ends, ends),
                                  {.name = "local"},
                                  GW_VALUE("from", GW_IS_COORDINATE, &load.from),
                                  GW_VALUE("to", GW_IS_COORDINATE, &load.to)};
    if (!take_members(parser, &chosen) || !take_components(parser, settings, GW_COUNT(settings), 3))
        return false;
    load.is_local = settings[LOCAL].given;
    load.value = (gw_vec3){values[0][0], values[1][0], values[2][0]};
    load.second = (gw_vec3){values[0][ends - 1], values[1][ends - 1], values[2][ends - 1]};
    return load_members(parser, chosen, load);
}

bool gw_read_thermal_load(gw_parser *parser) {
    gw_load load = {.kind = GW_STRAIN};
    selection chosen;
    gw_line_setting settings[] = {GW_VALUE("gradient-y", GW_IS_NUMBER, &load.value.y),
                                  GW_VALUE("gradient-z", GW_IS_NUMBER, &load.value.z),
                                  GW_VALUE("change", GW_IS_NUMBER, &load.value.x)};
    return take_members(parser, &chosen) && take_components(parser, settings, GW_COUNT(settings), 3) &&
           load_members(parser, chosen, load);
}

bool gw_read_self_weight(gw_parser *parser) {
    gw_bridge *const bridge = parser->bridge;
    gw_vec3 share = {0};
    enum { OFF = 3 };
    gw_line_setting settings[] = {GW_VALUE("x", GW_IS_NUMBER, &share.x),
                                  GW_VALUE("y", GW_IS_NUMBER, &share.y),
                                  GW_VALUE("z", GW_IS_NUMBER, &share.z),
                                  {.name = "off"}};
    share.z = gw_peek_word(parser) ? 0 : -1;
    if (!gw_take_settings(parser, settings, GW_COUNT(settings)))
        return false;
    gw_load_case *const loads =
        &bridge->cases.items[settings[OFF].given ? GW_DEAD_CASE : parser->filled].loads;
    loads->gravity = gw_vec3_scale(share, GW_STANDARD_GRAVITY / bridge->units.metres);
    bridge->gravity = 0 - bridge->cases.items[GW_DEAD_CASE].loads.gravity.z;
    return true;
}

static bool take_share(gw_parser *parser, gw_combination *combination) {
    gw_case_share share = {0};
    const char *name = NULL;
    if (!gw_take_quantity(parser, GW_IS_NUMBER, &share.factor) ||
        !gw_take_word(parser, "a case after each factor", &name))
        return false;
    const int standing = gw_find_choice("dead|surfacing|traffic", name);
    if (standing > GW_SURFACING_CASE) {
        combination->traffic += share.factor;
        return share.factor >= 0 || GW_FAIL(parser->error, "the factor on traffic must not be negative");
    }
    share.which = standing >= 0 ? (uint32_t)standing : gw_names_find(&parser->cases, name);
    return share.which == GW_UNSET ? gw_unknown(parser->error, "case", name, &parser->cases, NULL)
                                   : GW_PUSH(combination->shares, parser->error, share);
}

bool gw_read_combination(gw_parser *parser) {
    gw_bridge *const bridge = parser->bridge;
    const char *name = NULL;
    if (!gw_take_new_name(parser, &parser->combinations, "combination", bridge->combinations.count, &name) ||
        !GW_PUSH(bridge->combinations, parser->error, (gw_combination){.name = name}))
        return false;
    if (gw_names_find(&parser->cases, name) != GW_UNSET)
        return GW_FAIL(parser->error, "there is already a case named '%s'; choose another name", name);
    do {
        parser->next += gw_peek_word(parser) && strcmp(gw_peek_word(parser), "+") == 0;
        if (!take_share(parser, &bridge->combinations.items[bridge->combinations.count - 1]))
            return false;
    } while (gw_peek_word(parser));
    return true;
}
