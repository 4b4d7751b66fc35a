#include "voice/reading.h"

#include "voice/numeral.h"

#include <string.h>

enum { LETTER_SCORE = 4, WILDCARD_COST = 1 << 15, NOTE_LIMIT = 1 << 22 };

/* Ways on the stack. */
typedef struct {
    size_t first, end;
} way_set;

static inline void add_way(gw_readings *r, gw_reading_way way) {
    r->has_failed |= !GW_PUSH(r->ways, r->error, way);
}

static void add_note(gw_readings *r, gw_reading_way *way, gw_way_note note) {
    note.previous = way->notes;
    note.at = way->at;
    if (r->notes.count == NOTE_LIMIT)
        r->has_failed = !GW_FAIL(r->error, "this sentence can be read in too many ways; shorten it");
    else if (GW_PUSH(r->notes, r->error, note))
        way->notes = (uint32_t)r->notes.count;
    else
        r->has_failed = true;
}

/* Moves the ways from `first` up down to `base`, keeping the best at each place. */
static inline void settle(gw_readings *r, size_t base, size_t first) {
    gw_reading_way *const ways = r->ways.items;
    size_t end = base;
    for (size_t i = first; i < r->ways.count; i++) {
        const gw_reading_way way = ways[i];
        const size_t held = r->holder[way.at];
        if (held < base || held >= end || ways[held].at != way.at) {
            r->holder[way.at] = (uint32_t)end;
            ways[end++] = way;
        } else if (way.score > ways[held].score ||
                   (way.score == ways[held].score && way.rank < ways[held].rank)) {
            ways[held] = way;
        }
    }
    r->ways.count = end;
}

static void pass_text(gw_readings *r, const char *pattern, way_set from) {
    const size_t base = r->ways.count;
    for (size_t i = from.first; i < from.end; i++) {
        gw_reading_way way = r->ways.items[i];
        const int end = gw_phrase_follow(r->phrase, way.at, pattern);
        if (end < 0)
            continue;
        way.score += LETTER_SCORE * (end - (int)way.at);
        way.at = (uint32_t)end;
        add_way(r, way);
    }
    if (r->ways.count > base + 1)
        settle(r, base, base);
}

static void pass_number(gw_readings *r, uint32_t number, way_set from) {
    const size_t base = r->ways.count;
    const gw_number_range *const range =
        &r->templates->ranges.items[r->templates->terms.items[number].detail];
    for (size_t i = from.first; i < from.end; i++) {
        gw_numeral found[GW_NUMERAL_LIMIT];
        for (size_t k = gw_numerals_at(r->phrase, r->ways.items[i].at, range, found); k--;) {
            gw_reading_way way = r->ways.items[i];
            way.score += LETTER_SCORE * (int)(found[k].end - way.at);
            way.at = found[k].end;
            add_note(r, &way, (gw_way_note){.term = number, .number = found[k].value * range->multiplier});
            add_way(r, way);
        }
    }
    settle(r, base, base);
}

/* It takes whole words. Where a word only may end, as within Korean, it would rather go on to a space. */
static void pass_wildcard(gw_readings *r, way_set from) {
    const gw_phrase *const phrase = r->phrase;
    gw_reading_way best = {.score = INT32_MIN};
    for (size_t i = from.first; i < from.end; i++)
        r->holder[r->ways.items[i].at] = (uint32_t)i;
    for (uint32_t at = 0; at <= phrase->size; at++) {
        if (!gw_phrase_has(phrase, at, GW_MAY_PART))
            continue;
        if (best.score > INT32_MIN && phrase->text[at - 1] != ' ')
            add_way(r, (gw_reading_way){at, best.score - WILDCARD_COST + gw_phrase_has(phrase, at, GW_PARTED),
                                        best.notes, 0});
        const size_t held = r->holder[at];
        if (held >= from.first && held < from.end && r->ways.items[held].at == at &&
            phrase->text[at] != ' ' && r->ways.items[held].score > best.score)
            best = r->ways.items[held];
    }
}

/* Speakers of Korean put a particle after a name whether or not the template has one. These do not change
   what is asked, as "from" or "except" would. */
static void pass_particle(gw_readings *r, gw_reading_way way) {
    static const char *const PARTICLES[] = {"을", "를", "이",   "가",   "은",   "는", "의",
                                            "에", "로", "으로", "에게", "한테", "께", "까지"};
    const char *const text = r->phrase->text + way.at;
    if (!gw_is_hangul(text) || gw_phrase_has(r->phrase, way.at, GW_PARTED))
        return;
    for (size_t i = 0; i < GW_COUNT(PARTICLES); i++) {
        const uint32_t size = (uint32_t)strlen(PARTICLES[i]);
        if (strncmp(text, PARTICLES[i], size) == 0)
            add_way(r, (gw_reading_way){way.at + size, way.score, way.notes, way.rank});
    }
}

// NOLINTBEGIN(misc-no-recursion): to GW_TEMPLATE_NESTING

/* Pushes the ways that lead from the set through the term. */
static void pass(gw_readings *r, uint32_t number, way_set from);

static void pass_sequence(gw_readings *r, const gw_term *term, way_set from) {
    const size_t base = r->ways.count;
    size_t first = base;
    for (size_t i = from.first; !term->count && i < from.end; i++)
        add_way(r, r->ways.items[i]);
    for (uint32_t i = 0; i < term->count && from.first < from.end; i++) {
        first = r->ways.count;
        pass(r, gw_term_part(r->templates, term, i), from);
        from = (way_set){first, r->ways.count};
    }
    settle(r, base, first);
}

static void pass_alternative(gw_readings *r, uint32_t part, uint32_t rank, size_t base, way_set from) {
    const size_t first = r->ways.count;
    pass(r, part, from);
    for (size_t i = first; i < r->ways.count; i++)
        r->ways.items[i].rank = rank;
    if (base < first && first < r->ways.count)
        settle(r, base, base);
}

static void pass_choice(gw_readings *r, uint32_t number, way_set from) {
    const gw_term *const term = &r->templates->terms.items[number];
    const gw_cue_link *const links = r->cues->links.items;
    const size_t base = r->ways.count;
    if (r->cues->terms[number].is_watched)
        for (uint32_t i = gw_cues_first(r->cues, number); i; i = links[i].next)
            pass_alternative(r, gw_term_part(r->templates, term, links[i].position), links[i].position, base,
                             from);
    else
        for (uint32_t i = 0; i < term->count; i++)
            pass_alternative(r, gw_term_part(r->templates, term, i), i, base, from);
}

/* Through each subset of the parts, rather than each order. */
__attribute__((noinline)) static void pass_permutation(gw_readings *r, const gw_term *term, way_set from) {
    const size_t base = r->ways.count;
    const uint32_t all = (1U << term->count) - 1;
    way_set after[1 << GW_PERMUTATION_LIMIT];
    after[0] = from;
    for (uint32_t said = 1; said <= all; said++) {
        const size_t first = r->ways.count;
        for (uint32_t last = 0; last < term->count; last++)
            if (said >> last & 1)
                pass_alternative(r, gw_term_part(r->templates, term, last), term->count - last, first,
                                 after[said ^ 1U << last]);
        after[said] = (way_set){first, r->ways.count};
    }
    settle(r, base, after[all].first);
}

static void pass_slot(gw_readings *r, uint32_t number, way_set from) {
    const gw_term *const term = &r->templates->terms.items[number];
    const size_t base = r->ways.count;
    for (size_t i = from.first; i < from.end; i++) {
        gw_reading_way way = r->ways.items[i];
        add_note(r, &way, (gw_way_note){.term = number, .is_entry = true});
        add_way(r, way);
    }
    const size_t first = r->ways.count;
    pass(r, gw_term_part(r->templates, term, 0), (way_set){base, first});
    for (size_t i = first, end = r->ways.count; i < end; i++) {
        const bool is_listed = r->ways.items[i].notes && !r->notes.items[r->ways.items[i].notes - 1].is_entry;
        add_note(r, &r->ways.items[i], (gw_way_note){.term = number});
        if (is_listed)
            pass_particle(r, r->ways.items[i]);
    }
    settle(r, base, first);
}

static void pass(gw_readings *r, uint32_t number, way_set from) {
    const gw_term *const term = &r->templates->terms.items[number];
    const size_t base = r->ways.count;
    if (from.first == from.end || r->has_failed || !gw_cues_allow(r->cues, number))
        return;
    switch (term->kind) {
    case GW_TERM_TEXT:
        pass_text(r, term->text, from);
        break;
    case GW_TERM_SEQUENCE:
        pass_sequence(r, term, from);
        break;
    case GW_TERM_CHOICE:
        pass_choice(r, number, from);
        break;
    case GW_TERM_PERMUTATION:
        pass_permutation(r, term, from);
        break;
    case GW_TERM_SLOT:
        pass_slot(r, number, from);
        break;
    case GW_TERM_VALUE:
        pass(r, gw_term_part(r->templates, term, 0), from);
        for (size_t i = base; i < r->ways.count; i++)
            add_note(r, &r->ways.items[i], (gw_way_note){.term = number});
        break;
    case GW_TERM_NUMBER:
        pass_number(r, number, from);
        break;
    case GW_TERM_WILDCARD:
        pass_wildcard(r, from);
        break;
    }
}
// NOLINTEND(misc-no-recursion)

bool gw_read_as(gw_readings *readings, uint32_t term, gw_reading_way *best) {
    readings->ways.count = 0;
    add_way(readings, (gw_reading_way){0});
    pass(readings, term, (way_set){0, 1});
    for (size_t i = 1; i < readings->ways.count && !readings->has_failed; i++)
        if (readings->ways.items[i].at == readings->phrase->size) {
            *best = readings->ways.items[i];
            return true;
        }
    return false;
}
