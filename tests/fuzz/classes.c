/* Class files, each run in place of its namesake among the test programs, for a few steps. */
#include "fuzz/harness/target.h"

#include "jvm/classfile.h"
#include "jvm/jvm.h"

#include <stdio.h>
#include <string.h>

static bool run_main(const char *name, fuzz_trial *trial, gw_error *error) {
    const gw_jvm_settings settings = {.class_path = "changed:seeds/classes",
                                      .out = &trial->scrap,
                                      .stack = 1 << 16,
                                      .heap = 1 << 20,
                                      .steps = 100000};
    GW_DEFER(gw_jvm_free) gw_jvm *vm = gw_jvm_create(&settings, error);
    gw_jvm_class *const type = vm ? gw_jvm_find_class(vm, name, error) : NULL;
    gw_jvm_method *const start =
        type ? gw_jvm_find_method(vm, type, "main", "([Ljava/lang/String;)V", error) : NULL;
    return start &&
           (!gw_jvm_is_static(start) || gw_jvm_call(vm, start, &(gw_jvm_value){.object = NULL}, NULL, error));
}

static bool run_class(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_classfile_free) gw_classfile file = {0};
    if (!gw_classfile_parse(&file, (const uint8_t *)gw_reader_bytes(&trial->reader),
                            gw_reader_buffered(&trial->reader), error))
        return false;
    char path[128];
    char outer[64];
    if (strchr(file.name, '/') || strlen(file.name) >= sizeof outer)
        return true;
    (void)snprintf(path, sizeof path, "changed/%s.class", file.name);
    (void)snprintf(outer, sizeof outer, "%.*s", (int)strcspn(file.name, "$"), file.name);
    fuzz_store(trial, path);
    const bool ok = run_main(outer, trial, error);
    (void)remove(path);
    return ok;
}

const char fuzz_name[] = "class";
fuzz_parser *const fuzz_parsers[] = {run_class, NULL};
