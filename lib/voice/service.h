/* Services, as declared in YAML files (docs/voice.md). */
#ifndef GW_VOICE_SERVICE_H
#define GW_VOICE_SERVICE_H

#include "voice/template.h"

/* Who analyses the sentence. */
#define GW_ANALYSIS_NAMES "self|analyser|proxy"
typedef enum { GW_BY_SELF, GW_BY_ANALYSER, GW_BY_PROXY } gw_analyser_kind;

/* What the listener does itself, for the option -c or for a service's `action`. */
#define GW_CONTROL_NAMES "none|list|enable|disable|name|answer|off|on|reset|sleep"
typedef enum {
    GW_CONTROL_NONE,
    GW_CONTROL_LIST,
    GW_CONTROL_ENABLE,
    GW_CONTROL_DISABLE,
    GW_CONTROL_NAME,
    GW_CONTROL_ANSWER,
    GW_CONTROL_OFF,
    GW_CONTROL_ON,
    GW_CONTROL_RESET,
    GW_CONTROL_SLEEP
} gw_control;

static inline bool gw_control_has_value(gw_control control) {
    return control >= GW_CONTROL_ENABLE && control <= GW_CONTROL_ANSWER;
}

/* Strings in the `words` of gw_services. */
typedef struct {
    uint32_t first, count;
} gw_word_run;

typedef struct {
    const char *package, *name, *category;
    const char *id;     /* package/name */
    const char *folder; /* of its file */
    const char *reply;  /* NULL for none */
    int priority;
    bool is_on, is_on_by_default, is_detached;
    gw_analyser_kind option;
    gw_control action;
    double seconds, worst_status;
    gw_word_run keywords;
    gw_word_run slots;       /* fixed ones: name, value, name, value... */
    gw_word_run run, helper; /* pipelines, as in child.h; the helper is the analyser or the proxy */
} gw_service;

/* In rising order of merit. A keyword may stand anywhere in a sentence, and a fallback takes any sentence. */
typedef enum { GW_FALLBACK, GW_KEYWORD, GW_TEMPLATE } gw_sentence_kind;

typedef struct {
    gw_sentence_kind kind;
    uint32_t service, term;
} gw_service_sentence;

typedef struct {
    gw_templates templates;
    GW_LIST(gw_service) list;
    GW_LIST(gw_service_sentence) sentences; /* also those of services that are off */
    GW_LIST(const char *) words;
    GW_LIST(gw_word_run) commands; /* of lists' values */
    gw_term_list skip_words;       /* text terms */
    gw_names ids, files;           /* of the services, and of what has been read */
    gw_word_run names;             /* the listener's own, as typed; gw_listener has those in force */
    const char *answer;            /* to its name */
    const char *sorry;             /* when no service matches */
    double awake_seconds, awake_lines;
} gw_services;

/* Adds a file and those that it includes, or the .yaml and .yml files of a folder. Start from zero. */
bool gw_services_read(gw_services *services, const char *path, gw_error *error);
void gw_services_free(gw_services *services);

static inline const char *gw_service_word(const gw_services *services, gw_word_run run, uint32_t i) {
    return services->words.items[run.first + i];
}

/* The size of the name if the text starts with {name}; otherwise 0. */
size_t gw_slot_name_size(const char *text);

#endif
