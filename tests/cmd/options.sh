#!/usr/bin/env bash
# How every tool reads its command line.
. tests/support/tap.sh

settings() {
    probe -t settings "$@"
}

test_defaults() {
    same "$(settings)" "threads=$(env -u OMP_NUM_THREADS nproc) slice=1/1 seed=1 file="
}

test_common_options() {
    same "$(settings -j 3 -J 2/8 -S 0)" "threads=3 slice=2/8 seed=0 file="
    same "$(settings -j 100000)" "threads=256 slice=1/1 seed=1 file="
}

test_options_group_repeat_and_follow_operands() {
    same "$(settings plan -wj1 -k a -kb)" "threads=1 slice=1/1 seed=1 w= k=a k=b file=plan"
}

test_two_dashes_end_the_options() {
    same "$(settings -j1 -- --help)" "threads=1 slice=1/1 seed=1 file=--help"
    same "$(settings -j1 -- -1,2)" "threads=1 slice=1/1 seed=1 file=-1,2"
    exits 2 "put -- before operands" probe -1,2
}

test_choices_take_any_letter_case() {
    exits 1 "" probe -e NO
    exits 2 "-e takes yes|no|bad-row|failure, not 'n'" probe -e n
}

test_mistakes_are_named() {
    exits 2 "probe: there is no option -z; see probe -h" probe -z
    exits 2 "there is no option --threads" probe --threads 2
    exits 2 "-n needs a value: COUNT" probe -n
    exits 2 "-n takes a number from 0 to 10000000, not '-1'" probe -n -1
    exits 2 "-j is given twice" probe -j 1 -j 2
    exits 2 "'b' is one operand too many" probe a b
}

test_bad_common_values_are_refused() {
    local value
    for value in 0 -1 1.5 two ''; do exits 2 "-j takes" probe -j "$value"; done
    for value in 0/2 3/2 1/0 1 1.5/2 1/2/3 ''; do exits 2 "-J takes" probe -J "$value"; done
    for value in -1 0.5 1e30; do exits 2 "-S takes" probe -S "$value"; done
}

test_input_is_a_file_or_a_pipe() {
    echo text >"$SCRATCH/in"
    same "$(probe "$SCRATCH/in")" text
    same "$(echo text | probe)" text
    same "$(echo text | probe -)" text
    exits 2 "probe:$SCRATCH/absent: cannot open it" probe "$SCRATCH/absent"
    exits 2 "probe:$SCRATCH: cannot read it" probe "$SCRATCH"
}

test_a_terminal_is_not_waited_for() {
    exits 2 "" script -qec probe /dev/null >"$SCRATCH/bare"
    grep -q "usage: probe" "$SCRATCH/bare"
    exits 2 "" script -qec "probe -w" /dev/null >"$SCRATCH/switch"
    grep -q "no input" "$SCRATCH/switch"
}

# The clock ticks on processor time; here a signal stands in for that.
test_long_work_shows_progress_on_a_terminal() {
    local job="{ head -c 1000000 /dev/zero | tr '\\0' '\\n'; kill -VTALRM \$(cat $SCRATCH/id); } |"
    job+=" sh -c 'echo \$\$ >$SCRATCH/id; exec probe -o $SCRATCH/copy -'"
    script -qec "$job" /dev/null >"$SCRATCH/screen"
    grep -E $'^probe: working, [0-9]+ s\r +\r$' "$SCRATCH/screen"
}

test_exit_statuses() {
    exits 0 "" probe
    exits 1 "" probe -e no
    exits 2 "probe:rows:7: as asked" probe -e bad-row
    exits 2 "probe:rows:7: as asked" probe -e failure
}

# offered PREVIOUS_WORD WORD
offered() {
    # shellcheck source=/dev/null
    . <(probe --completion)
    _groundwork_probe probe "$2" "$1"
    echo "${COMPREPLY[*]}"
}

test_completion() {
    same "$(offered probe -)" "-e -n -k -w -t -o -j -J -S -h --help --version"
    same "$(offered -t '')" "copy settings"
    same "$(offered -e b)" "bad-row"
    same "$(offered -o -)" ""
    same "$(offered -w '')" ""
}

finish_tests
