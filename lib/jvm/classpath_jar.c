#include "jvm/classpath_jar.h"

#include <dlfcn.h>
#include <string.h>
#include <zip.h>

enum { MANIFEST_LIMIT = 16 << 20 };

#define ZIP_FUNCTIONS(X)                                                                                     \
    X(zip_open) X(zip_discard) X(zip_stat) X(zip_fopen_index) X(zip_fread) X(zip_fclose) X(zip_strerror)

struct gw_jar {
    void *library;
    zip_t *archive;
#define DECLARE(name) __typeof__(name) *(name);
    ZIP_FUNCTIONS(DECLARE)
};

static bool load_library(gw_jar *jar, gw_error *error) {
    /* Debian and Ubuntu long gave the same interface another number. */
    const int mode = RTLD_LAZY | RTLD_NODELETE;
    bool loaded =
        (jar->library = dlopen("libzip.so.5", mode)) || (jar->library = dlopen("libzip.so.4", mode));
#define FIND(name) loaded = loaded && (jar->name = (__typeof__(name) *)dlsym(jar->library, #name));
    ZIP_FUNCTIONS(FIND)
    return loaded ||
           GW_FAIL(error, "reading a jar needs libzip (%.200s); install it, or unpack the jar into a folder",
                   dlerror());
}

static bool open_archive(gw_jar *jar, const char *path, gw_error *error) {
    int code = 0;
    if ((jar->archive = jar->zip_open(path, ZIP_RDONLY, &code)))
        return true;
    return GW_FAIL(error, "%s",
                   code == ZIP_ER_OPEN || code == ZIP_ER_READ
                       ? "the jar cannot be read; check its permissions"
                       : "this is not a jar, or it is cut short; a class path lists folders and jars");
}

gw_jar *gw_jar_open(const char *path, gw_error *error) {
    gw_jar *jar = NULL;
    if (GW_NEW(jar, 1, error) && load_library(jar, error) && open_archive(jar, path, error))
        return jar;
    gw_jar_close(jar);
    return NULL;
}

void gw_jar_close(gw_jar *jar) {
    if (jar && jar->archive)
        jar->zip_discard(jar->archive);
    if (jar && jar->library)
        dlclose(jar->library);
    free(jar);
}

static bool inflate_member(gw_jar *jar, const zip_stat_t *member, char *bytes, gw_error *error) {
    zip_file_t *const file = jar->zip_fopen_index(jar->archive, member->index, 0);
    if (!file)
        return GW_FAIL(error, "%.200s cannot be unpacked: %s", member->name, jar->zip_strerror(jar->archive));
    /* Reading on to the end checks the checksum, and the size that the jar claims. */
    char beyond = 0;
    const bool whole = jar->zip_fread(file, bytes, member->size) == (zip_int64_t)member->size &&
                       jar->zip_fread(file, &beyond, 1) == 0;
    jar->zip_fclose(file);
    return whole || GW_FAIL(error, "%.200s is damaged; make the jar again", member->name);
}

gw_step gw_jar_read(gw_jar *jar, const char *name, size_t limit, char **bytes, size_t *size,
                    gw_error *error) {
    zip_stat_t member;
    if (jar->zip_stat(jar->archive, name, 0, &member) != 0)
        return GW_END;
    if (member.size > limit) {
        gw_error_set(error, "", 0, "%.200s unpacks to more than the limit of %zu MB", name, limit >> 20);
        return GW_FAILED;
    }
    *size = member.size;
    return GW_NEW(*bytes, *size + 1, error) && inflate_member(jar, &member, *bytes, error) ? GW_MORE
                                                                                           : GW_FAILED;
}

/* Leaves the main section, with a newline after each attribute. A space continues the line before. */
static void unfold(char *text) {
    char *to = text;
    for (const char *from = text; *from && !strchr("\r\n", *from);) {
        const size_t length = strcspn(from, "\r\n");
        memmove(to, from, length);
        to += length;
        from += length;
        if (!*from)
            break;
        from += from[0] == '\r' && from[1] == '\n' ? 2 : 1;
        if (*from == ' ')
            from++;
        else
            *to++ = '\n';
    }
    *to = '\0';
}

gw_step gw_jar_attribute(gw_jar *jar, const char *name, char **value, gw_error *error) {
    GW_SCOPED char *manifest = NULL;
    size_t size = 0;
    const gw_step step = gw_jar_read(jar, "META-INF/MANIFEST.MF", MANIFEST_LIMIT, &manifest, &size, error);
    if (step != GW_MORE)
        return step;
    unfold(manifest);
    const size_t length = strlen(name);
    for (char *rest = manifest, *line = NULL; (line = strsep(&rest, "\n"));) {
        if (strncasecmp(line, name, length) != 0 || line[length] != ':')
            continue;
        line += length + 1 + strspn(line + length + 1, " ");
        for (size_t end = strlen(line); end > 0 && line[end - 1] == ' '; end--)
            line[end - 1] = '\0';
        return (*value = gw_copy_text(line, error)) ? GW_MORE : GW_FAILED;
    }
    return GW_END;
}
