/* Natives for the standard streams, the clocks and the seed. */
#include "base/memory.h"
#include "base/random.h"
#include "jvm/native.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

enum { OUT = 1, ERR = 2 };

static gw_writer *writer_of(const gw_jvm *vm, int stream) {
    return stream == ERR ? gw_jvm_settings_of(vm)->err : gw_jvm_settings_of(vm)->out;
}

/* Java would hide a failed write, and let the script compute for nobody. */
static bool send(gw_jvm *vm, int stream) {
    gw_writer *writer = writer_of(vm, stream);
    gw_error error;
    return !writer || gw_writer_flush(writer, &error) || gw_jvm_halt(vm, &error);
}

/* System.err follows all that System.out was given, and is not held back. */
static bool before_writing(gw_jvm *vm, int stream) {
    return stream != ERR || send(vm, OUT);
}

static bool after_writing(gw_jvm *vm, int stream) {
    return (stream != ERR && !writer_of(vm, stream)->failure) || send(vm, stream);
}

static bool write_text(gw_jvm_frame *frame) {
    const int stream = frame->arguments[0].i;
    const gw_jvm_object *text = frame->arguments[1].object;
    gw_writer *writer = writer_of(frame->vm, stream);
    if (!gw_jvm_charge(frame->vm, text ? gw_jvm_string_chars(text)->length : 0) ||
        !before_writing(frame->vm, stream))
        return false;
    if (!writer)
        return true;
    gw_jvm_put_string(writer, text);
    if (frame->arguments[2].i)
        gw_put_char(writer, '\n');
    return after_writing(frame->vm, stream);
}

static bool write_bytes(gw_jvm_frame *frame) {
    const int stream = frame->arguments[0].i;
    const int from = frame->arguments[2].i;
    const int count = frame->arguments[3].i;
    gw_jvm_object *bytes = frame->arguments[1].object;
    gw_writer *writer = writer_of(frame->vm, stream);
    if (!gw_core_use(frame->vm, bytes, from, count) || !before_writing(frame->vm, stream))
        return false;
    if (!writer)
        return true;
    gw_put_bytes(writer, (const char *)gw_jvm_elements(bytes) + from, (size_t)count);
    return after_writing(frame->vm, stream);
}

static bool flush(gw_jvm_frame *frame) {
    return send(frame->vm, frame->arguments[0].i);
}

static bool is_watched(gw_jvm_frame *frame) {
    const gw_writer *out = writer_of(frame->vm, OUT);
    frame->result.i = out && out->name && isatty(out->descriptor);
    return true;
}

/* A prompt is sent before the wait for its answer. */
static bool read_bytes(gw_jvm_frame *frame) {
    const int from = frame->arguments[1].i;
    const int count = frame->arguments[2].i;
    gw_jvm_object *bytes = frame->arguments[0].object;
    gw_reader *in = gw_jvm_settings_of(frame->vm)->in;
    gw_error error;
    frame->result.i = -1;
    if (!gw_core_use(frame->vm, bytes, from, count))
        return false;
    if (!in)
        return true;
    if (!gw_reader_buffered(in) && !send(frame->vm, OUT))
        return false;
    if (!gw_reader_peek(in, 1, &error))
        return gw_jvm_halt(frame->vm, &error);
    const size_t taken = GW_MIN((size_t)count, gw_reader_buffered(in));
    if (taken)
        frame->result.i = (int32_t)taken;
    return gw_reader_take(in, (char *)gw_jvm_elements(bytes) + from, taken, &error) ||
           gw_jvm_halt(frame->vm, &error);
}

static bool seed(gw_jvm_frame *frame) {
    gw_random random = {gw_hash(gw_jvm_settings_of(frame->vm)->seed) + (uint64_t)frame->arguments[0].j};
    frame->result.j = (int64_t)gw_random_bits(&random);
    return true;
}

static int64_t nanoseconds(const gw_jvm *vm, clockid_t clock) {
    struct timespec now = {0};
    if (!gw_jvm_settings_of(vm)->has_clock)
        return gw_jvm_steps_used(vm);
    clock_gettime(clock, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

static bool nano_time(gw_jvm_frame *frame) {
    frame->result.j = nanoseconds(frame->vm, CLOCK_MONOTONIC);
    return true;
}

static bool current_time(gw_jvm_frame *frame) {
    frame->result.j = nanoseconds(frame->vm, CLOCK_REALTIME) / 1000000;
    return true;
}

static bool exit_script(gw_jvm_frame *frame) {
    return gw_jvm_exit(frame->vm, frame->arguments[0].i);
}

const gw_jvm_native gw_core_host_natives[] = {
    {"java/internal/Host", "writeText", "(ILjava/lang/String;Z)V", write_text},
    {"java/internal/Host", "writeBytes", "(I[BII)V", write_bytes},
    {"java/internal/Host", "flush", "(I)V", flush},
    {"java/internal/Host", "isWatched", "()Z", is_watched},
    {"java/internal/Host", "read", "([BII)I", read_bytes},
    {"java/internal/Host", "seed", "(J)J", seed},
    {"java/lang/System", "nanoTime", "()J", nano_time},
    {"java/lang/System", "currentTimeMillis", "()J", current_time},
    {"java/lang/System", "exit", "(I)V", exit_script},
    {0},
};
