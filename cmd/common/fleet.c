#include "common/fleet.h"

#include "base/kind.h"
#include "base/table.h"
#include "base/threads.h"
#include "common/progress.h"

#include <string.h>
#include <strings.h>

/* The header is looked for in so many bytes. */
enum { HEAD_SIZE = 64 << 10, SETTING_LIMIT = 8 };

typedef struct {
    const gw_call *call;
    const gw_fleet *fleet;
    gw_reader list;
    gw_header header;
    int model, columns[SETTING_LIMIT];
    gw_status statuses[GW_THREAD_LIMIT];
} job;

/* One row's own run of the tool. */
typedef struct {
    gw_call call;
    gw_fields cells;
    gw_writer values[SETTING_LIMIT];
} row;

static void job_free(job *work) {
    gw_reader_close(&work->list);
    gw_header_free(&work->header);
}

static void row_free(row *own) {
    free(own->call.given.items);
    gw_writer_free(&own->call.out);
    gw_writer_free(&own->call.log);
    free(own->cells.items);
    for (size_t i = 0; i < GW_COUNT(own->values); i++)
        gw_writer_free(&own->values[i]);
}

/* Counts the lines down to the header: 0 for a plain list. A path such as "old model 2.bridge" is none. */
static bool find_header(job *work, long *lines, gw_error *error) {
    const char *at = gw_reader_bytes(&work->list);
    int titles = 0;
    for (long line = 1; *at && titles <= GW_TITLE_LINES; line++) {
        const size_t size = strcspn(at, "\n");
        if (!gw_header_parse(&work->header, at, size, error))
            return false;
        if (gw_header_column(&work->header, "model") >= 0 && strcspn(at, "./") >= size) {
            *lines = line;
            return true;
        }
        titles += work->header.names.count > 0;
        at += size + (at[size] != '\0');
    }
    gw_header_free(&work->header);
    return true;
}

static bool find_columns(job *work, gw_error *error) {
    GW_DEFER(gw_writer_free) gw_writer names = {0};
    size_t known = 1;
    for (size_t i = 0; i < work->header.names.count; i++)
        known += gw_is_note_column(work->header.names.items[i]);
    work->model = GW_MAX(gw_header_column(&work->header, "model"), 0);
    for (size_t i = 0; work->fleet->settings[i].name; i++) {
        work->columns[i] = gw_header_column(&work->header, work->fleet->settings[i].name);
        known += work->columns[i] >= 0;
        gw_put_format(&names, ", %s", work->fleet->settings[i].name);
    }
    /* With one column, spaces and commas belong to the path. */
    if (work->header.names.count < 2)
        work->header.separator = '\t';
    return known >= work->header.names.count ||
           GW_FAIL_AT(error, work->list.name, work->list.line,
                      "a column is unknown or repeated; the columns may be model%s and note",
                      gw_writer_text(&names));
}

static bool open_list(job *work, gw_error *error) {
    gw_reader *const list = &work->list;
    long lines = 0;
    char *line = NULL;
    if (!gw_open_input(work->call, gw_option_text(work->call, 'q'), list, error) ||
        !gw_reader_peek(list, HEAD_SIZE, error))
        return false;
    if (!gw_reader_buffered(list) || gw_describe_kind(list))
        return gw_wrong_kind(list, "a list of bridge files", error);
    if (!find_header(work, &lines, error))
        return false;
    while (list->line < lines)
        if (gw_reader_line(list, &line, error) != GW_MORE)
            return false;
    return find_columns(work, error);
}

static void put_header(const job *work, gw_writer *out) {
    gw_put(out, "model");
    for (size_t i = 0; work->fleet->settings[i].name; i++)
        if (work->columns[i] >= 0)
            gw_put_format(out, "\t%s", work->fleet->settings[i].name);
    for (const gw_fleet_result *result = work->fleet->results; result->quantity; result++)
        gw_put_format(out, "\t%s%s", result->quantity, result->suffix);
    gw_put_char(out, '\n');
}

/* The row's options go before the call's, since the first of a letter counts. */
static bool take_settings(const job *work, row *own, gw_error *error) {
    for (size_t i = 0; work->fleet->settings[i].name; i++) {
        const gw_fleet_setting setting = work->fleet->settings[i];
        const char *const cell = gw_cell(&own->cells, work->columns[i]);
        gw_writer *const value = &own->values[i];
        double number = 0;
        if (!*cell)
            continue;
        if (!setting.is_number)
            gw_put(value, cell);
        else if (gw_field_number(cell, work->header.separator, &number, error))
            gw_put_exact(value, number);
        else
            return false;
        const gw_given given = {setting.letter, gw_writer_text(value)};
        if (!gw_writer_flush(value, error) || !GW_PUSH(own->call.given, error, given))
            return false;
    }
    for (size_t i = 0; i < work->call->given.count; i++)
        if (!GW_PUSH(own->call.given, error, work->call->given.items[i]))
            return false;
    return true;
}

static bool summarise(const job *work, row *own, gw_error *error) {
    const char *const model = gw_cell(&own->cells, work->model);
    if (own->cells.count > GW_MAX(work->header.names.count, 1))
        return GW_FAIL(error, "this row has more fields than the list has columns; name them in a header, "
                              "and quote a path that holds the separator");
    if (!*model || strcmp(model, "-") == 0)
        return GW_FAIL(error, "this row names no bridge file");
    own->call.operands = own->cells.items + work->model;
    own->call.operand_count = 1;
    return take_settings(work, own, error) && work->fleet->summarise(&own->call, error);
}

/* The summary's value, as it is written there. */
static void put_result(gw_writer *out, const char *summary, const char *quantity) {
    const size_t size = strlen(quantity);
    for (const char *line = summary; *line; line = strchr(line, '\n') + 1)
        if (strncmp(line, quantity, size) == 0 && line[size] == '\t') {
            const char *const end = strchr(line, '\n');
            const char *const unit = memrchr(line, '\t', (size_t)(end - line));
            gw_put_bytes(out, line + size, (size_t)(unit - line) - size);
            return;
        }
    gw_put(out, "\t-");
}

static void put_row(const job *work, row *own, const char *summary, gw_writer *out) {
    const char *const model = gw_cell(&own->cells, work->model);
    gw_put_field(out, *model ? model : "-", '\t');
    for (size_t i = 0; work->fleet->settings[i].name; i++) {
        const char *const value = gw_option_text(&own->call, work->fleet->settings[i].letter);
        if (work->columns[i] >= 0) {
            gw_put_char(out, '\t');
            gw_put_field(out, value ? value : "-", '\t');
        }
    }
    gw_put(out, *summary ? "" : "\tinvalid");
    for (const gw_fleet_result *result = work->fleet->results + !*summary; result->quantity; result++)
        put_result(out, summary, result->quantity);
    gw_put_char(out, '\n');
}

/* A bad row is logged and keeps its place. */
static bool answer_row(void *context, gw_chunk *chunk, gw_error *error) {
    job *const work = context;
    GW_DEFER(row_free)
    row own = {
        .call = {.tool = work->call->tool, .threads = 1, .slice = 1, .slices = 1, .seed = work->call->seed}};
    char *const line = gw_chunk_line(chunk, error);
    const bool is_split = line && gw_split(line, work->header.separator, &own.cells, error);
    if (is_split && (!own.cells.count || strcasecmp(gw_cell(&own.cells, work->model), "model") == 0))
        return true;
    own.cells.count = is_split ? own.cells.count : 0;
    const bool is_good = is_split && summarise(work, &own, error);
    gw_put(&chunk->log, gw_writer_text(&own.call.log));
    if (!is_good) {
        gw_error_locate(error, work->list.name, chunk->line);
        gw_put_error(&chunk->log, work->call->tool->name, error);
    }
    put_row(work, &own, is_good ? gw_writer_text(&own.call.out) : "", &chunk->out);
    gw_status *const status = &work->statuses[chunk->worker];
    *status = gw_worse(*status, is_good ? own.call.status : GW_TROUBLE);
    return gw_writer_flush(&own.call.out, error);
}

static bool one_at_a_time(void *context, long line, long *most_lines, gw_error *error) {
    (void)context, (void)line, (void)error;
    *most_lines = 1;
    return true;
}

bool gw_run_fleet(gw_call *call, const gw_fleet *fleet, gw_error *error) {
    GW_DEFER(gw_progress_end) gw_progress progress = {0};
    GW_DEFER(job_free) job work = {.call = call, .fleet = fleet};
    const gw_batch batch = gw_call_batch(call, &progress);
    if (call->operand_count)
        return GW_FAIL(error, "give either a bridge or -q LIST");
    if (gw_option_text(call, 't'))
        return GW_FAIL(error, "-q prints one table, with a row for each bridge; leave out -t");
    if (!open_list(&work, error))
        return false;
    if (call->slice == 1)
        put_header(&work, &call->out);
    if (!gw_batch_run(&batch, &work.list, &(gw_answerer){&work, one_at_a_time, answer_row}, error))
        return false;
    for (int i = 0; i < call->threads; i++)
        call->status = gw_worse(call->status, work.statuses[i]);
    return true;
}
