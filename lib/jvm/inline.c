/* Inlining: a short method's drafts are copied into its caller, with its registers after the caller's. */
#include "jvm/translate.h"

enum { NESTING_LIMIT = 6, CALLER_LIMIT = 4000 };

typedef struct {
    gw_translator *t;
    const gw_jvm_method *callee;
    uint16_t parameters[GW_INLINE_PARAMETERS]; /* where each is found */
    uint16_t result;
    uint32_t site; /* of the call */
} inlining;

/* Most such calls never run, so translating them would only delay the start. */
static bool makes_exception(const gw_jvm *vm, const gw_jvm_method *callee) {
    return gw_jvm_extends(callee->owner, vm->throwable_class);
}

bool gw_can_inline(gw_translator *t, gw_jvm_method *callee) {
    const gw_class_method *const info = callee->info;
    if (!info->code || info->code_length > GW_INLINE_BYTES || info->handler_count || callee->is_translating ||
        callee->argument_count > GW_INLINE_PARAMETERS || t->drafts.count > CALLER_LIMIT ||
        strcmp(t->method->info->name, "<clinit>") == 0 || makes_exception(t->vm, callee))
        return false;
    if (callee->entry == &callee->stub &&
        (t->vm->translating >= NESTING_LIMIT || !gw_jvm_translate(t->vm, callee)))
        return false;
    return callee->drafts && t->window + callee->frame_size <= GW_FRAME_LIMIT;
}

static uint16_t move_register(const inlining *in, uint16_t reg) {
    return reg < in->callee->argument_count ? in->parameters[reg] : (uint16_t)(in->t->window + reg);
}

// NOLINTNEXTLINE(misc-no-recursion): once for each method that the callee has inlined in turn
static uint32_t move_site(const inlining *in, uint32_t index) {
    gw_jvm *const vm = in->t->vm;
    gw_jvm_site site = vm->sites.items[index];
    site.caller = site.caller ? move_site(in, site.caller) : in->site;
    const uint32_t first = site.first_root;
    site.first_root = (uint32_t)vm->roots.count;
    for (uint32_t i = 0; i < site.root_count; i++) {
        const uint16_t root = move_register(in, vm->roots.items[first + i]);
        if (!GW_JVM_PUSH(vm, vm->roots, root))
            return 0;
    }
    return GW_JVM_PUSH(vm, vm->sites, site) ? (uint32_t)vm->sites.count - 1 : 0;
}

static gw_jvm_draft move_draft(const inlining *in, gw_jvm_draft draft) {
    const unsigned uses = gw_operation_uses[draft.operation];
    gw_jvm_instruction *const code = &draft.code;
    if (uses & (GW_USES_A | GW_SETS_A))
        code->a = draft.is_result ? in->result : move_register(in, code->a);
    if (uses & (GW_USES_B | GW_CALLS))
        code->b = move_register(in, code->b);
    if (uses & (GW_USES_C | GW_CALLS))
        code->c = move_register(in, code->c);
    if (uses & GW_CALLS) {
        code->d = move_register(in, code->d);
        code->e = move_register(in, code->e);
        code->f = move_register(in, code->f);
    }
    if (code->site)
        code->site = move_site(in, code->site);
    draft.is_fresh = draft.is_result;
    draft.is_result = false;
    return draft;
}

static bool changes_register(const gw_jvm_method *method, uint16_t reg) {
    for (size_t i = 0; i < method->length; i++)
        if (gw_operation_uses[method->drafts[i].operation] & GW_SETS_A && method->drafts[i].code.a == reg)
            return true;
    return false;
}

/* A parameter that the callee only reads is read where the caller has it. */
static void pass_arguments(inlining *in, const gw_call_plan *plan) {
    gw_translator *const t = in->t;
    for (uint16_t i = 0; i < in->callee->argument_count; i++) {
        const gw_operand_place *const place = &t->stack[plan->arguments[i]];
        const bool is_shared = place->kind == GW_IN_REGISTER && !changes_register(in->callee, i);
        in->parameters[i] = is_shared ? place->reg : (uint16_t)(t->window + i);
        gw_stack_copy(t, plan->arguments[i], in->parameters[i]);
    }
}

static bool starts_with_receiver_field(const gw_jvm_method *callee) {
    const gw_jvm_draft *const first = callee->drafts;
    return first->operation >= GW_DO_GET32 && first->operation <= GW_DO_PUT64_K && first->code.b == 0 &&
           !first->is_guarded;
}

/* Returns become jumps to the end. `places` has the new index of each draft, and of the end. */
static void append_body(const inlining *in, int32_t *places) {
    gw_translator *const t = in->t;
    const int32_t length = (int32_t)in->callee->length;
    for (int32_t i = 0; i < length; i++) {
        const gw_jvm_draft *const draft = &in->callee->drafts[i];
        places[i] = (int32_t)t->drafts.count;
        if (draft->operation != GW_DO_RETURN && draft->operation != GW_DO_RETURN_VOID) {
            gw_draft_append(t, move_draft(in, *draft));
            continue;
        }
        if (draft->operation == GW_DO_RETURN && !draft->is_result)
            gw_draft(t, GW_DO_MOVE,
                     (gw_jvm_instruction){.a = in->result, .b = move_register(in, draft->code.b)})
                ->is_fresh = true;
        if (i + 1 < length)
            gw_draft(t, GW_DO_GOTO, (gw_jvm_instruction){.k = length});
    }
    places[length] = (int32_t)t->drafts.count;
}

void gw_inline(gw_translator *t, const gw_call_plan *plan, bool checks_null) {
    const gw_jvm_method *const callee = plan->callee;
    inlining in = {.t = t, .callee = callee, .result = gw_slot_register(t, plan->slot)};
    if (t->needs)
        gw_draft(t, GW_DO_CONSTANT, (gw_jvm_instruction){.a = t->window - 1});
    if (checks_null && !starts_with_receiver_field(callee)) {
        gw_draft(t, GW_DO_NULL_CHECK, (gw_jvm_instruction){.b = gw_stack_register(t, plan->slot)});
        checks_null = false;
    }
    in.site = gw_draft_site(t);
    pass_arguments(&in, plan);
    const size_t start = t->drafts.count;
    int32_t places[GW_INLINE_DRAFTS + 1];
    append_body(&in, places);
    for (size_t i = start; i < t->drafts.count; i++) {
        gw_jvm_draft *const draft = &t->drafts.items[i];
        /* If that first access fails, the call never began. */
        if (i == start && checks_null)
            draft->code.site = in.site;
        if (gw_operation_uses[draft->operation] & GW_JUMPS) {
            draft->code.k = places[draft->code.k];
            t->barrier = t->drafts.count;
        }
    }
    t->method->frame_size = (uint16_t)GW_MAX(t->method->frame_size, t->window + callee->frame_size);
}
