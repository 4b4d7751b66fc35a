/* Other programs as child processes: never through a shell, and in a process group that is ended as one. */
#ifndef GW_VOICE_CHILD_H
#define GW_VOICE_CHILD_H

#include "base/writer.h"

#include <stdatomic.h>
#include <sys/types.h>

enum { GW_STAGE_LIMIT = 16 };

/* Starts a program, found on PATH or, with a slash, from `folder` (NULL: here), where it also runs. `streams`
   become its standard input, output and error; -1 is /dev/null. It joins `group`, or with 0 leads a new one.
   Returns its id, or -1. */
pid_t gw_child_start(const char *const *arguments, const char *folder, const int streams[3], pid_t group,
                     gw_error *error);

/* Kills the group that the child leads, if it leads one, and reaps the child. Returns its wait status. */
int gw_child_end(pid_t child);

typedef struct {
    const char *const *arguments; /* each stage's, ended by NULL; a second NULL ends the pipeline */
    const char *folder;           /* NULL: here */
    const char *input;            /* the first stage's standard input; NULL for none */
    double seconds;               /* the limit on time */
    size_t most_bytes;            /* the limit on output and complaints together */
    atomic_int *group;            /* if not NULL, holds the group while it runs, for a signal handler */
    int worst_status;             /* the highest exit status that is no failure */
} gw_child_run;

/* Runs the pipeline to its end and appends what it wrote to `output`, and its standard error to `complaints`
   (NULL drops it). It fails at a limit, or if a stage does. None of its group is left running. */
bool gw_child_pipeline(const gw_child_run *run, gw_writer *output, gw_writer *complaints, gw_error *error);

/* Starts one program in a session of its own, with no input or output, to outlive the caller. */
pid_t gw_child_detach(const char *const *arguments, const char *folder, gw_error *error);

/* A clock that never goes back. */
double gw_seconds_now(void);

#endif
