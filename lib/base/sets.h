/* Sets that are joined and never split (union-find). Each item names another of its set, and a root itself.
 */
#ifndef GW_BASE_SETS_H
#define GW_BASE_SETS_H

#include <stddef.h>
#include <stdint.h>

/* The links lie `stride` bytes apart. Each call halves the way for the next. */
static inline uint32_t gw_root_of(uint32_t *links, size_t stride, uint32_t item) {
    const size_t step = stride / sizeof *links;
    while (links[item * step] != item)
        item = links[item * step] = links[links[item * step] * step];
    return item;
}

/* The same, where the link is a field of an array's items. */
#define GW_ROOT_OF(items, link, item) gw_root_of(&(items)->link, sizeof *(items), item)

#endif
