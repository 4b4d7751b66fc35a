#!/usr/bin/env bash
# -h, -o, -t, -j, -J and -S mean the same in every tool.
. tests/support/tap.sh

made=$tests_folder
weather=samples/weather/sample.tsv
plan2grid -m samples/plans/office.marks -o "$made/grid" samples/plans/office.png
grid2graph -o "$made/graph" "$made/grid"
printf 'Director Laboratory\nLaboratory exit\n' >"$made/queries"
astar -g "$made/graph" -q "$made/queries" -o "$made/routes"
cropsim -c maize -p 05-01 -o "$made/seasons" $weather
echo 'computer, take me to the nearest exit' >"$made/said"

# A small job for each tool. The options under test go before it.
declare -A JOBS=(
    [astar]="-g $made/graph -q $made/queries"
    [bridgecross]="samples/bridges/truss.bridge"
    [bridgedraw]="-W 300 samples/bridges/portal.3dd"
    [bridgegen]="-k beam -s 12 -d"
    [bridgetest]="samples/bridges/truss.bridge"
    [cropdraw]="-W 300 $made/seasons"
    [cropsim]="-c maize -p 05-01 $weather"
    [egress]="$made/graph"
    [farmsim]="-w $weather -d 3 samples/farms/starter.farm"
    [grid2graph]="$made/grid"
    [motionsim]="samples/motion/wave.bvh"
    [plan2grid]="-k plain samples/plans/office.png"
    [plandraw]="-W 200 -g $made/grid $made/routes"
    [plantsim]="-c tomato -p 2001-06-01 -d 40 $weather"
    [rigidsim]="-d 0.1 samples/worlds/skittles.world"
    [runclass]="-p $BUILD/share/scripts Primes 100"
    [scene2glb]="samples/scenes/windmill.scene"
    [scene2png]="-W 32 -H 18 -q draft samples/scenes/windmill.scene"
    [voicecmd]="-n -f samples/voice/services.yaml $made/said"
    [wayguide]="$made/routes"
    [weathercat]="-g 1"
)

# job TOOL OPTION...
job() {
    local words
    read -ra words <<<"${JOBS[$1]}"
    "$@" "${words[@]}" </dev/null
}

# help_of TOOL LETTER: on one line; empty if the tool has no such option.
help_of() {
    "$1" -h | awk -v option="  -$2 " '!/^   /{ is_in = index($0, option) == 1 } is_in { $1 = $1; printf "%s ", $0 }'
}

# farmsim's own default is the farm's seed, and the draw tools' tables are figures.
describes_them_alike() {
    local letter
    for letter in h o j; do same "$(help_of "$1" $letter)" "$(help_of probe $letter)"; done
    [[ $(help_of "$1" J) == @(|"$(help_of probe J)") ]]
    [[ $(help_of "$1" S) == @(|*SEED*"seed for anything random (default: "*) ]]
    [[ $(help_of "$1" t) == @(|*TABLE*"what to print: "*|*FIGURE*"what to draw: "*) ]]
}

refuses_the_same_values() {
    local letter
    for letter in j J S t; do
        if [[ $(help_of "$1" $letter) ]]; then
            exits 2 "$1: -$letter takes" job "$1" -$letter nonsense
        else
            exits 2 "$1: there is no option -$letter" job "$1" -$letter 1
        fi
    done
}

# Naming the defaults, the threads and a file changes no byte.
acts_on_them_alike() {
    local defaults=()
    [[ ! $(help_of "$1" S) || $1 == farmsim ]] || defaults+=(-S 1)
    [[ ! $(help_of "$1" t) ]] || defaults+=(-t "$(help_of "$1" t | sed 's/.*: \([a-z]*\) (default).*/\1/')")
    job "$1" -j 1 >"$SCRATCH/printed" || (($? == 1))
    job "$1" -j 3 -o "$SCRATCH/written" "${defaults[@]}" >"$SCRATCH/rest" || (($? == 1))
    [[ -s $SCRATCH/printed && ! -s $SCRATCH/rest ]]
    cmp "$SCRATCH/printed" "$SCRATCH/written"
}

has_the_usual_summary() {
    job "$1" -t summary >"$SCRATCH/summary" || (($? == 1))
    same "$(head -n 1 "$SCRATCH/summary")" $'quantity\tvalue\tunit'
    same "$(awk -F '\t' 'NF != 3 || $2 == "" || $3 == ""' "$SCRATCH/summary")" ""
    exits 2 "-J" job "$1" -t summary -J 1/2
}

for source in cmd/*.c; do
    tool=$(basename "$source" .c)
    for promise in describes_them_alike refuses_the_same_values acts_on_them_alike; do
        run_test "$tool: $promise" "$promise" "$tool"
    done
    [[ $(help_of "$tool" t) != *summary* ]] || run_test "$tool: has_the_usual_summary" has_the_usual_summary "$tool"
done

test_only_one_input_is_standard_input() {
    local said="only one input can be standard input"
    exits 2 "$said" plan2grid -m - - <samples/plans/office.marks
    exits 2 "$said" plan2grid -m - <samples/plans/office.marks
    exits 2 "$said" grid2graph - - <"$made/grid"
    exits 2 "$said" astar -g "$made/graph" -X - </dev/null
    exits 2 "$said" astar -X - Director exit <"$made/graph"
    exits 2 "$said" egress -X - <"$made/graph"
    exits 2 "$said" wayguide -g - <"$made/graph"
    exits 2 "$said" plandraw -b - - <"$made/grid"
    exits 2 "$said" bridgecross -L - <samples/levels/1-brook.level
    exits 2 "$said" cropsim -q - <$weather
    exits 2 "$said" plantsim -q - <$weather
    exits 2 "$said" farmsim -w - -d 1 <samples/farms/starter.farm
    exits 2 "$said" voicecmd -n -f - <<<'services: [{name: a, keywords: [a], reply: b}]'
}

finish_tests
