# shellcheck shell=bash
# What the system may do to a job. Each function is given the job that take_job has set.
# shellcheck disable=SC2154 # attempt.sh sets the variables

prints() {
    [[ $good_print != *' 0' ]] || { ((${#output[@]})) && [[ $good != *' 0 out'* ]]; }
}

a_full_disk() {
    local size
    if prints; then
        to=/dev/full attempt "${job[@]}"
        was_refused /dev/full 'No space left'
    fi
    # Each file in turn is the first not to fit. The kernel writes what does, and then refuses.
    for size in $(printf '%s\n' "$good" "$good_print" | cut -d ' ' -f 2 | sort -nu); do
        ((size > 16)) || continue
        attempt prlimit --fsize=$((size - 1)) "${job[@]}" "${output[@]}"
        was_whole_or_refused "files of $((size - 1)) bytes" '@(File too large|flite was ended)'
    done
}

a_closed_pipe() {
    prints || return 0
    exec 9> >(:)
    wait $!
    attempt bash -c 'exec env --default-signal=PIPE "$@" >&9' - "${job[@]}"
    ((status == 141)) || fault 'a closed pipe' 'expected SIGPIPE'
    files_are_whole 'a closed pipe'
    [[ ${THOROUGH-} ]] || return 0
    attempt bash -c 'exec env --ignore-signal=PIPE "$@" >&9' - "${job[@]}"
    was_refused 'a closed pipe, with SIGPIPE ignored' 'Broken pipe'
}

closed_descriptors() {
    if prints; then
        attempt bash -c 'exec "$@" >&-' - "${job[@]}"
        was_refused 'no standard output' 'cannot write'
    fi
    attempt bash -c 'exec "$@" <&- 2>&-' - "${job[@]}" "${output[@]}"
    gave_the_whole_result || fault 'no standard input or error' 'the result differs'
}

a_kill() {
    local signal write
    [[ $good != "$old" ]] || return 0
    for signal in 9 15 ${THOROUGH:+1 2}; do
        for write in 1 ${THOROUGH:+2 3 4 5}; do
            to=/dev/null attempt bash -c '"$@"; exit' - env --default-signal KILL="$signal:$write" \
                LD_PRELOAD="$preload" "${job[@]}" "${output[@]}"
            ((status != good_status || write == 1)) || break
            ((status == 128 + signal)) || fault "signal $signal" 'it did not end'
            files_are_whole "signal $signal in write $write"
        done
    done
}

# Threads and mappings are few, and each has its own way to fail, so they are picked by themselves too.
refused_requests() {
    local request refused list=$SCRATCH.requests
    attempt env REQUESTS="$list" LD_PRELOAD="$preload" "${job[@]}" "${output[@]}"
    [[ -s $list ]] || fault 'counting requests' 'none was seen'
    for request in $(grep -E 'pthread|mmap' "$list" | pick "$tries" | cut -d ' ' -f 1) \
        $(pick "$tries" <"$list" | cut -d ' ' -f 1); do
        for refused in "$request" ${THOROUGH:+"$request+"}; do
            attempt env REFUSE="$refused" LD_PRELOAD="$preload" "${job[@]}" "${output[@]}"
            was_whole_or_refused "request $refused refused" '@(memory|thread)'
        done
    done
}

# Upwards from too little to load the program, until the job has fitted several times.
little_memory() {
    local kib fits=0
    for ((kib = 2048; fits < 4 && kib < 8 << 20; kib += kib / 24)); do
        attempt prlimit --as=$((kib << 10)) "${job[@]}" "${output[@]}"
        if gave_the_whole_result; then
            fits=$((fits + 1))
        elif ((status == 127)) || ! prlimit --as=$((kib << 10)) "$tool" --version &>/dev/null; then
            files_are_whole "$kib KiB"
        else
            was_refused "$kib KiB" '@(memory|thread|failed to map|flite failed)'
        fi
    done
    ((fits)) || fault 'any memory' 'it never fitted'
}
