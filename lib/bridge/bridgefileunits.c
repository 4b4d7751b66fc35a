/* The units of a bridge file, and numbers that carry their own. */
#include "base/number.h"
#include "base/units.h"
#include "bridge/bridgefile.h"

#include <strings.h>

#define KIP 4.4482216152605
#define KILOGRAM (GW_STANDARD_GRAVITY / 1000)

/* A size in metres and kilonewtons, with their powers. A mass counts as its weight. */
typedef struct {
    double size;
    int length, force;
} unit;

/* Where one name starts another, the longer comes first. */
static const struct {
    const char *name;
    unit unit;
} UNITS[] = {
    {"MPa", {1e3, -2, 1}},
    {"MN", {1e3, 0, 1}},
    {"mm", {0.001, 1, 0}},
    {"m", {1, 1, 0}},
    {"cm", {0.01, 1, 0}},
    {"ft", {GW_FOOT, 1, 0}},
    {"in", {GW_INCH, 1, 0}},
    {"N", {0.001, 0, 1}},
    {"kN", {1, 0, 1}},
    {"kips", {KIP, 0, 1}},
    {"kip", {KIP, 0, 1}},
    {"lbf", {KIP / 1000, 0, 1}},
    {"lbs", {KIP / 1000, 0, 1}},
    {"lb", {KIP / 1000, 0, 1}},
    {"kg", {KILOGRAM, 0, 1}},
    {"t", {1000 * KILOGRAM, 0, 1}},
    {"Pa", {1e-3, -2, 1}},
    {"kPa", {1, -2, 1}},
    {"GPa", {1e6, -2, 1}},
    {"ksi", {KIP / GW_INCH / GW_INCH, -2, 1}},
    {"psi", {KIP / 1000 / GW_INCH / GW_INCH, -2, 1}},
    {"ksf", {KIP / GW_FOOT / GW_FOOT, -2, 1}},
    {"psf", {KIP / 1000 / GW_FOOT / GW_FOOT, -2, 1}},
    {"klf", {KIP / GW_FOOT, -1, 1}},
    {"plf", {KIP / 1000 / GW_FOOT, -1, 1}},
    {"pcf", {KIP / 1000 / GW_FOOT / GW_FOOT / GW_FOOT, -3, 1}},
};

/* A number with no unit is plausible from `least` to `most`, in metres and kilonewtons; a `most` of 0 is no
   limit. */
static const struct {
    const char *what, *example;
    int length, force;
    bool is_signed;
    double least, most;
} QUANTITIES[] = {
    [GW_IS_NUMBER] = {"a plain number", "1.5", 0, 0, true, 0, 0},
    [GW_IS_AMOUNT] = {"a plain number", "1.5", 0, 0, false, 0, 0},
    [GW_IS_COORDINATE] = {"a distance", "2.5m", 1, 0, true, 0, 0},
    [GW_IS_LENGTH] = {"a length", "2.5m", 1, 0, false, 0, 2500},
    [GW_IS_WIDTH] = {"a width", "7.2m", 1, 0, false, 0.1, 100},
    [GW_IS_SIZE] = {"a section's size", "300mm or 12in", 1, 0, false, 0.002, 5},
    [GW_IS_WALL] = {"a thickness", "10mm or 0.5in", 1, 0, false, 0.0005, 0.12},
    [GW_IS_SHIFT] = {"a settlement", "-20mm", 1, 0, true, 0, 1},
    [GW_IS_AREA] = {"an area", "5000mm2 or 10in2", 2, 0, false, 1e-6, 20},
    [GW_IS_MODULUS] = {"a section modulus", "500cm3 or 30in3", 3, 0, false, 0, 20},
    [GW_IS_INERTIA] = {"a second moment of area", "8000cm4 or 200in4", 4, 0, false, 0, 100},
    [GW_IS_WARPING] = {"a warping constant", "1e5cm6", 6, 0, false, 0, 100},
    [GW_IS_FORCE] = {"a force", "-10kN", 0, 1, true, 0, 0},
    [GW_IS_WEIGHT] = {"an axle's load", "145kN or 32kip", 0, 1, false, 0, 5000},
    [GW_IS_MOMENT] = {"a moment", "10kNm", 1, 1, true, 0, 0},
    [GW_IS_LINE_LOAD] = {"a force on a length", "-5kN/m", -1, 1, true, 0, 0},
    [GW_IS_LANE_LOAD] = {"a lane load", "9.3kN/m", -1, 1, false, 0, 500},
    [GW_IS_AREA_LOAD] = {"a weight on an area", "5kPa or 100psf", -2, 1, false, 0.02, 60},
    [GW_IS_STIFFNESS] = {"a spring's stiffness", "1000kN/m", -1, 1, false, 0, 0},
    [GW_IS_TWIST_STIFFNESS] = {"a moment for each radian", "1000kNm", 1, 1, false, 0, 0},
    [GW_IS_ELASTICITY] = {"an elastic modulus", "200GPa or 29000ksi", -2, 1, false, 2e6, 1.2e9},
    [GW_IS_RIGIDITY] = {"a shear modulus", "77GPa or 11200ksi", -2, 1, false, 1e5, 6e8},
    [GW_IS_STRENGTH] = {"a strength", "345MPa or 50ksi", -2, 1, false, 2500, 5e6},
    [GW_IS_MASS] = {"a mass", "500kg", 0, 1, false, 0, 0},
    [GW_IS_DENSITY] = {"a density", "7850kg/m3 or 490pcf", -3, 1, false, 50 * KILOGRAM, 25000 * KILOGRAM},
    [GW_IS_EXPANSION] = {"an expansion", "12e-6", 0, 0, true, 0, 1e-3},
};

static double power(double base, int exponent) {
    double product = 1;
    for (int i = 0; i < abs(exponent); i++)
        product *= base;
    return exponent < 0 ? 1 / product : product;
}

static const char *scan_exponent(const char *text, int *exponent) {
    text += *text == '^';
    *exponent = 1;
    if (*text >= '1' && *text <= '6')
        *exponent = *text++ - '0';
    else if (text[0] == '\xc2' && (text[1] == '\xb2' || text[1] == '\xb3')) { /* superscripts */
        *exponent = text[1] == '\xb2' ? 2 : 3;
        text += 2;
    }
    return text;
}

/* A product such as kN/m2, kNm or kip-ft. */
static bool parse_unit(const char *text, unit *product) {
    *product = (unit){1, 0, 0};
    for (int sign = 1;;) {
        size_t i = 0;
        while (i < GW_COUNT(UNITS) && strncasecmp(text, UNITS[i].name, strlen(UNITS[i].name)) != 0)
            i++;
        if (i == GW_COUNT(UNITS))
            return false;
        int exponent = 1;
        text = scan_exponent(text + strlen(UNITS[i].name), &exponent);
        product->size *= power(UNITS[i].unit.size, sign * exponent);
        product->length += UNITS[i].unit.length * sign * exponent;
        product->force += UNITS[i].unit.force * sign * exponent;
        if (!*text)
            return true;
        sign = *text == '/' ? -1 : sign;
        text += strchr("/*.-", *text) != NULL;
    }
}

/* The size of the model's unit for a quantity. */
static double model_unit(gw_units units, gw_quantity quantity) {
    const double weight =
        quantity == GW_IS_MASS || quantity == GW_IS_DENSITY ? GW_STANDARD_GRAVITY / units.metres : 1;
    return weight * power(units.metres, QUANTITIES[quantity].length) *
           power(units.kilonewtons, QUANTITIES[quantity].force);
}

double gw_bare_unit(gw_units units, gw_quantity quantity) {
    if (quantity != GW_IS_MASS && quantity != GW_IS_DENSITY)
        return 1;
    const double size =
        gw_is_customary(units) ? KIP / 1000 * power(GW_FOOT, QUANTITIES[quantity].length) : KILOGRAM;
    return size / model_unit(units, quantity);
}

int gw_length_power(gw_quantity quantity) {
    return QUANTITIES[quantity].length;
}

static bool is_unit_of(const char *text, gw_quantity quantity, unit *found) {
    return parse_unit(text, found) && found->length == QUANTITIES[quantity].length &&
           found->force == QUANTITIES[quantity].force && (found->length || found->force);
}

/* Splits a word into its number, which may have a decimal comma, and the rest. */
static bool scan_value(const char *word, double *value, const char **rest, gw_error *error) {
    *rest = gw_scan_number(word, value);
    if (*rest && **rest != ',')
        return true;
    char digits[GW_NUMBER_ROOM] = "";
    const size_t size = *rest ? strspn(word, "0123456789+-.,eE") : strlen(word);
    memcpy(digits, word, GW_MIN(size, sizeof digits - 1));
    *rest = word + size;
    return gw_field_number(digits, ' ', value, error);
}

bool gw_take_quantity(gw_parser *parser, gw_quantity quantity, double *value) {
    const gw_units units = parser->bridge->units;
    const char *const what = QUANTITIES[quantity].what;
    const char *const example = QUANTITIES[quantity].example;
    const char *word = NULL;
    const char *suffix = NULL;
    if (!gw_take_word(parser, what, &word) || !scan_value(word, value, &suffix, parser->error))
        return false;
    if (*value < 0 && !QUANTITIES[quantity].is_signed)
        return GW_FAIL(parser->error, "'%.60s' must not be negative", word);
    if (fabs(*value) > 1e30 || (*value != 0 && fabs(*value) < 1e-100))
        return GW_FAIL(parser->error, "'%.60s' is out of range", word);
    unit own;
    const char *const after = gw_peek_word(parser);
    const bool has_unit = *suffix ? is_unit_of(suffix, quantity, &own)
                                  : after && *after >= 'A' && is_unit_of(after, quantity, &own);
    if (has_unit) {
        parser->next += !*suffix;
        *value *= own.size / model_unit(units, quantity);
        return true;
    }
    if (*suffix)
        return GW_FAIL(parser->error, "'%.60s' is not %s; write it as %s", word, what, example);
    *value *= gw_bare_unit(units, quantity);
    if (*value == 0 || QUANTITIES[quantity].most == 0)
        return true;
    const double size = fabs(*value) * model_unit(units, quantity);
    return (size >= QUANTITIES[quantity].least && size <= QUANTITIES[quantity].most) ||
           GW_FAIL(parser->error,
                   "%.60s is implausible as %s in a file in %s and %s; give its unit, as in %s", word, what,
                   parser->bridge->length_unit, parser->bridge->force_unit, example);
}

bool gw_read_units(gw_parser *parser) {
    static const char *const names[] = {"m",   "ft", "cm", "mm", "in",  "kN",
                                        "kip", "N",  "MN", "lb", "kip", "lb"};
    enum { FIRST_FORCE = 5 };
    gw_bridge *const bridge = parser->bridge;
    while (gw_peek_word(parser)) {
        int choice = 0;
        if (!gw_take_choice(parser, "SI|US|m|ft|cm|mm|in|kN|kip|N|MN|lb|kips|lbf", &choice))
            return false;
        const bool is_system = choice < 2;
        if (is_system || choice - 2 < FIRST_FORCE)
            bridge->length_unit = names[is_system ? choice : choice - 2];
        if (is_system || choice - 2 >= FIRST_FORCE)
            bridge->force_unit = names[is_system ? FIRST_FORCE + choice : choice - 2];
    }
    unit length;
    unit force;
    if (!parse_unit(bridge->length_unit, &length) || !parse_unit(bridge->force_unit, &force))
        return GW_FAIL(parser->error,
                       "write 'units SI', 'units US', or a length and a force, as 'units mm N'");
    bridge->units = (gw_units){length.size, force.size};
    bridge->gravity = GW_STANDARD_GRAVITY / length.size;
    return true;
}
