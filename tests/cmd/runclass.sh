#!/usr/bin/env bash
# The programs in tests/jvm/programs print what OpenJDK does (NAME.out, which tests/validate/openjdk.sh proves),
# and the core library behaves as a part of a pipeline should.
. tests/support/tap.sh
. tests/support/java.sh

prints_as_recorded() {
    transcript "$1" runclass -p "$CLASSES" "$1" | diff "$PROGRAMS/$1.out" -
}

for name in $(recorded_programs); do
    run_test "runclass.sh: $name prints what OpenJDK does" prints_as_recorded "$name"
done

outside() {
    runclass -p "$CLASSES" Outside "$@"
}

test_a_failed_write_ends_an_endless_script() {
    local status=0
    outside flood >/dev/full 2>"$SCRATCH/err" || status=$?
    same "$status" 2
    grep -q 'No space left' "$SCRATCH/err"
    same "$( (trap '' PIPE; outside flood 2>/dev/null || true) | head -n 1)" y
}

test_a_prompt_arrives_before_the_script_waits() {
    local prompt answer
    coproc outside ask
    exec 3<&"${COPROC[0]}"
    read -rt 60 prompt <&3
    echo 21 >&"${COPROC[1]}"
    read -rt 60 answer <&3
    same "$prompt $answer" "number? 42"
}

test_unseeded_draws_follow_the_seed() {
    same "$(outside draw)" "$(runclass -S 1 -p "$CLASSES" Outside draw)"
    [[ $(outside draw) != "$(runclass -S 2 -p "$CLASSES" Outside draw)" ]]
}

test_the_clock_is_real() {
    local before now
    before=$(date +%s)
    now=$(outside time)
    ((now >= before && now <= $(date +%s)))
}

test_an_unsupported_expression_is_named() {
    local regex
    for regex in '\X' '(?x) a' '\p{IsGreek}' '(?<=a*)b'; do
        outside split "$regex" 2>"$SCRATCH/err" && fail "$regex was accepted"
        grep -qF "is not supported, in the regular expression $regex" "$SCRATCH/err"
    done
}

# OpenJDK 17 prints a digit too many for these; later ones agree.
test_doubles_print_in_their_shortest_form() {
    same "$(outside print 2e23 0x1p-44 2.82879384806159e17 1e-323 | xargs)" \
        "2.0E23 5.684341886080802E-14 2.82879384806159E17 9.9E-324"
}

finish_tests
