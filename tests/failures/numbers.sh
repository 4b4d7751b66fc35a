# shellcheck shell=bash
# A few bytes that ask for endless work or memory, or for arithmetic that overflows.
# shellcheck disable=SC2154 # attempt.sh sets the variables

read -ra extremes <<<"${EXTREMES:-1e308 4294967297 1e-300 0 -1e30 nan}"

# attempt_capped CASE WORD...: it may be refused or answered, but soon, and with numbers that are numbers.
attempt_capped() {
    local odd='nan|inf'
    [[ $tool != @(astar|egress) ]] || odd=nan # where there is no way, its length is inf
    attempt prlimit --cpu=4 --as=$((2 << 30)) "${@:2}" "${output[@]}"
    if ((status > 2)) || [[ $said == *'out of memory'* ]]; then
        fault "$1" 'it crashed, or took too much'
    elif ((status == 2)); then
        was_refused "$1" ''
    elif [[ $1 != *nan ]] && grep -qIwE "$odd" out; then
        fault "$1" "it printed $(grep -m 1 -wE "$odd" out | cut -c -100)"
    fi
}

extreme_options() {
    local option value place words
    mkdir "$tests_folder/options of $tool" 2>/dev/null || return 0
    for option in $("$tool" -h | sed -n 's/^  \(-[^o]\) [A-Z][^ ]*  .*/\1/p'); do
        words=()
        for ((place = 1; place < ${#job[@]}; place++)); do
            if [[ ${job[place]} == "$option" ]]; then ((place++)); else words+=("${job[place]}"); fi
        done
        for value in "${extremes[@]}"; do
            attempt_capped "$option $value" "$tool" "$option" "$value" "${words[@]}"
            [[ $said != *@(cannot open|takes [a-z]*\|)* ]] || break
        done
    done
}

# Lists LINE:WORD for one number of each sort in a file, or, given a value, puts it in that place.
# shellcheck disable=SC2016 # awk's own
NUMBERS='{
    rest = $0; done = ""; sort = $1 ~ /^[-0-9]/ ? "" : $1; sub(/[,;].*/, "", sort)
    for (word = 1; !/^#/ && match(rest, /(^|[ \t,[])-?[0-9][-0-9.e]*/); word++) {
        start = RSTART + (substr(rest, RSTART, 1) !~ /[-0-9]/)
        before = substr(rest, 1, start - 1); number = substr(rest, start, RSTART + RLENGTH - start)
        rest = substr(rest, RSTART + RLENGTH); label = before; sub(/[ \t,]+$/, "", label); sub(/.* /, "", label)
        if (place == "" && !seen[sort, label ~ /^[a-z]+$/ ? label : word < 9 ? word : 9]++) print NR ":" word
        done = done before (place == NR ":" word ? value : number)
    }
    if (place != "") print done rest
}'

extreme_numbers() {
    local place name at value
    cp -R "$inputs" "$SCRATCH.odd"
    for place in $(input_places); do
        name=${job[place]##*/}
        grep -qI . "$inputs/$name" || continue
        mkdir "$tests_folder/$tool reads $name" 2>/dev/null || continue
        for at in $(awk "$NUMBERS" "$inputs/$name" | pick "$cuts"); do
            for value in "${extremes[@]}"; do
                awk -v place="$at" -v value="$value" "$NUMBERS" "$inputs/$name" >"$SCRATCH.odd/$name"
                attempt_capped "$name:$at as $value" "${job[@]:0:place}" "$SCRATCH.odd/$name" "${job[@]:place+1}"
            done
        done
        cp "$inputs/$name" "$SCRATCH.odd"
    done
}
