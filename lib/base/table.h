/* Tables as people type and export them: any separator, quotes, blank rows, a title, any letter case. */
#ifndef GW_BASE_TABLE_H
#define GW_BASE_TABLE_H

#include "base/fields.h"
#include "base/reader.h"

/* How many lines of title may stand above the header. */
enum { GW_TITLE_LINES = 20 };

typedef struct {
    char separator;
    char *text;
    gw_fields names;
} gw_header;

/* Takes the `size` bytes of a raw line as a header. A line that cannot be one gives no names. */
bool gw_header_parse(gw_header *header, const char *line, size_t size, gw_error *error);
void gw_header_free(gw_header *header);

/* The number of a column, or -1. */
int gw_header_column(const gw_header *header, const char *name);

/* Fails if two columns bear that name. */
bool gw_header_check_once(const gw_header *header, const char *name, gw_error *error);

/* Whether a column of that name holds people's own notes, which every table that they type may have. */
bool gw_is_note_column(const char *name);

/* The field in that column; "" if the row is shorter or the column is -1. */
const char *gw_cell(const gw_fields *row, int column);

typedef struct {
    gw_reader *reader;
    gw_header header;
    gw_fields row;
} gw_table;

/* Reads up to the header: the first line with the column `key`. `wanted` is for gw_wrong_kind. */
bool gw_table_open(gw_table *table, gw_reader *reader, const char *key, const char *wanted, gw_error *error);
void gw_table_free(gw_table *table);

/* Fills table->row. Blank rows, comments and repeats of the header (tables joined with cat) are skipped. */
gw_step gw_table_next(gw_table *table, gw_error *error);

/* The current row's number in that column; a failure names the line. */
bool gw_table_number(const gw_table *table, int column, double *value, gw_error *error);

/* The `summary` table that many tools print. The value has at most that many decimals. */
void gw_put_summary_header(gw_writer *writer);
void gw_put_summary_number(gw_writer *writer, const char *quantity, double value, int decimals,
                           const char *unit);
void gw_put_summary_text(gw_writer *writer, const char *quantity, const char *value);

/* A tab, then the value with that many decimals, or - if it is not finite. */
void gw_put_number_cell(gw_writer *writer, double value, int decimals);

#endif
