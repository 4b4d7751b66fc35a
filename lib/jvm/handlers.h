/* What each instruction does. This is the middle of gw_jvm_interpret, and is included only there. */
#ifdef DISPATCH
/* clang-format off */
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
/* clang-format on */
#endif
