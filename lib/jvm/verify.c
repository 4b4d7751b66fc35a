/* The passes over a method, and the rules of inheritance. */
#include "jvm/descriptor.h"
#include "jvm/opcodes.h"
#include "jvm/verify_state.h"

#include <string.h>

/* The length of each instruction, 16 to a row; 0 where it varies or the instruction is refused. */
static const char LENGTHS[GW_OP_COUNT + 1] = "1111111111111111"
                                             "2323322222111111"
                                             "1111111111111111"
                                             "1111112222211111"
                                             "1111111111111111"
                                             "1111111111111111"
                                             "1111111111111111"
                                             "1111111111111111"
                                             "1111311111111111"
                                             "1111111113333333"
                                             "3333333300001111"
                                             "1133333335532311"
                                             "3311043350";

static int64_t switch_length(const gw_class_method *method, uint32_t pc) {
    const uint32_t start = (pc + 4) & ~3U;
    const bool is_table = method->code[pc] == GW_OP_TABLESWITCH;
    const uint32_t cases = start + (is_table ? 12 : 8);
    if (cases > method->code_length)
        return 0;
    const int64_t last_word = (int32_t)gw_class_u4(method->code + cases - 4);
    const int64_t count =
        is_table ? last_word - (int32_t)gw_class_u4(method->code + start + 4) + 1 : last_word;
    return count < is_table ? 0 : cases - pc + count * (is_table ? 4 : 8);
}

static int64_t wide_length(unsigned opcode) {
    if (opcode == GW_OP_IINC)
        return 6;
    return (opcode >= GW_OP_ILOAD && opcode <= GW_OP_ALOAD) ||
                   (opcode >= GW_OP_ISTORE && opcode <= GW_OP_ASTORE)
               ? 4
               : 0;
}

/* 0 unless a whole instruction starts there. */
static uint32_t length_at(const gw_class_method *method, uint32_t pc) {
    const uint8_t opcode = method->code[pc];
    const uint32_t left = method->code_length - pc;
    int64_t length = opcode < GW_OP_COUNT ? LENGTHS[opcode] - '0' : 0;
    if (opcode == GW_OP_TABLESWITCH || opcode == GW_OP_LOOKUPSWITCH)
        length = switch_length(method, pc);
    else if (opcode == GW_OP_WIDE && left > 1)
        length = wide_length(method->code[pc + 1]);
    return length <= left ? (uint32_t)length : 0;
}

static bool mark_instructions(gw_verifier *verifier) {
    const gw_class_method *const method = verifier->method;
    const size_t count = method->code_length + 1U;
    if (!GW_RESERVE(verifier->marks, count, verifier->error))
        return false;
    memset(verifier->marks.items, 0, count * sizeof *verifier->marks.items);
    for (verifier->pc = 0; verifier->pc < method->code_length;) {
        const uint8_t opcode = method->code[verifier->pc];
        if (opcode == GW_OP_JSR || opcode == GW_OP_RET || opcode == GW_OP_JSR_W)
            return gw_verifier_refuse(verifier,
                                      "jsr and ret are too old; compile it with `javac --release 17`");
        const uint32_t length = length_at(method, verifier->pc);
        if (length == 0)
            return gw_verifier_refuse(verifier, "instruction %d is unknown or damaged", opcode);
        verifier->marks.items[verifier->pc].starts_instruction = true;
        verifier->pc += length;
    }
    verifier->marks.items[method->code_length].starts_instruction = true;
    return true;
}

static bool mark_handlers(gw_verifier *verifier) {
    gw_verifier_mark *const marks = verifier->marks.items;
    for (size_t i = 0; i < verifier->method->handler_count; i++) {
        const gw_class_handler handler = gw_class_handler_at(verifier->method, i);
        verifier->pc = handler.start;
        if (!marks[handler.start].starts_instruction || !marks[handler.end].starts_instruction)
            return gw_verifier_refuse(verifier, "a handler covers part of an instruction");
        marks[handler.start].starts_try = true;
        gw_slot_type caught = 0;
        gw_slot_type throwable = 0;
        if (handler.type && !(gw_verifier_class_at(verifier, handler.type, &caught) &&
                              gw_verifier_named(verifier, "java/lang/Throwable", &throwable) &&
                              gw_verifier_assign(verifier, caught, throwable)))
            return false;
    }
    return true;
}

/* Brings the types up to the instruction at pc, and copies them to `before`. */
static bool arrive(gw_verifier *verifier, gw_slot_type *before) {
    const gw_verifier_mark mark = verifier->marks.items[verifier->pc];
    const size_t max_locals = verifier->method->max_locals;
    if (mark.frame && !gw_verifier_enter_frame(verifier))
        return false;
    if (!verifier->falls_through)
        return gw_verifier_refuse(verifier, "code after a jump has no stack map frame");
    if ((verifier->locals_changed || mark.starts_try) && !gw_verifier_check_handlers(verifier))
        return false;
    const size_t first = verifier->locals_changed ? 0 : max_locals;
    const size_t count = max_locals + verifier->depth - first;
    memcpy(before + first, verifier->locals + first, count * sizeof *before);
    verifier->locals_changed = false;
    return gw_verifier_spend(verifier, 1 + count / 8);
}

static bool check_method(gw_verifier *verifier, const gw_class_method *method, gw_verify_visitor *visit,
                         void *context) {
    const size_t slots = (size_t)method->max_locals + method->max_stack;
    verifier->method = method;
    verifier->steps = 0;
    verifier->step_limit = GW_STEPS_PER_METHOD + GW_STEPS_PER_BYTE * (size_t)method->code_length;
    if (!GW_RESERVE(verifier->slots, 2 * slots + 1, verifier->error))
        return false;
    verifier->locals = verifier->slots.items;
    verifier->stack = verifier->locals + method->max_locals;
    gw_slot_type *const before = verifier->locals + slots;
    if (!mark_instructions(verifier) || !mark_handlers(verifier) || !gw_verifier_read_frames(verifier))
        return false;
    gw_verified_instruction instruction = {.locals = before, .stack = before + method->max_locals};
    for (; instruction.pc < method->code_length; instruction.pc += instruction.length) {
        verifier->pc = instruction.pc;
        if (!arrive(verifier, before))
            return false;
        instruction.length = length_at(method, instruction.pc);
        instruction.is_target = verifier->marks.items[instruction.pc].frame;
        instruction.depth = verifier->depth;
        if (!gw_verifier_step(verifier))
            return false;
        instruction.depth_after = verifier->depth;
        if (visit && !visit(context, &instruction, verifier->error))
            return false;
    }
    return !verifier->falls_through || gw_verifier_refuse(verifier, "it runs off the end of its code");
}

static bool check_parent(gw_verifier *verifier, const char *name, bool is_interface) {
    const gw_classfile *const file = verifier->file;
    const gw_classfile *const parent = gw_verifier_load(verifier, name);
    if (!parent || !gw_verifier_spend(verifier, parent->permitted.count))
        return false;
    if (!(parent->access & GW_ACC_INTERFACE) == is_interface)
        return gw_verifier_refuse(verifier, "%.100s is %s interface", name, is_interface ? "no" : "an");
    if (parent->access & GW_ACC_FINAL)
        return gw_verifier_refuse(verifier, "it extends the final class %.100s", name);
    /* Within one module, as all scripts are, a class of another package must also be public. */
    if (parent->permitted.bytes && !(gw_classfile_lists(parent, parent->permitted, file->name) &&
                                     (file->access & GW_ACC_PUBLIC || gw_same_package(name, file->name))))
        return gw_verifier_refuse(verifier, "the sealed %.100s does not permit it", name);
    return true;
}

static bool check_final_methods(gw_verifier *verifier, const gw_classfile *ancestor) {
    const gw_classfile *const file = verifier->file;
    const unsigned not_virtual = GW_ACC_PRIVATE | GW_ACC_STATIC;
    const bool is_near = gw_same_package(file->name, ancestor->name);
    for (size_t i = 0; i < ancestor->method_count; i++) {
        const gw_class_method *const method = &ancestor->methods[i];
        if ((method->access & (GW_ACC_FINAL | not_virtual)) != GW_ACC_FINAL ||
            !(is_near || method->access & (GW_ACC_PUBLIC | GW_ACC_PROTECTED)))
            continue;
        const size_t each = 1 + (strlen(method->name) + strlen(method->descriptor)) / 64;
        if (!gw_verifier_spend(verifier, each * file->method_count))
            return false;
        const gw_class_method *const own = gw_classfile_method(file, method->name, method->descriptor);
        if (own && !(own->access & not_virtual))
            return gw_verifier_refuse(verifier, "it overrides the final method %.100s.%.60s", ancestor->name,
                                      method->name);
    }
    return gw_verifier_spend(verifier, ancestor->method_count);
}

static bool check_inheritance(gw_verifier *verifier) {
    const gw_classfile *const file = verifier->file;
    if (!verifier->finder || !file->super)
        return true;
    if (!check_parent(verifier, file->super, false))
        return false;
    for (size_t i = 0; i < file->interfaces.count; i++)
        if (!check_parent(verifier, gw_class_name_at(file, file->interfaces, i), true))
            return false;
    for (const gw_classfile *ancestor = file; ancestor->super;) {
        ancestor = gw_verifier_load(verifier, ancestor->super);
        if (ancestor == file)
            return gw_verifier_refuse(verifier, "it extends itself");
        if (!ancestor || !check_final_methods(verifier, ancestor))
            return false;
    }
    return true;
}

bool gw_verify_method(const gw_classfile *file, const gw_class_method *method, const gw_class_finder *finder,
                      gw_verify_visitor *visit, void *context, gw_error *error) {
    GW_DEFER(gw_verifier_close) gw_verifier verifier = {0};
    return gw_verifier_open(&verifier, file, finder, error) &&
           check_method(&verifier, method, visit, context);
}

bool gw_verify_inheritance(const gw_classfile *file, const gw_class_finder *finder, gw_error *error) {
    GW_DEFER(gw_verifier_close) gw_verifier verifier = {0};
    return gw_verifier_open(&verifier, file, finder, error) && check_inheritance(&verifier);
}

bool gw_verify_class(const gw_classfile *file, const gw_class_finder *finder, gw_error *error) {
    GW_DEFER(gw_verifier_close) gw_verifier verifier = {0};
    if (!gw_verifier_open(&verifier, file, finder, error) || !check_inheritance(&verifier))
        return false;
    for (size_t i = 0; i < file->method_count; i++)
        if (file->methods[i].code && !check_method(&verifier, &file->methods[i], NULL, NULL))
            return false;
    return true;
}
