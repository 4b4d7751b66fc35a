#include "common/season.h"
#include "common/tool.h"
#include "plant/plantscene.h"
#include "plant/tables.h"
#include "scene/scenefile.h"

enum { SCENE = GW_PLANTS_TABLE + 1, SPECIES };

static const gw_option OPTIONS[] = {
    {.letter = 'c', .argument = "CROP", .help = "tomato, sweetpotato, strawberry, or a species file"},
    {.letter = 'p', .argument = "DATE", .help = "plant on DATE; MM-DD is the weather's first such day"},
    {.letter = 'd', .argument = "DAYS", .help = "grow for so many days, the planting date included"},
    {.letter = 'n', .argument = "PLANTS", .help = "how many plants (default: 1)"},
    {.letter = 'f',
     .argument = "FACTOR",
     .help = "growth follows the 7-day mean or total of rain, or the crop model's water stress",
     .choices = GW_FACTOR_RULES},
    {.letter = 's', .argument = "SOIL", .help = "one of cropsim's soils, or a file (default: ec3)"},
    {.letter = 'm',
     .argument = "MOISTURE",
     .help = "at planting, from 0 (wilting point) to 1 (field capacity)"},
    {.letter = 'N', .argument = "NUTRITION", .help = "from 0 to 1; under 0.5 slows growth (default: 1)"},
    {.letter = 'q',
     .argument = "FIELDS",
     .is_input = true,
     .help = "grow a field for each row of this table, over the options"},
    GW_OPTION_LATITUDE,
    {.letter = 'b', .help = "in the scene, show bare branches and their branch points"},
    GW_OPTION_TABLE("daily|branches|plants|scene|species"),
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    GW_OPTION_SEED,
    {0},
};

static const gw_tool TOOL = {
    .name = "plantsim",
    .summary = "grow individual 3D plants, branch by branch, under real weather",
    .operands = "[WEATHER]",
    .most_operands = 1,
    .description =
        "Reads weathercat's table and prints a row for each field and day; or, for the last day, a row for "
        "each "
        "branch or plant, or a 3D scene. The table species prints the crop as a file to edit.\n"
        "A table of fields has the column field, and any of crop, soil, plant, days, plants, factor, "
        "moisture, nutrition and seed.",
    .options = OPTIONS,
    .example = "plantsim -c tomato -p 2001-06-01 -d 90 -f total samples/weather/sample.tsv",
};

static bool print_species(gw_call *call, gw_error *error) {
    gw_species species;
    if (!gw_option_text(call, 'c'))
        return GW_FAIL(error, "name the one to print with -c");
    if (!gw_species_load(&species, gw_option_text(call, 'c'), error))
        return false;
    gw_species_write(&species, &call->out);
    return true;
}

static bool read_inputs(const gw_call *call, gw_weather *weather, gw_bed_list *beds, gw_error *error) {
    static const char LETTERS[GW_BED_COLUMNS] = {
        [GW_BED_CROP] = 'c',   [GW_BED_SOIL] = 's',   [GW_BED_DATE] = 'p',     [GW_BED_DAYS] = 'd',
        [GW_BED_PLANTS] = 'n', [GW_BED_FACTOR] = 'f', [GW_BED_MOISTURE] = 'm', [GW_BED_NUTRITION] = 'N'};
    GW_DEFER(gw_reader_close) gw_reader rows = {0};
    gw_bed_order order = {.separator = ' ', .seed = call->seed};
    const char *const fields = gw_option_text(call, 'q');
    for (int i = 0; i < GW_BED_COLUMNS; i++)
        order.words[i] = LETTERS[i] ? gw_option_text(call, LETTERS[i]) : NULL;
    if (!gw_read_weather_input(call, gw_operand(call, 0), weather, error))
        return false;
    return fields ? gw_open_input(call, fields, &rows, error) &&
                        gw_bed_list_read(beds, &rows, &order, weather, error)
                  : gw_bed_list_add(beds, &order, weather, error);
}

static bool run(gw_call *call, gw_error *error) {
    const int table = gw_option_choice(call, 't');
    if (table == SPECIES)
        return print_species(call, error);
    GW_DEFER(gw_weather_free) gw_weather weather = {.site = GW_UNKNOWN_SITE};
    GW_DEFER(gw_climate_free) gw_climate climate = {0};
    GW_DEFER(gw_plant_scene_free) gw_plant_scene view = {.shows_points = gw_option_text(call, 'b') != NULL};
    GW_SCOPED gw_bed_list beds = {0};
    if (!read_inputs(call, &weather, &beds, error) || !gw_climate_prepare(&weather, &climate, error) ||
        (table == SCENE && !gw_plant_scene_check(&beds, error)))
        return false;
    if (table != SCENE)
        gw_put_plant_header(&call->out, (gw_plant_table)table);
    for (size_t i = 0; i < beds.count; i++) {
        GW_DEFER(gw_bed_history_free) gw_bed_history history = {0};
        if (!gw_bed_run(&history, &beds.items[i], &weather, &climate, error))
            return false;
        if (table != SCENE)
            gw_put_plant_rows(&call->out, (gw_plant_table)table, &history);
        else if (!gw_plant_scene_add(&view, &history, error))
            return false;
    }
    if (table != SCENE)
        return true;
    if (!gw_plant_scene_stage(&view, error))
        return false;
    gw_scene_write(&view.scene, &call->out);
    return true;
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
