#include "jvm/bootstrap_assembler.h"

#include "jvm/descriptor.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void gw_assembler_free(gw_assembler *out) {
    gw_assembled_part *const parts[] = {&out->constants, &out->interfaces, &out->fields, &out->methods,
                                        &out->frames};
    for (size_t i = 0; i < GW_COUNT(parts); i++)
        free(parts[i]->bytes.items);
    free(out->code.items);
    for (size_t i = 0; i < out->texts.count; i++)
        free(out->texts.items[i]);
    free(out->texts.items);
}

static void require_room(gw_assembler *out, bool fits) {
    if (!fits && !out->failed)
        out->failed = !GW_FAIL(out->error, "a lambda, a concatenation or a record is too large; split it");
}

static void put(gw_assembler *out, gw_assembled_bytes *to, const void *bytes, size_t size) {
    require_room(out, to->count + size <= GW_CLASS_SIZE_LIMIT);
    out->failed = out->failed || !GW_RESERVE(*to, to->count + size, out->error);
    if (out->failed || size == 0)
        return;
    memcpy(to->items + to->count, bytes, size);
    to->count += size;
}

static void put_u1(gw_assembler *out, gw_assembled_bytes *to, size_t value) {
    put(out, to, &(uint8_t){(uint8_t)value}, 1);
}

static void put_u2(gw_assembler *out, gw_assembled_bytes *to, size_t value) {
    require_room(out, value <= UINT16_MAX);
    put(out, to, (uint8_t[]){(uint8_t)(value >> 8), (uint8_t)value}, 2);
}

static void put_u4(gw_assembler *out, gw_assembled_bytes *to, size_t value) {
    put_u2(out, to, value >> 16);
    put_u2(out, to, value & UINT16_MAX);
}

static void put_part(gw_assembler *out, gw_assembled_bytes *to, const gw_assembled_part *part) {
    put_u2(out, to, part->count);
    put(out, to, part->bytes.items, part->bytes.count);
}

const char *gw_assembler_text(gw_assembler *out, const char *format, ...) {
    out->failed = out->failed || !GW_RESERVE(out->texts, out->texts.count + 1, out->error);
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    if (!out->failed && vasprintf(&text, format, arguments) < 0)
        out->failed = !GW_FAIL(out->error, "out of memory");
    va_end(arguments);
    return out->failed ? "" : (out->texts.items[out->texts.count++] = text);
}

static unsigned add_span(gw_assembler *out, const char *text, size_t length) {
    put_u1(out, &out->constants.bytes, GW_CONSTANT_UTF8);
    put_u2(out, &out->constants.bytes, length);
    put(out, &out->constants.bytes, text, length);
    return ++out->constants.count;
}

static unsigned add_text(gw_assembler *out, const char *text) {
    return add_span(out, text, out->failed ? 0 : strlen(text));
}

/* A constant that names one other, or two. */
static unsigned add_constant(gw_assembler *out, unsigned tag, unsigned first, unsigned second) {
    put_u1(out, &out->constants.bytes, tag);
    put_u2(out, &out->constants.bytes, first);
    if (second)
        put_u2(out, &out->constants.bytes, second);
    return ++out->constants.count;
}

static unsigned add_class(gw_assembler *out, const char *name) {
    return add_constant(out, GW_CONSTANT_CLASS, add_text(out, name), 0);
}

void gw_assemble_interface(gw_assembler *out, const char *name) {
    put_u2(out, &out->interfaces.bytes, add_class(out, name));
    out->interfaces.count++;
}

static void start_member(gw_assembler *out, gw_assembled_part *part, unsigned access, const char *name,
                         const char *descriptor, unsigned attributes) {
    put_u2(out, &part->bytes, access);
    put_u2(out, &part->bytes, add_text(out, name));
    put_u2(out, &part->bytes, add_text(out, descriptor));
    put_u2(out, &part->bytes, attributes);
    part->count++;
}

void gw_assemble_field(gw_assembler *out, unsigned access, const char *name, const char *descriptor) {
    start_member(out, &out->fields, access, name, descriptor, 0);
}

void gw_assemble_method(gw_assembler *out, unsigned access, const char *name, const char *descriptor,
                        unsigned spare) {
    if (out->failed)
        return;
    gw_assembled_bytes *const to = &out->methods.bytes;
    const unsigned locals = gw_descriptor_argument_slots(descriptor) + !(access & GW_ACC_STATIC);
    const size_t map_size = 2 + out->frames.bytes.count;
    start_member(out, &out->methods, access, name, descriptor, 1);
    put_u2(out, to, add_text(out, "Code"));
    put_u4(out, to, 18 + out->code.count + map_size);
    put_u2(out, to, locals + spare);
    put_u2(out, to, locals);
    require_room(out, out->code.count <= UINT16_MAX);
    put_u4(out, to, out->code.count);
    put(out, to, out->code.items, out->code.count);
    put_u2(out, to, 0); /* handlers */
    put_u2(out, to, 1); /* attributes */
    put_u2(out, to, add_text(out, "StackMapTable"));
    put_u4(out, to, map_size);
    put_part(out, to, &out->frames);
    out->code.count = out->frames.bytes.count = out->past_frame = out->frames.count = 0;
}

bool gw_assembler_finish(gw_assembler *out, gw_classfile *file) {
    const unsigned own = add_class(out, out->name);
    const unsigned super = add_class(out, "java/lang/Object");
    GW_SCOPED gw_assembled_bytes all = {0};
    put_u4(out, &all, 0xcafebabe);
    put_u4(out, &all, GW_CLASS_NEWEST);
    out->constants.count++; /* for index 0 */
    put_part(out, &all, &out->constants);
    put_u2(out, &all, GW_ACC_FINAL | GW_ACC_SUPER | GW_ACC_SYNTHETIC);
    put_u2(out, &all, own);
    put_u2(out, &all, super);
    put_part(out, &all, &out->interfaces);
    put_part(out, &all, &out->fields);
    put_part(out, &all, &out->methods);
    put_u2(out, &all, 0); /* attributes */
    return !out->failed && gw_classfile_parse(file, all.items, all.count, out->error);
}

void gw_assemble(gw_assembler *out, unsigned byte) {
    put_u1(out, &out->code, byte);
}

static void assemble_with(gw_assembler *out, unsigned opcode, unsigned operand) {
    gw_assemble(out, opcode);
    put_u2(out, &out->code, operand);
}

/* How far the instruction for that type lies after the one for an int. */
static unsigned variant(const char *type) {
    static const char order[] = "IJFDLV";
    const char *const found = strchr(order, *type == '[' ? 'L' : *type);
    return found ? (unsigned)(found - order) : 0;
}

void gw_assemble_load(gw_assembler *out, const char *type, unsigned slot) {
    gw_assemble(out, GW_OP_ILOAD + variant(type));
    gw_assemble(out, slot);
}

void gw_assemble_return(gw_assembler *out, const char *type) {
    gw_assemble(out, GW_OP_IRETURN + variant(type));
}

void gw_assemble_cast(gw_assembler *out, const char *type) {
    const size_t trimmed = *type == 'L';
    const size_t length = (size_t)(gw_descriptor_next(type) - type) - 2 * trimmed;
    assemble_with(out, GW_OP_CHECKCAST,
                  add_constant(out, GW_CONSTANT_CLASS, add_span(out, type + trimmed, length), 0));
}

void gw_assemble_string(gw_assembler *out, const char *text, size_t length) {
    assemble_with(out, GW_OP_LDC_W, add_constant(out, GW_CONSTANT_STRING, add_span(out, text, length), 0));
}

void gw_assemble_class(gw_assembler *out, gw_opcode opcode, const char *name) {
    assemble_with(out, opcode, add_class(out, name));
}

void gw_assemble_member(gw_assembler *out, gw_opcode opcode, const gw_constant *member) {
    const unsigned name = add_text(out, member->text);
    const unsigned both =
        add_constant(out, GW_CONSTANT_NAME_AND_TYPE, name, add_text(out, member->descriptor));
    assemble_with(out, opcode, add_constant(out, member->tag, add_class(out, member->owner), both));
    if (opcode == GW_OP_INVOKEINTERFACE) {
        gw_assemble(out, gw_descriptor_argument_slots(member->descriptor) + 1);
        gw_assemble(out, 0);
    }
}

void gw_assemble_use(gw_assembler *out, gw_opcode opcode, const char *owner, const char *name,
                     const char *descriptor) {
    const uint8_t tag = opcode <= GW_OP_PUTFIELD ? GW_CONSTANT_FIELD : GW_CONSTANT_METHOD;
    gw_assemble_member(out, opcode,
                       &(gw_constant){.tag = tag, .text = name, .descriptor = descriptor, .owner = owner});
}

void gw_assemble_return_unless(gw_assembler *out, gw_opcode jump, bool result) {
    enum { THESE_THREE = 5, SAME_FRAME = 251 };
    assemble_with(out, jump, THESE_THREE);
    gw_assemble(out, result ? GW_OP_ICONST_1 : GW_OP_ICONST_0);
    gw_assemble(out, GW_OP_IRETURN);
    put_u1(out, &out->frames.bytes, SAME_FRAME);
    put_u2(out, &out->frames.bytes, out->code.count - out->past_frame);
    out->frames.count++;
    out->past_frame = out->code.count + 1;
}
