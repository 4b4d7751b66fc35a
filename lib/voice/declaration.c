#include "voice/declaration.h"

#include "base/number.h"
#include "base/options.h"
#include "base/path.h"
#include "voice/child.h"

#include <ctype.h>
#include <string.h>

#define SHELLS "sh|ash|bash|dash|ksh|zsh|csh|tcsh|fish|python|python3|perl|ruby|node|php|lua"
#define LAUNCHERS "env|sudo|doas|nice|nohup|setsid|stdbuf|timeout|time|xargs|busybox|awk|sed"

gw_yaml gw_yaml_node(const gw_declaration *file, int number) {
    return &file->document.nodes.start[number - 1];
}

gw_yaml gw_yaml_get(const gw_declaration *file, gw_yaml mapping, const char *key) {
    for (const yaml_node_pair_t *pair = mapping->data.mapping.pairs.start;
         pair < mapping->data.mapping.pairs.top; pair++) {
        if (strcasecmp(gw_yaml_scalar(gw_yaml_node(file, pair->key)), key) != 0)
            continue;
        const yaml_node_t *const value = gw_yaml_node(file, pair->value);
        const bool is_plain =
            value->type == YAML_SCALAR_NODE && value->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
        return is_plain && (!*gw_yaml_scalar(value) || gw_find_choice("~|null", gw_yaml_scalar(value)) >= 0)
                   ? NULL
                   : value;
    }
    return NULL;
}

bool gw_yaml_check(const gw_declaration *file, gw_yaml node, const char *what, const char *keys) {
    if (node->type != YAML_MAPPING_NODE)
        return GW_YAML_FAIL(file, node, "expected %s: lines of 'key: value', with the keys %s", what, keys);
    uint64_t seen = 0;
    for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start; pair < node->data.mapping.pairs.top;
         pair++) {
        const yaml_node_t *const key = gw_yaml_node(file, pair->key);
        const int known = gw_find_choice(keys, gw_yaml_scalar(key));
        if (known < 0)
            return GW_YAML_FAIL(file, key, "%s has no key '%.60s'; its keys are %s", what,
                                gw_yaml_scalar(key), keys);
        if (seen >> known & 1)
            return GW_YAML_FAIL(file, key, "'%s' is given twice; give it once", gw_yaml_scalar(key));
        seen |= UINT64_C(1) << known;
    }
    return true;
}

size_t gw_yaml_count(gw_yaml node) {
    if (node && node->type == YAML_SEQUENCE_NODE)
        return (size_t)(node->data.sequence.items.top - node->data.sequence.items.start);
    return node != NULL;
}

gw_yaml gw_yaml_item(const gw_declaration *file, gw_yaml node, size_t i) {
    return node->type == YAML_SEQUENCE_NODE ? gw_yaml_node(file, node->data.sequence.items.start[i]) : node;
}

bool gw_yaml_pairs(const gw_declaration *file, gw_yaml mapping, const char *key,
                   const yaml_node_pair_t **pairs, size_t *count) {
    const yaml_node_t *const node = gw_yaml_get(file, mapping, key);
    *count = 0;
    if (!node)
        return true;
    if (node->type != YAML_MAPPING_NODE)
        return GW_YAML_FAIL(file, node, "%s must be lines of 'name: ...'", key);
    *pairs = node->data.mapping.pairs.start;
    *count = (size_t)(node->data.mapping.pairs.top - *pairs);
    return true;
}

bool gw_yaml_text(const gw_declaration *file, gw_yaml node, const char **text) {
    if (node && node->type != YAML_SCALAR_NODE)
        return GW_YAML_FAIL(file, node,
                            "expected text; if it starts with [ or {, or holds ': ', put it in quotes");
    if (node)
        *text = gw_yaml_scalar(node);
    return true;
}

bool gw_yaml_keep(const gw_declaration *file, gw_yaml node, const char **text) {
    return !node || (gw_yaml_text(file, node, text) &&
                     (*text = gw_templates_keep(&file->services->templates, *text, file->error)) != NULL);
}

bool gw_yaml_number(const gw_declaration *file, gw_yaml mapping, const char *key, double least, double most,
                    double *value) {
    const yaml_node_t *const node = gw_yaml_get(file, mapping, key);
    return !node || (gw_parse_number(gw_yaml_scalar(node), value) && *value >= least && *value <= most) ||
           GW_YAML_FAIL(file, node, "%s must be a number from %.15g to %.15g", key, least, most);
}

bool gw_yaml_choice(const gw_declaration *file, gw_yaml mapping, const char *key, const char *choices,
                    int *choice) {
    const yaml_node_t *const node = gw_yaml_get(file, mapping, key);
    return !node || (*choice = gw_find_choice(choices, gw_yaml_scalar(node))) >= 0 ||
           GW_YAML_FAIL(file, node, "%s must be one of %s", key, choices);
}

bool gw_yaml_switch(const gw_declaration *file, gw_yaml mapping, const char *key, bool *value) {
    int choice = !*value;
    const bool ok = gw_yaml_choice(file, mapping, key, "on|off|true|false|yes|no", &choice);
    *value = choice % 2 == 0;
    return ok;
}

static bool add_word(const gw_declaration *file, const char *word, gw_word_run *run) {
    if (!run->count++)
        run->first = (uint32_t)file->services->words.count;
    return GW_PUSH(file->services->words, file->error, word);
}

bool gw_yaml_words(const gw_declaration *file, gw_yaml node, gw_word_run *run) {
    for (size_t i = 0; i < gw_yaml_count(node); i++) {
        const char *word = NULL;
        if (!gw_yaml_keep(file, gw_yaml_item(file, node, i), &word) || !add_word(file, word, run))
            return false;
    }
    return true;
}

bool gw_yaml_path(const gw_declaration *file, gw_yaml node, char **path) {
    const char *name = "";
    return gw_yaml_text(file, node, &name) && (*path = gw_path_beside(file->path, name, file->error)) != NULL;
}

/* A shell or a launcher takes its first operand as the program, and a shell without one its standard input.
 */
static bool check_program(const gw_declaration *file, gw_yaml stage) {
    bool in_shell = false;
    for (size_t i = 0; i < gw_yaml_count(stage); i++) {
        const char *const word = gw_yaml_scalar(gw_yaml_item(file, stage, i));
        if (gw_slot_name_size(word) && !word[gw_slot_name_size(word) + 2])
            return GW_YAML_FAIL(
                file, stage, "%.60s would be run as a program; give each value of its list a 'run' instead",
                word);
        if (i && (*word == '-' || (!in_shell && (isdigit((unsigned char)*word) || strchr(word, '=')))))
            continue;
        const char *const program = gw_last_part(word);
        in_shell = gw_find_choice(SHELLS, program) >= 0;
        if (!in_shell && gw_find_choice(LAUNCHERS, program) < 0)
            return true;
    }
    return !in_shell ||
           GW_YAML_FAIL(file, stage, "this would run what is said as a script; name the script to run");
}

bool gw_yaml_pipeline(const gw_declaration *file, gw_yaml node, gw_word_run *run) {
    if (!node)
        return true;
    const bool is_nested = gw_yaml_count(node) && gw_yaml_item(file, node, 0)->type == YAML_SEQUENCE_NODE;
    const size_t stages = is_nested ? gw_yaml_count(node) : 1;
    if (stages > GW_STAGE_LIMIT)
        return GW_YAML_FAIL(file, node, "a pipeline may have %d programs", GW_STAGE_LIMIT);
    for (size_t i = 0; i < stages; i++) {
        const yaml_node_t *const stage = is_nested ? gw_yaml_item(file, node, i) : node;
        if (stage->type != YAML_SEQUENCE_NODE || !gw_yaml_count(stage))
            return GW_YAML_FAIL(
                file, stage,
                "no shell reads this, so write a list, as [echo, hello], or for a pipeline a list of lists");
        if (!gw_yaml_words(file, stage, run) || !check_program(file, stage) || !add_word(file, NULL, run))
            return false;
    }
    return add_word(file, NULL, run);
}
