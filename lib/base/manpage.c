#include "base/memory.h"
#include "base/options.h"

#include <string.h>

/* roff would take these as an escape, or typeset them as marks that a shell does not know. */
static void put_character(gw_writer *writer, char character) {
    static const char special[] = "\\-'`^~\"";
    static const char *const escapes[] = {"\\e", "\\-", "\\(aq", "\\(ga", "\\(ha", "\\(ti", "\\(dq"};
    const char *const found = strchr(special, character);
    if (found)
        gw_put(writer, escapes[found - special]);
    else
        gw_put_char(writer, character);
}

/* Writes each line that is not empty, after the request `before`. */
static void put_lines(gw_writer *writer, const char *before, const char *text) {
    for (; *text; text += strspn(text, "\n")) {
        gw_put_format(writer, "%s%s", before, *text == '.' ? "\\&" : "");
        for (; *text && *text != '\n'; text++)
            put_character(writer, *text);
        gw_put_char(writer, '\n');
    }
}

static void put_option(gw_writer *writer, const gw_option *option) {
    GW_DEFER(gw_writer_free) gw_writer help = {0};
    gw_put_option_help(&help, option);
    gw_put_format(writer, ".TP\n\\fB\\-%c\\fR%s", option->letter, option->argument ? "\\c\n" : "\n");
    if (option->argument)
        put_lines(writer, ".I \\ ", option->argument);
    put_lines(writer, "", gw_writer_text(&help));
}

void gw_put_man_page(gw_writer *writer, const gw_tool *tool) {
    gw_put_format(writer, ".TH %s 1 \"\" \"Groundwork %s\" \"Groundwork manual\"\n.nh\n.ad l\n", tool->name,
                  GW_VERSION);
    gw_put_format(writer, ".SH NAME\n%s \\- ", tool->name);
    put_lines(writer, "", tool->summary);
    gw_put_format(writer, ".SH SYNOPSIS\n.B %s\n[OPTION...]\n", tool->name);
    put_lines(writer, "", tool->operands);
    gw_put(writer, ".SH DESCRIPTION\n");
    put_lines(writer, ".PP\n", tool->description);
    gw_put(writer, ".SH OPTIONS\n");
    for (const gw_option *option = NULL; (option = gw_next_option(tool, option));)
        put_option(writer, option);
    gw_put(writer, ".SH EXIT STATUS\n"
                   ".TP\n.B 0\nyes\n"
                   ".TP\n.B 1\na valid no\n"
                   ".TP\n.B 2\ntrouble; a message on standard error gives the cause\n"
                   ".SH EXAMPLES\nIn a folder that holds \\fIsamples\\fR:\n.PP\n.EX\n");
    put_lines(writer, "", tool->example);
    gw_put(writer, ".EE\n");
}
