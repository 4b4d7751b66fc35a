/* Each rule of JVMS 4.9 and 4.10.1, by a method that breaks it and often one that just keeps it. */
#include "jvm/bootstrap_assembler.h"
#include "jvm/shelf.h"
#include "support/text.h"

/* The constants of the class under test, in the order that `make_class` adds them. */
enum {
    STRING = 2,
    THROWABLE = STRING + 2,
    GRID = THROWABLE + 2,
    OBJECT = GRID + 2,
    OBJECT_INIT = OBJECT + 6,
    STRING_INIT = OBJECT_INIT + 6,
    CLONE = STRING_INIT + 6,
    LENGTH = CLONE + 6,
    OWN_FIELD = LENGTH + 6,
    OTHER_FIELD = OWN_FIELD + 6,
    RUN = OTHER_FIELD + 6,
};

enum { SAME = 0, ONE_ON_STACK = 64, CHOP_ONE = 250, APPEND_ONE = 252, FULL = 255 };

typedef struct {
    gw_classfile file;
    class_shelf shelf;
    gw_class_finder finder;
    gw_error error;
} subject;

static void subject_free(subject *test) {
    shelf_free(&test->shelf);
    gw_classfile_free(&test->file);
}

static void make_class(subject *test) {
    static const char *const classes[] = {"java/lang/String", "java/lang/Throwable", "[[I",
                                          "java/lang/Object"};
    static const gw_constant members[] = {
        {GW_CONSTANT_METHOD, .text = "<init>", "()V", "java/lang/Object"},
        {GW_CONSTANT_METHOD, .text = "<init>", "()V", "java/lang/String"},
        {GW_CONSTANT_METHOD, .text = "clone", "()Ljava/lang/Object;", "java/lang/Object"},
        {GW_CONSTANT_METHOD, .text = "length", "()I", "java/lang/String"},
        {GW_CONSTANT_FIELD, .text = "own", "I", "T"},
        {GW_CONSTANT_FIELD, .text = "inherited", "I", "T"},
        {GW_CONSTANT_INTERFACE_METHOD, .text = "run", "()V", "java/lang/Runnable"}};
    GW_DEFER(gw_assembler_free) gw_assembler out = {.error = &test->error, .name = "T"};
    for (size_t i = 0; i < GW_COUNT(classes); i++)
        gw_assemble_class(&out, GW_OP_NOP, classes[i]);
    for (size_t i = 0; i < GW_COUNT(members); i++)
        gw_assemble_member(&out, GW_OP_NOP, &members[i]);
    gw_assemble_field(&out, 0, "own", "I");
    gw_assemble_method(&out, GW_ACC_PUBLIC, "notFinal", "()V", 0);
    cr_assert(gw_assembler_finish(&out, &test->file), "%s", test->error.cause);
    cr_assert_str_eq(test->file.constants[RUN].text, "run");
    test->finder = shelf_finder(&test->shelf);
}

/* `refusal` is part of the message, or NULL if the method is good. It is static unless it is named. */
static void check(const char *refusal, gw_class_method method) {
    GW_DEFER(subject_free) subject test = {0};
    make_class(&test);
    method.access = method.name ? 0 : GW_ACC_STATIC;
    method.name = method.name ? method.name : "m";
    method.max_locals = method.max_locals ? method.max_locals : 4;
    method.max_stack = method.max_stack ? method.max_stack : 6;
    const bool passes = gw_verify_method(&test.file, &method, &test.finder, NULL, NULL, &test.error);
    cr_assert_eq(passes, !refusal, "%s %s: %s", method.descriptor, refusal ? refusal : "good",
                 test.error.cause);
    if (refusal)
        assert_contains(test.error.cause, refusal);
}

#define BYTES(...) ((const uint8_t[]){__VA_ARGS__})
#define CODE(...) .code = BYTES(__VA_ARGS__), .code_length = sizeof BYTES(__VA_ARGS__)
#define MAP(count, ...)                                                                                      \
    .stack_map = BYTES(0, count, __VA_ARGS__), .stack_map_size = 2 + sizeof BYTES(__VA_ARGS__)
#define TRY(start, end, target, type)                                                                        \
    .handlers = BYTES(0, start, 0, end, 0, target, 0, type), .handler_count = 1
#define BAD(refusal, type, ...) check(refusal, (gw_class_method){.descriptor = (type), __VA_ARGS__})
#define GOOD(type, ...) BAD(NULL, type, __VA_ARGS__)
#define OP(name) GW_OP_##name
#define WITH(name, operand) GW_OP_##name, 0, operand

Test(verify, static_constraints) {
    BAD("runs off the end", "()V", CODE(OP(NOP)));
    BAD("unknown or damaged", "()V", CODE(202));
    BAD("unknown or damaged", "()V", CODE(OP(SIPUSH), 0));
    BAD("unknown or damaged", "()V", CODE(OP(WIDE), OP(NOP), 0, 0, OP(RETURN)));
    BAD("--release 17", "()V", CODE(WITH(JSR, 3), OP(RETURN)));
    BAD("no local 256", "()V", CODE(OP(WIDE), OP(ILOAD), 1, 0, OP(RETURN)));
    BAD("no local 4", "()V", CODE(OP(LCONST_0), OP(LSTORE_3), OP(RETURN)));
    BAD("outgrows", "()V", CODE(OP(LCONST_0), OP(RETURN)), .max_stack = 1);
    BAD("too little", "()V", CODE(OP(POP), OP(RETURN)));
    BAD("cannot be loaded", "()V", CODE(WITH(LDC2_W, STRING), OP(RETURN)));
    BAD("not a field", "()V", CODE(WITH(GETSTATIC, LENGTH), OP(RETURN)));
    BAD("cannot be called", "()V", CODE(WITH(INVOKESTATIC, OBJECT_INIT), OP(RETURN)));
    BAD("cannot be called", "()V", CODE(OP(ACONST_NULL), WITH(INVOKEINTERFACE, RUN), 2, 0, OP(RETURN)));
    GOOD("()V", CODE(OP(ACONST_NULL), WITH(INVOKEINTERFACE, RUN), 1, 0, OP(RETURN)));
    BAD("cannot make an array", "()V", CODE(WITH(NEW, GRID), OP(RETURN)));
    BAD("dimensions", "()V", CODE(OP(ICONST_0), OP(DUP), OP(DUP), WITH(MULTIANEWARRAY, GRID), 3, OP(RETURN)));
    BAD("no arrays of kind", "()V", CODE(OP(ICONST_0), OP(NEWARRAY), 3, OP(RETURN)));
    BAD("return nothing", "()V", CODE(OP(ICONST_0), OP(IRETURN)));
    BAD("return a value", "()I", CODE(OP(RETURN)));
    BAD("float where it needs int", "()I", CODE(OP(FCONST_0), OP(FRETURN)));
}

Test(verify, jumps_and_frames) {
    GOOD("()V", CODE(WITH(GOTO, 3), OP(RETURN)), MAP(1, SAME + 3));
    BAD("no stack map frame", "()V", CODE(WITH(GOTO, 3), OP(RETURN)));
    BAD("byte -1", "()V", CODE(OP(GOTO), 255, 255));
    BAD("after a jump", "()V", CODE(OP(RETURN), OP(RETURN)));
    BAD("no instruction starts", "()V", CODE(WITH(GOTO, 2), OP(RETURN)), MAP(1, SAME + 2));
    BAD("expects 0", "()V", CODE(OP(ICONST_0), WITH(GOTO, 3), OP(RETURN)), MAP(1, SAME + 4));
    BAD("needs int", "()V", CODE(OP(NOP), OP(RETURN)), MAP(1, APPEND_ONE, 0, 1, GW_SLOT_INT));
    BAD("no usable value", "(J)J", CODE(OP(NOP), OP(LLOAD_0), OP(LRETURN)), MAP(1, CHOP_ONE, 0, 1));
    BAD("not there", "()V", CODE(OP(RETURN)), MAP(1, CHOP_ONE, 0, 0));
    BAD("wrong length", "()V", CODE(OP(RETURN)), MAP(1, SAME, 0));
    BAD("damaged type", "()V", CODE(OP(RETURN)), MAP(1, ONE_ON_STACK, GW_SLOT_UNINITIALISED, 0, 0));
    BAD("larger", "()V", CODE(OP(RETURN)), MAP(1, APPEND_ONE, 0, 0, GW_SLOT_LONG), .max_locals = 1);
#define WORD(value) 0, 0, 0, value
#define SWITCH(name, ...)                                                                                    \
    CODE(OP(ICONST_0), OP(name), 0, 0, WORD(27), __VA_ARGS__, OP(RETURN)), MAP(1, SAME + 28)
    GOOD("()V", SWITCH(LOOKUPSWITCH, WORD(2), WORD(1), WORD(27), WORD(2), WORD(27)));
    BAD("out of order", "()V", SWITCH(LOOKUPSWITCH, WORD(2), WORD(1), WORD(27), WORD(1), WORD(27)));
    BAD("byte 27", "()V", SWITCH(TABLESWITCH, WORD(1), WORD(3), WORD(27), WORD(27), WORD(26)));
    BAD("damaged", "()V",
        SWITCH(TABLESWITCH, 128, 0, 0, 0, 127, 255, 255, 255, WORD(27), WORD(27), WORD(27)));
}

Test(verify, two_slot_values) {
    BAD("no usable value", "(J)J", CODE(OP(ICONST_0), OP(ISTORE_1), OP(LLOAD_0), OP(LRETURN)));
    BAD("no usable value", "(II)I", CODE(OP(LCONST_0), OP(LSTORE_0), OP(ILOAD_1), OP(IRETURN)));
    BAD("needs long", "()J", CODE(OP(ICONST_0), OP(ICONST_0), OP(LRETURN)));
    BAD("half", "()V", CODE(OP(LCONST_0), OP(POP), OP(RETURN)));
    BAD("half", "()V", CODE(OP(LCONST_0), OP(DUP), OP(RETURN)));
    BAD("half", "()V", CODE(OP(LCONST_0), OP(SWAP), OP(RETURN)));
    BAD("half", "()V", CODE(OP(LCONST_0), OP(ICONST_0), OP(POP2), OP(RETURN)));
    BAD("half", "()V", CODE(OP(LCONST_0), OP(ICONST_0), OP(DUP_X1), OP(RETURN)));
    BAD("half", "()V", CODE(OP(LCONST_0), OP(ICONST_0), OP(ICONST_0), OP(DUP_X2), OP(RETURN)));
    BAD("half", "()V", CODE(OP(LCONST_0), OP(LCONST_0), OP(DUP2_X1), OP(RETURN)));
    GOOD("()F", CODE(OP(LCONST_0), OP(FCONST_0), OP(DUP_X2), OP(POP), OP(L2I), OP(SWAP), OP(FRETURN)));
    GOOD("()D", CODE(OP(LCONST_0), OP(DCONST_0), OP(DUP2_X2), OP(DNEG), OP(POP2), OP(LSTORE_0), OP(DRETURN)));
}

Test(verify, uninitialised_objects) {
    GOOD("()I", CODE(WITH(NEW, STRING), OP(DUP), OP(ASTORE_0), WITH(INVOKESPECIAL, STRING_INIT), OP(ALOAD_0),
                     WITH(INVOKEVIRTUAL, LENGTH), OP(IRETURN)));
    BAD("an uninitialised", "()I", CODE(WITH(NEW, STRING), WITH(INVOKEVIRTUAL, LENGTH), OP(IRETURN)));
    BAD("an uninitialised", "()V", CODE(WITH(NEW, STRING), WITH(CHECKCAST, STRING), OP(RETURN)));
    BAD("an uninitialised", "()V", CODE(WITH(NEW, THROWABLE), OP(ATHROW)));
    BAD("needs java.lang.Object", "()V",
        CODE(WITH(NEW, STRING), WITH(INVOKESPECIAL, OBJECT_INIT), OP(RETURN)));
    BAD("needs an uninit", "(Ljava/lang/String;)V",
        CODE(OP(ALOAD_0), WITH(INVOKESPECIAL, STRING_INIT), OP(RETURN)));
    BAD("still holds", "()V", CODE(OP(RETURN), WITH(NEW, STRING), OP(RETURN)),
        MAP(1, ONE_ON_STACK + 1, GW_SLOT_UNINITIALISED, 0, 1));
    BAD("no usable value", "()V", CODE(OP(RETURN), WITH(NEW, STRING), OP(ALOAD_0), OP(RETURN)),
        MAP(1, APPEND_ONE, 0, 1, GW_SLOT_UNINITIALISED, 0, 1));
}

Test(verify, constructors) {
#define SUPER OP(ALOAD_0), WITH(INVOKESPECIAL, OBJECT_INIT)
    GOOD("()V", .name = "<init>",
         CODE(OP(ALOAD_0), OP(ICONST_0), WITH(PUTFIELD, OWN_FIELD), SUPER, OP(RETURN)));
    BAD("uninitialised this", "()V", .name = "<init>",
        CODE(OP(ALOAD_0), OP(ICONST_0), WITH(PUTFIELD, OTHER_FIELD)));
    BAD("uninitialised this", "()V", .name = "<init>", CODE(OP(ALOAD_0), WITH(GETFIELD, OWN_FIELD)));
    BAD("returns before", "()V", .name = "<init>", CODE(OP(ACONST_NULL), OP(ASTORE_0), OP(RETURN)));
    BAD("expects that this", "()V", .name = "<init>", CODE(OP(NOP), OP(RETURN)), MAP(1, CHOP_ONE, 0, 1));
    BAD("this as java.lang.String", "()V", .name = "<init>",
        CODE(OP(ALOAD_0), WITH(INVOKESPECIAL, STRING_INIT)));
    BAD("needs an uninit", "()V", .name = "<init>", CODE(SUPER, SUPER, OP(RETURN)));
    BAD("needs uninitialised this", "()V", .name = "<init>", CODE(SUPER, OP(RETURN), OP(ATHROW)),
        TRY(1, 4, 5, 0), MAP(1, ONE_ON_STACK + 5, GW_SLOT_OBJECT, 0, THROWABLE));
}

Test(verify, handlers) {
#define CAUGHT(pc, type) MAP(1, ONE_ON_STACK + (pc), GW_SLOT_OBJECT, 0, type)
    GOOD("(I)V", CODE(OP(FCONST_0), OP(FSTORE_0), OP(RETURN), OP(ATHROW)), TRY(0, 2, 3, 0),
         CAUGHT(3, THROWABLE));
    BAD("float where it needs int", "(I)V", CODE(OP(FCONST_0), OP(FSTORE_0), OP(RETURN), OP(ATHROW)),
        TRY(0, 3, 3, 0), CAUGHT(3, THROWABLE));
    BAD("needs java.lang.Throwable", "()V", CODE(OP(RETURN), OP(RETURN)), TRY(0, 1, 1, STRING),
        CAUGHT(1, STRING));
    BAD("needs java.lang.String", "()V", CODE(OP(RETURN), OP(RETURN)), TRY(0, 1, 1, 0), CAUGHT(1, STRING));
    BAD("no stack map frame", "()V", CODE(OP(NOP), OP(RETURN)), TRY(0, 1, 1, 0));
    BAD("part of an instruction", "()V", CODE(OP(BIPUSH), 0, OP(RETURN)), TRY(1, 2, 2, 0));
}

Test(verify, subtypes) {
#define PASS CODE(OP(ALOAD_0), OP(ARETURN))
    GOOD("(Ljava/lang/Integer;)Ljava/lang/Number;", PASS);
    GOOD("(Ljava/lang/Object;)Ljava/lang/Runnable;", PASS);
    GOOD("([I)Ljava/lang/Cloneable;", PASS);
    GOOD("([[I)[Ljava/io/Serializable;", PASS);
    GOOD("([[Ljava/lang/Integer;)[[Ljava/lang/Number;", PASS);
    BAD("needs java.lang.Integer", "(Ljava/lang/Number;)Ljava/lang/Integer;", PASS);
    BAD("needs java.lang.String", "(Ljava/lang/Comparable;)Ljava/lang/String;", PASS);
    BAD("needs java.lang.Runnable", "([I)Ljava/lang/Runnable;", PASS);
    BAD("int[] where it needs java.lang.Object[]", "([I)[Ljava/lang/Object;", PASS);
    BAD("byte[] where it needs boolean[]", "([B)[Z", PASS);
    BAD("needs int[]", "(Ljava/lang/Object;)[I", PASS);
    GOOD("([Z)I", CODE(OP(ALOAD_0), OP(ICONST_0), OP(BALOAD), OP(IRETURN)));
    GOOD("([[J)[J", CODE(OP(ALOAD_0), OP(ICONST_0), OP(AALOAD), OP(ARETURN)));
    BAD("needs char[]", "([S)I", CODE(OP(ALOAD_0), OP(ICONST_0), OP(CALOAD), OP(IRETURN)));
    BAD("Object[]", "([J)V", CODE(OP(ALOAD_0), OP(ICONST_0), OP(ALOAD_0), OP(AASTORE), OP(RETURN)));
    BAD("Object[]", "(Ljava/lang/Object;)I", CODE(OP(ALOAD_0), OP(ARRAYLENGTH), OP(IRETURN)));
}

Test(verify, protected_and_special_calls) {
#define CALL(name, method) CODE(OP(ALOAD_0), WITH(name, method), OP(RETURN))
    GOOD("(LT;)V", CALL(INVOKEVIRTUAL, CLONE));
    GOOD("([I)V", CALL(INVOKEVIRTUAL, CLONE));
    BAD("clone is protected", "(Ljava/lang/String;)V", CALL(INVOKEVIRTUAL, CLONE));
    BAD("needs T", "(Ljava/lang/String;)V", CALL(INVOKESPECIAL, CLONE));
    BAD("no superclass", "(LT;)V", CALL(INVOKESPECIAL, LENGTH));
    BAD("direct interface", "(LT;)V", CALL(INVOKESPECIAL, RUN));
}

static void check_inheritance(const char *refusal, const char *super, const char *method, const char *type) {
    GW_DEFER(subject_free) subject test = {0};
    make_class(&test);
    test.file.super = super;
    test.file.methods[0].name = method;
    test.file.methods[0].descriptor = type;
    cr_assert_not(gw_verify_inheritance(&test.file, &test.finder, &test.error));
    assert_contains(test.error.cause, refusal);
}

Test(verify, inheritance) {
    check_inheritance("final class java.lang.String", "java/lang/String", "m", "()V");
    check_inheritance("is an interface", "java/lang/Runnable", "m", "()V");
    check_inheritance("final method java.lang.Object.getClass", "java/lang/Number", "getClass",
                      "()Ljava/lang/Class;");
}

Test(verify, work_has_a_limit) {
    enum { FRAMES = 2000 };
    uint8_t code[FRAMES] = {[FRAMES - 1] = GW_OP_RETURN};
    uint8_t map[2 + FRAMES] = {FRAMES >> 8, FRAMES & 255};
    gw_class_method method = {.descriptor = "()V",
                              .code = code,
                              .code_length = FRAMES,
                              .stack_map = map,
                              .stack_map_size = sizeof map,
                              .max_locals = 500};
    check(NULL, method);
    method.max_locals = UINT16_MAX;
    check("more than 3200000 steps", method);
}

static bool note(void *context, const gw_verified_instruction *instruction, gw_error *error) {
    (void)error;
    char *at = strchr(context, '\0');
    *at++ = "-IFDJNURU"[gw_slot_kind_of(instruction->locals[0])];
    for (size_t i = 0; i < instruction->depth; i++)
        *at++ = "-IFDJNURU"[gw_slot_kind_of(instruction->stack[i])];
    *at++ = (char)('0' + instruction->depth_after);
    *at = ' ';
    return true;
}

Test(verify, the_visitor_sees_the_types_before_each_instruction) {
    GW_DEFER(subject_free) subject test = {0};
    make_class(&test);
    const gw_class_method method = {"m",
                                    "([I)V",
                                    GW_ACC_STATIC,
                                    .max_stack = 2,
                                    .max_locals = 1,
                                    CODE(OP(LCONST_0), OP(L2F), OP(FSTORE_0), OP(RETURN))};
    char seen[32] = {0};
    cr_assert(gw_verify_method(&test.file, &method, NULL, note, seen, &test.error));
    cr_assert_str_eq(seen, "R2 RJ-1 RF0 F0 ");
}
