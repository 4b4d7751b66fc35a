/* Verification by type checking (JVMS 4.9, 4.10.1). docs/reference/verification.md has the limits.

   Verified code never uses a value as another type, except in these ways, which the machine must check:
   - any object passes as an interface, so the receiver of invokeinterface may not implement it, and a
     variable, field, result or array element of an interface type may hold any object;
   - aastore stores any object; baload and bastore serve boolean[] and byte[]; any int passes as a boolean,
     byte, char or short;
   - a member that code names may be absent, static or not, final, abstract or out of its reach, the class
     of `new` abstract, and an <init> inherited rather than declared. */
#ifndef GW_JVM_VERIFY_H
#define GW_JVM_VERIFY_H

#include "jvm/classfile.h"

/* The other classes, as the verifier needs them. */
typedef struct {
    /* The class of that name (never an array), loaded if need be and valid until verification ends; or NULL
       and an error. It must not verify anything. */
    const gw_classfile *(*find)(void *context, const char *name, gw_error *error);
    void *context;
} gw_class_finder;

/* The type of one slot: a gw_slot_kind in the low four bits, and the verifier's own above them. */
typedef uint32_t gw_slot_type;

typedef enum {
    GW_SLOT_TOP, /* unusable; also the second slot of a long or double */
    GW_SLOT_INT,
    GW_SLOT_FLOAT,
    GW_SLOT_DOUBLE,
    GW_SLOT_LONG,
    GW_SLOT_NULL, /* from here on, references */
    GW_SLOT_UNINITIALISED_THIS,
    GW_SLOT_OBJECT,
    GW_SLOT_UNINITIALISED,
} gw_slot_kind;

static inline gw_slot_kind gw_slot_kind_of(gw_slot_type type) {
    return (gw_slot_kind)(type & 15);
}

static inline bool gw_slot_is_reference(gw_slot_type type) {
    return gw_slot_kind_of(type) >= GW_SLOT_NULL;
}

/* An instruction that has passed, and the types just before it. */
typedef struct {
    uint32_t pc, length;
    bool is_target;              /* it has a stack map frame, as all targets of jumps and handlers do */
    uint32_t depth, depth_after; /* of the stack, in slots */
    const gw_slot_type *locals;  /* max_locals of them */
    const gw_slot_type *stack;   /* bottom first */
} gw_verified_instruction;

typedef bool gw_verify_visitor(void *context, const gw_verified_instruction *instruction, gw_error *error);

/* Checks a method that has code, and shows each instruction in order to `visit` (unless NULL). A later
   instruction may still fail. With no finder the class is trusted: no other class is looked at, and classes
   are taken to be assignable. */
bool gw_verify_method(const gw_classfile *file, const gw_class_method *method, const gw_class_finder *finder,
                      gw_verify_visitor *visit, void *context, gw_error *error);

/* Checks every method, and that the class may extend what it does: its superclass is a class and not final,
   its interfaces are interfaces, sealed ones permit it, and it overrides no final method. */
bool gw_verify_class(const gw_classfile *file, const gw_class_finder *finder, gw_error *error);

/* Only the second half of that. */
bool gw_verify_inheritance(const gw_classfile *file, const gw_class_finder *finder, gw_error *error);

#endif
