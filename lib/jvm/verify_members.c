/* Instructions that name a field or a method (JVMS 4.10.1.8, 4.10.1.9). */
#include "jvm/classfile_parser.h"
#include "jvm/descriptor.h"
#include "jvm/opcodes.h"
#include "jvm/verify_state.h"

#include <string.h>

/* GW_MORE, with its modifiers, if the class itself declares the member. */
static gw_step find_declared(gw_verifier *verifier, const gw_classfile *file, const gw_constant *member,
                             unsigned *access) {
    const bool is_field = member->tag == GW_CONSTANT_FIELD;
    const size_t each = 1 + (strlen(member->text) + strlen(member->descriptor)) / 64;
    if (!gw_verifier_spend(verifier, each * (is_field ? file->field_count : file->method_count)))
        return GW_FAILED;
    if (is_field) {
        const gw_class_field *const field = gw_classfile_field(file, member->text, member->descriptor);
        *access = field ? field->access : 0;
        return field ? GW_MORE : GW_END;
    }
    const gw_class_method *const method = gw_classfile_method(file, member->text, member->descriptor);
    *access = method ? method->access : 0;
    return method ? GW_MORE : GW_END;
}

/* Whether the member, named through a superclass, is protected and of another package. */
static gw_step is_protected_above(gw_verifier *verifier, const gw_constant *member, gw_slot_type owner) {
    const gw_step is_above = gw_verifier_extends(verifier, verifier->this_type, owner);
    if (is_above != GW_MORE)
        return is_above;
    for (const char *name = member->owner; name;) {
        const gw_classfile *const file = gw_verifier_load(verifier, name);
        unsigned access = 0;
        const gw_step found = file ? find_declared(verifier, file, member, &access) : GW_FAILED;
        if (found == GW_FAILED)
            return GW_FAILED;
        if (found == GW_MORE)
            return access & GW_ACC_PROTECTED && !gw_same_package(name, verifier->file->name) ? GW_MORE
                                                                                             : GW_END;
        name = file->super;
    }
    return GW_END;
}

/* Such a member may be used only on objects of the class being verified. */
static bool check_protected(gw_verifier *verifier, const gw_constant *member, gw_slot_type owner,
                            gw_slot_type object) {
    const gw_slot_type own = verifier->this_type;
    if (!verifier->finder || object == own || owner == own || object == GW_SLOT_NULL)
        return true;
    const gw_step is_protected = is_protected_above(verifier, member, owner);
    if (is_protected != GW_MORE)
        return is_protected == GW_END;
    const bool is_array = gw_slot_dimensions(object);
    if (is_array && owner == GW_OBJECT_TYPE && strcmp(member->text, "clone") == 0)
        return true;
    const gw_step is_own = is_array ? GW_END : gw_verifier_extends(verifier, object, own);
    return is_own == GW_END
               ? gw_verifier_refuse(verifier, "%.90s.%.60s is protected", member->owner, member->text)
               : is_own == GW_MORE;
}

static gw_slot_type top_of(const gw_verifier *verifier) {
    return verifier->depth ? verifier->stack[verifier->depth - 1] : GW_SLOT_TOP;
}

static bool pop_receiver(gw_verifier *verifier, const gw_constant *member, gw_slot_type owner) {
    const gw_slot_type object = top_of(verifier);
    return gw_verifier_pop(verifier, owner) && check_protected(verifier, member, owner, object);
}

bool gw_verifier_access_field(gw_verifier *verifier, const uint8_t *code) {
    const gw_constant *const field =
        gw_class_constant(verifier->file, gw_class_u2(code + 1), GW_CONSTANT_FIELD);
    if (!field || *field->owner == '[')
        return gw_verifier_refuse(verifier, "constant %d is not a field", gw_class_u2(code + 1));
    gw_slot_type type = 0;
    gw_slot_type owner = 0;
    if (!gw_verifier_type(verifier, field->descriptor, &type))
        return false;
    if (*code <= GW_OP_PUTSTATIC)
        return *code == GW_OP_GETSTATIC ? gw_verifier_push(verifier, type) : gw_verifier_pop(verifier, type);
    if (!gw_verifier_named(verifier, field->owner, &owner))
        return false;
    if (*code == GW_OP_GETFIELD)
        return pop_receiver(verifier, field, owner) && gw_verifier_push(verifier, type);
    if (!gw_verifier_pop(verifier, type))
        return false;
    /* A constructor may set its class's own fields before it calls the next one. */
    unsigned access = 0;
    const gw_step is_early = top_of(verifier) == GW_SLOT_UNINITIALISED_THIS && owner == verifier->this_type
                                 ? find_declared(verifier, verifier->file, field, &access)
                                 : GW_END;
    if (is_early == GW_END)
        return pop_receiver(verifier, field, owner);
    return is_early == GW_MORE && gw_verifier_pop(verifier, GW_SLOT_UNINITIALISED_THIS);
}

static bool pop_arguments(gw_verifier *verifier, const char *descriptor, unsigned slots) {
    if (slots > verifier->depth)
        return gw_verifier_refuse(verifier, "the stack holds too few arguments");
    verifier->depth -= slots;
    const gw_slot_type *argument = verifier->stack + verifier->depth;
    for (const char *at = descriptor + 1; *at != ')'; at = gw_descriptor_next(at)) {
        gw_slot_type type = 0;
        if (!gw_verifier_type(verifier, at, &type) || !gw_verifier_assign(verifier, *argument, type))
            return false;
        argument += gw_descriptor_slots(at);
    }
    return true;
}

static bool construct(gw_verifier *verifier, const gw_constant *method, gw_slot_type owner) {
    const gw_slot_type unborn = top_of(verifier);
    const char *const super = verifier->file->super;
    gw_slot_type born = verifier->this_type;
    if (unborn == GW_SLOT_UNINITIALISED_THIS) {
        if (owner != born && (!super || strcmp(method->owner, super) != 0))
            return gw_verifier_refuse(verifier, "it initialises this as %.90s", method->owner);
    } else if (gw_slot_kind_of(unborn) != GW_SLOT_UNINITIALISED)
        return gw_verifier_mismatch(verifier, unborn, GW_SLOT_UNINITIALISED);
    else if (!gw_verifier_class_at(verifier, gw_class_u2(verifier->method->code + (unborn >> 4) + 1), &born))
        return false;
    else if (born != owner)
        return gw_verifier_mismatch(verifier, born, owner);
    verifier->depth--;
    /* The stack follows the locals. */
    const size_t count = verifier->method->max_locals + (size_t)verifier->depth;
    for (size_t i = 0; i < count; i++)
        if (verifier->locals[i] == unborn)
            verifier->locals[i] = born;
    /* A constructor that throws may have done any part of its work, so a handler must suit both states. */
    if (!check_protected(verifier, method, owner, born) || !gw_verifier_check_handlers(verifier))
        return false;
    verifier->this_is_uninitialised &= unborn != GW_SLOT_UNINITIALISED_THIS;
    verifier->locals_changed = true;
    return gw_verifier_spend(verifier, count);
}

/* Without a virtual call, code may reach only its own methods and those that it inherits. */
static bool pop_special_receiver(gw_verifier *verifier, const gw_constant *method, gw_slot_type owner) {
    const gw_classfile *const file = verifier->file;
    gw_step is_above = GW_MORE;
    if (method->tag == GW_CONSTANT_METHOD && verifier->finder)
        is_above = gw_verifier_extends(verifier, verifier->this_type, owner);
    else if (method->tag == GW_CONSTANT_INTERFACE_METHOD && owner != verifier->this_type) {
        if (!gw_verifier_spend(verifier, file->interfaces.count * (1 + strlen(method->owner) / 64)))
            return false;
        is_above = gw_classfile_lists(file, file->interfaces, method->owner) ? GW_MORE : GW_END;
    }
    if (is_above == GW_END)
        return gw_verifier_refuse(verifier, "%.90s is no superclass or direct interface", method->owner);
    return is_above == GW_MORE && gw_verifier_pop(verifier, verifier->this_type);
}

static bool is_callable(const gw_classfile *file, const uint8_t *code, const gw_constant *method) {
    switch (method->tag) {
    case GW_CONSTANT_METHOD:
        return *method->text == '<' ? *code == GW_OP_INVOKESPECIAL : *code <= GW_OP_INVOKESTATIC;
    case GW_CONSTANT_INTERFACE_METHOD:
        if (*code == GW_OP_INVOKEINTERFACE)
            return code[3] == gw_descriptor_argument_slots(method->descriptor) + 1 && code[4] == 0;
        return file->version >= 52 && (*code == GW_OP_INVOKESPECIAL || *code == GW_OP_INVOKESTATIC);
    case GW_CONSTANT_INVOKE_DYNAMIC:
        return *code == GW_OP_INVOKEDYNAMIC && gw_class_u2(code + 3) == 0;
    default:
        return false;
    }
}

static bool pop_target(gw_verifier *verifier, uint8_t opcode, const gw_constant *method) {
    gw_slot_type owner = 0;
    if (opcode == GW_OP_INVOKESTATIC || opcode == GW_OP_INVOKEDYNAMIC)
        return true;
    if (!gw_verifier_named(verifier, method->owner, &owner))
        return false;
    if (opcode != GW_OP_INVOKESPECIAL)
        return opcode == GW_OP_INVOKEVIRTUAL ? pop_receiver(verifier, method, owner)
                                             : gw_verifier_pop(verifier, owner);
    return *method->text == '<' ? construct(verifier, method, owner)
                                : pop_special_receiver(verifier, method, owner);
}

bool gw_verifier_invoke(gw_verifier *verifier, const uint8_t *code) {
    const gw_classfile *const file = verifier->file;
    const uint16_t index = gw_class_u2(code + 1);
    if (index >= file->constant_count || !is_callable(file, code, &file->constants[index]))
        return gw_verifier_refuse(verifier, "constant %d cannot be called so", index);
    const gw_constant *const method = &file->constants[index];
    if (!pop_arguments(verifier, method->descriptor, gw_descriptor_argument_slots(method->descriptor)) ||
        !pop_target(verifier, *code, method))
        return false;
    const char *const result = gw_descriptor_result(method->descriptor);
    gw_slot_type type = 0;
    return *result == 'V' || (gw_verifier_type(verifier, result, &type) && gw_verifier_push(verifier, type));
}
