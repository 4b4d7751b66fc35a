/* What the recogniser is told to expect: a trigram model of the services' English sentences, which backs off
   to common words so that other speech has somewhere to go, and a dictionary of how all those are said. */
#ifndef GW_VOICE_GRAMMAR_H
#define GW_VOICE_GRAMMAR_H

#include "voice/service.h"

/* The first words. A gap stands for words that no sentence lists. */
enum { GW_WORD_GAP, GW_WORD_START, GW_WORD_END, GW_FIRST_WORD };

typedef struct {
    const char *text;
    double chance;    /* out of context, in English at large */
    bool is_expected; /* in a service's sentence */
    bool ends_keyword;
    unsigned variants; /* pronunciations written so far */
} gw_grammar_word;

/* Two or three words, packed, and how often the services' sentences have them in a row. */
typedef struct {
    uint64_t key;
    double count;
} gw_gram;

/* Zero is empty. */
typedef struct {
    GW_LIST(gw_grammar_word) words;
    gw_names numbers;
    gw_templates store;     /* of the words' texts */
    GW_LIST(gw_gram) grams; /* in order of key, once counted */
    uint32_t *lately;       /* by hash, where a gram was last put */
    bool takes_anything;    /* a service that is on starts with a wildcard, or is a fallback */
} gw_grammar;

void gw_grammar_free(gw_grammar *grammar);

/* Finds or adds a word. */
bool gw_grammar_word_of(gw_grammar *grammar, const char *text, uint32_t *number, gw_error *error);

/* Counts the sentences of the services, alone and after one of the listener's names. It leaves out those that
   are not in Latin letters, and fails if all the names are. */
bool gw_grammar_count(gw_grammar *grammar, const gw_services *services, const char *const *names,
                      size_t name_count, gw_error *error);

/* `first` is GW_UNSET for a pair. */
bool gw_grammar_add(gw_grammar *grammar, uint32_t first, uint32_t second, uint32_t third, double count,
                    gw_error *error);
/* Sorts the grams, and adds up those that are alike. */
void gw_grammar_merge(gw_grammar *grammar);
bool gw_grammar_has(const gw_grammar *grammar, uint32_t first, uint32_t second, uint32_t third);

static inline bool gw_grammar_has_pair(const gw_grammar *grammar, uint32_t one, uint32_t other) {
    return gw_grammar_has(grammar, GW_UNSET, one, other);
}

/* Adds the common words of PocketSphinx's language model, and writes every word's pronunciations: from its
   dictionary, or else as flite's t2p guesses them. */
bool gw_grammar_pronounce(gw_grammar *grammar, const char *model_path, const char *dictionary_path,
                          gw_writer *dictionary, gw_error *error);

/* In the ARPA format. */
void gw_grammar_write(const gw_grammar *grammar, gw_writer *model);

/* English words, each followed by a space, for a run of digits. The styles of "105" are "one hundred five",
   "one hundred and five", "one oh five" (as a room or a year), and "one zero five". */
typedef enum { GW_SAY_PLAIN, GW_SAY_AND, GW_SAY_PAIRS, GW_SAY_DIGITS, GW_SAY_STYLES } gw_saying;
void gw_say_digits(gw_writer *words, const char *digits, size_t size, gw_saying style);

#endif
