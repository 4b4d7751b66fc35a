#include "voice/cues.h"

#include "voice/numeral.h"

#include <math.h>
#include <string.h>

enum { NODE_LIMIT = 1 << 24 };

/* Finding every number in a phrase costs about as much as trying so many sentences. */
enum { MANY_RANGES = 16 };

static bool is_letter(char byte) {
    return byte != ' ' && byte != GW_LOOSE;
}

static uint32_t count_letters(const char *pattern) {
    uint32_t count = 0;
    for (; *pattern; pattern++)
        count += is_letter(*pattern);
    return count;
}

/* First `rarity` counts the ways from a sentence to each term; short texts also turn up by chance. */
static void rate_terms(gw_cues *cues, const gw_services *services) {
    const gw_templates *const templates = &services->templates;
    for (size_t i = 0; i < services->sentences.count; i++)
        cues->terms[services->sentences.items[i].term].rarity++;
    for (uint32_t i = cues->root; i--;)
        for (uint32_t k = 0; k < templates->terms.items[i].count; k++)
            cues->terms[gw_term_part(templates, &templates->terms.items[i], k)].rarity +=
                cues->terms[i].rarity;
    for (uint32_t i = 0; i < cues->root; i++) {
        const gw_term *const term = &templates->terms.items[i];
        const float letters = term->kind == GW_TERM_TEXT ? (float)count_letters(term->text) : 0;
        float rarity = letters > 0 ? cues->terms[i].rarity * (1 + 16 / (letters * letters)) : INFINITY;
        if (term->kind == GW_TERM_NUMBER && templates->ranges.count >= MANY_RANGES)
            rarity = cues->terms[i].rarity * MANY_RANGES;
        if (term->kind == GW_TERM_CHOICE)
            rarity = 0;
        for (uint32_t k = 0; k < term->count; k++) {
            const float part = cues->terms[gw_term_part(templates, term, k)].rarity;
            rarity = term->kind == GW_TERM_CHOICE ? GW_MAX(rarity, part) : GW_MIN(rarity, part);
        }
        cues->terms[i].rarity = rarity;
    }
}

static bool link_part(gw_cues *cues, uint32_t part, uint32_t whole, uint32_t position, gw_error *error) {
    gw_voice_cue *const cue = &cues->terms[part];
    const bool has_cue = cue->rarity < INFINITY;
    uint32_t *const chain = has_cue ? &cue->links : &cues->terms[whole].always;
    const gw_cue_link link = {whole, position, *chain, *chain};
    *chain = (uint32_t)cues->links.count;
    cue->is_watched |= has_cue;
    return GW_PUSH(cues->links, error, link);
}

/* The next rarest part is a second test, where the rarest alone leaves several sentences. */
static bool link_sequence(gw_cues *cues, const gw_templates *templates, uint32_t whole, gw_error *error) {
    const gw_term *const term = &templates->terms.items[whole];
    const float rarity = cues->terms[whole].rarity;
    uint32_t rarest = GW_UNSET;
    float second = rarity > 4 ? 4 * rarity : 0;
    for (uint32_t i = 0; i < term->count; i++) {
        const uint32_t part = gw_term_part(templates, term, i);
        if (rarest == GW_UNSET && cues->terms[part].rarity == rarity) {
            rarest = part;
        } else if (cues->terms[part].rarity < second) {
            second = cues->terms[part].rarity;
            cues->terms[whole].second = part + 1;
        }
    }
    if (cues->terms[whole].second)
        cues->terms[cues->terms[whole].second - 1].is_watched = true;
    return rarest == GW_UNSET || link_part(cues, rarest, whole, 0, error);
}

static gw_cue_edge *edge_for(const gw_cues *cues, uint32_t node, char byte) {
    const uint32_t key = node << 8 | (unsigned char)byte;
    for (uint32_t at = (uint32_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> 36);; at++) {
        gw_cue_edge *const edge = &cues->edges[at & cues->edge_mask];
        if (edge->key == key || !edge->key)
            return edge;
    }
}

static bool grow_trie(gw_cues *cues, gw_error *error) {
    GW_SCOPED gw_cue_edge *old = cues->edges;
    const uint32_t count = old ? cues->edge_mask + 1 : 0;
    cues->edge_mask = GW_MAX(2 * count, 4096) - 1;
    if (!GW_NEW_TABLE(cues->edges, cues->edge_mask + 1, error))
        return false;
    for (uint32_t i = 0; i < count; i++)
        if (old[i].key)
            *edge_for(cues, old[i].key >> 8, (char)old[i].key) = old[i];
    return true;
}

static bool add_text(gw_cues *cues, uint32_t term, const char *pattern, gw_error *error) {
    const size_t most = cues->node_count + strlen(pattern);
    if (most >= NODE_LIMIT)
        return GW_FAIL(error, "the sentences and lists may hold %d million letters", NODE_LIMIT / 1000000);
    while (2 * most > cues->edge_mask)
        if (!grow_trie(cues, error))
            return false;
    gw_cue_edge *edge = NULL;
    for (uint32_t node = 0; *pattern; pattern++) {
        if (!is_letter(*pattern))
            continue;
        edge = edge_for(cues, node, *pattern);
        if (!edge->key)
            *edge = (gw_cue_edge){node << 8 | (unsigned char)*pattern, ++cues->node_count, 0};
        node = edge->node;
    }
    if (edge) {
        cues->terms[term].same_key = edge->texts;
        edge->texts = term + 1;
    }
    return true;
}

static bool watch_term(gw_cues *cues, const gw_templates *templates, uint32_t number, gw_error *error) {
    const gw_term *const term = &templates->terms.items[number];
    cues->terms[number].is_watched |= term->kind == GW_TERM_CHOICE && term->count >= GW_WIDE_CHOICE;
    if (!cues->terms[number].is_watched)
        return true;
    if (term->kind == GW_TERM_TEXT)
        return add_text(cues, number, term->text, error);
    if (term->kind == GW_TERM_NUMBER) {
        const gw_number_range *const range = &templates->ranges.items[term->detail];
        return GW_PUSH(cues->ranges, error, (gw_cue_range){range->from, range->to, number});
    }
    if (term->kind != GW_TERM_CHOICE)
        return link_sequence(cues, templates, number, error);
    for (uint32_t i = 0; i < term->count; i++)
        if (!link_part(cues, gw_term_part(templates, term, i), number, i, error))
            return false;
    return true;
}

bool gw_cues_build(gw_cues *cues, const gw_services *services, gw_error *error) {
    *cues = (gw_cues){.root = (uint32_t)services->templates.terms.count};
    if (!GW_NEW(cues->terms, cues->root + 1, error) || !GW_PUSH(cues->links, error, (gw_cue_link){0}) ||
        !grow_trie(cues, error))
        return false;
    rate_terms(cues, services);
    for (uint32_t i = 0; i < services->sentences.count; i++)
        if (!link_part(cues, services->sentences.items[i].term, cues->root, i, error))
            return false;
    for (uint32_t i = cues->root; i--;)
        if (!watch_term(cues, &services->templates, i, error))
            return false;
    return true;
}

void gw_cues_free(gw_cues *cues) {
    free(cues->terms);
    free(cues->links.items);
    free(cues->ranges.items);
    free(cues->edges);
}

// NOLINTNEXTLINE(misc-no-recursion): to GW_TEMPLATE_NESTING
static void rouse(gw_cues *cues, gw_voice_cue *cue) {
    cue->round = cues->round;
    cue->cued = cue->always;
    for (uint32_t i = cue->links; i; i = cues->links.items[i].next_of_part) {
        gw_cue_link *const link = &cues->links.items[i];
        gw_voice_cue *const whole = &cues->terms[link->whole];
        if (whole->round != cues->round)
            rouse(cues, whole);
        link->next = whole->cued;
        whole->cued = i;
    }
}

static void find_numbers(gw_cues *cues, const gw_phrase *phrase) {
    /* With no fractions, any number passes. */
    const gw_number_range any = {.from = -1e12, .to = 1e12, .step = 1, .has_digits = true, .has_words = true};
    const gw_cue_range *const end = cues->ranges.items + cues->ranges.count;
    for (uint32_t at = 0; at < phrase->size; at++) {
        gw_numeral found[GW_NUMERAL_LIMIT];
        for (size_t i = gw_numerals_at(phrase, at, &any, found); i--;)
            for (const gw_cue_range *range = cues->ranges.items; range < end; range++)
                if ((found[i].value >= range->from) & (found[i].value <= range->to) &&
                    cues->terms[range->term].round != cues->round)
                    rouse(cues, &cues->terms[range->term]);
    }
}

void gw_cues_find(gw_cues *cues, const gw_phrase *phrase) {
    char letters[sizeof phrase->text];
    uint32_t count = 0;
    if (++cues->round == 0) {
        for (uint32_t i = 0; i <= cues->root; i++)
            cues->terms[i].round = 0;
        cues->round = 1;
    }
    for (uint32_t i = 0; i < phrase->size; i++) {
        letters[count] = phrase->text[i];
        count += phrase->text[i] != ' ';
    }
    if (cues->ranges.count)
        find_numbers(cues, phrase);
    for (uint32_t start = 0; start < count; start++)
        for (uint32_t at = start, node = 0; at < count; at++) {
            const gw_cue_edge *const edge = edge_for(cues, node, letters[at]);
            if (!edge->key)
                break;
            node = edge->node;
            for (uint32_t text = edge->texts; text && cues->terms[text - 1].round != cues->round;
                 text = cues->terms[text - 1].same_key)
                rouse(cues, &cues->terms[text - 1]);
        }
}
