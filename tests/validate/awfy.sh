#!/usr/bin/env bash
# The 14 Java benchmarks of are-we-fast-yet check their own results. $AWFY names a checkout of the suite.
set -euo pipefail

if [[ ! ${AWFY-} ]]; then
    echo "skipped: AWFY does not name a checkout of smarr/are-we-fast-yet"
    exit
fi
classes=$(mktemp -d)
trap 'rm -rf "$classes"' EXIT
find "$AWFY/benchmarks/Java/src" -name '*.java' -exec javac -d "$classes" {} +

for run in Bounce:1500 CD:250 DeltaBlue:12000 Havlak:1500 Json:100 List:1500 Mandelbrot:500 NBody:250000 \
    Permute:1000 Queens:1000 Richards:100 Sieve:3000 Storage:1000 Towers:600; do
    runclass -p "$classes" Harness "${run%:*}" 1 "${run#*:}" | grep 'Total Runtime' >/dev/null
    echo "${run%:*} passes its own check at size ${run#*:}"
done
