/* Numbers as they are said: in digits, in English words, and in both of Korean's series. */
#ifndef GW_VOICE_NUMERAL_H
#define GW_VOICE_NUMERAL_H

#include "voice/phrase.h"
#include "voice/template.h"

enum { GW_NUMERAL_LIMIT = 32 };

typedef struct {
    double value;
    uint32_t end;
} gw_numeral;

/* Finds the numbers of the range that start at `at`: "twenty five" gives both 20 and 25. Returns how many. */
size_t gw_numerals_at(const gw_phrase *phrase, uint32_t at, const gw_number_range *range,
                      gw_numeral found[GW_NUMERAL_LIMIT]);

#endif
