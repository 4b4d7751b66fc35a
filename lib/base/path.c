#include "base/path.h"

#include "base/memory.h"
#include "base/writer.h"

#include <string.h>
#include <sys/stat.h>

bool gw_is_standard_stream(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

const char *gw_last_part(const char *path) {
    const char *const slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool has_folder(const char *path) {
    struct stat about;
    return strcmp(path, "/dev/stdin") != 0 && strncmp(path, "/dev/fd/", strlen("/dev/fd/")) != 0 &&
           (stat(path, &about) != 0 || S_ISREG(about.st_mode));
}

char *gw_path_beside(const char *from, const char *name, gw_error *error) {
    const size_t folder_size = *name != '/' && has_folder(from) ? (size_t)(gw_last_part(from) - from) : 0;
    GW_DEFER(gw_writer_free) gw_writer path = {0};
    gw_put(&path, !folder_size && gw_is_standard_stream(name) ? "./" : "");
    gw_put_bytes(&path, from, folder_size);
    for (; *name; name++)
        gw_put_bytes(&path, *name == '\\' ? "/" : name, 1);
    const char *const text = gw_writer_text(&path);
    return gw_writer_flush(&path, error) ? gw_copy_text(text, error) : NULL;
}
