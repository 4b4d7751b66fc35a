#include "voice/template.h"

#include "base/number.h"
#include "voice/phrase.h"

#include <string.h>

#define SYNTAX "()[]{}<>|;"

void gw_templates_free(gw_templates *templates) {
    for (size_t i = 0; i < templates->texts.count; i++)
        free(templates->texts.items[i]);
    free(templates->texts.items);
    free(templates->terms.items);
    free(templates->parts.items);
    free(templates->ranges.items);
    free(templates->known.slots);
    gw_writer_free(&templates->description);
}

const char *gw_templates_keep(gw_templates *templates, const char *text, gw_error *error) {
    char *const copy =
        GW_RESERVE(templates->texts, templates->texts.count + 1, error) ? gw_copy_text(text, error) : NULL;
    if (copy)
        templates->texts.items[templates->texts.count++] = copy;
    return copy;
}

static void put_count(gw_writer *writer, uint32_t count) {
    char digits[GW_NUMBER_ROOM];
    gw_put_bytes(writer, digits, (size_t)(gw_format_unsigned(digits, count) - digits));
    gw_put_char(writer, ' ');
}

/* The plain entries of a list are found by an index, so that their number does not count. */
static bool measure(const gw_templates *templates, gw_term *term, const uint32_t *parts, gw_error *error) {
    uint64_t work = 0;
    for (uint32_t i = 0; i < term->count; i++) {
        term->depth = GW_MAX(term->depth, templates->terms.items[parts[i]].depth + 1);
        work += templates->terms.items[parts[i]].work;
    }
    if (term->kind == GW_TERM_PERMUTATION)
        work <<= term->count;
    term->work = term->kind == GW_TERM_VALUE && work == 1 ? 0 : (uint32_t)work + 1;
    if (term->depth > GW_TEMPLATE_NESTING)
        return GW_FAIL(error, "this is nested more than %d deep", GW_TEMPLATE_NESTING);
    return work < GW_WORK_LIMIT ||
           GW_FAIL(error,
                   "with its rules and permutations written out, this has more than %d parts; split it",
                   GW_WORK_LIMIT);
}

bool gw_term_add(gw_templates *templates, gw_term term, const uint32_t *parts, uint32_t *number,
                 gw_error *error) {
    if (term.count == 1 && (term.kind == GW_TERM_SEQUENCE || term.kind == GW_TERM_CHOICE)) {
        *number = parts[0];
        return true;
    }
    gw_writer *const description = &templates->description;
    description->size = 0;
    put_count(description, term.kind);
    put_count(description, term.detail + 1);
    for (uint32_t i = 0; i < term.count; i++)
        put_count(description, parts[i]);
    gw_put_char(description, ':');
    const size_t text_at = description->size;
    gw_put(description, term.text ? term.text : "");
    const char *kept = gw_writer_text(description);
    if (!gw_writer_flush(description, error))
        return false;
    if ((*number = gw_names_find(&templates->known, kept)) != GW_UNSET)
        return true;
    if (!(kept = gw_templates_keep(templates, kept, error)))
        return false;
    term.text = kept + text_at;
    term.first = (uint32_t)templates->parts.count;
    for (uint32_t i = 0; i < term.count; i++)
        if (!GW_PUSH(templates->parts, error, parts[i]))
            return false;
    *number = (uint32_t)templates->terms.count;
    return measure(templates, &term, parts, error) && GW_PUSH(templates->terms, error, term) &&
           gw_names_add(&templates->known, kept, *number, error);
}

static bool add_pattern(gw_templates *templates, const char *pattern, uint32_t *number, gw_error *error) {
    const gw_term term = {.kind = *pattern ? GW_TERM_TEXT : GW_TERM_SEQUENCE, .text = pattern};
    return gw_term_add(templates, term, NULL, number, error);
}

/* What stands between the end of a word and a bracket: a space, a hyphen or nothing. */
static char *put_edge(char *pattern, const char *edge, size_t size) {
    if (strcspn(edge, " \t\n") < size)
        *pattern++ = ' ';
    else if (strcspn(edge, "-.,:/_") < size)
        *pattern++ = GW_LOOSE;
    *pattern = '\0';
    return pattern;
}

static bool add_text(gw_templates *templates, const char *text, bool has_edges, uint32_t *number,
                     gw_error *error) {
    gw_phrase phrase;
    char pattern[2 * GW_PHRASE_LIMIT + 4];
    if (!gw_phrase_fold(&phrase, text, error))
        return false;
    const size_t before = phrase.size ? phrase.origins[0].from : 0;
    const char *const after = text + (phrase.size ? phrase.origins[phrase.size - 1].to : 0);
    gw_phrase_pattern(&phrase, put_edge(pattern, text, has_edges ? before : 0));
    put_edge(pattern + strlen(pattern), after, has_edges ? strlen(after) : 0);
    return add_pattern(templates, pattern, number, error);
}

bool gw_term_of_text(gw_templates *templates, const char *text, uint32_t *number, gw_error *error) {
    return add_text(templates, text, false, number, error);
}

typedef struct {
    gw_templates *templates;
    const char *at;
    gw_term_finder *find;
    void *context;
    gw_term_list stack; /* the parts of the groups that are open */
    int depth;
    gw_error *error;
} parser;

/* Makes one term of those on the stack from `base` up. */
static bool reduce(parser *p, gw_term_kind kind, size_t base) {
    uint32_t number = 0;
    const gw_term term = {.kind = kind, .count = (uint32_t)(p->stack.count - base)};
    if (!gw_term_add(p->templates, term, term.count ? p->stack.items + base : NULL, &number, p->error))
        return false;
    p->stack.count = base;
    return GW_PUSH(p->stack, p->error, number);
}

static bool push_pattern(parser *p, const char *pattern) {
    uint32_t number = 0;
    return add_pattern(p->templates, pattern, &number, p->error) && GW_PUSH(p->stack, p->error, number);
}

/* A Korean particle's form depends on the last sound of the name before it, so either form stands for both.
 */
static bool parse_particle(parser *p) {
    static const char *const PAIRS[][2] = {
        {"으로", "로"}, {"을", "를"}, {"은", "는"}, {"이", "가"}, {"과", "와"}};
    for (size_t i = 0; i < 2 * GW_COUNT(PAIRS); i++) {
        const size_t size = strlen(PAIRS[i / 2][i % 2]);
        if (strncmp(p->at, PAIRS[i / 2][i % 2], size) != 0 || !strchr(" ]|)", p->at[size]))
            continue;
        p->at += size;
        return push_pattern(p, PAIRS[i / 2][0]) && push_pattern(p, PAIRS[i / 2][1]) &&
               reduce(p, GW_TERM_CHOICE, p->stack.count - 2);
    }
    return true;
}

/* Not inlined, to keep its buffers out of the recursion. */
__attribute__((noinline)) static bool parse_text(parser *p) {
    char text[GW_UTTERANCE_LIMIT + 2];
    size_t size = 0;
    while (*p->at && !strchr(SYNTAX, *p->at) && size <= GW_UTTERANCE_LIMIT) {
        p->at += *p->at == '\\' && p->at[1];
        text[size++] = *p->at++;
    }
    text[size] = '\0';
    uint32_t number = 0;
    return add_text(p->templates, text, true, &number, p->error) && GW_PUSH(p->stack, p->error, number);
}

static bool parse_reference(parser *p) {
    const bool is_list = *p->at++ == '{';
    const char closer = is_list ? '}' : '>';
    const size_t size = strcspn(p->at, SYNTAX);
    char name[200] = "";
    if (p->at[size] != closer || size == 0 || p->at[size - 1] == ':' || size >= sizeof name)
        return GW_FAIL(p->error, "expected a name and %c after %c", closer, p->at[-1]);
    memcpy(name, p->at, size);
    p->at += size + 1;
    char *const colon = is_list ? strchr(name, ':') : NULL;
    if (colon)
        *colon = '\0';
    uint32_t found = 0;
    if (!p->find(p->context, is_list, name, &found, p->error))
        return false;
    uint32_t number = found;
    const gw_term slot = {.kind = GW_TERM_SLOT, .text = colon ? colon + 1 : name, .count = 1};
    return (!is_list || gw_term_add(p->templates, slot, &found, &number, p->error)) &&
           GW_PUSH(p->stack, p->error, number) && parse_particle(p);
}

static bool parse_group(parser *p, char closer);

// NOLINTNEXTLINE(misc-no-recursion): to GW_TEMPLATE_NESTING
static bool parse_sequence(parser *p) {
    const size_t base = p->stack.count;
    for (bool ok = true; ok;) {
        if (!*p->at || strchr(")]}>|;", *p->at))
            return reduce(p, GW_TERM_SEQUENCE, base);
        if (*p->at == '(' || *p->at == '[')
            ok = parse_group(p, *p->at++ == '(' ? ')' : ']');
        else
            ok = *p->at == '{' || *p->at == '<' ? parse_reference(p) : parse_text(p);
    }
    return false;
}

static bool reduce_permutation(parser *p, size_t base) {
    uint32_t edge = 0;
    if (p->stack.count - base > GW_PERMUTATION_LIMIT)
        return GW_FAIL(p->error, "a permutation may have %d parts", GW_PERMUTATION_LIMIT);
    for (size_t i = base; i < p->stack.count; i++)
        if (!add_pattern(p->templates, " ", &edge, p->error) ||
            !gw_term_add(p->templates, (gw_term){.kind = GW_TERM_SEQUENCE, .count = 3},
                         (uint32_t[]){edge, p->stack.items[i], edge}, &p->stack.items[i], p->error))
            return false;
    return reduce(p, GW_TERM_PERMUTATION, base);
}

// NOLINTNEXTLINE(misc-no-recursion): to GW_TEMPLATE_NESTING
static bool parse_group(parser *p, char closer) {
    const size_t base = p->stack.count;
    char separator = '\0';
    if (++p->depth > GW_TEMPLATE_NESTING)
        return GW_FAIL(p->error, "this is nested more than %d deep", GW_TEMPLATE_NESTING);
    for (;; separator = *p->at++) {
        if (!parse_sequence(p))
            return false;
        if (*p->at != '|' && *p->at != ';')
            break;
        if (separator && separator != *p->at)
            return GW_FAIL(p->error, "| and ; stand in one group; add brackets, as in ((a|b);c)");
    }
    if (*p->at != closer)
        return *p->at
                   ? GW_FAIL(p->error, "this %c closes nothing; write \\%c for the character", *p->at, *p->at)
                   : GW_FAIL(p->error, "a %c is missing", closer);
    p->at += closer != '\0';
    p->depth--;
    return (separator != ';' || reduce_permutation(p, base)) && (closer != ']' || push_pattern(p, "")) &&
           reduce(p, GW_TERM_CHOICE, base);
}

bool gw_template_parse(gw_templates *templates, const char *text, gw_term_finder *find, void *context,
                       uint32_t *number, gw_error *error) {
    parser p = {.templates = templates, .at = text, .find = find, .context = context, .error = error};
    const bool ok = parse_group(&p, '\0');
    if (ok)
        *number = p.stack.items[0];
    free(p.stack.items);
    return ok;
}
