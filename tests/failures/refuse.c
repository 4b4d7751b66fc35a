/* Preloaded, it refuses a process's requests for memory and threads, which it numbers from 1.
     REFUSE=N       the N-th alone
     REFUSE=N+      the N-th and all after it
     REQUESTS=FILE  none; it lists in FILE the first request from each chain of calls
   With KILL=SIGNAL:N, it sends that signal halfway through the N-th write to a file.
   With NO_PROC set, /proc seems to be missing.
   The processes that this one starts are left alone. */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <unwind.h>

enum { CHAIN_DEPTH = 8, CHAIN_SLOTS = 1 << 20 };

typedef struct {
    uint64_t hash;
    int depth;
} chain;

static _Unwind_Reason_Code add_caller(struct _Unwind_Context *frame, void *context) {
    chain *const calls = context;
    calls->hash = (calls->hash ^ _Unwind_GetIP(frame)) * 0x9e3779b97f4a7c15;
    return ++calls->depth < CHAIN_DEPTH ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void list_if_new(int list, long request, const char *what) {
    static atomic_bool is_seen[CHAIN_SLOTS];
    chain calls = {0};
    (void)_Unwind_Backtrace(add_caller, &calls);
    char line[64];
    if (!atomic_exchange(&is_seen[(calls.hash >> 32) % CHAIN_SLOTS], true) &&
        write(list, line, (size_t)snprintf(line, sizeof line, "%ld %s\n", request, what)) < 0)
        abort();
}

static bool refuses(const char *what) {
    static atomic_long requests;
    static long first;
    static long last;
    static int list = -1;
    const long request = ++requests;
    if (request == 1) {
        const char *const refused = getenv("REFUSE");
        const char *const path = getenv("REQUESTS");
        first = refused ? strtol(refused, NULL, 10) : 0;
        last = refused && strchr(refused, '+') ? INT64_MAX : first;
        list = path ? open(path, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0600) : -1;
        (void)unsetenv("LD_PRELOAD");
    }
    if (list >= 0)
        list_if_new(list, request, what);
    if (request < first || request > last)
        return false;
    errno = ENOMEM;
    return true;
}

#define UNLESS_REFUSED(refusal, name, ...)                                                                   \
    static void *_Atomic next;                                                                               \
    if (!next)                                                                                               \
        next = dlsym(RTLD_NEXT, #name);                                                                      \
    return refuses(#name) ? (refusal) : ((__typeof__(name) *)next)(__VA_ARGS__)

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's are reserved names */
void *malloc(size_t size) {
    UNLESS_REFUSED(NULL, malloc, size);
}

void *calloc(size_t count, size_t size) {
    UNLESS_REFUSED(NULL, calloc, count, size);
}

void *realloc(void *block, size_t size) {
    UNLESS_REFUSED(NULL, realloc, block, size);
}

void *aligned_alloc(size_t alignment, size_t size) {
    UNLESS_REFUSED(NULL, aligned_alloc, alignment, size);
}

int posix_memalign(void **block, size_t alignment, size_t size) {
    UNLESS_REFUSED(ENOMEM, posix_memalign, block, alignment, size);
}

void *mmap(void *at, size_t size, int protection, int flags, int descriptor, off_t offset) {
    UNLESS_REFUSED(MAP_FAILED, mmap, at, size, protection, flags, descriptor, offset);
}

void *mmap64(void *at, size_t size, int protection, int flags, int descriptor, off64_t offset) {
    UNLESS_REFUSED(MAP_FAILED, mmap64, at, size, protection, flags, descriptor, offset);
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *context) {
    UNLESS_REFUSED(EAGAIN, pthread_create, thread, attributes, run, context);
}

ssize_t write(int descriptor, const void *bytes, size_t size) {
    static atomic_long writes;
    const char *const order = getenv("KILL");
    char *colon = NULL;
    const long signal_number = order ? strtol(order, &colon, 10) : 0;
    struct stat about;
    const bool is_due = order && fstat(descriptor, &about) == 0 && S_ISREG(about.st_mode) &&
                        ++writes == strtol(colon + 1, NULL, 10);
    const ssize_t written = syscall(SYS_write, descriptor, bytes, is_due ? (size + 1) / 2 : size);
    if (is_due)
        (void)raise((int)signal_number);
    return written;
}

int access(const char *path, int mode) {
    return getenv("NO_PROC") && strstr(path, "/proc/") == path ? -1 : faccessat(AT_FDCWD, path, mode, 0);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
