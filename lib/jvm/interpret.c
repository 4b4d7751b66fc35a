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
    NAME: { const type x = (type)B.member; const type y = (type)C.member; SET(expression); NEXT; } \
    NAME##_K: { const type x = (type)B.member; const type y = (type)K.member; SET(expression); NEXT; }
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

    WHOLE_TESTS(EQ, ==) WHOLE_TESTS(NE, !=) WHOLE_TESTS(LT, <) WHOLE_TESTS(GE, >=) WHOLE_TESTS(GT, >) WHOLE_TESTS(LE, <=)
    TESTS(IF_DEQ, d, ==) TESTS(IF_DNE, d, !=)
    REAL_TESTS(LT, <) REAL_TESTS(GE, >=) REAL_TESTS(GT, >) REAL_TESTS(LE, <=)
    FIELD_TEST(IF_FIELD_ZERO, int32_t, ==) FIELD_TEST(IF_FIELD_NONZERO, int32_t, !=)
    FIELD_TEST(IF_FIELD_NULL, gw_jvm_object *, ==) FIELD_TEST(IF_FIELD_NONNULL, gw_jvm_object *, !=)
    TEST(COUNT_TO, (SET_I((uint32_t)A.i + 1), A.i < C.i))
    TEST(COUNT_TO_K, (SET_I((uint32_t)A.i + 1), A.i < K.i))
TABLE: {
    const uint32_t index = (uint32_t)B.i - (uint32_t)K.i;
    gw_jvm_instruction *const chosen = ip + (index < (uint32_t)ip->k ? index + 2 : 1);
    steps += chosen - ip - 1;
    ip = chosen;
    JUMP;
}
LOOKUP: {
    gw_jvm_instruction *const chosen = look_up_case(ip, B.i);
    steps += chosen - ip - 4;
    ip = chosen;
    JUMP;
}
GOTO:
    JUMP;

    OPERATION(MOVE, A = B) OPERATION(CONSTANT, A = K) OPERATION(PINNED, A.object = vm->pins.items[ip->k])
    WHOLE(ADD, x + y) WHOLE(SUB, x - y) WHOLE(MUL, x * y) WHOLE(AND, x & y) WHOLE(OR, x | y) WHOLE(XOR, x ^ y)
    REAL(ADD, x + y) REAL(SUB, x - y) REAL(MUL, x * y) REAL(DIV, x / y)
    BINARY(FREM, float, f, SET_F, (steps -= gw_java_remainder_steps(x, y), fmodf(x, y)))
    BINARY(DREM, double, d, SET_D, (steps -= gw_java_remainder_steps(x, y), fmod(x, y)))
    DIVISION(IDIV, i, SET_I, /, 0 - (uint32_t)B.i) DIVISION(LDIV, j, SET_L, /, 0 - (uint64_t)B.j)
    DIVISION(IREM, i, SET_I, %, 0) DIVISION(LREM, j, SET_L, %, 0)
    SHIFT(ISHL, SET_I, (uint32_t)B.i <<, 31) SHIFT(ISHR, SET_I, B.i >>, 31) SHIFT(IUSHR, SET_I, (uint32_t)B.i >>, 31)
    SHIFT(LSHL, SET_L, (uint64_t)B.j <<, 63) SHIFT(LSHR, SET_L, B.j >>, 63) SHIFT(LUSHR, SET_L, (uint64_t)B.j >>, 63)
    OPERATION(INEG, SET_I(0 - (uint32_t)B.i)) OPERATION(LNEG, SET_L(0 - (uint64_t)B.j))
    OPERATION(FNEG, SET_F(-B.f)) OPERATION(DNEG, SET_D(-B.d))
    OPERATION(I2L, SET_L(B.i)) OPERATION(I2F, SET_F((float)B.i)) OPERATION(I2D, SET_D(B.i))
    OPERATION(L2I, SET_I(B.j)) OPERATION(L2F, SET_F((float)B.j)) OPERATION(L2D, SET_D((double)B.j))
    OPERATION(F2I, SET_I(gw_java_to_int(B.f))) OPERATION(F2L, SET_L(gw_java_to_long(B.f))) OPERATION(F2D, SET_D(B.f))
    OPERATION(D2I, SET_I(gw_java_to_int(B.d))) OPERATION(D2L, SET_L(gw_java_to_long(B.d))) OPERATION(D2F, SET_F((float)B.d))
    OPERATION(I2B, SET_I((int8_t)B.i)) OPERATION(I2C, SET_I((uint16_t)B.i)) OPERATION(I2S, SET_I((int16_t)B.i))
    OPERATION(LCMP, SET_I((B.j > C.j) - (B.j < C.j)))
    OPERATION(FCMPL, SET_I(gw_java_compare(B.f, C.f, -1))) OPERATION(FCMPG, SET_I(gw_java_compare(B.f, C.f, 1)))
    OPERATION(DCMPL, SET_I(gw_java_compare(B.d, C.d, -1))) OPERATION(DCMPG, SET_I(gw_java_compare(B.d, C.d, 1)))
    ON_FIELD(STRING_EQUALS, SET_I(equals_string(B.object, C.object, &steps)))
    OPERATION(SQRT, SET_D(sqrt(B.d))) OPERATION(DABS, SET_D(fabs(B.d)))

    ON_ELEMENT(LOAD8, SET_I(ELEMENT(int8_t))) ON_ELEMENT(LOAD32, SET_I(ELEMENT(int32_t)))
    ON_ELEMENT(LOADU16, SET_I(ELEMENT(uint16_t))) ON_ELEMENT(LOADS16, SET_I(ELEMENT(int16_t)))
    ON_ELEMENT(LOAD64, A = ELEMENT(gw_jvm_value)) ON_FIELD(LENGTH, SET_I(B.object->length))
    ON_ELEMENT(STORE8, ELEMENT(int8_t) = (int8_t)A.i) ON_ELEMENT(STORE8_K, ELEMENT(int8_t) = (int8_t)K.i)
    ON_ELEMENT(STORE16, ELEMENT(int16_t) = (int16_t)A.i) ON_ELEMENT(STORE32, ELEMENT(int32_t) = A.i)
    ON_ELEMENT(STORE64, ELEMENT(gw_jvm_value) = A)
    ON_ELEMENT(STORE_REF,
        if (SELDOM(A.object && !is_instance(A.object, B.object->type->component)))
            OUTSIDE(gw_jvm_store(vm, B.object, C.i, A.object));
        gw_jvm_write(vm, &ELEMENT(gw_jvm_object *), A.object))
    ON_FIELD(GET32, SET_I(FIELD(int32_t))) ON_FIELD(GET64, A = FIELD(gw_jvm_value))
    ON_FIELD(PUT32, FIELD(int32_t) = A.i) ON_FIELD(PUT64, FIELD(gw_jvm_value) = A)
    ON_FIELD(PUT32_K, FIELD(int32_t) = K.i) ON_FIELD(PUT64_K, FIELD(gw_jvm_value) = K)
    ON_FIELD(PUT_REF, gw_jvm_write(vm, &FIELD(gw_jvm_object *), A.object))
    OPERATION(GET_STATIC, A = *ip->x.address) OPERATION(PUT_STATIC, *ip->x.address = A)

NEW: {
    gw_jvm_object *object = (gw_jvm_object *)(void *)vm->heap.nursery.top;
    if (SELDOM(ip->k > vm->heap.nursery.end - vm->heap.nursery.top))
        OUTSIDE(gw_jvm_run_finalizers(vm) && (object = gw_jvm_allocate(vm, ip->x.type, 0)));
    else
        vm->heap.nursery.top += ip->k;
    object->type = ip->x.type;
    A.object = object;
    NEXT;
}
NEW_ARRAY: {
    gw_jvm_object *array = (gw_jvm_object *)(void *)vm->heap.nursery.top;
    const size_t size = gw_jvm_array_size(ip->x.type, (uint32_t)B.i);
    if (SELDOM(size > (size_t)(vm->heap.nursery.end - vm->heap.nursery.top)))
        OUTSIDE(gw_jvm_run_finalizers(vm) && (array = gw_jvm_new_array_of(vm, ip->x.type, B.i)));
    else
        vm->heap.nursery.top += size;
    *array = (gw_jvm_object){.type = ip->x.type, .length = B.i};
    A.object = array;
    NEXT;
}
NEW_ARRAYS: {
    gw_jvm_object *array = NULL;
    OUTSIDE(array = gw_jvm_new_arrays(vm, ip->x.type, fp + ip->b, ip->k));
    A.object = array;
    NEXT;
}
CAST:
    if (SELDOM(B.object && !is_instance(B.object, ip->x.type)))
        OUTSIDE(gw_jvm_throw(vm, GW_LANG "ClassCastException", "class %s cannot be cast to class %s",
                             GW_DOTS(B.object->type), GW_DOTS(ip->x.type)));
    NEXT;
    OPERATION(INSTANCE_OF, SET_I(B.object && is_instance(B.object, ip->x.type)))
    OPERATION(NULL_CHECK, NOT_NULL(B.object))
    ON_FIELD(THROW, OUTSIDE(gw_jvm_raise(vm, B.object)))
    OPERATION(FAIL, OUTSIDE(gw_jvm_throw_fault(vm, ip->x.fault)))

    CALLS(STATIC, method = ip->x.method)
    CALLS(DIRECT, NOT_NULL(RECEIVER); method = ip->x.method)
    CALLS(VIRTUAL, NOT_NULL(RECEIVER); method = RECEIVER->type->virtuals[K.j])
    CALLS(INTERFACE, SELECT_INTERFACE)
IF_SELECTS:
    if (SELDOM(!B.object || B.object->type->virtuals[ip->k] != ip->x.method))
        NEXT;
    ip += 3;
    DISPATCH;
RETURN: {
    const gw_jvm_value result = B;
    CHARGE_RETURN;
    POP_FRAME;
    A = result;
    NEXT;
}
RETURN_VOID:
    CHARGE_RETURN;
    POP_FRAME;
    NEXT;

PREPARE:
    OUTSIDE(gw_jvm_prepare(vm, ip));
    goto *LABELS[vm->sites.items[ip->site].operation];
TRANSLATE:
    OUTSIDE(gw_jvm_translate(vm, ip->x.method) || gw_jvm_throw_fault(vm, &vm->fault));
    ip = ip->x.method->entry;
    DISPATCH;
NATIVE: {
    gw_jvm_frame call = {.vm = vm, .arguments = &fp->value, .context = ip->x.method->context};
    steps -= 4 * GW_STEPS_TO_CALL;
    OUTSIDE(ip->x.method->native(&call) && (vm->state == GW_JVM_RUNNING || gw_jvm_forget_exception(vm)));
    POP_FRAME;
    A = call.result;
    NEXT;
}
LEAVE:
    vm->steps = steps;
    return true;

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
