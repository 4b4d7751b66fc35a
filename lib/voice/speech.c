#include "voice/speech.h"

#include "base/random.h"
#include "voice/decoder.h"
#include "voice/grammar.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Of full scale: the level to which speech is brought, and the range of the noise added to it. */
static const double LEVEL = 0.08, NOISE = 0.004;

struct gw_recogniser {
    char sounds[PATH_MAX], language[PATH_MAX], dictionary[PATH_MAX];
    gw_grammar grammar;
    gw_memory_file own_language, own_dictionary;
    gw_decoder commands, dictation;
};

static bool find_part(char path[PATH_MAX], const char *model, const char *name, gw_error *error) {
    (void)snprintf(path, PATH_MAX, "%s/%s", model, name);
    return access(path, R_OK) == 0 ||
           GW_FAIL_AT(error, path, 0, "the speech model is missing; install the package pocketsphinx-en-us");
}

static bool prepare(gw_recogniser *r, const char *model, gw_error *error) {
    if (!find_part(r->sounds, model, "en-us", error) ||
        !find_part(r->language, model, "en-us.lm.bin", error) ||
        !find_part(r->dictionary, model, "cmudict-en-us.dict", error) ||
        !gw_memory_file_open(&r->own_language, error) || !gw_memory_file_open(&r->own_dictionary, error) ||
        !gw_grammar_pronounce(&r->grammar, r->language, r->dictionary, &r->own_dictionary.writer, error))
        return false;
    gw_grammar_write(&r->grammar, &r->own_language.writer);
    /* The beams are wide, since a voice unlike the model's scores low at first. */
    const char *const options[] = {"-hmm",
                                   r->sounds,
                                   "-lm",
                                   r->own_language.path,
                                   "-dict",
                                   r->own_dictionary.path,
                                   "-bestpath",
                                   "no",
                                   "-beam",
                                   "1e-55",
                                   "-pbeam",
                                   "1e-55",
                                   "-wbeam",
                                   "1e-32",
                                   "-lpbeam",
                                   "1e-45",
                                   "-lponlybeam",
                                   "1e-32",
                                   "-remove_noise",
                                   "no",
                                   NULL};
    return gw_writer_flush(&r->own_language.writer, error) &&
           gw_writer_flush(&r->own_dictionary.writer, error) &&
           gw_decoder_start(&r->commands, options, error);
}

gw_recogniser *gw_recogniser_new(const char *model, const gw_services *services, const char *const *names,
                                 size_t name_count, gw_error *error) {
    gw_recogniser *r;
    if (GW_NEW(r, 1, error) &&
        !(gw_grammar_count(&r->grammar, services, names, name_count, error) && prepare(r, model, error)))
        gw_recogniser_free(&r);
    return r;
}

void gw_recogniser_free(gw_recogniser **recogniser) {
    gw_recogniser *const r = *recogniser;
    if (!r)
        return;
    gw_decoder_end(&r->commands);
    gw_decoder_end(&r->dictation);
    gw_memory_file_close(&r->own_language);
    gw_memory_file_close(&r->own_dictionary);
    gw_grammar_free(&r->grammar);
    free(r);
    *recogniser = NULL;
}

/* Whether it has next to nothing above 4 kHz. A 16th difference passes 8 % of the power at 6 kHz, and
   0.002 % at 4 kHz. */
static bool is_narrow(const gw_sound *sound) {
    double earlier[16] = {0};
    double all = 0;
    double high = 0;
    for (size_t i = 0; i < sound->count; i++) {
        double value = sound->items[i];
        all += value * value;
        for (size_t k = 0; k < GW_COUNT(earlier); k++) {
            const double difference = (value - earlier[k]) / 2;
            earlier[k] = value;
            value = difference;
        }
        high += i < GW_COUNT(earlier) ? 0 : value * value;
    }
    return high < 2e-8 * all;
}

/* Makes the sound more like what the model was trained on: at one level, between margins, and with faint
   noise, since digital silence upsets the mean spectrum. Telephone sound gets its mirror image as an upper
   band. */
static bool condition(const gw_sound *sound, gw_sound *even, gw_error *error) {
    const size_t margin = (size_t)10 * GW_AUDIO_FRAME;
    even->count = sound->count + 2 * margin;
    if (!GW_NEW(even->items, even->count, error))
        return false;
    double sum = 0;
    double squares = 0;
    double previous = 0;
    for (size_t i = 0; i < sound->count; i++) {
        sum += sound->items[i];
        squares += (double)sound->items[i] * sound->items[i];
    }
    const double mean = sum / (double)sound->count;
    const double mirror = is_narrow(sound) ? 0.3 : 0;
    const double gain = LEVEL / sqrt(fmax(squares / (double)sound->count - mean * mean, 1e-12));
    gw_random random = {0};
    for (size_t i = 0; i < even->count; i++) {
        const double sample = i >= margin && i - margin < sound->count ? sound->items[i - margin] - mean : 0;
        const double image = (i % 2 ? mirror : -mirror) * (sample - previous);
        even->items[i] = (float)(gain * (sample + image) + NOISE * (gw_random_unit(&random) - 0.5));
        previous = sample;
    }
    return true;
}

static bool is_filler(const gw_heard_word *word) {
    return word->text[0] == '<' || word->text[0] == '[';
}

/* Whether a tenth of a second of it is nearly as loud as the speech. */
static bool is_loud(const gw_heard_word *word, const gw_sound *sound) {
    int loud_frames = 0;
    for (size_t frame = (size_t)word->start; frame < GW_MIN((size_t)word->end, sound->count / GW_AUDIO_FRAME);
         frame++) {
        double squares = 0;
        for (size_t i = frame * GW_AUDIO_FRAME; i < (frame + 1) * GW_AUDIO_FRAME; i++)
            squares += (double)sound->items[i] * sound->items[i];
        loud_frames += squares > 0.5 * LEVEL * LEVEL * GW_AUDIO_FRAME;
    }
    return loud_frames >= GW_AUDIO_FRAMES_PER_SECOND / 10;
}

/* A word that was forced on other sounds fits them much worse than the rest of the utterance fits its own,
   and a loud pause has swallowed a word. Drops the other pauses and noises. */
static void doubt_misfits(gw_decoder *decoder, const gw_sound *sound) {
    gw_heard_word *const words = decoder->words.items;
    double misfit = 0;
    double frames = 0;
    for (size_t i = 0; i < decoder->words.count; i++) {
        misfit += is_filler(&words[i]) ? 0 : words[i].misfit;
        frames += is_filler(&words[i]) ? 0 : words[i].end - words[i].start;
    }
    size_t kept = 0;
    for (size_t i = 0; i < decoder->words.count && frames > 0; i++) {
        gw_heard_word word = words[i];
        const double length = word.end - word.start;
        const bool is_doubted =
            is_filler(&word) ? is_loud(&word, sound) : word.misfit > 2 * length * misfit / frames + 100;
        if (is_doubted)
            word.text = GW_UNCLEAR;
        if (is_doubted || !is_filler(&word))
            words[kept++] = word;
    }
    /* A last word is drawn out. One this short is the burst that ends "exit", heard as "to". */
    const bool ends_in_burst =
        kept > 1 && words[kept - 1].end - words[kept - 1].start < GW_AUDIO_FRAMES_PER_SECOND / 10;
    decoder->words.count = kept - ends_in_burst;
}

/* The words from `first` up to `end` lie off the services' sentences. */
typedef struct {
    size_t first, end;
    bool matters;
} stray_words;

static uint32_t number_at(const gw_recogniser *r, size_t i) {
    return i == SIZE_MAX ? GW_WORD_START
           : i == r->commands.words.count
               ? GW_WORD_END
               : gw_names_find(&r->grammar.numbers, r->commands.words.items[i].text);
}

static stray_words find_strays(const gw_recogniser *r) {
    const gw_grammar *grammar = &r->grammar;
    stray_words strays = {.matters = grammar->takes_anything};
    for (size_t i = 0; i < r->commands.words.count; i++) {
        const uint32_t before = number_at(r, i - 1);
        const uint32_t word = number_at(r, i);
        const bool goes_on = gw_grammar_has_pair(grammar, word, number_at(r, i + 1));
        const bool is_last = i + 1 == r->commands.words.count;
        const bool resumes = strays.end && goes_on && gw_grammar_has_pair(grammar, GW_WORD_GAP, word);
        strays.matters |= resumes ||
                          (i && gw_grammar_has(grammar, number_at(r, i - 2), before, GW_WORD_GAP)) ||
                          (word != GW_UNSET && grammar->words.items[word].ends_keyword &&
                           (gw_grammar_has_pair(grammar, before, word) ||
                            gw_grammar_has_pair(grammar, GW_WORD_START, word)));
        const bool follows =
            gw_grammar_has(grammar, i && !strays.end ? number_at(r, i - 2) : GW_UNSET, before, word);
        if (resumes || (follows && (goes_on || !(is_last || strays.end))))
            continue;
        strays.first = strays.end ? strays.first : i;
        strays.end = i + 1;
    }
    strays.matters &= strays.end > 0;
    return strays;
}

static void put_word(gw_writer *text, const char *word) {
    gw_put(text, text->size ? " " : "");
    gw_put(text, word);
}

static bool dictate(gw_recogniser *r, const char *path, stray_words strays, gw_writer *text, bool *is_heard,
                    gw_error *error) {
    const char *const options[] = {"-hmm",        r->sounds,   "-lm",  r->language, "-dict",
                                   r->dictionary, "-maxhmmpf", "3000", NULL};
    if ((!r->dictation.child && !gw_decoder_start(&r->dictation, options, error)) ||
        !gw_decoder_hear(&r->dictation, path, error))
        return false;
    const gw_heard_word *first_pass = r->commands.words.items;
    const int from = strays.first ? first_pass[strays.first - 1].end : 0;
    const int to = strays.end < r->commands.words.count ? first_pass[strays.end].start : INT_MAX;
    const size_t size = text->size;
    for (size_t i = 0; i < r->dictation.words.count; i++) {
        const gw_heard_word *word = &r->dictation.words.items[i];
        const int middle = (word->start + word->end) / 2;
        if (!is_filler(word) && middle >= from && middle < to)
            put_word(text, word->text);
    }
    *is_heard = text->size > size;
    return true;
}

bool gw_recognise(gw_recogniser *r, const gw_sound *sound, gw_writer *text, gw_error *error) {
    GW_DEFER(gw_memory_file_close) gw_memory_file file = {0};
    if (!sound->count)
        return true;
    GW_SCOPED gw_sound even = {0};
    if (!gw_memory_file_open(&file, error) || !condition(sound, &even, error))
        return false;
    gw_put_samples(&file.writer, &even);
    if (!gw_writer_flush(&file.writer, error) || !gw_decoder_hear(&r->commands, file.path, error))
        return false;
    doubt_misfits(&r->commands, &even);
    const stray_words strays = find_strays(r);
    bool is_heard = true;
    for (size_t i = 0; i < r->commands.words.count; i++) {
        if (!strays.matters || i < strays.first || i >= strays.end)
            put_word(text, r->commands.words.items[i].text);
        else if (i == strays.first && !dictate(r, file.path, strays, text, &is_heard, error))
            return false;
    }
    /* Without the stray words, the rest might pass for a command. */
    text->size = is_heard ? text->size : 0;
    return gw_writer_flush(text, error);
}
