/* pocketsphinx_batch as a coprocess. It is told of one utterance at a time, and ends when its input does. */
#ifndef GW_VOICE_DECODER_H
#define GW_VOICE_DECODER_H

#include "voice/audio.h"

#include <sys/types.h>

/* A file in memory, which a child opens by `path`. Zero is closed. */
typedef struct {
    gw_writer writer;
    char path[48];
} gw_memory_file;

bool gw_memory_file_open(gw_memory_file *file, gw_error *error);
void gw_memory_file_close(gw_memory_file *file);

typedef struct {
    const char *text; /* lasts until the next utterance; `<sil>` and `[NOISE]` are words too */
    int start, end;   /* in frames */
    int misfit;       /* how far its sounds' score falls below that of the best sounds, frame by frame */
} gw_heard_word;

/* Zero is not started. */
typedef struct {
    pid_t child;
    int requests[2]; /* the reading end stays open too, so that the child's death raises no SIGPIPE */
    gw_reader answers;
    GW_LIST(gw_heard_word) words;
} gw_decoder;

/* `options` name the models, and are ended by NULL. */
bool gw_decoder_start(gw_decoder *decoder, const char *const *options, gw_error *error);
void gw_decoder_end(gw_decoder *decoder);

/* Fills `words` from a file of 16 kHz samples. */
bool gw_decoder_hear(gw_decoder *decoder, const char *path, gw_error *error);

#endif
