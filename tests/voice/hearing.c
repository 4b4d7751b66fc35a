#include "voice/hearing.h"

#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

void hearing_free(hearing *test) {
    gw_listener_free(&test->listener);
    gw_services_free(&test->services);
    gw_writer_free(&test->row);
    gw_writer_free(&test->scratch);
    *test = (hearing){0};
}

bool try_declaring(hearing *test, const char *yaml) {
    char path[40];
    const int file = memfd_create("services", 0);
    cr_assert(write(file, yaml, strlen(yaml)) == (ssize_t)strlen(yaml));
    (void)snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    hearing_free(test);
    const bool ok = gw_services_read(&test->services, path, &test->error) &&
                    (test->listener = gw_listener_new(&test->services, &test->error)) != NULL;
    (void)close(file);
    return ok;
}

void declare(hearing *test, const char *yaml) {
    cr_assert(try_declaring(test, yaml), "%s in %s", test->error.cause, yaml);
}

const char *hear_at(hearing *test, const char *utterance, double now) {
    gw_heard heard;
    if (!gw_listener_hear(test->listener, utterance, now, &heard, &test->error))
        cr_assert_fail("%s", test->error.cause);
    test->row.size = 0;
    gw_put_heard(&test->row, "x", &heard, &test->scratch);
    test->row.size--;
    for (size_t i = 0; i < test->row.size; i++)
        if (test->row.bytes[i] == '\t')
            test->row.bytes[i] = ' ';
    return gw_writer_text(&test->row) + 2;
}

const char *ask(hearing *test, const char *sentence) {
    char utterance[GW_UTTERANCE_LIMIT];
    (void)snprintf(utterance, sizeof utterance, "computer, %s", sentence);
    return strchr(hear_at(test, utterance, 0), ' ') + 1;
}

void expect_answers(hearing *test, const char *const *pairs) {
    for (; *pairs; pairs += 2) {
        const char *const answer = ask(test, pairs[0]);
        cr_expect(strcmp(answer, pairs[1]) == 0, "'%s' gave '%s', not '%s'", pairs[0], answer, pairs[1]);
    }
}
