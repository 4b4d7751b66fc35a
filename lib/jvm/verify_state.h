/* What the parts of the verifier share. */
#ifndef GW_JVM_VERIFY_STATE_H
#define GW_JVM_VERIFY_STATE_H

#include "base/names.h"
#include "jvm/verify.h"

/* An object's type holds, above its kind, 8 bits of dimensions and then its element: the letter of a
   primitive, or GW_FIRST_CLASS plus the number of a class. An uninitialised one holds the pc of its `new`. */
enum {
    GW_DIMENSION = 1 << 4,
    GW_ELEMENT_SHIFT = 12,
    GW_FIRST_CLASS = 128,
    GW_OBJECT_TYPE = GW_FIRST_CLASS << GW_ELEMENT_SHIFT | GW_SLOT_OBJECT,
};

static inline unsigned gw_slot_dimensions(gw_slot_type type) {
    return gw_slot_kind_of(type) == GW_SLOT_OBJECT ? type >> 4 & 255 : 0;
}

static inline gw_slot_type gw_slot_array_of(char primitive) {
    return (uint32_t)primitive << GW_ELEMENT_SHIFT | GW_DIMENSION | GW_SLOT_OBJECT;
}

static inline bool gw_slot_is_wide(gw_slot_type type) {
    return type == GW_SLOT_LONG || type == GW_SLOT_DOUBLE;
}

/* The limits on work: for a method, by the length of its code; and for the rules of inheritance. */
enum { GW_STEPS_PER_METHOD = 200000, GW_STEPS_PER_BYTE = 1500, GW_STEPS_PER_CLASS = 10000000 };

typedef struct {
    char *name;
    const gw_classfile *file; /* once it has been needed */
} gw_verifier_class;

/* A frame of the stack map. Its types are in the verifier's `declared`; the locals beyond them are unusable.
 */
typedef struct {
    uint32_t locals, local_count, stack, depth;
    bool this_is_uninitialised;
} gw_verifier_frame;

typedef struct {
    uint16_t frame; /* from 1; 0 for none */
    bool starts_instruction, starts_try;
} gw_verifier_mark;

typedef struct {
    const gw_classfile *file;
    const gw_class_finder *finder;
    gw_error *error;
    size_t steps, step_limit;
    gw_names numbers;
    GW_LIST(gw_verifier_class) classes;
    GW_LIST(char) name; /* being looked up */
    gw_slot_type this_type;

    const gw_class_method *method;
    GW_LIST(gw_verifier_mark) marks; /* for each byte of code, and its end */
    GW_LIST(gw_verifier_frame) frames;
    GW_LIST(gw_slot_type) declared;
    GW_LIST(gw_slot_type) slots; /* locals and stack, and a copy of both for the visitor */

    uint32_t pc, depth;
    gw_slot_type *locals, *stack;
    bool this_is_uninitialised;
    bool locals_changed; /* since the handlers were last checked */
    bool falls_through;
} gw_verifier;

/* verify_types.c */

bool gw_verifier_open(gw_verifier *verifier, const gw_classfile *file, const gw_class_finder *finder,
                      gw_error *error);
void gw_verifier_close(gw_verifier *verifier);

/* Both are false. */
bool gw_verifier_refuse(gw_verifier *verifier, const char *format, ...) GW_PRINTF(2, 3);
bool gw_verifier_mismatch(gw_verifier *verifier, gw_slot_type found, gw_slot_type wanted);

/* Counts work, and fails past the limit. */
bool gw_verifier_spend(gw_verifier *verifier, size_t steps);

/* The type that starts at `descriptor`, as the stack holds it. */
bool gw_verifier_type(gw_verifier *verifier, const char *descriptor, gw_slot_type *type);
/* The type of a class or array by name, or by the index of its constant. */
bool gw_verifier_named(gw_verifier *verifier, const char *name, gw_slot_type *type);
bool gw_verifier_class_at(gw_verifier *verifier, uint32_t index, gw_slot_type *type);

const gw_classfile *gw_verifier_load(gw_verifier *verifier, const char *name);
gw_step gw_verifier_extends(gw_verifier *verifier, gw_slot_type type, gw_slot_type ancestor);

/* Fails unless a value of the one type may stand for the other. */
bool gw_verifier_assign(gw_verifier *verifier, gw_slot_type from, gw_slot_type to);

/* verify_frames.c */

/* Reads the stack map, and sets the types with which the method starts. */
bool gw_verifier_read_frames(gw_verifier *verifier);
/* Checks the present types against the frame at the target. */
bool gw_verifier_jump(gw_verifier *verifier, int64_t target);
/* Takes on the types of the frame at pc. */
bool gw_verifier_enter_frame(gw_verifier *verifier);
/* Checks the present locals against each handler that covers pc. */
bool gw_verifier_check_handlers(gw_verifier *verifier);

/* verify_code.c */

bool gw_verifier_push(gw_verifier *verifier, gw_slot_type type);
bool gw_verifier_pop(gw_verifier *verifier, gw_slot_type wanted);
/* Checks the instruction at pc, and changes the types as it does. */
bool gw_verifier_step(gw_verifier *verifier);

/* verify_members.c */

bool gw_verifier_access_field(gw_verifier *verifier, const uint8_t *code);
bool gw_verifier_invoke(gw_verifier *verifier, const uint8_t *code);

#endif
