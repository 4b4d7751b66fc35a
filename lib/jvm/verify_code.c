/* What each instruction needs of the types, and does to them (JVMS 4.10.1.9). */
#include "jvm/classfile_parser.h"
#include "jvm/descriptor.h"
#include "jvm/opcodes.h"
#include "jvm/verify_state.h"

#include <string.h>

/* What the plain instructions pop, topmost first, and after > what they push. Capitals are as in descriptors,
   and a small letter is an array of that primitive. R is any reference, even an uninitialised one; O is an
   object, N null, A an array and E an array of references. ? is a jump. */
/* clang-format off */
static const char EFFECTS[GW_OP_COUNT][6] = {
    [GW_OP_NOP] = ">", ">N", ">I", ">I", ">I", ">I", ">I", ">I", ">I",
    [GW_OP_LCONST_0] = ">J", ">J", ">F", ">F", ">F", ">D", ">D", ">I", ">I",
    [GW_OP_IALOAD] = "Ii>I", "Ij>J", "If>F", "Id>D", "", "Ib>I", "Ic>I", "Is>I",
    [GW_OP_IASTORE] = "IIi", "JIj", "FIf", "DId", "OIE", "IIb", "IIc", "IIs",
    [GW_OP_IADD] = "II>I", "JJ>J", "FF>F", "DD>D",
    [GW_OP_ISUB] = "II>I", "JJ>J", "FF>F", "DD>D",
    [GW_OP_IMUL] = "II>I", "JJ>J", "FF>F", "DD>D",
    [GW_OP_IDIV] = "II>I", "JJ>J", "FF>F", "DD>D",
    [GW_OP_IREM] = "II>I", "JJ>J", "FF>F", "DD>D",
    [GW_OP_INEG] = "I>I", "J>J", "F>F", "D>D",
    [GW_OP_ISHL] = "II>I", "IJ>J", "II>I", "IJ>J", "II>I", "IJ>J",
    [GW_OP_IAND] = "II>I", "JJ>J", "II>I", "JJ>J", "II>I", "JJ>J",
    [GW_OP_I2L] = "I>J", "I>F", "I>D", "J>I", "J>F", "J>D",
    [GW_OP_F2I] = "F>I", "F>J", "F>D", "D>I", "D>J", "D>F",
    [GW_OP_I2B] = "I>I", "I>I", "I>I",
    [GW_OP_LCMP] = "JJ>I", "FF>I", "FF>I", "DD>I", "DD>I",
    [GW_OP_IFEQ] = "I?", "I?", "I?", "I?", "I?", "I?",
    [GW_OP_IF_ICMPEQ] = "II?", "II?", "II?", "II?", "II?", "II?", "RR?", "RR?",
    [GW_OP_ARRAYLENGTH] = "A>I",
    [GW_OP_MONITORENTER] = "R", "R",
    [GW_OP_IFNULL] = "R?", "R?",
};
/* clang-format on */

static bool has_depth(gw_verifier *verifier, uint32_t slots) {
    return verifier->depth >= slots || gw_verifier_refuse(verifier, "the stack holds too little");
}

static bool has_space(gw_verifier *verifier, uint32_t slots) {
    return verifier->depth + slots <= verifier->method->max_stack ||
           gw_verifier_refuse(verifier, "the stack outgrows its declared size");
}

bool gw_verifier_push(gw_verifier *verifier, gw_slot_type type) {
    if (!has_space(verifier, 1U + gw_slot_is_wide(type)))
        return false;
    verifier->stack[verifier->depth++] = type;
    if (gw_slot_is_wide(type))
        verifier->stack[verifier->depth++] = GW_SLOT_TOP;
    return true;
}

/* A long or double is always followed by its second slot, so the first tells all. */
bool gw_verifier_pop(gw_verifier *verifier, gw_slot_type wanted) {
    const uint32_t slots = 1U + gw_slot_is_wide(wanted);
    if (!has_depth(verifier, slots))
        return false;
    verifier->depth -= slots;
    return gw_verifier_assign(verifier, verifier->stack[verifier->depth], wanted);
}

static gw_slot_type type_of_letter(char letter) {
    switch (letter) {
    case 'I':
        return GW_SLOT_INT;
    case 'J':
        return GW_SLOT_LONG;
    case 'F':
        return GW_SLOT_FLOAT;
    case 'D':
        return GW_SLOT_DOUBLE;
    case 'N':
        return GW_SLOT_NULL;
    case 'O':
    case 'R':
        return GW_OBJECT_TYPE;
    case 'A':
    case 'E':
        return GW_OBJECT_TYPE + GW_DIMENSION;
    default:
        return gw_slot_array_of((char)(letter - 'a' + 'A'));
    }
}

/* The type that the letter asks for, given what is there. */
static gw_slot_type wanted_by(char letter, gw_slot_type found) {
    const bool suits = (letter == 'R' && gw_slot_is_reference(found)) ||
                       (letter == 'A' && gw_slot_dimensions(found)) ||
                       (letter == 'b' && found == gw_slot_array_of('Z'));
    return suits ? found : type_of_letter(letter);
}

static bool pop_letter(gw_verifier *verifier, char letter) {
    return has_depth(verifier, 1) &&
           gw_verifier_pop(verifier, wanted_by(letter, verifier->stack[verifier->depth - 1]));
}

static bool jump_by(gw_verifier *verifier, int32_t offset) {
    return gw_verifier_jump(verifier, (int64_t)verifier->pc + offset);
}

static bool apply(gw_verifier *verifier, const char *effect, const uint8_t *code) {
    for (; *effect; effect++) {
        if (*effect == '>')
            return !effect[1] || gw_verifier_push(verifier, type_of_letter(effect[1]));
        if (!(*effect == '?' ? jump_by(verifier, (int16_t)gw_class_u2(code + 1))
                             : pop_letter(verifier, *effect)))
            return false;
    }
    return true;
}

/* The type of the local, if it suits the letter. */
static bool read_local(gw_verifier *verifier, uint32_t index, char letter, gw_slot_type *type) {
    if (index >= verifier->method->max_locals)
        return gw_verifier_refuse(verifier, "there is no local %u", index);
    *type = verifier->locals[index];
    return gw_verifier_assign(verifier, *type, wanted_by(letter, *type));
}

static bool store_local(gw_verifier *verifier, uint32_t index, char letter) {
    if (!pop_letter(verifier, letter))
        return false;
    const gw_slot_type type = verifier->stack[verifier->depth];
    const uint32_t last = index + gw_slot_is_wide(type);
    if (last >= verifier->method->max_locals)
        return gw_verifier_refuse(verifier, "there is no local %u", last);
    if (verifier->locals[index] == type)
        return true;
    if (index > 0 && gw_slot_is_wide(verifier->locals[index - 1]))
        verifier->locals[index - 1] = GW_SLOT_TOP;
    verifier->locals[last] = GW_SLOT_TOP;
    verifier->locals[index] = type;
    verifier->locals_changed = true;
    return true;
}

/* The loads and stores that take an index, and iinc. */
static bool use_local(gw_verifier *verifier, unsigned opcode, uint32_t index) {
    static const char letters[] = "IJFDR";
    gw_slot_type type = 0;
    if (opcode == GW_OP_IINC)
        return read_local(verifier, index, 'I', &type);
    if (opcode >= GW_OP_ISTORE)
        return store_local(verifier, index, letters[opcode - GW_OP_ISTORE]);
    return read_local(verifier, index, letters[opcode - GW_OP_ILOAD], &type) &&
           gw_verifier_push(verifier, type);
}

/* Whether so many slots, under `above` others, hold whole values. */
static bool holds_values(gw_verifier *verifier, uint32_t slots, uint32_t above) {
    if (!has_depth(verifier, slots + above))
        return false;
    const gw_slot_type *const types = verifier->stack + verifier->depth - above - slots;
    if (slots == 2 && gw_slot_is_wide(types[0]))
        return true;
    for (size_t i = 0; i < slots; i++)
        if (types[i] == GW_SLOT_TOP || gw_slot_is_wide(types[i]))
            return gw_verifier_refuse(verifier, "it moves half of a long or double, or no usable value");
    return true;
}

/* Copies the top slots to beneath `skipped` others. */
static bool duplicate(gw_verifier *verifier, uint32_t copied, uint32_t skipped) {
    if (!holds_values(verifier, copied, 0) || !holds_values(verifier, skipped, copied) ||
        !has_space(verifier, copied))
        return false;
    gw_slot_type *const bottom = verifier->stack + verifier->depth - copied - skipped;
    memmove(bottom + copied, bottom, (copied + skipped) * sizeof *bottom);
    memcpy(bottom, bottom + copied + skipped, copied * sizeof *bottom);
    verifier->depth += copied;
    return true;
}

static bool shuffle(gw_verifier *verifier, unsigned opcode) {
    if (opcode >= GW_OP_DUP && opcode <= GW_OP_DUP2_X2)
        return duplicate(verifier, 1 + (opcode - GW_OP_DUP) / 3, (opcode - GW_OP_DUP) % 3);
    if (!holds_values(verifier, opcode == GW_OP_POP2 ? 2 : 1, 0))
        return false;
    if (opcode != GW_OP_SWAP) {
        verifier->depth -= 1 + opcode - GW_OP_POP;
        return true;
    }
    if (!holds_values(verifier, 1, 1))
        return false;
    gw_slot_type *const pair = verifier->stack + verifier->depth - 2;
    const gw_slot_type lower = pair[0];
    pair[0] = pair[1];
    pair[1] = lower;
    return true;
}

static bool load_constant(gw_verifier *verifier, uint32_t index, bool is_wide) {
    static const char *const types[GW_CONSTANT_STRING + 1] = {
        [GW_CONSTANT_INTEGER] = "I", "F", "J", "D", "Ljava/lang/Class;", "Ljava/lang/String;"};
    const uint8_t tag = index < verifier->file->constant_count ? verifier->file->constants[index].tag : 0;
    if (tag >= GW_CONSTANT_METHOD_HANDLE && tag <= GW_CONSTANT_DYNAMIC)
        return gw_verifier_refuse(verifier, "method handles and dynamic constants are not supported; compile "
                                            "it with `javac --release 17`");
    if (tag >= GW_COUNT(types) || !types[tag] || (gw_descriptor_slots(types[tag]) == 2) != is_wide)
        return gw_verifier_refuse(verifier, "constant %u cannot be loaded so", index);
    gw_slot_type type = 0;
    return gw_verifier_type(verifier, types[tag], &type) && gw_verifier_push(verifier, type);
}

static bool load_element(gw_verifier *verifier) {
    if (!pop_letter(verifier, 'I') || !pop_letter(verifier, 'E'))
        return false;
    const gw_slot_type array = verifier->stack[verifier->depth];
    return gw_verifier_push(verifier, array == GW_SLOT_NULL ? array : array - GW_DIMENSION);
}

static bool check_switch(gw_verifier *verifier, bool is_table) {
    const uint8_t *const words = verifier->method->code + ((verifier->pc + 4) & ~3U);
    if (!pop_letter(verifier, 'I') || !jump_by(verifier, (int32_t)gw_class_u4(words)))
        return false;
    const size_t count =
        is_table ? gw_class_u4(words + 8) - gw_class_u4(words + 4) + 1 : gw_class_u4(words + 4);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *const offset = words + 12 + (is_table ? 4 : 8) * i;
        if (!is_table && i > 0 && (int32_t)gw_class_u4(offset - 12) >= (int32_t)gw_class_u4(offset - 4))
            return gw_verifier_refuse(verifier, "the cases of a switch are out of order");
        if (!jump_by(verifier, (int32_t)gw_class_u4(offset)))
            return false;
    }
    return true;
}

static bool check_return(gw_verifier *verifier, unsigned opcode) {
    const char *const result = gw_descriptor_result(verifier->method->descriptor);
    if (verifier->this_is_uninitialised)
        return gw_verifier_refuse(verifier, "a constructor returns before it has called another");
    if ((*result == 'V') != (opcode == GW_OP_RETURN))
        return gw_verifier_refuse(verifier, "it must return %s", *result == 'V' ? "nothing" : "a value");
    gw_slot_type type = 0;
    return gw_verifier_spend(verifier, (size_t)(result - verifier->method->descriptor)) &&
           (*result == 'V' || (gw_verifier_type(verifier, result, &type) &&
                               pop_letter(verifier, "IJFDO"[opcode - GW_OP_IRETURN]) &&
                               gw_verifier_assign(verifier, verifier->stack[verifier->depth], type)));
}

/* An earlier object from the same `new` would be taken as initialised along with this one. */
static bool allocate_object(gw_verifier *verifier) {
    const gw_slot_type unborn = verifier->pc << 4 | GW_SLOT_UNINITIALISED;
    for (size_t i = 0; i < verifier->depth; i++)
        if (verifier->stack[i] == unborn)
            return gw_verifier_refuse(verifier, "the stack still holds the last object made here");
    for (size_t i = 0; i < verifier->method->max_locals; i++)
        if (verifier->locals[i] == unborn) {
            verifier->locals[i] = GW_SLOT_TOP;
            verifier->locals_changed = true;
        }
    return gw_verifier_spend(verifier, verifier->method->max_locals) && gw_verifier_push(verifier, unborn);
}

static bool allocate_array(gw_verifier *verifier, gw_slot_type type, unsigned lengths) {
    if (lengths == 0 || lengths > gw_slot_dimensions(type))
        return gw_verifier_refuse(verifier, "an array has the wrong number of dimensions");
    for (; lengths; lengths--)
        if (!pop_letter(verifier, 'I'))
            return false;
    return gw_verifier_push(verifier, type);
}

static bool use_class(gw_verifier *verifier, const uint8_t *code) {
    gw_slot_type type = 0;
    if (!gw_verifier_class_at(verifier, gw_class_u2(code + 1), &type))
        return false;
    switch (*code) {
    case GW_OP_NEW:
        return gw_slot_dimensions(type) ? gw_verifier_refuse(verifier, "new cannot make an array")
                                        : allocate_object(verifier);
    case GW_OP_ANEWARRAY:
        return allocate_array(verifier, type + GW_DIMENSION, gw_slot_dimensions(type) < GW_DIMENSION_LIMIT);
    case GW_OP_MULTIANEWARRAY:
        return allocate_array(verifier, type, code[3]);
    default:
        return pop_letter(verifier, 'O') &&
               gw_verifier_push(verifier, *code == GW_OP_CHECKCAST ? type : GW_SLOT_INT);
    }
}

/* The instructions that the next one does not follow. */
static bool leave(gw_verifier *verifier, const uint8_t *code) {
    gw_slot_type throwable = 0;
    verifier->falls_through = false;
    switch (*code) {
    case GW_OP_GOTO:
        return jump_by(verifier, (int16_t)gw_class_u2(code + 1));
    case GW_OP_GOTO_W:
        return jump_by(verifier, (int32_t)gw_class_u4(code + 1));
    case GW_OP_TABLESWITCH:
    case GW_OP_LOOKUPSWITCH:
        return check_switch(verifier, *code == GW_OP_TABLESWITCH);
    case GW_OP_ATHROW:
        return gw_verifier_named(verifier, "java/lang/Throwable", &throwable) &&
               gw_verifier_pop(verifier, throwable);
    default:
        return check_return(verifier, *code);
    }
}

bool gw_verifier_step(gw_verifier *verifier) {
    const uint8_t *const code = verifier->method->code + verifier->pc;
    const unsigned opcode = *code;
    if (*EFFECTS[opcode])
        return apply(verifier, EFFECTS[opcode], code);
    if (opcode >= GW_OP_ILOAD_0 && opcode <= GW_OP_ALOAD_3)
        return use_local(verifier, GW_OP_ILOAD + (opcode - GW_OP_ILOAD_0) / 4, (opcode - GW_OP_ILOAD_0) % 4);
    if (opcode >= GW_OP_ISTORE_0 && opcode <= GW_OP_ASTORE_3)
        return use_local(verifier, GW_OP_ISTORE + (opcode - GW_OP_ISTORE_0) / 4,
                         (opcode - GW_OP_ISTORE_0) % 4);
    if (opcode <= GW_OP_LDC2_W)
        return load_constant(verifier, opcode == GW_OP_LDC ? code[1] : gw_class_u2(code + 1),
                             opcode == GW_OP_LDC2_W);
    if (opcode == GW_OP_AALOAD)
        return load_element(verifier);
    if (opcode <= GW_OP_ASTORE || opcode == GW_OP_IINC)
        return use_local(verifier, opcode, code[1]);
    if (opcode <= GW_OP_SWAP)
        return shuffle(verifier, opcode);
    if (opcode <= GW_OP_RETURN || opcode == GW_OP_ATHROW || opcode == GW_OP_GOTO_W)
        return leave(verifier, code);
    if (opcode <= GW_OP_PUTFIELD)
        return gw_verifier_access_field(verifier, code);
    if (opcode <= GW_OP_INVOKEDYNAMIC)
        return gw_verifier_invoke(verifier, code);
    if (opcode == GW_OP_WIDE)
        return use_local(verifier, code[1], gw_class_u2(code + 2));
    if (opcode != GW_OP_NEWARRAY)
        return use_class(verifier, code);
    return code[1] >= 4 && code[1] <= 11
               ? allocate_array(verifier, gw_slot_array_of("ZCFDBSIJ"[code[1] - 4]), 1)
               : gw_verifier_refuse(verifier, "there are no arrays of kind %d", code[1]);
}
