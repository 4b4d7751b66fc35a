/* A libFuzzer target is a file that defines fuzz_parsers. Each parser is given every input. It may accept it,
   or refuse it with a cause; the sanitizers watch for the rest. */
#ifndef GW_TESTS_FUZZ_TARGET_H
#define GW_TESTS_FUZZ_TARGET_H

#include "base/batch.h"
#include "base/memory.h"

typedef struct {
    gw_reader reader;
    gw_writer saved;      /* if a parser writes back here what it accepted, it must accept that too */
    gw_writer scrap, log; /* for any other output */
} fuzz_trial;

typedef bool fuzz_parser(fuzz_trial *trial, gw_error *error);

/* Ends with NULL. */
extern fuzz_parser *const fuzz_parsers[];

/* The name of the input, beside which the files that it names are sought. */
extern const char fuzz_name[];

/* Opens a file that tests/fuzz/harness/seeds made, for a parser that needs more than its input. */
gw_reader fuzz_fixture(const char *name);

/* Writes the input to that file, for a parser that takes a path. Returns the path. */
const char *fuzz_store(const fuzz_trial *trial, const char *path);

/* Aborts, with the cause, unless the condition holds. */
void fuzz_require(bool condition, const char *what, const gw_error *error);

static inline gw_batch fuzz_batch(fuzz_trial *trial) {
    return (gw_batch){.threads = 1, .slice = 1, .slices = 1, .out = &trial->scrap, .log = &trial->log};
}

#endif
