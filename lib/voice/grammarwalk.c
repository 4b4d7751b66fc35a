/* Counts words in a row over all that the templates accept, without listing the sentences: a unit of weight
   flows through the terms, parts at each choice, and joins again where the last two words agree. */
#include "base/number.h"
#include "base/random.h"
#include "voice/grammar.h"
#include "voice/phrase.h"

#include <math.h>
#include <string.h>

enum { WORD_ROOM = 64, MOST_PAIRINGS = 50000, MOST_NUMBERS = 1200, STEP_LIMIT = 50 << 20 };

typedef struct {
    uint32_t first, second; /* the last two words */
    char begun[WORD_ROOM];  /* of the next */
    double weight;
} flow;

typedef GW_LIST(flow) flows;

typedef struct {
    gw_grammar *grammar;
    const gw_templates *templates;
    const bool *is_english; /* for each term */
    bool is_on;
    size_t steps;
    gw_error *error;
} walker;

static bool walk(walker *w, uint32_t number, flows *all);

static bool follow(walker *w, flow *one, uint32_t word) {
    const flow before = *one;
    *one = (flow){.first = before.second, .second = word, .weight = before.weight};
    w->grammar->words.items[word].is_expected = true;
    return gw_grammar_add(w->grammar, GW_UNSET, before.second, word, before.weight, w->error) &&
           (before.first == GW_WORD_GAP ||
            gw_grammar_add(w->grammar, before.first, before.second, word, before.weight, w->error));
}

static bool end_word(walker *w, flow *one) {
    uint32_t word;
    return !one->begun[0] ||
           (gw_grammar_word_of(w->grammar, one->begun, &word, w->error) && follow(w, one, word));
}

/* Patterns do not tell an apostrophe from a hyphen, but "s" or "ll" is never a word. */
static bool is_contraction(const char *text) {
    static const char *const ENDINGS[] = {"s", "t", "d", "m", "ll", "re", "ve"};
    const size_t size = strcspn(text, (const char[]){' ', GW_LOOSE, '\0'});
    for (size_t i = 0; i < GW_COUNT(ENDINGS); i++)
        if (size == strlen(ENDINGS[i]) && strncmp(text, ENDINGS[i], size) == 0)
            return true;
    return false;
}

static bool walk_text(walker *w, const char *text, flows *all) {
    if ((w->steps += all->count) > STEP_LIMIT)
        return GW_FAIL(w->error, "the services' rules are nested too richly for speech; pipe in text");
    for (flow *one = all->items; one < all->items + all->count; one++)
        for (const char *c = text; *c; c++) {
            const size_t size = strlen(one->begun);
            if (*c != ' ' && (*c != GW_LOOSE || (size && is_contraction(c + 1))) && size + 1 < WORD_ROOM)
                one->begun[size] = (char)(*c == GW_LOOSE ? '\'' : *c);
            else if (!end_word(w, one))
                return false;
        }
    return true;
}

static bool walk_word(walker *w, uint32_t word, flows *all) {
    for (size_t i = 0; i < all->count; i++)
        if (!end_word(w, &all->items[i]) || !follow(w, &all->items[i], word))
            return false;
    return true;
}

static int compare_flows(const void *one, const void *other) {
    return memcmp(one, other, offsetof(flow, weight));
}

static void join(flows *all) {
    size_t kept = 0;
    if (all->count)
        qsort(all->items, all->count, sizeof(flow), compare_flows);
    for (size_t i = 0; i < all->count; i++) {
        if (kept && compare_flows(&all->items[kept - 1], &all->items[i]) == 0)
            all->items[kept - 1].weight += all->items[i].weight;
        else
            all->items[kept++] = all->items[i];
    }
    all->count = kept;
}

static bool walk_gap(walker *w, flows *all) {
    if (!walk_word(w, GW_WORD_GAP, all))
        return false;
    for (size_t i = 0; i < all->count; i++)
        all->items[i].first = GW_WORD_GAP;
    join(all);
    return true;
}

/* NOLINTBEGIN(misc-no-recursion): terms nest at most GW_TEMPLATE_NESTING deep */

/* Sends a share of `from` through a text, or else a term, and adds what comes out to `to`. */
static bool branch(walker *w, const flows *from, double share, const char *text, uint32_t term, flows *to) {
    GW_SCOPED flows part = {0};
    for (size_t i = 0; i < from->count; i++) {
        if (!GW_PUSH(part, w->error, from->items[i]))
            return false;
        part.items[i].weight *= share;
    }
    if (!(text ? walk_text(w, text, &part) : walk(w, term, &part)))
        return false;
    for (size_t i = 0; i < part.count; i++)
        if (!GW_PUSH(*to, w->error, part.items[i]))
            return false;
    return true;
}

/* Moves the flows out, for a choice of so many. Between two long lists, what came before is forgotten. */
static bool part_ways(walker *w, size_t choices, flows *all, flows *from) {
    if (all->count > 1 && all->count * choices > MOST_PAIRINGS && !walk_gap(w, all))
        return false;
    *from = *all;
    *all = (flows){0};
    return true;
}

static bool walk_choice(walker *w, const uint32_t *parts, size_t count, flows *all) {
    GW_SCOPED flows from = {0};
    size_t english = 0;
    for (size_t i = 0; i < count; i++)
        english += w->is_english[parts[i]];
    if (!part_ways(w, english, all, &from))
        return false;
    for (size_t i = 0; i < count; i++)
        if (w->is_english[parts[i]] && !branch(w, &from, 1 / (double)english, NULL, parts[i], all))
            return false;
    join(all);
    return true;
}

static void say_number(gw_writer *words, double value, gw_saying style) {
    GW_DEFER(gw_writer_free) gw_writer digits = {0};
    gw_put_trimmed(&digits, fabs(value), 3);
    const char *const text = gw_writer_text(&digits);
    const char *const point = strchr(text, '.');
    gw_put(words, value < 0 ? "minus " : "");
    gw_say_digits(words, text, strcspn(text, "."), style);
    if (point) {
        gw_put(words, "point ");
        gw_say_digits(words, point + 1, strlen(point + 1), GW_SAY_DIGITS);
    }
}

/* Of a long range, its start and a sample of the rest show how its words go together. */
static bool walk_number(walker *w, const gw_number_range *range, flows *all) {
    const double steps = floor((range->to - range->from) / range->step) + 1;
    const size_t count = (size_t)fmin(steps * range->fractions, MOST_NUMBERS);
    GW_SCOPED flows from = {0};
    GW_DEFER(gw_writer_free) gw_writer words = {0};
    gw_random random = {0};
    if (!part_ways(w, count, all, &from))
        return false;
    for (size_t i = 0; i < count; i++) {
        const double at = count < MOST_NUMBERS || i < count / 2
                              ? (double)i
                              : floor(gw_random_unit(&random) * steps * range->fractions);
        const double value = range->from + floor(at / range->fractions) * range->step +
                             fmod(at, range->fractions) / range->fractions;
        words.size = 0;
        if (range->has_words)
            say_number(&words, value, i % 2 ? GW_SAY_AND : GW_SAY_PLAIN);
        else
            gw_put_trimmed(&words, value, 3);
        if (!branch(w, &from, 1 / (double)count, gw_writer_text(&words), 0, all))
            return false;
    }
    join(all);
    return gw_writer_flush(&words, w->error);
}

static bool walk(walker *w, uint32_t number, flows *all) {
    const gw_term *term = &w->templates->terms.items[number];
    if (term->kind == GW_TERM_TEXT)
        return walk_text(w, term->text, all);
    if (term->kind == GW_TERM_NUMBER)
        return walk_number(w, &w->templates->ranges.items[term->detail], all);
    if (term->kind == GW_TERM_WILDCARD) {
        for (size_t i = 0; i < all->count; i++)
            w->grammar->takes_anything |=
                w->is_on && all->items[i].second == GW_WORD_START && !all->items[i].begun[0];
        return walk_gap(w, all);
    }
    for (uint32_t i = 0; i < term->count; i++) {
        const uint32_t *parts = w->templates->parts.items + term->first;
        if (term->kind == GW_TERM_CHOICE)
            return walk_choice(w, parts, term->count, all);
        if (!(term->kind == GW_TERM_PERMUTATION ? walk_choice(w, parts, term->count, all)
                                                : walk(w, parts[i], all)))
            return false;
    }
    return true;
}

/* NOLINTEND(misc-no-recursion) */

/* UTF-8 leads up to 0xc9 cover the Latin letters with their accents. */
static bool is_latin(const char *text) {
    for (; *text; text++)
        if ((unsigned char)*text > 0xc9)
            return false;
    return true;
}

static void mark_english(const gw_templates *templates, bool *is_english) {
    for (size_t i = 0; i < templates->terms.count; i++) {
        const gw_term *term = &templates->terms.items[i];
        uint32_t count = 0;
        for (uint32_t k = 0; k < term->count; k++)
            count += is_english[gw_term_part(templates, term, k)];
        is_english[i] = term->kind == GW_TERM_TEXT     ? is_latin(term->text)
                        : term->kind == GW_TERM_CHOICE ? count > 0
                                                       : count == term->count;
    }
}

/* Now and then, one of the words that the matcher skips. */
static bool walk_courtesy(walker *w, const gw_term_list *skip_words, flows *all) {
    GW_SCOPED flows from = {0};
    if (!walk_text(w, " ", all) || !part_ways(w, skip_words->count, all, &from))
        return false;
    for (size_t i = 0; i < skip_words->count; i++)
        if (w->is_english[skip_words->items[i]] &&
            !branch(w, &from, 0.1 / (double)skip_words->count, NULL, skip_words->items[i], all))
            return false;
    return branch(w, &from, 1, "", 0, all) && walk_text(w, " ", all);
}

static bool walk_names(walker *w, const char *const *names, size_t count, flows *named) {
    flow start = {.first = GW_WORD_GAP, .second = GW_WORD_START, .weight = 1};
    const flows from = {&start, 1, 1};
    for (size_t i = 0; i < count; i++) {
        gw_phrase phrase;
        char pattern[2 * GW_PHRASE_LIMIT + 1];
        if (!gw_phrase_fold(&phrase, names[i], w->error))
            return false;
        gw_phrase_pattern(&phrase, pattern);
        if (is_latin(pattern) && !branch(w, &from, 1, pattern, 0, named))
            return false;
    }
    return (named->count ||
            GW_FAIL(w->error, "the recogniser knows only English, so it cannot hear this listener's "
                              "name; add one in Latin letters, or pipe in another recogniser's text")) &&
           walk_text(w, " ", named);
}

static bool walk_sentence(walker *w, const gw_services *services, const gw_service_sentence *sentence,
                          const flows *openings, double share) {
    GW_SCOPED flows all = {0};
    w->is_on = services->list.items[sentence->service].is_on;
    if (sentence->kind == GW_FALLBACK) {
        w->grammar->takes_anything |= w->is_on;
        return true;
    }
    if (!w->is_english[sentence->term])
        return true;
    const bool is_keyword = sentence->kind == GW_KEYWORD;
    /* A bare keyword is short, so other speech passes for one more easily. */
    if (!branch(w, openings, is_keyword ? share / 10 : share, NULL, sentence->term, &all) ||
        !walk_text(w, " ", &all))
        return false;
    for (size_t i = 0; i < all.count; i++)
        w->grammar->words.items[all.items[i].second].ends_keyword |= is_keyword && w->is_on;
    return walk_courtesy(w, &services->skip_words, &all) && walk_word(w, GW_WORD_END, &all);
}

bool gw_grammar_count(gw_grammar *grammar, const gw_services *services, const char *const *names,
                      size_t name_count, gw_error *error) {
    GW_SCOPED bool *is_english = NULL;
    GW_SCOPED flows openings = {0};
    GW_SCOPED flows name_alone = {0};
    uint32_t word;
    if (!gw_grammar_word_of(grammar, "<gap>", &word, error) ||
        !gw_grammar_word_of(grammar, "<s>", &word, error) ||
        !gw_grammar_word_of(grammar, "</s>", &word, error) ||
        !GW_NEW(is_english, services->templates.terms.count, error))
        return false;
    mark_english(&services->templates, is_english);
    walker w = {grammar, &services->templates, is_english, .error = error};
    if (!walk_names(&w, names, name_count, &openings) || !branch(&w, &openings, 0.1, "", 0, &name_alone) ||
        !walk_word(&w, GW_WORD_END, &name_alone) ||
        !GW_PUSH(openings, error, (flow){.first = GW_WORD_GAP, .second = GW_WORD_START, .weight = 0.3}) ||
        !walk_courtesy(&w, &services->skip_words, &openings))
        return false;
    for (size_t i = 0; i < services->sentences.count; i++)
        if (!walk_sentence(&w, services, &services->sentences.items[i], &openings,
                           1 / (double)services->sentences.count))
            return false;
    gw_grammar_merge(grammar);
    return true;
}
