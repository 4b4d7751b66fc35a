/* Running one service for one sentence. */
#ifndef GW_VOICE_ERRAND_H
#define GW_VOICE_ERRAND_H

#include "voice/child.h"
#include "voice/matcher.h"

enum { GW_REPLY_LIMIT = 1 << 20 };

typedef struct {
    const gw_services *services;
    const gw_service *service; /* NULL: the reply is complete already */
    gw_word_run run;
    gw_writer slots; /* as in a match, with `sentence` among them */
    gw_writer reply, complaints;
    pid_t detached; /* for the caller to reap; 0 for none */
    bool has_failed;
    gw_error failure;
} gw_errand;

/* Copies all that it needs from the match, so that the listener can go on. */
bool gw_errand_prepare(gw_errand *errand, const gw_services *services, const gw_service_match *match,
                       const char *sentence, gw_error *error);
void gw_errand_free(gw_errand *errand);

/* Runs the analyser or the proxy and then the service, each within the time limit. `group` is as in child.h.
 */
void gw_errand_run(gw_errand *errand, atomic_int *group);

#endif
