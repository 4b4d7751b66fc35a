/* Sound from a WAV file or a raw stream, as 16 kHz mono, and cut into utterances at its pauses. */
#ifndef GW_VOICE_AUDIO_H
#define GW_VOICE_AUDIO_H

#include "base/memory.h"
#include "base/reader.h"
#include "base/writer.h"

#include <stdint.h>

/* A frame is 10 ms. */
enum { GW_AUDIO_RATE = 16000, GW_AUDIO_FRAME = 160, GW_AUDIO_FRAMES_PER_SECOND = 100 };

/* Full scale is 1. */
typedef GW_LIST(float) gw_sound;

typedef struct {
    gw_reader *reader; /* borrowed */
    unsigned rate, channels, sample_size;
    bool is_float, is_endless, at_end;
    uint64_t bytes_left; /* unless endless */
    struct SRC_STATE_tag *resampler;
    gw_sound ready;
    size_t taken; /* of `ready` */
} gw_audio;

/* Reads the header. Input that has none is 16-bit little-endian mono at `raw_rate`, or an error if that is 0.
 */
bool gw_audio_open(gw_audio *audio, gw_reader *reader, unsigned raw_rate, gw_error *error);
void gw_audio_close(gw_audio *audio);

/* The next frame; silence fills the last. It waits for no more input than that needs. */
gw_step gw_audio_frame(gw_audio *audio, float frame[GW_AUDIO_FRAME], gw_error *error);

/* As 16-bit little-endian samples, without and with a WAV header. */
void gw_put_samples(gw_writer *writer, const gw_sound *sound);
void gw_put_wav(gw_writer *writer, const gw_sound *sound);

/* Finds speech by its loudness above the recent background. Zero is the start of the input. */
enum { GW_BACKGROUND_FRAMES = 300, GW_UTTERANCE_SECONDS = 20 };
typedef struct {
    float powers[GW_BACKGROUND_FRAMES]; /* a ring */
    float last_sample, last_power, peak;
    uint64_t frames, first_loud, last_loud;
    unsigned loud_frames; /* 0 between utterances */
    gw_sound recent;      /* ends at the present */
} gw_endpointer;

typedef struct {
    gw_sound sound;    /* empty if the speech went on for more than GW_UTTERANCE_SECONDS */
    double start, end; /* seconds from the start of the input */
} gw_spoken;

/* Takes the next frame, or NULL at the end of the input. GW_MORE: an utterance has ended, and replaces what
   `spoken` held (free `sound.items` at last). GW_END: none has. */
gw_step gw_endpointer_add(gw_endpointer *endpointer, const float *frame, gw_spoken *spoken, gw_error *error);

/* Lets a frame pass unheard, and drops the utterance that it interrupts. */
void gw_endpointer_skip(gw_endpointer *endpointer);
void gw_endpointer_free(gw_endpointer *endpointer);

#endif
