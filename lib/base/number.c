#include "base/number.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double POWERS_OF_TEN[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                       1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

static const char *scan_digits(const char *at, uint64_t *digits) {
    for (; *at >= '0' && *at <= '9'; at++)
        *digits = *digits * 10 + (uint64_t)(*at - '0');
    return at;
}

/* The same exact step for a short exponent, which follows the e at `mark`; NULL if it will not serve. */
static const char *scan_exponent(const char *mark, uint64_t digits, long decimals, double *size) {
    const char *const first = mark + 1 + (mark[1] == '-' || mark[1] == '+');
    uint64_t exponent = 0;
    const char *const end = scan_digits(first, &exponent);
    if (end == first || end - first > 3)
        return NULL;
    const long shift = (mark[1] == '-' ? -(long)exponent : (long)exponent) - decimals;
    if (labs(shift) > 22)
        return NULL;
    const double scale = POWERS_OF_TEN[labs(shift) / 2] * POWERS_OF_TEN[(labs(shift) + 1) / 2];
    *size = shift < 0 ? (double)digits / scale : (double)digits * scale;
    return end;
}

const char *gw_scan_number(const char *text, double *value) {
    const char *const first = text + (*text == '-' || *text == '+');
    uint64_t digits = 0;
    const char *const point = scan_digits(first, &digits);
    const char *const end = *point == '.' ? scan_digits(point + 1, &digits) : point;
    const long decimals = end == point ? 0 : end - point - 1;
    const long count = point - first + decimals;
    if (count == 0)
        return NULL;
    if (count <= 15 && *end != 'e' && *end != 'E') {
        /* Both operands are exact, so the quotient is what strtod would give, several times sooner. */
        const double size = decimals ? (double)digits / POWERS_OF_TEN[decimals] : (double)digits;
        *value = *text == '-' ? -size : size;
        return end;
    }
    const char *const after = count <= 15 ? scan_exponent(end, digits, decimals, value) : NULL;
    if (after) {
        *value = *text == '-' ? -*value : *value;
        return after;
    }
    char *stop = NULL;
    *value = strtod(text, &stop);
    return isfinite(*value) ? stop : NULL;
}

bool gw_parse_number(const char *text, double *value) {
    const char *const end = gw_scan_number(text, value);
    return end && !*end;
}

bool gw_parse_integer(const char *text, int64_t least, int64_t most, int64_t *value) {
    /* Most are a few plain digits. */
    size_t digits = 0;
    int64_t plain = 0;
    for (; digits < 9 && text[digits] >= '0' && text[digits] <= '9'; digits++)
        plain = 10 * plain + (text[digits] - '0');
    if (digits && !text[digits]) {
        *value = plain;
        return plain >= least && plain <= most;
    }
    double number = 0;
    if (!gw_parse_number(text, &number) || fabs(number) >= 0x1p53)
        return false;
    *value = (int64_t)number;
    return (double)*value == number && *value >= least && *value <= most;
}

/* Eight decimal digits at once, one a byte, the first in the lowest. */
static inline uint64_t eight_digits(uint64_t value) {
    const uint64_t fours = value / 10000 | value % 10000 << 32;
    const uint64_t hundreds = (fours * 10486 >> 20) & 0x0000007f0000007fU;
    const uint64_t twos = hundreds | (fours - hundreds * 100) << 16;
    const uint64_t tens = (twos * 103 >> 10) & 0x000f000f000f000fU;
    return tens | (twos - tens * 10) << 8;
}

static char *put_last_digits(char *to, uint64_t digits, int count) {
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "digits are stored lowest byte first");
    const uint64_t text = (digits | 0x3030303030303030U) >> (8 * (8 - count));
    memcpy(to, &text, sizeof text);
    return to + count;
}

static inline char *put_padded(char *to, uint64_t value, int count) {
    if (count > 8)
        to = put_last_digits(to, eight_digits(value / 100000000), count - 8);
    return put_last_digits(to, eight_digits(value % 100000000), count > 8 ? 8 : count);
}

char *gw_format_unsigned(char *to, uint64_t value) {
    if (value >= 100000000)
        return to + snprintf(to, GW_NUMBER_ROOM / 2, "%llu", (unsigned long long)value);
    const uint64_t digits = eight_digits(value);
    return put_last_digits(to, digits, 8 - __builtin_ctzll(digits | 1ULL << 56) / 8);
}

static inline char *format_scaled(char *to, int64_t scaled, int decimals) {
    const uint64_t size = scaled < 0 ? -(uint64_t)scaled : (uint64_t)scaled;
    const uint64_t unit = (uint64_t)POWERS_OF_TEN[decimals];
    *to = '-';
    to = gw_format_unsigned(to + (scaled < 0), size / unit);
    if (decimals == 0)
        return to;
    *to = '.';
    return put_padded(to + 1, size % unit, decimals);
}

char *gw_format_scaled(char *to, int64_t scaled, int decimals) {
    /* The usual case gets its own copy, in which the divisions are by constants. */
    return decimals == 6 ? format_scaled(to, scaled, 6) : format_scaled(to, scaled, decimals);
}

static bool fits_fixed(double value, int decimals) {
    return fabs(value * POWERS_OF_TEN[decimals]) < 0x1p62;
}

__attribute__((flatten)) char *gw_format_fixed(char *to, double value, int decimals) {
    if (!fits_fixed(value, decimals))
        return gw_format_exact(to, value);
    const double scaled = value * POWERS_OF_TEN[decimals];
    return gw_format_scaled(to, (int64_t)(scaled + copysign(0.5, scaled)), decimals);
}

char *gw_format_trimmed(char *to, double value, int decimals) {
    char *end = gw_format_fixed(to, value, decimals);
    if (decimals == 0 || !fits_fixed(value, decimals))
        return end;
    while (end[-1] == '0')
        end--;
    return end - (end[-1] == '.');
}

static double times_ten_to(double value, int power) {
    for (; power > 15; power -= 15)
        value *= POWERS_OF_TEN[15];
    for (; power < -15; power += 15)
        value /= POWERS_OF_TEN[15];
    return power < 0 ? value / POWERS_OF_TEN[-power] : value * POWERS_OF_TEN[power];
}

/* The power of ten of a positive value's first digit. */
static int decade_of(double size) {
    uint64_t bits = 0;
    memcpy(&bits, &size, sizeof bits);
    const int below = ((int)(bits >> 52) - 1023) * 78913 >> 18; /* times log10(2) */
    return below + (times_ten_to(size, -below) >= 10);
}

/* A number from 1 to 99999999, times ten to a power. */
static char *put_digits(char *to, uint64_t number, int power) {
    const uint64_t padded = eight_digits(number);
    const int leading = __builtin_ctzll(padded) / 8;
    const int count = 8 - leading - __builtin_clzll(padded) / 8;
    const int whole = 8 - leading + power;
    const bool is_plain = whole > -5 && whole <= 12;
    const int point = is_plain ? whole : 1;
    const uint64_t digits = padded >> 8 * leading;
    memset(to, '0', 16);
    to[1] = '.';
    if (point <= 0)
        return put_last_digits(to + 2 - point, digits, 8) - 8 + count;
    (void)put_last_digits(to, digits, 8);
    if (point < count) {
        to[point] = '.';
        (void)put_last_digits(to + point + 1, digits >> 8 * point, 8);
    }
    to += point < count ? count + 1 : point;
    *to = 'e';
    return is_plain ? to : format_scaled(to + 1, whole - 1, 0);
}

char *gw_format_significant(char *to, double value, int digits, double noise) {
    const double size = fabs(value);
    if (!isfinite(value))
        return gw_format_exact(to, value);
    const int finest = noise > DBL_MIN ? decade_of(noise) + 1 : DBL_MIN_10_EXP;
    const int wanted = decade_of(size > DBL_MIN ? size : 1) + 1 - digits;
    const int last = wanted > finest ? wanted : finest;
    const uint64_t kept = (uint64_t)(int64_t)(times_ten_to(size, -last) + 0.5);
    if (kept == 0)
        return gw_format_unsigned(to, 0);
    *to = '-';
    return kept < 100000000 ? put_digits(to + (value < 0), kept, last)
                            : put_digits(to + (value < 0), 1, last + 8);
}

char *gw_format_exact(char *to, double value) {
    int size = 0;
    for (int digits = 15; digits <= 17; digits++) {
        size = snprintf(to, GW_NUMBER_ROOM, "%.*g", digits, value == 0 ? 0.0 : value);
        if (strtod(to, NULL) == value)
            break;
    }
    return to + size;
}
