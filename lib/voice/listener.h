/* The first two stages: waking to a name, and finding the service for what follows. worker.h is the third. */
#ifndef GW_VOICE_LISTENER_H
#define GW_VOICE_LISTENER_H

#include "voice/matcher.h"
#include "voice/settings.h"

typedef enum { GW_STATE_SLEEP, GW_STATE_WAKE, GW_STATE_LISTENING, GW_STATE_ANALYSING } gw_listener_state;

const char *gw_listener_state_name(gw_listener_state state);

/* What became of an utterance. It lasts until the next. */
typedef struct {
    /* Sleep: it was ignored. Wake: the name alone. Listening: no service takes it. Analysing: one does. */
    gw_listener_state state;
    bool has_name;
    const char *sentence; /* as typed, without the name */
    gw_service_match match;
} gw_heard;

typedef struct {
    gw_services *services;
    gw_matcher matcher;
    GW_LIST(const char *) names; /* in force, as typed */
    const char *answer;
    gw_writer patterns; /* of the names, each ended by a NUL */
    bool is_off;
    double awake_for; /* by the caller's clock, which may count seconds or lines */
    double awake_until;
    gw_phrase phrase;
} gw_listener;

/* It is large, so that it lives on the heap. The services outlive it. NULL after a failure. */
gw_listener *gw_listener_new(gw_services *services, gw_error *error);
void gw_listener_free(gw_listener **listener);

/* Puts the settings in force, in place of any before. It borrows their texts. */
bool gw_listener_obey(gw_listener *listener, const gw_voice_settings *settings, gw_error *error);

static inline bool gw_listener_is_awake(const gw_listener *listener, double now) {
    return !listener->is_off && now <= listener->awake_until;
}

/* The name and each command keep it awake. While it is off, it only takes a service whose action is `on`. */
bool gw_listener_hear(gw_listener *listener, const char *utterance, double now, gw_heard *heard,
                      gw_error *error);

/* A row of `utterance state service slots`. */
#define GW_HEARD_HEADER "utterance\tstate\tservice\tslots\n"
void gw_put_heard(gw_writer *writer, const char *utterance, const gw_heard *heard, gw_writer *scratch);

#endif
