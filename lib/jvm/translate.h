/* Translation from stack code to register code, one instruction at a time as the verifier passes it.

   Loads and constants emit nothing: the stack only notes where its values are, and the instruction that uses
   one names it. At jumps and their targets, every value is in the register of its own slot. */
#ifndef GW_JVM_TRANSLATE_H
#define GW_JVM_TRANSLATE_H

#include "jvm/machine.h"
#include "jvm/opcodes.h"

typedef struct {
    enum { GW_IN_REGISTER, GW_IS_CONSTANT, GW_IS_SECOND_HALF } kind;
    uint16_t reg; /* a local, or the register of this slot or of one below */
    gw_jvm_value value;
} gw_operand_place;

typedef struct {
    gw_jvm *vm;
    gw_jvm_method *method;
    const gw_verified_instruction *at;
    const uint8_t *bytes; /* of that instruction */
    uint16_t *locals;     /* the register of each */
    gw_operand_place *stack;
    uint32_t *labels; /* by pc: the index of its first draft plus one, or 0 if it has not been reached */
    GW_LIST(gw_jvm_draft) drafts;
    gw_jvm_draft spare;            /* written instead, when memory has run out */
    size_t barrier;                /* no jump leads past this draft, so those from here on may be merged */
    size_t fresh_start, fresh_end; /* the drafts that set slot `fresh_slot`, if nothing has followed them */
    uint32_t fresh_slot;
    uint16_t window;     /* the first register after the stack */
    gw_jvm_class *needs; /* to be initialised before the next draft */
    bool falls_through, keeps_this;
} gw_translator;

extern const uint8_t gw_operation_uses[GW_DO_COUNT];

static inline uint16_t gw_slot_register(const gw_translator *t, uint32_t slot) {
    return (uint16_t)(t->method->stack_base + slot);
}

/* A site for the current instruction, with the objects that are live before it. */
uint32_t gw_draft_site(gw_translator *t);
gw_jvm_draft *gw_draft_append(gw_translator *t, gw_jvm_draft draft);
/* Appends an instruction, with a site if it needs one. The pointer lasts until the next. */
gw_jvm_draft *gw_draft(gw_translator *t, int operation, gw_jvm_instruction code);
/* The same for one whose result takes `size` slots of the stack from `slot`. */
gw_jvm_draft *gw_draft_result(gw_translator *t, int operation, uint32_t slot, unsigned size,
                              gw_jvm_instruction code);
/* Notes that the drafts from `start` on have left their result in that slot. */
void gw_draft_mark_result(gw_translator *t, size_t start, uint32_t slot, unsigned size);
bool gw_draft_is_fresh(const gw_translator *t, uint32_t slot);
/* The last draft, if it alone set that slot and may be taken back; or NULL. */
gw_jvm_draft *gw_draft_maker(gw_translator *t, uint32_t slot);

void gw_stack_set(gw_translator *t, uint32_t slot, unsigned size, gw_operand_place place);
/* The register that holds a slot's value. A constant is put in one. */
uint16_t gw_stack_register(gw_translator *t, uint32_t slot);
void gw_stack_copy(gw_translator *t, uint32_t slot, uint16_t to);
/* Puts the slots from `first` to before `end` in their own registers. */
void gw_stack_settle(gw_translator *t, uint32_t first, uint32_t end);
/* Notes that the slots below `depth` are there already. */
void gw_stack_reset(gw_translator *t, uint32_t depth);
/* Copies away the slots below `depth` that stand for a register which is about to change. */
void gw_stack_detach(gw_translator *t, uint32_t depth, uint16_t reg);
void gw_stack_store(gw_translator *t, uint32_t slot, uint16_t local);
void gw_stack_shuffle(gw_translator *t, int opcode);

/* The parts of the instruction set. */
void gw_translate_arithmetic(gw_translator *t, int opcode);
void gw_translate_jump(gw_translator *t, int opcode);
void gw_translate_return(gw_translator *t, int opcode);
void gw_translate_constant(gw_translator *t, uint16_t index);
void gw_translate_element(gw_translator *t, int opcode);
void gw_translate_field(gw_translator *t, int opcode);
void gw_translate_object(gw_translator *t, int opcode);
void gw_translate_call(gw_translator *t, int opcode);

/* Gives every jump the index of its target, by the shortest way, and drops the drafts that do nothing. */
bool gw_straighten_jumps(gw_translator *t);

/* Leaves vm->fault to be thrown if this instruction is reached. */
void gw_translate_fault(gw_translator *t);
/* Has the next draft wait for the class to be initialised, unless it must be by then. */
void gw_translate_need(gw_translator *t, gw_jvm_class *type);

enum { GW_INLINE_BYTES = 120, GW_INLINE_DRAFTS = 32, GW_INLINE_PARAMETERS = 8 };

typedef struct {
    gw_jvm_method *callee;
    uint32_t slot;                                  /* of the first argument, and of the result */
    unsigned result_size;                           /* in slots */
    uint32_t arguments[GW_ARGUMENT_SLOT_LIMIT + 1]; /* their slots */
} gw_call_plan;

/* Translates the callee, to see. */
bool gw_can_inline(gw_translator *t, gw_jvm_method *callee);
/* Appends the callee's body. With `checks_null`, its receiver may be null. */
void gw_inline(gw_translator *t, const gw_call_plan *plan, bool checks_null);

#endif
