/* Lambdas and method references, with the adaptations that java.lang.invoke.LambdaMetafactory documents. */
#include "jvm/bootstrap.h"
#include "jvm/bootstrap_site.h"
#include "jvm/descriptor.h"

#include <string.h>

enum { IS_SERIALIZABLE = 1, HAS_MARKERS = 2, HAS_BRIDGES = 4 };

/* More markers or bridges than any program has; it keeps the search for repeats short. */
enum { OPTION_LIMIT = 255 };

/* Each number widens to those after it, except that nothing widens to a char. */
static const char PRIMITIVES[] = "BSCIJFDZ";
static const struct {
    char box[20], unbox[13];
} BOXES[] = {{"java/lang/Byte", "byteValue"},      {"java/lang/Short", "shortValue"},
             {"java/lang/Character", "charValue"}, {"java/lang/Integer", "intValue"},
             {"java/lang/Long", "longValue"},      {"java/lang/Float", "floatValue"},
             {"java/lang/Double", "doubleValue"},  {"java/lang/Boolean", "booleanValue"}};

static size_t rank_of(char primitive) {
    return (size_t)(strchr(PRIMITIVES, primitive) - PRIMITIVES);
}

const char *gw_box_of(char primitive) {
    return BOXES[rank_of(primitive)].box;
}

static bool names_class(const char *type, const char *name) {
    return *type == 'L' && strncmp(type + 1, name, strlen(name)) == 0 && type[1 + strlen(name)] == ';';
}

/* The primitive that a type boxes, or `otherwise`. */
static char unboxed(const char *type, char otherwise) {
    for (size_t i = 0; i < GW_COUNT(BOXES); i++)
        if (names_class(type, BOXES[i].box))
            return PRIMITIVES[i];
    return otherwise;
}

static bool widen(gw_assembler *out, char from, char to) {
    if (from == to)
        return true;
    if (rank_of(from) > rank_of(to) || to == 'C' || to == 'Z')
        return false;
    if (from == 'F')
        gw_assemble(out, GW_OP_F2D);
    else if (from == 'J')
        gw_assemble(out, to == 'F' ? GW_OP_L2F : GW_OP_L2D);
    else if (rank_of(to) >= rank_of('J'))
        gw_assemble(out, GW_OP_I2L + (unsigned)(rank_of(to) - rank_of('J')));
    return true;
}

static void cast(gw_assembler *out, const char *from, const char *to) {
    if (!names_class(to, "java/lang/Object") && strncmp(from, to, (size_t)(gw_descriptor_next(to) - to)) != 0)
        gw_assemble_cast(out, to);
}

static bool unbox(gw_assembler *out, const char *from, char to) {
    const char held = unboxed(from, '\0');
    const char primitive = unboxed(from, to);
    const char *const box = held || to == 'C' || to == 'Z' ? gw_box_of(primitive) : "java/lang/Number";
    if (!held)
        gw_assemble_class(out, GW_OP_CHECKCAST, box);
    gw_assemble_use(out, GW_OP_INVOKEVIRTUAL, box, BOXES[rank_of(primitive)].unbox,
                    gw_assembler_text(out, "()%c", primitive));
    return widen(out, primitive, to);
}

/* Converts the top of the stack. A reference is first checked to be `through`. False if Java cannot. */
static bool adapt(gw_assembler *out, const char *from, const char *through, const char *to) {
    if (gw_descriptor_is_reference(from)) {
        if (gw_descriptor_is_reference(through)) {
            cast(out, from, through);
            from = through;
        }
        if (!gw_descriptor_is_reference(to))
            return unbox(out, from, *to);
        cast(out, from, to);
        return true;
    }
    if (!gw_descriptor_is_reference(to))
        return widen(out, *from, *to);
    const char primitive = unboxed(to, *from);
    if (!widen(out, *from, primitive))
        return false;
    const char *const box = gw_box_of(primitive);
    gw_assemble_use(out, GW_OP_INVOKESTATIC, box, "valueOf",
                    gw_assembler_text(out, "(%c)L%s;", primitive, box));
    return true;
}

typedef struct {
    gw_call_site *site;
    gw_assembler *out;
    const gw_constant *target;
    gw_opcode opcode;
    bool constructs;
    const char *taken, *result; /* by the target, as a static method: "Ljava/lang/String;I)C" and "C" */
    const char *instantiated;   /* the interface's method, with its type arguments put in */
} lambda;

static const char *type_of_class(gw_assembler *out, const char *name) {
    return *name == '[' ? name : gw_assembler_text(out, "L%s;", name);
}

static bool aim(lambda *job, const gw_constant *handle) {
    const gw_classfile *const host = job->site->host;
    const gw_constant *const target = job->target = &host->constants[handle->second];
    if (handle->first < GW_REF_INVOKE_VIRTUAL)
        return false;
    const char *const owner = type_of_class(job->out, target->owner);
    job->constructs = handle->first == GW_REF_NEW_INVOKE_SPECIAL;
    job->result = job->constructs ? owner : gw_descriptor_result(target->descriptor);
    job->taken = target->descriptor + 1;
    job->opcode = job->constructs ? GW_OP_INVOKESPECIAL : GW_OP_INVOKESTATIC;
    if (job->constructs || handle->first == GW_REF_INVOKE_STATIC)
        return !job->out->failed;
    job->taken = gw_assembler_text(job->out, "%s%s", owner, job->taken);
    job->opcode = target->tag == GW_CONSTANT_METHOD ? GW_OP_INVOKEVIRTUAL : GW_OP_INVOKEINTERFACE;
    if (handle->first != GW_REF_INVOKE_SPECIAL)
        return !job->out->failed;
    /* Compilers reach super::method through a private method, which no virtual call can redirect. */
    const gw_class_method *const own = gw_classfile_method(host, target->text, target->descriptor);
    return !job->out->failed && strcmp(target->owner, host->name) == 0 && own && own->access & GW_ACC_PRIVATE;
}

static void use_capture(const lambda *job, gw_opcode opcode, const char *type) {
    gw_assembler *const out = job->out;
    const char *const name = gw_assembler_text(out, "captured%td", type - job->site->descriptor);
    const char *const descriptor =
        gw_assembler_text(out, "%.*s", (int)(gw_descriptor_next(type) - type), type);
    if (opcode == GW_OP_PUTFIELD)
        gw_assemble_field(out, GW_ACC_PRIVATE | GW_ACC_FINAL, name, descriptor);
    gw_assemble_use(out, opcode, out->name, name, descriptor);
}

/* The interface's method, or a bridge to it. */
static bool write_method(const lambda *job, const char *descriptor) {
    gw_assembler *const out = job->out;
    if (job->constructs) {
        gw_assemble_class(out, GW_OP_NEW, job->target->owner);
        gw_assemble(out, GW_OP_DUP);
    }
    const char *taken = job->taken;
    for (const char *type = job->site->descriptor + 1; *type != ')'; type = gw_descriptor_next(type)) {
        if (*taken == ')')
            return false;
        gw_assemble(out, GW_OP_ALOAD_0);
        use_capture(job, GW_OP_GETFIELD, type);
        taken = gw_descriptor_next(taken);
    }
    const char *through = job->instantiated + 1;
    unsigned slot = 1;
    for (const char *type = descriptor + 1; *type != ')'; type = gw_descriptor_next(type)) {
        gw_assemble_load(out, type, slot);
        if (*taken == ')' || *through == ')' || !adapt(out, type, through, taken))
            return false;
        slot += gw_descriptor_slots(type);
        taken = gw_descriptor_next(taken);
        through = gw_descriptor_next(through);
    }
    gw_assemble_member(out, job->opcode, job->target);
    const char *const result = gw_descriptor_result(descriptor);
    if (*taken != ')' || *through != ')' ||
        (*result != 'V' && (*job->result == 'V' || !adapt(out, job->result, result, result))))
        return false;
    gw_assemble_return(out, result);
    gw_assemble_method(out, GW_ACC_PUBLIC | GW_ACC_SYNTHETIC, job->site->name, descriptor,
                       gw_descriptor_argument_slots(job->target->descriptor) + 3);
    return !out->failed;
}

/* Gives its descriptor. */
static const char *write_constructor(const lambda *job) {
    gw_assembler *const out = job->out;
    const char *const captured = job->site->descriptor;
    gw_assemble(out, GW_OP_ALOAD_0);
    gw_assemble_use(out, GW_OP_INVOKESPECIAL, "java/lang/Object", "<init>", "()V");
    const char *type = captured + 1;
    for (unsigned slot = 1; *type != ')';
         slot += gw_descriptor_slots(type), type = gw_descriptor_next(type)) {
        gw_assemble(out, GW_OP_ALOAD_0);
        gw_assemble_load(out, type, slot);
        use_capture(job, GW_OP_PUTFIELD, type);
    }
    gw_assemble(out, GW_OP_RETURN);
    const char *const descriptor = gw_assembler_text(out, "%.*s)V", (int)(type - captured), captured);
    gw_assemble_method(out, GW_ACC_PRIVATE, "<init>", descriptor, 0);
    return descriptor;
}

/* A lambda that captures nothing is made once. */
static void write_factory(const lambda *job) {
    gw_assembler *const out = job->out;
    const char *const captured = job->site->descriptor;
    const char *const constructor = write_constructor(job);
    gw_assemble_class(out, GW_OP_NEW, out->name);
    gw_assemble(out, GW_OP_DUP);
    unsigned slot = 0;
    for (const char *type = captured + 1; *type != ')'; type = gw_descriptor_next(type)) {
        gw_assemble_load(out, type, slot);
        slot += gw_descriptor_slots(type);
    }
    gw_assemble_use(out, GW_OP_INVOKESPECIAL, out->name, "<init>", constructor);
    if (slot == 0) {
        const char *const type = gw_descriptor_result(captured);
        gw_assemble_field(out, GW_ACC_PRIVATE | GW_ACC_STATIC | GW_ACC_FINAL, "only", type);
        gw_assemble_use(out, GW_OP_PUTSTATIC, out->name, "only", type);
        gw_assemble(out, GW_OP_RETURN);
        gw_assemble_method(out, GW_ACC_STATIC, "<clinit>", "()V", 2);
        gw_assemble_use(out, GW_OP_GETSTATIC, out->name, "only", type);
    }
    gw_assemble(out, GW_OP_ARETURN);
    gw_assemble_method(out, GW_ACC_STATIC | GW_ACC_SYNTHETIC, GW_BOOTSTRAP_METHOD, captured, 2);
}

/* Interfaces or descriptors, each once. */
typedef struct {
    const char *items[OPTION_LIMIT + 2];
    size_t count;
} text_set;

static void include(text_set *set, const char *text) {
    for (size_t i = 0; i < set->count; i++)
        if (strcmp(set->items[i], text) == 0)
            return;
    set->items[set->count++] = text;
}

/* A count, and so many constants. */
static bool take_list(gw_call_site *site, gw_constant_tag tag, text_set *set) {
    const gw_constant *const count = gw_call_site_take(site, GW_CONSTANT_INTEGER);
    if (!count || count->bits > OPTION_LIMIT)
        return false;
    for (size_t i = 0; i < count->bits; i++) {
        const gw_constant *const item = gw_call_site_take(site, tag);
        if (!item)
            return false;
        include(set, item->text);
    }
    return true;
}

static bool take_options(gw_call_site *site, text_set *interfaces, text_set *descriptors) {
    const gw_constant *const flags = gw_call_site_take(site, GW_CONSTANT_INTEGER);
    if (flags && flags->bits & IS_SERIALIZABLE)
        include(interfaces, "java/io/Serializable");
    return flags && (!(flags->bits & HAS_MARKERS) || take_list(site, GW_CONSTANT_CLASS, interfaces)) &&
           (!(flags->bits & HAS_BRIDGES) || take_list(site, GW_CONSTANT_METHOD_TYPE, descriptors));
}

static bool write_class(gw_call_site *site, bool has_options) {
    const gw_constant *const erased = gw_call_site_take(site, GW_CONSTANT_METHOD_TYPE);
    const gw_constant *const handle = gw_call_site_take(site, GW_CONSTANT_METHOD_HANDLE);
    const gw_constant *const instantiated = gw_call_site_take(site, GW_CONSTANT_METHOD_TYPE);
    const char *const made = gw_descriptor_result(site->descriptor);
    if (!erased || !handle || !instantiated || *made != 'L')
        return false;
    lambda job = {.site = site, .out = &site->out, .instantiated = instantiated->descriptor};
    text_set interfaces = {{gw_assembler_text(job.out, "%.*s", (int)strlen(made) - 2, made + 1)}, 1};
    text_set descriptors = {{erased->descriptor}, 1};
    if (!aim(&job, handle) || (has_options && !take_options(site, &interfaces, &descriptors)))
        return false;
    for (size_t i = 0; i < interfaces.count; i++)
        gw_assemble_interface(job.out, interfaces.items[i]);
    write_factory(&job);
    for (size_t i = 0; i < descriptors.count; i++)
        if (!write_method(&job, descriptors.items[i]))
            return false;
    return true;
}

static bool lower(gw_call_site *site, bool has_options) {
    return write_class(site, has_options) || (!site->out.failed && gw_call_site_refuse(site));
}

bool gw_lower_lambda(gw_call_site *site) {
    return lower(site, false);
}

bool gw_lower_lambda_with_options(gw_call_site *site) {
    return lower(site, true);
}
