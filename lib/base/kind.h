/* Recognising a file by its first bytes, so that one given to the wrong tool is named as such. */
#ifndef GW_BASE_KIND_H
#define GW_BASE_KIND_H

#include "base/reader.h"

/* What the buffered bytes are and which tool takes them, as "a graph, which astar reads"; NULL if unknown. */
const char *gw_describe_kind(const gw_reader *reader);

/* Whether it is a known kind that is not text, so that its name says more than a complaint about a line. */
bool gw_is_binary_kind(const gw_reader *reader);

/* Fails with "expected WANTED, but this is ...". Call it after a peek, before anything is consumed. */
bool gw_wrong_kind(const gw_reader *reader, const char *wanted, gw_error *error);

/* For input with no mark of its own. Peeks at a line, and fails likewise if that is of a known kind, unless
   its description holds `own`, which may be NULL. */
bool gw_refuse_other_kinds(gw_reader *reader, const char *own, const char *wanted, gw_error *error);

#endif
