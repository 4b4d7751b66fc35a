#include "voice/decoder.h"

#include "voice/child.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

bool gw_memory_file_open(gw_memory_file *file, gw_error *error) {
    const int descriptor = memfd_create("speech", MFD_CLOEXEC);
    if (descriptor < 0)
        return GW_FAIL(error, "cannot make a file in memory: %s", strerror(errno));
    (void)snprintf(file->path, sizeof file->path, "/proc/%d/fd/%d", getpid(), descriptor);
    file->writer = gw_writer_to(descriptor, "a file in memory");
    return true;
}

void gw_memory_file_close(gw_memory_file *file) {
    if (file->path[0])
        (void)close(file->writer.descriptor);
    gw_writer_free(&file->writer);
    *file = (gw_memory_file){0};
}

bool gw_decoder_start(gw_decoder *decoder, const char *const *options, gw_error *error) {
    static const char *const FIXED[] = {"pocketsphinx_batch",
                                        "-adcin",
                                        "yes",
                                        "-cepdir",
                                        "/",
                                        "-cepext",
                                        "",
                                        "-ctl",
                                        "/dev/stdin",
                                        "-hypseg",
                                        "/dev/stdout",
                                        "-logfn",
                                        "/dev/null",
                                        "-remove_silence",
                                        "no",
                                        "-fwdflat",
                                        "no"};
    GW_SCOPED GW_LIST(const char *) arguments = {0};
    for (size_t i = 0; !i || arguments.items[i - 1]; i++)
        if (!GW_PUSH(arguments, error, i < GW_COUNT(FIXED) ? FIXED[i] : *options++))
            return false;
    int answers[2] = {-1, -1};
    int requests[2] = {-1, -1};
    gw_error failure;
    const bool has_pipes = pipe2(answers, O_CLOEXEC) == 0 && pipe2(requests, O_CLOEXEC) == 0;
    const pid_t child =
        has_pipes ? gw_child_start(arguments.items, NULL, (int[]){requests[0], answers[1], -1}, 0, &failure)
                  : -1;
    if (!has_pipes)
        gw_error_set(error, "", 0, "cannot make a pipe: %s", strerror(errno));
    else if (child < 0)
        gw_error_set(error, "", 0, "%.300s; install the package pocketsphinx to hear speech", failure.cause);
    (void)close(answers[1]);
    *decoder =
        (gw_decoder){child,
                     {requests[0], requests[1]},
                     .answers = {"pocketsphinx_batch", .descriptor = answers[0], .owns_descriptor = true}};
    decoder->answers.capacity = 1;
    return child > 0 && GW_NEW(decoder->answers.buffer, 1, error);
}

void gw_decoder_end(gw_decoder *decoder) {
    if (!decoder->child)
        return;
    if (decoder->child > 0)
        (void)gw_child_end(decoder->child);
    (void)close(decoder->requests[0]);
    (void)close(decoder->requests[1]);
    gw_reader_close(&decoder->answers);
    free(decoder->words.items);
    *decoder = (gw_decoder){0};
}

static int next_number(char **rest) {
    const char *const field = strsep(rest, " ");
    return field ? (int)strtol(field, NULL, 10) : 0;
}

/* The answer is `NAME S n T n A n L n`, then `START ACOUSTIC LANGUAGE WORD` for each word, then the end. */
bool gw_decoder_hear(gw_decoder *decoder, const char *path, gw_error *error) {
    char *line = NULL;
    if (dprintf(decoder->requests[1], "%s\n", path) < 0 ||
        gw_reader_line(&decoder->answers, &line, error) != GW_MORE || !(line = strstr(line, " L ")))
        return GW_FAIL(
            error, "pocketsphinx_batch stopped; reinstall the packages pocketsphinx and pocketsphinx-en-us");
    line += strlen(" L ");
    (void)next_number(&line);
    decoder->words.count = 0;
    for (int start = next_number(&line); line;) {
        const int misfit = -next_number(&line);
        (void)next_number(&line);
        char *const text = strsep(&line, " ");
        const int end = next_number(&line);
        if (!text)
            break;
        text[strcspn(text, "(")] = '\0';
        if (!GW_PUSH(decoder->words, error, (gw_heard_word){text, start, end, misfit}))
            return false;
        start = end;
    }
    return true;
}
