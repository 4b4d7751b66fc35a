#include "farm/rules.h"

#include "base/record.h"
#include "base/spelling.h"

#include <math.h>
#include <strings.h>

static const struct {
    const char *name;
    size_t offset;
    double least, most;
    const char *meaning;
} NUMBERS[] = {
#define GW_RULE(name, value, least, most, meaning)                                                           \
    {#name, offsetof(gw_farm_rules, name), least, most, meaning},
#include "farm/rulebook.h"
};

static const char *const CROPS[] = {
#define GW_FARM_CROP(name, ...) #name,
#include "farm/rulebook.h"
};

static const char *const AILMENTS[] = {
#define GW_AILMENT(name, ...) #name,
#include "farm/rulebook.h"
};

gw_farm_rules gw_farm_usual_rules(void) {
    return (gw_farm_rules){
#define GW_RULE(name, value, ...) .name = (value),
#define GW_FARM_CROP(name, ...) .crops[GW_FARM_CROP_##name] = {__VA_ARGS__},
#define GW_AILMENT(name, ...) .ailments[GW_AILMENT_##name] = {__VA_ARGS__},
#include "farm/rulebook.h"
    };
}

const char *gw_farm_season_name(gw_farm_season season) {
    return (const char *const[]){"spring", "summer", "autumn", "winter"}[season];
}

const char *gw_farm_crop_name(int crop) {
    return CROPS[crop];
}

int gw_farm_crop_find(const char *name) {
    return gw_find_name(CROPS, GW_FARM_CROPS, name);
}

const char *gw_ailment_name(int ailment) {
    return AILMENTS[ailment];
}

int gw_ailment_find(const char *name) {
    return gw_find_name(AILMENTS, GW_AILMENTS, name);
}

/* The rest of the line, with the least and the most of each number. */
static bool read_numbers(const gw_fields *words, size_t first, size_t count, const double *bounds,
                         double *values, gw_error *error) {
    if (words->count != first + count)
        return GW_FAIL(error, "'%.40s' takes %zu number%s", words->items[first - 1], count,
                       count > 1 ? "s" : "");
    if (!gw_record_numbers(words, first, count, values, error))
        return false;
    for (size_t i = 0; i < count; i++)
        if (values[i] < bounds[2 * i] || values[i] > bounds[2 * i + 1])
            return GW_FAIL(error, "%.40s is out of range for %.40s; give %g to %g", words->items[first + i],
                           words->items[first - 1], bounds[2 * i], bounds[2 * i + 1]);
    return true;
}

bool gw_farm_rule_read(gw_farm_rules *rules, const gw_fields *words, gw_error *error) {
    const char *const name = words->count > 1 ? words->items[1] : "";
    const int crop = gw_farm_crop_find(name);
    const int ailment = gw_ailment_find(name);
    double values[5];
    if (gw_record_is(words, "crop") && crop >= 0) {
        if (!read_numbers(words, 2, 5, (double[]){0, 1e6, 0, 1e6, 1, 12, 1, 12, -99, 30}, values, error))
            return false;
        rules->crops[crop] =
            (gw_crop_rule){values[0], values[1], floor(values[2]), floor(values[3]), values[4]};
        return true;
    }
    if (gw_record_is(words, "ailment") && ailment >= 0) {
        if (!read_numbers(words, 2, 2, (double[]){0, 1, 0, 100}, values, error))
            return false;
        rules->ailments[ailment].chance = values[0];
        rules->ailments[ailment].drain = values[1];
        return true;
    }
    for (size_t i = 0; i < GW_COUNT(NUMBERS); i++)
        if (gw_record_is(words, NUMBERS[i].name))
            return read_numbers(words, 1, 1, (double[]){NUMBERS[i].least, NUMBERS[i].most},
                                (double *)((char *)rules + NUMBERS[i].offset), error);
    return GW_FAIL(error, "there is no rule '%.40s %.40s'; farmsim -t rules lists them", words->items[0],
                   name);
}

bool gw_farm_rules_read(gw_farm_rules *rules, gw_reader *reader, gw_error *error) {
    if (!gw_record_header(reader, "rules", "rules, as farmsim -t rules prints them", error))
        return false;
    GW_SCOPED gw_fields words = {0};
    gw_step step = GW_END;
    while ((step = gw_record_next(reader, &words, error)) == GW_MORE)
        if (!gw_farm_rule_read(rules, &words, error))
            return gw_error_locate(error, reader->name, reader->line);
    return step == GW_END;
}

/* The lines of a file of rules: the numbers, then the crops, then the ailments. */
enum { FIRST_CROP = GW_COUNT(NUMBERS), FIRST_AILMENT = FIRST_CROP + GW_FARM_CROPS };
enum { LINES = FIRST_AILMENT + GW_AILMENTS };

typedef struct {
    const char *keyword, *name;
    int count;
    double values[5];
} rule_line;

static rule_line line_of(const gw_farm_rules *rules, int i) {
    if (i < FIRST_CROP)
        return (rule_line){
            "", NUMBERS[i].name, 1, {*(const double *)((const char *)rules + NUMBERS[i].offset)}};
    if (i < FIRST_AILMENT) {
        const gw_crop_rule crop = rules->crops[i - FIRST_CROP];
        return (rule_line){"crop ",
                           CROPS[i - FIRST_CROP],
                           5,
                           {crop.seed_price, crop.price, crop.first_month, crop.last_month, crop.frost_c}};
    }
    const gw_ailment_rule ailment = rules->ailments[i - FIRST_AILMENT];
    return (rule_line){"ailment ", AILMENTS[i - FIRST_AILMENT], 2, {ailment.chance, ailment.drain}};
}

double gw_farm_rule(const gw_farm_rules *rules, const char *name) {
    for (int i = 0; i < FIRST_CROP; i++)
        if (strcasecmp(NUMBERS[i].name, name) == 0)
            return line_of(rules, i).values[0];
    return NAN;
}

static bool is_same_line(rule_line one, rule_line other) {
    for (int i = 0; i < one.count; i++)
        if (one.values[i] != other.values[i])
            return false;
    return true;
}

static void put_line(gw_writer *writer, rule_line line) {
    gw_put_format(writer, "%s%s", line.keyword, line.name);
    for (int i = 0; i < line.count; i++) {
        gw_put_char(writer, ' ');
        gw_put_exact(writer, line.values[i]);
    }
}

void gw_farm_rules_write(const gw_farm_rules *rules, gw_writer *writer) {
    gw_put(writer, "groundwork rules 1\n");
    for (int i = 0; i < LINES; i++) {
        if (i == FIRST_CROP)
            gw_put(writer, "\n# Gold for seed and for a kg, the first and last month of planting, the "
                           "coldest safe night\n");
        if (i == FIRST_AILMENT)
            gw_put(
                writer,
                "\n# The chance of striking a plant on a day of its season, and the health lost each day\n");
        put_line(writer, line_of(rules, i));
        if (i < FIRST_CROP)
            gw_put_format(writer, "  # %s", NUMBERS[i].meaning);
        gw_put_char(writer, '\n');
    }
}

void gw_farm_write_own_rules(const gw_farm_rules *rules, gw_writer *writer) {
    const gw_farm_rules usual = gw_farm_usual_rules();
    for (int i = 0; i < LINES; i++)
        if (!is_same_line(line_of(rules, i), line_of(&usual, i))) {
            gw_put(writer, "rule ");
            put_line(writer, line_of(rules, i));
            gw_put_char(writer, '\n');
        }
}

const char *gw_farm_rules_differ(const gw_farm_rules *one, const gw_farm_rules *other) {
    for (int i = 0; i < LINES; i++)
        if (!is_same_line(line_of(one, i), line_of(other, i)))
            return line_of(one, i).name;
    return NULL;
}
