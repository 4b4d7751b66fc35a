# shellcheck shell=bash
# The Java test programs.

PROGRAMS=tests/jvm/programs
# shellcheck disable=SC2034 # make compiles them into this
CLASSES=${BUILD:-build}/check/programs

recorded_programs() {
    basename -s .out "$PROGRAMS"/*.out
}

# transcript NAME COMMAND...: both streams and the status, with the program's own source as input.
transcript() {
    local status=0
    "${@:2}" <"$PROGRAMS/$1.java" 2>&1 || status=$?
    echo "status $status"
}
