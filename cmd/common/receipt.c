#include "common/receipt.h"

#include "base/memory.h"
#include "base/watch.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Static, for the library's watcher. */
static struct {
    const char *path;
    int descriptor;
    atomic_int failure;
} receipt;

/* One write for each record, so that threads do not mix theirs. */
static void put_record(const char *state, const char *path) {
    char record[PATH_MAX + 64];
    const int size = snprintf(record, sizeof record, "%s %.*s", state, PATH_MAX, path) + 1;
    const ssize_t written = write(receipt.descriptor, record, (size_t)size);
    if (written != size)
        receipt.failure = written < 0 ? errno : ENOSPC;
}

void gw_file_watcher(const char *path) {
    struct stat file;
    char changed[48];
    if (!receipt.path)
        return;
    if (stat(path, &file) != 0 || S_ISDIR(file.st_mode)) {
        put_record("none", path);
        return;
    }
    (void)snprintf(changed, sizeof changed, "%lld.%09ld", (long long)file.st_ctim.tv_sec,
                   file.st_ctim.tv_nsec);
    put_record(S_ISREG(file.st_mode) ? changed : "stream", path);
}

static bool cannot_write(const char *path, int cause, gw_error *error) {
    return GW_FAIL_AT(error, path, 0, "cannot write this GROUNDWORK_RECEIPT: %s", strerror(cause));
}

bool gw_receipt_open(gw_error *error) {
    const char *const path = getenv("GROUNDWORK_RECEIPT");
    char program[PATH_MAX] = "";
    if (!path || !*path)
        return true;
    receipt.descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (receipt.descriptor < 0)
        return cannot_write(path, errno, error);
    receipt.path = path;
    if (readlink("/proc/self/exe", program, sizeof program - 1) > 0)
        gw_file_watcher(program);
    return true;
}

bool gw_receipt_end(gw_error *error) {
    if (receipt.path && !receipt.failure)
        put_record("end", "");
    return !receipt.failure || cannot_write(receipt.path, receipt.failure, error);
}
