#!/usr/bin/env bash
# No tool loses a user's file, or hides a failed write.
. tests/support/tap.sh

with_old_file() {
    cd "$SCRATCH" || exit
    echo old >out
}

old_file_stands_alone() {
    same "$(<out)" old
    same "$(ls -A)" out
}

test_success_and_a_valid_no_replace_the_file() {
    with_old_file
    echo new | probe -o out
    same "$(<out)" new
    echo newer | exits 1 "" probe -e no -o out
    same "$(<out) $(ls -A)" "newer out"
}

test_trouble_keeps_the_old_file() {
    with_old_file
    exits 2 "as asked" probe -n 50000 -e failure -o out
    exits 2 "out: not replaced" probe -n 3 -e bad-row -o out
    exits 2 "cannot open it" probe -o out absent
    exits 2 "no option" probe -o out -z
    exits 2 "as asked" probe -e failure -o new
    probe -o out -h >/dev/null
    old_file_stands_alone
}

test_the_input_may_be_the_output() {
    with_old_file
    probe -n 1 -o out out
    same "$(<out)" $'line 0\nold'
}

test_a_write_that_fails_keeps_the_old_file() {
    with_old_file
    (ulimit -f 8 && exits 2 "out: cannot write it: File too large" probe -n 50000 -o out)
    old_file_stands_alone
}

test_a_signal_keeps_the_old_file() {
    with_old_file
    coproc tool { exec probe -o out; }
    local process=$!
    echo half >&"${tool[1]}"
    timeout 20 sh -c "until grep -qs half /proc/$process/fd/3; do sleep 0.01; done"
    kill -TERM "$process"
    exits 143 "" wait "$process"
    old_file_stands_alone
}

test_permissions_are_kept_or_follow_the_umask() {
    with_old_file
    chmod 600 out
    umask 027
    probe -o out
    probe -o new
    same "$(stat -c %a out) $(stat -c %a new)" "600 640"
}

test_links_stay_links() {
    with_old_file
    mkdir folder
    ln -s ../out folder/link
    ln -s later dangling
    ln -s loop loop
    echo new | probe -o folder/link
    echo made | probe -o dangling
    [[ -L folder/link && -L dangling ]]
    same "$(cat out later)" $'new\nmade'
    exits 2 "loop: cannot write it" probe -o loop
}

# shellcheck disable=SC2129 # each command must open the file anew
test_pipes_and_descriptors_are_written_directly() {
    with_old_file
    mkfifo fifo
    probe -n 1 -o fifo &
    same "$(timeout 20 cat fifo)" "line 0"
    wait $!
    [[ -p fifo ]]
    echo a | probe -o /dev/stdout >>out
    echo b | probe -o /dev/stderr 2>>out
    echo c | probe -o /dev/fd/3 3>>out
    echo d | probe -o - >>out
    same "$(xargs <out)" "old a b c d"
}

test_a_path_that_cannot_be_a_file_is_named() {
    with_old_file
    exits 2 "absent/out: cannot write it: No such file" probe -o absent/out
    exits 2 ".: cannot write it: Is a directory" probe -o .
    exits 2 "cannot write it" probe -o ""
    exits 2 "probe:" probe -o "$(printf '%05000d' 0)"
    old_file_stands_alone
}

test_a_full_disk_is_trouble() {
    exits 2 "stdout: cannot write it: No space" probe -n 1 >/dev/full
    exits 2 "stdout: cannot write it: No space" probe -n 50000 >/dev/full
    exits 2 "stdout: cannot write it: No space" probe -h >/dev/full
}

test_a_closed_pipe_ends_quietly() {
    exits 141 "" env --default-signal=PIPE probe -n 1000000 | head -n 1 >/dev/null
    same "$(<"$SCRATCH.stderr")" ""
}

test_a_closed_pipe_is_trouble_where_the_signal_is_ignored() {
    exits 2 "Broken pipe" env --ignore-signal=PIPE probe -n 1000000 | head -n 1 >/dev/null
}

finish_tests
