/* Where a class's fields lie in an instance, and its methods in the virtual table. */
#include "jvm/machine.h"

uint32_t gw_jvm_key(const char *name, const char *descriptor) {
    uint32_t key = (uint32_t)strlen(descriptor);
    for (; *name; name++)
        key = key * 31 + (uint8_t)*name;
    return key;
}

/* Every field takes four bytes or eight. The first of four lies where an array has its length. */
static uint32_t place_field(gw_jvm_class *type, const char *descriptor) {
    const bool is_wide = strchr("JDL[", *descriptor);
    uint32_t offset = type->gap;
    if (!is_wide && offset) {
        type->gap = 0;
        return offset;
    }
    offset = type->size;
    type->size += 8;
    if (!is_wide)
        type->gap = offset + 4;
    if (gw_descriptor_is_reference(descriptor))
        type->references[type->reference_count++] = offset;
    return offset;
}

static bool lay_out_fields(gw_jvm *vm, gw_jvm_class *type) {
    const gw_jvm_class *const super = type->super;
    const size_t count = type->file.field_count;
    type->size = super ? super->size : sizeof(gw_jvm_object);
    type->gap = super ? super->gap : offsetof(gw_jvm_object, length);
    type->reference_count = super ? super->reference_count : 0;
    if (!(type->fields = gw_jvm_keep(vm, count, sizeof *type->fields)) ||
        !(type->references = gw_jvm_keep(vm, type->reference_count + count, sizeof *type->references)))
        return false;
    if (super)
        memcpy(type->references, super->references, super->reference_count * sizeof *type->references);
    for (size_t i = 0; i < count; i++) {
        const gw_class_field *const info = &type->file.fields[i];
        type->fields[i] = (gw_jvm_field){.owner = type, .info = info};
        if (!(info->access & GW_ACC_STATIC))
            type->fields[i].offset = place_field(type, info->descriptor);
        else if (gw_descriptor_is_reference(info->descriptor) &&
                 !GW_JVM_PUSH(vm, vm->statics, &type->fields[i].value.object))
            return false;
    }
    return true;
}

static bool overrides(const gw_jvm_method *method, const gw_jvm_method *other) {
    return method->key == other->key && strcmp(method->info->name, other->info->name) == 0 &&
           strcmp(method->info->descriptor, other->info->descriptor) == 0 &&
           (other->info->access & (GW_ACC_PUBLIC | GW_ACC_PROTECTED) ||
            gw_same_package(method->owner->file.name, other->owner->file.name));
}

/* Methods that are private to several packages have a slot each, and one method may override them all. */
static void place_virtual(gw_jvm *vm, gw_jvm_class *type, gw_jvm_method *method) {
    const uint32_t inherited = type->super ? type->super->virtual_count : 0;
    method->slot = GW_UNSET;
    vm->steps -= inherited;
    for (uint32_t slot = 0; slot < inherited; slot++)
        if (overrides(method, type->virtuals[slot])) {
            type->virtuals[slot]->is_overridden = true;
            type->virtuals[method->slot = slot] = method;
        }
    if (method->slot == GW_UNSET)
        type->virtuals[method->slot = type->virtual_count++] = method;
    /* A method of one byte only returns. */
    if (strcmp(method->info->name, "finalize") == 0 && strcmp(method->info->descriptor, "()V") == 0)
        type->has_finalizer = method->info->code_length != 1;
}

static void start_method(const gw_jvm *vm, gw_jvm_class *type, gw_jvm_method *method,
                         const gw_class_method *info) {
    *method = (gw_jvm_method){.entry = &method->stub,
                              .owner = type,
                              .info = info,
                              .key = gw_jvm_key(info->name, info->descriptor),
                              .argument_count = !(info->access & GW_ACC_STATIC),
                              .stub = {.handler = vm->labels[GW_DO_TRANSLATE], .x.method = method}};
    for (const char *at = info->descriptor + 1; *at != ')'; at = gw_descriptor_next(at))
        method->argument_count++;
}

static bool lay_out_methods(gw_jvm *vm, gw_jvm_class *type) {
    const gw_jvm_class *const super = type->super;
    const size_t count = type->file.method_count;
    type->virtual_count = super ? super->virtual_count : 0;
    type->has_finalizer = super && super->has_finalizer;
    if (!(type->methods = gw_jvm_keep(vm, count, sizeof *type->methods)) ||
        !(type->virtuals = gw_jvm_keep(vm, type->virtual_count + count, sizeof(gw_jvm_method *))))
        return false;
    if (super)
        memcpy(type->virtuals, super->virtuals, super->virtual_count * sizeof(gw_jvm_method *));
    for (size_t i = 0; i < count; i++) {
        const gw_class_method *const info = &type->file.methods[i];
        start_method(vm, type, &type->methods[i], info);
        if (info->access & (GW_ACC_STATIC | GW_ACC_PRIVATE) || *info->name == '<')
            continue;
        if (gw_jvm_is_interface(type))
            type->methods[i].slot = vm->interface_methods++ % GW_DISPATCH_CACHE;
        else
            place_virtual(vm, type, &type->methods[i]);
    }
    return true;
}

bool gw_jvm_lay_out(gw_jvm *vm, gw_jvm_class *type) {
    type->depth = type->super ? type->super->depth + 1 : 0;
    if (!(type->ancestors = gw_jvm_keep(vm, type->depth + 1, sizeof(gw_jvm_class *))))
        return false;
    for (gw_jvm_class *ancestor = type; ancestor; ancestor = ancestor->super)
        type->ancestors[ancestor->depth] = ancestor;
    return lay_out_fields(vm, type) && lay_out_methods(vm, type);
}
