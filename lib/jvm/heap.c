/* Allocation, pins and finalizers. */
#include "jvm/machine.h"

#include <sys/mman.h>

/* What a script that has been told of its lack of memory may still allocate before it is told again. */
enum { GRACE = 64 << 10, REMEMBERED_LIMIT = 1 << 20 };

bool gw_jvm_space_open(gw_jvm *vm, gw_jvm_space *space, size_t size) {
    char *const start =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED)
        return gw_jvm_had_memory(vm, GW_FAIL(&vm->cause, "out of memory"));
    *space = (gw_jvm_space){start, start, start + size, size};
    return true;
}

void gw_jvm_space_close(const gw_jvm_space *space) {
    if (space->start)
        (void)munmap(space->start, space->size);
}

void gw_jvm_remember(gw_jvm *vm, gw_jvm_object **place) {
    gw_error ignored;
    if (vm->heap.remembered.count >= REMEMBERED_LIMIT || !GW_PUSH(vm->heap.remembered, &ignored, place))
        vm->heap.forgot = true;
}

static bool run_out(gw_jvm *vm) {
    gw_jvm_heap *const heap = &vm->heap;
    const size_t limit = vm->settings.heap;
    if (gw_jvm_space_used(&heap->old) > limit + limit / 4 + 4 * GW_NURSERY_SIZE)
        return gw_jvm_had_memory(
            vm, GW_FAIL(&vm->cause, "the script went on allocating past the limit of %zu MiB", limit >> 20));
    gw_jvm_throw(vm, GW_LANG "OutOfMemoryError", "Java heap space: the limit is %.4g MiB",
                 (double)limit / (1 << 20));
    if (gw_jvm_space_used(&heap->old) > limit && heap->nursery.end - heap->nursery.top > GRACE)
        heap->nursery.end = heap->nursery.top + GRACE;
    return false;
}

static bool make_room(gw_jvm *vm, size_t size) {
    gw_jvm_heap *const heap = &vm->heap;
    const size_t limit = vm->settings.heap;
    if (size > limit && !heap->uses_reserve)
        return run_out(vm);
    const size_t request = size > GW_LARGE_OBJECT ? size : 0;
    const size_t needed = gw_jvm_space_used(&heap->old) + request;
    const bool is_full = needed > heap->threshold || vm->settings.collects_always;
    if (request && !is_full)
        return true;
    if (vm->settings.collects_always && !gw_jvm_collect_garbage(vm, false, 0))
        return false;
    if (!gw_jvm_collect_garbage(vm, is_full, request))
        return false;
    return !is_full || heap->uses_reserve || gw_jvm_space_used(&heap->old) + size <= limit || run_out(vm);
}

gw_jvm_object *gw_jvm_allocate(gw_jvm *vm, gw_jvm_class *type, int32_t length) {
    gw_jvm_heap *const heap = &vm->heap;
    const size_t size = gw_jvm_size_of(type, length);
    gw_jvm_space *const space = size > GW_LARGE_OBJECT ? &heap->old : &heap->nursery;
    if ((space == &heap->old || size > (size_t)(space->end - space->top)) && !make_room(vm, size))
        return NULL;
    gw_jvm_object *const object = (gw_jvm_object *)(void *)space->top;
    space->top += size;
    if (vm->settings.collects_always)
        heap->nursery.end = heap->nursery.top;
    if (space == &heap->old)
        vm->steps -= (int64_t)(size / 8);
    object->type = type;
    object->length = length;
    return !type->has_finalizer || GW_JVM_PUSH(vm, heap->finalizable, object) ? object : NULL;
}

/* As in Java, what a finalizer throws is dropped. */
bool gw_jvm_run_finalizers(gw_jvm *vm) {
    gw_jvm_heap *const heap = &vm->heap;
    if (heap->is_finalizing || !heap->doomed.count)
        return true;
    heap->is_finalizing = true;
    gw_jvm_method *const finalize = gw_jvm_declared(vm->object_class, "finalize", "()V");
    while (heap->next_doomed < heap->doomed.count && vm->state == GW_JVM_RUNNING) {
        gw_jvm_object *const object = heap->doomed.items[heap->next_doomed++];
        if (!gw_jvm_invoke(vm, gw_jvm_select(vm, object->type, finalize), &(gw_jvm_value){.object = object},
                           NULL))
            gw_jvm_forget_exception(vm);
    }
    if (heap->next_doomed == heap->doomed.count)
        heap->next_doomed = heap->doomed.count = 0;
    heap->is_finalizing = false;
    return vm->state == GW_JVM_RUNNING;
}

gw_jvm_handle gw_jvm_pin(gw_jvm *vm, gw_jvm_object *object) {
    if (vm->free_pins.count) {
        const gw_jvm_handle handle = vm->free_pins.items[--vm->free_pins.count];
        vm->pins.items[handle] = object;
        return handle;
    }
    /* Reserved now, so that a release cannot fail. */
    return gw_jvm_had_memory(vm, GW_RESERVE(vm->free_pins, vm->pins.count + 1, &vm->cause)) &&
                   GW_JVM_PUSH(vm, vm->pins, object)
               ? (gw_jvm_handle)vm->pins.count - 1
               : 0;
}

gw_jvm_object *gw_jvm_pinned(const gw_jvm *vm, gw_jvm_handle handle) {
    return vm->pins.items[handle];
}

void gw_jvm_release(gw_jvm *vm, gw_jvm_handle handle) {
    if (!handle)
        return;
    vm->pins.items[handle] = NULL;
    vm->free_pins.items[vm->free_pins.count++] = handle;
}

gw_jvm_object *gw_jvm_unpin(gw_jvm *vm, gw_jvm_handle handle) {
    gw_jvm_object *const object = vm->pins.items[handle];
    gw_jvm_release(vm, handle);
    return object;
}
