#!/usr/bin/env bash
# usage: manual.sh [PAGE.md|TOOL]...
# Runs the commands of every page and of each tool's help. docs/development.md says how a page is read.
. tests/support/tap.sh

export PROJECT=$PWD
export TARGETS=$tests_folder/targets
TOOLS=$(basename -s .c cmd/*.c | xargs)
MAKEFLAGS='' make -rpq BUILD="$tests_folder" clean | sed -n 's/^\([a-z-]*\):.*/\1/p' >"$TARGETS"

# A folder like the project's, in which examples may write.
enter_copy() {
    local built
    built=$(realpath "$BUILD")
    mkdir "$SCRATCH"/{build,golden}
    cp -R "${SAMPLES:-samples}" "$SCRATCH/samples"
    ln -s "$PROJECT"/{lib,scripts} "$SCRATCH"
    ln -s "$built"/{bin,share,libgroundwork.a} "$SCRATCH/build"
    cd "$SCRATCH" || exit
}

follows() {
    awk -v tools="$TOOLS" -f tests/cmd/manual/examples.awk "$1" >"$SCRATCH.sh"
    [[ -s $SCRATCH.sh ]] || return 0
    enter_copy
    HOME=$SCRATCH PAGE=$1 BASH_ENV=$PROJECT/tests/cmd/manual/prelude.sh bash "$SCRATCH.sh" >"$SCRATCH.out"
}

follows_help() {
    "$1" -h | sed '1,/^example/d; s/^/  /' >"$SCRATCH.help"
    grep -qw "$1" "$SCRATCH.help"
    follows "$SCRATCH.help"
}

follow_each() {
    local subject
    for subject; do
        if [[ $subject == *.md ]]; then
            run_test "$subject" follows "$subject"
        else
            run_test "$subject -h" follows_help "$subject"
        fi
    done
}

if (($#)); then
    follow_each "$@"
    finish_tests
    exit
fi
shopt -s globstar
# shellcheck disable=SC2086 # a list of names
follow_each ./*.md {docs,samples}/**/*.md $TOOLS

# refused MESSAGE LINE...: a page of those lines fails.
refused() {
    printf '%s\n' "${@:2}" >"$SCRATCH/page.md"
    if "$0" "$SCRATCH/page.md" >"$SCRATCH/said"; then fail "this passed: ${*:2}"; fi
    grep -qF -- "$1" "$SCRATCH/said"
}

# shellcheck disable=SC2016 # Markdown
wrong_pages_fail() {
    refused 'page.md:3' 'Text.' '' '    astar -g missing.graph 1,1 2,2 | cat'
    refused 'page.md:1' '    bridgetest samples/bridges/truss.bridge'
    refused 'page.md:1' '    bridgetest samples/bridges/beam.bridge  # exits with 1'
    refused 'expected' '    $ seq 3' '    1' '    ...' '    4'
    refused 'expected' '    $ seq 3' '    1' '    2'
    refused 'no target' 'Run `make nothing`.'
    refused 'no option' 'See `astar -Z`.'
}
run_test "wrong pages fail" wrong_pages_fail

finish_tests
