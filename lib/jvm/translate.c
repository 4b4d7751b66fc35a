/* Translating a whole method, and the instructions that only concern locals and constants. */
#include "jvm/translate.h"

static void push_constant(gw_translator *t, unsigned size, gw_jvm_value value) {
    gw_stack_set(t, t->at->depth, size, (gw_operand_place){.kind = GW_IS_CONSTANT, .value = value});
}

static void translate_literal(gw_translator *t, int opcode) {
    gw_jvm_value value = {0};
    if (opcode == GW_OP_SIPUSH)
        value.i = (int16_t)gw_class_u2(t->bytes + 1);
    else if (opcode == GW_OP_BIPUSH)
        value.i = (t->bytes[1] ^ 0x80) - 0x80;
    else if (opcode >= GW_OP_DCONST_0)
        value.d = opcode - GW_OP_DCONST_0;
    else if (opcode >= GW_OP_FCONST_0)
        value.f = (float)(opcode - GW_OP_FCONST_0);
    else if (opcode >= GW_OP_LCONST_0)
        value.j = opcode - GW_OP_LCONST_0;
    else if (opcode != GW_OP_ACONST_NULL)
        value.i = opcode - GW_OP_ICONST_0;
    push_constant(t, t->at->depth_after - t->at->depth, value);
}

void gw_translate_constant(gw_translator *t, uint16_t index) {
    const gw_constant *const constant = &t->method->owner->file.constants[index];
    if (constant->tag >= GW_CONSTANT_INTEGER && constant->tag <= GW_CONSTANT_DOUBLE) {
        push_constant(t, t->at->depth_after - t->at->depth, (gw_jvm_value){.j = (int64_t)constant->bits});
        return;
    }
    if (constant->tag == GW_CONSTANT_CLASS)
        t->needs = gw_jvm_resolve_class(t->vm, t->method->owner, constant->text);
    else if (constant->tag != GW_CONSTANT_STRING)
        gw_jvm_refuse(t->vm, GW_LANG "LinkageError",
                      "method handles and dynamic constants are not supported");
    if (t->needs || constant->tag == GW_CONSTANT_STRING)
        gw_draft_result(t, GW_DO_PINNED, t->at->depth, 1, (gw_jvm_instruction){.x.text = constant->text});
    else
        gw_translate_fault(t);
}

static void translate_local(gw_translator *t, int opcode, uint16_t local, int32_t increment) {
    const uint16_t reg = t->locals[local];
    if (opcode == GW_OP_IINC) {
        gw_stack_detach(t, t->at->depth, reg);
        gw_draft(t, GW_DO_IADD_K, (gw_jvm_instruction){.a = reg, .b = reg, .x.value.i = increment});
    } else if (opcode < GW_OP_ISTORE)
        gw_stack_set(t, t->at->depth, t->at->depth_after - t->at->depth, (gw_operand_place){.reg = reg});
    else
        gw_stack_store(t, t->at->depth_after, local);
}

static void translate_access(gw_translator *t, int opcode) {
    const uint8_t *const bytes = t->bytes;
    if (opcode == GW_OP_WIDE)
        translate_local(t, bytes[1], gw_class_u2(bytes + 2),
                        bytes[1] == GW_OP_IINC ? (int16_t)gw_class_u2(bytes + 4) : 0);
    else if (t->at->length > 1)
        translate_local(t, opcode, bytes[1], opcode == GW_OP_IINC ? (bytes[2] ^ 0x80) - 0x80 : 0);
    else
        translate_local(t, opcode,
                        (uint16_t)(opcode - (opcode < GW_OP_ISTORE ? GW_OP_ILOAD_0 : GW_OP_ISTORE_0)) % 4, 0);
}

static void translate_ldc(gw_translator *t, int opcode) {
    gw_translate_constant(t, opcode == GW_OP_LDC ? t->bytes[1] : gw_class_u2(t->bytes + 1));
}

/* Each part takes the opcodes after those of the part before. */
static const struct {
    int last;
    void (*translate)(gw_translator *t, int opcode);
} PARTS[] = {{GW_OP_NOP, NULL},
             {GW_OP_SIPUSH, translate_literal},
             {GW_OP_LDC2_W, translate_ldc},
             {GW_OP_ALOAD_3, translate_access},
             {GW_OP_SALOAD, gw_translate_element},
             {GW_OP_ASTORE_3, translate_access},
             {GW_OP_SASTORE, gw_translate_element},
             {GW_OP_POP2, NULL},
             {GW_OP_SWAP, gw_stack_shuffle},
             {GW_OP_LXOR, gw_translate_arithmetic},
             {GW_OP_IINC, translate_access},
             {GW_OP_DCMPG, gw_translate_arithmetic},
             {GW_OP_LOOKUPSWITCH, gw_translate_jump},
             {GW_OP_RETURN, gw_translate_return},
             {GW_OP_PUTFIELD, gw_translate_field},
             {GW_OP_INVOKEDYNAMIC, gw_translate_call},
             {GW_OP_MONITOREXIT, gw_translate_object},
             {GW_OP_WIDE, translate_access},
             {GW_OP_MULTIANEWARRAY, gw_translate_object},
             {GW_OP_COUNT, gw_translate_jump}};

static void start_label(gw_translator *t, int opcode) {
    if (t->falls_through && opcode >= GW_OP_IRETURN && opcode < GW_OP_RETURN)
        gw_translate_return(t, opcode);
    else if (t->falls_through)
        gw_stack_settle(t, 0, t->at->depth);
    gw_stack_reset(t, t->at->depth);
    t->labels[t->at->pc] = (uint32_t)t->drafts.count + 1;
}

static bool visit(void *context, const gw_verified_instruction *at, gw_error *error) {
    gw_translator *const t = context;
    t->at = at;
    t->bytes = t->method->info->code + at->pc;
    const int opcode = t->bytes[0];
    if (at->is_target)
        start_label(t, opcode);
    t->falls_through = true;
    size_t part = 0;
    while (opcode > PARTS[part].last)
        part++;
    if (PARTS[part].translate)
        PARTS[part].translate(t, opcode);
    t->vm->fault.class_name = NULL;
    return gw_jvm_check_code_size(t->vm) || GW_FAIL(error, "%s", t->vm->cause.cause);
}

/* The arguments come first, so that a long or double is passed in one register. */
static void assign_registers(gw_translator *t) {
    const gw_class_method *const info = t->method->info;
    uint16_t local = 0;
    uint16_t argument = 0;
    uint16_t spare = t->method->argument_count;
    if (!(info->access & GW_ACC_STATIC))
        t->locals[local++] = argument++;
    for (const char *type = info->descriptor + 1; *type != ')'; type = gw_descriptor_next(type)) {
        t->locals[local++] = argument++;
        if (gw_descriptor_slots(type) == 2)
            t->locals[local++] = spare++;
    }
    while (local < info->max_locals)
        t->locals[local++] = spare++;
}

/* Errs on the safe side: any bytes that might store an object in local 0 count as doing so. */
static bool keeps_this(const gw_class_method *info) {
    for (size_t pc = 0; pc + 1 < info->code_length; pc++)
        if (info->code[pc] == GW_OP_ASTORE_0 || (info->code[pc] == GW_OP_ASTORE && !info->code[pc + 1]))
            return false;
    return !(info->access & GW_ACC_STATIC);
}

/* A handler for a class that cannot be loaded catches nothing, since nothing of that class is thrown. */
static bool translate_handlers(const gw_translator *t) {
    gw_jvm_method *const method = t->method;
    if (!(method->handlers = gw_jvm_keep(t->vm, method->info->handler_count, sizeof *method->handlers)))
        return false;
    for (size_t i = 0; i < method->info->handler_count; i++) {
        const gw_class_handler from = gw_class_handler_at(method->info, i);
        gw_jvm_class *const type =
            from.type ? gw_jvm_load(t->vm, method->owner->file.constants[from.type].text) : NULL;
        if (type || !from.type)
            method->handlers[method->handler_count++] =
                (gw_jvm_handler){from.start, from.end, t->labels[from.target] - 1, type};
    }
    return true;
}

static bool assemble(const gw_translator *t) {
    gw_jvm *const vm = t->vm;
    gw_jvm_method *const method = t->method;
    method->length = (uint32_t)t->drafts.count;
    gw_jvm_instruction *const code = gw_jvm_keep(vm, method->length, sizeof *code);
    if (!code || !translate_handlers(t))
        return false;
    for (int32_t i = 0; i < (int32_t)method->length; i++) {
        const gw_jvm_draft *const draft = &t->drafts.items[i];
        code[i] = draft->code;
        code[i].handler = vm->labels[draft->is_guarded ? GW_DO_PREPARE : draft->operation];
        if (draft->is_guarded)
            vm->sites.items[draft->code.site].operation = draft->operation;
        if (gw_operation_uses[draft->operation] & GW_JUMPS)
            code[i].k -= i;
        if (draft->operation == GW_DO_RETURN || draft->operation == GW_DO_RETURN_VOID)
            code[i].k = i + GW_STEPS_TO_CALL;
    }
    if (method->length <= GW_INLINE_DRAFTS && !method->info->handler_count &&
        (method->drafts = gw_jvm_keep(vm, method->length, sizeof *method->drafts)))
        memcpy(method->drafts, t->drafts.items, method->length * sizeof *method->drafts);
    method->entry = code;
    return true;
}

static void free_translator(gw_translator *t) {
    free(t->locals);
    free(t->stack);
    free(t->labels);
    free(t->drafts.items);
}

static bool translate_code(gw_jvm *vm, gw_jvm_method *method) {
    const gw_class_method *const info = method->info;
    /* A swap passes through one more slot than the stack has. */
    const size_t slots = (size_t)info->max_stack + 1;
    if (info->max_locals + slots > GW_FRAME_LIMIT)
        return gw_jvm_refuse(vm, GW_LANG "LinkageError", "%s.%s has more than %d locals and stack slots",
                             GW_DOTS(method->owner), info->name, GW_FRAME_LIMIT - 1);
    GW_DEFER(free_translator) gw_translator t = {.vm = vm, .method = method, .keeps_this = keeps_this(info)};
    method->stack_base = info->max_locals;
    method->frame_size = t.window = (uint16_t)(info->max_locals + slots);
    if (!gw_jvm_had_memory(
            vm, GW_NEW(t.locals, (size_t)info->max_locals + info->argument_slots, &vm->cause) &&
                    GW_NEW(t.stack, slots, &vm->cause) && GW_NEW(t.labels, info->code_length, &vm->cause)))
        return false;
    assign_registers(&t);
    if (!gw_jvm_verify(vm, method, visit, &t))
        return false;
    return gw_straighten_jumps(&t) && assemble(&t);
}

static bool bind_native(gw_jvm *vm, gw_jvm_method *method) {
    const gw_class_method *const info = method->info;
    for (size_t i = vm->natives.count; i-- > 0;)
        for (const gw_jvm_native *row = vm->natives.items[i].rows; row->name; row++)
            if (strcmp(row->name, info->name) == 0 && strcmp(row->descriptor, info->descriptor) == 0 &&
                strcmp(row->class_name, method->owner->file.name) == 0) {
                method->native = row->function;
                method->context = vm->natives.items[i].context;
                method->stub.handler = vm->labels[GW_DO_NATIVE];
                return true;
            }
    return gw_jvm_refuse(vm, GW_LANG "UnsatisfiedLinkError", "this host does not supply %s",
                         gw_jvm_signature(method->owner->file.name, info->name, info->descriptor).text);
}

bool gw_jvm_translate(gw_jvm *vm, gw_jvm_method *method) {
    const gw_class_method *const info = method->info;
    if (info->access & GW_ACC_NATIVE)
        return bind_native(vm, method);
    if (!info->code)
        return gw_jvm_refuse(vm, GW_LANG "AbstractMethodError", "%s is not implemented",
                             gw_jvm_signature(method->owner->file.name, info->name, info->descriptor).text);
    if (method->failure) {
        vm->fault = *method->failure;
        return false;
    }
    method->is_translating = true;
    vm->translating++;
    const bool is_done = translate_code(vm, method);
    vm->translating--;
    method->is_translating = false;
    if (!is_done)
        method->failure = gw_jvm_keep_fault(vm);
    return is_done;
}
