/* Making, filling and copying arrays. */
#include "jvm/machine.h"

#define OUT_OF_BOUNDS GW_LANG "ArrayIndexOutOfBoundsException"
#define WRONG_ELEMENT GW_LANG "ArrayStoreException"

static bool check_length(gw_jvm *vm, int32_t length) {
    return length >= 0 || gw_jvm_throw(vm, GW_LANG "NegativeArraySizeException", "%d", length);
}

gw_jvm_object *gw_jvm_new_array_of(gw_jvm *vm, gw_jvm_class *type, int32_t length) {
    if (!type->element) {
        gw_jvm_throw(vm, GW_LANG "IllegalArgumentException", "%s is not an array class", GW_DOTS(type));
        return NULL;
    }
    return check_length(vm, length) ? gw_jvm_allocate(vm, type, length) : NULL;
}

gw_jvm_object *gw_jvm_new_array(gw_jvm *vm, const char *name, int32_t length) {
    gw_jvm_class *const type = gw_jvm_load(vm, name);
    if (!type)
        gw_jvm_throw_fault(vm, &vm->fault);
    return type ? gw_jvm_new_array_of(vm, type, length) : NULL;
}

static gw_jvm_object **places_of(gw_jvm_object *array) {
    return gw_jvm_elements(array);
}

// NOLINTNEXTLINE(misc-no-recursion): once for each dimension
gw_jvm_object *gw_jvm_new_arrays(gw_jvm *vm, gw_jvm_class *type, const gw_jvm_slot *lengths, int count) {
    for (int i = 0; i < count; i++)
        if (!check_length(vm, lengths[i].value.i))
            return NULL;
    gw_jvm_object *const array =
        gw_jvm_charge(vm, 8 + count) ? gw_jvm_allocate(vm, type, lengths->value.i) : NULL;
    if (!array || count == 1)
        return array;
    const gw_jvm_handle pin = gw_jvm_pin(vm, array);
    for (int32_t i = 0; vm->state == GW_JVM_RUNNING && i < lengths->value.i; i++) {
        gw_jvm_object *const row = gw_jvm_new_arrays(vm, type->component, lengths + 1, count - 1);
        gw_jvm_write(vm, places_of(gw_jvm_pinned(vm, pin)) + i, row);
    }
    gw_jvm_object *const moved = gw_jvm_unpin(vm, pin);
    return vm->state == GW_JVM_RUNNING ? moved : NULL;
}

static bool check_array(gw_jvm *vm, const gw_jvm_object *array) {
    if (!array)
        return gw_jvm_throw_null(vm);
    return array->type->element ||
           gw_jvm_throw(vm, WRONG_ELEMENT, "%s is not an array", GW_DOTS(array->type));
}

static bool check_element(gw_jvm *vm, const gw_jvm_object *array, const gw_jvm_object *element) {
    return (array->type->element == 'L' &&
            (!element || gw_jvm_is_subtype(element->type, array->type->component))) ||
           gw_jvm_throw(vm, WRONG_ELEMENT, "%s", element ? GW_DOTS(element->type) : "null");
}

bool gw_jvm_store(gw_jvm *vm, gw_jvm_object *array, int32_t index, gw_jvm_object *element) {
    if (!check_array(vm, array))
        return false;
    if (index < 0 || index >= array->length)
        return gw_jvm_throw_index(vm, index, array->length);
    if (!check_element(vm, array, element))
        return false;
    gw_jvm_write(vm, places_of(array) + index, element);
    return true;
}

bool gw_jvm_fill(gw_jvm *vm, gw_jvm_object *array, int32_t from, int32_t to, gw_jvm_value value) {
    if (!check_array(vm, array))
        return false;
    if (from > to)
        return gw_jvm_throw(vm, GW_LANG "IllegalArgumentException", "fromIndex(%d) > toIndex(%d)", from, to);
    if (from < 0 || to > array->length)
        return gw_jvm_throw(vm, OUT_OF_BOUNDS, "Array index out of range: %d", from < 0 ? from : to);
    if (from == to)
        return true;
    const size_t size = array->type->size;
    const size_t total = (size_t)(to - from) * size;
    if (array->type->element == 'L') {
        if (!check_element(vm, array, value.object))
            return false;
        for (int32_t i = from; i < to; i++)
            gw_jvm_write(vm, places_of(array) + i, value.object);
    } else {
        char *const start = (char *)gw_jvm_elements(array) + (size_t)from * size;
        memcpy(start, &value, size);
        for (size_t done = size; done < total; done *= 2)
            memcpy(start + done, start, GW_MIN(done, total - done));
    }
    return gw_jvm_charge(vm, (int64_t)total / 8);
}

static bool check_range(gw_jvm *vm, const char *role, const gw_jvm_object *array, int32_t at, int32_t count) {
    const int64_t end = (int64_t)at + count;
    if (at >= 0 && end <= array->length)
        return true;
    const char *const kind =
        array->type->element == 'L' ? "object array" : gw_jvm_primitive_name(array->type->element);
    return gw_jvm_throw(vm, OUT_OF_BOUNDS, "arraycopy: %s%s index %lld out of bounds for %s[%d]",
                        at < 0 ? "" : "last ", role, (long long)(at < 0 ? at : end), kind, array->length);
}

/* The elements before the first that does not fit are copied, as in Java. */
static bool copy_checked(gw_jvm *vm, gw_jvm_object *const *from, gw_jvm_object *target, int32_t at,
                         int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (!gw_jvm_store(vm, target, at + i, from[i]))
            return false;
    return gw_jvm_charge(vm, 4 * (int64_t)count);
}

static void remember_copies(gw_jvm *vm, const gw_jvm_object *source, gw_jvm_object **copies, int32_t count) {
    if (gw_jvm_is_young(vm, copies) || (!gw_jvm_is_young(vm, source) && !vm->heap.remembered.count))
        return;
    for (int32_t i = 0; i < count; i++)
        if (gw_jvm_is_young(vm, copies[i]))
            gw_jvm_remember(vm, copies + i);
}

bool gw_jvm_copy(gw_jvm *vm, gw_jvm_object *source, int32_t source_at, gw_jvm_object *target,
                 int32_t target_at, int32_t count) {
    if (!source || !target)
        return gw_jvm_throw_null(vm);
    if (!check_array(vm, source) || !check_array(vm, target))
        return false;
    if (source->type->element != target->type->element)
        return gw_jvm_throw(vm, WRONG_ELEMENT, "arraycopy: type mismatch: can not copy %s[] into %s[]",
                            GW_DOTS(source->type->component), GW_DOTS(target->type->component));
    if (count < 0)
        return gw_jvm_throw(vm, OUT_OF_BOUNDS, "arraycopy: length %d is negative", count);
    const size_t size = source->type->size;
    if (!check_range(vm, "source", source, source_at, count) ||
        !check_range(vm, "destination", target, target_at, count) ||
        !gw_jvm_charge(vm, (int64_t)size * count / 8))
        return false;
    if (source->type != target->type && !gw_jvm_is_subtype(source->type, target->type))
        return copy_checked(vm, places_of(source) + source_at, target, target_at, count);
    memmove((char *)gw_jvm_elements(target) + (size_t)target_at * size,
            (char *)gw_jvm_elements(source) + (size_t)source_at * size, (size_t)count * size);
    if (source->type->element == 'L')
        remember_copies(vm, source, places_of(target) + target_at, count);
    return true;
}
