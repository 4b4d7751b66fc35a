/* Sentence templates in the syntax of Home Assistant's hassil, as a graph of terms.

   A term refers only to earlier terms, and equal terms are one term, so a rule or a list that many sentences
   use is there once. To walk all that is accepted, start from the `sentences` of gw_services (service.h). */
#ifndef GW_VOICE_TEMPLATE_H
#define GW_VOICE_TEMPLATE_H

#include "base/names.h"
#include "base/writer.h"

enum { GW_TEMPLATE_NESTING = 100, GW_PERMUTATION_LIMIT = 8, GW_WORK_LIMIT = 2000000 };

typedef enum {
    GW_TERM_TEXT,        /* `text`, a pattern (phrase.h): "light" then "s" is one word, "light " ends one */
    GW_TERM_SEQUENCE,    /* the parts in order; with none, the empty text */
    GW_TERM_CHOICE,      /* one of the parts; in an optional, one is the empty text */
    GW_TERM_PERMUTATION, /* all the parts in any order; each has the edges of words around it */
    GW_TERM_SLOT,        /* its one part, whose value fills the slot named `text` */
    GW_TERM_VALUE,       /* its one part, which has the value `text`: an entry of a list */
    GW_TERM_NUMBER,      /* a number of the range `ranges.items[detail]`, in digits or words */
    GW_TERM_WILDCARD     /* any text but the empty one */
} gw_term_kind;

typedef struct {
    gw_term_kind kind;
    const char *text;      /* "" if it has none */
    uint32_t first, count; /* in `parts` */
    uint32_t detail;       /* of a value: the command that it runs, or GW_UNSET */
    uint32_t depth;
    uint32_t work; /* the steps that matching it may take, at each place in a sentence */
} gw_term;

typedef struct {
    double from, to, step, multiplier;
    int fractions; /* 1, or 2 for halves, or 10 for tenths */
    bool has_digits, has_words;
} gw_number_range;

typedef GW_LIST(uint32_t) gw_term_list;

/* Zero is empty. */
typedef struct {
    GW_LIST(gw_term) terms;
    gw_term_list parts;
    GW_LIST(gw_number_range) ranges;
    GW_LIST(char *) texts; /* owned */
    gw_names known;        /* terms, by a description of each */
    gw_writer description;
} gw_templates;

void gw_templates_free(gw_templates *templates);

static inline uint32_t gw_term_part(const gw_templates *templates, const gw_term *term, uint32_t i) {
    return templates->parts.items[term->first + i];
}

/* A copy that lasts as long as the templates; NULL after a failure. */
const char *gw_templates_keep(gw_templates *templates, const char *text, gw_error *error);

/* Finds or adds the term with that kind, text, detail and count of `parts`. */
bool gw_term_add(gw_templates *templates, gw_term term, const uint32_t *parts, uint32_t *number,
                 gw_error *error);

/* The term for text in which no character is syntax. */
bool gw_term_of_text(gw_templates *templates, const char *text, uint32_t *number, gw_error *error);

/* Gives the term of the list, or else of the expansion rule, with that name. */
typedef bool gw_term_finder(void *context, bool is_list, const char *name, uint32_t *number, gw_error *error);

bool gw_template_parse(gw_templates *templates, const char *text, gw_term_finder *find, void *context,
                       uint32_t *number, gw_error *error);

#endif
