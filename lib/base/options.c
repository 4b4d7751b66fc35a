#include "base/options.h"

#include <string.h>
#include <strings.h>

static const gw_option HELP = {.letter = 'h', .help = "print the help (also --help, --version)"};

const gw_option *gw_next_option(const gw_tool *tool, const gw_option *option) {
    if (option == &HELP)
        return NULL;
    option = option ? option + 1 : tool->options;
    return option->letter ? option : &HELP;
}

void gw_put_option_help(gw_writer *writer, const gw_option *option) {
    gw_put(writer, option->help);
    const char *choice = option->choices;
    for (bool first = true; choice; first = false) {
        const char *const bar = strchr(choice, '|');
        gw_put(writer, first ? ": " : ", ");
        gw_put_bytes(writer, choice, strcspn(choice, "|"));
        gw_put(writer, first ? " (default)" : "");
        choice = bar ? bar + 1 : NULL;
    }
    gw_put(writer, option->repeats ? "; may be repeated" : "");
}

const gw_option *gw_find_option(const gw_tool *tool, char letter) {
    for (const gw_option *option = tool->options; option->letter; option++)
        if (option->letter == letter)
            return option;
    return NULL;
}

int gw_find_choice(const char *choices, const char *value) {
    for (int position = 0;; position++) {
        const size_t size = strcspn(choices, "|");
        if (size == strlen(value) && strncasecmp(choices, value, size) == 0)
            return position;
        if (!choices[size])
            return -1;
        choices += size + 1;
    }
}

void gw_put_choice(gw_writer *writer, const char *choices, int position) {
    for (; position > 0; position--)
        choices += strcspn(choices, "|") + 1;
    gw_put_bytes(writer, choices, strcspn(choices, "|"));
}
