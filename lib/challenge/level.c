/* Reading a level. It borrows the bridge file's numbers, materials and vehicles. */
#include "challenge/level.h"

#include "base/options.h"
#include "base/sort.h"
#include "bridge/bridgefile.h"

#include <strings.h>

enum { SITE_METRES = 10000 };

static bool take_above_zero(gw_parser *parser, gw_quantity quantity, double most, double *value) {
    return gw_take_quantity(parser, quantity, value) &&
           ((*value > 0 && *value <= most) ||
            GW_FAIL(parser->error, "'%s' takes a number above 0, up to %.15g", parser->words[0], most));
}

static bool take_place(gw_parser *parser, double *value) {
    return gw_take_quantity(parser, GW_IS_COORDINATE, value) &&
           (fabs(*value) <= SITE_METRES ||
            GW_FAIL(parser->error, "%g is off the site, which reaches %d m each way; a level is in metres",
                    *value, SITE_METRES));
}

static bool has_room(gw_parser *parser, size_t count, const char *what) {
    return count < GW_LEVEL_LIST_LIMIT ||
           GW_FAIL(parser->error, "a level may have %d %s at most", GW_LEVEL_LIST_LIMIT, what);
}

static bool is_whole(double value, double most) {
    return value >= 1 && value <= most && value == floor(value);
}

static bool read_name(gw_parser *parser, gw_level *level) {
    return gw_take_new_name(parser, &parser->nodes, "level", 0, &level->name);
}

static bool read_title(gw_parser *parser, gw_level *level) {
    const bool is_read = gw_read_title(parser);
    level->title = level->definitions.title;
    return is_read;
}

static bool read_units(gw_parser *parser, gw_level *level) {
    const gw_units *const units = &level->definitions.units;
    return gw_read_units(parser) &&
           ((units->metres == 1 && units->kilonewtons == 1) ||
            GW_FAIL(parser->error, "a level is in m and kN; give other units with each number, as 30ft"));
}

static bool read_ground(gw_parser *parser, gw_level *level) {
    do {
        gw_ground_point point;
        if (!take_place(parser, &point.x) || !take_place(parser, &point.z) ||
            !has_room(parser, level->ground.count, "points of ground"))
            return false;
        if (level->ground.count && point.x < level->ground.items[level->ground.count - 1].x)
            return GW_FAIL(parser->error, "the ground turns back at x = %g; give pairs X Z by rising x",
                           point.x);
        if (!GW_PUSH(level->ground, parser->error, point))
            return false;
    } while (gw_peek_word(parser));
    return true;
}

static bool read_water(gw_parser *parser, gw_level *level) {
    return take_place(parser, &level->water);
}

static bool read_start(gw_parser *parser, gw_level *level) {
    return take_place(parser, &level->start);
}

static bool read_goal(gw_parser *parser, gw_level *level) {
    return take_place(parser, &level->goal);
}

static bool read_anchor(gw_parser *parser, gw_level *level) {
    gw_anchor anchor = {0};
    gw_line_setting settings[] = {GW_VALUE("y", GW_IS_COORDINATE, &anchor.at.y), {.name = "fixed"}};
    if (!take_place(parser, &anchor.at.x) || !take_place(parser, &anchor.at.z) ||
        !gw_take_settings(parser, settings, GW_COUNT(settings)))
        return false;
    anchor.is_sill = !settings[0].given;
    anchor.is_fixed = settings[1].given;
    return has_room(parser, level->anchors.count, "anchors") &&
           GW_PUSH(level->anchors, parser->error, anchor);
}

static bool read_item(gw_parser *parser, gw_level *level) {
    gw_pickup item = {.radius = 0.5};
    gw_line_setting radius = GW_VALUE("radius", GW_IS_LENGTH, &item.radius);
    return take_place(parser, &item.at.x) && take_place(parser, &item.at.z) &&
           gw_take_settings(parser, &radius, 1) && has_room(parser, level->pickups.count, "items") &&
           GW_PUSH(level->pickups, parser->error, item);
}

static bool read_material(gw_parser *parser, gw_level *level) {
    return has_room(parser, level->definitions.stocks.count, "materials") && gw_read_material(parser);
}

static bool read_allow(gw_parser *parser, gw_level *level) {
    const char *name = NULL;
    uint32_t number = 0;
    if (!gw_take_word(parser, "a material", &name) || !gw_stock_named(parser, name, &number))
        return false;
    if (gw_find_supply(level, name))
        return GW_FAIL(parser->error, "%s is already allowed; keep one such line", name);
    gw_supply supply = {level->definitions.stocks.items[number], INFINITY};
    gw_line_setting settings[] = {GW_VALUE("price", GW_IS_AMOUNT, &supply.stock.price),
                                  GW_VALUE("longest", GW_IS_LENGTH, &supply.longest)};
    if (!(supply.stock.tension > 0 && supply.stock.density > 0))
        return GW_FAIL(parser->error, "give material %s a strength and a density", name);
    return gw_take_settings(parser, settings, GW_COUNT(settings)) &&
           GW_PUSH(level->supplies, parser->error, supply);
}

static bool read_road(gw_parser *parser, gw_level *level) {
    gw_line_setting settings[] = {GW_VALUE("width", GW_IS_WIDTH, &level->road.width),
                                  GW_VALUE("weight", GW_IS_AREA_LOAD, &level->road.weight),
                                  GW_VALUE("price", GW_IS_AMOUNT, &level->road.price),
                                  GW_VALUE("longest", GW_IS_LENGTH, &level->road.longest),
                                  GW_VALUE("headroom", GW_IS_LENGTH, &level->road.headroom)};
    return gw_take_settings(parser, settings, GW_COUNT(settings));
}

static bool read_joint(gw_parser *parser, gw_level *level) {
    gw_line_setting price = GW_VALUE("price", GW_IS_AMOUNT, &level->joint_price);
    return gw_take_settings(parser, &price, 1);
}

static bool read_budget(gw_parser *parser, gw_level *level) {
    return take_above_zero(parser, GW_IS_AMOUNT, 1e12, &level->budget);
}

static bool read_vehicle(gw_parser *parser, gw_level *level) {
    const char *const name = gw_peek_word(parser);
    if (name && !parser->words[2])
        parser->next++;
    else if (!gw_read_vehicle(parser))
        return false;
    return gw_bridge_traffic(&level->definitions, name, &level->vehicle, parser->error) &&
           ((level->vehicle.train_count && level->vehicle.trains[0].count) ||
            GW_FAIL(parser->error, "%s has no axles to drive on; choose a vehicle", name));
}

static bool read_drive(gw_parser *parser, gw_level *level) {
    gw_line_setting settings[] = {GW_VALUE("speed", GW_IS_AMOUNT, &level->speed),
                                  GW_VALUE("engine", GW_IS_WEIGHT, &level->engine_force),
                                  GW_VALUE("convoy", GW_IS_AMOUNT, &level->convoy),
                                  GW_VALUE("gap", GW_IS_WIDTH, &level->gap)};
    if (!gw_take_settings(parser, settings, GW_COUNT(settings)))
        return false;
    if (level->speed < 0.5 || level->speed > 100)
        return GW_FAIL(parser->error, "the speed is in m/s, from 0.5 to 100");
    return is_whole(level->convoy, GW_CONVOY_LIMIT) ||
           GW_FAIL(parser->error, "a convoy is a whole number of vehicles, from 1 to %d", GW_CONVOY_LIMIT);
}

static bool read_par(gw_parser *parser, gw_level *level) {
    return take_above_zero(parser, GW_IS_AMOUNT, 3600, &level->par);
}

static bool read_limit(gw_parser *parser, gw_level *level) {
    return take_above_zero(parser, GW_IS_AMOUNT, 3600, &level->time_limit);
}

static bool read_reward(gw_parser *parser, gw_level *level) {
    gw_line_setting settings[] = {GW_VALUE("gold", GW_IS_AMOUNT, &level->prize),
                                  GW_VALUE("drops", GW_IS_AMOUNT, &level->top_grade)};
    return gw_take_settings(parser, settings, GW_COUNT(settings)) &&
           ((is_whole(level->prize, 1e9) && is_whole(level->top_grade, GW_TOP_GRADE)) ||
            GW_FAIL(parser->error, "gold (1 to 1e9) and drops (1 to %d) are whole numbers", GW_TOP_GRADE));
}

static const char KEYWORD_NAMES[] = "name|ground|start|goal|anchor|allow|budget|vehicle|title|units|water|"
                                    "item|material|road|joint|drive|par|limit|reward";

/* In the order of their names. */
static const struct {
    bool (*read)(gw_parser *parser, gw_level *level);
    bool repeats;
    const char *example; /* of a line that every level needs */
} KEYWORDS[] = {
    {read_name, false, "name brook"},
    {read_ground, true, "ground 0 0  0 -3  8 -3  8 0"},
    {read_start, false, "start -5"},
    {read_goal, false, "goal 12"},
    {read_anchor, true, "anchor 0 0"},
    {read_allow, true, "allow c24 price 2 longest 6"},
    {read_budget, false, "budget 5000"},
    {read_vehicle, false, "vehicle car"},
    {.read = read_title},
    {.read = read_units},
    {.read = read_water},
    {.read = read_item, .repeats = true},
    {.read = read_material, .repeats = true},
    {.read = read_road},
    {.read = read_joint},
    {.read = read_drive},
    {.read = read_par},
    {.read = read_limit},
    {.read = read_reward},
};

static bool read_line(gw_parser *parser, gw_level *level, long seen_at[]) {
    const char *const word = parser->words[0];
    const int which = gw_find_choice(KEYWORD_NAMES, word);
    if (which < 0)
        return gw_unknown(parser->error, "keyword", word, NULL, KEYWORD_NAMES);
    if (seen_at[which] && !KEYWORDS[which].repeats)
        return GW_FAIL(parser->error, "'%s' is already given on line %ld; keep one such line", word,
                       seen_at[which]);
    seen_at[which] = parser->line;
    parser->next = 1;
    return KEYWORDS[which].read(parser, level) && gw_take_end(parser);
}

static bool check_level(const gw_level *level, const long seen_at[], gw_error *error) {
    for (size_t i = 0; i < GW_COUNT(KEYWORDS); i++)
        if (KEYWORDS[i].example && !seen_at[i])
            return GW_FAIL(error, "the level needs a line such as '%s'", KEYWORDS[i].example);
    if (level->ground.count < 2)
        return GW_FAIL(error, "the ground needs two points or more");
    if (level->goal <= level->start)
        return GW_FAIL(error, "the goal must lie at a greater x than the start");
    if (GW_MIN(gw_line_height(&level->ground, level->start), gw_line_height(&level->ground, level->goal)) <
        level->water)
        return GW_FAIL(error, "the start or the goal is under water; move it, or lower the water");
    return level->road.width >= level->vehicle.wheel_spacing && level->road.width > 0
               ? true
               : GW_FAIL(error, "the road is narrower than the vehicle's wheels, which are %g m apart",
                         level->vehicle.wheel_spacing);
}

static void parser_free(gw_parser *parser) {
    free(parser->nodes.slots);
    free(parser->stocks.slots);
    free(parser->vehicles.slots);
}

bool gw_level_read(gw_level *level, gw_reader *reader, gw_error *error) {
    *level = (gw_level){.water = -INFINITY,
                        .road = {.width = 3, .weight = 1, .longest = 4, .headroom = 4},
                        .speed = 10,
                        .convoy = 1,
                        .gap = 5,
                        .prize = 100,
                        .top_grade = 3,
                        .definitions = {.units = {1, 1}, .length_unit = "m", .force_unit = "kN"}};
    GW_DEFER(parser_free) gw_parser parser = {.bridge = &level->definitions, .error = error};
    GW_SCOPED gw_fields words = {0};
    long seen_at[GW_COUNT(KEYWORDS)] = {0};
    if (!gw_record_header(reader, "level", "a level (its first line is 'groundwork level 1')", error) ||
        !gw_reader_peek(reader, GW_LEVEL_BYTES + 1, error))
        return false;
    if (gw_reader_buffered(reader) > GW_LEVEL_BYTES)
        return GW_FAIL_AT(error, reader->name, 0, "a level may take up 1 MB at most");
    char *room = gw_bridge_text_room(&level->definitions, gw_reader_buffered(reader) + 1, error);
    gw_step more = GW_FAILED;
    while (room && (more = gw_record_next(reader, &words, error)) == GW_MORE) {
        for (size_t i = 0; i < words.count; i++) {
            char *const kept = room;
            room = stpcpy(room, words.items[i]) + 1;
            words.items[i] = kept;
        }
        if (!GW_PUSH(words, error, NULL))
            return false;
        parser.words = words.items;
        parser.line = reader->line;
        if (!read_line(&parser, level, seen_at))
            return gw_error_locate(error, reader->name, reader->line);
    }
    return more == GW_END && (check_level(level, seen_at, error) || gw_error_locate(error, reader->name, 0));
}

void gw_level_free(gw_level *level) {
    free(level->ground.items);
    free(level->anchors.items);
    free(level->pickups.items);
    free(level->supplies.items);
    gw_bridge_free(&level->definitions);
    *level = (gw_level){0};
}

bool gw_level_offers(const gw_level *level, gw_play_mode mode) {
    return mode == GW_COLLECTION_MODE ? level->pickups.count > 0 : mode == GW_NORMAL_MODE || level->par > 0;
}

const char *gw_play_mode_name(gw_play_mode mode) {
    static const char *const names[] = {"normal", "collection", "time-attack"};
    return names[mode];
}

const gw_supply *gw_find_supply(const gw_level *level, const char *name) {
    for (size_t i = 0; i < level->supplies.count; i++)
        if (strcasecmp(level->supplies.items[i].stock.name, name) == 0)
            return &level->supplies.items[i];
    return NULL;
}

double gw_line_height(const gw_ground_line *line, double x) {
    const size_t at = GW_LAST_UP_TO(line->items, x, line->count, x);
    const gw_ground_point from = line->items[at];
    if (x < from.x || at + 1 == line->count)
        return from.z;
    const gw_ground_point to = line->items[at + 1];
    return from.z + (to.z - from.z) * (x - from.x) / (to.x - from.x);
}
