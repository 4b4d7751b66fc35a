/* WAV files, cut into utterances. */
#include "fuzz/harness/target.h"

#include "voice/audio.h"

enum { MOST_FRAMES = 100 };

static bool find_speech(fuzz_trial *trial, gw_error *error) {
    GW_DEFER(gw_audio_close) gw_audio audio = {0};
    GW_DEFER(gw_endpointer_free) gw_endpointer endpointer = {0};
    gw_spoken spoken = {0};
    gw_step step = gw_audio_open(&audio, &trial->reader, 0, error) ? GW_MORE : GW_FAILED;
    for (int i = 0; step == GW_MORE && i < MOST_FRAMES; i++) {
        float frame[GW_AUDIO_FRAME];
        step = gw_audio_frame(&audio, frame, error);
        if (step != GW_FAILED &&
            gw_endpointer_add(&endpointer, step == GW_MORE ? frame : NULL, &spoken, error) == GW_FAILED)
            step = GW_FAILED;
    }
    free(spoken.sound.items);
    return step != GW_FAILED;
}

const char fuzz_name[] = "audio";
fuzz_parser *const fuzz_parsers[] = {find_speech, NULL};
