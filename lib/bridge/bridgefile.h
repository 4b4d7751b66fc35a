/* Shared by the files that read and write bridges; docs/reference/bridge-file.md describes the format.

   Lines may come in any order: all are split first, and then read in passes, so that a name is defined
   before it is used. */
#ifndef GW_BRIDGE_BRIDGEFILE_H
#define GW_BRIDGE_BRIDGEFILE_H

#include "base/names.h"
#include "base/record.h"
#include "bridge/bridge.h"

typedef struct {
    gw_bridge *bridge;
    gw_error *error;
    char *const *words; /* of the line being read; NULL ends them */
    size_t next;        /* the word to be taken */
    long line;
    gw_names nodes, members, groups, stocks, sections, cases, combinations, vehicles;
    GW_LIST(long) node_lines;
    GW_LIST(uint32_t) earlier_in_group; /* for each member, or GW_UNSET */
    GW_LIST(uint32_t) last_in_group;
    size_t axes;     /* the coordinates that a node line has */
    uint32_t filled; /* the case that takes loads */
    size_t load_count;
    long deck_line;
} gw_parser;

/* What a number stands for, which settles its units, its sign and the values that are plausible. */
typedef enum {
    GW_IS_NUMBER,
    GW_IS_AMOUNT, /* 0 or more, with no unit */
    GW_IS_COORDINATE,
    GW_IS_LENGTH,
    GW_IS_WIDTH, /* of a roadway */
    GW_IS_SIZE,  /* of a section */
    GW_IS_WALL,
    GW_IS_SHIFT,
    GW_IS_AREA,
    GW_IS_MODULUS, /* of a section */
    GW_IS_INERTIA,
    GW_IS_WARPING,
    GW_IS_FORCE,
    GW_IS_WEIGHT,
    GW_IS_MOMENT,
    GW_IS_LINE_LOAD,
    GW_IS_LANE_LOAD,
    GW_IS_AREA_LOAD,
    GW_IS_STIFFNESS,
    GW_IS_TWIST_STIFFNESS,
    GW_IS_ELASTICITY,
    GW_IS_RIGIDITY,
    GW_IS_STRENGTH,
    GW_IS_MASS,
    GW_IS_DENSITY,
    GW_IS_EXPANSION
} gw_quantity;

/* A keyword and what follows it: `least` to `most` numbers, a word if there is a `text`, or nothing. */
typedef struct {
    const char *name;
    double *values;
    gw_quantity quantity;
    int least, most;
    const char **text;
    int given; /* how many numbers were read, or 1 */
} gw_line_setting;

// clang-format off
#define GW_VALUES(word, kind, at, fewest, greatest) {.name = (word), .values = (at), .quantity = (kind), .least = (fewest), .most = (greatest)}
#define GW_VALUE(word, kind, at) GW_VALUES(word, kind, at, 1, 1)
// clang-format on

/* bridgefilewords.c */

static inline const char *gw_peek_word(const gw_parser *parser) {
    return parser->words[parser->next];
}

bool gw_take_word(gw_parser *parser, const char *what, const char **word);
/* Fails if a word is left. */
bool gw_take_end(gw_parser *parser);
/* The position of the next word among "a|b|c". */
bool gw_take_choice(gw_parser *parser, const char *choices, int *choice);
/* Defines the next word as the name of a `what`. */
bool gw_take_new_name(gw_parser *parser, gw_names *names, const char *what, size_t number, const char **name);
bool gw_take_known(gw_parser *parser, const gw_names *names, const char *what, uint32_t *number);
/* Fails, and suggests the nearest of the names and the choices; either may be NULL. */
bool gw_unknown(gw_error *error, const char *what, const char *word, const gw_names *names,
                const char *choices);
/* The rest of the line. */
bool gw_take_settings(gw_parser *parser, gw_line_setting *settings, size_t count);

/* bridgefileunits.c */

/* In the bridge's units. */
bool gw_take_quantity(gw_parser *parser, gw_quantity quantity, double *value);
/* What a number with no unit is multiplied by. */
double gw_bare_unit(gw_units units, gw_quantity quantity);
int gw_length_power(gw_quantity quantity);
bool gw_read_units(gw_parser *parser);

/* bridgefilestock.c */

bool gw_read_material(gw_parser *parser);
bool gw_read_section(gw_parser *parser);
/* The file's own, or a built-in one, which is then added. */
bool gw_stock_named(gw_parser *parser, const char *name, uint32_t *number);
bool gw_section_named(gw_parser *parser, const char *name, uint32_t *number);

/* The settings that give a section of the user's own. */
enum { GW_PROPERTIES = 14 };
void gw_list_properties(gw_section *section, gw_line_setting properties[GW_PROPERTIES]);

extern const char GW_SUBSTANCE_NAMES[];

/* bridgefileframe.c */

bool gw_read_node(gw_parser *parser);
bool gw_read_member(gw_parser *parser);
bool gw_read_support(gw_parser *parser);
bool gw_read_spring(gw_parser *parser);
bool gw_read_mass(gw_parser *parser);
/* Once all members and supports are known. A failure sets the parser's line. */
bool gw_finish_frame(gw_parser *parser);

/* bridgefiledeck.c */

bool gw_read_deck(gw_parser *parser);
bool gw_read_track(gw_parser *parser);
bool gw_read_lane(gw_parser *parser);
bool gw_read_vehicle(gw_parser *parser);
/* Makes the first two cases, and adds the deck's mass. */
bool gw_finish_deck(gw_parser *parser);

/* bridgefileloads.c */

bool gw_read_case(gw_parser *parser);
bool gw_read_node_load(gw_parser *parser);
bool gw_read_settlement(gw_parser *parser);
bool gw_read_point_load(gw_parser *parser);
bool gw_read_spread_load(gw_parser *parser);
bool gw_read_thermal_load(gw_parser *parser);
bool gw_read_self_weight(gw_parser *parser);
bool gw_read_combination(gw_parser *parser);

/* bridgefile.c, frame3dd.c: the whole input is buffered. */

bool gw_read_title(gw_parser *parser);
bool gw_read_bridge_file(gw_bridge *bridge, gw_reader *reader, gw_error *error);
bool gw_read_frame3dd(gw_bridge *bridge, gw_reader *reader, gw_error *error);
bool gw_is_frame3dd(const gw_reader *reader);

/* bridge.c: checks that both formats need. */

bool gw_check_length(const gw_structure *structure, const gw_member *member, gw_error *error);
/* The first node that no member joins, or GW_UNSET. */
bool gw_check_joined(const gw_structure *structure, uint32_t *loose, gw_error *error);
/* Fails if a load lies off its member, or moves what no support holds. One that overshoots a member by
   rounding is brought back. */
bool gw_check_load(const gw_structure *structure, gw_load *load, gw_error *error);

#endif
