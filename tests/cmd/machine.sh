#!/usr/bin/env bash
# runclass's operands, exit statuses, limits and linkage errors. mk/checks.mk compiles the classes.
. tests/support/tap.sh

classes=$(realpath "$BUILD/check/hosted")

limits() {
    runclass -p "$classes" "$@"
}

test_a_program_may_be_named_in_several_ways() {
    same "$(cd "$classes" && runclass Limits echo)" echo
    same "$(runclass "$classes/Limits.class" echo)" echo
    same "$(runclass "$classes/Limits" echo)" echo
    same "$(runclass -p "$SCRATCH/none:$classes" -- Limits echo)" echo
    exits 2 'Nothing is not on the class path' limits Nothing
    exits 2 'has no method static void main' limits Hosted
    exits 2 'compile it with javac' runclass samples/scripts/Primes.java
    cp "$classes/Limits.class" "$SCRATCH/Other.class"
    exits 2 'must be named Limits.class' runclass "$SCRATCH/Other.class"
    head -c 200 "$classes/Limits.class" >"$SCRATCH/Limits.class"
    exits 2 'cut short' runclass -p "$SCRATCH" Limits
}

test_what_follows_the_class_is_the_programs() {
    same "$(limits Limits echo -h --version -- -5 '' é)" 'echo|-h|--version|--|-5||é'
}

test_exit_statuses() {
    exits 0 '' limits Limits exit 0
    exits 42 '' limits Limits exit 42
    exits 255 '' limits Limits exit -1
    exits 1 $'Exception in thread "main" java.lang.IllegalStateException: asked for\n\tat Limits.main(Limits.java:' \
        limits Limits throw
}

test_the_stack_has_a_limit() {
    same "$(limits Limits recurse 50000)" 50000
    exits 2 StackOverflowError limits Limits recurse -1
    exits 2 StackOverflowError limits -s 0.1 Limits recurse 50000
}

test_the_heap_has_a_limit() {
    exits 2 $'OutOfMemoryError: Java heap space: the limit is 4 MiB\n\tat ' limits -m 4 Limits fill
    exits 2 'went on allocating' limits -m 1 Limits hoard
}

test_a_script_may_catch_both_and_go_on() {
    same "$(limits -m 4 -s 1 Limits catch | xargs)" "StackOverflowError StackOverflowError NoClassDefFoundError \
OutOfMemoryError OutOfMemoryError OutOfMemoryError 100"
}

test_steps_run_out_whatever_does_the_work() {
    local work
    for work in spin branch copy collect overflow; do
        exits 2 'did not finish within 3000000 steps' limits -l 3e6 Limits "$work"
    done
}

test_timers_run_after_main() {
    same "$(limits -f 15 Dragons | sed 's/frame //; s/:.*//' | xargs)" '3 6 7 9 10 12 14 15'
    exits 2 'did not finish' limits -l 1e6 Dragons >/dev/null
}

test_broken_linkage_is_named_when_it_is_reached() {
    runclass -p "$classes/changed:$classes" Linkage | sed 's/^java.lang.//' | diff - tests/jvm/hosted/Linkage.out
}

finish_tests
