/* Tidying the jumps of a translated method, which inlining leaves roundabout. */
#include "jvm/translate.h"

enum { HOP_LIMIT = 8 };

static bool jumps(const gw_jvm_draft *draft) {
    return gw_operation_uses[draft->operation] & GW_JUMPS;
}

static void follow_gotos(gw_translator *t) {
    gw_jvm_draft *const drafts = t->drafts.items;
    for (size_t i = 0; i < t->drafts.count; i++)
        if (drafts[i].jumps_to_pc) {
            drafts[i].code.k = (int32_t)t->labels[drafts[i].code.k] - 1;
            drafts[i].jumps_to_pc = false;
        }
    for (size_t i = 0; i < t->drafts.count; i++)
        for (int hop = 0; hop < HOP_LIMIT && jumps(&drafts[i]); hop++)
            if (drafts[drafts[i].code.k].operation == GW_DO_GOTO)
                drafts[i].code.k = drafts[drafts[i].code.k].code.k;
}

/* How many drafts after this one belong to it, and must stay where they are. */
static size_t attached_count(const gw_jvm_draft *draft) {
    if (draft->operation == GW_DO_TABLE || draft->operation == GW_DO_LOOKUP)
        return (size_t)draft->code.k + 1;
    return draft->operation == GW_DO_IF_SELECTS ? 2 : 0;
}

static bool goes_on(const gw_jvm_draft *draft) {
    const int operation = draft->operation;
    return operation != GW_DO_GOTO && operation != GW_DO_RETURN && operation != GW_DO_RETURN_VOID &&
           operation != GW_DO_THROW && operation != GW_DO_FAIL;
}

typedef struct {
    bool is_target, is_attached, is_kept;
    int32_t place; /* afterwards */
} note;

/* The target of a backward jump is kept even if that jump is not. */
static void note_reachable(const gw_translator *t, note *notes) {
    const gw_jvm_draft *const drafts = t->drafts.items;
    const gw_class_method *const info = t->method->info;
    for (size_t i = 0; i < info->handler_count; i++)
        notes[t->labels[gw_class_handler_at(info, i).target] - 1].is_target = true;
    for (size_t i = 0; i < t->drafts.count; i++)
        if (jumps(&drafts[i]) && (size_t)drafts[i].code.k <= i)
            notes[drafts[i].code.k].is_target = true;
    for (size_t i = 0; i < t->drafts.count; i++) {
        notes[i].is_kept = !i || notes[i].is_target || notes[i].is_attached ||
                           (notes[i - 1].is_kept && goes_on(&drafts[i - 1]));
        if (!notes[i].is_kept)
            continue;
        if (jumps(&drafts[i]))
            notes[drafts[i].code.k].is_target = true;
        for (size_t k = attached_count(&drafts[i]); k > 0; k--)
            notes[i + k].is_attached = true;
        if (drafts[i].operation == GW_DO_IF_SELECTS)
            notes[i + 3].is_target = true;
    }
}

/* Drops a GOTO to the next draft, and one that a test only skips. */
static void drop_gotos(gw_translator *t, note *notes) {
    gw_jvm_draft *const drafts = t->drafts.items;
    size_t next = t->drafts.count;
    for (size_t i = t->drafts.count; i-- > 0;) {
        if (notes[i].is_kept && drafts[i].operation == GW_DO_GOTO && !notes[i].is_attached) {
            const size_t target = (size_t)drafts[i].code.k;
            if (target > i && target <= next)
                notes[i].is_kept = false;
            else if (i && !notes[i].is_target && gw_operation_uses[drafts[i - 1].operation] & GW_TESTS &&
                     (size_t)drafts[i - 1].code.k > i && (size_t)drafts[i - 1].code.k <= next) {
                drafts[i - 1].operation ^= 1;
                drafts[i - 1].code.k = drafts[i].code.k;
                notes[i].is_kept = false;
            }
        }
        if (notes[i].is_kept)
            next = i;
    }
}

bool gw_straighten_jumps(gw_translator *t) {
    GW_SCOPED note *notes = NULL;
    if (!gw_jvm_had_memory(t->vm, GW_NEW(notes, t->drafts.count + 1, &t->vm->cause)))
        return false;
    follow_gotos(t);
    note_reachable(t, notes);
    drop_gotos(t, notes);
    gw_jvm_draft *const drafts = t->drafts.items;
    size_t count = 0;
    for (size_t i = 0; i < t->drafts.count; i++) {
        notes[i].place = (int32_t)count;
        if (notes[i].is_kept)
            drafts[count++] = drafts[i];
    }
    t->drafts.count = count;
    for (size_t i = 0; i < count; i++)
        if (jumps(&drafts[i]))
            drafts[i].code.k = notes[drafts[i].code.k].place;
    for (size_t pc = 0; pc < t->method->info->code_length; pc++)
        if (t->labels[pc])
            t->labels[pc] = (uint32_t)notes[t->labels[pc] - 1].place + 1;
    return true;
}
