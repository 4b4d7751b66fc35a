#include "base/table.h"

#include "base/kind.h"
#include "base/options.h"

#include <math.h>
#include <string.h>
#include <strings.h>

bool gw_header_parse(gw_header *header, const char *line, size_t size, gw_error *error) {
    gw_header_free(header);
    if (!GW_NEW(header->text, size + 1, error) || !GW_RESERVE(header->names, size + 1, error))
        return false;
    memcpy(header->text, line, size);
    gw_error not_a_header;
    char *const text = gw_clean_line(header->text, header->text + size, &not_a_header);
    header->separator = gw_guess_separator(text ? text : "");
    if (!text || !gw_split(text, header->separator, &header->names, &not_a_header))
        header->names.count = 0;
    return true;
}

void gw_header_free(gw_header *header) {
    free(header->text);
    free(header->names.items);
    *header = (gw_header){0};
}

/* "Length M" is length_m. */
static bool is_named(const char *typed, const char *name) {
    for (; *name; typed++, name++)
        if (strncasecmp(typed, name, 1) != 0 && !(*typed == ' ' && *name == '_'))
            return false;
    return !*typed;
}

static int column_from(const gw_header *header, const char *name, int first) {
    for (int i = first; i < (int)header->names.count; i++)
        if (is_named(header->names.items[i], name))
            return i;
    return -1;
}

int gw_header_column(const gw_header *header, const char *name) {
    return column_from(header, name, 0);
}

bool gw_header_check_once(const gw_header *header, const char *name, gw_error *error) {
    return column_from(header, name, gw_header_column(header, name) + 1) < 0 ||
           GW_FAIL(error, "two columns are named '%s'; rename or remove one", name);
}

const char *gw_cell(const gw_fields *row, int column) {
    return column >= 0 && (size_t)column < row->count ? row->items[column] : "";
}

bool gw_table_open(gw_table *table, gw_reader *reader, const char *key, const char *wanted, gw_error *error) {
    *table = (gw_table){.reader = reader};
    if (!gw_reader_peek_line(reader, error))
        return false;
    gw_error mismatch;
    gw_wrong_kind(reader, wanted, &mismatch);
    const bool is_binary = gw_is_binary_kind(reader);
    for (int titles = 0; titles <= GW_TITLE_LINES;) {
        char *line = NULL;
        const gw_step step = gw_reader_line(reader, &line, error);
        if (step == GW_FAILED && !is_binary)
            return false;
        if (step != GW_MORE)
            break;
        if (!gw_header_parse(&table->header, line, strlen(line), error))
            return false;
        if (gw_header_column(&table->header, key) >= 0)
            return gw_header_check_once(&table->header, key, error) ||
                   gw_error_locate(error, reader->name, reader->line);
        titles += table->header.names.count > 0;
    }
    *error = mismatch;
    return false;
}

void gw_table_free(gw_table *table) {
    gw_header_free(&table->header);
    free(table->row.items);
    *table = (gw_table){0};
}

static bool repeats_header(const gw_table *table) {
    for (size_t i = 0; i < table->header.names.count; i++)
        if (strcasecmp(gw_cell(&table->row, (int)i), table->header.names.items[i]) != 0)
            return false;
    return true;
}

gw_step gw_table_next(gw_table *table, gw_error *error) {
    for (;;) {
        char *line = NULL;
        const gw_step step = gw_reader_line(table->reader, &line, error);
        if (step != GW_MORE)
            return step;
        if (!gw_split(line, table->header.separator, &table->row, error)) {
            gw_error_locate(error, table->reader->name, table->reader->line);
            return GW_FAILED;
        }
        if (table->row.count && !repeats_header(table))
            return GW_MORE;
    }
}

bool gw_table_number(const gw_table *table, int column, double *value, gw_error *error) {
    return gw_field_number(gw_cell(&table->row, column), table->header.separator, value, error) ||
           gw_error_locate(error, table->reader->name, table->reader->line);
}

void gw_put_summary_header(gw_writer *writer) {
    gw_put(writer, "quantity\tvalue\tunit\n");
}

void gw_put_summary_number(gw_writer *writer, const char *quantity, double value, int decimals,
                           const char *unit) {
    gw_put_format(writer, "%s\t", quantity);
    gw_put_trimmed(writer, value, decimals);
    gw_put_format(writer, "\t%s\n", *unit ? unit : "-");
}

void gw_put_summary_text(gw_writer *writer, const char *quantity, const char *value) {
    gw_put_format(writer, "%s\t", quantity);
    gw_put_field(writer, value, '\t');
    gw_put(writer, "\t-\n");
}

bool gw_is_note_column(const char *name) {
    return gw_find_choice("note|notes|comment|comments|remark|remarks", name) >= 0;
}

void gw_put_number_cell(gw_writer *writer, double value, int decimals) {
    gw_put_char(writer, '\t');
    if (isfinite(value))
        gw_put_fixed(writer, value, decimals);
    else
        gw_put_char(writer, '-');
}
