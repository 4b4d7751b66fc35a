#!/usr/bin/env bash
# shellcheck source=tests/support/tap.sh
. tests/support/tap.sh

bridges=samples/bridges

# cell COLUMN KEY...: from the rows of the table on standard input that start with those keys.
cell() {
    local IFS=$'\t'
    awk -F'\t' -v name="$1" -v key="${*:2}	" \
        'NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) column = i } index($0, key) == 1 { print $column }'
}

# agree FILE FILE: the same rows of numbers, to a millionth of the largest in each column.
agree() {
    paste "$1" "$2" | awk -F'\t' '
        function size(x) { return x < 0 ? -x : x }
        { half = NF / 2
          for (i = 1; i <= half; i++) {
              if (size($i) > most[i]) most[i] = size($i)
              if (size($i - $(i + half)) > gap[i]) gap[i] = size($i - $(i + half)) } }
        END { for (i = 1; i <= half; i++) if (gap[i] > 1e-6 * most[i]) exit 1; exit NR < 2 }' ||
        fail "$1 and $2 differ: $(diff "$1" "$2" | head)"
}

# frame SEED [NAME=VALUE...]: a random space frame under 19 cases, as Frame3DD input. The same frame may be
# numbered backwards (flip=1), turned about the vertical and then tilted (turn, tilt; radians), given in other units
# (metre, newton), or be of second order (order=1). Tubes and loads along members make a tilt harmless.
frame() {
    awk -v state="$1" 'BEGIN { metre = newton = 1; CONVFMT = OFMT = "%.17g" }
        function chance() { state = state * 16807 % 2147483647; return state / 2147483647 * 2 - 1 }
        function vector(scale,  x, y, z, level) {
            x = chance() * scale; y = chance() * scale; z = chance() * scale
            level = x * sin(turn) + y * cos(turn)
            return x * cos(turn) - y * sin(turn) " " level * cos(tilt) - z * sin(tilt) " " level * sin(tilt) + z * cos(tilt)
        }
        function id(node) { return flip ? 13 - node : node }
        END {
            print "random\n12"
            for (node = 1; node <= 12; node++) print id(node), vector(5 * metre), 0
            print "2\n" id(1), "1 1 1 1 1 1\n" id(2), "1 1 1 0 0 0\n21"
            for (i = 1; i <= 21; i++) {
                area = (2 + chance()) * 1e-2 * metre^2; inertia = (2 + chance()) * 1e-4 * metre^4
                a = i <= 11 ? i : i - 11; b = a + 1 + (i > 11); stress = newton / metre^2
                print i, id(flip ? b : a), id(flip ? a : b), area, area / 2, area / 2, 2 * inertia, inertia, inertia,
                    2e11 * stress, 8e10 * stress, 0, 7850 * newton / metre^4
            }
            print 1, order + 0, "1 1 -1\n19"
            for (i = 1; i <= 19; i++) {
                print vector(5 * metre) "\n1\n" id(3 + i % 10), vector(1e4 * newton), vector(1e4 * newton * metre)
                print "1\n" i, (flip ? -1 : 1) * chance() * 1e3 * newton / metre, "0 0\n0 0 0 0"
            }
            print 0
        }' "${@:2}" /dev/null
}

# invariants MODEL [NEWTON]: what depends on no choice of axes, numbers or units.
invariants() {
    bridgetest -t envelope "$1" | awk -F'\t' -v OFS='\t' -v OFMT=%.9g -v unit="${2:-1}" 'NR > 1 { print $2 / unit, $3 / unit }'
    bridgetest -t modes "$1" | awk 'NR > 1 { printf "%.9g\t0\n", 1000 * $2 }'
    bridgetest -t buckling -c 7 "$1" | awk 'NR > 1 { printf "0\t%.9g\n", 10 * $3 }'
}

unchanged_by() {
    local seed
    for seed in 11 222 3333; do
        frame $seed >"$SCRATCH/plain.3dd"
        frame $seed "${@:2}" >"$SCRATCH/changed.3dd"
        invariants "$SCRATCH/plain.3dd" >"$SCRATCH/plain"
        invariants "$SCRATCH/changed.3dd" "$1" >"$SCRATCH/changed"
        agree "$SCRATCH/plain" "$SCRATCH/changed"
    done
}

test_renumbering_changes_nothing() { unchanged_by 1 flip=1; }
test_rigid_rotation_changes_nothing() { unchanged_by 1 turn=0.7 tilt=1.1; }
test_millimetres_and_meganewtons_change_nothing() { unchanged_by 1e-6 metre=1000 newton=1e-6; }
test_kilometres_and_millinewtons_change_nothing() { unchanged_by 1000 metre=0.001 newton=1000; }

test_threads_and_slices_give_the_same_bytes() {
    local order table
    for order in 0 1; do
        frame 5 order=$order >"$SCRATCH/model"
        for table in envelope displacements reactions forces buckling; do
            bridgetest -j 1 -t $table "$SCRATCH/model" >"$SCRATCH/whole"
            bridgetest -j 3 -t $table "$SCRATCH/model" | cmp - "$SCRATCH/whole"
            [[ $table == envelope ]] ||
                for slice in 1 2 3; do bridgetest -J $slice/3 -t $table "$SCRATCH/model"; done | cmp - "$SCRATCH/whole"
        done
    done
    for slice in 1 2 3; do bridgetest -J $slice/3 -t reactions $bridges/portal.3dd; done |
        cmp - <(bridgetest -t reactions $bridges/portal.3dd)
    exits 2 "or the load cases" bridgetest -J 1/2 -t summary "$SCRATCH/model"
}

test_the_envelope_bounds_the_forces_and_names_their_case() {
    frame 9 >"$SCRATCH/model"
    bridgetest -t forces -x 1 "$SCRATCH/model" | awk -F'\t' -v OFS='\t' 'NR > 1 {
            if (!($2 in low) || $4 < low[$2]) { low[$2] = $4; low_by[$2] = $1 }
            if (!($2 in high) || $4 > high[$2]) { high[$2] = $4; high_by[$2] = $1 } }
        END { for (i = 1; i <= 21; i++) print low[i], high[i], low_by[i], high_by[i] }' >"$SCRATCH/scanned"
    bridgetest -t envelope "$SCRATCH/model" | tail -n +2 | cut -f2,3,14,15 >"$SCRATCH/envelope"
    agree "$SCRATCH/scanned" "$SCRATCH/envelope"
}

# girder LINE...: a weightless simple span of 20 m, with EI = 1e7 kN m2.
girder() {
    printf '%s\n' "groundwork bridge 1" "units m kN" "self-weight off" "material m steel E 200GPa density 5000kg/m3" \
        "section s area 1 Iy 0.05 Iz 50 J 50" "node A 0 0 0" "node B 20 0 0" "support A x y z rx" "support B y z rx" \
        "beam AB A B s m" "$@"
}

test_a_simple_span_has_its_closed_forms() {
    girder "case even" "uniform AB fz -6" "case point" "point AB fz -10 at 5" "combination both 2 even 1 point" >"$SCRATCH/model"
    same "$(bridgetest -t forces "$SCRATCH/model" | cell moment_y even AB | xargs)" "0 225 300 225 0"
    same "$(bridgetest -t forces -c point "$SCRATCH/model" | cell shear_z point AB | xargs)" "7.5 7.5 -2.5 -2.5 -2.5"
    same "$(bridgetest -t reactions "$SCRATCH/model" | cell fz both A)" 127.5
    same "$(bridgetest -t displacements "$SCRATCH/model" | cell ry even A)" 0.0002
    same "$(bridgetest -t envelope -c even "$SCRATCH/model" | cell moment_y_max AB)" 300
    same "$(bridgetest -t modes -M no-rotary -p 16 "$SCRATCH/model" | cell frequency_hz 1 | cut -c-7)" 5.55360
    exits 2 "no case 'odd'; the cases are dead surfacing even point both" bridgetest -t forces -c odd "$SCRATCH/model"
}

test_a_truck_and_its_influence_lines() {
    girder "deck width 3.6 weight 0 surfacing 0" "track A B" >"$SCRATCH/model"
    same "$(bridgetest -v hl93-truck -t summary "$SCRATCH/model" | cell value live_shear_max)" 278.775
    same "$(bridgetest -v hl93-truck -d backwards -t bearings "$SCRATCH/model" | cell fz_max B)" 278.775
    same "$(bridgetest -t influence -g AB:shear_z@5 "$SCRATCH/model" | cell value 1 | xargs)" "0 -0.25 0.75 0"
    same "$(bridgetest -t influence -g AB:moment_y "$SCRATCH/model" | cell value 1 10)" 5
    exits 2 "no member 'BA'" bridgetest -t influence -g BA:axial "$SCRATCH/model"
    exits 2 "from 0 to 20" bridgetest -t influence -g AB:axial@21 "$SCRATCH/model"
    exits 2 "go together" bridgetest -t influence "$SCRATCH/model"
}

test_a_bar_buckles_between_its_pins() {
    printf '%s\n' "groundwork bridge 1" "units m kN" "self-weight off" "section s rectangle 100mm 100mm" \
        "node A 0 0 0" "node B 0 0 5" "support A pinned" "support B x y" "bar AB A B s steel345" "load B fz -1" |
        bridgetest -t buckling -s off >"$SCRATCH/factors"
    same "$(cell factor permanent 1 <"$SCRATCH/factors" | cut -c-5)" 657.9
}

test_heat_that_meets_no_resistance_prints_no_force() {
    same "$(bridgetest -t forces -c heat $bridges/truss.bridge | tail -n +2 | cut -f4- | tr '\t' '\n' | sort -u)" 0
    same "$(bridgetest -t envelope -c heat $bridges/truss.bridge | tail -n +2 | cut -f2- | tr '\t' '\n' | sort -u | xargs)" "- 0"
}

test_a_mechanism_is_an_error_under_every_table() {
    local table
    grep -v '^bar BG' $bridges/truss.bridge >"$SCRATCH/model"
    for table in verdict summary members envelope bearings displacements reactions forces modes shapes buckling; do
        exits 2 "mechanism: node" bridgetest -t $table "$SCRATCH/model" >"$SCRATCH/out"
        [[ ! -s $SCRATCH/out ]]
    done
}

# This truss's end post sets the rating by forces that peak at different places. The rating joins those peaks, so it
# is a lower bound on the first failure, and a close one.
test_the_proof_load_stands_where_it_does_most_harm() {
    local rating first
    bridgegen -k howe -s 24 -m gl24h -w 4 >"$SCRATCH/model"
    rating=$(bridgetest -v hl93-truck -t summary "$SCRATCH/model" | cell value rating_factor)
    first=$(bridgetest -v hl93-truck -t collapse "$SCRATCH/model" | cell load_factor 1)
    awk -v ratio="$first" -v rating="$rating" 'BEGIN { ratio /= rating; exit !(ratio > 0.999 && ratio < 1.03) }' ||
        fail "the first failure is at $first, and the rating is $rating"
}

# A pinned column of one element, with EI/L^2 of 10. Undivided, it would give 120.
test_frame3dd_input_is_subdivided_for_buckling() {
    printf '%s\n' column 2 '1 0 0 0 0' '2 10 0 0 0' 2 '1 1 1 1 1 0 0' '2 0 1 1 0 0 0' 1 '1 1 2 100 100 100 100 1 1 1000 400 0 1' \
        '0 0 1 1 -1' 1 '0 0 0' 1 '2 -1 0 0 0 0 0' '0 0 0 0 0' 0 >"$SCRATCH/model"
    same "$(bridgetest -t buckling "$SCRATCH/model" | awk 'NR == 2 { printf "%.1f", $3 }')" 98.7
}

test_the_exit_status_is_the_verdict() {
    [[ $(bridgetest $bridges/beam.bridge) == *passes* ]]
    exits 1 "" bridgetest $bridges/tenbar.bridge
    bridgetest -t displacements $bridges/tenbar.bridge >/dev/null
    [[ $(bridgetest $bridges/portal.3dd) == *"not rated"* ]]
    exits 2 "needs a deck" bridgetest -v hl93 $bridges/portal.3dd
}

# two_posts LINE...: a weightless deck on nodes A to C, with those lines.
two_posts() {
    printf '%s\n' "groundwork bridge 1" "units SI" "self-weight off" \
        "section s area 0.05 Iy 0.02 Iz 0.002 J 0.001" \
        "material soft steel E 200GPa G 80GPa" "material stiff steel E 2e7GPa G 8e6GPa" \
        "node A 0 0" "node B 10 0" "support A pinned rx" "support B roller rx" "deck width 3.6" "$@"
}

# By statics, a load at x on the rigid end takes x / 10 from the shear at the face, which is at 2.
test_an_axle_on_a_rigid_end_is_outside_the_face() {
    local at
    for at in 0 1 2; do
        same "$(two_posts "beam m A B s soft offsets 2 1" "track A B" | bridgetest -t influence -g m:shear_z@$at |
            tail -n +2 | cut -f 2,3 | xargs)" "0 0 2 -0.2 2 0.8 9 0.1 10 0"
    done
}

# On two spans, where stiffness matters, and with one beam drawn backwards.
test_rigid_ends_act_as_very_stiff_members() {
    local second=("node C 22 0" "support C roller rx") table
    two_posts "${second[@]}" "beam m A B s soft offsets 2 1" "beam n C B s soft offsets 0 3" "track A B C" >"$SCRATCH/rigid"
    two_posts "${second[@]}" "node a 2 0" "node b 9 0" "node c 13 0" "beam m a b s soft" "beam n C c s soft" \
        "beam x A a s stiff" "beam y b B s stiff" "beam z B c s stiff" "track A a b B c C" >"$SCRATCH/stiff"
    for table in envelope bearings; do
        paste <(bridgetest -t $table "$SCRATCH/rigid" | sed -n 2,3p | cut -f 2-13 | tr '\t' '\n') \
            <(bridgetest -t $table "$SCRATCH/stiff" | sed -n 2,3p | cut -f 2-13 | tr '\t' '\n') |
            awk '($1 - $2) ^ 2 > 1e-4 { print; exit 1 } END { if (NR != 24) exit 1 }'
    done
}

test_a_node_on_a_rigid_end_deflects_further_than_the_face() {
    local tip=("node C 13 0" "beam m A B s soft")
    same "$(two_posts "${tip[@]}" "beam n B C s soft offsets 0 2" "track A B C" | bridgetest -t summary |
        grep '^deflection.[0-9]')" "$(two_posts "${tip[@]}" "node c 11 0" "beam n B c s soft" "beam x c C s stiff" \
        "track A B c C" | bridgetest -t summary | grep '^deflection.[0-9]')"
}

finish_tests
