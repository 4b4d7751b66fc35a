/* The translator's drafts, and its picture of the operand stack. */
#include "jvm/translate.h"

#define USES(NAME, uses) uses,
const uint8_t gw_operation_uses[GW_DO_COUNT] = {GW_JVM_OPERATIONS(USES)};

uint32_t gw_draft_site(gw_translator *t) {
    gw_jvm *const vm = t->vm;
    const uint32_t locals = t->method->info->max_locals;
    gw_jvm_site site = {
        .method = t->method, .pc = (uint16_t)t->at->pc, .first_root = (uint32_t)vm->roots.count};
    if (!gw_jvm_had_memory(vm,
                           GW_RESERVE(vm->roots, vm->roots.count + locals + t->at->depth + 1, &vm->cause)))
        return 0;
    uint16_t *const roots = vm->roots.items + site.first_root;
    for (uint32_t i = 0; i < locals; i++)
        if (gw_slot_is_reference(t->at->locals[i]))
            roots[site.root_count++] = t->locals[i];
    for (uint32_t i = 0; i < t->at->depth; i++)
        if (gw_slot_is_reference(t->at->stack[i]) && t->stack[i].kind == GW_IN_REGISTER)
            roots[site.root_count++] = t->stack[i].reg;
    vm->steps -= locals + t->at->depth;
    /* Most sites can share the list of the one before. */
    if (site.root_count <= site.first_root &&
        memcmp(roots - site.root_count, roots, site.root_count * sizeof *roots) == 0)
        site.first_root -= site.root_count;
    else
        vm->roots.count += site.root_count;
    return GW_JVM_PUSH(vm, vm->sites, site) ? (uint32_t)vm->sites.count - 1 : 0;
}

gw_jvm_draft *gw_draft_append(gw_translator *t, gw_jvm_draft draft) {
    return GW_JVM_PUSH(t->vm, t->drafts, draft) ? &t->drafts.items[t->drafts.count - 1] : &t->spare;
}

gw_jvm_draft *gw_draft(gw_translator *t, int operation, gw_jvm_instruction code) {
    const bool is_guarded = t->needs || operation == GW_DO_PINNED;
    if (is_guarded || gw_operation_uses[operation] & GW_FAULTS) {
        code.site = gw_draft_site(t);
        t->vm->sites.items[code.site].needs = t->needs;
    }
    t->needs = NULL;
    return gw_draft_append(t, (gw_jvm_draft){code, (uint16_t)operation, .is_guarded = is_guarded});
}

void gw_draft_mark_result(gw_translator *t, size_t start, uint32_t slot, unsigned size) {
    if (!size)
        return;
    gw_stack_set(t, slot, size, (gw_operand_place){.reg = gw_slot_register(t, slot)});
    t->fresh_start = start;
    t->fresh_end = t->drafts.count;
    t->fresh_slot = slot;
}

gw_jvm_draft *gw_draft_result(gw_translator *t, int operation, uint32_t slot, unsigned size,
                              gw_jvm_instruction code) {
    const size_t start = t->drafts.count;
    code.a = gw_slot_register(t, slot);
    gw_jvm_draft *const draft = gw_draft(t, operation, code);
    draft->is_fresh = true;
    gw_draft_mark_result(t, start, slot, size);
    return draft;
}

static bool is_settled(const gw_translator *t, uint32_t slot) {
    return t->stack[slot].kind == GW_IN_REGISTER && t->stack[slot].reg == gw_slot_register(t, slot);
}

bool gw_draft_is_fresh(const gw_translator *t, uint32_t slot) {
    return t->fresh_end && t->fresh_end == t->drafts.count && t->fresh_slot == slot && is_settled(t, slot);
}

gw_jvm_draft *gw_draft_maker(gw_translator *t, uint32_t slot) {
    if (!gw_draft_is_fresh(t, slot) || t->barrier >= t->drafts.count)
        return NULL;
    gw_jvm_draft *const last = &t->drafts.items[t->drafts.count - 1];
    return last->is_fresh && !last->is_guarded ? last : NULL;
}

void gw_stack_set(gw_translator *t, uint32_t slot, unsigned size, gw_operand_place place) {
    t->stack[slot] = place;
    if (size == 2)
        t->stack[slot + 1].kind = GW_IS_SECOND_HALF;
}

void gw_stack_copy(gw_translator *t, uint32_t slot, uint16_t to) {
    const gw_operand_place place = t->stack[slot];
    if (place.kind == GW_IS_CONSTANT)
        gw_draft(t, GW_DO_CONSTANT, (gw_jvm_instruction){.a = to, .x.value = place.value});
    else if (place.kind == GW_IN_REGISTER && place.reg != to)
        gw_draft(t, GW_DO_MOVE, (gw_jvm_instruction){.a = to, .b = place.reg});
}

void gw_stack_settle(gw_translator *t, uint32_t first, uint32_t end) {
    for (uint32_t slot = first; slot < end; slot++)
        if (t->stack[slot].kind != GW_IS_SECOND_HALF) {
            gw_stack_copy(t, slot, gw_slot_register(t, slot));
            t->stack[slot] = (gw_operand_place){.reg = gw_slot_register(t, slot)};
        }
}

uint16_t gw_stack_register(gw_translator *t, uint32_t slot) {
    if (t->stack[slot].kind == GW_IS_CONSTANT)
        gw_stack_settle(t, slot, slot + 1);
    return t->stack[slot].reg;
}

void gw_stack_reset(gw_translator *t, uint32_t depth) {
    for (uint32_t slot = 0; slot < depth; slot++)
        t->stack[slot] = (gw_operand_place){.reg = gw_slot_register(t, slot)};
    t->fresh_end = 0;
    t->barrier = t->drafts.count;
}

void gw_stack_detach(gw_translator *t, uint32_t depth, uint16_t reg) {
    for (uint32_t slot = 0; slot < depth; slot++)
        if (t->stack[slot].kind == GW_IN_REGISTER && t->stack[slot].reg == reg)
            gw_stack_settle(t, slot, slot + 1);
}

void gw_stack_store(gw_translator *t, uint32_t slot, uint16_t local) {
    const uint16_t reg = t->locals[local];
    gw_stack_detach(t, slot, reg);
    if (!gw_draft_is_fresh(t, slot)) {
        gw_stack_copy(t, slot, reg);
        return;
    }
    for (size_t i = t->fresh_start; i < t->fresh_end; i++)
        if (t->drafts.items[i].is_fresh)
            t->drafts.items[i].code.a = reg;
    t->fresh_end = 0;
}

/* A value that lives in a register of the stack goes with its slot; a local or a constant need not. */
static void move_slot(gw_translator *t, uint32_t from, uint32_t to) {
    gw_operand_place place = t->stack[from];
    if (place.kind == GW_IN_REGISTER && place.reg >= t->method->stack_base) {
        place.reg = gw_slot_register(t, to);
        gw_stack_copy(t, from, place.reg);
    }
    t->stack[to] = place;
}

void gw_stack_shuffle(gw_translator *t, int opcode) {
    const uint32_t depth = t->at->depth;
    const uint32_t variant = (uint32_t)(opcode == GW_OP_SWAP ? GW_OP_DUP_X1 : opcode) - GW_OP_DUP;
    const uint32_t copied = 1 + variant / 3;
    const uint32_t first = depth - copied - variant % 3;
    t->fresh_end = 0;
    if (variant % 3 == 0) {
        memcpy(t->stack + depth, t->stack + first, copied * sizeof *t->stack);
        return;
    }
    for (uint32_t slot = depth; slot-- > first;)
        move_slot(t, slot, slot + copied);
    for (uint32_t i = 0; i < copied; i++)
        move_slot(t, depth + i, first + i);
}
