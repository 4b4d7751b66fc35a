/* A machine's life: making and freeing it, its memory, its steps, and how it stops. */
#include "jvm/machine.h"

#include "jvm/builtins.h"

#define STEP_LIMIT (INT64_MAX / 4)

/* A frame may start at the stack's limit, and put arguments beyond its own end. */
enum { STACK_SLACK = 2 * GW_FRAME_LIMIT, BLOCK_SIZE = 32 << 10, CODE_LIMIT = 256 << 20 };

bool gw_jvm_had_memory(gw_jvm *vm, bool done) {
    if (!done) {
        vm->state = GW_JVM_HALTED;
        vm->fault.class_name = GW_LANG "OutOfMemoryError";
    }
    return done;
}

void *gw_jvm_keep(gw_jvm *vm, size_t count, size_t size) {
    const size_t wanted = (count * size + 31) & ~(size_t)31;
    if (wanted >= vm->block_left) {
        const size_t block_size = GW_MAX(wanted, BLOCK_SIZE) + 32;
        char *block = NULL;
        if (!gw_jvm_had_memory(vm, GW_NEW(block, block_size, &vm->cause)) ||
            !GW_JVM_PUSH(vm, vm->owned, block)) {
            free(block);
            return NULL;
        }
        /* So that no instruction straddles two cache lines. */
        const size_t skipped = -(uintptr_t)block % 32;
        vm->block = block + skipped;
        vm->block_left = block_size - skipped;
    }
    vm->kept += wanted;
    vm->block += wanted;
    vm->block_left -= wanted;
    return vm->block - wanted;
}

char *gw_jvm_keep_text(gw_jvm *vm, const char *text) {
    char *const copy = gw_jvm_keep(vm, strlen(text) + 1, 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

const gw_jvm_fault *gw_jvm_keep_fault(gw_jvm *vm) {
    gw_jvm_fault *const copy = gw_jvm_keep(vm, 1, sizeof *copy);
    return copy ? memcpy(copy, &vm->fault, sizeof *copy) : NULL;
}

bool gw_jvm_check_code_size(gw_jvm *vm) {
    const size_t size =
        vm->kept + vm->sites.count * sizeof *vm->sites.items + vm->roots.count * sizeof *vm->roots.items;
    return vm->state != GW_JVM_HALTED &&
           gw_jvm_had_memory(
               vm, size <= CODE_LIMIT ||
                       GW_FAIL(&vm->cause,
                               "the script's classes, code and interned strings take more than %d MiB",
                               CODE_LIMIT >> 20));
}

static bool open_memory(gw_jvm *vm) {
    const size_t slots = vm->settings.stack / sizeof *vm->stack;
    if (!gw_jvm_space_open(vm, &vm->stack_space, (slots + STACK_SLACK) * sizeof *vm->stack) ||
        !gw_jvm_open_heap(vm))
        return false;
    vm->stack = (gw_jvm_slot *)(void *)vm->stack_space.start;
    vm->stack_limit = vm->stack + slots;
    /* Site 0 and pin 0 stand for none. */
    return GW_JVM_PUSH(vm, vm->sites, (gw_jvm_site){0}) && GW_JVM_PUSH(vm, vm->pins, NULL);
}

static bool start(gw_jvm *vm, gw_error *error) {
    gw_jvm_interpret(vm, NULL);
    vm->leave[1].handler = vm->labels[GW_DO_LEAVE];
    if (vm->settings.class_path && !gw_classpath_add(&vm->path, vm->settings.class_path, error))
        return false;
    const gw_jvm_native *const tables[] = {gw_core_array_natives, gw_core_host_natives, gw_core_maths_natives,
                                           gw_core_text_natives, gw_jvm_builtins};
    for (size_t i = 0; i < GW_COUNT(tables); i++)
        if (!gw_jvm_register(vm, tables[i], NULL, error))
            return false;
    return (open_memory(vm) && (vm->object_class = gw_jvm_load(vm, GW_LANG "Object")) &&
            (vm->string_class = gw_jvm_load(vm, GW_LANG "String")) &&
            (vm->chars_class = gw_jvm_load(vm, "[C")) &&
            (vm->throwable_class = gw_jvm_load(vm, GW_LANG "Throwable"))) ||
           GW_FAIL(error, "%s", vm->state == GW_JVM_HALTED ? vm->cause.cause : vm->fault.message);
}

gw_jvm *gw_jvm_create(const gw_jvm_settings *settings, gw_error *error) {
    gw_jvm *vm = NULL;
    if (!GW_NEW(vm, 1, error))
        return NULL;
    vm->settings = *settings;
    vm->settings.stack = settings->stack ? settings->stack : GW_JVM_DEFAULT_STACK;
    vm->settings.heap = settings->heap ? GW_MIN(settings->heap, SIZE_MAX / 8) : GW_JVM_DEFAULT_HEAP;
    vm->settings.steps = settings->steps ? settings->steps : GW_JVM_DEFAULT_STEPS;
    if (start(vm, error))
        gw_jvm_allow_steps(vm, vm->settings.steps);
    else
        gw_jvm_free(&vm);
    return vm;
}

void gw_jvm_free(gw_jvm **machine) {
    gw_jvm *const vm = *machine;
    if (!vm)
        return;
    for (size_t i = 0; i < vm->classes.count; i++) {
        gw_classfile_free(&vm->classes.items[i]->file);
        free(vm->classes.items[i]->interfaces.items);
        free(vm->classes.items[i]->dispatches.items);
    }
    for (size_t i = 0; i < vm->owned.count; i++)
        free(vm->owned.items[i]);
    void *const lists[] = {vm->classes.items,
                           vm->class_ids.slots,
                           vm->strings.slots,
                           vm->natives.items,
                           vm->sites.items,
                           vm->roots.items,
                           vm->owned.items,
                           vm->statics.items,
                           vm->pins.items,
                           vm->free_pins.items,
                           vm->timers.items,
                           vm->heap.remembered.items,
                           vm->heap.finalizable.items,
                           vm->heap.doomed.items};
    for (size_t i = 0; i < GW_COUNT(lists); i++)
        free(lists[i]);
    gw_jvm_space_close(&vm->stack_space);
    gw_jvm_space_close(&vm->heap.nursery);
    gw_jvm_space_close(&vm->heap.old);
    gw_classpath_free(&vm->path);
    free(vm);
    *machine = NULL;
}

const gw_jvm_settings *gw_jvm_settings_of(const gw_jvm *vm) {
    return &vm->settings;
}

gw_jvm_state gw_jvm_state_of(const gw_jvm *vm) {
    return vm->state;
}

int gw_jvm_exit_status(const gw_jvm *vm) {
    return vm->exit_status;
}

bool gw_jvm_exit(gw_jvm *vm, int status) {
    vm->state = GW_JVM_EXITED;
    vm->exit_status = status;
    return false;
}

bool gw_jvm_halt(gw_jvm *vm, const gw_error *cause) {
    vm->state = GW_JVM_HALTED;
    vm->cause = *cause;
    return false;
}

bool gw_jvm_charge(gw_jvm *vm, int64_t steps) {
    vm->steps -= steps;
    if (vm->steps < 0 && vm->state <= GW_JVM_THROWN) {
        vm->state = GW_JVM_OUT_OF_STEPS;
        vm->exception = NULL;
    }
    return vm->state <= GW_JVM_THROWN;
}

void gw_jvm_allow_steps(gw_jvm *vm, int64_t steps) {
    vm->steps_before = gw_jvm_steps_used(vm);
    vm->steps = vm->steps_allowed = GW_MIN(steps, STEP_LIMIT);
    if (vm->state == GW_JVM_OUT_OF_STEPS)
        vm->state = GW_JVM_RUNNING;
}

int64_t gw_jvm_steps_used(const gw_jvm *vm) {
    return vm->steps_before + (vm->steps_allowed - vm->steps);
}
