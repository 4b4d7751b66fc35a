/* The file of actions. A word's look says what it is, so a spreadsheet's columns may be in any order. */
#include "base/kind.h"
#include "base/number.h"
#include "base/options.h"
#include "base/table.h"
#include "farm/actions.h"

#include <ctype.h>
#include <stdio.h>

enum { ACTION_LIMIT = 2000000 };

typedef struct {
    gw_farm_action action;
    int last, step; /* of its dates; the step is 0 until they are read */
} order;

/* DATE or FIRST..LAST[:STEP]. */
static bool read_dates(char *word, order *line, gw_error *error) {
    char *const dots = strstr(word, "..");
    char *const colon = dots ? strchr(dots, ':') : NULL;
    int64_t step = 1;
    if (line->step)
        return GW_FAIL(error, "a line has one date, or a span such as 2001-06-01..2001-08-31:7");
    if (colon && !gw_parse_integer(colon + 1, 1, 100000, &step))
        return GW_FAIL(error, "the step after ':' must be a whole number of days");
    if (colon)
        *colon = '\0';
    if (dots)
        *dots = '\0';
    line->step = (int)step;
    line->action.repeats = dots != NULL;
    return gw_parse_date(word, &line->action.date, error) &&
           gw_parse_date(dots ? dots + 2 : word, &line->last, error) &&
           (line->last >= line->action.date || GW_FAIL(error, "the span of dates ends before it starts"));
}

static bool read_tiles(const char *word, gw_farm_action *action, gw_error *error) {
    int columns[2] = {0};
    int rows[2] = {0};
    const char *end = gw_scan_tile(word, &columns[0], &rows[0]);
    end = gw_scan_tile(*end == ':' ? end + 1 : word, &columns[1], &rows[1]);
    if (!end || *end || action->has_tiles)
        return GW_FAIL(error, "give one tile, as B2, or one block, as A1:C3");
    action->has_tiles = true;
    action->left = GW_MIN(columns[0], columns[1]);
    action->right = GW_MAX(columns[0], columns[1]);
    action->top = GW_MIN(rows[0], rows[1]);
    action->bottom = GW_MAX(rows[0], rows[1]);
    return true;
}

static bool looks_like_date(const char *word) {
    const size_t digits = strspn(word, "0123456789");
    int day = 0;
    gw_error ignored;
    return digits && (strpbrk(word, "-/") || strchr(word, '.') != strrchr(word, '.') ||
                      gw_parse_date(word, &day, &ignored));
}

static bool read_word(char *word, char separator, order *line, gw_error *error) {
    gw_farm_action *const action = &line->action;
    int place = 0;
    if (!*word || strcmp(word, "-") == 0)
        return true;
    if (!*action->target && gw_farm_is_target(action->verb, word) && (line->step || !looks_like_date(word)))
        return (size_t)snprintf(action->target, sizeof action->target, "%s", word) < sizeof action->target ||
               GW_FAIL(error, "'%.40s' is too long for a name", word);
    if (looks_like_date(word) && !(line->step && !strpbrk(word, "-/.")))
        return read_dates(word, line, error);
    if (gw_scan_tile(word, &place, &place))
        return read_tiles(word, action, error);
    if (isdigit((unsigned char)*word) || strchr("+-.", *word))
        return (isnan(action->amount) || GW_FAIL(error, "a line has one number; tiles are named as B2")) &&
               gw_field_number(word, separator, &action->amount, error);
    if (action->verb < 0 && (action->verb = gw_farm_verb_find(word)) >= 0)
        return true;
    if (*action->item)
        return GW_FAIL(error,
                       "'%s' and '%.40s' are a word too many; write as: 2001-05-01 plant sweetpotato A1:C2",
                       action->item, word);
    return (size_t)snprintf(action->item, sizeof action->item, "%s", word) < sizeof action->item ||
           GW_FAIL(error, "'%.40s' is too long for a name", word);
}

static bool fail_verb(gw_error *error) {
    GW_DEFER(gw_writer_free) gw_writer verbs = {0};
    for (int verb = 0; gw_farm_verb_name(verb); verb++)
        gw_put_format(&verbs, "%s%s", verb ? ", " : "", gw_farm_verb_name(verb));
    return GW_FAIL(error, "a line needs a date and one of these actions: %s", gw_writer_text(&verbs));
}

static bool read_order(const gw_fields *words, char separator, long number, gw_farm_actions *actions,
                       gw_error *error) {
    order line = {.action = {.line = number, .verb = -1, .amount = NAN}};
    for (size_t i = 0; i < words->count; i++)
        if (!read_word(words->items[i], separator, &line, error))
            return false;
    if (line.action.verb < 0 || !line.step)
        return fail_verb(error);
    if (actions->count + (size_t)((line.last - line.action.date) / line.step) >= ACTION_LIMIT)
        return GW_FAIL(error, "a file may hold %d actions, with their repeats", ACTION_LIMIT);
    for (; line.action.date <= line.last; line.action.date += line.step)
        if (!GW_PUSH(*actions, error, line.action))
            return false;
    return true;
}

/* What a header has settled; zero without one. */
typedef struct {
    char separator;
    size_t notes; /* the column to pass over, from 1 */
} layout;

static bool read_header(const gw_fields *words, char separator, layout *table) {
    layout found = {.separator = separator};
    bool has[2] = {false, false};
    for (size_t i = 0; i < words->count; i++) {
        const int name = gw_find_choice("date|action", words->items[i]);
        if (gw_is_note_column(words->items[i]))
            found.notes = i + 1;
        else if (name >= 0)
            has[name] = true;
    }
    if (has[0] && has[1])
        *table = separator == ' ' ? (layout){0} : found;
    return has[0] && has[1];
}

static int by_date(const void *first, const void *second) {
    const gw_farm_action *const a = first;
    const gw_farm_action *const b = second;
    return a->date != b->date ? a->date - b->date : (a->line > b->line) - (a->line < b->line);
}

/* Without a header, each line has its own separator. A comment goes first, since it may hold commas; so may
   a number between blanks. A spreadsheet's #N/A is no comment. */
static bool split(char *line, layout table, char *separator, gw_fields *words, gw_error *error) {
    for (char *mark = line; (mark = strchr(mark, '#')); mark++)
        if (mark == line || mark[-1] == ' ' || (mark[-1] == '\t' && !isupper((unsigned char)mark[1]))) {
            if (!table.notes)
                *mark = '\0';
            break;
        }
    *separator = gw_guess_separator(line);
    const char *const comma = strchr(line, ',');
    if (*separator == ',' && comma == strrchr(line, ',') && isdigit((unsigned char)comma[1]) &&
        strchr(line, ' '))
        *separator = ' ';
    if (*separator == '\t' && !table.separator && strchr(line, ' ') && !strstr(line, ":00") &&
        !strcasestr(line, "action"))
        *separator = ' ';
    if (!gw_split(line, *separator, words, error))
        return false;
    if (table.notes && table.notes <= words->count && *separator == table.separator)
        *words->items[table.notes - 1] = '\0';
    return true;
}

bool gw_farm_actions_read(gw_farm_actions *actions, gw_reader *reader, gw_error *error) {
    if (!gw_reader_peek_line(reader, error))
        return false;
    if (gw_describe_kind(reader))
        return gw_wrong_kind(reader, "a farm's actions", error);
    GW_SCOPED gw_fields words = {0};
    gw_error title = {0}; /* the first bad line, which is a title if a header follows */
    layout table = {0};
    long title_lines = GW_TITLE_LINES;
    char *line = NULL;
    gw_step step = GW_END;
    while ((step = gw_reader_line(reader, &line, error)) == GW_MORE) {
        char separator = ' ';
        const bool is_split = split(line, table, &separator, &words, error);
        if (is_split && read_header(&words, separator, &table))
            title.line = title_lines = 0;
        else if (!is_split || (words.count && !read_order(&words, separator, reader->line, actions, error))) {
            gw_error_locate(error, reader->name, reader->line);
            if (!title.line)
                title = *error;
        }
        if (title.line && (actions->count || reader->line > title_lines))
            break;
    }
    if (title.line)
        *error = title;
    if (actions->count)
        qsort(actions->items, actions->count, sizeof *actions->items, by_date);
    return !title.line && step == GW_END;
}
