/* Choosing the service for a sentence: the highest priority, then a template before a keyword before a
   fallback, then the closest reading, and then the first declared. */
#ifndef GW_VOICE_MATCHER_H
#define GW_VOICE_MATCHER_H

#include "voice/reading.h"

typedef struct {
    const gw_service *service; /* NULL for none */
    gw_sentence_kind kind;
    gw_word_run run;   /* the pipeline of a value that was said, or else the service's */
    const char *slots; /* name, NUL, value, NUL... and an empty name; until the next match */
} gw_service_match;

typedef struct {
    const gw_services *services;
    gw_cues cues;
    gw_readings readings;
    gw_phrase skipped; /* without the skip words */
    bool starts_skip[256];
    gw_writer slots;
} gw_matcher;

/* The services outlive it, and may be switched on and off meanwhile. */
bool gw_matcher_open(gw_matcher *matcher, const gw_services *services, gw_error *error);
void gw_matcher_free(gw_matcher *matcher);

/* Unless `only` is GW_CONTROL_NONE, only the services with that action take part. */
bool gw_matcher_find(gw_matcher *matcher, const gw_phrase *phrase, gw_control only, gw_service_match *match,
                     gw_error *error);

/* The text after the one that `text` starts. */
const char *gw_next_text(const char *text);

/* The value of the slot whose name is the `size` bytes at `name`, or NULL. */
const char *gw_slot_value(const char *slots, const char *name, size_t size);

#endif
