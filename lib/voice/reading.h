/* The best way to read a phrase as a template. All ways advance together, and of those that reach one place
   only the best goes on, so the time is at most the term's `work` times the length of the phrase. */
#ifndef GW_VOICE_READING_H
#define GW_VOICE_READING_H

#include "voice/cues.h"

typedef struct {
    uint32_t at;
    int32_t score;  /* fewer wildcards first, and then more text matched */
    uint32_t notes; /* the last of them, + 1 */
    uint32_t rank;  /* among the parts of a choice; the first wins a tie */
} gw_reading_way;

/* A way entered a slot, or left a slot, a value or a number. */
typedef struct {
    uint32_t previous, term, at;
    bool is_entry;
    double number;
} gw_way_note;

typedef struct {
    const gw_templates *templates;
    const gw_cues *cues; /* of this phrase */
    const gw_phrase *phrase;
    GW_LIST(gw_reading_way) ways;         /* a stack of sets */
    GW_LIST(gw_way_note) notes;           /* the caller empties them */
    uint32_t holder[GW_PHRASE_LIMIT + 8]; /* the way at each place, if it says so too */
    bool has_failed;
    gw_error *error;
} gw_readings;

/* False if the whole phrase cannot be read as that term, or with `has_failed` if memory ran out. */
bool gw_read_as(gw_readings *readings, uint32_t term, gw_reading_way *best);

#endif
