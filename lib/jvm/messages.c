/* Linkage errors, and names as Java programmers write them. */
#include "jvm/machine.h"

#include <stdarg.h>
#include <stdio.h>

bool gw_jvm_refuse(gw_jvm *vm, const char *class_name, const char *format, ...) {
    gw_jvm_fault fault = {.class_name = class_name};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault.message, sizeof fault.message, format, arguments);
    va_end(arguments);
    vm->fault = fault;
    return false;
}

const char *gw_jvm_primitive_name(char descriptor) {
    static const char LETTERS[] = "ZBCSIJFD";
    static const char *const NAMES[] = {"boolean", "byte", "char", "short", "int", "long", "float", "double"};
    const char *const letter = descriptor ? strchr(LETTERS, descriptor) : NULL;
    return letter ? NAMES[letter - LETTERS] : "void";
}

static void append(gw_jvm_dotted *to, const char *text, char end) {
    size_t size = strlen(to->text);
    for (; *text && *text != end && size + 1 < sizeof to->text; text++)
        to->text[size++] = (char)(*text == '/' ? '.' : *text);
}

gw_jvm_dotted gw_jvm_dots(const char *name) {
    gw_jvm_dotted dotted = {0};
    append(&dotted, name, 0);
    return dotted;
}

gw_jvm_dotted gw_jvm_signature(const char *owner, const char *name, const char *descriptor) {
    gw_jvm_dotted dotted = gw_jvm_dots(owner);
    append(&dotted, ".", 0);
    append(&dotted, name, 0);
    append(&dotted, "(", 0);
    for (const char *type = descriptor + 1; *type != ')'; type = gw_descriptor_next(type)) {
        size_t dimensions = strspn(type, "[");
        const char *const element = type + dimensions;
        append(&dotted, type == descriptor + 1 ? "" : ", ", 0);
        append(&dotted, *element == 'L' ? element + 1 : gw_jvm_primitive_name(*element), ';');
        for (; dimensions; dimensions--)
            append(&dotted, "[]", 0);
    }
    append(&dotted, ")", 0);
    return dotted;
}
