#include "common/progress.h"

#include "base/number.h"

#include <errno.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

/* Static, for the signal handler. */
static struct {
    const gw_call *call;
    time_t start;
    bool shares_terminal;
    volatile sig_atomic_t is_running, is_on_screen;
} timer;

static void say(const char *text, size_t size) {
    const ssize_t said = write(STDERR_FILENO, text, size);
    (void)said;
}

static void wipe(void) {
    char blanks[61];
    memset(blanks, ' ', sizeof blanks);
    blanks[sizeof blanks - 1] = '\r';
    say(blanks, sizeof blanks);
}

static void tick(int signal_number) {
    (void)signal_number;
    if (!timer.is_running || (timer.shares_terminal && timer.call->out.bytes))
        return;
    const int earlier = errno;
    char line[64 + GW_NUMBER_ROOM];
    char *end = stpcpy(stpcpy(line, timer.call->tool->name), ": working, ");
    end = stpcpy(gw_format_unsigned(end, (uint64_t)(time(NULL) - timer.start)), " s\r");
    timer.is_on_screen = true;
    say(line, (size_t)(end - line));
    errno = earlier;
}

/* It counts processor time, so a tool that waits for a pipe stays quiet. */
void gw_clock_start(const gw_call *call) {
    if (!isatty(STDERR_FILENO))
        return;
    timer.call = call;
    timer.start = time(NULL);
    timer.shares_terminal = isatty(call->out.descriptor);
    timer.is_running = true;
    (void)sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = tick, .sa_flags = SA_RESTART}, NULL);
    (void)setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = 2, .it_interval.tv_sec = 1}, NULL);
}

void gw_clock_stop(void) {
    if (!timer.is_running)
        return;
    timer.is_running = false;
    (void)setitimer(ITIMER_VIRTUAL, &(struct itimerval){0}, NULL);
    if (timer.is_on_screen)
        wipe();
}

/* The cursor returns to the margin, so that a message overwrites the line. */
static void show(void *watcher, long done, long total) {
    gw_progress *const progress = watcher;
    const time_t now = time(NULL);
    if (now < progress->shown + (progress->is_on_screen ? 1 : 2))
        return;
    gw_clock_stop();
    gw_writer *const log = &progress->call->log;
    gw_put_format(log, total ? "%s: %ld of %ld " : "%s: %ld ", progress->call->tool->name, done, total);
    gw_put_format(log, "%s\r", progress->unit);
    gw_error nowhere_to_say;
    (void)gw_writer_flush(log, &nowhere_to_say);
    progress->shown = now;
    progress->is_on_screen = true;
}

gw_batch gw_call_batch(gw_call *call, gw_progress *progress) {
    *progress = (gw_progress){.call = call, .unit = "rows", .shown = time(NULL)};
    return (gw_batch){.threads = call->threads,
                      .slice = call->slice,
                      .slices = call->slices,
                      .out = &call->out,
                      .log = &call->log,
                      .progress = isatty(STDERR_FILENO) && !isatty(call->out.descriptor) ? show : NULL,
                      .watcher = progress};
}

void gw_progress_end(gw_progress *progress) {
    if (progress->is_on_screen)
        wipe();
}
