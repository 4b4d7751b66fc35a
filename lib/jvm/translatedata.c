/* Translating arithmetic, and what works on arrays, fields and objects. */
#include "jvm/translate.h"

static bool is_wide(const gw_translator *t, uint32_t slot) {
    const gw_slot_kind kind = gw_slot_kind_of(t->at->stack[slot]);
    return kind == GW_SLOT_LONG || kind == GW_SLOT_DOUBLE;
}

/* The first slot of the value that ends before `end`. */
static uint32_t value_before(const gw_translator *t, uint32_t end) {
    return end - 1 - (end > 1 && is_wide(t, end - 2));
}

static void translate_binary(gw_translator *t, int operation, bool has_constant_form) {
    uint32_t right = value_before(t, t->at->depth);
    const uint32_t slot = value_before(t, right);
    uint32_t left = slot;
    const bool commutes = operation < GW_DO_ISUB || (operation >= GW_DO_IMUL && operation < GW_DO_IDIV);
    if (commutes && t->stack[left].kind == GW_IS_CONSTANT) {
        left = right;
        right = slot;
    }
    gw_jvm_instruction code = {.b = gw_stack_register(t, left), .x.value = t->stack[right].value};
    /* Division by 0 throws and by -1 may overflow, which the forms with a constant do not check. */
    const int64_t divisor = is_wide(t, right) ? code.x.value.j : code.x.value.i;
    if (has_constant_form && t->stack[right].kind == GW_IS_CONSTANT &&
        (!(gw_operation_uses[operation] & GW_FAULTS) || divisor > 0))
        operation++;
    else
        code.c = gw_stack_register(t, right);
    gw_draft_result(t, operation, slot, t->at->depth_after - slot, code);
}

static void translate_unary(gw_translator *t, int operation) {
    const uint32_t slot = value_before(t, t->at->depth);
    gw_draft_result(t, operation, slot, t->at->depth_after - slot,
                    (gw_jvm_instruction){.b = gw_stack_register(t, slot)});
}

void gw_translate_arithmetic(gw_translator *t, int opcode) {
    if (opcode >= GW_OP_LCMP)
        translate_binary(t, GW_DO_LCMP + opcode - GW_OP_LCMP, false);
    else if (opcode >= GW_OP_I2L)
        translate_unary(t, GW_DO_I2L + opcode - GW_OP_I2L);
    else if (opcode >= GW_OP_ISHL)
        translate_binary(t, GW_DO_ISHL + 2 * (opcode - GW_OP_ISHL), true);
    else if (opcode >= GW_OP_INEG)
        translate_unary(t, GW_DO_INEG + opcode - GW_OP_INEG);
    else
        translate_binary(t, GW_DO_IADD + 2 * (opcode - GW_OP_IADD), true);
}

void gw_translate_element(gw_translator *t, int opcode) {
    static const uint8_t LOADS[] = {GW_DO_LOAD32, GW_DO_LOAD64, GW_DO_LOAD32,  GW_DO_LOAD64,
                                    GW_DO_LOAD64, GW_DO_LOAD8,  GW_DO_LOADU16, GW_DO_LOADS16};
    static const uint8_t STORES[] = {GW_DO_STORE32,   GW_DO_STORE64, GW_DO_STORE32, GW_DO_STORE64,
                                     GW_DO_STORE_REF, GW_DO_STORE8,  GW_DO_STORE16, GW_DO_STORE16};
    const uint32_t slot = opcode <= GW_OP_SALOAD ? t->at->depth - 2 : t->at->depth_after;
    gw_jvm_instruction code = {.b = gw_stack_register(t, slot)};
    code.c = gw_stack_register(t, slot + 1);
    if (opcode <= GW_OP_SALOAD)
        gw_draft_result(t, LOADS[opcode - GW_OP_IALOAD], slot, t->at->depth_after - slot, code);
    else if (opcode == GW_OP_BASTORE && t->stack[slot + 2].kind == GW_IS_CONSTANT) {
        code.x.value = t->stack[slot + 2].value;
        gw_draft(t, GW_DO_STORE8_K, code);
    } else {
        code.a = gw_stack_register(t, slot + 2);
        gw_draft(t, STORES[opcode - GW_OP_IASTORE], code);
    }
}

void gw_translate_fault(gw_translator *t) {
    gw_draft(t, GW_DO_FAIL, (gw_jvm_instruction){.x.fault = gw_jvm_keep_fault(t->vm)});
    gw_stack_reset(t, t->at->depth_after);
}

void gw_translate_need(gw_translator *t, gw_jvm_class *type) {
    if (type->state != GW_CLASS_READY && !gw_jvm_extends(t->method->owner, type))
        t->needs = type;
}

static void translate_static(gw_translator *t, gw_jvm_field *field, bool is_read) {
    const unsigned size = gw_descriptor_slots(field->info->descriptor);
    gw_jvm_instruction code = {.x.address = &field->value};
    if (is_read && field->owner->state == GW_CLASS_READY && field->info->access & GW_ACC_FINAL &&
        !gw_descriptor_is_reference(field->info->descriptor)) {
        gw_stack_set(t, t->at->depth, size,
                     (gw_operand_place){.kind = GW_IS_CONSTANT, .value = field->value});
        return;
    }
    code.a = is_read ? 0 : gw_stack_register(t, t->at->depth_after);
    gw_translate_need(t, field->owner);
    if (is_read)
        gw_draft_result(t, GW_DO_GET_STATIC, t->at->depth, size, code);
    else
        gw_draft(t, GW_DO_PUT_STATIC, code);
}

static const gw_constant *named_constant(const gw_translator *t) {
    return &t->method->owner->file.constants[gw_class_u2(t->bytes + 1)];
}

void gw_translate_field(gw_translator *t, int opcode) {
    gw_jvm_field *const field = gw_jvm_resolve_field(t->vm, t->method, named_constant(t), opcode);
    if (!field) {
        gw_translate_fault(t);
        return;
    }
    if (opcode <= GW_OP_PUTSTATIC) {
        translate_static(t, field, opcode == GW_OP_GETSTATIC);
        return;
    }
    const char *const type = field->info->descriptor;
    const bool is_reference = gw_descriptor_is_reference(type);
    const bool takes_eight = is_reference || gw_descriptor_slots(type) == 2;
    const uint32_t slot = opcode == GW_OP_GETFIELD ? t->at->depth - 1 : t->at->depth_after;
    gw_jvm_instruction code = {.b = gw_stack_register(t, slot), .k = (int32_t)field->offset};
    if (opcode == GW_OP_GETFIELD)
        gw_draft_result(t, GW_DO_GET32 + takes_eight, slot, gw_descriptor_slots(type), code);
    else if (t->stack[slot + 1].kind == GW_IS_CONSTANT) {
        code.x.value = t->stack[slot + 1].value;
        gw_draft(t, GW_DO_PUT32_K + takes_eight, code);
    } else {
        code.a = t->stack[slot + 1].reg;
        gw_draft(t, GW_DO_PUT32 + takes_eight + is_reference, code);
    }
}

static gw_jvm_class *class_operand(gw_translator *t, int opcode) {
    gw_jvm_class *type = opcode == GW_OP_NEWARRAY
                             ? gw_jvm_load_type(t->vm, &"ZCFDBSIJ"[t->bytes[1] - 4])
                             : gw_jvm_resolve_class(t->vm, t->method->owner, named_constant(t)->text);
    if (type && (opcode == GW_OP_NEWARRAY || opcode == GW_OP_ANEWARRAY))
        return gw_jvm_array_of(t->vm, type);
    if (type && opcode == GW_OP_NEW && type->file.access & (GW_ACC_ABSTRACT | GW_ACC_INTERFACE)) {
        gw_jvm_refuse(t->vm, GW_LANG "InstantiationError", "%s is abstract", GW_DOTS(type));
        return NULL;
    }
    return type;
}

static void translate_with_class(gw_translator *t, int opcode, gw_jvm_class *type) {
    const uint32_t slot = t->at->depth_after - 1;
    gw_jvm_instruction code = {.x.type = type};
    if (opcode == GW_OP_NEW) {
        /* No size fits, so that an object with a finalizer is left to gw_jvm_allocate. */
        code.k = type->has_finalizer ? INT32_MAX : (int32_t)type->size;
        gw_translate_need(t, type);
        gw_draft_result(t, GW_DO_NEW, slot, 1, code);
        return;
    }
    if (opcode == GW_OP_MULTIANEWARRAY) {
        gw_stack_settle(t, slot, t->at->depth);
        code.k = t->bytes[3];
    }
    code.b = gw_stack_register(t, slot);
    if (opcode == GW_OP_CHECKCAST)
        gw_draft(t, GW_DO_CAST, code);
    else if (opcode == GW_OP_INSTANCEOF)
        gw_draft_result(t, GW_DO_INSTANCE_OF, slot, 1, code);
    else
        gw_draft_result(t, code.k ? GW_DO_NEW_ARRAYS : GW_DO_NEW_ARRAY, slot, 1, code);
}

void gw_translate_object(gw_translator *t, int opcode) {
    if (opcode == GW_OP_ARRAYLENGTH) {
        translate_unary(t, GW_DO_LENGTH);
    } else if (opcode == GW_OP_ATHROW || opcode == GW_OP_MONITORENTER || opcode == GW_OP_MONITOREXIT) {
        t->falls_through = opcode != GW_OP_ATHROW;
        gw_draft(t, opcode == GW_OP_ATHROW ? GW_DO_THROW : GW_DO_NULL_CHECK,
                 (gw_jvm_instruction){.b = gw_stack_register(t, t->at->depth - 1)});
    } else {
        gw_jvm_class *const type = class_operand(t, opcode);
        if (type)
            translate_with_class(t, opcode, type);
        else
            gw_translate_fault(t);
    }
}
