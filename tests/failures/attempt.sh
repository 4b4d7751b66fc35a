# shellcheck shell=bash
# Runs one job again and again, under ill conditions, and judges how it ends and what it leaves.
# shellcheck disable=SC2034,SC2154 # the files of this folder, and tap.sh, share their variables

inputs=$tests_folder/inputs
preload=$(realpath "$BUILD/check/refuse.so")
shopt -s dotglob nullglob extglob

# A sanitizer has its own allocator, and reserves terabytes.
is_sanitized() {
    ! nm -D --defined-only "$(command -v astar)" | grep -w aligned_alloc >/dev/null
}

# take_job WORD...: sets `tool`, `job`, and `output`: the option that sends the result to a file, if there is one.
take_job() {
    tool=$1 job=() side_files=() output=(-o out) faults=0
    local word
    for word; do
        [[ $word != +* ]] || side_files+=("$inputs/${word#+}")
        word=${word#+}
        job+=("${word/#@/$inputs/}")
    done
    [[ $tool != runclass && $* != *' -o '* ]] || output=()
    [[ $tool != runclass || $2 != -p ]] || job[2]=${job[2]%.}$inputs
    cd "$SCRATCH" || exit
    old='' now=unknown
    restore
    old=$(cksum -- *) now=$old
    attempt "${job[@]}" "${output[@]}"
    ((status < 2)) || fail "the job itself ends with $status: $said"
    good_status=$status good=$now good_print=$(<"$SCRATCH.printed" cksum)
}

restore() {
    [[ $now != "$old" ]] || return 0
    rm -f -- *
    echo old >out
    ((${#side_files[@]} == 0)) || cp "${side_files[@]}" .
}

# attempt COMMAND...: sets `status`, `said`, and `now`: the files' checksums. $to is its standard output.
attempt() {
    restore
    status=0
    said=$(exec timeout "60" "$@" 2>&1 >"${to:-$SCRATCH.printed}" </dev/null) || status=$?
    now=$(cksum -- *)
}

# One fault does not hide the next.
fault() {
    faults=$((faults + 1))
    echo "$1: $2 (status $status): ${said:0:300}"
}

# Each file is as it was, or as the whole job leaves it. A log is only ever added to.
files_are_whole() {
    local line first
    while read -r line; do
        if [[ $line == *.log ]]; then
            read -r first <"${line##* }" && [[ $first == old ]]
        else
            [[ $old$'\n'$good == *"$line"* ]]
        fi || fault "$1" "it damaged ${line##* }"
    done <<<"$now"
}

# was_refused CASE PATTERN
was_refused() {
    # shellcheck disable=SC2053 # a pattern
    [[ $status == 2 && $said == *"$tool:"*$2* ]] || fault "$1" "expected '$2'"
    [[ $(<out) == old ]] 2>/dev/null || ((status < 2)) || fault "$1" "it replaced the output"
    ((status < 2)) || files_are_whole "$1"
}

gave_the_whole_result() {
    [[ $status == "$good_status" && $now == "$good" ]] &&
        { ((${#output[@]})) || [[ $(<"$SCRATCH.printed" cksum) == "$good_print" ]]; }
}

# was_whole_or_refused CASE PATTERN
was_whole_or_refused() {
    gave_the_whole_result || was_refused "$@"
}

# pick COUNT: at most so many of the lines of standard input, evenly spread.
pick() {
    awk -v count="$1" '{ line[NR] = $0 }
        END { for (i = 1; i <= NR; i++) if (int(i * count / NR) > int((i - 1) * count / NR)) print line[i] }'
}
