/* The constant pool (JVMS 4.4). */
#include "jvm/classfile_parser.h"
#include "jvm/descriptor.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Every constant may name the same long text, so the file's size alone does not bound the work. */
enum { TEXT_USE_LIMIT = 64 << 20 };

bool gw_class_damaged(gw_class_parser *parser, const char *format, ...) {
    char cause[256] = "it, or a part of it, is cut short";
    va_list arguments;
    va_start(arguments, format);
    if (!parser->in.overran)
        (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return GW_FAIL(parser->error, "the class file is damaged: %s; compile it again", cause);
}

static const gw_constant *expect(gw_class_parser *parser, uint16_t index, gw_constant_tag tag) {
    const gw_constant *const constant = gw_class_constant(parser->file, index, tag);
    if (!constant)
        gw_class_damaged(parser, "constant %d is missing or of the wrong kind", index);
    return constant;
}

const char *gw_class_text(gw_class_parser *parser, uint16_t index, gw_constant_tag tag) {
    const gw_constant *constant = expect(parser, index, tag);
    if (!constant)
        return NULL;
    if (tag == GW_CONSTANT_CLASS)
        constant = &parser->file->constants[constant->first];
    if ((parser->text_used += constant->first) <= TEXT_USE_LIMIT)
        return constant->text;
    gw_error_set(parser->error, "", 0, "the class uses more than %d MB of names; split it",
                 TEXT_USE_LIMIT >> 20);
    return NULL;
}

bool gw_class_check_member(gw_class_parser *parser, const char *name, const char *descriptor,
                           bool is_method) {
    const bool good = is_method ? gw_is_method_name(name) && gw_is_method_descriptor(descriptor) &&
                                      (*name != '<' || *gw_descriptor_result(descriptor) == 'V')
                                : gw_is_field_name(name) && gw_is_field_descriptor(descriptor);
    return good || gw_class_damaged(parser, "'%.80s' of type '%.80s' is no legal member", name, descriptor);
}

/* Only the shortest form of each character, so that equal names have equal bytes. */
static bool is_modified_utf8(const uint8_t *at, const uint8_t *end) {
    while (at < end) {
        const unsigned lead = *at++;
        if (lead - 1 < 0x7f)
            continue;
        const int more = lead >= 0xe0 ? 2 : 1;
        if (lead < 0xc0 || lead >= 0xf0 || end - at < more)
            return false;
        unsigned code = lead & 0x1f;
        for (int i = 0; i < more; i++, at++) {
            if ((*at & 0xc0) != 0x80)
                return false;
            code = code << 6 | (*at & 0x3fU);
        }
        if (more == 2 ? code < 0x800 : code && code < 0x80)
            return false;
    }
    return true;
}

/* The text moves back over its length, which makes room for a NUL. */
static bool read_text(gw_class_parser *parser, gw_constant *constant) {
    const uint16_t length = gw_class_take_u2(&parser->in);
    const uint8_t *const bytes = gw_class_take(&parser->in, length);
    if (parser->in.overran || !is_modified_utf8(bytes, bytes + length))
        return gw_class_damaged(parser, "a text is not in modified UTF-8");
    char *const text = (char *)parser->file->storage + (bytes - parser->file->storage) - 1;
    memmove(text, bytes, length);
    text[length] = '\0';
    constant->first = length;
    constant->text = text;
    return true;
}

static bool read_constant(gw_class_parser *parser, gw_constant *constant) {
    gw_class_cursor *const in = &parser->in;
    const uint8_t tag = constant->tag = gw_class_take_u1(in);
    if (tag >= GW_CONSTANT_METHOD_HANDLE && parser->file->version < (tag == GW_CONSTANT_DYNAMIC ? 55 : 51))
        return gw_class_damaged(parser, "its version has no constants of kind %d", tag);
    switch (tag) {
    case GW_CONSTANT_UTF8:
        return read_text(parser, constant);
    case GW_CONSTANT_LONG:
    case GW_CONSTANT_DOUBLE:
        constant->bits = (uint64_t)gw_class_take_u4(in) << 32;
        /* fall through */
    case GW_CONSTANT_INTEGER:
    case GW_CONSTANT_FLOAT:
        constant->bits |= gw_class_take_u4(in);
        return true;
    case GW_CONSTANT_CLASS:
    case GW_CONSTANT_STRING:
    case GW_CONSTANT_METHOD_TYPE:
        constant->first = gw_class_take_u2(in);
        return true;
    case GW_CONSTANT_METHOD_HANDLE:
    case GW_CONSTANT_FIELD:
    case GW_CONSTANT_METHOD:
    case GW_CONSTANT_INTERFACE_METHOD:
    case GW_CONSTANT_NAME_AND_TYPE:
    case GW_CONSTANT_DYNAMIC:
    case GW_CONSTANT_INVOKE_DYNAMIC:
        constant->first = tag == GW_CONSTANT_METHOD_HANDLE ? gw_class_take_u1(in) : gw_class_take_u2(in);
        constant->second = gw_class_take_u2(in);
        return true;
    default:
        return gw_class_damaged(parser, "a class has no constants of kind %d", tag);
    }
}

/* The constants that name only texts. */
static bool link_texts(gw_class_parser *parser, gw_constant *constant) {
    const uint8_t tag = constant->tag;
    if (tag != GW_CONSTANT_CLASS && tag != GW_CONSTANT_STRING && tag != GW_CONSTANT_METHOD_TYPE &&
        tag != GW_CONSTANT_NAME_AND_TYPE)
        return true;
    const char *const text = constant->text = gw_class_text(parser, constant->first, GW_CONSTANT_UTF8);
    if (!text)
        return false;
    switch (tag) {
    case GW_CONSTANT_CLASS:
        return (*text == '[' ? gw_is_field_descriptor(text) : gw_is_class_name(text)) ||
               gw_class_damaged(parser, "'%.80s' is no legal class name", text);
    case GW_CONSTANT_METHOD_TYPE:
        constant->descriptor = text;
        return gw_class_check_member(parser, "method type", text, true);
    case GW_CONSTANT_NAME_AND_TYPE:
        constant->descriptor = gw_class_text(parser, constant->second, GW_CONSTANT_UTF8);
        return constant->descriptor &&
               gw_class_check_member(parser, text, constant->descriptor, *constant->descriptor == '(');
    default:
        return true;
    }
}

/* Fields, methods and the dynamic constants. */
static bool link_member(gw_class_parser *parser, gw_constant *constant) {
    const uint8_t tag = constant->tag;
    const bool has_owner = tag >= GW_CONSTANT_FIELD && tag <= GW_CONSTANT_INTERFACE_METHOD;
    if (!has_owner && tag < GW_CONSTANT_DYNAMIC)
        return true;
    const gw_constant *const member = expect(parser, constant->second, GW_CONSTANT_NAME_AND_TYPE);
    if (!member)
        return false;
    if (has_owner && !(constant->owner = gw_class_text(parser, constant->first, GW_CONSTANT_CLASS)))
        return false;
    constant->text = member->text;
    constant->descriptor = member->descriptor;
    const bool is_method = tag != GW_CONSTANT_FIELD && tag != GW_CONSTANT_DYNAMIC;
    if (is_method != (*member->descriptor == '('))
        return gw_class_damaged(parser, "'%.80s' is used as both a field and a method", member->text);
    if (is_method && *member->text == '<' && (tag != GW_CONSTANT_METHOD || member->text[1] != 'i'))
        return gw_class_damaged(parser, "%s cannot be called so", member->text);
    return true;
}

static bool handle_fits(const gw_classfile *file, unsigned kind, const gw_constant *member) {
    if (kind >= GW_REF_GET_FIELD && kind <= GW_REF_PUT_STATIC)
        return member->tag == GW_CONSTANT_FIELD;
    if (kind < GW_REF_INVOKE_VIRTUAL || kind > GW_REF_INVOKE_INTERFACE)
        return false;
    const bool takes_either =
        file->version >= 52 && (kind == GW_REF_INVOKE_STATIC || kind == GW_REF_INVOKE_SPECIAL);
    const bool fits = member->tag == GW_CONSTANT_INTERFACE_METHOD
                          ? takes_either || kind == GW_REF_INVOKE_INTERFACE
                          : member->tag == GW_CONSTANT_METHOD && kind != GW_REF_INVOKE_INTERFACE;
    return fits && (*member->text == '<') == (kind == GW_REF_NEW_INVOKE_SPECIAL);
}

static bool check_handle(gw_class_parser *parser, gw_constant *constant) {
    const gw_classfile *const file = parser->file;
    return constant->tag != GW_CONSTANT_METHOD_HANDLE ||
           (constant->second < file->constant_count &&
            handle_fits(file, constant->first, &file->constants[constant->second])) ||
           gw_class_damaged(parser, "a method handle does not fit its member");
}

static bool each_constant(gw_class_parser *parser, bool (*step)(gw_class_parser *, gw_constant *)) {
    const gw_classfile *const file = parser->file;
    for (size_t i = 1; i < file->constant_count; i++) {
        gw_constant *const constant = &file->constants[i];
        if (!step(parser, constant))
            return false;
        if ((constant->tag == GW_CONSTANT_LONG || constant->tag == GW_CONSTANT_DOUBLE) &&
            ++i == file->constant_count)
            return gw_class_damaged(parser, "its last constant has only one of its two places");
    }
    return true;
}

bool gw_class_read_constants(gw_class_parser *parser) {
    gw_classfile *const file = parser->file;
    file->constant_count = gw_class_take_u2(&parser->in);
    return GW_NEW(file->constants, file->constant_count, parser->error) &&
           each_constant(parser, read_constant) && each_constant(parser, link_texts) &&
           each_constant(parser, link_member) && each_constant(parser, check_handle);
}
