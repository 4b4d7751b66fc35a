/* Writing a class file. After a failure every call does nothing, so only gw_assembler_finish is checked. */
#ifndef GW_JVM_BOOTSTRAP_ASSEMBLER_H
#define GW_JVM_BOOTSTRAP_ASSEMBLER_H

#include "jvm/classfile.h"
#include "jvm/opcodes.h"

typedef GW_LIST(uint8_t) gw_assembled_bytes;

/* A part of a class file that starts with a count. */
typedef struct {
    gw_assembled_bytes bytes;
    unsigned count;
} gw_assembled_part;

/* Zero, but for `error` and `name`, is an empty final class. */
typedef struct {
    gw_error *error;
    const char *name;
    bool failed;
    gw_assembled_part constants, interfaces, fields, methods;
    gw_assembled_bytes code; /* of the method being written */
    gw_assembled_part frames;
    size_t past_frame; /* the pc after that of its last frame */
    GW_LIST(char *) texts;
} gw_assembler;

void gw_assembler_free(gw_assembler *out);
bool gw_assembler_finish(gw_assembler *out, gw_classfile *file);

/* A text that lasts as long as the assembler. */
const char *gw_assembler_text(gw_assembler *out, const char *format, ...) GW_PRINTF(2, 3);

void gw_assemble_interface(gw_assembler *out, const char *name);
void gw_assemble_field(gw_assembler *out, unsigned access, const char *name, const char *descriptor);

/* Makes a method of the code so far. Its stack may hold as much as its arguments, and `spare` more. */
void gw_assemble_method(gw_assembler *out, unsigned access, const char *name, const char *descriptor,
                        unsigned spare);

/* A `type` is the start of a descriptor, which may go on. */
void gw_assemble(gw_assembler *out, unsigned byte);
void gw_assemble_load(gw_assembler *out, const char *type, unsigned slot);
void gw_assemble_return(gw_assembler *out, const char *type);
void gw_assemble_cast(gw_assembler *out, const char *type);
void gw_assemble_string(gw_assembler *out, const char *text, size_t length);
void gw_assemble_class(gw_assembler *out, gw_opcode opcode, const char *name);
void gw_assemble_member(gw_assembler *out, gw_opcode opcode, const gw_constant *member);
/* A field, or a method of a class. */
void gw_assemble_use(gw_assembler *out, gw_opcode opcode, const char *owner, const char *name,
                     const char *descriptor);

/* Goes on if the jump is taken, and otherwise returns that boolean. The stack must then be empty. */
void gw_assemble_return_unless(gw_assembler *out, gw_opcode jump, bool result);

#endif
