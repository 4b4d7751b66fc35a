#include "jvm/classpath.h"

#include "support/text.h"

#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

/* Each test is a process of its own, which works in an empty folder. */
static char folder[] = "/tmp/classpath-XXXXXX";
static gw_classpath path;
static gw_error error;

static void enter_folder(void) {
    cr_assert(mkdtemp(folder) && chdir(folder) == 0);
}

static int remove_one(const char *name, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(name);
}

static void leave_folder(void) {
    gw_classpath_free(&path);
    nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

TestSuite(classpath, .init = enter_folder, .fini = leave_folder);

typedef struct {
    char bytes[128];
    size_t size;
} small_class;

static small_class class_named(const char *name) {
    static const char head[] = "\xca\xfe\xba\xbe\0\0\0\x3d\0\5\7\0\3\7\0\4\1\0";
    static const char tail[] = "\1\0\x10java/lang/Object\0\x21\0\1\0\2\0\0\0\0\0\0\0";
    small_class made = {0};
    char *at = mempcpy(made.bytes, head, sizeof head - 1);
    *at++ = (char)strlen(name);
    at = mempcpy(stpcpy(at, name), tail, sizeof tail);
    made.size = (size_t)(at - made.bytes);
    return made;
}

static void save_class(const char *file, const char *name) {
    const small_class made = class_named(name);
    FILE *const out = fopen(file, "wb");
    cr_assert(out && fwrite(made.bytes, made.size, 1, out) == 1 && fclose(out) == 0);
}

static void add_to_jar(const char *jar, const char *member, const void *bytes, size_t size) {
    zip_t *const archive = zip_open(jar, ZIP_CREATE, NULL);
    cr_assert(archive);
    const zip_int64_t index = zip_file_add(archive, member, zip_source_buffer(archive, bytes, size, 0), 0);
    cr_assert(index >= 0 && zip_set_file_compression(archive, (zip_uint64_t)index, ZIP_CM_DEFLATE, 1) == 0);
    cr_assert_eq(zip_close(archive), 0);
}

static gw_step load(const char *name) {
    GW_DEFER(gw_classfile_free) gw_classfile file = {0};
    bool is_core = false;
    const gw_step step = gw_classpath_load(&path, name, &file, &is_core, &error);
    cr_assert(step != GW_MORE || (strcmp(file.name, name) == 0 && is_core == !strncmp(name, "java/", 5)));
    return step;
}

Test(classpath, names_stay_inside_the_path_and_out_of_the_core) {
    cr_assert(!mkdir("in", 0700) && !mkdir("in/java", 0700) && !mkdir("in/groundwork", 0700));
    save_class("Outside.class", "Outside");
    save_class("in/Inside.class", "Inside");
    save_class("in/Moved.class", "a/Moved");
    save_class("in/java/Own.class", "java/Own");
    save_class("in/groundwork/Own.class", "groundwork/Own");
    save_class("in/\xf0\xa0\x80\x80.class", "\xed\xa1\x80\xed\xb0\x80");
    cr_assert(gw_classpath_add(&path, "absent:in", &error));
    cr_assert_eq(load("Inside"), GW_MORE);
    cr_assert_eq(load("java/lang/Object"), GW_MORE);
    cr_assert_eq(load("\xed\xa1\x80\xed\xb0\x80"), GW_MORE);
    static const char *const hidden[] = {"Outside",  "../Outside",     "/Inside",
                                         "java/Own", "groundwork/Own", ""};
    for (size_t i = 0; i < GW_COUNT(hidden); i++)
        cr_assert_eq(load(hidden[i]), GW_END, "%s", hidden[i]);
    cr_assert_eq(load("Moved"), GW_FAILED);
    cr_assert_str_eq(error.file, "in/Moved.class");
    assert_contains(error.cause, "holds class a/Moved");
}

Test(classpath, jars_and_their_main_class) {
    const small_class made = class_named("a/B");
    const char *const manifest =
        "Manifest-Version: 1.0\r\nmain-class: a\r\n .B \r\n\r\nMain-Class: other\r\n";
    add_to_jar("one.jar", "META-INF/MANIFEST.MF", manifest, strlen(manifest));
    add_to_jar("two.jar", "a/B.class", made.bytes, made.size);
    cr_assert(gw_classpath_add(&path, "*", &error), "%s", error.cause);
    cr_assert_eq(load("a/B"), GW_MORE);
    cr_assert_eq(load("a/C"), GW_END);
    GW_SCOPED char *name = NULL;
    cr_assert_eq(gw_classpath_main_class(&path, &name, &error), GW_MORE);
    cr_assert_str_eq(name, "a.B");
    path.loaded = 256 << 20;
    cr_assert_eq(load("a/B"), GW_FAILED);
    assert_contains(error.cause, "at most 256 MB");
}

Test(classpath, bad_jars_are_named) {
    GW_SCOPED char *zeros = NULL;
    cr_assert(GW_NEW(zeros, GW_CLASS_SIZE_LIMIT + 1, &error));
    add_to_jar("large.jar", "A.class", zeros, GW_CLASS_SIZE_LIMIT + 1);
    cr_assert(gw_classpath_add(&path, "large.jar", &error));
    cr_assert_eq(load("A"), GW_FAILED);
    assert_contains(error.cause, "limit of 16 MB");
    cr_assert_eq(truncate("large.jar", 1000), 0);
    cr_assert_not(gw_classpath_add(&path, "large.jar", &error));
    cr_assert_str_eq(error.file, "large.jar");
    assert_contains(error.cause, "cut short");
}
