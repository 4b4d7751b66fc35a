#include "jvm/launch.h"

#include "base/kind.h"
#include "jvm/machine.h"

#include <sys/stat.h>
#include <unistd.h>

static bool ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

/* A file says which class it holds. Its folder, less those of its package, heads the class path. */
static bool locate_file(gw_program *program, const char *path, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    GW_DEFER(gw_classfile_free) gw_classfile file = {0};
    if (!gw_reader_open(&reader, path, error) || !gw_reader_peek(&reader, GW_CLASS_SIZE_LIMIT + 1, error) ||
        !gw_classfile_parse(&file, (const uint8_t *)gw_reader_bytes(&reader), gw_reader_buffered(&reader),
                            error))
        return false;
    const char *const slash = strrchr(path, '/');
    if (slash && memchr(path, ':', (size_t)(slash - path)))
        return GW_FAIL(error, "a class path cannot hold a folder with a colon in its name; rename it");
    const char *const last_part = strrchr(file.name, '/') ? strrchr(file.name, '/') + 1 : file.name;
    const char *const base = slash ? slash + 1 : path;
    if (strlen(base) != strlen(last_part) + strlen(".class") ||
        strncmp(base, last_part, strlen(last_part)) != 0)
        return GW_FAIL(error, "it holds the class %s, so it must be named %.200s.class",
                       gw_jvm_dots(file.name).text, last_part);
    gw_put_bytes(&program->class_path, path, (size_t)(base - path));
    for (const char *at = file.name; (at = strchr(at, '/')); at++)
        gw_put(&program->class_path, "../");
    gw_put_char(&program->class_path, '.');
    gw_put(&program->class_name, file.name);
    return true;
}

static bool locate_jar(gw_program *program, const char *path, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    GW_DEFER(gw_classpath_free) gw_classpath jar = {0};
    GW_SCOPED char *name = NULL;
    if (!gw_reader_open(&reader, path, error) || !gw_classpath_add(&jar, path, error))
        return false;
    const gw_step found = gw_classpath_main_class(&jar, &name, error);
    if (found != GW_MORE)
        return found == GW_END &&
               GW_FAIL(error, "the jar names no Main-Class; put it on the class path, and name the class");
    gw_put(&program->class_path, path);
    gw_put(&program->class_name, name);
    return true;
}

/* A file may bear a class's name, as a script that starts it might, so only a path or a known kind is
 * refused. */
static bool check_class_name(const char *name, const char *class_path, gw_error *error) {
    const char *const wanted = "a class's name, or a file named .class or .jar";
    const bool is_path = !class_path && strchr(name, '/');
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    struct stat about;
    if (!strpbrk(name, "./") || stat(name, &about) != 0 ||
        !(S_ISREG(about.st_mode) || (is_path && S_ISDIR(about.st_mode))))
        return true;
    return gw_reader_open(&reader, name, error) && gw_refuse_other_kinds(&reader, NULL, wanted, error) &&
           (!is_path || gw_wrong_kind(&reader, wanted, error));
}

bool gw_program_locate(gw_program *program, const char *name, const char *class_path, gw_error *error) {
    if (ends_with(name, ".java"))
        return GW_FAIL_AT(error, name, 0, "this is source; compile it with javac, and name the class");
    GW_DEFER(gw_writer_free) gw_writer file = {0};
    gw_put_format(&file, "%s.class", name);
    if (!class_path && strchr(name, '/') && access(gw_writer_text(&file), F_OK) == 0)
        name = gw_writer_text(&file);
    if (ends_with(name, ".class") || ends_with(name, ".jar")) {
        if (!(ends_with(name, ".jar") ? locate_jar : locate_file)(program, name, error))
            return gw_error_locate(error, name, 0);
        if (class_path)
            gw_put_format(&program->class_path, ":%s", class_path);
    } else {
        if (!check_class_name(name, class_path, error))
            return false;
        gw_put(&program->class_name, name);
        gw_put(&program->class_path, class_path ? class_path : ".");
    }
    return gw_writer_flush(&program->class_name, error) && gw_writer_flush(&program->class_path, error);
}

void gw_program_free(gw_program *program) {
    gw_writer_free(&program->class_name);
    gw_writer_free(&program->class_path);
}

static gw_jvm_method *find_main(gw_jvm *vm, const char *name, gw_error *error) {
    gw_jvm_class *const type = gw_jvm_find_class(vm, name, error);
    if (!type)
        return NULL;
    gw_jvm_method *const main = gw_jvm_lookup_method(vm, type, "main", "([L" GW_LANG "String;)V");
    if (!main || !gw_jvm_is_static(main)) {
        gw_error_set(error, "", 0, "%s has no method static void main(String[])", GW_DOTS(type));
        return NULL;
    }
    return main;
}

static bool call_main(gw_jvm *vm, const gw_launch *launch, const char *name, gw_jvm_method *main,
                      gw_error *error) {
    gw_jvm_class *const type = gw_jvm_find_class(vm, name, error);
    if (!gw_jvm_initialise(vm, type))
        return false;
    const gw_jvm_handle pin =
        gw_jvm_pin(vm, gw_jvm_new_array(vm, "[L" GW_LANG "String;", launch->argument_count));
    for (int i = 0; vm->state == GW_JVM_RUNNING && i < launch->argument_count; i++) {
        gw_jvm_object *const text = gw_jvm_new_string(vm, launch->arguments[i], strlen(launch->arguments[i]));
        gw_jvm_store(vm, gw_jvm_pinned(vm, pin), i, text);
    }
    const gw_jvm_value arguments = {.object = gw_jvm_unpin(vm, pin)};
    bool is_well = vm->state == GW_JVM_RUNNING && gw_jvm_call(vm, main, &arguments, NULL, error);
    for (int64_t frame = 0; is_well && frame < launch->frames && gw_jvm_has_timers(vm); frame++)
        is_well = gw_jvm_tick(vm, error);
    return is_well;
}

/* A missing or damaged class, or a limit, is trouble; any other exception is the program's own failure. */
static gw_status judge_exception(const gw_jvm *vm) {
    return gw_jvm_has_thrown(vm, GW_LANG "VirtualMachineError") ||
                   (gw_jvm_has_thrown(vm, GW_LANG "LinkageError") &&
                    !gw_jvm_has_thrown(vm, GW_LANG "ExceptionInInitializerError"))
               ? GW_TROUBLE
               : GW_NO;
}

bool gw_launch_run(const gw_launch *launch, int *status, gw_error *error) {
    GW_DEFER(gw_program_free) gw_program program = {0};
    if (!gw_program_locate(&program, launch->program, launch->settings.class_path, error))
        return false;
    gw_jvm_settings settings = launch->settings;
    settings.class_path = gw_writer_text(&program.class_path);
    const char *const name = gw_writer_text(&program.class_name);
    GW_DEFER(gw_jvm_free) gw_jvm *vm = gw_jvm_create(&settings, error);
    gw_jvm_method *const main = vm ? find_main(vm, name, error) : NULL;
    if (!main)
        return false;
    *status = GW_YES;
    if (call_main(vm, launch, name, main, error))
        return true;
    if (vm->state == GW_JVM_THROWN) {
        *status = (int)judge_exception(vm);
        gw_jvm_print_exception(vm);
        return true;
    }
    *status = vm->exit_status;
    if (vm->state == GW_JVM_OUT_OF_STEPS)
        return GW_FAIL(error, "the program did not finish within %lld steps; -l raises the limit",
                       (long long)vm->steps_allowed);
    return vm->state == GW_JVM_EXITED || gw_jvm_explain(vm, error);
}
