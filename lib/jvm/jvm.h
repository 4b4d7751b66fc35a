/* A Java virtual machine for scripts: the interface for hosts, and for native methods.

   Names are as in class files ("java/lang/String", "[I", "(IJ)V"); a class may also be written with dots.

   Objects move. A gw_jvm_object pointer lasts until the next function here that is marked "moves". The
   arguments of a native method are kept up to date, so read them again; pin whatever else must last.

   After a failure, an exception is pending or the machine has stopped. A native method passes either on by
   returning false. For a host, the next call forgets the exception. */
#ifndef GW_JVM_JVM_H
#define GW_JVM_JVM_H

#include "base/reader.h"
#include "base/writer.h"

#include <stdint.h>

typedef struct gw_jvm gw_jvm;
typedef struct gw_jvm_class gw_jvm_class;
typedef struct gw_jvm_method gw_jvm_method;
typedef struct gw_jvm_field gw_jvm_field;

typedef struct {
    gw_jvm_class *type;
    uint32_t hash;  /* the machine's */
    int32_t length; /* of an array */
} gw_jvm_object;

/* One argument or result. A long or a double is one value; boolean, byte, char and short are `i`. */
typedef union {
    int64_t j;
    int32_t i;
    float f;
    double d;
    gw_jvm_object *object;
} gw_jvm_value;

enum { GW_JVM_DEFAULT_STACK = 8 << 20, GW_JVM_DEFAULT_HEAP = 512 << 20 };
#define GW_JVM_DEFAULT_STEPS INT64_C(20000000000)

/* Zero is the default of each. All is borrowed for the life of the machine. */
typedef struct {
    const char *class_path; /* folders and jars, with colons between; NULL for the core library alone */
    gw_writer *out, *err;   /* System.out and System.err; NULL discards */
    gw_reader *in;          /* System.in; NULL is empty */
    size_t stack;           /* the most bytes for calls in progress; a small method takes about 64 */
    size_t heap;            /* the most bytes of live objects */
    int64_t steps;          /* the most work, in steps of about one instruction; see gw_jvm_allow_steps */
    uint64_t seed;          /* for Math.random, and a Random that is given none */
    bool has_clock;         /* the real time; without it, a step is a nanosecond, and runs repeat exactly */
    bool collects_always;   /* for testing natives: every allocation moves every object */
} gw_jvm_settings;

gw_jvm *gw_jvm_create(const gw_jvm_settings *settings, gw_error *error);
/* Takes the address, for GW_DEFER. It runs no finalizers. */
void gw_jvm_free(gw_jvm **machine);
const gw_jvm_settings *gw_jvm_settings_of(const gw_jvm *vm);

/* --- Finding. Look a member up once; what is found lasts as long as the machine. These move. --- */

/* Loads and links a class. It is initialised when it is first used. */
gw_jvm_class *gw_jvm_find_class(gw_jvm *vm, const char *name, gw_error *error);
/* Declared or inherited, and whatever its access. */
gw_jvm_method *gw_jvm_find_method(gw_jvm *vm, gw_jvm_class *type, const char *name, const char *descriptor,
                                  gw_error *error);
gw_jvm_field *gw_jvm_find_field(gw_jvm *vm, gw_jvm_class *type, const char *name, const char *descriptor,
                                gw_error *error);

const char *gw_jvm_class_name(const gw_jvm_class *type);
bool gw_jvm_is_static(const gw_jvm_method *method);
/* Whether a `type` can be assigned to a `target`. */
bool gw_jvm_is_subtype(const gw_jvm_class *type, const gw_jvm_class *target);

/* --- Calling. These move. --- */

/* A static method, or a virtual one whose receiver is the first argument. Objects of the wrong class are
   refused. `result` may be NULL. */
bool gw_jvm_call(gw_jvm *vm, gw_jvm_method *method, const gw_jvm_value *arguments, gw_jvm_value *result,
                 gw_error *error);
/* `new`, with the constructor of that descriptor. The arguments leave out the receiver. */
gw_jvm_object *gw_jvm_new(gw_jvm *vm, gw_jvm_class *type, const char *descriptor,
                          const gw_jvm_value *arguments, gw_error *error);

/* `object` is an instance of the field's class, or NULL for a static field. These two do not move. */
gw_jvm_value gw_jvm_get(const gw_jvm_field *field, const gw_jvm_object *object);
void gw_jvm_set(gw_jvm *vm, gw_jvm_field *field, gw_jvm_object *object, gw_jvm_value value);

/* --- Failures and limits --- */

typedef enum {
    GW_JVM_RUNNING,
    GW_JVM_THROWN,       /* an exception is pending */
    GW_JVM_EXITED,       /* System.exit; this and what follows cannot be caught, and refuse later calls */
    GW_JVM_OUT_OF_STEPS, /* until gw_jvm_allow_steps */
    GW_JVM_HALTED        /* gw_jvm_halt, or the host has no more memory */
} gw_jvm_state;

gw_jvm_state gw_jvm_state_of(const gw_jvm *vm);
/* Whether an exception of that class, or of a subclass, is pending. */
bool gw_jvm_has_thrown(const gw_jvm *vm, const char *class_name);
int gw_jvm_exit_status(const gw_jvm *vm);

/* These four are false, for a native's `return`. The first moves; its format may be NULL. */
bool gw_jvm_throw(gw_jvm *vm, const char *class_name, const char *format, ...) GW_PRINTF(3, 4);
bool gw_jvm_exit(gw_jvm *vm, int status);
bool gw_jvm_halt(gw_jvm *vm, const gw_error *cause);
/* The state in one line: an exception's class, message, source file and line, or why the machine stopped. */
bool gw_jvm_explain(gw_jvm *vm, gw_error *error);

/* Prints the pending exception to System.err as Java prints an uncaught one, and forgets it. Moves. */
void gw_jvm_print_exception(gw_jvm *vm);

/* A native charges for work that grows with its input: about a step for each element. False at the limit. */
bool gw_jvm_charge(gw_jvm *vm, int64_t steps);
/* So many steps from now on, whatever was left: a host may grant them turn by turn. */
void gw_jvm_allow_steps(gw_jvm *vm, int64_t steps);
int64_t gw_jvm_steps_used(const gw_jvm *vm);

/* --- Arrays and strings. The makers move, and are NULL with an exception pending. --- */

/* `type` is the array's own class. */
gw_jvm_object *gw_jvm_new_array_of(gw_jvm *vm, gw_jvm_class *type, int32_t length);
/* The same by name, as "[D" or "[Ljava/lang/String;". */
gw_jvm_object *gw_jvm_new_array(gw_jvm *vm, const char *name, int32_t length);

/* As int8_t (byte, boolean), uint16_t (char), int16_t, int32_t, int64_t, float, double or gw_jvm_object *.
   Objects are only read this way; write them with gw_jvm_store. */
static inline void *gw_jvm_elements(gw_jvm_object *array) {
    return array + 1;
}

/* These check nulls, ranges and classes as Java does, charge for their work, and move only to throw. */
bool gw_jvm_store(gw_jvm *vm, gw_jvm_object *array, int32_t index, gw_jvm_object *element);
bool gw_jvm_fill(gw_jvm *vm, gw_jvm_object *array, int32_t from, int32_t to, gw_jvm_value value);
bool gw_jvm_copy(gw_jvm *vm, gw_jvm_object *source, int32_t source_at, gw_jvm_object *target,
                 int32_t target_at, int32_t count);

/* From UTF-8; a byte that is not becomes U+FFFD. */
gw_jvm_object *gw_jvm_new_string(gw_jvm *vm, const char *text, size_t size);
/* The char[] of a String. */
gw_jvm_object *gw_jvm_string_chars(const gw_jvm_object *string);
/* As UTF-8; half a surrogate pair becomes '?'. */
void gw_jvm_put_chars(gw_writer *writer, const uint16_t *chars, size_t count);
/* "null" for NULL. */
void gw_jvm_put_string(gw_writer *writer, const gw_jvm_object *string);

/* --- Keeping objects --- */

/* Never 0. A pinned object stays alive, and its pin follows it when it moves. */
typedef uint32_t gw_jvm_handle;

/* 0 if the host has no more memory. */
gw_jvm_handle gw_jvm_pin(gw_jvm *vm, gw_jvm_object *object);
gw_jvm_object *gw_jvm_pinned(const gw_jvm *vm, gw_jvm_handle handle);
void gw_jvm_release(gw_jvm *vm, gw_jvm_handle handle);

/* Collects, then runs the finalizers of what is out of reach: once each, oldest first. Moves. */
bool gw_jvm_collect(gw_jvm *vm, gw_error *error);

/* --- Native methods --- */

/* One call of a native method. */
typedef struct {
    gw_jvm *vm;
    gw_jvm_value *arguments; /* one for each, the receiver first; objects may be NULL, except the receiver */
    gw_jvm_value result;
    void *context; /* as registered */
} gw_jvm_frame;

typedef bool gw_jvm_function(gw_jvm_frame *frame);

typedef struct {
    const char *class_name; /* with slashes */
    const char *name, *descriptor;
    gw_jvm_function *function;
} gw_jvm_native;

/* Gives bodies to methods that are declared `native`, in classes loaded already or later. The table ends with
   a zeroed row, and is borrowed. The last registration of a method wins. */
bool gw_jvm_register(gw_jvm *vm, const gw_jvm_native *natives, void *context, gw_error *error);

/* The same, for a class that has no class file: the rows, all of one class, become its public static
   methods. Scripts are compiled against a declaration of it. Register it before any script runs. */
bool gw_jvm_register_class(gw_jvm *vm, const gw_jvm_native *natives, void *context, gw_error *error);

/* --- Timer events. A script asks with groundwork.Timer.every(frames, task) and Timer.cancel(task). --- */

/* From now on, calls run() of that Runnable every so many frames. Asking again changes the period. */
bool gw_jvm_every(gw_jvm *vm, gw_jvm_object *task, int32_t frames);
void gw_jvm_cancel(gw_jvm *vm, const gw_jvm_object *task);
bool gw_jvm_has_timers(const gw_jvm *vm);

/* Begins the next frame, from 1, and calls the tasks that are due, in the order that they asked. Moves. */
bool gw_jvm_tick(gw_jvm *vm, gw_error *error);

#endif
