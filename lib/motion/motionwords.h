/* What the parts of the motion file's reader share. Each kind of line is a row of LINES in motionfile.c. */
#ifndef GW_MOTION_MOTIONWORDS_H
#define GW_MOTION_MOTIONWORDS_H

#include "base/record.h"
#include "motion/motion.h"

/* No number in a motion file is larger. */
#define GW_MOTION_NUMBER_LIMIT 1e6

typedef struct {
    gw_motion *motion;
    gw_fields words;
    gw_motion_clip *clip; /* the last that this file began, or NULL */
    double time;          /* of its last `key` line; NAN before the first */
} gw_motion_reading;

typedef bool gw_motion_line(gw_motion_reading *job, gw_error *error);

/* A word that a line may give, and where what follows it goes. What is not given stays as it was. */
typedef struct {
    const char *word;
    double *number;    /* one number, from `least` to `most` unless both are 0 */
    gw_vec3 *vector;   /* or three */
    const char **name; /* or a name, which lasts as long as the line */
    bool *is_given;    /* may be NULL; a word that has only this takes nothing */
    double least, most;
    bool is_needed;
} gw_motion_word;

/* Reads the line from word `first` on, in any order; the words before must be there. */
bool gw_read_motion_words(const gw_motion_reading *job, size_t first, const gw_motion_word *known,
                          size_t count, gw_error *error);

/* In obstaclelines.c: `plane`, `box`, `sphere` and `cylinder`; and `move`. */
gw_motion_line gw_read_obstacle_line, gw_read_move_line;

/* In chainlines.c. */
gw_motion_line gw_read_chain_line, gw_read_swing_line;

/* The lines of the script, which are in motionacts.c. */
gw_motion_line gw_read_play_line, gw_read_throw_line, gw_read_struggle_line;

#endif
