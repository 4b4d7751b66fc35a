#include "wielding.h"

#include <stdarg.h>
#include <stdio.h>

const gw_chain_take *wield(show *test, const char *format, ...) {
    char text[8192] = "groundwork motion 1\n";
    const size_t start = strlen(text);
    va_list values;
    va_start(values, format);
    const int size = vsnprintf(text + start, sizeof text - start, format, values);
    va_end(values);
    cr_assert((size_t)size < sizeof text - start);
    cr_assert(show_read(test, text, (gw_bvh_frame){0}), "%s", test->error.cause);
    show_start(test, 1.0 / 60, 1);
    while (show_next(test))
        continue;
    return test->performer.takes;
}

size_t step_at(const gw_chain_take *take, double time) {
    size_t step = 0;
    while (step < take->steps.count && take->steps.items[step].time < time - 1e-7)
        step++;
    cr_assert(step < take->steps.count);
    return step;
}
