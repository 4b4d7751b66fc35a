#include "motion/motionwords.h"

#include <strings.h>

static bool read_numbers(const gw_fields *words, size_t at, const gw_motion_word *known, gw_error *error) {
    const size_t count = known->vector ? 3 : 1;
    const bool has_range = known->least != 0 || known->most != 0;
    const double least = has_range ? known->least : -GW_MOTION_NUMBER_LIMIT;
    const double most = has_range ? known->most : GW_MOTION_NUMBER_LIMIT;
    double values[3] = {0};
    if (!gw_record_bounded(words, at, count, least, most, values, error))
        return false;
    if (known->vector)
        *known->vector = (gw_vec3){values[0], values[1], values[2]};
    else
        *known->number = values[0];
    return true;
}

/* Reads what follows a word, and moves past it. */
static bool read_value(const gw_fields *words, size_t *at, const gw_motion_word *known, gw_error *error) {
    const size_t first = *at;
    if (known->is_given)
        *known->is_given = true;
    if (known->number || known->vector) {
        *at += known->vector ? 3 : 1;
        return read_numbers(words, first, known, error);
    }
    if (known->name && first == words->count)
        return GW_FAIL(error, "'%s' needs a name", known->word);
    if (known->name)
        *known->name = words->items[(*at)++];
    return true;
}

static bool refuse_word(const gw_fields *words, size_t at, const gw_motion_word *known, size_t count,
                        gw_error *error) {
    GW_DEFER(gw_writer_free) gw_writer list = {0};
    for (size_t i = 0; i < count; i++)
        gw_put_format(&list, " %s", known[i].word);
    return GW_FAIL(error, "'%s' does not take '%.40s' here; it takes:%s", words->items[0], words->items[at],
                   count ? gw_writer_text(&list) : " nothing more");
}

bool gw_read_motion_words(const gw_motion_reading *job, size_t first, const gw_motion_word *known,
                          size_t count, gw_error *error) {
    const gw_fields *const words = &job->words;
    uint64_t given = 0;
    if (words->count < first)
        return GW_FAIL(error, "'%s' must be followed by a name", words->items[0]);
    for (size_t at = first; at < words->count;) {
        size_t i = 0;
        while (i < count && strcasecmp(words->items[at], known[i].word) != 0)
            i++;
        if (i == count)
            return refuse_word(words, at, known, count, error);
        if (given >> i & 1)
            return GW_FAIL(error, "'%s' is given twice", known[i].word);
        given |= UINT64_C(1) << i;
        at++;
        if (!read_value(words, &at, &known[i], error))
            return false;
    }
    for (size_t i = 0; i < count; i++)
        if (known[i].is_needed && !(given >> i & 1))
            return GW_FAIL(error, "'%s' needs '%s'", words->items[0], known[i].word);
    return true;
}
