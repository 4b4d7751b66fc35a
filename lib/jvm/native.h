/* What the files of the core library's natives share. Scripts cannot name package java.internal, but they
   choose the arguments that reach it, so the natives check the nulls and ranges that a script can give. */
#ifndef GW_JVM_NATIVE_H
#define GW_JVM_NATIVE_H

#include "jvm/builtins.h"

/* False, with a NullPointerException pending, for NULL. */
static inline bool gw_core_require(gw_jvm *vm, const gw_jvm_object *object) {
    if (!object)
        gw_jvm_throw(vm, "java/lang/NullPointerException", NULL);
    return object != NULL;
}

/* Checks that the array has `count` elements from `from` on, and charges for them. */
static inline bool gw_core_use(gw_jvm *vm, const gw_jvm_object *array, int64_t from, int64_t count) {
    if (!gw_core_require(vm, array))
        return false;
    if (from < 0 || count < 0 || from + count > array->length)
        return gw_jvm_throw(vm, "java/lang/IndexOutOfBoundsException", NULL);
    return gw_jvm_charge(vm, count);
}

#endif
