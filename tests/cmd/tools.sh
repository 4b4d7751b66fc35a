#!/usr/bin/env bash
# What every tool in cmd/ promises, whatever its subject.
. tests/support/tap.sh

describes_itself() {
    "$1" -h >"$SCRATCH/help"
    "$1" --help | cmp - "$SCRATCH/help"
    [[ $("$1" --version) == "$1 (Groundwork) "[0-9]* ]]
    exits 2 "$1: there is no option" "$1" --no-such-option

    local options
    options=$(sed -n '/^options:/,/^$/s/^  \(-.\) .*/\1/p' "$SCRATCH/help" | xargs)
    same "$(xargs -n 1 echo option <<<"$options" | sort | uniq -d)" ""
    same "$("$1" --man | sed -n 's/^\\fB\\\(-.\)\\fR.*/\1/p' | xargs)" "$options"
    "$1" --completion | bash -n
    [[ $("$1" --completion) == *"'$options --help"* ]]
}

# Bytes that are no file of ours get a message, never a result.
refuses_nonsense() {
    printf '\x01\x02\xfe\x00\x03' >"$SCRATCH/nonsense"
    exits 2 "$1:" "$1" <"$SCRATCH/nonsense" >/dev/null
}

for source in cmd/*.c; do
    tool=$(basename "$source" .c)
    for promise in describes_itself refuses_nonsense; do
        run_test "$tool: $promise" "$promise" "$tool"
    done
done

# Loading an image or font library would take longer than most routes do.
test_compute_tools_link_no_graphics() {
    local tool
    for tool in grid2graph astar; do
        readelf -d "$(command -v "$tool")" >"$SCRATCH/needed"
        same "$(grep -E 'NEEDED.*(png|jpeg|exif|yaml|cairo|pango|glib)' "$SCRATCH/needed")" ""
    done
}

finish_tests
