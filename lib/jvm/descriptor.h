/* Names and descriptors (JVMS 4.2, 4.3). Only the gw_is_ functions take text that has not been checked. */
#ifndef GW_JVM_DESCRIPTOR_H
#define GW_JVM_DESCRIPTOR_H

#include <stdbool.h>
#include <stddef.h>

enum { GW_DIMENSION_LIMIT = 255, GW_ARGUMENT_SLOT_LIMIT = 255 };

/* "java/lang/String": no array, no empty part, and none of . ; [ */
bool gw_is_class_name(const char *text);
bool gw_is_field_name(const char *text);
/* "<init>" and "<clinit>" too. */
bool gw_is_method_name(const char *text);
bool gw_is_field_descriptor(const char *text);
/* Its arguments take no more than GW_ARGUMENT_SLOT_LIMIT slots. */
bool gw_is_method_descriptor(const char *text);

/* What follows the type that starts at `type`. So the arguments of a method are
   `for (const char *type = descriptor + 1; *type != ')'; type = gw_descriptor_next(type))`. */
const char *gw_descriptor_next(const char *type);

/* A method's result type. A class name may hold ')', so strchr does not find it. */
const char *gw_descriptor_result(const char *descriptor);

/* The slots of a method's arguments, without `this`. */
unsigned gw_descriptor_argument_slots(const char *descriptor);

static inline unsigned gw_descriptor_slots(const char *type) {
    return (*type != 'V') + (unsigned)(*type == 'J' || *type == 'D');
}

static inline bool gw_descriptor_is_reference(const char *type) {
    return *type == 'L' || *type == '[';
}

/* Whether two classes, by name, are in one package. */
bool gw_same_package(const char *a, const char *b);

#endif
