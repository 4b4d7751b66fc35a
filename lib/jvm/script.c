#include "jvm/script.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void gw_script_free(gw_script *script) {
    gw_jvm_free(&script->vm);
    gw_program_free(&script->program);
    free(script->cast.items);
    *script = (gw_script){0};
}

static bool cast_one(gw_script *script, gw_jvm_class *actor, gw_jvm_class *subject, gw_error *error) {
    const size_t index = script->cast.count;
    if (!GW_RESERVE(script->cast, index + 1, error))
        return false;
    gw_jvm_object *object =
        gw_jvm_new(script->vm, subject, "(I)V", &(gw_jvm_value){.i = (int32_t)index}, error);
    if (!object)
        return false;
    script->cast.items[index].subject = gw_jvm_pin(script->vm, object);
    if (!(object = gw_jvm_new(script->vm, actor, "()V", NULL, error)))
        return false;
    script->cast.items[index].actor = gw_jvm_pin(script->vm, object);
    script->cast.count++;
    return (script->cast.items[index].subject && script->cast.items[index].actor) ||
           GW_FAIL(error, "out of memory");
}

static bool cast(gw_script *script, const gw_script_role *role, int count, gw_error *error) {
    gw_jvm *const vm = script->vm;
    gw_jvm_class *const subject = gw_jvm_find_class(vm, role->subject, error);
    gw_jvm_class *const interface = subject ? gw_jvm_find_class(vm, role->interface, error) : NULL;
    gw_jvm_class *const actor =
        interface ? gw_jvm_find_class(vm, gw_writer_text(&script->program.class_name), error) : NULL;
    if (!actor || !(script->index = gw_jvm_find_field(vm, subject, "index", "I", error)) ||
        !(script->turn = gw_jvm_find_method(vm, interface, role->method, role->descriptor, error)))
        return false;
    if (!gw_jvm_is_subtype(actor, interface))
        return GW_FAIL(error, "the class must implement %s", role->interface);
    for (int i = 0; i < count; i++)
        if (!cast_one(script, actor, subject, error))
            return false;
    return true;
}

static bool conclude(gw_script *script, bool is_well, gw_error *error) {
    gw_writer *const messages = script->source.messages;
    gw_error lost_messages;
    if (!is_well && script->vm && gw_jvm_state_of(script->vm) == GW_JVM_EXITED)
        GW_FAIL(error, "the script called System.exit(%d); return instead", gw_jvm_exit_status(script->vm));
    if (messages && messages->size)
        (void)gw_writer_flush(messages, &lost_messages);
    return is_well || gw_error_locate(error, script->source.name, 0);
}

bool gw_script_open(gw_script *script, const gw_script_source *source, const gw_script_role *role, int count,
                    void *context, gw_error *error) {
    *script = (gw_script){.source = *source};
    if (!gw_program_locate(&script->program, source->name, source->class_path, error))
        return conclude(script, false, error);
    const gw_jvm_settings settings = {.class_path = gw_writer_text(&script->program.class_path),
                                      .out = source->messages,
                                      .err = source->messages,
                                      .seed = source->seed,
                                      .heap = GW_SCRIPT_HEAP,
                                      .steps = GW_SCRIPT_STEPS};
    script->vm = gw_jvm_create(&settings, error);
    return conclude(script,
                    script->vm && gw_jvm_register(script->vm, role->natives, context, error) &&
                        cast(script, role, count, error),
                    error);
}

bool gw_script_frame(gw_script *script, gw_error *error) {
    gw_jvm *const vm = script->vm;
    gw_jvm_allow_steps(vm, GW_SCRIPT_STEPS);
    bool is_well = gw_jvm_tick(vm, error);
    for (size_t i = 0; is_well && i < script->cast.count; i++) {
        const gw_jvm_value arguments[] = {{.object = gw_jvm_pinned(vm, script->cast.items[i].actor)},
                                          {.object = gw_jvm_pinned(vm, script->cast.items[i].subject)}};
        is_well = gw_jvm_call(vm, script->turn, arguments, NULL, error);
    }
    return conclude(script, is_well, error);
}

bool gw_script_date_error(gw_error *error, const char *format, ...) {
    const gw_error plain = *error;
    char when[64];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(when, sizeof when, format, values);
    va_end(values);
    return GW_FAIL_AT(error, plain.file, plain.line, "%s: %s", when, plain.cause);
}

bool gw_script_text(gw_jvm_frame *frame, int argument, char *text, size_t room) {
    const gw_jvm_object *const string = frame->arguments[argument].object;
    if (!string)
        return gw_jvm_throw(frame->vm, "java/lang/NullPointerException", "a name cannot be null");
    gw_jvm_object *const array = gw_jvm_string_chars(string);
    const uint16_t *const chars = gw_jvm_elements(array);
    const size_t count = GW_MIN((size_t)array->length, room);
    for (size_t i = 0; i < count; i++)
        if (chars[i] < ' ' || (chars[i] >= 0x7f && chars[i] < 0xa0))
            return gw_jvm_throw(frame->vm, GW_BAD_ARGUMENT, "a name cannot hold a control character");
    GW_DEFER(gw_writer_free) gw_writer bytes = {0};
    gw_jvm_put_chars(&bytes, chars, count);
    return (size_t)snprintf(text, room, "%s", gw_writer_text(&bytes)) < room ||
           gw_jvm_throw(frame->vm, GW_BAD_ARGUMENT, "this name may have %zu bytes", room - 1);
}

bool gw_script_give_text(gw_jvm_frame *frame, const char *text) {
    frame->result.object = text ? gw_jvm_new_string(frame->vm, text, strlen(text)) : NULL;
    return !text || frame->result.object;
}
