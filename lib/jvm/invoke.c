/* Calling Java from C, and initialising classes (JVMS 5.5). */
#include "jvm/machine.h"

static size_t frame_size(const gw_jvm *vm) {
    if (vm->at->site)
        return gw_jvm_outermost_site(vm, vm->at)->method->frame_size;
    return vm->at->x.method ? vm->at->x.method->argument_count : 1;
}

// NOLINTBEGIN(misc-no-recursion): initialisers call methods, to a depth that vm->nesting limits

/* The method's frame lies on one of a single register, for its result, which links it to what was running. */
bool gw_jvm_invoke(gw_jvm *vm, gw_jvm_method *method, const gw_jvm_value *arguments, gw_jvm_value *result) {
    gw_jvm_slot *const outer = vm->frame;
    gw_jvm_instruction *const outer_at = vm->at;
    gw_jvm_slot *const link = (outer ? outer + frame_size(vm) : vm->stack) + GW_FRAME_HEADER;
    gw_jvm_slot *const frame = link + 1 + GW_FRAME_HEADER;
    if (frame > vm->stack_limit || vm->nesting >= GW_NESTING_LIMIT)
        return gw_jvm_throw(vm, GW_LANG "StackOverflowError", NULL);
    link[-1].call = outer_at;
    link[-2].frame = outer;
    frame[-1].call = vm->leave;
    frame[-2].frame = link;
    link->value.j = 0;
    for (size_t i = 0; arguments && i < method->argument_count; i++)
        frame[i].value = arguments[i];
    vm->frame = frame;
    vm->at = &method->stub;
    vm->nesting++;
    const bool is_done = (!(method->info->access & GW_ACC_STATIC) || gw_jvm_initialise(vm, method->owner)) &&
                         gw_jvm_interpret(vm, method);
    vm->nesting--;
    vm->frame = outer;
    vm->at = outer_at;
    if (is_done && result)
        *result = link->value;
    return is_done;
}

/* A method that cannot be verified without a missing class fails when it is called, and not before. */
static bool verify_class(gw_jvm *vm, const gw_jvm_class *type) {
    for (size_t i = 0; !type->is_core && i < type->file.method_count; i++)
        if (type->methods[i].info->code && !gw_jvm_verify(vm, &type->methods[i], NULL, NULL) &&
            strcmp(vm->fault.class_name, GW_LANG "NoClassDefFoundError") != 0)
            return gw_jvm_throw_fault(vm, &vm->fault);
    return true;
}

static bool set_constants(gw_jvm *vm, gw_jvm_class *type) {
    for (size_t i = 0; i < type->file.field_count; i++) {
        gw_jvm_field *const field = &type->fields[i];
        if (!(field->info->access & GW_ACC_STATIC) || !field->info->constant)
            continue;
        const gw_constant *const constant = &type->file.constants[field->info->constant];
        if (constant->tag == GW_CONSTANT_STRING) {
            const gw_jvm_handle string = gw_jvm_intern_text(vm, constant->text);
            if (!string)
                return false;
            field->value.object = gw_jvm_pinned(vm, string);
        } else
            field->value.j = (int64_t)constant->bits;
    }
    return true;
}

static bool has_default_method(const gw_jvm_class *interface) {
    for (size_t i = 0; i < interface->file.method_count; i++)
        if (!(interface->file.methods[i].access & (GW_ACC_ABSTRACT | GW_ACC_STATIC)))
            return true;
    return false;
}

static bool initialise_parents(gw_jvm *vm, const gw_jvm_class *type) {
    if (gw_jvm_is_interface(type))
        return true;
    if (type->super && !gw_jvm_initialise(vm, type->super))
        return false;
    for (size_t i = 0; i < type->interfaces.count; i++)
        if (has_default_method(type->interfaces.items[i]) &&
            !gw_jvm_initialise(vm, type->interfaces.items[i]))
            return false;
    return true;
}

static bool run_initialiser(gw_jvm *vm, const gw_jvm_class *type) {
    gw_jvm_method *const initialiser = gw_jvm_declared(type, "<clinit>", "()V");
    if (!initialiser || !(initialiser->info->access & GW_ACC_STATIC) ||
        gw_jvm_invoke(vm, initialiser, NULL, NULL))
        return true;
    return vm->state == GW_JVM_THROWN && !gw_jvm_has_thrown(vm, GW_LANG "Error") &&
           gw_jvm_throw_wrapped(vm, GW_LANG "ExceptionInInitializerError");
}

bool gw_jvm_initialise(gw_jvm *vm, gw_jvm_class *type) {
    if (type->state == GW_CLASS_BROKEN)
        return gw_jvm_throw(vm, GW_LANG "NoClassDefFoundError", "Could not initialize class %s",
                            GW_DOTS(type));
    if (type->state != GW_CLASS_LOADED)
        return true;
    if (!verify_class(vm, type))
        return false;
    type->state = GW_CLASS_INITIALISING;
    vm->nesting++;
    const bool has_parents = set_constants(vm, type) && initialise_parents(vm, type);
    vm->nesting--;
    const bool is_done = has_parents && run_initialiser(vm, type);
    /* A class of the core library can only have met a limit, which should not put it out of use for good. */
    if (is_done)
        type->state = GW_CLASS_READY;
    else
        type->state = type->is_core ? GW_CLASS_LOADED : GW_CLASS_BROKEN;
    return is_done;
}

// NOLINTEND(misc-no-recursion)

bool gw_jvm_prepare(gw_jvm *vm, gw_jvm_instruction *instruction) {
    const gw_jvm_site site = vm->sites.items[instruction->site];
    if (site.operation == GW_DO_PINNED) {
        instruction->k = (int32_t)(site.needs ? gw_jvm_mirror(vm, site.needs)
                                              : gw_jvm_intern_text(vm, instruction->x.text));
        if (!instruction->k)
            return false;
    } else if (!gw_jvm_initialise(vm, site.needs))
        return false;
    if (site.operation == GW_DO_PINNED || site.needs->state == GW_CLASS_READY)
        instruction->handler = vm->labels[site.operation];
    return true;
}
