#include "plant/species.h"

#include "base/options.h"
#include "base/record.h"

#include <math.h>
#include <string.h>

typedef enum { WORDS, CHOICES, NUMBERS, WHOLES } figure_kind;

typedef struct {
    const char *name;
    size_t offset;
    figure_kind kind;
    size_t count;
    double least, most;
    const char *meaning; /* or the choices */
} figure;

#define AT(member) #member, offsetof(gw_species, member)

static const figure FIGURES[] = {
    {AT(name), WORDS, 1, 0, 0, "as the tables show it"},
    {AT(water_crop), WORDS, 1, 0, 0, "the crop of cropsim that draws the field's water"},
    {AT(habit), CHOICES, 1, 0, 0, "upright|creeping"},
    {AT(spacing), NUMBERS, 1, 0.01, 100, "m between plants"},
    {AT(uptake), NUMBERS, 1, 0, 0.5, "the nutrition that a day of full growth uses"},
    {AT(length), NUMBERS, 1, 0.001, 100, "m, the greatest of the first branch"},
    {AT(shrink), NUMBERS, 1, 0.1, 1, "a branch's greatest length over its parent's"},
    {AT(full_age), WHOLES, 1, 1, 1000, "days until a branch stops growing"},
    {AT(curve), NUMBERS, 1, 1, 10, "size is 1 - (1 - age / full_age) ^ curve"},
    {AT(thickness), NUMBERS, 1, 0.001, 0.5, "of a branch, over its length"},
    {AT(generations), WHOLES, 1, 1, 20, "of branches; the last has no points"},
    {AT(points), WHOLES, 1, 1, 10, "on a branch; 2 if creeping"},
    {AT(wait), WHOLES, 2, 1, 1000, "the branch's age when a point sprouts: from, to"},
    {AT(top_angle), NUMBERS, 2, 0, 90, "degrees between the top branch and its parent, if upright"},
    {AT(side_angle), NUMBERS, 2, 0, 90, "the same for the others"},
    {AT(jitter), NUMBERS, 1, 0, 90, "degrees either way from the opposite side, if upright"},
    {AT(twigs), WHOLES, 1, 1, 12, "on a branch"},
    {AT(twig_length), NUMBERS, 1, 0.001, 10, "m, at most"},
    {AT(twig_angle), NUMBERS, 1, 0, 90, "degrees above the level"},
    {AT(leaf_shape), CHOICES, 1, 0, 0, "pinnate|heart|trifoliate"},
    {AT(leaf_length), NUMBERS, 1, 0.001, 10, "m, at most"},
    {AT(flower_width), NUMBERS, 1, 0.001, 1, "m, at most"},
    {AT(fruit_shape), CHOICES, 1, 0, 0, "round|berry"},
    {AT(fruit_width), NUMBERS, 1, 0.001, 1, "m, at most"},
    {AT(stem_colour), NUMBERS, 3, 0, 1, "red, green, blue"},
    {AT(looks), WORDS, GW_LOOKS, 0, 0, "the lines below have a value for each"},
    {AT(look_age), WHOLES, GW_LOOKS, 0, 1000, "the branch's age when it takes the look"},
    {AT(shoots), WHOLES, GW_LOOKS, 1, 4, "leaves at each twig"},
    {AT(leaf_scale), NUMBERS, GW_LOOKS, 0.1, 2, "times leaf_length"},
    {AT(droop), NUMBERS, GW_LOOKS, 0, 90, "degrees that a leaf hangs"},
    {AT(bears), CHOICES, GW_LOOKS, 0, 0, "nothing|flowers|fruit"},
    {AT(leaf_colours), NUMBERS, 3 * (size_t)GW_LOOKS, 0, 1, "red, green, blue"},
    {AT(borne_colours), NUMBERS, 3 * (size_t)GW_LOOKS, 0, 1, "of flowers or fruit"},
};

static bool read_value(void *values, const figure *which, size_t index, const char *word, gw_error *error) {
    if (which->kind == WORDS) {
        if (!*word || strlen(word) >= GW_SPECIES_WORD_ROOM)
            return GW_FAIL(error, "'%s' takes words of 1 to %d bytes", which->name, GW_SPECIES_WORD_ROOM - 1);
        memcpy((char *)values + index * GW_SPECIES_WORD_ROOM, word, strlen(word) + 1);
        return true;
    }
    if (which->kind == CHOICES)
        return (((int *)values)[index] = gw_find_choice(which->meaning, word)) >= 0 ||
               GW_FAIL(error, "'%s' takes %s, not '%.40s'", which->name, which->meaning, word);
    double *const value = (double *)values + index;
    if (!gw_field_number(word, ' ', value, error))
        return false;
    return (*value >= which->least && *value <= which->most &&
            (which->kind == NUMBERS || *value == floor(*value))) ||
           GW_FAIL(error, "'%s' takes %snumbers from %g to %g, not %.40s", which->name,
                   which->kind == WHOLES ? "whole " : "", which->least, which->most, word);
}

static bool read_figure(gw_species *species, const gw_fields *words, bool *given, gw_error *error) {
    size_t number = 0;
    while (number < GW_COUNT(FIGURES) && !gw_record_is(words, FIGURES[number].name))
        number++;
    if (number == GW_COUNT(FIGURES))
        return GW_FAIL(error, "a species has no '%.40s'; plantsim -c tomato -t species prints one",
                       words->items[0]);
    const figure *const which = &FIGURES[number];
    if (given[number])
        return GW_FAIL(error, "'%s' is given twice; keep one", which->name);
    given[number] = true;
    if (words->count != which->count + 1)
        return GW_FAIL(error, "'%s' takes %zu value%s, not %zu%s", which->name, which->count,
                       which->count > 1 ? "s" : "", words->count - 1,
                       which->kind == WORDS ? "; put a name with spaces in double quotes" : "");
    for (size_t i = 0; i < which->count; i++)
        if (!read_value((char *)species + which->offset, which, i, words->items[i + 1], error))
            return false;
    return true;
}

static bool check(const gw_species *species, const bool *given, gw_error *error) {
    for (size_t i = 0; i < GW_COUNT(FIGURES); i++) {
        const figure *const which = &FIGURES[i];
        const void *const values = (const char *)species + which->offset;
        const double *const range = values;
        if (!given[i])
            return GW_FAIL(error, "'%s' is missing (%s)", which->name, which->meaning);
        if (which->count == 2 && range[0] > range[1])
            return GW_FAIL(error, "'%s' is a range; put the smaller number first", which->name);
    }
    for (int i = 0; i < GW_LOOKS; i++)
        if (i ? species->look_age[i] < species->look_age[i - 1] : species->look_age[i] != 0)
            return GW_FAIL(error, "'look_age' must start at 0, and rise");
    if (species->habit == GW_CREEPING && species->points != 2)
        return GW_FAIL(error, "a creeping plant has 2 points");
    return gw_species_branches(species) <= GW_SHOOT_LIMIT ||
           GW_FAIL(error, "a plant may have %d branches; give it fewer points or generations",
                   GW_SHOOT_LIMIT);
}

bool gw_species_read(gw_species *species, gw_reader *reader, gw_error *error) {
    GW_SCOPED gw_fields words = {0};
    bool given[GW_COUNT(FIGURES)] = {0};
    gw_step step;
    *species = (gw_species){0};
    if (!gw_record_header(reader, "species", "a species, as plantsim -t species prints", error))
        return false;
    while ((step = gw_record_next(reader, &words, error)) == GW_MORE)
        if (!read_figure(species, &words, given, error))
            return gw_error_locate(error, reader->name, reader->line);
    return step == GW_END && (check(species, given, error) || gw_error_locate(error, reader->name, 0));
}

void gw_species_write(const gw_species *species, gw_writer *writer) {
    gw_put(writer, "groundwork species 1\n");
    for (const figure *which = FIGURES; which < FIGURES + GW_COUNT(FIGURES); which++) {
        const void *const values = (const char *)species + which->offset;
        gw_put_format(writer, "%-13s", which->name);
        for (size_t i = 0; i < which->count; i++) {
            gw_put(writer, which->count > GW_LOOKS && i && i % 3 == 0 ? "   " : " ");
            if (which->kind == WORDS)
                gw_put_field(writer, (const char *)values + i * GW_SPECIES_WORD_ROOM, ' ');
            else if (which->kind == CHOICES)
                gw_put_choice(writer, which->meaning, ((const int *)values)[i]);
            else
                gw_put_exact(writer, ((const double *)values)[i]);
        }
        gw_put_format(writer, "  # %s\n", which->meaning);
    }
}
