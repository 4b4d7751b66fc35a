/* The C interface. Every allocation collects, so a stale pointer fails at once. */
#include "base/memory.h"
#include "jvm/jvm.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

#define STRING "Ljava/lang/String;"

static gw_jvm *vm;
static gw_jvm_class *hosted;
static gw_writer out, scratch;
static gw_error error;

static void start_with(bool collects_always) {
    char path[512];
    (void)snprintf(path, sizeof path, "%s/check/hosted", getenv("BUILD") ? getenv("BUILD") : "build");
    vm = gw_jvm_create(
        &(gw_jvm_settings){.class_path = path, .out = &out, .collects_always = collects_always}, &error);
    cr_assert(vm && (hosted = gw_jvm_find_class(vm, "Hosted", &error)), "%s", error.cause);
}

static void start(void) {
    start_with(true);
}

static void stop(void) {
    gw_jvm_free(&vm);
    gw_writer_free(&out);
    gw_writer_free(&scratch);
}

TestSuite(embedding, .init = start, .fini = stop);

static gw_jvm_method *method(const char *name, const char *descriptor) {
    gw_jvm_method *const found = gw_jvm_find_method(vm, hosted, name, descriptor, &error);
    cr_assert(found, "%s", error.cause);
    return found;
}

static gw_jvm_field *field(const char *name, const char *descriptor) {
    gw_jvm_field *const found = gw_jvm_find_field(vm, hosted, name, descriptor, &error);
    cr_assert(found, "%s", error.cause);
    return found;
}

static gw_jvm_value call(gw_jvm_method *called, const gw_jvm_value *arguments) {
    gw_jvm_value result;
    cr_assert(gw_jvm_call(vm, called, arguments, &result, &error), "%s", error.cause);
    return result;
}

static int32_t call_with_int(const char *name, int32_t argument) {
    return call(method(name, "(I)I"), &(gw_jvm_value){.i = argument}).i;
}

static const char *text_of(gw_jvm_value string) {
    scratch.size = 0;
    gw_jvm_put_string(&scratch, string.object);
    return gw_writer_text(&scratch);
}

static gw_jvm_value string_of(const char *text) {
    return (gw_jvm_value){.object = gw_jvm_new_string(vm, text, strlen(text))};
}

static gw_jvm_handle new_hosted(const char *name) {
    const gw_jvm_value arguments[] = {{.i = 3}, string_of(name), {.j = INT64_MIN}};
    gw_jvm_object *const object = gw_jvm_new(vm, hosted, "(I" STRING "J)V", arguments, &error);
    cr_assert(object, "%s", error.cause);
    return gw_jvm_pin(vm, object);
}

static int finalized_after_collecting(void) {
    cr_assert(gw_jvm_collect(vm, &error));
    return gw_jvm_get(field("finalized", "I"), NULL).i;
}

Test(embedding, fields_are_read_and_written) {
    const gw_jvm_handle pin = new_hosted("a");
    cr_assert_eq(gw_jvm_get(field("big", "J"), gw_jvm_pinned(vm, pin)).j, INT64_MIN);
    const gw_jvm_value name = string_of("b");
    gw_jvm_set(vm, field("name", STRING), gw_jvm_pinned(vm, pin), name);
    new_hosted("c");
    cr_assert_str_eq(text_of(gw_jvm_get(field("name", STRING), gw_jvm_pinned(vm, pin))), "b");
    cr_assert_eq(gw_jvm_get(field("number", "I"), gw_jvm_pinned(vm, pin)).i, 3);
    cr_assert_eq(gw_jvm_get(field("initialised", "I"), NULL).i, 1);
}

Test(embedding, calls_are_virtual_and_checked) {
    gw_jvm_method *const describe = method("describe", "(D" STRING ")" STRING);
    const gw_jvm_handle pin = new_hosted("rope");
    gw_jvm_value arguments[] = {{0}, {.d = 0.5}, string_of(" m")};
    arguments->object = gw_jvm_pinned(vm, pin);
    cr_assert_str_eq(text_of(call(describe, arguments)), "rope 1.5 m");
    arguments[2].object = NULL;
    arguments->object = gw_jvm_new(vm, gw_jvm_find_class(vm, "Hosted$Loud", &error), "()V", NULL, &error);
    cr_assert_str_eq(text_of(call(describe, arguments)), "LOUD");
    arguments[0] = arguments[2] = (gw_jvm_value){.object = gw_jvm_pinned(vm, pin)};
    cr_assert(!gw_jvm_call(vm, describe, arguments, NULL, &error) &&
              strstr(error.cause, "a Hosted was passed"));
    arguments->object = NULL;
    cr_assert(!gw_jvm_call(vm, describe, arguments, NULL, &error) && strstr(error.cause, "NullPointer"));
}

Test(embedding, failures_are_explained_and_then_forgotten) {
    cr_assert_null(gw_jvm_find_method(vm, hosted, "absent", "([[IZ)V", &error));
    cr_assert_str_eq(error.cause, "Hosted.absent(int[][], boolean) does not exist");
    cr_assert_null(gw_jvm_find_method(vm, hosted, "absent", "(", &error));
    gw_jvm_method *const divide = method("divide", "(II)I");
    cr_assert(!gw_jvm_call(vm, divide, (gw_jvm_value[]){{.i = 1}, {.i = 0}}, NULL, &error));
    cr_assert_str_eq(error.cause, "java.lang.ArithmeticException: / by zero");
    cr_assert(strcmp(error.file, "Hosted.java") == 0 && error.line > 0);
    cr_assert(gw_jvm_has_thrown(vm, "java/lang/RuntimeException"));
    cr_assert_eq(call(divide, (gw_jvm_value[]){{.i = INT32_MIN}, {.i = -1}}).i, INT32_MIN);
}

Test(embedding, finalizers_wait_for_release_and_run_once_oldest_first) {
    const gw_jvm_handle pins[] = {new_hosted("a"), new_hosted("b"), new_hosted("c")};
    gw_jvm_set(vm, field("revives", "Z"), gw_jvm_pinned(vm, pins[0]), (gw_jvm_value){.i = 1});
    cr_assert_eq(finalized_after_collecting(), 0);
    gw_jvm_release(vm, pins[2]);
    gw_jvm_release(vm, pins[0]);
    cr_assert_eq(finalized_after_collecting(), 2);
    gw_jvm_field *const revived = field("revived", "LHosted;");
    cr_assert_str_eq(text_of(gw_jvm_get(field("name", STRING), gw_jvm_get(revived, NULL).object)), "a");
    gw_jvm_set(vm, revived, NULL, (gw_jvm_value){0});
    cr_assert_eq(finalized_after_collecting(), 2);
    gw_jvm_release(vm, pins[1]);
    cr_assert_eq(finalized_after_collecting(), 3);
    cr_assert_str_eq(text_of(gw_jvm_get(field("order", STRING), NULL)), "acb");
}

static bool mix(gw_jvm_frame *frame) {
    const gw_jvm_value *const given = frame->arguments;
    gw_jvm_new_array(frame->vm, "[I", 1);
    frame->result.d = (double)given[0].j + given[1].i + given[2].d +
                      gw_jvm_string_chars(given[3].object)->length + given[4].f + given[5].i +
                      *(const int *)frame->context;
    return true;
}

static bool bounce(gw_jvm_frame *frame) {
    return gw_jvm_call(frame->vm, method("descend", "(I)I"), frame->arguments, &frame->result, &error);
}

static bool twice(gw_jvm_frame *frame) {
    frame->result.i = 2 * frame->arguments[0].i;
    return frame->result.i >= 0 ||
           gw_jvm_throw(frame->vm, "java/lang/IllegalArgumentException", "below %d", 0);
}

static const gw_jvm_native NATIVES[] = {
    {"Hosted", "mix", "(JID" STRING "FZ)D", mix}, {"Hosted", "bounce", "(I)I", bounce}, {0}};

Test(embedding, natives_are_registered_on_a_loaded_class) {
    gw_jvm_method *const call_mix = method("callMix", "()D");
    cr_assert(!gw_jvm_call(vm, call_mix, NULL, NULL, &error) &&
              strstr(error.cause, "does not supply Hosted.mix"));
    int contexts[] = {100, 200};
    for (size_t i = 0; i < GW_COUNT(contexts); i++) {
        cr_assert(gw_jvm_register(vm, NATIVES, &contexts[i], &error));
        cr_assert_eq(call(call_mix, NULL).d, 0x1p40 - 2 + 0.5 + 4 + 0.25 + 1 + contexts[i]);
    }
    static const gw_jvm_native WRONG[] = {{"Hosted", "divide", "(II)I", twice}, {0}};
    cr_assert(!gw_jvm_register(vm, WRONG, NULL, &error));
}

Test(embedding, recursion_through_a_native_overflows_the_stack_of_the_script) {
    cr_assert(gw_jvm_register(vm, NATIVES, NULL, &error));
    cr_assert_eq(call_with_int("survive", 1000000), -1);
    cr_assert_eq(call_with_int("survive", 300), 300);
}

Test(embedding, a_native_class_needs_no_class_file) {
    static const gw_jvm_native SUPPLIED[] = {{"Supplied", "twice", "(I)I", twice}, {0}};
    cr_assert(gw_jvm_register_class(vm, SUPPLIED, NULL, &error), "%s", error.cause);
    cr_assert_eq(call_with_int("useNativeClass", 21), 42);
    cr_assert(!gw_jvm_call(vm, method("useNativeClass", "(I)I"), &(gw_jvm_value){.i = -1}, NULL, &error));
    cr_assert_str_eq(error.cause, "java.lang.IllegalArgumentException: below 0");
    cr_assert(!gw_jvm_register_class(vm, SUPPLIED, NULL, &error));
}

Test(embedding, steps_cannot_be_caught_and_can_be_granted_again) {
    cr_assert_eq(call_with_int("spin", 10), 45);
    gw_jvm_method *const spin = method("spin", "(I)I");
    gw_jvm_allow_steps(vm, 1000);
    cr_assert(!gw_jvm_call(vm, spin, &(gw_jvm_value){.i = -1}, NULL, &error));
    cr_assert_eq(gw_jvm_state_of(vm), GW_JVM_OUT_OF_STEPS);
    cr_assert(!gw_jvm_call(vm, spin, &(gw_jvm_value){.i = 0}, NULL, &error));
    gw_jvm_allow_steps(vm, 100000);
    const int64_t before = gw_jvm_steps_used(vm);
    cr_assert_eq(call_with_int("spin", 1000), 499500);
    const int64_t used = gw_jvm_steps_used(vm) - before;
    cr_assert(used >= 2000 && used <= 5000, "%lld", (long long)used);
}

Test(embedding, arrays_are_filled_and_copied_within_their_bounds) {
    gw_jvm_object *const array = gw_jvm_new_array(vm, "[S", 8);
    cr_assert(gw_jvm_fill(vm, array, 1, 4, (gw_jvm_value){.i = -7}) &&
              gw_jvm_copy(vm, array, 0, array, 3, 5));
    const int16_t expected[] = {0, -7, -7, 0, -7, -7, -7, 0};
    cr_assert_arr_eq(gw_jvm_elements(array), expected, sizeof expected);
    cr_assert(!gw_jvm_copy(vm, array, 1, array, 0, INT32_MAX));
    cr_assert(gw_jvm_has_thrown(vm, "java/lang/ArrayIndexOutOfBoundsException"));
    gw_jvm_object *const strings = gw_jvm_new_array(vm, "[" STRING, 2);
    cr_assert(!gw_jvm_fill(vm, strings, 0, 2, (gw_jvm_value){.object = strings}));
    cr_assert(gw_jvm_has_thrown(vm, "java/lang/ArrayStoreException"));
}

Test(embedding, text_passes_as_utf8) {
    const gw_jvm_value string = string_of("aé한😀");
    cr_assert_eq(gw_jvm_string_chars(string.object)->length, 5);
    cr_assert_str_eq(text_of(string), "aé한😀");
    cr_assert_str_eq(text_of(string_of("\xff|\xed\xa0\x80|\xe2\x82")), "\uFFFD|\uFFFD|\uFFFD");
}

Test(embedding, collecting_changes_no_result) {
    for (int collects_always = 0; collects_always < 2; collects_always++) {
        stop();
        start_with(collects_always);
        cr_assert_str_eq(text_of(call(method("churn", "(I)" STRING), &(gw_jvm_value){.i = 12})),
                         "/ by zero b1 c a3 12 6");
    }
}

Test(embedding, the_dragons_and_the_cat_keep_their_periods) {
    gw_jvm_class *const dragons = gw_jvm_find_class(vm, "Dragons", &error);
    call(gw_jvm_find_method(vm, dragons, "main", "([" STRING ")V", &error), &(gw_jvm_value){0});
    for (int frame = 1; frame <= 15; frame++) {
        out.size = 0;
        cr_assert(gw_jvm_tick(vm, &error), "%s", error.cause);
        const char *const said = gw_writer_text(&out);
        cr_assert_eq(strstr(said, "the dragon") != NULL, frame % 3 == 0);
        cr_assert_eq(strstr(said, "the cat") != NULL, frame % 7 == 0);
        cr_assert_eq(strstr(said, "the red dragon") != NULL, frame % 10 == 0);
    }
}

Test(embedding, a_timer_can_be_changed_and_cancelled) {
    gw_jvm_class *const creature = gw_jvm_find_class(vm, "Dragons$Creature", &error);
    const gw_jvm_handle pin =
        gw_jvm_pin(vm, gw_jvm_new(vm, creature, "(" STRING ")V", &(gw_jvm_value){0}, &error));
    cr_assert(gw_jvm_every(vm, gw_jvm_pinned(vm, pin), 1) && gw_jvm_every(vm, gw_jvm_pinned(vm, pin), 2));
    cr_assert(gw_jvm_tick(vm, &error) && gw_jvm_tick(vm, &error) && gw_jvm_has_timers(vm));
    gw_jvm_cancel(vm, gw_jvm_pinned(vm, pin));
    cr_assert(gw_jvm_tick(vm, &error) && gw_jvm_tick(vm, &error) && !gw_jvm_has_timers(vm));
    cr_assert_str_eq(gw_writer_text(&out), "frame 2: the null miaows\n");
    cr_assert(!gw_jvm_every(vm, gw_jvm_pinned(vm, pin), 0));
}
