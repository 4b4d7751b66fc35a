/* The stack map (JVMS 4.7.4), and the checks where control flows into one of its frames. */
#include "jvm/classfile_parser.h"
#include "jvm/descriptor.h"
#include "jvm/opcodes.h"
#include "jvm/verify_state.h"

#include <string.h>

enum { DECLARED_LIMIT = 4 << 20 };

/* The first code of each form of frame. */
enum { ONE_ON_STACK = 64, RESERVED = 128, ONE_ON_STACK_FAR = 247, SAME_FAR = 251, FULL = 255 };

static bool has_room(gw_verifier *verifier, size_t more) {
    if (verifier->declared.count + more > DECLARED_LIMIT)
        return gw_verifier_refuse(verifier, "its stack map holds more than %d types; split the method",
                                  DECLARED_LIMIT);
    return gw_verifier_spend(verifier, more) &&
           GW_RESERVE(verifier->declared, verifier->declared.count + more, verifier->error);
}

/* Adds a type to the frame's locals or stack, which `count` counts and which are the last declared. */
static bool declare(gw_verifier *verifier, gw_verifier_frame *frame, uint32_t *count, gw_slot_type type) {
    if (!has_room(verifier, 2))
        return false;
    const uint32_t slots = 1U + gw_slot_is_wide(type);
    verifier->declared.items[verifier->declared.count] = type;
    verifier->declared.items[verifier->declared.count + 1] = GW_SLOT_TOP;
    verifier->declared.count += slots;
    *count += slots;
    frame->this_is_uninitialised |= type == GW_SLOT_UNINITIALISED_THIS;
    return true;
}

static bool read_type(gw_verifier *verifier, gw_class_cursor *in, gw_slot_type *type) {
    *type = gw_class_take_u1(in);
    if (*type < GW_SLOT_OBJECT && !in->overran)
        return true;
    const uint32_t operand = gw_class_take_u2(in);
    if (*type == GW_SLOT_OBJECT)
        return gw_verifier_class_at(verifier, operand, type);
    if (*type != GW_SLOT_UNINITIALISED || operand >= verifier->method->code_length ||
        !verifier->marks.items[operand].starts_instruction || verifier->method->code[operand] != GW_OP_NEW)
        return gw_verifier_refuse(verifier, "its stack map has a damaged type");
    *type |= operand << 4;
    return true;
}

static bool read_types(gw_verifier *verifier, gw_class_cursor *in, unsigned wanted, gw_verifier_frame *frame,
                       uint32_t *count) {
    for (gw_slot_type type = 0; wanted; wanted--)
        if (!read_type(verifier, in, &type) || !declare(verifier, frame, count, type))
            return false;
    return true;
}

static bool chop_locals(gw_verifier *verifier, gw_verifier_frame *frame, unsigned count) {
    const gw_slot_type *const locals = verifier->declared.items + frame->locals;
    for (; count; count--) {
        if (frame->local_count == 0)
            return gw_verifier_refuse(verifier, "its stack map drops a local that is not there");
        frame->local_count -=
            1U + (frame->local_count > 1 && gw_slot_is_wide(locals[frame->local_count - 2]));
    }
    frame->this_is_uninitialised = false;
    for (size_t i = 0; i < frame->local_count; i++)
        frame->this_is_uninitialised |= locals[i] == GW_SLOT_UNINITIALISED_THIS;
    return gw_verifier_spend(verifier, frame->local_count);
}

/* Frames share their locals where they can; those that are to grow must be the last declared. */
static bool move_locals_last(gw_verifier *verifier, gw_verifier_frame *frame) {
    if (frame->locals + frame->local_count == verifier->declared.count)
        return true;
    if (!has_room(verifier, frame->local_count))
        return false;
    gw_slot_type *const types = verifier->declared.items;
    memcpy(types + verifier->declared.count, types + frame->locals, frame->local_count * sizeof *types);
    frame->locals = (uint32_t)verifier->declared.count;
    verifier->declared.count += frame->local_count;
    return true;
}

/* Turns the previous frame into the next. */
static bool read_frame(gw_verifier *verifier, gw_class_cursor *in, unsigned form, gw_verifier_frame *frame) {
    if (form == FULL)
        *frame = (gw_verifier_frame){0};
    if (form > SAME_FAR) {
        const unsigned added = form == FULL ? gw_class_take_u2(in) : form - SAME_FAR;
        if (!move_locals_last(verifier, frame) ||
            !read_types(verifier, in, added, frame, &frame->local_count))
            return false;
    } else if (form > ONE_ON_STACK_FAR && form < SAME_FAR && !chop_locals(verifier, frame, SAME_FAR - form))
        return false;
    const unsigned stacked =
        form == FULL ? gw_class_take_u2(in) : (unsigned)(form >= ONE_ON_STACK && form <= ONE_ON_STACK_FAR);
    frame->stack = (uint32_t)verifier->declared.count;
    frame->depth = 0;
    if (!read_types(verifier, in, stacked, frame, &frame->depth))
        return false;
    return (frame->local_count <= verifier->method->max_locals &&
            frame->depth <= verifier->method->max_stack) ||
           gw_verifier_refuse(verifier, "its stack map has a frame larger than the method's");
}

static bool declare_arguments(gw_verifier *verifier, gw_verifier_frame *frame) {
    const gw_class_method *const method = verifier->method;
    const bool is_unborn = *method->name == '<' && verifier->file->super;
    gw_slot_type type = is_unborn ? GW_SLOT_UNINITIALISED_THIS : verifier->this_type;
    if (!(method->access & GW_ACC_STATIC) && !declare(verifier, frame, &frame->local_count, type))
        return false;
    for (const char *at = method->descriptor + 1; *at != ')'; at = gw_descriptor_next(at))
        if (!gw_verifier_type(verifier, at, &type) || !declare(verifier, frame, &frame->local_count, type))
            return false;
    return true;
}

static bool adopt(gw_verifier *verifier, const gw_verifier_frame *frame) {
    const gw_slot_type *const types = verifier->declared.items;
    const size_t max_locals = verifier->method->max_locals;
    memcpy(verifier->locals, types + frame->locals, frame->local_count * sizeof *types);
    memset(verifier->locals + frame->local_count, 0, (max_locals - frame->local_count) * sizeof *types);
    memcpy(verifier->stack, types + frame->stack, frame->depth * sizeof *types);
    verifier->depth = frame->depth;
    verifier->this_is_uninitialised = frame->this_is_uninitialised;
    verifier->locals_changed = verifier->falls_through = true;
    return gw_verifier_spend(verifier, max_locals + frame->depth);
}

bool gw_verifier_read_frames(gw_verifier *verifier) {
    const gw_class_method *const method = verifier->method;
    gw_verifier_frame frame = {0};
    verifier->frames.count = verifier->declared.count = verifier->pc = 0;
    if (!has_room(verifier, 1) || !declare_arguments(verifier, &frame) || !adopt(verifier, &frame))
        return false;
    if (!method->stack_map)
        return true;
    gw_class_cursor in = {method->stack_map, method->stack_map + method->stack_map_size, false};
    for (unsigned i = 0, count = gw_class_take_u2(&in); i < count; i++) {
        const unsigned form = gw_class_take_u1(&in);
        if (form >= RESERVED && form < ONE_ON_STACK_FAR)
            return gw_verifier_refuse(verifier, "its stack map has a frame of unknown form");
        verifier->pc += (form < RESERVED ? form % ONE_ON_STACK : gw_class_take_u2(&in)) + (i > 0);
        if (verifier->pc >= method->code_length || !verifier->marks.items[verifier->pc].starts_instruction)
            return gw_verifier_refuse(verifier, "its stack map has a frame where no instruction starts");
        if (!read_frame(verifier, &in, form, &frame) || !GW_PUSH(verifier->frames, verifier->error, frame))
            return false;
        verifier->marks.items[verifier->pc].frame = (uint16_t)verifier->frames.count;
    }
    return gw_class_is_used_up(&in) || gw_verifier_refuse(verifier, "its stack map has the wrong length");
}

static bool assign_all(gw_verifier *verifier, const gw_slot_type *from, uint32_t declared, uint32_t count) {
    const gw_slot_type *const to = verifier->declared.items + declared;
    for (size_t i = 0; i < count; i++)
        if (from[i] != to[i] && !gw_verifier_assign(verifier, from[i], to[i]))
            return false;
    return gw_verifier_spend(verifier, count);
}

static bool flow(gw_verifier *verifier, int64_t target, const gw_slot_type *stack, uint32_t depth) {
    if (target < 0 || target >= verifier->method->code_length || !verifier->marks.items[target].frame)
        return gw_verifier_refuse(verifier, "it leads to byte %lld, which has no stack map frame",
                                  (long long)target);
    const gw_verifier_frame *const frame = &verifier->frames.items[verifier->marks.items[target].frame - 1];
    if (frame->depth != depth)
        return gw_verifier_refuse(verifier, "the stack holds %u slots, but byte %d expects %u", depth,
                                  (int)target, frame->depth);
    if (verifier->this_is_uninitialised && !frame->this_is_uninitialised)
        return gw_verifier_refuse(verifier, "byte %d expects that this is initialised", (int)target);
    return assign_all(verifier, verifier->locals, frame->locals, frame->local_count) &&
           assign_all(verifier, stack, frame->stack, depth);
}

bool gw_verifier_jump(gw_verifier *verifier, int64_t target) {
    return flow(verifier, target, verifier->stack, verifier->depth);
}

bool gw_verifier_enter_frame(gw_verifier *verifier) {
    return (!verifier->falls_through || gw_verifier_jump(verifier, verifier->pc)) &&
           adopt(verifier, &verifier->frames.items[verifier->marks.items[verifier->pc].frame - 1]);
}

bool gw_verifier_check_handlers(gw_verifier *verifier) {
    const gw_class_method *const method = verifier->method;
    for (size_t i = 0; i < method->handler_count; i++) {
        const gw_class_handler handler = gw_class_handler_at(method, i);
        if (verifier->pc < handler.start || verifier->pc >= handler.end)
            continue;
        const char *const name =
            handler.type ? verifier->file->constants[handler.type].text : "java/lang/Throwable";
        gw_slot_type caught = 0;
        if (!gw_verifier_named(verifier, name, &caught) || !flow(verifier, handler.target, &caught, 1))
            return false;
    }
    return gw_verifier_spend(verifier, method->handler_count);
}
