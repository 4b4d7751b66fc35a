/* Natives for java.util.Arrays. */
#include "base/memory.h"
#include "jvm/native.h"

#include <math.h>
#include <string.h>

/* The descriptor of an array's elements. */
static char kind_of(const gw_jvm_object *array) {
    return gw_jvm_class_name(array->type)[1];
}

static size_t width_of(char kind) {
    return kind == 'J' || kind == 'D'   ? 8
           : kind == 'I' || kind == 'F' ? 4
           : kind == 'S' || kind == 'C' ? 2
                                        : 1;
}

/* As Double.compare has it: -0 comes before 0, and every NaN last. */
static int64_t rank_of_real(double value) {
    const gw_jvm_value bits = {.d = value};
    return isnan(value) ? INT64_MAX : bits.j < 0 ? bits.j ^ INT64_MAX : bits.j;
}

static inline int64_t rank_at(const void *elements, int32_t index, char kind) {
    switch (kind) {
    case 'I':
        return ((const int32_t *)elements)[index];
    case 'J':
        return ((const int64_t *)elements)[index];
    case 'D':
        return rank_of_real(((const double *)elements)[index]);
    case 'F':
        return rank_of_real(((const float *)elements)[index]);
    case 'C':
        return ((const uint16_t *)elements)[index];
    case 'S':
        return ((const int16_t *)elements)[index];
    default:
        return ((const int8_t *)elements)[index];
    }
}

static int compare_elements(const void *a, const void *b, void *kind) {
    const int64_t first = rank_at(a, 0, *(char *)kind);
    const int64_t second = rank_at(b, 0, *(char *)kind);
    return (first > second) - (first < second);
}

static bool sort(gw_jvm_frame *frame) {
    gw_jvm_object *array = frame->arguments[0].object;
    const int64_t from = frame->arguments[1].i;
    const int64_t count = frame->arguments[2].i - from;
    if (!gw_core_use(frame->vm, array, from, count) ||
        !gw_jvm_charge(frame->vm, count * (64 - __builtin_clzll((uint64_t)count | 1))))
        return false;
    char kind = kind_of(array);
    const size_t width = width_of(kind);
    qsort_r((char *)gw_jvm_elements(array) + (size_t)from * width, (size_t)count, width, compare_elements,
            &kind);
    return true;
}

static bool compare_at(gw_jvm_frame *frame) {
    gw_jvm_object *a = frame->arguments[0].object;
    gw_jvm_object *b = frame->arguments[2].object;
    const int32_t i = frame->arguments[1].i;
    const int32_t j = frame->arguments[3].i;
    if (!gw_core_use(frame->vm, a, i, 1) || !gw_core_use(frame->vm, b, j, 1))
        return false;
    const char kind = kind_of(a);
    const int64_t first = rank_at(gw_jvm_elements(a), i, kind);
    const int64_t second = rank_at(gw_jvm_elements(b), j, kind);
    frame->result.i = width_of(kind) < 4 ? (int32_t)(first - second) : (first > second) - (first < second);
    return true;
}

static bool mismatch(gw_jvm_frame *frame) {
    gw_jvm_object *a = frame->arguments[0].object;
    gw_jvm_object *b = frame->arguments[1].object;
    if (!gw_core_require(frame->vm, a) || !gw_core_require(frame->vm, b))
        return false;
    const char kind = kind_of(a);
    const int32_t shared = GW_MIN(a->length, b->length);
    int32_t at = 0;
    while (at < shared && rank_at(gw_jvm_elements(a), at, kind) == rank_at(gw_jvm_elements(b), at, kind))
        at++;
    frame->result.i = at == shared && a->length == b->length ? -1 : at;
    return gw_jvm_charge(frame->vm, at);
}

static bool length(gw_jvm_frame *frame) {
    const gw_jvm_object *item = frame->arguments[0].object;
    frame->result.i = item && gw_jvm_class_name(item->type)[0] == '[' ? item->length : -1;
    return true;
}

static bool resized(gw_jvm_frame *frame) {
    const int32_t from = frame->arguments[1].i;
    const int32_t count = frame->arguments[2].i;
    if (!gw_core_require(frame->vm, frame->arguments[0].object))
        return false;
    gw_jvm_object *copy = gw_jvm_new_array_of(frame->vm, frame->arguments[0].object->type, count);
    gw_jvm_object *array = frame->arguments[0].object;
    frame->result.object = copy;
    return copy && gw_jvm_copy(frame->vm, array, from, copy, 0,
                               (int32_t)GW_MIN((int64_t)array->length - from, count));
}

static bool fill_range(gw_jvm_frame *frame) {
    const gw_jvm_value *given = frame->arguments;
    return gw_jvm_fill(frame->vm, given[0].object, given[1].i, given[2].i, given[3]);
}

#define OBJECT "Ljava/lang/Object;"
#define FILL(type)                                                                                           \
    { "java/util/Arrays", "fill", "([" type "II" type ")V", fill_range }

const gw_jvm_native gw_core_array_natives[] = {
    {"java/util/AnyArray", "sort", "(" OBJECT "II)V", sort},
    {"java/util/AnyArray", "compareAt", "(" OBJECT "I" OBJECT "I)I", compare_at},
    {"java/util/AnyArray", "mismatch", "(" OBJECT OBJECT ")I", mismatch},
    {"java/util/AnyArray", "length", "(" OBJECT ")I", length},
    {"java/util/Arrays", "resized", "(" OBJECT "II)" OBJECT, resized},
    FILL("Z"),
    FILL("B"),
    FILL("C"),
    FILL("S"),
    FILL("I"),
    FILL("J"),
    FILL("F"),
    FILL("D"),
    FILL(OBJECT),
    {0},
};
