/* Sorting packed keys, several times faster than qsort, and searching what is sorted. */
#ifndef GW_BASE_SORT_H
#define GW_BASE_SORT_H

#include <stddef.h>
#include <stdint.h>

/* Sorts by the high half; the low half rides along, and ties keep their order. */
static inline uint64_t gw_keyed(uint32_t key, uint32_t value) {
    return (uint64_t)key << 32 | value;
}

/* `spare` has room for `count` more. */
void gw_sort_keyed(uint64_t *items, uint64_t *spare, size_t count);

/* How many of the rising values are at most `limit`. */
static inline uint32_t gw_count_up_to(const uint32_t *values, uint32_t count, uint32_t limit) {
    uint32_t below = 0;
    for (; count > 1; count -= count / 2)
        below += values[below + count / 2] <= limit ? count / 2 : 0;
    return below + (count && values[below] <= limit);
}

/* The position of the last of the rising values that is at most `limit`, or else 0. They lie `stride` bytes
 * apart. */
static inline size_t gw_last_up_to(const double *values, size_t stride, size_t count, double limit) {
    size_t last = 0;
    for (; count > 1; count -= count / 2)
        last += values[(last + count / 2) * (stride / sizeof *values)] <= limit ? count / 2 : 0;
    return last;
}

/* The same, where the value is a field of an array's items. */
#define GW_LAST_UP_TO(items, key, count, limit) gw_last_up_to(&(items)->key, sizeof *(items), count, limit)

#endif
