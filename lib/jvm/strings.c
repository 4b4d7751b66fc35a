/* Strings: UTF-16 inside, UTF-8 outside, and modified UTF-8 in class files. */
#include "jvm/machine.h"

enum { REPLACEMENT = 0xfffd, HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, PLANE = 0x10000 };

/* Takes one character. Modified UTF-8 also allows surrogates, and a NUL of two bytes. */
static uint32_t decode(const uint8_t **at, const uint8_t *end, bool is_modified) {
    const uint32_t lead = *(*at)++;
    if (lead < 0x80)
        return lead;
    if ((lead < 0xc2 && !is_modified) || lead > 0xf4)
        return REPLACEMENT;
    const int more = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t point = lead & (0x3fU >> more);
    for (int i = 0; i < more; i++) {
        if (*at == end || (**at & 0xc0) != 0x80)
            return REPLACEMENT;
        point = point << 6 | (**at & 0x3fU);
        if (!i && more > 1 && (point < (more == 2 ? 0x20U : 0x10U) || (more == 3 && point > 0x10f)))
            return REPLACEMENT;
        ++*at;
    }
    return !is_modified && (point & ~0x7ffU) == HIGH_SURROGATE ? REPLACEMENT : point;
}

/* With no `chars`, only counts them. */
static size_t decode_all(const char *text, size_t size, bool is_modified, uint16_t *chars) {
    size_t count = 0;
    for (const uint8_t *at = (const uint8_t *)text, *const end = at + size; at < end; count++) {
        const uint32_t point = decode(&at, end, is_modified);
        if (chars)
            chars[count] = (uint16_t)(point < PLANE ? point : HIGH_SURROGATE + ((point - PLANE) >> 10));
        count += point >= PLANE;
        if (chars && point >= PLANE)
            chars[count] = (uint16_t)(LOW_SURROGATE + (point & 0x3ff));
    }
    return count;
}

static void put_point(gw_writer *writer, uint32_t point) {
    const int more = 1 + (point >= 0x800) + (point >= PLANE);
    gw_put_char(writer, (char)((0xff80U >> more | point >> 6 * more) & 0xff));
    for (int i = more; i-- > 0;)
        gw_put_char(writer, (char)(0x80 | (point >> 6 * i & 0x3f)));
}

/* Its char[] is the only reference in a String. */
gw_jvm_object *gw_jvm_string_chars(const gw_jvm_object *string) {
    return *(gw_jvm_object *const *)(const void *)((const char *)string + string->type->references[0]);
}

static gw_jvm_object *new_string(gw_jvm *vm, const char *text, size_t size, bool is_modified) {
    const size_t count = size ? decode_all(text, size, is_modified, NULL) : 0;
    vm->steps -= (int64_t)size;
    if (count > INT32_MAX) {
        gw_jvm_throw(vm, GW_LANG "OutOfMemoryError", "the text is too long for a string");
        return NULL;
    }
    gw_jvm_object *const chars = gw_jvm_allocate(vm, vm->chars_class, (int32_t)count);
    const gw_jvm_handle pin = chars ? gw_jvm_pin(vm, chars) : 0;
    if (!pin)
        return NULL;
    if (size)
        decode_all(text, size, is_modified, gw_jvm_elements(chars));
    gw_jvm_object *const string = gw_jvm_allocate(vm, vm->string_class, 0);
    gw_jvm_object *const moved = gw_jvm_unpin(vm, pin);
    if (string)
        gw_jvm_write(vm, gw_jvm_at(string, vm->string_class->references[0]), moved);
    return string;
}

gw_jvm_object *gw_jvm_new_string(gw_jvm *vm, const char *text, size_t size) {
    return new_string(vm, text, size, false);
}

gw_jvm_object *gw_jvm_new_name(gw_jvm *vm, const char *name) {
    gw_jvm_object *const string = new_string(vm, name, strlen(name), true);
    gw_jvm_object *const array = string ? gw_jvm_string_chars(string) : NULL;
    for (int32_t i = 0; array && i < array->length; i++) {
        uint16_t *const character = (uint16_t *)gw_jvm_elements(array) + i;
        *character = *character == '/' ? '.' : *character;
    }
    return string;
}

void gw_jvm_put_chars(gw_writer *writer, const uint16_t *chars, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uint32_t unit = chars[i];
        if (unit < 0x80)
            gw_put_char(writer, (char)unit);
        else if ((unit & 0xf800) != HIGH_SURROGATE)
            put_point(writer, unit);
        else if (unit < LOW_SURROGATE && i + 1 < count && (chars[i + 1] & 0xfc00) == LOW_SURROGATE)
            put_point(writer, PLANE + ((unit & 0x3ff) << 10 | (chars[++i] & 0x3ffU)));
        else
            gw_put_char(writer, '?');
    }
}

void gw_jvm_put_string(gw_writer *writer, const gw_jvm_object *string) {
    gw_jvm_object *const chars = string ? gw_jvm_string_chars(string) : NULL;
    if (chars)
        gw_jvm_put_chars(writer, gw_jvm_elements(chars), (size_t)chars->length);
    else
        gw_put(writer, "null");
}

static gw_jvm_handle add_interned(gw_jvm *vm, const char *text, gw_jvm_object *string) {
    const gw_jvm_handle pin = string && text ? gw_jvm_pin(vm, string) : 0;
    return pin && gw_jvm_check_code_size(vm) &&
                   gw_jvm_had_memory(vm, gw_names_add(&vm->strings, text, pin, &vm->cause))
               ? pin
               : 0;
}

gw_jvm_handle gw_jvm_intern_text(gw_jvm *vm, const char *text) {
    const uint32_t known = gw_names_find(&vm->strings, text);
    return known != GW_UNSET ? known : add_interned(vm, text, new_string(vm, text, strlen(text), true));
}

gw_jvm_handle gw_jvm_intern(gw_jvm *vm, gw_jvm_object *string) {
    GW_DEFER(gw_writer_free) gw_writer key = {0};
    gw_jvm_object *const array = gw_jvm_string_chars(string);
    const uint16_t *const chars = gw_jvm_elements(array);
    for (int32_t i = 0; i < array->length; i++)
        if (chars[i] && chars[i] < 0x80)
            gw_put_char(&key, (char)chars[i]);
        else
            put_point(&key, chars[i]);
    const char *const text = gw_writer_text(&key);
    if (!gw_jvm_had_memory(vm, gw_writer_flush(&key, &vm->cause)) ||
        !gw_jvm_charge(vm, 100 + 2 * (int64_t)array->length))
        return 0;
    const uint32_t known = gw_names_find(&vm->strings, text);
    return known != GW_UNSET ? known : add_interned(vm, gw_jvm_keep_text(vm, text), string);
}
