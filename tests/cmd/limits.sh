#!/usr/bin/env bash
# Each row of docs/limits.md: input just past its figure is refused, soon and in little memory.
# `make failures` sets THOROUGH, for those whose input is large. ONLY picks rows by a word of theirs.
# shellcheck disable=SC2016,SC2034 # the commands, and their variables, are expanded when they run
. tests/support/tap.sh
. tests/support/maps.sh
. tests/failures/attempt.sh

samples=$PWD/samples
weather=$samples/weather/sample.tsv
declare -A figures
while IFS='|' read -r _ what figure _; do
    [[ $figure =~ ^\ ([0-9,]+)(\ (MiB|GiB|million|billion))? ]] || continue
    what=${what# } figure=${BASH_REMATCH[1]//,/}
    case ${BASH_REMATCH[3]} in
    MiB) ((figure <<= 20)) ;;
    GiB) ((figure <<= 30)) ;;
    million) ((figure *= 10 ** 6)) ;;
    billion) ((figure *= 10 ** 9)) ;;
    esac
    figures[${what% }]=$figure
done <docs/limits.md
caps=yes
! is_sanitized || caps=

is_refused() {
    local n=$(($2 + 1))
    cd "$SCRATCH" || exit
    [[ ! $caps ]] || ulimit -v $(($1 << 10)) -t $(($1 > 768 ? 100 : 10))
    set +o pipefail
    MALLOC_ARENA_MAX=1 exits 2 "${3//LIMIT/$2}" eval "$4" >/dev/null
}

# past ROW MESSAGE COMMAND: ROW starts a row of the page. LIMIT in the message is its figure, and $n one more.
past() {
    local what
    for what in "$1" "${!figures[@]}"; do
        [[ $what == "$1"* && ${figures[$what]-} ]] || continue
        [[ (${mib-} && ! ${THOROUGH-}) || $what != *"${ONLY-}"* ]] ||
            run_test "past the limit on $what" is_refused "${mib:-768}" "${figures[$what]}" "$2" "$3"
        unset 'figures[$what]'
        return
    done
    run_test "$1" fail "docs/limits.md has no such row"
}

# large MIB ROW MESSAGE COMMAND
large() {
    mib=$1 past "${@:2}"
}

# lines COUNT FORMAT: the format may take the line's number, from 1, and then the one before, twice.
lines() {
    awk -v count="$1" -v format="$2" 'BEGIN { for (i = 1; i <= count; i++) printf format, i, i - 1, i - 1 }'
}

bytes() {
    head -c "$1" /dev/zero | tr '\0' "${2:-x}"
}

# after TEXT COMMAND...: the text or, for a path, that sample without its `end`; then what the command prints.
after() {
    if [[ -f $samples/$1 ]]; then grep -vx end "$samples/$1"; else printf '%b\n' "$1"; fi
    "${@:2}"
}

# floor WIDTH HEIGHT BYTE...: a grid whose rows repeat those bytes in turn.
floor() {
    local byte
    for byte in "${@:3}"; do bytes $(($1 / 8)) "$byte"; done >rows
    printf 'P4\n%d %d\n' "$1" "$2"
    lines $(($2 / ($# - 2))) 'rows\n' | xargs cat
}

# corridor METRES: the graph and the route of one so long.
corridor() {
    map ... | plan2grid -s $(($1 / 2 + 1)) | grid2graph >graph && astar -g graph 0.5,0.5 2.5,0.5
}

# Compiles standard input, and runs its class Main.
java() {
    cat >Main.java && javac -J-Xss64m -J-Xmx256m -J-XX:+UseSerialGC Main.java && runclass Main
}

sentence() {
    printf 'package: own\nservices: [{name: a, reply: b, sentences: ["%s"]}]\n' "$1"
}

voice() {
    cat >own.yaml && voicecmd -f own.yaml </dev/null
}

# shellcheck source=tests/failures/limits.sh
. tests/failures/limits.sh

test_every_row_is_checked() {
    same "${!figures[*]}" ""
}

finish_tests
