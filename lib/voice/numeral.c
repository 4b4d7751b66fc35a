#include "voice/numeral.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

typedef enum { ADDEND, SCALE, MINUS, POINT, AND, ARTICLE } word_kind;

typedef struct {
    char text[14];
    uint8_t kind;
    uint32_t value;
} number_word;

// clang-format off
static const number_word ENGLISH[] = {
    {"zero", ADDEND, 0}, {"one", ADDEND, 1}, {"two", ADDEND, 2}, {"three", ADDEND, 3}, {"four", ADDEND, 4},
    {"five", ADDEND, 5}, {"six", ADDEND, 6}, {"seven", ADDEND, 7}, {"eight", ADDEND, 8}, {"nine", ADDEND, 9},
    {"ten", ADDEND, 10}, {"eleven", ADDEND, 11}, {"twelve", ADDEND, 12}, {"thirteen", ADDEND, 13},
    {"fourteen", ADDEND, 14}, {"fifteen", ADDEND, 15}, {"sixteen", ADDEND, 16}, {"seventeen", ADDEND, 17},
    {"eighteen", ADDEND, 18}, {"nineteen", ADDEND, 19}, {"twenty", ADDEND, 20}, {"thirty", ADDEND, 30},
    {"forty", ADDEND, 40}, {"fifty", ADDEND, 50}, {"sixty", ADDEND, 60}, {"seventy", ADDEND, 70},
    {"eighty", ADDEND, 80}, {"ninety", ADDEND, 90}, {"hundred", SCALE, 100}, {"thousand", SCALE, 1000},
    {"million", SCALE, 1000000}, {"billion", SCALE, 1000000000}, {"minus", MINUS, 0}, {"negative", MINUS, 0},
    {"point", POINT, 0}, {"and", AND, 0}, {"a", ARTICLE, 0}, {"", 0, 0}};
static const number_word KOREAN[] = {
    {"영", ADDEND, 0}, {"공", ADDEND, 0}, {"일", ADDEND, 1}, {"이", ADDEND, 2}, {"삼", ADDEND, 3},
    {"사", ADDEND, 4}, {"오", ADDEND, 5}, {"육", ADDEND, 6}, {"칠", ADDEND, 7}, {"팔", ADDEND, 8},
    {"구", ADDEND, 9}, {"십", SCALE, 10}, {"백", SCALE, 100}, {"천", SCALE, 1000}, {"만", SCALE, 10000},
    {"억", SCALE, 100000000}, {"하나", ADDEND, 1}, {"한", ADDEND, 1}, {"둘", ADDEND, 2}, {"두", ADDEND, 2},
    {"셋", ADDEND, 3}, {"세", ADDEND, 3}, {"넷", ADDEND, 4}, {"네", ADDEND, 4}, {"다섯", ADDEND, 5},
    {"여섯", ADDEND, 6}, {"일곱", ADDEND, 7}, {"여덟", ADDEND, 8}, {"아홉", ADDEND, 9}, {"열", ADDEND, 10},
    {"스물", ADDEND, 20}, {"스무", ADDEND, 20}, {"서른", ADDEND, 30}, {"마흔", ADDEND, 40}, {"쉰", ADDEND, 50},
    {"예순", ADDEND, 60}, {"일흔", ADDEND, 70}, {"여든", ADDEND, 80}, {"아흔", ADDEND, 90},
    {"마이너스", MINUS, 0}, {"영하", MINUS, 0}, {"점", POINT, 0}, {"", 0, 0}};
// clang-format on

/* A number so far. */
typedef struct {
    double value, sign;
    double room;      /* what is added next must be less */
    double divisor;   /* 1, or 10 to the number of decimals; 0 before the point */
    double scales[8]; /* those in force, falling: million, thousand */
    int scale_count;
    bool is_begun;
    bool is_closed; /* by decimals in digits */
} tally;

static const number_word *word_at(const gw_phrase *phrase, uint32_t at) {
    const char *const text = phrase->text + at;
    const number_word *longest = NULL;
    for (const number_word *word = gw_is_hangul(text) ? KOREAN : ENGLISH; *word->text; word++) {
        const size_t size = *word->text == *text ? strlen(word->text) : 0;
        if (size && strncmp(word->text, text, size) == 0 &&
            gw_phrase_has(phrase, at + (uint32_t)size, GW_MAY_PART) &&
            (!longest || size > strlen(longest->text)))
            longest = word;
    }
    return longest;
}

/* The scale multiplies all that is less than itself. Korean leaves out a 1 before it. */
static bool apply_scale(tally *so_far, double scale, bool is_korean) {
    while (so_far->scale_count && so_far->scales[so_far->scale_count - 1] < scale)
        so_far->scale_count--;
    const double low =
        so_far->scale_count ? fmod(so_far->value, so_far->scales[so_far->scale_count - 1]) : so_far->value;
    if (low >= scale || (low == 0 && so_far->is_begun && (!is_korean || so_far->value == 0)) ||
        (so_far->scale_count && GW_MAX(low, 1) * scale >= so_far->scales[so_far->scale_count - 1]))
        return false;
    so_far->value += (low == 0 ? 1 : low) * scale - low;
    so_far->room = so_far->scales[so_far->scale_count++] = scale;
    return true;
}

static bool apply_word(tally *so_far, const number_word *word) {
    const bool is_korean = gw_is_hangul(word->text);
    if (so_far->divisor != 0) {
        so_far->value = so_far->value * 10 + word->value;
        so_far->divisor *= 10;
        return word->kind == ADDEND && word->value < 10;
    }
    switch (word->kind) {
    case ADDEND:
        if (word->value >= so_far->room || (!word->value && so_far->is_begun))
            return false;
        so_far->value += word->value;
        so_far->room = word->value >= 20 || (word->value == 10 && is_korean) ? 10 : 0;
        return so_far->is_begun = true;
    case SCALE:
        return apply_scale(so_far, word->value, is_korean) && (so_far->is_begun = true);
    case MINUS:
        so_far->sign = -so_far->sign;
        return !so_far->is_begun && so_far->sign < 0;
    case POINT:
        so_far->divisor = 1;
        return true;
    case AND:
        return so_far->is_begun && so_far->room >= 100;
    default:
        so_far->room = 0;
        return !so_far->is_begun;
    }
}

/* A comma before just three digits marks thousands; any other is a decimal mark. */
static bool apply_digits(tally *so_far, const char *text, uint32_t *end) {
    double value = 0;
    double divisor = 0;
    for (const char *at = text + *end;; at++, ++*end) {
        if (isdigit((unsigned char)*at)) {
            value = value * 10 + (*at - '0');
            divisor *= 10;
        } else if (divisor != 0 || (*at != '.' && *at != ',')) {
            break;
        } else if (*at == '.' || value == 0 || strspn(at + 1, "0123456789") != 3) {
            divisor = 1;
        }
    }
    if (value >= so_far->room || so_far->divisor != 0 ||
        (so_far->is_begun && (divisor != 0 || !so_far->scale_count)))
        return false;
    so_far->value += value;
    so_far->divisor = divisor;
    so_far->room = 0;
    so_far->is_closed = divisor != 0;
    return so_far->is_begun = true;
}

static bool is_in_range(const gw_number_range *range, const tally *so_far, double *value) {
    const double divisor = GW_MAX(so_far->divisor, 1);
    *value = so_far->sign * so_far->value / divisor;
    return *value >= range->from && *value <= range->to &&
           fmod(so_far->value * range->fractions, divisor) == 0 &&
           fmod(floor(*value) - range->from, range->step) == 0;
}

size_t gw_numerals_at(const gw_phrase *phrase, uint32_t at, const gw_number_range *range,
                      gw_numeral found[GW_NUMERAL_LIMIT]) {
    const char *const text = phrase->text;
    tally so_far = {.sign = text[at] == '-' ? -1 : 1, .room = INFINITY};
    size_t count = 0;
    if (!gw_phrase_has(phrase, at, GW_MAY_PART) && !(at && strchr(".,:/", text[at - 1])))
        return 0;
    at += text[at] == '-';
    for (int words = 0; words < GW_NUMERAL_LIMIT; words++, at += text[at] == ' ') {
        if (isdigit((unsigned char)text[at]) || (text[at] == '.' && !so_far.is_begun)) {
            if (!range->has_digits || !apply_digits(&so_far, text, &at))
                break;
        } else {
            const number_word *const word =
                range->has_words && !so_far.is_closed ? word_at(phrase, at) : NULL;
            if (!word || !apply_word(&so_far, word))
                break;
            at += (uint32_t)strlen(word->text);
            if (word->kind > SCALE)
                continue;
        }
        found[count].end = at;
        count += is_in_range(range, &so_far, &found[count].value);
    }
    return count;
}
