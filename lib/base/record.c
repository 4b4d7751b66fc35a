#include "base/record.h"

#include "base/kind.h"

#include <string.h>
#include <strings.h>

gw_step gw_record_next(gw_reader *reader, gw_fields *words, gw_error *error) {
    for (;;) {
        char *line = NULL;
        const gw_step step = gw_reader_line(reader, &line, error);
        if (step != GW_MORE)
            return step;
        if (!gw_split(line, ' ', words, error)) {
            gw_error_locate(error, reader->name, reader->line);
            return GW_FAILED;
        }
        if (words->count)
            return GW_MORE;
    }
}

bool gw_record_is(const gw_fields *words, const char *keyword) {
    return words->count && strcasecmp(words->items[0], keyword) == 0;
}

bool gw_record_numbers(const gw_fields *words, size_t first, size_t count, double *values, gw_error *error) {
    if (words->count < first + count)
        return GW_FAIL(error, "'%.40s' needs %zu number%s", words->items[0], count, count == 1 ? "" : "s");
    for (size_t i = 0; i < count; i++)
        if (!gw_field_number(words->items[first + i], ' ', &values[i], error))
            return false;
    return true;
}

bool gw_record_bounded(const gw_fields *words, size_t first, size_t count, double least, double most,
                       double *values, gw_error *error) {
    const char *const name = words->items[first - 1];
    const char *const plural = count == 1 ? "" : "s";
    for (size_t i = 0; i < count; i++) {
        if (first + i >= words->count)
            return GW_FAIL(error, "'%.40s' needs %zu number%s", name, count, plural);
        if (!gw_field_number(words->items[first + i], ' ', &values[i], error)) {
            const gw_error why = *error;
            return GW_FAIL(error, "'%.40s' needs %zu number%s: %.300s", name, count, plural, why.cause);
        }
        if (values[i] < least || values[i] > most)
            return GW_FAIL(error, "'%.40s' must be from %g to %g, not %g", name, least, most, values[i]);
    }
    return true;
}

static bool names_kind(const gw_fields *words, const char *kind) {
    return words->count >= 2 && gw_record_is(words, "groundwork") && strcasecmp(words->items[1], kind) == 0;
}

bool gw_record_has_kind(const gw_reader *reader, const char *kind) {
    GW_DEFER(gw_reader_close) gw_reader copy = {0};
    GW_SCOPED gw_fields words = {0};
    gw_error ignored;
    return gw_reader_from_memory(&copy, reader->name, gw_reader_bytes(reader), gw_reader_buffered(reader),
                                 &ignored) &&
           gw_record_next(&copy, &words, &ignored) == GW_MORE && names_kind(&words, kind);
}

bool gw_record_header(gw_reader *reader, const char *kind, const char *wanted, gw_error *error) {
    if (!gw_reader_peek_line(reader, error))
        return false;
    gw_error mismatch;
    gw_wrong_kind(reader, wanted, &mismatch);
    const bool is_binary = gw_is_binary_kind(reader);
    GW_SCOPED gw_fields words = {0};
    const gw_step step = gw_record_next(reader, &words, error);
    if (step == GW_FAILED && !is_binary)
        return false;
    if (step != GW_MORE || !names_kind(&words, kind)) {
        *error = mismatch;
        return false;
    }
    if (words.count != 3)
        return GW_FAIL_AT(error, reader->name, reader->line, "this line must read 'groundwork %s 1'", kind);
    return strcmp(words.items[2], "1") == 0 ||
           GW_FAIL_AT(error, reader->name, reader->line,
                      "this %s has format version %.20s, and this Groundwork reads version 1; upgrade it",
                      kind, words.items[2]);
}
