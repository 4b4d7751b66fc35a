/* A motion being played, for tests. */
#ifndef GW_TESTS_SHOW_H
#define GW_TESTS_SHOW_H

#include "motion/performer.h"
#include "support/frames.h"
#include "support/text.h"

typedef struct {
    gw_motion motion;
    gw_performer performer;
    gw_error error;
} show;

#define SHOW GW_DEFER(show_free) show

/* Adds a file's text. */
bool show_read(show *test, const char *text, gw_bvh_frame frame);

/* Reads the sample figure, and then these lines. */
void show_figure(show *test, const char *format, ...) GW_PRINTF(2, 3);

void show_start(show *test, double interval, uint64_t seed);
void show_free(show *test);

/* False at the end. */
bool show_next(show *test);

/* Plays up to the frame at that time. */
void show_until(show *test, double time);

gw_vec3 show_bone(const show *test, const char *name);

/* "WHAT SUBJECT, " for each event so far. */
void assert_events(const show *test, const char *expected);

#define assert_point(actual, tolerance, ...) assert_near(gw_vec3_distance(actual, __VA_ARGS__), 0, tolerance)

#endif
