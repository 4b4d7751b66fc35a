/* What the parts of the class file parser share. */
#ifndef GW_JVM_CLASSFILE_PARSER_H
#define GW_JVM_CLASSFILE_PARSER_H

#include "jvm/classfile.h"

/* Reading past the end gives zeros and sets `overran`, so a run of reads needs one check. */
typedef struct {
    const uint8_t *at, *end;
    bool overran;
} gw_class_cursor;

/* NULL if there are too few. */
static inline const uint8_t *gw_class_take(gw_class_cursor *in, size_t size) {
    if (size > (size_t)(in->end - in->at)) {
        in->at = in->end;
        in->overran = true;
        return NULL;
    }
    in->at += size;
    return in->at - size;
}

static inline uint8_t gw_class_take_u1(gw_class_cursor *in) {
    const uint8_t *const at = gw_class_take(in, 1);
    return at ? *at : 0;
}

static inline uint16_t gw_class_take_u2(gw_class_cursor *in) {
    const uint8_t *const at = gw_class_take(in, 2);
    return at ? gw_class_u2(at) : 0;
}

static inline uint32_t gw_class_take_u4(gw_class_cursor *in) {
    const uint8_t *const at = gw_class_take(in, 4);
    return at ? gw_class_u4(at) : 0;
}

static inline bool gw_class_is_used_up(const gw_class_cursor *in) {
    return !in->overran && in->at == in->end;
}

/* NULL unless the index names a constant of that kind. */
static inline const gw_constant *gw_class_constant(const gw_classfile *file, uint32_t index,
                                                   gw_constant_tag tag) {
    return index < file->constant_count && file->constants[index].tag == tag ? &file->constants[index] : NULL;
}

typedef struct {
    gw_classfile *file;
    gw_class_cursor in; /* the whole file, or the attribute being read */
    size_t text_used;   /* bytes of names and descriptors, counted at each use */
    gw_error *error;
} gw_class_parser;

/* False, for `return gw_class_damaged(parser, "...")`. */
bool gw_class_damaged(gw_class_parser *parser, const char *format, ...) GW_PRINTF(2, 3);

/* The text of a UTF8 or CLASS constant; or NULL and an error. */
const char *gw_class_text(gw_class_parser *parser, uint16_t index, gw_constant_tag tag);

bool gw_class_check_member(gw_class_parser *parser, const char *name, const char *descriptor, bool is_method);

bool gw_class_read_constants(gw_class_parser *parser);
bool gw_class_read_classes(gw_class_parser *parser, gw_class_indices *classes);
bool gw_class_read_field_attributes(gw_class_parser *parser, gw_class_field *field);
bool gw_class_read_method_attributes(gw_class_parser *parser, gw_class_method *method);
bool gw_class_read_attributes(gw_class_parser *parser);

#endif
