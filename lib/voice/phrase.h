/* Text in the form in which it is compared: NFKC, case folded, and without punctuation.

   One space parts words. Next to Korean, Chinese or Japanese, where spacing varies from writer to writer, and
   at a hyphen or an apostrophe, there is no space but only a mark that a word may end there. */
#ifndef GW_VOICE_PHRASE_H
#define GW_VOICE_PHRASE_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

/* Bytes as typed, and once folded. */
enum { GW_UTTERANCE_LIMIT = 2000, GW_PHRASE_LIMIT = 4000 };

enum {
    GW_MAY_PART = 1, /* a word may end or start before this byte */
    GW_PARTED = 2,   /* and as typed, one does */
    GW_HYPHENED = 4  /* a hyphen or the like stood here */
};

typedef struct {
    uint16_t from, to; /* the character as typed */
    uint8_t marks;
} gw_origin;

typedef struct {
    const char *typed; /* borrowed */
    uint32_t size;
    char text[GW_PHRASE_LIMIT + 8];
    gw_origin origins[GW_PHRASE_LIMIT + 8]; /* for each byte of the text, and for its end */
} gw_phrase;

/* Fails if the text is too long or not UTF-8. */
bool gw_phrase_fold(gw_phrase *phrase, const char *typed, gw_error *error);

/* Removes the bytes from `from` up to `to`, which are whole words. */
void gw_phrase_cut(gw_phrase *phrase, uint32_t from, uint32_t to);

static inline bool gw_phrase_has(const gw_phrase *phrase, uint32_t at, int mark) {
    return (phrase->origins[at].marks & mark) != 0;
}

/* In a pattern, a space stands for the edge of a word, and this for a space that may be left out. */
#define GW_LOOSE '\x01'

/* Writes the phrase as a pattern, in at most 2 * size + 1 bytes. */
void gw_phrase_pattern(const gw_phrase *phrase, char *pattern);

/* Where the pattern ends if it stands at `at`; otherwise -1. */
int gw_phrase_follow(const gw_phrase *phrase, uint32_t at, const char *pattern);

/* Whether the text starts with a Hangul syllable. */
bool gw_is_hangul(const char *text);

#endif
