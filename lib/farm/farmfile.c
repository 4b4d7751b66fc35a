/* The farm file. Tables of its counts and properties serve both the reader and the writer. */
#include "base/number.h"
#include "base/record.h"
#include "crop/varieties.h"
#include "farm/friends.h"
#include "farm/past.h"

#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

static const char *tally_name(int tally) {
    static const char *const names[GW_FARM_TALLIES] = {
        [GW_TALLY_HARVESTED_KG] = "harvested_kg",
        [GW_TALLY_PLANTS_LOST] = "plants_lost",
        [GW_TALLY_BATTLES_WON] = "battles_won",
    };
    return names[tally];
}

static const char *tower_name(int tower) {
    static const char *const names[GW_TOWERS] = {"1", "2", "3"};
    return names[tower];
}

/* Lines of the form KEYWORD NAME COUNT. A count of 0 is not written. */
static const struct {
    const char *keyword;
    const char *(*name)(int);
    size_t offset;
    int count;
    int64_t most;
} COUNTS[] = {
    {"inventory", gw_farm_item_name, offsetof(gw_farm, inventory), GW_FARM_ITEMS, GW_FARM_MOST},
    {"stored", gw_farm_crop_name, offsetof(gw_farm, warehouse), GW_FARM_CROPS, GW_FARM_MOST},
    {"tower", tower_name, offsetof(gw_farm, towers), GW_TOWERS, 1000},
    {"learnt", gw_farm_crop_name, offsetof(gw_farm, learnt), GW_FARM_CROPS, GW_HARVESTED},
    {"met", gw_ailment_name, offsetof(gw_farm, met), GW_AILMENTS, GW_FARM_MOST},
    {"tally", tally_name, offsetof(gw_farm, tallies), GW_FARM_TALLIES, GW_FARM_MOST},
};

/* NAME VALUE pairs on a tile's or a plant's line. */
typedef struct {
    const char *name;
    size_t offset; /* in the tile */
    enum { REAL, WHOLE, DATE, AILMENT } type;
    double least, most; /* for an ailment, its kind */
} property;

#define AT(member) offsetof(gw_farm_tile, member)

static const property SOIL[] = {
    {"quality", AT(quality), REAL, 0, 100},
    {"moisture", AT(moisture), REAL, 0, 100},
    {"temperature", AT(temperature), REAL, -100, 100},
    {"since", AT(since), DATE, 0, 0},
    {"first_moisture", AT(first_moisture), REAL, 0, 1},
    {"first_water_cm", AT(first_water_cm), REAL, 0, 1000},
    {0},
};

static const property PLANT[] = {
    {"level", AT(plant.level), WHOLE, 1, GW_RIPE_LEVEL},
    {"health", AT(plant.health), REAL, 0, 100},
    {"care", AT(plant.care), REAL, 0, 1e6},
    {"yield_kg_ha", AT(plant.yield), REAL, 0, 1e6},
    {"days", AT(plant.days), WHOLE, 0, 1e6},
    {"ripe_days", AT(plant.ripe_days), WHOLE, 0, 1e6},
    {"sprayings", AT(plant.sprayings), WHOLE, 0, 1e9},
    {"protected_days", AT(plant.protected_days), WHOLE, 0, 1e6},
    {"pest", AT(plant.ailments[GW_PEST]), AILMENT, GW_PEST, 0},
    {"disease", AT(plant.ailments[GW_DISEASE]), AILMENT, GW_DISEASE, 0},
    {"weed", AT(plant.ailments[GW_WEED]), AILMENT, GW_WEED, 0},
    {0},
};

static bool read_whole(const char *word, int64_t least, int64_t most, int64_t *value, gw_error *error) {
    return gw_parse_integer(word, least, most, value) ||
           GW_FAIL(error, "'%.40s' must be a whole number from %" PRId64 " to %" PRId64, word, least, most);
}

static bool read_real(const char *word, double least, double most, double *value, gw_error *error) {
    return gw_field_number(word, ' ', value, error) &&
           ((*value >= least && *value <= most) ||
            GW_FAIL(error, "'%.40s' must be from %g to %g", word, least, most));
}

static bool read_property(const property *which, const char *word, gw_farm_tile *tile, gw_error *error) {
    void *const place = (char *)tile + which->offset;
    int64_t whole = 0;
    if (which->type == REAL)
        return read_real(word, which->least, which->most, place, error);
    if (which->type == DATE)
        return gw_parse_date(word, place, error);
    if (which->type == AILMENT) {
        whole = gw_ailment_find(word);
        if (whole < 0 || (int)gw_farm_usual_rules().ailments[whole].kind != (int)which->least)
            return GW_FAIL(error, "there is no %s '%.40s'", which->name, word);
    } else if (!read_whole(word, (int64_t)which->least, (int64_t)which->most, &whole, error))
        return false;
    *(int *)place = (int)whole;
    return true;
}

static bool read_properties(const property *all, const gw_fields *words, size_t first, gw_farm_tile *tile,
                            gw_error *error) {
    for (size_t i = first; i < words->count; i += 2) {
        const property *which = all;
        while (which->name && strcasecmp(which->name, words->items[i]) != 0)
            which++;
        if (!which->name)
            return GW_FAIL(error, "a %s has no '%.40s'", words->items[0], words->items[i]);
        if (i + 1 == words->count)
            return GW_FAIL(error, "'%s' needs a value", which->name);
        if (!read_property(which, words->items[i + 1], tile, error))
            return false;
    }
    return true;
}

static bool has_form(const gw_fields *words, size_t count, const char *form, gw_error *error) {
    return words->count == count || GW_FAIL(error, "this line must read '%s %s'", words->items[0], form);
}

static bool read_watering(const gw_farm *farm, const gw_fields *words, gw_farm_tile *tile, gw_error *error) {
    int date = 0;
    double mm = 0;
    if (!has_form(words, 4, "TILE DATE MM", error) || !gw_parse_date(words->items[2], &date, error) ||
        !read_real(words->items[3], 0, 1000, &mm, error))
        return false;
    const size_t count = tile->waterings.count;
    if (date > farm->date || date < (count ? tile->waterings.items[count - 1].date : tile->since))
        return GW_FAIL(error, "a tile's waterings must run in order from its 'since' to the farm's date");
    return gw_tile_water(tile, date, mm, error);
}

/* A saved line says what the moisture started from; in a typed one, `moisture` itself is the start. */
static bool read_soil(const gw_farm *farm, const gw_fields *words, gw_farm_tile *tile, gw_error *error) {
    const double before[] = {tile->moisture, tile->first_moisture};
    tile->first_moisture = NAN;
    if (!read_properties(SOIL, words, 2, tile, error))
        return false;
    if (isnan(tile->first_moisture))
        tile->first_moisture = tile->moisture == before[0] ? before[1] : tile->moisture / 100;
    return (tile->since <= farm->date && farm->date - tile->since <= GW_FARM_OLDEST) ||
           GW_FAIL(error, "'since' must lie in the %d days up to the farm's date", GW_FARM_OLDEST);
}

static bool read_tile_line(gw_farm *farm, const gw_fields *words, gw_error *error) {
    int column = 0;
    int row = 0;
    const char *const end = words->count > 1 ? gw_scan_tile(words->items[1], &column, &row) : NULL;
    if (!farm->tiles)
        return GW_FAIL(error, "the line 'garden COLUMNS ROWS' must come before this one");
    if (!end || *end || column >= farm->columns || row >= farm->rows)
        return GW_FAIL(error, "name a tile from A1 to %s", gw_tile_name(farm, gw_farm_tiles(farm) - 1).text);
    gw_farm_tile *const tile = &farm->tiles[row * farm->columns + column];
    if (gw_record_is(words, "watered"))
        return read_watering(farm, words, tile, error);
    if (gw_record_is(words, "tile"))
        return read_soil(farm, words, tile, error);
    const int crop = words->count > 2 ? gw_farm_crop_find(words->items[2]) : GW_FARM_NONE;
    if (crop < 0)
        return GW_FAIL(error, "name a crop after the tile; farmsim -t market lists them");
    if (tile->plant.crop != GW_FARM_NONE)
        return GW_FAIL(error, "%s has a plant already", words->items[1]);
    tile->plant = gw_farm_seedling(crop);
    return read_properties(PLANT, words, 3, tile, error) &&
           (tile->plant.care <= tile->plant.days || GW_FAIL(error, "'care' cannot be more than 'days'"));
}

static bool read_garden(gw_farm *farm, const gw_fields *words, gw_error *error) {
    int64_t columns = 0;
    int64_t rows = 0;
    if (farm->tiles || farm->date == GW_NEVER)
        return GW_FAIL(error, "a farm has one 'garden' line, after its 'date'");
    if (!has_form(words, 3, "COLUMNS ROWS", error) ||
        !read_whole(words->items[1], 1, GW_FARM_COLUMNS, &columns, error) ||
        !read_whole(words->items[2], 1, GW_FARM_ROWS, &rows, error) ||
        !GW_NEW(farm->tiles, (size_t)(columns * rows), error))
        return false;
    farm->columns = (int)columns;
    farm->rows = (int)rows;
    for (int tile = 0; tile < gw_farm_tiles(farm); tile++)
        farm->tiles[tile] = (gw_farm_tile){.quality = 60,
                                           .moisture = 25,
                                           .temperature = 15,
                                           .plant.crop = GW_FARM_NONE,
                                           .since = farm->date,
                                           .first_moisture = 0.25,
                                           .first_water_cm = 15};
    return true;
}

static bool read_count(gw_farm *farm, const gw_fields *words, gw_error *error) {
    for (size_t i = 0; i < GW_COUNT(COUNTS); i++) {
        if (!gw_record_is(words, COUNTS[i].keyword))
            continue;
        if (!has_form(words, 3, "NAME NUMBER", error))
            return false;
        int64_t *const counts = (int64_t *)((char *)farm + COUNTS[i].offset);
        for (int which = 0; which < COUNTS[i].count; which++)
            if (strcasecmp(COUNTS[i].name(which), words->items[1]) == 0)
                return read_whole(words->items[2], 0, COUNTS[i].most, &counts[which], error);
        return GW_FAIL(error, "'%s' takes a name such as %s, not '%.40s'", COUNTS[i].keyword,
                       COUNTS[i].name(0), words->items[1]);
    }
    return GW_FAIL(error, "a farm has no '%.40s' line", words->items[0]);
}

static bool read_text(const gw_fields *words, char *text, size_t room, gw_error *error) {
    return has_form(words, 2, "\"NAME\"", error) &&
           ((size_t)snprintf(text, room, "%s", words->items[1]) < room ||
            GW_FAIL(error, "a name may have %zu bytes", room - 1));
}

static bool read_seed(const gw_fields *words, uint64_t *seed, gw_error *error) {
    int64_t value = 0;
    if (!has_form(words, 2, "NUMBER", error) || !read_whole(words->items[1], 0, INT64_MAX, &value, error))
        return false;
    *seed = (uint64_t)value;
    return true;
}

static bool read_line(gw_farm *farm, const gw_fields *words, gw_error *error) {
    if (gw_record_is(words, "watered") || gw_record_is(words, "tile") || gw_record_is(words, "plant"))
        return read_tile_line(farm, words, error);
    if (gw_record_is(words, "friend"))
        return gw_farm_read_friend(farm, words, error);
    if (gw_record_is(words, "weather"))
        return gw_farm_read_past(farm, words, error);
    if (gw_record_is(words, "rule") && words->count > 1)
        return gw_farm_rule_read(&farm->rules, &(gw_fields){words->items + 1, words->count - 1, 0}, error);
    if (gw_record_is(words, "garden"))
        return read_garden(farm, words, error);
    if (gw_record_is(words, "name"))
        return read_text(words, farm->name, sizeof farm->name, error);
    if (gw_record_is(words, "soil"))
        return read_text(words, farm->soil, sizeof farm->soil, error) &&
               (gw_builtin_exists(farm->soil, GW_SOIL_PART) ||
                GW_FAIL(error, "there is no soil '%s'; cropsim -t soils lists them", farm->soil));
    if (gw_record_is(words, "date"))
        return (farm->date == GW_NEVER || GW_FAIL(error, "a farm has one 'date' line")) &&
               has_form(words, 2, "YYYY-MM-DD", error) && gw_parse_date(words->items[1], &farm->date, error);
    if (gw_record_is(words, "seed"))
        return read_seed(words, &farm->seed, error);
    if (gw_record_is(words, "gold"))
        return has_form(words, 2, "NUMBER", error) &&
               read_whole(words->items[1], 0, GW_FARM_MOST, &farm->gold, error);
    if (gw_record_is(words, "warehouse"))
        return has_form(words, 2, "LEVEL", error) &&
               read_whole(words->items[1], 1, 1000, &farm->warehouse_level, error);
    return read_count(farm, words, error);
}

bool gw_farm_read(gw_farm *farm, gw_reader *reader, gw_error *error) {
    *farm =
        (gw_farm){.name = "farm", .soil = GW_DEFAULT_SOIL, .date = GW_NEVER, .seed = 1, .warehouse_level = 1};
    farm->rules = gw_farm_usual_rules();
    if (!gw_record_header(reader, "farm", "a farm, such as samples/farms/starter.farm", error))
        return false;
    GW_SCOPED gw_fields words = {0};
    gw_step step = GW_END;
    while ((step = gw_record_next(reader, &words, error)) == GW_MORE && !gw_record_is(&words, "end"))
        if (!read_line(farm, &words, error))
            return gw_error_locate(error, reader->name, reader->line);
    if (step != GW_MORE)
        return step == GW_END &&
               GW_FAIL_AT(error, reader->name, reader->line, "the farm is cut short: it has no 'end' line");
    if (!farm->tiles)
        return GW_FAIL_AT(error, reader->name, reader->line, "a farm needs a 'date' and a 'garden' line");
    step = gw_record_next(reader, &words, error);
    return step == GW_END ||
           (step == GW_MORE &&
            GW_FAIL_AT(error, reader->name, reader->line, "nothing may follow 'end'; a file holds one farm"));
}

static void put_properties(gw_writer *writer, const property *all, const gw_farm_tile *tile) {
    for (const property *which = all; which->name; which++) {
        const void *const place = (const char *)tile + which->offset;
        if (which->type == AILMENT && *(const int *)place == GW_FARM_NONE)
            continue;
        gw_put_format(writer, " %s ", which->name);
        if (which->type == DATE)
            gw_put_date(writer, *(const int *)place);
        else if (which->type == AILMENT)
            gw_put(writer, gw_ailment_name(*(const int *)place));
        else
            gw_put_exact(writer, which->type == REAL ? *(const double *)place : *(const int *)place);
    }
    gw_put_char(writer, '\n');
}

static void put_tile(gw_writer *writer, const gw_farm_tile *tile, const char *name) {
    gw_put_format(writer, "tile %s", name);
    put_properties(writer, SOIL, tile);
    if (tile->plant.crop != GW_FARM_NONE) {
        gw_put_format(writer, "plant %s %s", name, gw_farm_crop_name(tile->plant.crop));
        put_properties(writer, PLANT, tile);
    }
    for (size_t i = 0; i < tile->waterings.count; i++) {
        gw_put_format(writer, "watered %s %s ", name, gw_date_text(tile->waterings.items[i].date).text);
        gw_put_trimmed(writer, 10 * tile->waterings.items[i].cm, 1);
        gw_put_char(writer, '\n');
    }
}

void gw_farm_write(const gw_farm *farm, gw_writer *writer) {
    gw_put(writer, "groundwork farm 1\nname ");
    gw_put_field(writer, farm->name, ' ');
    gw_put_format(writer, "\ndate %s\nseed %" PRIu64 "\ngold %" PRId64 "\nwarehouse %" PRId64 "\n",
                  gw_date_text(farm->date).text, farm->seed, farm->gold, farm->warehouse_level);
    for (size_t i = 0; i < GW_COUNT(COUNTS); i++) {
        const int64_t *const counts = (const int64_t *)((const char *)farm + COUNTS[i].offset);
        for (int which = 0; which < COUNTS[i].count; which++)
            if (counts[which])
                gw_put_format(writer, "%s %s %" PRId64 "\n", COUNTS[i].keyword, COUNTS[i].name(which),
                              counts[which]);
    }
    gw_farm_write_friends(farm, writer);
    gw_farm_write_own_rules(&farm->rules, writer);
    gw_farm_write_past(farm, writer);
    gw_put(writer, "soil ");
    gw_put_field(writer, farm->soil, ' ');
    gw_put_format(writer, "\ngarden %d %d\n", farm->columns, farm->rows);
    for (int tile = 0; tile < gw_farm_tiles(farm); tile++)
        put_tile(writer, &farm->tiles[tile], gw_tile_name(farm, tile).text);
    gw_put(writer, "end\n");
}
