#include "jvm/nearest.h"

#include "base/random.h"

#include <criterion/criterion.h>
#include <math.h>

enum { TRIALS = 4000 };

/* Against the C library's long doubles, which have at least 11 more bits. */
static void check(double (*ours)(double), long double (*finer)(long double), double least, double most) {
    gw_random random = {1};
    int misses = 0;
    for (int i = 0; i < TRIALS; i++) {
        const double x = least + (most - least) * gw_random_unit(&random);
        const double expected = (double)finer(x);
        const double found = ours(x);
        cr_assert(nextafter(found, expected) == expected, "at %a", x);
        misses += found != expected;
    }
    cr_assert_leq(misses, TRIALS / 500);
}

static double high_power(double x) {
    return gw_nearest_pow(x, 301.25);
}

static long double finer_power(long double x) {
    return powl(x, 301.25L);
}

Test(nearest, results_are_correctly_rounded) {
    check(gw_nearest_exp, expl, -700, 700);
    check(gw_nearest_log, logl, 0, 3);
    check(gw_nearest_log10, log10l, 0, 1e6);
    check(gw_nearest_sin, sinl, -7, 7);
    check(gw_nearest_cos, cosl, -1e8, 1e8);
    check(gw_nearest_tan, tanl, -100, 100);
    check(high_power, finer_power, 0.2, 9);
}

Test(nearest, exact_results_are_exact) {
    double power = 1;
    for (int i = 0; i <= 22; i++) {
        cr_assert_eq(gw_nearest_pow(-10, i), i % 2 ? -power : power);
        cr_assert_eq(gw_nearest_pow(10, -i), 1 / power);
        cr_assert_eq(gw_nearest_log10(power), i);
        power *= 10;
    }
    cr_assert_eq(gw_nearest_exp(1), M_E);
    cr_assert_eq(gw_nearest_sin(M_PI), 1.2246467991473532e-16);
    cr_assert(signbit(gw_nearest_sin(-0.0)) && !signbit(gw_nearest_log(1)) && isnan(gw_nearest_pow(-2, 0.5)));
}
