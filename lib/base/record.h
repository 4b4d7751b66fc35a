/* Our own text formats: lines of words that start with a keyword, under `groundwork KIND 1`. */
#ifndef GW_BASE_RECORD_H
#define GW_BASE_RECORD_H

#include "base/fields.h"
#include "base/reader.h"

/* The words of the next line that has any. */
gw_step gw_record_next(gw_reader *reader, gw_fields *words, gw_error *error);

/* Whether the first word is the keyword, in any letter case. */
bool gw_record_is(const gw_fields *words, const char *keyword);

/* `count` numbers from word `first` on. A missing word is an error. */
bool gw_record_numbers(const gw_fields *words, size_t first, size_t count, double *values, gw_error *error);

/* The same for those that the word before them names, as `mass 5`. Each must be from `least` to `most`. */
bool gw_record_bounded(const gw_fields *words, size_t first, size_t count, double least, double most,
                       double *values, gw_error *error);

/* Whether the buffered bytes start `groundwork KIND`, after any comments. */
bool gw_record_has_kind(const gw_reader *reader, const char *kind);

/* Consumes `groundwork KIND 1`. `wanted` is for gw_wrong_kind. */
bool gw_record_header(gw_reader *reader, const char *kind, const char *wanted, gw_error *error);

#endif
