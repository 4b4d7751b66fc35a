/* Resolving what code names, with the checks of access (JVMS 5.4.4) and of kind that verification leaves. */
#include "jvm/bootstrap.h"
#include "jvm/machine.h"
#include "jvm/opcodes.h"

#include <stdio.h>

#define INCOMPATIBLE GW_LANG "IncompatibleClassChangeError"
#define ILLEGAL_ACCESS GW_LANG "IllegalAccessError"

static bool is_neighbour(const gw_jvm_class *a, const gw_jvm_class *b) {
    return gw_same_package(a->file.name, b->file.name);
}

gw_jvm_class *gw_jvm_resolve_class(gw_jvm *vm, const gw_jvm_class *from, const char *name) {
    gw_jvm_class *const type = gw_jvm_load(vm, name);
    const gw_jvm_class *element = type;
    while (element && element->component)
        element = element->component;
    if (!element || from->is_core || is_neighbour(from, element) ||
        (element->file.access & GW_ACC_PUBLIC && strncmp(element->file.name, "java/internal/", 14) != 0))
        return type;
    gw_jvm_refuse(vm, ILLEGAL_ACCESS, "%s may not use the class %s", GW_DOTS(from), GW_DOTS(element));
    return NULL;
}

/* A class whose host does not acknowledge it is a nest of its own. */
static gw_jvm_class *nest_of(gw_jvm *vm, gw_jvm_class *type) {
    if (type->nest)
        return type->nest;
    gw_jvm_class *const host = type->file.nest_host ? gw_jvm_load(vm, type->file.nest_host) : NULL;
    const bool is_member = host && is_neighbour(type, host) &&
                           gw_classfile_lists(&host->file, host->file.nest_members, type->file.name);
    return type->nest = is_member ? host : type;
}

static bool check_access(gw_jvm *vm, gw_jvm_class *from, gw_jvm_class *owner, uint16_t access,
                         const char *name) {
    bool may = access & GW_ACC_PUBLIC || from == owner || from->is_core;
    if (!may && access & GW_ACC_PRIVATE)
        may = nest_of(vm, from) == nest_of(vm, owner);
    else if (!may)
        may = is_neighbour(from, owner) || (access & GW_ACC_PROTECTED && gw_jvm_extends(from, owner));
    return may ||
           gw_jvm_refuse(vm, ILLEGAL_ACCESS, "%s may not use %s.%s", GW_DOTS(from), GW_DOTS(owner), name);
}

static bool check_static(gw_jvm *vm, const gw_constant *constant, uint16_t access, bool wants_static) {
    return (bool)(access & GW_ACC_STATIC) == wants_static ||
           gw_jvm_refuse(vm, INCOMPATIBLE, "%s.%s is %sstatic", gw_jvm_dots(constant->owner).text,
                         constant->text, wants_static ? "not " : "");
}

gw_jvm_field *gw_jvm_resolve_field(gw_jvm *vm, const gw_jvm_method *from, const gw_constant *constant,
                                   int opcode) {
    gw_jvm_class *const named = gw_jvm_resolve_class(vm, from->owner, constant->owner);
    gw_jvm_field *const field =
        named ? gw_jvm_lookup_field(vm, named, constant->text, constant->descriptor) : NULL;
    const bool is_static = opcode <= GW_OP_PUTSTATIC;
    if (!field || !check_access(vm, from->owner, field->owner, field->info->access, constant->text) ||
        !check_static(vm, constant, field->info->access, is_static))
        return NULL;
    if (opcode == GW_OP_GETSTATIC || opcode == GW_OP_GETFIELD || !(field->info->access & GW_ACC_FINAL) ||
        (field->owner == from->owner && strcmp(from->info->name, is_static ? "<clinit>" : "<init>") == 0))
        return field;
    gw_jvm_refuse(vm, ILLEGAL_ACCESS, "%s.%s is final", GW_DOTS(field->owner), constant->text);
    return NULL;
}

/* What super.method() means: the search starts at the direct superclass, whichever one is named. */
static gw_jvm_method *select_special(gw_jvm *vm, const gw_jvm_class *from, gw_jvm_class *named,
                                     gw_jvm_method *method) {
    if (named != from && !gw_jvm_is_interface(named) && gw_jvm_extends(from, named))
        named = from->super;
    if (!gw_jvm_is_interface(method->owner))
        return gw_jvm_is_interface(named) ? method : gw_jvm_select(vm, named, method);
    if (method->owner == named)
        return method;
    return gw_jvm_is_interface(named) ? gw_jvm_select_default(vm, named, method)
                                      : gw_jvm_select(vm, named, method);
}

gw_jvm_method *gw_jvm_resolve_method(gw_jvm *vm, gw_jvm_class *from, const gw_constant *constant,
                                     int opcode) {
    gw_jvm_class *const named = gw_jvm_resolve_class(vm, from, constant->owner);
    if (!named)
        return NULL;
    if (gw_jvm_is_interface(named) != (constant->tag == GW_CONSTANT_INTERFACE_METHOD)) {
        gw_jvm_refuse(vm, INCOMPATIBLE, "%s is %san interface", GW_DOTS(named),
                      gw_jvm_is_interface(named) ? "" : "not ");
        return NULL;
    }
    gw_jvm_method *const method = gw_jvm_lookup_method(vm, named, constant->text, constant->descriptor);
    if (!method)
        return NULL;
    const bool is_array_clone = named->element && strcmp(constant->text, "clone") == 0;
    if ((!is_array_clone && !check_access(vm, from, method->owner, method->info->access, constant->text)) ||
        !check_static(vm, constant, method->info->access, opcode == GW_OP_INVOKESTATIC))
        return NULL;
    return opcode == GW_OP_INVOKESPECIAL ? select_special(vm, from, named, method) : method;
}

gw_jvm_method *gw_jvm_resolve_site(gw_jvm *vm, gw_jvm_class *from, uint16_t constant) {
    GW_DEFER(gw_classfile_free) gw_classfile file = {0};
    gw_error error;
    if (!gw_bootstrap_lower(&from->file, constant, &file, &error)) {
        gw_jvm_refuse(vm, GW_LANG "BootstrapMethodError", "%s", error.cause);
        return NULL;
    }
    const bool is_known = gw_names_find(&vm->class_ids, file.name) != GW_UNSET;
    gw_jvm_class *const site =
        is_known ? gw_jvm_load(vm, file.name) : gw_jvm_define(vm, &file, from->is_core);
    if (!site)
        return NULL;
    site->is_hidden = true;
    site->nest = nest_of(vm, from);
    return gw_jvm_lookup_method(vm, site, GW_BOOTSTRAP_METHOD, from->file.constants[constant].descriptor);
}
