#include "base/reader.h"

#include "base/memory.h"
#include "base/watch.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { READ_SIZE = 64 << 10 };

bool gw_reader_open(gw_reader *reader, const char *path, gw_error *error) {
    const bool named = path && strcmp(path, "-") != 0;
    *reader = (gw_reader){.name = named ? path : "stdin"};
    (void)gw_watched(named ? path : "/dev/stdin");
    reader->descriptor = named ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (reader->descriptor < 0)
        return GW_FAIL_AT(error, reader->name, 0, "cannot open it: %s", strerror(errno));
    reader->owns_descriptor = named;
    reader->capacity = 1;
    return GW_NEW(reader->buffer, reader->capacity, error);
}

bool gw_reader_from_memory(gw_reader *reader, const char *name, const void *bytes, size_t size,
                           gw_error *error) {
    *reader = (gw_reader){.name = name, .end = size, .capacity = size + 1, .descriptor = -1, .at_end = true};
    if (!GW_NEW(reader->buffer, reader->capacity, error))
        return false;
    if (size)
        memcpy(reader->buffer, bytes, size);
    return true;
}

void gw_reader_close(gw_reader *reader) {
    if (reader->owns_descriptor)
        (void)close(reader->descriptor);
    free(reader->buffer);
    *reader = (gw_reader){0};
}

static bool cannot_read(const gw_reader *reader, gw_error *error) {
    return GW_FAIL_AT(error, reader->name, 0, "cannot read it: %s", strerror(errno));
}

static bool read_once(gw_reader *reader, gw_error *error) {
    if (reader->start) {
        memmove(reader->buffer, gw_reader_bytes(reader), gw_reader_buffered(reader));
        reader->end -= reader->start;
        reader->start = 0;
    }
    if (reader->capacity < reader->end + READ_SIZE / 2 &&
        !gw_grow(&reader->buffer, &reader->capacity, reader->end + READ_SIZE + 1, 1, error))
        return false;
    ssize_t got = 0;
    do
        got = read(reader->descriptor, reader->buffer + reader->end, reader->capacity - reader->end - 1);
    while (got < 0 && errno == EINTR);
    if (got < 0)
        return cannot_read(reader, error);
    reader->end += (size_t)got;
    reader->buffer[reader->end] = '\0';
    reader->at_end = got == 0;
    return true;
}

bool gw_reader_peek(gw_reader *reader, size_t size, gw_error *error) {
    while (gw_reader_buffered(reader) < size && !reader->at_end)
        if (!read_once(reader, error))
            return false;
    return true;
}

bool gw_reader_peek_ready(gw_reader *reader, size_t size, gw_error *error) {
    struct pollfd input = {.fd = reader->descriptor, .events = POLLIN};
    while (gw_reader_buffered(reader) < size && !reader->at_end && poll(&input, 1, 0) > 0)
        if (!read_once(reader, error))
            return false;
    return true;
}

bool gw_reader_starts_with(const gw_reader *reader, const char *text) {
    return strncmp(gw_reader_bytes(reader), text, strlen(text)) == 0;
}

bool gw_reader_take(gw_reader *reader, void *to, size_t size, gw_error *error) {
    for (size_t done = 0; done < size;) {
        if (!gw_reader_peek(reader, 1, error))
            return false;
        const size_t part = GW_MIN(size - done, gw_reader_buffered(reader));
        if (part == 0)
            return GW_FAIL_AT(error, reader->name, 0, "the file is cut short; copy or write it again");
        if (to)
            memcpy((char *)to + done, gw_reader_bytes(reader), part);
        reader->start += part;
        done += part;
    }
    return true;
}

bool gw_reader_peek_line(gw_reader *reader, gw_error *error) {
    size_t searched = 0;
    while (!reader->at_end &&
           !memchr(gw_reader_bytes(reader) + searched, '\n', gw_reader_buffered(reader) - searched)) {
        searched = gw_reader_buffered(reader);
        if (searched > GW_LINE_LIMIT)
            return GW_FAIL_AT(error, reader->name, reader->line + 1, "the line is longer than %d MiB",
                              GW_LINE_LIMIT >> 20);
        if (!read_once(reader, error))
            return false;
    }
    return true;
}

char *gw_clean_line(char *start, char *end, gw_error *error) {
    while (end > start && end[-1] == '\r')
        end--;
    *end = '\0';
    const char *const odd = start + strcspn(start, "\r");
    if (odd < end) {
        gw_error_set(error, "", 0, "%s",
                     *odd ? "lines end in a bare CR; save the file with LF or CRLF line ends"
                          : "this is not UTF-8 text (it holds NUL bytes, as UTF-16 does); save it as UTF-8");
        return NULL;
    }
    /* On any line, since files are often concatenated. */
    return strncmp(start, "\xef\xbb\xbf", 3) == 0 ? start + 3 : start;
}

gw_step gw_reader_line(gw_reader *reader, char **line, gw_error *error) {
    if (!gw_reader_peek_line(reader, error))
        return GW_FAILED;
    const size_t buffered = gw_reader_buffered(reader);
    if (buffered == 0)
        return GW_END;
    char *const start = reader->buffer + reader->start;
    char *const newline = memchr(start, '\n', buffered);
    reader->start += newline ? (size_t)(newline - start) + 1 : buffered;
    reader->line++;
    reader->lacks_newline = !newline;
    *line = gw_clean_line(start, newline ? newline : start + buffered, error);
    if (*line)
        return GW_MORE;
    gw_error_locate(error, reader->name, reader->line);
    return GW_FAILED;
}

static void count_newlines(const char *bytes, size_t size, long *count, char *last) {
    for (size_t i = 0; i < size; i++)
        *count += bytes[i] == '\n';
    if (size)
        *last = bytes[size - 1];
}

bool gw_reader_count_lines(const gw_reader *reader, long *count, gw_error *error) {
    char last = '\n';
    *count = 0;
    count_newlines(gw_reader_bytes(reader), gw_reader_buffered(reader), count, &last);
    if (reader->descriptor >= 0) {
        off_t at = lseek(reader->descriptor, 0, SEEK_CUR);
        if (at < 0)
            return GW_FAIL_AT(error, reader->name, 0, "-J needs the batch in a file, not a pipe");
        char block[READ_SIZE];
        for (ssize_t got = 0; (got = pread(reader->descriptor, block, sizeof block, at)) != 0; at += got) {
            if (got < 0)
                return cannot_read(reader, error);
            count_newlines(block, (size_t)got, count, &last);
        }
    }
    *count += last != '\n';
    return true;
}
