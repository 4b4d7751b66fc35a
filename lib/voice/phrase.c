#include "voice/phrase.h"

#include "base/fields.h"

#include <string.h>
#include <utf8proc.h>

/* What a character is to its neighbours. The first three are kept; the rest are gaps, by width. */
typedef enum { LETTER, DIGIT, SOLITARY, NO_GAP, JOINER, BLANK } role;

enum { CLUSTER_ROOM = 128 };

typedef struct {
    gw_phrase *phrase;
    role last;    /* of the last character that was kept */
    role between; /* the widest gap since then */
    bool was_unspaced;
} folding;

static bool is_digit(int32_t c) {
    return c >= '0' && c <= '9';
}

/* Hangul, kana and Han. */
static bool is_unspaced(int32_t c) {
    return (c >= 0x1100 && c <= 0x11ff) || (c >= 0x3040 && c <= 0x9fff) || (c >= 0xac00 && c <= 0xd7ff) ||
           (c >= 0x20000 && c <= 0x3ffff);
}

bool gw_is_hangul(const char *text) {
    return (unsigned char)*text >= 0xea && (unsigned char)*text <= 0xed;
}

static role role_of_mark(const folding *state, int32_t c, bool before_digit) {
    const bool in_word = state->phrase->size && state->between == NO_GAP;
    const bool starts_number = before_digit && state->between != JOINER;
    if (starts_number && (in_word ? c == '-' && state->was_unspaced : c == '-' || c == '.'))
        return DIGIT;
    if (before_digit && in_word && state->last == DIGIT && strchr(".,:/", c))
        return DIGIT;
    if (c == '-' && before_digit && state->last == DIGIT)
        return BLANK;
    if (c == '-' || c == '.' || c == '_' || c == '\'' || c == '`')
        return JOINER;
    return c && strchr("%+$#&@=", c) ? SOLITARY : BLANK;
}

static role role_of(const folding *state, int32_t c, bool before_digit) {
    if (c < 0x80) {
        if (c >= 'a' && c <= 'z')
            return LETTER;
        return is_digit(c) ? DIGIT : role_of_mark(state, c, before_digit);
    }
    const utf8proc_category_t category = utf8proc_category(c);
    if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO)
        return LETTER;
    return category == UTF8PROC_CATEGORY_SC || c == 0xb0 ? SOLITARY : BLANK;
}

/* Typographers' forms of the apostrophe, the hyphen, the minus and the fraction's slash. */
static int32_t plain_form(int32_t c) {
    if (c == 0x2018 || c == 0x2019 || c == 0x2bc)
        return '\'';
    if (c == 0x2044)
        return '/';
    return c == 0x2010 || c == 0x2212 ? '-' : c;
}

static inline void add_character(folding *state, int32_t c, bool before_digit, gw_origin origin) {
    gw_phrase *const phrase = state->phrase;
    const role now = c == ' ' ? BLANK : role_of(state, c, before_digit);
    if (now > NO_GAP) {
        state->between = now > state->between ? now : state->between;
        return;
    }
    const bool is_loose = is_unspaced(c) || now == SOLITARY;
    if (state->between == BLANK || !phrase->size)
        origin.marks = GW_MAY_PART | GW_PARTED;
    else if (state->between == JOINER)
        origin.marks = GW_MAY_PART | GW_HYPHENED;
    else if (is_loose || state->was_unspaced || now != state->last)
        origin.marks = GW_MAY_PART;
    if (state->between == BLANK && phrase->size && !is_loose && !state->was_unspaced) {
        phrase->origins[phrase->size] = origin;
        phrase->text[phrase->size++] = ' ';
    }
    uint32_t size = 1;
    if (c < 0x80)
        phrase->text[phrase->size] = (char)c;
    else
        size = (uint32_t)utf8proc_encode_char(c, (uint8_t *)phrase->text + phrase->size);
    for (; size--; origin.marks = 0)
        phrase->origins[phrase->size++] = origin;
    *state = (folding){phrase, now, NO_GAP, is_loose};
}

/* Whether the character may combine with the one before it: a mark, or a vowel or final of Hangul. */
static bool attaches(const char *text) {
    int32_t c = 0;
    if ((unsigned char)*text < 0xcc || ((unsigned char)*text >= 0xea && (unsigned char)*text <= 0xed) ||
        utf8proc_iterate((const uint8_t *)text, -1, &c) < 0)
        return false;
    return utf8proc_get_property(c)->combining_class || (c >= 0x1160 && c <= 0x11ff) || c == 0xff9e ||
           c == 0xff9f;
}

static bool starts_with_digit(const char *text) {
    const uint8_t *const bytes = (const uint8_t *)text;
    return is_digit(bytes[0]) ||
           (bytes[0] == 0xef && bytes[1] == 0xbc && bytes[2] >= 0x90 && bytes[2] <= 0x99);
}

/* A character with those that combine with it. Returns how many characters that makes, or less than 0. */
static long fold_cluster(const char *text, size_t *size, int32_t *folded) {
    const utf8proc_option_t options =
        UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_STABLE;
    const long first = utf8proc_iterate((const uint8_t *)text, -1, folded);
    if (first < 0)
        return first;
    for (*size = (size_t)first; *size < 24 && attaches(text + *size);)
        *size += gw_character_size(text + *size);
    if (*size == 3 && *folded >= 0xac00 && *folded <= 0xd7a3)
        return 1;
    const long count = utf8proc_decompose((const uint8_t *)text, (long)*size, folded, CLUSTER_ROOM, options);
    return count < 0 || count > CLUSTER_ROOM ? -1 : utf8proc_normalize_utf32(folded, count, options);
}

static bool too_long(gw_error *error) {
    return GW_FAIL(error, "a sentence may be %d bytes long; put each on a line of its own",
                   GW_UTTERANCE_LIMIT);
}

bool gw_phrase_fold(gw_phrase *phrase, const char *typed, gw_error *error) {
    folding state = {.phrase = phrase, .between = NO_GAP};
    phrase->typed = typed;
    phrase->size = 0;
    for (size_t at = 0, size = 1; typed[at]; at += size) {
        int32_t folded[CLUSTER_ROOM];
        const int32_t byte = (unsigned char)typed[at];
        long count = 1;
        size = 1;
        folded[0] = byte >= 'A' && byte <= 'Z' ? byte + 'a' - 'A' : byte;
        if ((byte >= 0x80 || attaches(typed + at + 1)) &&
            (count = fold_cluster(typed + at, &size, folded)) < 0)
            return GW_FAIL(error, "this is not UTF-8 text; save it as UTF-8");
        if (at + size > GW_UTTERANCE_LIMIT || phrase->size + 5 * count > GW_PHRASE_LIMIT)
            return too_long(error);
        for (long i = 0; i < count; i++)
            add_character(&state, plain_form(folded[i]),
                          i + 1 < count ? is_digit(folded[i + 1]) : starts_with_digit(typed + at + size),
                          (gw_origin){(uint16_t)at, (uint16_t)(at + size), 0});
    }
    phrase->text[phrase->size] = '\0';
    phrase->origins[phrase->size] = (gw_origin){.marks = GW_MAY_PART | GW_PARTED};
    return true;
}

void gw_phrase_cut(gw_phrase *phrase, uint32_t from, uint32_t to) {
    const bool space_before = from && phrase->text[from - 1] == ' ';
    if (phrase->text[to] == ' ' && (space_before || !from || (unsigned char)phrase->text[from - 1] >= 0x80))
        to++;
    else if (space_before && (to == phrase->size || (unsigned char)phrase->text[to] >= 0x80))
        from--;
    memmove(phrase->text + from, phrase->text + to, phrase->size + 1 - to);
    memmove(phrase->origins + from, phrase->origins + to, (phrase->size + 1 - to) * sizeof(gw_origin));
    phrase->size -= to - from;
    phrase->origins[from].marks = GW_MAY_PART | GW_PARTED;
}

void gw_phrase_pattern(const gw_phrase *phrase, char *pattern) {
    for (uint32_t i = 0; i < phrase->size; i++) {
        if (gw_phrase_has(phrase, i, GW_HYPHENED))
            *pattern++ = GW_LOOSE;
        *pattern++ = phrase->text[i];
    }
    *pattern = '\0';
}

int gw_phrase_follow(const gw_phrase *phrase, uint32_t at, const char *pattern) {
    for (; *pattern; pattern++) {
        if (*pattern == phrase->text[at] ||
            (*pattern == GW_LOOSE && phrase->text[at] && strchr(" .,:/", phrase->text[at])))
            at++;
        else if (*pattern != GW_LOOSE && (*pattern != ' ' || !gw_phrase_has(phrase, at, GW_MAY_PART)))
            return -1;
    }
    return (int)at;
}
