/* What bytecode is translated to: instructions that name registers, which are the slots of a frame.

   A frame holds the arguments (one register each), the other locals, the operand stack, and the registers of
   inlined methods. Below its first register lie the calling instruction and the caller's frame. */
#ifndef GW_JVM_CODE_H
#define GW_JVM_CODE_H

#include "jvm/jvm.h"

/* How an operation uses its operands. */
enum {
    GW_USES_A = 1,
    GW_USES_B = 2,
    GW_USES_C = 4,
    GW_SETS_A = 8,
    GW_JUMPS = 16,  /* by k instructions */
    GW_TESTS = 32,  /* it may not jump; the operation with the other lowest bit tests the opposite */
    GW_CALLS = 64,  /* with a frame that starts at register b, and arguments from c, d, e and f */
    GW_FAULTS = 128 /* it may throw or collect, so it has a site */
};

/* clang-format off */
#define GW_AB (GW_SETS_A | GW_USES_B)
#define GW_ABC (GW_AB | GW_USES_C)
#define GW_IF_B (GW_JUMPS | GW_TESTS | GW_USES_B)
#define GW_STORES (GW_USES_A | GW_USES_B | GW_FAULTS)

/* NAME takes register c, and NAME_K, which follows it, the constant x. */
#define GW_BINARY(X, NAME, more) X(NAME, GW_ABC | (more)) X(NAME##_K, GW_AB)
#define GW_FOUR(X, NAME, more) \
    GW_BINARY(X, I##NAME, more) GW_BINARY(X, L##NAME, more) GW_BINARY(X, F##NAME, 0) GW_BINARY(X, D##NAME, 0)
#define GW_TWO(X, NAME) GW_BINARY(X, I##NAME, 0) GW_BINARY(X, L##NAME, 0)
#define GW_ORDERS(X, T, K, uses) \
    X(T##EQ##K, uses) X(T##NE##K, uses) X(T##LT##K, uses) X(T##GE##K, uses) X(T##GT##K, uses) X(T##LE##K, uses)
/* With NaN, "not less" is not "greater or equal". */
#define GW_REAL_ORDERS(X, K, uses) \
    X(IF_DEQ##K, uses) X(IF_DNE##K, uses) X(IF_DLT##K, uses) X(IF_NOT_DLT##K, uses) X(IF_DGT##K, uses) \
    X(IF_NOT_DGT##K, uses) X(IF_DGE##K, uses) X(IF_NOT_DGE##K, uses) X(IF_DLE##K, uses) X(IF_NOT_DLE##K, uses)
/* For up to one, two, three and four arguments. */
#define GW_ARITIES(X, NAME) \
    X(NAME##1, GW_SETS_A | GW_CALLS | GW_FAULTS) X(NAME##2, GW_SETS_A | GW_CALLS | GW_FAULTS) \
    X(NAME##3, GW_SETS_A | GW_CALLS | GW_FAULTS) X(NAME##4, GW_SETS_A | GW_CALLS | GW_FAULTS)
/* By the width of an element; REF stores differ from 64-bit ones. */
#define GW_LOADS(X, NAME, uses) X(NAME##8, uses) X(NAME##U16, uses) X(NAME##S16, uses) X(NAME##32, uses) X(NAME##64, uses)

/* Tests come first, in pairs. Families keep the order of their bytecodes. */
#define GW_JVM_OPERATIONS(X) \
    GW_ORDERS(X, IF_I, , GW_IF_B | GW_USES_C) GW_ORDERS(X, IF_I, _K, GW_IF_B) \
    GW_ORDERS(X, IF_L, , GW_IF_B | GW_USES_C) GW_ORDERS(X, IF_L, _K, GW_IF_B) \
    GW_REAL_ORDERS(X, , GW_IF_B | GW_USES_C) GW_REAL_ORDERS(X, _K, GW_IF_B) \
    X(IF_FIELD_ZERO, GW_IF_B | GW_FAULTS) X(IF_FIELD_NONZERO, GW_IF_B | GW_FAULTS) \
    X(IF_FIELD_NULL, GW_IF_B | GW_FAULTS) X(IF_FIELD_NONNULL, GW_IF_B | GW_FAULTS) \
    X(COUNT_TO, GW_JUMPS | GW_SETS_A | GW_USES_C) X(COUNT_TO_K, GW_JUMPS | GW_SETS_A) \
    X(GOTO, GW_JUMPS) X(TABLE, GW_USES_B) X(LOOKUP, GW_USES_B) \
    X(MOVE, GW_AB) X(CONSTANT, GW_SETS_A) X(PINNED, GW_SETS_A) \
    GW_FOUR(X, ADD, 0) GW_FOUR(X, SUB, 0) GW_FOUR(X, MUL, 0) GW_FOUR(X, DIV, GW_FAULTS) GW_FOUR(X, REM, GW_FAULTS) \
    GW_TWO(X, SHL) GW_TWO(X, SHR) GW_TWO(X, USHR) GW_TWO(X, AND) GW_TWO(X, OR) GW_TWO(X, XOR) \
    X(INEG, GW_AB) X(LNEG, GW_AB) X(FNEG, GW_AB) X(DNEG, GW_AB) \
    X(I2L, GW_AB) X(I2F, GW_AB) X(I2D, GW_AB) X(L2I, GW_AB) X(L2F, GW_AB) X(L2D, GW_AB) X(F2I, GW_AB) \
    X(F2L, GW_AB) X(F2D, GW_AB) X(D2I, GW_AB) X(D2L, GW_AB) X(D2F, GW_AB) X(I2B, GW_AB) X(I2C, GW_AB) X(I2S, GW_AB) \
    X(LCMP, GW_ABC) X(FCMPL, GW_ABC) X(FCMPG, GW_ABC) X(DCMPL, GW_ABC) X(DCMPG, GW_ABC) \
    X(STRING_EQUALS, GW_ABC | GW_FAULTS) X(SQRT, GW_AB) X(DABS, GW_AB) \
    GW_LOADS(X, LOAD, GW_ABC | GW_FAULTS) X(LENGTH, GW_AB | GW_FAULTS) \
    X(STORE8, GW_STORES | GW_USES_C) X(STORE16, GW_STORES | GW_USES_C) X(STORE32, GW_STORES | GW_USES_C) \
    X(STORE64, GW_STORES | GW_USES_C) X(STORE_REF, GW_STORES | GW_USES_C) \
    X(STORE8_K, GW_USES_B | GW_USES_C | GW_FAULTS) \
    X(GET32, GW_AB | GW_FAULTS) X(GET64, GW_AB | GW_FAULTS) \
    X(PUT32, GW_STORES) X(PUT64, GW_STORES) X(PUT_REF, GW_STORES) \
    X(PUT32_K, GW_USES_B | GW_FAULTS) X(PUT64_K, GW_USES_B | GW_FAULTS) \
    X(GET_STATIC, GW_SETS_A) X(PUT_STATIC, GW_USES_A) \
    X(NEW, GW_SETS_A | GW_FAULTS) X(NEW_ARRAY, GW_AB | GW_FAULTS) X(NEW_ARRAYS, GW_AB | GW_FAULTS) \
    X(CAST, GW_USES_B | GW_FAULTS) X(INSTANCE_OF, GW_AB) X(NULL_CHECK, GW_USES_B | GW_FAULTS) \
    X(THROW, GW_USES_B | GW_FAULTS) X(FAIL, GW_FAULTS) \
    GW_ARITIES(X, STATIC) GW_ARITIES(X, DIRECT) GW_ARITIES(X, VIRTUAL) GW_ARITIES(X, INTERFACE) \
    X(IF_SELECTS, GW_USES_B) \
    X(RETURN, GW_USES_B) X(RETURN_VOID, 0) \
    X(PREPARE, 0) X(TRANSLATE, 0) X(NATIVE, 0) X(LEAVE, 0)

#define GW_OPERATION_NAME(NAME, uses) GW_DO_##NAME,
typedef enum { GW_JVM_OPERATIONS(GW_OPERATION_NAME) GW_DO_COUNT } gw_jvm_operation;
/* clang-format on */

/* A linkage error, kept until the instruction at fault is reached. */
typedef struct {
    const char *class_name;
    char message[sizeof((gw_error){0}).cause];
} gw_jvm_fault;

typedef struct {
    const void *handler; /* the label in the interpreter */
    uint16_t a, b, c, d;
    union {
        struct {
            uint16_t e, f;
        };
        int32_t k; /* a jump, a field's offset, a pin or a count */
    };
    uint32_t site;
    union {
        gw_jvm_value value, *address;
        gw_jvm_class *type;
        gw_jvm_method *method;
        const gw_jvm_fault *fault;
        const char *text;
    } x;
} gw_jvm_instruction;

/* What the collector, stack traces and handlers need to know about an instruction. Site 0 stands for a method
   that has only its arguments: instruction->x.method, or none. */
typedef struct {
    const gw_jvm_method *method;
    uint32_t caller;                 /* the site of the call that the method is inlined at, or 0 */
    uint32_t first_root, root_count; /* in vm->roots: the registers that hold objects */
    uint16_t pc;
    uint16_t operation;  /* what a PREPARE stands for, */
    gw_jvm_class *needs; /* once this class is initialised */
} gw_jvm_site;

typedef union gw_jvm_slot {
    gw_jvm_value value;
    gw_jvm_instruction *call;
    union gw_jvm_slot *frame;
} gw_jvm_slot;

enum { GW_FRAME_HEADER = 2, GW_FRAME_LIMIT = 8192, GW_INLINE_ARGUMENTS = 4 };

typedef struct {
    uint16_t start, end;
    uint32_t target;    /* in the translated code */
    gw_jvm_class *type; /* NULL catches all */
} gw_jvm_handler;

/* An instruction while it is being translated. A jump's k is the index of its target. */
typedef struct {
    gw_jvm_instruction code;
    uint16_t operation;
    bool jumps_to_pc; /* k is still a place in the bytecode */
    bool is_guarded;  /* it starts as a PREPARE */
    bool is_fresh;    /* it sets the value on top of the stack */
    bool is_result;   /* it sets what is returned next; on a RETURN, that such instructions have */
} gw_jvm_draft;

#endif
