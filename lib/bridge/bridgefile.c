/* Reading a bridge file: its lines, their passes, and the settings of the whole. */
#include "bridge/bridgefile.h"

#include <strings.h>

bool gw_read_title(gw_parser *parser) {
    char *const title = parser->words[1];
    for (; gw_peek_word(parser); parser->next++) /* the words lie one after another */
        if (parser->next > 1)
            parser->words[parser->next][-1] = ' ';
    parser->bridge->title = title;
    return true;
}

static bool read_cost(gw_parser *parser) {
    gw_line_setting settings[] = {GW_VALUE("deck", GW_IS_AMOUNT, &parser->bridge->deck_price),
                                  GW_VALUE("joint", GW_IS_AMOUNT, &parser->bridge->joint_price)};
    return gw_take_settings(parser, settings, GW_COUNT(settings));
}

static bool read_deflection(gw_parser *parser) {
    return gw_take_quantity(parser, GW_IS_AMOUNT, &parser->bridge->deflection_limit) &&
           (parser->bridge->deflection_limit >= 1 ||
            GW_FAIL(parser->error, "give the span over the deflection allowed, as in 'deflection 800'"));
}

static bool read_analysis(gw_parser *parser) {
    gw_analysis_options *const options = &parser->bridge->analysis;
    double pieces = 0;
    double modes = 0;
    enum { SECOND_ORDER, NO_SHEAR, NO_ROTARY_INERTIA, LUMPED_MASS };
    gw_line_setting settings[] = {{.name = "second-order"},
                                  {.name = "no-shear"},
                                  {.name = "no-rotary-inertia"},
                                  {.name = "lumped-mass"},
                                  GW_VALUE("pieces", GW_IS_AMOUNT, &pieces),
                                  GW_VALUE("modes", GW_IS_AMOUNT, &modes)};
    if (!gw_take_settings(parser, settings, GW_COUNT(settings)))
        return false;
    if (pieces != floor(pieces) || pieces > 64 || modes != floor(modes) || modes > 1000)
        return GW_FAIL(parser->error, "pieces (up to 64) and modes (up to 1000) are whole numbers");
    *options = (gw_analysis_options){.pieces = (int)pieces,
                                     .has_no_shear = settings[NO_SHEAR].given,
                                     .is_second_order = settings[SECOND_ORDER].given,
                                     .mass = settings[NO_ROTARY_INERTIA].given ? GW_NO_ROTARY_INERTIA
                                                                               : GW_CONSISTENT_MASS};
    if (settings[LUMPED_MASS].given)
        options->mass = GW_LUMPED_MASS;
    parser->bridge->mode_count = (size_t)modes;
    return true;
}

static bool require_units(gw_parser *parser) {
    return *parser->bridge->length_unit ||
           GW_FAIL(parser->error,
                   "the units are not declared; add the line 'units SI' (m, kN) or 'units US' (ft, kip)");
}

typedef bool step(gw_parser *parser);

enum { UNITS, DEFINITIONS, FRAME, TRACKS, DECK, LOADS, COMBINATIONS, PASSES };

static step *const AFTER_PASS[PASSES] = {
    [UNITS] = require_units, [TRACKS] = gw_finish_frame, [DECK] = gw_finish_deck};

/* The commonest come first. */
static const struct {
    const char *name;
    step *read;
    int pass;
    bool is_single;
} KEYWORDS[] = {
    {"bar", gw_read_member, FRAME, false},
    {"beam", gw_read_member, FRAME, false},
    {"node", gw_read_node, DEFINITIONS, false},
    {"load", gw_read_node_load, LOADS, false},
    {"cable", gw_read_member, FRAME, false},
    {"uniform", gw_read_spread_load, LOADS, false},
    {"trapezoid", gw_read_spread_load, LOADS, false},
    {"point", gw_read_point_load, LOADS, false},
    {"thermal", gw_read_thermal_load, LOADS, false},
    {"settlement", gw_read_settlement, LOADS, false},
    {"self-weight", gw_read_self_weight, LOADS, false},
    {"case", gw_read_case, LOADS, false},
    {"combination", gw_read_combination, COMBINATIONS, false},
    {"support", gw_read_support, FRAME, false},
    {"spring", gw_read_spring, TRACKS, false},
    {"mass", gw_read_mass, FRAME, false},
    {"material", gw_read_material, DEFINITIONS, false},
    {"section", gw_read_section, DEFINITIONS, false},
    {"track", gw_read_track, TRACKS, false},
    {"deck", gw_read_deck, DECK, true},
    {"lane", gw_read_lane, LOADS, false},
    {"vehicle", gw_read_vehicle, DEFINITIONS, false},
    {"units", gw_read_units, UNITS, true},
    {"title", gw_read_title, DEFINITIONS, true},
    {"cost", read_cost, DEFINITIONS, true},
    {"deflection", read_deflection, DEFINITIONS, true},
    {"analysis", read_analysis, DEFINITIONS, true},
};

typedef struct {
    uint32_t first_word, keyword;
    long line;
} record;

typedef struct {
    gw_fields words; /* NULL after each line's */
    GW_LIST(record) records;
    long seen_at[GW_COUNT(KEYWORDS)];
} script;

static void script_free(script *lines) {
    free(lines->words.items);
    free(lines->records.items);
}

static void parser_free(gw_parser *parser) {
    void *const lists[] = {parser->nodes.slots,        parser->members.slots,
                           parser->groups.slots,       parser->stocks.slots,
                           parser->sections.slots,     parser->cases.slots,
                           parser->combinations.slots, parser->vehicles.slots,
                           parser->node_lines.items,   parser->earlier_in_group.items,
                           parser->last_in_group.items};
    for (size_t i = 0; i < GW_COUNT(lists); i++)
        free(lists[i]);
}

static bool add_record(script *lines, const char *word, long line, gw_error *error) {
    for (uint32_t i = 0; i < GW_COUNT(KEYWORDS); i++) {
        if (strcasecmp(KEYWORDS[i].name, word) != 0)
            continue;
        if (KEYWORDS[i].is_single && lines->seen_at[i])
            return GW_FAIL(error, "'%s' is already given on line %ld; keep one such line", word,
                           lines->seen_at[i]);
        lines->seen_at[i] = line;
        return GW_PUSH(lines->records, error, (record){(uint32_t)lines->words.count, i, line});
    }
    GW_DEFER(gw_writer_free) gw_writer names = {0};
    for (size_t i = 0; i < GW_COUNT(KEYWORDS); i++)
        gw_put_format(&names, "%s%s", i ? "|" : "", KEYWORDS[i].name);
    return gw_unknown(error, "keyword", word, NULL, gw_writer_text(&names));
}

/* The words are copied to `room`, which the bridge keeps for its names. */
static bool split_lines(script *lines, char *room, gw_reader *reader, gw_error *error) {
    GW_SCOPED gw_fields words = {0};
    gw_step more = GW_END;
    while ((more = gw_record_next(reader, &words, error)) == GW_MORE) {
        if (!add_record(lines, words.items[0], reader->line, error) ||
            !GW_RESERVE(lines->words, lines->words.count + words.count + 1, error))
            return gw_error_locate(error, reader->name, reader->line);
        for (size_t i = 0; i < words.count; i++) {
            lines->words.items[lines->words.count++] = room;
            room = stpcpy(room, words.items[i]) + 1;
        }
        lines->words.items[lines->words.count++] = NULL;
    }
    return more == GW_END;
}

/* Growing the long lists would take as long as reading them. */
static bool make_room(gw_parser *parser, const script *lines) {
    gw_bridge *const bridge = parser->bridge;
    size_t nodes = 0;
    size_t members = 0;
    for (size_t i = 0; i < lines->records.count; i++) {
        nodes += KEYWORDS[lines->records.items[i].keyword].read == gw_read_node;
        members += KEYWORDS[lines->records.items[i].keyword].read == gw_read_member;
    }
    if (GW_MAX(nodes, members) > GW_MEMBER_LIMIT)
        return GW_FAIL(parser->error, "a bridge may have %d nodes and as many members", GW_MEMBER_LIMIT);
    bridge->structure.nodes.capacity = nodes;
    bridge->structure.members.capacity = bridge->parts.capacity = members;
    return GW_NEW_TABLE(bridge->structure.nodes.items, nodes, parser->error) &&
           GW_NEW_TABLE(bridge->structure.members.items, members, parser->error) &&
           GW_NEW_TABLE(bridge->parts.items, members, parser->error) &&
           gw_names_reserve(&parser->nodes, nodes, parser->error) &&
           gw_names_reserve(&parser->members, members, parser->error);
}

static bool run_pass(gw_parser *parser, const script *lines, int pass) {
    for (size_t i = 0; i < lines->records.count; i++) {
        const record at = lines->records.items[i];
        if (KEYWORDS[at.keyword].pass != pass)
            continue;
        parser->words = lines->words.items + at.first_word;
        parser->next = 1;
        parser->line = at.line;
        if (!KEYWORDS[at.keyword].read(parser) || !gw_take_end(parser))
            return false;
    }
    parser->line = 0;
    return !AFTER_PASS[pass] || AFTER_PASS[pass](parser);
}

bool gw_read_bridge_file(gw_bridge *bridge, gw_reader *reader, gw_error *error) {
    GW_DEFER(script_free) script lines = {0};
    GW_DEFER(parser_free) gw_parser parser = {.bridge = bridge, .error = error};
    if (!gw_record_header(reader, "bridge",
                          "a bridge (its first line is 'groundwork bridge 1') or Frame3DD input", error))
        return false;
    char *const room = gw_bridge_text_room(bridge, gw_reader_buffered(reader) + 1, error);
    if (!room || !split_lines(&lines, room, reader, error))
        return false;
    if (!make_room(&parser, &lines))
        return gw_error_locate(error, reader->name, 0);
    for (int pass = 0; pass < PASSES; pass++)
        if (!run_pass(&parser, &lines, pass))
            return gw_error_locate(error, reader->name, parser.line);
    return true;
}
