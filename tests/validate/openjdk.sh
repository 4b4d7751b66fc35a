#!/usr/bin/env bash
# The test programs on OpenJDK 17: it prints what each NAME.out records, and every result agrees with runclass's.
# To record a program, after `make test-cmd-runclass`: tests/validate/openjdk.sh NAME >tests/jvm/programs/NAME.out
set -euo pipefail
. tests/support/java.sh

expected=$(mktemp)
trap 'rm -f "$expected"' EXIT

openjdk() {
    transcript "$1" java -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US -cp "$CLASSES" "$@"
}

if (($#)); then
    openjdk "$1"
    exit
fi
for name in $(recorded_programs); do
    openjdk "$name" | diff "$PROGRAMS/$name.out" -
    openjdk "$name" all >"$expected"
    transcript "$name" runclass -p "$CLASSES" "$name" all | diff -a "$expected" -
    echo "$name: $(wc -l <"$expected") lines agree"
done
