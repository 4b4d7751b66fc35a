#include "base/yamlfile.h"

bool gw_yaml_open(yaml_parser_t *parser, gw_reader *reader, const char *what, int mebibytes,
                  gw_error *error) {
    const size_t limit = (size_t)mebibytes << 20;
    if (!gw_reader_peek(reader, limit + 1, error))
        return false;
    if (gw_reader_buffered(reader) > limit)
        return GW_FAIL_AT(error, reader->name, 0, "this is over %d MiB, too long to be %s", mebibytes, what);
    if (!yaml_parser_initialize(parser))
        return GW_FAIL(error, "out of memory");
    yaml_parser_set_input_string(parser, (const unsigned char *)gw_reader_bytes(reader),
                                 gw_reader_buffered(reader));
    return true;
}

bool gw_yaml_load(yaml_parser_t *parser, yaml_document_t *document, const char *name, const char *advice,
                  gw_error *error) {
    if (yaml_parser_load(parser, document))
        return true;
    if (!parser->problem)
        return GW_FAIL(error, "out of memory");
    if (parser->error == YAML_READER_ERROR)
        return GW_FAIL_AT(error, name, 0, "this is not UTF-8 text (%s); save it as UTF-8", parser->problem);
    return GW_FAIL_AT(error, name, (long)parser->problem_mark.line + 1, "this is not valid YAML (%s); %s",
                      parser->problem, advice);
}
