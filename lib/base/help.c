#include "base/memory.h"
#include "base/options.h"

#include <string.h>

enum { WIDTH = 80 };

/* Writes the text's first line from column `indent`, where the writer stands. Returns the text after it. */
static const char *put_wrapped(gw_writer *writer, const char *text, int indent) {
    for (int column = indent; *text && *text != '\n'; text += strspn(text, " ")) {
        const int size = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + size > WIDTH) {
            gw_put_format(writer, "\n%*s", indent, "");
            column = indent;
        }
        const int gap = column > indent;
        gw_put_format(writer, "%*s%.*s", gap, "", size, text);
        column += gap + size;
        text += size;
    }
    gw_put_char(writer, '\n');
    return text + strspn(text, "\n");
}

static void put_options(gw_writer *writer, const gw_tool *tool) {
    int widest = 0;
    for (const gw_option *option = tool->options; option->letter; option++)
        widest = GW_MAX(widest, option->argument ? (int)strlen(option->argument) : 0);
    for (const gw_option *option = NULL; (option = gw_next_option(tool, option));) {
        GW_DEFER(gw_writer_free) gw_writer help = {0};
        gw_put_option_help(&help, option);
        gw_put_format(writer, "  -%c %-*s  ", option->letter, widest,
                      option->argument ? option->argument : "");
        put_wrapped(writer, gw_writer_text(&help), widest + (int)strlen("  -x   "));
    }
}

void gw_put_help(gw_writer *writer, const gw_tool *tool) {
    gw_put_format(writer, "%s - %s\n\n", tool->name, tool->summary);
    gw_put_format(writer, "usage: %s [OPTION...]%s%s\n\n", tool->name, *tool->operands ? " " : "",
                  tool->operands);
    for (const char *text = tool->description; *text; gw_put_char(writer, '\n'))
        text = put_wrapped(writer, text, 0);
    gw_put(writer, "options:\n");
    put_options(writer, tool);
    gw_put(writer, "\nexit status: 0 yes, 1 a valid no, 2 trouble\n\n"
                   "example, in a folder that holds samples/ (see man groundwork):\n");
    for (const char *line = tool->example; *line; line += strspn(line, "\n")) {
        const int size = (int)strcspn(line, "\n");
        gw_put_format(writer, "  %.*s\n", size, line);
        line += size;
    }
}
