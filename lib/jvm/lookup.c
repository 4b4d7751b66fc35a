/* Finding members by name (JVMS 5.4.3), and selecting the method that a call runs (5.4.6). */
#include "jvm/machine.h"

#define INCOMPATIBLE GW_LANG "IncompatibleClassChangeError"

gw_jvm_method *gw_jvm_declared(const gw_jvm_class *type, const char *name, const char *descriptor) {
    const gw_class_method *const info = gw_classfile_method(&type->file, name, descriptor);
    return info ? &type->methods[info - type->file.methods] : NULL;
}

static gw_jvm_method *declared_for_heirs(const gw_jvm_class *type, const char *name, const char *descriptor) {
    gw_jvm_method *const method = gw_jvm_declared(type, name, descriptor);
    return method && !(method->info->access & (GW_ACC_PRIVATE | GW_ACC_STATIC)) ? method : NULL;
}

gw_jvm_method *gw_jvm_lookup_method(gw_jvm *vm, gw_jvm_class *type, const char *name,
                                    const char *descriptor) {
    gw_jvm_method *method = gw_jvm_declared(type, name, descriptor);
    if (*name != '<') {
        for (const gw_jvm_class *owner = type->super; owner && !method; owner = owner->super)
            method = gw_jvm_declared(owner, name, descriptor);
        if (method && method->owner != type && gw_jvm_is_interface(type) &&
            !(method->info->access & GW_ACC_PUBLIC))
            method = NULL;
        for (size_t i = 0; i < type->interfaces.count && !method; i++)
            method = declared_for_heirs(type->interfaces.items[i], name, descriptor);
    }
    if (!method)
        gw_jvm_refuse(vm, GW_LANG "NoSuchMethodError", "%s %s",
                      gw_jvm_signature(type->file.name, name, descriptor).text,
                      type->is_core ? "is not in the core library" : "does not exist");
    return method;
}

static gw_jvm_field *declared_field(const gw_jvm_class *type, const char *name, const char *descriptor) {
    const gw_class_field *const info = gw_classfile_field(&type->file, name, descriptor);
    return info ? &type->fields[info - type->file.fields] : NULL;
}

gw_jvm_field *gw_jvm_lookup_field(gw_jvm *vm, gw_jvm_class *type, const char *name, const char *descriptor) {
    gw_jvm_field *field = NULL;
    for (uint32_t level = type->depth + 1; !field && level-- > 0;) {
        const gw_jvm_class *const owner = type->ancestors[level];
        field = declared_field(owner, name, descriptor);
        for (size_t i = owner->interfaces.count; !field && i-- > 0;)
            if (!gw_jvm_is_subtype(owner->super, owner->interfaces.items[i]))
                field = declared_field(owner->interfaces.items[i], name, descriptor);
    }
    if (!field)
        gw_jvm_refuse(vm, GW_LANG "NoSuchFieldError", "%s.%s %s", GW_DOTS(type), name,
                      type->is_core ? "is not in the core library" : "does not exist");
    return field;
}

static bool is_most_specific(const gw_jvm_class *receiver, const gw_jvm_method *method) {
    for (size_t i = 0; i < receiver->interfaces.count; i++) {
        const gw_jvm_class *const other = receiver->interfaces.items[i];
        if (other != method->owner && gw_jvm_is_subtype(other, method->owner) &&
            declared_for_heirs(other, method->info->name, method->info->descriptor))
            return false;
    }
    return true;
}

gw_jvm_method *gw_jvm_select_default(gw_jvm *vm, const gw_jvm_class *receiver,
                                     const gw_jvm_method *declared) {
    const gw_class_method *const info = declared->info;
    gw_jvm_method *chosen = NULL;
    for (size_t i = 0; i < receiver->interfaces.count; i++) {
        gw_jvm_method *const method =
            declared_for_heirs(receiver->interfaces.items[i], info->name, info->descriptor);
        if (!method || method->info->access & GW_ACC_ABSTRACT || !is_most_specific(receiver, method))
            continue;
        if (chosen) {
            gw_jvm_refuse(vm, INCOMPATIBLE, "%s inherits %s from both %s and %s", GW_DOTS(receiver),
                          info->name, GW_DOTS(chosen->owner), GW_DOTS(method->owner));
            return NULL;
        }
        chosen = method;
    }
    if (!chosen)
        gw_jvm_refuse(vm, GW_LANG "AbstractMethodError", "%s does not implement %s", GW_DOTS(receiver),
                      gw_jvm_signature(declared->owner->file.name, info->name, info->descriptor).text);
    return chosen;
}

static gw_jvm_method *select_implementation(gw_jvm *vm, const gw_jvm_class *receiver,
                                            const gw_jvm_method *declared) {
    if (!gw_jvm_is_subtype(receiver, declared->owner)) {
        gw_jvm_refuse(vm, INCOMPATIBLE, "%s does not implement the interface %s", GW_DOTS(receiver),
                      GW_DOTS(declared->owner));
        return NULL;
    }
    for (const gw_jvm_class *owner = receiver; owner; owner = owner->super) {
        gw_jvm_method *const method =
            declared_for_heirs(owner, declared->info->name, declared->info->descriptor);
        if (method && !(method->info->access & GW_ACC_PUBLIC)) {
            gw_jvm_refuse(vm, GW_LANG "IllegalAccessError", "%s.%s implements an interface but is not public",
                          GW_DOTS(owner), method->info->name);
            return NULL;
        }
        if (method)
            return method;
    }
    return gw_jvm_select_default(vm, receiver, declared);
}

gw_jvm_method *gw_jvm_select(gw_jvm *vm, gw_jvm_class *receiver, gw_jvm_method *declared) {
    if (declared->info->access & (GW_ACC_PRIVATE | GW_ACC_STATIC) || *declared->info->name == '<')
        return declared;
    if (!gw_jvm_is_interface(declared->owner))
        return receiver->virtuals[declared->slot];
    gw_jvm_dispatch found = {declared, NULL};
    for (size_t i = 0; i < receiver->dispatches.count && !found.selected; i++, vm->steps--)
        if (receiver->dispatches.items[i].declared == declared)
            found = receiver->dispatches.items[i];
    if (!found.selected && (!(found.selected = select_implementation(vm, receiver, declared)) ||
                            !GW_JVM_PUSH(vm, receiver->dispatches, found)))
        return NULL;
    receiver->cache[declared->slot] = found;
    return found.selected;
}
