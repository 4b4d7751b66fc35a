#include "base/reader.h"
#include "voice/child.h"
#include "voice/grammar.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <utf8proc.h>

enum { COMMON_WORDS = 1000 };

static void say_word(gw_writer *words, const char *word) {
    gw_put_format(words, "%s ", word);
}

/* NOLINTNEXTLINE(misc-no-recursion): on ever smaller numbers */
static void say_whole(gw_writer *words, uint64_t value, bool with_and) {
    static const char *const SMALL[] = {"zero",    "one",     "two",       "three",    "four",
                                        "five",    "six",     "seven",     "eight",    "nine",
                                        "ten",     "eleven",  "twelve",    "thirteen", "fourteen",
                                        "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
    static const char *const TENS[] = {"twenty", "thirty",  "forty",  "fifty",
                                       "sixty",  "seventy", "eighty", "ninety"};
    const uint64_t unit = value >= 1000000 ? 1000000
                          : value >= 1000  ? 1000
                          : value >= 100   ? 100
                          : value >= 20    ? 10
                                           : 1;
    if (unit < 100) {
        say_word(words, unit == 1 ? SMALL[value] : TENS[value / 10 - 2]);
    } else {
        say_whole(words, value / unit, with_and);
        say_word(words, unit == 100 ? "hundred" : unit == 1000 ? "thousand" : "million");
        gw_put(words, with_and && value % unit && value % unit < 100 ? "and " : "");
    }
    if (value % unit)
        say_whole(words, value % unit, with_and);
}

void gw_say_digits(gw_writer *words, const char *digits, size_t size, gw_saying style) {
    uint64_t value = 0;
    const bool is_spelt = style == GW_SAY_DIGITS || size > 9 || digits[0] == '0';
    for (size_t i = 0; i < size; i++) {
        value = 10 * value + (uint64_t)(digits[i] - '0');
        if (is_spelt && digits[i] == '0' && style == GW_SAY_PAIRS)
            say_word(words, "oh");
        else if (is_spelt)
            say_whole(words, (uint64_t)(digits[i] - '0'), false);
    }
    if (is_spelt)
        return;
    if (style == GW_SAY_PAIRS && (size == 3 || size == 4) && value % 100) {
        say_whole(words, value / 100, false);
        gw_put(words, value % 100 < 10 ? "oh " : "");
        value %= 100;
    }
    say_whole(words, value, style == GW_SAY_AND);
}

typedef struct {
    const char *word, *phones; /* in the file's buffer */
} entry;

typedef struct {
    const char *word;
    float score;
} ranked;

typedef struct {
    gw_grammar *grammar;
    gw_reader model, file;
    GW_LIST(entry) entries;
    gw_names first_entries;
    GW_LIST(ranked) ranking;
    gw_writer *out;
    gw_error *error;
} lexicon;

static void lexicon_free(lexicon *lex) {
    gw_reader_close(&lex->model);
    gw_reader_close(&lex->file);
    free(lex->entries.items);
    free(lex->first_entries.slots);
    free(lex->ranking.items);
}

/* Lines are `word PHONE...`, and `word(2) PHONE...` for another way to say it. */
static bool read_dictionary(lexicon *lex, const char *path) {
    if (!gw_reader_open(&lex->file, path, lex->error) || !gw_reader_peek(&lex->file, SIZE_MAX, lex->error) ||
        !gw_names_reserve(&lex->first_entries, gw_reader_buffered(&lex->file) / 24, lex->error))
        return false;
    char *rest = lex->file.buffer + lex->file.start;
    for (char *line; (line = strsep(&rest, "\n"));) {
        char *const word = strsep(&line, " ");
        if (!line)
            continue;
        word[strcspn(word, "(")] = '\0';
        if ((gw_names_find(&lex->first_entries, word) == GW_UNSET &&
             !gw_names_add(&lex->first_entries, word, (uint32_t)lex->entries.count, lex->error)) ||
            !GW_PUSH(lex->entries, lex->error, (entry){word, line}))
            return false;
    }
    return true;
}

static int compare_ranks(const void *one, const void *other) {
    const ranked *a = one;
    const ranked *b = other;
    return a->score != b->score ? (a->score < b->score) - (a->score > b->score) : strcmp(a->word, b->word);
}

/* Sphinx's binary trigram file has a header, three tables of 65,536 floats, 12 bytes for each word (first its
   log probability to the base 1.0001), the longer grams, and at its very end the words, each ended by NUL. */
static bool read_ranking(lexicon *lex, const char *path) {
    enum { COUNT_AT = 20, WORDS_AT = 36 + 3 * 4 * 65536, STRIDE = 12 };
    gw_reader *file = &lex->model;
    uint32_t count = 0;
    if (!gw_reader_open(file, path, lex->error) || !gw_reader_peek(file, SIZE_MAX, lex->error))
        return false;
    const char *const bytes = gw_reader_bytes(file);
    const char *word = bytes + gw_reader_buffered(file);
    if (gw_reader_starts_with(file, "Trie Language Model\3") && word - bytes > WORDS_AT)
        memcpy(&count, bytes + COUNT_AT, sizeof count);
    if (count < COMMON_WORDS || WORDS_AT + (size_t)count * STRIDE > gw_reader_buffered(file))
        return GW_FAIL_AT(lex->error, path, 0,
                          "this is not the trigram model of the package pocketsphinx-en-us");
    while (count-- > 0 && word > bytes) {
        for (word--; word > bytes && word[-1];)
            word--;
        ranked one = {.word = word};
        memcpy(&one.score, bytes + WORDS_AT + (size_t)count * STRIDE, sizeof one.score);
        if (gw_names_find(&lex->first_entries, word) != GW_UNSET && !GW_PUSH(lex->ranking, lex->error, one))
            return false;
    }
    if (lex->ranking.count)
        qsort(lex->ranking.items, lex->ranking.count, sizeof(ranked), compare_ranks);
    return true;
}

static void write_variant(lexicon *lex, uint32_t number, const char *phones) {
    gw_grammar_word *word = &lex->grammar->words.items[number];
    if (word->variants++)
        gw_put_format(lex->out, "%s(%u) %s\n", word->text, word->variants, phones);
    else
        gw_put_format(lex->out, "%s %s\n", word->text, phones);
}

static const char *phones_of(const lexicon *lex, const char *word) {
    const uint32_t at = gw_names_find(&lex->first_entries, word);
    return at == GW_UNSET ? NULL : lex->entries.items[at].phones;
}

static bool add_english(lexicon *lex) {
    for (size_t i = 0; i < GW_MIN(lex->ranking.count, COMMON_WORDS); i++) {
        const ranked *one = &lex->ranking.items[i];
        uint32_t number;
        if (!gw_grammar_word_of(lex->grammar, one->word, &number, lex->error))
            return false;
        lex->grammar->words.items[number].chance = pow(1.0001, one->score);
    }
    return true;
}

/* t2p prints `pau k ax m p y uw1 t er pau`, with a few sounds that the dictionary spells otherwise. */
static bool guess(lexicon *lex, const char *word, gw_writer *phones) {
    GW_DEFER(gw_writer_free) gw_writer printed = {0};
    const gw_child_run run = {(const char *const[]){"t2p", word, NULL, NULL}, .seconds = 10,
                              .most_bytes = 1 << 16};
    gw_error failure;
    if (!gw_child_pipeline(&run, &printed, NULL, &failure))
        return GW_FAIL(lex->error,
                       "\"%s\" is not in the recogniser's dictionary; install the package flite, "
                       "which guesses how words are said (%.200s)",
                       word, failure.cause);
    (void)gw_writer_text(&printed);
    if (!gw_writer_flush(&printed, lex->error))
        return false;
    char *rest = printed.bytes;
    for (char *phone; (phone = strsep(&rest, " \n012"));) {
        if (!*phone || strcmp(phone, "pau") == 0)
            continue;
        for (const char *c = strcmp(phone, "ax") == 0    ? "ah"
                             : strcmp(phone, "axr") == 0 ? "er"
                                                         : phone;
             *c; c++)
            gw_put_char(phones, (char)toupper((unsigned char)*c));
        gw_put_char(phones, ' ');
    }
    return true;
}

/* Parts a word such as "b12" or "5%" into English words. Short ones may also be spelt, as "wc" is. */
static void put_pieces(gw_writer *pieces, const char *text, gw_saying style) {
    static const char *const SIGNS[][2] = {{"%", "percent"}, {"&", "and"},    {"+", "plus"},
                                           {"@", "at"},      {"#", "number"}, {"=", "equals"},
                                           {".", "point"},   {"-", "minus"},  {"\xc2\xb0", "degrees"}};
    for (size_t size; *text; text += GW_MAX(size, 1)) {
        if ((size = strspn(text, "0123456789"))) {
            gw_say_digits(pieces, text, size, style);
        } else if ((size = strspn(text, "abcdefghijklmnopqrstuvwxyz'"))) {
            const bool is_spelt =
                (size == 1 || (size <= 4 && style == GW_SAY_DIGITS)) && !memchr(text, '\'', size);
            for (size_t i = 0; i < size; i++)
                gw_put_format(pieces, is_spelt ? "%c. " : i + 1 < size ? "%c" : "%c ", text[i]);
        }
        for (size_t i = 0; !size && i < GW_COUNT(SIGNS); i++)
            if (strncmp(text, SIGNS[i][0], strlen(SIGNS[i][0])) == 0)
                say_word(pieces, SIGNS[i][1]);
    }
}

static bool put_phones(lexicon *lex, const char *pieces, gw_writer *phones) {
    GW_SCOPED char *copy = gw_copy_text(pieces, lex->error);
    char *rest = copy;
    for (const char *piece; (piece = strsep(&rest, " ")) && *piece;) {
        const char *const known = phones_of(lex, piece);
        if (known)
            say_word(phones, known);
        else if (!guess(lex, piece, phones))
            return false;
    }
    return copy && gw_writer_flush(phones, lex->error);
}

static bool compose(lexicon *lex, uint32_t number) {
    const char *const text = lex->grammar->words.items[number].text;
    GW_SCOPED uint8_t *plain = NULL;
    GW_DEFER(gw_writer_free) gw_writer tried = {0};
    if (utf8proc_map((const uint8_t *)text, 0, &plain,
                     UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK) < 0)
        return GW_FAIL(lex->error, "\"%s\" is too long a word to say", text);
    for (gw_saying style = 0; style < GW_SAY_STYLES; style++) {
        GW_DEFER(gw_writer_free) gw_writer pieces = {0};
        GW_DEFER(gw_writer_free) gw_writer phones = {0};
        gw_put_char(&pieces, '|');
        put_pieces(&pieces, (const char *)plain, style);
        if (strstr(gw_writer_text(&tried), gw_writer_text(&pieces)))
            continue;
        gw_put(&tried, gw_writer_text(&pieces));
        if (!gw_writer_flush(&pieces, lex->error) || !put_phones(lex, gw_writer_text(&pieces) + 1, &phones))
            return false;
        if (phones.size)
            write_variant(lex, number, gw_writer_text(&phones));
    }
    return true;
}

bool gw_grammar_pronounce(gw_grammar *grammar, const char *model_path, const char *dictionary_path,
                          gw_writer *dictionary, gw_error *error) {
    GW_DEFER(lexicon_free) lexicon lex = {.grammar = grammar, .out = dictionary, .error = error};
    if (!read_dictionary(&lex, dictionary_path) || !read_ranking(&lex, model_path) || !add_english(&lex))
        return false;
    for (const entry *one = lex.entries.items; one < lex.entries.items + lex.entries.count; one++) {
        const uint32_t number = gw_names_find(&grammar->numbers, one->word);
        if (number != GW_UNSET)
            write_variant(&lex, number, one->phones);
    }
    for (uint32_t i = GW_FIRST_WORD; i < grammar->words.count; i++)
        if (grammar->words.items[i].is_expected && !grammar->words.items[i].variants && !compose(&lex, i))
            return false;
    return true;
}
