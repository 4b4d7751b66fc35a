#include "farm/farm.h"

#include "base/fields.h"
#include "base/number.h"
#include "base/spelling.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

static const char *const SUPPLIES[] = {"fertiliser", "pesticide", "medicine", "fertilizer"};

void gw_farm_free(gw_farm *farm) {
    for (int tile = 0; farm->tiles && tile < gw_farm_tiles(farm); tile++)
        free(farm->tiles[tile].waterings.items);
    free(farm->tiles);
    free(farm->friends.items);
    free(farm->past.items);
    *farm = (gw_farm){0};
}

gw_tile_text gw_tile_name(const gw_farm *farm, int tile) {
    gw_tile_text name = {"-"};
    if (tile != GW_FARM_NONE) {
        char text[GW_NUMBER_ROOM];
        const char *const end = gw_format_unsigned(text, (unsigned)(tile / farm->columns) + 1);
        name.text[0] = (char)('A' + tile % farm->columns);
        memcpy(name.text + 1, text, (size_t)(end - text));
    }
    return name;
}

const char *gw_scan_tile(const char *text, int *column, int *row) {
    if (!isalpha((unsigned char)text[0]) || text[1] < '1' || text[1] > '9')
        return NULL;
    *column = toupper((unsigned char)text[0]) - 'A';
    int number = 0;
    for (text++; isdigit((unsigned char)*text) && number < 100000; text++)
        number = 10 * number + *text - '0';
    *row = number - 1;
    return text;
}

const char *gw_farm_item_name(int item) {
    return item < GW_FARM_CROPS ? gw_farm_crop_name(item) : SUPPLIES[item - GW_FARM_CROPS];
}

int gw_farm_item_find(const char *name) {
    const int supply = gw_find_name(SUPPLIES, GW_COUNT(SUPPLIES), name);
    return supply < 0 ? gw_farm_crop_find(name) : GW_FARM_CROPS + supply % (GW_FARM_ITEMS - GW_FARM_CROPS);
}

int64_t gw_farm_stored(const gw_farm *farm) {
    int64_t kg = 0;
    for (int crop = 0; crop < GW_FARM_CROPS; crop++)
        kg += farm->warehouse[crop];
    return kg;
}

int64_t gw_farm_capacity(const gw_farm *farm, const gw_farm_rules *rules) {
    return farm->warehouse_level * (int64_t)rules->warehouse_kg;
}

/* A day's water is kept to 0.1 mm, as the file has it. Beyond a metre, more would only run off. */
bool gw_tile_water(gw_farm_tile *tile, int date, double mm, gw_error *error) {
    if (tile->waterings.count && tile->waterings.items[tile->waterings.count - 1].date == date)
        mm += 10 * tile->waterings.items[--tile->waterings.count].cm;
    return GW_PUSH(tile->waterings, error, (gw_watering){date, round(10 * GW_MIN(mm, 1000)) / 100});
}

gw_farm_plant gw_farm_seedling(int crop) {
    return (gw_farm_plant){
        .crop = crop, .level = 1, .health = 100, .ailments = {GW_FARM_NONE, GW_FARM_NONE, GW_FARM_NONE}};
}

void gw_farm_note(const gw_farm *farm, int tile, const char *event, const char *format, ...) {
    if (!farm->log)
        return;
    char detail[600];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(detail, sizeof detail, format, values);
    va_end(values);
    gw_put_format(farm->log, "%s\t%s\t%s\t", gw_date_text(farm->date).text, gw_tile_name(farm, tile).text,
                  event);
    gw_put_field(farm->log, detail, '\t');
    gw_put_char(farm->log, '\n');
}
