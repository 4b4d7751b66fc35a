#include "jvm/descriptor.h"

#include <string.h>

/* Where the name ends: at a NUL or a character that no name holds. NULL if a part is empty. */
static const char *past_class_name(const char *text) {
    for (;; text++) {
        const size_t length = strcspn(text, "./;[");
        if (length == 0)
            return NULL;
        text += length;
        if (*text != '/')
            return text;
    }
}

static const char *past_type(const char *text) {
    const char *const start = text;
    while (*text == '[')
        text++;
    if (text - start > GW_DIMENSION_LIMIT)
        return NULL;
    if (*text != 'L')
        return *text && strchr("BCDFIJSZ", *text) ? text + 1 : NULL;
    text = past_class_name(text + 1);
    return text && *text == ';' ? text + 1 : NULL;
}

bool gw_is_class_name(const char *text) {
    const char *const end = past_class_name(text);
    return end && !*end;
}

bool gw_is_field_name(const char *text) {
    return *text && !strpbrk(text, "./;[");
}

bool gw_is_method_name(const char *text) {
    return (*text && !strpbrk(text, "./;[<>")) || strcmp(text, "<init>") == 0 ||
           strcmp(text, "<clinit>") == 0;
}

bool gw_is_field_descriptor(const char *text) {
    const char *const end = past_type(text);
    return end && !*end;
}

bool gw_is_method_descriptor(const char *text) {
    if (*text++ != '(')
        return false;
    for (unsigned slots = 0; *text != ')';) {
        slots += gw_descriptor_slots(text);
        if (slots > GW_ARGUMENT_SLOT_LIMIT || !(text = past_type(text)))
            return false;
    }
    return strcmp(text, ")V") == 0 || gw_is_field_descriptor(text + 1);
}

const char *gw_descriptor_next(const char *type) {
    while (*type == '[')
        type++;
    return (*type == 'L' ? strchr(type, ';') : type) + 1;
}

const char *gw_descriptor_result(const char *descriptor) {
    const char *type = descriptor + 1;
    while (*type != ')')
        type = gw_descriptor_next(type);
    return type + 1;
}

unsigned gw_descriptor_argument_slots(const char *descriptor) {
    unsigned slots = 0;
    for (const char *type = descriptor + 1; *type != ')'; type = gw_descriptor_next(type))
        slots += gw_descriptor_slots(type);
    return slots;
}

static size_t package_length(const char *name) {
    const char *const slash = strrchr(name, '/');
    return slash ? (size_t)(slash - name) : 0;
}

bool gw_same_package(const char *a, const char *b) {
    const size_t length = package_length(a);
    return length == package_length(b) && memcmp(a, b, length) == 0;
}
