#include "voice/matcher.h"

#include <string.h>

typedef struct {
    uint32_t sentence; /* GW_UNSET for none */
    gw_reading_way way;
    const gw_phrase *phrase;
} candidate;

bool gw_matcher_open(gw_matcher *matcher, const gw_services *services, gw_error *error) {
    matcher->services = services;
    matcher->readings.templates = &services->templates;
    matcher->readings.cues = &matcher->cues;
    for (size_t i = 0; i < services->skip_words.count; i++)
        matcher->starts_skip[(unsigned char)*services->templates.terms.items[services->skip_words.items[i]]
                                 .text] = true;
    return gw_cues_build(&matcher->cues, services, error);
}

void gw_matcher_free(gw_matcher *matcher) {
    gw_cues_free(&matcher->cues);
    free(matcher->readings.ways.items);
    free(matcher->readings.notes.items);
    gw_writer_free(&matcher->slots);
}

/* A Korean skip word may also be the ending of a word, as 해줘 is. */
static uint32_t end_of_skip_word(const gw_matcher *matcher, const gw_phrase *phrase, uint32_t at) {
    const gw_services *const services = matcher->services;
    int longest = 0;
    if (!matcher->starts_skip[(unsigned char)phrase->text[at]] ||
        !gw_phrase_has(phrase, at, gw_is_hangul(phrase->text + at) ? GW_MAY_PART : GW_PARTED))
        return 0;
    for (size_t i = 0; i < services->skip_words.count; i++) {
        const int end =
            gw_phrase_follow(phrase, at, services->templates.terms.items[services->skip_words.items[i]].text);
        if (end > longest && gw_phrase_has(phrase, (uint32_t)end, GW_PARTED))
            longest = end;
    }
    return (uint32_t)longest;
}

/* The phrase itself if it has no skip words. */
static const gw_phrase *skip_words(gw_matcher *matcher, const gw_phrase *phrase) {
    gw_phrase *const skipped = &matcher->skipped;
    for (uint32_t at = 0; at < phrase->size;) {
        const uint32_t end = end_of_skip_word(matcher, phrase, at);
        if (!end) {
            at++;
            continue;
        }
        if (phrase != skipped) {
            skipped->typed = phrase->typed;
            skipped->size = phrase->size;
            memcpy(skipped->text, phrase->text, phrase->size + 1);
            memcpy(skipped->origins, phrase->origins, (phrase->size + 1) * sizeof(gw_origin));
            phrase = skipped;
        }
        gw_phrase_cut(skipped, at, end);
    }
    return phrase;
}

/* A keyword starts a word, and in English ends one. Korean adds particles and endings. */
static bool find_keyword(const gw_phrase *phrase, const char *pattern, gw_reading_way *way) {
    const int edge = GW_PARTED | GW_HYPHENED;
    const bool is_spaced = (unsigned char)*pattern < 0x80 || gw_is_hangul(pattern);
    for (const char *at = phrase->text; (at = strchr(at, *pattern)) != NULL; at++) {
        const uint32_t start = (uint32_t)(at - phrase->text);
        const int end = gw_phrase_has(phrase, start, is_spaced ? edge : GW_MAY_PART)
                            ? gw_phrase_follow(phrase, start, pattern)
                            : -1;
        if (end > 0 &&
            gw_phrase_has(phrase, (uint32_t)end,
                          (phrase->text[end - 1] | phrase->text[end]) & 0x80 ? GW_MAY_PART : edge)) {
            *way = (gw_reading_way){.score = end - (int)start};
            return true;
        }
    }
    return false;
}

/* Above 0 if the one sentence goes before the other however they are read, below if after. */
static int compare_standing(const gw_services *services, uint32_t one, uint32_t other) {
    if (other == GW_UNSET)
        return 1;
    const gw_service_sentence *const a = &services->sentences.items[one];
    const gw_service_sentence *const b = &services->sentences.items[other];
    const int lead = services->list.items[a->service].priority - services->list.items[b->service].priority;
    return lead ? lead : (int)a->kind - (int)b->kind;
}

static void try_sentences(gw_matcher *matcher, const gw_phrase *phrase, gw_control only, candidate *best) {
    const gw_services *const services = matcher->services;
    gw_cues *const cues = &matcher->cues;
    gw_cues_find(cues, phrase);
    matcher->readings.phrase = phrase;
    gw_service_sentence last = {.term = GW_UNSET};
    gw_reading_way way = {0};
    bool fits = false;
    for (uint32_t i = gw_cues_first(cues, cues->root); i; i = cues->links.items[i].next) {
        const uint32_t number = cues->links.items[i].position;
        const gw_service_sentence sentence = services->sentences.items[number];
        const uint32_t second = cues->terms[sentence.term].second;
        if (second && !gw_cues_allow(cues, second - 1))
            continue;
        const gw_service *const service = &services->list.items[sentence.service];
        const int standing = compare_standing(services, number, best->sentence);
        if (standing < 0 || !service->is_on || (only != GW_CONTROL_NONE && service->action != only))
            continue;
        if (sentence.term != last.term || sentence.kind != last.kind)
            fits = sentence.kind == GW_KEYWORD
                       ? find_keyword(phrase, services->templates.terms.items[sentence.term].text, &way)
                       : gw_read_as(&matcher->readings, sentence.term, &way);
        last = sentence;
        if (fits && (standing > 0 || way.score > best->way.score ||
                     (way.score == best->way.score && phrase == best->phrase && number < best->sentence)))
            *best = (candidate){number, way, phrase};
    }
}

const char *gw_next_text(const char *text) {
    return text + strlen(text) + 1;
}

const char *gw_slot_value(const char *slots, const char *name, size_t size) {
    for (; *slots; slots = gw_next_text(gw_next_text(slots)))
        if (strncmp(slots, name, size) == 0 && !slots[size])
            return slots + size + 1;
    return NULL;
}

static void put_said(gw_writer *writer, const gw_phrase *phrase, uint32_t from, uint32_t to) {
    from += from < to && phrase->text[from] == ' ';
    to -= from < to && phrase->text[to - 1] == ' ';
    if (from < to)
        gw_put_bytes(writer, phrase->typed + phrase->origins[from].from,
                     (size_t)(phrase->origins[to - 1].to - phrase->origins[from].from));
}

/* Turns the chain of notes round, and returns its first. */
static uint32_t reverse_notes(gw_way_note *notes, uint32_t last) {
    uint32_t first = 0;
    while (last) {
        const uint32_t previous = notes[last - 1].previous;
        notes[last - 1].previous = first;
        first = last;
        last = previous;
    }
    return first;
}

static bool is_filled(gw_writer *slots, const char *name) {
    return slots->size && gw_slot_value(gw_writer_text(slots), name, strlen(name));
}

static void put_slots(gw_matcher *matcher, const candidate *best, gw_service_match *match) {
    const gw_term *const terms = matcher->services->templates.terms.items;
    gw_way_note *const notes = matcher->readings.notes.items;
    gw_writer *const slots = &matcher->slots;
    uint32_t entries[GW_TEMPLATE_NESTING + 1] = {0};
    int depth = 0;
    const gw_way_note *inner = NULL;
    for (uint32_t i = reverse_notes(notes, best->way.notes); i; inner = &notes[i - 1], i = inner->previous) {
        const gw_way_note *const note = &notes[i - 1];
        const gw_term *const term = &terms[note->term];
        if (note->is_entry)
            entries[depth++] = note->at;
        if (term->kind == GW_TERM_VALUE && term->detail != GW_UNSET)
            match->run = matcher->services->commands.items[term->detail];
        if (term->kind != GW_TERM_SLOT || note->is_entry || !inner || !depth)
            continue;
        depth--;
        gw_put_bytes(slots, term->text, strlen(term->text) + 1);
        if (terms[inner->term].kind == GW_TERM_VALUE)
            gw_put(slots, terms[inner->term].text);
        else if (terms[inner->term].kind == GW_TERM_NUMBER)
            gw_put_trimmed(slots, inner->number, 9);
        else
            put_said(slots, best->phrase, entries[depth], note->at);
        gw_put_char(slots, '\0');
    }
    const gw_word_run fixed = match->service->slots;
    for (uint32_t i = 0; i < fixed.count; i += 2)
        if (!is_filled(slots, gw_service_word(matcher->services, fixed, i)))
            gw_put_format(slots, "%s%c%s%c", gw_service_word(matcher->services, fixed, i), 0,
                          gw_service_word(matcher->services, fixed, i + 1), 0);
}

bool gw_matcher_find(gw_matcher *matcher, const gw_phrase *phrase, gw_control only, gw_service_match *match,
                     gw_error *error) {
    const gw_services *const services = matcher->services;
    const gw_phrase *const skipped = skip_words(matcher, phrase);
    candidate best = {.sentence = GW_UNSET};
    *match = (gw_service_match){.slots = ""};
    matcher->readings.notes.count = matcher->slots.size = 0;
    matcher->readings.has_failed = false;
    matcher->readings.error = error;
    try_sentences(matcher, skipped, only, &best);
    /* A template or a name may itself hold a skip word. */
    if (skipped != phrase)
        try_sentences(matcher, phrase, only, &best);
    if (best.sentence == GW_UNSET || matcher->readings.has_failed)
        return !matcher->readings.has_failed;
    match->kind = services->sentences.items[best.sentence].kind;
    match->service = &services->list.items[services->sentences.items[best.sentence].service];
    match->run = match->service->run;
    put_slots(matcher, &best, match);
    match->slots = gw_writer_text(&matcher->slots);
    return gw_writer_flush(&matcher->slots, error);
}
