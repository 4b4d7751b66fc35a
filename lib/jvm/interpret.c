/* The interpreter: one function, so that each instruction ends by jumping straight to the next one's label.

   Steps are counted only at jumps and returns. A return is charged as if all that lies before it had run
   once, and a jump corrects that by its length. */
#include "jvm/arithmetic.h"
#include "jvm/machine.h"

#define A fp[ip->a].value
#define B fp[ip->b].value
#define C fp[ip->c].value
#define K ip->x.value
#define SELDOM(condition) __builtin_expect(!!(condition), 0)

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): operators, types and labels
#define DISPATCH goto *ip->handler
#define NEXT do { ip++; DISPATCH; } while (0)
#define SAVE (vm->frame = fp, vm->at = ip, vm->steps = steps)
/* For what may allocate, throw or run Java code. */
#define OUTSIDE(call) do { SAVE; if (!(call)) goto failed; steps = vm->steps; } while (0)
#define JUMP do { const int64_t k = ip->k; if (SELDOM((steps += k - 2) < 0)) goto spent; ip += k; DISPATCH; } while (0)
#define NOT_NULL(object) do { if (SELDOM(!(object))) goto null; } while (0)

/* A register is always written whole, because a wide load stalls after a narrow store. */
#define SET_I(result) A.j = (int64_t)(uint32_t)(result)
#define SET_L(result) A.j = (int64_t)(result)
#define SET_F(result) SET_I(((gw_jvm_value){.f = (result)}).i)
#define SET_D(result) A.d = (result)

#define OPERATION(NAME, statement) NAME: statement; NEXT;
#define BINARY(NAME, type, member, SET, expression) \
    NAME: { const type x = (type)B.member, y = (type)C.member; SET(expression); NEXT; } \
    NAME##_K: { const type x = (type)B.member, y = (type)K.member; SET(expression); NEXT; }
#define WHOLE(NAME, expression) BINARY(I##NAME, uint32_t, i, SET_I, expression) BINARY(L##NAME, uint64_t, j, SET_L, expression)
#define REAL(NAME, expression) BINARY(F##NAME, float, f, SET_F, expression) BINARY(D##NAME, double, d, SET_D, expression)
#define DIVISION(NAME, member, SET, operator, by_minus_one) \
    NAME: if (SELDOM(!C.member)) goto by_zero; \
    if (SELDOM(C.member == -1)) SET(by_minus_one); else SET(B.member operator C.member); \
    NEXT; \
    OPERATION(NAME##_K, SET(B.member operator K.member))
#define SHIFT(NAME, SET, shifted, mask) \
    OPERATION(NAME, SET(shifted (C.i & (mask)))) OPERATION(NAME##_K, SET(shifted (K.i & (mask))))

#define TEST(NAME, condition) NAME: if (condition) JUMP; NEXT;
#define TESTS(NAME, member, operator) TEST(NAME, B.member operator C.member) TEST(NAME##_K, B.member operator K.member)
#define WHOLE_TESTS(NAME, operator) TESTS(IF_I##NAME, i, operator) TESTS(IF_L##NAME, j, operator)
#define REAL_TESTS(NAME, operator) TESTS(IF_D##NAME, d, operator) \
    TEST(IF_NOT_D##NAME, !(B.d operator C.d)) TEST(IF_NOT_D##NAME##_K, !(B.d operator K.d))
#define FIELD_TEST(NAME, type, operator) NAME: NOT_NULL(B.object); if (*(type *)gw_jvm_at(B.object, (uint32_t)K.i) operator 0) JUMP; NEXT;

#define FIELD(type) *(type *)gw_jvm_at(B.object, (uint32_t)ip->k)
#define ON_FIELD(NAME, statement) NAME: NOT_NULL(B.object); statement; NEXT;
#define ELEMENT(type) ((type *)gw_jvm_elements(B.object))[(uint32_t)C.i]
#define ON_ELEMENT(NAME, statement) \
    NAME: NOT_NULL(B.object); if (SELDOM((uint32_t)C.i >= (uint32_t)B.object->length)) goto outside; statement; NEXT;

#define RECEIVER C.object
#define PASS1 callee[0] = fp[ip->c]
#define PASS2 PASS1; callee[1] = fp[ip->d]
#define PASS3 PASS2; callee[2] = fp[ip->e]
#define PASS4 PASS3; callee[3] = fp[ip->f]
#define CALL(NAME, COUNT, SELECT) NAME##COUNT: { \
    const gw_jvm_method *method; SELECT; \
    gw_jvm_slot *const callee = fp + ip->b; \
    if (SELDOM(callee > vm->stack_limit)) goto overflow; \
    PASS##COUNT; callee[-1].call = ip; callee[-2].frame = fp; \
    fp = callee; ip = method->entry; DISPATCH; }
#define CALLS(NAME, SELECT) CALL(NAME, 1, SELECT) CALL(NAME, 2, SELECT) CALL(NAME, 3, SELECT) CALL(NAME, 4, SELECT)
#define SELECT_INTERFACE NOT_NULL(RECEIVER); \
    const gw_jvm_dispatch *const cached = &RECEIVER->type->cache[ip->x.method->slot]; \
    if (SELDOM(cached->declared != ip->x.method)) goto uncached; \
    method = cached->selected
#define POP_FRAME ip = fp[-1].call; fp = fp[-2].frame
#define CHARGE_RETURN if (SELDOM((steps -= ip->k) < 0)) goto spent
#define LABEL(NAME, uses) &&NAME,
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

static inline bool is_instance(const gw_jvm_object *object, const gw_jvm_class *type) {
    return object->type == type || gw_jvm_extends(object->type, type) ||
           ((type->element || gw_jvm_is_interface(type)) && gw_jvm_is_subtype(object->type, type));
}

static inline bool equals_string(gw_jvm_object *string, gw_jvm_object *other, int64_t *steps) {
    if (string == other || !other || other->type != string->type)
        return string == other;
    const uint32_t offset = string->type->references[0];
    gw_jvm_object *const a = *(gw_jvm_object **)gw_jvm_at(string, offset);
    gw_jvm_object *const b = *(gw_jvm_object **)gw_jvm_at(other, offset);
    if (a->length != b->length)
        return false;
    const uint16_t *const left = gw_jvm_elements(a);
    const uint16_t *const right = gw_jvm_elements(b);
    int32_t same = 0;
    while (same < a->length && left[same] == right[same])
        same++;
    *steps -= same;
    return same == a->length;
}

/* The GOTO to take, among those that follow. */
static gw_jvm_instruction *look_up_case(gw_jvm_instruction *lookup, int32_t key) {
    for (int32_t low = 2, high = lookup->k + 2; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (lookup[middle].x.value.i == key)
            return lookup + middle;
        if (lookup[middle].x.value.i < key)
            low = middle + 1;
        else
            high = middle;
    }
    return lookup + 1;
}

/* clang-format off */
// NOLINTNEXTLINE(readability-function-size, readability-function-cognitive-complexity): a label for each instruction
bool gw_jvm_interpret(gw_jvm *vm, const gw_jvm_method *first) {
    static const void *const LABELS[] = {GW_JVM_OPERATIONS(LABEL)};
    if (!first) {
        vm->labels = LABELS;
        return true;
    }
    gw_jvm_slot *fp = vm->frame;
    gw_jvm_instruction *ip = first->entry;
    int64_t steps = vm->steps;
    DISPATCH;

#ifndef __clang_analyzer__ /* it would follow each label to every other */
#include "jvm/handlers.h"
#endif

uncached:
    OUTSIDE(gw_jvm_select(vm, RECEIVER->type, ip->x.method) || gw_jvm_throw_fault(vm, &vm->fault));
    DISPATCH;
null:
    OUTSIDE(gw_jvm_throw_null(vm));
outside:
    OUTSIDE(gw_jvm_throw_index(vm, C.i, B.object->length));
by_zero:
    OUTSIDE(gw_jvm_throw(vm, GW_LANG "ArithmeticException", "/ by zero"));
overflow:
    OUTSIDE(gw_jvm_throw(vm, GW_LANG "StackOverflowError", NULL));
spent:
    vm->steps = steps;
    return gw_jvm_charge(vm, 0);
failed:
    if (!gw_jvm_unwind(vm))
        return false;
    fp = vm->frame;
    ip = vm->at;
    steps = vm->steps;
    DISPATCH;
}
/* clang-format on */
