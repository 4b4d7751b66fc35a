#include "voice/audio.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

typedef struct {
    unsigned format, bits, channels, rate;
    bool is_extensible, is_streamed;
} layout;

static gw_error error;

static void put_number(gw_writer *file, uint32_t value, size_t size) {
    gw_put_bytes(file, &value, size);
}

static double tone(double seconds) {
    return 0.5 * sin(2 * M_PI * 440 * seconds);
}

static void put_sample(gw_writer *file, layout l, double value) {
    const float single = (float)value;
    if (l.format == 3)
        gw_put_bytes(file, l.bits == 32 ? (const void *)&single : &value, l.bits / 8);
    else
        put_number(file, (uint32_t)(lround(ldexp(value, (int)l.bits - 1)) + (l.bits == 8 ? 128 : 0)),
                   l.bits / 8);
}

/* A fifth of a second of the tone, between chunks of other things. */
static gw_writer wav_of(layout l) {
    gw_writer file = {0};
    const unsigned stride = l.channels * l.bits / 8;
    gw_put(&file, "RIFF\xff\xff\xff\xffWAVEfmt ");
    put_number(&file, l.is_extensible ? 40 : 16, 4);
    put_number(&file, (l.is_extensible ? 0xfffe : l.format) | l.channels << 16, 4);
    put_number(&file, l.rate, 4);
    put_number(&file, l.rate * stride, 4);
    put_number(&file, stride | l.bits << 16, 4);
    for (int i = 0; l.is_extensible && i < 6; i++)
        put_number(&file, i == 2 ? l.format : 22, 4);
    gw_put_bytes(&file, "LIST\3\0\0\0odd\0data", 16);
    put_number(&file, l.is_streamed ? UINT32_MAX : l.rate / 5 * stride, 4);
    for (unsigned i = 0; i < l.rate / 5; i++)
        for (unsigned channel = 0; channel < l.channels; channel++)
            put_sample(&file, l, tone((double)i / l.rate));
    gw_put_bytes(&file, "id3 \2\0\0\0xx", l.is_streamed ? 0 : 10);
    return file;
}

/* How many frames the bytes hold, or -1. Away from the ends they must be the tone. */
static int count_frames(const char *bytes, size_t size) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    GW_DEFER(gw_audio_close) gw_audio audio = {0};
    float frame[GW_AUDIO_FRAME];
    cr_assert(gw_reader_from_memory(&reader, "sound", bytes, size, &error));
    gw_step step = gw_audio_open(&audio, &reader, 0, &error) ? GW_MORE : GW_FAILED;
    int count = 0;
    double worst = 0;
    for (; step == GW_MORE && (step = gw_audio_frame(&audio, frame, &error)) == GW_MORE; count++)
        for (int i = 0; count > 0 && count < 19 && i < GW_AUDIO_FRAME; i++)
            worst = fmax(worst, fabs(frame[i] - tone((double)(count * GW_AUDIO_FRAME + i) / GW_AUDIO_RATE)));
    cr_assert_lt(worst, 0.01);
    return step == GW_END ? count : -1;
}

Test(audio, every_layout_gives_the_same_tone) {
    const layout layouts[] = {{1, 16, 1, 16000, false, false}, {1, 8, 1, 8000, false, false},
                              {1, 24, 2, 44100, true, false},  {1, 32, 6, 16000, true, true},
                              {3, 32, 2, 48000, true, false},  {3, 64, 1, 22050, false, true}};
    for (size_t i = 0; i < GW_COUNT(layouts); i++) {
        GW_DEFER(gw_writer_free) gw_writer file = wav_of(layouts[i]);
        cr_assert_eq(count_frames(file.bytes, file.size), 20, "layout %zu: %s", i, error.cause);
    }
}

Test(audio, a_file_cut_anywhere_is_an_error) {
    GW_DEFER(gw_writer_free) gw_writer file = wav_of((layout){1, 16, 1, 16000, true, false});
    for (size_t size = 4; size < file.size - 10; size += size < 100 ? 1 : 321) {
        cr_assert_eq(count_frames(file.bytes, size), -1);
        cr_assert(strstr(error.cause, "cut short"), "%zu: %s", size, error.cause);
    }
}

Test(audio, other_formats_are_named) {
    const char *const cases[][2] = {
        {"ID3\4", "MP3"}, {"\xff\xfb\x90", "MP3"}, {"fLaC", "FLAC"}, {"....ftypM4A ", "M4A"}, {"", "empty"}};
    for (size_t i = 0; i < GW_COUNT(cases); i++) {
        cr_assert_eq(count_frames(cases[i][0], strlen(cases[i][0])), -1);
        cr_assert(strstr(error.cause, cases[i][1]), "%s", error.cause);
    }
}

/* Each character is a tenth of a second: `#` of tone, `.` of faint hum, and `x` unheard. */
static void check_utterances(const char *script, const char *expected) {
    GW_DEFER(gw_endpointer_free) gw_endpointer endpointer = {0};
    GW_DEFER(gw_writer_free) gw_writer found = {0};
    gw_spoken spoken = {0};
    for (size_t at = 0; at <= 10 * strlen(script); at++) {
        const char kind = script[at / 10];
        float frame[GW_AUDIO_FRAME];
        for (size_t i = 0; i < GW_AUDIO_FRAME; i++)
            frame[i] =
                (float)(tone((double)(at * GW_AUDIO_FRAME + i) / GW_AUDIO_RATE) / (kind == '#' ? 1 : 30));
        if (kind == 'x')
            gw_endpointer_skip(&endpointer);
        else if (gw_endpointer_add(&endpointer, kind ? frame : NULL, &spoken, &error) == GW_MORE)
            gw_put_format(&found, "%.1f-%.1f ", spoken.start, spoken.end);
    }
    free(spoken.sound.items);
    cr_assert_str_eq(gw_writer_text(&found), expected);
}

Test(audio, long_pauses_part_utterances) {
    check_utterances("..........", "");
    check_utterances("..###....###.........##", "0.2-1.2 2.1-2.3 ");
    check_utterances("..###xxxxx.........##..", "1.9-2.1 ");
}
