#include "voice/child.h"
#include "voice/decoder.h"
#include "voice/speech.h"

#include <string.h>

enum { MOST_BYTES = 1 << 20 };

/* A program that takes this long for each byte of text, and half a minute more, has hung. */
static const double SECONDS_PER_BYTE = 0.3;

typedef struct {
    const char *program, *name;
    bool is_flite;
} synthesiser;

/* flite would take a path or an address for a voice, so only plain names pass. */
static bool parse_voice(const char *voice, synthesiser *chosen, gw_error *error) {
    const size_t size = strcspn(voice, ":");
    const bool is_flite = strncmp(voice, "flite", strlen("flite")) == 0;
    *chosen = (synthesiser){is_flite ? "flite" : "espeak-ng", is_flite ? "slt" : "en-us", is_flite};
    if (voice[size])
        chosen->name = voice + size + 1;
    return (size == strlen(chosen->program) && strncmp(voice, chosen->program, size) == 0 && *chosen->name &&
            *chosen->name != '-' && !strpbrk(chosen->name, "/:. ")) ||
           GW_FAIL(error, "a voice is flite, flite:NAME, espeak-ng or espeak-ng:NAME, not '%.60s'", voice);
}

static bool append_wav(const char *path, gw_sound *sound, gw_error *error) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    GW_DEFER(gw_audio_close) gw_audio audio = {0};
    if (!gw_reader_open(&reader, path, error) || !gw_reader_peek(&reader, 1, error))
        return false;
    if (!gw_reader_buffered(&reader))
        return true;
    reader.name = "the synthesiser's sound";
    gw_step step = gw_audio_open(&audio, &reader, 0, error) ? GW_MORE : GW_FAILED;
    while (step == GW_MORE && GW_RESERVE(*sound, sound->count + GW_AUDIO_FRAME, error)) {
        step = gw_audio_frame(&audio, sound->items + sound->count, error);
        sound->count += step == GW_MORE ? GW_AUDIO_FRAME : 0;
    }
    return step == GW_END;
}

bool gw_speak(const char *voice, const char *text, gw_sound *sound, atomic_int *group, gw_error *error) {
    GW_DEFER(gw_memory_file_close) gw_memory_file file = {0};
    GW_DEFER(gw_writer_free) gw_writer complaints = {0};
    synthesiser chosen;
    if (!parse_voice(voice, &chosen, error) || (sound && !gw_memory_file_open(&file, error)))
        return false;
    const char *const to_file = !sound ? NULL : chosen.is_flite ? "-o" : "-w";
    const char *const arguments[] = {chosen.program,
                                     chosen.is_flite ? "-voice" : "-v",
                                     chosen.name,
                                     chosen.is_flite ? "-f" : "--stdin",
                                     chosen.is_flite ? "-" : "-b1",
                                     to_file,
                                     sound ? file.path : NULL,
                                     NULL,
                                     NULL};
    const gw_child_run run = {arguments, .input = text,
                              .seconds = 30 + SECONDS_PER_BYTE * (double)strlen(text),
                              .most_bytes = MOST_BYTES, .group = group};
    if (!gw_child_pipeline(&run, &complaints, &complaints, error))
        return false;
    /* Both exit with 0 when there is no sound card. */
    const char *const said = gw_writer_text(&complaints);
    if (!sound && (strstr(said, "failed to open audio") || strstr(said, "\nerror: ")))
        return GW_FAIL(error, "%s cannot open a sound device; -w writes the replies to a WAV file",
                       chosen.program);
    return !sound || append_wav(file.path, sound, error);
}

bool gw_check_voice(const char *voice, gw_error *error) {
    GW_DEFER(gw_writer_free) gw_writer listed = {0};
    GW_DEFER(gw_writer_free) gw_writer wanted = {0};
    GW_SCOPED gw_sound sound = {0};
    synthesiser chosen;
    gw_error failure;
    if (!parse_voice(voice, &chosen, error))
        return false;
    const char *const arguments[] = {chosen.program, chosen.is_flite ? "-lv" : "--version", NULL, NULL};
    if (!gw_child_pipeline(&(gw_child_run){arguments, .seconds = 30, .most_bytes = MOST_BYTES}, &listed, NULL,
                           &failure))
        return GW_FAIL(error, "%.300s; install the package %s to speak replies", failure.cause,
                       chosen.program);
    gw_put_format(&wanted, " %s ", chosen.name);
    return (chosen.is_flite ? strstr(gw_writer_text(&listed), gw_writer_text(&wanted)) != NULL
                            : gw_speak(voice, "a", &sound, NULL, &failure)) ||
           GW_FAIL(error, "%s has no voice '%.60s'; `%s` lists them", chosen.program, chosen.name,
                   chosen.is_flite ? "flite -lv" : "espeak-ng --voices");
}
