/* The verifier's types, and which may stand for which (JVMS 4.10.1.2). */
#include "jvm/classfile_parser.h"
#include "jvm/descriptor.h"
#include "jvm/verify_state.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { CLASS_LIMIT = (1 << (32 - GW_ELEMENT_SHIFT)) - GW_FIRST_CLASS };

bool gw_verifier_open(gw_verifier *verifier, const gw_classfile *file, const gw_class_finder *finder,
                      gw_error *error) {
    *verifier =
        (gw_verifier){.file = file, .finder = finder, .error = error, .step_limit = GW_STEPS_PER_CLASS};
    gw_slot_type object = 0; /* the first, and so GW_OBJECT_TYPE */
    return gw_verifier_named(verifier, "java/lang/Object", &object) &&
           gw_verifier_named(verifier, file->name, &verifier->this_type);
}

void gw_verifier_close(gw_verifier *verifier) {
    for (size_t i = 0; i < verifier->classes.count; i++)
        free(verifier->classes.items[i].name);
    free(verifier->classes.items);
    free(verifier->numbers.slots);
    free(verifier->name.items);
    free(verifier->marks.items);
    free(verifier->frames.items);
    free(verifier->declared.items);
    free(verifier->slots.items);
}

bool gw_verifier_refuse(gw_verifier *verifier, const char *format, ...) {
    char cause[280];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    char place[200];
    if (verifier->method)
        (void)snprintf(place, sizeof place, "%.100s.%.50s fails verification at byte %u",
                       verifier->file->name, verifier->method->name, verifier->pc);
    else
        (void)snprintf(place, sizeof place, "%.100s fails verification", verifier->file->name);
    gw_error_set(verifier->error, "", 0, "%s: %s", place, cause);
    for (char *at = verifier->error->cause; (at = strchr(at, '/'));)
        *at = '.';
    return false;
}

bool gw_verifier_spend(gw_verifier *verifier, size_t steps) {
    return (verifier->steps += steps) <= verifier->step_limit ||
           gw_verifier_refuse(verifier, "checking it takes more than %zu steps; split it",
                              verifier->step_limit);
}

static gw_verifier_class *class_of(const gw_verifier *verifier, gw_slot_type type) {
    return &verifier->classes.items[(type >> GW_ELEMENT_SHIFT) - GW_FIRST_CLASS];
}

static bool has_class(gw_slot_type type) {
    return gw_slot_kind_of(type) == GW_SLOT_OBJECT && type >> GW_ELEMENT_SHIFT >= GW_FIRST_CLASS;
}

static const char *primitive_name(uint32_t letter) {
    static const char letters[] = "BCDFIJSZ";
    static const char names[][8] = {"byte", "char", "double", "float", "int", "long", "short", "boolean"};
    return names[strchr(letters, (int)letter) - letters];
}

typedef struct {
    char text[112];
} type_name;

static type_name describe(const gw_verifier *verifier, gw_slot_type type) {
    static const char kinds[][24] = {
        "no usable value",        "int", "float", "double", "long", "null", "uninitialised this", "",
        "an uninitialised object"};
    const char *element = kinds[gw_slot_kind_of(type)];
    if (!*element)
        element = has_class(type) ? class_of(verifier, type)->name : primitive_name(type >> GW_ELEMENT_SHIFT);
    type_name name;
    (void)snprintf(name.text, sizeof name.text, "%.90s%.*s", element, 2 * (int)gw_slot_dimensions(type),
                   "[][][][][][][][]");
    return name;
}

bool gw_verifier_mismatch(gw_verifier *verifier, gw_slot_type found, gw_slot_type wanted) {
    const type_name names[] = {describe(verifier, found), describe(verifier, wanted)};
    return gw_verifier_refuse(verifier, "it has %s where it needs %s", names[0].text, names[1].text);
}

static bool add_class(gw_verifier *verifier, const char *name) {
    if (verifier->classes.count == CLASS_LIMIT)
        return gw_verifier_refuse(verifier, "it names too many classes; split it");
    if (!GW_RESERVE(verifier->classes, verifier->classes.count + 1, verifier->error))
        return false;
    char *const copy = gw_copy_text(name, verifier->error);
    if (!copy)
        return false;
    const uint32_t number = (uint32_t)verifier->classes.count++;
    verifier->classes.items[number] =
        (gw_verifier_class){copy, strcmp(name, verifier->file->name) == 0 ? verifier->file : NULL};
    return gw_names_add(&verifier->numbers, copy, number, verifier->error);
}

static bool class_type(gw_verifier *verifier, const char *name, gw_slot_type *type) {
    if (!gw_verifier_spend(verifier, strlen(name)))
        return false;
    uint32_t number = gw_names_find(&verifier->numbers, name);
    if (number == GW_UNSET) {
        number = (uint32_t)verifier->classes.count;
        if (!add_class(verifier, name))
            return false;
    }
    *type = (GW_FIRST_CLASS + number) << GW_ELEMENT_SHIFT | GW_SLOT_OBJECT;
    return true;
}

static gw_slot_type primitive_type(char letter) {
    switch (letter) {
    case 'F':
        return GW_SLOT_FLOAT;
    case 'D':
        return GW_SLOT_DOUBLE;
    case 'J':
        return GW_SLOT_LONG;
    default:
        return GW_SLOT_INT;
    }
}

bool gw_verifier_type(gw_verifier *verifier, const char *descriptor, gw_slot_type *type) {
    uint32_t dimensions = 0;
    for (; *descriptor == '['; descriptor++)
        dimensions++;
    if (*descriptor != 'L') {
        *type = dimensions ? gw_slot_array_of(*descriptor) + (dimensions - 1) * GW_DIMENSION
                           : primitive_type(*descriptor);
        return gw_verifier_spend(verifier, dimensions + 1);
    }
    const size_t length = (size_t)(strchr(descriptor, ';') - descriptor) - 1;
    if (!GW_RESERVE(verifier->name, length + 1, verifier->error))
        return false;
    memcpy(verifier->name.items, descriptor + 1, length);
    verifier->name.items[length] = '\0';
    if (!class_type(verifier, verifier->name.items, type))
        return false;
    *type += dimensions * GW_DIMENSION;
    return gw_verifier_spend(verifier, dimensions);
}

bool gw_verifier_named(gw_verifier *verifier, const char *name, gw_slot_type *type) {
    return *name == '[' ? gw_verifier_type(verifier, name, type) : class_type(verifier, name, type);
}

bool gw_verifier_class_at(gw_verifier *verifier, uint32_t index, gw_slot_type *type) {
    const gw_constant *const constant = gw_class_constant(verifier->file, index, GW_CONSTANT_CLASS);
    return constant ? gw_verifier_named(verifier, constant->text, type)
                    : gw_verifier_refuse(verifier, "constant %u is not a class", index);
}

static const gw_classfile *file_of(gw_verifier *verifier, gw_slot_type type) {
    gw_verifier_class *const known = class_of(verifier, type);
    if (!known->file)
        known->file = verifier->finder->find(verifier->finder->context, known->name, verifier->error);
    return known->file;
}

const gw_classfile *gw_verifier_load(gw_verifier *verifier, const char *name) {
    gw_slot_type type = 0;
    return class_type(verifier, name, &type) ? file_of(verifier, type) : NULL;
}

gw_step gw_verifier_extends(gw_verifier *verifier, gw_slot_type type, gw_slot_type ancestor) {
    while (type != ancestor) {
        const gw_classfile *const file = file_of(verifier, type);
        if (file && !file->super)
            return GW_END;
        if (!file || !class_type(verifier, file->super, &type))
            return GW_FAILED;
    }
    return GW_MORE;
}

/* Of two different types of object. */
static gw_step is_subtype(gw_verifier *verifier, gw_slot_type from, gw_slot_type to) {
    const unsigned dimensions = gw_slot_dimensions(to);
    if (gw_slot_dimensions(from) < dimensions || !has_class(to))
        return GW_END;
    from -= dimensions * GW_DIMENSION;
    to -= dimensions * GW_DIMENSION;
    if (gw_slot_dimensions(from)) {
        const char *const name = class_of(verifier, to)->name;
        return to == GW_OBJECT_TYPE || strcmp(name, "java/lang/Cloneable") == 0 ||
                       strcmp(name, "java/io/Serializable") == 0
                   ? GW_MORE
                   : GW_END;
    }
    if (!has_class(from))
        return GW_END;
    if (to == GW_OBJECT_TYPE || !verifier->finder)
        return GW_MORE;
    const gw_classfile *const file = file_of(verifier, to);
    if (!file)
        return GW_FAILED;
    return file->access & GW_ACC_INTERFACE ? GW_MORE : gw_verifier_extends(verifier, from, to);
}

bool gw_verifier_assign(gw_verifier *verifier, gw_slot_type from, gw_slot_type to) {
    if (from == to || to == GW_SLOT_TOP)
        return true;
    gw_step answer = GW_END;
    if (gw_slot_kind_of(to) == GW_SLOT_OBJECT && from == GW_SLOT_NULL)
        answer = GW_MORE;
    else if (gw_slot_kind_of(to) == GW_SLOT_OBJECT && gw_slot_kind_of(from) == GW_SLOT_OBJECT)
        answer = is_subtype(verifier, from, to);
    return answer == GW_END ? gw_verifier_mismatch(verifier, from, to) : answer == GW_MORE;
}
