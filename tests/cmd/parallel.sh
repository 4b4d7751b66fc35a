#!/usr/bin/env bash
# The recipes under GNU parallel, and what their shared part does under any scheduler.
. tests/support/batches.sh

recipe=$root/samples/batches/with-parallel
slices=$root/samples/batches/slices
export PARALLEL_HOME=$tests_folder/parallel
mkdir "$PARALLEL_HOME"

stop_slice() {
    kill -KILL "$(<stalled)"
}

# Plans a batch of two slices and runs them in turn.
run_both() {
    batch=$("$slices" plan kept 2 "$@")
    "$slices" run "$batch" 1 && "$slices" run "$batch" 2
}

missing() {
    same "$("$slices" missing "$batch" | xargs)" "$1"
}

test_a_slice_is_done_only_while_its_files_are_the_same() {
    prepare
    cp "$root/samples/bridges/beam.bridge" .
    printf '%s\n' beam.bridge later.bridge >list
    run_both bridgetest -q list
    touch list beam.bridge
    missing ""
    cp beam.bridge later.bridge
    missing 2
    exits 3 "out of date: 2 of 2" "$slices" join "$batch"
    truncate -s -1 "$batch/1/output"
    missing "1 2"
}

test_numbered_frames_are_checked_too() {
    prepare
    run_both scene2png -W 16 -H 12 -f 0-3 -o %d.png "$root/samples/scenes/windmill.scene"
    missing ""
    scene2png -W 16 -H 12 -f 3 "$root/samples/scenes/windmill.scene" | cmp - 3.png
    rm 3.png
    missing 2
}

test_an_input_that_changes_during_a_slice() {
    prepare
    echo "$root/samples/bridges/beam.bridge" >list
    printf '#!/bin/sh\nbridgetest "$@" && sleep 0.02 && echo >>list\n' >meddler
    chmod +x meddler
    exits 3 "a file changed" run_both ./meddler -q list
}

# The status is 2 as for a bad row, but the output is cut short.
test_a_full_disk_is_not_a_bad_row() {
    prepare
    batch=$("$slices" plan kept 1 cropsim -c maize -p 05-01 -t daily "$root/samples/weather/sample.tsv")
    (ulimit -f 4 && exits 2 "" "$slices" run "$batch" 1)
    exits 2 "File too large" "$slices" join "$batch" >joined
    same "$(wc -c <joined)" 0
    "$slices" run "$batch" 1
    missing ""
}

test_what_cannot_be_sliced() {
    prepare
    local maize=(cropsim -c maize -p 05-01) weather=$root/samples/weather/sample.tsv
    exits 2 "a summary needs the whole batch" "$recipe" kept 2 "${maize[@]}" -t summary "$weather"
    exits 2 "is a pipe" "$slices" plan kept 2 "${maize[@]}" <(:)
    exits 2 "leave out -o" "$slices" plan kept 2 "${maize[@]}" -o out "$weather"
    exits 2 "" run_both "${maize[@]}" -Eo out "$weather"
    exits 2 "-o is given twice" "$slices" join "$batch"
    exits 2 "" run_both bridgetest -q -
    exits 2 "standard input, a pipe" "$slices" join "$batch"
}

finish_tests
