#include "crop/varieties.h"

#include "base/memory.h"
#include "base/spelling.h"
#include "crop/catalogue.h"

#include <stdio.h>
#include <string.h>

static const gw_builtin *find(const char *name, gw_parameter_part part) {
    const gw_builtin *entry = NULL;
    for (size_t i = 0; (entry = gw_catalogue_entry(part, i)); i++)
        if (gw_is_same_name(name, entry->name) || gw_is_same_name(name, entry->title) ||
            (*entry->alias && gw_is_same_name(name, entry->alias)))
            break;
    return entry;
}

bool gw_builtin_exists(const char *name, gw_parameter_part part) {
    return find(name, part) != NULL;
}

const char *gw_builtin_name(gw_parameter_part part, size_t index) {
    const gw_builtin *entry = gw_catalogue_entry(part, index);
    return entry ? entry->name : NULL;
}

static bool fail_unknown(const char *name, gw_parameter_part part, gw_error *error) {
    GW_DEFER(gw_writer_free) gw_writer choices = {0};
    for (size_t i = 0; gw_builtin_name(part, i); i++)
        gw_put_format(&choices, "%s%s", i ? ", " : "", gw_builtin_name(part, i));
    return GW_FAIL(error, "there is no %s \"%.100s\"; give a file, or one of: %s",
                   part == GW_CROP_PART ? "crop" : "soil", name, gw_writer_text(&choices));
}

static bool read_figures(const char *figures, gw_parameter_part part, gw_parameters *parameters,
                         gw_error *error) {
    GW_SCOPED char *lines = gw_copy_text(figures, error);
    if (!lines)
        return false;
    for (char *end = lines; (end = strchr(end, ';'));)
        *end = '\n';
    const size_t size = strlen(lines);
    lines[size] = '\n';
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    return gw_reader_from_memory(&reader, "built-in", lines, size + 1, error) &&
           gw_parameters_read(&reader, part, parameters, error);
}

bool gw_builtin_load(const char *name, gw_parameter_part part, gw_parameters *parameters, gw_error *error) {
    const gw_builtin *entry = find(name, part);
    if (!entry)
        return fail_unknown(name, part, error);
    gw_parameters loaded = {0};
    for (size_t i = 0; i < GW_COUNT(entry->figures); i++)
        if (!read_figures(entry->figures[i], part, &loaded, error))
            return false;
    (void)snprintf(part == GW_CROP_PART ? loaded.crop_name : loaded.soil_name, GW_PARAMETER_NAME_ROOM, "%s",
                   entry->title);
    gw_parameters_take(parameters, &loaded, part);
    return true;
}

bool gw_builtin_write(gw_writer *writer, const char *name, gw_parameter_part part, gw_error *error) {
    gw_parameters parameters = {0};
    if (!gw_builtin_load(name, part, &parameters, error))
        return false;
    gw_put_format(writer, "# Source: %s\n", find(name, part)->source);
    gw_parameters_write(writer, &parameters, part);
    return true;
}

static void put_numbers(gw_writer *writer, const gw_parameters *parameters, gw_parameter first,
                        gw_parameter last) {
    for (gw_parameter which = first; which <= last; which++) {
        gw_put_exact(writer, gw_parameters_get(parameters, which));
        gw_put_char(writer, '\t');
    }
}

bool gw_builtin_list(gw_writer *writer, gw_parameter_part part, gw_error *error) {
    gw_put(writer, part == GW_CROP_PART
                       ? "crop\tvariety\tstart\twater\tdry_matter_share\tsource\n"
                       : "soil\tname\tSMW\tSMFCF\tSM0\tCRAIRC\tSOPE\tKSUB\tRDMSOL\tsource\n");
    const gw_builtin *entry = NULL;
    for (size_t i = 0; (entry = gw_catalogue_entry(part, i)); i++) {
        gw_parameters parameters = {0};
        if (!gw_builtin_load(entry->name, part, &parameters, error))
            return false;
        gw_put_format(writer, "%s\t%s\t", entry->name, entry->title);
        if (part == GW_CROP_PART) {
            gw_put(writer, gw_parameters_get(&parameters, GW_TRANSPLANTED) > 0 ? "transplanted\t" : "sown\t");
            gw_put(writer, gw_parameters_get(&parameters, GW_FLOODED) > 0 ? "flooded\t" : "rainfed\t");
            put_numbers(writer, &parameters, GW_DMFRAC, GW_DMFRAC);
        } else {
            put_numbers(writer, &parameters, GW_SMW, GW_RDMSOL);
        }
        gw_put_format(writer, "%s\n", entry->source);
    }
    return true;
}
