/* The third stage: a thread that runs errands one at a time, in the order given, while listening goes on. */
#ifndef GW_VOICE_WORKER_H
#define GW_VOICE_WORKER_H

#include "voice/errand.h"

#include <pthread.h>

enum { GW_ERRAND_LIMIT = 1024 };

/* Called on the worker's thread. */
typedef void gw_errand_done(void *context, gw_errand *errand);

typedef struct {
    gw_errand_done *done;
    void *context;
    atomic_int *group; /* as in child.h */
    gw_errand *ring;   /* NULL unless it is running */
    size_t given, taken;
    bool is_closing;
    GW_LIST(pid_t) detached;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t change;
} gw_errand_worker;

/* Set the first three fields, and zero the rest. */
bool gw_errand_worker_start(gw_errand_worker *worker, gw_error *error);

/* Takes the errand over. It waits only if GW_ERRAND_LIMIT others are waiting. */
void gw_errand_worker_add(gw_errand_worker *worker, gw_errand *errand);

/* Waits for all that it was given. */
void gw_errand_worker_finish(gw_errand_worker *worker);

#endif
