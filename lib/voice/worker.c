#include "voice/worker.h"

#include <string.h>
#include <sys/wait.h>

static bool take_errand(gw_errand_worker *worker, gw_errand *errand) {
    (void)pthread_mutex_lock(&worker->lock);
    while (worker->taken == worker->given && !worker->is_closing)
        (void)pthread_cond_wait(&worker->change, &worker->lock);
    const bool has_one = worker->taken < worker->given;
    if (has_one)
        *errand = worker->ring[worker->taken++ % GW_ERRAND_LIMIT];
    (void)pthread_cond_broadcast(&worker->change);
    (void)pthread_mutex_unlock(&worker->lock);
    return has_one;
}

static void reap_detached(gw_errand_worker *worker, pid_t latest) {
    gw_error left_unreaped;
    size_t kept = 0;
    for (size_t i = 0; i < worker->detached.count; i++)
        if (waitpid(worker->detached.items[i], NULL, WNOHANG) == 0)
            worker->detached.items[kept++] = worker->detached.items[i];
    worker->detached.count = kept;
    if (latest > 0)
        (void)GW_PUSH(worker->detached, &left_unreaped, latest);
}

static void *work(void *context) {
    gw_errand_worker *const worker = context;
    for (gw_errand errand; take_errand(worker, &errand); gw_errand_free(&errand)) {
        gw_errand_run(&errand, worker->group);
        worker->done(worker->context, &errand);
        reap_detached(worker, errand.detached);
    }
    return NULL;
}

bool gw_errand_worker_start(gw_errand_worker *worker, gw_error *error) {
    worker->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    worker->change = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    if (!GW_NEW(worker->ring, GW_ERRAND_LIMIT, error))
        return false;
    const int failure = pthread_create(&worker->thread, NULL, work, worker);
    if (!failure)
        return true;
    free(worker->ring);
    worker->ring = NULL;
    return GW_FAIL(error, "cannot start a thread: %s", strerror(failure));
}

void gw_errand_worker_add(gw_errand_worker *worker, gw_errand *errand) {
    (void)pthread_mutex_lock(&worker->lock);
    while (worker->given - worker->taken == GW_ERRAND_LIMIT)
        (void)pthread_cond_wait(&worker->change, &worker->lock);
    worker->ring[worker->given++ % GW_ERRAND_LIMIT] = *errand;
    (void)pthread_cond_broadcast(&worker->change);
    (void)pthread_mutex_unlock(&worker->lock);
    *errand = (gw_errand){0};
}

void gw_errand_worker_finish(gw_errand_worker *worker) {
    if (!worker->ring)
        return;
    (void)pthread_mutex_lock(&worker->lock);
    worker->is_closing = true;
    (void)pthread_cond_broadcast(&worker->change);
    (void)pthread_mutex_unlock(&worker->lock);
    (void)pthread_join(worker->thread, NULL);
    free(worker->detached.items);
    free(worker->ring);
    worker->ring = NULL;
}
