/* A class file's head, fields and methods (JVMS 4.1, 4.5, 4.6, 4.8). */
#include "jvm/classfile_parser.h"
#include "jvm/descriptor.h"

#include <string.h>

enum {
    VISIBILITY = GW_ACC_PUBLIC | GW_ACC_PRIVATE | GW_ACC_PROTECTED,
    VERSION_OF_JAVA_0 = 44,
};

static bool read_version(gw_class_parser *parser) {
    if (gw_class_take_u4(&parser->in) != 0xcafebabe)
        return GW_FAIL(parser->error, "this is not a class file; javac makes one from a .java file");
    const int minor = gw_class_take_u2(&parser->in);
    const int major = parser->file->version = gw_class_take_u2(&parser->in);
    if (major <= VERSION_OF_JAVA_0)
        return gw_class_damaged(parser, "there is no version %d", major);
    if (major < GW_CLASS_OLDEST || major > GW_CLASS_NEWEST)
        return GW_FAIL(parser->error,
                       "the class was compiled for Java %d (version %d), which is too %s; compile it with "
                       "`javac --release 17`",
                       major - VERSION_OF_JAVA_0, major, major < GW_CLASS_OLDEST ? "old to verify" : "new");
    if (major >= 56 && minor != 0)
        return GW_FAIL(parser->error, "the class uses preview features; compile it with `javac --release 17` "
                                      "and without --enable-preview");
    return true;
}

static bool has_several(unsigned bits) {
    return bits & (bits - 1);
}

static bool class_access_is_legal(unsigned access) {
    if (access & GW_ACC_INTERFACE)
        return access & GW_ACC_ABSTRACT && !(access & (GW_ACC_FINAL | GW_ACC_SUPER | GW_ACC_ENUM));
    return !(access & GW_ACC_ANNOTATION) && !has_several(access & (GW_ACC_FINAL | GW_ACC_ABSTRACT));
}

static bool field_access_is_legal(const gw_classfile *file, unsigned access) {
    const unsigned constant = GW_ACC_PUBLIC | GW_ACC_STATIC | GW_ACC_FINAL;
    if (file->access & GW_ACC_INTERFACE)
        return (access & (constant | VISIBILITY | GW_ACC_VOLATILE | GW_ACC_TRANSIENT | GW_ACC_ENUM)) ==
               constant;
    return !has_several(access & VISIBILITY) && !has_several(access & (GW_ACC_FINAL | GW_ACC_VOLATILE));
}

static bool method_access_is_legal(const gw_classfile *file, unsigned access, bool is_constructor) {
    const unsigned needs_body = GW_ACC_FINAL | GW_ACC_SYNCHRONIZED | GW_ACC_NATIVE;
    const unsigned strict = file->version < 61 ? GW_ACC_STRICT : 0;
    if (has_several(access & VISIBILITY) ||
        (access & GW_ACC_ABSTRACT && access & (needs_body | strict | GW_ACC_PRIVATE | GW_ACC_STATIC)))
        return false;
    if (!(file->access & GW_ACC_INTERFACE))
        return !is_constructor || !(access & (needs_body | GW_ACC_STATIC | GW_ACC_ABSTRACT | GW_ACC_BRIDGE));
    if (is_constructor || access & needs_body)
        return false;
    return file->version < 52 ? access & GW_ACC_PUBLIC && access & GW_ACC_ABSTRACT
                              : access & (GW_ACC_PUBLIC | GW_ACC_PRIVATE);
}

static bool read_head(gw_class_parser *parser) {
    gw_classfile *const file = parser->file;
    file->access = gw_class_take_u2(&parser->in);
    if (!class_access_is_legal(file->access) || (file->version >= 53 && file->access & GW_ACC_MODULE))
        return gw_class_damaged(parser, "its modifiers do not go together");
    if (!(file->name = gw_class_text(parser, gw_class_take_u2(&parser->in), GW_CONSTANT_CLASS)))
        return false;
    const uint16_t super = gw_class_take_u2(&parser->in);
    if ((super || strcmp(file->name, "java/lang/Object") != 0) &&
        !(file->super = gw_class_text(parser, super, GW_CONSTANT_CLASS)))
        return false;
    if (*file->name == '[' || (file->super && *file->super == '['))
        return gw_class_damaged(parser, "it is or extends an array");
    if (file->access & GW_ACC_INTERFACE && (!file->super || strcmp(file->super, "java/lang/Object") != 0))
        return gw_class_damaged(parser, "it is an interface that extends a class");
    return gw_class_read_classes(parser, &file->interfaces);
}

static bool read_member(gw_class_parser *parser, uint16_t *access, const char **name, const char **descriptor,
                        bool is_method) {
    *access = gw_class_take_u2(&parser->in);
    return (*name = gw_class_text(parser, gw_class_take_u2(&parser->in), GW_CONSTANT_UTF8)) &&
           (*descriptor = gw_class_text(parser, gw_class_take_u2(&parser->in), GW_CONSTANT_UTF8)) &&
           gw_class_check_member(parser, *name, *descriptor, is_method);
}

static bool read_field(gw_class_parser *parser, gw_class_field *field) {
    if (!read_member(parser, &field->access, &field->name, &field->descriptor, false))
        return false;
    if (!field_access_is_legal(parser->file, field->access))
        return gw_class_damaged(parser, "the modifiers of field %.80s do not go together", field->name);
    return gw_class_read_field_attributes(parser, field);
}

static bool read_method(gw_class_parser *parser, gw_class_method *method) {
    if (!read_member(parser, &method->access, &method->name, &method->descriptor, true))
        return false;
    if (strcmp(method->name, "<clinit>") == 0) {
        if (!(method->access & GW_ACC_STATIC) || method->descriptor[1] != ')')
            return gw_class_damaged(parser, "<clinit> must be static and take nothing");
        method->access = GW_ACC_STATIC; /* its other modifiers mean nothing */
    } else if (!method_access_is_legal(parser->file, method->access, *method->name == '<'))
        return gw_class_damaged(parser, "the modifiers of method %.80s do not go together", method->name);
    method->argument_slots =
        (uint16_t)(gw_descriptor_argument_slots(method->descriptor) + !(method->access & GW_ACC_STATIC));
    if (method->argument_slots > GW_ARGUMENT_SLOT_LIMIT)
        return gw_class_damaged(parser, "%.80s has too many arguments", method->name);
    if (!gw_class_read_method_attributes(parser, method))
        return false;
    if (!method->code == !(method->access & (GW_ACC_ABSTRACT | GW_ACC_NATIVE)))
        return gw_class_damaged(parser, "%.80s must have %s", method->name,
                                method->code ? "no code" : "code");
    return true;
}

static bool read_members(gw_class_parser *parser) {
    gw_classfile *const file = parser->file;
    file->field_count = gw_class_take_u2(&parser->in);
    if (!GW_NEW(file->fields, file->field_count, parser->error))
        return false;
    for (size_t i = 0; i < file->field_count; i++)
        if (!read_field(parser, &file->fields[i]))
            return false;
    file->method_count = gw_class_take_u2(&parser->in);
    if (!GW_NEW(file->methods, file->method_count, parser->error))
        return false;
    for (size_t i = 0; i < file->method_count; i++)
        if (!read_method(parser, &file->methods[i]))
            return false;
    return true;
}

typedef struct {
    const char *name, *descriptor;
} declaration;

static int compare_declarations(const void *left, const void *right) {
    const declaration *const a = left;
    const declaration *const b = right;
    const int order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->descriptor, b->descriptor);
}

/* Interfaces, fields and methods differ in their descriptors, so one sort serves all three. */
static bool check_declared_once(gw_class_parser *parser) {
    const gw_classfile *const file = parser->file;
    GW_SCOPED declaration *all = NULL;
    if (!GW_NEW(all, (size_t)file->interfaces.count + file->field_count + file->method_count, parser->error))
        return false;
    size_t count = 0;
    for (size_t i = 0; i < file->interfaces.count; i++) {
        all[count] = (declaration){gw_class_name_at(file, file->interfaces, i), ""};
        if (*all[count++].name == '[')
            return gw_class_damaged(parser, "it implements an array");
    }
    for (size_t i = 0; i < file->field_count; i++)
        all[count++] = (declaration){file->fields[i].name, file->fields[i].descriptor};
    for (size_t i = 0; i < file->method_count; i++)
        all[count++] = (declaration){file->methods[i].name, file->methods[i].descriptor};
    qsort(all, count, sizeof *all, compare_declarations);
    for (size_t i = 1; i < count; i++)
        if (compare_declarations(&all[i - 1], &all[i]) == 0)
            return gw_class_damaged(parser, "it declares %.80s twice", all[i].name);
    return true;
}

bool gw_classfile_parse(gw_classfile *file, const uint8_t *bytes, size_t size, gw_error *error) {
    *file = (gw_classfile){0};
    if (size > GW_CLASS_SIZE_LIMIT)
        return GW_FAIL(error, "a class file may have at most %d MB; split the class",
                       GW_CLASS_SIZE_LIMIT >> 20);
    if (!GW_NEW(file->storage, size, error))
        return false;
    memcpy(file->storage, bytes, size);
    gw_class_parser parser = {
        .file = file, .in = {file->storage, file->storage + size, false}, .error = error};
    return read_version(&parser) && gw_class_read_constants(&parser) && read_head(&parser) &&
           read_members(&parser) && gw_class_read_attributes(&parser) &&
           (gw_class_is_used_up(&parser.in) || gw_class_damaged(&parser, "bytes follow its end")) &&
           check_declared_once(&parser);
}

void gw_classfile_free(gw_classfile *file) {
    free(file->constants);
    free(file->fields);
    free(file->methods);
    free(file->bootstraps);
    free(file->storage);
    *file = (gw_classfile){0};
}

const gw_class_field *gw_classfile_field(const gw_classfile *file, const char *name, const char *descriptor) {
    for (const gw_class_field *field = file->fields; field < file->fields + file->field_count; field++)
        if (strcmp(field->name, name) == 0 && strcmp(field->descriptor, descriptor) == 0)
            return field;
    return NULL;
}

const gw_class_method *gw_classfile_method(const gw_classfile *file, const char *name,
                                           const char *descriptor) {
    for (const gw_class_method *method = file->methods; method < file->methods + file->method_count; method++)
        if (strcmp(method->name, name) == 0 && strcmp(method->descriptor, descriptor) == 0)
            return method;
    return NULL;
}

bool gw_classfile_lists(const gw_classfile *file, gw_class_indices classes, const char *name) {
    for (size_t i = 0; i < classes.count; i++)
        if (strcmp(gw_class_name_at(file, classes, i), name) == 0)
            return true;
    return false;
}

int gw_class_line_at(const gw_class_method *method, uint32_t pc) {
    int line = 0;
    uint32_t nearest = 0;
    for (size_t i = 0, count = method->lines ? gw_class_u2(method->lines) : 0; i < count; i++) {
        const uint8_t *const entry = method->lines + 2 + 4 * i;
        const uint32_t start = gw_class_u2(entry);
        if (start <= pc && start >= nearest) {
            nearest = start;
            line = gw_class_u2(entry + 2);
        }
    }
    return line;
}
