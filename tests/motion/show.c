#include "show.h"

#include <stdarg.h>
#include <stdio.h>

bool show_read(show *test, const char *text, gw_bvh_frame frame) {
    GW_DEFER(gw_reader_close) gw_reader reader = reader_of_text(text);
    return gw_read_motion(&test->motion, &reader, frame, &test->error);
}

void show_figure(show *test, const char *format, ...) {
    GW_DEFER(gw_reader_close) gw_reader reader = {0};
    char text[1024] = "groundwork motion 1\n";
    const size_t used = strlen(text);
    va_list values;
    va_start(values, format);
    const int size = vsnprintf(text + used, sizeof text - used, format, values);
    va_end(values);
    cr_assert_lt((size_t)size, sizeof text - used);
    cr_assert(gw_reader_open(&reader, "samples/motion/figure.motion", &test->error) &&
                  gw_read_motion(&test->motion, &reader, (gw_bvh_frame){0}, &test->error) &&
                  show_read(test, text, (gw_bvh_frame){0}),
              "%s", test->error.cause);
}

void show_start(show *test, double interval, uint64_t seed) {
    cr_assert(gw_finish_motion(&test->motion, &test->error), "%s", test->error.cause);
    test->performer = (gw_performer){.motion = &test->motion,
                                     .interval = interval,
                                     .duration = gw_motion_length(&test->motion),
                                     .random = {seed}};
    cr_assert(gw_performer_start(&test->performer, &test->error), "%s", test->error.cause);
}

void show_free(show *test) {
    gw_performer_free(&test->performer);
    gw_motion_free(&test->motion);
}

bool show_next(show *test) {
    const gw_step step = gw_performer_next(&test->performer, &test->error);
    cr_assert_neq(step, GW_FAILED, "%s", test->error.cause);
    return step == GW_MORE;
}

void show_until(show *test, double time) {
    while (test->performer.frame < 0 || test->performer.time < time - 1e-9)
        cr_assert(show_next(test));
    assert_near(test->performer.time, time, 1e-9);
}

gw_vec3 show_bone(const show *test, const char *name) {
    const uint32_t bone = gw_names_find(&test->motion.skeleton.names, name);
    cr_assert_neq(bone, GW_UNSET, "%s", name);
    return test->performer.bones[bone].shift;
}

void assert_events(const show *test, const char *expected) {
    GW_DEFER(gw_writer_free) gw_writer text = {0};
    for (size_t i = 0; i < test->performer.events.count; i++)
        gw_put_format(&text, "%s %s, ", test->performer.events.items[i].what,
                      test->performer.events.items[i].subject);
    cr_assert_str_eq(gw_writer_text(&text), expected);
}
