#include "weather/columns.h"

#include "base/memory.h"
#include "base/units.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { NAME_ROOM = 160 };

typedef enum { NONE, HEAT, WATER, LIGHT, HOURS, PRESSURE, SHARE, SPEED, LENGTH } dimension;

/* Names are as simplify() leaves them, the most telling first. */
static const struct {
    dimension dimension;
    const char *names;
} ROLES[GW_COLUMN_ROLES] = {
    [GW_TMIN] =
        {HEAT,
         "tmin|mint|tempmin|mintemp|temperaturemin|mintemperature|airtempmin|minairtemp|minairtemperature|"
         "airtemperaturemin|tasmin|tmmn|tn|lowtemp|lowtemperature|templow|low|min|최저기온"},
    [GW_TMAX] =
        {HEAT,
         "tmax|maxt|tempmax|maxtemp|temperaturemax|maxtemperature|airtempmax|maxairtemp|maxairtemperature|"
         "airtemperaturemax|tasmax|tmmx|tx|hightemp|hightemperature|temphigh|high|max|최고기온"},
    [GW_COLUMN_TEMPERATURE] = {HEAT, "temperature|temp|airtemperature|airtemp|tair|t|기온"},
    [GW_DEW_POINT] =
        {HEAT, "tdew|dewpoint|dewp|dew|dewpointtemperature|dewpointtemp|adpt|평균이슬점온도|이슬점온도"},
    [GW_RAIN] = {WATER, "precipitation|prectotcorr|prectot|precip|prcp|prec|ppt|rainfall|rain|"
                        "precipitationamount|rainfallamount|pr|rr|일강수량|강수량"},
    [GW_RADIATION] =
        {LIGHT, "allskysfcswdwn|shortwaveradiation|solarradiation|globalradiation|radiation|irradiation|"
                "irrad|srad|radn|solarrad|solar|rad|rs|ghi|합계일사량|합계일사|일사량|일사"},
    [GW_SUNSHINE] = {HOURS, "sunshineduration|sunshine|sunh|sun|합계일조시간|일조시간|일조"},
    [GW_VAPOUR] = {PRESSURE, "vapourpressure|vaporpressure|vapour|vapor|vapr|vap|vp|ea|평균증기압|증기압"},
    [GW_HUMIDITY_MEAN] = {SHARE, "relativehumidity|humidity|rhum|rhav|rh|평균상대습도|상대습도|습도"},
    [GW_HUMIDITY_MIN] = {SHARE,
                         "rhmin|minrh|rhmn|relativehumiditymin|minrelativehumidity|humiditymin|minhumidity"},
    [GW_HUMIDITY_MAX] = {SHARE,
                         "rhmax|maxrh|rhmx|relativehumiditymax|maxrelativehumidity|humiditymax|maxhumidity"},
    [GW_WIND] = {SPEED, "windspeed|wind|windrun|awnd|wspd|ws|u2|평균풍속|풍속"},
    [GW_E0] = {WATER, "e0"},
    [GW_ES0] = {WATER, "es0"},
    [GW_ET0] = {WATER,
                "et0|eto|et0faoevapotranspiration|referenceet|referenceevapotranspiration|etref|refet"},
    [GW_IRRIGATION] = {WATER, "irrigation|irrig"},
    [GW_COLUMN_LATITUDE] = {NONE, "latitude|lat|위도"},
    [GW_COLUMN_ELEVATION] = {LENGTH, "elevation|elev|altitude"},
    [GW_COLUMN_WIND_HEIGHT] = {LENGTH, "windheight"},
    [GW_COLUMN_YEAR] = {NONE, "year|yr|yyyy|년"},
    [GW_COLUMN_MONTH] = {NONE, "month|mo|mon|mm|월"},
    [GW_COLUMN_DAY] = {NONE, "day|dy|dd|dayofmonth|일"},
    [GW_COLUMN_DAY_OF_YEAR] = {NONE, "doy|dayofyear|yday|jday|julianday"},
    [GW_COLUMN_HOUR] = {NONE, "hour|hr"},
    [GW_COLUMN_DATE] = {NONE, "date|datetime|timestamp|yyyymmdd|datum|fecha|일시|날짜|일자"},
    [GW_COLUMN_TIME] = {NONE, "time"},
    [GW_COLUMN_STATION] = {NONE, "station|stationid|locationid|stn|site|location|지점"},
};

static const struct {
    dimension dimension;
    const char *names;
    gw_column_unit unit;
} UNITS[] = {
    {HEAT, "c|celsius|oc", {1, 0, false}},
    {HEAT, "f|fahrenheit|of", {5.0 / 9, 32, false}},
    {HEAT, "k|kelvin", {1, 273.15, false}},
    {WATER, "mm|millimetres|millimeters|kgm2", {1, 0, false}},
    {WATER, "mmh|mmhr|mmhour", {24, 0, true}},
    {WATER, "cm", {10, 0, false}},
    {WATER, "in|inch|inches", {25.4, 0, false}},
    {LIGHT, "mj|mjm2|mjhr", {1, 0, false}},
    {LIGHT, "kj|kjm2", {1e-3, 0, false}},
    {LIGHT, "j|jm2", {1e-6, 0, false}},
    {LIGHT, "jcm2", {0.01, 0, false}},
    {LIGHT, "kwh|kwhm2|kwhrm2", {3.6, 0, false}},
    {LIGHT, "wh|whm2", {0.0036, 0, false}},
    {LIGHT, "wm2", {0.0864, 0, true}},
    {LIGHT, "ly|langley|langleys|calcm2", {0.04184, 0, false}},
    {HOURS, "h|hr|hrs|hours", {1, 0, false}},
    {HOURS, "minutes", {1.0 / 60, 0, false}},
    {HOURS, "s|seconds", {1.0 / 3600, 0, false}},
    {PRESSURE, "kpa", {1, 0, false}},
    {PRESSURE, "hpa|mb|mbar", {0.1, 0, false}},
    {PRESSURE, "pa", {1e-3, 0, false}},
    {SHARE, "%|pct|percent", {1, 0, false}},
    {SHARE, "fraction", {100, 0, false}},
    {SPEED, "ms|mps|msec", {1, 0, false}},
    {SPEED, "kmh|kph|kmhr", {1 / 3.6, 0, false}},
    {SPEED, "mph", {0.44704, 0, false}},
    {SPEED, "kn|kt|kts|knots", {1852.0 / 3600, 0, false}},
    {SPEED, "km", {1 / 86.4, 0, false}},
    {LENGTH, "m", {1, 0, false}},
    {LENGTH, "ft|feet", {GW_FOOT, 0, false}},
};

/* The factors of metric, us, tenths and wofost. */
static const double SYSTEMS[][4] = {
    [NONE] = {1, 1, 1, 1},     [HEAT] = {1, 5.0 / 9, 0.1, 1},  [WATER] = {1, 25.4, 0.1, 10},
    [LIGHT] = {1, 0, 0, 1e-6}, [HOURS] = {1, 1, 0.1, 1},       [PRESSURE] = {1, 0, 0, 0.1},
    [SHARE] = {1, 1, 1, 1},    [SPEED] = {1, 0.44704, 0.1, 1}, [LENGTH] = {1, 1, 1, 1},
};

/* Spellings that mean the same, and words that add nothing. */
static const char *const SPELLINGS[][2] = {
    {"℃", "c"},      {"（", ""},      {"）", ""},   {"\xc2\xa0", ""}, {"℉", "f"},         {"°", ""},
    {"º", ""},       {"²", "2"},      {"㎜", "mm"}, {"-1", ""},       {"minimum", "min"}, {"maximum", "max"},
    {"degrees", ""}, {"degree", ""},  {"deg", ""},  {"daily", ""},    {"total", ""},      {"sum", ""},
    {"mean", ""},    {"average", ""}, {"avg", ""},  {" at ", ""},
};

/* The length of a height such as 10m or 2 m at the start of the text, or 0. */
static size_t scan_height(const char *text, double *height) {
    size_t size = strspn(text, "0123456789");
    if (!size || *text == '0')
        return 0;
    if (text[size] == '.')
        size += 1 + strspn(text + size + 1, "0123456789");
    size += text[size] == ' ';
    if (text[size] != 'm' || (text[size + 1] && strchr("sm/", text[size + 1])))
        return 0;
    *height = strtod(text, NULL);
    return size + 1;
}

/* "Wind_Speed_10m_mean (km/h)" is windspeedkmh, at a height of 10. */
static void simplify(const char *name, size_t size, char *simple, double *height) {
    char lower[NAME_ROOM] = {0};
    for (size_t i = 0; i < size && i + 1 < NAME_ROOM; i++)
        lower[i] = (char)tolower((unsigned char)name[i]);
    for (const char *at = lower; *at;) {
        size_t skip = at > lower && isdigit((unsigned char)at[-1]) ? 0 : scan_height(at, height);
        for (size_t i = 0; !skip && i < GW_COUNT(SPELLINGS); i++)
            if (strncmp(at, SPELLINGS[i][0], strlen(SPELLINGS[i][0])) == 0) {
                skip = strlen(SPELLINGS[i][0]);
                simple = stpcpy(simple, SPELLINGS[i][1]);
            }
        if (!skip && (isalnum((unsigned char)*at) || *at == '%' || (unsigned char)*at > 127))
            *simple++ = *at;
        at += skip ? skip : 1;
    }
    *simple = '\0';
}

/* What follows the first of "a|b|c" in the text, or NULL if it does not start so. Moves on to the next. */
static const char *after_next(const char **names, const char *text) {
    const char *const name = *names;
    const size_t size = strcspn(name, "|");
    *names += size + (name[size] == '|');
    return strncmp(name, text, size) == 0 ? text + size : NULL;
}

static bool find_unit(dimension wanted, const char *text, gw_column_unit *unit) {
    for (size_t i = 0; i < GW_COUNT(UNITS); i++)
        for (const char *names = UNITS[i].names; UNITS[i].dimension == wanted && *names;) {
            const char *const rest = after_next(&names, text);
            const bool is_daily =
                rest && (!strcmp(rest, "d") || !strcmp(rest, "day") || !strcmp(rest, "perday"));
            if (rest && (!*rest || is_daily)) {
                *unit = UNITS[i].unit;
                unit->is_rate |= is_daily;
                return true;
            }
        }
    return false;
}

static bool find_role(const char *name, size_t size, gw_heading *column) {
    char simple[NAME_ROOM];
    simplify(name, size, simple, &column->height);
    for (int role = 0; role < GW_COLUMN_ROLES; role++)
        for (const char *names = ROLES[role].names; *names;) {
            const char *const rest = after_next(&names, simple);
            if (rest && (!*rest || find_unit(ROLES[role].dimension, rest, &column->unit))) {
                column->role = role;
                column->rank = (int)(names - ROLES[role].names) * 1000 + (int)GW_MIN(column->height, 999);
                return true;
            }
        }
    return false;
}

bool gw_recognise_column(const char *name, gw_heading *column, gw_error *error) {
    *column = (gw_heading){.role = GW_COLUMN_ROLES};
    (void)snprintf(column->name, sizeof column->name, "%s", name);
    const size_t stem = strcspn(name, "([");
    if (find_role(name, strlen(name), column) || !find_role(name, stem, column) ||
        ROLES[column->role].dimension == NONE)
        return true;
    char note[NAME_ROOM];
    simplify(name + stem, strlen(name + stem), note, &column->height);
    column->role = GW_COLUMN_ROLES;
    return strstr(note, "max") || strstr(note, "gust") ||
           GW_FAIL(error,
                   "the unit of '%.80s' is not known; rename the column with -c, as in -c 'OLD=rain (mm)', "
                   "or drop it with -c 'OLD='",
                   name);
}

gw_column_unit gw_system_unit(gw_unit_system system, int role) {
    const dimension kind = ROLES[role].dimension;
    return (gw_column_unit){.factor = SYSTEMS[kind][system - GW_UNITS_METRIC],
                            .zero = system == GW_UNITS_US && kind == HEAT ? 32 : 0};
}
