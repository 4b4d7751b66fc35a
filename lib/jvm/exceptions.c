/* Throwing, stack traces, and the search for a handler. */
#include "jvm/machine.h"

#include <stdarg.h>
#include <stdio.h>

enum { TRACE_LIMIT = 1024, STEPS_TO_THROW = 200 };

gw_jvm_object **gw_jvm_known_field(const gw_jvm_class *owner, const char *name, gw_jvm_object *object) {
    const gw_jvm_field *field = owner->fields;
    while (strcmp(field->info->name, name) != 0)
        field++;
    return gw_jvm_at(object, field->offset);
}

static void set_field(gw_jvm *vm, gw_jvm_handle throwable, const char *name, gw_jvm_object *value) {
    gw_jvm_write(vm, gw_jvm_known_field(vm->throwable_class, name, gw_jvm_pinned(vm, throwable)), value);
}

typedef struct {
    const gw_jvm_class *thrown;
    gw_jvm_trace_entry *entries; /* NULL to count them */
    int32_t count;
} tracing;

/* The trace starts where the exception was asked for, not inside its constructors. */
static void trace(tracing *t, const gw_jvm_method *method, uint16_t pc) {
    const char *const name = method->info->name;
    const bool is_making_it = !t->count && gw_jvm_extends(t->thrown, method->owner) &&
                              (strcmp(name, "<init>") == 0 || strcmp(name, "fillInStackTrace") == 0);
    if (is_making_it || method->owner->is_hidden || t->count == TRACE_LIMIT)
        return;
    if (t->entries)
        t->entries[t->count] = (gw_jvm_trace_entry){method, pc};
    t->count++;
}

static int32_t trace_frames(const gw_jvm *vm, tracing t) {
    const gw_jvm_instruction *at = vm->at;
    for (const gw_jvm_slot *frame = vm->frame; frame && t.count < TRACE_LIMIT;
         at = frame[-1].call, frame = frame[-2].frame) {
        if (!at->site && at->x.method && at->x.method->native)
            trace(&t, at->x.method, 0);
        for (uint32_t index = at->site; index; index = vm->sites.items[index].caller)
            trace(&t, vm->sites.items[index].method, vm->sites.items[index].pc);
    }
    return t.count;
}

/* The trace is a long[] that no script can reach. */
bool gw_jvm_fill_trace(gw_jvm *vm, gw_jvm_handle throwable) {
    tracing t = {.thrown = gw_jvm_pinned(vm, throwable)->type};
    const int32_t count = trace_frames(vm, t);
    gw_jvm_object *const entries = gw_jvm_new_array(vm, "[J", 2 * count);
    if (!entries)
        return false;
    t.entries = gw_jvm_elements(entries);
    trace_frames(vm, t);
    set_field(vm, throwable, "trace", entries);
    return gw_jvm_charge(vm, STEPS_TO_THROW + 10 * count);
}

const gw_jvm_trace_entry *gw_jvm_trace_of(const gw_jvm *vm, gw_jvm_object *throwable, int32_t *count) {
    gw_jvm_object *const entries = *gw_jvm_known_field(vm->throwable_class, "trace", throwable);
    *count = entries ? entries->length / 2 : 0;
    return entries ? gw_jvm_elements(entries) : NULL;
}

bool gw_jvm_raise(gw_jvm *vm, gw_jvm_object *exception) {
    if (vm->state <= GW_JVM_THROWN) {
        vm->state = GW_JVM_THROWN;
        vm->exception = exception;
    }
    return false;
}

bool gw_jvm_forget_exception(gw_jvm *vm) {
    vm->exception = NULL;
    if (vm->state == GW_JVM_THROWN)
        vm->state = GW_JVM_RUNNING;
    return vm->state == GW_JVM_RUNNING;
}

bool gw_jvm_has_thrown(const gw_jvm *vm, const char *class_name) {
    for (const gw_jvm_class *type = vm->state == GW_JVM_THROWN ? vm->exception->type : NULL; type;
         type = type->super)
        if (strcmp(type->file.name, class_name) == 0)
            return true;
    return false;
}

/* No constructor runs, so this needs no stack; and it may pass the limit of the heap. */
static bool throw_new(gw_jvm *vm, const char *class_name, const char *message, gw_jvm_handle cause) {
    if (!gw_jvm_forget_exception(vm))
        return false;
    gw_jvm_class *const type = gw_jvm_load(vm, class_name);
    if (!type || !gw_jvm_extends(type, vm->throwable_class))
        return gw_jvm_had_memory(vm, GW_FAIL(&vm->cause, "cannot throw %s", gw_jvm_dots(class_name).text));
    if (!type->is_core && !gw_jvm_initialise(vm, type))
        return false;
    vm->heap.uses_reserve = true;
    gw_jvm_object *const exception = gw_jvm_allocate(vm, type, 0);
    const gw_jvm_handle pin = exception ? gw_jvm_pin(vm, exception) : 0;
    if (pin && gw_jvm_fill_trace(vm, pin)) {
        set_field(vm, pin, "cause", gw_jvm_pinned(vm, cause));
        set_field(vm, pin, "message", message ? gw_jvm_new_string(vm, message, strlen(message)) : NULL);
    }
    vm->heap.uses_reserve = false;
    return gw_jvm_raise(vm, gw_jvm_unpin(vm, pin));
}

bool gw_jvm_throw(gw_jvm *vm, const char *class_name, const char *format, ...) {
    char message[sizeof vm->fault.message];
    va_list arguments;
    va_start(arguments, format);
    if (format)
        (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return throw_new(vm, class_name, format ? message : NULL, 0);
}

bool gw_jvm_throw_fault(gw_jvm *vm, const gw_jvm_fault *fault) {
    return gw_jvm_throw(vm, fault->class_name, "%s", fault->message);
}

bool gw_jvm_throw_wrapped(gw_jvm *vm, const char *class_name) {
    const gw_jvm_handle cause = gw_jvm_pin(vm, vm->exception);
    throw_new(vm, class_name, NULL, cause);
    gw_jvm_release(vm, cause);
    return false;
}

bool gw_jvm_throw_null(gw_jvm *vm) {
    return throw_new(vm, GW_LANG "NullPointerException", NULL, 0);
}

bool gw_jvm_throw_index(gw_jvm *vm, int32_t index, int32_t length) {
    return gw_jvm_throw(vm, GW_LANG "ArrayIndexOutOfBoundsException", "Index %d out of bounds for length %d",
                        index, length);
}

const gw_jvm_site *gw_jvm_outermost_site(const gw_jvm *vm, const gw_jvm_instruction *at) {
    const gw_jvm_site *site = &vm->sites.items[at->site];
    while (site->caller)
        site = &vm->sites.items[site->caller];
    return site;
}

/* Methods with handlers are never inlined, so only the outermost one of a frame can have any. */
static bool catch_here(gw_jvm *vm) {
    const gw_jvm_site *const site = gw_jvm_outermost_site(vm, vm->at);
    const gw_jvm_method *const method = site->method;
    vm->steps -= vm->at - method->entry + method->handler_count + GW_STEPS_TO_CALL;
    for (const gw_jvm_handler *h = method->handlers; h < method->handlers + method->handler_count; h++)
        if (site->pc >= h->start && site->pc < h->end &&
            (!h->type || gw_jvm_extends(vm->exception->type, h->type))) {
            vm->frame[method->stack_base].value.object = vm->exception;
            vm->at = method->entry + h->target;
            vm->steps += h->target;
            return true;
        }
    return false;
}

bool gw_jvm_unwind(gw_jvm *vm) {
    if (vm->state == GW_JVM_RUNNING)
        gw_jvm_throw(vm, GW_LANG "InternalError", "a native method failed without throwing");
    for (; vm->state == GW_JVM_THROWN && vm->at != vm->leave;
         vm->at = vm->frame[-1].call, vm->frame = vm->frame[-2].frame)
        if (vm->at->site && catch_here(vm))
            return gw_jvm_forget_exception(vm) && gw_jvm_charge(vm, GW_STEPS_TO_CALL);
    return false;
}
