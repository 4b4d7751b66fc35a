/* The frame around every tool: options, output, messages and exit status. Only cmd/ touches the process. */
#ifndef GW_CMD_TOOL_H
#define GW_CMD_TOOL_H

#include "base/memory.h"
#include "base/options.h"
#include "base/reader.h"

#include <stdint.h>

typedef struct {
    char letter;
    const char *value; /* "" for a switch */
} gw_given;

/* One run of a tool. */
typedef struct {
    const gw_tool *tool;
    GW_LIST(gw_given) given; /* in the order typed */
    char *const *operands;
    int operand_count;
    int threads;       /* -j */
    int slice, slices; /* -J, from 1; 1 of 1 without it */
    uint64_t seed;     /* -S */
    gw_writer out;     /* standard output, or -o */
    gw_writer log;     /* standard error */
    gw_status status;  /* the tool raises it for a valid no, or for trouble that it has reported itself */
} gw_call;

/* False means trouble; the frame prints the error. */
typedef bool gw_run(gw_call *call, gw_error *error);

/* All of main(). It also answers -h, --help, --version, --man and --completion. */
int gw_tool_main(const gw_tool *tool, gw_run *run, int argc, char **argv);

/* An option's value, or NULL if it was not given. */
const char *gw_option_text(const gw_call *call, char letter);

/* The position of an option's value among its choices; 0 if it was not given. */
int gw_option_choice(const gw_call *call, char letter);

/* Leaves `value` as it is if the option was not given. */
bool gw_option_number(const gw_call *call, char letter, double least, double most, double *value,
                      gw_error *error);

/* The same, for a whole number. */
bool gw_option_whole(const gw_call *call, char letter, int least, int most, int *value, gw_error *error);

static inline bool gw_option_count(const gw_call *call, char letter, int most, int *count, gw_error *error) {
    return gw_option_whole(call, letter, 1, most, count, error);
}

/* An operand, or NULL if there are fewer. */
const char *gw_operand(const gw_call *call, int position);

/* Whether an option that names an input is given as "-". */
bool gw_option_takes_stdin(const gw_call *call);

/* Opens an operand or an option's value; NULL and "-" are standard input, which only one input may be.
   A terminal is not waited for unless the path is "-". */
bool gw_open_input(const gw_call *call, const char *path, gw_reader *reader, gw_error *error);

/* The same, for lines that a person may type: it does wait for a terminal. */
bool gw_open_typed_input(const gw_call *call, const char *path, gw_reader *reader, gw_error *error);

/* Opens it, calls `read(target, reader, error)`, and closes it. */
#define GW_READ_INPUT(call, path, read, target, error)                                                       \
    ({                                                                                                       \
        GW_DEFER(gw_reader_close) gw_reader opened = {0};                                                    \
        gw_open_input(call, path, &opened, error) && read(target, &opened, error);                           \
    })

/* Each prints a message that does not end the run. `file` may be "". */
void gw_report(gw_call *call, const gw_error *message);
void gw_remark(gw_call *call, const char *file, const char *format, ...) GW_PRINTF(3, 4);

#endif
