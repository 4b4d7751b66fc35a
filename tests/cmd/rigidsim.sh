#!/usr/bin/env bash
# shellcheck source=tests/support/tap.sh
. tests/support/tap.sh

worlds=samples/worlds

# world LINE...
world() {
    printf '%s\n' "groundwork world 1" "$@"
}

test_any_duration_is_exact() {
    world "sphere a radius 1 at 0 0 10 velocity 1 0 0" >"$SCRATCH/fall"
    same "$(rigidsim -d 1.234 "$SCRATCH/fall" | cut -f1-4)" $'body\tx_m\ty_m\tz_m\na\t1.234000\t0.000000\t2.530882'
    same "$(rigidsim -d 0.25 -i 0.1 -t track "$SCRATCH/fall" | cut -f1,3 | xargs)" \
        "time_s x_m 0.000000 0.000000 0.100000 0.100000 0.200000 0.200000 0.250000 0.250000"
}

# From 4.905 m: after 1 s, at 9.81 m/s; with its rebound, 2 kg takes an impulse of 29.43.
test_an_impact_has_its_time_place_speed_and_impulse() {
    local floor
    for floor in "plane floor" "box floor size 9 9 2 at 0 0 -1 mass 0"; do
        world "box a size 1 1 1 at 1 2 5.405 mass 2 restitution 0.5" "$floor" "step 0.013" |
            rigidsim -d 1.2 -t events >"$SCRATCH/events"
        same "$(awk 'NR == 2 { printf "%.3f %s %s %s %.3f %.3f %.3f %.3f %.1f", $1, $2, $3, $4, $5, $6, $7 + 1, $8, $9 }' \
            "$SCRATCH/events")" "1.000 began a floor 1.000 2.000 1.000 9.810 29.4"
    done
}

test_events_say_who_meets_and_all_that_a_body_touches() {
    world "plane floor" "box left size 1 1 1 at -1 0 0.5" "box right size 1 1 1 at 1 0 0.5" \
        "box lid size 3 1 0.2 at 0 0 1.5" >"$SCRATCH/arch"
    same "$(rigidsim -d 2 -t events -b lid "$SCRATCH/arch" | tail -1 | cut -f10)" 2
    same "$(rigidsim -d 2 -t events -b left "$SCRATCH/arch" | tail -1 | cut -f2-4,10,11)" $'began\tleft\tlid\t2\tfloor,lid'
    same "$(rigidsim -d 2 -t events -b floor -w right "$SCRATCH/arch" | tail -n +2 | cut -f3,4)" $'floor\tright'
    exits 1 "" rigidsim -d 2 -t events -b left -w right "$SCRATCH/arch"
}

test_a_broken_joint_is_an_event() {
    same "$(rigidsim -d 1 -t events -b wrecker $worlds/fairground.world | tail -n +2 | cut -f2-4,12)" $'broke\twrecker\tworld\tchain'
}

test_threads_change_nothing_and_the_seed_moves_particles() {
    world "plane floor" "particles hail count 5000 size 9 9 2 at 0 0 2 restitution 0.4 terminal 8" \
        "box crate size 2 2 1 at 0 0 0.5" >"$SCRATCH/hail"
    rigidsim -d 1 -j 1 -o "$SCRATCH/one" "$SCRATCH/hail"
    rigidsim -d 1 -j 4 "$SCRATCH/hail" | cmp - "$SCRATCH/one"
    rigidsim -d 1 -S 2 -o "$SCRATCH/other" "$SCRATCH/hail"
    exits 1 "" cmp -s "$SCRATCH/one" "$SCRATCH/other"
}

test_scenes_are_animated_and_export() {
    local name
    for name in skittles fairground hill; do
        rigidsim -d 1.001 -t scene -o "$SCRATCH/scene" $worlds/$name.world
        grep -q '^1.001 ' "$SCRATCH/scene"
        scene2glb -o "$SCRATCH/glb" "$SCRATCH/scene"
    done
    same "$(grep -c '^track' "$SCRATCH/scene")" 5
    rigidsim -d 0 -t scene -o "$SCRATCH/scene" $worlds/fairground.world
    grep -q '^instance "tie 1 of the world" box .* at -4 0 4 size 2 0.05 0.05$' "$SCRATCH/scene"
    world | rigidsim -d 0 -t scene | scene2glb -o "$SCRATCH/glb"
}

test_misuse_is_explained() {
    exits 2 "-d 5" rigidsim $worlds/hill.world
    exits 2 "no body is named 'bus'" rigidsim -d 1 -b bus $worlds/hill.world
    exits 2 "-t events" rigidsim -d 1 -w car $worlds/hill.world
    exits 2 "which bridgetest reads" rigidsim -d 1 samples/bridges/beam.bridge
    exits 2 "which rigidsim reads" scene2glb -o "$SCRATCH/glb" $worlds/hill.world
}

finish_tests
