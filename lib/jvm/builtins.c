/* The natives of Object, System, Class, Throwable and Timer that need the inside of the machine. */
#include "jvm/builtins.h"

#include "jvm/machine.h"

static gw_jvm_object *receiver(const gw_jvm_frame *frame) {
    return frame->arguments[0].object;
}

static bool give(gw_jvm_frame *frame, gw_jvm_object *object) {
    frame->result.object = object;
    return frame->vm->state == GW_JVM_RUNNING;
}

gw_jvm_handle gw_jvm_mirror(gw_jvm *vm, gw_jvm_class *type) {
    if (type->mirror)
        return type->mirror;
    gw_jvm_class *const class_class = gw_jvm_load(vm, GW_LANG "Class");
    gw_jvm_object *const mirror = class_class ? gw_jvm_allocate(vm, class_class, 0) : NULL;
    if (!mirror)
        return 0;
    *(uint32_t *)gw_jvm_known_field(class_class, "id", mirror) = type->id;
    return type->mirror = gw_jvm_pin(vm, mirror);
}

static gw_jvm_class *mirrored(const gw_jvm_frame *frame, int argument) {
    gw_jvm_object *const mirror = frame->arguments[argument].object;
    return frame->vm->classes.items[*(uint32_t *)gw_jvm_known_field(mirror->type, "id", mirror)];
}

static bool give_class(gw_jvm_frame *frame, gw_jvm_class *type) {
    return give(frame, gw_jvm_pinned(frame->vm, type ? gw_jvm_mirror(frame->vm, type) : 0));
}

static bool get_class(gw_jvm_frame *frame) {
    return give_class(frame, receiver(frame)->type);
}

/* The same numbers in every run: a Weyl sequence, with its high bits folded into the low. */
static bool identity_hash(gw_jvm_frame *frame) {
    gw_jvm_object *const object = receiver(frame);
    while (object && !object->hash) {
        const uint32_t next = frame->vm->heap.last_hash += 0x9e3779b9;
        object->hash = (next ^ next >> 15) & INT32_MAX;
    }
    frame->result.i = object ? (int32_t)object->hash : 0;
    return true;
}

static bool clone_object(gw_jvm_frame *frame) {
    gw_jvm *const vm = frame->vm;
    gw_jvm_class *const type = receiver(frame)->type;
    const gw_jvm_class *const cloneable = gw_jvm_load(vm, GW_LANG "Cloneable");
    if (!cloneable || !gw_jvm_is_subtype(type, cloneable))
        return gw_jvm_throw(vm, GW_LANG "CloneNotSupportedException", "%s", GW_DOTS(type));
    gw_jvm_object *const copy = frame->result.object = gw_jvm_allocate(vm, type, receiver(frame)->length);
    if (!copy || type->element)
        return copy && gw_jvm_copy(vm, receiver(frame), 0, copy, 0, copy->length);
    memcpy(copy + 1, receiver(frame) + 1, type->size - sizeof *copy);
    for (uint32_t i = 0; !gw_jvm_is_young(vm, copy) && i < type->reference_count; i++)
        gw_jvm_remember(vm, gw_jvm_at(copy, type->references[i]));
    return true;
}

static bool copy_array(gw_jvm_frame *frame) {
    const gw_jvm_value *const given = frame->arguments;
    return gw_jvm_copy(frame->vm, given[0].object, given[1].i, given[2].object, given[3].i, given[4].i);
}

static bool collect(gw_jvm_frame *frame) {
    return gw_jvm_collect_garbage(frame->vm, true, 0) && gw_jvm_run_finalizers(frame->vm);
}

static bool intern(gw_jvm_frame *frame) {
    return give(frame, gw_jvm_pinned(frame->vm, gw_jvm_intern(frame->vm, receiver(frame))));
}

static bool get_name(gw_jvm_frame *frame) {
    return give(frame, gw_jvm_new_name(frame->vm, mirrored(frame, 0)->file.name));
}

static bool inner_name(gw_jvm_frame *frame) {
    const char *const name = mirrored(frame, 0)->file.simple_name;
    return give(frame, name ? gw_jvm_new_name(frame->vm, name) : NULL);
}

static bool is_interface(gw_jvm_frame *frame) {
    frame->result.i = gw_jvm_is_interface(mirrored(frame, 0));
    return true;
}

static bool is_assignable_from(gw_jvm_frame *frame) {
    if (!frame->arguments[1].object)
        return gw_jvm_throw_null(frame->vm);
    frame->result.i = gw_jvm_is_subtype(mirrored(frame, 1), mirrored(frame, 0));
    return true;
}

static bool get_superclass(gw_jvm_frame *frame) {
    const gw_jvm_class *const type = mirrored(frame, 0);
    return give_class(frame, gw_jvm_is_interface(type) ? NULL : type->super);
}

static bool get_component_type(gw_jvm_frame *frame) {
    return give_class(frame, mirrored(frame, 0)->component);
}

static bool primitive(gw_jvm_frame *frame) {
    const char descriptor[] = {(char)frame->arguments[0].i, 0};
    return give_class(frame, gw_jvm_load_type(frame->vm, descriptor));
}

static bool new_array(gw_jvm_frame *frame) {
    return give(frame, gw_jvm_new_array_of(frame->vm, mirrored(frame, 0), frame->arguments[1].i));
}

static bool enum_values(gw_jvm_frame *frame) {
    gw_jvm_class *const type = mirrored(frame, 0);
    const bool is_enum = type->super && strcmp(type->super->file.name, GW_LANG "Enum") == 0;
    for (size_t i = 0; is_enum && i < type->file.method_count; i++) {
        const gw_class_method *const info = type->methods[i].info;
        if (info->access & GW_ACC_STATIC && strcmp(info->name, "values") == 0 &&
            strncmp(info->descriptor, "()[L", 4) == 0)
            return gw_jvm_invoke(frame->vm, &type->methods[i], NULL, &frame->result);
    }
    return true;
}

static bool fill_in_stack_trace(gw_jvm_frame *frame) {
    const gw_jvm_handle pin = gw_jvm_pin(frame->vm, receiver(frame));
    if (pin)
        gw_jvm_fill_trace(frame->vm, pin);
    return give(frame, gw_jvm_unpin(frame->vm, pin));
}

static bool trace_names(gw_jvm_frame *frame) {
    gw_jvm *const vm = frame->vm;
    int32_t count = 0;
    gw_jvm_trace_of(vm, receiver(frame), &count);
    const gw_jvm_handle names = gw_jvm_pin(vm, gw_jvm_new_array(vm, "[L" GW_LANG "String;", 3 * count));
    for (int32_t i = 0; vm->state == GW_JVM_RUNNING && i < 3 * count; i++) {
        const gw_jvm_method *const method = gw_jvm_trace_of(vm, receiver(frame), &count)[i / 3].method;
        const char *const parts[] = {method->owner->file.name, method->info->name,
                                     method->owner->file.source};
        gw_jvm_object *const name = parts[i % 3] ? gw_jvm_new_name(vm, parts[i % 3]) : NULL;
        gw_jvm_store(vm, gw_jvm_pinned(vm, names), i, name);
    }
    return give(frame, gw_jvm_unpin(vm, names));
}

static bool trace_lines(gw_jvm_frame *frame) {
    int32_t count = 0;
    gw_jvm_trace_of(frame->vm, receiver(frame), &count);
    gw_jvm_object *const array = gw_jvm_new_array(frame->vm, "[I", count);
    const gw_jvm_trace_entry *const entries = gw_jvm_trace_of(frame->vm, receiver(frame), &count);
    for (int32_t i = 0; array && i < count; i++) {
        const gw_class_method *const info = entries[i].method->info;
        const int line = info->code ? gw_class_line_at(info, (uint32_t)entries[i].pc) : -2;
        ((int32_t *)gw_jvm_elements(array))[i] = line ? line : -1;
        frame->vm->steps -= info->code_length / 8;
    }
    return give(frame, array);
}

static bool every(gw_jvm_frame *frame) {
    return gw_jvm_every(frame->vm, frame->arguments[1].object, frame->arguments[0].i);
}

static bool cancel(gw_jvm_frame *frame) {
    gw_jvm_cancel(frame->vm, frame->arguments[0].object);
    return true;
}

static bool frame_number(gw_jvm_frame *frame) {
    frame->result.j = frame->vm->frame_number;
    return true;
}

#define OBJECT "Ljava/lang/Object;"
#define STRING "Ljava/lang/String;"
#define CLASS "Ljava/lang/Class;"

const gw_jvm_native gw_jvm_builtins[] = {
    {GW_LANG "Object", "getClass", "()" CLASS, get_class},
    {GW_LANG "Object", "hashCode", "()I", identity_hash},
    {GW_LANG "Object", "clone", "()" OBJECT, clone_object},
    {GW_LANG "System", "arraycopy", "(" OBJECT "I" OBJECT "II)V", copy_array},
    {GW_LANG "System", "identityHashCode", "(" OBJECT ")I", identity_hash},
    {GW_LANG "System", "gc", "()V", collect},
    {GW_LANG "String", "intern", "()" STRING, intern},
    {GW_LANG "Class", "getName", "()" STRING, get_name},
    {GW_LANG "Class", "innerName", "()" STRING, inner_name},
    {GW_LANG "Class", "isInterface", "()Z", is_interface},
    {GW_LANG "Class", "isAssignableFrom", "(" CLASS ")Z", is_assignable_from},
    {GW_LANG "Class", "getSuperclass", "()" CLASS, get_superclass},
    {GW_LANG "Class", "getComponentType", "()" CLASS, get_component_type},
    {GW_LANG "Class", "primitive", "(C)" CLASS, primitive},
    {GW_LANG "Class", "newArray", "(I)" OBJECT, new_array},
    {GW_LANG "Class", "enumValues", "()[" OBJECT, enum_values},
    {GW_LANG "Throwable", "fillInStackTrace", "()Ljava/lang/Throwable;", fill_in_stack_trace},
    {GW_LANG "Throwable", "traceNames", "()[" STRING, trace_names},
    {GW_LANG "Throwable", "traceLines", "()[I", trace_lines},
    {"groundwork/Timer", "every", "(ILjava/lang/Runnable;)V", every},
    {"groundwork/Timer", "cancel", "(Ljava/lang/Runnable;)V", cancel},
    {"groundwork/Timer", "frame", "()J", frame_number},
    {0}};
