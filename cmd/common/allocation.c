#include "common/allocation.h"

#include "base/error.h"
#include "common/output.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *tool_name;
static void (*last_duty)(void);

/* One thread decides how the tool ends. Pango's may still be at work when the result is complete. */
static atomic_flag is_ending = ATOMIC_FLAG_INIT;
static _Thread_local bool decides;
static atomic_int final_status = -1;

void gw_guard_allocations(const char *tool) {
    tool_name = tool;
}

void gw_before_giving_up(void (*clean_up)(void)) {
    last_duty = clean_up;
}

void gw_begin_ending(void) {
    decides = decides || !atomic_flag_test_and_set(&is_ending);
    while (!decides && final_status < 0)
        (void)usleep(1000);
}

int gw_end_with(int status) {
    final_status = status;
    return status;
}

void gw_give_up(const char *cause) {
    gw_begin_ending();
    if (final_status >= 0)
        _exit(final_status);
    gw_remove_drafts();
    if (last_duty)
        last_duty();
    /* Libraries allocate before main, too. */
    char message[512];
    (void)snprintf(message, sizeof message, "%.60s: %.400s\n",
                   tool_name ? tool_name : program_invocation_short_name, cause);
    const ssize_t said = write(STDERR_FILENO, message, strlen(message));
    (void)said;
    _exit(GW_TROUBLE);
}

/* The Makefile defines it for static and sanitized builds, where nothing can stand before the allocator. */
#ifndef GW_PLAIN_ALLOCATOR

static void *granted(void *block, size_t count, size_t size) {
    if (block || !count || !size)
        return block;
    char cause[160];
    (void)snprintf(cause, sizeof cause,
                   "out of memory (%.0f more bytes were needed); allow it more, or give it a smaller job",
                   (double)count * (double)size);
    gw_give_up(cause);
}

/* Declares `next`: the function of this name that the program would have had, be it libc's or a preloaded
 * one. */
#define FIND_NEXT(name)                                                                                      \
    static void *_Atomic found;                                                                              \
    if (!found)                                                                                              \
        found = dlsym(RTLD_NEXT, #name);                                                                     \
    __typeof__(name) *const next = (__typeof__(name) *)found

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's are reserved names */
void *malloc(size_t size) {
    FIND_NEXT(malloc);
    return granted(next(size), 1, size);
}

void *calloc(size_t count, size_t size) {
    FIND_NEXT(calloc);
    return granted(next(count, size), count, size);
}

void *realloc(void *block, size_t size) {
    FIND_NEXT(realloc);
    return granted(next(block, size), 1, size);
}

void *aligned_alloc(size_t alignment, size_t size) {
    FIND_NEXT(aligned_alloc);
    return granted(next(alignment, size), 1, size);
}

int posix_memalign(void **block, size_t alignment, size_t size) {
    FIND_NEXT(posix_memalign);
    const int failure = next(block, alignment, size);
    if (failure == ENOMEM)
        (void)granted(NULL, 1, size);
    return failure;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

#endif
