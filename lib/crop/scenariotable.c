#include "crop/scenariotable.h"

#include "base/kind.h"
#include "base/options.h"

#include <string.h>
#include <strings.h>

enum { SHELF_LIMIT = 256 };

void gw_scenario_columns_free(gw_scenario_columns *columns) {
    gw_header_free(&columns->header);
    free(columns->settings.items);
    *columns = (gw_scenario_columns){0};
}

/* `known` counts the columns that mean something. */
static bool find_columns(gw_scenario_columns *columns, int *known, gw_error *error) {
    static const char *const NAMES[] = {"scenario|name|id|label", "plant", "end", "crop", "soil", "water"};
    int *const places[] = {&columns->label, &columns->plant, &columns->end,
                           &columns->crop,  &columns->soil,  &columns->water};
    for (size_t i = 0; i < GW_COUNT(places); i++)
        *places[i] = -1;
    columns->settings.count = 0;
    bool is_good = true;
    for (int column = 0; column < (int)columns->header.names.count; column++) {
        const char *const name = columns->header.names.items[column];
        gw_setting_column found = {.column = column};
        size_t i = 0;
        while (i < GW_COUNT(NAMES) && gw_find_choice(NAMES[i], name) < 0)
            i++;
        if (i < GW_COUNT(NAMES))
            *places[i] = column;
        else if (gw_setting_named(name, &found.setting))
            is_good = is_good && GW_PUSH(columns->settings, error, found);
        else if (!columns->others || gw_find_choice(columns->others, name) < 0) {
            if (is_good && *name && !gw_is_note_column(name))
                is_good = GW_FAIL(error,
                                  "the column '%.40s' is not plant, end, crop, soil, water, scenario, "
                                  "note%s%s or a parameter; rename or remove it",
                                  name, columns->others ? ", " : "", columns->others ? columns->others : "");
            continue;
        }
        ++*known;
        is_good = is_good && gw_header_check_once(&columns->header, name, error);
    }
    return is_good;
}

bool gw_scenario_columns_read(gw_scenario_columns *columns, gw_reader *reader, gw_error *error) {
    const char *const wanted = "a table of scenarios, with columns such as plant, crop, soil or TSUM1";
    if (!gw_refuse_other_kinds(reader, NULL, wanted, error))
        return false;
    gw_error likeliest;
    gw_wrong_kind(reader, wanted, &likeliest);
    int most_known = 0;
    for (int titles = 0; titles <= GW_TITLE_LINES;) {
        char *line = NULL;
        const gw_step step = gw_reader_line(reader, &line, error);
        if (step == GW_END)
            break;
        if (step == GW_FAILED || !gw_header_parse(&columns->header, line, strlen(line), error))
            return false;
        int known = 0;
        if (find_columns(columns, &known, error) && known)
            return true;
        if (known > most_known) {
            most_known = known;
            likeliest = *error;
            gw_error_locate(&likeliest, reader->name, reader->line);
        }
        titles += columns->header.names.count > 0;
    }
    *error = likeliest;
    return false;
}

bool gw_is_scenario(const gw_scenario_columns *columns, const gw_fields *row) {
    for (size_t i = 0; row->count && i < columns->header.names.count; i++)
        if (strcasecmp(gw_cell(row, (int)i), columns->header.names.items[i]) != 0)
            return true;
    return false;
}

/* NULL if it is blank. */
static const char *given(const gw_fields *row, int column) {
    const char *const text = gw_cell(row, column);
    return *text && strcmp(text, "-") != 0 ? text : NULL;
}

bool gw_scenario_override(const gw_scenario_columns *columns, const gw_fields *row, gw_scenario *scenario,
                          gw_error *error) {
    const char *const crop = given(row, columns->crop);
    const char *const soil = given(row, columns->soil);
    const char *const plant = given(row, columns->plant);
    const char *const end = given(row, columns->end);
    const char *const water = given(row, columns->water);
    if (row->count > columns->header.names.count)
        return GW_FAIL(error,
                       "this row has %zu cells under %zu columns; quote a cell that holds the separator",
                       row->count, columns->header.names.count);
    if (!strcasecmp(gw_cell(row, columns->label), "total"))
        return GW_FAIL(error, "this row looks like a total; remove it, or rename the scenario");
    const int choice = water ? gw_find_choice(GW_WATER_CHOICES, water) : (int)scenario->water;
    if (choice < 0)
        return GW_FAIL(error, "the water '%.40s' is not usual, rainfed, potential or flooded", water);
    scenario->water = (gw_water_choice)choice;
    scenario->crop = crop ? crop : scenario->crop;
    scenario->soil = soil ? soil : scenario->soil;
    return (!plant || gw_parse_sowing(plant, &scenario->sowing, error)) &&
           (!end || gw_parse_season_end(end, &scenario->end, error));
}

bool gw_scenario_set_parameters(const gw_scenario_columns *columns, const gw_fields *row,
                                gw_parameters *parameters, gw_error *error) {
    for (size_t i = 0; i < columns->settings.count; i++) {
        const char *const text = given(row, columns->settings.items[i].column);
        gw_setting setting = columns->settings.items[i].setting;
        if (text && (!gw_setting_parse_value(&setting, text, columns->header.separator, error) ||
                     !gw_setting_apply(&setting, 0, parameters, error)))
            return false;
    }
    return true;
}

void gw_shelf_free(gw_shelf *shelf) {
    for (size_t i = 0; i < shelf->count; i++)
        free(shelf->items[i].name);
    free(shelf->items);
    *shelf = (gw_shelf){0};
}

const gw_parameters *gw_shelf_find(gw_shelf *shelf, const char *name, gw_parameter_part part,
                                   gw_error *error) {
    for (size_t i = 0; i < shelf->count; i++)
        if (shelf->items[i].part == part && !strcmp(shelf->items[i].name, name))
            return &shelf->items[i].parameters;
    if (shelf->count == SHELF_LIMIT)
        gw_shelf_free(shelf);
    if (!GW_RESERVE(*shelf, shelf->count + 1, error))
        return NULL;
    gw_shelved *const added = &shelf->items[shelf->count];
    added->part = part;
    if (!gw_load_parameters(name, part, &added->parameters, error) ||
        !(added->name = gw_copy_text(name, error)))
        return NULL;
    shelf->count++;
    return &added->parameters;
}
