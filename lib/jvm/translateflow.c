/* Translating jumps, switches and returns. */
#include "jvm/translate.h"

/* EQ, NE, LT, GE, GT and LE, in the order of the bytecodes. */
enum { EQ, NE, LT, GE, GT, LE, ORDERS, REAL_ORDERS = 10, LOOP_TEST_LIMIT = 4 };

void gw_translate_return(gw_translator *t, int opcode) {
    t->falls_through = false;
    if (opcode == GW_OP_RETURN) {
        gw_draft(t, GW_DO_RETURN_VOID, (gw_jvm_instruction){0});
        return;
    }
    const uint32_t slot = t->at->depth - 1 - (opcode == GW_OP_LRETURN || opcode == GW_OP_DRETURN);
    if (t->stack[slot].kind == GW_IS_CONSTANT)
        gw_draft_result(t, GW_DO_CONSTANT, slot, 1, (gw_jvm_instruction){.x.value = t->stack[slot].value});
    const bool is_fresh = gw_draft_is_fresh(t, slot);
    for (size_t i = t->fresh_start; is_fresh && i < t->fresh_end; i++)
        t->drafts.items[i].is_result = t->drafts.items[i].is_fresh;
    gw_draft(t, GW_DO_RETURN, (gw_jvm_instruction){.b = t->stack[slot].reg})->is_result = is_fresh;
}

static void jump(gw_translator *t, int operation, gw_jvm_instruction code, int32_t offset) {
    code.k = (int32_t)t->at->pc + offset;
    gw_draft_append(t, (gw_jvm_draft){code, (uint16_t)operation, .jumps_to_pc = true});
}

/* The step of a counter and the test after it become one instruction. */
static void append_loop_test(gw_translator *t, gw_jvm_draft test) {
    gw_jvm_draft *const step = t->drafts.count > t->barrier ? &t->drafts.items[t->drafts.count - 1] : NULL;
    if ((test.operation == GW_DO_IF_ILT || test.operation == GW_DO_IF_ILT_K) && step &&
        step->operation == GW_DO_IADD_K && step->code.a == test.code.b && step->code.b == test.code.b &&
        step->code.x.value.i == 1 && !step->is_guarded) {
        test.operation = test.operation == GW_DO_IF_ILT ? GW_DO_COUNT_TO : GW_DO_COUNT_TO_K;
        test.code.a = test.code.b;
        *step = test;
    } else
        gw_draft_append(t, test);
}

/* A jump back to a loop's test becomes the opposite test, which jumps into the body. */
static bool repeat_loop_test(gw_translator *t, size_t first) {
    for (size_t i = first; i < t->drafts.count && i < first + LOOP_TEST_LIMIT; i++) {
        gw_jvm_draft test = t->drafts.items[i];
        if (gw_operation_uses[test.operation] & GW_TESTS && test.jumps_to_pc) {
            const int32_t exit = test.code.k;
            for (size_t copied = first; copied < i; copied++)
                gw_draft_append(t, t->drafts.items[copied]);
            test.operation ^= 1;
            test.code.k = (int32_t)i + 1;
            test.jumps_to_pc = false;
            append_loop_test(t, test);
            jump(t, GW_DO_GOTO, (gw_jvm_instruction){0}, exit - (int32_t)t->at->pc);
            return true;
        }
        if (gw_operation_uses[test.operation] & GW_JUMPS || test.operation == GW_DO_IF_SELECTS ||
            test.is_result)
            break;
    }
    return false;
}

static void translate_goto(gw_translator *t, int32_t offset) {
    const int there = t->bytes[offset];
    if (there >= GW_OP_IRETURN && there <= GW_OP_RETURN &&
        t->at->depth > (there == GW_OP_LRETURN || there == GW_OP_DRETURN)) {
        gw_translate_return(t, there);
        return;
    }
    gw_stack_settle(t, 0, t->at->depth);
    if (offset >= 0 || !repeat_loop_test(t, t->labels[(int32_t)t->at->pc + offset] - 1))
        jump(t, GW_DO_GOTO, (gw_jvm_instruction){0}, offset);
    t->falls_through = false;
}

/* The GOTOs follow: that of the default, then one for each case, which holds its key. */
static void translate_switch(gw_translator *t, int opcode) {
    const uint8_t *const table = t->bytes + 4 - t->at->pc % 4;
    const bool is_table = opcode == GW_OP_TABLESWITCH;
    const uint32_t low = gw_class_u4(table + 4);
    const uint32_t count = is_table ? gw_class_u4(table + 8) - low + 1 : low;
    const uint16_t key = gw_stack_register(t, t->at->depth_after);
    gw_stack_settle(t, 0, t->at->depth_after);
    gw_draft(t, is_table ? GW_DO_TABLE : GW_DO_LOOKUP,
             (gw_jvm_instruction){.b = key, .k = (int32_t)count, .x.value.i = (int32_t)low});
    jump(t, GW_DO_GOTO, (gw_jvm_instruction){0}, (int32_t)gw_class_u4(table));
    for (size_t i = 0; i < count; i++) {
        const uint8_t *const offset = table + 12 + (is_table ? 4 : 8) * i;
        jump(t, GW_DO_GOTO, (gw_jvm_instruction){.x.value.i = (int32_t)gw_class_u4(offset - 4)},
             (int32_t)gw_class_u4(offset));
    }
    t->falls_through = false;
}

static int real_test(int order, bool nan_is_greater) {
    static const uint8_t TESTS[2][ORDERS] = {
        {GW_DO_IF_DEQ, GW_DO_IF_DNE, GW_DO_IF_NOT_DGE, GW_DO_IF_DGE, GW_DO_IF_DGT, GW_DO_IF_NOT_DGT},
        {GW_DO_IF_DEQ, GW_DO_IF_DNE, GW_DO_IF_DLT, GW_DO_IF_NOT_DLT, GW_DO_IF_NOT_DLE, GW_DO_IF_DLE}};
    return TESTS[nan_is_greater][order];
}

/* Takes back the CONSTANT that was made only to be compared. */
static bool take_constant(gw_translator *t, uint32_t slot, gw_jvm_instruction *code) {
    const gw_jvm_draft *const last =
        t->drafts.count > t->barrier ? &t->drafts.items[t->drafts.count - 1] : NULL;
    if (!last || last->operation != GW_DO_CONSTANT || last->is_guarded || last->code.a != code->c ||
        code->c != gw_slot_register(t, slot))
        return false;
    code->x = last->code.x;
    t->drafts.count--;
    return true;
}

/* The test that does the work of the last draft too, which is then taken back; or -1. */
static int merge_with_maker(gw_translator *t, uint32_t slot, int order, gw_jvm_instruction *code) {
    const gw_jvm_draft *const maker = gw_draft_maker(t, slot);
    const int made_by = maker ? maker->operation : -1;
    if ((made_by == GW_DO_GET32 || made_by == GW_DO_GET64) && order <= NE) {
        *code =
            (gw_jvm_instruction){.b = maker->code.b, .site = maker->code.site, .x.value.i = maker->code.k};
        t->drafts.count--;
        return (made_by == GW_DO_GET32 ? GW_DO_IF_FIELD_ZERO : GW_DO_IF_FIELD_NULL) + order;
    }
    if (made_by != GW_DO_LCMP && made_by != GW_DO_DCMPL && made_by != GW_DO_DCMPG)
        return -1;
    *code = maker->code;
    t->drafts.count--;
    const bool is_constant = take_constant(t, slot + 2, code);
    return made_by == GW_DO_LCMP ? GW_DO_IF_LEQ + order + ORDERS * is_constant
                                 : real_test(order, made_by == GW_DO_DCMPG) + REAL_ORDERS * is_constant;
}

/* Where an inlined method returns a constant, the outcome of the test is known: jump there at once. */
static void decide_early(gw_translator *t, int order, int32_t offset) {
    for (size_t i = t->fresh_start; i < t->fresh_end; i++) {
        gw_jvm_draft *const draft = &t->drafts.items[i];
        if (!draft->is_fresh || draft->operation != GW_DO_CONSTANT || draft->is_guarded)
            continue;
        const bool is_taken = (draft->code.x.value.j == 0) == (order == EQ);
        *draft = (gw_jvm_draft){.operation = GW_DO_GOTO, .jumps_to_pc = is_taken};
        draft->code.k = is_taken ? (int32_t)t->at->pc + offset : (int32_t)t->drafts.count + 1;
    }
}

static void translate_test(gw_translator *t, int first_test, int order, int32_t offset) {
    const uint32_t slot = t->at->depth_after;
    const bool has_two = t->at->depth - slot == 2;
    gw_jvm_instruction code = {0};
    int operation = has_two ? -1 : merge_with_maker(t, slot, order, &code);
    const bool decides_early =
        operation < 0 && !has_two && !slot && order <= NE && gw_draft_is_fresh(t, slot);
    if (decides_early)
        decide_early(t, order, offset);
    if (operation < 0) {
        const bool is_constant = !has_two || t->stack[slot + 1].kind == GW_IS_CONSTANT;
        code.b = gw_stack_register(t, slot);
        code.c = is_constant ? 0 : t->stack[slot + 1].reg;
        code.x.value = has_two ? t->stack[slot + 1].value : (gw_jvm_value){0};
        operation = first_test + order + ORDERS * is_constant;
    }
    t->fresh_end = 0;
    gw_stack_settle(t, 0, slot);
    jump(t, operation, code, offset);
    if (decides_early)
        t->barrier = t->drafts.count;
}

void gw_translate_jump(gw_translator *t, int opcode) {
    const int32_t offset = (int16_t)gw_class_u2(t->bytes + 1);
    if (opcode == GW_OP_GOTO || opcode == GW_OP_GOTO_W)
        translate_goto(t, opcode == GW_OP_GOTO ? offset : (int32_t)gw_class_u4(t->bytes + 1));
    else if (opcode >= GW_OP_IFNULL)
        translate_test(t, GW_DO_IF_LEQ, opcode - GW_OP_IFNULL, offset);
    else if (opcode >= GW_OP_TABLESWITCH)
        translate_switch(t, opcode);
    else if (opcode >= GW_OP_IF_ACMPEQ)
        translate_test(t, GW_DO_IF_LEQ, opcode - GW_OP_IF_ACMPEQ, offset);
    else
        translate_test(t, GW_DO_IF_IEQ, (opcode - GW_OP_IFEQ) % ORDERS, offset);
}
