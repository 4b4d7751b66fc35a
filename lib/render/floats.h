/* Single-precision helpers for loops that the compiler turns into vector code. They use only exactly rounded
   operations, so every processor gives the same bits. */
#ifndef GW_RENDER_FLOATS_H
#define GW_RENDER_FLOATS_H

#include "base/lanes.h"
#include "base/vector.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef float gw_float4 __attribute__((vector_size(16)));
typedef int32_t gw_int4 __attribute__((vector_size(16)));

enum { GW_RUN = 16 };

/* Runs a statement for each index below `count`, rounded up to a whole number of runs; `lane` is its place
   in its run. */
#define GW_EACH_IN_RUNS(index, count, statement)                                                             \
    for (size_t run = 0; run < (count); run += GW_RUN)                                                       \
        GW_SIDE_BY_SIDE for (size_t lane = 0; lane < GW_RUN; lane++) do {                                    \
            const size_t index = run + lane; /* NOLINT(bugprone-macro-parentheses): a name */                \
            statement;                                                                                       \
        }                                                                                                    \
    while (0)

/* For a function with such loops. What they call must be compiled into them, even where there are no clones.
 */
#define GW_FOR_RUNS GW_FOR_EACH_WIDTH __attribute__((flatten))

#define GW_EACH_CORNER(k) _Pragma("GCC unroll 3") for (int k = 0; k < 3; k++) /* NOLINT: a name */

static inline size_t gw_whole_runs(size_t count) {
    return (count + GW_RUN - 1) / GW_RUN * GW_RUN;
}

static inline bool gw_any_in_run(const int32_t *values) {
    int32_t any = 0;
    for (int i = 0; i < GW_RUN; i++)
        any |= values[i];
    return any;
}

static inline gw_float4 gw_float4_of(gw_vec3 v, double fourth) {
    return (gw_float4){(float)v.x, (float)v.y, (float)v.z, (float)fourth};
}

/* Of the first three. */
static inline float gw_float4_dot(gw_float4 a, gw_float4 b) {
    const gw_float4 product = a * b;
    return product[0] + product[1] + product[2];
}

static inline uint32_t gw_float_bits(float value) {
    const union {
        float value;
        uint32_t bits;
    } both = {.value = value};
    return both.bits;
}

/* Rises with the value, for sorting. */
static inline uint32_t gw_float_rank(float value) {
    const uint32_t bits = gw_float_bits(value);
    return bits >> 31 ? ~bits : bits | 0x80000000U;
}

static inline float gw_float_from_bits(uint32_t bits) {
    const union {
        uint32_t bits;
        float value;
    } both = {.bits = bits};
    return both.value;
}

/* What is not a number becomes `low`, here and below. */
static inline float gw_float_above(float value, float low) {
    return value > low ? value : low;
}

static inline float gw_float_within(float value, float low, float high) {
    const float raised = gw_float_above(value, low);
    return raised < high ? raised : high;
}

static inline double gw_double_within(double value, double low, double high) {
    const double raised = value > low ? value : low;
    return raised < high ? raised : high;
}

/* 1 / sqrt(value) to 5 parts in a million: a guess from the exponent, and two of Newton's steps. */
static inline float gw_inverse_root(float value) {
    const float half = 0.5F * value;
    const float guess = gw_float_from_bits(0x5f375a86U - (gw_float_bits(value) >> 1));
    const float better = guess * (1.5F - half * guess * guess);
    return better * (1.5F - half * better * better);
}

#endif
