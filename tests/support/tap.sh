# shellcheck shell=bash
# Tests written in bash. Each runs in a subshell, from the project's root, with an empty folder in $SCRATCH,
# and fails at the first command that does. The results are printed as TAP.

export LC_ALL=C
tests_folder=$(mktemp -d)
trap 'rm -rf "$tests_folder"' EXIT
tests_run=0
tests_failed=0

# run_test NAME COMMAND...
run_test() {
    tests_run=$((tests_run + 1))
    export SCRATCH=$tests_folder/$tests_run
    export XDG_CONFIG_HOME=$SCRATCH.config
    mkdir "$SCRATCH"
    # Not the condition of an `if`, inside which bash ignores -e.
    (
        set -eEo pipefail
        trap 'echo "${BASH_SOURCE[0]}:$LINENO: failed: $BASH_COMMAND" >&2' ERR
        "${@:2}"
    ) >"$SCRATCH.log" 2>&1
    local status=$?
    if ((status == 0)); then
        echo "ok - $1"
    else
        tests_failed=$((tests_failed + 1))
        echo "not ok - $1"
        sed 's/^/  /' "$SCRATCH.log"
    fi
}

# Runs every function named test_*, then ends the suite.
finish_tests() {
    local name
    for name in $(compgen -A function test_); do
        run_test "${0##*/}: ${name#test_}" "$name"
    done
    echo "1..$tests_run"
    ((tests_failed == 0))
}

fail() {
    echo "$*" >&2
    exit 1
}

# same ACTUAL EXPECTED
same() {
    [[ $1 == "$2" ]] || fail "line ${BASH_LINENO[0]}: expected '$2', but got '$1'"
}

# exits STATUS MESSAGE COMMAND...: the command ends with that status, and its standard error holds the message.
exits() {
    local status=0 said
    "${@:3}" 2>"$SCRATCH.stderr" || status=$?
    said=$(<"$SCRATCH.stderr")
    [[ $status == "$1" && $said == *"$2"* ]] || fail "${*:3}: expected $1 and '$2', but got $status and '$said'"
}
