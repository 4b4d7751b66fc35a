/* Which frames scene2png takes, and where they go. */
#ifndef GW_CMD_REEL_H
#define GW_CMD_REEL_H

#include "common/tool.h"

typedef struct {
    long rate, per_seconds;  /* so many frames in so many seconds */
    long first, last;        /* frames, from 0 */
    bool is_video;           /* Y4M */
    const char *path;        /* of -o, or "" */
    const char *mark, *rest; /* where the path has the frame's number, if it does, and what follows that */
    int digits;
} gw_reel;

/* Reads -r, -f, -F and -o, for a scene that lasts so many seconds, and takes the slice of -J. */
bool gw_plan_reel(const gw_call *call, double duration, gw_reel *reel, gw_error *error);

static inline double gw_reel_time(const gw_reel *reel, long frame) {
    return (double)(frame * reel->per_seconds) / (double)reel->rate;
}

/* Once, before the frames. */
bool gw_start_reel(gw_call *call, const gw_reel *reel, int width, int height, gw_error *error);

bool gw_put_frame(gw_call *call, const gw_reel *reel, long frame, int width, int height, const uint8_t *rgb,
                  gw_error *error);

#endif
