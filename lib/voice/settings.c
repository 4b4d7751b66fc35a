#include "voice/settings.h"

#include "base/options.h"
#include "base/record.h"
#include "voice/phrase.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

void gw_voice_settings_free(gw_voice_settings *settings) {
    for (size_t i = 0; i < settings->switches.count; i++)
        free(settings->switches.items[i].id);
    free(settings->switches.items);
    free(settings->name);
    free(settings->answer);
    memset(settings, 0, sizeof *settings);
}

static bool replace_text(char **text, const char *value, gw_error *error) {
    free(*text);
    return (*text = gw_copy_text(value, error)) != NULL;
}

static bool set_switch(gw_voice_settings *settings, const char *id, bool is_on, gw_error *error) {
    size_t i = 0;
    while (i < settings->switches.count && strcmp(settings->switches.items[i].id, id) != 0)
        i++;
    if (i == settings->switches.count && !GW_PUSH(settings->switches, error, (gw_service_switch){0}))
        return false;
    settings->switches.items[i].is_on = is_on;
    return replace_text(&settings->switches.items[i].id, id, error);
}

bool gw_voice_settings_change(gw_voice_settings *settings, gw_control control, const char *value,
                              gw_error *error) {
    gw_phrase phrase;
    switch (control) {
    case GW_CONTROL_ENABLE:
    case GW_CONTROL_DISABLE:
        return set_switch(settings, value, control == GW_CONTROL_ENABLE, error);
    case GW_CONTROL_NAME:
        return gw_phrase_fold(&phrase, value, error) &&
               (phrase.size || GW_FAIL(error, "a name needs a letter or a digit")) &&
               replace_text(&settings->name, value, error);
    case GW_CONTROL_ANSWER:
        return replace_text(&settings->answer, value, error);
    case GW_CONTROL_RESET:
        gw_voice_settings_free(settings);
        return true;
    default:
        settings->is_off = control == GW_CONTROL_OFF;
        return true;
    }
}

bool gw_voice_settings_read(gw_voice_settings *settings, const char *path, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    GW_SCOPED gw_fields words = {0};
    gw_voice_settings_free(settings);
    if (access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return true;
    if (!gw_reader_open(&reader, path, error) || !gw_reader_peek(&reader, 1, error))
        return false;
    if (gw_reader_buffered(&reader) && !gw_record_header(&reader, "voice", "voicecmd's settings", error))
        return false;
    gw_step step = GW_END;
    while ((step = gw_record_next(&reader, &words, error)) == GW_MORE) {
        const gw_control control = (gw_control)GW_MAX(gw_find_choice(GW_CONTROL_NAMES, words.items[0]), 0);
        const size_t count = 1U + gw_control_has_value(control);
        if (!gw_control_is_kept(control) || words.count > count ||
            (words.count < count && control != GW_CONTROL_ANSWER))
            return GW_FAIL_AT(
                error, path, reader.line,
                "expected off, or name, answer, enable or disable and one value, in quotes if it has spaces");
        if (!gw_voice_settings_change(settings, control, words.count > 1 ? words.items[1] : "", error))
            return gw_error_locate(error, path, reader.line);
    }
    return step == GW_END;
}

static void put_setting(gw_writer *writer, const char *key, const char *value) {
    if (!value)
        return;
    gw_put_format(writer, "%s ", key);
    gw_put_field(writer, value, ' ');
    gw_put_char(writer, '\n');
}

void gw_put_voice_settings(gw_writer *writer, const gw_voice_settings *settings) {
    gw_put(writer, settings->is_off ? "groundwork voice 1\noff\n" : "groundwork voice 1\n");
    put_setting(writer, "name", settings->name);
    put_setting(writer, "answer", settings->answer);
    for (size_t i = 0; i < settings->switches.count; i++)
        put_setting(writer, settings->switches.items[i].is_on ? "enable" : "disable",
                    settings->switches.items[i].id);
}

const char *gw_service_id(const gw_services *services, const char *name, gw_error *error) {
    const uint32_t exact = gw_names_find(&services->ids, name);
    if (exact != GW_UNSET)
        return services->list.items[exact].id;
    gw_phrase said;
    gw_phrase known;
    char pattern[2 * GW_PHRASE_LIMIT + 1];
    const char *found = NULL;
    if (!gw_phrase_fold(&said, name, error))
        return NULL;
    for (size_t i = 0; i < services->list.count; i++) {
        const gw_service *const service = &services->list.items[i];
        if (!gw_phrase_fold(&known, service->name, error))
            return NULL;
        gw_phrase_pattern(&known, pattern);
        if (gw_phrase_follow(&said, 0, pattern) != (int)said.size)
            continue;
        if (found) {
            gw_error_set(error, "", 0, "'%.60s' may be %.150s or %.150s; give one of those", name, found,
                         service->id);
            return NULL;
        }
        found = service->id;
    }
    if (!found)
        gw_error_set(error, "", 0, "there is no service '%.60s'; voicecmd -c list names them", name);
    return found;
}

static void put_cell(gw_writer *writer, const char *text, char end) {
    gw_put_field(writer, text, '\t');
    gw_put_char(writer, end);
}

void gw_put_services(gw_writer *writer, const gw_services *services) {
    static const char *const OPTIONS[] = {"self", "analyser", "proxy"};
    GW_DEFER(gw_writer_free) gw_writer keywords = {0};
    gw_put(writer, "package\tname\tcategory\tkeywords\tpriority\toption\tstatus\n");
    for (size_t i = 0; i < services->list.count; i++) {
        const gw_service *const service = &services->list.items[i];
        keywords.size = 0;
        for (uint32_t k = 0; k < service->keywords.count; k++)
            gw_put_format(&keywords, "%s%s", k ? ", " : "", gw_service_word(services, service->keywords, k));
        put_cell(writer, service->package, '\t');
        put_cell(writer, service->name, '\t');
        put_cell(writer, service->category, '\t');
        put_cell(writer, keywords.size ? gw_writer_text(&keywords) : "-", '\t');
        gw_put_format(writer, "%d\t%s\t%s\n", service->priority, OPTIONS[service->option],
                      service->is_on ? "on" : "off");
    }
}
