/* The inside of the machine. Hosts need only jvm.h.

   load.c and layout.c make classes, and resolve.c finds their members. A method is translated on its first
   call (translate.h) to the instructions of code.h, which interpret.c runs. heap.c allocates, and collect.c
   moves what lives out of the nursery and, less often, out of the old space. */
#ifndef GW_JVM_MACHINE_H
#define GW_JVM_MACHINE_H

#include "base/names.h"
#include "jvm/classpath.h"
#include "jvm/code.h"
#include "jvm/descriptor.h"
#include "jvm/verify.h"

#include <string.h>

#define GW_LANG "java/lang/"

struct gw_jvm_method {
    gw_jvm_instruction *entry; /* the code, or the stub */
    uint32_t slot;             /* in the virtual table; of an interface's method, in the dispatch cache */
    gw_jvm_class *owner;
    const gw_class_method *info;
    uint32_t key; /* a hash of the name and descriptor */
    uint16_t argument_count, frame_size;
    bool is_translating, is_overridden;
    gw_jvm_instruction stub; /* TRANSLATE or NATIVE */
    gw_jvm_function *native;
    void *context;
    uint32_t length, handler_count;
    gw_jvm_handler *handlers;
    uint16_t stack_base;         /* the register where a handler finds the exception */
    const gw_jvm_fault *failure; /* why it could not be translated */
    gw_jvm_draft *drafts;        /* if it can be inlined */
};

struct gw_jvm_field {
    gw_jvm_class *owner;
    const gw_class_field *info;
    uint32_t offset;    /* in an instance */
    gw_jvm_value value; /* if static */
};

typedef struct {
    const gw_jvm_method *declared;
    gw_jvm_method *selected;
} gw_jvm_dispatch;

typedef enum {
    GW_CLASS_LOADING,
    GW_CLASS_LOADED,
    GW_CLASS_INITIALISING,
    GW_CLASS_READY,
    GW_CLASS_BROKEN
} gw_jvm_class_state;

enum { GW_DISPATCH_CACHE = 16, GW_NESTING_LIMIT = 400, GW_STEPS_TO_CALL = 4 };

struct gw_jvm_class {
    gw_jvm_method **virtuals;
    uint32_t size;  /* of an instance, or of an element */
    char element;   /* of an array, as in a descriptor but 'L' for every reference; or 0 */
    char primitive; /* the descriptor of a primitive type, or 0 */
    bool is_core, is_hidden, has_finalizer;
    uint32_t reference_count, depth; /* depth counts the superclasses */
    uint32_t *references;            /* their offsets in an instance */
    gw_jvm_class **ancestors;        /* from Object to itself */
    gw_jvm_class *super, *component, *array, *nest;
    GW_LIST(gw_jvm_class *) interfaces; /* all of them, each after its own */
    uint32_t id, virtual_count, gap;    /* gap is the offset of four unused bytes, or 0 */
    uint32_t mark;                      /* the id, plus one, of the last class to list this interface */
    gw_jvm_class_state state;
    const gw_jvm_fault *failure; /* why it never finished loading */
    gw_jvm_handle mirror;
    gw_classfile file; /* an array or a primitive has only a name and access */
    gw_jvm_method *methods;
    gw_jvm_field *fields;
    gw_jvm_dispatch cache[GW_DISPATCH_CACHE];
    GW_LIST(gw_jvm_dispatch) dispatches;
};

typedef struct {
    char *start, *top, *end;
    size_t size; /* as mapped */
} gw_jvm_space;

typedef GW_LIST(gw_jvm_object *) gw_jvm_objects;

typedef struct {
    gw_jvm_space nursery, old;
    size_t threshold;                     /* the size of the old space that calls for a full collection */
    GW_LIST(gw_jvm_object **) remembered; /* places in old objects that may point to young ones */
    bool forgot;                          /* there were too many of those */
    bool uses_reserve;                    /* for an exception, which may pass the limit */
    bool is_finalizing;
    gw_jvm_objects finalizable, doomed; /* within reach when last seen, and waiting for finalize() */
    size_t first_young_finalizable, next_doomed;
    uint32_t last_hash;
} gw_jvm_heap;

typedef struct {
    gw_jvm_handle task; /* 0 once cancelled */
    int32_t period;
    int64_t due;
} gw_jvm_timer;

typedef struct {
    const gw_jvm_native *rows;
    void *context;
} gw_jvm_natives;

struct gw_jvm {
    gw_jvm_heap heap;
    int64_t steps, steps_allowed, steps_before; /* left of the last grant, that grant, and used before it */
    gw_jvm_space stack_space;
    gw_jvm_slot *stack, *stack_limit;
    gw_jvm_slot *frame; /* the innermost, when the interpreter is not running; NULL if there is none */
    gw_jvm_instruction *at;
    int nesting, loading, translating; /* the depths of recursion in C */
    const void *const *labels;
    gw_jvm_instruction leave[2]; /* what a call from C returns to */

    gw_jvm_state state;
    gw_jvm_object *exception;
    int exit_status;
    gw_error cause;     /* of a halt; also where a lack of the host's memory is written */
    gw_jvm_fault fault; /* the last failure to load or link */

    gw_jvm_settings settings;
    gw_classpath path;
    GW_LIST(gw_jvm_class *) classes;
    gw_names class_ids, strings; /* the pins of interned strings, by their modified UTF-8 */
    gw_jvm_class *object_class, *string_class, *chars_class, *throwable_class;
    uint32_t interface_methods;
    GW_LIST(gw_jvm_natives) natives;
    GW_LIST(gw_jvm_site) sites;
    GW_LIST(uint16_t) roots;
    GW_LIST(char *) owned; /* the blocks of gw_jvm_keep */
    char *block;
    size_t block_left, kept; /* bytes */
    GW_LIST(gw_jvm_object **) statics;
    gw_jvm_objects pins;
    GW_LIST(gw_jvm_handle) free_pins;
    GW_LIST(gw_jvm_timer) timers;
    gw_jvm_method *run_method;
    int64_t frame_number;
    bool is_ticking;
};

/* --- Loading and linking run no Java code and move nothing. A failure is left in vm->fault. --- */

/* False. */
bool gw_jvm_refuse(gw_jvm *vm, const char *class_name, const char *format, ...) GW_PRINTF(3, 4);
/* Stops the machine for the lack of memory in vm->cause, unless `done`. */
bool gw_jvm_had_memory(gw_jvm *vm, bool done);
// NOLINTNEXTLINE(bugprone-sizeof-expression): some lists hold pointers
#define GW_JVM_PUSH(vm, list, ...) gw_jvm_had_memory(vm, GW_PUSH(list, &(vm)->cause, __VA_ARGS__))
/* Zeroed memory that lasts as long as the machine. */
void *gw_jvm_keep(gw_jvm *vm, size_t count, size_t size);
char *gw_jvm_keep_text(gw_jvm *vm, const char *text);

/* Stops the machine if it keeps too much outside the heap. False if it has halted, for whatever cause. */
bool gw_jvm_check_code_size(gw_jvm *vm);
/* A lasting copy of vm->fault. */
const gw_jvm_fault *gw_jvm_keep_fault(gw_jvm *vm);

/* A name with dots, for messages. */
typedef struct {
    char text[200];
} gw_jvm_dotted;
gw_jvm_dotted gw_jvm_dots(const char *name);
#define GW_DOTS(type) gw_jvm_dots((type)->file.name).text
/* As "java.lang.Math.max(int, int)". */
gw_jvm_dotted gw_jvm_signature(const char *owner, const char *name, const char *descriptor);
const char *gw_jvm_primitive_name(char descriptor);

gw_jvm_class *gw_jvm_load(gw_jvm *vm, const char *name);
/* The class of the type that starts a descriptor. */
gw_jvm_class *gw_jvm_load_type(gw_jvm *vm, const char *type);
gw_jvm_class *gw_jvm_array_of(gw_jvm *vm, gw_jvm_class *component);
/* Takes over the file. */
gw_jvm_class *gw_jvm_define(gw_jvm *vm, gw_classfile *file, bool is_core);
bool gw_jvm_lay_out(gw_jvm *vm, gw_jvm_class *type);
/* Verifies a method and shows its instructions to `visit`, unless NULL. */
bool gw_jvm_verify(gw_jvm *vm, const gw_jvm_method *method, gw_verify_visitor *visit, void *context);

static inline bool gw_jvm_is_interface(const gw_jvm_class *type) {
    return type->file.access & GW_ACC_INTERFACE;
}

static inline bool gw_jvm_extends(const gw_jvm_class *type, const gw_jvm_class *ancestor) {
    return type->depth >= ancestor->depth && type->ancestors[ancestor->depth] == ancestor;
}

uint32_t gw_jvm_key(const char *name, const char *descriptor);
gw_jvm_method *gw_jvm_declared(const gw_jvm_class *type, const char *name, const char *descriptor);
gw_jvm_method *gw_jvm_lookup_method(gw_jvm *vm, gw_jvm_class *type, const char *name, const char *descriptor);
gw_jvm_field *gw_jvm_lookup_field(gw_jvm *vm, gw_jvm_class *type, const char *name, const char *descriptor);
/* What a call of `declared` runs for a receiver of that class. */
gw_jvm_method *gw_jvm_select(gw_jvm *vm, gw_jvm_class *receiver, gw_jvm_method *declared);
/* The same where no class declares it: the one most specific default method. */
gw_jvm_method *gw_jvm_select_default(gw_jvm *vm, const gw_jvm_class *receiver, const gw_jvm_method *declared);

/* These check that code in `from` may use what they find. */
gw_jvm_class *gw_jvm_resolve_class(gw_jvm *vm, const gw_jvm_class *from, const char *name);
gw_jvm_field *gw_jvm_resolve_field(gw_jvm *vm, const gw_jvm_method *from, const gw_constant *constant,
                                   int opcode);
gw_jvm_method *gw_jvm_resolve_method(gw_jvm *vm, gw_jvm_class *from, const gw_constant *constant, int opcode);
gw_jvm_method *gw_jvm_resolve_site(gw_jvm *vm, gw_jvm_class *from, uint16_t constant);

/* Gives the method its code, or binds it if it is native. */
bool gw_jvm_translate(gw_jvm *vm, gw_jvm_method *method);

/* --- Running. A failure is an exception or a stop. --- */

/* With a method, runs it in vm->frame, and is false if it throws. Without, sets vm->labels. */
bool gw_jvm_interpret(gw_jvm *vm, const gw_jvm_method *method);
/* Calls that very method, with arguments that are not checked. */
bool gw_jvm_invoke(gw_jvm *vm, gw_jvm_method *method, const gw_jvm_value *arguments, gw_jvm_value *result);
bool gw_jvm_initialise(gw_jvm *vm, gw_jvm_class *type);
/* What must happen before a PREPARE does its real work. It then removes the guard, if it may. */
bool gw_jvm_prepare(gw_jvm *vm, gw_jvm_instruction *instruction);

/* False. */
bool gw_jvm_throw_fault(gw_jvm *vm, const gw_jvm_fault *fault);
bool gw_jvm_raise(gw_jvm *vm, gw_jvm_object *exception);
bool gw_jvm_throw_null(gw_jvm *vm);
bool gw_jvm_throw_index(gw_jvm *vm, int32_t index, int32_t length);
/* Moves vm->frame and vm->at to the handler of the pending exception; false if it lies beyond a call from C.
 */
bool gw_jvm_unwind(gw_jvm *vm);
/* False if the machine has stopped. */
bool gw_jvm_forget_exception(gw_jvm *vm);
const gw_jvm_site *gw_jvm_outermost_site(const gw_jvm *vm, const gw_jvm_instruction *at);
/* Wraps the pending exception in another. */
bool gw_jvm_throw_wrapped(gw_jvm *vm, const char *class_name);
bool gw_jvm_fill_trace(gw_jvm *vm, gw_jvm_handle throwable);
/* A field that the machine knows, which is declared by a class of the core library. */
gw_jvm_object **gw_jvm_known_field(const gw_jvm_class *owner, const char *name, gw_jvm_object *object);

typedef struct {
    const gw_jvm_method *method;
    int64_t pc;
} gw_jvm_trace_entry;
const gw_jvm_trace_entry *gw_jvm_trace_of(const gw_jvm *vm, gw_jvm_object *throwable, int32_t *count);

/* --- The heap --- */

enum { GW_NURSERY_SIZE = 1 << 20, GW_LARGE_OBJECT = GW_NURSERY_SIZE / 8 };

bool gw_jvm_open_heap(gw_jvm *vm);
bool gw_jvm_space_open(gw_jvm *vm, gw_jvm_space *space, size_t size);
void gw_jvm_space_close(const gw_jvm_space *space);
/* Releases a pin, and gives what it held. */
gw_jvm_object *gw_jvm_unpin(gw_jvm *vm, gw_jvm_handle handle);
/* Leaves the nursery empty, and room for `request` bytes in the old space. False if the machine stops. */
bool gw_jvm_collect_garbage(gw_jvm *vm, bool is_full, size_t request);
bool gw_jvm_run_finalizers(gw_jvm *vm);
gw_jvm_object *gw_jvm_allocate(gw_jvm *vm, gw_jvm_class *type, int32_t length);
gw_jvm_object *gw_jvm_new_arrays(gw_jvm *vm, gw_jvm_class *type, const gw_jvm_slot *lengths, int count);
void gw_jvm_remember(gw_jvm *vm, gw_jvm_object **place);

static inline size_t gw_jvm_array_size(const gw_jvm_class *type, uint32_t length) {
    return (sizeof(gw_jvm_object) + (size_t)length * type->size + 7) & ~(size_t)7;
}

static inline size_t gw_jvm_size_of(const gw_jvm_class *type, int32_t length) {
    return type->element ? gw_jvm_array_size(type, (uint32_t)length) : type->size;
}

static inline size_t gw_jvm_space_used(const gw_jvm_space *space) {
    return (size_t)(space->top - space->start);
}

static inline bool gw_jvm_is_young(const gw_jvm *vm, const void *address) {
    return (uintptr_t)address - (uintptr_t)vm->heap.nursery.start < GW_NURSERY_SIZE;
}

static inline void *gw_jvm_at(gw_jvm_object *object, size_t offset) {
    return (char *)object + offset;
}

/* Every store of a reference in an object goes through this. */
static inline void gw_jvm_write(gw_jvm *vm, gw_jvm_object **place, gw_jvm_object *value) {
    if (__builtin_expect(gw_jvm_is_young(vm, value) && !gw_jvm_is_young(vm, place), 0) &&
        !gw_jvm_is_young(vm, *place))
        gw_jvm_remember(vm, place);
    *place = value;
}

/* These give the pin of the one String with that modified UTF-8, or those characters; 0 after a failure. */
gw_jvm_handle gw_jvm_intern_text(gw_jvm *vm, const char *text);
gw_jvm_handle gw_jvm_intern(gw_jvm *vm, gw_jvm_object *string);
/* A name from a class file, with dots for slashes. */
gw_jvm_object *gw_jvm_new_name(gw_jvm *vm, const char *name);
/* The pin of its java.lang.Class, or 0. */
gw_jvm_handle gw_jvm_mirror(gw_jvm *vm, gw_jvm_class *type);

#endif
