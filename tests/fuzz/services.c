/* Service files, settings and utterances. No service is run. */
#include "fuzz/harness/target.h"

#include "voice/matcher.h"
#include "voice/settings.h"

static bool match(gw_matcher *matcher, const char *text, gw_error *error) {
    static gw_phrase phrase;
    gw_service_match found;
    return gw_phrase_fold(&phrase, text, error) &&
           gw_matcher_find(matcher, &phrase, GW_CONTROL_NONE, &found, error);
}

static bool read_services(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_services_free) gw_services services = {0};
    GW_DEFER(gw_matcher_free) gw_matcher matcher = {0};
    return gw_services_read(&services, fuzz_store(trial, fuzz_name), error) &&
           gw_matcher_open(&matcher, &services, error) && match(&matcher, "take me to the kitchen", error) &&
           match(&matcher, "design a howe bridge of forty metres", error) &&
           match(&matcher, "실험실로 안내해 줘", error);
}

static bool read_settings(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_voice_settings_free) gw_voice_settings settings = {0};
    if (!gw_voice_settings_read(&settings, fuzz_store(trial, fuzz_name), error))
        return false;
    gw_put_voice_settings(&trial->saved, &settings);
    return true;
}

static bool match_utterance(fuzz_trial *trial, gw_error *error) {
    static gw_services samples;
    static gw_matcher matcher;
    if (!matcher.services)
        fuzz_require(gw_services_read(&samples, "voice/services.yaml", error) &&
                         gw_matcher_open(&matcher, &samples, error),
                     "the samples", error);
    return match(&matcher, gw_reader_bytes(&trial->reader), error);
}

const char fuzz_name[] = "voice/fuzz.yaml";
fuzz_parser *const fuzz_parsers[] = {read_services, read_settings, match_utterance, NULL};
