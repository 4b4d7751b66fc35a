# shellcheck shell=bash
# The Java test programs.

PROGRAMS=tests/jvm/programs

compile_programs() {
    javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC --release 17 -encoding UTF-8 -Xlint:all -Werror -d "$1" \
        "$PROGRAMS"/*.java
}

recorded_programs() {
    basename -s .out "$PROGRAMS"/*.out
}

# transcript NAME COMMAND...: both streams and the status, with the program's own source as input.
transcript() {
    local status=0
    "${@:2}" <"$PROGRAMS/$1.java" 2>&1 || status=$?
    echo "status $status"
}
