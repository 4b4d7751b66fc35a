/* A script that plays a part in a simulation, a turn at each frame: what farmsim and bridgecross share.

   The script's class implements the role's interface, whose one method takes a subject, such as the farm.
   Subjects extend groundwork.Subject, which holds their number for the natives. */
#ifndef GW_JVM_SCRIPT_H
#define GW_JVM_SCRIPT_H

#include "base/memory.h"
#include "jvm/launch.h"

enum { GW_SCRIPT_STEPS = 200000000 /* in one frame */, GW_SCRIPT_HEAP = 64 << 20 };

typedef struct {
    const char *name;       /* of a class, or the path of a .class file */
    const char *class_path; /* NULL for the current folder */
    gw_writer *messages;    /* takes all that it prints, and is flushed after each frame; NULL discards */
    uint64_t seed;          /* of Math.random */
} gw_script_source;

typedef struct {
    const char *interface, *method, *descriptor;
    const char *subject; /* its class */
    const gw_jvm_native *natives;
} gw_script_role;

typedef struct {
    gw_jvm_handle actor, subject;
} gw_script_part;

typedef struct {
    gw_script_source source;
    gw_program program;
    gw_jvm *vm;
    gw_jvm_method *turn;
    gw_jvm_field *index;
    GW_LIST(gw_script_part) cast;
} gw_script;

/* Makes an instance of the script's class for each of `count` subjects. The natives get the context. The
   script may not move afterwards. */
bool gw_script_open(gw_script *script, const gw_script_source *source, const gw_script_role *role, int count,
                    void *context, gw_error *error);
void gw_script_free(gw_script *script);

/* The timers that are due, and then each instance's turn. */
bool gw_script_frame(gw_script *script, gw_error *error);

/* Adds to a script's error when it happened, as "on 2001-05-01". False. */
bool gw_script_date_error(gw_error *error, const char *format, ...) GW_PRINTF(2, 3);

/* --- For natives --- */

/* The number of the subject that is called. */
static inline int gw_script_index(const gw_script *script, const gw_jvm_frame *frame) {
    return gw_jvm_get(script->index, frame->arguments[0].object).i;
}

/* Copies a String argument, or throws if it is null, too long or holds a control character. */
bool gw_script_text(gw_jvm_frame *frame, int argument, char *text, size_t room);

/* Returns a String, or null for NULL. */
bool gw_script_give_text(gw_jvm_frame *frame, const char *text);

/* A host lists its methods that take nothing and only read, as X(Class, name, TYPE, value), and expands the
   list with these two. The value may use `at`, which the host's function view_of_Class(frame) returns. */
#define GW_SCRIPT_READER(class, name, type, value)                                                           \
    static bool read_##class##_##name(gw_jvm_frame *frame) {                                                 \
        const __auto_type at = view_of_##class(frame);                                                       \
        return GW_GIVE_##type(value);                                                                        \
    }
#define GW_SCRIPT_ROW(class, name, type, value)                                                              \
    {"groundwork/" #class, #name, "()" GW_DESCRIBE_##type, read_##class##_##name},

#define GW_GIVE_BOOLEAN(value) (frame->result.i = (value) != 0, true)
#define GW_GIVE_INT(value) (frame->result.i = (int32_t)(value), true)
#define GW_GIVE_LONG(value) (frame->result.j = (value), true)
#define GW_GIVE_DOUBLE(value) (frame->result.d = (value), true)
#define GW_GIVE_STRING(value) gw_script_give_text(frame, value)
#define GW_DESCRIBE_BOOLEAN "Z"
#define GW_DESCRIBE_INT "I"
#define GW_DESCRIBE_LONG "J"
#define GW_DESCRIBE_DOUBLE "D"
#define GW_DESCRIBE_STRING "Ljava/lang/String;"

#define GW_BAD_ARGUMENT "java/lang/IllegalArgumentException"

#endif
