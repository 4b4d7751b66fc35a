#include "base/record.h"
#include "base/spelling.h"
#include "crop/glossary.h"

#include <string.h>
#include <strings.h>

enum { NUMBER_LIMIT = 128 };

/* Published files have these too, for other versions of WOFOST. */
static bool is_unused(const char *name) {
    static const char *const unused[] = {"CO2AMAXTB", "CO2EFFTB",  "CO2TRATB",  "REFCO2L", "CO2",
                                         "K0",        "LAIEM",     "SMTAB",     "CONTAB",  "NCRIT_FR",
                                         "NFIX_FR",   "NMAXLV_TB", "NMAXRT_FR", "NMAXSO",  "NMAXST_FR",
                                         "NRESIDLV",  "NRESIDRT",  "NRESIDST",  "TCNT"};
    return gw_find_name(unused, GW_COUNT(unused), name) >= 0;
}

/* Where the values start: people also write NAME = VALUE. */
static size_t first_value(const gw_fields *words) {
    return words->count > 1 && strcmp(words->items[1], "=") == 0 ? 2 : 1;
}

static bool read_name(const gw_fields *words, char name[GW_PARAMETER_NAME_ROOM], gw_error *error) {
    size_t size = 0;
    for (size_t i = first_value(words); i < words->count; i++) {
        const size_t length = strlen(words->items[i]);
        if (size)
            name[size++] = ' ';
        if (size + length >= GW_PARAMETER_NAME_ROOM)
            return GW_FAIL(error, "%s is longer than %d bytes", words->items[0], GW_PARAMETER_NAME_ROOM - 1);
        memcpy(name + size, words->items[i], length);
        size += length;
    }
    name[size] = '\0';
    return true;
}

static bool read_numbers(const gw_fields *words, gw_parameter which, gw_parameters *file, gw_error *error) {
    const size_t first = first_value(words);
    const size_t count = words->count - first;
    if (file->given[which])
        return GW_FAIL(error, "%s is given twice; keep one of the lines", gw_parameter_name(which));
    if (count == 0 && gw_parameter_is_curve(which) && gw_glossary(which)->optional)
        return true;
    if (count > NUMBER_LIMIT)
        return GW_FAIL(error, "%s has too many numbers", gw_parameter_name(which));
    for (size_t i = first; i < words->count; i++) {
        char *last = words->items[i] + strlen(words->items[i]);
        if (last > words->items[i] && last[-1] == ',') /* as between the numbers of WOFOST's own tables */
            last[-1] = '\0';
        if (gw_parameter_is_curve(which) && strchr(words->items[i], ','))
            return GW_FAIL(
                error, "'%.40s' could be one number or two; use decimal points, and blanks between numbers",
                words->items[i]);
    }
    double values[NUMBER_LIMIT];
    return gw_record_numbers(words, first, count, values, error) &&
           gw_parameters_set(file, which, values, count, error);
}

static bool read_line(const gw_fields *words, gw_parameters *file, gw_error *error) {
    const char *name = words->items[0];
    const gw_parameter which = gw_parameter_find(name);
    if (which != GW_PARAMETER_COUNT)
        return read_numbers(words, which, file, error);
    if (gw_record_is(words, "CRPNAM"))
        return read_name(words, file->crop_name, error);
    if (gw_record_is(words, "SOLNAM"))
        return read_name(words, file->soil_name, error);
    return is_unused(name) ||
           GW_FAIL(error,
                   "'%.40s' is no parameter of WOFOST 7.2; a line is a name and its numbers with "
                   "blanks between, as in 'TSUM1 800', or a # comment",
                   name);
}

bool gw_parameters_read(gw_reader *reader, gw_parameter_part part, gw_parameters *parameters,
                        gw_error *error) {
    GW_SCOPED gw_fields words = {0};
    gw_parameters file = {0};
    gw_step step = GW_END;
    while ((step = gw_record_next(reader, &words, error)) == GW_MORE)
        if (!read_line(&words, &file, error))
            return gw_error_locate(error, reader->name, reader->line);
    if (step == GW_FAILED)
        return false;
    for (gw_parameter which = 0; which < GW_PARAMETER_COUNT; which++) {
        if (!file.given[which] || !(gw_parameter_part_of(which) & part))
            continue;
        parameters->given[which] = true;
        if (gw_parameter_is_curve(which))
            parameters->curves[(int)which - GW_FIRST_CURVE] = file.curves[(int)which - GW_FIRST_CURVE];
        else
            parameters->values[which] = file.values[which];
    }
    if ((part & GW_CROP_PART) && *file.crop_name)
        memcpy(parameters->crop_name, file.crop_name, sizeof file.crop_name);
    if ((part & GW_SOIL_PART) && *file.soil_name)
        memcpy(parameters->soil_name, file.soil_name, sizeof file.soil_name);
    return true;
}

static void put_name(gw_writer *writer, const char *keyword, const char *name) {
    if (!*name)
        return;
    gw_put_format(writer, "%-9s ", keyword);
    gw_put_field(writer, name, ' ');
    gw_put_char(writer, '\n');
}

static void put_parameter(gw_writer *writer, const gw_parameters *parameters, gw_parameter which) {
    gw_put_format(writer, "%-9s ", gw_parameter_name(which));
    if (gw_parameter_is_curve(which)) {
        const gw_curve *curve = &parameters->curves[(int)which - GW_FIRST_CURVE];
        for (int i = 0; i < curve->count; i++) {
            gw_put(writer, i ? "  " : "");
            gw_put_exact(writer, curve->points[i].x);
            gw_put_char(writer, ' ');
            gw_put_exact(writer, curve->points[i].y);
        }
    } else
        gw_put_exact(writer, parameters->values[which]);
    gw_put_format(writer, "  # %s\n", gw_glossary(which)->meaning);
}

void gw_parameters_write(gw_writer *writer, const gw_parameters *parameters, gw_parameter_part part) {
    if (part & GW_CROP_PART)
        put_name(writer, "CRPNAM", parameters->crop_name);
    if (part & GW_SOIL_PART)
        put_name(writer, "SOLNAM", parameters->soil_name);
    for (gw_parameter which = 0; which < GW_PARAMETER_COUNT; which++)
        if (parameters->given[which] && (gw_parameter_part_of(which) & part))
            put_parameter(writer, parameters, which);
}
