#include "voice/declaration.h"

#include <string.h>

#define SERVICE_KEYS                                                                                         \
    "package|name|category|keywords|priority|option|status|sentences|fallback|lists|expansion_rules|slots|"  \
    "run|analyser|proxy|reply|action|timeout|detach|worst_status"

enum { DEFAULT_SECONDS = 10 };

size_t gw_slot_name_size(const char *text) {
    const size_t size = *text == '{' ? strcspn(text + 1, "{} \t\n\"'$:;,()") : 0;
    return size && text[size + 1] == '}' ? size : 0;
}

static bool add_sentence(const gw_declaration *file, gw_sentence_kind kind, uint32_t term) {
    return GW_PUSH(file->services->sentences, file->error,
                   (gw_service_sentence){kind, (uint32_t)file->services->list.count, term});
}

static bool read_fixed_slots(const gw_declaration *file, gw_yaml node, gw_word_run *slots) {
    const yaml_node_pair_t *pairs = NULL;
    size_t count = 0;
    bool ok = gw_yaml_pairs(file, node, "slots", &pairs, &count);
    for (size_t i = 0; ok && i < count; i++)
        ok = gw_yaml_words(file, gw_yaml_node(file, pairs[i].key), slots) &&
             gw_yaml_words(file, gw_yaml_node(file, pairs[i].value), slots) &&
             (slots->count == 2 * (i + 1) || GW_FAIL(file->error, "each of the slots has one value"));
    return ok;
}

/* Follows the sentence with an empty slot for each fixed value. */
static bool add_fixed_slots(const gw_declaration *file, gw_word_run slots, uint32_t *sentence) {
    gw_templates *const templates = &file->services->templates;
    for (uint32_t i = 0; i < slots.count; i += 2) {
        const gw_term value = {.kind = GW_TERM_VALUE,
                               .text = gw_service_word(file->services, slots, i + 1),
                               .count = 1,
                               .detail = GW_UNSET};
        const gw_term slot = {
            .kind = GW_TERM_SLOT, .text = gw_service_word(file->services, slots, i), .count = 1};
        uint32_t terms[3] = {0};
        if (!gw_term_of_text(templates, "", &terms[0], file->error) ||
            !gw_term_add(templates, value, &terms[0], &terms[1], file->error) ||
            !gw_term_add(templates, slot, &terms[1], &terms[2], file->error) ||
            !gw_term_add(templates, (gw_term){.kind = GW_TERM_SEQUENCE, .count = 2},
                         (uint32_t[]){*sentence, terms[2]}, sentence, file->error))
            return false;
    }
    return true;
}

/* One template, or as in hassil several that share fixed slots. */
static bool read_group(const gw_declaration *file, gw_yaml node, gw_vocabulary *vocabulary) {
    const yaml_node_t *const grouped =
        node->type == YAML_MAPPING_NODE ? gw_yaml_get(file, node, "sentences") : NULL;
    gw_word_run slots = {0};
    if (grouped && (!gw_yaml_check(file, node, "a group of sentences", "sentences|slots") ||
                    !read_fixed_slots(file, node, &slots)))
        return false;
    for (size_t i = 0; i < (grouped ? gw_yaml_count(grouped) : 1); i++) {
        uint32_t term = 0;
        if (!gw_vocabulary_parse(vocabulary, file, grouped ? gw_yaml_item(file, grouped, i) : node, &term) ||
            !add_fixed_slots(file, slots, &term) || !add_sentence(file, GW_TEMPLATE, term))
            return false;
    }
    return true;
}

static bool read_sentences(const gw_declaration *file, gw_yaml node, gw_vocabulary *outer,
                           gw_service *service) {
    GW_DEFER(gw_vocabulary_free) gw_vocabulary vocabulary = {0};
    gw_templates *const templates = &file->services->templates;
    const yaml_node_t *const sentences = gw_yaml_get(file, node, "sentences");
    const yaml_node_t *const keywords = gw_yaml_get(file, node, "keywords");
    bool is_fallback = false;
    uint32_t term = 0;
    if (!gw_vocabulary_open(&vocabulary, file, node, outer) ||
        !gw_yaml_words(file, keywords, &service->keywords) ||
        !gw_yaml_switch(file, node, "fallback", &is_fallback))
        return false;
    for (size_t i = 0; i < gw_yaml_count(sentences); i++)
        if (!read_group(file, gw_yaml_item(file, sentences, i), &vocabulary))
            return false;
    for (uint32_t i = 0; i < service->keywords.count; i++) {
        const char *const keyword = gw_service_word(file->services, service->keywords, i);
        if (!gw_term_of_text(templates, keyword, &term, file->error) || !add_sentence(file, GW_KEYWORD, term))
            return false;
        if (templates->terms.items[term].kind != GW_TERM_TEXT || strpbrk(keyword, ",|[{"))
            return GW_YAML_FAIL(
                file, keywords,
                "'%.60s' is not a keyword; write plain words in a list, as [map, show the way]", keyword);
    }
    if (is_fallback)
        return gw_term_add(templates, (gw_term){.kind = GW_TERM_WILDCARD}, NULL, &term, file->error) &&
               add_sentence(file, GW_FALLBACK, term);
    return gw_yaml_count(sentences) || service->keywords.count ||
           GW_FAIL(file->error, "a service needs keywords, sentences or 'fallback: true'");
}

static bool read_work(const gw_declaration *file, gw_yaml node, gw_service *service) {
    const yaml_node_t *const analyser = gw_yaml_get(file, node, "analyser");
    const yaml_node_t *const proxy = gw_yaml_get(file, node, "proxy");
    const gw_yaml helpers[] = {[GW_BY_SELF] = NULL, [GW_BY_ANALYSER] = analyser, [GW_BY_PROXY] = proxy};
    int option = analyser ? GW_BY_ANALYSER : GW_BY_SELF;
    int action = GW_CONTROL_NONE;
    if (proxy)
        option = GW_BY_PROXY;
    if (!gw_yaml_choice(file, node, "option", GW_ANALYSIS_NAMES, &option) ||
        !gw_yaml_choice(file, node, "action", GW_CONTROL_NAMES, &action) ||
        !gw_yaml_pipeline(file, gw_yaml_get(file, node, "run"), &service->run) ||
        !gw_yaml_pipeline(file, helpers[option], &service->helper) ||
        !gw_yaml_keep(file, gw_yaml_get(file, node, "reply"), &service->reply) ||
        !gw_yaml_number(file, node, "timeout", 0.01, 3600, &service->seconds) ||
        !gw_yaml_number(file, node, "worst_status", 0, 255, &service->worst_status) ||
        !gw_yaml_switch(file, node, "detach", &service->is_detached))
        return false;
    service->option = (gw_analyser_kind)option;
    service->action = (gw_control)action;
    if (option != GW_BY_SELF && !helpers[option])
        return GW_FAIL(file->error, "this option needs its program; add '%s: [PROGRAM, ARGUMENT...]'",
                       option == GW_BY_PROXY ? "proxy" : "analyser");
    if (action != GW_CONTROL_NONE && (service->run.count || service->helper.count))
        return GW_FAIL(file->error, "a service with an action runs no program; make two services of it");
    return option != GW_BY_PROXY || !service->run.count ||
           GW_FAIL(file->error, "a proxy supplies the reply, so 'run' would not be used; remove one");
}

static bool is_named(const char *known, const char *name, size_t size) {
    return strncmp(known, name, size) == 0 && !known[size];
}

// NOLINTNEXTLINE(misc-no-recursion): to GW_TEMPLATE_NESTING
static bool fills_slot(const gw_templates *templates, uint32_t number, const char *name, size_t size) {
    const gw_term *const term = &templates->terms.items[number];
    if (term->kind == GW_TERM_SLOT)
        return is_named(term->text, name, size);
    for (uint32_t i = 0; i < term->count; i++)
        if (fills_slot(templates, gw_term_part(templates, term, i), name, size))
            return true;
    return false;
}

/* The service is the one being read, whose sentences are the last. */
static bool has_slot(const gw_services *services, const gw_service *service, const char *name, size_t size) {
    for (uint32_t i = 0; i < service->slots.count; i += 2)
        if (is_named(gw_service_word(services, service->slots, i), name, size))
            return true;
    for (size_t i = services->sentences.count;
         i-- && services->sentences.items[i].service == services->list.count;)
        if (fills_slot(&services->templates, services->sentences.items[i].term, name, size))
            return true;
    return is_named("sentence", name, size) ||
           (service->option == GW_BY_ANALYSER && is_named("analysis", name, size));
}

static bool check_slots(const gw_services *services, const gw_service *service, const char *text,
                        bool is_argument, gw_error *error) {
    for (const char *at = text; at && (at = strchr(at, '{')) != NULL; at++) {
        const size_t size = gw_slot_name_size(at);
        const bool is_filled = !is_argument || strlen(text) == size + 2;
        if (!size || is_filled == has_slot(services, service, at + 1, size))
            continue;
        return is_filled
                   ? GW_FAIL(
                         error,
                         "no sentence fills the slot %.*s; if that is plain text, put a space after the {",
                         (int)size + 2, at)
                   : GW_FAIL(error,
                             "what is said is only passed as a whole argument; give %.*s one of its own",
                             (int)size + 2, at);
    }
    return true;
}

static bool check_service(const gw_services *services, const gw_service *service, gw_error *error) {
    const gw_word_run runs[] = {service->run, service->helper};
    for (size_t k = 0; k < GW_COUNT(runs); k++)
        for (uint32_t i = 0; i < runs[k].count; i++)
            if (!check_slots(services, service, gw_service_word(services, runs[k], i), true, error))
                return false;
    if (gw_control_has_value(service->action) && !has_slot(services, service, "value", strlen("value")))
        return GW_FAIL(error, "this action needs the slot {value}");
    return check_slots(services, service, service->reply, false, error);
}

static bool name_service(const gw_declaration *file, gw_yaml node, gw_service *service) {
    GW_DEFER(gw_writer_free) gw_writer id = {0};
    gw_services *const services = file->services;
    if (!gw_yaml_keep(file, gw_yaml_get(file, node, "package"), &service->package) ||
        !gw_yaml_keep(file, gw_yaml_get(file, node, "name"), &service->name) ||
        !gw_yaml_keep(file, gw_yaml_get(file, node, "category"), &service->category))
        return false;
    if (!*service->name || *service->name == '-' || strpbrk(service->name, "/\t\r\n") ||
        strpbrk(service->package, "\t\r\n"))
        return GW_FAIL(file->error, "a service needs a name, on one line and with no slash or leading minus");
    gw_put_format(&id, "%s/%s", service->package, service->name);
    return (service->id = gw_templates_keep(&services->templates, gw_writer_text(&id), file->error)) !=
               NULL &&
           gw_names_add(&services->ids, service->id, (uint32_t)services->list.count, file->error);
}

bool gw_service_declare(const gw_declaration *file, gw_yaml node, const char *package, gw_vocabulary *outer) {
    gw_service service = {.package = package,
                          .name = "",
                          .category = "general",
                          .folder = file->folder,
                          .is_on = true,
                          .seconds = DEFAULT_SECONDS};
    double priority = 0;
    if (!gw_yaml_check(file, node, "a service", SERVICE_KEYS) || !name_service(file, node, &service) ||
        !gw_yaml_number(file, node, "priority", -1e6, 1e6, &priority) ||
        !gw_yaml_switch(file, node, "status", &service.is_on) ||
        !read_sentences(file, node, outer, &service) || !read_fixed_slots(file, node, &service.slots) ||
        !read_work(file, node, &service) || !check_service(file->services, &service, file->error))
        return gw_error_locate(file->error, file->path, gw_yaml_line(node));
    service.priority = (int)priority;
    service.is_on_by_default = service.is_on;
    return (service.priority == priority || GW_YAML_FAIL(file, node, "priority must be a whole number")) &&
           GW_PUSH(file->services->list, file->error, service);
}
