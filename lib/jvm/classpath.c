#include "jvm/classpath.h"

#include "base/reader.h"
#include "base/watch.h"
#include "jvm/classpath_jar.h"
#include "jvm/descriptor.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* A small jar can unpack to very many large classes, and a machine keeps all that it loads. */
enum { LOADED_LIMIT = 256 << 20 };

struct gw_classpath_entry {
    char *path;
    gw_jar *jar; /* NULL for a folder */
};

/* False if the path would be too long to name any file. */
static bool join(char path[PATH_MAX], const char *folder, const char *name) {
    return snprintf(path, PATH_MAX, "%s/%s", folder, name) < PATH_MAX;
}

static bool add_entry(gw_classpath *path, const char *name, gw_error *error) {
    struct stat status;
    if (stat(gw_watched(name), &status) != 0)
        return errno == ENOENT || errno == ENOTDIR || GW_FAIL_AT(error, name, 0, "%s", strerror(errno));
    if (!S_ISDIR(status.st_mode) && !S_ISREG(status.st_mode))
        return GW_FAIL_AT(error, name, 0, "a class path lists folders and jars, and this is neither");
    if (!GW_PUSH(path->entries, error, (gw_classpath_entry){0}))
        return false;
    gw_classpath_entry *const entry = &path->entries.items[path->entries.count - 1];
    if ((entry->path = gw_copy_text(name, error)) &&
        (S_ISDIR(status.st_mode) || (entry->jar = gw_jar_open(name, error))))
        return true;
    free(entry->path);
    path->entries.count--;
    return gw_error_locate(error, name, 0);
}

static int is_jar(const struct dirent *file) {
    const char *const dot = strrchr(file->d_name, '.');
    return dot && *file->d_name != '.' && strcasecmp(dot, ".jar") == 0;
}

static int compare_files(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool add_jars(gw_classpath *path, const char *folder, gw_error *error) {
    GW_SCOPED struct dirent **files = NULL;
    const int count = scandir(folder, &files, is_jar, compare_files);
    bool good = true;
    for (int i = 0; i < count; i++) {
        char name[PATH_MAX];
        good = good && (!join(name, folder, files[i]->d_name) || add_entry(path, name, error));
        free(files[i]);
    }
    return good;
}

bool gw_classpath_add(gw_classpath *path, const char *list, gw_error *error) {
    GW_SCOPED char *copy = gw_copy_text(list, error);
    for (char *rest = copy, *name = NULL; (name = strsep(&rest, ":"));) {
        char *const slash = strrchr(name, '/');
        char *const last = slash ? slash + 1 : name;
        const bool is_all_jars = strcmp(last, "*") == 0;
        if (is_all_jars)
            *last = '\0';
        if (!(is_all_jars ? add_jars : add_entry)(path, *name ? name : ".", error))
            return false;
    }
    return copy != NULL;
}

void gw_classpath_free(gw_classpath *path) {
    for (size_t i = 0; i < path->entries.count; i++) {
        free(path->entries.items[i].path);
        gw_jar_close(path->entries.items[i].jar);
    }
    free(path->entries.items);
    *path = (gw_classpath){0};
}

static int compare_with_core(const void *name, const void *entry) {
    return strcmp(name, (const char *)gw_core_bytes + ((const gw_core_class *)entry)->name);
}

/* A legal name has no dot and no empty part, so it cannot climb out of a folder. */
static bool may_come_from_outside(const char *name) {
    return gw_is_class_name(name) && strncmp(name, "java/", strlen("java/")) != 0 &&
           strncmp(name, "groundwork/", strlen("groundwork/")) != 0 && !strstr(name, "$$Lambda$");
}

/* File systems and jars use UTF-8, which has four bytes where a class name has two surrogates of three. */
static void join_surrogates(char *name) {
    uint8_t *to = (uint8_t *)name;
    for (const uint8_t *from = to; *from;) {
        if (strnlen((const char *)from, 6) < 6 || from[0] != 0xed || from[1] >> 4 != 0xa || from[3] != 0xed ||
            from[4] >> 4 != 0xb) {
            *to++ = *from++;
            continue;
        }
        const uint32_t code = 0x10000 + ((from[1] & 15U) << 16 | (from[2] & 63U) << 10 |
                                         (from[4] & 15U) << 6 | (from[5] & 63U));
        from += 6;
        *to++ = (uint8_t)(0xf0 | code >> 18);
        for (int shift = 12; shift >= 0; shift -= 6)
            *to++ = (uint8_t)(0x80 | (code >> shift & 63));
    }
    *to = '\0';
}

static bool parse_named(gw_classpath *path, gw_classfile *file, const char *bytes, size_t size,
                        const char *name, gw_error *error) {
    if (!gw_classfile_parse(file, (const uint8_t *)bytes, size, error))
        return false;
    path->loaded += size + file->constant_count * sizeof *file->constants;
    if (path->loaded > LOADED_LIMIT)
        return GW_FAIL(error, "a script may load at most %d MB of classes", LOADED_LIMIT >> 20);
    return strcmp(file->name, name) == 0 ||
           GW_FAIL(
               error,
               "the file holds class %.150s, not %.150s; give its full name, and put the folder above its "
               "package on the class path",
               file->name, name);
}

static gw_step load_from(gw_classpath *from, const gw_classpath_entry *entry, const char *member,
                         const char *name, gw_classfile *file, gw_error *error) {
    char path[PATH_MAX];
    if (!join(path, entry->path, member))
        return GW_END;
    bool good = false;
    if (entry->jar) {
        GW_SCOPED char *bytes = NULL;
        size_t size = 0;
        const gw_step step = gw_jar_read(entry->jar, member, GW_CLASS_SIZE_LIMIT, &bytes, &size, error);
        if (step == GW_END)
            return GW_END;
        good = step == GW_MORE && parse_named(from, file, bytes, size, name, error);
    } else {
        struct stat status;
        if (stat(gw_watched(path), &status) != 0 || !S_ISREG(status.st_mode))
            return GW_END;
        GW_DEFER(gw_reader_close) gw_reader reader = {0};
        const size_t enough = GW_MIN((size_t)status.st_size, GW_CLASS_SIZE_LIMIT + 1U);
        good = gw_reader_open(&reader, path, error) && gw_reader_peek(&reader, enough, error) &&
               parse_named(from, file, gw_reader_bytes(&reader), gw_reader_buffered(&reader), name, error);
    }
    return good || gw_error_locate(error, path, 0) ? GW_MORE : GW_FAILED;
}

gw_step gw_classpath_load(gw_classpath *path, const char *name, gw_classfile *file, bool *is_core,
                          gw_error *error) {
    const gw_core_class *const core =
        bsearch(name, gw_core_classes, gw_core_class_count, sizeof *core, compare_with_core);
    *file = (gw_classfile){0};
    *is_core = core != NULL;
    if (core)
        return gw_classfile_parse(file, gw_core_bytes + core->start, core->size, error) ? GW_MORE : GW_FAILED;
    char member[PATH_MAX];
    if (!may_come_from_outside(name) || snprintf(member, sizeof member, "%s.class", name) >= PATH_MAX)
        return GW_END;
    join_surrogates(member);
    gw_step step = GW_END;
    for (size_t i = 0; step == GW_END && i < path->entries.count; i++)
        step = load_from(path, &path->entries.items[i], member, name, file, error);
    return step;
}

gw_step gw_classpath_main_class(gw_classpath *path, char **name, gw_error *error) {
    gw_step step = GW_END;
    for (size_t i = 0; step == GW_END && i < path->entries.count; i++) {
        const gw_classpath_entry *const entry = &path->entries.items[i];
        if (entry->jar && (step = gw_jar_attribute(entry->jar, "Main-Class", name, error)) == GW_FAILED)
            gw_error_locate(error, entry->path, 0);
    }
    return step;
}
