/* YAML documents, through libyaml. */
#ifndef GW_BASE_YAMLFILE_H
#define GW_BASE_YAMLFILE_H

#include "base/reader.h"

#include <yaml.h>

typedef const yaml_node_t *gw_yaml;

/* Buffers the whole input for a zeroed parser, which yaml_parser_delete releases. `what` names the kind of
   file, which may be `mebibytes` long. */
bool gw_yaml_open(yaml_parser_t *parser, gw_reader *reader, const char *what, int mebibytes, gw_error *error);

/* The next document, for yaml_document_delete; after the last, one with no root. `advice` says how to write
 * it. */
bool gw_yaml_load(yaml_parser_t *parser, yaml_document_t *document, const char *name, const char *advice,
                  gw_error *error);

static inline long gw_yaml_line(gw_yaml node) {
    return (long)node->start_mark.line + 1;
}

/* Its text; "" for a list or a mapping. */
static inline const char *gw_yaml_scalar(gw_yaml node) {
    return node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : "";
}

#endif
