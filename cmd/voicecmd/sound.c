#include "voicecmd/sound.h"

#include "common/output.h"
#include "voice/child.h"
#include "voice/speech.h"

#include <math.h>
#include <string.h>
#include <sys/stat.h>

/* For the room's echo and the recorder's buffer. */
static const double ECHO_SECONDS = 0.3;

enum { RECORDING_LIMIT = 3600 * GW_AUDIO_RATE };

bool gw_speaker_open(gw_speaker *mouth, const gw_call *call, gw_error *error) {
    mouth->path = gw_option_text(call, 'w');
    mouth->voice = gw_option_text(call, 's');
    if (mouth->path && !mouth->voice)
        mouth->voice = "flite";
    if (mouth->voice && gw_option_text(call, 'n'))
        return GW_FAIL(error,
                       "-n runs nothing, so there are no replies to speak; leave out -n, or -s and -w");
    struct stat about;
    if (mouth->path &&
        (strcmp(mouth->path, "-") == 0 || (stat(mouth->path, &about) == 0 && !S_ISREG(about.st_mode))))
        return GW_FAIL_AT(error, mouth->path, 0, "-w needs the name of an ordinary file");
    return !mouth->voice || gw_check_voice(mouth->voice, error);
}

void gw_speaker_free(gw_speaker *mouth) {
    free(mouth->recording.items);
}

bool gw_speaker_speak(void *context, const char *reply, atomic_int *group, gw_error *error) {
    gw_speaker *const mouth = context;
    if (mouth->path && mouth->recording.count >= RECORDING_LIMIT)
        return GW_FAIL_AT(error, mouth->path, 0, "it holds an hour of replies, so this one is left out");
    if (mouth->path) {
        const bool is_spoken = gw_speak(mouth->voice, reply, &mouth->recording, group, error);
        mouth->has_gap |= !is_spoken;
        return is_spoken;
    }
    mouth->quiet_from = INFINITY;
    const bool ok = gw_speak(mouth->voice, reply, NULL, group, error);
    mouth->quiet_from = gw_seconds_now() + ECHO_SECONDS;
    return ok;
}

static bool write_recording(void *recording, gw_writer *writer, gw_error *error) {
    gw_put_wav(writer, recording);
    return gw_writer_flush(writer, error);
}

bool gw_speaker_save(gw_speaker *mouth, gw_error *error) {
    if (mouth->has_gap)
        return GW_FAIL_AT(error, mouth->path, 0, "not replaced, since a reply could not be spoken");
    return !mouth->path || gw_update_file(mouth->path, write_recording, &mouth->recording, error);
}

typedef struct {
    gw_dialogue *dialogue;
    gw_audio audio;
    gw_endpointer endpointer;
    gw_spoken spoken;
    gw_recogniser *recogniser;
    gw_writer tuned_to; /* the settings for which the recogniser was made */
} ear;

static void ear_free(ear *e) {
    gw_audio_close(&e->audio);
    gw_endpointer_free(&e->endpointer);
    free(e->spoken.sound.items);
    gw_recogniser_free(&e->recogniser);
    gw_writer_free(&e->tuned_to);
}

/* A new name, or a service switched on, needs a new recogniser. */
static bool tune(ear *e, gw_error *error) {
    const gw_listener *listener = e->dialogue->listener;
    GW_DEFER(gw_writer_free) gw_writer settings = {0};
    gw_error reported_when_heard;
    gw_keeper *const keeper = e->dialogue->keeper;
    const struct stat seen = keeper->seen;
    if (!gw_keeper_refresh(keeper, &reported_when_heard))
        keeper->seen = seen;
    gw_put_voice_settings(&settings, &keeper->settings);
    if (e->recogniser && strcmp(gw_writer_text(&settings), gw_writer_text(&e->tuned_to)) == 0)
        return true;
    e->tuned_to.size = 0;
    gw_put(&e->tuned_to, gw_writer_text(&settings));
    const char *const model = getenv("VOICECMD_MODEL");
    gw_recogniser_free(&e->recogniser);
    e->recogniser = gw_recogniser_new(model && *model ? model : GW_SPEECH_MODEL, listener->services,
                                      listener->names.items, listener->names.count, error);
    return e->recogniser != NULL;
}

/* It was in time if it began while the listener was awake, and the time starts again from its end. */
static bool hear(ear *e, gw_error *error) {
    GW_DEFER(gw_writer_free) gw_writer text = {0};
    gw_listener *const listener = e->dialogue->listener;
    if (!e->spoken.sound.count) {
        gw_error note;
        gw_error_set(&note, e->audio.reader->name, 0,
                     "the sound from %.0f s has no pause in %d s, and is skipped", e->spoken.start,
                     GW_UTTERANCE_SECONDS);
        gw_dialogue_note(e->dialogue, &note);
    }
    if (!tune(e, error) || !gw_recognise(e->recogniser, &e->spoken.sound, &text, error))
        return false;
    if (!text.size)
        return true;
    if (gw_listener_is_awake(listener, e->spoken.start))
        listener->awake_until = fmax(listener->awake_until, e->spoken.end);
    gw_dialogue_hear(e->dialogue, gw_writer_text(&text), e->spoken.end, e->audio.reader->name, 0);
    return true;
}

/* Sound with no header is believed only from a pipe, under a raw file's name, or with its rate. */
static bool open_audio(ear *e, gw_reader *reader, bool is_file, gw_error *error) {
    const char *const ending = strrchr(reader->name, '.');
    const bool is_raw = !is_file || !reader->owns_descriptor ||
                        (ending && (strcasecmp(ending, ".raw") == 0 || strcasecmp(ending, ".pcm") == 0));
    double rate = is_raw ? GW_AUDIO_RATE : 0;
    return gw_option_number(e->dialogue->call, 'R', 8000, 384000, &rate, error) &&
           gw_audio_open(&e->audio, reader, (unsigned)rate, error);
}

bool gw_dialogue_listen(gw_dialogue *dialogue, gw_reader *reader, const gw_speaker *mouth, gw_error *error) {
    GW_DEFER(ear_free) ear e = {.dialogue = dialogue};
    struct stat about;
    const bool is_file = fstat(reader->descriptor, &about) == 0 && S_ISREG(about.st_mode);
    const double opened = gw_seconds_now();
    if (!open_audio(&e, reader, is_file, error) || !tune(&e, error))
        return false;
    for (uint64_t frames = 0;; frames++) {
        float frame[GW_AUDIO_FRAME];
        const double time = (double)frames / GW_AUDIO_FRAMES_PER_SECOND;
        if (frames % 10 == 0 && !e.endpointer.loud_frames && !gw_dialogue_idle(dialogue, time, error))
            return false;
        const gw_step step = gw_audio_frame(&e.audio, frame, error);
        if (step == GW_FAILED)
            return false;
        /* Sound that runs ahead of the clock is a recording, and cannot hold the listener's voice. */
        const double now = gw_seconds_now();
        const bool is_deaf = !is_file && now < mouth->quiet_from && time < 1.01 * (now - opened) + 1;
        if (is_deaf)
            gw_endpointer_skip(&e.endpointer);
        const gw_step ended =
            is_deaf ? GW_END
                    : gw_endpointer_add(&e.endpointer, step == GW_MORE ? frame : NULL, &e.spoken, error);
        if (ended == GW_FAILED || (ended == GW_MORE && !hear(&e, error)))
            return false;
        if (step == GW_END)
            return true;
    }
}
