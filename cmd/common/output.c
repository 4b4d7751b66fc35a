#include "common/output.h"

#include "base/memory.h"
#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINK_LIMIT = 40 };

/* `draft` is empty unless a file is being replaced. */
typedef struct {
    char draft[PATH_MAX + 40], target[PATH_MAX];
    bool is_nameless; /* until it is whole, so that not even SIGKILL leaves a draft behind */
} replacement;

/* Static, for the signal handler. */
static replacement output, update;

void gw_remove_drafts(void) {
    (void)unlink(output.draft);
    (void)unlink(update.draft);
}

static void remove_draft_and_die(int signal_number) {
    gw_remove_drafts();
    (void)raise(signal_number);
}

static void remove_draft_on_signals(void) {
    const int fatal[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU};
    const struct sigaction action = {.sa_handler = remove_draft_and_die, .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < GW_COUNT(fatal); i++) {
        struct sigaction before;
        if (sigaction(fatal[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            (void)sigaction(fatal[i], &action, NULL);
    }
}

static size_t folder_size(const char *path) {
    return (size_t)(gw_last_part(path) - path);
}

static bool extend_target(replacement *file, size_t kept, const char *rest) {
    errno = ENAMETOOLONG;
    return (size_t)snprintf(file->target + kept, sizeof file->target - kept, "%s", rest) <
           sizeof file->target - kept;
}

/* Follows symbolic links, even to a file yet to be made, so that a link stays a link. */
static bool find_target(replacement *file, const char *path) {
    bool fits = extend_target(file, 0, path);
    for (int links = 0; fits && links < LINK_LIMIT; links++) {
        char next[PATH_MAX] = "";
        if (readlink(file->target, next, sizeof next - 1) < 0)
            return true;
        fits = extend_target(file, next[0] == '/' ? 0 : folder_size(file->target), next);
    }
    errno = fits ? ELOOP : errno;
    return false;
}

static int open_in_folder(const replacement *file, int flags) {
    char folder[PATH_MAX + 1];
    (void)snprintf(folder, sizeof folder, "%.*s.", (int)folder_size(file->target), file->target);
    return open(folder, flags | O_CLOEXEC, 0600);
}

/* NFS, for one, has no nameless files; and giving one its name takes /proc. */
static int create_draft(replacement *file) {
    const int descriptor =
        access("/proc/self/fd", X_OK) == 0 ? open_in_folder(file, O_TMPFILE | O_WRONLY) : -1;
    struct stat about;
    file->is_nameless = descriptor >= 0 && fstat(descriptor, &about) == 0;
    char suffix[24] = "XXXXXX";
    if (file->is_nameless)
        (void)snprintf(suffix, sizeof suffix, "%llx", (unsigned long long)about.st_ino);
    (void)snprintf(file->draft, sizeof file->draft, "%.*s.groundwork-%s", (int)folder_size(file->target),
                   file->target, suffix);
    return file->is_nameless ? descriptor : mkostemp(file->draft, O_CLOEXEC);
}

static bool name_draft(const replacement *file, int descriptor) {
    char self[32];
    (void)snprintf(self, sizeof self, "/proc/self/fd/%d", descriptor);
    return !file->is_nameless || linkat(AT_FDCWD, self, AT_FDCWD, file->draft, AT_SYMLINK_FOLLOW) == 0;
}

static int open_draft(replacement *file, const char *path, const struct stat *old) {
    if (!find_target(file, path) || (old && access(file->target, W_OK) != 0))
        return -1;
    remove_draft_on_signals();
    const int descriptor = create_draft(file);
    if (descriptor < 0) {
        file->draft[0] = '\0';
        return -1;
    }
    const mode_t mask = umask(077);
    (void)umask(mask);
    /* Only root may give a file away; for others the new file is their own. */
    if (old && fchown(descriptor, old->st_uid, old->st_gid) != 0)
        errno = 0;
    (void)fchmod(descriptor, old ? old->st_mode & 0777 : 0666 & ~mask);
    return descriptor;
}

/* The shell has opened that file, perhaps with >>, so it is not ours to replace. */
static bool names_descriptor(const char *path) {
    return strcmp(path, "/dev/stderr") == 0 || strstr(path, "/dev/fd/") == path ||
           strstr(path, "/proc/self/fd/") == path;
}

bool gw_output_open(gw_writer *writer, const char *path, gw_error *error) {
    /* A file size limit then fails the write, with a message. */
    (void)signal(SIGXFSZ, SIG_IGN);
    output.draft[0] = '\0';
    if (gw_is_standard_stream(path) || strcmp(path, "/dev/stdout") == 0) {
        *writer = gw_writer_to(STDOUT_FILENO, "stdout");
        return true;
    }
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    const bool direct = exists && (!S_ISREG(old.st_mode) || names_descriptor(path));
    const int descriptor = direct ? open(path, O_WRONLY | O_APPEND | O_CLOEXEC)
                                  : open_draft(&output, path, exists ? &old : NULL);
    if (descriptor < 0)
        return GW_FAIL_AT(error, path, 0, "cannot write it: %s", strerror(errno));
    *writer = gw_writer_to(descriptor, path);
    return true;
}

static bool close_draft(const replacement *file, gw_writer *writer, bool keep, gw_error *error) {
    bool written = gw_writer_flush(writer, error);
    const bool replaces = written && keep && file->draft[0];
    const bool is_named = !replaces || name_draft(file, writer->descriptor);
    if (close(writer->descriptor) != 0 || !is_named || (replaces && rename(file->draft, file->target) != 0))
        written = GW_FAIL_AT(error, writer->name, 0, "cannot write it: %s", strerror(errno));
    if (file->draft[0] && !(written && keep))
        (void)unlink(file->draft);
    gw_writer_free(writer);
    return written;
}

bool gw_output_close(gw_writer *writer, bool keep, gw_error *error) {
    return close_draft(&output, writer, keep, error);
}

static int open_folder(const replacement *file) {
    return open_in_folder(file, O_RDONLY | O_DIRECTORY);
}

static void close_folder(const int *descriptor) {
    if (*descriptor >= 0)
        (void)close(*descriptor);
}

bool gw_is_output(const char *path) {
    if (!output.draft[0] || !find_target(&update, path) ||
        strcmp(output.target + folder_size(output.target), update.target + folder_size(update.target)) != 0)
        return false;
    GW_DEFER(close_folder) const int one = open_folder(&output);
    GW_DEFER(close_folder) const int other = open_folder(&update);
    struct stat folders[2];
    return fstat(one, &folders[0]) == 0 && fstat(other, &folders[1]) == 0 &&
           folders[0].st_dev == folders[1].st_dev && folders[0].st_ino == folders[1].st_ino;
}

/* The folder is locked, since the file may not exist yet, and is another one after each update. */
bool gw_update_file(const char *path, gw_updater *write_anew, void *context, gw_error *error) {
    GW_DEFER(close_folder) const int folder = find_target(&update, path) ? open_folder(&update) : -1;
    struct stat old;
    const int descriptor = folder >= 0 && flock(folder, LOCK_EX) == 0
                               ? open_draft(&update, path, stat(path, &old) == 0 ? &old : NULL)
                               : -1;
    if (descriptor < 0)
        return GW_FAIL_AT(error, path, 0, "cannot write it: %s", strerror(errno));
    gw_writer writer = gw_writer_to(descriptor, path);
    gw_error later;
    const bool is_whole =
        write_anew(context, &writer, error) && gw_writer_flush(&writer, error) &&
        (fsync(descriptor) == 0 || GW_FAIL_AT(error, path, 0, "cannot write it: %s", strerror(errno)));
    return close_draft(&update, &writer, is_whole, is_whole ? error : &later) && is_whole;
}
