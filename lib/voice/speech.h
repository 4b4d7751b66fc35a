/* English speech to text through PocketSphinx, and text to speech through flite or espeak-ng.

   All three are child processes. What passes to them lies in memory files, so nothing is left on a disk. */
#ifndef GW_VOICE_SPEECH_H
#define GW_VOICE_SPEECH_H

#include "voice/audio.h"
#include "voice/service.h"

#include <stdatomic.h>

#define GW_SPEECH_MODEL "/usr/share/pocketsphinx/model/en-us"

/* What stands in a transcript for a word that fitted badly, and so matches no template. */
#define GW_UNCLEAR "[unclear]"

typedef struct gw_recogniser gw_recogniser;

/* Listens for the services' sentences and those names, with the model in that folder. NULL after a failure.
 */
gw_recogniser *gw_recogniser_new(const char *model, const gw_services *services, const char *const *names,
                                 size_t name_count, gw_error *error);
void gw_recogniser_free(gw_recogniser **recogniser);

/* Fills an empty `text` with the words of one utterance; none, if it is only noise. Speech that is no command
   comes out as other words, roughly. Where a wildcard or a keyword makes those count, the full language model
   hears them again. */
bool gw_recognise(gw_recogniser *recogniser, const gw_sound *sound, gw_writer *text, gw_error *error);

/* Says the text in a voice: `flite`, `flite:NAME`, `espeak-ng` or `espeak-ng:NAME`. It is played aloud if
   `sound` is NULL, and otherwise appended to it. `group` is as in gw_child_run. */
bool gw_speak(const char *voice, const char *text, gw_sound *sound, atomic_int *group, gw_error *error);

/* Fails, naming the package, unless that voice can speak. */
bool gw_check_voice(const char *voice, gw_error *error);

#endif
