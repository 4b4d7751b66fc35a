/* Frame3DD's input: a title line, then numbers in a fixed order, however they are laid out. */
#include "base/kind.h"
#include "base/number.h"
#include "bridge/bridgefile.h"

enum { NAME_ROOM = 8 }; /* for a number up to GW_MEMBER_LIMIT */

typedef struct {
    gw_bridge *bridge;
    gw_error *error;
    const char *at, *end;
    long line;
    const char *block; /* for messages */
    double *radii;
    long *node_lines;
    gw_load_case *loads;
    size_t load_count;
} scanner;

static void scanner_free(scanner *in) {
    free(in->radii);
    free(in->node_lines);
}

enum { OTHER, BLANK, COMMENT };

/* The last two make a no-break space. */
static const char CLASSES[256] = {
    [' '] = BLANK,   ['\t'] = BLANK, ['\r'] = BLANK, ['\n'] = BLANK,  ['\f'] = BLANK,
    [','] = BLANK,   [';'] = BLANK,  ['"'] = BLANK,  ['#'] = COMMENT, ['%'] = COMMENT,
    ['?'] = COMMENT, [0xc2] = BLANK, [0xa0] = BLANK};

/* Moves to the next word; false at the end. */
static inline bool advance(scanner *in) {
    const char *at = in->at;
    long line = in->line;
    for (int class = 0; (class = (unsigned char)CLASSES[(unsigned char)*at]) != OTHER;) {
        line += *at == '\n';
        at += class == COMMENT ? strcspn(at, "\n") : 1;
    }
    in->at = at;
    in->line = at < in->end ? line : in->line;
    return at < in->end;
}

static bool take(scanner *in, double *values, int count) {
    for (int i = 0; i < count; i++) {
        if (!advance(in))
            return GW_FAIL(in->error, "the file is cut short in the %s; check the count before them",
                           in->block);
        const char *const end = gw_scan_number(in->at, &values[i]);
        if (!*(end ? end : in->at) && (end ? end : in->at) < in->end)
            return GW_FAIL(in->error, "this is not plain text, as it holds a NUL byte; save it as UTF-8");
        if (!end || (end < in->end && CLASSES[(unsigned char)*end] == OTHER) || fabs(values[i]) > 1e38)
            return GW_FAIL(in->error, "'%.*s' in the %s is not a number; start a comment with #",
                           (int)GW_MIN(strcspn(in->at, " \t\r\n"), 60), in->at, in->block);
        in->at = end;
    }
    return true;
}

static bool take_whole(scanner *in, const char *what, size_t least, size_t most, uint32_t *number) {
    double value = 0;
    if (!take(in, &value, 1))
        return false;
    if (value < (double)least || value > (double)most || value != (uint32_t)value)
        return GW_FAIL(in->error,
                       "in the %s, %s must be a whole number from %zu to %zu, not %g; check the counts and "
                       "columns above",
                       in->block, what, least, most, value);
    *number = (uint32_t)value;
    return true;
}

/* Each item takes some bytes, so a wrong count is refused before memory is set aside for it. */
static bool start_block(scanner *in, const char *block, size_t least, size_t most, uint32_t *count) {
    in->block = block;
    return take_whole(in, "the count", least, most, count) &&
           (*count <= (size_t)(in->end - in->at) / 2 ||
            GW_FAIL(in->error, "the file is cut short: it cannot hold %u %s", *count, block));
}

static bool take_id(scanner *in, const char *what, size_t count, uint32_t *index) {
    const bool is_taken = take_whole(in, what, 1, count, index);
    *index -= is_taken;
    return is_taken;
}

static bool take_node(scanner *in, uint32_t *node) {
    return take_id(in, "a node", in->bridge->structure.nodes.count, node);
}

static bool take_element(scanner *in, uint32_t *element) {
    return take_id(in, "an element", in->bridge->structure.members.count, element);
}

static char *room_for_names(scanner *in, size_t count) {
    return gw_bridge_text_room(in->bridge, count * NAME_ROOM + GW_NUMBER_ROOM, in->error);
}

static const char *name_of(char **room, uint32_t index) {
    char *const name = *room;
    *room = gw_format_unsigned(name, index + 1);
    *(*room)++ = '\0';
    return name;
}

static bool read_nodes(scanner *in) {
    gw_structure *const structure = &in->bridge->structure;
    uint32_t count = 0;
    char *names = NULL;
    if (!start_block(in, "nodes", 2, GW_MEMBER_LIMIT, &count) || !(names = room_for_names(in, count)) ||
        !GW_NEW(structure->nodes.items, count, in->error) || !GW_NEW(in->radii, count, in->error) ||
        !GW_NEW(in->node_lines, count, in->error))
        return false;
    structure->nodes.count = structure->nodes.capacity = count;
    for (uint32_t i = 0, at = 0; i < count; i++) {
        double values[4];
        if (!take_node(in, &at) || !take(in, values, 4))
            return false;
        if (in->node_lines[at])
            return GW_FAIL(in->error, "node %u is already given on line %ld", at + 1, in->node_lines[at]);
        structure->nodes.items[at] =
            (gw_node){.name = name_of(&names, at), .at = {values[0], values[1], values[2]}};
        in->radii[at] = fabs(values[3]);
        in->node_lines[at] = in->line;
    }
    return true;
}

static bool read_supports(scanner *in) {
    uint32_t count = 0;
    if (!start_block(in, "reactions", 0, in->bridge->structure.nodes.count, &count))
        return false;
    for (uint32_t i = 0, at = 0; i < count; i++) {
        if (!take_node(in, &at))
            return false;
        unsigned fixed = 0;
        for (uint32_t freedom = 0, is_fixed = 0; freedom < GW_FREEDOMS; freedom++) {
            if (!take_whole(in, "a flag", 0, 1, &is_fixed))
                return false;
            fixed |= is_fixed << freedom;
        }
        gw_node *const node = &in->bridge->structure.nodes.items[at];
        if (node->fixed && node->fixed != fixed)
            return GW_FAIL(in->error, "node %s has two different lines of reactions; keep one", node->name);
        node->fixed = fixed;
    }
    return true;
}

static bool read_element(scanner *in, gw_member *member) {
    enum { AX, ASY, ASZ, JX, IY, IZ, E, G, ROLL, DENSITY, COLUMNS };
    static const char *const names[] = {"Ax", "Asy", "Asz", "Jxx", "Iyy", "Izz", "E", "G", "roll", "density"};
    double values[COLUMNS];
    if (!take_node(in, &member->ends[0]) || !take_node(in, &member->ends[1]) || !take(in, values, COLUMNS))
        return false;
    for (int i = 0; i < COLUMNS; i++)
        if (i != ROLL && (i == ASY || i == ASZ || i == DENSITY ? values[i] < 0 : values[i] <= 0))
            return GW_FAIL(in->error, "element %s has %s %g, which must be above 0", member->name, names[i],
                           values[i]);
    member->profile = (gw_profile){values[AX],  values[JX], values[IY], values[IZ],     values[ASY],
                                   values[ASZ], values[E],  values[G],  values[DENSITY]};
    member->roll = values[ROLL] * GW_DEGREE;
    for (int end = 0; end < 2; end++)
        member->offsets[end] = in->radii[member->ends[end]];
    return gw_check_length(&in->bridge->structure, member, in->error);
}

static bool read_elements(scanner *in) {
    gw_structure *const structure = &in->bridge->structure;
    uint32_t count = 0;
    char *names = NULL;
    if (!start_block(in, "elements", 1, GW_MEMBER_LIMIT, &count) || !(names = room_for_names(in, count)) ||
        !GW_NEW_TABLE(structure->members.items, count, in->error))
        return false;
    structure->members.count = structure->members.capacity = count;
    for (uint32_t i = 0, at = 0; i < count; i++) {
        if (!take_element(in, &at))
            return false;
        gw_member *const member = &structure->members.items[at];
        if (member->name)
            return GW_FAIL(in->error, "element %s is given twice", member->name);
        member->name = name_of(&names, at);
        if (!read_element(in, member))
            return false;
    }
    uint32_t loose = 0;
    const bool is_joined = gw_check_joined(structure, &loose, in->error);
    in->line = loose == GW_UNSET ? in->line : in->node_lines[loose];
    return is_joined;
}

static bool read_switches(scanner *in) {
    uint32_t shear = 0;
    uint32_t geometric = 0;
    double plotting[3];
    in->block = "switches after the elements";
    if (!take_whole(in, "shear", 0, 1, &shear) || !take_whole(in, "geometric stiffness", 0, 1, &geometric))
        return false;
    in->bridge->analysis = (gw_analysis_options){
        .has_no_shear = !shear, .is_second_order = geometric, .takes_first_end = true, .may_float = true};
    return take(in, plotting, 3);
}

static bool add_load(scanner *in, gw_load load) {
    if (++in->load_count > GW_LOAD_LIMIT)
        return GW_FAIL(in->error, "a model may have %d loads at most", GW_LOAD_LIMIT);
    return gw_check_load(&in->bridge->structure, &load, in->error) &&
           GW_PUSH(in->loads->loads, in->error, load);
}

static gw_vec3 vector_at(const double *values) {
    return (gw_vec3){values[0], values[1], values[2]};
}

static bool add_node_load(scanner *in, uint32_t node, const double *values) {
    return add_load(in, (gw_load){GW_NODE_LOAD, node, false, vector_at(values), vector_at(values + 3), 0, 0});
}

static bool add_settlement(scanner *in, uint32_t node, const double *values) {
    return add_load(in,
                    (gw_load){GW_SETTLEMENT, node, false, vector_at(values), vector_at(values + 3), 0, 0});
}

static bool add_uniform(scanner *in, uint32_t element, const double *values) {
    const gw_structure *const structure = &in->bridge->structure;
    return add_load(in, (gw_load){GW_SPREAD_LOAD, element, true, vector_at(values), vector_at(values), 0,
                                  gw_member_length(structure, &structure->members.items[element])});
}

/* For each axis: from, to, and the load at each. */
static bool add_trapezoid(scanner *in, uint32_t element, const double *values) {
    for (int axis = 0; axis < 3; axis++, values += 4) {
        const gw_vec3 along = {axis == 0, axis == 1, axis == 2};
        if ((values[2] != 0 || values[3] != 0) && values[0] != values[1] &&
            !add_load(in, (gw_load){GW_SPREAD_LOAD, element, true, gw_vec3_scale(along, values[2]),
                                    gw_vec3_scale(along, values[3]), values[0], values[1]}))
            return false;
    }
    return true;
}

static bool add_point(scanner *in, uint32_t element, const double *values) {
    return add_load(in, (gw_load){GW_POINT_LOAD, element, true, vector_at(values), {0, 0, 0}, values[3], 0});
}

/* The expansion, the depths along y and z, and the temperatures of the +y, -y, +z and -z faces. */
static bool add_heat(scanner *in, uint32_t element, const double *values) {
    double strains[3] = {(values[3] + values[4] + values[5] + values[6]) / 4, values[4] - values[3],
                         values[6] - values[5]};
    for (int axis = 1; axis < 3; axis++) {
        if (strains[axis] != 0 && values[axis] <= 0)
            return GW_FAIL(in->error, "a difference of temperature needs a depth above 0");
        strains[axis] /= strains[axis] != 0 ? values[axis] : 1;
    }
    return add_load(in, (gw_load){.kind = GW_STRAIN,
                                  .target = element,
                                  .value = gw_vec3_scale(vector_at(strains), values[0])});
}

static bool add_node_mass(scanner *in, uint32_t node, const double *values) {
    for (int freedom = 0; freedom < GW_FREEDOMS; freedom++) {
        const double mass = values[GW_MAX(freedom - GW_UZ, 0)];
        if (mass < 0)
            return GW_FAIL(in->error, "a mass must not be negative");
        in->bridge->structure.nodes.items[node].mass[freedom] += mass;
    }
    return true;
}

/* Frame3DD puts half of it at each end. */
static bool add_element_mass(scanner *in, uint32_t element, const double *values) {
    const uint32_t *const ends = in->bridge->structure.members.items[element].ends;
    const double half[4] = {values[0] / 2};
    return add_node_mass(in, ends[0], half) && add_node_mass(in, ends[1], half);
}

/* A count, then rows of a node or element and some numbers. */
typedef struct {
    const char *name;
    bool (*take_target)(scanner *in, uint32_t *target);
    int columns;
    bool (*add)(scanner *in, uint32_t target, const double *values);
} block;

static const block LOADS[] = {{"node loads", take_node, 6, add_node_load},
                              {"uniform loads", take_element, 3, add_uniform},
                              {"trapezoidal loads", take_element, 12, add_trapezoid},
                              {"interior point loads", take_element, 4, add_point},
                              {"temperature loads", take_element, 7, add_heat},
                              {"prescribed displacements", take_node, 6, add_settlement}};
static const block MASSES[] = {{"extra node masses", take_node, 4, add_node_mass},
                               {"extra element masses", take_element, 1, add_element_mass}};

static bool read_blocks(scanner *in, const block *blocks, size_t count) {
    for (const block *at = blocks; at < blocks + count; at++) {
        uint32_t rows = 0;
        if (!start_block(in, at->name, 0, GW_LOAD_LIMIT, &rows))
            return false;
        for (uint32_t target = 0; rows; rows--) {
            double values[12];
            if (!at->take_target(in, &target) || !take(in, values, at->columns) ||
                !at->add(in, target, values))
                return false;
        }
    }
    return true;
}

static bool read_cases(scanner *in) {
    gw_bridge *const bridge = in->bridge;
    uint32_t count = 0;
    char *names = NULL;
    if (!start_block(in, "load cases", 1, GW_CASE_LIMIT, &count) || !(names = room_for_names(in, count)))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        double gravity[3];
        in->block = "load cases";
        if (!take(in, gravity, 3) || !GW_PUSH(bridge->cases, in->error,
                                              (gw_named_case){.name = name_of(&names, i),
                                                              .kind = GW_OTHER_LOAD,
                                                              .loads.gravity = vector_at(gravity)}))
            return false;
        in->loads = &bridge->cases.items[i].loads;
        if (!read_blocks(in, LOADS, GW_COUNT(LOADS)))
            return false;
    }
    return true;
}

/* The animation and condensation blocks that may follow are ignored. */
static bool read_dynamics(scanner *in) {
    uint32_t modes = 0;
    uint32_t method = 0;
    uint32_t is_lumped = 0;
    double solving[3];
    in->block = "dynamic data";
    if (!advance(in) || *in->at == '_') /* Frame3DD stops at a line that starts so */
        return true;
    if (!take_whole(in, "the number of modes", 0, GW_MEMBER_LIMIT, &modes))
        return false;
    in->bridge->mode_count = modes;
    if (modes == 0)
        return true;
    if (!take_whole(in, "the method", 1, 2, &method) || !take_whole(in, "lumping", 0, 1, &is_lumped))
        return false;
    in->bridge->analysis.mass = is_lumped ? GW_LUMPED_MASS : GW_CONSISTENT_MASS;
    return take(in, solving, 3) && read_blocks(in, MASSES, GW_COUNT(MASSES));
}

/* Starts after the title line. */
static scanner scanner_of(const gw_reader *reader) {
    const char *const text = gw_reader_bytes(reader);
    return (scanner){.at = text + strcspn(text, "\n"), .end = text + gw_reader_buffered(reader), .line = 1};
}

/* After any title come the number of nodes and the first node's number. */
bool gw_is_frame3dd(const gw_reader *reader) {
    gw_error ignored;
    scanner in = scanner_of(reader);
    uint32_t count = 0;
    uint32_t first = 0;
    in.error = &ignored;
    in.block = "";
    return !gw_describe_kind(reader) && take_whole(&in, "", 1, UINT32_MAX, &count) &&
           (!advance(&in) || take_whole(&in, "", 0, UINT32_MAX, &first));
}

static bool read_title(gw_bridge *bridge, const gw_reader *reader, gw_error *error) {
    const char *text = gw_reader_bytes(reader) + (gw_reader_starts_with(reader, "\xef\xbb\xbf") ? 3 : 0);
    text += strspn(text, " \t\"");
    size_t size = strcspn(text, "\r\n");
    while (size && CLASSES[(unsigned char)text[size - 1]] == BLANK)
        size--;
    char *const title = gw_bridge_text_room(bridge, size + 1, error);
    if (title && size)
        bridge->title = memcpy(title, text, size);
    return title != NULL;
}

bool gw_read_frame3dd(gw_bridge *bridge, gw_reader *reader, gw_error *error) {
    GW_DEFER(scanner_free) scanner in = scanner_of(reader);
    in.bridge = bridge;
    in.error = error;
    bridge->is_frame3dd = true;
    return (read_title(bridge, reader, error) && read_nodes(&in) && read_supports(&in) &&
            read_elements(&in) && read_switches(&in) && read_cases(&in) && read_dynamics(&in)) ||
           gw_error_locate(error, reader->name, in.line);
}
