/* Java's arithmetic where C's would be undefined, or would differ. */
#ifndef GW_JVM_ARITHMETIC_H
#define GW_JVM_ARITHMETIC_H

#include <math.h>
#include <stdint.h>

static inline int32_t gw_java_to_int(double value) {
    if (fabs(value) < 0x1p31)
        return (int32_t)value;
    if (isnan(value))
        return 0;
    return value > 0 ? INT32_MAX : INT32_MIN;
}

static inline int64_t gw_java_to_long(double value) {
    if (fabs(value) < 0x1p63)
        return (int64_t)value;
    if (isnan(value))
        return 0;
    return value > 0 ? INT64_MAX : INT64_MIN;
}

static inline int32_t gw_java_compare(double a, double b, int32_t unordered) {
    return isunordered(a, b) ? unordered : (a > b) - (a < b);
}

/* fmod takes a turn for each bit between the two exponents. */
static inline int64_t gw_java_remainder_steps(double a, double b) {
    return a != 0 && isfinite(a) && fabs(a) > fabs(b) && b != 0 ? 4 + ilogb(a) - ilogb(b) : 4;
}

#endif
