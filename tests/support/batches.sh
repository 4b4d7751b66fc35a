# shellcheck shell=bash
# What both recipes in samples/batches must do. The suite sets `recipe`, and defines `stop_slice K`.
. tests/support/tap.sh

root=$PWD
odd="it's \"a\" \$b {} %a *"

# Works in a folder with an awkward name. There `./noted TOOL` is TOOL, but notes each slice in `ran`, and
# leaves the one named in `stall` hanging, with half of its output written and its process id in `stalled`.
prepare() {
    mkdir "$SCRATCH/$odd"
    cd "$SCRATCH/$odd" || exit
    cat >noted <<'END'
#!/bin/sh
slice=$2
shift 2
[ "$1" != -o ] || shift 2
tool=$1
shift
echo "${slice%/*}" >>ran
[ -f stall ] && [ "$(cat stall)" = "$slice" ] || exec "$tool" -J "$slice" "$@"
"$tool" -J "$slice" "$@" >all
head -c $(($(wc -c <all) / 2)) all
echo $$ >stalled
exec sleep 60
END
    chmod +x noted
}

# runs STATUS SLICES TOOL ARG...: the recipe runs just those of three slices, and equals a single run.
runs() {
    : >ran
    exits "$1" "" "${@:3}" >whole
    mv "$SCRATCH.stderr" said
    exits "$1" "" "${recipe:?}" "kept $odd" 3 ./noted "${@:3}" >joined
    cmp whole joined
    same "$(grep "^$3:" "$SCRATCH.stderr")" "$(cat said)"
    same "$(sort ran | xargs)" "$2"
}

# survives_a_kill STATUS TOOL ARG...
survives_a_kill() {
    echo 2/3 >stall
    exits 3 "2 of 3; run it again" "$recipe" "kept $odd" 3 ./noted "${@:2}" >joined &
    local waiter=$!
    until [[ -s stalled ]]; do kill -0 $waiter && sleep 0.02; done
    stop_slice 2
    wait $waiter
    same "$(wc -c <joined)" 0
    rm stall
    runs "$1" 2 "${@:2}"
}

test_routes_with_a_bad_row() {
    prepare
    plan2grid "$root/samples/plans/office.png" | grid2graph >"$odd.graph"
    printf '%s\n' '120 80 910 430' 'bad' '465 50 120 80' '' '910 430 465 50' '-5 -5 120 80' >queries
    survives_a_kill 2 astar -g "$odd.graph" -q queries
}

test_bridges_one_of_which_changes() {
    prepare
    cp "$root"/samples/bridges/{beam,truss}.bridge .
    cp beam.bridge "$odd.bridge"
    printf '%s\n' "$odd.bridge" truss.bridge beam.bridge >list
    survives_a_kill 1 bridgetest -q list
    cp truss.bridge beam.bridge
    runs 1 3 bridgetest -q list
    runs 0 "1 2 3" bridgecross -V 40 -q list
}

test_seasons() {
    prepare
    survives_a_kill 0 cropsim -c maize -p 05-01..05-03:1 "$root/samples/weather/sample.tsv"
}

test_frames() {
    prepare
    survives_a_kill 0 scene2png -W 32 -H 24 -f 0-6 "$root/samples/scenes/windmill.scene"
}
