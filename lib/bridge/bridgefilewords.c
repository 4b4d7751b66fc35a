/* Taking names and settings from a line of a bridge file. */
#include "base/options.h"
#include "base/spelling.h"
#include "bridge/bridgefile.h"

#include <ctype.h>
#include <strings.h>

bool gw_take_word(gw_parser *parser, const char *what, const char **word) {
    *word = gw_peek_word(parser);
    if (!*word)
        return GW_FAIL(parser->error, "the line ends early; expected %s", what);
    parser->next++;
    return true;
}

bool gw_take_end(gw_parser *parser) {
    return !gw_peek_word(parser) ||
           GW_FAIL(parser->error, "'%.60s' is more than this line takes; start a comment with #",
                   gw_peek_word(parser));
}

/* The size is under GW_NAME_ROOM. */
static gw_spelling spell(const char *word, size_t size) {
    gw_spelling lower = {.count = (int)size};
    for (size_t i = 0; i < size; i++)
        lower.letters[i] = tolower((unsigned char)word[i]);
    return lower;
}

typedef struct {
    const char *text;
    int size, edits;
} suggestion;

static void consider(suggestion *best, const char *word, const char *other, size_t size) {
    if (size >= GW_NAME_ROOM || strlen(word) >= GW_NAME_ROOM)
        return;
    const gw_spelling typed = spell(word, strlen(word));
    const gw_spelling known = spell(other, size);
    const int edits = gw_count_edits(&typed, &known);
    if (edits < best->edits)
        *best = (suggestion){other, (int)size, edits};
}

bool gw_unknown(gw_error *error, const char *what, const char *word, const gw_names *names,
                const char *choices) {
    if (strstr(word, "\xc2\xa0"))
        return GW_FAIL(error, "'%.60s' holds a no-break space; type ordinary spaces", word);
    suggestion best = {.edits = GW_MIN(3, (int)strlen(word) / 2 + 1)};
    for (size_t i = 0; names && i < names->capacity; i++)
        if (names->slots[i].text)
            consider(&best, word, names->slots[i].text, strlen(names->slots[i].text));
    for (const char *at = choices; at && *at; at += *at == '|') {
        consider(&best, word, at, strcspn(at, "|"));
        at += strcspn(at, "|");
    }
    if (best.text)
        return GW_FAIL(error, "unknown %s '%.60s'; did you mean '%.*s'?", what, word, best.size, best.text);
    return choices ? GW_FAIL(error, "unknown %s '%.60s'; choose from %s", what, word, choices)
                   : GW_FAIL(error, "unknown %s '%.60s'; no line defines it", what, word);
}

bool gw_take_choice(gw_parser *parser, const char *choices, int *choice) {
    const char *word = NULL;
    if (!gw_take_word(parser, choices, &word))
        return false;
    *choice = gw_find_choice(choices, word);
    return *choice >= 0 || gw_unknown(parser->error, "word", word, NULL, choices);
}

bool gw_take_new_name(gw_parser *parser, gw_names *names, const char *what, size_t number,
                      const char **name) {
    if (!gw_take_word(parser, "a name", name))
        return false;
    if (!**name || strlen(*name) >= GW_NAME_ROOM)
        return GW_FAIL(parser->error, "a name takes 1 to %d bytes", GW_NAME_ROOM - 1);
    if (number >= GW_MEMBER_LIMIT)
        return GW_FAIL(parser->error, "a bridge may have %d %ss at most", GW_MEMBER_LIMIT, what);
    return gw_names_add(names, *name, (uint32_t)number, parser->error) ||
           (gw_names_find(names, *name) != GW_UNSET &&
            GW_FAIL(parser->error, "there is already a %s named '%s'; choose another name", what, *name));
}

bool gw_take_known(gw_parser *parser, const gw_names *names, const char *what, uint32_t *number) {
    const char *const word = gw_peek_word(parser);
    if (!word)
        return GW_FAIL(parser->error, "the line ends early; expected a %s", what);
    parser->next++;
    *number = gw_names_find(names, word);
    return *number != GW_UNSET || gw_unknown(parser->error, what, word, names, NULL);
}

static bool take_setting(gw_parser *parser, gw_line_setting *setting) {
    if (setting->given)
        return GW_FAIL(parser->error, "'%s' is given twice", setting->name);
    for (; setting->given < setting->most; setting->given++) {
        const char *const word = gw_peek_word(parser);
        if (setting->given >= setting->least && !(word && strspn(word, "0123456789+-.")))
            return true;
        if (!gw_take_quantity(parser, setting->quantity, &setting->values[setting->given]))
            return false;
    }
    const char *const next = gw_peek_word(parser);
    if (setting->most > 1 && next && strspn(next, "0123456789+-."))
        return GW_FAIL(parser->error, "'%s' takes %d numbers at most", setting->name, setting->most);
    setting->given = GW_MAX(setting->given, 1);
    return !setting->text || gw_take_word(parser, "a word", setting->text);
}

static bool unknown_setting(gw_parser *parser, const gw_line_setting *settings, size_t count) {
    GW_DEFER(gw_writer_free) gw_writer names = {0};
    for (size_t i = 0; i < count; i++)
        gw_put_format(&names, "%s%s", i ? "|" : "", settings[i].name);
    return gw_unknown(parser->error, "word", gw_peek_word(parser), NULL, gw_writer_text(&names));
}

bool gw_take_settings(gw_parser *parser, gw_line_setting *settings, size_t count) {
    while (gw_peek_word(parser)) {
        size_t which = 0;
        while (which < count && strcasecmp(settings[which].name, gw_peek_word(parser)) != 0)
            which++;
        if (which == count)
            return unknown_setting(parser, settings, count);
        parser->next++;
        if (!take_setting(parser, &settings[which]))
            return false;
    }
    return true;
}
