/* A listener made from the text of a service file. */
#ifndef GW_TESTS_VOICE_HEARING_H
#define GW_TESTS_VOICE_HEARING_H

#include "support/text.h"
#include "voice/listener.h"

typedef struct {
    gw_services services;
    gw_listener *listener;
    gw_writer row, scratch;
    gw_error error;
} hearing;

void hearing_free(hearing *test);

/* Replaces what it held. False leaves the cause in test->error. */
bool try_declaring(hearing *test, const char *yaml);
void declare(hearing *test, const char *yaml);

/* "state service slots", for an utterance at that time. */
const char *hear_at(hearing *test, const char *utterance, double now);

/* "service slots", for a sentence after the name. */
const char *ask(hearing *test, const char *sentence);

/* Pairs of a sentence and what `ask` must give, up to a NULL. */
void expect_answers(hearing *test, const char *const *pairs);
#define EXPECT(test, ...) expect_answers(test, (const char *const[]){__VA_ARGS__, NULL})

#endif
