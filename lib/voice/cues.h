/* The index that spares the matcher nearly all sentences and list entries.

   A term's cue is a condition that any text holding the term must meet: a text is cued by its own letters, a
   sequence by its rarest part, a choice by any of its parts, and one of many ranges by a number within it.
   One pass over an utterance finds the texts in it, and from them the parts of each wide choice that are
   worth trying. The sentences are one such. */
#ifndef GW_VOICE_CUES_H
#define GW_VOICE_CUES_H

#include "voice/phrase.h"
#include "voice/service.h"

/* From a part to the term that it cues. Links are numbered from 1. */
typedef struct {
    uint32_t whole, position;
    uint32_t next_of_part;
    uint32_t next; /* among the whole's parts that are worth trying */
} gw_cue_link;

typedef struct {
    float rarity;      /* about how many sentences its cue rouses; infinite if it has none */
    uint32_t links;    /* to the terms that it cues */
    uint32_t same_key; /* the next text with these letters, + 1 */
    uint32_t round;    /* in which it was last cued */
    uint32_t cued;     /* the links from its parts that are worth trying in that round */
    uint32_t always;   /* the end of that chain: those with no cue */
    uint32_t second;   /* a sequence's next rarest part, + 1 */
    bool is_watched;
} gw_voice_cue;

typedef struct {
    uint32_t key;   /* node << 8 | byte; 0 in a free slot */
    uint32_t node;  /* that it leads to */
    uint32_t texts; /* the first that ends there, + 1 */
} gw_cue_edge;

typedef struct {
    double from, to;
    uint32_t term;
} gw_cue_range;

typedef struct {
    gw_voice_cue *terms; /* and after them the choice of all sentences */
    uint32_t root, round;
    GW_LIST(gw_cue_link) links;
    GW_LIST(gw_cue_range) ranges;
    gw_cue_edge *edges; /* a trie of the texts' letters, hashed */
    uint32_t edge_mask, node_count;
} gw_cues;

/* A choice with so many parts is always watched. */
enum { GW_WIDE_CHOICE = 8 };

bool gw_cues_build(gw_cues *cues, const gw_services *services, gw_error *error);
void gw_cues_free(gw_cues *cues);

/* Starts a new round, for this phrase. */
void gw_cues_find(gw_cues *cues, const gw_phrase *phrase);

/* False if the term cannot be in the phrase. */
static inline bool gw_cues_allow(const gw_cues *cues, uint32_t term) {
    const gw_voice_cue *const cue = &cues->terms[term];
    return !cue->is_watched || cue->always || cue->round == cues->round;
}

/* The first link from a part of a watched choice that is worth trying, or 0. */
static inline uint32_t gw_cues_first(const gw_cues *cues, uint32_t choice) {
    const gw_voice_cue *const cue = &cues->terms[choice];
    return cue->round == cues->round ? cue->cued : cue->always;
}

#endif
