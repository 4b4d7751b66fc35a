/* Progress of long work, on one line of standard error. */
#ifndef GW_CMD_PROGRESS_H
#define GW_CMD_PROGRESS_H

#include "base/batch.h"
#include "common/tool.h"

#include <time.h>

typedef struct {
    gw_call *call;
    const char *unit; /* what is counted */
    time_t shown;     /* when it was last, or the start */
    bool is_on_screen;
} gw_progress;

/* A batch with the call's threads, slice and streams. It shows progress once it has run for a second or two,
   if standard error is a terminal and the results go elsewhere. */
gw_batch gw_call_batch(gw_call *call, gw_progress *progress);

/* Wipes the line. */
void gw_progress_end(gw_progress *progress);

/* For work that counts nothing: after two seconds of computing, a terminal shows the time taken, until
   results start to appear on it. The frame starts and stops this. A tool that has its own use for the line
   stops it sooner. */
void gw_clock_start(const gw_call *call);
void gw_clock_stop(void);

#endif
