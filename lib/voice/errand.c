#include "voice/errand.h"

#include <string.h>

typedef GW_LIST(const char *) argument_list;

static void add_slot(gw_errand *errand, const char *name, const char *value) {
    gw_put_bytes(&errand->slots, name, strlen(name) + 1);
    gw_put_bytes(&errand->slots, value, strlen(value) + 1);
}

bool gw_errand_prepare(gw_errand *errand, const gw_services *services, const gw_service_match *match,
                       const char *sentence, gw_error *error) {
    *errand = (gw_errand){.services = services, .service = match->service, .run = match->run};
    for (const char *name = match->slots; *name; name = gw_next_text(gw_next_text(name)))
        add_slot(errand, name, gw_next_text(name));
    add_slot(errand, "sentence", sentence);
    return gw_writer_flush(&errand->slots, error);
}

void gw_errand_free(gw_errand *errand) {
    gw_writer_free(&errand->slots);
    gw_writer_free(&errand->reply);
    gw_writer_free(&errand->complaints);
}

/* A slot in a part of the sentence that was left out is empty. */
static const char *value_of(gw_errand *errand, const char *name, size_t size) {
    const char *const value = gw_slot_value(gw_writer_text(&errand->slots), name, size);
    return value ? value : "";
}

static bool fill_arguments(gw_errand *errand, gw_word_run run, argument_list *arguments, gw_error *error) {
    bool takes_options = true;
    for (uint32_t i = 0; i < run.count; i++) {
        const char *word = gw_service_word(errand->services, run, i);
        const size_t size = word ? gw_slot_name_size(word) : 0;
        takes_options = !word || (takes_options && strcmp(word, "--") != 0);
        if (size && !word[size + 2]) {
            const char *const slot = word;
            word = value_of(errand, slot + 1, size);
            if (*word == '-' && takes_options)
                return GW_FAIL(error,
                               "%.60s starts with a minus, and would be taken for an option; put \"--\" "
                               "before it in the service",
                               slot);
        }
        if (!GW_PUSH(*arguments, error, word))
            return false;
    }
    return true;
}

static void end_line(gw_writer *writer) {
    if (writer->size && writer->bytes[writer->size - 1] != '\n')
        gw_put_char(writer, '\n');
}

static bool run_pipeline(gw_errand *errand, gw_word_run pipeline, gw_child_run run, gw_writer *output,
                         gw_error *error) {
    GW_SCOPED argument_list arguments = {0};
    if (!fill_arguments(errand, pipeline, &arguments, error))
        return false;
    run.arguments = arguments.items;
    const bool ok = gw_child_pipeline(&run, output, &errand->complaints, error);
    if (output->size + errand->complaints.size > GW_REPLY_LIMIT)
        output->size = errand->complaints.size = 0;
    return ok;
}

static bool detach(gw_errand *errand, gw_error *error) {
    GW_SCOPED argument_list arguments = {0};
    for (uint32_t i = 0; i + 2 < errand->run.count; i++)
        if (!gw_service_word(errand->services, errand->run, i))
            return GW_FAIL(error, "only one program can be detached, not a pipeline");
    return fill_arguments(errand, errand->run, &arguments, error) &&
           (errand->detached = gw_child_detach(arguments.items, errand->service->folder, error)) > 0;
}

static bool run_programs(gw_errand *errand, gw_writer *output, atomic_int *group, gw_error *error) {
    const gw_service *const service = errand->service;
    GW_DEFER(gw_writer_free) gw_writer sentence = {0};
    GW_DEFER(gw_writer_free) gw_writer analysis = {0};
    gw_put_format(&sentence, "%s\n", value_of(errand, "sentence", strlen("sentence")));
    gw_child_run run = {.folder = service->folder,
                        .input = gw_writer_text(&sentence),
                        .seconds = service->seconds,
                        .most_bytes = GW_REPLY_LIMIT,
                        .group = group,
                        .worst_status = (int)service->worst_status};
    if (service->helper.count &&
        !run_pipeline(errand, service->helper, run, errand->run.count ? &analysis : output, error))
        return false;
    if (!errand->run.count)
        return true;
    if (service->helper.count) {
        size_t size = strlen(run.input = gw_writer_text(&analysis));
        while (size && run.input[size - 1] == '\n')
            size--;
        gw_put_format(&errand->slots, "analysis%c%.*s%c", 0, (int)size, run.input, 0);
    }
    return service->is_detached ? detach(errand, error)
                                : run_pipeline(errand, errand->run, run, output, error);
}

static void put_reply(gw_errand *errand, const char *text) {
    for (; *text; text++) {
        const size_t size = gw_slot_name_size(text);
        if (size) {
            gw_put(&errand->reply, value_of(errand, text + 1, size));
            text += size + 1;
        } else {
            gw_put_char(&errand->reply, *text);
        }
    }
}

void gw_errand_run(gw_errand *errand, atomic_int *group) {
    GW_DEFER(gw_writer_free) gw_writer output = {0};
    gw_error cause;
    const gw_service *const service = errand->service;
    if (service && !run_programs(errand, &output, group, &cause)) {
        errand->has_failed = true;
        gw_error_set(&errand->failure, "", 0, "service %.60s: %s", service->name, cause.cause);
    } else if (service && service->reply) {
        put_reply(errand, service->reply);
    }
    end_line(&errand->reply);
    gw_put_bytes(&errand->reply, output.bytes, output.size);
    end_line(&errand->reply);
    end_line(&errand->complaints);
}
