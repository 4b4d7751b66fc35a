#include "voice/audio.h"

#include <math.h>
#include <string.h>

/* In frames. The lead is long, since speech at the very start of a clip at first passes for background. */
enum { PAUSE = 70, LEAD = 30, TAIL = 15, SHORTEST = 8 };
enum { LONGEST = GW_UTTERANCE_SECONDS * GW_AUDIO_FRAMES_PER_SECOND };

/* Ratios of power. Speech is 8 dB above the background, within 35 dB of its peak, and above -75 dB. */
static const float ABOVE_BACKGROUND = 6, BELOW_PEAK = 3e-4F, LEAST_POWER = 3e-8F;

/* Of the sound less its offset and rumble, over this frame and the last. */
static float measure(gw_endpointer *endpointer, const float *frame) {
    float sum = 0;
    float previous = endpointer->last_sample;
    float filtered = 0;
    for (int i = 0; i < GW_AUDIO_FRAME; i++) {
        filtered = 0.9F * filtered + frame[i] - previous;
        previous = frame[i];
        sum += filtered * filtered;
    }
    const float power = sum / GW_AUDIO_FRAME;
    const float before = endpointer->frames ? endpointer->last_power : power;
    endpointer->last_sample = previous;
    endpointer->last_power = power;
    return (power + before) / 2;
}

static bool is_loud(gw_endpointer *endpointer, float power) {
    endpointer->powers[endpointer->frames % GW_BACKGROUND_FRAMES] = power;
    float background = power;
    for (uint64_t i = 0; i < GW_MIN(endpointer->frames, GW_BACKGROUND_FRAMES); i++)
        background = GW_MIN(background, endpointer->powers[i]);
    return power > fmaxf(fmaxf(background * ABOVE_BACKGROUND, endpointer->peak * BELOW_PEAK), LEAST_POWER);
}

static void keep_last(gw_sound *sound, size_t frames) {
    const size_t kept = GW_MIN(sound->count, frames * GW_AUDIO_FRAME);
    memmove(sound->items, sound->items + sound->count - kept, kept * sizeof(float));
    sound->count = kept;
}

static bool is_too_long(const gw_endpointer *endpointer) {
    return endpointer->last_loud - endpointer->first_loud > LONGEST;
}

static gw_step finish(gw_endpointer *endpointer, gw_spoken *spoken, gw_error *error) {
    const bool is_click = endpointer->loud_frames < SHORTEST;
    endpointer->loud_frames = 0;
    endpointer->peak = 0;
    if (is_click)
        return GW_END;
    spoken->start = (double)endpointer->first_loud / GW_AUDIO_FRAMES_PER_SECOND;
    spoken->end = (double)(endpointer->last_loud + 1) / GW_AUDIO_FRAMES_PER_SECOND;
    spoken->sound.count = 0;
    if (is_too_long(endpointer))
        return GW_MORE;
    gw_sound *recent = &endpointer->recent;
    keep_last(recent, endpointer->frames - endpointer->first_loud + LEAD);
    const size_t pause = endpointer->frames - endpointer->last_loud;
    const size_t count = recent->count - (pause - GW_MIN(pause, TAIL)) * GW_AUDIO_FRAME;
    if (!GW_RESERVE(spoken->sound, count, error))
        return GW_FAILED;
    memcpy(spoken->sound.items, recent->items, count * sizeof(float));
    spoken->sound.count = count;
    return GW_MORE;
}

gw_step gw_endpointer_add(gw_endpointer *endpointer, const float *frame, gw_spoken *spoken, gw_error *error) {
    if (!frame)
        return finish(endpointer, spoken, error);
    gw_sound *recent = &endpointer->recent;
    if (recent->count > (size_t)4 * LEAD * GW_AUDIO_FRAME &&
        (!endpointer->loud_frames || is_too_long(endpointer)))
        keep_last(recent, LEAD);
    if (!GW_RESERVE(*recent, recent->count + GW_AUDIO_FRAME, error))
        return GW_FAILED;
    memcpy(recent->items + recent->count, frame, GW_AUDIO_FRAME * sizeof(float));
    recent->count += GW_AUDIO_FRAME;
    if (!endpointer->frames)
        endpointer->last_sample = frame[0];
    const float power = measure(endpointer, frame);
    if (is_loud(endpointer, power)) {
        if (!endpointer->loud_frames++)
            endpointer->first_loud = endpointer->frames;
        endpointer->last_loud = endpointer->frames;
        endpointer->peak = fmaxf(endpointer->peak, power);
    }
    endpointer->frames++;
    const bool has_paused = endpointer->loud_frames && endpointer->frames - endpointer->last_loud > PAUSE;
    return has_paused ? finish(endpointer, spoken, error) : GW_END;
}

void gw_endpointer_skip(gw_endpointer *endpointer) {
    /* The background is taken to be what it was. */
    if (endpointer->frames < GW_BACKGROUND_FRAMES)
        endpointer->powers[endpointer->frames] = INFINITY;
    endpointer->frames++;
    endpointer->loud_frames = 0;
    endpointer->peak = 0;
    endpointer->recent.count = 0;
}

void gw_endpointer_free(gw_endpointer *endpointer) {
    free(endpointer->recent.items);
}
