/* Class files (JVMS 17, chapter 4), parsed and checked for format.

   Every text is modified UTF-8, well formed and ended by a NUL. Class names are internal ("java/lang/String",
   or "[I" for an array). Every index in a parsed class is in range and names the right kind of constant,
   except those inside code, which verify.h checks. */
#ifndef GW_JVM_CLASSFILE_H
#define GW_JVM_CLASSFILE_H

#include "base/memory.h"

#include <stdint.h>

enum { GW_CLASS_SIZE_LIMIT = 16 << 20, GW_CLASS_OLDEST = 50, GW_CLASS_NEWEST = 61 };

enum {
    GW_ACC_PUBLIC = 0x1,
    GW_ACC_PRIVATE = 0x2,
    GW_ACC_PROTECTED = 0x4,
    GW_ACC_STATIC = 0x8,
    GW_ACC_FINAL = 0x10,
    GW_ACC_SUPER = 0x20,
    GW_ACC_SYNCHRONIZED = 0x20,
    GW_ACC_VOLATILE = 0x40,
    GW_ACC_BRIDGE = 0x40,
    GW_ACC_TRANSIENT = 0x80,
    GW_ACC_NATIVE = 0x100,
    GW_ACC_INTERFACE = 0x200,
    GW_ACC_ABSTRACT = 0x400,
    GW_ACC_STRICT = 0x800,
    GW_ACC_SYNTHETIC = 0x1000,
    GW_ACC_ANNOTATION = 0x2000,
    GW_ACC_ENUM = 0x4000,
    GW_ACC_MODULE = 0x8000,
};

typedef enum {
    GW_CONSTANT_NONE = 0, /* index 0, and the one after a long or double */
    GW_CONSTANT_UTF8 = 1,
    GW_CONSTANT_INTEGER = 3,
    GW_CONSTANT_FLOAT = 4,
    GW_CONSTANT_LONG = 5,
    GW_CONSTANT_DOUBLE = 6,
    GW_CONSTANT_CLASS = 7,
    GW_CONSTANT_STRING = 8,
    GW_CONSTANT_FIELD = 9,
    GW_CONSTANT_METHOD = 10,
    GW_CONSTANT_INTERFACE_METHOD = 11,
    GW_CONSTANT_NAME_AND_TYPE = 12,
    GW_CONSTANT_METHOD_HANDLE = 15,
    GW_CONSTANT_METHOD_TYPE = 16,
    GW_CONSTANT_DYNAMIC = 17,
    GW_CONSTANT_INVOKE_DYNAMIC = 18,
} gw_constant_tag;

/* The kinds of method handle. */
enum {
    GW_REF_GET_FIELD = 1,
    GW_REF_GET_STATIC,
    GW_REF_PUT_FIELD,
    GW_REF_PUT_STATIC,
    GW_REF_INVOKE_VIRTUAL,
    GW_REF_INVOKE_STATIC,
    GW_REF_INVOKE_SPECIAL,
    GW_REF_NEW_INVOKE_SPECIAL,
    GW_REF_INVOKE_INTERFACE,
};

typedef struct {
    uint8_t tag;
    /* The raw operands. A field or method: its class constant, its name and type. A method handle: its kind,
       its field or method. A dynamic one: its bootstrap, its name and type. UTF8: its length. */
    uint16_t first, second;
    union {
        const char *text; /* UTF8, STRING; the name of a CLASS, a member or a dynamic one */
        uint64_t bits;    /* INTEGER and FLOAT (the low 32), LONG, DOUBLE */
    };
    const char *descriptor; /* a member, a dynamic one, NAME_AND_TYPE, METHOD_TYPE */
    const char *owner;      /* the class name of a FIELD, METHOD or INTERFACE_METHOD */
} gw_constant;

typedef struct {
    const char *name, *descriptor;
    uint16_t access;
    uint16_t constant; /* a static field's first value, of the right type; or 0 */
} gw_class_field;

typedef struct {
    uint16_t start, end, target; /* it covers start <= pc < end */
    uint16_t type;               /* a class constant; 0 catches all */
} gw_class_handler;

typedef struct {
    const char *name, *descriptor;
    uint16_t access;
    uint16_t argument_slots; /* with `this`; a long or double takes two */
    uint16_t max_stack, max_locals, code_length, handler_count;
    const uint8_t *code;      /* NULL if abstract or native */
    const uint8_t *handlers;  /* raw: see gw_class_handler_at */
    const uint8_t *stack_map; /* raw, or NULL */
    const uint8_t *lines;     /* raw, or NULL: see gw_class_line_at */
    uint32_t stack_map_size;
} gw_class_method;

/* Big-endian indices of constants: see gw_class_index_at. */
typedef struct {
    const uint8_t *bytes;
    uint16_t count;
} gw_class_indices;

typedef struct {
    uint16_t handle;
    gw_class_indices arguments;
} gw_class_bootstrap;

typedef struct {
    const char *name;
    const char *super;     /* NULL only for java/lang/Object */
    const char *source;    /* "Main.java", or NULL */
    const char *nest_host; /* or NULL */
    /* From InnerClasses: NULL for a top-level class, and "" for an anonymous one. */
    const char *simple_name;
    uint16_t version, access;
    uint16_t constant_count, field_count, method_count, bootstrap_count;
    gw_constant *constants;
    gw_class_field *fields;
    gw_class_method *methods;
    gw_class_bootstrap *bootstraps;
    gw_class_indices interfaces, nest_members, permitted; /* of classes; permitted.bytes only if sealed */
    uint8_t *storage;                                     /* what all texts and raw parts point into */
} gw_classfile;

/* Works on a copy of the bytes. The error has a cause but no file. */
bool gw_classfile_parse(gw_classfile *file, const uint8_t *bytes, size_t size, gw_error *error);
void gw_classfile_free(gw_classfile *file);

/* Declared in this very class, or NULL. */
const gw_class_field *gw_classfile_field(const gw_classfile *file, const char *name, const char *descriptor);
const gw_class_method *gw_classfile_method(const gw_classfile *file, const char *name,
                                           const char *descriptor);

/* Whether one of the class constants has that name. */
bool gw_classfile_lists(const gw_classfile *file, gw_class_indices classes, const char *name);

/* The source line, or 0 if unknown. */
int gw_class_line_at(const gw_class_method *method, uint32_t pc);

static inline uint16_t gw_class_u2(const uint8_t *at) {
    return (uint16_t)(at[0] << 8 | at[1]);
}

static inline uint32_t gw_class_u4(const uint8_t *at) {
    return (uint32_t)gw_class_u2(at) << 16 | gw_class_u2(at + 2);
}

static inline uint16_t gw_class_index_at(gw_class_indices indices, size_t i) {
    return gw_class_u2(indices.bytes + 2 * i);
}

/* `gw_class_name_at(file, file->interfaces, i)` */
static inline const char *gw_class_name_at(const gw_classfile *file, gw_class_indices classes, size_t i) {
    return file->constants[gw_class_index_at(classes, i)].text;
}

static inline gw_class_handler gw_class_handler_at(const gw_class_method *method, size_t i) {
    const uint8_t *at = method->handlers + 8 * i;
    return (gw_class_handler){gw_class_u2(at), gw_class_u2(at + 2), gw_class_u2(at + 4), gw_class_u2(at + 6)};
}

#endif
