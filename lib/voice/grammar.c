#include "voice/grammar.h"

#include "base/random.h"

#include <math.h>
#include <string.h>

enum { WORD_BITS = 20, WORD_LIMIT = (1 << WORD_BITS) - 1, GRAM_LIMIT = 4 << 20, LATELY_SIZE = 1 << 18 };

/* These set how readily speech is taken for a command; docs/reference/speech.md has the trial. They are the
   cost of leaving a sentence or a trigram, the weight of words out of context, and the least chance of such a
   word.
 */
static const double LEAVING = 0.1, OUT_OF_CONTEXT = 0.3, LEAST_CHANCE = 1e-4;

void gw_grammar_free(gw_grammar *grammar) {
    free(grammar->words.items);
    free(grammar->numbers.slots);
    free(grammar->grams.items);
    free(grammar->lately);
    gw_templates_free(&grammar->store);
    *grammar = (gw_grammar){0};
}

static bool too_large(gw_error *error) {
    return GW_FAIL(error, "the services have too many wordings for speech; give -f fewer, or pipe in text");
}

bool gw_grammar_word_of(gw_grammar *grammar, const char *text, uint32_t *number, gw_error *error) {
    if ((*number = gw_names_find(&grammar->numbers, text)) != GW_UNSET)
        return true;
    *number = (uint32_t)grammar->words.count;
    const char *const kept = gw_templates_keep(&grammar->store, text, error);
    return kept && (*number < WORD_LIMIT || too_large(error)) &&
           GW_PUSH(grammar->words, error, (gw_grammar_word){.text = kept}) &&
           gw_names_add(&grammar->numbers, kept, *number, error);
}

/* Pairs sort last, and grams with one history together. */
static uint64_t key_of(uint32_t first, uint32_t second, uint32_t third) {
    return (uint64_t)(first & WORD_LIMIT) << 2 * WORD_BITS | (uint64_t)second << WORD_BITS | third;
}

static uint32_t word_at(const gw_gram *gram, int position) {
    return (uint32_t)(gram->key >> (2 - position) * WORD_BITS) & WORD_LIMIT;
}

static int compare_grams(const void *one, const void *other) {
    const uint64_t a = ((const gw_gram *)one)->key;
    const uint64_t b = ((const gw_gram *)other)->key;
    return (a > b) - (a < b);
}

void gw_grammar_merge(gw_grammar *grammar) {
    gw_gram *const grams = grammar->grams.items;
    qsort(grams, grammar->grams.count, sizeof *grams, compare_grams);
    size_t kept = 0;
    for (size_t i = 0; i < grammar->grams.count; i++) {
        if (kept && grams[kept - 1].key == grams[i].key)
            grams[kept - 1].count += grams[i].count;
        else
            grams[kept++] = grams[i];
    }
    grammar->grams.count = kept;
}

bool gw_grammar_add(gw_grammar *grammar, uint32_t first, uint32_t second, uint32_t third, double count,
                    gw_error *error) {
    if (!grammar->lately && !GW_NEW(grammar->lately, LATELY_SIZE, error))
        return false;
    const uint64_t key = key_of(first, second, third);
    uint32_t *const place = &grammar->lately[gw_hash(key) % LATELY_SIZE];
    if (*place < grammar->grams.count && grammar->grams.items[*place].key == key) {
        grammar->grams.items[*place].count += count;
        return true;
    }
    if (grammar->grams.count == GRAM_LIMIT) {
        gw_grammar_merge(grammar);
        if (grammar->grams.count > GRAM_LIMIT / 2)
            return too_large(error);
    }
    *place = (uint32_t)grammar->grams.count;
    return GW_PUSH(grammar->grams, error, (gw_gram){key, count});
}

bool gw_grammar_has(const gw_grammar *grammar, uint32_t first, uint32_t second, uint32_t third) {
    const gw_gram gram = {.key = key_of(first, second, third)};
    return second != GW_UNSET && third != GW_UNSET &&
           bsearch(&gram, grammar->grams.items, grammar->grams.count, sizeof gram, compare_grams);
}

static size_t first_from(const gw_grammar *grammar, uint64_t key) {
    size_t low = 0;
    for (size_t high = grammar->grams.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (grammar->grams.items[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* What follows one history. */
typedef struct {
    size_t first, end;
    double total, gap_share;
} followers;

static followers followers_of(const gw_grammar *grammar, uint32_t first, uint32_t second) {
    const uint64_t key = key_of(first, second, GW_WORD_GAP);
    followers all = {.first = first_from(grammar, key), .end = first_from(grammar, key + WORD_LIMIT)};
    for (size_t i = all.first; i < all.end; i++)
        all.total += grammar->grams.items[i].count;
    if (all.first < all.end && grammar->grams.items[all.first].key == key)
        all.gap_share = grammar->grams.items[all.first].count / all.total;
    return all;
}

/* Before a wildcard, other words are as welcome as anywhere. */
static double backoff(const gw_grammar *grammar, uint32_t before, uint32_t word) {
    const followers all = followers_of(grammar, before, word);
    return all.total > 0 ? log10(fmax(LEAVING, all.gap_share)) : 0;
}

static bool is_written(const gw_grammar *grammar, uint32_t word) {
    return word == GW_WORD_START || word == GW_WORD_END || grammar->words.items[word].variants;
}

static size_t write_words(const gw_grammar *grammar, gw_writer *lines) {
    size_t count = 0;
    for (uint32_t i = 0; i < grammar->words.count; i++) {
        const gw_grammar_word *word = &grammar->words.items[i];
        if (!is_written(grammar, i))
            continue;
        const double least = word->ends_keyword || gw_grammar_has_pair(grammar, GW_WORD_GAP, i)
                                 ? 100 * LEAST_CHANCE
                             : word->is_expected ? LEAST_CHANCE
                                                 : 0;
        const double chance = i == GW_WORD_END ? 0.1 : OUT_OF_CONTEXT * fmax(least, word->chance);
        /* Unless nothing may follow the end, the decoder uses it as a pause that forgets the sentence. */
        gw_put_format(lines, "%.3f %s %.3f\n", i == GW_WORD_START ? -99 : log10(chance), word->text,
                      i == GW_WORD_END ? -20 : backoff(grammar, GW_UNSET, i));
        count++;
    }
    return count;
}

static size_t write_grams(const gw_grammar *grammar, bool pairs, gw_writer *lines) {
    const gw_grammar_word *words = grammar->words.items;
    size_t count = 0;
    followers all = {0};
    for (size_t i = 0; i < grammar->grams.count; i++) {
        const gw_gram *gram = &grammar->grams.items[i];
        const uint32_t first = word_at(gram, 0);
        const uint32_t second = word_at(gram, 1);
        const uint32_t third = word_at(gram, 2);
        if ((first == WORD_LIMIT) != pairs || !(pairs || is_written(grammar, first)) ||
            !is_written(grammar, second) || !is_written(grammar, third))
            continue;
        if (i >= all.end)
            all = followers_of(grammar, first, second);
        /* The power lifts rare wordings, since counts of templates say little of what people choose. */
        const double chance = 0.7 * log10(gram->count / all.total);
        if (pairs)
            gw_put_format(lines, "%.3f %s %s %.3f\n", chance, words[second].text, words[third].text,
                          backoff(grammar, second, third));
        else
            gw_put_format(lines, "%.3f %s %s %s\n", chance, words[first].text, words[second].text,
                          words[third].text);
        count++;
    }
    return count;
}

void gw_grammar_write(const gw_grammar *grammar, gw_writer *model) {
    GW_DEFER(gw_writer_free) gw_writer body = {0};
    gw_put(&body, "\n\\1-grams:\n");
    const size_t words = write_words(grammar, &body);
    gw_put(&body, "\n\\2-grams:\n");
    const size_t pairs = write_grams(grammar, true, &body);
    gw_put(&body, "\n\\3-grams:\n");
    const size_t triples = write_grams(grammar, false, &body);
    gw_put_format(model, "\\data\\\nngram 1=%zu\nngram 2=%zu\nngram 3=%zu\n", words, pairs, triples);
    gw_put(model, gw_writer_text(&body));
    gw_put(model, "\n\\end\\\n");
    model->failure = body.failure ? body.failure : model->failure;
}
