/* Natives for Math, and for the bits of numbers. What comes from libm is exact, so it is the same anywhere.
 */
#include "base/maths.h"
#include "jvm/native.h"
#include "jvm/nearest.h"

#include <math.h>
#include <sleef.h>

/* SLEEF's sinh and cosh overflow a little early, where they are half of exp. */
static double hyperbolic(double x, double near, double sign) {
    if (!(fabs(x) > 700))
        return near;
    const double root = gw_exp(fabs(x) / 2);
    return copysign(root / 2 * root, sign);
}

/* Java differs from C where the base is 1 or -1 and the exponent is not finite. */
static double power(double base, double exponent) {
    if (exponent == 2)
        return base * base;
    return fabs(base) == 1 && !isfinite(exponent) ? NAN : gw_nearest_pow(base, exponent);
}

#define X (frame->arguments[0].d)
#define Y (frame->arguments[1].d)
#define MATH "java/lang/Math"

/* The class, name and descriptor, then the member of the result and its value. */
#define FUNCTIONS(F)                                                                                         \
    F(MATH, sin, "(D)D", d, gw_nearest_sin(X))                                                               \
    F(MATH, cos, "(D)D", d, gw_nearest_cos(X))                                                               \
    F(MATH, tan, "(D)D", d, gw_nearest_tan(X))                                                               \
    F(MATH, asin, "(D)D", d, gw_asin(X))                                                                     \
    F(MATH, acos, "(D)D", d, Sleef_cinz_acosd1_u10purec(X))                                                  \
    F(MATH, atan, "(D)D", d, Sleef_cinz_atand1_u10purec(X))                                                  \
    F(MATH, atan2, "(DD)D", d, gw_atan2(X, Y))                                                               \
    F(MATH, sinh, "(D)D", d, hyperbolic(X, Sleef_cinz_sinhd1_u10purec(X), X))                                \
    F(MATH, cosh, "(D)D", d, hyperbolic(X, Sleef_cinz_coshd1_u10purec(X), 1))                                \
    F(MATH, tanh, "(D)D", d, Sleef_cinz_tanhd1_u10purec(X))                                                  \
    F(MATH, exp, "(D)D", d, gw_nearest_exp(X))                                                               \
    F(MATH, expm1, "(D)D", d, Sleef_cinz_expm1d1_u10purec(X))                                                \
    F(MATH, log, "(D)D", d, gw_nearest_log(X))                                                               \
    F(MATH, log10, "(D)D", d, gw_nearest_log10(X))                                                           \
    F(MATH, log1p, "(D)D", d, X > 1e300 ? gw_log(X) : Sleef_cinz_log1pd1_u10purec(X))                        \
    F(MATH, pow, "(DD)D", d, power(X, Y))                                                                    \
    F(MATH, cbrt, "(D)D", d, Sleef_cinz_cbrtd1_u10purec(X))                                                  \
    F(MATH, hypot, "(DD)D", d, Sleef_cinz_hypotd1_u05purec(X, Y))                                            \
    F(MATH, sqrt, "(D)D", d, sqrt(X))                                                                        \
    F(MATH, floor, "(D)D", d, floor(X))                                                                      \
    F(MATH, ceil, "(D)D", d, ceil(X))                                                                        \
    F(MATH, rint, "(D)D", d, rint(X))                                                                        \
    F(MATH, IEEEremainder, "(DD)D", d, remainder(X, Y))                                                      \
    F(MATH, fma, "(DDD)D", d, fma(X, Y, frame->arguments[2].d))                                              \
    F(MATH, scalb, "(DI)D", d, scalbn(X, frame->arguments[1].i))                                             \
    F(MATH, multiplyHigh, "(JJ)J", j,                                                                        \
      (int64_t)((__int128)frame->arguments[0].j * frame->arguments[1].j >> 64))                              \
    F("java/lang/Long", bitCount, "(J)I", i, __builtin_popcountll((uint64_t)frame->arguments[0].j))          \
    F("java/lang/Long", numberOfLeadingZeros, "(J)I", i,                                                     \
      frame->arguments[0].j ? __builtin_clzll((uint64_t)frame->arguments[0].j) : 64)

#define DEFINE(class_name, name, descriptor, member, value)                                                  \
    static bool call_##name(gw_jvm_frame *frame) {                                                           \
        frame->result.member = (value);                                                                      \
        return true;                                                                                         \
    }
FUNCTIONS(DEFINE)

static bool fma_of_floats(gw_jvm_frame *frame) {
    frame->result.f = fmaf(frame->arguments[0].f, frame->arguments[1].f, frame->arguments[2].f);
    return true;
}

static bool same_bits(gw_jvm_frame *frame) {
    frame->result = frame->arguments[0];
    return true;
}

#define ROW(class_name, name, descriptor, member, value) {class_name, #name, descriptor, call_##name},
const gw_jvm_native gw_core_maths_natives[] = {
    {MATH, "fma", "(FFF)F", fma_of_floats},
    {"java/lang/Double", "bitsOf", "(D)J", same_bits},
    {"java/lang/Double", "longBitsToDouble", "(J)D", same_bits},
    {"java/lang/Float", "bitsOf", "(F)I", same_bits},
    {"java/lang/Float", "intBitsToFloat", "(I)F", same_bits},
    FUNCTIONS(ROW){0},
};
