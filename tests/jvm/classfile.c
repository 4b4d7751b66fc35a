#include "base/random.h"
#include "jvm/classpath.h"
#include "jvm/descriptor.h"
#include "jvm/shelf.h"
#include "support/text.h"

Test(classfile, names_and_descriptors) {
    static const char *const bad_classes[] = {"", "/a", "a/", "a//b", "../a", "a.b", "a;", "[I"};
    static const char *const bad_methods[] = {"", "(", "()", "(V)V", "()VV", "()[V", "(L;)V", "(La)V", "I"};
    for (size_t i = 0; i < GW_COUNT(bad_classes); i++)
        cr_assert_not(gw_is_class_name(bad_classes[i]), "%s", bad_classes[i]);
    for (size_t i = 0; i < GW_COUNT(bad_methods); i++)
        cr_assert_not(gw_is_method_descriptor(bad_methods[i]), "%s", bad_methods[i]);
    const char *const odd = "(J[DLa)b;)[I";
    cr_assert(gw_is_method_descriptor(odd));
    cr_assert_eq(gw_descriptor_argument_slots(odd), 4);
    cr_assert_str_eq(gw_descriptor_result(odd), "[I");
    char deep[GW_DIMENSION_LIMIT + 3] = {[GW_DIMENSION_LIMIT + 1] = 'I'};
    memset(deep, '[', GW_DIMENSION_LIMIT + 1);
    cr_assert(gw_is_field_descriptor(deep + 1) && !gw_is_field_descriptor(deep));
    cr_assert(gw_same_package("a/b/C", "a/b/D") && !gw_same_package("a/b/C", "a/C"));
}

/* public class A { static int f; }, without its constructor. */
static const char SMALL[] = "\xca\xfe\xba\xbe\0\0\0\x3d\0\7"
                            "\1\0\1A\7\0\1\1\0\x10java/lang/Object\7\0\3\1\0\1f\1\0\1I"
                            "\0\x21\0\2\0\4\0\0\0\1\0\x08\0\5\0\6\0\0\0\0\0\0";

static void refuses(size_t size, size_t at, uint8_t value, const char *cause) {
    uint8_t bytes[sizeof SMALL];
    memcpy(bytes, SMALL, sizeof SMALL);
    bytes[at] = value;
    GW_DEFER(gw_classfile_free) gw_classfile file = {0};
    gw_error error;
    cr_assert_not(gw_classfile_parse(&file, bytes, size, &error), "%s", cause);
    assert_contains(error.cause, cause);
}

Test(classfile, format_checks) {
    const size_t size = sizeof SMALL - 1;
    GW_DEFER(gw_classfile_free) gw_classfile file = {0};
    gw_error error;
    cr_assert(gw_classfile_parse(&file, (const uint8_t *)SMALL, size, &error), "%s", error.cause);
    cr_assert_str_eq(file.name, "A");
    cr_assert_eq(gw_classfile_field(&file, "f", "I")->access, GW_ACC_STATIC);
    refuses(size, 0, 'p', "not a class file");
    refuses(size, 7, 65, "Java 21 (version 65), which is too new; compile it with `javac --release 17`");
    refuses(size, 7, 49, "too old");
    refuses(size, 5, 255, "preview");
    refuses(size, 13, 0, "UTF-8");
    refuses(size, 13, '.', "no legal class name");
    refuses(size, 16, 2, "wrong kind");
    refuses(size, 46, 'V', "no legal member");
    refuses(size, 47, 2, "modifiers");
    refuses(size, 52, 0, "wrong kind");
    refuses(size, 58, GW_ACC_PUBLIC | GW_ACC_PRIVATE, "modifiers of field f");
    refuses(size + 1, size, 0, "bytes follow");
    for (size_t cut = 4; cut < size; cut++)
        refuses(cut, size, 0, "cut short");
}

static bool passes(class_shelf *shelf, const uint8_t *bytes, size_t size, gw_error *error) {
    GW_DEFER(gw_classfile_free) gw_classfile file = {0};
    return gw_classfile_parse(&file, bytes, size, error) && shelf_verify(shelf, &file, error);
}

/* The machine trusts it. */
Test(classfile, the_whole_core_library_verifies) {
    GW_DEFER(shelf_free) class_shelf shelf = {0};
    gw_error error;
    for (const gw_core_class *core = gw_core_classes; core < gw_core_classes + gw_core_class_count; core++)
        cr_assert(passes(&shelf, gw_core_bytes + core->start, core->size, &error), "%s: %s",
                  gw_core_bytes + core->name, error.cause);
}

Test(classfile, damage_is_refused_with_a_cause) {
    enum { TRIALS = 2000 };
    gw_random random = {1};
    GW_DEFER(shelf_free) class_shelf shelf = {0};
    int refused = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        const gw_core_class *const core =
            &gw_core_classes[gw_random_below(&random, (uint32_t)gw_core_class_count)];
        GW_SCOPED uint8_t *bytes = NULL;
        gw_error error = {0};
        cr_assert(GW_NEW(bytes, core->size, &error));
        memcpy(bytes, gw_core_bytes + core->start, core->size);
        const uint32_t at = gw_random_below(&random, core->size);
        bytes[at] ^= (uint8_t)(1U << gw_random_below(&random, 8));
        const bool good = passes(&shelf, bytes, core->size, &error);
        cr_assert(good || *error.cause);
        refused += !good;
    }
    cr_assert(refused > TRIALS / 4 && refused < TRIALS, "%d", refused);
}
