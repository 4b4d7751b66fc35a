/* Choosing the lowering; and those of StringConcatFactory and ObjectMethods. */
#include "jvm/bootstrap.h"

#include "jvm/bootstrap_site.h"
#include "jvm/classfile_parser.h"
#include "jvm/descriptor.h"

#include <string.h>

#define BUILDER "java/lang/StringBuilder"
#define OBJECTS "java/util/Objects"

enum { SITE_ACCESS = GW_ACC_STATIC | GW_ACC_SYNTHETIC, SPARE_STACK = 4 };

bool gw_call_site_refuse(const gw_call_site *site) {
    return GW_FAIL(site->out.error,
                   "the class %.150s is damaged: its call site %.80s is ill-formed; compile it again",
                   site->host->name, site->name);
}

const gw_constant *gw_call_site_take(gw_call_site *site, gw_constant_tag tag) {
    const uint16_t index =
        site->taken < site->arguments.count ? gw_class_index_at(site->arguments, site->taken++) : 0;
    const gw_constant *const constant = gw_class_constant(site->host, index, tag);
    if (!constant)
        gw_call_site_refuse(site);
    return constant;
}

static void start_text(gw_assembler *out) {
    gw_assemble_class(out, GW_OP_NEW, BUILDER);
    gw_assemble(out, GW_OP_DUP);
    gw_assemble_use(out, GW_OP_INVOKESPECIAL, BUILDER, "<init>", "()V");
}

static void append_value(gw_assembler *out, const char *type) {
    const char primitive[] = {(char)(*type == 'B' || *type == 'S' ? 'I' : *type), '\0'};
    const char *taken = gw_descriptor_is_reference(type) ? "Ljava/lang/Object;" : primitive;
    if (strncmp(type, "Ljava/lang/String;", strlen("Ljava/lang/String;")) == 0)
        taken = "Ljava/lang/String;";
    gw_assemble_use(out, GW_OP_INVOKEVIRTUAL, BUILDER, "append",
                    gw_assembler_text(out, "(%s)L" BUILDER ";", taken));
}

static void append_text(gw_assembler *out, const char *text, size_t length) {
    gw_assemble_string(out, text, length);
    append_value(out, "Ljava/lang/String;");
}

static void return_text(gw_assembler *out) {
    gw_assemble_use(out, GW_OP_INVOKEVIRTUAL, BUILDER, "toString", "()Ljava/lang/String;");
    gw_assemble(out, GW_OP_ARETURN);
}

/* In the recipe, \1 stands for the next argument and \2 for the next constant. */
static bool concatenate(gw_call_site *site, const char *recipe) {
    gw_assembler *const out = &site->out;
    const char *type = site->descriptor + 1;
    start_text(out);
    for (unsigned slot = 0; *recipe && !out->failed;) {
        const size_t plain = strcspn(recipe, "\1\2");
        if (plain)
            append_text(out, recipe, plain);
        else if (*recipe == '\2') {
            const gw_constant *const constant = gw_call_site_take(site, GW_CONSTANT_STRING);
            if (!constant)
                return false;
            append_text(out, constant->text, strlen(constant->text));
        } else if (*type == ')')
            return gw_call_site_refuse(site);
        else {
            gw_assemble_load(out, type, slot);
            append_value(out, type);
            slot += gw_descriptor_slots(type);
            type = gw_descriptor_next(type);
        }
        recipe += GW_MAX(plain, 1);
    }
    return_text(out);
    gw_assemble_method(out, SITE_ACCESS, GW_BOOTSTRAP_METHOD, site->descriptor, SPARE_STACK);
    return !out->failed && (*type == ')' || gw_call_site_refuse(site));
}

static bool lower_concatenation(gw_call_site *site) {
    const gw_constant *const recipe = gw_call_site_take(site, GW_CONSTANT_STRING);
    return recipe && concatenate(site, recipe->text);
}

static bool lower_plain_concatenation(gw_call_site *site) {
    char recipe[GW_ARGUMENT_SLOT_LIMIT + 1] = {0};
    size_t count = 0;
    for (const char *type = site->descriptor + 1; *type != ')'; type = gw_descriptor_next(type))
        recipe[count++] = '\1';
    return concatenate(site, recipe);
}

typedef struct {
    const char *names; /* with semicolons between */
    const gw_constant *fields[GW_ARGUMENT_SLOT_LIMIT];
    size_t count;
} record_components;

static void load_component(gw_call_site *site, const gw_constant *field, unsigned slot) {
    gw_assemble_load(&site->out, "L", slot);
    if (slot > 0)
        gw_assemble_class(&site->out, GW_OP_CHECKCAST, site->host->name);
    gw_assemble_member(&site->out, GW_OP_GETFIELD, field);
}

static bool write_to_string(gw_call_site *site, const record_components *record) {
    gw_assembler *const out = &site->out;
    const char *const slash = strrchr(site->host->name, '/');
    const char *const unqualified = slash ? slash + 1 : site->host->name;
    const char *lead =
        gw_assembler_text(out, "%s[", site->host->simple_name ? site->host->simple_name : unqualified);
    const char *names = record->names;
    start_text(out);
    for (size_t i = 0; i < record->count; i++, lead = ", ") {
        const size_t length = strcspn(names, ";");
        if (length == 0)
            return gw_call_site_refuse(site);
        const char *const label = gw_assembler_text(out, "%s%.*s=", lead, (int)length, names);
        append_text(out, label, strlen(label));
        load_component(site, record->fields[i], 0);
        append_value(out, record->fields[i]->descriptor);
        names += length + (names[length] == ';');
    }
    const char *const end = gw_assembler_text(out, "%s]", record->count ? "" : lead);
    append_text(out, end, strlen(end));
    return_text(out);
    return !*names || gw_call_site_refuse(site);
}

static void write_hash_code(gw_call_site *site, const record_components *record) {
    gw_assembler *const out = &site->out;
    gw_assemble(out, GW_OP_ICONST_0);
    for (size_t i = 0; i < record->count; i++) {
        const char *const type = record->fields[i]->descriptor;
        gw_assemble(out, GW_OP_BIPUSH);
        gw_assemble(out, 31);
        gw_assemble(out, GW_OP_IMUL);
        load_component(site, record->fields[i], 0);
        if (gw_descriptor_is_reference(type))
            gw_assemble_use(out, GW_OP_INVOKESTATIC, OBJECTS, "hashCode", "(Ljava/lang/Object;)I");
        else if (strchr("JFDZ", *type))
            gw_assemble_use(out, GW_OP_INVOKESTATIC, gw_box_of(*type), "hashCode",
                            gw_assembler_text(out, "(%s)I", type));
        gw_assemble(out, GW_OP_IADD);
    }
    gw_assemble(out, GW_OP_IRETURN);
}

/* Gives the jump that is taken if the two values on the stack are equal. */
static gw_opcode compare(gw_assembler *out, const char *type) {
    if (gw_descriptor_is_reference(type)) {
        gw_assemble_use(out, GW_OP_INVOKESTATIC, OBJECTS, "equals",
                        "(Ljava/lang/Object;Ljava/lang/Object;)Z");
        return GW_OP_IFNE;
    }
    if (*type == 'F' || *type == 'D')
        gw_assemble_use(out, GW_OP_INVOKESTATIC, gw_box_of(*type), "compare",
                        *type == 'F' ? "(FF)I" : "(DD)I");
    else if (*type == 'J')
        gw_assemble(out, GW_OP_LCMP);
    else
        return GW_OP_IF_ICMPEQ;
    return GW_OP_IFEQ;
}

/* The last component first, as in OpenJDK 17. */
static void write_equals(gw_call_site *site, const record_components *record) {
    gw_assembler *const out = &site->out;
    gw_assemble(out, GW_OP_ALOAD_0);
    gw_assemble(out, GW_OP_ALOAD_1);
    gw_assemble_return_unless(out, GW_OP_IF_ACMPNE, true);
    gw_assemble(out, GW_OP_ALOAD_1);
    gw_assemble_class(out, GW_OP_INSTANCEOF, site->host->name);
    gw_assemble_return_unless(out, GW_OP_IFNE, false);
    for (size_t i = record->count; i-- > 0;) {
        load_component(site, record->fields[i], 0);
        load_component(site, record->fields[i], 1);
        gw_assemble_return_unless(out, compare(out, record->fields[i]->descriptor), false);
    }
    gw_assemble(out, GW_OP_ICONST_1);
    gw_assemble(out, GW_OP_IRETURN);
}

static bool is_record_method(gw_call_site *site, const char *name, const char *rest_of_descriptor) {
    return strcmp(site->name, name) == 0 &&
           strcmp(site->descriptor,
                  gw_assembler_text(&site->out, "(L%s;%s", site->host->name, rest_of_descriptor)) == 0;
}

static bool lower_record_method(gw_call_site *site) {
    const gw_constant *const type = gw_call_site_take(site, GW_CONSTANT_CLASS);
    const gw_constant *const names = gw_call_site_take(site, GW_CONSTANT_STRING);
    if (!type || !names || strcmp(type->text, site->host->name) != 0)
        return gw_call_site_refuse(site);
    record_components record = {.names = names->text};
    while (site->taken < site->arguments.count) {
        const gw_constant *const getter = gw_call_site_take(site, GW_CONSTANT_METHOD_HANDLE);
        if (!getter || getter->first != GW_REF_GET_FIELD || record.count == GW_COUNT(record.fields))
            return gw_call_site_refuse(site);
        record.fields[record.count++] = &site->host->constants[getter->second];
    }
    if (is_record_method(site, "hashCode", ")I"))
        write_hash_code(site, &record);
    else if (is_record_method(site, "equals", "Ljava/lang/Object;)Z"))
        write_equals(site, &record);
    else if (!is_record_method(site, "toString", ")Ljava/lang/String;") || !write_to_string(site, &record))
        return gw_call_site_refuse(site);
    gw_assemble_method(&site->out, SITE_ACCESS, GW_BOOTSTRAP_METHOD, site->descriptor, SPARE_STACK);
    return true;
}

static const struct {
    const char *owner, *name;
    bool (*lower)(gw_call_site *site);
} BOOTSTRAPS[] = {
    {"java/lang/invoke/LambdaMetafactory", "metafactory", gw_lower_lambda},
    {"java/lang/invoke/LambdaMetafactory", "altMetafactory", gw_lower_lambda_with_options},
    {"java/lang/invoke/StringConcatFactory", "makeConcatWithConstants", lower_concatenation},
    {"java/lang/invoke/StringConcatFactory", "makeConcat", lower_plain_concatenation},
    {"java/lang/runtime/ObjectMethods", "bootstrap", lower_record_method},
};

static void free_site(gw_call_site *site) {
    gw_assembler_free(&site->out);
}

bool gw_bootstrap_lower(const gw_classfile *host, uint16_t constant, gw_classfile *site, gw_error *error) {
    const gw_constant *const call = &host->constants[constant];
    const gw_class_bootstrap *const bootstrap = &host->bootstraps[call->first];
    const gw_constant *const handle = &host->constants[bootstrap->handle];
    const gw_constant *const method = &host->constants[handle->second];
    GW_DEFER(free_site)
    gw_call_site job = {host, call->text, call->descriptor, bootstrap->arguments, .out.error = error};
    job.out.name = gw_assembler_text(&job.out, "%s$$Lambda$%d", host->name, constant);
    *site = (gw_classfile){0};
    for (size_t i = 0; handle->first == GW_REF_INVOKE_STATIC && i < GW_COUNT(BOOTSTRAPS); i++)
        if (strcmp(method->owner, BOOTSTRAPS[i].owner) == 0 && strcmp(method->text, BOOTSTRAPS[i].name) == 0)
            return BOOTSTRAPS[i].lower(&job) &&
                   (job.taken == job.arguments.count || gw_call_site_refuse(&job)) &&
                   gw_assembler_finish(&job.out, site);
    return GW_FAIL(error,
                   "%.120s needs the bootstrap method %.120s.%.60s, which is not supported; compile it with "
                   "`javac --release 17`",
                   host->name, method->owner, method->text);
}
