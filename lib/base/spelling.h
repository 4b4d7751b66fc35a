/* Matching the names that people type. */
#ifndef GW_BASE_SPELLING_H
#define GW_BASE_SPELLING_H

#include <stdbool.h>
#include <stdint.h>

/* The position of the name among them, in any letter case; -1 if absent. */
int gw_find_name(const char *const *names, int count, const char *name);

/* Whether they differ only in letter case, blanks, hyphens and underscores. */
bool gw_is_same_name(const char *typed, const char *known);

enum { GW_SPELLING_ROOM = 128 };

typedef struct {
    int32_t letters[GW_SPELLING_ROOM];
    int count;
} gw_spelling;

/* The letters to add, drop or change, to make one into the other (Levenshtein's distance). */
int gw_count_edits(const gw_spelling *one, const gw_spelling *other);

#endif
