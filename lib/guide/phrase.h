/* Instructions in words. */
#ifndef GW_GUIDE_PHRASE_H
#define GW_GUIDE_PHRASE_H

#include "guide/directions.h"

#define GW_LANGUAGE_NAMES "en|ko"
typedef enum { GW_ENGLISH, GW_KOREAN } gw_language;

/* One sentence, with no line end. */
void gw_put_english(gw_writer *writer, const gw_instruction *instruction);
void gw_put_korean(gw_writer *writer, const gw_instruction *instruction);

/* Whole metres or pixels. A distance of 0 goes unsaid. */
static inline double gw_spoken_distance(const gw_instruction *instruction) {
    return round(instruction->distance);
}

/* How a word ends when it is read aloud in Korean, which decides the form of the particle after it. */
typedef enum { GW_ENDS_IN_VOWEL, GW_ENDS_IN_RIEUL, GW_ENDS_IN_CONSONANT, GW_ENDING_UNKNOWN } gw_word_ending;

gw_word_ending gw_korean_ending(const char *word);

#endif
