#include "fuzz/harness/target.h"

#include <stdint.h>
#include <stdio.h>

void fuzz_require(bool condition, const char *what, const gw_error *error) {
    if (condition)
        return;
    (void)fprintf(stderr, "fuzz: %s: line %ld: %s\n", what, error->line, error->cause);
    abort();
}

gw_reader fuzz_fixture(const char *name) {
    gw_reader reader = {0};
    gw_error error = {0};
    fuzz_require(gw_reader_open(&reader, name, &error), name, &error);
    return reader;
}

const char *fuzz_store(const fuzz_trial *trial, const char *path) {
    const size_t size = gw_reader_buffered(&trial->reader);
    FILE *const file = fopen(path, "wb");
    fuzz_require(file && fwrite(gw_reader_bytes(&trial->reader), 1, size, file) == size && fclose(file) == 0,
                 path, &(gw_error){.cause = "cannot be written"});
    return path;
}

static void trial_free(fuzz_trial *trial) {
    gw_reader_close(&trial->reader);
    gw_writer_free(&trial->saved);
    gw_writer_free(&trial->scrap);
    gw_writer_free(&trial->log);
}

static bool parse(fuzz_parser *parser, fuzz_trial *trial, const void *bytes, size_t size, gw_error *error) {
    return gw_reader_from_memory(&trial->reader, fuzz_name, bytes, size, error) &&
           gw_reader_peek(&trial->reader, SIZE_MAX, error) && parser(trial, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    for (fuzz_parser *const *parser = fuzz_parsers; *parser; parser++) {
        GW_DEFER(trial_free) fuzz_trial first = {0};
        GW_DEFER(trial_free) fuzz_trial second = {0};
        gw_error error = {0};
        if (!parse(*parser, &first, bytes, size, &error))
            fuzz_require(*error.cause, "refused without a cause", &error);
        else if (first.saved.size)
            fuzz_require(parse(*parser, &second, first.saved.bytes, first.saved.size, &error),
                         "what was written cannot be read", &error);
    }
    return 0;
}
