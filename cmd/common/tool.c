#include "common/tool.h"

#include "base/number.h"
#include "base/path.h"
#include "base/threads.h"
#include "common/allocation.h"
#include "common/output.h"
#include "common/progress.h"
#include "common/receipt.h"

#include <ctype.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { SLICE_LIMIT = 1000000 };

typedef void text_about_tool(gw_writer *writer, const gw_tool *tool);

const char *gw_option_text(const gw_call *call, char letter) {
    for (size_t i = 0; i < call->given.count; i++)
        if (call->given.items[i].letter == letter)
            return call->given.items[i].value;
    return NULL;
}

int gw_option_choice(const gw_call *call, char letter) {
    const char *const value = gw_option_text(call, letter);
    return value ? gw_find_choice(gw_find_option(call->tool, letter)->choices, value) : 0;
}

bool gw_option_number(const gw_call *call, char letter, double least, double most, double *value,
                      gw_error *error) {
    const char *const text = gw_option_text(call, letter);
    return !text || (gw_parse_number(text, value) && *value >= least && *value <= most) ||
           GW_FAIL(error, "-%c takes a number from %.15g to %.15g, not '%.60s'", letter, least, most, text);
}

bool gw_option_whole(const gw_call *call, char letter, int least, int most, int *value, gw_error *error) {
    const char *const text = gw_option_text(call, letter);
    int64_t whole = *value;
    if (text && !gw_parse_integer(text, least, most, &whole))
        return GW_FAIL(error, "-%c takes a whole number from %d to %d, not '%.60s'", letter, least, most,
                       text);
    *value = (int)whole;
    return true;
}

const char *gw_operand(const gw_call *call, int position) {
    return position < call->operand_count ? call->operands[position] : NULL;
}

static int count_piped_options(const gw_call *call) {
    int count = 0;
    for (size_t i = 0; i < call->given.count; i++)
        count += gw_find_option(call->tool, call->given.items[i].letter)->is_input &&
                 gw_is_standard_stream(call->given.items[i].value);
    return count;
}

static int count_piped_operands(const gw_call *call) {
    int count = 0;
    for (int i = 0; i < call->operand_count; i++)
        count += gw_is_standard_stream(call->operands[i]);
    return count;
}

bool gw_option_takes_stdin(const gw_call *call) {
    return count_piped_options(call) > 0;
}

bool gw_open_typed_input(const gw_call *call, const char *path, gw_reader *reader, gw_error *error) {
    if (gw_is_standard_stream(path) && !path + count_piped_options(call) + count_piped_operands(call) > 1)
        return GW_FAIL(error, "only one input can be standard input; name the others' files");
    return gw_reader_open(reader, path, error);
}

bool gw_open_input(const gw_call *call, const char *path, gw_reader *reader, gw_error *error) {
    if (!path && isatty(STDIN_FILENO))
        return GW_FAIL(error, "no input; name a file or pipe one in (see %s -h)", call->tool->name);
    return gw_open_typed_input(call, path, reader, error);
}

void gw_report(gw_call *call, const gw_error *message) {
    gw_error nowhere_to_say;
    gw_put_error(&call->log, call->tool->name, message);
    (void)gw_writer_flush(&call->log, &nowhere_to_say);
}

void gw_remark(gw_call *call, const char *file, const char *format, ...) {
    gw_error remark = {0};
    va_list values;
    va_start(values, format);
    (void)vsnprintf(remark.cause, sizeof remark.cause, format, values);
    va_end(values);
    gw_error_locate(&remark, file, 0);
    gw_report(call, &remark);
}

static void put_version(gw_writer *writer, const gw_tool *tool) {
    gw_put_format(writer, "%s (Groundwork) %s\n", tool->name, GW_VERSION);
}

/* getopt would split these into letters. */
static bool find_long_option(const gw_tool *tool, int argc, char **argv, text_about_tool **text,
                             gw_error *error) {
    static const struct {
        const char *name;
        text_about_tool *put;
    } known[] = {{"--help", gw_put_help},
                 {"--version", put_version},
                 {"--man", gw_put_man_page},
                 {"--completion", gw_put_bash_completion}};
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strncmp(argv[i], "--", 2) != 0)
            continue;
        for (size_t k = 0; k < GW_COUNT(known); k++)
            if (strcmp(argv[i], known[k].name) == 0)
                *text = known[k].put;
        return *text || GW_FAIL(error, "there is no option %.60s; see %s -h", argv[i], tool->name);
    }
    return true;
}

static bool take_option(gw_call *call, int letter, gw_error *error) {
    const gw_option *const option = gw_find_option(call->tool, (char)(letter == ':' ? optopt : letter));
    if (!option && (isdigit(optopt & 0xff) || optopt == '.'))
        return GW_FAIL(error, "put -- before operands that start with a minus sign");
    if (!option)
        return GW_FAIL(error, "there is no option -%c; see %s -h", optopt, call->tool->name);
    if (letter == ':')
        return GW_FAIL(error, "-%c needs a value: %s", optopt,
                       option->choices ? option->choices : option->argument);
    const char *const value = option->argument ? optarg : "";
    if (option->choices && gw_find_choice(option->choices, value) < 0)
        return GW_FAIL(error, "-%c takes %s, not '%.60s'", letter, option->choices, value);
    const char *const earlier = gw_option_text(call, option->letter);
    if (earlier && !option->repeats && strcmp(earlier, value) != 0)
        return GW_FAIL(error, "-%c is given twice; give it once", letter);
    return GW_PUSH(call->given, error, (gw_given){option->letter, value});
}

static bool parse_options(gw_call *call, int argc, char **argv, text_about_tool **text, gw_error *error) {
    char letters[128] = ":h";
    size_t size = strlen(letters);
    for (const gw_option *option = call->tool->options; option->letter; option++) {
        letters[size++] = option->letter;
        if (option->argument)
            letters[size++] = ':';
    }
    for (int letter = 0; (letter = getopt(argc, argv, letters)) != -1;) {
        if (letter == 'h') {
            *text = gw_put_help;
            return true;
        }
        if (!take_option(call, letter, error))
            return false;
    }
    call->operands = argv + optind;
    call->operand_count = argc - optind;
    const int most = call->tool->most_operands;
    return most < 0 || call->operand_count <= most ||
           GW_FAIL(error, "'%.60s' is one operand too many; usage: %s [OPTION...] %s", call->operands[most],
                   call->tool->name, call->tool->operands);
}

static bool parse_slice(gw_call *call, const char *text, gw_error *error) {
    double slice = 0;
    int64_t slices = 0;
    const char *const slash = gw_scan_number(text, &slice);
    if (!slash || *slash != '/' || !gw_parse_integer(slash + 1, 1, SLICE_LIMIT, &slices) || slice < 1 ||
        slice > (double)slices || slice != (int)slice)
        return GW_FAIL(error, "-J takes K/N with K from 1 to N, as 2/8, not '%.60s'", text);
    call->slice = (int)slice;
    call->slices = (int)slices;
    return true;
}

static bool apply_common_options(gw_call *call, gw_error *error) {
    const char *const threads = gw_option_text(call, 'j');
    const char *const seed = gw_option_text(call, 'S');
    const char *const slice = gw_option_text(call, 'J');
    int64_t value = 1;
    if (seed && !gw_parse_integer(seed, 0, INT64_MAX, &value))
        return GW_FAIL(error, "-S takes a whole number from 0 to 9e15, not '%.60s'", seed);
    call->seed = (uint64_t)value;
    if (threads && !gw_parse_integer(threads, 1, INT64_MAX, &value))
        return GW_FAIL(error, "-j takes a whole number of threads, 1 or more, not '%.60s'", threads);
    call->threads = threads ? (int)GW_MIN(value, GW_THREAD_LIMIT) : gw_core_count();
    return !slice || parse_slice(call, slice, error);
}

static bool run_into_output(gw_call *call, gw_run *run, text_about_tool *text, gw_error *error) {
    const char *const path = text ? NULL : gw_option_text(call, 'o');
    const bool is_slice = !text && gw_option_text(call, 'J');
    if ((is_slice && !gw_receipt_open(error)) || !gw_output_open(&call->out, path, error))
        return false;
    if (text)
        text(&call->out, call->tool);
    gw_clock_start(call);
    const bool ran = text || run(call, error);
    gw_clock_stop();
    const bool keep = ran && call->status < GW_TROUBLE;
    const bool to_file = call->out.name == path;
    gw_error close_error;
    gw_begin_ending();
    const bool closed = gw_output_close(&call->out, keep, ran ? error : &close_error);
    if (ran && closed && !keep && to_file)
        return GW_FAIL_AT(error, path, 0,
                          "not replaced, because of the errors above; "
                          "to keep the good rows, redirect standard output");
    return ran && closed && gw_receipt_end(error);
}

/* Otherwise the next file opened would take that number, and messages could land in the result. Opened the
   wrong way round, it still fails when used. */
static void fill_closed_descriptors(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            (void)open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int gw_tool_main(const gw_tool *tool, gw_run *run, int argc, char **argv) {
    gw_call call = {.tool = tool, .slice = 1, .slices = 1, .log = gw_writer_to(STDERR_FILENO, "stderr")};
    text_about_tool *text = NULL;
    gw_error error = {0};
    gw_guard_allocations(tool->name);
    fill_closed_descriptors();
    /* Taken now, so that running out of memory can still be reported. */
    (void)gw_writer_room(&call.log, 1);
    if (argc == 1 && isatty(STDIN_FILENO)) {
        gw_put_help(&call.log, tool);
        (void)gw_writer_flush(&call.log, &error);
        call.status = GW_TROUBLE;
    } else if (!find_long_option(tool, argc, argv, &text, &error) ||
               (!text && !parse_options(&call, argc, argv, &text, &error)) ||
               (!text && !apply_common_options(&call, &error)) ||
               !run_into_output(&call, run, text, &error)) {
        gw_report(&call, &error);
        call.status = GW_TROUBLE;
    }
    free(call.given.items);
    gw_writer_free(&call.log);
    return gw_end_with((int)call.status);
}
