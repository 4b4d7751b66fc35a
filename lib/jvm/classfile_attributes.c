/* The attributes that bear on running a class (JVMS 4.7). The others are passed over. */
#include "jvm/classfile_parser.h"

#include <string.h>

typedef struct {
    const char *name; /* NULL ends a table */
    bool (*read)(gw_class_parser *parser, void *owner);
    uint16_t since; /* older versions give the name no meaning */
    bool repeats;
} attribute;

static bool read_attributes(gw_class_parser *parser, const attribute *known, void *owner) {
    unsigned seen = 0;
    for (unsigned left = gw_class_take_u2(&parser->in); left; left--) {
        const char *const name = gw_class_text(parser, gw_class_take_u2(&parser->in), GW_CONSTANT_UTF8);
        if (!name)
            return false;
        const uint32_t size = gw_class_take_u4(&parser->in);
        const uint8_t *const bytes = gw_class_take(&parser->in, size);
        if (parser->in.overran)
            break;
        unsigned i = 0;
        while (known[i].name && strcmp(known[i].name, name) != 0)
            i++;
        if (!known[i].name || parser->file->version < known[i].since)
            continue;
        if (seen >> i & 1 && !known[i].repeats)
            return gw_class_damaged(parser, "it has two %s attributes", name);
        seen |= 1U << i;
        const gw_class_cursor rest = parser->in;
        parser->in = (gw_class_cursor){bytes, bytes + size, false};
        if (!known[i].read(parser, owner))
            return false;
        if (!gw_class_is_used_up(&parser->in))
            return gw_class_damaged(parser, "a %s attribute has the wrong length", name);
        parser->in = rest;
    }
    return !parser->in.overran || gw_class_damaged(parser, "it is cut short");
}

static bool read_indices(gw_class_parser *parser, gw_class_indices *indices) {
    indices->count = gw_class_take_u2(&parser->in);
    indices->bytes = gw_class_take(&parser->in, 2 * (size_t)indices->count);
    if (parser->in.overran || !indices->bytes) {
        gw_class_damaged(parser, "it is cut short");
        return false;
    }
    return true;
}

bool gw_class_read_classes(gw_class_parser *parser, gw_class_indices *classes) {
    if (!read_indices(parser, classes))
        return false;
    for (size_t i = 0; i < classes->count; i++)
        if (!gw_class_text(parser, gw_class_index_at(*classes, i), GW_CONSTANT_CLASS))
            return false;
    return true;
}

static gw_constant_tag tag_for(const char *descriptor) {
    switch (*descriptor) {
    case 'J':
        return GW_CONSTANT_LONG;
    case 'F':
        return GW_CONSTANT_FLOAT;
    case 'D':
        return GW_CONSTANT_DOUBLE;
    case 'L':
    case '[':
        return GW_CONSTANT_STRING;
    default:
        return GW_CONSTANT_INTEGER;
    }
}

static bool read_constant_value(gw_class_parser *parser, void *owner) {
    gw_class_field *const field = owner;
    const gw_constant_tag tag = tag_for(field->descriptor);
    field->constant = gw_class_take_u2(&parser->in);
    return (gw_class_constant(parser->file, field->constant, tag) &&
            (tag != GW_CONSTANT_STRING || strcmp(field->descriptor, "Ljava/lang/String;") == 0)) ||
           gw_class_damaged(parser, "the value of field %.80s is not of its type", field->name);
}

bool gw_class_read_field_attributes(gw_class_parser *parser, gw_class_field *field) {
    static const attribute known[] = {{.name = "ConstantValue", .read = read_constant_value}, {0}};
    return read_attributes(parser, field->access & GW_ACC_STATIC ? known : known + 1, field);
}

static bool read_stack_map(gw_class_parser *parser, void *owner) {
    gw_class_method *const method = owner;
    method->stack_map_size = (uint32_t)(parser->in.end - parser->in.at);
    method->stack_map = gw_class_take(&parser->in, method->stack_map_size);
    return true;
}

static bool read_lines(gw_class_parser *parser, void *owner) {
    gw_class_method *const method = owner;
    method->lines = parser->in.at;
    for (unsigned left = gw_class_take_u2(&parser->in); left && !parser->in.overran; left--)
        if (gw_class_take_u4(&parser->in) >> 16 >= method->code_length)
            return gw_class_damaged(parser, "a line of %.80s lies outside its code", method->name);
    return true;
}

static bool read_code(gw_class_parser *parser, void *owner) {
    static const attribute known[] = {{.name = "StackMapTable", .read = read_stack_map},
                                      {.name = "LineNumberTable", .read = read_lines, .repeats = true},
                                      {0}};
    gw_class_method *const method = owner;
    gw_class_cursor *const in = &parser->in;
    method->max_stack = gw_class_take_u2(in);
    method->max_locals = gw_class_take_u2(in);
    const uint32_t length = gw_class_take_u4(in);
    method->code = gw_class_take(in, length);
    method->code_length = (uint16_t)length;
    method->handler_count = gw_class_take_u2(in);
    method->handlers = gw_class_take(in, 8 * (size_t)method->handler_count);
    if (in->overran || length == 0 || length > UINT16_MAX)
        return gw_class_damaged(parser, "%.80s has %u bytes of code", method->name, length);
    if (method->max_locals < method->argument_slots)
        return gw_class_damaged(parser, "%.80s has no room for its arguments", method->name);
    for (size_t i = 0; i < method->handler_count; i++) {
        const gw_class_handler handler = gw_class_handler_at(method, i);
        if (handler.start >= handler.end || handler.end > length || handler.target >= length)
            return gw_class_damaged(parser, "a handler of %.80s lies outside its code", method->name);
        if (handler.type && !gw_class_text(parser, handler.type, GW_CONSTANT_CLASS))
            return false;
    }
    return read_attributes(parser, known, method);
}

static bool read_exceptions(gw_class_parser *parser, void *owner) {
    (void)owner;
    return gw_class_read_classes(parser, &(gw_class_indices){0});
}

bool gw_class_read_method_attributes(gw_class_parser *parser, gw_class_method *method) {
    static const attribute known[] = {
        {.name = "Code", .read = read_code}, {.name = "Exceptions", .read = read_exceptions}, {0}};
    return read_attributes(parser, known, method);
}

static bool read_source(gw_class_parser *parser, void *owner) {
    gw_classfile *const file = owner;
    file->source = gw_class_text(parser, gw_class_take_u2(&parser->in), GW_CONSTANT_UTF8);
    return file->source;
}

static bool read_nest_host(gw_class_parser *parser, void *owner) {
    gw_classfile *const file = owner;
    file->nest_host = gw_class_text(parser, gw_class_take_u2(&parser->in), GW_CONSTANT_CLASS);
    return file->nest_host;
}

static bool read_nest_members(gw_class_parser *parser, void *owner) {
    return gw_class_read_classes(parser, &((gw_classfile *)owner)->nest_members);
}

static bool read_permitted(gw_class_parser *parser, void *owner) {
    gw_classfile *const file = owner;
    return file->access & GW_ACC_FINAL ? gw_class_damaged(parser, "it is both final and sealed")
                                       : gw_class_read_classes(parser, &file->permitted);
}

static bool read_inner_classes(gw_class_parser *parser, void *owner) {
    gw_classfile *const file = owner;
    for (unsigned left = gw_class_take_u2(&parser->in); left; left--) {
        const char *const inner = gw_class_text(parser, gw_class_take_u2(&parser->in), GW_CONSTANT_CLASS);
        const uint16_t outer = gw_class_take_u2(&parser->in);
        const uint16_t name = gw_class_take_u2(&parser->in);
        gw_class_take_u2(&parser->in); /* its access in the source */
        const char *const simple_name = name ? gw_class_text(parser, name, GW_CONSTANT_UTF8) : "";
        if (!inner || !simple_name || (outer && !gw_class_text(parser, outer, GW_CONSTANT_CLASS)))
            return false;
        if (strcmp(inner, file->name) == 0)
            file->simple_name = simple_name;
    }
    return true;
}

static bool is_loadable(const gw_classfile *file, uint16_t index) {
    const uint8_t tag = index < file->constant_count ? file->constants[index].tag : GW_CONSTANT_NONE;
    return (tag >= GW_CONSTANT_INTEGER && tag <= GW_CONSTANT_STRING) ||
           (tag >= GW_CONSTANT_METHOD_HANDLE && tag <= GW_CONSTANT_DYNAMIC);
}

static bool read_bootstraps(gw_class_parser *parser, void *owner) {
    gw_classfile *const file = owner;
    file->bootstrap_count = gw_class_take_u2(&parser->in);
    if (!GW_NEW(file->bootstraps, file->bootstrap_count, parser->error))
        return false;
    for (size_t i = 0; i < file->bootstrap_count; i++) {
        gw_class_bootstrap *const bootstrap = &file->bootstraps[i];
        bootstrap->handle = gw_class_take_u2(&parser->in);
        if (!read_indices(parser, &bootstrap->arguments))
            return false;
        bool good = gw_class_constant(file, bootstrap->handle, GW_CONSTANT_METHOD_HANDLE);
        for (size_t k = 0; good && k < bootstrap->arguments.count; k++)
            good = is_loadable(file, gw_class_index_at(bootstrap->arguments, k));
        if (!good)
            return gw_class_damaged(parser, "bootstrap method %zu names the wrong kind of constant", i);
    }
    return true;
}

bool gw_class_read_attributes(gw_class_parser *parser) {
    static const attribute known[] = {{.name = "SourceFile", .read = read_source},
                                      {.name = "InnerClasses", .read = read_inner_classes},
                                      {.name = "BootstrapMethods", .read = read_bootstraps, .since = 51},
                                      {.name = "NestHost", .read = read_nest_host, .since = 55},
                                      {.name = "NestMembers", .read = read_nest_members, .since = 55},
                                      {.name = "PermittedSubclasses", .read = read_permitted, .since = 61},
                                      {0}};
    gw_classfile *const file = parser->file;
    if (!read_attributes(parser, known, file))
        return false;
    if (file->nest_host && file->nest_members.bytes)
        return gw_class_damaged(parser, "it is both the host of a nest and a member of one");
    for (size_t i = 1; i < file->constant_count; i++)
        if (file->constants[i].tag >= GW_CONSTANT_DYNAMIC &&
            file->constants[i].first >= file->bootstrap_count)
            return gw_class_damaged(parser, "constant %zu has no bootstrap method", i);
    return true;
}
