/* Registering native methods and classes. A method is bound to its function when it is first called. */
#include "jvm/machine.h"

bool gw_jvm_register(gw_jvm *vm, const gw_jvm_native *natives, void *context, gw_error *error) {
    for (const gw_jvm_native *row = natives; row->name && vm->classes.count; row++) {
        const uint32_t id = gw_names_find(&vm->class_ids, row->class_name);
        if (id == GW_UNSET || vm->classes.items[id]->state == GW_CLASS_LOADING)
            continue;
        gw_jvm_method *const method = gw_jvm_declared(vm->classes.items[id], row->name, row->descriptor);
        if (!method || !(method->info->access & GW_ACC_NATIVE))
            return GW_FAIL(error, "%s has no native method %s%s", gw_jvm_dots(row->class_name).text,
                           row->name, row->descriptor);
        method->stub.handler = vm->labels[GW_DO_TRANSLATE];
    }
    return GW_PUSH(vm->natives, error, (gw_jvm_natives){natives, context});
}

bool gw_jvm_register_class(gw_jvm *vm, const gw_jvm_native *natives, void *context, gw_error *error) {
    const char *const name = natives->class_name;
    if (!name || !gw_is_class_name(name) || gw_names_find(&vm->class_ids, name) != GW_UNSET)
        return GW_FAIL(error, "a native class needs a name that no loaded class has");
    GW_DEFER(gw_classfile_free)
    gw_classfile file = {.name = name, .super = GW_LANG "Object", .access = GW_ACC_PUBLIC | GW_ACC_FINAL};
    size_t count = 0;
    while (natives[count].name)
        count++;
    if (!GW_NEW(file.methods, count, error))
        return false;
    for (const gw_jvm_native *row = natives; row->name; row++) {
        if (strcmp(row->class_name, name) != 0 || !gw_is_method_name(row->name) || *row->name == '<' ||
            !gw_is_method_descriptor(row->descriptor))
            return GW_FAIL(error, "%s.%s%s cannot be a method of %s", row->class_name, row->name,
                           row->descriptor, name);
        file.methods[file.method_count++] =
            (gw_class_method){row->name, row->descriptor, GW_ACC_PUBLIC | GW_ACC_STATIC | GW_ACC_NATIVE,
                              .argument_slots = (uint16_t)gw_descriptor_argument_slots(row->descriptor)};
    }
    return (gw_jvm_define(vm, &file, false) || gw_jvm_explain(vm, error)) &&
           gw_jvm_register(vm, natives, context, error);
}
