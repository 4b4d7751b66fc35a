#include "voice/audio.h"

#include "base/kind.h"

#include <math.h>
#include <samplerate.h>
#include <string.h>

enum { LEAST_RATE = 8000, MOST_RATE = 384000, MOST_CHANNELS = 64, BLOCKS_PER_SECOND = 50 };
enum { FORMAT_PCM = 1, FORMAT_FLOAT = 3, FORMAT_EXTENSIBLE = 0xfffe };

/* A recorder that writes to a pipe cannot go back to fill in a length. It leaves 0 or about 2 or 4 GB. */
static const uint32_t LEAST_UNKNOWN_LENGTH = 0x7ff00000;

#define CONVERT "convert it with: ffmpeg -i FILE sound.wav"

static const struct {
    size_t offset;
    const char *mark, *name;
} OTHER_FORMATS[] = {
    {0, "ID3", "MP3"},         {0, "fLaC", "FLAC"},   {0, "OggS", "Ogg"},
    {4, "ftyp", "MP4 or M4A"}, {0, "FORM", "AIFF"},   {0, "caff", "CAF"},
    {0, ".snd", "Sun AU"},     {0, "#!AMR", "AMR"},   {0, "\x1a\x45\xdf\xa3", "WebM or Matroska"},
    {0, "RF64", "RF64"},       {0, "riff", "Wave64"}, {0, "RIFX", "big-endian WAV"},
    {8, "AVI ", "AVI"},        {0, "0&\xb2u", "WMA"},
};

static uint32_t little(const void *start, unsigned size) {
    uint32_t value = 0;
    memcpy(&value, start, GW_MIN(size, sizeof value));
    return value;
}

static bool has_mark(const gw_reader *reader, size_t offset, const char *mark) {
    return gw_reader_buffered(reader) >= offset + strlen(mark) &&
           memcmp(gw_reader_bytes(reader) + offset, mark, strlen(mark)) == 0;
}

static const char *other_format(const gw_reader *reader, bool may_be_raw) {
    for (size_t i = 0; i < GW_COUNT(OTHER_FORMATS); i++)
        if (has_mark(reader, OTHER_FORMATS[i].offset, OTHER_FORMATS[i].mark))
            return OTHER_FORMATS[i].name;
    /* Raw sound may start with these bytes too, but a recording seldom opens at 3 % of full scale. */
    const bool is_mp3 = has_mark(reader, 0, "\xff\xfb") ||
                        (!may_be_raw && (has_mark(reader, 0, "\xff\xf3") || has_mark(reader, 0, "\xff\xe3")));
    return is_mp3 ? "MP3" : !may_be_raw && has_mark(reader, 0, "\xff\xf1") ? "AAC" : NULL;
}

static bool read_format(gw_audio *audio, uint32_t size, gw_error *error) {
    uint8_t bytes[26] = {0};
    const size_t kept = GW_MIN(size, sizeof bytes);
    if (!gw_reader_take(audio->reader, bytes, kept, error) ||
        !gw_reader_take(audio->reader, NULL, size - kept + size % 2, error))
        return false;
    const uint32_t format = little(bytes + (little(bytes, 2) == FORMAT_EXTENSIBLE ? 24 : 0), 2);
    audio->channels = little(bytes + 2, 2);
    audio->rate = little(bytes + 4, 4);
    audio->is_float = format == FORMAT_FLOAT;
    if (format != FORMAT_PCM && !audio->is_float)
        return GW_FAIL(error, "this WAV file is compressed (format %u); " CONVERT, format);
    if (audio->channels < 1 || audio->channels > MOST_CHANNELS)
        return GW_FAIL(error, "it has %u channels, but 1 to %d are read", audio->channels, MOST_CHANNELS);
    const unsigned width = audio->sample_size = little(bytes + 12, 2) / audio->channels;
    return (audio->is_float ? width == 4 || width == 8 : width >= 1 && width <= 4) ||
           GW_FAIL(error, "its samples have %u bytes each; " CONVERT, width);
}

/* An empty `data` chunk is really empty only if the RIFF length has been filled in. */
static bool read_header(gw_audio *audio, gw_error *error) {
    char riff[12];
    char chunk[8];
    if (!gw_reader_take(audio->reader, riff, sizeof riff, error))
        return false;
    uint64_t position = sizeof riff;
    while (gw_reader_take(audio->reader, chunk, sizeof chunk, error)) {
        const uint32_t size = little(chunk + 4, 4);
        const uint32_t whole = little(riff + 4, 4);
        if (memcmp(chunk, "data", 4) == 0) {
            audio->bytes_left = size;
            audio->is_endless = size >= LEAST_UNKNOWN_LENGTH ||
                                (size == 0 && (whole <= position + 8 || whole >= LEAST_UNKNOWN_LENGTH));
            return audio->channels ||
                   GW_FAIL(error, "this WAV file is damaged: no format precedes its sound");
        }
        const size_t padded = (size_t)size + size % 2;
        if (!(memcmp(chunk, "fmt ", 4) == 0 ? read_format(audio, size, error)
                                            : gw_reader_take(audio->reader, NULL, padded, error)))
            return false;
        position += sizeof chunk + padded;
    }
    return false;
}

static bool read_start(gw_audio *audio, unsigned raw_rate, gw_error *error) {
    const gw_reader *reader = audio->reader;
    if (!gw_reader_peek(audio->reader, 12, error))
        return false;
    if (has_mark(reader, 0, "RIFF") && (gw_reader_buffered(reader) < 12 || has_mark(reader, 8, "WAVE")))
        return read_header(audio, error);
    const char *other = other_format(reader, raw_rate != 0);
    if (other)
        return GW_FAIL(error, "expected a WAV file, but this is %s; " CONVERT, other);
    if (!raw_rate || !gw_reader_buffered(reader))
        return gw_wrong_kind(reader, "a WAV file", error);
    *audio = (gw_audio){audio->reader, .rate = raw_rate, .channels = 1, .sample_size = 2, .is_endless = true};
    return true;
}

bool gw_audio_open(gw_audio *audio, gw_reader *reader, unsigned raw_rate, gw_error *error) {
    *audio = (gw_audio){.reader = reader};
    if (!read_start(audio, raw_rate, error))
        return gw_error_locate(error, reader->name, 0);
    if (audio->rate < LEAST_RATE || audio->rate > MOST_RATE)
        return GW_FAIL_AT(error, reader->name, 0, "its rate is %u Hz, but %d to %d Hz are read", audio->rate,
                          LEAST_RATE, MOST_RATE);
    int failure = 0;
    if (audio->rate != GW_AUDIO_RATE)
        audio->resampler = src_new(SRC_SINC_MEDIUM_QUALITY, 1, &failure);
    return !failure || GW_FAIL(error, "cannot resample: %s", src_strerror(failure));
}

void gw_audio_close(gw_audio *audio) {
    if (audio->resampler)
        src_delete(audio->resampler);
    free(audio->ready.items);
    *audio = (gw_audio){0};
}

static float sample_at(const gw_audio *audio, const char *bytes) {
    if (audio->sample_size == 1)
        return (float)((uint8_t)*bytes - 128) / 128;
    if (!audio->is_float)
        return (float)(int32_t)(little(bytes, audio->sample_size) << (32 - 8 * audio->sample_size)) / 0x1p31F;
    float single;
    double value;
    if (audio->sample_size == sizeof value) {
        memcpy(&value, bytes, sizeof value);
    } else {
        memcpy(&single, bytes, sizeof single);
        value = single;
    }
    return fabs(value) < 0x1p31 ? (float)value : 0;
}

/* Up to `most` instants, with their channels averaged. */
static bool read_mono(gw_audio *audio, float *mono, size_t most, size_t *count, gw_error *error) {
    const size_t stride = (size_t)audio->channels * audio->sample_size;
    const size_t wanted = audio->is_endless ? most * stride : GW_MIN(most * stride, audio->bytes_left);
    if (!gw_reader_peek(audio->reader, wanted, error))
        return false;
    const size_t size = audio->is_endless ? GW_MIN(wanted, gw_reader_buffered(audio->reader)) : wanted;
    *count = GW_MIN(size, gw_reader_buffered(audio->reader)) / stride;
    const char *bytes = gw_reader_bytes(audio->reader);
    for (size_t i = 0; i < *count; i++) {
        float sum = 0;
        for (unsigned channel = 0; channel < audio->channels; channel++, bytes += audio->sample_size)
            sum += sample_at(audio, bytes);
        mono[i] = sum / (float)audio->channels;
    }
    audio->bytes_left -= audio->is_endless ? 0 : size;
    audio->at_end = *count < most;
    return gw_reader_take(audio->reader, NULL, size, error);
}

static bool read_block(gw_audio *audio, gw_error *error) {
    /* The room covers the samples that the resampler holds back until the end. */
    enum { ROOM = 4096 };
    float mono[MOST_RATE / BLOCKS_PER_SECOND];
    size_t count;
    gw_sound *ready = &audio->ready;
    if (!GW_RESERVE(*ready, GW_AUDIO_FRAME + ROOM, error))
        return false;
    ready->count -= audio->taken;
    memmove(ready->items, ready->items + audio->taken, ready->count * sizeof(float));
    audio->taken = 0;
    float *const next = ready->items + ready->count;
    if (!read_mono(audio, audio->resampler ? mono : next, audio->rate / BLOCKS_PER_SECOND, &count, error))
        return false;
    SRC_DATA block = {.data_in = mono,
                      .data_out = next,
                      .input_frames = (long)count,
                      .output_frames = ROOM,
                      .end_of_input = audio->at_end,
                      .src_ratio = (double)GW_AUDIO_RATE / audio->rate};
    const int failure = audio->resampler ? src_process(audio->resampler, &block) : 0;
    ready->count += audio->resampler ? (size_t)block.output_frames_gen : count;
    return !failure || GW_FAIL(error, "cannot resample: %s", src_strerror(failure));
}

gw_step gw_audio_frame(gw_audio *audio, float frame[GW_AUDIO_FRAME], gw_error *error) {
    while (audio->ready.count - audio->taken < GW_AUDIO_FRAME && !audio->at_end)
        if (!read_block(audio, error))
            return GW_FAILED;
    const size_t count = GW_MIN(audio->ready.count - audio->taken, GW_AUDIO_FRAME);
    for (size_t i = 0; i < GW_AUDIO_FRAME; i++)
        frame[i] = i < count ? audio->ready.items[audio->taken++] : 0;
    return count ? GW_MORE : GW_END;
}

static void put_little(gw_writer *writer, uint32_t value, size_t size) {
    gw_put_bytes(writer, &value, size);
}

void gw_put_samples(gw_writer *writer, const gw_sound *sound) {
    for (size_t i = 0; i < sound->count; i++)
        put_little(writer, (uint32_t)lrintf(fmaxf(-32768, fminf(32767, sound->items[i] * 32768))), 2);
}

void gw_put_wav(gw_writer *writer, const gw_sound *sound) {
    const uint32_t size = (uint32_t)GW_MIN(2 * sound->count, LEAST_UNKNOWN_LENGTH);
    gw_put(writer, "RIFF");
    put_little(writer, size + 36, 4);
    gw_put(writer, "WAVEfmt ");
    /* Each field's value and size: the chunk's length, format, channels, rate, bytes a second and a sample,
     * bits. */
    const uint32_t fields[][2] = {
        {16, 4}, {FORMAT_PCM, 2}, {1, 2}, {GW_AUDIO_RATE, 4}, {2 * GW_AUDIO_RATE, 4}, {2, 2}, {16, 2}};
    for (size_t i = 0; i < GW_COUNT(fields); i++)
        put_little(writer, fields[i][0], fields[i][1]);
    gw_put(writer, "data");
    put_little(writer, size, 4);
    gw_put_samples(writer, sound);
}
