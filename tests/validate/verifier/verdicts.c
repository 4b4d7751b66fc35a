/* verdicts LIST: verifies the class files that LIST names, and their call sites. Then it reads the output of
   Mutants.java, and prints a row for each mutant: its class, our verdict and the other machine's. */
#include "base/reader.h"
#include "jvm/shelf.h"

#include <stdio.h>
#include <string.h>

static bool add(class_shelf *classes, const char *path, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader in = {0};
    return (gw_reader_open(&in, path, error) && gw_reader_peek(&in, SIZE_MAX, error) &&
            shelf_add(classes, gw_reader_bytes(&in), gw_reader_buffered(&in), error)) ||
           gw_error_locate(error, path, 0);
}

static bool verify_listed(class_shelf *classes, const char *list, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader in = {0};
    char *path = NULL;
    gw_step step = gw_reader_open(&in, list, error) ? GW_MORE : GW_FAILED;
    while (step == GW_MORE && (step = gw_reader_line(&in, &path, error)) == GW_MORE)
        if (!add(classes, path, error))
            return false;
    for (size_t i = 0; i < classes->files.count; i++)
        if (!shelf_verify(classes, classes->files.items[i], error))
            return false;
    return step == GW_END;
}

static void judge(class_shelf *classes, const char *name, const uint8_t *bytes, size_t size,
                  const char *theirs) {
    GW_DEFER(gw_classfile_free) gw_classfile file = {0};
    const gw_class_finder finder = shelf_finder(classes);
    gw_error error = {.cause = "it holds another class"};
    const bool passes = gw_classfile_parse(&file, bytes, size, &error) && strcmp(file.name, name) == 0 &&
                        gw_verify_class(&file, &finder, &error);
    for (char *at = error.cause; (at = strpbrk(at, "\t\n"));)
        *at = ' ';
    printf("%s\t%s\t%s\n", name, passes ? "" : error.cause, theirs);
    if (passes) /* OpenJDK judges a call site only when it runs, so this is for the sanitizers */
        shelf_verify(classes, &file, &error);
}

static bool judge_mutants(class_shelf *classes, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader in = {0};
    char *line = NULL;
    gw_step step = gw_reader_open(&in, "-", error) ? GW_MORE : GW_FAILED;
    while (step == GW_MORE && (step = gw_reader_line(&in, &line, error)) == GW_MORE) {
        GW_SCOPED char *name = gw_copy_text(line, error);
        GW_SCOPED uint8_t *bytes = NULL;
        char *rest = name;
        if (!strsep(&rest, " ") || !rest)
            return GW_FAIL(error, "a mutant has no size");
        const size_t size = strtoul(rest, &rest, 10);
        if (!GW_NEW(bytes, size, error) || !gw_reader_take(&in, bytes, size, error))
            return false;
        judge(classes, name, bytes, size, rest + 1);
    }
    return step == GW_END;
}

int main(int count, char **arguments) {
    GW_DEFER(shelf_free) class_shelf classes = {0};
    gw_error error = {.cause = "usage: verdicts LIST"};
    if (count == 2 && verify_listed(&classes, arguments[1], &error) && judge_mutants(&classes, &error))
        return GW_YES;
    (void)fprintf(stderr, "verdicts:%s: %s\n", error.file, error.cause);
    return GW_TROUBLE;
}
