#include "base/path.h"
#include "voice/declaration.h"

#include "base/kind.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>

#define FILE_KEYS                                                                                            \
    "services|package|lists|expansion_rules|skip_words|include|name|answer|sorry|awake_seconds|awake_lines|" \
    "language"

enum { MOST_MEBIBYTES = 64 };

// NOLINTBEGIN(misc-no-recursion): each file is read once
static bool read_path(gw_services *services, const char *path, gw_vocabulary *outer, gw_error *error);

/* An installed file cannot take over what another has set. */
static bool read_once(const gw_declaration *file, gw_yaml root, const char *key, const char **text) {
    const yaml_node_t *const node = gw_yaml_get(file, root, key);
    const char *const before = *text;
    return !node || (gw_yaml_keep(file, node, text) &&
                     (!before || strcmp(before, *text) == 0 ||
                      GW_YAML_FAIL(file, node, "another file has set '%s'; set it in one only", key)));
}

static bool read_listener(const gw_declaration *file, gw_yaml root) {
    gw_services *const services = file->services;
    const yaml_node_t *const skipped = gw_yaml_get(file, root, "skip_words");
    for (size_t i = 0; i < gw_yaml_count(skipped); i++) {
        const char *text = "";
        uint32_t term = 0;
        if (!gw_yaml_text(file, gw_yaml_item(file, skipped, i), &text) ||
            !gw_term_of_text(&services->templates, text, &term, file->error) ||
            (services->templates.terms.items[term].kind == GW_TERM_TEXT &&
             !GW_PUSH(services->skip_words, file->error, term)))
            return gw_error_locate(file->error, file->path, gw_yaml_line(skipped));
    }
    const yaml_node_t *const name = gw_yaml_get(file, root, "name");
    gw_word_run names = {0};
    if (!gw_yaml_words(file, name, &names))
        return false;
    if (!services->names.count)
        services->names = names;
    bool is_same = !names.count || names.count == services->names.count;
    for (uint32_t i = 0; is_same && i < names.count; i++)
        is_same =
            strcmp(gw_service_word(services, names, i), gw_service_word(services, services->names, i)) == 0;
    return (is_same ||
            GW_YAML_FAIL(file, name, "another file has set the listener's name; set it in one only")) &&
           read_once(file, root, "answer", &services->answer) &&
           read_once(file, root, "sorry", &services->sorry) &&
           gw_yaml_number(file, root, "awake_seconds", 0, 86400, &services->awake_seconds) &&
           gw_yaml_number(file, root, "awake_lines", 0, 1e12, &services->awake_lines);
}

static bool read_document(const gw_declaration *file, const char *package, gw_vocabulary *outer) {
    const yaml_node_t *const root = gw_yaml_node(file, 1);
    GW_DEFER(gw_vocabulary_free) gw_vocabulary vocabulary = {0};
    if (root->type == YAML_SCALAR_NODE && !root->data.scalar.length)
        return true;
    if (!gw_yaml_check(file, root, "a service file", FILE_KEYS) || !read_listener(file, root) ||
        !gw_yaml_keep(file, gw_yaml_get(file, root, "package"), &package) ||
        !gw_vocabulary_open(&vocabulary, file, root, outer))
        return false;
    const yaml_node_t *const services = gw_yaml_get(file, root, "services");
    for (size_t i = 0; i < gw_yaml_count(services); i++)
        if (!gw_service_declare(file, gw_yaml_item(file, services, i), package, &vocabulary))
            return false;
    const yaml_node_t *const included = gw_yaml_get(file, root, "include");
    for (size_t i = 0; i < gw_yaml_count(included); i++) {
        GW_SCOPED char *path = NULL;
        if (!gw_yaml_path(file, gw_yaml_item(file, included, i), &path) ||
            !read_path(file->services, path, &vocabulary, file->error))
            return false;
    }
    return true;
}

/* The file's own name, without its ending, is the package of services that name none. */
static bool name_file(gw_declaration *file, const char **package) {
    GW_SCOPED char *copy = gw_copy_text(file->path, file->error);
    if (!copy)
        return false;
    char *const name = copy + (gw_last_part(copy) - copy);
    if (strrchr(name, '.'))
        *strrchr(name, '.') = '\0';
    gw_templates *const templates = &file->services->templates;
    return (*package = gw_templates_keep(templates, name, file->error)) != NULL &&
           (file->folder = gw_templates_keep(templates, dirname(copy), file->error)) != NULL;
}

static bool read_file(gw_services *services, const char *path, gw_vocabulary *outer, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    GW_DEFER(yaml_parser_delete) yaml_parser_t parser = {0};
    gw_declaration file = {.path = path, .services = services, .error = error};
    const char *package = NULL;
    if (!gw_reader_open(&reader, path, error) ||
        !gw_yaml_open(&parser, &reader, "a service file", MOST_MEBIBYTES, error) ||
        !name_file(&file, &package))
        return false;
    for (;;) {
        if (!gw_yaml_load(&parser, &file.document, reader.name,
                          "indent with spaces, and put templates in quotes", error))
            return gw_describe_kind(&reader) && gw_wrong_kind(&reader, "a service file", error);
        const yaml_node_t *const root = yaml_document_get_root_node(&file.document);
        const bool is_other = root && root->type == YAML_SCALAR_NODE && gw_describe_kind(&reader);
        const bool ok = is_other ? gw_wrong_kind(&reader, "a service file", error)
                                 : !root || read_document(&file, package, outer);
        yaml_document_delete(&file.document);
        if (!ok || !root)
            return ok;
    }
}

static int is_service_file(const struct dirent *entry) {
    const char *const ending = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && ending &&
           (strcasecmp(ending, ".yaml") == 0 || strcasecmp(ending, ".yml") == 0);
}

static bool read_folder(gw_services *services, const char *path, gw_vocabulary *outer, gw_error *error) {
    GW_SCOPED struct dirent **entries = NULL;
    GW_DEFER(gw_writer_free) gw_writer file = {0};
    const int count = scandir(path, &entries, is_service_file, alphasort);
    bool ok = count >= 0 || GW_FAIL_AT(error, path, 0, "cannot read it: %s", strerror(errno));
    for (int i = 0; i < count; i++) {
        file.size = 0;
        gw_put_format(&file, "%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/", entries[i]->d_name);
        ok = ok && read_path(services, gw_writer_text(&file), outer, error);
        free(entries[i]);
    }
    return ok;
}

static bool read_path(gw_services *services, const char *path, gw_vocabulary *outer, gw_error *error) {
    struct stat about;
    char identity[48];
    if (stat(path, &about) != 0)
        return read_file(services, path, outer, error);
    (void)snprintf(identity, sizeof identity, "%jx:%jx", (uintmax_t)about.st_dev, (uintmax_t)about.st_ino);
    if (gw_names_find(&services->files, identity) != GW_UNSET)
        return true;
    const char *const kept = gw_templates_keep(&services->templates, identity, error);
    return kept && gw_names_add(&services->files, kept, 0, error) &&
           (S_ISDIR(about.st_mode) ? read_folder : read_file)(services, path, outer, error);
}
// NOLINTEND(misc-no-recursion)

bool gw_services_read(gw_services *services, const char *path, gw_error *error) {
    if (!services->files.count) {
        services->awake_seconds = 10;
        services->awake_lines = 3;
    }
    return read_path(services, path, NULL, error);
}

void gw_services_free(gw_services *services) {
    gw_templates_free(&services->templates);
    free(services->list.items);
    free(services->sentences.items);
    free(services->words.items);
    free(services->commands.items);
    free(services->skip_words.items);
    free(services->ids.slots);
    free(services->files.slots);
}
