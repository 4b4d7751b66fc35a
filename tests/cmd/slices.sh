#!/usr/bin/env bash
# -J at its edges, for every table that takes it, and the lists of bridges.
. tests/support/tap.sh

bridges=samples/bridges
weather=samples/weather/sample.tsv

# sliced STATUS TOOL ARG...: in few slices and in more than there are rows, the output, the messages and the
# worst status are those of the whole.
sliced() {
    local status=0 count k worst
    "${@:2}" >"$SCRATCH/whole" 2>"$SCRATCH/said" || status=$?
    same "$status" "$1"
    for count in ${SLICES:-2 9}; do
        worst=0
        for ((k = 1; k <= count; k++)); do
            "$2" -J "$k/$count" "${@:3}" || worst=$(($? > worst ? $? : worst))
        done >"$SCRATCH/joined" 2>"$SCRATCH/said-in-turn"
        cmp "$SCRATCH/whole" "$SCRATCH/joined"
        cmp "$SCRATCH/said" "$SCRATCH/said-in-turn"
        same "$worst" "$1"
    done
}

# An untidy file of those lines: a byte order mark, comments, blank rows, CRLF and no last line end.
untidy() {
    printf '\xef\xbb\xbf# a list\r\n\r\n%s\r\n# first\r\n' "$1"
    printf '\r\n%s' "${@:2}"
}

test_routes() {
    local table graph=$SCRATCH/graph queries=$SCRATCH/queries
    printf 'type octile\nheight 3\nwidth 4\nmap\n....\n.@@.\n....\n' | grid2graph >"$graph"
    untidy x0,y0,x1,y1 0,0,4,3 '' 1.5,1.5,0,0 nonsense 4,0,0,3 '# last' >"$queries"
    for table in routes lengths stats geojson; do
        sliced 2 astar -g "$graph" -q "$queries" -t $table
    done
    same "$(grep -c '^ {' "$SCRATCH/whole") $(grep -c '^,{' "$SCRATCH/whole")" "1 3"
    untidy 'x y' '0 0' '4 3' '' '4 0' >"$queries"
    sliced 0 astar -g "$graph" -q "$queries" -t matrix
    : >"$queries"
    SLICES=2 sliced 0 astar -g "$graph" -q "$queries" -t geojson
}

test_seasons() {
    local table scenarios=$SCRATCH/scenarios year
    year=$(awk '/^[0-9]/ { print substr($1, 1, 4); exit }' $weather)
    untidy 'plant;crop' "$year-05-01;maize" '' 'never;maize' '# next' "$year-05-10;potato" >"$scenarios"
    for table in seasons daily; do
        sliced 2 cropsim -q "$scenarios" -t $table $weather
        SLICES=4 sliced 0 cropsim -c maize -p "$year-05-01..$year-05-03:1" -t $table $weather
    done
    exits 2 "not a pipe" cropsim -q <(cat "$scenarios") -J 2/2 $weather
    for table in summary crops soils crop soil; do
        exits 2 "-J" cropsim -c maize -s ec2 -p 05-01 -t $table -J 1/2 $weather
    done
}

test_load_cases() {
    local table
    for table in displacements reactions forces buckling; do
        SLICES=5 sliced 0 bridgetest -t $table $bridges/portal.3dd
    done
}

test_frames() {
    SLICES=4 sliced 0 scene2png -W 16 -H 12 -f 0-2 samples/scenes/windmill.scene
}

test_lists_of_bridges() {
    local list=$SCRATCH/list
    cp $bridges/beam.bridge "$SCRATCH/old model, 2.bridge"
    untidy "$SCRATCH/old model, 2.bridge" $bridges/truss.bridge '' absent.bridge - $bridges/portal.3dd >"$list"
    sliced 2 bridgetest -q "$list"
    same "$(cut -f 2 "$SCRATCH/whole" | paste -sd ,)" "verdict,passes,fails,invalid,invalid,not rated"
    bridgetest -j 3 -q - <"$list" 2>/dev/null | cmp - "$SCRATCH/whole" || ((PIPESTATUS[1] == 0))
    untidy 'Speed MS;Model;weight_factor' "25,5;$bridges/beam.bridge" "fast;$bridges/beam.bridge" \
        ";$bridges/beam.bridge;20" >"$list"
    sliced 2 bridgecross -V 40 -q "$list"
    same "$(cut -f 2-4 "$SCRATCH/whole" | xargs)" \
        "weight_factor speed_ms outcome - 25.5 crossed - - invalid 20 40 collapsed"
}

# row_is_summary ROW SUMMARY: each result in the row is the summary's quantity of that name.
row_is_summary() {
    same "$(awk -F '\t' 'NR == FNR { value[$1] = $2; next }
        FNR == 1 { split($0, names); next }
        { for (i = 3; i <= NF; i++) {
            name = names[i]; sub(/_(knm|kn|mm|kg|s|hz)$/, "", name)
            if ($i != value[name] || !(name in value)) print name } }' "$2" "$1")" ""
}

test_a_row_is_the_bridges_own_summary() {
    local model=$bridges/truss.bridge
    printf 'model vehicle\n%s hs20\n' $model >"$SCRATCH/list"
    for tool in bridgetest bridgecross; do
        $tool -v car -q "$SCRATCH/list" >"$SCRATCH/row"
        $tool -v hs20 -t summary $model >"$SCRATCH/summary"
        same "$(wc -l <"$SCRATCH/row")" 2
        row_is_summary "$SCRATCH/row" "$SCRATCH/summary"
    done
}

test_what_a_list_refuses() {
    echo $bridges/beam.bridge >"$SCRATCH/list"
    exits 2 "not a pipe" bridgetest -q <(cat "$SCRATCH/list") -J 2/2
    exits 2 "leave out -t" bridgetest -q "$SCRATCH/list" -t summary -J 1/2
    exits 2 "either a bridge or -q" bridgecross -q "$SCRATCH/list" $bridges/beam.bridge
    exits 2 "expected a list of bridge files" bridgetest -q $bridges/beam.bridge
    exits 2 "this is empty" bridgetest -q /dev/null
    exits 2 "may be model, vehicle" bridgetest -q <(echo model,vehicel)
    exits 2 "ranking cannot be cut" bridgecross -J 1/2 -L samples/levels/1-brook.level $bridges/{beam,truss}.bridge
    exits 2 "-q does not go with -L" bridgecross -q "$SCRATCH/list" -L samples/levels/1-brook.level
}

finish_tests
