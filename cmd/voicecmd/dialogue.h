/* One run of the listener: utterances in; replies, events, the log and the status line out. */
#ifndef GW_CMD_VOICECMD_DIALOGUE_H
#define GW_CMD_VOICECMD_DIALOGUE_H

#include "voice/worker.h"
#include "voicecmd/keeping.h"

/* Called on the worker's thread with each reply, once it is printed. `group` is as in child.h. */
typedef bool gw_reply_speaker(void *context, const char *reply, atomic_int *group, gw_error *error);

typedef struct {
    gw_call *call;
    gw_keeper *keeper;
    gw_listener *listener;
    gw_reply_speaker *speak; /* NULL for none; set it before the first utterance */
    void *speaker;
    gw_errand_worker worker;
    gw_writer events, diary, scratch; /* the first two have no name unless they are asked for */
    long count;                       /* of utterances */
    gw_listener_state state;
    atomic_bool has_lost_reply; /* which ends the listening; the frame says why */
    pthread_mutex_t lock;       /* over what follows, and the call's output, messages and status */
    gw_listener_state shown;
    bool is_open, has_status_line, is_showing;
} gw_dialogue;

bool gw_dialogue_open(gw_dialogue *dialogue, gw_call *call, gw_keeper *keeper, gw_error *error);

/* Waits for the services that are still to run. It may be called twice. */
void gw_dialogue_close(gw_dialogue *dialogue);

/* Hears an utterance at that time, in seconds from any start. A fault in it is reported at that line of
   `source`, and listening goes on. */
void gw_dialogue_hear(gw_dialogue *dialogue, const char *utterance, double now, const char *source,
                      long line);

/* Prints a message that leaves the exit status as it is. */
void gw_dialogue_note(gw_dialogue *dialogue, const gw_error *message);

/* Call it before waiting for input: it falls asleep if it is time, and sends all that has been written. */
bool gw_dialogue_idle(gw_dialogue *dialogue, double now, gw_error *error);

/* Hears each line. With `is_live` the clock is the real one; otherwise it counts the lines. */
bool gw_dialogue_read(gw_dialogue *dialogue, gw_reader *reader, bool is_live, gw_error *error);

#endif
