#include "farm/past.h"

#include "base/number.h"

#include <inttypes.h>

int gw_farm_first_day(const gw_farm *farm) {
    int first = farm->date;
    for (int tile = 0; tile < gw_farm_tiles(farm); tile++)
        first = GW_MIN(first, farm->tiles[tile].since);
    return first;
}

/* To the weather table's finest decimal, so that a spreadsheet's rounding errors change nothing. */
static uint64_t fold(uint64_t sum, double value) {
    return gw_hash(sum + 1 + (uint64_t)(isnan(value) ? 0 : llround(value * 1e4)));
}

/* Stored farms hold this, so it may never change. */
static int64_t checksum(const gw_weather *weather, int first, int last) {
    static const gw_weather_column read[] = {GW_TMIN, GW_TMAX, GW_RAIN, GW_RADIATION,
                                             GW_E0,   GW_ES0,  GW_ET0,  GW_IRRIGATION};
    uint64_t sum = fold(0, weather->site.latitude);
    for (int date = first; date <= last; date++)
        for (size_t i = 0; i < GW_COUNT(read); i++)
            sum = fold(sum, weather->columns[read[i]][date - weather->first_day]);
    return (int64_t)(sum >> 32);
}

bool gw_farm_record_past(gw_farm *farm, const gw_weather *weather, gw_error *error) {
    farm->past.count = 0;
    for (int first = gw_farm_first_day(farm); first < farm->date;) {
        const gw_date day = gw_date_of(first);
        const int last = GW_MIN(first + gw_days_in_month(day.year, day.month) - day.day, farm->date - 1);
        if (!GW_PUSH(farm->past, error, (gw_farm_spell){first, last, checksum(weather, first, last)}))
            return false;
        first = last + 1;
    }
    return true;
}

bool gw_farm_check_past(const gw_farm *farm, const gw_weather *weather, gw_error *error) {
    const int first = gw_farm_first_day(farm);
    for (size_t i = 0; i < farm->past.count; i++) {
        const gw_farm_spell spell = farm->past.items[i];
        /* An edit of the farm may have left days that are not run again. */
        if (spell.last < first || spell.last >= farm->date || spell.first < weather->first_day)
            continue;
        if (checksum(weather, spell.first, spell.last) != spell.checksum)
            return GW_FAIL(error,
                           "the farm grew under other weather from %s to %s, or at another latitude; give "
                           "that weather, or delete the farm's 'weather' lines to regrow it under this",
                           gw_date_text(spell.first).text, gw_date_text(spell.last).text);
    }
    return true;
}

bool gw_farm_read_past(gw_farm *farm, const gw_fields *words, gw_error *error) {
    gw_farm_spell spell = {0};
    if (words->count != 4 || !gw_parse_integer(words->items[3], 0, UINT32_MAX, &spell.checksum))
        return GW_FAIL(error, "expected weather FIRST LAST CHECKSUM, as farmsim saves it; -w names the file");
    return gw_parse_date(words->items[1], &spell.first, error) &&
           gw_parse_date(words->items[2], &spell.last, error) &&
           ((spell.first <= spell.last && spell.last - spell.first < 31) ||
            GW_FAIL(error, "a 'weather' line covers from 1 to 31 days")) &&
           GW_PUSH(farm->past, error, spell);
}

void gw_farm_write_past(const gw_farm *farm, gw_writer *writer) {
    for (size_t i = 0; i < farm->past.count; i++) {
        const gw_farm_spell spell = farm->past.items[i];
        gw_put_format(writer, "weather %s %s %" PRId64 "\n", gw_date_text(spell.first).text,
                      gw_date_text(spell.last).text, spell.checksum);
    }
}
