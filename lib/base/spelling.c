#include "base/spelling.h"

#include "base/memory.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

int gw_find_name(const char *const *names, int count, const char *name) {
    for (int i = 0; i < count; i++)
        if (strcasecmp(names[i], name) == 0)
            return i;
    return -1;
}

bool gw_is_same_name(const char *typed, const char *known) {
    for (;; typed++, known++) {
        typed += strspn(typed, " -_");
        known += strspn(known, " -_");
        if (tolower((unsigned char)*typed) != tolower((unsigned char)*known))
            return false;
        if (!*typed)
            return true;
    }
}

int gw_count_edits(const gw_spelling *one, const gw_spelling *other) {
    int row[GW_SPELLING_ROOM + 1] = {0};
    for (int k = 0; k <= other->count; k++)
        row[k] = k;
    for (int i = 0; i < one->count; i++) {
        int diagonal = row[0]++;
        for (int k = 0; k < other->count; k++) {
            const int changed = diagonal + (one->letters[i] != other->letters[k]);
            diagonal = row[k + 1];
            row[k + 1] = GW_MIN(changed, GW_MIN(row[k], row[k + 1]) + 1);
        }
    }
    return row[other->count];
}
