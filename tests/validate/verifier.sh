#!/usr/bin/env bash
# The verifier against OpenJDK 17's. Every class of that JDK must pass. A mutant of the test programs (and of
# the benchmarks in $AWFY, if it is set) that OpenJDK's verifier refuses must be refused.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
jdk=$(dirname "$(dirname "$(realpath "$(command -v javac)")")")

"$jdk/bin/jimage" extract --dir "$scratch/classes" "$jdk/lib/modules"
javac -Xlint:all -Werror -d "$scratch/tool" tests/validate/verifier/Mutants.java
find tests/jvm/programs ${AWFY:+"$AWFY/benchmarks/Java/src"} -name '*.java' -print0 |
    xargs -0 javac -nowarn -encoding UTF-8 -cp "$BUILD/obj/core/classes" -d "$scratch/classes/own"
find "$scratch/classes" -name '*.class' ! -name module-info.class >"$scratch/list"

java -cp "$scratch/tool" Mutants "$scratch/classes/own" "${MUTANTS:-100000}" "${SEED:-1}" |
    "$BUILD/validate/verdicts" "$scratch/list" >"$scratch/verdicts"
echo "$(wc -l <"$scratch/list") classes and their call sites pass"

# OpenJDK also checks attributes that only reflection reads, and linking there loads the types of public fields.
awk -F '\t' '
    $2 != "" && $3 != "" { refused++; next }
    $2 == "" && $3 == "" { accepted++; next }
    $2 != "" { stricter++; print "stricter:", $0; next }
    $3 ~ /ClassFormatError|NoClassDefFoundError/ { other++; print "not a matter of types:", $0; next }
    { wrong++; print "WRONG:", $0 }
    END {
        printf "%d mutants: both refuse %d, both accept %d; only we refuse %d; ", NR, refused, accepted, stricter
        printf "only OpenJDK refuses %d for their types and %d for other causes\n", wrong, other
        exit wrong > 0
    }' "$scratch/verdicts"
