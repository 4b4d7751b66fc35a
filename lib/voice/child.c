#include "voice/child.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { NEW_SESSION = -1, READ_SIZE = 16 << 10 };

pid_t gw_child_start(const char *const *arguments, const char *folder, const int streams[3], pid_t group,
                     gw_error *error) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t all;
    sigset_t none;
    (void)sigfillset(&all);
    (void)sigemptyset(&none);
    int failure = posix_spawn_file_actions_init(&actions) | posix_spawnattr_init(&attributes);
    for (int i = 0; i < 3; i++)
        failure |= streams[i] < 0 ? posix_spawn_file_actions_addopen(&actions, i, "/dev/null", O_RDWR, 0)
                                  : posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    if (folder)
        failure |= posix_spawn_file_actions_addchdir_np(&actions, folder);
    const int apart = group == NEW_SESSION ? POSIX_SPAWN_SETSID : POSIX_SPAWN_SETPGROUP;
    (void)posix_spawnattr_setflags(&attributes,
                                   (short)(apart | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK));
    (void)posix_spawnattr_setpgroup(&attributes, GW_MAX(group, 0));
    (void)posix_spawnattr_setsigdefault(&attributes, &all);
    (void)posix_spawnattr_setsigmask(&attributes, &none);
    pid_t child = -1;
    if (!failure)
        failure =
            posix_spawnp(&child, arguments[0], &actions, &attributes, (char *const *)arguments, environ);
    /* Under qemu, spawning does not wait, so the next child could ask for this group before it is made. */
    if (!failure && group == 0)
        (void)setpgid(child, child);
    (void)posix_spawn_file_actions_destroy(&actions);
    (void)posix_spawnattr_destroy(&attributes);
    if (failure)
        gw_error_set(error, "", 0, "cannot run %.200s: %s", arguments[0], strerror(failure));
    return failure ? -1 : child;
}

int gw_child_end(pid_t child) {
    int status = 0;
    (void)kill(-child, SIGKILL);
    (void)kill(child, SIGKILL);
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

pid_t gw_child_detach(const char *const *arguments, const char *folder, gw_error *error) {
    return gw_child_start(arguments, folder, (int[]){-1, -1, -1}, NEW_SESSION, error);
}

typedef struct {
    pid_t ids[GW_STAGE_LIMIT];
    const char *names[GW_STAGE_LIMIT];
    int count;
    struct pollfd ends[2]; /* of the output and the complaints; -1 once closed */
} stages;

static void close_end(int *descriptor) {
    if (*descriptor >= 0)
        (void)close(*descriptor);
    *descriptor = -1;
}

/* A file in memory, so that a program that does not read it can neither block us nor send us SIGPIPE. */
static bool open_input(const char *text, int *descriptor, gw_error *error) {
    errno = EFBIG; /* the cause of a short write, which sets none */
    return !text ||
           ((*descriptor = memfd_create("input", MFD_CLOEXEC)) >= 0 &&
            pwrite(*descriptor, text, strlen(text), 0) == (ssize_t)strlen(text)) ||
           GW_FAIL(error, "cannot hold a program's input: %s", strerror(errno));
}

static bool open_pipe(int *reading, int *writing, gw_error *error) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return GW_FAIL(error, "cannot make a pipe: %s", strerror(errno));
    *reading = ends[0];
    *writing = ends[1];
    return true;
}

static bool start_stages(const gw_child_run *run, stages *all, gw_error *error) {
    GW_DEFER(close_end) int complaints = -1;
    if (!open_input(run->input, &all->ends[0].fd, error) || !open_pipe(&all->ends[1].fd, &complaints, error))
        return false;
    for (const char *const *arguments = run->arguments; *arguments; arguments++) {
        if (all->count == GW_STAGE_LIMIT)
            return GW_FAIL(error, "a pipeline may have %d programs", GW_STAGE_LIMIT);
        GW_DEFER(close_end) int input = all->ends[0].fd;
        GW_DEFER(close_end) int output = -1;
        all->ends[0].fd = -1;
        if (!open_pipe(&all->ends[0].fd, &output, error))
            return false;
        const pid_t id =
            gw_child_start(arguments, run->folder, (int[]){input, output, complaints}, all->ids[0], error);
        if (id < 0)
            return false;
        all->names[all->count] = *arguments;
        all->ids[all->count++] = id;
        if (run->group)
            *run->group = all->ids[0];
        while (*arguments)
            arguments++;
    }
    return true;
}

double gw_seconds_now(void) {
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* They are not reaped yet, which keeps the group's id from being used again. */
static bool have_ended(const stages *all) {
    for (int i = 0; i < all->count; i++) {
        siginfo_t info = {0};
        if (waitid(P_PID, (id_t)all->ids[i], &info, WEXITED | WNOHANG | WNOWAIT) == 0 && !info.si_pid)
            return false;
    }
    return true;
}

static size_t take_bytes(struct pollfd *end, gw_writer *writer) {
    char block[READ_SIZE];
    const ssize_t got = end->revents ? read(end->fd, block, sizeof block) : -1;
    if (got == 0)
        close_end(&end->fd);
    if (got <= 0)
        return 0;
    if (writer)
        gw_put_bytes(writer, block, (size_t)got);
    return (size_t)got;
}

/* The end of the stages is what counts, not that of the pipes, which a stray grandchild may hold open. */
static bool collect(const gw_child_run *run, stages *all, gw_writer *output, gw_writer *complaints,
                    gw_error *error) {
    const double deadline = gw_seconds_now() + run->seconds;
    size_t total = 0;
    for (int pause = 1;;) {
        const bool is_over = have_ended(all);
        const int ready = poll(all->ends, 2, is_over ? 0 : pause);
        if (ready > 0)
            total += take_bytes(&all->ends[0], output) + take_bytes(&all->ends[1], complaints);
        if (total > run->most_bytes)
            return GW_FAIL(error, "it wrote more than %zu bytes, and was ended", run->most_bytes);
        if (is_over && ready == 0)
            return true;
        if (gw_seconds_now() > deadline)
            return GW_FAIL(error, "it took more than %g s, and was ended", run->seconds);
        pause = ready ? 1 : GW_MIN(2 * pause, 32);
    }
}

static bool check_status(const char *name, int status, int worst, bool is_last, gw_error *error) {
    if (WIFSIGNALED(status))
        return (WTERMSIG(status) == SIGPIPE && !is_last) ||
               GW_FAIL(error, "%.200s was ended by signal %d", name, WTERMSIG(status));
    return WEXITSTATUS(status) <= worst ||
           GW_FAIL(error, "%.200s failed with status %d", name, WEXITSTATUS(status));
}

bool gw_child_pipeline(const gw_child_run *run, gw_writer *output, gw_writer *complaints, gw_error *error) {
    stages all = {.ends = {{.fd = -1, .events = POLLIN}, {.fd = -1, .events = POLLIN}}};
    bool ok = start_stages(run, &all, error) && collect(run, &all, output, complaints, error);
    if (all.count)
        (void)kill(-all.ids[0], SIGKILL);
    if (run->group)
        *run->group = 0;
    for (int i = 0; i < all.count; i++) {
        const int status = gw_child_end(all.ids[i]);
        ok = ok && check_status(all.names[i], status, run->worst_status, i == all.count - 1, error);
    }
    close_end(&all.ends[0].fd);
    close_end(&all.ends[1].fd);
    return ok;
}
