#!/usr/bin/env bash
# shellcheck source=tests/support/tap.sh
. tests/support/tap.sh

samples=samples/motion

# after_figure [OPTION...] <LINES
after_figure() {
    { echo "groundwork motion 1" && cat; } | motionsim "$@" $samples/figure.motion -
}

test_a_bvh_file_plays_by_itself_and_says_how_it_was_taken() {
    exits 0 "a unit of 0.01 m with y up" motionsim -o "$SCRATCH/bones" $samples/wave.bvh
    same "$(sed -n 6p "$SCRATCH/bones")" $'0\t0.000000\tHead_end\t0.000000\t0.000000\t1.770000'
    same "$(tail -1 "$SCRATCH/bones" | cut -f1,2)" $'20\t2.000000'
    same "$(sed 's/$/\r/' $samples/wave.bvh | motionsim -s 1cm 2>&1)" "$(<"$SCRATCH/bones")"
    same "$(motionsim -s 1mm -u z -d 0 $samples/wave.bvh | sed -n 6p | cut -f4-)" $'-0.177000\t0.000000\t0.000000'
}

test_a_script_may_follow_bvh_files() {
    cp $samples/wave.bvh "$SCRATCH/again.bvh"
    printf '%s\n' "groundwork motion 1" "hitbox arm bone LeftArm size 1 1 1" "play again mirror" >"$SCRATCH/script"
    same "$(motionsim -d 0 -t hitboxes $samples/wave.bvh "$SCRATCH/again.bvh" "$SCRATCH/script" | tail -1 | cut -f3-6)" \
        $'arm\t0.000000\t-0.190000\t1.440000'
    exits 2 "has no 'Hips'" motionsim $samples/figure.motion $samples/wave.bvh
}

test_files_joined_with_cat_are_the_same() {
    same "$(cat $samples/{figure,throw}.motion | motionsim | cksum)" "$(motionsim $samples/{figure,throw}.motion | cksum)"
}

test_the_seed_picks_the_struggle() {
    struggle() { motionsim -t figure -S "$1" $samples/{figure,struggle}.motion | cksum; }
    same "$(struggle 5)" "$(struggle 5)"
    [[ $(struggle 5) != "$(struggle 6)" ]]
}

test_no_ceiling_is_a_valid_no() {
    exits 1 "'no-ceiling' came at 0 s" after_figure <<<"play idle ceiling"
}

test_scenes_are_read_back_at_any_interval() {
    local interval
    for interval in 0.1 0.0999999 0.09999999 7; do
        motionsim -i $interval -t scene $samples/{figure,flips}.motion | scene2glb -o "$SCRATCH/glb"
    done
}

test_trouble_is_named() {
    head -n -1 $samples/wave.bvh | exits 2 "cut short: it has 20 of its 21 frames" motionsim
    exits 2 "which rigidsim reads" motionsim samples/worlds/skittles.world
    exits 2 "which motionsim reads" rigidsim -d 1 $samples/wave.bvh
    exits 2 "throw.motion:4: no bone is named" motionsim $samples/throw.motion
    exits 2 "no hit boxes" motionsim -t hitboxes $samples/wave.bvh
    exits 2 "more than 10000000 frames" motionsim -d 1e6 $samples/figure.motion
    exits 2 "a scene holds" motionsim -d 1e4 -t scene $samples/figure.motion
}

finish_tests
