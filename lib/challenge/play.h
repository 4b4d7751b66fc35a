/* Designs driven over on a level, and their tables. */
#ifndef GW_CHALLENGE_PLAY_H
#define GW_CHALLENGE_PLAY_H

#include "challenge/design.h"

typedef struct {
    const gw_level *level;
    const gw_player *player;
    gw_play_mode mode;
    gw_crossing_settings wishes; /* for what the level leaves open, such as the tables wanted */
} gw_contest;

/* Zero at first. It stays where it was played. */
typedef struct {
    gw_bid design;
    gw_crossing crossing; /* unless the design is refused */
    size_t collected;
    gw_feat feat;
} gw_attempt;

/* Drives over the attempt's design, unless that is refused. */
bool gw_play(gw_attempt *attempt, const gw_contest *game, gw_error *error);
void gw_attempt_free(gw_attempt *attempt);

/* The table `summary`. `reward` may be NULL. */
void gw_put_attempt(gw_writer *writer, const gw_attempt *attempt, const gw_contest *game,
                    const gw_reward *reward);

/* The table `ranking`, of the designs in those files. One that cannot be read is a row, and raises the status
   to trouble. */
bool gw_put_ranking(gw_writer *writer, const gw_contest *game, const char *const *paths, size_t count,
                    int threads, gw_status *status, gw_error *error);

#endif
