#!/usr/bin/env bash
# Options, tables and columns that other people's scripts rely on. More may be added, and none may go.
. tests/support/tap.sh

weather=samples/weather/sample.tsv

# has_columns "NAME..." COMMAND...: a valid no counts too.
has_columns() {
    local name
    "${@:2}" >"$SCRATCH/table" || (($? == 1))
    for name in $1; do
        [[ $'\t'$(head -n 1 "$SCRATCH/table")$'\t' == *$'\t'$name$'\t'* ]] || fail "${*:2}: no column $name"
    done
}

# value_of QUANTITY, in the last summary.
value_of() {
    awk -F '\t' -v name="$1" '$1 == name { print $2; found = 1 } END { exit !found }' "$SCRATCH/table"
}

test_routing() {
    cd "$SCRATCH" || exit
    echo 'P1 8 4 00010000 00010000 00010000 00010000' >plan.pbm
    printf '%s\n' 'place A 1 1' 'exit Out 8 0 8 2' 'open 3 0 4 2' 'wall 5 3 6 4' >marks
    plan2grid -k plain -r 0 -m marks plan.pbm | grid2graph >graph
    same "$(astar -g graph -a index <<<'1 1 7 1 more')" $'from\tto\tstatus\tlength\tpath\n1,1\t7,1\tok\t6.000000\t1,1 7,1'
    exits 1 "" astar A 3.5,3.5 <graph >routes
    grep -w blocked routes
    has_columns "quantity value unit" egress -l 100px -r 0 -t summary graph
    same "$(value_of max_distance | cut -c 1-3)" "$(awk 'BEGIN { print sqrt(2.5^2 + 1.5^2) + 5 }' | cut -c 1-3)"
    has_columns place egress -r 0 -t places graph
    plan2grid -k plain -s 0.5 -m marks plan.pbm | grid2graph >graph
    has_columns "from to status length_m path_m" astar -w -g graph 0.5,1.5 3.5,1.5
}

test_bridges() {
    local model=$SCRATCH/model table
    bridgegen -k beam -s 20 >"$model"
    has_columns "quantity value unit" bridgetest -v hl93-truck -t summary "$model"
    value_of live_moment_max
    value_of live_shear_max
    has_columns "member axial_min axial_max" bridgetest -v hl93 -t envelope "$model"
    has_columns "case node ux uy uz rx ry rz" bridgetest -t displacements samples/bridges/portal.3dd
    has_columns "mode frequency_hz" bridgetest -t modes "$model"
    for table in members reactions buckling; do bridgetest -t $table "$model" >/dev/null; done
    has_columns "quantity value unit" bridgecross -v hl93-truck -x 1 -V 25 -t summary "$model"
    same "$(value_of outcome)" crossed
    value_of score
    for table in history events scene; do bridgecross -t $table "$model" >/dev/null; done
}

test_bodies_and_scenes() {
    local world=$SCRATCH/world table
    printf '%s\n' 'groundwork world 1' 'sleep off' 'plane ground normal 0 0 1 at 0 0 0 friction 0.6' \
        'box b1 size 1 1 1 at 0 0 0.5 mass 1000 friction 0.6' >"$world"
    has_columns "body x_m y_m z_m" rigidsim -d 0.1 -t final "$world"
    for table in track events scene; do rigidsim -d 0.1 -t $table "$world" >"$SCRATCH/scene"; done
    scene2png -W 16 -H 9 -f 2 <"$SCRATCH/scene" | grep -a IHDR >/dev/null
    scene2glb <"$SCRATCH/scene" | grep -a ^glTF >/dev/null
}

test_crops() {
    has_columns "date tmin_c tmax_c rain_mm radiation_mj vapour_kpa wind_ms e0_mm es0_mm et0_mm latitude" \
        weathercat -l 35 -z 20 -H 10 -u metric -e UTF-8 samples/weather/station.csv
    has_columns "date DVS LAI TAGP TWSO SM" cropsim -c sweetpotato -s loam -p 2001-05-15 -E -e 2001-12-01 -l 35 -t daily $weather
    same "$(tail -n 1 "$SCRATCH/table" | cut -f 1)" 2001-12-01
    printf 'plant,crop,soil,TSUM1\n2001-05-01,maize,loam,700\n' >"$SCRATCH/scenarios"
    has_columns yield_kg_ha cropsim -q "$SCRATCH/scenarios" -t seasons $weather
    has_columns "date factor height_m branches" plantsim -c tomato -p 2001-06-01 -d 10 -t daily $weather
    farmsim -w $weather -d 1 <samples/farms/starter.farm | grep -x 'groundwork farm 1'
}

test_voice() {
    has_columns "utterance state service slots" voicecmd -n -f samples/voice/services.yaml <<<$'hello\ncomputer, take me to the kitchen'
    same "$(cut -f 3 "$SCRATCH/table" | xargs)" "service - navigate"
}

finish_tests
