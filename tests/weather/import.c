#include "weather/import.h"

#include "base/memory.h"
#include "base/random.h"
#include "support/text.h"

#include <stdio.h>

#define HEADER "date,tmin_c,tmax_c,rain_mm\n"
#define GHCN "STATION,DATE,PRCP,TMAX,TMIN,AWND,WSF2\n"
#define DSSAT                                                                                                \
    "*WEATHER\n@ INSI      LAT     LONG  ELEV   TAV   AMP REFHT WNDHT\n  TEST  -22.500   47.000   580 "      \
    "-99.0 -99.0 -99.0 -99.0\n@DATE  SRAD  TMAX  TMIN  RAIN  DEWP  WIND\n"
#define assert_value(column, index, expected)                                                                \
    cr_assert_float_eq(import.weather.columns[column][index], expected, 1e-3)
#define assert_gap(column, index) cr_assert(isnan(import.weather.columns[column][index]))
#define assert_read(text) cr_assert(add(text), "%s", error.cause)

static gw_error error, note;
static gw_import import;

static void hear(void *context, const gw_error *about) {
    *(gw_error *)context = *about;
}

static void restart(void) {
    gw_weather_free(&import.weather);
    import = (gw_import){.weather = GW_NO_WEATHER, .options = {
                             .site = GW_UNKNOWN_SITE,
                             .note = hear,
                             .context = &note
                         }};
}

TestSuite(import, .init = restart, .fini = restart);

static bool add(const char *text) {
    GW_DEFER(gw_reader_close) gw_reader reader = reader_of_text(text);
    return gw_import_weather(&import, &reader, &error);
}

static void assert_starts(const char *date) {
    cr_assert_str_eq(gw_date_text(import.weather.first_day).text, date);
}

Test(import, kma_blanks_are_dry_days_but_gaps_in_temperature) {
    assert_read(
        "지점,일시,최저기온(°C),최고기온(°C),일강수량(mm),최대 풍속(m/s),평균 풍속(m/s),평균 증기압(hPa)\n"
        "1,2020-02-28,-.9,,,9,4,4.8\n1,2020-02-29,1,5,301.5,9,4,5\n1,2020-03-01,,,,,,\n");
    assert_value(GW_TMIN, 0, -0.9);
    assert_gap(GW_TMAX, 0);
    assert_value(GW_RAIN, 0, 0);
    assert_value(GW_RAIN, 1, 301.5);
    assert_gap(GW_RAIN, 2);
    assert_value(GW_WIND, 0, 4 * 0.748); /* FAO-56, table 2.9 */
    assert_value(GW_VAPOUR, 0, 0.48);
}

Test(import, another_encoding_must_be_named) {
    const char *const text = "date,tmin (\xb0"
                             "C),tmax (\xb0"
                             "C)\n2020-01-01,1,2\n";
    cr_assert_not(add(text));
    assert_contains(error.cause, "-e CP949");
    import.options.encoding = "latin1";
    assert_read(text);
    assert_value(GW_TMAX, 0, 2);
}

Test(import, power_states_its_site_and_units_above_the_header) {
    assert_read("-BEGIN HEADER-\nLocation: Latitude  -33.5   Longitude 6.8\nElevation from MERRA-2: 0.5 x "
                "0.625 = 62.5 meters\n"
                "T2M_MAX  Maximum (C)\nT2M_MIN  Minimum (C)\nALLSKY_SFC_SW_DWN  All Sky "
                "(kW-hr/m^2/day)\nWS2M  Wind (m/s)\nWS10M  Wind (m/s)\n-END HEADER-\n"
                "YEAR,DOY,T2M_MAX,T2M_MIN,ALLSKY_SFC_SW_DWN,WS10M,WS2M_MAX,WS2M\n2000,366,20,-999,5,9,8,3\n");
    assert_starts("2000-12-31");
    assert_gap(GW_TMIN, 0);
    assert_value(GW_RADIATION, 0, 18);
    assert_value(GW_WIND, 0, 3);
    cr_assert(import.weather.site.latitude == -33.5 && import.weather.site.elevation == 62.5);
}

Test(import, ghcn_takes_its_units_from_the_user) {
    const char *const text = GHCN "X,20140101,2,50,41,10,90\n";
    cr_assert_not(add(text));
    assert_contains(error.cause, "-u tenths");
    import.options.units = GW_UNITS_US;
    assert_read(text);
    assert_value(GW_TMIN, 0, 5);
    assert_value(GW_RAIN, 0, 50.8);
    assert_value(GW_WIND, 0, 4.4704 * 0.748);
}

/* A month of a .dly file, whose first days are the given slots. */
static void put_month(gw_writer *text, const char *start, const char *slots) {
    gw_put_format(text, "XX000000001%s%s", start, slots);
    for (size_t day = strlen(slots) / 8; day < 31; day++)
        gw_put(text, "-9999   ");
    gw_put(text, "\r\n");
}

Test(import, dly_is_in_tenths_and_what_failed_a_quality_check_is_a_gap) {
    GW_DEFER(gw_writer_free) gw_writer text = {0};
    put_month(&text, "202002TMAX", "   50  6  999 X6   -5H 6");
    put_month(&text, "202002TMIN", "  -99  6-9999    -120  6");
    put_month(&text, "202002SNOW", "  500  6  500 I6");
    put_month(&text, "202002PRCP", "    0T 6 1234  6  100 O6");
    put_month(&text, "202002AWND", "   40  W");
    assert_read(gw_writer_text(&text));
    assert_starts("2020-02-01");
    cr_assert_eq(import.weather.count, 3);
    assert_value(GW_TMIN, 0, -9.9);
    assert_value(GW_TMAX, 2, -0.5);
    assert_value(GW_RAIN, 1, 123.4);
    assert_value(GW_WIND, 0, 4 * 0.748);
    assert_gap(GW_TMIN, 1);
    assert_gap(GW_TMAX, 1);
    assert_gap(GW_RAIN, 2);
    assert_contains(note.cause, "gaps: 2,");
    put_month(&text, "202002TMAX", "   70  6");
    cr_assert_not(add(gw_writer_text(&text)));
    assert_contains(error.cause, "comes twice");
    text.size -= 20;
    cr_assert_not(add(gw_writer_text(&text)));
    assert_contains(error.cause, "cut short");
}

Test(import, ghcn_csv_heeds_its_quality_flags_too) {
    import.options.units = GW_UNITS_TENTHS;
    assert_read("STATION,DATE,PRCP,PRCP_ATTRIBUTES,TMAX,TMAX_ATTRIBUTES,TMIN\n"
                "X,2020-02-01,0,\"T,,W,2400\",550,\",X,W\",10\n");
    assert_value(GW_RAIN, 0, 0);
    assert_gap(GW_TMAX, 0);
    assert_contains(note.cause, "gaps: 1,");
}

Test(import, minus_99_tenths_is_a_temperature) {
    import.options.units = GW_UNITS_TENTHS;
    assert_read(GHCN "X,20140101,-9999,-9999,-99,,\n");
    assert_value(GW_TMIN, 0, -9.9);
    assert_gap(GW_TMAX, 0);
    assert_gap(GW_RAIN, 0);
}

Test(import, a_daily_maximum_is_not_the_wind) {
    assert_read("latitude,longitude,elevation\n52.5,13.4,38\n\ntime,temperature_2m_max "
                "(°F),temperature_2m_min (°F),rain_sum (inch),"
                "precipitation_sum (inch),wind_speed_10m_max (mp/h),sunshine_duration "
                "(s)\n2014-10-28,50,32,1,2,8,1800\n");
    assert_value(GW_TMAX, 0, 10);
    assert_value(GW_RAIN, 0, 50.8);
    assert_value(GW_SUNSHINE, 0, 0.5);
    assert_gap(GW_WIND, 0);
    cr_assert(import.weather.site.latitude == 52.5 && import.weather.site.elevation == 38);
}

Test(import, one_moment_is_not_a_day) {
    assert_read("time,temperature_2m (°C),wind_speed_10m (km/h)\n2020-01-01T10:15,3,20\n\n"
                "time,temperature_2m_max (°C),temperature_2m_min (°C)\n2020-01-01,5,1\n");
    assert_value(GW_TMAX, 0, 5);
    assert_gap(GW_WIND, 0);
}

Test(import, only_whole_days_of_hours_count) {
    char text[2000] =
        "time,temperature_2m (°C),precipitation (mm),shortwave_radiation (W/m²),wind_speed_10m (km/h)\n";
    for (int hour = 0; hour < 40; hour++)
        (void)snprintf(strchr(text, '\0'), 48, "2025-06-0%dT%02d:00,%d,0.5,%d,18\n", 1 + hour / 24, hour % 24,
                       hour, hour == 12 ? 1000 : 0);
    assert_read(text);
    assert_value(GW_TMIN, 0, 0);
    assert_value(GW_TMAX, 0, 23);
    assert_value(GW_RAIN, 0, 12);
    assert_value(GW_RADIATION, 0, 3.6);
    assert_value(GW_WIND, 0, 5 * 0.748);
    assert_gap(GW_TMAX, 1);
    assert_gap(GW_RAIN, 1);
}

Test(import, dssat_columns_may_be_blank_flagged_or_touching) {
    assert_read(
        DSSAT "99365  11.3  41.0a-10.5   0.0       172.8\n! a remark\n00001   -99  20.0  10.0   2.5   8.0\n");
    assert_starts("1999-12-31");
    assert_value(GW_TMAX, 0, 41);
    assert_value(GW_TMIN, 0, -10.5);
    assert_gap(GW_DEW_POINT, 0);
    assert_value(GW_WIND, 0, 2);
    assert_gap(GW_RADIATION, 1);
    assert_value(GW_DEW_POINT, 1, 8);
    cr_assert(import.weather.site.latitude == -22.5 && import.weather.site.elevation == 580);
}

Test(import, dssat_wind_in_another_unit_is_set_aside_until_named) {
    const char *const text = DSSAT "90001  11.3  20.0  10.0   0.0         3.1\n";
    const char *const renames[] = {"WIND=wind (m/s)"};
    assert_read(text);
    assert_gap(GW_WIND, 0);
    assert_contains(note.cause, renames[0]);
    import.options.renames = renames;
    import.options.rename_count = 1;
    assert_read(text);
    assert_value(GW_WIND, 0, 3.1);
}

Test(import, cabo_gives_radiation_or_sunshine) {
    assert_read("* A site\n 5.6 52.0 7. -0.18 -0.55\n-999 1990 1 3 1 1 1 1 1\n 1 1990 1 770. -0.2 0.7 0.82 "
                "-99.0 1.5\n");
    assert_read("* A site\n 5.6 52.0 7. 0.18 0.55\n 1 1990 2 3.5 -0.2 0.7 0.82 2 0\n");
    assert_value(GW_RADIATION, 0, 0.77);
    assert_value(GW_RAIN, 0, 1.5);
    assert_gap(GW_WIND, 0);
    assert_value(GW_SUNSHINE, 1, 3.5);
}

Test(import, one_day_in_many_spellings) {
    static const char *const texts[] = {
        "Day\tMonth\tYear\tTmin(C)\tTmax(C)\tPrcp(mm)\n15\t7\t2020\t12.5\t25\t3\n",
        "My garden\n\nDate;Min. temp (°C);Max. temp (°C);Rain\n15.07.2020;12,5;25;3\n",
        "date,low,high,rain\n,F,F,cm\n\"Jul 15, 2020\",54.5,77,0.3\n",
        "year day mint maxt rain\n2020 197 12.5 25 3\n",
        "day,tmin,tmax,rain\n7/15/2020 12:00 AM,12.5,25,3",
        "날짜,최저기온(℃),최고기온(℃),강수량(mm)\n2020년 7월 15일,12.5,25,3\n"};
    for (size_t i = 0; i < GW_COUNT(texts); i++) {
        restart();
        import.options.site.latitude = 45;
        assert_read(texts[i]);
        assert_starts("2020-07-15");
        assert_value(GW_TMIN, 0, 12.5);
        assert_value(GW_TMAX, 0, 25);
        assert_value(GW_RAIN, 0, 3);
    }
}

Test(import, doubts_and_faults_are_named_with_their_line) {
    static const struct {
        const char *text, *cause;
        long line;
    } cases[] = {{HEADER "01/02/2020,1,2,0\n", "-D dmy", 2},
                 {HEADER "01/02/20,1,2,0\n", "year in full", 2},
                 {HEADER "2021-02-29,1,2,0\n", "no day 29", 2},
                 {HEADER "2020-01-01,1,2,0\n2020-01-02,1,2,-5\n", "rain_mm cannot be -5", 3},
                 {HEADER "2020-01-01,9,2,0\n", "above its maximum", 2},
                 {HEADER "2020-01-01,1,2,0\n2020-01-01,1,3,0\n", "comes twice", 3},
                 {HEADER "2020-01-01,1,2,0\n2020-01-02,1,2", "cut short", 3},
                 {HEADER "2020-01-01,1,5,2,5,0\n", "6 fields", 2},
                 {DSSAT "90001  11.3  20.0  1", "cut short", 5},
                 {"date,tmin,tmax\n2020-01-01,15,28\n", "-u us", 1},
                 {"date,tmin,tmax\n2020-07-01,60,85\n", "-u us", 1},
                 {"date,tmin_f,tmax_f,rain\n2020-07-01,60,85,1\n", "'rain'", 1},
                 {"date,tmin_c,tmax_c,wind\n2020-07-01,9,20,12\n", "'wind'", 1},
                 {"date,tmin_c,rain (cups)\n2020-07-01,9,1\n", "not known", 1},
                 {"date,tmin_c,tmin_c\n2020-07-01,9,1\n", "same thing", 1},
                 {"station,date,tmin_c\nA,2020-07-01,9\nB,2020-07-02,9\n", "one station", 3}};
    for (size_t i = 0; i < GW_COUNT(cases); i++) {
        restart();
        import.options.site.latitude = 45;
        cr_assert_not(add(cases[i].text), "%s", cases[i].text);
        assert_contains(error.cause, cases[i].cause);
        cr_assert_eq(error.line, cases[i].line, "%s", error.cause);
    }
}

Test(import, the_latitude_is_asked_for) {
    assert_read(HEADER "2020-01-01,1,2,0\n");
    cr_assert_not(gw_import_finish(&import, &error));
    assert_contains(error.cause, "-l");
}

Test(import, an_impossible_value_can_be_a_gap) {
    import.options.drops_impossible = true;
    assert_read(HEADER "2020-01-01,1,99,4\n");
    assert_gap(GW_TMAX, 0);
    assert_value(GW_RAIN, 0, 4);
    cr_assert_eq(note.line, 2);
}

Test(import, a_measurement_replaces_an_estimate_of_our_own) {
    assert_read(
        "date,tmin_c,tmax_c,rain_mm,wind_ms,latitude,filled,estimated\n2020-01-01,1,2,0,2,40,rain,wind\n");
    assert_read("date,wind_ms\n2020-01-01,5\n");
    assert_value(GW_WIND, 0, 5);
    cr_assert_eq(import.weather.flags[0].filled, 1 << GW_RAIN);
    cr_assert_not(import.weather.flags[0].estimated & 1 << GW_WIND);
}

Test(import, files_merge_by_date_in_any_order) {
    enum { DAYS = 60, FIRST = 11000 };
    gw_random random = {7};
    bool is_given[DAYS] = {0};
    for (int file = 0; file < 100; file++) {
        const int day = (int)gw_random_below(&random, DAYS);
        char text[100];
        (void)snprintf(text, sizeof text, HEADER "%s,1,2,%d\n", gw_date_text(FIRST + day).text, day);
        assert_read(text);
        is_given[day] = true;
    }
    for (int i = 0; i < import.weather.count; i++) {
        const int day = import.weather.first_day + i - FIRST;
        const double rain = import.weather.columns[GW_RAIN][i];
        cr_assert(is_given[day] ? rain == day : isnan(rain));
    }
}
