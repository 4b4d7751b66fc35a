#!/usr/bin/env bash
# Java scripts as farmsim's farmer and bridgecross's driver.
# shellcheck source=tests/support/tap.sh
. tests/support/tap.sh

scripts=${BUILD:-build}/share/scripts
export CLASSPATH=$scripts:${BUILD:-build}/check/hosts
starter=samples/farms/starter.farm
truss=samples/bridges/truss.bridge

play() {
    farmsim -w samples/weather/sample.tsv "$@"
}

# figure QUANTITY OPTION...
figure() {
    { bridgecross "${@:2}" $truss || (($? == 1)); } | awk -F'\t' -v name="$1" '$1 == name {print $2}'
}

test_a_script_acts_as_the_actions_do() {
    local table
    sed 's/^end/stored maize 40\nplant A3 maize level 3 days 9 care 9 yield_kg_ha 5000 disease rust weed chickweed\nend/' \
        $starter >"$SCRATCH/farm"
    printf '2001-05-01 %s\n' 'buy maize 2' 'plant maize C2' 'water C2' 'water C2 2.5' 'fertilise C2' 'spray C2' 'inject A3' \
        'weed A3' 'harvest A3' 'upgrade tower2 maize' defend 'defend maize' 'sell maize 3' 'sell maize' 'upgrade warehouse' \
        'give "Ann #""B""" gold 5' 'tend bob' | sed 's/ #/_#/' >"$SCRATCH/actions"
    for table in farm log history; do
        play -d 1 -t $table -x Trial\$Busy "$SCRATCH/farm" >"$SCRATCH/$table.out" 2>"$SCRATCH/said"
        same "$(sed 's/ #/_#/' "$SCRATCH/$table.out")" "$(play -d 1 -t $table -a "$SCRATCH/actions" "$SCRATCH/farm")"
        same "$(cat "$SCRATCH/said")" 'Ann #"B" 1 1 null'
    done
    same "$(play -d 0 "$SCRATCH/farm.out")" "$(cat "$SCRATCH/farm.out")"
}

test_a_script_reads_what_the_history_shows() {
    printf 'groundwork farm 1\ndate 2001-05-01\ngold 7\ngarden 1 1\nplant A1 maize\nend\n' >"$SCRATCH/farm"
    play -d 80 -t history -x Trial\$Diary "$SCRATCH/farm" >"$SCRATCH/history" 2>"$SCRATCH/said"
    same "$(tail -n +2 "$SCRATCH/said" | sed -E 's/\.0( |$)/\1/g')" \
        "$(sed '1d; $d' "$SCRATCH/history" | cut -f 1,3,6,7,11,13,15 | tr '\t' ' ')"
}

test_a_script_without_state_may_be_split() {
    local first
    for first in 59 220; do
        same "$(play -d $first -x Grower samples/farms/bare.farm | play -d $((300 - first)) -x Grower)" \
            "$(play -d 300 -x Grower samples/farms/bare.farm)"
    done
}

# Neither was tuned to this weather or seed. make bench ONLY=farm:seasons tries many more.
test_the_grower_beats_the_calendar_over_20_seasons() {
    weathercat -g 20 -S 1 >"$SCRATCH/weather"
    local run=(farmsim -w "$SCRATCH/weather" -d 7305 samples/farms/bare.farm)
    "${run[@]}" -x Grower | sed 's/^name .*/name Grower/' >"$SCRATCH/grower"
    "${run[@]}" -a samples/farms/calendar.actions >"$SCRATCH/calendar" || (($? == 1))
    farmsim -t ranking "$SCRATCH/calendar" "$SCRATCH/grower" |
        awk 'NR == 2 {name = $2; best = $4} NR == 3 {exit !(name == "Grower" && best > 1.1 * $4 && $4 > 30000)}'
}

test_a_failing_script_leaves_the_farm() {
    local fault
    cp $starter "$SCRATCH/farm"
    for fault in 'Throw:no luck' 'Exit:System.exit(0)' Recurse:StackOverflowError Hoard:OutOfMemoryError; do
        exits 2 "${fault#*:}" play -d 5 -x "Trial\$${fault%:*}" -L "$SCRATCH/log" -o "$SCRATCH/farm" "$SCRATCH/farm"
        grep -q 'on 2001-05-03' "$SCRATCH.stderr"
        exits 2 "${fault#*:}" bridgecross -D "Trial\$${fault%:*}" $truss
        grep -q 'at 0.04 s' "$SCRATCH.stderr"
    done
    exits 2 '200000000 steps' play -d 5 -x Trial\$Loop -o "$SCRATCH/farm" "$SCRATCH/farm"
    same "$(wc -l <"$SCRATCH.stderr")" 1
    cmp $starter "$SCRATCH/farm"
    [[ ! -e $SCRATCH/log ]]
}

test_odd_arguments_change_nothing() {
    exits 1 'cannot water on 2001-05-01' play -d 1 -x Trial\$Odd -o "$SCRATCH/farm" $starter
    same "$(grep -c ^thrown "$SCRATCH.stderr") $(grep -c ': cannot ' "$SCRATCH.stderr")" "16 7"
    same "$(cat "$SCRATCH/farm")" "$(play -d 1 $starter)"
    exits 2 'the speed must be' bridgecross -D Trial\$Wild $truss
}

test_a_script_has_no_input() {
    same "$(farmsim -w - -d 1 -x Trial\$Listener $starter <samples/weather/sample.tsv 2>&1 >/dev/null)" "read -1"
    same "$(play -d 1 -x Trial\$Listener $starter <<<secret 2>&1 >/dev/null)" "read -1"
}

test_a_class_is_found_by_name_or_file() {
    local grown
    grown=$(play -d 9 -x Grower $starter)
    unset CLASSPATH
    same "$(play -d 9 -x "$scripts/Grower.class" $starter)" "$grown"
    same "$(play -d 9 -c "$scripts" -x Grower $starter)" "$grown"
    exits 2 Grower play -d 9 -x Grower $starter
    exits 2 'compile it' play -d 9 -x samples/scripts/Grower.java $starter
    exits 2 'must implement groundwork.Farmer' play -d 9 -x "$scripts/Careful.class" $starter
    head -c 200 "$scripts/Grower.class" >"$SCRATCH/Grower.class"
    exits 2 'Grower.class' play -d 9 -x "$SCRATCH/Grower.class" $starter
}

test_timers_count_days_and_fiftieths_of_a_second() {
    same "$(play -d 8 -x Trial\$Clock $starter 2>&1 >/dev/null | xargs)" "2001-05-04 2001-05-07"
    same "$(bridgecross -d backwards -D Trial\$Clock $truss 2>&1 >/dev/null | xargs)" "5 8 10 18 15 28"
}

test_an_idle_driver_changes_nothing() {
    same "$(bridgecross -n 2 -t history -D Trial\$Clock $truss)" "$(bridgecross -n 2 -t history $truss)"
}

# Half of a grip of 0.8 stops it from 20 m/s in about 400 / (2 * 0.4 g) = 51 m.
test_brakes_and_throttle() {
    { bridgecross -a 98 -t history -D Trial\$Park $truss || (($? == 1)); } | tail -1 | awk '{exit !($2 > -53 && $2 < -42)}'
    same "$(figure cause -D Trial\$Park -a 98)" "the vehicle came no further"
    same "$(figure cause -D Trial\$Ram -n 2 -G 1)" "vehicle 2 ran into the one ahead"
    exits 2 'cannot have a driver' bridgecross -f -D Careful $truss
}

test_a_careful_driver_saves_the_bridge() {
    same "$(figure outcome -x 3.4 -V 30 -a 200)" collapsed
    same "$(figure outcome -x 3.4 -V 30 -a 200 -D Careful)" crossed
    same "$(figure outcome -x 4 -V 2)" collapsed
    same "$(figure failures -x 4 -V 30 -a 200 -D Careful)" 0
}

finish_tests
