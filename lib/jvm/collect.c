/* The collector, after Cheney. A small collection copies the living young to the end of the old space, and a
   full one copies all that lives to a new old space. */
#include "jvm/machine.h"

#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20, STEPS_TO_COLLECT = GW_NURSERY_SIZE / 16 };

/* What is left of an object that has moved. */
typedef struct __attribute__((may_alias)) {
    gw_jvm_class *none;
    gw_jvm_object *copy;
} forwarding;

typedef struct {
    uintptr_t young, old; /* where the spaces that are being emptied start */
    size_t old_size;
    char *scanned, *top;
} collection;

static inline bool is_condemned(const collection *c, const gw_jvm_object *object) {
    return (uintptr_t)object - c->young < GW_NURSERY_SIZE || (uintptr_t)object - c->old < c->old_size;
}

static inline void keep(collection *c, gw_jvm_object **place) {
    gw_jvm_object *const object = *place;
    if (!is_condemned(c, object))
        return;
    forwarding *const remains = (forwarding *)object;
    if (object->type) {
        const size_t size = gw_jvm_size_of(object->type, object->length);
        *remains = (forwarding){.copy = memcpy(c->top, object, size)};
        c->top += size;
    }
    *place = remains->copy;
}

static void keep_all(collection *c, gw_jvm_object **objects, size_t first, size_t end) {
    for (size_t i = first; i < end; i++)
        keep(c, &objects[i]);
}

static void scan_copies(collection *shared) {
    collection c = *shared;
    while (c.scanned < c.top) {
        gw_jvm_object *const object = (gw_jvm_object *)(void *)c.scanned;
        const gw_jvm_class *const type = object->type;
        c.scanned += gw_jvm_size_of(type, object->length);
        for (int32_t i = 0; type->element == 'L' && i < object->length; i++)
            keep(&c, (gw_jvm_object **)gw_jvm_elements(object) + i);
        for (uint32_t i = 0; i < type->reference_count; i++)
            keep(&c, gw_jvm_at(object, type->references[i]));
    }
    *shared = c;
}

static void keep_arguments(collection *c, const gw_class_method *info, gw_jvm_slot *argument) {
    if (!(info->access & GW_ACC_STATIC))
        keep(c, &argument++->value.object);
    for (const char *type = info->descriptor + 1; *type != ')'; type = gw_descriptor_next(type), argument++)
        if (gw_descriptor_is_reference(type))
            keep(c, &argument->value.object);
}

static void keep_frames(collection *c, gw_jvm *vm) {
    const gw_jvm_instruction *at = vm->at;
    for (gw_jvm_slot *frame = vm->frame; frame; at = frame[-1].call, frame = frame[-2].frame) {
        if (!at->site && at->x.method)
            keep_arguments(c, at->x.method->info, frame);
        for (uint32_t index = at->site; index; index = vm->sites.items[index].caller) {
            const gw_jvm_site *const site = &vm->sites.items[index];
            for (uint32_t i = 0; i < site->root_count; i++)
                keep(c, &frame[vm->roots.items[site->first_root + i]].value.object);
            vm->steps -= 2 + site->root_count;
        }
    }
}

static void keep_roots(collection *c, gw_jvm *vm) {
    keep_frames(c, vm);
    keep(c, &vm->exception);
    keep_all(c, vm->pins.items, 0, vm->pins.count);
    keep_all(c, vm->heap.doomed.items, vm->heap.next_doomed, vm->heap.doomed.count);
    for (size_t i = 0; i < vm->statics.count; i++)
        keep(c, vm->statics.items[i]);
    vm->steps -= (int64_t)(vm->pins.count + vm->statics.count + vm->heap.doomed.count);
}

/* Those out of reach are kept too, until they have been finalized. All are judged before any is scanned. */
static void sort_finalizable(collection *c, gw_jvm_heap *heap) {
    const size_t first_doomed = heap->doomed.count;
    size_t living = heap->first_young_finalizable;
    for (size_t i = living; i < heap->finalizable.count; i++) {
        gw_jvm_object *object = heap->finalizable.items[i];
        if (is_condemned(c, object) && object->type) {
            heap->doomed.items[heap->doomed.count++] = object;
            continue;
        }
        keep(c, &object);
        heap->finalizable.items[living++] = object;
    }
    heap->first_young_finalizable = heap->finalizable.count = living;
    keep_all(c, heap->doomed.items, first_doomed, heap->doomed.count);
    scan_copies(c);
}

/* The old space may grow to twice what lives, but only a little past the limit before that is noticed. */
static size_t next_threshold(size_t living, size_t limit) {
    return living > limit ? 0 : GW_MIN(2 * living + 8 * GW_NURSERY_SIZE, GW_MAX(limit, living + limit / 8));
}

/* With room for the most that the next threshold can be, and for the nursery beyond that. */
static bool open_old_space(gw_jvm *vm, size_t most_living) {
    gw_jvm_space *const old = &vm->heap.old;
    if (!gw_jvm_space_open(vm, old, 2 * most_living + 12 * GW_NURSERY_SIZE))
        return false;
    (void)madvise(old->start + HUGE_PAGE, old->size - HUGE_PAGE, MADV_HUGEPAGE);
    return true;
}

static void open_nursery(gw_jvm *vm) {
    gw_jvm_space *const nursery = &vm->heap.nursery;
    nursery->top = nursery->start;
    nursery->end = nursery->start + (vm->settings.collects_always ? 0 : GW_NURSERY_SIZE);
}

bool gw_jvm_open_heap(gw_jvm *vm) {
    if (!gw_jvm_space_open(vm, &vm->heap.nursery, GW_NURSERY_SIZE) || !open_old_space(vm, 0))
        return false;
    open_nursery(vm);
    vm->heap.threshold = next_threshold(0, vm->settings.heap);
    return true;
}

bool gw_jvm_collect_garbage(gw_jvm *vm, bool is_full, size_t request) {
    gw_jvm_heap *const heap = &vm->heap;
    const gw_jvm_space old = heap->old;
    const size_t young_size = gw_jvm_space_used(&heap->nursery);
    is_full = is_full || heap->forgot || young_size > (size_t)(old.end - old.top);
    const size_t most_doomed = heap->doomed.count + heap->finalizable.count;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): a list of pointers
    if (!gw_jvm_had_memory(vm, GW_RESERVE(heap->doomed, most_doomed, &vm->cause)) ||
        (is_full && !open_old_space(vm, gw_jvm_space_used(&old) + young_size + request)))
        return false;
    collection c = {(uintptr_t)heap->nursery.start, (uintptr_t)old.start, is_full ? old.size : 0,
                    heap->old.top, heap->old.top};
    keep_roots(&c, vm);
    for (size_t i = 0; !is_full && i < heap->remembered.count; i++)
        keep(&c, heap->remembered.items[i]);
    scan_copies(&c);
    if (is_full)
        heap->first_young_finalizable = 0;
    sort_finalizable(&c, heap);
    vm->steps -= (c.top - heap->old.top) / 2 + (int64_t)young_size / 16 + (is_full ? STEPS_TO_COLLECT : 0);
    heap->old.top = c.top;
    heap->remembered.count = 0;
    heap->forgot = false;
    memset(heap->nursery.start, 0, young_size);
    open_nursery(vm);
    if (is_full) {
        gw_jvm_space_close(&old);
        heap->threshold = next_threshold(gw_jvm_space_used(&heap->old) + request, vm->settings.heap);
    }
    return gw_jvm_charge(vm, 0);
}
