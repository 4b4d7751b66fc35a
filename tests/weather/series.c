#include "weather/series.h"

#include "base/memory.h"
#include "support/text.h"

#define HEADER "date,tmin_c,tmax_c,rain_mm"

static gw_error error;
static gw_weather weather;

static void release(void) {
    gw_weather_free(&weather);
}

TestSuite(series, .fini = release);

static bool read_at(gw_weather_site site, const char *text) {
    GW_DEFER(gw_reader_close) gw_reader reader = reader_of_text(text);
    release();
    return gw_weather_read(&weather, &reader, site, &error);
}

static bool read_text(const char *text) {
    return read_at((gw_weather_site){37, NAN, NAN}, text);
}

Test(series, fao56_example_18) {
    cr_assert(read_at((gw_weather_site){50.8, 100, 10},
                      "date tmin_c tmax_c humidity_min_pct humidity_max_pct wind_ms sunshine_h\n"
                      "2001-07-06 12.3 21.5 63 84 2.7778 9.25\n"));
    cr_assert_float_eq(weather.columns[GW_WIND][0], 2.078, 0.001);
    cr_assert_float_eq(weather.columns[GW_VAPOUR][0], 1.409, 0.001);
    cr_assert_float_eq(weather.columns[GW_RADIATION][0], 22.07, 0.005);
    cr_assert_float_eq(weather.columns[GW_ET0][0], 3.88, 0.005);
    cr_assert_eq(weather.flags[0].estimated, 1 << GW_RADIATION);
}

Test(series, fao56_example_20) {
    cr_assert(read_at((gw_weather_site){45.7167, 200, 10}, "date tmin_c tmax_c\n2001-07-15 14.8 26.6\n"));
    cr_assert_float_eq(weather.columns[GW_RADIATION][0], 22.29, 0.005);
    cr_assert_float_eq(weather.columns[GW_ET0][0], 4.56, 0.005);
    cr_assert_eq(weather.flags[0].estimated, 1 << GW_RADIATION | 1 << GW_VAPOUR | 1 << GW_WIND);
    cr_assert(isnan(weather.columns[GW_RAIN][0]));
}

Test(series, dates_as_a_spreadsheet_saves_them) {
    const char *const texts[] = {HEADER "\n2/12/2001,1,5,0\n2/13/2001,1,5,0\n",
                                 HEADER "\n12.02.2001,1,5,0\n13.02.2001,1,5,0\n",
                                 HEADER "\n12 Feb 2001,1,5,0\n13 Feb 2001,1,5,0\n"};
    for (size_t i = 0; i < GW_COUNT(texts); i++) {
        cr_assert(read_text(texts[i]), "%s", error.cause);
        cr_assert_str_eq(gw_date_text(weather.first_day).text, "2001-02-12");
        cr_assert_eq(weather.count, 2);
    }
    cr_assert_not(read_text(HEADER "\n2/11/2001,1,5,0\n2/12/2001,1,5,0\n"));
    assert_contains(error.cause, "YYYY-MM-DD");
}

Test(series, supplied_evaporation_is_kept) {
    cr_assert(read_text(HEADER ",es0_mm,et0_mm\n2001-07-15,15,25,0,1.234567,0\n"));
    cr_assert(weather.columns[GW_ES0][0] == 1.234567 && weather.columns[GW_ET0][0] == 0);
    cr_assert_gt(weather.columns[GW_E0][0], 3);
}

Test(series, polar_night_has_no_sun_and_no_gaps) {
    cr_assert(read_at((gw_weather_site){-90, 2800, NAN}, HEADER "\n2001-06-21,-65,-55,0\n"));
    cr_assert_eq(weather.columns[GW_RADIATION][0], 0);
    for (int column = GW_E0; column <= GW_ET0; column++)
        cr_assert(weather.columns[column][0] >= 0 && weather.columns[column][0] < 0.3);
}

Test(series, short_gaps_are_filled_but_rain_is_not_interpolated) {
    cr_assert(read_text(HEADER "\n2000-03-02,8,18,40\n2000-02-27,0,10,20\n2000-02-28,-99,NaN,\n"));
    cr_assert_eq(weather.count, 5);
    for (int i = 1; i < 4; i++) {
        cr_assert(weather.columns[GW_TMIN][i] == 2 * i && weather.columns[GW_RAIN][i] == 0);
        cr_assert_eq(weather.flags[i].filled, 1 << GW_TMIN | 1 << GW_TMAX | 1 << GW_RAIN);
    }
    cr_assert(gw_weather_check_gaps(&weather, GW_SEASON_COLUMNS, 0, 99999, &error));
}

Test(series, a_filled_temperature_gives_way) {
    cr_assert(read_text(HEADER "\n2000-01-01,10,20,0\n2000-01-02,,5,0\n2000-01-03,10,20,0\n"));
    cr_assert(weather.columns[GW_TMIN][1] == 5 && weather.columns[GW_TMAX][1] == 5);
}

Test(series, a_long_gap_is_named_by_its_dates) {
    cr_assert(read_text(HEADER "\n1999-12-29,0,9,0\n2000-01-03,0,9,0\n"));
    cr_assert(gw_weather_check_gaps(&weather, GW_SEASON_COLUMNS, 0, weather.first_day, &error));
    cr_assert_not(gw_weather_check_gaps(&weather, GW_SEASON_COLUMNS, weather.first_day + 2, 99999, &error));
    assert_contains(error.cause, "tmin_c from 1999-12-30 to 2000-01-02");
}

Test(series, grows_at_both_ends) {
    cr_assert(read_text(HEADER "\n2000-01-01,1,9,0\n2100-01-01,2,9,0\n1900-01-01,3,9,0\n"));
    const double *const low = weather.columns[GW_TMIN];
    cr_assert(low[0] == 3 && isnan(low[1]) && low[36524] == 1 && low[weather.count - 1] == 2);
}

Test(series, a_written_table_reads_back_the_same) {
    GW_DEFER(gw_writer_free) gw_writer first = {0};
    GW_DEFER(gw_writer_free) gw_writer second = {0};
    cr_assert(read_at((gw_weather_site){-33.5, 70, 10},
                      "Irrigation mm;TMAX_C;wind_ms;date;tmin_c;rain_mm\n"
                      "25;20,5;3;2000-01-01;9;301,5\n;21;4;2000-01-03;8;0\n;22;;2000-01-09;7;0\n"));
    gw_weather_write(&weather, &first);
    assert_contains(gw_writer_text(&first), "\t25\t-33.5\t70\t-\tradiation+vapour\n");
    cr_assert(read_at(GW_UNKNOWN_SITE, gw_writer_text(&first)), "%s", error.cause);
    gw_weather_write(&weather, &second);
    cr_assert_str_eq(gw_writer_text(&first), gw_writer_text(&second));
}

Test(series, faults_are_named_with_their_line) {
    static const struct {
        const char *text, *cause;
        long line;
    } cases[] = {
        {HEADER "\n2000-01-01,1,9,0\n2000-01-01,1,9,0\n", "has a row already", 3},
        {HEADER "\n2000-01-01,1,90,0\n", "tmax_c cannot be 90", 2},
        {HEADER "\n2000-01-01,1,9,-1\n", "rain_mm cannot be -1", 2},
        {HEADER "\n2000-01-01,10,9,0\n", "above its maximum", 2},
        {HEADER "\n2001-02-29,1,9,0\n", "no 2001-02-29", 2},
        {HEADER "\n2000-01-01,1,5,9,5,0\n", "6 fields", 2},
        {HEADER "\n2000-01-01,1,9", "cut short", 2},
        {HEADER ",latitude\n2000-01-01,1,9,0,30\n2000-01-02,1,9,0,31\n", "one site", 3},
        {HEADER ",wind_kmh\n", "'wind_kmh' is not wind_ms", 1},
        {HEADER "\n2000-01-01,1,9,0\n", "give it with -l", 0},
        {HEADER "\n", "no days", 0},
        {"STATION,DATE,TMAX,TMIN\nX,20000101,90,10\n", "run weathercat", 0},
    };
    for (size_t i = 0; i < GW_COUNT(cases); i++) {
        cr_assert_not(read_at(GW_UNKNOWN_SITE, cases[i].text));
        assert_contains(error.cause, cases[i].cause);
        cr_assert_eq(error.line, cases[i].line, "%s", error.cause);
    }
}
