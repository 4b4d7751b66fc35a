#include "base/path.h"
#include "scene/objparts.h"

#include "base/fields.h"
#include "base/number.h"
#include "base/watch.h"
#include "scene/assets.h"
#include "scene/property.h"

#include <unistd.h>

static char *past_blanks(char *text) {
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

char *gw_obj_word(char **text) {
    char *const word = *text;
    char *end = word;
    while (*end && *end != ' ' && *end != '\t')
        end++;
    *text = past_blanks(end);
    *end = '\0';
    return word;
}

gw_step gw_obj_line(gw_reader *reader, gw_writer *joined, char **line, gw_error *error) {
    for (joined->size = 0;;) {
        const gw_step step = gw_reader_line(reader, line, error);
        if (step == GW_END && joined->size) {
            gw_error_set(error, reader->name, reader->line, "the file is cut short after a backslash");
            return GW_FAILED;
        }
        if (step != GW_MORE)
            return step;
        *line = past_blanks(*line);
        size_t size = **line == '#' ? 0 : strlen(*line);
        while (size && strchr(" \t\x1a", (*line)[size - 1]))
            size--;
        (*line)[size] = '\0';
        const bool continues = size && (*line)[size - 1] == '\\';
        if (continues || joined->size) {
            gw_put_bytes(joined, *line, size - continues);
            gw_put(joined, continues ? " " : "");
            if (!gw_writer_flush(joined, error))
                return GW_FAILED;
            *line = (char *)gw_writer_text(joined);
        }
        if (**line && !continues)
            return GW_MORE;
    }
}

bool gw_obj_numbers(char *text, size_t least, size_t most, double *values, size_t *count, gw_error *error) {
    for (*count = 0; *text && *text != '#' && *count < most; ++*count) {
        const char *const end = gw_scan_number(text, &values[*count]);
        if (end && (!*end || *end == ' '))
            text = past_blanks(text + (end - text));
        else if (!gw_field_number(gw_obj_word(&text), ';', &values[*count], error))
            return false;
        if (fabs(values[*count]) > GW_SCENE_NUMBER_LIMIT)
            return GW_FAIL(error, "%g is too large; the limit is %g", values[*count], GW_SCENE_NUMBER_LIMIT);
    }
    return (*count >= least ||
            GW_FAIL(error, "this line needs %zu number%s", least, least == 1 ? "" : "s")) &&
           (!*text || *text == '#' || GW_FAIL(error, "'%.60s' does not belong on this line", text));
}

char *gw_obj_find_file(const char *from, const char *name, gw_error *error) {
    const size_t size = strlen(name);
    const bool is_quoted = size > 2 && name[0] == '"' && name[size - 1] == '"';
    GW_SCOPED char *bare = gw_copy_text(name + is_quoted, error);
    if (bare && is_quoted)
        bare[size - 2] = '\0';
    for (char *at = bare; at && (at = strstr(at, "\\ ")) != NULL;)
        memmove(at, at + 1, strlen(at));
    char *const path = bare ? gw_path_beside(from, bare, error) : NULL;
    if (!path || access(gw_watched(path), F_OK) == 0)
        return path;
    char *const beside = gw_path_beside(from, gw_last_part(path), error);
    const bool is_there = beside && access(gw_watched(beside), F_OK) == 0;
    free(is_there ? path : beside);
    return is_there ? beside : path;
}
