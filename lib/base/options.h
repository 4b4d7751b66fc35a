/* A tool's description. One table gives its parser, help, man page and shell completion. */
#ifndef GW_BASE_OPTIONS_H
#define GW_BASE_OPTIONS_H

#include "base/writer.h"

#define GW_VERSION "0.2.0"

typedef struct {
    char letter;
    const char *argument; /* its name in the help, as FILE; NULL for a switch */
    const char *help;
    const char *choices; /* "auto|grid|graph", the default first; NULL for any value */
    bool repeats;        /* may be given more than once */
    bool is_input;       /* names a file to read, and so standard input by - */
} gw_option;

/* Options that mean the same in every tool; the frame in cmd/common acts on them. -h is implied. */
// clang-format off
#define GW_OPTION_OUTPUT {.letter = 'o', .argument = "FILE", .help = "write to FILE, which is replaced only on success"}
#define GW_OPTION_THREADS {.letter = 'j', .argument = "N", .help = "use up to N threads (default: all cores)"}
#define GW_OPTION_SLICE {.letter = 'J', .argument = "K/N", .help = "run the K-th of N slices of a batch held in a file"}
#define GW_OPTION_SEED {.letter = 'S', .argument = "SEED", .help = "seed for anything random (default: 1)"}
#define GW_OPTION_TABLE(tables) {.letter = 't', .argument = "TABLE", .help = "what to print", .choices = (tables)}
// clang-format on

typedef struct {
    const char *name;
    const char *summary;      /* one line, lower case, no full stop */
    const char *operands;     /* as in the usage line: "[FILE]" */
    int most_operands;        /* -1 for any number */
    const char *description;  /* paragraphs, a newline between them; the help wraps them */
    const gw_option *options; /* ends with a zeroed one */
    const char *example;      /* shell commands, one a line, that run in the project's folder */
} gw_tool;

const gw_option *gw_find_option(const gw_tool *tool, char letter);

/* The position of `value` among "a|b|c", in any letter case; -1 if absent. */
int gw_find_choice(const char *choices, const char *value);

/* Writes the one at that position, which exists. */
void gw_put_choice(gw_writer *writer, const char *choices, int position);

/* The options as users see them, -h last: start from NULL, and stop at NULL. */
const gw_option *gw_next_option(const gw_tool *tool, const gw_option *option);

/* An option's help with its choices, as one line of plain text without its end. */
void gw_put_option_help(gw_writer *writer, const gw_option *option);

void gw_put_help(gw_writer *writer, const gw_tool *tool);
void gw_put_man_page(gw_writer *writer, const gw_tool *tool);
void gw_put_bash_completion(gw_writer *writer, const gw_tool *tool);

#endif
