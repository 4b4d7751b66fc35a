/* Translating calls. */
#include "jvm/translate.h"

static int find_intrinsic(const gw_jvm_method *method) {
    static const struct {
        const char *owner, *name, *descriptor;
        int operation;
    } KNOWN[] = {{GW_LANG "Math", "sqrt", "(D)D", GW_DO_SQRT},
                 {GW_LANG "String", "equals", "(L" GW_LANG "Object;)Z", GW_DO_STRING_EQUALS},
                 {GW_LANG "Math", "abs", "(D)D", GW_DO_DABS},
                 {GW_LANG "Double", "bitsOf", "(D)J", GW_DO_MOVE},
                 {GW_LANG "Double", "longBitsToDouble", "(J)D", GW_DO_MOVE},
                 {GW_LANG "Float", "bitsOf", "(F)I", GW_DO_MOVE},
                 {GW_LANG "Float", "intBitsToFloat", "(I)F", GW_DO_MOVE}};
    for (size_t i = 0; method->owner->is_core && i < GW_COUNT(KNOWN); i++)
        if (strcmp(KNOWN[i].name, method->info->name) == 0 &&
            strcmp(KNOWN[i].descriptor, method->info->descriptor) == 0 &&
            strcmp(KNOWN[i].owner, method->owner->file.name) == 0)
            return KNOWN[i].operation;
    return -1;
}

static void plan_call(const gw_translator *t, gw_call_plan *plan) {
    const gw_class_method *const info = plan->callee->info;
    uint32_t slot = plan->slot = t->at->depth - info->argument_slots;
    plan->result_size = t->at->depth_after - slot;
    size_t count = 0;
    if (!(info->access & GW_ACC_STATIC))
        plan->arguments[count++] = slot++;
    for (const char *type = info->descriptor + 1; *type != ')'; type = gw_descriptor_next(type)) {
        plan->arguments[count++] = slot;
        slot += gw_descriptor_slots(type);
    }
}

/* The call itself copies the first few arguments; the rest are put in the callee's frame before it. */
static void draft_call(gw_translator *t, const gw_call_plan *plan, int family) {
    const size_t count = plan->callee->argument_count;
    gw_jvm_instruction code = {.a = gw_slot_register(t, plan->slot), .b = t->window + GW_FRAME_HEADER};
    uint16_t *const sources[GW_INLINE_ARGUMENTS] = {&code.c, &code.d, &code.e, &code.f};
    for (size_t i = 0; i < count; i++)
        if (i < GW_INLINE_ARGUMENTS)
            *sources[i] = gw_stack_register(t, plan->arguments[i]);
        else
            gw_stack_copy(t, plan->arguments[i], (uint16_t)(code.b + i));
    if (family == GW_DO_VIRTUAL1)
        code.x.value.j = plan->callee->slot;
    else
        code.x.method = plan->callee;
    const int arity = (int)GW_MIN(GW_MAX(count, 1), GW_INLINE_ARGUMENTS);
    gw_draft(t, family + arity - 1, code)->is_fresh = true;
}

/* No class overrides the callee yet. In case one comes to, the body is reached by skipping a real call. */
static void inline_behind_test(gw_translator *t, const gw_call_plan *plan) {
    for (size_t i = 0; i < plan->callee->argument_count; i++)
        gw_stack_register(t, plan->arguments[i]);
    gw_draft(t, GW_DO_IF_SELECTS,
             (gw_jvm_instruction){
                 .b = t->stack[plan->slot].reg, .k = (int32_t)plan->callee->slot, .x.method = plan->callee});
    draft_call(t, plan, GW_DO_VIRTUAL1);
    const size_t exit = t->drafts.count;
    gw_draft(t, GW_DO_GOTO, (gw_jvm_instruction){0});
    gw_inline(t, plan, false);
    if (exit < t->drafts.count)
        t->drafts.items[exit].code.k = (int32_t)t->drafts.count;
    t->barrier = t->drafts.count;
}

static int family_of(gw_translator *t, const gw_jvm_method *callee, int opcode) {
    const uint16_t access = callee->info->access;
    if (access & GW_ACC_STATIC)
        return GW_DO_STATIC1;
    if (opcode == GW_OP_INVOKESPECIAL || access & GW_ACC_PRIVATE)
        return GW_DO_DIRECT1;
    if (gw_jvm_is_interface(callee->owner))
        return GW_DO_INTERFACE1;
    const gw_constant *const named = &t->method->owner->file.constants[gw_class_u2(t->bytes + 1)];
    const gw_jvm_class *const receiver = gw_jvm_load(t->vm, named->owner);
    const bool is_final = receiver->file.access & GW_ACC_FINAL && receiver->virtuals[callee->slot] == callee;
    return is_final || access & GW_ACC_FINAL ? GW_DO_DIRECT1 : GW_DO_VIRTUAL1;
}

static bool may_be_null(const gw_translator *t, const gw_call_plan *plan) {
    const gw_operand_place *const receiver = &t->stack[plan->slot];
    return *plan->callee->info->name != '<' &&
           !(t->keeps_this && receiver->kind == GW_IN_REGISTER && receiver->reg == 0);
}

static void draft_plan(gw_translator *t, const gw_call_plan *plan, int family) {
    gw_jvm_method *const callee = plan->callee;
    const int intrinsic = find_intrinsic(callee);
    if (intrinsic >= 0) {
        gw_jvm_instruction code = {.b = gw_stack_register(t, plan->slot)};
        code.c = gw_stack_register(t, plan->arguments[callee->argument_count - 1]);
        gw_draft_result(t, intrinsic, plan->slot, plan->result_size, code);
        return;
    }
    if (family == GW_DO_STATIC1)
        gw_translate_need(t, callee->owner);
    if (family <= GW_DO_DIRECT1 && gw_can_inline(t, callee))
        gw_inline(t, plan, family == GW_DO_DIRECT1 && may_be_null(t, plan));
    else if (family == GW_DO_VIRTUAL1 && !callee->is_overridden &&
             callee->argument_count <= GW_INLINE_ARGUMENTS && gw_can_inline(t, callee))
        inline_behind_test(t, plan);
    else
        draft_call(t, plan, family);
}

void gw_translate_call(gw_translator *t, int opcode) {
    gw_jvm_class *const from = t->method->owner;
    const uint16_t index = gw_class_u2(t->bytes + 1);
    gw_call_plan plan = {.callee =
                             opcode == GW_OP_INVOKEDYNAMIC
                                 ? gw_jvm_resolve_site(t->vm, from, index)
                                 : gw_jvm_resolve_method(t->vm, from, &from->file.constants[index], opcode)};
    if (!plan.callee) {
        gw_translate_fault(t);
        return;
    }
    plan_call(t, &plan);
    const size_t start = t->drafts.count;
    draft_plan(t, &plan, family_of(t, plan.callee, opcode));
    gw_draft_mark_result(t, start, plan.slot, plan.result_size);
}
