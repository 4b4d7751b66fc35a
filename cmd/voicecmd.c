#include "common/progress.h"
#include "voicecmd/sound.h"

#include <string.h>
#include <unistd.h>

static const gw_option OPTIONS[] = {
    {.letter = 'f',
     .argument = "SERVICES",
     .is_input = true,
     .repeats = true,
     .help = "a YAML file of services, or a folder of them"},
    {.letter = 'n', .help = "run nothing and keep nothing; print utterance, state, service and slots"},
    {.letter = 'a',
     .argument = "AUDIO",
     .is_input = true,
     .help = "hear English speech in a WAV file, or in a WAV or raw stream (-)"},
    {.letter = 'R',
     .argument = "RATE",
     .help = "the rate of raw sound, which is 16-bit mono (default 16000)"},
    {.letter = 's',
     .argument = "VOICE",
     .help = "speak the replies: flite, flite:NAME, espeak-ng or espeak-ng:NAME"},
    {.letter = 'w', .argument = "FILE", .help = "speak the replies into a WAV file, not aloud"},
    {.letter = 'c',
     .argument = "COMMAND",
     .help = "instead of listening: list, enable SERVICE..., disable SERVICE..., name NAME, answer TEXT, "
             "off, on or reset"},
    {.letter = 'k',
     .argument = "FILE",
     .help = "keep the settings in FILE (default: ~/.config/groundwork/voicecmd)"},
    {.letter = 'r', .help = "the lines arrive in real time: stay awake for seconds, as on a terminal"},
    {.letter = 'e', .argument = "FILE", .help = "append each change of state to FILE"},
    {.letter = 'l', .argument = "FILE", .help = "append what is said to it to FILE, which only you can read"},
    GW_OPTION_OUTPUT,
    GW_OPTION_THREADS,
    {0},
};

static const gw_tool TOOL = {
    .name = "voicecmd",
    .summary = "run services by voice or by lines of text",
    .operands = "-f SERVICES [FILE]",
    .most_operands = -1,
    .description =
        "Sleeps until a line starts with its name, then stays awake for a while and runs the service whose "
        "keywords or sentence templates fit. Replies are printed in the order of the requests.\n"
        "The exit status is 1 if a service failed or was ended at its limit.",
    .options = OPTIONS,
    .example = "echo 'computer, take me to the nearest exit' | voicecmd -f samples/voice/services.yaml",
};

static bool read_services(const gw_call *call, gw_services *services, gw_error *error) {
    for (size_t i = 0; i < call->given.count; i++)
        if (call->given.items[i].letter == 'f' &&
            !gw_services_read(services, call->given.items[i].value, error))
            return false;
    return services->list.count ||
           GW_FAIL(error, "there are no services; give a YAML file of them, or a folder, with -f");
}

static bool run_command(gw_call *call, gw_keeper *keeper, gw_control control, gw_error *error) {
    const char *const name = gw_option_text(call, 'c');
    const bool takes_many = control == GW_CONTROL_ENABLE || control == GW_CONTROL_DISABLE;
    if (takes_many ? !call->operand_count : call->operand_count != gw_control_has_value(control))
        return GW_FAIL(error,
                       gw_control_has_value(control)
                           ? "-c %s takes a value after it, in quotes if it has spaces"
                           : "-c %s takes nothing after it",
                       name);
    if (control == GW_CONTROL_LIST) {
        gw_put_services(&call->out, keeper->listener->services);
        return true;
    }
    for (int i = 0; takes_many && i < call->operand_count; i++)
        if (!gw_service_id(keeper->listener->services, call->operands[i], error))
            return false;
    for (int i = 0; i < GW_MAX(call->operand_count, 1); i++)
        if (!gw_keeper_change(keeper, control, gw_operand(call, i), error))
            return false;
    return true;
}

static bool listen(gw_call *call, gw_keeper *keeper, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    GW_DEFER(gw_speaker_free) gw_speaker mouth = {0};
    GW_DEFER(gw_dialogue_close) gw_dialogue dialogue = {0};
    if (call->operand_count > 1)
        return GW_FAIL(
            error,
            "give one file of sentences, or pipe them in: echo 'computer, ...' | voicecmd -f SERVICES");
    const char *const audio = gw_option_text(call, 'a');
    if (audio ? call->operand_count > 0 : gw_option_text(call, 'R') != NULL)
        return GW_FAIL(error,
                       audio ? "give either sound with -a or a file of sentences, not both" : "-R needs -a");
    if (!gw_speaker_open(&mouth, call, error) ||
        !(audio ? gw_open_input(call, audio, &reader, error)
                : gw_open_typed_input(call, gw_operand(call, 0), &reader, error)) ||
        !gw_dialogue_open(&dialogue, call, keeper, error))
        return false;
    dialogue.speak = mouth.voice ? gw_speaker_speak : NULL;
    dialogue.speaker = &mouth;
    const bool is_live = gw_option_text(call, 'r') || isatty(reader.descriptor);
    const bool ok = audio ? gw_dialogue_listen(&dialogue, &reader, &mouth, error)
                          : gw_dialogue_read(&dialogue, &reader, is_live, error);
    gw_dialogue_close(&dialogue);
    return ok && gw_speaker_save(&mouth, error);
}

static bool run(gw_call *call, gw_error *error) {
    gw_clock_stop();
    const char *const command = gw_option_text(call, 'c');
    const gw_control control =
        command ? (gw_control)GW_MAX(gw_find_choice(GW_CONTROL_NAMES, command), 0) : GW_CONTROL_NONE;
    GW_DEFER(gw_services_free) gw_services services = {0};
    GW_DEFER(gw_listener_free) gw_listener *listener = NULL;
    GW_DEFER(gw_keeper_free) gw_keeper keeper = {0};
    if (command && control != GW_CONTROL_LIST && !gw_control_is_kept(control))
        return GW_FAIL(error, "-c takes list, enable, disable, name, answer, off, on or reset, not '%.60s'",
                       command);
    const bool needs_services = control <= GW_CONTROL_DISABLE || gw_option_text(call, 'f');
    if ((needs_services && !read_services(call, &services, error)) ||
        !(listener = gw_listener_new(&services, error)) || !gw_keeper_open(&keeper, call, listener, error) ||
        (control != GW_CONTROL_RESET && !gw_keeper_refresh(&keeper, error)))
        return false;
    return command ? run_command(call, &keeper, control, error) : listen(call, &keeper, error);
}

int main(int argc, char **argv) {
    return gw_tool_main(&TOOL, run, argc, argv);
}
