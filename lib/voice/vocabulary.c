#include "voice/declaration.h"

#include "route/graphfile.h"

#include <math.h>
#include <string.h>

enum { RULE_DEPTH_LIMIT = 32 };

bool gw_vocabulary_open(gw_vocabulary *vocabulary, const gw_declaration *file, gw_yaml mapping,
                        gw_vocabulary *outer) {
    *vocabulary = (gw_vocabulary){.outer = outer, .file = file};
    for (int is_list = 0; is_list < 2; is_list++) {
        const yaml_node_pair_t *pairs = NULL;
        size_t count = 0;
        if (!gw_yaml_pairs(file, mapping, is_list ? "lists" : "expansion_rules", &pairs, &count))
            return false;
        for (size_t i = 0; i < count; i++) {
            const yaml_node_t *const key = gw_yaml_node(file, pairs[i].key);
            const char *name = "";
            if (!gw_yaml_text(file, key, &name) ||
                !gw_names_add(&vocabulary->declared[is_list], name, (uint32_t)pairs[i].value, file->error))
                return gw_error_locate(file->error, file->path, gw_yaml_line(key));
        }
    }
    return true;
}

void gw_vocabulary_free(gw_vocabulary *vocabulary) {
    for (int i = 0; i < 2; i++) {
        free(vocabulary->declared[i].slots);
        free(vocabulary->built[i].slots);
    }
}

static bool add_value(const gw_declaration *file, uint32_t said, const char *value, uint32_t command,
                      gw_term_list *entries) {
    const gw_term term = {.kind = GW_TERM_VALUE, .text = value, .count = 1, .detail = command};
    uint32_t number = said;
    return (!value || gw_term_add(&file->services->templates, term, &said, &number, file->error)) &&
           GW_PUSH(*entries, file->error, number);
}

/* Without `out`, plain text is its own value, and a template's is what was said. */
static bool read_value(gw_vocabulary *vocabulary, gw_yaml node, gw_term_list *entries) {
    const gw_declaration *const file = vocabulary->file;
    gw_yaml said = node;
    const char *value = NULL;
    gw_word_run run = {0};
    if (node->type == YAML_MAPPING_NODE) {
        if (!gw_yaml_check(file, node, "a list's value", "in|out|run|context|metadata") ||
            !gw_yaml_text(file, gw_yaml_get(file, node, "out"), &value) ||
            !gw_yaml_pipeline(file, gw_yaml_get(file, node, "run"), &run))
            return false;
        if (!(said = gw_yaml_get(file, node, "in")))
            return GW_YAML_FAIL(file, node, "this value needs 'in', the words that are said");
    }
    const char *text = "";
    uint32_t term = 0;
    if (!gw_yaml_text(file, said, &text) || !gw_vocabulary_parse(vocabulary, file, said, &term) ||
        (run.count && !GW_PUSH(file->services->commands, file->error, run)))
        return false;
    if (!value && (run.count || !strpbrk(text, "([{<|\\")))
        value = text;
    return add_value(file, term, value, run.count ? (uint32_t)file->services->commands.count - 1 : GW_UNSET,
                     entries);
}

static bool read_places(const gw_declaration *file, gw_yaml node, gw_term_list *entries) {
    GW_SCOPED char *path = NULL;
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    GW_DEFER(gw_graphs_free) gw_graphs floors = {0};
    gw_templates *const templates = &file->services->templates;
    if (!gw_yaml_path(file, node, &path) || !gw_reader_open(&reader, path, file->error) ||
        !gw_graphs_read(&floors, &reader, file->error))
        return false;
    for (size_t floor = 0; floor < floors.count; floor++)
        for (size_t i = 0; i < floors.items[floor].grid.landmarks.count; i++) {
            const gw_landmark *const mark = &floors.items[floor].grid.landmarks.items[i];
            uint32_t term = 0;
            if (mark->kind != GW_PLACE && mark->kind != GW_EXIT)
                continue;
            if (!gw_term_of_text(templates, mark->name, &term, file->error) ||
                (templates->terms.items[term].kind == GW_TERM_TEXT &&
                 !add_value(file, term, mark->name, GW_UNSET, entries)))
                return false;
        }
    return true;
}

static bool is_same_range(const gw_number_range *a, const gw_number_range *b) {
    return a->from == b->from && a->to == b->to && a->step == b->step && a->multiplier == b->multiplier &&
           a->fractions == b->fractions && a->has_digits == b->has_digits && a->has_words == b->has_words;
}

static bool read_range(const gw_declaration *file, gw_yaml node, gw_term_list *entries) {
    gw_templates *const templates = &file->services->templates;
    gw_number_range range = {NAN, NAN, 1, 1, 1, true, true};
    int fractions = 0;
    if (!gw_yaml_check(file, node, "a range",
                       "from|to|step|multiplier|fractions|digits|words|type|words_language") ||
        !gw_yaml_number(file, node, "from", -1e12, 1e12, &range.from) ||
        !gw_yaml_number(file, node, "to", -1e12, 1e12, &range.to) ||
        !gw_yaml_number(file, node, "step", 1, 1e12, &range.step) ||
        !gw_yaml_number(file, node, "multiplier", -1e12, 1e12, &range.multiplier) ||
        !gw_yaml_choice(file, node, "fractions", "none|halves|tenths", &fractions) ||
        !gw_yaml_switch(file, node, "digits", &range.has_digits) ||
        !gw_yaml_switch(file, node, "words", &range.has_words))
        return false;
    if (!(range.from <= range.to) || range.from != floor(range.from) || range.step != floor(range.step))
        return GW_YAML_FAIL(file, node,
                            "a range needs whole numbers 'from' and 'to', the lesser first; for parts, add "
                            "'fractions: halves' or 'tenths'");
    range.fractions = (int[]){1, 2, 10}[fractions];
    gw_term term = {.kind = GW_TERM_NUMBER};
    while (term.detail < templates->ranges.count &&
           !is_same_range(&templates->ranges.items[term.detail], &range))
        term.detail++;
    uint32_t number = 0;
    return (term.detail < templates->ranges.count || GW_PUSH(templates->ranges, file->error, range)) &&
           gw_term_add(templates, term, NULL, &number, file->error) && GW_PUSH(*entries, file->error, number);
}

static bool read_list(gw_vocabulary *vocabulary, gw_yaml node, uint32_t *number) {
    const gw_declaration *const file = vocabulary->file;
    gw_templates *const templates = &file->services->templates;
    GW_SCOPED gw_term_list entries = {0};
    gw_yaml values = node;
    if (node->type != YAML_SEQUENCE_NODE) {
        bool is_wild = false;
        if (!gw_yaml_check(file, node, "a list", "values|places|range|wildcard") ||
            !gw_yaml_switch(file, node, "wildcard", &is_wild))
            return false;
        const yaml_node_t *const places = gw_yaml_get(file, node, "places");
        const yaml_node_t *const range = gw_yaml_get(file, node, "range");
        if ((places && !read_places(file, places, &entries)) ||
            (range && !read_range(file, range, &entries)) ||
            (is_wild &&
             !(gw_term_add(templates, (gw_term){.kind = GW_TERM_WILDCARD}, NULL, number, file->error) &&
               GW_PUSH(entries, file->error, *number))))
            return false;
        values = gw_yaml_get(file, node, "values");
    }
    for (size_t i = 0; i < gw_yaml_count(values); i++)
        if (!read_value(vocabulary, gw_yaml_item(file, values, i), &entries))
            return false;
    return gw_term_add(templates, (gw_term){.kind = GW_TERM_CHOICE, .count = (uint32_t)entries.count},
                       entries.items, number, file->error);
}

/* A list is built where it is declared. A rule is built where it is used, and so sees that service's lists.
 */
static bool find_term(void *context, bool is_list, const char *name, uint32_t *number, gw_error *error) {
    gw_vocabulary *user = context;
    while (user->outer && !user->declared[0].count && !user->declared[1].count)
        user = user->outer;
    gw_vocabulary *owner = user;
    uint32_t declared = GW_UNSET;
    while (owner && (declared = gw_names_find(&owner->declared[is_list], name)) == GW_UNSET)
        owner = owner->outer;
    if (!owner)
        return GW_FAIL(error, "there is no %s '%s'; declare it under '%s'", is_list ? "list" : "rule", name,
                       is_list ? "lists" : "expansion_rules");
    gw_vocabulary *const builder = is_list ? owner : user;
    if ((*number = gw_names_find(&builder->built[is_list], name)) != GW_UNSET)
        return true;
    if (++builder->depth > RULE_DEPTH_LIMIT)
        return GW_FAIL(error, "'%s' refers to itself, or rules are nested more than %d deep", name,
                       RULE_DEPTH_LIMIT);
    const yaml_node_t *const node = gw_yaml_node(owner->file, (int)declared);
    if (!(is_list ? read_list(owner, node, number) : gw_vocabulary_parse(builder, owner->file, node, number)))
        return false;
    builder->depth--;
    const char *const kept = gw_templates_keep(&owner->file->services->templates, name, error);
    return kept && gw_names_add(&builder->built[is_list], kept, *number, error);
}

bool gw_vocabulary_parse(gw_vocabulary *vocabulary, const gw_declaration *file, gw_yaml node,
                         uint32_t *term) {
    const char *text = "";
    return (gw_yaml_text(file, node, &text) &&
            gw_template_parse(&file->services->templates, text, find_term, vocabulary, term, file->error)) ||
           gw_error_locate(file->error, file->path, gw_yaml_line(node));
}
