#include "route/tree.h"

/* The best path to a corner so far. */
typedef struct gw_offer {
    int64_t cost;
    uint32_t parent;
    uint32_t tree; /* the rest holds only for the tree of this number */
} offer;

bool gw_grower_create(gw_grower *grower, const gw_network *network, gw_error *error) {
    *grower = (gw_grower){.network = network};
    const size_t count = network->space->corners.count;
    if (!GW_NEW(grower->labels, count, error) || !GW_NEW(grower->is_hub, count, error) ||
        !GW_NEW(grower->branches, count, error) || !GW_NEW(grower->offers, count, error) ||
        !GW_NEW(grower->root_labels, count, error))
        return false;
    for (size_t hub = 0; hub < count; hub++)
        grower->root_labels[hub] = GW_NO_LABEL;
    return true;
}

void gw_grower_free(gw_grower *grower) {
    for (size_t i = 0; grower->labels && i < grower->network->space->corners.count; i++)
        free(grower->labels[i].items);
    free(grower->labels);
    free(grower->is_hub);
    free(grower->branches);
    free(grower->offers);
    free(grower->root_labels);
    free(grower->open.items);
    *grower = (gw_grower){0};
}

static uint64_t hub_mask(const gw_grower *grower) {
    return (UINT64_C(1) << grower->network->corner_bits) - 1;
}

/* The latest hubs are the nearest, and so the likeliest to serve. */
static bool is_covered(gw_grower *grower, uint32_t corner, int64_t cost) {
    const uint64_t mask = hub_mask(grower);
    const uint64_t most = (uint64_t)cost << grower->network->corner_bits | mask;
    const gw_label_list labels = grower->labels[corner];
    size_t left = labels.count;
    while (left && grower->root_labels[labels.items[left - 1] & mask] + labels.items[left - 1] > most)
        left--;
    return left != 0;
}

static bool offer_arcs(gw_grower *grower, uint32_t half, uint32_t limit, gw_error *error) {
    const gw_network *const network = grower->network;
    const uint32_t parent = grower->size - 1;
    const int64_t so_far = grower->branches[parent].cost;
    const uint32_t end = network->first_arc[half + 1];
    for (uint32_t i = network->first_arc[half]; i < end && network->angles[i] <= limit; i++) {
        const gw_arc arc = network->arcs[i];
        offer *const best = &grower->offers[arc.next / 2];
        if (grower->is_hub[arc.next / 2] || (best->tree == grower->number && best->cost <= so_far + arc.cost))
            continue;
        *best = (offer){so_far + arc.cost, parent, grower->number};
        if (!gw_heap_push(&grower->open, (gw_heap_entry){best->cost, arc.next, arc.limit}, error))
            return false;
    }
    return true;
}

/* Reading a corner's labels from memory takes longer than testing them, so the next corner's start early. */
static inline void fetch_labels(gw_label_list labels) {
    enum { IN_A_LINE = 8 };
    for (size_t i = 0; i < labels.count; i += IN_A_LINE)
        __builtin_prefetch(labels.items + labels.count - 1 - i);
}

static bool grow(gw_grower *grower, uint32_t root, gw_error *error) {
    grower->offers[root] = (offer){0, GW_NONE, ++grower->number};
    grower->branches[0] = (gw_branch){.corner = root, .parent = GW_NONE, .half = gw_half(root, 0)};
    grower->size = 1;
    if (!offer_arcs(grower, gw_half(root, 0), GW_RIGHT_ANGLE, error) ||
        !offer_arcs(grower, gw_half(root, 1), GW_RIGHT_ANGLE, error))
        return false;
    while (grower->open.count) {
        const gw_heap_entry top = gw_heap_pop(&grower->open);
        const uint32_t corner = top.item / 2;
        if (grower->open.count)
            fetch_labels(grower->labels[grower->open.items[0].item / 2]);
        if (top.key != grower->offers[corner].cost || is_covered(grower, corner, top.key))
            continue;
        grower->branches[grower->size++] = (gw_branch){top.key, corner, grower->offers[corner].parent,
                                                       top.item ^ 1, gw_widest_taut_angle(top.note)};
        if (!offer_arcs(grower, top.item, top.note, error))
            return false;
    }
    return true;
}

bool gw_grow_tree(gw_grower *grower, uint32_t root, gw_error *error) {
    const uint64_t mask = hub_mask(grower);
    const gw_label_list labels = grower->labels[root];
    for (size_t i = 0; i < labels.count; i++)
        grower->root_labels[labels.items[i] & mask] = labels.items[i] & ~mask;
    const bool grown = grow(grower, root, error);
    for (size_t i = 0; i < labels.count; i++)
        grower->root_labels[labels.items[i] & mask] = GW_NO_LABEL;
    return grown;
}
