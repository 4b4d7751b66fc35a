#include "voice/listener.h"

#include "base/fields.h"

#include <math.h>
#include <string.h>

const char *gw_listener_state_name(gw_listener_state state) {
    static const char *const NAMES[] = {"sleep", "wake", "listening", "analysing"};
    return NAMES[state];
}

gw_listener *gw_listener_new(gw_services *services, gw_error *error) {
    gw_listener *listener = NULL;
    if (!GW_NEW(listener, 1, error))
        return NULL;
    listener->services = services;
    listener->awake_for = services->awake_seconds;
    listener->awake_until = -INFINITY;
    if (!gw_matcher_open(&listener->matcher, services, error) ||
        !gw_listener_obey(listener, &(gw_voice_settings){0}, error))
        gw_listener_free(&listener);
    return listener;
}

void gw_listener_free(gw_listener **listener) {
    if (!*listener)
        return;
    gw_matcher_free(&(*listener)->matcher);
    gw_writer_free(&(*listener)->patterns);
    free((*listener)->names.items);
    free(*listener);
    *listener = NULL;
}

static bool add_name(gw_listener *listener, const char *name, gw_error *error) {
    char pattern[2 * GW_PHRASE_LIMIT + 1];
    if (!gw_phrase_fold(&listener->phrase, name, error))
        return false;
    gw_phrase_pattern(&listener->phrase, pattern);
    gw_put_bytes(&listener->patterns, pattern, strlen(pattern) + 1);
    return (*pattern || GW_FAIL(error, "the listener's name needs a letter or a digit")) &&
           gw_writer_flush(&listener->patterns, error) && GW_PUSH(listener->names, error, name);
}

bool gw_listener_obey(gw_listener *listener, const gw_voice_settings *settings, gw_error *error) {
    gw_services *const services = listener->services;
    for (size_t i = 0; i < services->list.count; i++)
        services->list.items[i].is_on = services->list.items[i].is_on_by_default;
    for (size_t i = 0; i < settings->switches.count; i++) {
        const uint32_t service = gw_names_find(&services->ids, settings->switches.items[i].id);
        if (service != GW_UNSET)
            services->list.items[service].is_on = settings->switches.items[i].is_on;
    }
    listener->is_off = settings->is_off;
    if (listener->is_off)
        listener->awake_until = -INFINITY;
    listener->answer = services->answer ? services->answer : "Yes?";
    if (settings->answer)
        listener->answer = settings->answer;
    listener->names.count = listener->patterns.size = 0;
    for (uint32_t i = 0; !settings->name && i < services->names.count; i++)
        if (!add_name(listener, gw_service_word(services, services->names, i), error))
            return false;
    return listener->names.count || add_name(listener, settings->name ? settings->name : "computer", error);
}

/* Korean calls someone by adding to the name. Other particles, as in 컴퓨터가, speak about the thing. */
static uint32_t end_of_address(const gw_phrase *phrase, uint32_t end) {
    static const char *const CALLS[] = {"야", "아", "님", "씨"};
    const bool is_apart = gw_phrase_has(phrase, end, GW_PARTED);
    for (size_t i = 0; i < GW_COUNT(CALLS) && gw_is_hangul(phrase->text + end); i++) {
        const int after = gw_phrase_follow(phrase, end, CALLS[i]);
        if (after > 0 && (!is_apart || gw_phrase_has(phrase, (uint32_t)after, GW_PARTED)))
            return (uint32_t)after;
    }
    return is_apart ? end : 0;
}

/* The name counts at the start, or after a greeting. Returns where it ends, or 0. */
static uint32_t end_of_name(const gw_listener *listener) {
    static const char *const GREETINGS[] = {"",     "hey ", "hi ",    "hello ", "ok ", "okay ",
                                            "헤이", "하이", "오케이", "안녕",   "야",  "저기"};
    const gw_phrase *const phrase = &listener->phrase;
    uint32_t longest = 0;
    for (size_t i = 0; i < GW_COUNT(GREETINGS) && !longest; i++) {
        const int start =
            !i || *GREETINGS[i] == *phrase->text ? gw_phrase_follow(phrase, 0, GREETINGS[i]) : -1;
        const char *name = listener->patterns.bytes;
        for (size_t k = 0; start >= 0 && k < listener->names.count; k++, name = gw_next_text(name)) {
            const int end = gw_phrase_follow(phrase, (uint32_t)start, name);
            const uint32_t address = end > 0 ? end_of_address(phrase, (uint32_t)end) : 0;
            longest = GW_MAX(longest, address);
        }
    }
    return longest;
}

bool gw_listener_hear(gw_listener *listener, const char *utterance, double now, gw_heard *heard,
                      gw_error *error) {
    gw_phrase *const phrase = &listener->phrase;
    const bool was_awake = gw_listener_is_awake(listener, now);
    *heard = (gw_heard){
        .state = was_awake ? GW_STATE_LISTENING : GW_STATE_SLEEP, .sentence = "", .match.slots = ""};
    if (!gw_phrase_fold(phrase, utterance, error))
        return false;
    const uint32_t end = end_of_name(listener);
    heard->has_name = end > 0;
    if (!heard->has_name && !was_awake)
        return true;
    if (heard->has_name)
        gw_phrase_cut(phrase, 0, end);
    if (phrase->size) {
        heard->sentence = utterance + phrase->origins[0].from;
        if (!gw_matcher_find(&listener->matcher, phrase, listener->is_off ? GW_CONTROL_ON : GW_CONTROL_NONE,
                             &heard->match, error))
            return false;
    }
    const gw_service *const service = heard->match.service;
    if (listener->is_off && !service)
        return true;
    if (heard->has_name)
        heard->state = phrase->size ? GW_STATE_LISTENING : GW_STATE_WAKE;
    if (service)
        heard->state = GW_STATE_ANALYSING;
    /* Or talk nearby would keep a fallback listening for ever. */
    if (heard->has_name || (service && heard->match.kind != GW_FALLBACK))
        listener->awake_until = now + listener->awake_for;
    if (service && service->action == GW_CONTROL_SLEEP)
        listener->awake_until = -INFINITY;
    return true;
}

void gw_put_heard(gw_writer *writer, const char *utterance, const gw_heard *heard, gw_writer *scratch) {
    scratch->size = 0;
    for (const char *name = heard->match.slots; *name; name = gw_next_text(gw_next_text(name))) {
        gw_put(scratch, scratch->size ? ";" : "");
        gw_put(scratch, name);
        gw_put_char(scratch, '=');
        for (const char *value = gw_next_text(name); *value;) {
            if (*value == ';' || *value == '\\')
                gw_put_char(scratch, '\\');
            const size_t size = 1 + strcspn(value + 1, ";\\");
            gw_put_bytes(scratch, value, size);
            value += size;
        }
    }
    gw_put_field(writer, utterance, '\t');
    gw_put_char(writer, '\t');
    gw_put(writer, gw_listener_state_name(heard->state));
    gw_put_char(writer, '\t');
    gw_put_field(writer, heard->match.service ? heard->match.service->name : "-", '\t');
    gw_put_char(writer, '\t');
    gw_put_field(writer, scratch->size ? gw_writer_text(scratch) : "-", '\t');
    gw_put_char(writer, '\n');
}
