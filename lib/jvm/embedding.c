/* What a host does with a machine: finding members, calling, registering natives, and learning what failed.
 */
#include "jvm/machine.h"

static bool explain_exception(const gw_jvm *vm, gw_jvm_object *exception, gw_error *error) {
    gw_jvm_object *const cause = *gw_jvm_known_field(vm->throwable_class, "cause", exception);
    if (cause && strcmp(exception->type->file.name, GW_LANG "ExceptionInInitializerError") == 0)
        exception = cause;
    GW_DEFER(gw_writer_free) gw_writer text = {0};
    const gw_jvm_object *const message = *gw_jvm_known_field(vm->throwable_class, "message", exception);
    gw_put_format(&text, "%s%s", GW_DOTS(exception->type), message ? ": " : "");
    if (message)
        gw_jvm_put_string(&text, message);
    int32_t count = 0;
    const gw_jvm_trace_entry *const entries = gw_jvm_trace_of(vm, exception, &count);
    for (int32_t i = 0; i < count; i++) {
        const gw_jvm_method *const method = entries[i].method;
        if (!method->owner->is_core && method->info->code && method->owner->file.source)
            return GW_FAIL_AT(error, method->owner->file.source,
                              gw_class_line_at(method->info, (uint32_t)entries[i].pc), "%s",
                              gw_writer_text(&text));
    }
    return GW_FAIL(error, "%s", gw_writer_text(&text));
}

bool gw_jvm_explain(gw_jvm *vm, gw_error *error) {
    switch (vm->state) {
    case GW_JVM_THROWN:
        return explain_exception(vm, vm->exception, error);
    case GW_JVM_EXITED:
        return GW_FAIL(error, "the script called System.exit(%d)", vm->exit_status);
    case GW_JVM_OUT_OF_STEPS:
        return GW_FAIL(error, "the script did not finish within its limit of %lld steps",
                       (long long)vm->steps_allowed);
    case GW_JVM_HALTED:
        *error = vm->cause;
        return false;
    default:
        return GW_FAIL(error, "the script has not failed");
    }
}

static bool begin(gw_jvm *vm, gw_error *error) {
    return gw_jvm_forget_exception(vm) || gw_jvm_explain(vm, error);
}

/* Passes on what a search found, or its failure. */
static void *found(gw_jvm *vm, void *what, gw_error *error) {
    if (!what) {
        const gw_jvm_fault fault = vm->fault;
        gw_jvm_throw_fault(vm, &fault);
        if (vm->state == GW_JVM_THROWN)
            gw_error_set(error, "", 0, "%s", fault.message);
        else
            gw_jvm_explain(vm, error);
    }
    return what;
}

gw_jvm_class *gw_jvm_find_class(gw_jvm *vm, const char *name, gw_error *error) {
    GW_SCOPED char *internal = begin(vm, error) ? gw_copy_text(name, error) : NULL;
    if (!internal)
        return NULL;
    for (char *dot = internal; (dot = strchr(dot, '.'));)
        *dot = '/';
    return found(vm, gw_jvm_load(vm, internal), error);
}

gw_jvm_method *gw_jvm_find_method(gw_jvm *vm, gw_jvm_class *type, const char *name, const char *descriptor,
                                  gw_error *error) {
    if (!begin(vm, error) || !(gw_is_method_descriptor(descriptor) ||
                               GW_FAIL(error, "'%.200s' is not a method descriptor", descriptor)))
        return NULL;
    return found(vm, gw_jvm_lookup_method(vm, type, name, descriptor), error);
}

gw_jvm_field *gw_jvm_find_field(gw_jvm *vm, gw_jvm_class *type, const char *name, const char *descriptor,
                                gw_error *error) {
    gw_jvm_field *const field =
        begin(vm, error) ? found(vm, gw_jvm_lookup_field(vm, type, name, descriptor), error) : NULL;
    return field && (!(field->info->access & GW_ACC_STATIC) || gw_jvm_initialise(vm, field->owner) ||
                     gw_jvm_explain(vm, error))
               ? field
               : NULL;
}

const char *gw_jvm_class_name(const gw_jvm_class *type) {
    return type->file.name;
}

bool gw_jvm_is_static(const gw_jvm_method *method) {
    return method->info->access & GW_ACC_STATIC;
}

static bool check_instance(gw_jvm *vm, const gw_jvm_object *object, const gw_jvm_class *type) {
    if (!type)
        return gw_jvm_throw_fault(vm, &vm->fault);
    return gw_jvm_is_subtype(object->type, type) ||
           gw_jvm_throw(vm, GW_LANG "IllegalArgumentException", "a %s was passed for a %s",
                        GW_DOTS(object->type), GW_DOTS(type));
}

static bool call_checked(gw_jvm *vm, gw_jvm_method *method, const gw_jvm_value *arguments,
                         gw_jvm_value *result) {
    const bool has_receiver = !gw_jvm_is_static(method);
    size_t count = has_receiver;
    if (has_receiver && !arguments->object)
        return gw_jvm_throw_null(vm);
    if (has_receiver && !check_instance(vm, arguments->object, method->owner))
        return false;
    for (const char *type = method->info->descriptor + 1; *type != ')';
         type = gw_descriptor_next(type), count++)
        if (gw_descriptor_is_reference(type) && arguments[count].object &&
            !check_instance(vm, arguments[count].object, gw_jvm_load_type(vm, type)))
            return false;
    if (has_receiver && !(method = gw_jvm_select(vm, arguments->object->type, method)))
        return gw_jvm_throw_fault(vm, &vm->fault);
    return gw_jvm_invoke(vm, method, arguments, result);
}

bool gw_jvm_call(gw_jvm *vm, gw_jvm_method *method, const gw_jvm_value *arguments, gw_jvm_value *result,
                 gw_error *error) {
    return begin(vm, error) && (call_checked(vm, method, arguments, result) || gw_jvm_explain(vm, error));
}

static gw_jvm_object *construct(gw_jvm *vm, gw_jvm_method *constructor, const gw_jvm_value *given) {
    gw_jvm_class *const type = constructor->owner;
    gw_jvm_value arguments[GW_ARGUMENT_SLOT_LIMIT + 1] = {0};
    gw_jvm_handle pins[GW_ARGUMENT_SLOT_LIMIT + 1] = {0};
    size_t count = 1;
    for (const char *at = constructor->info->descriptor + 1; *at != ')';
         at = gw_descriptor_next(at), count++) {
        arguments[count] = given[count - 1];
        pins[count] = gw_descriptor_is_reference(at) ? gw_jvm_pin(vm, arguments[count].object) : 0;
    }
    if (gw_jvm_initialise(vm, type))
        arguments->object = gw_jvm_allocate(vm, type, 0);
    for (size_t i = 1; i < count; i++)
        if (pins[i])
            arguments[i].object = gw_jvm_unpin(vm, pins[i]);
    const gw_jvm_handle pin = gw_jvm_pin(vm, arguments->object);
    const bool is_made =
        arguments->object && vm->state == GW_JVM_RUNNING && call_checked(vm, constructor, arguments, NULL);
    gw_jvm_object *const object = gw_jvm_unpin(vm, pin);
    return is_made ? object : NULL;
}

gw_jvm_object *gw_jvm_new(gw_jvm *vm, gw_jvm_class *type, const char *descriptor,
                          const gw_jvm_value *arguments, gw_error *error) {
    gw_jvm_method *const constructor = gw_jvm_find_method(vm, type, "<init>", descriptor, error);
    if (!constructor)
        return NULL;
    if (type->file.access & GW_ACC_ABSTRACT)
        gw_jvm_throw(vm, GW_LANG "InstantiationError", "%s is abstract", GW_DOTS(type));
    gw_jvm_object *const object = vm->state == GW_JVM_RUNNING ? construct(vm, constructor, arguments) : NULL;
    return object || gw_jvm_explain(vm, error) ? object : NULL;
}

static size_t field_size(const gw_jvm_field *field) {
    return strchr("JDL[", *field->info->descriptor) ? 8 : 4;
}

gw_jvm_value gw_jvm_get(const gw_jvm_field *field, const gw_jvm_object *object) {
    gw_jvm_value value = field->value;
    if (field->offset)
        memcpy(&value, (const char *)object + field->offset, field_size(field));
    return value;
}

void gw_jvm_set(gw_jvm *vm, gw_jvm_field *field, gw_jvm_object *object, gw_jvm_value value) {
    if (field->offset && gw_descriptor_is_reference(field->info->descriptor))
        gw_jvm_write(vm, gw_jvm_at(object, field->offset), value.object);
    else
        memcpy(field->offset ? gw_jvm_at(object, field->offset) : &field->value, &value, field_size(field));
}

void gw_jvm_print_exception(gw_jvm *vm) {
    if (vm->state != GW_JVM_THROWN)
        return;
    gw_error plain;
    gw_error ignored;
    gw_jvm_explain(vm, &plain);
    const gw_jvm_value exception = {.object = vm->exception};
    gw_writer *const err = vm->settings.err;
    if (vm->settings.out)
        (void)gw_writer_flush(vm->settings.out, &ignored);
    if (err)
        gw_put(err, "Exception in thread \"main\" ");
    /* The script may have left the heap full. */
    const size_t limit = vm->settings.heap;
    vm->settings.heap += limit / 4 + 4 * GW_NURSERY_SIZE;
    if (!gw_jvm_call(vm, gw_jvm_declared(vm->throwable_class, "printStackTrace", "()V"), &exception, NULL,
                     &ignored) &&
        err)
        gw_put_format(err, "%s\n", plain.cause);
    vm->settings.heap = limit;
    gw_jvm_forget_exception(vm);
}

bool gw_jvm_collect(gw_jvm *vm, gw_error *error) {
    return begin(vm, error) &&
           ((gw_jvm_collect_garbage(vm, true, 0) && gw_jvm_run_finalizers(vm)) || gw_jvm_explain(vm, error));
}
