#include "common/progress.h"

#include <unistd.h>

/* The cursor returns to the margin, so that a message overwrites the line. */
static void show(void *watcher, long done, long total) {
    gw_progress *const progress = watcher;
    const time_t now = time(NULL);
    if (now < progress->shown + (progress->is_on_screen ? 1 : 2))
        return;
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
    if (!progress->is_on_screen)
        return;
    gw_error nowhere_to_say;
    gw_put_format(&progress->call->log, "%60s\r", "");
    (void)gw_writer_flush(&progress->call->log, &nowhere_to_say);
}
