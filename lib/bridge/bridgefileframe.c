/* The lines of a bridge file that make its frame: nodes, supports and members. */
#include "base/options.h"
#include "base/sets.h"
#include "bridge/bridgefile.h"

enum { LONGEST_METRES = 2500 };

bool gw_read_node(gw_parser *parser) {
    gw_structure *const structure = &parser->bridge->structure;
    gw_node node = {0};
    double at[3] = {0};
    size_t axes = 0;
    if (!gw_take_new_name(parser, &parser->nodes, "node", structure->nodes.count, &node.name))
        return false;
    for (; axes < 2 || (axes < 3 && gw_peek_word(parser)); axes++)
        if (!gw_take_quantity(parser, GW_IS_COORDINATE, &at[axes]))
            return false;
    if (parser->axes && axes != parser->axes)
        return GW_FAIL(parser->error,
                       "node %s has %zu coordinates, and those before it %zu; give all x y z, or all x z",
                       node.name, axes, parser->axes);
    parser->axes = axes;
    node.at = (gw_vec3){at[0], axes == 3 ? at[1] : 0, at[axes - 1]};
    return GW_PUSH(structure->nodes, parser->error, node) &&
           GW_PUSH(parser->node_lines, parser->error, parser->line);
}

static bool take_node(gw_parser *parser, gw_node **node) {
    uint32_t number = 0;
    if (!gw_take_known(parser, &parser->nodes, "node", &number))
        return false;
    *node = &parser->bridge->structure.nodes.items[number];
    return true;
}

bool gw_read_support(gw_parser *parser) {
    static const unsigned held[] = {63, 7, 6, 1, 2, 4, 8, 16, 32, 1, 2, 4, 4};
    gw_node *node = NULL;
    if (!take_node(parser, &node))
        return false;
    do {
        int choice = 0;
        if (!gw_take_choice(parser, "fixed|pinned|roller|x|y|z|rx|ry|rz|ux|uy|uz|anchored", &choice))
            return false;
        node->fixed |= held[choice];
        node->is_anchored |= choice == GW_COUNT(held) - 1;
    } while (gw_peek_word(parser));
    return true;
}

bool gw_read_spring(gw_parser *parser) {
    gw_node *node = NULL;
    if (!take_node(parser, &node))
        return false;
    do {
        int freedom = 0;
        double stiffness = 0;
        if (!gw_take_choice(parser, "x|y|z|rx|ry|rz", &freedom) ||
            !gw_take_quantity(parser, freedom < GW_RX ? GW_IS_STIFFNESS : GW_IS_TWIST_STIFFNESS, &stiffness))
            return false;
        if (node->fixed >> freedom & 1)
            return GW_FAIL(parser->error,
                           "a support already holds node %s that way, so the spring would do nothing; name "
                           "the support's freedoms, as 'support %s x y'",
                           node->name, node->name);
        node->spring[freedom] += stiffness;
    } while (gw_peek_word(parser));
    return true;
}

bool gw_read_mass(gw_parser *parser) {
    gw_extra_mass extra = {0};
    if (!gw_take_known(parser, &parser->nodes, "node", &extra.node) ||
        !gw_take_quantity(parser, GW_IS_MASS, &extra.mass))
        return false;
    for (int axis = 0; axis < 3; axis++)
        parser->bridge->structure.nodes.items[extra.node].mass[axis] += extra.mass;
    return GW_PUSH(parser->bridge->masses, parser->error, extra);
}

/* Adds a list such as my,mz. */
static bool parse_releases(const char *text, unsigned *releases, gw_error *error) {
    for (const char *at = text; at && *at; at += 2 + (at[2] == ',')) {
        const int choice = gw_find_choice("mx|my|mz", (const char[]){at[0], at[1], '\0'});
        if (choice < 0)
            return GW_FAIL(error, "'%.60s' is not a list of releases; join mx, my or mz with commas", text);
        *releases |= 1U << (GW_TORQUE + choice);
    }
    return true;
}

static bool set_releases(gw_member *member, const char *hinge, const char *const lists[2], gw_error *error) {
    const int hinged_ends = hinge ? gw_find_choice("start|end|both", hinge) + 1 : 0;
    if (hinge && !hinged_ends)
        return gw_unknown(error, "end", hinge, NULL, "start|end|both");
    for (int end = 0; end < 2; end++) {
        member->releases[end] = hinged_ends >> end & 1 ? 1U << GW_MOMENT_Y | 1U << GW_MOMENT_Z : 0;
        if (!parse_releases(lists[end], &member->releases[end], error))
            return false;
    }
    return true;
}

static bool take_member_settings(gw_parser *parser, gw_member *member, gw_part *part) {
    static const char words[] = "group|roll|pretension|k|unbraced|hinge|release-start|release-end|offsets";
    const char *material = member->kind == GW_CABLE ? "strand" : "steel345";
    const char *const word = gw_peek_word(parser);
    if (word && (gw_names_find(&parser->stocks, word) != GW_UNSET || gw_find_choice(words, word) < 0))
        material = parser->words[parser->next++];
    if (!gw_stock_named(parser, material, &part->stock))
        return false;
    if (!gw_peek_word(parser))
        return true;
    const char *hinge = NULL;
    const char *releases[2] = {NULL, NULL};
    enum { K = 3, UNBRACED, FOR_BEAMS };
    gw_line_setting settings[] = {{.name = "group", .text = &part->group},
                                  GW_VALUE("roll", GW_IS_NUMBER, &member->roll),
                                  GW_VALUE("pretension", GW_IS_FORCE, &member->pretension),
                                  GW_VALUES("k", GW_IS_AMOUNT, part->length_factor, 1, 2),
                                  GW_VALUE("unbraced", GW_IS_LENGTH, &part->unbraced),
                                  {.name = "hinge", .text = &hinge},
                                  {.name = "release-start", .text = &releases[0]},
                                  {.name = "release-end", .text = &releases[1]},
                                  GW_VALUES("offsets", GW_IS_LENGTH, member->offsets, 2, 2)};
    if (!gw_take_settings(parser, settings, member->kind == GW_BEAM ? GW_COUNT(settings) : FOR_BEAMS))
        return false;
    member->roll *= GW_DEGREE;
    part->length_factor[1] = part->length_factor[settings[K].given - 1 != 0];
    part->has_own_unbraced = settings[UNBRACED].given;
    if (part->length_factor[0] == 0 || part->length_factor[1] == 0)
        return GW_FAIL(parser->error, "k must be above 0");
    return set_releases(member, hinge, releases, parser->error);
}

static bool check_member(const gw_bridge *bridge, const gw_member *member, const gw_section *section,
                         gw_error *error) {
    const double length = gw_member_length(&bridge->structure, member);
    if (length * bridge->units.metres > LONGEST_METRES)
        return GW_FAIL(error, "member %s is %g %s long, which is implausible; check the units line",
                       member->name, length, bridge->length_unit);
    if (member->kind == GW_BEAM &&
        !(section->inertia[0] > 0 && section->inertia[1] > 0 && section->torsion > 0))
        return GW_FAIL(error, "beam %s needs Iy, Iz and J in its section %s; or make it a bar", member->name,
                       section->name);
    return gw_check_length(&bridge->structure, member, error);
}

static bool join_group(gw_parser *parser, const char *name, uint32_t member) {
    uint32_t group = name ? gw_names_find(&parser->groups, name) : GW_UNSET;
    if (name && group == GW_UNSET) {
        group = (uint32_t)parser->last_in_group.count;
        if (!gw_names_add(&parser->groups, name, group, parser->error) ||
            !GW_PUSH(parser->last_in_group, parser->error, GW_UNSET))
            return false;
    }
    if (!GW_PUSH(parser->earlier_in_group, parser->error,
                 name ? parser->last_in_group.items[group] : GW_UNSET))
        return false;
    if (name)
        parser->last_in_group.items[group] = member;
    return true;
}

bool gw_read_member(gw_parser *parser) {
    gw_bridge *const bridge = parser->bridge;
    const uint32_t number = (uint32_t)bridge->parts.count;
    gw_member member = {.kind = (gw_member_kind)gw_find_choice("beam|bar|cable", parser->words[0])};
    gw_part part = {.length_factor = {1, 1}, .line = parser->line};
    const char *section_name = NULL;
    if (!gw_take_new_name(parser, &parser->members, "member", number, &member.name) ||
        !gw_take_known(parser, &parser->nodes, "node", &member.ends[0]) ||
        !gw_take_known(parser, &parser->nodes, "node", &member.ends[1]) ||
        !gw_take_word(parser, "a section; write the member's name, two nodes and the section",
                      &section_name) ||
        !gw_section_named(parser, section_name, &part.section) ||
        !take_member_settings(parser, &member, &part))
        return false;
    const gw_section *const section = &bridge->sections.items[part.section];
    member.profile = gw_profile_of(section, &bridge->stocks.items[part.stock]);
    return check_member(bridge, &member, section, parser->error) && join_group(parser, part.group, number) &&
           GW_PUSH(bridge->structure.members, parser->error, member) &&
           GW_PUSH(bridge->parts, parser->error, part);
}

typedef struct {
    uint32_t count, members[2];
} joint;

/* Whether a node only divides a straight beam, so that nothing there stops it twisting. */
static bool only_divides(const gw_structure *structure, uint32_t node, const joint *at) {
    if (at->count != 2 || gw_is_support(&structure->nodes.items[node]))
        return false;
    const gw_member *const one = &structure->members.items[at->members[0]];
    const gw_member *const other = &structure->members.items[at->members[1]];
    return one->kind == GW_BEAM && other->kind == GW_BEAM &&
           fabs(gw_vec3_dot(gw_member_axes(structure, one).x, gw_member_axes(structure, other).x)) > 0.95;
}

static bool find_unbraced_lengths(gw_bridge *bridge, gw_error *error) {
    const gw_structure *const structure = &bridge->structure;
    const size_t count = structure->members.count;
    GW_SCOPED joint *joints = NULL;
    GW_SCOPED uint32_t *runs = NULL;
    GW_SCOPED double *lengths = NULL;
    if (!GW_NEW(joints, structure->nodes.count, error) || !GW_NEW(runs, count, error) ||
        !GW_NEW(lengths, count, error))
        return false;
    for (uint32_t i = 0; i < 2 * count; i++) {
        joint *const at = &joints[structure->members.items[i / 2].ends[i % 2]];
        at->members[at->count++ % 2] = runs[i / 2] = i / 2;
    }
    for (uint32_t i = 0; i < structure->nodes.count; i++)
        if (only_divides(structure, i, &joints[i])) {
            const uint32_t root = gw_root_of(runs, sizeof *runs, joints[i].members[0]);
            runs[gw_root_of(runs, sizeof *runs, joints[i].members[1])] = root;
        }
    for (uint32_t i = 0; i < count; i++)
        lengths[gw_root_of(runs, sizeof *runs, i)] +=
            gw_member_length(structure, &structure->members.items[i]);
    for (uint32_t i = 0; i < count; i++)
        if (!bridge->parts.items[i].has_own_unbraced)
            bridge->parts.items[i].unbraced = lengths[gw_root_of(runs, sizeof *runs, i)];
    return true;
}

bool gw_finish_frame(gw_parser *parser) {
    gw_bridge *const bridge = parser->bridge;
    uint32_t loose = 0;
    if (bridge->parts.count == 0)
        return GW_FAIL(parser->error, "the bridge has no members; add beam, bar or cable lines");
    if (!gw_check_joined(&bridge->structure, &loose, parser->error)) {
        parser->line = loose == GW_UNSET ? 0 : parser->node_lines.items[loose];
        return false;
    }
    const double size = gw_structure_size(&bridge->structure);
    for (const gw_part *part = bridge->parts.items; part < bridge->parts.items + bridge->parts.count;
         part++) {
        const gw_section *const section = &bridge->sections.items[part->section];
        if (section->depth > size) {
            parser->line = part->line;
            return GW_FAIL(parser->error,
                           "section %s is deeper than the whole bridge is long (%g %s), which is "
                           "implausible; check the units",
                           section->name, size, bridge->length_unit);
        }
    }
    return find_unbraced_lengths(bridge, parser->error);
}
