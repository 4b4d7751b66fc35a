#include "jvm/shelf.h"

#include "jvm/bootstrap.h"
#include "jvm/classpath.h"

void shelf_free(class_shelf *shelf) {
    for (size_t i = 0; i < shelf->files.count; i++) {
        gw_classfile_free(shelf->files.items[i]);
        free(shelf->files.items[i]);
    }
    free(shelf->files.items);
    free(shelf->numbers.slots);
}

static gw_classfile *add_empty(class_shelf *shelf, gw_error *error) {
    gw_classfile *file = NULL;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): a list of pointers
    if (GW_RESERVE(shelf->files, shelf->files.count + 1, error) && GW_NEW(file, 1, error))
        shelf->files.items[shelf->files.count++] = file;
    return file;
}

static const gw_classfile *label_last(class_shelf *shelf, gw_error *error) {
    const uint32_t last = (uint32_t)shelf->files.count - 1;
    const gw_classfile *const file = shelf->files.items[last];
    return gw_names_add(&shelf->numbers, file->name, last, error) ? file : NULL;
}

const gw_classfile *shelf_add(class_shelf *shelf, const void *bytes, size_t size, gw_error *error) {
    gw_classfile *const file = add_empty(shelf, error);
    return file && gw_classfile_parse(file, bytes, size, error) ? label_last(shelf, error) : NULL;
}

static const gw_classfile *find(void *context, const char *name, gw_error *error) {
    class_shelf *const shelf = context;
    const uint32_t number = gw_names_find(&shelf->numbers, name);
    if (number != GW_UNSET)
        return shelf->files.items[number];
    gw_classfile *const file = add_empty(shelf, error);
    bool is_core = false;
    const gw_step step =
        file ? gw_classpath_load(&(gw_classpath){0}, name, file, &is_core, error) : GW_FAILED;
    if (step == GW_END)
        gw_error_set(error, "", 0, "there is no class %s", name);
    return step == GW_MORE ? label_last(shelf, error) : NULL;
}

gw_class_finder shelf_finder(class_shelf *shelf) {
    return (gw_class_finder){find, shelf};
}

bool shelf_verify(class_shelf *shelf, const gw_classfile *file, gw_error *error) {
    const gw_class_finder finder = shelf_finder(shelf);
    bool good = gw_verify_class(file, &finder, error);
    for (uint16_t i = 1; good && i < file->constant_count; i++) {
        GW_DEFER(gw_classfile_free) gw_classfile site = {0};
        good = file->constants[i].tag != GW_CONSTANT_INVOKE_DYNAMIC ||
               (gw_bootstrap_lower(file, i, &site, error) && gw_verify_class(&site, &finder, error));
    }
    return good;
}
