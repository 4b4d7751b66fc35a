/* Taylor series in pairs of doubles (Dekker, 1971). Extreme arguments and results are left to SLEEF. */
#include "jvm/nearest.h"

#include "base/maths.h"

#include <math.h>
#include <sleef.h>
#include <stdbool.h>

/* high + low, where high is the nearest double. */
typedef struct {
    double high, low;
} pair;

static const pair LN2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
static const pair LN10 = {0x1.26bb1bbb55516p+1, -0x1.f48ad494ea3e9p-53};

static inline pair exact_sum(double a, double b) {
    const double sum = a + b;
    const double part = sum - a;
    return (pair){sum, (a - (sum - part)) + (b - part)};
}

static inline pair halves(double value) {
    const double spread = value * (0x1p27 + 1);
    const double high = spread - (spread - value);
    return (pair){high, value - high};
}

static inline pair whole(double value) {
    return (pair){value, 0};
}

static inline pair add(pair a, pair b) {
    const pair sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + (a.low + b.low));
}

/* Not yet normalised, which add does. */
static inline pair times(pair a, pair b) {
    const pair x = halves(a.high);
    const pair y = halves(b.high);
    const double product = a.high * b.high;
    const double lost = x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low;
    return (pair){product, lost + (a.high * b.low + a.low * b.high)};
}

static inline pair over(pair a, pair b) {
    const double first = a.high / b.high;
    return exact_sum(first, add(a, times(b, whole(-first))).high / b.high);
}

/* 1 + z/d[0] (1 + z/d[1] (...)). Only the first `fine` terms need pairs; they share one denominator. */
__attribute__((always_inline)) static inline pair series(pair z, const double *divisors, int count,
                                                         int fine) {
    double tail = 1;
    double denominator = 1;

#pragma GCC unroll 16
    for (int i = count - 1; i >= fine; i--)
        tail = 1 + z.high * (1 / divisors[i]) * tail;
    pair numerator = whole(tail);

#pragma GCC unroll 16
    for (int i = fine - 1; i >= 0; i--) {
        denominator *= divisors[i];
        const pair term = times(z, numerator);
        numerator = exact_sum(denominator, term.high);
        numerator.low += term.low;
    }
    return over(numerator, whole(denominator));
}

/* exp(x) - 1, for x within ln(2) / 2 of zero. */
static pair growth(pair x) {
    static const double divisors[] = {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17};
    return times(x, series(x, divisors, 16, 5));
}

static double exponential(pair x) {
    const double twos = rint(x.high / LN2.high);
    return scalbn(add(whole(1), growth(add(x, times(LN2, whole(-twos))))).high, (int)twos);
}

/* One step of Newton's method from SLEEF's answer. */
static pair logarithm(double x) {
    int twos = 0;
    double fraction = frexp(x, &twos);
    if (fraction < M_SQRT1_2) {
        fraction *= 2;
        twos--;
    }
    const double guess = gw_log(fraction);
    const double excess = add(growth(whole(guess)), whole(1 - fraction)).high / fraction;
    return add(times(LN2, whole(twos)), (pair){guess, -excess});
}

static bool is_ordinary(double x) {
    return x > 0 && isfinite(x);
}

double gw_nearest_exp(double x) {
    return fabs(x) < 708 ? exponential(whole(x)) : gw_exp(x);
}

double gw_nearest_log(double x) {
    return is_ordinary(x) ? logarithm(x).high : gw_log(x);
}

double gw_nearest_log10(double x) {
    return is_ordinary(x) ? over(logarithm(x), LN10).high : gw_log(x);
}

double gw_nearest_pow(double base, double exponent) {
    if (!is_ordinary(fabs(base)) || !(fabs(exponent) < 0x1p52) || (base < 0 && exponent != floor(exponent)))
        return gw_pow(base, exponent);
    const pair power = times(logarithm(fabs(base)), whole(exponent));
    if (fabs(power.high) >= 708)
        return gw_pow(base, exponent);
    return base < 0 && fmod(exponent, 2) != 0 ? -exponential(power) : exponential(power);
}

/* sin(x + quarters * pi / 2). */
static pair sine(double x, int quarters) {
    static const double odd[] = {-6, -20, -42, -72, -110, -156, -210, -272, -342};
    static const double even[] = {-2, -12, -30, -56, -90, -132, -182, -240, -306};
    static const double quarter_turn[] = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54,
                                          -0x1.f1976b7ed8fbcp-110};
    const double turned = rint(x / quarter_turn[0]);
    pair rest = whole(x);
    for (int i = 0; i < 3; i++)
        rest = add(rest, times(whole(quarter_turn[i]), whole(-turned)));
    const pair square = times(rest, rest);
    const unsigned quadrant = (unsigned)((int)turned + quarters);
    const pair value =
        quadrant & 1 ? series(square, even, 9, 3) : add(times(rest, series(square, odd, 9, 3)), whole(0));
    return quadrant & 2 ? (pair){-value.high, -value.low} : value;
}

static bool is_moderate(double radians) {
    return fabs(radians) > 1e-100 && fabs(radians) < 1e9;
}

double gw_nearest_sin(double radians) {
    return is_moderate(radians) ? sine(radians, 0).high : gw_sin(radians);
}

double gw_nearest_cos(double radians) {
    return is_moderate(radians) ? sine(radians, 1).high : gw_cos(radians);
}

double gw_nearest_tan(double radians) {
    return is_moderate(radians) ? over(sine(radians, 0), sine(radians, 1)).high
                                : Sleef_cinz_tand1_u10purec(radians);
}
