/* Timer events: objects that have asked to be called every so many frames. */
#include "jvm/machine.h"

enum { TIMER_LIMIT = 100000 };

static gw_jvm_timer *find_timer(gw_jvm *vm, const gw_jvm_object *task) {
    vm->steps -= (int64_t)vm->timers.count;
    for (size_t i = 0; task && i < vm->timers.count; i++)
        if (gw_jvm_pinned(vm, vm->timers.items[i].task) == task)
            return &vm->timers.items[i];
    return NULL;
}

bool gw_jvm_every(gw_jvm *vm, gw_jvm_object *task, int32_t frames) {
    if (!task)
        return gw_jvm_throw_null(vm);
    if (frames < 1)
        return gw_jvm_throw(vm, GW_LANG "IllegalArgumentException", "a period is 1 frame or more, not %d",
                            frames);
    gw_jvm_timer *const known = find_timer(vm, task);
    if (!known && vm->timers.count >= TIMER_LIMIT)
        return gw_jvm_throw(vm, GW_LANG "IllegalStateException", "there are %d timers already", TIMER_LIMIT);
    const gw_jvm_timer timer = {known ? known->task : gw_jvm_pin(vm, task), frames,
                                vm->frame_number + frames};
    if (known)
        *known = timer;
    return known || (timer.task && GW_JVM_PUSH(vm, vm->timers, timer));
}

void gw_jvm_cancel(gw_jvm *vm, const gw_jvm_object *task) {
    gw_jvm_timer *const timer = find_timer(vm, task);
    if (timer) {
        gw_jvm_release(vm, timer->task);
        timer->task = 0;
    }
}

static void drop_cancelled(gw_jvm *vm) {
    size_t count = 0;
    for (size_t i = 0; i < vm->timers.count; i++)
        if (vm->timers.items[i].task)
            vm->timers.items[count++] = vm->timers.items[i];
    vm->timers.count = count;
}

/* A task may ask for timers and cancel them, so the list is read afresh each time. */
static bool run_due(gw_jvm *vm, gw_error *error) {
    if (!vm->run_method) {
        gw_jvm_class *const runnable = gw_jvm_find_class(vm, GW_LANG "Runnable", error);
        if (!runnable || !(vm->run_method = gw_jvm_find_method(vm, runnable, "run", "()V", error)))
            return false;
    }
    for (size_t i = 0; i < vm->timers.count; i++) {
        gw_jvm_timer *const timer = &vm->timers.items[i];
        if (!timer->task || timer->due > vm->frame_number)
            continue;
        timer->due = vm->frame_number + timer->period;
        const gw_jvm_value task = {.object = gw_jvm_pinned(vm, timer->task)};
        if (!gw_jvm_call(vm, vm->run_method, &task, NULL, error))
            return false;
    }
    return true;
}

bool gw_jvm_tick(gw_jvm *vm, gw_error *error) {
    if (vm->is_ticking)
        return GW_FAIL(error, "a timer's task cannot begin the next frame");
    drop_cancelled(vm);
    vm->frame_number++;
    if (!vm->timers.count)
        return true;
    vm->is_ticking = true;
    const bool is_done =
        (gw_jvm_charge(vm, (int64_t)vm->timers.count) || gw_jvm_explain(vm, error)) && run_due(vm, error);
    vm->is_ticking = false;
    return is_done;
}

bool gw_jvm_has_timers(const gw_jvm *vm) {
    for (size_t i = 0; i < vm->timers.count; i++)
        if (vm->timers.items[i].task)
            return true;
    return false;
}
