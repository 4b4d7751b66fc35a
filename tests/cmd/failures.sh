#!/usr/bin/env bash
# Whatever goes wrong, every tool ends with its whole result, or with a message, status 2 and no damaged file.
# `make failures` sets THOROUGH, for more jobs and many more tries. ONLY picks tools, or checks, by name.
. tests/support/tap.sh
. tests/failures/files.sh
. tests/failures/attempt.sh
. tests/failures/system.sh
. tests/failures/input.sh
. tests/failures/numbers.sh

checks=(a_full_disk a_closed_pipe closed_descriptors no_input input_cut_short another_tools_file)
is_sanitized || checks+=(a_kill refused_requests ${THOROUGH:+little_memory extreme_options extreme_numbers})
tries=2 places=1 strangers=(windmill.glb hill.world)
[[ ! ${THOROUGH-} ]] || tries=${TRIES:-400} places=9 cuts=40 strangers=("${!KINDS[@]}" "${UNMARKED[@]}")

is_picked() {
    local word
    for word in ${ONLY-}; do
        [[ " $* " == *" $word "* ]] || return
    done
}

survives() {
    local check
    take_job "$@"
    for check in "${checks[@]}"; do
        ! is_picked "$tool" "$check" || "$check"
    done
    ((faults == 0))
}

test_every_tool_has_a_job() {
    same "$(awk '$1 == "*" { print "cmd/" $2 ".c" }' tests/failures/jobs | sort)" "$(printf '%s\n' cmd/*.c)"
}

# Each would compute for minutes.
test_a_long_job_stops_when_the_disk_is_full() {
    local job faults=0
    for job in 'rigidsim -d 1e5 -t track fairground.world' 'rigidsim -d 1e5 -t events bouncing.world' \
        'motionsim -d 1e5 -i 0.02 wave.bvh' 'weathercat -g 900000' \
        'cropsim -c maize -p 2001-05-01 -P TSUM1=1..9999:1 -P TSUM2=1..9999:1 year.weather' \
        'plantsim -c tomato -p 06-01 -d 90 -n 999999 -t branches year.weather' \
        'scene2png -W 64 -H 64 -f 0-9999999 windmill.scene' 'runclass Dragons.class'; do
        # shellcheck disable=SC2086 # its words
        (cd "$inputs" && exits 2 'No space left' prlimit --cpu=4 $job >/dev/full) || faults=1
    done
    ((faults == 0))
}

test_where_drafts_need_names_a_signal_removes_them() {
    ! is_sanitized || return 0
    take_job weathercat -g 1
    attempt env NO_PROC=1 LD_PRELOAD="$preload" "${job[@]}" -o out
    gave_the_whole_result
    attempt env NO_PROC=1 KILL=15:1 LD_PRELOAD="$preload" "${job[@]}" -o out
    same "$status $now" "143 $old"
    attempt env NO_PROC=1 KILL=9:1 LD_PRELOAD="$preload" "${job[@]}" -o out
    [[ $now == *.groundwork-*"$old" ]]
}

run_test "the inputs are made" make_files "$inputs"
((tests_failed == 0)) || exit
while read -ra words -u 8; do
    [[ ${words[0]} == '*' || (${THOROUGH-} && ${words[0]} != '#') ]] || continue
    [[ ${words[0]} != '*' ]] || words=("${words[@]:1}")
    ! is_picked "${words[0]}" "${checks[@]}" || run_test "${words[*]}" survives "${words[@]}"
done 8<tests/failures/jobs
finish_tests
