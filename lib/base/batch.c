#include "base/batch.h"

#include "base/memory.h"
#include "base/slice.h"
#include "base/threads.h"

#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

typedef struct {
    const gw_batch *batch;
    const gw_answerer *answerer;
    atomic_bool has_failed;
    pthread_mutex_t input_lock;
    gw_reader *reader;
    long first_line, last_line;
    size_t chunks_taken;
    pthread_mutex_t output_lock;
    pthread_cond_t turn_changed;
    size_t chunks_written;
} stream;

char *gw_chunk_line(gw_chunk *chunk, gw_error *error) {
    char *const start = chunk->next;
    char *const newline = memchr(start, '\n', (size_t)(chunk->end - start));
    chunk->next = newline + 1;
    chunk->line++;
    return gw_clean_line(start, newline, error);
}

/* Consumes up to `most` buffered lines, and returns their size. */
static size_t consume_lines(gw_reader *reader, long most) {
    const char *const start = gw_reader_bytes(reader);
    const char *const end = start + gw_reader_buffered(reader);
    const char *at = start;
    for (; most && at < end; most--, reader->line++) {
        const char *const newline = memchr(at, '\n', (size_t)(end - at));
        if (!newline && !reader->at_end)
            break;
        at = newline ? newline + 1 : end;
    }
    reader->start += (size_t)(at - start);
    return (size_t)(at - start);
}

/* Leaves `text` empty at the end of the input. */
static bool take_chunk(stream *shared, gw_chunk *chunk, gw_writer *text, gw_error *error) {
    gw_reader *const reader = shared->reader;
    text->size = 0;
    if (reader->line >= shared->last_line || atomic_load(&shared->has_failed))
        return true;
    if (!gw_reader_peek_line(reader, error))
        return false;
    if (gw_reader_buffered(reader) == 0)
        return true;
    long most = 1;
    if (!shared->answerer->plan(shared->answerer->context, reader->line + 1, &most, error))
        return false;
    chunk->line = reader->line;
    const char *const start = gw_reader_bytes(reader);
    const size_t size = consume_lines(reader, GW_MIN(most, shared->last_line - reader->line));
    gw_put_bytes(text, start, size);
    if (start[size - 1] != '\n')
        gw_put_char(text, '\n');
    gw_put_bytes(text, (const char[GW_CHUNK_SLACK]){0}, GW_CHUNK_SLACK);
    if (!gw_writer_flush(text, error))
        return false;
    chunk->next = text->bytes;
    chunk->end = text->bytes + text->size - GW_CHUNK_SLACK;
    return true;
}

static bool pass_on(gw_writer *to, gw_writer *from, gw_error *error) {
    if (!gw_writer_flush(from, error))
        return false;
    gw_put_bytes(to, from->bytes, from->size);
    from->size = 0;
    return gw_writer_flush(to, error);
}

/* Every chunk that was taken has its turn, even after a failure, so that no thread waits for ever. */
static bool write_in_turn(stream *shared, gw_chunk *chunk, size_t turn, bool answered, gw_error *error) {
    const gw_batch *const batch = shared->batch;
    pthread_mutex_lock(&shared->output_lock);
    while (shared->chunks_written != turn)
        pthread_cond_wait(&shared->turn_changed, &shared->output_lock);
    bool written = answered;
    if (answered && !atomic_load(&shared->has_failed)) {
        gw_error messages_lost;
        (void)pass_on(batch->log, &chunk->log, &messages_lost);
        written = pass_on(batch->out, &chunk->out, error);
        if (batch->progress)
            batch->progress(batch->watcher, chunk->line - shared->first_line + 1,
                            batch->slices > 1 ? shared->last_line - shared->first_line + 1 : 0);
    }
    if (!written)
        atomic_store(&shared->has_failed, true);
    shared->chunks_written++;
    pthread_cond_broadcast(&shared->turn_changed);
    pthread_mutex_unlock(&shared->output_lock);
    return written;
}

static void chunk_free(gw_chunk *chunk) {
    gw_writer_free(&chunk->out);
    gw_writer_free(&chunk->log);
}

static bool answer_chunks(void *context, size_t task, int worker, gw_error *error) {
    (void)task;
    stream *const shared = context;
    GW_DEFER(chunk_free) gw_chunk chunk = {.worker = worker};
    GW_DEFER(gw_writer_free) gw_writer text = {0};
    for (;;) {
        pthread_mutex_lock(&shared->input_lock);
        const bool taken = take_chunk(shared, &chunk, &text, error);
        if (!taken)
            shared->last_line = 0;
        const size_t turn = shared->chunks_taken;
        shared->chunks_taken += taken && text.size;
        pthread_mutex_unlock(&shared->input_lock);
        if (!taken || !text.size)
            return taken;
        const bool answered = shared->answerer->answer(shared->answerer->context, &chunk, error);
        if (!write_in_turn(shared, &chunk, turn, answered, error))
            return false;
    }
}

static bool skip_to_slice(stream *shared, gw_error *error) {
    const gw_batch *const batch = shared->batch;
    gw_reader *const reader = shared->reader;
    long lines = 0;
    if (!gw_reader_count_lines(reader, &lines, error))
        return false;
    const gw_slice own = gw_slice_of(lines, batch->slice, batch->slices);
    shared->first_line = reader->line + own.first + 1;
    shared->last_line = reader->line + own.end;
    while (reader->line + 1 < shared->first_line) {
        if (!gw_reader_peek_line(reader, error))
            return false;
        if (consume_lines(reader, shared->first_line - 1 - reader->line) == 0)
            return GW_FAIL_AT(error, reader->name, 0, "the file changed while it was being read");
    }
    return true;
}

bool gw_batch_run(const gw_batch *batch, gw_reader *reader, const gw_answerer *answerer, gw_error *error) {
    stream shared = {.batch = batch,
                     .answerer = answerer,
                     .input_lock = PTHREAD_MUTEX_INITIALIZER,
                     .reader = reader,
                     .first_line = reader->line + 1,
                     .last_line = batch->most_lines ? reader->line + batch->most_lines : LONG_MAX,
                     .output_lock = PTHREAD_MUTEX_INITIALIZER,
                     .turn_changed = PTHREAD_COND_INITIALIZER};
    return (batch->slices == 1 || skip_to_slice(&shared, error)) && gw_writer_flush(batch->out, error) &&
           gw_run_tasks(batch->threads, (size_t)batch->threads, answer_chunks, &shared, error);
}
