/* A service file while it is read: its YAML, and the lists and rules that its templates can name. */
#ifndef GW_VOICE_DECLARATION_H
#define GW_VOICE_DECLARATION_H

#include "base/yamlfile.h"
#include "voice/service.h"

typedef struct {
    yaml_document_t document;
    const char *path, *folder;
    gw_services *services;
    gw_error *error;
} gw_declaration;

#define GW_YAML_FAIL(file, node, ...) GW_FAIL_AT((file)->error, (file)->path, gw_yaml_line(node), __VA_ARGS__)

/* The value of a key; NULL if it is absent or left empty. */
gw_yaml gw_yaml_get(const gw_declaration *file, gw_yaml mapping, const char *key);

/* Fails unless it is a mapping whose keys are among "a|b|c", each once. */
bool gw_yaml_check(const gw_declaration *file, gw_yaml node, const char *what, const char *keys);

/* The items of a sequence. Any other node is its own one item, and NULL has none. */
size_t gw_yaml_count(gw_yaml node);
gw_yaml gw_yaml_item(const gw_declaration *file, gw_yaml node, size_t i);

/* The pairs of the mapping under a key, if it is there. */
bool gw_yaml_pairs(const gw_declaration *file, gw_yaml mapping, const char *key,
                   const yaml_node_pair_t **pairs, size_t *count);
gw_yaml gw_yaml_node(const gw_declaration *file, int number);

/* These leave the value as it is if the node is NULL or the key absent. A text lasts as long as the document,
   or if it is kept, as the services. */
bool gw_yaml_text(const gw_declaration *file, gw_yaml node, const char **text);
bool gw_yaml_keep(const gw_declaration *file, gw_yaml node, const char **text);
bool gw_yaml_number(const gw_declaration *file, gw_yaml mapping, const char *key, double least, double most,
                    double *value);
bool gw_yaml_choice(const gw_declaration *file, gw_yaml mapping, const char *key, const char *choices,
                    int *choice);
bool gw_yaml_switch(const gw_declaration *file, gw_yaml mapping, const char *key, bool *value);

/* Appends the node's texts to the services' words, and counts them in the run, which starts at the first. */
bool gw_yaml_words(const gw_declaration *file, gw_yaml node, gw_word_run *run);

/* The path that the node names, from the file's folder; for free(). */
bool gw_yaml_path(const gw_declaration *file, gw_yaml node, char **path);

/* An argument list, or a list of them. It refuses one by which what is said could become a program. */
bool gw_yaml_pipeline(const gw_declaration *file, gw_yaml node, gw_word_run *run);

/* The `lists` and `expansion_rules` of a file or a service, within those of what holds or includes it. */
typedef struct gw_vocabulary {
    struct gw_vocabulary *outer;
    const gw_declaration *file;
    gw_names declared[2], built[2]; /* rules, then lists: their nodes, and once used their terms */
    int depth;
} gw_vocabulary;

bool gw_vocabulary_open(gw_vocabulary *vocabulary, const gw_declaration *file, gw_yaml mapping,
                        gw_vocabulary *outer);
void gw_vocabulary_free(gw_vocabulary *vocabulary);

/* The term of the template at that node of that file. */
bool gw_vocabulary_parse(gw_vocabulary *vocabulary, const gw_declaration *file, gw_yaml node, uint32_t *term);

/* Adds the service at that node. `package` is its file's. */
bool gw_service_declare(const gw_declaration *file, gw_yaml node, const char *package, gw_vocabulary *outer);

#endif
