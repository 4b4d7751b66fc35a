/* Loading classes (JVMS 5.3), and verifying their methods. */
#include "jvm/machine.h"

#include <stdio.h>

enum { STEPS_TO_LOAD = 2000 };

static gw_jvm_class *find_loaded(const gw_jvm *vm, const char *name) {
    const uint32_t id = gw_names_find(&vm->class_ids, name);
    return id == GW_UNSET ? NULL : vm->classes.items[id];
}

static gw_jvm_class *add_class(gw_jvm *vm, const gw_classfile *file) {
    gw_jvm_class *const type = gw_jvm_keep(vm, 1, sizeof *type);
    if (!type || !GW_JVM_PUSH(vm, vm->classes, type))
        return NULL;
    type->id = (uint32_t)vm->classes.count - 1;
    type->file = *file;
    return type;
}

static gw_jvm_class *publish(gw_jvm *vm, gw_jvm_class *type, const char *key) {
    return gw_jvm_had_memory(vm, gw_names_add(&vm->class_ids, key, type->id, &vm->cause)) ? type : NULL;
}

static const gw_classfile *find_for_verifier(void *context, const char *name, gw_error *error) {
    gw_jvm *const vm = context;
    const gw_jvm_class *const type = gw_jvm_load(vm, name);
    if (!type)
        gw_error_set(error, "", 0, "%s", vm->fault.message);
    return type ? &type->file : NULL;
}

bool gw_jvm_verify(gw_jvm *vm, const gw_jvm_method *method, gw_verify_visitor *visit, void *context) {
    const gw_class_finder finder = {find_for_verifier, vm};
    const gw_jvm_class *const owner = method->owner;
    gw_error error;
    vm->steps -= 20 * (int64_t)method->info->code_length;
    vm->fault.class_name = NULL;
    if (gw_verify_method(&owner->file, method->info, owner->is_core ? NULL : &finder, visit, context, &error))
        return true;
    return vm->fault.class_name ? false : gw_jvm_refuse(vm, GW_LANG "VerifyError", "%s", error.cause);
}

static bool add_interface(gw_jvm *vm, gw_jvm_class *type, gw_jvm_class *interface) {
    if (interface->mark == type->id + 1)
        return true;
    interface->mark = type->id + 1;
    return GW_JVM_PUSH(vm, type->interfaces, interface);
}

static bool add_interfaces_of(gw_jvm *vm, gw_jvm_class *type, const gw_jvm_class *parent) {
    vm->steps -= (int64_t)parent->interfaces.count;
    for (size_t i = 0; i < parent->interfaces.count; i++)
        if (!add_interface(vm, type, parent->interfaces.items[i]))
            return false;
    return true;
}

// NOLINTBEGIN(misc-no-recursion): a class needs its parents, to a depth that vm->loading limits

static bool load_parents(gw_jvm *vm, gw_jvm_class *type) {
    const gw_classfile *const file = &type->file;
    if (file->super && !(type->super = gw_jvm_resolve_class(vm, type, file->super)))
        return false;
    for (size_t i = 0; i < file->interfaces.count; i++)
        if (!gw_jvm_resolve_class(vm, type, gw_class_name_at(file, file->interfaces, i)))
            return false;
    for (size_t i = 0; i < file->interfaces.count; i++) {
        gw_jvm_class *const interface = find_loaded(vm, gw_class_name_at(file, file->interfaces, i));
        if (!add_interfaces_of(vm, type, interface) || !add_interface(vm, type, interface))
            return false;
    }
    return !type->super || add_interfaces_of(vm, type, type->super);
}

static bool check_inheritance(gw_jvm *vm, const gw_jvm_class *type) {
    const gw_class_finder finder = {find_for_verifier, vm};
    gw_error error;
    if (type->super && type->super->depth >= GW_NESTING_LIMIT)
        return gw_jvm_refuse(vm, GW_LANG "LinkageError", "%s has more than %d superclasses", GW_DOTS(type),
                             GW_NESTING_LIMIT);
    if (type->interfaces.count > GW_NESTING_LIMIT)
        return gw_jvm_refuse(vm, GW_LANG "LinkageError", "%s has more than %d interfaces", GW_DOTS(type),
                             GW_NESTING_LIMIT);
    return type->is_core || gw_verify_inheritance(&type->file, &finder, &error) ||
           gw_jvm_refuse(vm, GW_LANG "IncompatibleClassChangeError", "%s", error.cause);
}

gw_jvm_class *gw_jvm_define(gw_jvm *vm, gw_classfile *file, bool is_core) {
    gw_jvm_class *const type = add_class(vm, file);
    if (!type)
        return NULL;
    *file = (gw_classfile){0};
    type->is_core = is_core;
    vm->steps -= STEPS_TO_LOAD + 20 * type->file.constant_count;
    vm->kept += type->file.constant_count * sizeof *type->file.constants;
    if (!gw_jvm_check_code_size(vm) || !publish(vm, type, type->file.name))
        return NULL;
    vm->loading++;
    const bool is_linked = load_parents(vm, type) && check_inheritance(vm, type) && gw_jvm_lay_out(vm, type);
    vm->loading--;
    if (is_linked) {
        type->state = GW_CLASS_LOADED;
        return type;
    }
    type->failure = gw_jvm_keep_fault(vm);
    return NULL;
}

static gw_jvm_class *load_file(gw_jvm *vm, const char *name) {
    GW_DEFER(gw_classfile_free) gw_classfile file = {0};
    bool is_core = false;
    gw_error error = {0};
    vm->steps -= STEPS_TO_LOAD;
    const gw_step found = gw_classpath_load(&vm->path, name, &file, &is_core, &error);
    if (found == GW_MORE)
        return gw_jvm_define(vm, &file, is_core);
    if (found == GW_FAILED)
        gw_jvm_refuse(vm, GW_LANG "ClassFormatError", "%s%s%s", error.file, *error.file ? ": " : "",
                      error.cause);
    else
        gw_jvm_refuse(vm, GW_LANG "NoClassDefFoundError", "%s is not %s", gw_jvm_dots(name).text,
                      strncmp(name, "java/", 5) == 0 ? "in the core library" : "on the class path");
    return NULL;
}

gw_jvm_class *gw_jvm_load(gw_jvm *vm, const char *name) {
    gw_jvm_class *const type = strchr(name, '.') ? NULL : find_loaded(vm, name);
    if (type && type->state != GW_CLASS_LOADING)
        return type;
    if (type && type->failure)
        vm->fault = *type->failure;
    else if (type)
        gw_jvm_refuse(vm, GW_LANG "ClassCircularityError", "%s is its own ancestor", GW_DOTS(type));
    else if (vm->loading > GW_NESTING_LIMIT)
        gw_jvm_refuse(vm, GW_LANG "LinkageError", "classes inherit more than %d deep", GW_NESTING_LIMIT);
    else
        return *name == '[' && gw_is_field_descriptor(name) ? gw_jvm_load_type(vm, name)
                                                            : load_file(vm, name);
    return NULL;
}

/* Its key starts with a dot, which no class's name may hold. */
static gw_jvm_class *load_primitive(gw_jvm *vm, char descriptor) {
    const char key[] = {'.', descriptor, 0};
    gw_jvm_class *type = find_loaded(vm, key);
    if (type)
        return type;
    const char *const kept = gw_jvm_keep_text(vm, key);
    const gw_classfile file = {.name = gw_jvm_primitive_name(descriptor), .access = GW_ACC_PUBLIC};
    if (!kept || !(type = add_class(vm, &file)) || !gw_jvm_lay_out(vm, type))
        return NULL;
    type->primitive = descriptor;
    type->state = GW_CLASS_READY;
    return publish(vm, type, kept);
}

gw_jvm_class *gw_jvm_load_type(gw_jvm *vm, const char *type) {
    if (*type == '[') {
        gw_jvm_class *const component = gw_jvm_load_type(vm, type + 1);
        return component ? gw_jvm_array_of(vm, component) : NULL;
    }
    if (*type != 'L')
        return load_primitive(vm, *type);
    const size_t size = strcspn(type + 1, ";");
    GW_SCOPED char *name = NULL;
    if (!gw_jvm_had_memory(vm, GW_NEW(name, size + 1, &vm->cause)))
        return NULL;
    memcpy(name, type + 1, size);
    return gw_jvm_load(vm, name);
}

static char *name_array(gw_jvm *vm, const gw_jvm_class *component) {
    const size_t size = strlen(component->file.name) + sizeof "[L;";
    char *const name = gw_jvm_keep(vm, size, 1);
    if (name && component->primitive)
        (void)snprintf(name, size, "[%c", component->primitive);
    else if (name)
        (void)snprintf(name, size, component->element ? "[%s" : "[L%s;", component->file.name);
    return name;
}

gw_jvm_class *gw_jvm_array_of(gw_jvm *vm, gw_jvm_class *component) {
    if (component->array)
        return component->array;
    gw_jvm_class *const cloneable = gw_jvm_load(vm, GW_LANG "Cloneable");
    gw_jvm_class *const serializable = gw_jvm_load(vm, "java/io/Serializable");
    const gw_classfile file = {.name = name_array(vm, component), .access = GW_ACC_PUBLIC | GW_ACC_FINAL};
    gw_jvm_class *const type = cloneable && serializable && file.name ? add_class(vm, &file) : NULL;
    if (!type)
        return NULL;
    type->super = vm->object_class;
    if (!add_interface(vm, type, cloneable) || !add_interface(vm, type, serializable) ||
        !gw_jvm_lay_out(vm, type))
        return NULL;
    type->component = component;
    type->element = (char)(component->primitive ? component->primitive : 'L');
    const char *const by_size = "ZB"
                                "CS"
                                "IF"
                                "JDL";
    type->size = 1U << GW_MIN((strchr(by_size, type->element) - by_size) / 2, 3);
    type->state = GW_CLASS_READY;
    return component->array = publish(vm, type, file.name);
}

bool gw_jvm_is_subtype(const gw_jvm_class *type, const gw_jvm_class *target) {
    if (gw_jvm_extends(type, target))
        return true;
    if (target->element)
        return type->element == 'L' && gw_jvm_is_subtype(type->component, target->component);
    for (size_t i = 0; gw_jvm_is_interface(target) && i < type->interfaces.count; i++)
        if (type->interfaces.items[i] == target)
            return true;
    return false;
}

// NOLINTEND(misc-no-recursion)
