/* The listener's ears (-a) and its voice (-s, -w). */
#ifndef GW_CMD_VOICECMD_SOUND_H
#define GW_CMD_VOICECMD_SOUND_H

#include "voice/audio.h"
#include "voicecmd/dialogue.h"

/* Zero is mute. It outlives the dialogue, whose worker speaks. */
typedef struct {
    const char *voice, *path; /* without a path, it speaks aloud */
    gw_sound recording;
    bool has_gap;              /* the synthesiser failed on one of its replies */
    _Atomic double quiet_from; /* by gw_seconds_now: when its last reply has died away */
} gw_speaker;

/* Reads the options, and checks the voice. */
bool gw_speaker_open(gw_speaker *mouth, const gw_call *call, gw_error *error);
void gw_speaker_free(gw_speaker *mouth);

/* A gw_reply_speaker. */
bool gw_speaker_speak(void *mouth, const char *reply, atomic_int *group, gw_error *error);

/* Writes the file of -w, once the dialogue is closed. */
bool gw_speaker_save(gw_speaker *mouth, gw_error *error);

/* Hears each utterance as it ends, by the sound's own clock, and is deaf while the mouth speaks aloud. */
bool gw_dialogue_listen(gw_dialogue *dialogue, gw_reader *reader, const gw_speaker *mouth, gw_error *error);

#endif
