#!/usr/bin/env bash
# The test programs on OpenJDK 17: it prints what each NAME.out records, and every result agrees with runclass's.
# To record a program: tests/validate/openjdk.sh NAME >tests/jvm/programs/NAME.out
set -euo pipefail
. tests/support/java.sh

classes=$(mktemp -d)
trap 'rm -rf "$classes"' EXIT
compile_programs "$classes"

openjdk() {
    transcript "$1" java -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US -cp "$classes" "$@"
}

if (($#)); then
    openjdk "$1"
    exit
fi
for name in $(recorded_programs); do
    openjdk "$name" | diff "$PROGRAMS/$name.out" -
    openjdk "$name" all >"$classes/expected"
    transcript "$name" runclass -p "$classes" "$name" all | diff -a "$classes/expected" -
    echo "$name: $(wc -l <"$classes/expected") lines agree"
done
